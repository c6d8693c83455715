#include "core/scene/references.h"

#include "core/scene/nodes/node_types.h"

#include <algorithm>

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

bool isRelativeReference(std::string_view reference)
{
    const std::string_view first = reference.substr(0, reference.find('/'));
    return first == "." || first == "..";
}

std::string absoluteReference(const Scene& scene, NodeId from, std::string_view reference)
{
    std::string path;
    if (isRelativeReference(reference) && from != NodeId::Root)
        path = '/' + scene.pathOf(from);
    while (!reference.empty()) {
        const std::string_view step = reference.substr(0, reference.find('/'));
        reference.remove_prefix(std::min(step.size() + 1, reference.size()));
        if (step == ".." && path.empty())
            return {};
        if (step == "..")
            path.erase(path.rfind('/'));
        else if (step != "." && !step.empty())
            path.append("/").append(step);
    }
    return path.erase(0, 1);
}

void pointReference(std::string& reference, NodeFinder& finder, NodeId from, NodeId target)
{
    if (finder.find(reference, from) != target) {
        reference = isRelativeReference(reference) ? referenceTo(finder.scene(), from, target)
                                                   : finder.scene().pathOf(target);
    }
}

bool hasReferences(const Node& node)
{
    if (const auto* settings = node.as<SceneSettings>())
        return !settings->exports.empty();
    if (const Path* path = node.as<Path>()) {
        return !path->source.empty()
               || std::ranges::any_of(path->curve.markers(),
                                      [](const Marker& marker) { return !marker.lookAt.empty(); });
    }
    return (node.as<Follower>() && !node.as<Follower>()->lookAt.empty())
           || (node.as<Camera>() && !node.as<Camera>()->shows.empty())
           || (node.as<Animation>() && !node.as<Animation>()->tracks.empty());
}

void rewriteReferences(Node& node, NodeId self, NodeFinder& finder,
                       const std::function<void(std::string& reference, NodeId from)>& visit)
{
    const auto offer = [&](std::string& reference, NodeId from) {
        if (!reference.empty())
            visit(reference, from);
    };
    if (auto* follower = node.as<Follower>())
        offer(follower->lookAt, self);
    if (auto* camera = node.as<Camera>())
        offer(camera->shows, self);
    if (auto* path = node.as<Path>()) {
        offer(path->source, self);
        for (int i = 0; i < std::ssize(path->curve.markers()); ++i) {
            Marker marker = path->curve.markers()[i];
            offer(marker.lookAt, self);
            path->curve.setMarker(i, marker);
        }
    }
    if (auto* animation = node.as<Animation>()) {
        for (Track& track : animation->tracks) {
            const std::optional<NodeId> target = finder.find(track.node, self);
            const Property* property =
                target ? findProperty(finder.scene().node(*target), track.property) : nullptr;
            if (property && property->type() == PropertyType::NodePath) {
                for (TrackKey& key : track.keys) {
                    if (auto* name = std::get_if<std::string>(&key.value))
                        offer(*name, *target);
                }
            }
            for (TrackKey& key : track.keys)
                offer(key.follower, self);
            offer(track.node, self);
        }
    }
    if (auto* settings = node.as<SceneSettings>()) {
        for (ExportTarget& target : settings->exports) {
            for (auto& [name, value] : target.options) {
                if (name == "node" || name == "camera")
                    offer(value, self);
            }
        }
    }
}

void followRenames(Node& node, NodeFinder& before, NodeFinder& after)
{
    rewriteReferences(node, node.id, before, [&](std::string& reference, NodeId from) {
        const std::optional<NodeId> target = before.find(reference, from);
        if (target && after.scene().contains(*target) && after.scene().contains(from))
            pointReference(reference, after, from, *target);
    });
}

std::vector<NodeId> referringNodes(const Scene& scene)
{
    std::vector<NodeId> referring;
    const auto note = [&](const Node& node) {
        if (hasReferences(node))
            referring.push_back(node.id);
    };
    note(scene.root());
    scene.forEach(note);
    return referring;
}

std::unordered_set<NodeId> referredNodes(const Scene& scene)
{
    std::unordered_set<NodeId> referred;
    NodeFinder finder(scene);
    const auto note = [&](const std::string& reference, NodeId from) {
        if (const std::optional<NodeId> target = finder.find(reference, from))
            referred.insert(*target);
    };
    for (const NodeId id : referringNodes(scene)) {
        Node copy = scene.node(id);
        rewriteReferences(copy, id, finder, note);
    }
    return referred;
}

} // namespace camber
