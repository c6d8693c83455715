#include "tests/building/built.h"

#include <numbers>

using namespace camber;
using namespace camber::test;

namespace {

const std::string isClosed = R"("closed": true)";
const std::string twentyOneMetres = cornersAt({{0, 0, 0}, {0, 0, -8}, {0, 0, -21}});
const std::string twoBoxes = nodeText("Shape3D", "A", R"("size": [0.2, 1, 0.2])") + ','
                             + nodeText("Shape3D", "B", R"("size": [0.1, 1, 2])");

} // namespace

class TestRepeats : public QObject {
    Q_OBJECT

private slots:
    void copiesAreEvenlySpaced_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QList<double>>("offsets");
        QTest::newRow("evened out") << R"("spacing": 6.5)" << QList<double>{0, 7, 14, 21};
        QTest::newRow("count") << R"("count": 3)" << QList<double>{0, 10.5, 21};
        QTest::newRow("one") << R"("count": 1)" << QList<double>{10.5};
        QTest::newRow("at points") << R"("atPoints": true)" << QList<double>{0, 8, 21};
        QTest::newRow("at points within")
            << R"("atPoints": true, "from": 2, "to": 12)" << QList<double>{8};
        QTest::newRow("a stretch")
            << R"("spacing": 5, "from": 2, "to": 12)" << QList<double>{2, 7, 12};
    }
    void copiesAreEvenlySpaced()
    {
        QFETCH(QString, properties);
        QFETCH(QList<double>, offsets);
        const Built built(
            pathWith(twentyOneMetres, "",
                     repeatText(properties.toStdString()
                                + R"(, "side": "Both", "hOffset": 2, "vOffset": 1)")));
        QCOMPARE(std::ssize(built.copies()), 2 * offsets.size());
        for (qsizetype i = 0; const PlacedCopy& copy : built.copies()) {
            const double side = i < offsets.size() ? 1 : -1;
            COMPARE_NEAR(copy.toNode.translation(),
                         Vec3(2 * side, 1, -offsets[i++ % offsets.size()]), 1e-6);
            COMPARE_NEAR(copy.toNode.linear(), Mat3(Vec3(side, 1, side).asDiagonal()), 1e-6);
        }
    }

    void aLoopHasNoDoubledCopy()
    {
        const Built built(pathWith(circlePoints(10), isClosed, repeatText(R"("spacing": 5.1)")));
        QCOMPARE(built.copies().size(), 12U);
        for (int i = 0; i < 12; ++i)
            COMPARE_NEAR(built.copies()[i].toNode.translation(),
                         Vec3(std::cos(radians(30 * i)), 0, std::sin(radians(30 * i))) * 10, 1e-3);
    }

    void copiesAreUprightBankedOrOnTheGround()
    {
        const auto first = [](const std::string& alignment) {
            return Built(
                       terrainNode + ','
                           + pathWith(
                               R"({"position": [4, 9, 0], "tilt": 0.5}, {"position": [4, 9, -20], "tilt": 0.5})",
                               "", repeatText(R"("alignment": ")" + alignment + '"')),
                       groundOf([](double x, double) { return x / 2; }))
                .copies()
                .front()
                .toNode;
        };
        COMPARE_NEAR(first("Upright") * Vec3::UnitY(), Vec3(4, 10, 0), 1e-6);
        COMPARE_NEAR(first("Banked") * Vec3::UnitY(), Vec3(4 + std::sin(0.5), 9 + std::cos(0.5), 0),
                     1e-6);
        COMPARE_NEAR(first("Ground") * Vec3::UnitY(), Vec3(4, 3, 0), 1e-6);
    }

    void variationKeepsToItsRangeAndToItsPlace()
    {
        Built built(pathWith(circlePoints(300), "",
                             repeatText(R"("spacing": 5, "choice": "Random", "offsetVariation": 1,
            "turnVariation": 1, "sizeVariation": 0.25)",
                                        twoBoxes)));
        const std::vector<PlacedCopy> before = built.copies();
        Eigen::AlignedBox1d sizes;
        double chosen = 0;
        for (const PlacedCopy& copy : before) {
            COMPARE_NEAR(copy.toNode.translation(), built.baked().sample(copy.offset), 1.0);
            sizes.extend(Eigen::Matrix<double, 1, 1>(copy.toNode(1, 1)));
            chosen += copy.variant;
        }
        COMPARE_NEAR(Vec2(sizes.min()[0], sizes.max()[0]), Vec2(0.76, 1.24), 0.015);
        COMPARE_NEAR(chosen / double(before.size()), 0.5, 0.1);

        // Several copies are added near the start. Far from there, each is within a spacing of its
        // twin.
        built.movePoint(1, {60, 0, 30});
        QVERIFY(built.copies().size() > before.size() + 3);
        int twins = 0;
        const auto far = std::span(before).last(before.size() / 2);
        for (const PlacedCopy& copy : far) {
            twins +=
                std::ranges::any_of(
                    built.copies(),
                    [&](const PlacedCopy& now) {
                        return now.variant == copy.variant
                               && std::abs(now.toNode(1, 1) - copy.toNode(1, 1)) < 1e-9
                               && (now.toNode.translation() - copy.toNode.translation()).norm() < 5;
                    })
                    ? 1
                    : 0;
        }
        QVERIFY2(twins > 0.97 * double(far.size()),
                 qPrintable(describe(twins / double(far.size()))));

        const double size = built.copies().back().toNode(1, 1);
        built.node("P/R").as<Repeat>()->layout.seed = 2;
        built.update();
        QVERIFY(built.copies().back().toNode(1, 1) != size);
    }

    void spansJoinPostToPost()
    {
        const Built built(
            pathWith(cornersAt({{0, 0, 0}, {0, 3, -9}, {7, 3, -9}}), "",
                     repeatText(R"("mode": "Span", "spacing": 3, "posts": true)", twoBoxes)));
        std::vector<Vec3> posts;
        std::vector<Transform> panels;
        for (const PlacedCopy& copy : built.copies()) {
            if (copy.variant == 0)
                posts.emplace_back(copy.toNode.translation());
            else
                panels.push_back(copy.toNode);
        }
        QCOMPARE(posts.size(), 6U);
        QCOMPARE(panels.size(), 5U);
        COMPARE_NEAR(posts[3], Vec3(0, 3, -9), 1e-6);
        for (std::size_t i = 0; i < panels.size(); ++i) {
            COMPARE_NEAR(panels[i] * Vec3(0, 0.5, 1), posts[i] + Vec3(0, 0.5, 0), 1e-6);
            COMPARE_NEAR(panels[i] * Vec3(0, 0.5, -1), posts[i + 1] + Vec3(0, 0.5, 0), 1e-6);
        }
    }

    void whatIsBesideThePathGoesRoundItsCorners()
    {
        const std::string square =
            cornersAt({{-20, 0, -20}, {20, 0, -20}, {20, 0, 20}, {-20, 0, 20}});
        for (const auto& [side, half] : {std::pair{"Right", 14.0}, {"Left", 26.0}}) {
            const std::string beside =
                R"("spacing": 2, "hOffset": 6, "side": ")" + std::string(side) + '"';
            const Built fence(
                pathWith(square, isClosed,
                         repeatText(beside + R"(, "mode": "Span", "posts": true)", twoBoxes)));
            QCOMPARE(double(fence.copies().size()), 8 * half);
            for (const PlacedCopy& copy : fence.copies()) {
                COMPARE_NEAR(copy.toNode.translation().cwiseAbs().maxCoeff(), half, 1e-6);
                COMPARE_NEAR(copy.toNode.linear().col(2).norm(), 1.0, 1e-6);
            }
            const Built lamps(pathWith(square, isClosed, repeatText(beside)));
            for (const PlacedCopy& copy : lamps.copies())
                COMPARE_NEAR(copy.toNode.translation().cwiseAbs().maxCoeff(), half, 1e-6);
        }
        const Built hairpin(pathWith(
            R"({"out": [0, 0, -20]}, {"position": [12, 0, -40], "in": [-2, 0, 0], "out": [2, 0, 0]},
            {"position": [24, 0, 0], "in": [0, 0, -20]})",
            "",
            repeatText(
                R"("spacing": 2, "hOffset": 6, "side": "Both", "mode": "Span", "posts": true)",
                twoBoxes)));
        for (const PlacedCopy& copy : hairpin.copies()) {
            const Vec3 place = copy.toNode.translation();
            COMPARE_NEAR((hairpin.baked().closestPoint(place) - place).norm(), 6.0, 0.1);
            COMPARE_NEAR(copy.toNode.linear().col(2).norm(), 1.0, 0.1);
        }
    }

    void bentBoxesMakeARing()
    {
        const ExportMesh mesh =
            Built(pathWith(circlePoints(10), isClosed,
                           repeatText(R"("mode": "Bend", "count": 6)",
                                      nodeText("Shape3D", "Piece", R"("size": [2, 1, 4])"))))
                .mesh("P/R");
        COMPARE_NEAR(volumeOf(mesh), 40 * std::numbers::pi, 0.1);
        for (const Face& face : facesOf(mesh))
            COMPARE_NEAR(std::hypot(face[0].x(), face[0].z()), 10.0, 1.011);
    }

    void pillarsReachTheGround()
    {
        const Built built(terrainNode + ','
                              + pathWith(cornersAt({{-20, 5, 0}, {20, 5, 0}}), "",
                                         repeatText(R"("mode": "Pillar", "spacing": 10)")),
                          groundOf([](double x, double) { return x / 2; }));
        QCOMPARE(built.copies().size(), 3U);
        for (const PlacedCopy& copy : built.copies()) {
            const double x = copy.offset - 20;
            COMPARE_NEAR(copy.toNode * Vec3(0, 0.5, 0), Vec3(x, 5, 0), 1e-6);
            COMPARE_NEAR(copy.toNode * Vec3(0, -0.5, 0), Vec3(x, x / 2 - 1, 0), 1e-6);
        }
    }

    void fillKeepsItsDistances()
    {
        const std::string road =
            nodeText("Path3D", "Road", "", sweepText(R"("width": 8)"),
                     R"(, "points": [)" + cornersAt({{-60, 2, 0}, {60, 2, 0}}) + ']');
        const std::string river = nodeText(
            "River3D", "River", "", "",
            R"(, "points": [{"position": [20, 0, -60], "width": 6}, {"position": [20, 0, 60], "width": 6}])");
        Built built(pathWith(circlePoints(40), isClosed,
                             repeatText(R"("mode": "Fill", "spacing": 3, "clearance": 1)"))
                    + ',' + road + ',' + river);
        const std::vector<PlacedCopy> before = built.copies();
        // Discs that are dropped at random until none fits have about 0.7 to the square of their
        // distance.
        QVERIFY2(before.size() > 0.45 * 3700 / 9, qPrintable(describe(double(before.size()))));
        for (const PlacedCopy& copy : before) {
            const Vec3 place = copy.toNode.translation();
            QVERIFY(place.norm() < 40 && std::abs(place.z()) >= 5 && std::abs(place.x() - 20) >= 4);
            for (const PlacedCopy& other : before)
                QVERIFY(&other == &copy || (other.toNode.translation() - place).norm() >= 3);
        }
        built.movePoint(0, {15, 0, 0});
        for (const PlacedCopy& copy : before)
            QVERIFY(std::ranges::any_of(built.copies(), [&](const PlacedCopy& now) {
                return now.toNode.isApprox(copy.toNode);
            }));

        built.node("Road").position.z() = 20;
        built.update();
        QVERIFY(std::ranges::none_of(built.copies(), [](const PlacedCopy& copy) {
            return std::abs(copy.toNode(2, 3) - 20) < 5;
        }));
    }

    void flatCopiesFaceAlongThePath()
    {
        const Built built(
            nodeText("Path2D", "P", "",
                     nodeText("Repeat2D", "R", R"("count": 2, "hOffset": 10)",
                              nodeText("Shape2D", "Dot", "")),
                     R"(, "points": [{"position": [0, 0]}, {"position": [0, 200]}])"));
        COMPARE_NEAR(built.copies().back().toNode * Vec3(1, 0, 0), Vec3(-10, 201, 0), 1e-6);
        COMPARE_NEAR(built.copies().back().toNode.linear().determinant(), 1.0, 1e-9);
    }

    void tooManyAreRefused()
    {
        for (const char* properties :
             {R"("spacing": 1e-9)", R"("count": 1000000000)", R"("mode": "Fill", "spacing": 1e-6)",
              R"("mode": "Bend", "count": 99000)"}) {
            const Built built(pathWith(circlePoints(100), isClosed, repeatText(properties)));
            QVERIFY2(built.geometry("P/R").tooLarge
                         && built.geometry("P/R").instancedCopies().empty(),
                     properties);
        }
    }
};

CAMBER_TEST(TestRepeats)
#include "test_repeats.moc"
