#include "core/base/json.h"
#include "tests/tools/desk.h"

namespace camber {

using namespace test;

/// Handles, tilt, river knobs, bending, drawing and the gizmo.
class TestShapingGestures : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

private slots:
    void aTangentsTwinGoesByTheMode_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Qt::KeyboardModifier>("keys");
        QTest::addColumn<QPointF>("twin");
        QTest::addColumn<HandleMode>("after");
        QTest::newRow("mirrored") << "Mirrored" << Qt::NoModifier << QPointF(-3, -4)
                                  << HandleMode::Mirrored;
        QTest::newRow("auto") << "Auto" << Qt::NoModifier << QPointF(-3, -4)
                              << HandleMode::Mirrored;
        QTest::newRow("aligned") << "Aligned" << Qt::NoModifier << QPointF(-1.2, -1.6)
                                 << HandleMode::Aligned;
        QTest::newRow("free") << "Free" << Qt::NoModifier << QPointF(-2, 0) << HandleMode::Free;
        QTest::newRow("shift") << "Mirrored" << Qt::ShiftModifier << QPointF(-2, 0)
                               << HandleMode::Free;
        QTest::newRow("alt") << "Aligned" << Qt::AltModifier << QPointF(-2, 0) << HandleMode::Free;
    }

    void aTangentsTwinGoesByTheMode()
    {
        QFETCH(QString, mode);
        QFETCH(Qt::KeyboardModifier, keys);
        QFETCH(QPointF, twin);
        QFETCH(HandleMode, after);
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [5, 0, 0], "in": [-2, 0, 0], "out": [2, 0, 0],
            "mode": )"
            + quoteJson(mode.toStdString()) + R"(}, {"position": [10, 0, 0]}]})");
        desk.selectPoints({1});
        ONE_STEP(desk, "Move Handle", desk.drag(desk.at(Kind::Out, 1), desk.at({8, 4, 0}), keys));
        COMPARE_NEAR(desk.point(1).out, Vec3(3, 4, 0), 1e-9);
        COMPARE_NEAR(desk.point(1).in, Vec3(twin.x(), twin.y(), 0), 1e-9);
        QCOMPARE(desk.point(1).mode, after);
    }

    void pullingHandlesAndTogglingCorners()
    {
        Desk desk(threePoints);
        ONE_STEP(desk, "Make Corner", desk.doubleClick(desk.atPoint(1)));
        QVERIFY(isCorner(desk.point(1)));
        ONE_STEP(desk, "Make Smooth", desk.doubleClick(desk.atPoint(1)));
        COMPARE_NEAR(desk.point(1).out, Vec3(5.0 / 3, 0, 0), 1e-12);
        ONE_STEP(desk, "Pull Handles",
                 desk.drag(desk.atPoint(1), desk.at({2.7, -1, 0}), Qt::ControlModifier));
        COMPARE_NEAR(desk.point(1).out, Vec3(2.3, 1, 0), 1e-9);
        COMPARE_NEAR(desk.point(1).in, Vec3(-2.3, -1, 0), 1e-9);
    }

    void bendingGoesThroughTheCursor()
    {
        Desk desk(threePoints);
        ONE_STEP(desk, "Bend Segment", desk.drag(desk.at(Kind::Curve, 0, 0.4), desk.at({2, 3, 0})));
        COMPARE_NEAR(desk.at(desk.path().baked().closestPoint({2, 3, 0})), desk.at({2, 3, 0}), 0.5);
    }

    void theTiltRing()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "properties": {"upVectorEnabled": true}, "points": [{}, {"position": [0, 0, -10]}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {"rotationMode": "Oriented"}}]})");
        desk.look({0, 0, 20}, {0, 0, 0});
        desk.selectPoints({0});
        const auto around = [&](double angle) {
            return Vec2(desk.atPoint(0)
                        + Vec2(std::sin(radians(angle)), -std::cos(radians(angle))) * 70);
        };
        ONE_STEP(desk, "Tilt", desk.drag(desk.at(Kind::Tilt, 0), around(30)));
        const Vec3 up(0.5, std::sqrt(0.75), 0);
        COMPARE_NEAR(desk.document.cache().toWorld(*desk.find("F")).linear().col(1), up, 1e-9);
        COMPARE_NEAR(
            PointHandles::position(desk.path(), {Kind::Tilt}, desk.view.camera()).normalized(), up,
            1e-9);
        QVERIFY(std::ranges::count(desk.view.frame().list.labels, QStringLiteral("Tilt 30°"),
                                   &DrawList::Label::text)
                == 1);

        desk.settings.snap = true;
        ONE_STEP(desk, "Tilt", {
            desk.press(desk.at(Kind::Tilt, 0));
            for (int angle = 60; angle <= 420; angle += 60)
                desk.moveTo(around(angle + 1.9));
            desk.release();
        });
        COMPARE_NEAR(desk.point(0).tilt, radians(420), 1e-12);
    }

    void aTiltRingSeenFromTheSideStillTurns()
    {
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}]})");
        desk.selectPoints({0});
        // Heading +X, right is +Z: pulling the near rim down leans up towards the viewer.
        ONE_STEP(desk, "Tilt",
                 desk.drag(desk.at(Kind::Tilt, 0), desk.at(Kind::Tilt, 0) + Vec2(0, 30)));
        QCOMPARE_GT(desk.path().baked().sampleUpVector(0).z(), 0.3);
    }

    void riverKnobs()
    {
        Desk desk(
            R"({"type": "River3D", "name": "P", "points": [{"depth": 3}, {"position": [0, 0, -10]}]})");
        desk.settings.tiltHandles = false;
        desk.selectPoints({0});
        ONE_STEP(desk, "Set Width", desk.drag(desk.at({-2, 0, 0}), desk.at({-4.5, 1, 0})));
        ONE_STEP(desk, "Set Depth", desk.drag(desk.at({0, -3, 0}), desk.at({1, -5, 0})));
        COMPARE_NEAR(desk.point(0).width, 9.0, 1e-9);
        COMPARE_NEAR(desk.point(0).depth, 5.0, 1e-9);
    }

    void drawingFitsFewPointsToTheGround()
    {
        Desk desk(terrainNode + R"(, {"type": "Path3D", "name": "P"})", groundOf(slopeHeight));
        desk.look({0, 70, 50}, {0, 0, 0});
        desk.settings.mode = ToolMode::Draw;
        const auto onCircle = [&](int step) {
            const Vec2 place = Vec2(std::cos(radians(6 * step)), std::sin(radians(6 * step))) * 25;
            return desk.at({place.x(), slopeHeight(place.x(), place.y()), place.y()});
        };
        ONE_STEP(desk, "Draw", {
            desk.press(onCircle(0));
            for (int step = 1; step <= 60; ++step)
                desk.moveTo(onCircle(step));
            desk.release();
        });
        QVERIFY(desk.path().curve().closed());
        QCOMPARE_LE(desk.pointCount(), 8);
        for (int i = 0; i < 100; ++i) {
            const Vec3 place = desk.path().baked().sample(desk.path().baked().length() * i / 100);
            COMPARE_NEAR(std::hypot(place.x(), place.z()), 25.0, 0.6);
            COMPARE_NEAR(place.y(), slopeHeight(place.x(), place.z()), 1e-6);
        }
    }

    void theGizmoOnPoints()
    {
        Desk desk(threePoints);
        desk.selectPoints({0, 1, 2});
        const double metre = 1 / desk.view.camera().unitsPerPixel({0, 0, 0});
        desk.settings.mode = ToolMode::Move;
        ONE_STEP(desk, "Move Points",
                 desk.drag(desk.at(Kind::GizmoAxis, 1),
                           desk.at(Kind::GizmoAxis, 1) + Vec2(50, -2 * metre)));
        COMPARE_NEAR(desk.point(0).position, Vec3(0, 2, 0), 1e-9);
        ONE_STEP(desk, "Move Points",
                 desk.drag(desk.at(Kind::GizmoPlane, 2),
                           desk.at(Kind::GizmoPlane, 2) + Vec2(1, 2) * metre));
        COMPARE_NEAR(desk.point(0).position, Vec3(1, 0, 0), 1e-9);

        desk.settings.mode = ToolMode::Scale;
        const Vec2 centre = desk.atPoint(1);
        ONE_STEP(desk, "Scale Points",
                 desk.drag(desk.at(Kind::GizmoAxis, 0), 2 * desk.at(Kind::GizmoAxis, 0) - centre));
        COMPARE_NEAR(desk.point(2).position, Vec3(16, 0, 0), 1e-9);
        COMPARE_NEAR(desk.point(1).out, Vec3(4, 1, 0), 1e-9);

        desk.settings.mode = ToolMode::Rotate;
        ONE_STEP(desk, "Rotate Points",
                 desk.drag(desk.at(Kind::GizmoAxis, 2), centre + Vec2(-60, -60)));
        COMPARE_NEAR(desk.point(2).position, Vec3(6, 10, 0), 1e-9);
        COMPARE_NEAR(desk.point(1).out, Vec3(-1, 4, 0), 1e-9);
    }

    void theGizmoOnANodeUnderATurnedParent()
    {
        Desk desk(
            R"({"type": "Node3D", "properties": {"rotation": [0.3, 0.9, 0], "scale": [2, 2, 2]},
            "children": [{"type": "Shape3D", "name": "P", "properties": {"position": [1, 1, 1]}}]})");
        const auto world = [&] { return desk.document.cache().toWorld(*desk.find("P")); };
        const Transform before = world();
        const Vec2 centre = desk.at(before.translation());
        desk.settings.mode = ToolMode::Rotate;
        ONE_STEP(desk, "Rotate Node",
                 desk.drag(desk.at(Kind::GizmoAxis, 2), centre + Vec2(-60, -60)));
        COMPARE_NEAR(world().linear(),
                     Eigen::AngleAxisd(radians(90), Vec3::UnitZ()) * before.linear(), 1e-9);
        COMPARE_NEAR(world().translation(), before.translation(), 1e-9);
        desk.settings.mode = ToolMode::Scale;
        ONE_STEP(desk, "Scale Node", desk.press(centre), desk.moveTo(centre + Vec2(20, 0)),
                 desk.type("3"), desk.release());
        QCOMPARE(desk.node("P").scale, Vec3(3, 3, 3));
        desk.settings.mode = ToolMode::Select;
        ONE_STEP(desk, "Move Node",
                 desk.drag(centre, desk.at(before.translation() + Vec3(4, -2, 0))));
        COMPARE_NEAR(world().translation(), before.translation() + Vec3(4, -2, 0), 1e-9);
    }

    void theGizmoOnPointsUnderShear()
    {
        Desk desk(R"({"type": "Node3D", "properties": {"scale": [1.5, 0.7, 2]}, "children": [
            {"type": "Node3D", "properties": {"rotation": [0.2, 0.4, 0.6]}, "children": [)"
                  + threePoints + "]}]}");
        desk.selectPoints({0, 1, 2});
        desk.settings.mode = ToolMode::Rotate;
        const Vec3 centre = desk.path().worldPoint(1);
        const Vec3 before =
            PointHandles::position(desk.path(), {Kind::Curve, {}, 0, 0.7}, desk.view.camera());
        ONE_STEP(desk, "Rotate Points",
                 desk.drag(desk.at(Kind::GizmoAxis, 2), desk.at(centre) + Vec2(-60, -60)));
        COMPARE_NEAR(
            PointHandles::position(desk.path(), {Kind::Curve, {}, 0, 0.7}, desk.view.camera()),
            centre + Eigen::AngleAxisd(radians(90), Vec3::UnitZ()) * (before - centre), 1e-9);
    }
};

CAMBER_TEST(TestShapingGestures)

} // namespace camber

#include "test_shaping_gestures.moc"
