#include "core/scene/tracks.h"

#include "core/scene/nodes/node_types.h"

#include <algorithm>

namespace camber {

Value BoundTrack::valueAt(double time) const
{
    // A key that falls on a step counts from that step, however the times were rounded.
    const auto next = std::ranges::upper_bound(keys, time + 1e-9, {}, &TrackKey::time);
    if (next == keys.begin())
        return next->value;
    const TrackKey& last = *(next - 1);
    if (next == keys.end() || !property->blends())
        return last.value;
    const double part = ease(last.easing, (time - last.time) / (next->time - last.time));
    return withinRange(*property, blend(last.value, next->value, part));
}

void BoundTrack::blendCameras(double time, Node& subject) const
{
    Camera* const camera = subject.as<Camera>();
    if (!camera || property->key != "shows")
        return;
    const auto next = std::ranges::upper_bound(keys, time + 1e-9, {}, &TrackKey::time);
    camera->blend = 0;
    if (next != keys.begin() && next != keys.end() && next[-1].easing != Easing::Hold) {
        camera->showsNext = std::get<std::string>(next->value);
        camera->blend =
            ease(next[-1].easing, (time - next[-1].time) / (next->time - next[-1].time));
    }
}

Result<BoundTrack> bindTrack(const Scene& scene, NodeId animation, const Track& track)
{
    NodeFinder finder(scene);
    return bindTrack(finder, animation, track);
}

Result<BoundTrack> bindTrack(NodeFinder& finder, NodeId animation, const Track& track)
{
    const std::optional<NodeId> target = finder.find(track.node, animation);
    if (!target)
        return Error{{CAMBER_TR("Scene", "A track is for the node \"%1\", which is not there."),
                      track.node}};
    const Node& node = finder.scene().node(*target);
    const Property* property = findProperty(node, track.property);
    if (!property || !property->takesKeys()) {
        return Error{
            {CAMBER_TR("Scene",
                       "A track is for \"%1\", but \"%2\" has no such property to animate."),
             track.property, track.node}};
    }
    BoundTrack bound{*target, property, track.keys};
    for (TrackKey& key : bound.keys) {
        const auto* name = std::get_if<std::string>(&key.value);
        if (name && property->type() == PropertyType::Color) {
            if (const std::optional<Color> color = colorFromName(*name))
                key.value = *color;
        }
        CAMBER_TRY(property->check(node, key.value));
    }
    return bound;
}

Value keyValueOf(const Value& value)
{
    const auto* color = std::get_if<Color>(&value);
    return color ? Value(colorName(*color)) : value;
}

double lengthOf(const Animation& animation)
{
    double last = 0;
    for (const Track& track : animation.tracks)
        last = std::max(last, track.keys.empty() ? 0 : track.keys.back().time);
    return animation.length > 0 ? animation.length : last;
}

Value withinRange(const Property& property, Value value)
{
    const Range& range = property.range;
    if (auto* number = std::get_if<double>(&value))
        *number = std::clamp(*number, range.min, range.max);
    else if (auto* pair = std::get_if<Vec2>(&value))
        *pair = pair->cwiseMax(range.min).cwiseMin(range.max);
    else if (auto* triple = std::get_if<Vec3>(&value))
        *triple = triple->cwiseMax(range.min).cwiseMin(range.max);
    return value;
}

} // namespace camber
