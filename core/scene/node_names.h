#pragma once

// Scene::find() and Scene::freeName() for many names in a row, where each of those would take a
// pass over the siblings.
#include "core/scene/scene.h"

#include <unordered_set>

namespace camber {

/// No node may be added, removed, moved or renamed while it is in use. It allocates nothing until
/// long lists of siblings have been searched several times.
class NodeFinder {
public:
    explicit NodeFinder(const Scene& scene) : m_scene(scene) {}

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] std::optional<NodeId> find(std::string_view path, NodeId from = NodeId::Root);

private:
    [[nodiscard]] std::optional<NodeId> child(NodeId parent, std::string_view name);

    const Scene& m_scene;
    int m_longSearches = 0;
    std::unordered_map<NodeId, std::unordered_map<std::string_view, NodeId>> m_indexes;
};

/// Names the newcomers under one node.
class SiblingNames {
public:
    SiblingNames(const Scene& scene, NodeId parent);

    /// `wanted`, made legal and different from the children's names and from those taken so far.
    [[nodiscard]] std::string take(std::string_view wanted);

private:
    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lowestByStem;
};

} // namespace camber
