#pragma once

#include "core/sim/physics/convex.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>

namespace camber {

inline btVector3 toBullet(const Vec3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

inline Vec3 fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

/// The core of a Convex, about its centre, as Bullet sees it.
class CoreShape final : public btConvexInternalShape {
public:
    CoreShape(const Convex& convex, double margin) : m_convex(convex)
    {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = margin;
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override
    {
        return toBullet(m_convex.support(fromBullet(direction)));
    }

    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions,
                                                           btVector3* points,
                                                           int count) const override
    {
        for (int i = 0; i < count; ++i)
            points[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }

    /// That of the box around it.
    void calculateLocalInertia(btScalar mass, btVector3& inertia) const override
    {
        const Vec3 squares = (m_convex.bounds().sizes().array() + 2 * getMargin()).square();
        inertia = toBullet(mass / 12 * (Vec3::Constant(squares.sum()) - squares));
    }

    const char* getName() const override { return "Core"; }

private:
    Convex m_convex;
};

} // namespace camber
