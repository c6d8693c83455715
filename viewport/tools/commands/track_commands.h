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

// Those that take a document are one undo step each.

/// Keys a node's property at `time` with the value that it has, on the track that there is for it
/// or on a new one. With no `animation` it takes the scene's first, or makes one.
TrackPlace animateProperty(Document& document, std::optional<NodeId> animation, NodeId target,
                           const Property& property, double time);
/// The new key has the value that the track has then, so nothing moves differently at that time.
TrackPlace addKey(Document& document, TrackPlace track, double time);
/// The key if it names one, and otherwise the whole track.
void removeKeyOrTrack(Document& document, const TrackPlace& place);

void removeKeys(Document& document, std::span<const TrackPlace> keys);
/// Tracks with only those keys, the first of them at time 0. Each names its node from the top of
/// the scene.
[[nodiscard]] std::vector<Track> copyKeys(const Scene& scene, std::span<const TrackPlace> keys);
/// Into the tracks that they came from. The keys of a single track go into `chosen`, if they suit
/// that.
std::vector<TrackPlace> pasteKeys(Document& document, std::span<const Track> copied, double time,
                                  const std::optional<TrackPlace>& chosen);

/// The last that has a track for a property.
[[nodiscard]] std::optional<NodeId> animationOf(const Scene& scene, NodeId target,
                                                std::string_view property);
/// The track that there is for a property, or a new one. With no `animation` it takes the scene's
/// first, or makes one.
TrackPlace trackFor(Edit& edit, std::optional<NodeId> animation, NodeId target,
                    const Property& property);
/// It replaces any other at its time.
TrackPlace insertKey(Edit& edit, TrackPlace track, const TrackKey& key);
/// Each replaces any other at its new time, and if that is another, is no longer tied to a marker.
/// Returns where they now are.
std::vector<TrackPlace> changeKeys(Edit& edit, std::span<const TrackPlace> keys,
                                   const std::function<void(TrackKey&)>& change);
/// Makes a track have `value` when the scene is at `time`: in the key within `slack` seconds of
/// that, or else in a new one. The track must have a key.
void setKeyAt(Edit& edit, const TrackPlace& track, double time, double slack, const Value& value);

} // namespace commands
} // namespace camber
