#include "core/scene/node_names.h"

#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {

std::optional<NodeId> NodeFinder::find(std::string_view path, NodeId from)
{
    const std::string_view first = path.substr(0, path.find('/'));
    NodeId at = first == "." || first == ".." ? from : NodeId::Root;
    while (!path.empty()) {
        const std::string_view step = path.substr(0, path.find('/'));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        if (step == "..") {
            if (at == NodeId::Root)
                return std::nullopt;
            at = m_scene.node(at).parent;
        } else if (step != "." && !step.empty()) {
            const std::optional<NodeId> below = child(at, step);
            if (!below)
                return std::nullopt;
            at = *below;
        }
    }
    return at == NodeId::Root ? std::nullopt : std::optional(at);
}

std::optional<NodeId> NodeFinder::child(NodeId parent, std::string_view name)
{
    const std::vector<NodeId>& children = m_scene.node(parent).children;
    if (children.size() <= 64 || ++m_longSearches <= 8) {
        const auto found = std::ranges::find_if(
            children, [&](NodeId id) { return m_scene.node(id).name == name; });
        return found == children.end() ? std::nullopt : std::optional(*found);
    }
    std::unordered_map<std::string_view, NodeId>& index = m_indexes[parent];
    if (index.empty()) {
        index.reserve(children.size());
        for (const NodeId id : children)
            index.emplace(m_scene.node(id).name, id);
    }
    const auto found = index.find(name);
    return found == index.end() ? std::nullopt : std::optional(found->second);
}

SiblingNames::SiblingNames(const Scene& scene, NodeId parent)
{
    for (const NodeId child : scene.node(parent).children)
        m_taken.insert(scene.node(child).name);
}

std::string SiblingNames::take(std::string_view wanted)
{
    std::string name = legalName(wanted);
    if (m_taken.contains(name)) {
        name = uniqueName(
            name, [&](const std::string& other) { return m_taken.contains(other); },
            m_lowestByStem[name.substr(0, name.find_last_not_of("0123456789") + 1)]);
    }
    m_taken.insert(name);
    return name;
}

} // namespace camber
