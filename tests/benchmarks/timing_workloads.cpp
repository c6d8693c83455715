#include "tests/benchmarks/bench_curve.h"
#include "tests/benchmarks/workload.h"

namespace camber::test {
namespace {

constexpr TravelSettings racing = {30, EndMode::Loop, 6, 12, 10};

void timePlanning(benchmark::State& state)
{
    static const BakedCurve3D baked(benchCurve());
    static SpeedPlan plan;
    static TravelSettings travel = racing;
    for ([[maybe_unused]] const auto round : state) {
        travel.speed = 61 - travel.speed;
        plan.update(baked, travel);
        benchmark::DoNotOptimize(plan.duration());
    }
}

void timeFirstPlan(benchmark::State& state)
{
    static const BakedCurve3D baked(benchCurve());
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(SpeedPlan(baked, racing).duration());
}

/// With the bake's own update.
template <int PointCount>
void timeReplanning(benchmark::State& state)
{
    static Curve3D curve = benchCurve(PointCount);
    static BakedCurve3D baked(curve);
    static SpeedPlan plan(baked, racing);
    static const Vec3 home = curve.point(500).position;
    static int moves = 0;
    for ([[maybe_unused]] const auto round : state) {
        curve.setPointPosition(500, home + Vec3(0, ++moves % 2, 0));
        baked.update(curve);
        plan.update(baked, racing);
        benchmark::DoNotOptimize(plan.duration());
    }
}

void timePlannedSteps(benchmark::State& state)
{
    static const BakedCurve3D baked(benchCurve());
    static const SpeedPlan plan(baked, racing);
    std::vector<FollowerState> states(1000);
    for (std::size_t i = 0; i < states.size(); ++i)
        states[i].progress = baked.length() * static_cast<double>(i) / 1000;
    for ([[maybe_unused]] const auto round : state) {
        for (FollowerState& follower : states)
            advance(follower, plan, 1.0 / 60);
        benchmark::DoNotOptimize(states.data());
    }
}

[[maybe_unused]] const bool addedTimingWorkloads = addWorkloads({
    {"plan the speed", timePlanning},
    {"plan the speed, and the bends", timeFirstPlan},
    {"replan after a move", timeReplanning<1000>, 1},
    {"replan after a move, 100 times the points", timeReplanning<100'000>, 1},
    {"1000 planned steps", timePlannedSteps},
});

} // namespace
} // namespace camber::test
