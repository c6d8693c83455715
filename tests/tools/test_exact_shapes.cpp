#include "core/scene/edits/parallel_curve.h"
#include "core/scene/edits/rounded_corners.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/shaping_commands.h"

#include <numeric>
#include <random>

namespace camber {

using namespace test;

namespace {

/// A 2D path that turns right and then left, with sides of 200, 100 and 200.
const std::string dogLeg = R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [200, 0]},
    {"position": [200, 100]}, {"position": [400, 100]}]})";

std::vector<Vec3> evenPlacesOn(const Curve3D& curve, int steps = 50)
{
    std::vector<Vec3> places;
    for (int segment = 0; segment < curve.segmentCount(); ++segment) {
        for (int step = 0; step <= steps; ++step)
            places.push_back(curve.sample(segment, double(step) / steps));
    }
    return places;
}

double distanceToLine(const Vec3& place, const std::vector<Vec3>& line)
{
    double nearest = HUGE_VAL;
    for (std::size_t i = 1; i < line.size(); ++i)
        nearest = std::min(nearest, distanceToSegment(place, line[i - 1], line[i]));
    return nearest;
}

} // namespace

/// Rounded corners, Straighten, Make Arc, Smooth Heights and Offset, against closed forms.
class TestExactShapes : public QObject {
    Q_OBJECT

    using Kind = Handle::Kind;

private slots:
    void aRoundedCornerIsAnArcOfItsRadius()
    {
        Desk desk(dogLeg);
        desk.settings.cornerRadius = 30;
        ONE_STEP(desk, "Round Corners", commands::roundCorners(desk.document, desk.settings));
        QCOMPARE(desk.pointCount(), 6);
        for (int step = 0; step <= 20; ++step)
            COMPARE_NEAR((desk.path().curve().sample(1, step / 20.0) - Vec3(170, 30, 0)).norm(),
                         30.0, 30 * 3e-4);
        COMPARE_NEAR(desk.path().baked().length(), 500 - 120 + 30 * radians(180), 0.02);

        // Nothing but the shape is stored, so it is the same after saving.
        const Scene reopened = sceneFromText(desk.text())->scene;
        QCOMPARE(roundedCorners(reopened.curveOf(idOf(reopened, "P"))).size(), 2U);
        desk.selectPoints({1, 3});
        ONE_STEP(desk, "Make Corner",
                 commands::setPointKind(desk.document, commands::PointKind::Corner));
        QCOMPARE(desk.pointCount(), 4);
        COMPARE_NEAR(desk.point(1).position, Vec3(200, 0, 0), 1e-9);
        COMPARE_NEAR(desk.point(2).position, Vec3(200, 100, 0), 1e-9);
    }

    void cornersShareAShortSide()
    {
        Desk desk(dogLeg);
        desk.settings.cornerRadius = 500;
        commands::roundCorners(desk.document, desk.settings);
        for (const RoundedCorner& corner : roundedCorners(desk.path().curve()))
            COMPARE_NEAR(corner.radius, 49.5, 1e-9);
        QCOMPARE(roundedCorners(desk.path().curve()).size(), 2U);
    }

    void theRingSetsTheRadius()
    {
        Desk desk(dogLeg);
        desk.selectPoints({1});
        ONE_STEP(desk, "Set Corner Radius", desk.press(desk.at(Kind::Radius, 1));
                 desk.moveTo(desk.cursor + Vec2(-20, 20)); desk.type("25"); desk.release());
        COMPARE_NEAR(roundedCornerAt(desk.path().curve(), 1)->radius, 25.0, 1e-9);
        QCOMPARE(desk.path().selectedPoints(), (std::vector{1, 2}));

        // The ring stays under the cursor.
        const Vec2 goal = desk.at(Kind::Radius, 1) + Vec2(-30, 30);
        desk.drag(desk.at(Kind::Radius, 1), goal);
        COMPARE_NEAR(desk.at(Kind::Radius, 1), goal, 1.5);
        desk.drag(desk.at(Kind::Radius, 1), desk.at({260, -60, 0}));
        QCOMPARE(desk.pointCount(), 4);
    }

    void cornersStayRoundAsTheirSidesMove()
    {
        Desk desk(dogLeg);
        desk.settings.cornerRadius = 20;
        commands::roundCorners(desk.document, desk.settings);
        desk.document.select({{desk.path().id()}});
        desk.settings.snap = desk.settings.snapToCentres = true;
        ONE_STEP(desk, "Move Points", desk.drag(desk.at(Kind::Apex, 1), desk.at({150, -20, 0})));
        ONE_STEP(desk, "Move Point", desk.drag(desk.atPoint(5), desk.at({330, 20, 0})));
        const std::vector<RoundedCorner> corners = roundedCorners(desk.path().curve());
        QCOMPARE(corners.size(), 2U);
        COMPARE_NEAR(corners[0].apex, Vec3(152, -24, 0), 1e-9);
        COMPARE_NEAR(corners[1].apex, Vec3(200, 100, 0), 1e-9);
        for (const RoundedCorner& corner : corners)
            COMPARE_NEAR(corner.radius, 20.0, 1e-9);
    }

    void randomLoopsComeBackFromRounding()
    {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> coordinate(-50, 50);
        for (int trial = 0; trial < 200; ++trial) {
            Path path;
            std::vector<int> all(3 + trial % 6);
            std::iota(all.begin(), all.end(), 0);
            while (path.curve.pointCount() < std::ssize(all))
                path.curve.addPoint(
                    {.position = Vec3::NullaryExpr([&] { return coordinate(random); })});
            path.curve.setClosed(true);
            const Curve3D sharp = path.curve;
            const std::vector<int> rounded = roundCorners(path, all, 1 + trial % 30);
            QCOMPARE(roundedCorners(path.curve).size(), all.size());
            QVERIFY(BakedCurve3D(path.curve).length() < BakedCurve3D(sharp).length());
            QCOMPARE(sharpenCorners(path, rounded), all);
            for (const int index : all)
                COMPARE_NEAR(path.curve.point(index).position, sharp.point(index).position, 1e-7);
        }
    }

    void aSliceOfPieIsNoRoundedCorner()
    {
        Desk desk(R"({"type": "Path2D", "name": "P", "points": [{"position": [-50, 0]}, {},
            {"position": [100, 0], "out": [0, 55.22847]}, {"position": [0, 100], "in": [55.22847, 0]},
            {"position": [0, 10]}]})");
        const CurvePoint3D start = desk.point(2);
        desk.drag(desk.atPoint(1), desk.at({20, -20, 0}));
        QCOMPARE(desk.point(2), start);
    }

    void addMakesEachStyle()
    {
        for (const auto& [style, points, length] :
             {std::tuple(AddStyle::Straight, 4, 400.0),
              std::tuple(AddStyle::Rounded, 8, 400 - 80 + 10 * radians(360))}) {
            Desk desk(R"({"type": "Path2D", "name": "P"})");
            desk.settings = {.mode = ToolMode::Add,
                             .snap = true,
                             .pixelStep = 10,
                             .addStyle = style,
                             .cornerRadius = 10};
            for (const Vec3& place : {Vec3(0, 0, 0), Vec3(100, 0, 0), Vec3(100, 100, 0),
                                      Vec3(0, 100, 0), Vec3(0, 0, 0)})
                desk.click(desk.at(place));
            QCOMPARE(desk.document.history().index(), 5);
            QCOMPARE(desk.pointCount(), points);
            COMPARE_NEAR(desk.path().baked().length(), length, 0.02);
        }
    }

    void straightenLeavesTheEnds()
    {
        Desk desk(
            R"({"type": "Path3D", "name": "P", "points": [{"position": [-5, 0, 5], "mode": "Auto"},
            {"in": [-1, 0, 0], "out": [1, 0, 0], "mode": "Mirrored"},
            {"position": [3, 2, 4], "mode": "Auto"}, {"position": [7, -1, -2]}, {"position": [10, 5, 0], "mode": "Auto"}]})");
        desk.selectPoints({1, 4});
        ONE_STEP(desk, "Straighten", commands::straighten(desk.document));
        for (int step = 0; step < 30; ++step)
            COMPARE_NEAR(
                distanceToSegment(desk.path().curve().sample(1 + step / 10, step % 10 / 10.0),
                                  Vec3(0, 0, 0), Vec3(10, 5, 0)),
                0.0, 1e-12);
        QVERIFY(areInLine(desk.point(1).in, desk.point(1).out));
    }

    void makeArcHasOneRadius()
    {
        // A half turn that climbs, about the origin.
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{"position": [10, 0, 0]},
            {"position": [0, 2, 10]}, {"position": [-10, 4, 0]}]})");
        ONE_STEP(desk, "Make Arc", commands::makeArc(desk.document));
        QCOMPARE(desk.pointCount(), 5);
        for (const Vec3& place : evenPlacesOn(desk.path().curve())) {
            COMPARE_NEAR(std::hypot(place.x(), place.z()), 10.0, 1e-4);
            COMPARE_NEAR(place.y(), 4 * std::atan2(std::abs(place.z()), place.x()) / radians(180),
                         2e-3);
        }

        Desk loop(
            R"({"type": "Path2D", "name": "P", "properties": {"closed": true}, "points": [{"position": [100, 0]},
            {"position": [0, 100]}, {"position": [-100, 0]}, {"position": [0, -100]}]})");
        commands::makeArc(loop.document);
        for (const Vec3& place : evenPlacesOn(loop.path().curve()))
            COMPARE_NEAR(place.norm(), loop.point(0).position.norm(), 1e-3);
        QVERIFY(loop.point(1).position.y() > 0);
    }

    void straightsAndArcsKeepEachOther()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "P", "properties": {"closed": true}, "points": [{}, {"position": [100, 15]},
            {"position": [200, 0]}, {"position": [290, 60]}, {"position": [230, 140]}, {"position": [100, 150]},
            {"position": [0, 120]}, {"position": [-70, 60]}]})");
        commands::selectAll(desk.document);
        commands::setPointKind(desk.document, commands::PointKind::Auto);
        for (const std::vector<int>& side : {std::vector{0, 2}, {4, 6}}) {
            desk.selectPoints(side);
            commands::straighten(desk.document);
        }
        desk.selectPoints({2, 4});
        const double radius = commands::makeArc(desk.document);
        const std::vector<int> arc = desk.path().selectedPoints();
        const Vec3 centre(desk.point(2).position.x(), radius, 0);
        const auto verify = [&] {
            const Curve3D& curve = desk.path().curve();
            for (int step = 0; step < 20; ++step) {
                COMPARE_NEAR(curve.sample(step / 10, step % 10 / 10.0).y(), 0.0, 1e-9);
                COMPARE_NEAR(
                    distanceToSegment(curve.sample(arc.back() + step / 10, step % 10 / 10.0),
                                      Vec3(460, 160, 0), Vec3(0, 120, 0)),
                    0.0, 1e-9);
                for (int segment = arc.front(); segment < arc.back(); ++segment)
                    COMPARE_NEAR((curve.sample(segment, step / 20.0) - centre).norm(), radius,
                                 1e-3);
            }
            for (const int end : {arc.front(), arc.back()})
                QVERIFY(areInLine(desk.point(end).in, desk.point(end).out));
        };
        verify();
        desk.selectPoints({0, 2});
        commands::straighten(desk.document);
        verify();
    }

    void smoothHeightsKeepsAnEvenSlope()
    {
        Desk desk(
            R"({"type": "WaypointPath3D", "name": "P", "properties": {"closed": false},
            "children": [{"type": "Node3D", "name": "A"},
            {"type": "Node3D", "name": "B", "properties": {"position": [2, 9, 0]}},
            {"type": "Node3D", "name": "C", "properties": {"position": [8, 4, 0]}}]})");
        // Each of its two passes halves the height above the slope.
        ONE_STEP(desk, "Smooth Heights", commands::smoothHeights(desk.document));
        COMPARE_NEAR(desk.node("B").position, Vec3(2, 3, 0), 1e-12);
        COMPARE_NEAR(desk.node("C").position, Vec3(8, 4, 0), 0);
    }

    void offsetMitresCornersAndKeepsThemRound()
    {
        Desk desk(dogLeg);
        const auto offset = [&](double distance) {
            const commands::Reshaping job = commands::offsetting(desk.document, distance);
            job.apply(desk.document, job.work());
        };
        ONE_STEP(desk, "Offset", offset(10));
        QCOMPARE(desk.document.scene().nodeCount(), 2);
        QCOMPARE(desk.pointCount(), 4);
        // With Y down, the right of a path that heads along X is below it.
        COMPARE_NEAR(desk.point(1).position, Vec3(190, 10, 0), 1e-9);
        COMPARE_NEAR(desk.point(2).position, Vec3(190, 110, 0), 1e-9);

        desk.settings.cornerRadius = 30;
        commands::roundCorners(desk.document, desk.settings);
        offset(-10);
        const std::vector<RoundedCorner> corners = roundedCorners(desk.path().curve());
        QCOMPARE(corners.size(), 2U);
        COMPARE_NEAR(corners[0].radius, 40.0, 1e-6);
        COMPARE_NEAR(corners[1].radius, 20.0, 1e-6);
        // A corner that shrinks to nothing is one point.
        offset(-20);
        QCOMPARE(desk.pointCount(), 5);
    }

    void offsetKeepsItsDistanceFromRandomCurves()
    {
        std::mt19937 random(11);
        std::uniform_real_distribution<double> wobble(-6, 6);
        for (int trial = 0; trial < 40; ++trial) {
            Path path;
            for (int i = 0; i < 6; ++i)
                path.curve.addPoint(
                    {.position = {10.0 * i, 0, wobble(random)}, .mode = HandleMode::Auto});
            for (int i = 0; i < 6; ++i)
                refreshAuto(path.curve, i);
            const std::vector<Vec3> source = evenPlacesOn(path.curve, 200);
            // Further than the radius of most of its bends.
            const double distance = trial % 2 == 0 ? 1 : -6;
            offsetPath(path, distance, Vec3::UnitY());
            QVERIFY(path.curve.pointCount() >= 2 && path.curve.pointCount() < 60);
            for (const Vec3& place : evenPlacesOn(path.curve, 10))
                COMPARE_NEAR(distanceToLine(place, source), std::abs(distance),
                             std::abs(distance) / 100);
        }
    }
};

CAMBER_TEST(TestExactShapes)

} // namespace camber

#include "test_exact_shapes.moc"
