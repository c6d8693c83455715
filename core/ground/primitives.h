#pragma once

#include <memory>

namespace camber {

class Mesh;

/// Each fills the cube from -0.5 to 0.5, around the Y axis.
enum class Primitive { Cuboid, Sphere, Cylinder };

[[nodiscard]] const std::shared_ptr<const Mesh>& primitiveMesh(Primitive primitive);

} // namespace camber
