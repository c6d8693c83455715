#include "core/scene/nodes/node_types.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/create_commands.h"
#include "viewport/tools/commands/node_commands.h"

#include <camber/load.h>

namespace camber {

using namespace test;

/// What the editor makes and shows is what then happens.
class TestAsShown : public QObject {
    Q_OBJECT

    static void create(Desk& desk, NodeType type, const std::string& name)
    {
        Node node = typeInfo(type).defaults;
        node.name = name;
        commands::createNode(desk.document, "Create", node, {});
    }

    static void compareLeans(Desk& desk, const std::string& name)
    {
        const NodeId id = desk.node(name).id;
        const BakedCurve3D& baked = desk.document.cache().baked(desk.node(name).parent);
        for (int tenth = 1; tenth < 10; ++tenth) {
            Edit edit(desk.document, "Move");
            const double offset = edit.node(id).as<Follower>()->progress =
                baked.length() * tenth / 10;
            edit.commit();
            COMPARE_NEAR(Vec3(desk.document.cache().toWorld(id).linear().col(1)),
                         baked.sampleUpVector(offset), 1e-9);
        }
    }

private slots:
    void aNewFollowerLeansAsItsPath()
    {
        for (const std::string upVectors : {"true", "false"}) {
            Desk desk(R"({"type": "Path3D", "name": "P", "properties": {"upVectorEnabled": )"
                      + upVectors + R"(}, "points": [{"out": [9, 9, 0]},
                {"position": [20, 15, 20], "in": [0, -5, -9], "out": [0, 5, 9], "tilt": 0.4},
                {"position": [-9, 0, 30], "in": [9, 9, 0]}]})");
            create(desk, NodeType::PathFollow3D, "F");
            compareLeans(desk, "F");
        }
        Desk hills(terrainNode,
                   groundOf([](double x, double z) { return 9 * std::sin(x * z / 99); }));
        commands::createCameraRail(hills.document, {.radius = 20});
        compareLeans(hills, "Cart");
    }

    void newWaypointsNeverDoubleBackAndSavedOnesStay()
    {
        Desk desk(R"({"type": "Node3D"})");
        create(desk, NodeType::WaypointPath3D, "W");
        Scene scene = desk.document.scene();
        const NodeId id = idOf(scene, "W");
        scene.node(id).as<Path>()->curve.setClosed(false);
        for (const int x : {0, 20, 21, 40, 90, 91})
            scene.add(id, {.name = std::to_string(x), .position = Vec3(x, 0, 0)});
        COMPARE_NEAR(BakedCurve3D(scene.curveOf(id)).length(), 91.0, 1e-6);
        QVERIFY(loadPathsFromText(sceneToText(scene)).paths3D[0].curve == scene.curveOf(id));

        const Scene saved = sceneOf(R"({"type": "WaypointPath3D", "name": "W", "children": [
            {"type": "Node3D", "name": "1"}, {"type": "Node3D", "name": "2", "properties": {"position": [18, 0, 0]}},
            {"type": "Node3D", "name": "3", "properties": {"position": [18, 0, 6]}}]})");
        COMPARE_NEAR(saved.curveOf(idOf(saved, "W")).point(1).out, Vec3(3, 0, 1), 1e-12);
    }

    void aSideViewKeepsDepth()
    {
        for (const bool orthographic : {true, false}) {
            Desk desk(terrainNode + R"(, {"type": "Path3D", "name": "P", "points": [
                {"position": [0, 2, -0.3]}, {"position": [9, 2, -0.3]}]})",
                      groundOf([](double, double z) { return -z / 4; }));
            desk.look({5, 4, 40}, {5, 4, 0});
            desk.view.navigate([&](Navigator& each) { each.setOrthographic(orthographic); });
            desk.drag(desk.atPoint(0), desk.at({-2, 5, -0.3}));
            COMPARE_NEAR(desk.point(0).position, Vec3(-2, 5, -0.3), 1e-9);

            desk.selectPoints({1});
            desk.settings.mode = ToolMode::Add;
            desk.settings.snap = true;
            desk.settings.snapToGround = orthographic;
            desk.click(desk.at({14.2, -3.1, -0.3}));
            COMPARE_NEAR(desk.point(2).position, Vec3(14, -3, -0.3), 1e-9);

            desk.settings.mode = ToolMode::Draw;
            desk.drag(desk.at({15, 0, -0.3}), desk.at({17, 8, -0.3}));
            QCOMPARE_GT(desk.pointCount(), 3);
            COMPARE_NEAR(desk.point(desk.pointCount() - 1).position.z(), -0.3, 1e-9);
        }
    }

    void insertObeysSnap()
    {
        for (int way = 0; way < 3; ++way) {
            Desk desk(R"({"type": "Path3D", "name": "P", "properties": {"position": [0.3, 2.5, 0]},
                "points": [{}, {"position": [20, 0, 10]}]})");
            desk.look({10, 30, 20}, {10, 0, 5});
            desk.settings.snap = true;
            desk.settings.mode = way == 0 ? ToolMode::Insert : ToolMode::Select;
            const Vec2 place = desk.at({6.7, 2.5, 3.2});
            ONE_STEP(desk, "Insert Point",
                     way == 1 ? desk.doubleClick(place)
                              : desk.click(place, way == 2 ? Qt::ControlModifier : Qt::NoModifier));
            COMPARE_NEAR(desk.path().worldPoint(1), Vec3(7, 2.5, 3), 1e-9);
        }
        Desk flat(R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [200, 100]}]})");
        flat.settings.snap = true;
        flat.settings.mode = ToolMode::Insert;
        flat.click(flat.at({70, 35, 0}));
        COMPARE_NEAR(flat.point(1).position, Vec3(64, 32, 0), 1e-9);
    }

    void aStartOutOfRangeIsShownAsItRuns()
    {
        for (const auto& [mode, start] : {std::pair("Loop", 3.0), std::pair("Stop", 10.0)}) {
            Desk desk(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}],
                "children": [{"type": "PathFollow3D", "name": "F", "properties":
                {"progress": 23, "endMode": ")"
                      + std::string(mode) + R"("}}]})");
            const auto shown = [&](std::string_view key) {
                return std::get<double>(
                    commands::getProperty(desk.document.scene(), desk.document.cache(),
                                          desk.node("F").id, *findProperty(desk.node("F"), key)));
            };
            COMPARE_NEAR(shown("progress"), start, 1e-9);
            COMPARE_NEAR(shown("progressRatio"), start / 10, 1e-9);
        }
    }
};

CAMBER_TEST(TestAsShown)

} // namespace camber

#include "test_as_shown.moc"
