#pragma once

// Turning a motion that a file defines in its own way into the keys of a track.
#include "core/scene/nodes/node.h"

#include <functional>
#include <span>

namespace camber {

/// A value that changes with time. One that is a single number has it in x.
struct Signal {
    /// Where it jumps, the value after the jump. `near` is the value a moment earlier, for choosing
    /// among angles that mean the same.
    std::function<Vec3(double time, const Vec3& near)> valueAt;
    double tolerance = 0;
    bool isNumber = true;
    std::function<double(const Vec3&, const Vec3&)> distance = [](const Vec3& a, const Vec3& b) {
        return (a - b).norm();
    };
};

/// Few linear keys that stay within the signal's tolerance, with a held key before each jump; one
/// key if it never changes. `times` rise, and are its start, its end, and where it jumps or kinks.
[[nodiscard]] std::vector<TrackKey> fitKeys(const Signal& signal, std::span<const double> times);

/// The last moment that is surely before a jump at `time`.
[[nodiscard]] inline double justBefore(double time)
{
    return time - 1e-9 * std::max(1.0, time);
}

} // namespace camber
