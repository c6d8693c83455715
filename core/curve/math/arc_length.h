#pragma once

// Distance along a cubic from its parameter, and the parameter from distance.
#include "core/curve/math/lane_cubic.h"

#include <span>

namespace camber::detail {

/// The parameter as a function of distance, at one place: its value and first two derivatives.
template <class Number>
struct JetOf {
    Number t;
    Number slope;
    Number bend;
};

using Jet = JetOf<double>;

/// A polynomial over [0, 1]. Its higher terms are small, so `Small` may be float.
template <class Small, class Number = double>
struct Quintic {
    Number c0;
    Number c1;
    Small c2;
    Small c3;
    Small c4;
    Small c5;

    /// Matches two jets whose unit of distance is their spacing.
    CAMBER_INLINE static Quintic through(const JetOf<Number>& from, const JetOf<Number>& to)
    {
        const Number value = (to.t - from.t) - (from.slope + 0.5 * from.bend);
        const Number slope = (to.slope - from.slope) - from.bend;
        const Number bend = 0.5 * (to.bend - from.bend);
        return {from.t,
                from.slope,
                0.5 * from.bend,
                10.0 * value + (bend - 4.0 * slope),
                (7.0 * slope - 2.0 * bend) - 15.0 * value,
                6.0 * value + (bend - 3.0 * slope)};
    }

    template <class Place>
    [[nodiscard]] CAMBER_INLINE Place at(const Place& x) const
    {
        const Place x2 = x * x;
        return ((c0 + c1 * x) + x2 * (c2 + c3 * x)) + (x2 * x2) * (c4 + c5 * x);
    }
    [[nodiscard]] CAMBER_INLINE Number slopeAt(const Number& x) const
    {
        return c1 + x * (2.0 * c2 + x * (3.0 * c3 + x * (4.0 * c4 + x * (5.0 * c5))));
    }
};

/// The parameter across the cell that starts here. Floats let two share a cache line, and cost
/// about a billionth of a cell.
struct alignas(32) ArcStation : Quintic<float> {
    /// As Quintic::at(), but the powers come first, while the station is still being fetched.
    [[nodiscard]] CAMBER_INLINE double parameterAt(double x) const
    {
        const double x2 = x * x;
        const double x3 = x2 * x;
        return (c0 + c1 * x) + ((c2 * x2 + c3 * x3) + (c4 * (x2 * x2) + c5 * (x2 * x3)));
    }
    /// At the station itself.
    [[nodiscard]] double t() const { return c0; }
    /// Beside a cusp, a zero handle or a very tight bend no quintic will do, and only t() is set.
    [[nodiscard]] bool irregular() const { return std::bit_cast<std::int64_t>(c1) <= 0; }
};

/// The length between two parameters, to about 1e-10 of the cubic's size, cusps included.
double arcLength(const Cubic& cubic, double from, double to);

/// The whole length from eight evaluations: within a few percent at worst, usually far closer.
double roughLength(const Cubic& cubic);

/// Sets the t() of `stations`, and `parameters`, each from 0 to 1 at equal distances, to about a
/// millionth of the closer spacing. Each has at least two.
void spaceEvenly(const Cubic& cubic, double length, std::span<ArcStation> stations,
                 std::span<double> parameters);

/// The parameter that is `fraction` of the way from `from` to `to` by distance.
double parameterBetween(const Cubic& cubic, double from, double to, double fraction);

} // namespace camber::detail
