#pragma once

#include "core/scene/values/rounded_rectangle.h"
#include "core/scene/values/value.h"

namespace camber {

/// In 2D, Sphere is a circle, and Cylinder its outline from the side.
enum class ShapeKind { Cuboid, Sphere, Capsule, Cylinder };

struct Shape {
    ShapeKind kind = ShapeKind::Cuboid;
    Vec3 size = Vec3::Ones();
    double radius = 0.5;
    double height = 2;
    Color color = Color::rgb(0xd9dde3);

    /// The full size of the box around it.
    [[nodiscard]] Vec3 extent() const
    {
        if (kind == ShapeKind::Cuboid)
            return size;
        return {2 * radius, kind == ShapeKind::Sphere ? 2 * radius : height, 2 * radius};
    }
    /// A 2D shape, or a 3D one seen from the side.
    [[nodiscard]] RoundedRectangle outline() const;
    bool operator==(const Shape&) const = default;
};

} // namespace camber
