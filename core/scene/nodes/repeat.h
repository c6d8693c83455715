#pragma once

#include "core/meshing/copies.h"
#include "core/scene/nodes/along_path.h"

namespace camber {

struct Repeat {
    RepeatLayout layout;
    AlongPath along;

    bool operator==(const Repeat&) const = default;
};

} // namespace camber
