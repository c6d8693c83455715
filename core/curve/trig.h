#pragma once

// Trigonometry from + - * / and sqrt, since the last bits of the C library's differ by platform.
#include "core/curve/triple.h"

#include <array>
#include <bit>
#include <cstdint>
#include <numbers>

namespace camber::detail {

struct SineCosine {
    double sine;
    double cosine;
};

/// At equal steps round the circle.
extern const std::array<SineCosine, 256> circleTable;

/// Within 1e-15 for angles up to a million. Turns from the nearest entry of the table by what is
/// left, which is small enough for a very short Taylor series.
CAMBER_INLINE SineCosine sineCosine(double angle)
{
    if (std::abs(angle) > 1e6) [[unlikely]]
        angle = std::fmod(angle, 2 * std::numbers::pi); // Exact, and so the same everywhere.

    // Adding this rounds to a whole number and leaves it in the lowest bits.
    constexpr double rounder = 0x1.8p52;
    const double rounded = angle * (128 * std::numbers::inv_pi) + rounder;
    const SineCosine& entry =
        circleTable[std::bit_cast<std::uint64_t>(rounded) % circleTable.size()];
    // A step in two parts, the first short enough that its multiples are exact (Cody and Waite).
    const double steps = rounded - rounder;
    const double x = (angle - steps * (0x1.921fb4p1 / 128)) - steps * (1.5099579909783764e-7 / 128);

    const double x2 = x * x;
    const double sine = x + (x * x2) * (-1.0 / 6 + x2 * (1.0 / 120));
    const double cosine = (1 - 0.5 * x2) + (x2 * x2) * (1.0 / 24 - x2 * (1.0 / 720));
    return {entry.sine * cosine + entry.cosine * sine, entry.cosine * cosine - entry.sine * sine};
}

/// As std::atan2, within 1e-15, except that the sign of a zero is ignored.
double arcTangent(double y, double x);

} // namespace camber::detail
