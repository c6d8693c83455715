#include "core/formats/levels/godot/writing/node_pairs.h"

#include "core/formats/levels/side_file.h"

namespace camber::godot {

NodePairs::NodePairs(const Scene& scene, const Scene* opened, const Level& level)
    : m_scene(scene), m_level(level)
{
    pair(NodeId::Root, NodeId::Root);
    if (opened)
        pairByIdentity(*opened, opened->root(), NodeId::Root);
    pairByName(scene.root());
    scene.forEach([&](const Node& node) { pairByName(node); });
}

std::optional<NodeId> NodePairs::inLevel(NodeId own) const
{
    const auto found = m_pairs.find(own);
    return found == m_pairs.end() ? std::nullopt : std::optional(found->second);
}

void NodePairs::pair(NodeId own, NodeId old)
{
    if (!m_pairs.contains(own) && m_paired.insert(old).second)
        m_pairs[own] = old;
}

std::unordered_map<std::string_view, NodeId> NodePairs::childrenByName(NodeId old) const
{
    std::unordered_map<std::string_view, NodeId> byName;
    const auto addChildrenOf = [&](NodeId parent) {
        for (const NodeId id : m_level.scene.node(parent).children)
            byName.emplace(m_level.scene.node(id).name, id);
    };
    addChildrenOf(old);
    // Godot has one root, so what is beside it in Camber is under it there.
    if (old == NodeId::Root && m_level.keptRoot != NodeId::Root)
        addChildrenOf(m_level.keptRoot);
    return byName;
}

bool NodePairs::isWithinMissingScene(NodeId old) const
{
    int source = std::max(0, m_level.link(old).source);
    while (source > 0 && m_level.tree[source].type.empty() && !m_level.tree[source].instance)
        source = m_level.tree[source].parent;
    const TreeNode& own = m_level.tree[source];
    return own.instance && own.type.empty() && own.model.empty();
}

void NodePairs::pairByIdentity(const Scene& opened, const Node& parent, NodeId oldParent)
{
    if (parent.children.empty())
        return;
    const std::unordered_map<std::string_view, NodeId> byName = childrenByName(oldParent);
    for (const NodeId id : parent.children) {
        const Node& was = opened.node(id);
        const auto found = byName.find(was.name);
        if (found == byName.end()
            || plainTypeOf(was) != plainTypeOf(m_level.scene.node(found->second))) {
            if (isWithinMissingScene(oldParent) && !isOnlyForEditing(opened, was))
                m_inMissingScene.insert(id);
            continue;
        }
        m_known.insert(found->second);
        // A shape under another parent may be of another type in Godot.
        if (const Node* now = m_scene.contains(id) ? &m_scene.node(id) : nullptr;
            now && plainTypeOf(*now) == plainTypeOf(was)
            && !(now->as<Shape>() && now->parent != was.parent))
            pair(id, found->second);
        pairByIdentity(opened, was, found->second);
    }
}

void NodePairs::pairByName(const Node& parent)
{
    const std::optional<NodeId> oldParent = inLevel(parent.id);
    if (!oldParent || parent.children.empty())
        return;
    const std::unordered_map<std::string_view, NodeId> byName = childrenByName(*oldParent);
    for (const NodeId id : parent.children) {
        const Node& node = m_scene.node(id);
        const auto found = byName.find(node.name);
        // What was cut and pasted is the same node again, but another kind replaces it.
        if (found != byName.end()
            && (!m_known.contains(found->second)
                || plainTypeOf(node) == plainTypeOf(m_level.scene.node(found->second))))
            pair(id, found->second);
    }
}

} // namespace camber::godot
