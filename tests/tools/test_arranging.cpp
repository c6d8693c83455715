#include "tests/tools/desk.h"
#include "viewport/tools/commands/create_commands.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/shaping_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/view/label_layout.h"

#include <random>
#include <set>

namespace camber {

using namespace test;

namespace {

/// Five corners along X, 100 apart.
const std::string fiveInARow =
    R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [100, 0]},
    {"position": [200, 0]}, {"position": [300, 0]}, {"position": [400, 0]}]})";

} // namespace

/// Moving several things at once, and what the view shows while that is done.
class TestArranging : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

private slots:
    void flipMirrorsTheShapeAndTheBank()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "properties": {"position": [3, 0, 0]}, "points": [{"tilt": 0.3},
            {"position": [2, 0, 5], "in": [-1, 0, -1], "out": [1, 0, 1]}, {"position": [10, 0, 5]}]})");
        const Vec3 before = desk.path().worldOnSegment(0, 0.4);
        ONE_STEP(desk, "Flip", commands::flip(desk.document, 3, 0));
        COMPARE_NEAR(desk.path().worldOnSegment(0, 0.4), Vec3(16 - before.x(), 0, before.z()),
                     1e-12);
        QCOMPARE(desk.point(0).tilt, -0.3);

        Desk box(
            R"({"type": "Shape3D", "name": "P", "properties": {"rotation": [0.2, 0.5, 0.1]}})");
        const Transform old = box.document.cache().toWorld(box.node("P").id);
        ONE_STEP(box, "Flip", commands::flip(box.document, 3, 2));
        COMPARE_NEAR(box.document.cache().toWorld(box.node("P").id).linear(),
                     Mat3(Vec3(1, 1, -1).asDiagonal() * old.linear()), 1e-12);
    }

    void alignAndDistribute()
    {
        Desk desk(R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [10, 30]},
            {"position": [90, -10]}, {"position": [20, 8]}]})");
        desk.selectPoints({0, 1, 2, 3});
        ONE_STEP(desk, "Align", commands::align(desk.document, 2, 1, {}));
        ONE_STEP(desk, "Distribute", commands::distribute(desk.document, 2, 0));
        for (const auto& [index, x] : {std::pair(0, 0), {1, 30}, {2, 90}, {3, 60}})
            COMPARE_NEAR(desk.point(index).position, Vec3(x, 10, 0), 1e-12);
    }

    void softSelectionFallsOffAlongThePath()
    {
        Desk desk(fiveInARow);
        desk.settings.softSelection = true;
        desk.settings.falloff = 200;
        ONE_STEP(desk, "Move Point", desk.press(desk.atPoint(2));
                 desk.moveTo(desk.cursor + Vec2(0, 30)); desk.type("y40"); desk.release());
        for (const auto& [index, y] : {std::pair(0, 0), {1, 20}, {2, 40}, {3, 20}, {4, 0}})
            COMPARE_NEAR(desk.point(index).position, Vec3(100 * index, y, 0), 1e-9);
        desk.press(desk.atPoint(2));
        desk.moveTo(desk.cursor + Vec2(0, 30));
        desk.view.zoom(desk.cursor, 4);
        QVERIFY(desk.settings.falloff > 300 && desk.point(0).position.y() > 0);
    }

    void arrowsNudgeAsTheScreenLies()
    {
        Desk desk(fiveInARow);
        desk.selectPoints({1});
        ONE_STEP(desk, "Nudge", desk.view.key(Qt::Key_Up, true, {}, {}));
        desk.view.key(Qt::Key_Right, true, {}, Qt::ShiftModifier);
        desk.settings.snap = true;
        desk.view.key(Qt::Key_Down, true, {}, {});
        COMPARE_NEAR(desk.point(1).position, Vec3(110, 15, 0), 0);

        Desk hill(terrainNode + ',' + threePoints, groundOf(slopeHeight));
        hill.look({30, 30, 0}, {0, 0, 0});
        hill.selectPoints({0});
        hill.settings.snap = true;
        hill.view.key(Qt::Key_Up, true, {}, {});
        COMPARE_NEAR(hill.point(0).position, Vec3(-1, slopeHeight(-1, 0), 0), 1e-6);
    }

    void theNextDragMovesTheCopy()
    {
        Desk desk(fiveInARow);
        desk.selectPoints({3, 4});
        ONE_STEP(desk, "Duplicate", desk.view.duplicate());
        QCOMPARE(desk.document.scene().nodeCount(), 1);
        QCOMPARE(desk.path().selectedPoints(), (std::vector{5, 6}));
        desk.drag(desk.atPoint(4), desk.at({400, 50, 0}));
        COMPARE_NEAR(desk.point(4).position, Vec3(400, 0, 0), 0);
        COMPARE_NEAR(desk.point(5).position, Vec3(300, 50, 0), 1e-9);

        desk.selectPoints({});
        desk.view.duplicate();
        desk.drag(desk.at({50, 0, 0}), desk.at({50, 30, 0}));
        COMPARE_NEAR(desk.path().node().position, Vec3(0, 30, 0), 1e-9);
        COMPARE_NEAR(desk.node("P").position, Vec3(0, 0, 0), 0);
    }

    void markersAreEditedTogether()
    {
        Desk desk(fiveInARow);
        desk.selectPoints({0, 1, 2, 3});
        ONE_STEP(desk, "Add Marker", commands::addMarker(desk.document));
        QCOMPARE(desk.path().selectedMarkers(), (std::vector{0, 1, 2, 3}));
        desk.click(desk.at(Kind::Pin, 0), Qt::ShiftModifier);
        ONE_STEP(desk, "Move Marker", desk.press(desk.at(Kind::Pin, 2));
                 desk.moveTo(desk.cursor + Vec2(20, 0)); desk.type("30"); desk.release());
        for (const auto& [index, offset] : {std::pair(0, 0.0), {1, 130.0}, {2, 230.0}, {3, 330.0}})
            COMPARE_NEAR(desk.path().baked().markerOffset(index), offset, 1e-3);
        ONE_STEP(desk, "Delete Markers", commands::deleteSelection(desk.document));
        QCOMPARE(desk.path().curve().markers().size(), 1U);
    }

    void aShapeStandsOnTheGround()
    {
        Desk desk(
            terrainNode
                + R"(, {"type": "Shape3D", "name": "P", "properties": {"position": [0, 9, 0], "size": [2, 4, 2]}})",
            groundOf(slopeHeight));
        desk.look({0, 40, 40}, {0, 0, 0});
        ONE_STEP(desk, "Fit to Ground", commands::dropToGround(desk.document));
        COMPARE_NEAR(desk.node("P").position, Vec3(0, 2, 0), 1e-6);
        const Vec3 goal(12, slopeHeight(12, 8) + 2, 8);
        ONE_STEP(desk, "Move Node", desk.drag(desk.at({0, 2, 0}), desk.at(goal)));
        COMPARE_NEAR(desk.node("P").position, goal, 1e-5);
    }

    void aWidePathIsPickedOnItsStroke()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "Road", "properties": {"lineWidth": 80}, "points": [{}, {"position": [400, 0]}]})");
        desk.document.select({});
        desk.click(desk.at({200, 43, 0}));
        QVERIFY(!desk.document.selection().current());
        desk.click(desk.at({200, 37, 0}));
        QCOMPARE(desk.document.selection().current(), desk.find("Road"));
    }

    void aRightClickSelectsAndAsksForAMenu()
    {
        Desk desk(fiveInARow);
        std::vector<Kind> asked;
        connect(&desk.view, &SceneView::menuWanted, this,
                [&](const Vec2&, const Handle& under) { asked.push_back(under.kind); });
        for (const Vec3& place : {Vec3(100, 0, 0), Vec3(150, 0, 0), Vec3(150, 90, 0)})
            desk.drag(desk.at(place), desk.at(place) + Vec2(1, 1), {}, Qt::RightButton);
        desk.drag({500, 500}, {560, 500}, {}, Qt::RightButton);
        QCOMPARE(asked, (std::vector{Kind::Point, Kind::Curve, Kind::None}));
        QCOMPARE(desk.document.history().count(), 0);
    }

    void handlesShowOnlyAroundTheSelection()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "P", "points": [{"mode": "Auto"}, {"position": [100, 40], "mode": "Auto"},
            {"position": [200, 0], "mode": "Auto"}, {"position": [300, 40], "mode": "Auto"}]})");
        desk.selectPoints({0, 1, 2, 3});
        commands::setPointKind(desk.document, commands::PointKind::Auto);
        const auto shown = [&] {
            return PointHandles(desk.path(), desk.settings, desk.view.camera()).knobs().size();
        };
        desk.selectPoints({});
        QCOMPARE(shown(), 0U);
        desk.selectPoints({1});
        QCOMPARE(shown(), 4U);
    }

    void noLabelCoversAnother()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> coordinate(0, 300);
        const ViewCamera camera{.size = {400, 300}};
        const PixelBox inset(Vec2(300, 220), Vec2(390, 290));
        for (int trial = 0; trial < 100; ++trial) {
            DrawList list;
            DrawList cursor;
            for (int i = 0; i <= trial; ++i)
                (i == 5 ? cursor : list)
                    .labels.push_back({Vec2::NullaryExpr([&] { return coordinate(random); }),
                                       QString(3 + i % 9, 'x')});
            const auto placed =
                placeLabels(list, cursor, camera, {inset}, [](const DrawList::Label& label) {
                    return Vec2(8 * label.text.size(), 20);
                });
            QVERIFY(std::ssize(placed) >= std::min(trial + 1, 5));
            for (const PlacedLabel& one : placed) {
                QVERIFY(PixelBox(Vec2::Zero(), camera.size).contains(one.box)
                        && !one.box.intersects(inset));
                QCOMPARE(std::ranges::count_if(placed,
                                               [&](const PlacedLabel& other) {
                                                   return other.box.intersects(one.box);
                                               }),
                         1);
            }
        }
    }

    void frameFillsTheView()
    {
        // Its box is far larger on screen than it is itself.
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [60, 30, -40]}, {"position": [100, 40, -100]}]})");
        desk.look({100, 60, 100}, {0, 0, 0});
        desk.view.frameSelection();
        PixelBox seen;
        for (int index = 0; index < 3; ++index)
            seen.extend(desk.atPoint(index));
        COMPARE_NEAR(seen.sizes().cwiseQuotient(Vec2(1000, 800)).maxCoeff(), 0.88, 1e-9);
        QVERIFY(PixelBox(Vec2::Zero(), Vec2(1000, 800)).contains(seen));
    }

    void aViewAlongAnAxisIsOrthographicUntilTurned()
    {
        Desk desk(terrainNode, groundOf(slopeHeight));
        desk.look({30, 30, 30}, {0, 0, 0});
        desk.view.navigate([](Navigator& view) { view.lookAlong(Vec3::UnitY()); });
        QVERIFY(desk.view.camera().viewAxis() == Vec3(Vec3::UnitY()) && desk.view.frame().grid);
        desk.drag({300, 300}, {340, 260}, {}, Qt::MiddleButton);
        QVERIFY(!desk.view.camera().orthographic() && !desk.view.frame().grid);
    }

    void newPathsDifferInColour()
    {
        Desk desk("");
        std::set<std::string> colors;
        for (int i = 0; i < 7; ++i) {
            commands::createShape(desk.document, commands::ReadyShape::Circle, desk.view.focus());
            colors.insert(colorName(desk.path().path().color));
        }
        QCOMPARE(colors.size(), 7U);
    }
};

CAMBER_TEST(TestArranging)

} // namespace camber

#include "test_arranging.moc"
