#pragma once

#include <string_view>

namespace camber {

inline constexpr std::string_view pathNodeType = "PathNode";
inline constexpr std::string_view pathFollowNodeType = "PathFollowNode";
/// The member of a node's metadata that keeps the keys Camber does not know, for the way back.
inline constexpr std::string_view pathNodeMetadataKey = "pathNode";

} // namespace camber
