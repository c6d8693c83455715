#include "tests/tools/desk.h"

namespace camber {

using namespace test;

/// Adding, selecting, moving and removing points.
class TestPointGestures : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

private slots:
    void clicksAddPointsOverTheGroundAndClose()
    {
        Desk desk(terrainNode
                      + R"(, {"type": "Path3D", "name": "P", "properties": {"heightAbove": 2}})",
                  groundOf(slopeHeight));
        desk.look({0, 60, 60}, {0, 0, 0});
        desk.settings.mode = ToolMode::Add;
        for (const Vec2& place : {Vec2(-20, 10), Vec2(15, 12), Vec2(18, -20), Vec2(-12, -16)}) {
            const Vec3 ground(place.x(), slopeHeight(place.x(), place.y()), place.y());
            ONE_STEP(desk, "Add Point", desk.click(desk.at(ground)));
            COMPARE_NEAR(desk.point(desk.pointCount() - 1).position, ground + Vec3(0, 2, 0), 1e-9);
        }
        QCOMPARE(desk.point(1).mode, HandleMode::Auto);
        ONE_STEP(desk, "Close Path", desk.click(desk.atPoint(0)));
        QVERIFY(desk.path().curve().closed() && desk.pointCount() == 4);
        QCOMPARE(desk.settings.mode, ToolMode::Select);
    }

    void addingGoesToTheSelectedEnd()
    {
        Desk desk(threePoints);
        ONE_STEP(desk, "Add Point", desk.click(desk.at({14, 6, 0}), Qt::ControlModifier));
        COMPARE_NEAR(desk.point(3).position, Vec3(14, 6, 0), 1e-9);
        desk.click(desk.atPoint(0));
        ONE_STEP(desk, "Add Point",
                 desk.drag(desk.at({-5, 5, 0}), desk.at({-4, 3, 0}), Qt::ControlModifier));
        COMPARE_NEAR(desk.point(0).position, Vec3(-5, 5, 0), 1e-9);
        COMPARE_NEAR(desk.point(0).out, Vec3(1, -2, 0), 1e-9);
    }

    void insertingKeepsTheShape()
    {
        const std::string arch =
            R"({"type": "Path2D", "name": "P", "points": [{"out": [0, 8]}, {"position": [12, 0], "in": [0, 8]}]})";
        for (int way = 0; way < 3; ++way) {
            Desk desk(arch);
            desk.settings.mode = way == 0 ? ToolMode::Insert : ToolMode::Select;
            const Vec2 top = desk.at({6, 6, 0});
            ONE_STEP(desk, "Insert Point",
                     way == 1 ? desk.doubleClick(top)
                              : desk.click(top, way == 2 ? Qt::ControlModifier : Qt::NoModifier));
            COMPARE_NEAR(desk.point(1).position, Vec3(6, 6, 0), 1e-9);
            COMPARE_NEAR(desk.point(1).in, Vec3(-3, 0, 0), 1e-9);
            COMPARE_NEAR(desk.point(1).out, Vec3(3, 0, 0), 1e-9);
            COMPARE_NEAR(desk.path().baked().length(), 19.0299, 5e-5);

            const std::string inserted = desk.text();
            desk.settings.mode = ToolMode::Select;
            desk.press(top);
            desk.moveTo(top + Vec2(40, 30));
            QVERIFY(desk.text() != inserted);
            desk.view.key(Qt::Key_Escape, true, {}, {});
            desk.release();
            QVERIFY(desk.text() == inserted && desk.document.history().count() == 1);
        }
    }

    void insertingInPerspectiveLandsUnderTheCursorAndMovesNothing()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{"out": [0, 0, -6]}, {"position": [10, -3, -10], "in": [-6, 0, 0]}]})");
        desk.look({-2, 2, 4}, {4, -1, -6});
        desk.settings.mode = ToolMode::Insert;
        const BakedCurve3D before = desk.path().baked();
        const Vec2 pixel = desk.at(Kind::Curve, 0, 0.3);
        desk.click(pixel);
        COMPARE_NEAR(desk.atPoint(1), pixel, 0.5);
        for (int i = 0; i <= 100; ++i)
            COMPARE_NEAR(desk.path().baked().sample(before.length() * i / 100),
                         before.sample(before.length() * i / 100), 1e-6);
    }

    void insertingWhereThePathTouchesItself()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [0, 10]}, {"position": [6, 10]},
            {"position": [6, 5]}, {"position": [0, 5]}, {"position": [6, 0]}]})");
        desk.doubleClick(desk.at({3, 10, 0}));
        QCOMPARE(desk.document.selection().points, std::vector{2});
        COMPARE_NEAR(desk.point(2).position, Vec3(3, 10, 0), 0.01);
    }

    void deleting()
    {
        Desk desk(threePoints);
        desk.click(desk.atPoint(1), Qt::AltModifier);
        QCOMPARE(desk.pointCount(), 3);
        desk.settings.mode = ToolMode::Delete;
        ONE_STEP(desk, "Delete Point", desk.click(desk.atPoint(1)));
        QCOMPARE(desk.point(1).position, Vec3(10, 0, 0));
        Desk flat(R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [100, 50]}]})");
        ONE_STEP(flat, "Delete Point", flat.click(flat.atPoint(0), Qt::AltModifier));
        QCOMPARE(flat.pointCount(), 1);
    }

    void selectingNeverModifies()
    {
        Desk desk(
            R"({"type": "Node3D", "properties": {"rotation": [0, 0, 0.6457718232379019], "scale": [0.01, 0.01, 0.01]}, "children": [
            {"type": "Path3D", "name": "P", "points": [{}, {"position": [500, 0, 0]}, {"position": [1000, 0, 0]}]}]},
            {"type": "Path3D", "name": "Other", "points": [{"position": [0, -8, 0]}, {"position": [10, -8, 0]}]})");
        const std::string before = desk.text();
        desk.click(desk.atPoint(0));
        desk.click(desk.atPoint(2), Qt::ShiftModifier);
        QCOMPARE(desk.document.selection().points, (std::vector{0, 2}));
        desk.click(desk.atPoint(0), Qt::ShiftModifier);
        QCOMPARE(desk.document.selection().points, std::vector{2});
        desk.drag(desk.at({-2, 4, 0}), desk.at({6, -1, 0}));
        QCOMPARE(desk.document.selection().points, (std::vector{0, 1}));
        desk.drag(desk.atPoint(1), desk.atPoint(1) + Vec2(2, 1));
        desk.click(desk.at({4, -8, 0}));
        QVERIFY(desk.document.selection().current() == desk.find("Other"));
        QCOMPARE(desk.text(), before);
        QVERIFY(!desk.document.modified());
    }

    void theCurveFollowsADragAndEscapeCancelsIt()
    {
        Desk desk(threePoints);
        const std::string before = desk.text();
        const Vec2 grab(3, -2);
        desk.press(desk.atPoint(1) + grab);
        desk.moveTo(desk.at({6, 4, 0}) + grab);
        COMPARE_NEAR(desk.path().baked().closestPoint({6, 4, 0}), Vec3(6, 4, 0), 1e-9);
        QVERIFY(desk.view.key(Qt::Key_Escape, true, {}, {}));
        desk.moveTo(desk.at({7, 7, 0}));
        desk.release();
        QCOMPARE(desk.text(), before);
        desk.press(desk.atPoint(1));
        desk.moveTo(desk.at({6, 4, 0}));
        desk.view.interrupt();
        QCOMPARE(desk.text(), before);
        QCOMPARE(desk.document.history().count(), 0);
    }

    void draggingMovesTheSelection()
    {
        Desk desk(threePoints);
        desk.selectPoints({0, 2});
        ONE_STEP(desk, "Move Points", desk.drag(desk.atPoint(2), desk.at({11, 3, 0})));
        COMPARE_NEAR(desk.point(0).position, Vec3(1, 3, 0), 1e-9);
        QCOMPARE(desk.point(1).position, Vec3(5, 0, 0));
    }

    void draggingOverTheGround()
    {
        Desk desk(terrainNode
                      + R"(, {"type": "Path3D", "name": "P", "properties": {"heightAbove": 3},
            "points": [{"position": [0, 3, 0]}, {"position": [8, 5, 0]}]})",
                  groundOf(slopeHeight));
        desk.look({0, 60, 60}, {0, 0, 0});
        desk.selectPoints({0, 1});
        ONE_STEP(desk, "Move Points",
                 desk.drag(desk.atPoint(0), desk.at({-12, slopeHeight(-12, 16) + 3, 16})));
        COMPARE_NEAR(desk.point(0).position, Vec3(-12, slopeHeight(-12, 16) + 3, 16), 1e-9);
        COMPARE_NEAR(desk.point(1).position, Vec3(-4, slopeHeight(-4, 16) + 3, 16), 1e-9);
        const Vec3 start = desk.point(0).position;
        ONE_STEP(desk, "Move Points",
                 desk.drag(desk.atPoint(0), desk.at(start + Vec3(0, 7, 0)), Qt::AltModifier));
        COMPARE_NEAR(desk.point(0).position, start + Vec3(0, 7, 0), 1e-9);
    }

    void keysSteerADrag()
    {
        Desk desk(threePoints);
        const auto dragWith = [&](const QString& keys, Qt::KeyboardModifiers held) {
            desk.press(desk.atPoint(1));
            desk.moveTo(desk.at(desk.point(1).position + Vec3(1.3, 2.4, 0)), held);
            desk.type(keys);
            desk.release(held);
        };
        ONE_STEP(desk, "Move Point", dragWith("y", {}));
        COMPARE_NEAR(desk.point(1).position, Vec3(5, 2.4, 0), 1e-9);
        ONE_STEP(desk, "Move Point", dragWith("z-2,5", {}));
        COMPARE_NEAR(desk.point(1).position, Vec3(5, 2.4, -2.5), 1e-9);
        ONE_STEP(desk, "Move Point", dragWith("", Qt::ControlModifier));
        COMPARE_NEAR(desk.point(1).position, Vec3(6, 5, -2.5), 1e-9);
        desk.settings.snap = true;
        ONE_STEP(desk, "Move Point", dragWith("", Qt::ControlModifier));
        COMPARE_NEAR(desk.point(1).position, Vec3(7.3, 7.4, -2.5), 1e-9);
    }

    void underAnUnevenlyScaledParent()
    {
        Desk desk(R"({"type": "Node3D", "properties": {"scale": [3, 1, 0.5]}, "children": [
            {"type": "Path3D", "name": "P", "points": [{}, {"position": [2, 0, 0]}]}]})");
        ONE_STEP(desk, "Move Point", desk.drag(desk.at({6, 0, 0}), desk.at({9, 0, 0})));
        COMPARE_NEAR(desk.point(1).position, Vec3(3, 0, 0), 1e-9);
        COMPARE_NEAR((desk.path().worldPoint(1) - desk.path().worldPoint(0)).norm(), 9.0, 1e-9);
    }

    void aGridSnapsIn2D()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "P", "properties": {"rotation": 0.5}, "points": [{}, {"position": [300, 200]}]})");
        desk.settings.snap = true;
        ONE_STEP(desk, "Move Point", desk.drag(desk.atPoint(0), desk.at({35, 45, 0})));
        COMPARE_NEAR(desk.path().worldPoint(0), Vec3(32, 48, 0), 1e-9);
        QCOMPARE_EQ(desk.point(0).position.z(), 0.0);
    }

    void waypointsAreNodes()
    {
        Desk desk(
            R"({"type": "WaypointPath3D", "name": "P", "properties": {"closed": false}, "children": [{"type": "Node3D", "name": "A"},
            {"type": "PathFollow3D", "properties": {"progress": 2}}, {"type": "Node3D", "name": "B", "properties": {"position": [10, 0, 0]}}]})");
        ONE_STEP(desk, "Move Point", desk.drag(desk.atPoint(1), desk.at({10, 4, 0})));
        COMPARE_NEAR(desk.node("B").position, Vec3(10, 4, 0), 1e-9);
        ONE_STEP(desk, "Insert Point", desk.doubleClick(desk.at(Kind::Curve, 0, 0.5)));
        ONE_STEP(desk, "Add Point", desk.click(desk.at({2, 9, 0}), Qt::ControlModifier));
        QCOMPARE(desk.node("P").children.size(), 5U);
        COMPARE_NEAR(desk.point(1).position, Vec3(5, 2, 0), 0.02);
        COMPARE_NEAR(desk.point(3).position, Vec3(2, 9, 0), 1e-9);
    }

    void aLockedPathIsOutOfReach()
    {
        Desk desk(R"({"type": "Node3D", "properties": {"locked": true}, "children": [)"
                  + threePoints + "]}");
        desk.drag(desk.atPoint(1), desk.at({6, 4, 0}));
        QVERIFY(!desk.document.modified());
    }

    void undoInADragOnlyCancelsIt()
    {
        Desk desk(threePoints);
        desk.drag(desk.atPoint(0), desk.at({0, 3, 0}));
        const std::string before = desk.text();
        desk.press(desk.atPoint(2));
        desk.moveTo(desk.at({9, 9, 0}));
        desk.document.undo();
        desk.moveTo(desk.at({8, 8, 0}));
        desk.release();
        QCOMPARE(desk.text(), before);
    }
};

CAMBER_TEST(TestPointGestures)

} // namespace camber

#include "test_point_gestures.moc"
