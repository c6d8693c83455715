#include "core/scene/node.h"

#include "core/load/conventions.h"
#include "core/scene/node_types.h"

namespace camber {

TravelSettings Follower::travel() const
{
    return {speed, endMode, maxAcceleration, maxBraking, maxLateralAcceleration, duration};
}

FollowerSettings3D Follower::settings3D(const Vec3& rest) const
{
    return {.rotationMode = rotationMode,
            .tiltEnabled = tiltEnabled,
            .cubicInterp = cubicInterp,
            .hOffset = hOffset,
            .vOffset = vOffset,
            .restBasis =
                rotationMode == RotationMode::None ? basisFromRotation(rest) : Mat3::Identity(),
            .lookAhead = lookAhead};
}

FollowerSettings2D Follower::settings2D(const Vec3& rest) const
{
    return {.rotates = rotates,
            .cubicInterp = cubicInterp,
            .hOffset = hOffset,
            .vOffset = vOffset,
            .sideOffset = sideOffset,
            .restRotation = rest.z()};
}

int Node::dimension() const
{
    const Foreign* foreign = as<Foreign>();
    return foreign ? foreign->dimension : typeInfo(type).dimension;
}

Transform Node::transform() const
{
    return makeTransform(position, basisFromRotation(rotation), scale);
}

void Node::setTransform(const Transform& transform)
{
    const Mat3 linear = transform.linear();
    position = transform.translation();
    if (dimension() == 2)
        position.z() = 0;
    if (linear.isApprox(this->transform().linear(), 1e-12))
        return;

    const Mat3 basis = rotationPart(linear);
    scale = (basis.transpose() * linear).diagonal();
    rotation = rotationFromBasis(basis);
    if (dimension() == 2) {
        rotation.head<2>().setZero();
        scale.z() = 1;
    }
}

} // namespace camber
