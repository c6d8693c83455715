#pragma once

#include "core/load/result.h"
#include "core/scene/scene.h"

#include <map>
#include <memory>

namespace camber {

class HeightField;
class Mesh;
class Picture;

/// The settings of a Terrain that say how its file becomes a grid of samples.
struct HeightmapLayout {
    int rawColumns = 0;
    HeightEncoding encoding = HeightEncoding::Gray;
    ByteOrder byteOrder = ByteOrder::LittleEndian;
    HeightOrientation orientation = HeightOrientation::TopLeft;
    bool inverted = false;
    HeightmapAxes axes = HeightmapAxes::Camber;

    auto operator<=>(const HeightmapLayout&) const = default;
};

[[nodiscard]] HeightmapLayout layoutOf(const Terrain& terrain);
void setLayout(Terrain& terrain, const HeightmapLayout& layout);

/// All that decides what a node's file, or its generated hills, load as.
struct AssetKey {
    NodeType type = NodeType::Terrain3D;
    std::string file; ///< Empty for generated hills.
    int seed = 0;
    HeightmapLayout layout;

    auto operator<=>(const AssetKey&) const = default;
};

/// One of these is set.
struct Asset {
    std::shared_ptr<const HeightField> heights;
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Picture> picture;
    std::optional<Error> error;
};

/// What has been loaded so far. Copying it copies no samples.
using Assets = std::map<AssetKey, Asset>;

[[nodiscard]] std::optional<AssetKey> assetKeyOf(const Node& node);
/// Each once.
[[nodiscard]] std::vector<AssetKey> assetKeysOf(const Scene& scene);
/// Null if the node needs none, or it has not been loaded yet.
[[nodiscard]] const Asset* findAsset(const Assets& assets, const Node& node);

} // namespace camber
