#include "core/scene/references.h"

namespace camber {
namespace {

template <class AnyNode, class Visit>
void forEachReference(AnyNode& node, const Visit& visit)
{
    if (auto* follower = node.template as<Follower>())
        visit(follower->lookAt);
    if (auto* animation = node.template as<Animation>()) {
        for (auto& track : animation->tracks)
            visit(track.node);
    }
    if (auto* settings = node.template as<SceneSettings>()) {
        for (auto& target : settings->exports) {
            if (const auto option = target.options.find("node"); option != target.options.end())
                visit(option->second);
        }
    }
}

} // namespace

std::string referenceTo(const Scene& scene, NodeId from, NodeId target)
{
    std::string up;
    for (; !scene.isWithin(target, from); from = scene.node(from).parent)
        up += "../";
    std::string down;
    for (; target != from; target = scene.node(target).parent)
        down.insert(0, scene.node(target).name + '/');
    std::string path = (up.empty() ? "./" : up) + down;
    path.pop_back();
    return path;
}

bool hasReferences(const Node& node)
{
    if (const auto* settings = node.as<SceneSettings>())
        return !settings->exports.empty();
    return (node.as<Follower>() && !node.as<Follower>()->lookAt.empty())
           || (node.as<Animation>() && !node.as<Animation>()->tracks.empty());
}

void followRenames(Node& node, NodeFinder& before, NodeFinder& after)
{
    const Scene& scene = after.scene();
    const auto follow = [&](std::string& reference) {
        const std::optional<NodeId> target = before.find(reference, node.id);
        if (!target || !scene.contains(*target) || after.find(reference, node.id) == target)
            return;
        const std::string first = reference.substr(0, reference.find('/'));
        reference = first == "." || first == ".." ? referenceTo(scene, node.id, *target)
                                                  : scene.pathOf(*target);
    };
    forEachReference(node, follow);
}

std::unordered_set<NodeId> referredNodes(const Scene& scene)
{
    std::unordered_set<NodeId> referred;
    NodeFinder finder(scene);
    const auto note = [&](const Node& node) {
        forEachReference(node, [&](const std::string& reference) {
            if (const std::optional<NodeId> target = finder.find(reference, node.id))
                referred.insert(*target);
        });
    };
    note(scene.root());
    scene.forEach(note);
    return referred;
}

void referFromCopies(const Scene& original, Scene& copied,
                     const std::unordered_map<NodeId, NodeId>& copies)
{
    const auto topOf = [&](NodeId id) {
        while (copied.node(id).parent != NodeId::Root)
            id = copied.node(id).parent;
        return id;
    };
    NodeFinder finder(original);
    for (const auto& pair : copies) {
        forEachReference(copied.node(pair.second), [&](std::string& reference) {
            const std::optional<NodeId> target = finder.find(reference, pair.first);
            if (!target || reference.empty())
                return;
            const auto copy = copies.find(*target);
            // A follower is pasted under a path, and so does not stay beside the other copies.
            const NodeId top = topOf(pair.second);
            const bool together = copy != copies.end()
                                  && (topOf(copy->second) == top
                                      || !(copied.node(top).as<Follower>()
                                           || copied.node(topOf(copy->second)).as<Follower>()));
            reference = together ? referenceTo(copied, pair.second, copy->second)
                                 : original.pathOf(*target);
        });
    }
}

} // namespace camber
