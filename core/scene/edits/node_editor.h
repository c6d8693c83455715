#pragma once

#include "core/scene/nodes/property.h"
#include "core/scene/scene.h"

#include <functional>

namespace camber {

/// Changes a scene's nodes together with the keys that animate them. The editor and a running
/// script each supply their own way to reach a node, and so share every edit that takes one of
/// these.
class NodeEditor {
public:
    /// `touch` gives a node of `scene` that is about to change.
    NodeEditor(const Scene& scene, std::function<Node&(NodeId)> touch);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    [[nodiscard]] Node& node(NodeId id) { return m_touch(id); }

    struct TrackIndex {
        NodeId animation = NodeId::Root;
        std::size_t track = 0;
    };
    /// Looks up which node each track is for. The first use of a track does so too, so this is
    /// needed only before nodes are moved or renamed. No track may be removed afterwards.
    void findTracks();
    /// Those that have keys, all of them of the property's type.
    [[nodiscard]] std::vector<TrackIndex> tracksOf(NodeId id, std::string_view property);
    [[nodiscard]] const std::vector<TrackKey>& keys(const TrackIndex& index) const;
    void setKeys(const TrackIndex& index, std::vector<TrackKey> keys);

    // These change a property's value and each of its keys alike. They do nothing if the node has
    // no such property.
    void change(NodeId id, std::string_view property,
                const std::function<Value(const Value&)>& changed);
    void multiply(NodeId id, std::string_view property, double factor);
    /// In 2D, z goes in as 0 and is left out of the result.
    void changeVector(NodeId id, std::string_view property,
                      const std::function<Vec3(const Vec3&)>& changed);

private:
    const Scene& m_scene;
    std::function<Node&(NodeId)> m_touch;
    std::optional<std::unordered_map<NodeId, std::vector<TrackIndex>>> m_tracks;
};

} // namespace camber
