#include "core/scene/nodes/node_types.h"
#include "core/sim/simulation.h"
#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// Tilted, Oriented followers spread along the benchmark curve.
Scene crowdScene(double maxAcceleration)
{
    Scene scene;
    Node path = typeInfo(NodeType::Path3D).defaults;
    path.as<Path>()->curve = benchCurve();
    const NodeId rail = scene.add(NodeId::Root, path);
    for (int i = 0; i < 1000; ++i) {
        Node node = typeInfo(NodeType::PathFollow3D).defaults;
        node.name = std::to_string(i);
        *node.as<Follower>() = {.progress = 10.17 * i,
                                .speed = 7,
                                .rotationMode = RotationMode::Oriented,
                                .maxAcceleration = maxAcceleration};
        scene.add(rail, node);
    }
    return scene;
}

template <int maxAcceleration>
void timeSimulationStep(benchmark::State& state)
{
    static Simulation simulation(crowdScene(maxAcceleration), {});
    for ([[maybe_unused]] const auto round : state)
        simulation.step();
}

[[maybe_unused]] const bool addedSimulationWorkloads = addWorkloads({
    {"simulation step, 1000 followers", timeSimulationStep<0>, 0.4},
    {"simulation step, 1000 planned", timeSimulationStep<2>, 1.5},
});

} // namespace
} // namespace camber::test
