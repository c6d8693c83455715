#pragma once

// The rows of the property tables, by the struct that they describe. See node_types.h for the
// whole table of a type.
#include "core/scene/property.h"

namespace camber {

using PropertyTable = std::vector<Property>;

[[nodiscard]] PropertyTable nodeProperties(int dimension);
[[nodiscard]] PropertyTable pathProperties(NodeType type);
[[nodiscard]] PropertyTable followerProperties(int dimension);
[[nodiscard]] PropertyTable cameraProperties(int dimension);
[[nodiscard]] PropertyTable shapeProperties(int dimension);
[[nodiscard]] PropertyTable terrainProperties();
[[nodiscard]] PropertyTable backdropProperties();
[[nodiscard]] PropertyTable imageProperties();
[[nodiscard]] PropertyTable bodyProperties(BodyKind kind, int dimension);
[[nodiscard]] PropertyTable animationProperties();

} // namespace camber
