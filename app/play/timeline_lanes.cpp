#include "app/play/timeline_lanes.h"

#include "app/common/messages.h"
#include "core/runtime/track_motion.h"
#include "viewport/tools/timing/keyed_properties.h"

#include <camber/speed_plan.h>

namespace camber {
namespace {

constexpr int journeySamples = 800;
constexpr std::size_t mostMarkerDots = 300;

/// Adds the times within `span` at which keys take a follower to a marker.
void addKeyedMarkers(Lane& lane, const KeyedProperty& keyed, const SpeedPlan& plan, double length,
                     double span)
{
    const double unit = keyed.track.property->ofPathLength ? length : 1;
    const double step = std::max(span / journeySamples, keyed.length / journeySamples);
    std::vector<double> times;
    int atMarker = -1;
    const auto pass = [&](Glide glide) {
        glide.from *= unit;
        glide.to *= unit;
        atMarker = passMarkers(plan, glide, atMarker,
                               [&](const FollowerEvent& event) { times.push_back(event.time); });
    };
    for (int i = 0; i * step < keyed.length && times.size() < mostMarkerDots; ++i)
        forEachGlide(keyed.track, i * step, std::min((i + 1) * step, keyed.length), pass);
    for (int loop = 0; !times.empty() && (loop == 0 || (keyed.loops && loop * keyed.length < span))
                       && lane.markerTimes.size() < mostMarkerDots;
         ++loop) {
        for (const double time : times)
            lane.markerTimes.push_back(loop * keyed.length + time);
    }
}

} // namespace

void traceJourney(Lane& lane, const Document& document, double span)
{
    const Node& node = document.scene().node(lane.follower);
    const Follower& follower = *node.as<Follower>();
    TravelSettings travel = follower.travel();
    const auto [ridden, progress] = document.cache().trip(document.scene(), node.id);
    const BakedCurve3D& baked = ridden.baked;
    const SpeedPlan* plan = &document.cache().plan(document.scene(), node.id);
    SpeedPlan keyedPlan;
    FollowerState state;
    setProgress(state, baked, travel, progress);
    const double step = span / journeySamples;
    const KeyedProperties all(document.scene());
    const std::optional<KeyedProperty> keyed = all.findProgress(document.scene(), node.id);
    const std::optional<KeyedProperty> speed = all.find(document.scene(), node.id, "speed");
    if (keyed)
        addKeyedMarkers(lane, *keyed, *plan, baked.length(), span);
    for (int i = 0; i <= journeySamples; ++i) {
        // It goes on at its own speed from where the keys leave it.
        if (keyed && keyed->setsAt((i - 1) * step))
            setProgress(state, baked, travel, keyed->progressAt(i * step, baked.length()));
        lane.ratios.push_back(!isActive(follower, state, i * step) ? NAN
                              : baked.length() > 0 ? float(state.progress / baked.length())
                                                   : 0);
        if (const std::optional<double> fov = baked.sampleChannel("fov", state.progress))
            lane.lens.push_back(*fov);
        const double start = std::max(i * step, follower.delay);
        if ((keyed && keyed->setsAt(i * step)) || start >= (i + 1) * step)
            continue;
        if (speed) {
            travel.speed = std::get<double>(speed->valueAt((i + 0.5) * step));
            updateUntimed(keyedPlan, baked, travel);
            plan = &keyedPlan;
        }
        advance(state, *plan, (i + 1) * step - start, [&](const FollowerEvent& event) {
            if (event.type == FollowerEventType::MarkerPassed
                && lane.markerTimes.size() < mostMarkerDots)
                lane.markerTimes.push_back(start + event.time);
        });
        if (const double end = (i + 1) * step + state.waitLeft;
            state.waitLeft > 0 && !lane.markerTimes.empty()
            && (lane.waits.empty() || lane.waits.back().from != lane.markerTimes.back()))
            lane.waits.push_back({state.atMarker, lane.markerTimes.back(), end});
    }
    // A tour of a town is far longer than what is shown of it.
    const float furthest =
        std::ranges::max(lane.ratios, {}, [](float ratio) { return ratio > 0 ? ratio : 0; });
    for (float& ratio : lane.ratios)
        ratio /= follower.atJunctions != AtJunctions::Stay && furthest > 0 ? furthest : 1;
}

std::vector<Lane> lanesOf(const Scene& scene)
{
    std::vector<Lane> lanes;
    scene.forEach([&](const Node& node) {
        const Animation* animation = node.as<Animation>();
        for (int i = 0; animation && i < std::ssize(animation->tracks); ++i)
            lanes.push_back({.track = {node.id, i}});
    });
    scene.forEach([&](const Node& node) {
        const Follower* follower = node.as<Follower>();
        if (follower && (follower->speed != 0 || follower->duration > 0)
            && scene.followsPath(node.id))
            lanes.push_back({.follower = node.id});
    });
    return lanes;
}

double naturalSpan(const Document& document)
{
    double longest = 0;
    int followers = 0;
    const Scene& scene = document.scene();
    const KeyedProperties keyed(scene);
    for (const Lane& lane : lanesOf(scene)) {
        if (lane.isTrack()) {
            if (lane.track.track == 0)
                longest = std::max(
                    longest, lengthOf(*scene.node(lane.track.animation).as<Animation>()) * 1.05);
        } else if (++followers <= 8 && !keyed.findProgress(scene, lane.follower)) {
            const SpeedPlan& plan = document.cache().plan(scene, lane.follower);
            const Follower& follower = *scene.node(lane.follower).as<Follower>();
            longest = std::max(
                longest, std::min(60.0, follower.delay + (follower.count - 1) * follower.interval
                                            + plan.duration()));
        }
    }
    return std::clamp(5 * std::ceil(longest / 5), 10.0, 3600.0);
}

QString laneName(const Scene& scene, const Lane& lane)
{
    if (!lane.isTrack()) {
        const Node& node = scene.node(lane.follower);
        const QString name = QString::fromStdString(scene.node(node.parent).name + '/' + node.name);
        return node.as<Follower>()->count > 1
                   ? name + App::tr(" × %L1").arg(node.as<Follower>()->count)
                   : name;
    }
    const Track& track = *lane.track.findTrack(scene);
    const Property* property = lane.track.findTrackProperty(scene);
    if (!property)
        return App::tr("Missing: %1, %2")
            .arg(QString::fromStdString(track.node), QString::fromStdString(track.property));
    const std::string& name = scene.node(*scene.find(track.node, lane.track.animation)).name;
    return QString::fromStdString(name) + " · " + translated(property->label);
}

} // namespace camber
