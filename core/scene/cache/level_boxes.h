#pragma once

// Levels that are blocked out in shapes, as ground to put paths on and walls to keep them from.
#include "core/ground/ground.h"
#include "core/scene/scene.h"

namespace camber {

/// Whether a node stays put, and is either locked, as a Godot level's boxes are, or belongs to a
/// static body.
[[nodiscard]] bool isPartOfLevel(const Scene& scene, NodeId id);

/// Adds a box to the ground, as the cube from -0.5 to 0.5 without its underside.
void addLevelBox(Ground& ground, const Box& box, const Transform& toWorld, std::uint32_t owner);

} // namespace camber
