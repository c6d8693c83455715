#include "core/ground/mesh.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/rig_commands.h"
#include "viewport/tools/timing/trip.h"

namespace camber {

using namespace test;

/// Working with several paths, on floors and boxes, and while the scene runs.
class TestWholeLevels : public QObject {
    Q_OBJECT

    /// A floor at 0, another at 4 m behind z = -2, and a ramp up to that from z = 6, at x = 5 to 9.
    static Assets twoFloors()
    {
        std::vector<Mesh::Vertex> corners;
        std::vector<Mesh::Triangle> triangles;
        const auto add = [&](float left, float right, float nearY, float nearZ, float farY,
                             float farZ) {
            const auto first = static_cast<std::uint32_t>(corners.size());
            corners.push_back({{left, nearY, nearZ}});
            corners.push_back({{right, nearY, nearZ}});
            corners.push_back({{right, farY, farZ}});
            corners.push_back({{left, farY, farZ}});
            triangles.push_back({first, first + 1, first + 2});
            triangles.push_back({first, first + 2, first + 3});
        };
        add(-10, 10, 0, 10, 0, -10);
        add(-10, 10, 4, -2, 4, -10);
        add(5, 9, 0, 6, 4, -2);
        Assets assets;
        assets[{AssetKind::Model, "/level.obj"}].mesh = std::make_shared<Mesh>(corners, triangles);
        return assets;
    }

    static std::string cart(const std::string& more = {})
    {
        return R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}], "children": [
            {"type": "PathFollow3D", "name": "F", "properties": {"speed": 1}, "children": [
              {"type": "Camera3D", "name": "C"}, {"type": "Shape3D", "name": "S", "properties": {"position": [0, 3, 0]}}]}]})"
               + more;
    }

private slots:
    void drapingKeepsToTheFloorsThatJoinThePoints_data()
    {
        QTest::addColumn<QString>("points");
        QTest::addColumn<bool>("climbs");
        // Both of these run under the ramp before they are draped.
        QTest::newRow("up") << R"({"position": [7, 0, 8]}, {"position": [7, 4, -9]})" << true;
        QTest::newRow("down") << R"({"position": [7, 4, -9]}, {"position": [7, 0, 8]})" << true;
        QTest::newRow("from half way")
            << R"({"position": [7, 2, 2]}, {"position": [7, 4, -9]})" << true;
        QTest::newRow("along beneath")
            << R"({"position": [7, 0, 2]}, {"position": [7, 0, -9]})" << false;
        QTest::newRow("across beneath")
            << R"({"position": [2, 0, 0]}, {"position": [9.5, 0, 0]})" << false;
    }

    void drapingKeepsToTheFloorsThatJoinThePoints()
    {
        QFETCH(QString, points);
        QFETCH(bool, climbs);
        for (const double above : {0.0, 0.5}) {
            Desk desk(R"({"type": "Backdrop3D", "name": "L", "properties": {"file": "/level.obj"}},
                {"type": "Path3D", "name": "P", "properties": {"heightAbove": )"
                          + std::string(above > 0 ? "0.5" : "0") + R"(}, "points": [)"
                          + points.toStdString() + "]}",
                      twoFloors());
            const commands::Reshaping job = commands::draping(desk.document, 0.05);
            QVERIFY(job.apply(desk.document, job.work()));
            const BakedCurve3D& baked = desk.path().baked();
            for (int i = 0; i <= 200; ++i) {
                const Vec3 place = baked.sample(baked.length() * i / 200);
                COMPARE_NEAR(place.y() - above,
                             climbs ? std::clamp((6 - place.z()) / 2, 0.0, 4.0) : 0.0, 0.05);
            }
            QCOMPARE_LT(desk.pointCount(), 25);
        }
    }

    void drapingAlongAFloorDoesNotStepOntoARamp()
    {
        Desk desk(R"({"type": "Backdrop3D", "name": "L", "properties": {"file": "/level.obj"}},
            {"type": "Path3D", "name": "P", "points": [{"position": [7, 0, 8]}, {"position": [7, 0, -9]}]})",
                  twoFloors());
        const commands::Reshaping job = commands::draping(desk.document, 0.05);
        QVERIFY(job.apply(desk.document, job.work()));
        QCOMPARE(desk.pointCount(), 2);
    }

    void boxesThatStayPutAreGround()
    {
        Desk desk(
            R"({"type": "Shape3D", "name": "Locked", "properties": {"locked": true, "size": [4, 4.6, 4], "rotation": [3.141592653589793, 0, 0]}},
            {"type": "StaticBody3D", "name": "B", "properties": {"position": [5, 1, 0]}, "children": [{"type": "Shape3D", "name": "Slab"}]},
            {"type": "Shape3D", "name": "Prop", "properties": {"position": [10, 0, 0]}},
            {"type": "RigidBody3D", "name": "R", "properties": {"position": [15, 0, 0]}, "children": [{"type": "Shape3D", "name": "Crate"}]},
            {"type": "Path3D", "name": "P", "points": [{"position": [0, 1, 0]}, {"position": [5, 9, 0]}, {"position": [10, 9, 0]}, {"position": [15, 9, 0]}]})");
        ONE_STEP(desk, "Fit to Ground", commands::fitToGround(desk.document));
        const std::array heights{2.3, 1.5, 9.0, 9.0};
        for (int i = 0; i < 4; ++i)
            COMPARE_NEAR(desk.point(i).position.y(), heights[i], 1e-9);

        desk.look({0, 12, 9}, {0, 0, 0});
        desk.settings.mode = ToolMode::Add;
        desk.click(desk.at({-1.5, 2.3, 1.5}));
        COMPARE_NEAR(desk.point(4).position, Vec3(-1.5, 2.3, 1.5), 1e-6);
        // They are drawn as shapes, and not a second time as ground.
        QVERIFY(desk.view.frame().ground.empty());
    }

    void aPlayerAmongLockedBoxesStillGetsAFloor()
    {
        Desk desk(R"({"type": "Shape3D", "name": "Locked", "properties": {"locked": true}})");
        commands::createPlayer(desk.document, desk.view.focus());
        QVERIFY(desk.find("Floor"));
    }

    void pathActionsTakeEverySelectedPath()
    {
        const std::string line =
            R"("points": [{"position": [0, 9, 0]}, {"position": [4, 9, 0]}, {"position": [8, 9, 0]}]})";
        Desk desk(terrainNode + R"(, {"type": "Path3D", "name": "P", )" + line
                      + R"(, {"type": "River3D", "name": "R", )" + line
                      + R"(, {"type": "Path3D", "name": "L", "properties": {"locked": true}, )"
                      + line,
                  groundOf([](double, double) { return 2; }));
        const std::vector<NodeId> both{desk.node("P").id, desk.node("R").id};
        const Node locked = desk.node("L");
        desk.document.select({{locked.id, desk.node("Ground").id, both[0], both[1]}});
        const auto holdsForBoth = [&](const auto& test) {
            return desk.node("L") == locked && desk.document.selection().nodes == both
                   && test(desk.document.cache().curve(both[0]))
                   && test(desk.document.cache().curve(both[1]));
        };
        ONE_STEP(desk, "Reverse Path", commands::reverse(desk.document));
        QVERIFY(
            holdsForBoth([](const Curve3D& curve) { return curve.point(0).position.x() == 8; }));
        ONE_STEP(desk, "Fit to Ground", commands::fitToGround(desk.document));
        QVERIFY(holdsForBoth(
            [](const Curve3D& curve) { return std::abs(curve.point(1).position.y() - 2) < 1e-9; }));
        ONE_STEP(desk, "Subdivide", commands::subdivide(desk.document));
        QVERIFY(holdsForBoth([](const Curve3D& curve) { return curve.pointCount() == 5; }));
        const commands::Reshaping job = commands::simplifying(desk.document, 0.1);
        ONE_STEP(desk, "Simplify", job.apply(desk.document, job.work()));
        QVERIFY(holdsForBoth([](const Curve3D& curve) { return curve.pointCount() == 2; }));
        ONE_STEP(desk, "Close Path", commands::toggleClosed(desk.document));
        QVERIFY(holdsForBoth([](const Curve3D& curve) { return curve.closed(); }));
        ONE_STEP(desk, "Carve", commands::toggleCarve(desk.document));
        QVERIFY(desk.node("R").as<Path>()->carve && !desk.node("P").as<Path>()->carve);
    }

    void framingAPointShowsItsHandles()
    {
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{},
            {"position": [300, 0, 0], "in": [-90, 0, 0], "out": [40, 70, 0]}, {"position": [600, 0, 0]}]})");
        desk.selectPoints({1});
        desk.view.frameSelection();
        COMPARE_NEAR(desk.atPoint(1), Vec2(500, 400), 0.01);
        for (const Side side : {Side::In, Side::Out}) {
            const Vec2 pixel = desk.at(desk.path().worldHandle(1, side));
            QVERIFY(pixel.minCoeff() > 0 && pixel.x() < 1000 && pixel.y() < 800);
        }
    }

    void aNodeIsPickedWhereTheRunHasTakenIt()
    {
        Desk desk(cart());
        desk.document.select({});
        desk.view.playback().seek(7);
        desk.view.playback().finishSeeking();
        desk.click(desk.at({0, 3, 0}));
        QVERIFY(desk.document.selection().nodes.empty());
        desk.click(desk.at({7, 3, 0}));
        QVERIFY(desk.document.selection().current() == desk.find("S"));
    }

    void leavingARideGoesBackToWhatWasBefore()
    {
        Desk desk(cart());
        Playback& playback = desk.view.playback();
        const auto runsOnAfter = [&](const auto& meanwhile) {
            playback.toggleRide();
            meanwhile();
            desk.view.key(Qt::Key_Escape, true, {}, {});
            return playback.running() && !playback.riding();
        };
        QVERIFY(!runsOnAfter([&] { playback.advance(1); }) && !playback.running());
        QVERIFY(runsOnAfter([&] { playback.setPaused(true); }));
        QVERIFY(runsOnAfter([] {}));
    }

    void ticksFollowTheKeysOfAKeyedFollower()
    {
        Desk desk(cart(R"(, {"type": "Animation", "name": "A", "tracks": [{"node": "../P/F",
            "property": "progressRatio", "keys": [{"time": 0, "value": 0.9}, {"time": 4, "value": 0.1}]}]})"));
        TripTicks ticks;
        const std::vector<TripTicks::Tick> found = ticks.update(desk.document);
        QCOMPARE(found.size(), 4U);
        for (const TripTicks::Tick& tick : found)
            COMPARE_NEAR(tick.offset, 9 - 2 * tick.time, 1e-6);
    }
};

CAMBER_TEST(TestWholeLevels)

} // namespace camber

#include "test_whole_levels.moc"
