#include "core/scene/links.h"

#include "core/scene/node_names.h"

#include <camber/speed_plan.h>

#include <algorithm>
#include <cmath>

namespace camber {

std::vector<std::vector<NodeId>> linkedPaths(const Scene& scene)
{
    std::vector<std::vector<NodeId>> groups;
    std::unordered_map<NodeId, std::size_t> groupOf;
    NodeFinder finder(scene);
    scene.forEach([&](const Node& node) {
        if (!node.as<Path>() || node.as<Path>()->source.empty() || groupOf.contains(node.id))
            return;
        // Up the chain of sources to its end, to a path that has a set already, or round a circle.
        std::vector<NodeId> chain;
        std::optional<NodeId> id = node.id;
        for (; id && scene.node(*id).type == node.type
               && groupOf.try_emplace(*id, groups.size()).second;
             id = finder.find(scene.node(*id).as<Path>()->source, *id))
            chain.push_back(*id);
        const std::size_t index =
            id && scene.node(*id).type == node.type ? groupOf.at(*id) : groups.size();
        groups.resize(std::max(groups.size(), index + 1));
        std::ranges::reverse(chain);
        for (const NodeId each : chain) {
            groupOf[each] = index;
            groups[index].push_back(each);
        }
    });
    return groups;
}

void shareCurve(const Scene& scene, NodeId from, std::span<const NodeId> group,
                const NodeAccess& edit)
{
    const Path& shared = *scene.node(from).as<Path>();
    for (const NodeId id : group) {
        if (scene.node(id).as<Path>()->curve != shared.curve) {
            Path& path = *edit(id).as<Path>();
            path.curve = shared.curve;
            path.pointKeys = shared.pointKeys;
        }
    }
}

std::vector<double> arrivalTimes(const Scene& scene, NodeId follower)
{
    const Follower& own = *scene.node(follower).as<Follower>();
    const Curve3D curve = scene.curveOf(scene.node(follower).parent);
    const BakedCurve3D baked(curve);
    const SpeedPlan plan(baked, own.travel());
    FollowerState state;
    setProgress(state, baked, own.travel(), own.progress);
    double seconds = 3 * plan.duration();
    for (const Marker& marker : curve.markers())
        seconds += 2 * marker.wait;
    std::vector<double> times(curve.markers().size(), HUGE_VAL);
    advance(state, plan, seconds, [&](const FollowerEvent& event) {
        if (event.marker >= 0)
            times[event.marker] = std::min(times[event.marker], own.delay + event.time);
    });
    return times;
}

void retimeTiedKeys(const Scene& scene, const NodeAccess& edit)
{
    NodeFinder finder(scene);
    std::unordered_map<NodeId, std::vector<double>> arrivals;
    const auto timeOf = [&](const TrackKey& key, NodeId animation) {
        const std::optional<NodeId> id =
            key.follower.empty() ? std::nullopt : finder.find(key.follower, animation);
        if (!id || !scene.followsPath(*id))
            return key.time;
        const auto [known, added] = arrivals.try_emplace(*id);
        if (added)
            known->second = arrivalTimes(scene, *id);
        const std::vector<Marker>& markers =
            scene.node(scene.node(*id).parent).as<Path>()->curve.markers();
        const auto marker = std::ranges::find(markers, key.marker, &Marker::name);
        const double time =
            marker == markers.end() ? HUGE_VAL : known->second[marker - markers.begin()];
        return time <= limits::coordinate ? time : key.time;
    };
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        for (std::size_t track = 0; animation && track < animation->tracks.size(); ++track) {
            const auto moves = [&](const TrackKey& key) {
                return timeOf(key, node.id) != key.time;
            };
            if (std::ranges::none_of(animation->tracks[track].keys, moves))
                continue;
            std::vector<TrackKey>& keys = edit(node.id).as<Animation>()->tracks[track].keys;
            for (TrackKey& key : keys)
                key.time = timeOf(key, node.id);
            std::ranges::stable_sort(keys, {}, &TrackKey::time);
        }
    });
}

} // namespace camber
