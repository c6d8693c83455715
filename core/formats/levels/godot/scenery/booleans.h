#pragma once

#include "core/formats/levels/godot/scenery/materials.h"

namespace camber::godot {

/// A flat, convex face of a solid. Its corners run anticlockwise as seen from outside.
struct Facet {
    struct Corner {
        Vec3 position;
        Vec3 normal; ///< Zero for flat shading.
        Vec2 uv;
    };

    std::vector<Corner> corners;
    MaterialPointer material;
    Vec3 normal = Vec3::Zero();
    Box bounds;
};

/// The faces of a closed solid.
using Brush = std::vector<Facet>;

/// Its triangles must all wind the same way, whichever that is.
[[nodiscard]] Brush brushOf(const MeshSurfaces& surfaces, bool smooth);
[[nodiscard]] MeshSurfaces surfacesOf(const Brush& brush);
void transformBrush(Brush& brush, const Transform& transform);

/// In the order of Godot's `operation`.
enum class Boolean { Union, Intersection, Subtraction };

/// Cuts each face along the faces of the other solid that cross it, and keeps the pieces that have
/// the result on just one side. Only faces near the other solid are looked at. It takes what it
/// costs from `work`; once that is spent, it only puts the faces of a union together.
void combine(Brush& brush, Brush other, Boolean operation, std::int64_t& work);

} // namespace camber::godot
