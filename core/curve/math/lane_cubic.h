#pragma once

#include "core/curve/math/cubic.h"
#include "core/curve/math/lanes.h"

namespace camber::detail {

/// One Cubic at a parameter in each lane, with the same sums.
template <int Width>
struct LaneCubic {
    using Number = Lanes<Width>;
    using Vector = Triples<Width>;

    const Cubic& of;

    [[nodiscard]] CAMBER_INLINE Vector position(const Number& t) const
    {
        return Vector::of(of.start)
               + (Vector::of(of.linear) * t
                  + (Vector::of(of.quadratic) + Vector::of(of.cubic) * t) * (t * t));
    }
    [[nodiscard]] CAMBER_INLINE Vector velocity(const Number& t) const
    {
        return (Vector::of(of.linear) + Vector::of(of.quadratic * 2) * t)
               + Vector::of(of.cubic * 3) * (t * t);
    }
    [[nodiscard]] CAMBER_INLINE Vector acceleration(const Number& t) const
    {
        return Vector::of(of.quadratic * 2) + Vector::of(of.cubic) * (6.0 * t);
    }
    [[nodiscard]] CAMBER_INLINE Vector meanVelocity(const Number& a, const Number& b) const
    {
        return Vector::of(of.linear) + Vector::of(of.quadratic) * (a + b)
               + Vector::of(of.cubic) * (a * (a + b) + b * b);
    }
};

} // namespace camber::detail
