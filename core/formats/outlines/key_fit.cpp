#include "core/formats/outlines/key_fit.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// In seconds. Engines keep times in single precision, and merge keys that are much closer.
constexpr double closestKeys = 5e-4;

struct SignalSample {
    double time;
    Vec3 value;
    bool holds = false;
};

/// Appends samples up to `end`, halving the step until a straight line will do.
void sampleUpTo(const Signal& signal, double end, std::vector<SignalSample>& samples)
{
    const SignalSample from = samples.back();
    const Vec3 to = signal.valueAt(end, from.value);
    double error = 0;
    for (const double part : {0.25, 0.5, 0.75}) {
        const Vec3 line = from.value + (to - from.value) * part;
        const Vec3 exact = signal.valueAt(std::lerp(from.time, end, part), line);
        error = std::max(error, signal.distance(line, exact));
    }
    if (error > 0.6 * signal.tolerance) {
        if (end - from.time > closestKeys) {
            sampleUpTo(signal, (from.time + end) / 2, samples);
            return sampleUpTo(signal, end, samples);
        }
        samples.back().holds = error > signal.distance(from.value, to) / 3;
    }
    samples.push_back({end, to});
}

/// Drops the samples that are within `slack` of the line between those that stay. It narrows the
/// range of slopes that pass near every sample since the last that stayed ("swinging door").
std::vector<SignalSample> thinned(const std::vector<SignalSample>& samples, double slack)
{
    std::vector<SignalSample> kept{samples.front()};
    Vec3 least = Vec3::Constant(-HUGE_VAL);
    Vec3 most = Vec3::Constant(HUGE_VAL);
    for (std::size_t i = 1; i < samples.size(); ++i) {
        SignalSample& last = kept.back();
        const auto slopeTo = [&](const SignalSample& sample, double shift) {
            return Vec3(((sample.value - last.value).array() + shift) / (sample.time - last.time));
        };
        least = least.cwiseMax(slopeTo(samples[i], -slack));
        most = most.cwiseMin(slopeTo(samples[i], slack));
        const bool level = least.maxCoeff() <= 0 && most.minCoeff() >= 0;
        if (samples[i].holds && level && !last.holds) {
            last.holds = true;
            continue;
        }
        if (i + 1 == samples.size() && kept.size() == 1 && level)
            break;
        if (i + 1 < samples.size() && !samples[i].holds && !last.holds) {
            const Vec3 next = slopeTo(samples[i + 1], 0);
            if ((next - least).minCoeff() >= 0 && (most - next).minCoeff() >= 0)
                continue;
        }
        kept.push_back(samples[i]);
        least.setConstant(-HUGE_VAL);
        most.setConstant(HUGE_VAL);
    }
    return kept;
}

} // namespace

std::vector<TrackKey> fitKeys(const Signal& signal, std::span<const double> times)
{
    std::vector<SignalSample> samples{{times.front(), signal.valueAt(times.front(), Vec3::Zero())}};
    for (const double time : times) {
        const double span = time - samples.back().time;
        if (!(span > 0))
            continue;
        const Vec3 before = signal.valueAt(justBefore(time), samples.back().value);
        if (signal.distance(before, signal.valueAt(time, before)) > signal.tolerance) {
            if (span > 2 * closestKeys)
                sampleUpTo(signal, time - closestKeys, samples);
            samples.back().holds = true;
            samples.push_back({time, signal.valueAt(time, Vec3::Zero())});
        } else {
            sampleUpTo(signal, time, samples);
        }
    }
    std::vector<TrackKey> keys;
    for (const SignalSample& sample : thinned(samples, 0.2 * signal.tolerance)) {
        keys.push_back({sample.time,
                        signal.isNumber ? Value(sample.value.x()) : Value(sample.value),
                        sample.holds ? Easing::Hold : Easing::Linear});
    }
    return keys;
}

} // namespace camber
