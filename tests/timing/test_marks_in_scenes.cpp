#include "core/curve/api/curve_tools.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/edits/carry_markers.h"
#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/text/mark_text.h"
#include "tests/proofs/fixtures.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <camber/load.h>

#include <map>

namespace camber::test {
namespace {

using Places = std::map<std::string, Vec3>;

Places placesOn(const Curve3D& curve)
{
    Places places;
    for (const Marker& marker : curve.markers())
        places[marker.name] = positionAtParameter(curve, marker.at);
    return places;
}

double furthestMove(const Places& before, const Curve3D& curve)
{
    double furthest = before.size() == curve.markers().size() ? 0 : HUGE_VAL;
    for (const auto& [name, place] : placesOn(curve))
        furthest = std::max(furthest, (place - before.at(name)).norm());
    return furthest;
}

/// Each point's channel "x" is its own x, and so says whether it has stayed with its point.
Path markedPath(Dice& dice, bool closed)
{
    Path path{flowingCurve(dice, closed)};
    for (int i = 0; i < path.curve.pointCount(); ++i)
        path.curve.setPointChannel(i, "x", path.curve.point(i).position.x());
    const int segments = path.curve.segmentCount();
    for (const double at : {0.0, 2.0, 0.4, 2.5, segments - 0.2, dice.between(0, segments)})
        path.curve.addMarker({.name = std::to_string(path.curve.markers().size()), .at = at});
    return path;
}

int pointsWithTheirValue(const Curve3D& curve)
{
    int count = 0;
    for (int i = 0; i < curve.pointCount(); ++i)
        count += curve.pointChannel(i, "x") == curve.point(i).position.x() ? 1 : 0;
    return count;
}

const std::string squareOfWaypoints = R"(
    {"type": "WaypointPath3D", "name": "W", "properties": {"smooth": false},
     "markers": [{"name": "a", "at": 0.5}, {"name": "b", "at": 2}, {"name": "c", "at": 3.25}],
     "children": [{"type": "Node3D", "name": "A"}, {"type": "Animation", "name": "Cut"},
        {"type": "Node3D", "name": "B", "properties": {"position": [8, 0, 0]}, "channels": {"fov": 1, "odd": []}},
        {"type": "Node3D", "name": "C", "properties": {"position": [8, 0, 8]}},
        {"type": "Node3D", "name": "D", "properties": {"position": [0, 0, 8]}}]})";

} // namespace

class TestMarksInScenes : public QObject {
    Q_OBJECT

private slots:
    void savesOneMarkerALine()
    {
        const std::string text = R"({
  "format": "camber",
  "version": 1,
  "nodes": [
    {
      "type": "Path3D", "name": "P",
      "properties": {"tiltInterpolation": "Smooth"},
      "points": [
        {"position": [0, 0, 0], "channels": {"a\"b": -2, "fov": 1.2}, "metadata": 1},
        {"position": [9, 0, 0]}
      ],
      "markers": [
        {"name": "gate", "at": 0.75, "wait": 2, "speed": 0, "data": {"id": 12345678901234567890}, "team": ["red"]},
        {"name": "", "at": 0.25}
      ]
    }
  ]
}
)";
        const Result<LoadedScene> loaded = sceneFromText(text);
        QVERIFY(loaded && loaded->warnings.empty());
        QCOMPARE(sceneToText(loaded->scene), text);
        QCOMPARE(markerText({.data = "no JSON"}), R"({"name": "", "at": 0, "data": "no JSON"})");
    }

    void clampsAMarkerWithAWarning()
    {
        const Result<LoadedScene> loaded = sceneFromText(sceneText(
            R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [5, 0]}], "markers": [
{"name": "far", "at": 7}, {"at": -1}]})"));
        QCOMPARE(loaded->warnings.size(), 2U);
        QCOMPARE(loaded->warnings[0].place.line, 2);
        QCOMPARE(loaded->warnings[0].place.column, 23);
        const Curve3D curve = loaded->scene.curveOf(idOf(loaded->scene, "P"));
        QCOMPARE(curve.markers()[0].at, 1.0);
        QCOMPARE(curve.markers()[1].at, 0.0);
    }

    void staysThroughEditsThatKeepTheShape()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Path path = markedPath(dice, seed % 2 == 0);
            const Places places = placesOn(path.curve);
            const int points = path.curve.pointCount();
            const auto holds = [&](double tolerance) {
                return furthestMove(places, path.curve) < tolerance
                       && pointsWithTheirValue(path.curve) >= points;
            };
            const std::array added = {splitSegment(path, 2, 0.3)};
            QVERIFY(holds(1e-9));
            dissolvePoints(path, added);
            QVERIFY(holds(0.1));
            path = markedPath(dice = Dice(seed), seed % 2 == 0);
            reversePath(path);
            QVERIFY(holds(1e-9));
            if (path.curve.closed()) {
                makeFirstPoint(path, 3);
                QVERIFY(holds(1e-9));
                QCOMPARE(splitPath(path, 2).curve.markers().size(), 0U);
                QVERIFY(holds(1e-9));
                continue;
            }
            Path rest = splitPath(path, points - 3);
            QVERIFY(!rest.curve.markers().empty() && !path.curve.markers().empty());
            path = joinedPath(path, path, rest, seed % 4 == 1);
            QVERIFY(holds(1e-9));
        }
    }

    void staysOnWhatADeletionLeaves()
    {
        Path path{polyline({{0, 0, 0}, {2, 0, 0}, {5, 0, 0}, {10, 0, 0}, {10, 0, 5}}, true)};
        for (const double at : {0.5, 1.0, 2.7, 3.5})
            path.curve.addMarker({.name = std::to_string(at), .at = at});
        const Places places = placesOn(path.curve);
        removePoints(path, std::array{1, 2});
        QVERIFY(furthestMove(places, path.curve) < 1e-9);
        path.curve.addMarker({.at = 2.9});
        setClosed(path, false);
        QCOMPARE(path.curve.markers().back().at, 0.0);
        removePoints(path, std::array{0, 1, 2});
        QCOMPARE(path.curve.markers().size(), 5U);
    }

    void simplifyingKeepsMarkersAndKeyValues()
    {
        Path path;
        for (int i = 0; i <= 20; ++i) {
            path.curve.addPoint({.position = {1.0 * i, 0, 0}});
            path.curve.setPointChannel(i, "flat", 3);
        }
        for (const auto& [point, value] : {std::pair{0, 1}, {7, 2}, {20, 1}})
            path.curve.setPointChannel(point, "fov", value);
        path.curve.addMarker({.at = 12.5});
        const Places places = placesOn(path.curve);
        simplifyPath(path, 0.1);
        QCOMPARE(path.curve.pointCount(), 3);
        QCOMPARE(path.curve.pointChannel(1, "fov"), 2.0);
        QVERIFY(furthestMove(places, path.curve) < 1e-9);
    }

    void drapingMovesMarkersOnlyUpOrDown()
    {
        const Scene scene = sceneOf(terrainNode);
        SceneCache cache;
        cache.update(scene, groundOf([](double x, double z) { return 4 * std::sin((x + z) / 5); }));
        Path path{polyline({{-40, 30, 0}, {0, 30, 10}, {40, 30, -20}}, true)};
        path.curve.setPointChannel(1, "x", 0);
        for (const double at : {0.3, 1.0, 1.77, 2.9, 3.0})
            path.curve.addMarker({.name = std::to_string(at), .at = at});
        const Places places = placesOn(path.curve);
        drape(path, Transform::Identity(), cache.ground(), 0.1);
        QVERIFY(path.curve.pointCount() > 10);
        QCOMPARE(pointsWithTheirValue(path.curve), 1);
        QCOMPARE(path.curve.markers().size(), 5U);
        for (const auto& [name, place] : placesOn(path.curve))
            COMPARE_NEAR(Vec3(place.x(), 30, place.z()), places.at(name), 1e-9);
    }

    void copiedPointsTakeTheirMarks()
    {
        Dice dice(1);
        Path path = markedPath(dice, false);
        const Places places = placesOn(path.curve);
        const Path copied = pathOfPoints(path, std::array{2, 3});
        QCOMPARE(pointsWithTheirValue(copied.curve), 2);
        COMPARE_NEAR(placesOn(copied.curve).at("3"), places.at("3"), 1e-9);
        QVERIFY(!placesOn(copied.curve).contains("2"));

        const std::size_t markers = path.curve.markers().size() + copied.curve.markers().size();
        insertPoints(path, 2, copied);
        QCOMPARE(path.curve.markers().size(), markers);
        QCOMPARE(pointsWithTheirValue(path.curve), path.curve.pointCount());
        QCOMPARE(path.curve.markers()[3].at, 4.5);
        COMPARE_NEAR(placesOn(path.curve).at("3"), places.at("3"), 1e-9);
    }

    void waypointsCarryMarkersAndChannels()
    {
        Scene scene = sceneOf(squareOfWaypoints);
        const NodeId path = idOf(scene, "W");
        QVERIFY(loadPathsFromText(sceneText(squareOfWaypoints)).paths3D[0].curve
                == scene.curveOf(path));
        const Places places = placesOn(scene.curveOf(path));
        const auto moves = [&](const auto& change) {
            {
                const WaypointMarkerKeeper keeper(scene, path);
                change(scene.node(path).children);
            }
            return furthestMove(places, scene.curveOf(path));
        };
        QVERIFY(moves([&](auto&) { scene.add(path, {.position = {1, 0, 0}}, 1); }) < 1e-9);
        QVERIFY(moves([](auto& order) { order.erase(order.begin() + 1); }) < 1e-9);
        QVERIFY(moves([](auto& order) { std::ranges::reverse(order); }) < 1e-9);
        QVERIFY(moves([](auto& order) { std::ranges::rotate(order, order.begin() + 1); }) < 1e-9);
        QCOMPARE(scene.curveOf(path).pointChannel(1, "fov"), 1.0);

        Node& waypoint = scene.node(idOf(scene, "W/B"));
        waypoint.setChannel("glow", 2);
        waypoint.setChannel("fov", std::nullopt);
        QCOMPARE(waypoint.otherKeys[0].json, R"({"odd": []})");
        QVERIFY(sceneToText(scene).find(R"("channels": {"glow": 2, "odd": []})")
                != std::string::npos);
        const Result<LoadedScene> again = sceneFromText(sceneToText(scene));
        QVERIFY(again->scene.curveOf(idOf(again->scene, "W")) == scene.curveOf(path));
    }
};

CAMBER_TEST(TestMarksInScenes)

} // namespace camber::test

#include "test_marks_in_scenes.moc"
