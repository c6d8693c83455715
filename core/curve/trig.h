#pragma once

// Trigonometry from + - * / and sqrt, since the last bits of the C library's differ by platform.
#include "core/curve/triple.h"

#include <numbers>

namespace camber::detail {

struct SineCosine {
    double sine;
    double cosine;
};

/// The largest angle that sineCosineNear() takes.
constexpr double nearAngleLimit = 1e6;

/// Rounds to the nearest whole number, for magnitudes below 2^51.
CAMBER_INLINE double nearestWhole(double value)
{
    constexpr double shift = 0x1.8p52;
    return (value + shift) - shift;
}

/// Within 1e-15. Takes off whole half turns and sums Taylor's series, with no branch.
CAMBER_INLINE SineCosine sineCosineNear(double angle)
{
    // Pi in two parts, the first short enough that its multiples are exact (Cody and Waite).
    constexpr double piHigh = 0x1.921fb544p1;
    constexpr double piLow = 0x1.0b4611a626331p-33;
    const double halfTurns = nearestWhole(angle * std::numbers::inv_pi);
    const double odd = halfTurns - 2 * nearestWhole(halfTurns * 0.5);
    const double sign = 1 - 2 * (odd * odd);
    const double x = (angle - halfTurns * piHigh) - halfTurns * piLow;

    // The series are for x / 2, where they are short. Pairing terms lets them run side by side.
    const double h = 0.5 * x;
    const double h2 = h * h;
    const double h4 = h2 * h2;
    const double h8 = h4 * h4;
    const double sineTail =
        ((-1.0 / 6 + h2 * (1.0 / 120)) + h4 * (-1.0 / 5040 + h2 * (1.0 / 362880)))
        + h8 * ((-1.0 / 39916800 + h2 * (1.0 / 6227020800)) + h4 * (-1.0 / 1307674368000));
    const double cosineTail =
        ((-1.0 / 2 + h2 * (1.0 / 24)) + h4 * (-1.0 / 720 + h2 * (1.0 / 40320)))
        + h8
              * ((-1.0 / 3628800 + h2 * (1.0 / 479001600))
                 + h4 * (-1.0 / 87178291200 + h2 * (1.0 / 20922789888000)));
    const double sine = h + (h * h2) * sineTail;
    const double cosine = 1 + h2 * cosineTail;
    const double twice = (2 * sign) * sine;
    return {twice * cosine, sign - twice * sine};
}

/// An angle with the same direction that sineCosineNear() can take.
inline double nearAngle(double angle)
{
    // fmod is exact, and so the same everywhere.
    return std::abs(angle) <= nearAngleLimit ? angle : std::fmod(angle, 2 * std::numbers::pi);
}

CAMBER_INLINE SineCosine sineCosine(double angle)
{
    return sineCosineNear(nearAngle(angle));
}

/// As std::atan2, within 1e-15, except that the sign of a zero is ignored.
double arcTangent(double y, double x);

} // namespace camber::detail
