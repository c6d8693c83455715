#include "viewport/tools/commands/track_commands.h"

#include "core/scene/nodes/node_types.h"
#include "core/scene/references.h"
#include "core/scene/tracks.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/common/tool_settings.h"

namespace camber {
namespace {

std::vector<Track>& tracksOf(Edit& edit, NodeId animation)
{
    return edit.node(animation).as<Animation>()->tracks;
}

bool atSameTime(const TrackKey& key, double time)
{
    return std::abs(key.time - time) < 1e-6;
}

int insertKey(std::vector<TrackKey>& keys, const TrackKey& key)
{
    std::erase_if(keys, [&](const TrackKey& other) { return atSameTime(other, key.time); });
    const auto added =
        keys.insert(std::ranges::upper_bound(keys, key.time, {}, &TrackKey::time), key);
    return static_cast<int>(added - keys.begin());
}

/// Keeps the easing of the stretch that it lands in.
int insertValue(std::vector<TrackKey>& keys, double time, const Value& value)
{
    TrackKey key{time, keyValueOf(value)};
    for (const TrackKey& earlier : keys) {
        if (earlier.time < time || atSameTime(earlier, time))
            key.easing = earlier.easing;
    }
    return insertKey(keys, key);
}

} // namespace

const Track* TrackPlace::findTrack(const Scene& scene) const
{
    const Animation* found =
        scene.contains(animation) ? scene.node(animation).as<Animation>() : nullptr;
    return found && track < std::ssize(found->tracks) ? &found->tracks[track] : nullptr;
}

const TrackKey* TrackPlace::findKey(const Scene& scene) const
{
    const Track* found = findTrack(scene);
    return found && key >= 0 && key < std::ssize(found->keys) ? &found->keys[key] : nullptr;
}

const Property* TrackPlace::findTrackProperty(const Scene& scene) const
{
    const Track* found = findTrack(scene);
    const std::optional<NodeId> target = found ? scene.find(found->node, animation) : std::nullopt;
    return target ? findProperty(scene.node(*target), found->property) : nullptr;
}

namespace commands {

TrackPlace animateProperty(Document& document, std::optional<NodeId> animation, NodeId target,
                           const Property& property, double time)
{
    Edit edit(document, Tools::tr("Add Track"));
    const Scene& scene = document.scene();
    const Value value = getProperty(scene, document.cache(), target, property);
    scene.forEach([&](const Node& node) {
        if (!animation && node.as<Animation>())
            animation = node.id;
    });
    if (!animation) {
        Node node = typeInfo(NodeType::Animation).defaults;
        node.name = Tools::tr("Animation").toStdString();
        animation = edit.add(NodeId::Root, std::move(node));
    }
    std::vector<Track>& tracks = tracksOf(edit, *animation);
    auto track = std::ranges::find_if(tracks, [&](const Track& each) {
        return each.property == property.key && scene.find(each.node, *animation) == target;
    });
    if (track == tracks.end())
        track = tracks.insert(track,
                              {referenceTo(scene, *animation, target), std::string(property.key)});
    else
        edit.rename(Tools::tr("Add Key"));
    const TrackPlace place{*animation, static_cast<int>(track - tracks.begin()),
                           insertValue(track->keys, time, value)};
    edit.commit();
    return place;
}

TrackPlace addKey(Document& document, TrackPlace track, double time)
{
    Edit edit(document, Tools::tr("Add Key"));
    const Scene& scene = document.scene();
    const Track* found = track.findTrack(scene);
    if (!found)
        return track;
    if (const Result<BoundTrack> bound = bindTrack(scene, track.animation, *found)) {
        const Value value = bound->keys.empty() ? getProperty(scene, document.cache(), bound->node,
                                                              *bound->property)
                                                : bound->valueAt(time);
        track.key = insertValue(tracksOf(edit, track.animation)[track.track].keys, time, value);
        edit.commit();
    } else {
        edit.cancel();
        emit document.refused(bound.error());
    }
    return track;
}

void removeKeyOrTrack(Document& document, const TrackPlace& place)
{
    Edit edit(document, place.key < 0 ? Tools::tr("Delete Track") : Tools::tr("Delete Key"));
    if (place.findKey(document.scene())) {
        std::vector<TrackKey>& keys = tracksOf(edit, place.animation)[place.track].keys;
        keys.erase(keys.begin() + place.key);
    } else if (place.key < 0 && place.findTrack(document.scene())) {
        std::vector<Track>& tracks = tracksOf(edit, place.animation);
        tracks.erase(tracks.begin() + place.track);
    }
    edit.commit();
}

void setKeyAt(Edit& edit, const TrackPlace& track, double time, double slack, const Value& value)
{
    const Animation& animation = *edit.scene().node(track.animation).as<Animation>();
    // One that ends at its last key grows instead.
    if (const double length = lengthOf(animation); length > 0 && time > length + slack) {
        if (animation.loop)
            time = std::fmod(time, length);
        else if (animation.length > 0)
            time = length;
    }
    std::vector<TrackKey>& keys = tracksOf(edit, track.animation)[track.track].keys;
    const auto away = [time](const TrackKey& key) { return std::abs(key.time - time); };
    const auto nearest = std::ranges::min_element(keys, {}, away);
    if (away(*nearest) <= slack)
        nearest->value = keyValueOf(value);
    else
        insertValue(keys, time, value);
}

TrackPlace replaceKey(Edit& edit, TrackPlace place, const TrackKey& key)
{
    std::vector<TrackKey>& keys = tracksOf(edit, place.animation)[place.track].keys;
    keys.erase(keys.begin() + place.key);
    place.key = insertKey(keys, key);
    return place;
}

} // namespace commands
} // namespace camber
