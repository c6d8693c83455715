#pragma once

#include "core/scene/nodes/asset.h"
#include "core/scene/scene.h"

#include <map>

namespace camber {

/// What has been loaded so far. Copying it copies no samples.
using Assets = std::map<AssetKey, Asset>;

[[nodiscard]] std::optional<AssetKey> assetKeyOf(const Node& node);
/// Each once.
[[nodiscard]] std::vector<AssetKey> assetKeysOf(const Scene& scene);
/// Null if the node needs none, or it has not been loaded yet.
[[nodiscard]] const Asset* findAsset(const Assets& assets, const Node& node);

} // namespace camber
