#pragma once

#include "core/base/result.h"
#include "core/scene/nodes/terrain.h"

#include <memory>

namespace camber {

class HeightField;
class Mesh;
class Picture;
struct Scenery;

enum class AssetKind { Heightmap, Model, Picture, Level };

/// All that decides what a node's file, or its generated hills, load as.
struct AssetKey {
    AssetKind kind = AssetKind::Heightmap;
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
    std::shared_ptr<const Scenery> scenery;
    std::optional<Error> error;
};

} // namespace camber
