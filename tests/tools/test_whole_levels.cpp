#include "tests/tools/desk.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/rig_commands.h"
#include "viewport/tools/timing/trip.h"

namespace camber {

using namespace test;

/// Working with several paths, on floors and boxes, and while the scene runs.
class TestWholeLevels : public QObject {
    Q_OBJECT

    static std::string cart(const std::string& more = {})
    {
        return R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}], "children": [
            {"type": "PathFollow3D", "name": "F", "properties": {"speed": 1}, "children": [
              {"type": "Camera3D", "name": "C"}, {"type": "Shape3D", "name": "S", "properties": {"position": [0, 3, 0]}}]}]})"
               + more;
    }

private slots:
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
