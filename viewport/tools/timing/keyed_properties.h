#pragma once

// Which properties the scene's animations set, for showing and editing them at a time.
#include "core/scene/tracks.h"
#include "viewport/tools/commands/track_commands.h"

namespace camber {

/// The track that sets a property from the start of a run. Its times are the scene's.
struct KeyedProperty {
    TrackPlace place;
    BoundTrack track;
    double length = 0; ///< Of the animation.
    bool loops = false;

    /// The animation's own time.
    [[nodiscard]] double localTime(double time) const;
    [[nodiscard]] Value valueAt(double time) const { return track.valueAt(localTime(time)); }
    /// Whether the animation is still going.
    [[nodiscard]] bool setsAt(double time) const { return loops || time <= length + 1e-9; }
    /// If it is a follower's progress or ratio: where that is on a path of this length.
    [[nodiscard]] double progressAt(double time, double pathLength) const;
};

/// Animations that wait for a script are left out, since nothing says when they will run.
class KeyedProperties {
public:
    KeyedProperties() = default;
    explicit KeyedProperties(const Scene& scene);

    /// Of several tracks for one property, the last has its way.
    [[nodiscard]] std::optional<KeyedProperty> find(const Scene& scene, NodeId node,
                                                    std::string_view key) const;
    /// The track for a follower's progress, or for its ratio.
    [[nodiscard]] std::optional<KeyedProperty> findProgress(const Scene& scene,
                                                            NodeId follower) const;

private:
    std::map<std::pair<NodeId, std::string>, TrackPlace> m_places;
};

/// Turns a change to the place or the lens of some nodes into keys at the playhead, where those are
/// keyed.
class PlayheadKeys {
public:
    PlayheadKeys(const Document& document, std::span<const NodeId> nodes);

    /// While `change` runs, the nodes have the values that they are shown with.
    void apply(Edit& edit, const std::function<void()>& change) const;

private:
    struct Keyed {
        NodeId node;
        TrackPlace track;
        const Property* property;
        Value own;
        Value shown;
    };

    double m_time;
    std::vector<Keyed> m_keyed;
};

} // namespace camber
