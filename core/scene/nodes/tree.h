#pragma once

#include "core/scene/values/color.h"

namespace camber {

enum class TreeKind { Pine, Broadleaf };

struct Tree {
    TreeKind kind = TreeKind::Pine;
    double height = 9;
    Color color = Color::rgb(0x3f7345);

    bool operator==(const Tree&) const = default;
};

} // namespace camber
