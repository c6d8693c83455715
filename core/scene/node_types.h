#pragma once

#include "core/scene/property.h"

namespace camber {

struct NodeTypeInfo {
    NodeType type;
    std::string_view name; ///< As in the file.
    int dimension;
    Text label;
    Text description;
    /// The type's own rows, then from `firstCommon` those that every node has.
    std::vector<Property> properties;
    std::size_t firstCommon = 0;
    /// What a node of this type is when the file says nothing more. These never change.
    Node defaults;
};

/// Every type but Foreign, in the order of NodeType.
[[nodiscard]] std::span<const NodeTypeInfo> nodeTypes();
[[nodiscard]] const NodeTypeInfo& typeInfo(NodeType type);
[[nodiscard]] const NodeTypeInfo* findType(std::string_view name);

/// A foreign node has the properties of Node3D or Node2D.
[[nodiscard]] const NodeTypeInfo& typeInfo(const Node& node);
[[nodiscard]] std::string_view typeName(const Node& node);
[[nodiscard]] const Property* findProperty(const Node& node, std::string_view key);

} // namespace camber
