#include "core/sim/physics/physics.h"

namespace camber {

Physics::Physics(Stage& /*stage*/) {}
Physics::~Physics() = default;
void Physics::beginStep(double /*seconds*/) {}
void Physics::moveAndSlide(NodeId /*character*/) {}
void Physics::finishStep(const Input& /*input*/) {}

bool Physics::isOnFloor(NodeId /*character*/) const
{
    return false;
}

Vec3 Physics::platformVelocity(NodeId /*character*/) const
{
    return Vec3::Zero();
}

} // namespace camber
