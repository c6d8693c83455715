#pragma once

// What a curve's bends and corners let a follower do.
#include "core/curve/bake/bake.h"

namespace camber::detail {

/// A part of the way along which the square of a speed changes evenly, as it does under a constant
/// acceleration. One of no length holds only at that place.
struct BendSpan {
    double from = 0;
    double to = 0;
    double first = 0; ///< The square at `from`.
    double last = 0;

    /// For a stretch that has length.
    [[nodiscard]] double at(double place) const
    {
        return last + (first - last) * ((to - place) / (to - from));
    }
};

/// Replaces `caps` by stretches that cover the curve in order, and nowhere exceed `top`, a squared
/// speed, or `lateral` times the radius. A `lateral` of 0 is no limit. The curve has length.
void capBends(const Bake& bake, double top, double lateral, std::vector<BendSpan>& caps);

} // namespace camber::detail
