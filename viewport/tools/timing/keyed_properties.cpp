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

PlayheadKeys::PlayheadKeys(const Document& document, std::span<const NodeId> nodes)
    : m_time(document.playhead().time)
{
    const Scene& scene = document.scene();
    const KeyedProperties all(scene);
    for (const NodeId id : nodes) {
        for (const char* key : {"position", "rotation", "scale", "fov"}) {
            if (const std::optional<KeyedProperty> keyed = all.find(scene, id, key)) {
                const Value own = keyed->track.property->get(scene.node(id));
                m_keyed.push_back({id, keyed->place, keyed->track.property, own,
                                   document.playhead().cache ? keyed->valueAt(m_time) : own});
            }
        }
    }
}

void PlayheadKeys::apply(Edit& edit, const std::function<void()>& change) const
{
    for (const Keyed& each : m_keyed)
        each.property->access.set(edit.node(each.node), each.shown);
    change();
    // An angle goes the short way from where it was, whatever turns that had made.
    const auto nearest = [](double angle, double from) {
        return angle - radians(360) * std::round((angle - from) / radians(360));
    };
    for (const Keyed& each : m_keyed) {
        Value now = each.property->get(edit.node(each.node));
        if (Vec3* angles = std::get_if<Vec3>(&now); angles && each.property->isAngular())
            *angles = angles->binaryExpr(std::get<Vec3>(each.shown), nearest).eval();
        else if (each.property->key == "rotation")
            now = nearest(std::get<double>(now), std::get<double>(each.shown));
        if (now != each.shown)
            commands::setKeyAt(edit, each.track, m_time, 0.5 / 60, now);
        // A scene that is not running shows the node's own value, so that is kept as the first.
        each.property->access.set(edit.node(each.node),
                                  m_time > 0 || now == each.shown ? each.own : now);
    }
}

} // namespace camber
