#pragma once

// A camera's lens, as Godot's properties.
#include "core/formats/levels/godot/mapping/node_settings.h"

namespace camber::godot {

void addCameraSettings(const Node& node, const Context& context, Settings& settings);
/// Sets `keepsWidth`.
void readCameraSettings(Fields& fields, Node& node, Context& context);

} // namespace camber::godot
