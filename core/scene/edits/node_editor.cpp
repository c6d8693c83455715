#include "core/scene/edits/node_editor.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/tracks.h"

#include <algorithm>
#include <utility>

namespace camber {

NodeEditor::NodeEditor(const Scene& scene, std::function<Node&(NodeId)> touch)
    : m_scene(scene), m_touch(std::move(touch))
{
}

void NodeEditor::findTracks()
{
    if (m_tracks)
        return;
    m_tracks.emplace();
    NodeFinder finder(m_scene);
    m_scene.forEach([&](const Node& each) {
        const auto* animation = each.as<Animation>();
        for (std::size_t i = 0; animation && i < animation->tracks.size(); ++i) {
            if (const auto target = finder.find(animation->tracks[i].node, each.id))
                (*m_tracks)[*target].push_back({each.id, i});
        }
    });
}

std::vector<NodeEditor::TrackIndex> NodeEditor::tracksOf(NodeId id, std::string_view property)
{
    findTracks();
    const Property* row = findProperty(m_scene.node(id), property);
    const auto found = m_tracks->find(id);
    if (!row || found == m_tracks->end())
        return {};
    const std::size_t type = row->get(m_scene.node(id)).index();
    std::vector<TrackIndex> tracks;
    for (const TrackIndex& index : found->second) {
        const Track& track = m_scene.node(index.animation).as<Animation>()->tracks[index.track];
        const auto fits = [type](const TrackKey& key) { return key.value.index() == type; };
        if (track.property == property && !track.keys.empty()
            && std::ranges::all_of(track.keys, fits))
            tracks.push_back(index);
    }
    return tracks;
}

const std::vector<TrackKey>& NodeEditor::keys(const TrackIndex& index) const
{
    return m_scene.node(index.animation).as<Animation>()->tracks[index.track].keys;
}

void NodeEditor::setKeys(const TrackIndex& index, std::vector<TrackKey> keys)
{
    if (keys != this->keys(index))
        node(index.animation).as<Animation>()->tracks[index.track].keys = std::move(keys);
}

void NodeEditor::change(NodeId id, std::string_view property,
                        const std::function<Value(const Value&)>& changed)
{
    const Property* row = findProperty(m_scene.node(id), property);
    if (!row)
        return;
    row->access.set(node(id), withinRange(*row, changed(row->get(m_scene.node(id)))));
    for (const TrackIndex& index : tracksOf(id, property)) {
        std::vector<TrackKey> all = keys(index);
        for (TrackKey& key : all)
            key.value = withinRange(*row, changed(key.value));
        setKeys(index, std::move(all));
    }
}

void NodeEditor::multiply(NodeId id, std::string_view property, double factor)
{
    // Adding zero turns -0 into 0.
    if (factor != 1)
        change(id, property,
               [factor](const Value& value) { return std::get<double>(value) * factor + 0.0; });
}

void NodeEditor::changeVector(NodeId id, std::string_view property,
                              const std::function<Vec3(const Vec3&)>& changed)
{
    change(id, property, [&](const Value& value) {
        const auto* pair = std::get_if<Vec2>(&value);
        return pair ? Value(Vec2(changed({pair->x(), pair->y(), 0}).head<2>()))
                    : Value(changed(std::get<Vec3>(value)));
    });
}

} // namespace camber
