#pragma once

#include "core/curve/bake/bake.h"

namespace camber::detail {

Triple closestPoint(const Bake& bake, const Triple& point);
double closestOffset(const Bake& bake, const Triple& point);
double closestOffset(const Bake& bake, const Triple& point, double hint, double window);

} // namespace camber::detail
