// Routes across a large network, and dragging a junction of a town.
#include "core/scene/network/network.h"
#include "tests/benchmarks/drawn_view.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

/// So many streets each way, about 60 m apart and linked where they cross. Every third is one-way.
Scene townOf(int streets, bool hasRoads)
{
    Scene scene;
    for (int i = 0; i < 2 * streets; ++i) {
        Path path{.oneWay = i % 3 == 1};
        path.curve.setBakeInterval(2);
        for (int k = 0; k < streets; ++k) {
            const int x = i < streets ? k : i - streets;
            const int z = i < streets ? i : k;
            path.curve.addPoint({.position = {60 * x + 12 * std::sin(7 * z + x), 0,
                                              60 * z + 12 * std::sin(5 * x + 3 * z)},
                                 .junction = 1 + x + z * streets});
        }
        const NodeId id = scene.add(
            NodeId::Root, {.type = NodeType::Path3D,
                           .name = std::string("Path").append(i == 0 ? "" : std::to_string(i)),
                           .data = path});
        if (hasRoads)
            scene.add(id, {.type = NodeType::Sweep3D, .name = "Road", .data = Sweep()});
    }
    return scene;
}

void timeRoute(benchmark::State& state)
{
    static const Scene scene = townOf(100, false);
    PlacedScene placed;
    placed.updatePaths(scene);
    const Network network(scene, placed);
    for ([[maybe_unused]] const auto round : state) {
        if (const std::optional<Way> way = network.shortest(Vec3(3, 0, 5), Vec3(5930, 0, 5935), 3);
            !way || way->length < 9000)
            state.SkipWithError("there is no route from corner to corner");
    }
}

void timeNetwork(benchmark::State& state)
{
    static const Scene scene = townOf(100, false);
    PlacedScene placed;
    placed.updatePaths(scene);
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(Network(scene, placed));
}

template <int Streets>
void timeJunctionDrag(benchmark::State& state)
{
    static DrawnView drawn(townOf(Streets, true));
    drawn.document.select({{drawn.document.scene().root().children[2]}});
    const Vec3 point = drawn.view.tool().target()->worldPoint(2);
    drawn.view.navigate(
        [&](Navigator& navigator) { navigator.lookAt(point + Vec3(0, 200, 1), point); });
    drawn.timeDrag(state, 2);
}

[[maybe_unused]] const bool addedNetworkWorkloads = addWorkloads({
    {"route across 10,000 junctions", timeRoute, 9},
    {"index 10,000 junctions", timeNetwork},
    {"drag a junction of 25", timeJunctionDrag<5>},
    {"drag a junction of 400", timeJunctionDrag<20>},
});

} // namespace
} // namespace camber::test
