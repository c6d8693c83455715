#include "core/formats/baked/scene_part.h"

namespace camber {

std::vector<const Node*> nodesWithin(const Scene& scene, NodeId top)
{
    std::vector<const Node*> nodes;
    if (top != NodeId::Root)
        nodes.push_back(&scene.node(top));
    scene.forEach([&](const Node& node) { nodes.push_back(&node); }, top);
    return nodes;
}

Scene scenePart(const Scene& scene, NodeId top)
{
    Scene part = scene;
    if (auto* settings = part.node(NodeId::Root).as<SceneSettings>())
        settings->exports.clear();
    const auto dropBelow = [&](NodeId id) {
        scene.forEach([&](const Node& node) { part.put(node.id, std::nullopt); }, id);
        part.node(id).children.clear();
    };
    for (NodeId kept = top; kept != NodeId::Root; kept = scene.node(kept).parent) {
        std::erase_if(part.node(scene.node(kept).parent).children, [&](NodeId sibling) {
            if (sibling == kept)
                return false;
            dropBelow(sibling);
            if (scene.isWaypoint(sibling))
                return false;
            part.put(sibling, std::nullopt);
            return true;
        });
    }
    return part;
}

void listLoss(std::vector<Message>& losses, Text text, const Scene& scene,
              std::span<const Node* const> nodes, const std::function<bool(const Node&)>& matches)
{
    constexpr int mostNames = 5;
    std::string names;
    int count = 0;
    for (const Node* node : nodes) {
        if (matches(*node) && ++count <= mostNames)
            names += (count > 1 ? ", \"" : "\"") + scene.pathOf(node->id) + '"';
    }
    if (count > mostNames)
        names += " (+" + std::to_string(count - mostNames) + ')';
    if (count > 0)
        losses.emplace_back(text, names);
}

} // namespace camber
