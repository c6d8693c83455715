#pragma once

// A level's own tiles, sprites and meshes are its scenery. Camber shows them and never writes them,
// so only how they are shown can be changed. That is kept in the level's side file.
#include "core/scene/nodes/node_types.h"

#include <algorithm>
#include <array>

namespace camber {

[[nodiscard]] inline bool isViewProperty(std::string_view key)
{
    constexpr std::array<std::string_view, 10> keys{
        "editorVisibility", "visible", "locked", "script",    "dimmed", "solid",
        "unitScale",        "upAxis",  "clip",   "clipHeight"};
    return std::ranges::find(keys, key) != keys.end();
}

/// `node`, shown as `other` is. The two are of one type.
[[nodiscard]] inline Node withViewOf(Node node, const Node& other)
{
    for (const Property& property : typeInfo(node).properties) {
        if (isViewProperty(property.key))
            property.access.set(node, property.access.get(other));
    }
    node.silenced = other.silenced;
    return node;
}

} // namespace camber
