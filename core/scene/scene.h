#pragma once

#include "core/scene/nodes/node.h"
#include "core/scene/scene_limits.h"

#include <optional>
#include <string_view>
#include <unordered_map>

namespace camber {

/// A tree of nodes, as a copyable value. References to a node hold until it is removed.
class Scene {
public:
    Scene();

    [[nodiscard]] bool contains(NodeId id) const { return m_nodes.contains(id); }
    [[nodiscard]] const Node& node(NodeId id) const { return m_nodes.at(id); }
    [[nodiscard]] Node& node(NodeId id) { return m_nodes.at(id); }
    [[nodiscard]] const Node& root() const { return node(NodeId::Root); }
    /// Not counting the root.
    [[nodiscard]] int nodeCount() const { return static_cast<int>(m_nodes.size()) - 1; }

    /// Adds a childless node under a new id, before child `index` or else last. Its name must be
    /// free: see freeName().
    NodeId add(NodeId parent, Node node, int index = -1);
    /// Replaces or removes one node and nothing else. The caller keeps the tree consistent.
    void put(NodeId id, std::optional<Node> node);

    /// An id that no node has had or will get, for one that is to be put().
    NodeId newId() { return NodeId{m_nextId++}; }

    /// "Rail/Cart".
    [[nodiscard]] std::string pathOf(NodeId id) const;
    /// A path from the top, or from `from` if it starts with "./" or "../".
    [[nodiscard]] std::optional<NodeId> find(std::string_view path,
                                             NodeId from = NodeId::Root) const;
    /// `wanted`, made legal and different from the names of `parent`'s children other than `self`.
    [[nodiscard]] std::string freeName(NodeId parent, std::string_view wanted,
                                       NodeId self = NodeId::Root) const;
    [[nodiscard]] int indexInParent(NodeId id) const;
    /// Whether `id` is `ancestor` or lies below it.
    [[nodiscard]] bool isWithin(NodeId id, NodeId ancestor) const;

    /// 2 if most of its nodes are 2D, and otherwise 3.
    [[nodiscard]] int mainDimension() const;

    /// Whether a node is one of the points of a waypoint path.
    [[nodiscard]] bool isWaypoint(NodeId id) const;
    [[nodiscard]] std::vector<NodeId> waypointsOf(NodeId path) const;
    /// Whether a node is a follower directly under a path of its own dimension.
    [[nodiscard]] bool followsPath(NodeId id) const;
    /// The path that a node is built along: its parent, or for a bridge its sweep's.
    [[nodiscard]] std::optional<NodeId> pathAlong(NodeId id) const;
    /// Whether a node only tells another what to build: it is below a repeat, or is a sweep's
    /// profile, material or bridge.
    [[nodiscard]] bool isTemplate(NodeId id) const;
    /// Whether a path's points have widths that something shows: it is a river, or a child uses
    /// them.
    [[nodiscard]] bool usesWidths(NodeId path) const;
    /// Whether a follower above a node moves it.
    [[nodiscard]] bool isCarried(NodeId id) const;
    /// A path's curve; for a waypoint path, the one through its children.
    [[nodiscard]] Curve3D curveOf(NodeId path) const;

    /// Calls `visit` with each node below `top`, parents first, in tree order.
    template <class Visitor>
    void forEach(const Visitor& visit, NodeId top = NodeId::Root) const
    {
        for (const NodeId child : node(top).children) {
            visit(node(child));
            forEach(visit, child);
        }
    }

    /// Refuses a scene that is past a limit, and so could be saved but not opened again.
    Result<> checkLimits() const;

private:
    std::unordered_map<NodeId, Node> m_nodes;
    std::uint32_t m_nextId = 1;
};

} // namespace camber
