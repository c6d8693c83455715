#pragma once

// Tiled's custom properties, to and from a node's metadata. Metadata holds their plain values, and
// under "tiledTypes" what a value does not show: that it is a colour, a file, an object, an enum or
// a class.
#include "core/base/json.h"

#include <vector>

namespace camber {

struct TiledProperty {
    std::string name; ///< Empty for an item of a list.
    std::string type;
    std::string customType; ///< The name of an enum or a class of the Tiled project.
    std::string json;       ///< The value, unless it is a class or a list.
    std::vector<TiledProperty> members;
};
using TiledProperties = std::vector<TiledProperty>;

/// Tiled's name for the type of this text, number or truth value.
[[nodiscard]] std::string tiledTypeOf(std::string_view json);

/// A JSON object, or empty. Of properties with one name, the first counts.
[[nodiscard]] std::string metadataOfTiled(const std::vector<const TiledProperty*>& properties);
/// Appends the members of `metadata` that Tiled can hold, and says whether that was all of them.
bool tiledOfMetadata(const std::string& metadata, TiledProperties& properties);

} // namespace camber
