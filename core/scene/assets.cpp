#include "core/scene/assets.h"

#include "core/scene/nodes/node_types.h"

#include <set>

namespace camber {

std::optional<AssetKey> assetKeyOf(const Node& node)
{
    const NodeTypeInfo& type = typeInfo(node);
    if (!type.asset)
        return std::nullopt;
    AssetKey key = type.asset(node);
    return key.file.empty() && key.kind != AssetKind::Heightmap ? std::nullopt
                                                                : std::optional(std::move(key));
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
