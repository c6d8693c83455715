#pragma once

// Carrying an up vector along a cubic without twisting it, by the double reflection of Wang,
// Jüttler, Zheng and Liu, "Computation of rotation minimizing frames" (2008).
#include "core/curve/math/cubic.h"

namespace camber::detail {

struct CarriedUp {
    Triple up;
    /// Changes sign at each full reversal. Up is kept there, so a roll that was right-handed about
    /// the tangent becomes left-handed.
    double hand = 1;
};

/// World up made perpendicular to `tangent`, or +X if that is vertical.
Triple startingUp(const Triple& tangent);

/// Across a corner between two unit tangents, by the smallest rotation.
CarriedUp carryAcross(const CarriedUp& carried, const Triple& before, const Triple& after);

/// From parameter `from` as far as `stop`, in as many steps as the bends and cusps up to `to` call
/// for. The steps do not depend on `stop`, so the answer is continuous in it.
CarriedUp carryAlong(CarriedUp carried, const Cubic& cubic, double from, double to, double stop);

/// One step of double reflection, rearranged so that all but apply() is independent of the last.
template <class Vector = Triple>
struct DoubleReflection {
    Vector firstNormal;
    Vector firstShift;
    Vector secondNormal;
    Vector secondShift;

    /// `chord` joins the two places and may have any length; both tangents are near its direction.
    CAMBER_INLINE static DoubleReflection between(const Vector& before, const Vector& chord,
                                                  const Vector& after)
    {
        const auto firstScale = 2.0 / squaredNorm(chord);
        const Vector normal = after - (before - chord * (firstScale * dot(chord, before)));
        const Vector secondShift = normal * (2.0 / squaredNorm(normal));
        return {chord, (chord - secondShift * dot(chord, normal)) * firstScale, normal,
                secondShift};
    }

    [[nodiscard]] CAMBER_INLINE Vector apply(const Vector& up) const
    {
        return (up - firstShift * dot(firstNormal, up)) - secondShift * dot(secondNormal, up);
    }
};

} // namespace camber::detail
