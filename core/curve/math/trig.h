#pragma once

// Trigonometry from + - * / and sqrt, since the last bits of the C library's differ by platform.
#include "core/curve/math/triple.h"

#include <array>
#include <numbers>

namespace camber::detail {

struct alignas(16) SineCosine {
    double sine;
    double cosine;
};

/// At equal steps round the circle, each called a notch.
extern const std::array<SineCosine, 256> circleTable;

constexpr double notchesPerRadian = 128 * std::numbers::inv_pi;

/// Adding this rounds to a whole number and leaves it in the lowest bits.
constexpr double rounder = 0x1.8p52;

/// Whether `rounder` can round it.
CAMBER_INLINE bool withinMostNotches(double notches)
{
    return bitsOf(notches) << 1 < bitsOf(0x1p50) << 1;
}

/// The Taylor series of sine / x and of cosine, in powers of x², for x in notches.
constexpr std::array<SineCosine, 4> notchSeries = [] {
    constexpr double notch = std::numbers::pi / 128;
    std::array<SineCosine, 4> series = {{{notch, 1}}};
    for (int i = 1; i < 4; ++i) {
        series[i] = {-series[i - 1].sine * (notch * notch) / (2 * i * (2 * i + 1)),
                     -series[i - 1].cosine * (notch * notch) / (2 * i * (2 * i - 1))};
    }
    return series;
}();

/// Turns from an entry of the table by `rest`.
CAMBER_INLINE SineCosine turnedFrom(double rounded, const SineCosine& rest)
{
    const SineCosine& entry = circleTable[bitsOf(rounded) % circleTable.size()];
    return {entry.sine * rest.cosine + entry.cosine * rest.sine,
            entry.cosine * rest.cosine - entry.sine * rest.sine};
}

/// Within 1e-15, for a finite angle in notches. Turns from the nearest entry of the table by what
/// is left, which is small enough for a very short Taylor series.
CAMBER_INLINE SineCosine notchedSineCosine(double notches)
{
    if (!withinMostNotches(notches)) [[unlikely]]
        notches = std::fmod(notches, 256);
    const double rounded = notches + rounder;
    const double x = notches - (rounded - rounder);
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const auto& [a, b, c, d] = notchSeries;
    return turnedFrom(rounded, {x * ((a.sine + x2 * b.sine) + x4 * (c.sine + x2 * d.sine)),
                                (a.cosine + x2 * b.cosine) + x4 * (c.cosine + x2 * d.cosine)});
}

/// The same in radians, within 1e-15 for angles up to a million.
CAMBER_INLINE SineCosine sineCosine(double angle)
{
    if (std::abs(angle) > 1e6) [[unlikely]]
        angle = std::fmod(angle, 2 * std::numbers::pi); // Exact, and so the same everywhere.

    const double rounded = angle * notchesPerRadian + rounder;
    // A notch in two parts, the first short enough that its multiples are exact (Cody and Waite).
    const double steps = rounded - rounder;
    const double x = (angle - steps * (0x1.921fb4p1 / 128)) - steps * (1.5099579909783764e-7 / 128);

    const double x2 = x * x;
    return turnedFrom(rounded, {x + (x * x2) * (-1.0 / 6 + x2 * (1.0 / 120)),
                                (1 - 0.5 * x2) + (x2 * x2) * (1.0 / 24 - x2 * (1.0 / 720))});
}

/// As std::atan2, within 1e-15, except that the sign of a zero is ignored.
double arcTangent(double y, double x);

} // namespace camber::detail
