#include "core/formats/drawings/svg_follower.h"

#include "core/formats/outlines/key_fit.h"
#include "core/formats/outlines/scene_builder.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Keys are written for each cycle up to this many. More are played without end.
constexpr double mostCycles = 1000;

/// The height of a timing curve from (0, 0) to (1, 1), found by halving its parameter.
double easedBy(const std::array<double, 4>& controls, double time)
{
    if (controls[0] == controls[1] && controls[2] == controls[3])
        return time;
    const auto at = [&](double t, int axis) {
        return 3 * t * (1 - t) * ((1 - t) * controls[axis] + t * controls[2 + axis]) + t * t * t;
    };
    double t = 0.5;
    for (int halvings = 2; halvings < 40; ++halvings)
        t += std::ldexp(at(t, 0) < time ? 1 : -1, -halvings);
    return at(t, 1);
}

/// Where a motion is along its route at a time. One without end is as if it had always been going.
double distanceAt(const SvgMotion& motion, double time)
{
    if (motion.duration == 0)
        return motion.keys.front().distance;
    // Rounding must not put the moment of a jump before it.
    double cycles = (time - motion.begin) / motion.duration + 1e-12;
    if (motion.cycles <= mostCycles)
        cycles = std::clamp(cycles, 0.0, std::max(0.0, motion.cycles - 1e-12));
    const double whole = std::floor(cycles);
    const bool backwards = motion.reversed != (motion.alternates && std::fmod(whole, 2) != 0);
    const double part = backwards ? 1 - (cycles - whole) : cycles - whole;
    const auto next = std::ranges::upper_bound(motion.keys, part, {}, &SvgMotion::Key::time);
    const SvgMotion::Key& last = next == motion.keys.begin() ? *next : *(next - 1);
    if (next == motion.keys.begin() || next == motion.keys.end() || !last.easing)
        return last.distance;
    return std::lerp(last.distance, next->distance,
                     easedBy(*last.easing, (part - last.time) / (next->time - last.time)));
}

/// Whether it goes from one end to the other at one speed.
bool isSteady(const SvgMotion& motion)
{
    const SvgMotion::Key& first = motion.keys.front();
    const SvgMotion::Key& last = motion.keys.back();
    return motion.keys.size() == 2 && !motion.reversed && !motion.route.hasJumps()
           && first.time == 0 && first.distance == 0 && last.time == 1
           && std::abs(last.distance - motion.route.length()) <= 1e-12 * last.distance
           && first.easing == SvgMotion::Key().easing;
}

/// The start, the end, each key of each cycle, and `steps` even times in each cycle.
std::vector<double> keyTimesOf(const SvgMotion& motion, double end, int steps, std::int64_t& work)
{
    std::vector<double> times{0, end};
    const double first = std::floor(-motion.begin / motion.duration);
    for (double cycle = motion.cycles > mostCycles ? first : std::max(0.0, first);
         motion.begin + cycle * motion.duration < end && work >= 0; ++cycle) {
        const auto add = [&](double part) {
            const double time = motion.begin + (cycle + part) * motion.duration;
            if (time > 0 && time < justBefore(end))
                times.push_back(time);
            work -= 16;
        };
        const bool backwards = motion.reversed != (motion.alternates && std::fmod(cycle, 2) != 0);
        for (const SvgMotion::Key& key : motion.keys)
            add(backwards ? 1 - key.time : key.time);
        for (int i = 0; i < steps; ++i)
            add(static_cast<double>(i) / steps);
    }
    std::ranges::sort(times);
    const auto same = [](double a, double b) { return a >= justBefore(b); };
    times.erase(std::unique(times.begin(), times.end(), same), times.end());
    return times;
}

} // namespace

SvgFollower svgFollowerOf(const SvgMotion& motion, const Curve3D& curve, const Transform& placed,
                          std::int64_t& work)
{
    SvgFollower result{typeInfo(NodeType::PathFollow2D).defaults};
    Follower& follower = *result.node.as<Follower>();
    // The follower takes the turn that `placed` gives the route, and what it carries takes the
    // rest.
    const Eigen::Matrix2d linear = placed.linear().topLeftCorner<2, 2>();
    const double heading = std::atan2(linear(1, 0), linear(0, 0));
    follower.rotates = motion.turns;
    result.node.rotation.z() = motion.turns ? 0 : heading;
    result.carried.linear() = basisFromRotation({0, 0, -heading}) * placed.linear()
                              * basisFromRotation({0, 0, motion.angle});

    const BakedCurve3D baked = coarseBake(curve);
    const auto progressAt = [&](double time) {
        return baked.offsetAtParameter(motion.route.parameterAt(distanceAt(motion, time)));
    };
    const bool endless = motion.cycles > mostCycles;
    follower.progress = progressAt(0);
    if (follower.progress < 1e-9 * baked.length())
        follower.progress = 0;
    follower.endMode = EndMode::Stop;
    if (motion.duration == 0)
        return result;
    // A stretch in one direction makes a steady speed uneven.
    const Eigen::Matrix2d squared = linear.transpose() * linear;
    const bool even = squared.isApprox(squared(0, 0) * Eigen::Matrix2d::Identity(), 1e-5);
    const bool plainRepeats =
        motion.begin == 0 ? endless || motion.cycles == 1 : endless && !motion.alternates;
    if (even && isSteady(motion) && plainRepeats) {
        follower.duration = motion.duration;
        if (endless)
            follower.endMode = motion.alternates ? EndMode::PingPong : EndMode::Loop;
        return result;
    }

    const double end = endless ? motion.duration * (motion.alternates ? 2 : 1)
                               : std::max(0.0, motion.begin + motion.cycles * motion.duration);
    const Signal progress{[&](double time, const Vec3&) {
                              work -= 16;
                              const double last = endless ? justBefore(end) : end;
                              return Vec3(work < 0 ? 0 : progressAt(std::min(time, last)), 0, 0);
                          },
                          std::max(2e-4 * baked.length(), 1e-9)};
    const int steps = even && !motion.route.hasJumps() ? 1 : 4 * curve.segmentCount() + 1;
    result.animation =
        Animation{.tracks = {{.property = "progress",
                              .keys = fitKeys(progress, keyTimesOf(motion, end, steps, work))}},
                  .loop = endless};
    return result;
}

} // namespace camber
