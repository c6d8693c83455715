// A game's frame: a crowd in a scene that ScenePlayer plays.
#include "tests/benchmarks/crowd_scene.h"
#include "tests/benchmarks/workload.h"

#include <camber/player.h>

namespace camber::test {
namespace {

template <bool Turned, bool Reads>
void timeCrowd(benchmark::State& state)
{
    static ScenePlayer scene = ScenePlayer::fromText(crowdSceneText(Turned ? 0.5 : 0));
    static std::vector<Transform3D> drawn(scene.nodeCount() + 1);
    for ([[maybe_unused]] const auto round : state) {
        scene.advance(1.0 / 60);
        for (int node = 2; Reads && node < std::ssize(drawn); ++node)
            drawn[node] = scene.transform(node);
        benchmark::DoNotOptimize(drawn.data());
    }
}

[[maybe_unused]] const bool addedRuntimeWorkloads = addWorkloads({
    {.name = "runtime, 1000 followers",
     .run = timeCrowd<false, false>,
     .limit = 2.87 / 25,
     .godot = 2.87},
    {.name = "runtime, on a turned path", .run = timeCrowd<true, false>, .godot = 2.87},
    {.name = "runtime, and reading each", .run = timeCrowd<false, true>, .godot = 2.87},
});

} // namespace
} // namespace camber::test
