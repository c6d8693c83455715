#pragma once

#include "core/curve/bake.h"

namespace camber::detail {

struct Closest {
    double offset = 0;
    Triple position;
};

Closest closestOnCurve(const Bake& bake, const Triple& point);
Closest closestInWindow(const Bake& bake, const Triple& point, double hint, double window);

} // namespace camber::detail
