// Meshing a 10 km road, dragging one of its points, and grading a terrain for it.
#include "core/scene/cache/scene_cache.h"
#include "core/scene/nodes/node_types.h"
#include "tests/benchmarks/drawn_view.h"
#include "tests/benchmarks/ground_scenes.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// Banked, with a bend every 150 m or so and a point every 50 m, in rows that fill a view.
Curve3D longRoad()
{
    std::vector<Vec3> positions;
    for (int i = 0; i < 200; ++i) {
        const double turn = std::sqrt(0.93 * i + 12);
        const double radius = 106 * turn + 12 * std::sin(i);
        positions.emplace_back(radius * std::cos(turn), 4 * std::sin(0.4 * i),
                               radius * std::sin(turn));
    }
    Curve3D curve;
    curve.setSmoothPoints(positions, false);
    for (int i = 0; i < curve.pointCount(); ++i)
        curve.setPointTilt(i, 0.08 * std::sin(i));
    return curve;
}

Scene roadScene(int posts)
{
    Scene scene;
    const NodeId path =
        scene.add(NodeId::Root,
                  {.type = NodeType::Path3D, .name = "Path", .data = Path{.curve = longRoad()}});
    scene.add(path, {.type = NodeType::Sweep3D, .name = "Road", .data = Sweep()});
    if (posts > 0) {
        const NodeId repeat = scene.add(path, {.type = NodeType::Repeat3D,
                                               .name = "Posts",
                                               .data = Repeat{{.count = posts}, {.hOffset = 5}}});
        scene.add(
            repeat,
            {.type = NodeType::Shape3D, .name = "Post", .data = Shape{.size = {0.2, 1, 0.2}}});
    }
    return scene;
}

void timeMeshing(benchmark::State& state)
{
    const Scene scene = roadScene(0);
    for ([[maybe_unused]] const auto round : state) {
        SceneCache cache;
        cache.update(scene, {});
        if (cache.baked(*scene.find("Path")).length() < 10'000 || cache.ground().empty())
            state.SkipWithError("there is no road of 10 km");
    }
}

/// From 300 m above, the point moves by a few metres. With the whole road in view it moves by about
/// 50, and so makes bends that are tighter than the road is wide.
template <bool Close>
void timeRoadDrag(benchmark::State& state)
{
    static DrawnView drawn(roadScene(5000));
    const Vec3 point = drawn.view.tool().target()->worldPoint(100);
    if (Close)
        drawn.view.navigate(
            [&](Navigator& navigator) { navigator.lookAt(point + Vec3(0, 300, 1), point); });
    drawn.timeDrag(state, 100);
}

void timeGrading(benchmark::State& state)
{
    RoadBed road{.shoulder = 1.5, .slope = 0.58};
    for (int i = 0; i <= 400; ++i) {
        const Vec3 out(std::cos(radians(0.9 * i)), 0, std::sin(radians(0.9 * i)));
        road.sections.push_back({out * 164 + Vec3(0, 25, 0), out * 156 + Vec3(0, 24, 0)});
    }
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(
            grade(benchField<4097>(), benchShape, Transform::Identity(), {&road, 1}));
}

[[maybe_unused]] const bool addedBuildingWorkloads = addWorkloads({
    {"mesh a 10 km road", timeMeshing, 90},
    {"drag a road with 5,000 repeats", timeRoadDrag<true>, 12},
    {"drag that road into a hairpin", timeRoadDrag<false>},
    {"grade, 4097 terrain", timeGrading},
});

} // namespace
} // namespace camber::test
