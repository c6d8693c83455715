#include "tests/proofs/memory/heap_counter.h"
#include "tests/tools/desk.h"
#include "viewport/tools/view/axis_gizmo.h"
#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

namespace camber {

using namespace test;

/// Navigation, and what a frame holds.
class TestView : public QObject {
    Q_OBJECT

private slots:
    void theSpotUnderTheCursorStaysThere()
    {
        Desk desk(terrainNode, groundOf(slopeHeight));
        desk.look({0, 60, 60}, {0, 0, 0});
        const Vec3 spot(20, slopeHeight(20, -8), -8);
        const Vec2 pixel = desk.at(spot);
        const auto distance = [&] { return (desk.view.camera().pose.position - spot).norm(); };
        const double before = distance();
        desk.drag(pixel, pixel + Vec2(80, 30), {}, Qt::MiddleButton);
        desk.drag(pixel, pixel + Vec2(-30, 10), Qt::AltModifier);
        COMPARE_NEAR(desk.at(spot), pixel, 1e-6);
        COMPARE_NEAR(distance(), before, 1e-9);
        QCOMPARE_GT((desk.view.camera().pose.position - Vec3(0, 60, 60)).norm(), 10.0);
        desk.view.zoom(pixel, 3);
        COMPARE_NEAR(desk.at(spot), pixel, 1e-6);
        QCOMPARE_LT(distance(), 0.7 * before);
        desk.drag(pixel, pixel + Vec2(40, 50), Qt::ShiftModifier, Qt::MiddleButton);
        desk.view.key(Qt::Key_Space, true, {}, {});
        desk.drag(desk.cursor, pixel + Vec2(-10, 20));
        COMPARE_NEAR(desk.at(spot), pixel + Vec2(-10, 20), 1e-6);
        QVERIFY(!desk.document.modified());
    }

    void flying()
    {
        Desk desk(threePoints);
        desk.look({0, 0, 10}, {0, 0, 0});
        desk.press({100, 100}, {}, Qt::RightButton);
        QVERIFY(desk.view.key(Qt::Key_W, true, {}, {}));
        desk.view.fly(1);
        const Vec3 eye = desk.view.camera().pose.position;
        QVERIFY(eye.z() < 9 && eye.head<2>().isZero(1e-12));
        desk.moveTo({200, 100});
        COMPARE_NEAR(desk.view.camera().pose.position, eye, 1e-9);
        QCOMPARE_GT(desk.view.camera().forward().x(), 0.1);
    }

    void theAxisGizmoTurnsTheView()
    {
        Desk desk(threePoints);
        desk.look({10, 10, 10}, {0, 0, 0});
        desk.click(axis_gizmo::pixelOf(desk.view.camera(), Vec3::UnitY()));
        COMPARE_NEAR(desk.view.camera().forward(), Vec3(0, -1, 0), 1e-12);
        COMPARE_NEAR(desk.view.camera().right(), Vec3(1, 0, 0), 1e-12);
    }

    void framingShowsEverything()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{"position": [2e5, 0, 0]}, {"position": [200300, 90, -700]}]})");
        desk.look({10, 10, 10}, {0, 0, 0});
        desk.view.frameAll();
        const PixelBox screen(Vec2::Zero(), desk.view.camera().size);
        QVERIFY(screen.contains(desk.atPoint(0)) && screen.contains(desk.atPoint(1)));
        QCOMPARE_GT((desk.atPoint(0) - desk.atPoint(1)).norm(), 300.0);
    }

    void drawingCostFollowsTheScreenAndNotMetres()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{"out": [1e4, 0, 3e3]}, {"position": [5e4, 0, 0]}]})");
        desk.settings.tiltHandles = false;
        for (const Vec3& eye : {Vec3(25000, 4e4, 4e4), Vec3(-3, 2, 1), Vec3(100, 1, 31)}) {
            desk.look(eye, eye.y() > 10 ? Vec3(25000, 0, 0) : Vec3(eye + Vec3(10, -1, 3)));
            const std::size_t lines = desk.view.frame().list.lines.size();
            QVERIFY2(lines > 5 && lines < 300, qPrintable(QString::number(lines)));
        }
        desk.look({-3, 2, 1}, {0, 0, 0});
        desk.press(desk.atPoint(0));
        desk.moveTo(desk.atPoint(0) + Vec2(60, 40));
        QVERIFY(desk.document.editing());
        QCOMPARE_LT(desk.view.frame().list.lines.size(), 300U);
    }

    void aStraightSegmentIsAFewLines()
    {
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [8, 0, 0]}]})");
        desk.look({4, 0, 10}, {4, 0, 0});
        desk.document.select({});
        const std::vector<DrawList::Line>& lines = desk.view.frame().list.lines;
        QCOMPARE_LE(lines.size(), 4U);
        COMPARE_NEAR(lines.front().from, Vec3(0, 0, 0), 1e-9);
        COMPARE_NEAR(lines.back().to, Vec3(8, 0, 0), 1e-9);
    }

    void aCrowdOfPointsIsThinnedButNotItsSelection()
    {
        std::string points = "{}";
        for (int i = 1; i < 10'000; ++i)
            points += R"(, {"position": [)" + std::to_string(i % 100) + ", 0, "
                      + std::to_string(i / 100) + "]}";
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [)" + points + "]}");
        desk.settings.tiltHandles = false;
        desk.look({50, 300, 60}, {50, 0, 50});
        desk.document.select({{*desk.find("P")}, {5050}});
        const std::vector<DrawList::Marker>& markers = desk.view.frame().list.markers;
        const Vec2 size = (desk.at({99, 0, 99}) - desk.at({0, 0, 0})).cwiseAbs();
        QCOMPARE_LT(std::ssize(markers), size.prod() / 150);
        QVERIFY(std::ranges::any_of(markers, [](const DrawList::Marker& marker) {
            return marker.fill == palette::selected && marker.position.isApprox(Vec3(50, 0, 50));
        }));
    }

    void theLineIsWithinHalfAPixelOfTheCurve()
    {
        Desk desk(threePoints);
        desk.look({1, 2, 5}, {5, 0, 0});
        desk.document.select({});
        const ViewCamera camera = desk.view.camera();
        const Curve3D& curve = desk.document.cache().curve(*desk.find("P"));
        for (int i = 0; i < 200; ++i) {
            const Vec2 pixel = desk.at(curve.sample(i / 100, i % 100 / 100.0));
            double nearest = PixelBox(Vec2::Zero(), camera.size).contains(pixel) ? HUGE_VAL : 0;
            for (const DrawList::Line& line : desk.view.frame().list.lines)
                nearest = std::min(nearest, pixelDistance(camera, line.from, line.to, pixel));
            QCOMPARE_LT(nearest, 0.5);
        }
    }

    void aWaypointPathShowsCrossesAndItsDirection()
    {
        Desk desk(
            R"({"type": "WaypointPath3D", "properties": {"smooth": false}, "children": [{"type": "Node3D"},
            {"type": "Node3D", "properties": {"position": [9, 0, 0]}}, {"type": "Node3D", "properties": {"position": [9, 9, 0]}}]})");
        std::vector<Color> crosses;
        Vec2 arrow = Vec2::Zero();
        for (const DrawList::Marker& marker : desk.view.frame().list.markers) {
            if (marker.glyph == DrawList::Glyph::Cross)
                crosses.push_back(marker.fill);
            if (marker.glyph == DrawList::Glyph::Arrow)
                arrow = marker.direction;
        }
        QVERIFY(crosses
                == (std::vector{Color::rgb(0xffffff), Color::rgb(0xf5b041), Color::rgb(0xf5b041)}));
        COMPARE_NEAR(arrow, Vec2(1, 0), 1e-9);
    }

    void aSelectedCameraShowsAnInsetOfItsAspect()
    {
        Desk desk(
            R"({"type": "Camera3D", "name": "P", "properties": {"aspect": 2, "position": [1, 2, 3]}})");
        static_cast<void>(desk.view.frame());
        QVERIFY(desk.view.inset());
        QCOMPARE(desk.view.inset()->frame.camera.size, Vec2(300, 150));
        QCOMPARE(desk.view.inset()->frame.camera.pose.position, Vec3(1, 2, 3));
        desk.document.select({});
        static_cast<void>(desk.view.frame());
        QVERIFY(!desk.view.inset());
    }

    void hoveringAPointRedrawsOnlyItsHighlight()
    {
        Desk desk(threePoints);
        desk.selectPoints({1});
        const std::shared_ptr<const void> before = desk.view.frame().list.identity;
        desk.view.move(desk.atPoint(2), {});
        QVERIFY(desk.view.frame().list.identity == before);
        QCOMPARE(desk.view.frame().nearCursor.markers.front().position, Vec3(10, 0, 0));
        desk.view.move(desk.at(Handle::Kind::Out, 1), {});
        QVERIFY(desk.view.frame().list.identity != before);
    }

    void anUnchangedSceneCostsNothing()
    {
        Desk desk(terrainNode + ',' + threePoints, groundOf(slopeHeight));
        desk.selectPoints({1});
        desk.view.move({50, 400}, {});
        static_cast<void>(desk.view.frame());
        int repaints = 0;
        connect(&desk.view, &SceneView::changed, [&] { ++repaints; });
        desk.view.move({60, 410}, {});
        QCOMPARE(repaints, 0);
        const auto before = heapUse().allocations;
        QVERIFY(!desk.view.frame().list.lines.empty());
        QCOMPARE(heapUse().allocations, before);
    }
};

CAMBER_TEST(TestView)

} // namespace camber

#include "test_view.moc"
