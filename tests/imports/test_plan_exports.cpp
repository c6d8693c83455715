#include "core/formats/drawings/svg.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/lists/path_node.h"
#include "core/formats/lists/point_lists.h"
#include "tests/imports/imported.h"
#include "tests/support/scenes.h"

#include <QJsonDocument>
#include <QLocale>
#include <QScopeGuard>

#include <clocale>

using namespace camber;
using namespace camber::test;

namespace {

struct FlatFormat {
    Exporter write;
    Importer read;
    double tolerance; ///< At the default, for a path of some tens of units.
};

const std::array<FlatFormat, 4> flatFormats{{{exportSvg, importSvg, 1e-9},
                                             {exportTmx, importTiled, 0.01},
                                             {exportTmj, importTiled, 0.01},
                                             {exportPathNode, importPathNode, 1e-9}}};

const std::string plannedLoop = R"({"type": "Node3D", "name": "Level",
  "properties": {"position": [7, 1, -3], "rotation": [0, 0.6, 0], "scale": [2, 1, 1]}, "children": [
  {"type": "Path3D", "name": "Rail", "properties": {"closed": true},
   "markers": [{"name": "gate", "at": 0.5}], "points": [
    {"position": [0, 0, 0], "in": [-3, 0, 4], "out": [6, 1, -8], "tilt": 0.4},
    {"position": [30, 6, -5], "in": [-5, 0, -5], "out": [2, 0, 9], "channels": {"fov": 1}},
    {"position": [12, 2, 33], "in": [9, 0, 1], "out": [-14, 0, 0.5], "tilt": -0.2}],
   "children": [{"type": "Camera3D", "name": "Eye"}]}]})";

const char* const pathNodeSample = R"([
  {"type": "PathNode", "points": [[10, 0, 0, 0, 40, -30], [310, 20, -40, -30, 0, 0]], "z": 3,
   "properties": {"closed": false, "bakeInterval": 6, "lineWidth": 2, "color": [1, 0, 0]}},
  {"type": "PathFollowNode",
   "properties": {"progress": 7, "speed": 50, "loop": "PingPong", "rotate": false, "sideOffset": 4}}])";

} // namespace

class TestPlanExports : public QObject {
    Q_OBJECT

private slots:
    void aBankedLoopComesBackAsItsPlan()
    {
        const Scene scene = sceneOf(plannedLoop);
        const Curve3D& own = scene.node(idOf(scene, "Level/Rail")).as<Path>()->curve;
        const Transform toWorld = scene.node(idOf(scene, "Level")).transform();
        std::vector<Vec3> plan;
        double length = 0;
        for (int i = 0; i <= 3000; ++i) {
            const Vec3 world = toWorld * own.sample(i / 1000, i % 1000 / 1000.0);
            plan.emplace_back(world.x(), world.z(), 0);
            length += (plan[i] - plan[std::max(0, i - 1)]).norm();
        }
        for (const FlatFormat& format : flatFormats) {
            const Written written(format.write, scene);
            for (const char* loss : {"plan view", "tilt", "markers", "channels", "\"Eye\""})
                VERIFY_SAYS(written.losses, loss);
            QCOMPARE(written.losses.contains("no curves"), format.tolerance > 1e-9);
            const Imported back(format.read, written.bytes);
            VERIFY_IMPORTED(back);
            QCOMPARE(back.warnings, "");
            QCOMPARE(back.node().name, "Rail");
            QVERIFY(back.curve().closed());
            COMPARE_NEAR(back.length(), length, 3e-4 * length);
            const BakedCurve3D baked(back.curve());
            COMPARE_NEAR(baked.sample(0), plan.front(), 1e-9);
            QVERIFY(baked.sampleTangent(0).dot((plan[1] - plan[0]).normalized()) > 0.99);
            for (int i = 0; i < 3000; ++i) {
                const Vec3 found = format.tolerance > 1e-9
                                       ? baked.closestPoint(plan[i])
                                       : back.curve().sample(i / 1000, i % 1000 / 1000.0);
                COMPARE_NEAR(found, plan[i], format.tolerance);
            }
        }
    }

    void aSquareKeepsItsSeamAndItsName()
    {
        Scene scene =
            sceneOf(R"({"type": "Path2D", "name": "Square", "properties": {"closed": true},
            "points": [{"position": [0, 0]}, {"position": [5, 0]}, {"position": [5, 5]}, {"position": [0, 5]}]})");
        const std::string name = "=1+1 \"<b>&amp;'\\ ]]>\r\n\t山 %1 ";
        scene.node(idOf(scene, "Square")).name = name;
        for (const FlatFormat& format : flatFormats) {
            const Written written(format.write, scene);
            QCOMPARE(written.losses, "");
            const Imported back(format.read, written.bytes);
            VERIFY_IMPORTED(back);
            QCOMPARE(back.scene.pathOf(back.paths.at(0)), name);
            QVERIFY(back.curve().closed());
            QCOMPARE(back.curve().pointCount(), 4);
            QCOMPARE(back.length(), 20.0);
        }
        scene.node(scene.root().children[0]).name = "bell\a";
        const Written svg(exportSvg, scene);
        VERIFY_SAYS(svg.losses, "control characters");
        VERIFY_IMPORTED(Imported(importSvg, svg.bytes));
    }

    void theOptionsAreHeeded()
    {
        const Scene scene = sceneOf(plannedLoop + R"(, {"type": "Path2D", "name": "Bare"})");
        const auto pointsAt = [&](double tolerance) {
            return Imported(importTiled, Written(exportTmx, scene, {.tolerance = tolerance}).bytes)
                .curve()
                .pointCount();
        };
        QVERIFY(pointsAt(0.001) > 5 * pointsAt(0.1));
        VERIFY_SAYS(Written(exportTmx, scene, {.tolerance = 1e-13}).error, "limit");
        VERIFY_SAYS(Written(exportSvg, scene).losses, "two points: \"Bare\"");
        for (const FlatFormat& format : flatFormats) {
            const Written none(format.write, scene, {.node = idOf(scene, "Level/Rail/Eye")});
            VERIFY_SAYS(none.losses, "no path to write");
        }
    }

    void namingAFollowerExportsItsPath()
    {
        const Scene scene =
            sceneOf(R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [3, 4]}],
            "children": [{"type": "PathFollow2D", "name": "F"}]})");
        for (const FlatFormat& format : flatFormats) {
            QCOMPARE(Written(format.write, scene, {.node = idOf(scene, "P/F")}).bytes,
                     Written(format.write, scene, {.node = idOf(scene, "P")}).bytes);
        }
    }

    void aGermanLocaleChangesNothing()
    {
        const Scene scene = sceneOf(plannedLoop);
        const auto everything = [&] {
            std::string all = sceneToText(Imported(importCsv, "1.234,2.5\n3,4\n").scene);
            for (const FlatFormat& format : flatFormats) {
                const QByteArray bytes = Written(format.write, scene).bytes;
                all += bytes.toStdString() + sceneToText(Imported(format.read, bytes).scene);
            }
            return all;
        };
        const std::string plain = everything();
        const auto restore =
            qScopeGuard([qt = QLocale(), c = std::string(std::setlocale(LC_ALL, nullptr))] {
                QLocale::setDefault(qt);
                std::setlocale(LC_ALL, c.c_str());
            });
        QLocale::setDefault(QLocale(QLocale::German));
        if (!std::setlocale(LC_ALL, "de_DE.UTF-8"))
            qInfo("The C library has no German locale, so only Qt's is tried.");
        QCOMPARE(everything(), plain);
    }

    void pathNodesGoBackUnchanged()
    {
        QVERIFY(isPathNodeJson((*JsonDocument::parse(pathNodeSample))->root()));
        QVERIFY(!isPathNodeJson((*JsonDocument::parse("[[0, 0]]"))->root()));
        const Imported list(importPathNode, pathNodeSample);
        VERIFY_IMPORTED(list);
        QCOMPARE(list.curve().point(1).in, Vec3(-40, -30, 0));
        const Follower& follower = *list.scene.node(list.node().children.at(0)).as<Follower>();
        QVERIFY(follower.endMode == EndMode::PingPong && !follower.rotates);
        QCOMPARE(follower.sideOffset, 4.0);
        VERIFY_SAYS(list.warnings, "\"z\", \"color\"");
        const Written written(exportPathNode, list.scene);
        QCOMPARE(written.losses, "");
        QCOMPARE(QJsonDocument::fromJson(written.bytes), QJsonDocument::fromJson(pathNodeSample));
    }

    void pathNodeTrees()
    {
        const Imported tree(importPathNode, R"({"type": "Scene", "name": "Top", "children": [
            {"type": "PathNode", "points": {}, "children": [{"type": "PathFollowNode",
                "children": [{"type": "Sprite"}]}]},
            {"type": "PathNode", "points": [[0, 0], [3, 4]]}, {"type": "PathFollowNode"}]})");
        QCOMPARE(tree.names(), QStringList({"Top/PathNode", "Top/PathNode2"}));
        QVERIFY(tree.scene.find("Top/PathNode/PathFollowNode")
                && tree.scene.find("Top/PathNode2/PathFollowNode"));
        VERIFY_SAYS(tree.warnings, "\"Sprite\"");
        VERIFY_SAYS(Imported(importPathNode, R"({"type": "PathFollowNode"})").warnings, "no path");
        VERIFY_SAYS(
            Imported(importPathNode, R"({"type": "PathNode", "points": [[1, 2, 3]]})").error,
            "1:33: A point must be");
        VERIFY_SAYS(
            Imported(importPathNode, R"({"type": "PathFollowNode", "properties": {"loop": "Up"}})")
                .error,
            "\"loop\" must be one of");
    }

    void aScaledFollowerStaysWhereItWas()
    {
        const Scene scene =
            sceneOf(R"({"type": "Path2D", "name": "P", "properties": {"scale": [-3, 3]},
            "points": [{"position": [0, 0]}, {"position": [10, 0]}], "children": [{"type": "PathFollow2D",
            "name": "F", "properties": {"progress": 4, "speed": 2, "sideOffset": 1, "maxBraking": 1}}]})");
        const Written written(exportPathNode, scene);
        VERIFY_SAYS(written.losses, "speed limits");
        const Imported back(importPathNode, written.bytes);
        SceneCache cache;
        cache.update(back.scene, {});
        const NodeId follower = idOf(back.scene, "P/F");
        COMPARE_NEAR(Vec3(cache.toWorld(follower).translation()), Vec3(-12, 3, 0), 1e-9);
        COMPARE_NEAR(back.scene.node(follower).as<Follower>()->speed, 6.0, 1e-9);
    }
};

CAMBER_TEST(TestPlanExports)
#include "test_plan_exports.moc"
