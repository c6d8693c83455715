#include "viewport/tools/timing/keyed_properties.h"

#include <cmath>

namespace camber {

double KeyedProperty::localTime(double time) const
{
    if (time <= length + 1e-9)
        return time;
    return loops && length > 0 ? std::fmod(time, length) : length;
}

double KeyedProperty::progressAt(double time, double pathLength) const
{
    return std::get<double>(valueAt(time)) * (track.property->ofPathLength ? pathLength : 1);
}

KeyedProperties::KeyedProperties(const Scene& scene)
{
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        for (int i = 0; animation && animation->playing && i < std::ssize(animation->tracks); ++i) {
            const Track& track = animation->tracks[i];
            if (const std::optional<NodeId> target = finder.find(track.node, node.id);
                target && !track.keys.empty())
                m_places[{*target, track.property}] = {node.id, i};
        }
    });
}

std::optional<KeyedProperty> KeyedProperties::find(const Scene& scene, NodeId node,
                                                   std::string_view key) const
{
    const auto found = m_places.find({node, std::string(key)});
    const Track* track = found == m_places.end() ? nullptr : found->second.findTrack(scene);
    if (!track || track->keys.empty() || track->property != key)
        return std::nullopt;
    const TrackPlace& place = found->second;
    Result<BoundTrack> bound = bindTrack(scene, place.animation, *track);
    if (!bound || bound->node != node)
        return std::nullopt;
    const Animation& animation = *scene.node(place.animation).as<Animation>();
    return KeyedProperty{place, std::move(*bound), lengthOf(animation), animation.loop};
}

std::optional<KeyedProperty> KeyedProperties::findProgress(const Scene& scene,
                                                           NodeId follower) const
{
    const std::optional<KeyedProperty> ratio = find(scene, follower, "progressRatio");
    return ratio ? ratio : find(scene, follower, "progress");
}

} // namespace camber
