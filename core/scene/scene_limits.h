#pragma once

#include "core/base/input_limits.h"
#include "core/base/result.h"

namespace camber {

/// The most channels that a path may have.
inline constexpr int channelLimit = 1000;

/// Refuses a scene whose curves would together bake to more samples than the limit.
inline Result<> checkSampleCount(std::int64_t samples)
{
    if (samples <= limits::samples)
        return {};
    return Error{
        {CAMBER_TR("Load", "The paths would need about %1 baked samples, over the limit of "
                           "%2. Raise their bake intervals."),
         samples, limits::samples}};
}

/// The refusal of a file or an edit that is past limits::nodes or limits::points.
[[nodiscard]] inline Message tooManyPoints()
{
    return {CAMBER_TR("Scene", "A scene holds at most %1 nodes and %2 points."), limits::nodes,
            limits::points};
}

/// The refusal of a file or an edit that is past limits::listItems.
[[nodiscard]] inline Message tooManyListItems()
{
    return {CAMBER_TR("Load", "A scene holds at most %1 markers, tracks, keys, silenced rules and "
                              "export targets in all."),
            limits::listItems};
}

} // namespace camber
