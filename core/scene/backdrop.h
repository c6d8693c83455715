#pragma once

#include "core/load/conventions.h"
#include "core/scene/node.h"

namespace camber {

/// From the units and axes of a backdrop's file to those of its node.
[[nodiscard]] inline Transform meshToNode(const Backdrop& backdrop)
{
    const Mat3 upright = basisFromRotation({backdrop.upAxis == UpAxis::Z ? radians(-90) : 0, 0, 0});
    return makeTransform(Vec3::Zero(), upright, Vec3::Constant(backdrop.unitScale));
}

} // namespace camber
