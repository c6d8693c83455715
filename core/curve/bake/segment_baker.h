#pragma once

// What is stored for one segment, which depends on nothing but that segment.
//
// It is divided evenly by distance twice. Samples, as close as the bake interval asks, make the
// polyline; a piece joins two. Stations, only as close as the bends need, serve every other query;
// a cell joins two, and its marks are kept in the first.
#include "core/curve/math/arc_length.h"

#include <span>

namespace camber::detail {

/// The segment's own rotation-minimising up, which begins as startingUp().
struct alignas(32) UpStation {
    Triple up;
    std::int32_t sharp; ///< The cell is irregular, or bends too much for its two ups to be blended.
    /// As in CarriedUp. It comes last so that, read as one double with `sharp`, it is not a
    /// denormal, on which some processors are slow.
    float hand;

    /// Neither sharp nor past a reversal.
    [[nodiscard]] bool plain() const { return sharp == 0 && std::bit_cast<std::int32_t>(hand) > 0; }
};

/// How many cells keep a segment regular and not sharp, if that is within `most`.
int cellsNeeded(const Cubic& cubic, double length, int most);

/// Fills the parameter of each sample, `stations`, and as many `ups` unless that is empty.
void bakeSegment(const Cubic& cubic, double length, std::span<double> samples,
                 std::span<ArcStation> stations, std::span<UpStation> ups);

} // namespace camber::detail
