#include "core/scene/references.h"

namespace camber {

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
    if (auto* follower = node.as<Follower>())
        follow(follower->lookAt);
    if (auto* animation = node.as<Animation>()) {
        for (Track& track : animation->tracks)
            follow(track.node);
    }
    if (auto* settings = node.as<SceneSettings>()) {
        for (ExportTarget& target : settings->exports) {
            if (const auto option = target.options.find("node"); option != target.options.end())
                follow(option->second);
        }
    }
}

} // namespace camber
