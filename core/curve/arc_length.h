#pragma once

// Distance along a cubic from its parameter, and the parameter from distance.
#include "core/curve/cubic.h"

#include <span>

namespace camber::detail {

/// The parameter as a function of distance, at one place: its value and first two derivatives.
struct Station {
    double t;
    double slope;
    double bend;
};

/// The polynomial over [0, 1] that matches two stations whose unit of distance is their spacing.
class Quintic {
public:
    CAMBER_INLINE Quintic(const Station& from, const Station& to)
        : m_c0(from.t), m_c1(from.slope), m_c2(0.5 * from.bend)
    {
        const double value = (to.t - from.t) - (from.slope + m_c2);
        const double slope = (to.slope - from.slope) - from.bend;
        const double bend = 0.5 * to.bend - m_c2;
        m_c3 = 10 * value + (bend - 4 * slope);
        m_c4 = (7 * slope - 2 * bend) - 15 * value;
        m_c5 = 6 * value + (bend - 3 * slope);
    }

    [[nodiscard]] CAMBER_INLINE double at(double x) const
    {
        const double x2 = x * x;
        return (m_c0 + m_c1 * x) + (x2 * (m_c2 + m_c3 * x) + (x2 * x2) * (m_c4 + m_c5 * x));
    }
    [[nodiscard]] double slopeAt(double x) const
    {
        return m_c1 + x * (2 * m_c2 + x * (3 * m_c3 + x * (4 * m_c4 + x * (5 * m_c5))));
    }

private:
    double m_c0;
    double m_c1;
    double m_c2;
    double m_c3;
    double m_c4;
    double m_c5;
};

/// The length between two parameters, to about 1e-10 of the cubic's size, cusps included.
double arcLength(const Cubic& cubic, double from, double to);

/// The whole length from eight evaluations: within a few percent at worst, usually far closer.
double roughLength(const Cubic& cubic);

/// Sets the `t` of each station, `step` apart from parameter 0, to about a millionth of a step.
/// There are at least two, and the last is at 1.
void spaceEvenly(const Cubic& cubic, double step, std::span<Station> stations);

/// The parameter that is `fraction` of the way from `from` to `to` by distance.
double parameterBetween(const Cubic& cubic, double from, double to, double fraction);

} // namespace camber::detail
