#pragma once

#include "core/scene/nodes/geometry.h"
#include "core/scene/nodes/property.h"

namespace camber {

/// All that the rest of Camber knows of a type of node.
struct NodeTypeInfo {
    Text label;
    Text description;
    const char* icon = "group";
    Color iconColor = Color::rgb(0xb9c2d0);
    /// What a node of this type is when the file says nothing more. These never change.
    Node defaults;
    /// The type's own rows, then from `firstCommon` those that every node has.
    PropertyTable properties;
    /// If set: the file that a node shows.
    AssetKey (*asset)(const Node&) = nullptr;
    /// If set: adds to a Geometry that is empty.
    void (*geometry)(const GeometrySource&, Geometry&) = nullptr;
    /// If set: whether a node has any, so that the cache need not keep a copy of one that has none.
    bool (*hasGeometry)(const Node&) = nullptr;
    /// When its geometry is made: after that of the nodes below it, or after the ground too.
    enum class Stage { First, AfterChildren, AfterGround } stage = Stage::First;
    bool hasWidth = false; ///< A path whose points have a width and a depth.

    // From the list of types.
    NodeType type = NodeType::Foreign;
    std::string_view name; ///< As in the file.
    int dimension = 3;
    std::size_t firstCommon = 0;
};

#define CAMBER_ROW(name, Data, describe) [[nodiscard]] NodeTypeInfo describe(int dimension);
CAMBER_NODE_TYPES(CAMBER_ROW)
#undef CAMBER_ROW

/// The rows of a kind of path: `own`, among those that all paths have.
[[nodiscard]] PropertyTable pathProperties(int dimension, std::initializer_list<Property> own = {});
/// More rows, for the kinds whose points can be linked.
[[nodiscard]] PropertyTable junctionProperties();

/// The geometry of a kind of path that has a `lineWidth`: a rope, or in 2D a strip.
void ropeGeometry(const GeometrySource& source, Geometry& geometry);
[[nodiscard]] bool hasRope(const Node& path);

/// Every type but Foreign, in the order of NodeType.
[[nodiscard]] std::span<const NodeTypeInfo> nodeTypes();
[[nodiscard]] const NodeTypeInfo& typeInfo(NodeType type);
[[nodiscard]] const NodeTypeInfo* findType(std::string_view name);

/// A foreign node has the properties of Node3D or Node2D.
[[nodiscard]] const NodeTypeInfo& typeInfo(const Node& node);
[[nodiscard]] std::string_view typeName(const Node& node);
[[nodiscard]] const Property* findProperty(const Node& node, std::string_view key);

} // namespace camber
