// Holds the library to its promises about memory, through an allocator that counts.
#include "core/curve/api/curve_tools.h"
#include "tests/benchmarks/bench_curve.h"
#include "tests/proofs/fixtures.h"
#include "tests/proofs/memory/heap_counter.h"

#include <array>
#include <iostream>

namespace {

using namespace camber;
using namespace camber::test;

template <class Work>
double allocationsIn(const Work& work)
{
    const std::size_t before = heapUse().allocations;
    work();
    return static_cast<double>(heapUse().allocations - before);
}

/// 300 steps of 64 followers in every mode, each with a hinted query. Returns the events.
int followAround(const BakedCurve3D& baked, const BakedCurve2D& flat)
{
    int events = 0;
    const auto count = [&](const FollowerEvent&) { ++events; };
    std::array<FollowerState, 64> states;
    std::array<FollowerState, 64> flatStates;
    std::array<Pose3D, 64> poses;
    for (int step = 0; step < 300; ++step) {
        for (int i = 0; i < 64; ++i) {
            const TravelSettings travel = {3.0 * (i - 20), endModes[i % 3]};
            advance(states[i], baked, travel, 1.0 / 60, count);
            const Pose3D pose = followerPose(
                baked, states[i].progress,
                {.rotationMode = rotationModes[i % 5], .cubicInterp = i % 2 == 0, .hOffset = 1});
            setProgress(states[i], baked, travel,
                        baked.closestOffset(pose.position, states[i].progress, 2));

            advance(flatStates[i], flat, travel, 1.0 / 60, count);
            const Pose2D flatPose =
                followerPose(flat, flatStates[i].progress, {.rotates = i % 2 == 0});
            setProgress(flatStates[i], flat, travel, flat.closestOffset(flatPose.position));
        }
        followerPoses(baked, states, poses, {.rotationMode = rotationModes[step % 5]});
    }
    return events;
}

/// Allocations in stepping along a plan, and in planning again after a change.
double allocationsInPlannedTravel(Curve3D curve, int& events)
{
    curve.addMarker({.name = "a name too long to be kept inside a string", .at = 1.5, .wait = 1});
    curve.setPointChannel(1, "another name too long to be kept inside a string", 2);
    BakedCurve3D baked(curve);
    TravelSettings travel = {30, EndMode::PingPong, 20, 20, 20, 5};
    SpeedPlan plan(baked, travel);
    return allocationsIn([&] {
        FollowerState state;
        for (int step = 0; step < 1000; ++step) {
            travel.duration = step % 2 == 0 ? 0 : 5;
            curve.setPointTilt(2, step);
            baked.update(curve);
            plan.update(baked, travel);
            advance(state, plan, 0.1, [&](const FollowerEvent&) { ++events; });
        }
    });
}

double bytesOfBake(const Curve3D& curve)
{
    const std::size_t before = heapUse().bytes;
    const BakedCurve3D baked(curve);
    return static_cast<double>(heapUse().bytes - before);
}

/// What each of 100 cars with its own speed and limits holds, on a road of 1,000 points and 5 km.
double bytesOfACar()
{
    std::vector<Vec3> points;
    points.reserve(1000);
    for (int i = 0; i < 1000; ++i)
        points.emplace_back(Vec3(benchPoint(i).data()) / 2);
    Curve3D road;
    road.setSmoothPoints(points, false);
    const BakedCurve3D baked(road);
    std::vector<SpeedPlan> cars(100);
    const std::size_t before = heapUse().bytes;
    for (int i = 0; i < 100; ++i)
        cars[i].update(baked,
                       {10 + 0.2 * i, EndMode::Loop, 3 + 0.01 * i, 6 + 0.01 * i, 4 + 0.03 * i});
    return static_cast<double>(heapUse().bytes - before) / 100;
}

} // namespace

int main()
{
    int failures = 0;
    const auto expect = [&](const char* what, double value, double least, double most) {
        const bool holds = value >= least && value <= most;
        std::cout << (holds ? "ok      " : "FAILED  ") << what << ": " << value << '\n';
        failures += holds ? 0 : 1;
    };

    Dice dice(1);
    Curve3D curve = flowingCurve(dice, true);
    curve.addPoint({.position = {20, 9, -3}});
    curve.addPoint({.position = {20, 2, -3}});
    BakedCurve3D baked;
    const BakedCurve2D flat(flattened(curve));
    expect("allocations in a first bake", allocationsIn([&] { baked.update(curve); }), 1, 20);

    int events = 0;
    expect("allocations in following", allocationsIn([&] { events = followAround(baked, flat); }),
           0, 0);
    expect("events meanwhile", events, 100, 1e6);

    events = 0;
    expect("allocations in planned travel", allocationsInPlannedTravel(curve, events), 0, 0);
    expect("events meanwhile", events, 10, 1e6);

    const auto rebakeAfter = [&](const auto& edit) {
        edit();
        return allocationsIn([&] { baked.update(curve); });
    };
    double allocations = rebakeAfter([&] { curve.setPointTilt(2, 1); });
    allocations += rebakeAfter([&] { curve.reverse(); });
    for (int i = 0; i < 200; ++i)
        allocations +=
            rebakeAfter([&] { curve.setPointIn(i % 8, curve.point(i % 8).in + dice.vector(0.1)); });
    allocations += rebakeAfter([&] { curve.removePoint(3); });
    allocations += rebakeAfter([&] { curve.splitSegment(4, 0.5); });
    expect("allocations in rebakes of the same size", allocations, 0, 0);

    double samples = 0;
    const Curve3D bench = benchCurve();
    expect("allocations in an estimate",
           allocationsIn([&] { samples = static_cast<double>(estimateSampleCount(bench)); }), 0, 0);
    const double bytes = bytesOfBake(bench);
    expect("bytes a sample", bytes / samples, 1, 128);
    expect("growth in memory at ten times the points", bytesOfBake(benchCurve(10'000)) / bytes, 1,
           12);
    expect("bytes of a car, with its share of the bends", bytesOfACar(), 1, 100'000);
    return failures == 0 ? 0 : 1;
}
