// Checking a long path over a large terrain.
#include "core/analysis/problems.h"
#include "core/scene/nodes/node_types.h"
#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/ground_scenes.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// The benchmark curve with every limit set and a level follower, over hills that are as long as
/// it is and whose feet are `Depth` metres below it.
template <int Depth>
struct CheckedLevel {
    CheckedLevel()
    {
        Node hills = typeInfo(NodeType::Terrain3D).defaults;
        hills.name = "Hills";
        hills.position = {4320, -Depth, 0};
        hills.as<Terrain>()->size = {8704, 8704};
        assets[*assetKeyOf(hills)].heights = benchField<4097>();
        scene.add(NodeId::Root, hills);

        Node road = typeInfo(NodeType::Path3D).defaults;
        road.name = "Road";
        *road.as<Path>() = {
            .curve = benchCurve(), .minTurnRadius = 10, .maxSlope = radians(18), .minClearance = 5};
        Node car = typeInfo(NodeType::PathFollow3D).defaults;
        car.name = "Car";
        scene.add(scene.add(NodeId::Root, road), car);
        cache.update(scene, assets);
    }

    Scene scene;
    Assets assets;
    SceneCache cache;
};

template <int Depth>
void timeCheck(benchmark::State& state)
{
    static const CheckedLevel<Depth> level;
    for ([[maybe_unused]] const auto round : state) {
        auto problems = findProblems(level.scene, level.cache, level.assets);
        benchmark::DoNotOptimize(problems);
    }
}

[[maybe_unused]] const bool addedCheckWorkloads = addWorkloads({
    {"check, over a 4097 terrain", timeCheck<60>, 300},
    {"check, through a 4097 terrain", timeCheck<25>, 300},
});

} // namespace
} // namespace camber::test
