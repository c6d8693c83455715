#pragma once

// The samples of one segment, which depend on nothing but that segment. A cell is the stretch
// between two samples, and its marks are kept in the first of them.
#include "core/curve/arc_length.h"

#include <span>

namespace camber::detail {

/// A cell beside a cusp, a zero handle or a very tight bend is irregular: no quintic follows its
/// parameter, so a query solves for it. The mark is the sign of the slope, otherwise positive.
CAMBER_INLINE bool isIrregular(const Station& station)
{
    return station.slope < 0;
}

/// The parameter at `fraction` of a regular cell.
CAMBER_INLINE double regularParameter(const Station& from, const Station& to, double fraction)
{
    return Quintic(from, {to.t, std::abs(to.slope), to.bend}).at(fraction);
}

/// The segment's own rotation-minimising up, which begins as startingUp().
struct UpStation {
    Triple up;
    float hand; ///< As in CarriedUp.
    bool sharp; ///< The cell is irregular, or bends too much for its two ups to be blended.
};

/// Fills `stations`, `step` apart, and as many `ups` unless that is empty.
void bakeSegment(const Cubic& cubic, double step, std::span<Station> stations,
                 std::span<UpStation> ups);

} // namespace camber::detail
