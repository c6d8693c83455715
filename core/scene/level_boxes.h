#pragma once

// Levels that are blocked out in shapes, as ground to put paths on and walls to keep them from.
#include "core/ground/ground.h"
#include "core/scene/scene.h"

namespace camber {

/// Whether a node is a shape that stays put: one that is locked, as a Godot level's are, or that
/// belongs to a static body.
[[nodiscard]] bool isLevelShape(const Scene& scene, const Node& node);

/// Adds the node if it is a level's shape and a 3D box, as the cube from -0.5 to 0.5 without its
/// underside.
void addIfLevelBox(Ground& ground, const Scene& scene, const Node& node, const Transform& toWorld);

/// That cube with all six faces.
[[nodiscard]] const std::shared_ptr<const Mesh>& closedCube();

} // namespace camber
