#pragma once

#include "viewport/tools/draw_list.h"

namespace camber {

class Mesh;

[[nodiscard]] std::shared_ptr<const Mesh> primitiveMesh(DrawList::Primitive primitive);

} // namespace camber
