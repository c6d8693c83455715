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

/// With all of it under way.
template <bool Flat>
void timeWave(benchmark::State& state)
{
    static ScenePlayer scene = [] {
        std::string text =
            R"({"format": "camber", "version": 1, "nodes": [{"type": "Path#D", "properties": {"closed": true}, "points": [
    {"position": [0, 0@], "in": [-90, -40@], "out": [90, 40@]}, {"position": [500, 100@], "in": [0, -90@], "out": [0, 90@]},
    {"position": [200, 400@], "in": [120, 30@], "out": [-120, -30@]}], "children": [{"type": "PathFollow#D", "properties": {
    "speed": 60, "faceTravel": true, "count": 10000, "interval": 0.002, "speedVariation": 0.2, "offsetVariation": 5}}]}]})";
        std::ranges::replace(text, '#', Flat ? '2' : '3');
        for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@'))
            text.replace(at, 1, Flat ? "" : ", " + std::to_string(at % 50));
        ScenePlayer player = ScenePlayer::fromText(text);
        player.advance(21);
        return player;
    }();
    if (scene.copyCount(2) != 10'000)
        state.SkipWithError("The wave did not load.");
    for ([[maybe_unused]] const auto round : state) {
        scene.advance(1.0 / 60);
        benchmark::DoNotOptimize(scene.transform(2));
    }
}

[[maybe_unused]] const bool addedRuntimeWorkloads = addWorkloads({
    {.name = "runtime, 1000 followers",
     .run = timeCrowd<false, false>,
     .limit = 2.87 / 25,
     .godot = 2.87},
    {.name = "runtime, on a turned path", .run = timeCrowd<true, false>, .godot = 2.87},
    {.name = "runtime, and reading each", .run = timeCrowd<false, true>, .godot = 2.87},
    {.name = "wave of 10,000", .run = timeWave<false>, .limit = 4},
    {.name = "2D wave of 10,000", .run = timeWave<true>, .limit = 4},
});

} // namespace
} // namespace camber::test
