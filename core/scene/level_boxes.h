#pragma once

// Levels that are blocked out in boxes, as ground to put paths on.
#include "core/ground/ground.h"
#include "core/scene/scene.h"

namespace camber {

/// Adds the node if it is a box that stays put: one that is locked, as a Godot level's are, or that
/// belongs to a static body.
void addIfLevelBox(Ground& ground, const Scene& scene, const Node& node, const Transform& toWorld);

} // namespace camber
