#pragma once

// Turns the nodes below a repeat into the things that it copies.
#include "core/scene/nodes/geometry.h"

namespace camber {

/// A node's meshes, and its pictures and 2D shapes as meshes too, in its own space. `inMetres`
/// stands a picture upright on its lower edge, for a 3D scene.
[[nodiscard]] std::vector<Geometry::MeshPart> meshPartsOf(const Geometry& geometry,
                                                          bool inMetres = false);

/// What a repeat copies: each of its children apart, or all together. With `firstApart`, the first
/// child is a variant of its own either way.
[[nodiscard]] std::vector<Geometry::Variant> variantsOf(const GeometrySource& source, bool apart,
                                                        bool firstApart);

} // namespace camber
