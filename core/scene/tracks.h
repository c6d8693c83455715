#pragma once

// What the tracks of an Animation mean.
#include "core/scene/node_names.h"
#include "core/scene/nodes/property.h"

namespace camber {

/// A track whose node and property exist, and whose keys are all values of that property.
struct BoundTrack {
    NodeId node = NodeId::Root;
    const Property* property = nullptr;
    std::vector<TrackKey> keys;

    /// The first key's value before it and the last one's after it. A property that does not blend
    /// changes at each key. There must be a key.
    [[nodiscard]] Value valueAt(double time) const;
    /// If it is of what a camera shows, tells that node how far it has blended to the next key's.
    void blendCameras(double time, Node& subject) const;
};

Result<BoundTrack> bindTrack(const Scene& scene, NodeId animation, const Track& track);
/// For one of many tracks.
Result<BoundTrack> bindTrack(NodeFinder& finder, NodeId animation, const Track& track);
/// A property's value in the form that a key holds.
[[nodiscard]] Value keyValueOf(const Value& value);
[[nodiscard]] double lengthOf(const Animation& animation);
/// Cuts off an easing's overshoot where the property cannot go that far.
[[nodiscard]] Value withinRange(const Property& property, Value value);

} // namespace camber
