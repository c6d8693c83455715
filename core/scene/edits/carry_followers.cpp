#include "core/scene/edits/carry_followers.h"

#include "core/scene/edits/change_space.h"

#include <camber/speed_plan.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber {
namespace {

/// The nearer end of a path if `offset` misses it only by rounding. A looping follower that is a
/// hair past the end would be at the start.
double snappedToEnds(double offset, double length)
{
    for (const double end : {0.0, length}) {
        if (std::abs(offset - end) <= 1e-7 * length)
            return end;
    }
    return offset;
}

/// A progress, as whole laps and a place on the path.
struct LappedOffset {
    double laps = 0;
    double offset = 0;
};

LappedOffset lapped(double progress, double length, bool loops)
{
    progress = snappedToEnds(progress, length);
    if (!loops || !(length > 0) || (progress >= 0 && progress <= length))
        return {0, std::clamp(progress, 0.0, length)};
    const double laps = std::floor(progress / length);
    return {laps, std::clamp(progress - laps * length, 0.0, length)};
}

double numberOf(const TrackKey& key)
{
    return std::get<double>(key.value);
}

/// Takes one follower's progress, and keys of it in units of length, through an OffsetMap.
class ProgressCarrier {
public:
    ProgressCarrier(const OffsetMap& map, bool loops) : m_map(map), m_loops(loops) {}

    /// The place on the new path.
    [[nodiscard]] double place(double progress) const
    {
        const double offset = m_map.newOffset(lapped(progress, m_map.oldLength, m_loops).offset);
        return lapped(offset, m_map.newLength, m_map.wraps).offset;
    }

    [[nodiscard]] std::vector<TrackKey> carried(const std::vector<TrackKey>& old) const
    {
        // As few changes as may be: the same keys, with their laps.
        std::vector<TrackKey> keys = old;
        for (TrackKey& key : keys) {
            const auto [laps, offset] = lapped(numberOf(key), m_map.oldLength, m_loops);
            // One that does not loop is held at an end for as long as its keys are past it.
            const double beyond = m_loops ? laps * m_map.newLength
                                          : snappedToEnds(numberOf(key), m_map.oldLength) - offset;
            key.value = snappedToEnds(m_map.newOffset(offset), m_map.newLength)
                        + (m_map.backwards ? -beyond : beyond);
        }
        bool right = true;
        for (std::size_t i = 0; !m_map.reshapes && right && i < keys.size(); ++i)
            right = runsRight(old, keys, i);
        if (right)
            return keys;

        for (std::size_t i = 0; i < keys.size(); ++i)
            keys[i].value = place(numberOf(old[i]));
        std::vector<TrackKey> more;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            more.push_back(keys[i]);
            if (!runsRight(old, keys, i)) {
                more.back().easing = Easing::Linear;
                int budget = mostAddedKeys;
                addKeys({old[i], old[i + 1]}, keys[i + 1], budget, more);
            }
        }
        return more;
    }

private:
    static constexpr int mostAddedKeys = 1000;
    /// A prime, so that whole laps do not hide between them.
    static constexpr int probes = 53;

    /// From one key to the next.
    struct KeySpan {
        const TrackKey& from;
        const TrackKey& to;

        [[nodiscard]] double at(double time) const
        {
            const double part = ease(from.easing, (time - from.time) / (to.time - from.time));
            return std::lerp(numberOf(from), numberOf(to), part);
        }
    };

    [[nodiscard]] double tolerance() const
    {
        return keptMotionTolerance * std::max(m_map.newLength, 1e-6);
    }

    /// How far a new progress is from the place of an old one.
    [[nodiscard]] double miss(double before, double after) const
    {
        const double apart =
            std::abs(place(before) - lapped(after, m_map.newLength, m_loops).offset);
        return m_map.wraps ? std::min(apart, m_map.newLength - apart) : apart;
    }

    /// The time of the greatest miss, among steps that are closest at the ends, where an easing is
    /// steepest.
    [[nodiscard]] double worstTime(const KeySpan& before, const KeySpan& after, double from,
                                   double to, int steps) const
    {
        double worst = from;
        double most = -1;
        for (int i = 1; i < steps; ++i) {
            const double time = std::lerp(from, to, (1 - std::cos(radians(180) * i / steps)) / 2);
            if (const double off = miss(before.at(time), after.at(time)); off > most) {
                most = off;
                worst = time;
            }
        }
        return worst;
    }

    /// Whether key `i` is at the old one's place, and the motion from it to the next is the old.
    [[nodiscard]] bool runsRight(const std::vector<TrackKey>& old,
                                 const std::vector<TrackKey>& keys, std::size_t i) const
    {
        if (miss(numberOf(old[i]), numberOf(keys[i])) > tolerance())
            return false;
        if (i + 1 == keys.size() || !(keys[i + 1].time > keys[i].time))
            return true;
        const KeySpan before{old[i], old[i + 1]};
        const KeySpan after{keys[i], keys[i + 1]};
        const double time = worstTime(before, after, keys[i].time, keys[i + 1].time, probes);
        return miss(before.at(time), after.at(time)) <= tolerance();
    }

    /// Appends the linear keys that follow `before` from the last of `keys` up to `to`, by Douglas
    /// and Peucker's method. Each is at the very peak of the error, so a kink or a jump takes one
    /// step.
    void addKeys(const KeySpan& before, const TrackKey& to, int& budget,
                 std::vector<TrackKey>& keys) const
    {
        const TrackKey from = keys.back();
        const double span = to.time - from.time;
        if (budget <= 0 || span < 1e-6)
            return;
        const KeySpan after{from, to};
        double time = worstTime(before, after, from.time, to.time, probes);
        if (miss(before.at(time), after.at(time)) <= tolerance())
            return;
        double step = 2 * span / probes;
        for (int round = 0; round < 26; ++round, step *= 0.4) {
            time = worstTime(before, after, std::max(from.time, time - step),
                             std::min(to.time, time + step), 8);
        }
        // Far enough to either side of a jump that rounding, and snapping to an end, are past.
        const double aside = 1e-6 * (before.to.time - before.from.time);
        const double peak = time;
        time = time - from.time < 2 * aside ? from.time
               : to.time - time < 2 * aside ? to.time
                                            : time;
        const auto placeAt = [&](double at) {
            return place(before.at(std::clamp(at, before.from.time, before.to.time)));
        };
        const double arriving = placeAt(std::min(time, peak) - aside);
        const double leaving = placeAt(std::max(time, peak) + aside);
        const bool jumps = std::abs(leaving - arriving) > 4 * tolerance();
        const auto tidy = [&](double offset) {
            const double end = offset < m_map.newLength / 2 ? 0 : m_map.newLength;
            return std::abs(offset - end) < tolerance() / 2 ? end : offset;
        };
        const TrackKey added{time, tidy(jumps ? arriving : placeAt(time))};
        --budget;
        if (time > from.time) {
            addKeys(before, added, budget, keys);
            keys.push_back(added);
        }
        if (jumps && time < to.time)
            keys.push_back({time, tidy(leaving)});
        if (time > from.time || jumps)
            addKeys(before, to, budget, keys);
    }

    const OffsetMap& m_map;
    bool m_loops;
};

/// Calls `visit` with each track of a follower's progress, and whether it is one of ratios.
template <class Visit>
void forEachProgressTrack(NodeEditor& editor, NodeId follower, const Visit& visit)
{
    for (const bool ratio : {false, true}) {
        for (const auto& track : editor.tracksOf(follower, ratio ? "progressRatio" : "progress"))
            visit(track, ratio);
    }
}

void multiplyOffsets(NodeEditor& editor, NodeId follower, const Vec3& axes)
{
    editor.multiply(follower, "hOffset", axes.x());
    editor.multiply(follower, "vOffset", axes.y());
}

void multiplyScale(NodeEditor& editor, NodeId id, const Vec3& axes)
{
    editor.changeVector(id, "scale",
                        [&](const Vec3& scale) { return Vec3(scale.cwiseProduct(axes)); });
}

/// With only a Duration, the top speed comes from the path's length. This writes it down.
void pinSpeed(NodeEditor& editor, NodeId id, double length)
{
    const Follower& follower = *editor.scene().node(id).as<Follower>();
    if (follower.speed == 0 && follower.duration > 0)
        editor.node(id).as<Follower>()->speed = length / follower.duration;
}

/// The seconds of a trip, split as a Duration treats them.
struct TripParts {
    double moving = 0;
    double waiting = 0;
};

TripParts tripPartsOf(const Curve3D& curve, TravelSettings travel)
{
    travel.duration = 0;
    BakedCurve3D baked(curve);
    const double whole = SpeedPlan(baked, travel).duration();
    // With every wait twice as long, the difference is those that a trip has.
    Curve3D slower = curve;
    for (int i = 0; i < std::ssize(curve.markers()); ++i) {
        Marker marker = curve.markers()[i];
        marker.wait *= 2;
        slower.setMarker(i, marker);
    }
    baked.update(slower);
    const double waiting = SpeedPlan(baked, travel).duration() - whole;
    return {whole - waiting, waiting};
}

} // namespace

std::vector<NodeId> followersOf(const Scene& scene, NodeId path)
{
    std::vector<NodeId> followers = scene.node(path).children;
    std::erase_if(followers, [&](NodeId child) { return !scene.followsPath(child); });
    return followers;
}

void carryProgress(NodeEditor& editor, NodeId follower, const OffsetMap& map)
{
    if (!(map.oldLength > 0 && map.newLength > 0))
        return;
    const Follower& settings = *editor.scene().node(follower).as<Follower>();
    const ProgressCarrier carrier(map, settings.endMode == EndMode::Loop);
    // A number that differs only by rounding stays as it was typed, unless that is past the end.
    const auto same = [](double before, double after, double end) {
        return std::abs(after - before) <= 1e-9 * end && (before > end) == (after > end);
    };
    if (const double start = carrier.place(settings.progress);
        !same(settings.progress, start, map.newLength))
        editor.node(follower).as<Follower>()->progress = start;

    forEachProgressTrack(editor, follower, [&](const NodeEditor::TrackIndex& track, bool ratio) {
        const std::vector<TrackKey>& old = editor.keys(track);
        std::vector<TrackKey> keys = old;
        for (TrackKey& key : keys)
            key.value = numberOf(key) * (ratio ? map.oldLength : 1);
        keys = carrier.carried(keys);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            keys[i].value = numberOf(keys[i]) / (ratio ? map.newLength : 1);
            if (keys.size() == old.size()
                && same(numberOf(old[i]), numberOf(keys[i]), ratio ? 1 : map.newLength))
                keys[i].value = old[i].value;
        }
        editor.setKeys(track, std::move(keys));
    });
}

FollowerReach reachOf(NodeEditor& editor, NodeId follower, double length)
{
    const Follower& settings = *editor.scene().node(follower).as<Follower>();
    const bool loops = settings.endMode == EndMode::Loop;
    FollowerReach reach{lapped(settings.progress, length, loops).offset, length, 0};
    forEachProgressTrack(editor, follower, [&](const NodeEditor::TrackIndex& track, bool ratio) {
        const auto placeOf = [&](const TrackKey& key) {
            return lapped(numberOf(key) * (ratio ? length : 1), length, loops);
        };
        const LappedOffset first = placeOf(editor.keys(track).front());
        if (editor.scene().node(track.animation).as<Animation>()->playing)
            reach.start = first.offset;
        for (const TrackKey& key : editor.keys(track)) {
            const auto [laps, offset] = placeOf(key);
            reach.lowest = std::min(reach.lowest, laps == first.laps ? offset : 0);
            reach.highest = std::max(reach.highest, laps == first.laps ? offset : length);
        }
        reach.keyed = true;
    });
    reach.lowest = std::min(reach.lowest, reach.start);
    reach.highest = std::max(reach.highest, reach.start);
    return reach;
}

void keepPace(NodeEditor& editor, NodeId follower, const Curve3D& before, const Curve3D& after)
{
    const Follower& settings = *editor.scene().node(follower).as<Follower>();
    if (!(settings.duration > 0))
        return;
    pinSpeed(editor, follower, BakedCurve3D(before).length());
    const TripParts was = tripPartsOf(before, settings.travel());
    const TripParts now = tripPartsOf(after, settings.travel());
    if (!(was.moving > 0 && now.moving > 0))
        return;
    editor.change(follower, "duration", [&](const Value& value) {
        const double duration = std::get<double>(value);
        // Waits keep their length, unless they alone would take that long.
        return duration > was.waiting
                   ? now.waiting + (duration - was.waiting) * now.moving / was.moving
                   : duration * (now.moving + now.waiting) / (was.moving + was.waiting);
    });
}

void reverseTravel(NodeEditor& editor, NodeId follower, double length)
{
    pinSpeed(editor, follower, length);
    editor.multiply(follower, "speed", -1);
}

void turnFollower(NodeEditor& editor, NodeId follower, bool keepFacing)
{
    editor.multiply(follower, "sideOffset", -1);
    const Node& node = editor.scene().node(follower);
    const Follower& settings = *node.as<Follower>();
    if (!settings.facesAlongPath(node.dimension()) || !settings.lookAt.empty())
        return;
    // Half a turn about its up, or in 2D in the plane.
    const Vec3 axes = node.dimension() == 2 ? Vec3(-1, -1, 1) : Vec3(-1, 1, -1);
    multiplyOffsets(editor, follower, axes);
    if (keepFacing)
        multiplyScale(editor, follower, axes);
}

void stretchFollower(NodeEditor& editor, NodeId follower, const BakedCurve3D& before,
                     const Mat3& linear, double stretch)
{
    for (const char* key : {"speed", "maxAcceleration", "maxBraking", "maxLateralAcceleration",
                            "lookAhead", "offsetVariation"})
        editor.multiply(follower, key, stretch);

    // An uneven scale stretches it differently at each place. It keeps the size that it starts
    // with.
    const Node& node = editor.scene().node(follower);
    const Follower& settings = *node.as<Follower>();
    const bool flat = node.dimension() == 2;
    const double start =
        lapped(settings.progress, before.length(), settings.endMode == EndMode::Loop).offset;
    Mat3 basis = followerPose(before, start, settings.settings3D(node.rotation)).basis;
    if (const Vec3 tangent = before.sampleTangent(start); flat)
        basis << tangent, Vec3::UnitZ().cross(tangent), Vec3::UnitZ();
    const std::optional<double> even = evenStretchOf(linear, node.dimension());
    Vec3 axes = even ? Vec3::Constant(*even) : Vec3((linear * basis).colwise().norm().transpose());
    // A mirror swaps left and right.
    axes[flat ? 1 : 0] *= linear.determinant() < 0 ? -1 : 1;
    editor.multiply(follower, "sideOffset", axes.y());
    if (!settings.facesAlongPath(node.dimension()))
        axes = turnNode(editor, follower, linear);
    multiplyOffsets(editor, follower, axes);
    multiplyScale(editor, follower, axes);
}

} // namespace camber
