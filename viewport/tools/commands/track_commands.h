#pragma once

// What the Timeline does to the tracks of an Animation.
#include "core/scene/nodes/property.h"
#include "undo/edit.h"

namespace camber {

/// A track, and perhaps one of its keys.
struct TrackPlace {
    NodeId animation = NodeId::Root;
    int track = 0;
    int key = -1;

    /// Null if it is not there.
    [[nodiscard]] const Track* findTrack(const Scene& scene) const;
    [[nodiscard]] const TrackKey* findKey(const Scene& scene) const;
    /// Null also if the track's node or property is missing.
    [[nodiscard]] const Property* findTrackProperty(const Scene& scene) const;
    bool operator==(const TrackPlace&) const = default;
};

namespace commands {

// These three are one undo step each.

/// Keys a node's property at `time` with the value that it has, on the track that there is for it
/// or on a new one. With no `animation` it takes the scene's first, or makes one.
TrackPlace animateProperty(Document& document, std::optional<NodeId> animation, NodeId target,
                           const Property& property, double time);
/// The new key has the value that the track has then, so nothing moves differently at that time.
TrackPlace addKey(Document& document, TrackPlace track, double time);
/// The key if it names one, and otherwise the whole track.
void removeKeyOrTrack(Document& document, const TrackPlace& place);

/// Makes a track have `value` when the scene is at `time`: in the key within `slack` seconds of
/// that, or else in a new one. The track must have a key.
void setKeyAt(Edit& edit, const TrackPlace& track, double time, double slack, const Value& value);
/// Replaces a key, and any other at its new time. Returns where it now is among them.
TrackPlace replaceKey(Edit& edit, TrackPlace place, const TrackKey& key);

} // namespace commands
} // namespace camber
