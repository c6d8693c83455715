#include "tests/building/built.h"

#include <numbers>
#include <random>

using namespace camber;
using namespace camber::test;

namespace {

constexpr double pi = std::numbers::pi;
const std::string closed = R"("closed": true)";
const std::string straight = cornersAt({{0, 0, 0}, {0, 0, -7}, {0, 0, -20}});
const std::string hairpin =
    R"({"position": [0, 0, 0], "out": [0, 0, -12]}, {"position": [6, 0, -20], "in": [-1.5, 0, 0], "out": [1.5, 0, 0]},
    {"position": [16, 0, 0], "in": [0, 0, -10]})";

/// An L, 2 m by 1 m with an area of 1.5, whose top has the second material.
const std::string letterL =
    nodeText("Path2D", "Outline", closed, "",
             R"(, "points": [{"position": [0, 0], "channels": {"material": 0}},
    {"position": [0, -100], "channels": {"material": 1}}, {"position": [100, -100], "channels": {"material": 0}}, {"position": [100, -50]},
    {"position": [200, -50]}, {"position": [200, 0]}])");

double distanceTo(const Built& built, const Vec3& place)
{
    const std::optional<GroundHit> hit = nearestGround(built.cache.ground(), place, 1);
    return hit ? hit->distance : 1;
}

/// Follows lines through some of the faces, and gives the longest run on one where more faces have
/// been left than entered.
double deepestInsideOut(const std::vector<Face>& faces)
{
    const Vec3 way = Vec3(0.31, 0.87, 0.43).normalized();
    const Vec3 side = way.unitOrthogonal();
    Mat3 turn;
    turn << side.transpose(), way.cross(side).transpose(), way.transpose();
    std::vector<std::pair<Face, Box>> turned;
    turned.reserve(faces.size());
    for (const auto& [a, b, c] : faces)
        turned.emplace_back(Face{turn * a, turn * b, turn * c},
                            Box(turn * a).extend(turn * b).extend(turn * c));
    double deepest = 0;
    for (std::size_t i = 0; i < faces.size(); i += 1 + faces.size() / 300) {
        const Vec3 line =
            0.31 * turned[i].first[0] + 0.42 * turned[i].first[1] + 0.27 * turned[i].first[2];
        std::vector<std::pair<double, int>> crossings;
        for (const auto& [face, box] : turned) {
            if (line.x() < box.min().x() || line.x() > box.max().x())
                continue;
            const auto& [a, b, c] = face;
            const Vec3 weights((b - line).cross(c - line).z(), (c - line).cross(a - line).z(),
                               (a - line).cross(b - line).z());
            if (weights.minCoeff() > 0 || weights.maxCoeff() < 0)
                crossings.emplace_back(weights.dot(Vec3(a.z(), b.z(), c.z())) / weights.sum(),
                                       weights.sum() < 0 ? 1 : -1);
        }
        std::ranges::sort(crossings);
        int within = 0;
        for (std::size_t k = 0; k + 1 < crossings.size(); ++k) {
            within += crossings[k].second;
            deepest =
                std::max(deepest, within < 0 ? crossings[k + 1].first - crossings[k].first : 0);
        }
    }
    return deepest;
}

} // namespace

class TestSweeps : public QObject {
    Q_OBJECT

private slots:
    void aStraightHasTwoRings()
    {
        const ExportMesh wall =
            Built(pathWith(straight, "",
                           sweepText(R"("profile": "Wall", "width": 0.5, "height": 3)")))
                .mesh();
        QCOMPARE(facesOf(wall).size(), 12U);
        COMPARE_NEAR(volumeOf(wall), 0.5 * 3 * 20, 1e-6);
        COMPARE_NEAR(areaOf(wall), 7 * 20 + 3, 1e-6);
        COMPARE_NEAR(boxOf(wall).min(), Vec3(-0.25, 0, -20), 1e-6);
    }

    void areasAndVolumesArePappuss_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<double>("area");
        QTest::addColumn<double>("volume");
        const double round = 2 * pi * 10;
        QTest::newRow("tube") << R"("profile": "Tube", "width": 3)" << round * 3 * pi
                              << round * 2.25 * pi;
        QTest::newRow("road") << R"("width": 6, "height": 0.5)" << round * 13 << round * 3;
        QTest::newRow("rails") << R"("profile": "Rails", "width": 2, "height": 0.4)"
                               << round * 0.8 * pi << round * 0.08 * pi;
        // The circle turns to the right.
        QTest::newRow("an inner wall")
            << R"("profile": "Wall", "width": 1, "height": 2, "hOffset": 4)" << 0.6 * round * 6
            << 0.6 * round * 2;
        QTest::newRow("both walls")
            << R"("profile": "Wall", "width": 1, "height": 2, "hOffset": 4, "side": "Both")"
            << round * 12 << round * 4;
        QTest::newRow("custom") << R"("profile": "Custom")" << 2 * pi * (10 * 6 - 5.5)
                                << 2 * pi * (10 * 1.5 - 1.25);
    }
    void areasAndVolumesArePappuss()
    {
        QFETCH(QString, properties);
        QFETCH(double, area);
        QFETCH(double, volume);
        constexpr double tolerance = 0.0005;
        const ExportMesh mesh =
            Built(
                pathWith(circlePoints(10), closed,
                         sweepText(properties.toStdString() + R"(, "tolerance": 0.0005)", letterL)))
                .mesh();
        COMPARE_NEAR(areaOf(mesh), area, 1e-3 * area);
        COMPARE_NEAR(volumeOf(mesh), volume, tolerance * area);
    }

    void cornersAreMitred()
    {
        const ExportMesh mesh =
            Built(pathWith(cornersAt({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}, {0, 0, 10}}), closed,
                           sweepText(R"("profile": "Wall", "width": 2, "height": 3)")))
                .mesh();
        COMPARE_NEAR(volumeOf(mesh), (12 * 12 - 8 * 8) * 3, 1e-4);
        COMPARE_NEAR(areaOf(mesh), 2 * 80 + 3 * (48 + 32), 1e-4);
        QCOMPARE(facesOf(mesh).size(), 32U);
        // The texture goes by distance right up to the mitre.
        const ExportSurface strip =
            Built(pathWith(cornersAt({{0, 0, 0}, {10, 0, 0}, {10, 0, 10}}), "",
                           sweepText(R"("profile": "Ribbon", "textureLength": 1)")))
                .mesh()
                .front();
        for (std::size_t i = 0; i < 4; ++i)
            COMPARE_NEAR(strip.uvs[i].y(), strip.positions[i].x(), 1e-5);
    }

    void solidsAreWatertightAndFaceOut_data()
    {
        QTest::addColumn<QString>("points");
        QTest::addColumn<QString>("properties");
        const auto row = [](const char* name, const std::string& points, const char* properties) {
            QTest::newRow(name) << QString::fromStdString(points) << properties;
        };
        row("hills", hillyLoop, R"("closed": true)");
        row("hills, with up vectors", hillyLoop, R"("closed": true, "upVectorEnabled": true)");
        row("mirrored", hillyLoop, R"("closed": true, "scale": [-1, 1, 2])");
        row("hairpin", hairpin, "");
        row("cusp",
            R"({"position": [0, 0, 0], "out": [30, 0, 30]}, {"position": [30, 0, 0], "in": [-30, 0, 30]})",
            "");
        row("there and back", cornersAt({{0, 0, 0}, {20, 0, 0}, {3, 0, 0}}), "");
        row("zigzag",
            cornersAt({{0, 0, 0}, {20, 3, 0}, {20, 3, 0}, {2, 5, 15}, {2, 25, 15}, {30, 25, 30}}),
            R"("upVectorEnabled": true)");
        const std::string loop =
            R"({"position": [-30, 0, 0], "out": [9, 0, 0]}, {"position": [0, 0, 0], "in": [-9, 0, 0], "out": [14, 0, 0]},
            {"position": [0, 20, 5], "in": [14, 0, -2], "out": [-14, 0, 2]}, {"position": [0, 0, 10], "in": [-14, 0, 0], "out": [9, 0, 0]},
            {"position": [30, 0, 10]})";
        row("vertical loop", loop, R"("upVectorEnabled": true)");
        row("vertical loop, level", loop, "");
    }
    void solidsAreWatertightAndFaceOut()
    {
        QFETCH(QString, points);
        QFETCH(QString, properties);
        for (const auto& [sweep, area] :
             {std::pair{R"("profile": "Road")", 2.4},
              {R"("profile": "Tube", "width": 2)", pi},
              {R"("profile": "Rails", "height": 0.4)", 0.08 * pi},
              {R"("profile": "Wall", "hOffset": 3, "side": "Both")", 0.6},
              {R"("profile": "Custom", "side": "Both", "hOffset": 0.1)", 3.0}}) {
            const Built built(pathWith(points.toStdString(), properties.toStdString(),
                                       sweepText(sweep, letterL)));
            const ExportMesh mesh = built.mesh();
            QVERIFY2(openEdgesOf(mesh) == 0, sweep);
            const double expected =
                area * built.baked().length()
                * std::abs(built.cache.toWorld(idOf(built.scene, "P")).linear().determinant());
            QVERIFY2(volumeOf(mesh) > 0.75 * expected && volumeOf(mesh) < 1.05 * expected,
                     qPrintable(sweep + describe(volumeOf(mesh) / expected)));
            const double deepest = deepestInsideOut(facesOf(mesh));
            QVERIFY2(deepest < 0.01, qPrintable(sweep + describe(deepest)));
        }
    }

    void randomPathsStayWatertightAsTheyAreEdited()
    {
        for (unsigned seed = 0; seed < 60; ++seed) {
            std::mt19937 random(seed);
            // Whole numbers, so that points often coincide or are in line.
            const auto vector = [&](double step) {
                return Vec3(Vec3{double(random() % 5) - 2, double(random() % 3) / 4,
                                 double(random() % 5) - 2}
                            * step);
            };
            Built built(pathWith(
                "", "",
                sweepText(std::array{R"("width": 3)",
                                     R"("profile": "Wall", "hOffset": 1, "banked": false)",
                                     R"("profile": "Tube", "tolerance": 0.05)"}[seed % 3])));
            Curve3D& curve = built.node("P").as<Path>()->curve;
            for (int i = 0; i < 6; ++i) {
                const Vec3 out = vector(double(random() % 3));
                curve.addPoint({.position = vector(8),
                                .in = random() % 4 == 0 ? vector(2) : Vec3(-out),
                                .out = out,
                                .tilt = double(random() % 3) / 4});
            }
            curve.setClosed(seed % 2 == 0);
            curve.setUpVectorEnabled(seed % 4 < 2);
            for (int edit = 0; edit < 3; ++edit) {
                built.movePoint(static_cast<int>(random() % 6), vector(edit));
                const double kept = volumeOf(built.mesh());
                built.cache = {};
                built.update();
                const ExportMesh mesh = built.mesh();
                QVERIFY2(openEdgesOf(mesh) == 0 && kept > 0,
                         qPrintable(QString("seed %1, edit %2").arg(seed).arg(edit)));
                COMPARE_NEAR(kept, volumeOf(mesh), 1e-3);
            }
        }
    }

    void theSurfaceIsWithinItsTolerance()
    {
        std::mt19937 random(17);
        std::uniform_real_distribution<double> unit(-1, 1);
        for (int round = 0; round < 12; ++round) {
            const double tolerance = std::array{0.05, 0.01, 0.002}[round % 3];
            const bool tube = round % 2 == 0;
            Built built(pathWith(hillyLoop, R"("closed": true, "upVectorEnabled": true)",
                                 sweepText(R"("width": 5, "profile": )"
                                           + std::string(tube ? R"("Tube")" : R"("Road")"))));
            built.node("P/S").as<Sweep>()->tolerance = tolerance;
            for (int i = 0; i < 5; ++i)
                built.movePoint(i, 3 * Vec3{unit(random), unit(random), unit(random)});
            for (int i = 0; i < 1500; ++i) {
                const Pose3D pose = built.baked().sampleWithRotation(
                    built.baked().length() * i / 1500, Interpolation::Cubic, true);
                const double across = unit(random);
                const Vec3 local = tube ? Vec3(std::cos(pi * across), std::sin(pi * across), 0)
                                        : Vec3(across, 0, 0);
                COMPARE_NEAR(distanceTo(built, pose.position + pose.basis * local * 2.5), 0.0,
                             tolerance);
            }
        }
    }

    void ringsAreNoCloserThanTheyNeedBe()
    {
        // A chord of the outer edge, whose radius is 104, sags by 1 cm if it is 2.9 m long.
        const double least = 2 * pi * 104 / std::sqrt(8 * 104 * 0.01);
        const double rings =
            double(facesOf(Built(pathWith(circlePoints(100), closed,
                                          sweepText(R"("profile": "Ribbon", "width": 8)")))
                               .mesh())
                       .size())
            / 2;
        QVERIFY2(rings >= least && rings < 1.3 * least, qPrintable(describe(rings / least)));
    }

    void aTightBendDoesNotFold()
    {
        const Built built(pathWith(hairpin, "", sweepText(R"("profile": "Ribbon", "width": 9)")));
        double folded = 0;
        for (const auto& [a, b, c] : facesOf(built.mesh()))
            folded += std::max(0.0, -(b - a).cross(c - a).y() / 2);
        COMPARE_NEAR(folded, 0.0, 1e-3);
        // It covers each place within half its width once.
        int within = 0;
        for (int i = 0; i < 300 * 300; ++i) {
            const int row = i / 300;
            const Vec3 place(0.1 * (i % 300) - 6.95, 0, -0.1 * row - 0.05);
            within +=
                (built.baked().sample(built.baked().closestOffset(place)) - place).norm() < 4.5 ? 1
                                                                                                : 0;
        }
        COMPARE_NEAR(areaOf(built.mesh()), within * 0.01, 0.5);
    }

    void aLoopHasNoSeam()
    {
        const Built built(pathWith(hillyLoop, R"("closed": true, "upVectorEnabled": true)",
                                   sweepText(R"("profile": "Ribbon", "textureLength": 7)")));
        const ExportSurface surface = built.mesh().front();
        double furthest = 0;
        int pairs = 0;
        for (std::size_t i = 0; i < surface.positions.size(); ++i) {
            furthest = std::max(furthest, surface.uvs[i].y());
            for (std::size_t k = 0; k < i; ++k) {
                if (surface.positions[i] != surface.positions[k])
                    continue;
                pairs += std::abs(surface.uvs[i].y() - surface.uvs[k].y()) > 1 ? 1 : 0;
                COMPARE_NEAR(surface.normals[i], surface.normals[k], 1e-6);
                COMPARE_NEAR(std::remainder(surface.uvs[i].y() - surface.uvs[k].y(), 1), 0.0, 1e-5);
            }
        }
        QCOMPARE(pairs, 2);
        COMPARE_NEAR(furthest, std::round(built.baked().length() / 7), 1e-5);
    }

    void stretchesOffsetsWidthsAndBanking()
    {
        const auto boxFor = [](const std::string& properties) {
            return boxOf(
                Built(
                    pathWith(
                        R"({"tilt": 0.5, "width": 2}, {"position": [0, 0, -20], "tilt": 0.5, "width": 6})",
                        "", sweepText(R"("profile": "Ribbon", )" + properties)))
                    .mesh());
        };
        const Box part = boxFor(
            R"("banked": false, "from": 3, "to": 8, "side": "Left", "hOffset": 5, "vOffset": 1)");
        COMPARE_NEAR(part.min(), Vec3(-7, 1, -8), 1e-5);
        COMPARE_NEAR(part.max(), Vec3(-3, 1, -3), 1e-5);
        COMPARE_NEAR(boxFor(R"("banked": true)").max(),
                     Vec3(2 * std::cos(0.5), 2 * std::sin(0.5), 0), 1e-5);
        COMPARE_NEAR(boxFor(R"("banked": false, "pointWidths": true, "to": 10)").max().x(), 2.0,
                     1e-5);
        COMPARE_NEAR(boxFor(R"("banked": false, "fromEdge": true, "hOffset": 1)").max().x(), 6.0,
                     1e-5);
        const Built across(
            pathWith(circlePoints(10), closed,
                     sweepText(R"("profile": "Ribbon", "width": 1, "from": 60, "to": 5)")));
        COMPARE_NEAR(areaOf(across.mesh()), 20 * pi - 55, 0.02);
    }

    void aCustomProfileHasMaterialsAndHardCorners()
    {
        const ExportMesh mesh =
            Built(pathWith(straight, "",
                           sweepText(R"("profile": "Custom", "width": 4)",
                                     letterL + ','
                                         + nodeText("Material3D", "Top", R"("color": "#ff0000")"))))
                .mesh();
        QCOMPARE(mesh.size(), 2U);
        QVERIFY((mesh[1].material.color == Rgba{255, 0, 0, 255}));
        COMPARE_NEAR(boxOf({mesh[1]}).min(), Vec3(0, 2, -20), 1e-5);
        COMPARE_NEAR(areaOf({mesh[1]}), 40.0, 1e-4);
        for (const Vec3& normal : mesh[0].normals)
            COMPARE_NEAR(normal.cwiseAbs().maxCoeff(), 1.0, 1e-6);
    }

    void anEditRemeshesOnlyWhatIsNear()
    {
        Built built(pathWith(circlePoints(200), closed, sweepText("")));
        const SweptMesh before = built.geometry("P/S").swept.front();
        built.movePoint(4, {3, 2, 1});
        const SweptMesh& after = built.geometry("P/S").swept.front();
        int shared = 0;
        for (std::size_t i = 0; i < after.chunks.size(); ++i)
            shared += after.chunks[i].second == before.chunks[i].second ? 1 : 0;
        QVERIFY2(shared >= 12, qPrintable(describe(shared)));
        QCOMPARE(openEdgesOf(built.mesh()), 0);

        const ExportMesh kept = built.mesh();
        built.cache = {};
        built.update();
        const ExportMesh fresh = built.mesh();
        QCOMPARE(facesOf(kept).size(), facesOf(fresh).size());
        COMPARE_NEAR(volumeOf(kept), volumeOf(fresh), 1e-4);
    }

    void aStripIsTexturedByDistance()
    {
        const Built built(nodeText(
            "Path2D", "P", "",
            nodeText("Sweep2D", "S", R"("width": 20, "pattern": "Stripes", "textureLength": 50)"),
            R"(, "points": [{"position": [0, 0]}, {"position": [200, 0]}])"));
        const ExportSurface surface = built.mesh().front();
        QVERIFY(surface.material.texture && !built.geometry("P/S").canvas.empty());
        for (std::size_t i = 0; i < surface.uvs.size(); ++i)
            COMPARE_NEAR(surface.uvs[i],
                         Vec2(surface.positions[i].y() / 20 + 0.5, surface.positions[i].x() / 50),
                         1e-6);
    }

    void tooFineAToleranceIsRefused()
    {
        const Built built(pathWith(circlePoints(5000), closed,
                                   sweepText(R"("profile": "Tube", "tolerance": 1e-9)")));
        QVERIFY(built.geometry("P/S").tooLarge && built.geometry("P/S").meshes.empty());
    }
};

CAMBER_TEST(TestSweeps)
#include "test_sweeps.moc"
