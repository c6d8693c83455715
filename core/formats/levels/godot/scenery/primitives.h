#pragma once

#include "core/formats/levels/godot/scenery/materials.h"

namespace camber::godot {

/// A point of an outline that is turned about the Y axis.
struct LatheRung {
    Vec2 place;  ///< Its radius and height.
    Vec2 normal; ///< Outwards and upwards.
    double v = 0;
};

/// Its first side starts at +Z, or `phase` further round towards +X.
void addLathe(MeshSurface& surface, std::span<const LatheRung> outline, int sides,
              double phase = 0);

// Each has as many triangles as Godot gives it.
/// With `atlas`, its faces share the texture, three by two.
[[nodiscard]] MeshSurface boxSurface(const Vec3& size, bool atlas = false,
                                     const Eigen::Vector3i& cuts = {0, 0, 0});
[[nodiscard]] MeshSurface sphereSurface(const Vec2& radii, int sides, int bands, bool half = false);
[[nodiscard]] MeshSurface torusSurface(double inner, double outer, int sides, int bands,
                                       double phase);

struct CylinderForm {
    double topRadius;
    double bottomRadius;
    double height;
    int sides;
    int bands = 1;
    bool hasTop = true;
    bool hasBottom = true;
    double phase = 0;
};
[[nodiscard]] MeshSurface cylinderSurface(const CylinderForm& form);

/// A primitive mesh or a collision shape. Nothing for any other type of resource.
[[nodiscard]] std::optional<MeshSurface> primitiveSurface(const Values& resource);
/// The surfaces of an ArrayMesh. One that makes no sense is left empty, and counted in `damaged`.
[[nodiscard]] MeshSurfaces arraySurfaces(const Values& mesh, Materials& materials, int& damaged);

} // namespace camber::godot
