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

int putKey(std::vector<TrackKey>& keys, const TrackKey& key)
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
    return putKey(keys, key);
}

void eraseKeys(Edit& edit, std::span<const TrackPlace> keys)
{
    std::vector<TrackPlace> last(keys.begin(), keys.end());
    std::ranges::sort(last, std::greater(), &TrackPlace::key);
    for (const TrackPlace& place : last) {
        std::vector<TrackKey>& all = tracksOf(edit, place.animation)[place.track].keys;
        all.erase(all.begin() + place.key);
    }
}

/// They replace the others at their times, but not each other. Returns where they are.
std::vector<TrackPlace> putKeys(Edit& edit, std::span<const std::pair<TrackPlace, TrackKey>> added)
{
    const auto keysOf = [&](const TrackPlace& place) -> std::vector<TrackKey>& {
        return tracksOf(edit, place.animation)[place.track].keys;
    };
    for (const auto& each : added)
        std::erase_if(keysOf(each.first),
                      [&](const TrackKey& other) { return atSameTime(other, each.second.time); });
    std::vector<TrackPlace> places;
    for (const auto& [track, key] : added) {
        std::vector<TrackKey>& keys = keysOf(track);
        const auto index = static_cast<int>(
            std::ranges::upper_bound(keys, key.time, {}, &TrackKey::time) - keys.begin());
        keys.insert(keys.begin() + index, key);
        for (TrackPlace& earlier : places)
            earlier.key += earlier.animation == track.animation && earlier.track == track.track
                                   && earlier.key >= index
                               ? 1
                               : 0;
        places.push_back({track.animation, track.track, index});
    }
    return places;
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

TrackPlace trackFor(Edit& edit, std::optional<NodeId> animation, NodeId target,
                    const Property& property)
{
    const Scene& scene = edit.scene();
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
    return {*animation, static_cast<int>(track - tracks.begin())};
}

TrackPlace animateProperty(Document& document, std::optional<NodeId> animation, NodeId target,
                           const Property& property, double time)
{
    Edit edit(document, Tools::tr("Add Track"));
    const Value value = getProperty(document.scene(), document.cache(), target, property);
    TrackPlace place = trackFor(edit, animation, target, property);
    std::vector<TrackKey>& keys = tracksOf(edit, place.animation)[place.track].keys;
    if (!keys.empty())
        edit.rename(Tools::tr("Add Key"));
    place.key = insertValue(keys, time, value);
    // What a camera shows is cut, unless a blend is asked for.
    if (keys.size() == 1 && !property.blends() && property.eases())
        keys.front().easing = Easing::Hold;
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

TrackPlace insertKey(Edit& edit, TrackPlace track, const TrackKey& key)
{
    track.key = putKey(tracksOf(edit, track.animation)[track.track].keys, key);
    return track;
}

std::vector<TrackPlace> changeKeys(Edit& edit, std::span<const TrackPlace> keys,
                                   const std::function<void(TrackKey&)>& change)
{
    std::vector<std::pair<TrackPlace, TrackKey>> changed;
    bool moved = false;
    for (const TrackPlace& place : keys) {
        const TrackKey& old = *place.findKey(edit.scene());
        TrackKey& key = changed.emplace_back(place, old).second;
        change(key);
        if (key.time != old.time) {
            key.follower = key.marker = "";
            moved = true;
        }
    }
    if (moved) {
        eraseKeys(edit, keys);
        return putKeys(edit, changed);
    }
    for (const auto& [place, key] : changed)
        tracksOf(edit, place.animation)[place.track].keys[place.key] = key;
    return {keys.begin(), keys.end()};
}

void removeKeys(Document& document, std::span<const TrackPlace> keys)
{
    Edit edit(document, keys.size() == 1 ? Tools::tr("Delete Key") : Tools::tr("Delete Keys"));
    eraseKeys(edit, keys);
    edit.commit();
}

std::vector<Track> copyKeys(const Scene& scene, std::span<const TrackPlace> keys)
{
    double first = HUGE_VAL;
    for (const TrackPlace& place : keys)
        first = std::min(first, place.findKey(scene)->time);
    std::vector<Track> copied;
    for (const TrackPlace& place : keys) {
        const Track& track = *place.findTrack(scene);
        const std::string node = absoluteReference(scene, place.animation, track.node);
        auto own = std::ranges::find_if(copied, [&](const Track& each) {
            return each.node == node && each.property == track.property;
        });
        if (own == copied.end())
            own = copied.insert(own, {node, track.property});
        const TrackKey& key = track.keys[place.key];
        own->keys.push_back({key.time - first, key.value, key.easing, key.otherKeys});
    }
    return copied;
}

std::vector<TrackPlace> pasteKeys(Document& document, std::span<const Track> copied, double time,
                                  const std::optional<TrackPlace>& chosen)
{
    Edit edit(document, Tools::tr("Paste Keys"));
    const Scene& scene = document.scene();
    std::vector<std::pair<TrackPlace, TrackKey>> added;
    for (const Track& track : copied) {
        const Track* other = chosen && copied.size() == 1 ? chosen->findTrack(scene) : nullptr;
        std::optional<TrackPlace> place;
        if (other && other->property == track.property
            && bindTrack(scene, chosen->animation, {other->node, other->property, track.keys}))
            place = chosen;
        else if (const Result<BoundTrack> bound = bindTrack(scene, NodeId::Root, track))
            place = trackFor(edit, animationOf(scene, bound->node, track.property), bound->node,
                             *bound->property);
        for (const TrackKey& key : place ? std::span(track.keys) : std::span<const TrackKey>())
            added.emplace_back(*place, key).second.time += time;
    }
    const std::vector<TrackPlace> places = putKeys(edit, added);
    return edit.commit() ? places : std::vector<TrackPlace>();
}

std::optional<NodeId> animationOf(const Scene& scene, NodeId target, std::string_view property)
{
    std::optional<NodeId> found;
    scene.forEach([&](const Node& node) {
        const auto isIt = [&](const Track& track) {
            return track.property == property && scene.find(track.node, node.id) == target;
        };
        if (node.as<Animation>() && std::ranges::any_of(node.as<Animation>()->tracks, isIt))
            found = node.id;
    });
    return found;
}

} // namespace commands
} // namespace camber
