#pragma once

#include "core/formats/common/exchange.h"
#include "core/formats/outlines/name_list.h"
#include "core/scene/scene_limits.h"

#include <span>

namespace camber {

/// A layer or group of a file. It becomes a node only if it has a name and something is put in it.
struct ImportGroup {
    ImportGroup* parent = nullptr;
    std::string name;
    bool visible = true;
    std::optional<NodeId> id; ///< What its contents go under, once that is known.
    bool hides = false;       ///< It is hidden and has no node, so its contents are hidden instead.
};

/// A nameless Path2D or Path3D, or the reason why the points cannot be one.
Result<Node> makePathNode(int dimension, std::span<const CurvePoint3D> points, bool closed);

/// A curve's own bake interval, narrowed if the curve is small and widened if it is very long.
[[nodiscard]] double intervalFor(const Curve3D& curve);

/// A bake with few samples, for converting between offsets and places.
[[nodiscard]] BakedCurve3D coarseBake(Curve3D curve);

/// Gathers what an importer finds into a scene with legal names, within the limits.
class SceneBuilder {
public:
    /// `group` is null for the top. A node without a name is called `fallback`, with a number if
    /// need be.
    Result<NodeId> add(ImportGroup* group, Node node, std::string_view fallback);
    /// Makes the node that a group's contents go under, even if it has none.
    NodeId realise(ImportGroup* group, int dimension);
    void warn(Message message, TextPlace place = {});
    /// Does nothing if there are no names.
    void warnOf(const NameList& names, Text text);
    [[nodiscard]] bool empty() const { return m_loaded.scene.nodeCount() == 0; }
    [[nodiscard]] Node& node(NodeId id) { return m_loaded.scene.node(id); }
    [[nodiscard]] std::string pathOf(NodeId id) const { return m_loaded.scene.pathOf(id); }

    /// For formats whose units are unknown: narrows the bake interval of a curved path that is
    /// small, and widens every one if the paths are too long to bake quickly.
    void fitBakeIntervals();
    [[nodiscard]] LoadedScene finish();

private:
    /// The names under one node, each with the lowest number that a namesake may be given.
    using Siblings = std::unordered_map<std::string, int>;

    NodeId addNamed(NodeId parent, Node node, std::string_view fallback);

    LoadedScene m_loaded;
    std::unordered_map<NodeId, Siblings> m_names;
    std::vector<NodeId> m_paths;
    std::int64_t m_points = 0;
    NameList m_renamed;
};

[[nodiscard]] Message coordinatesTooLarge();

} // namespace camber
