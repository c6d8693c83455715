#include "core/analysis/problems.h"
#include "core/ground/hills.h"
#include "core/scene/edits/fit_to_ground.h"
#include "tests/analysis/rule_cases.h"
#include "tests/support/suite.h"

#include <QTemporaryFile>

#include <random>

namespace camber {

class TestProblems : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsOf(const test::Sample& sample)
    {
        return findProblems(sample.scene, sample.cache, sample.assets);
    }

    static QString listed(const test::Sample& sample)
    {
        QStringList found;
        for (const Problem& problem : problemsOf(sample))
            found << QString::fromStdString(sample.scene.pathOf(problem.node) + ' '
                                            + std::string(problem.rule)
                                            + (problem.severity == Severity::Error ? "!" : ""));
        return found.join("; ");
    }

private slots:
    void rule_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<double>("offset");
        QTest::addColumn<QString>("says");
        for (const test::RuleCase& each : test::ruleCases())
            QTest::newRow(each.name) << each.nodes << each.expected << each.offset << each.says;
    }

    void rule()
    {
        QFETCH(QString, nodes);
        QFETCH(double, offset);
        QFETCH(QString, says);
        const test::Sample sample(nodes);
        QTEST(listed(sample), "expected");
        const std::vector<Problem> problems = problemsOf(sample);
        if (problems.empty())
            return;
        const QString message = QString::fromStdString(problems.front().message.english());
        QVERIFY2(message.contains(says), qPrintable(message));
        const std::optional<ProblemPlace>& place = problems.front().place;
        QVERIFY(place || offset < 0);
        if (offset >= 0)
            COMPARE_NEAR(place->offset, offset, 0.3); // The stations are 0.25 apart.
        if (place)
            COMPARE_NEAR(place->position,
                         Vec3(sample.cache.toWorld(place->path)
                              * sample.cache.baked(place->path).sample(place->offset)),
                         0.01);
    }

    void listsEachStretchOnce()
    {
        // The closed path crosses the ridge twice, and starts inside it.
        const test::Sample sample(
            QString::fromStdString(test::terrainNode) + ", "
            + test::pathNode(test::corners("10,2,0 20,2,0 20,2,9 0,2,9 0,2,0"),
                             R"("closed": true)"));
        const std::vector<Problem> problems = problemsOf(sample);
        QCOMPARE(listed(sample), "P underground; P underground");
        COMPARE_NEAR(problems[0].place->from, 55.4, 0.3);
        COMPARE_NEAR(problems[0].place->to, 2.6, 0.3);
        COMPARE_NEAR(problems[1].place->offset, 29.0, 0.3);
        QVERIFY(findSetupProblems(sample.scene, sample.cache, sample.assets).empty());
    }

    void drapedPathsAreQuiet()
    {
        std::mt19937 bits(6);
        const auto across = [&] { return -200 + 400.0 * bits() / 0x1p32; };
        const Assets hills{{AssetKey{.seed = 1}, {.heights = generateHills(1)}}};
        for (const double tolerance : {0.05, 0.2, 1.0, 1.0, 1.0}) {
            test::Sample sample(R"({"type": "Terrain3D", "properties": {"heightScale": 90}}, )"
                                + test::pathNode(""));
            sample.assets = hills;
            std::vector<Vec3> positions;
            for (int x = -200; x <= 200; x += 100)
                positions.emplace_back(x, 0, across());
            sample.path().curve.setSmoothPoints(positions, false);
            sample.update();
            QVERIFY(listed(sample).contains("underground"));
            drape(sample.path(), Transform::Identity(), sample.cache.ground(), tolerance);
            sample.update();
            QCOMPARE(listed(sample), "");
        }
    }

    void survivesAnyCurve()
    {
        // Few distinct numbers make duplicates, cusps, verticals and flattened nodes common.
        std::mt19937 bits(1);
        const auto pick = [&] {
            return Vec3(bits() % 3 * 6.0, bits() % 3 * 3.0, bits() % 2 * 6.0);
        };
        test::Sample sample(QString::fromStdString(test::terrainNode) + ", " + test::levelNode
                            + ", "
                            + test::pathNode("", R"("minTurnRadius": 2, "maxSlope": 1)",
                                             test::followerNode(), "River3D"));
        for (int round = 0; round < 300; ++round) {
            Curve3D& curve = sample.path().curve;
            curve.clearPoints();
            curve.setClosed(round % 2 == 0);
            for (int i = 0; i < round % 5; ++i)
                curve.addPoint({.position = pick(),
                                .in = pick() * double(bits() % 2),
                                .out = pick() * double(bits() % 2)});
            sample.path().minClearance = round % 3;
            sample.scene.node(sample.id()).scale = round % 7 == 0 ? pick() : Vec3::Ones();
            sample.update();
            for (const Problem& problem : problemsOf(sample)) {
                const QString message = QString::fromStdString(problem.message.english());
                QVERIFY2(!message.contains("nan") && !message.contains("inf"), qPrintable(message));
                QVERIFY(!problem.place
                        || (problem.place->position.allFinite() && problem.place->offset >= 0
                            && problem.place->offset <= sample.cache.baked(sample.id()).length()));
            }
        }
    }

    void findsTheNearestOfManyBoxes_data()
    {
        QTest::addColumn<int>("dimension");
        QTest::newRow("2D") << 2;
        QTest::newRow("3D") << 3;
    }
    void findsTheNearestOfManyBoxes()
    {
        QFETCH(int, dimension);
        std::mt19937 bits(4);
        const double unit = dimension == 2 ? 20 : 1;
        const auto vector = [&](double low, double high) {
            Vec3 made = Vec3::Zero();
            for (double& part : made.head(dimension))
                part = low + (high - low) * double(bits()) / 0x1p32;
            return made;
        };
        const QString suffix = QString::number(dimension) + 'D';
        int clear = 0;
        for (int round = 0; round < 20; ++round) {
            QString nodes;
            for (int i = 0; i < 3 * dimension * dimension; ++i)
                nodes += R"({"type": "Shape)" + suffix + R"(", "properties": {"locked": true}}, )";
            test::Sample sample(nodes + test::pathNode("", "", "", "Path" + suffix));
            std::vector<NodeId> boxes = sample.scene.root().children;
            boxes.pop_back();
            for (const NodeId id : boxes) {
                Node& box = sample.scene.node(id);
                box.position = vector(-30, 30) * unit;
                box.rotation = vector(-3, 3).reverse();
                box.rotation.head(dimension == 2 ? 2 : 0).setZero();
                box.as<Shape>()->size = vector(0.5, 6) * unit;
            }
            sample.path().curve.setSmoothPoints(std::vector<Vec3>{vector(-20, 0) * unit,
                                                                  vector(-9, 9) * unit,
                                                                  vector(0, 20) * unit},
                                                false);
            sample.update();
            double nearest = HUGE_VAL;
            const BakedCurve3D& baked = sample.cache.baked(sample.id());
            for (const NodeId id : boxes) {
                const Vec3 half = sample.scene.node(id).as<Shape>()->size / 2;
                const Transform toBox = sample.cache.toWorld(id).inverse();
                for (int i = 0; i <= 200; ++i) {
                    const Vec3 place = toBox * baked.sample(baked.length() * i / 200);
                    nearest = std::min(nearest, Box(-half, half).exteriorDistance(place));
                }
            }
            sample.path().minClearance = 1.05 * nearest + 0.05 * unit;
            QVERIFY(listed(sample).contains("clearance"));
            if (nearest < unit)
                continue;
            sample.path().minClearance = 0.95 * nearest;
            QVERIFY(!listed(sample).contains("clearance"));
            ++clear;
        }
        QVERIFY(clear > 3);
    }

    void saysWhereAScriptDoesNotCompile()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        const auto problemsWith = [&](const QByteArray& source) {
            file.resize(0);
            file.write(source);
            file.flush();
            return problemsOf(test::Sample(R"({"type": "Node3D", "properties": {"script": ")"
                                           + file.fileName() + R"("}})"));
        };
        QVERIFY(problemsWith("\xEF\xBB\xBF#!lua\r\nerror('It never runs.')\r\n").empty());
        const std::vector<Problem> problems = problemsWith("local M = {}\n\nM.x = = 1\nreturn M\n");
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].rule, "broken-script");
        QCOMPARE(problems[0].cause->file, file.fileName().toStdString());
        QCOMPARE(problems[0].cause->place.line, 3);
        QCOMPARE(problems[0].cause->message.english(), "unexpected symbol near '='.");
    }

    void roundsFigures()
    {
        QCOMPARE(lengthFigure(1234.56, 3), "1235 m");
        QCOMPARE(lengthFigure(12.345, 3), "12.3 m");
        QCOMPARE(lengthFigure(0.30000001, 3), "0.3 m");
        QCOMPARE(lengthFigure(-0.0001, 3), "0 m");
        QCOMPARE(lengthFigure(1.26, 2), "1.3 px");
        QCOMPARE(angleFigure(radians(17.54)), "17.5°");
    }
};

CAMBER_TEST(TestProblems)

} // namespace camber

#include "test_problems.moc"
