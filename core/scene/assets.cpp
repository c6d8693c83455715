#include "core/scene/assets.h"

#include <set>

namespace camber {

HeightmapLayout layoutOf(const Terrain& terrain)
{
    return {terrain.rawColumns,  terrain.encoding, terrain.byteOrder,
            terrain.orientation, terrain.inverted, terrain.axes};
}

void setLayout(Terrain& terrain, const HeightmapLayout& layout)
{
    terrain.rawColumns = layout.rawColumns;
    terrain.encoding = layout.encoding;
    terrain.byteOrder = layout.byteOrder;
    terrain.orientation = layout.orientation;
    terrain.inverted = layout.inverted;
    terrain.axes = layout.axes;
}

std::optional<AssetKey> assetKeyOf(const Node& node)
{
    if (const Terrain* terrain = node.as<Terrain>()) {
        if (terrain->heightmap.empty())
            return AssetKey{.seed = terrain->seed};
        return AssetKey{.file = terrain->heightmap, .layout = layoutOf(*terrain)};
    }
    if (const Backdrop* backdrop = node.as<Backdrop>(); backdrop && !backdrop->file.empty())
        return AssetKey{node.type, backdrop->file};
    if (const Image* image = node.as<Image>(); image && !image->file.empty())
        return AssetKey{node.type, image->file};
    return std::nullopt;
}

std::vector<AssetKey> assetKeysOf(const Scene& scene)
{
    std::set<AssetKey> keys;
    scene.forEach([&](const Node& node) {
        if (std::optional<AssetKey> key = assetKeyOf(node))
            keys.insert(std::move(*key));
    });
    return {keys.begin(), keys.end()};
}

const Asset* findAsset(const Assets& assets, const Node& node)
{
    const std::optional<AssetKey> key = assetKeyOf(node);
    const auto found = key ? assets.find(*key) : assets.end();
    return found == assets.end() ? nullptr : &found->second;
}

} // namespace camber
