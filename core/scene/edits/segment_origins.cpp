#include "core/scene/edits/segment_origins.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace camber {
namespace {

BankFrame shownBankFrame(const Scene& scene, NodeId path)
{
    const Node& node = scene.node(path);
    if (node.dimension() == 2 || node.type == NodeType::WaypointPath3D)
        return BankFrame::Same;
    const auto ridden = [&](RotationMode mode) {
        return std::ranges::any_of(node.children, [&](NodeId id) {
            const auto* follower = scene.node(id).as<Follower>();
            return follower && follower->rotationMode == mode && follower->tiltEnabled;
        });
    };
    return ridden(RotationMode::XYZ) && !ridden(RotationMode::Oriented) ? BankFrame::Level
                                                                        : BankFrame::Own;
}

Mat3 bankBasis(const BakedCurve3D& baked, BankFrame frame, double offset, bool tilted)
{
    return frame == BankFrame::Level
               ? followerPose(baked, offset, {.tiltEnabled = tilted}).basis
               : baked.sampleWithRotation(offset, Interpolation::Cubic, tilted).basis;
}

/// `angle`, give or take whole turns, as near as it gets to `near`.
double angleNear(double angle, double near)
{
    return angle - std::round((angle - near) / radians(360)) * radians(360);
}

constexpr int tiltProbes = 8;
/// The tilts that a segment should have, at equal steps of its parameter from end to end.
using WantedTilts = std::optional<std::array<double, tiltProbes + 1>>;

/// `previous` is the tilt that the path arrives with, which settles the number of whole turns.
WantedTilts wantedTilts(const BakedCurve3D& baked, int segment, const SegmentOrigin& origin,
                        std::optional<double> previous)
{
    if (!origin.source || !(baked.pointOffset(segment + 1) > baked.pointOffset(segment)))
        return std::nullopt;
    const SourceCurve& old = *origin.source;
    const double sign = (origin.to < origin.from) != (old.linear.determinant() < 0) ? -1 : 1;
    const auto oldOffset = [&](double t) {
        return old.baked.offsetAtParameter(origin.segment + std::lerp(origin.from, origin.to, t));
    };
    const auto oldTilt = [&](double t) {
        const double at = std::lerp(origin.from, origin.to, t);
        const int point = (origin.segment + static_cast<int>(at)) % old.curve.pointCount();
        return sign
               * (at == 0 || at == 1 ? old.curve.point(point).tilt
                                     : old.baked.sampleTilt(oldOffset(t)));
    };
    // The turn from the new frame to the old one. It may jump at a corner, so it is read just
    // inside.
    const auto frameRoll = [&](double t) {
        if (old.frame == BankFrame::Same)
            return 0.0;
        t = std::clamp(t, 1e-3, 1 - 1e-3);
        const Vec3 up = old.linear * bankBasis(old.baked, old.frame, oldOffset(t), true).col(1);
        const Mat3 basis = bankBasis(baked, old.frame, baked.offsetAtParameter(segment + t), false);
        const double tilt = std::atan2(up.dot(basis.col(0)), up.dot(basis.col(1)));
        const double roll = angleNear(tilt - oldTilt(t), 0);
        return std::abs(roll) < 1e-4 ? 0 : roll;
    };
    WantedTilts tilts(std::in_place);
    double roll = previous ? *previous - oldTilt(0) : 0;
    for (int i = 0; i <= tiltProbes; ++i) {
        const double t = static_cast<double>(i) / tiltProbes;
        roll = angleNear(frameRoll(t), roll);
        (*tilts)[i] = oldTilt(t) + roll;
    }
    return tilts;
}

/// A point takes the tilt of the segment that leaves it, or else of the one that arrives.
std::vector<WantedTilts> setWantedTilts(Curve3D& curve, BakedCurve3D& baked,
                                        const SegmentOrigins& origins)
{
    baked.update(curve);
    std::vector<WantedTilts> wanted;
    wanted.reserve(origins.size());
    std::optional<double> previous;
    for (int i = 0; i < std::ssize(origins); ++i) {
        if (wanted.emplace_back(wantedTilts(baked, i, origins[i], previous)))
            previous = wanted.back()->back();
    }
    const int count = curve.pointCount();
    for (int i = 0; i < count; ++i) {
        const int before = (i + count - 1) % count;
        double tilt = curve.point(i).tilt;
        if (i < std::ssize(wanted) && wanted[i])
            tilt = wanted[i]->front();
        else if (before < std::ssize(wanted) && wanted[before])
            tilt = wanted[before]->back();
        if (std::abs(tilt - curve.point(i).tilt) > 1e-9)
            curve.setPointTilt(i, tilt);
    }
    return wanted;
}

/// Where a point would do most for a segment's bank, if it needs one.
std::optional<double> placeToMendBank(const Curve3D& curve, const BakedCurve3D& baked, int segment,
                                      const SegmentOrigin& origin, const WantedTilts& wanted)
{
    if (!wanted)
        return std::nullopt;
    // One point cannot have two tilts, so a jump is made in a short piece just before it.
    constexpr double shortPiece = 1.0 / 64;
    const double last = curve.point((segment + 1) % curve.pointCount()).tilt;
    if (std::abs(wanted->back() - last) > keptBankTolerance) {
        const double part = shortPiece / std::abs(origin.to - origin.from);
        return part < 0.5 ? std::optional(1 - part) : std::nullopt;
    }
    std::optional<double> worst;
    double most = keptBankTolerance;
    for (int i = 1; i < tiltProbes; ++i) {
        const double t = static_cast<double>(i) / tiltProbes;
        const double tilt = baked.sampleTilt(baked.offsetAtParameter(segment + t));
        if (const double error = std::abs(tilt - (*wanted)[i]); error > most) {
            most = error;
            worst = t;
        }
    }
    return worst;
}

/// Whether the tilts that the points have brought along are right as they are.
bool tiltsCarryOver(const Curve3D& curve, const SegmentOrigins& origins)
{
    const auto linear = [](const Curve3D& of) {
        return of.tiltInterpolation() == TiltInterpolation::Parameter;
    };
    return linear(curve) && std::ranges::all_of(origins, [&](const SegmentOrigin& origin) {
               return !origin.source
                      || (origin.source->frame == BankFrame::Same && linear(origin.source->curve));
           });
}

/// The limit that starts at each place where a marker sets one.
using LimitStarts = std::map<double, double>;

LimitStarts limitStartsOf(const Curve3D& curve)
{
    LimitStarts starts;
    for (const Marker& marker : curve.markers()) {
        if (marker.speed)
            starts[std::min<double>(marker.at, curve.segmentCount())] = *marker.speed;
    }
    starts[-1] = curve.closed() && !starts.empty() ? starts.rbegin()->second : 0;
    return starts;
}

constexpr const char* addedLimitName = "limit";

bool isAddedLimit(const Marker& marker)
{
    return marker.speed
           && marker == Marker{.name = addedLimitName, .at = marker.at, .speed = marker.speed};
}

/// Makes `wanted` the limit from a place on, where `arriving` held. `here` has the indices of the
/// markers at that place, in the order in which they take effect.
void startLimit(std::vector<Marker>& markers, const std::vector<int>& here, double at,
                double arriving, double wanted)
{
    Marker* setter = nullptr;
    for (const int index : here) {
        if (Marker& marker = markers[index]; marker.speed || !setter || !setter->speed)
            setter = &marker;
    }
    if (setter && (setter->speed || wanted != arriving))
        setter->speed = wanted;
    else if (wanted != arriving)
        markers.push_back({.name = addedLimitName, .at = at, .speed = wanted});
}

/// Added markers that repeat the limit before them, or stand at the end of an open path.
void removeIdleLimits(Curve3D& curve)
{
    const LimitStarts starts = limitStartsOf(curve);
    for (auto i = static_cast<int>(curve.markers().size()); i-- > 0;) {
        const Marker& marker = curve.markers()[i];
        if (!isAddedLimit(marker))
            continue;
        const auto own = starts.find(std::min<double>(marker.at, curve.segmentCount()));
        // Some marker must set the limit that a closed path has all the way round.
        const bool needed = curve.closed() && own == std::next(starts.begin()) && own->second != 0
                            && std::ranges::all_of(starts, [&](const auto& start) {
                                   return start.second == own->second;
                               });
        const bool repeats = *marker.speed == own->second && std::prev(own)->second == own->second;
        if ((repeats && !needed) || (!curve.closed() && marker.at >= curve.segmentCount()))
            curve.removeMarker(i);
    }
}

} // namespace

SourceCurve::SourceCurve(Curve3D old, BankFrame bankFrame)
    : curve(std::move(old)), baked(curve), frame(bankFrame)
{
}

SourceCurve::SourceCurve(const Scene& scene, NodeId path)
    : SourceCurve(scene.curveOf(path), shownBankFrame(scene, path))
{
}

SegmentOrigins originsIn(const SourceCurve& source, int first, int count)
{
    SegmentOrigins origins;
    for (int i = 0; i < count; ++i)
        origins.push_back({&source, (first + i) % source.curve.pointCount()});
    return origins;
}

SegmentOrigins originsIn(const SourceCurve& source)
{
    return originsIn(source, 0, source.curve.segmentCount());
}

void splitSegments(Path& path, SegmentOrigins& origins, std::span<const SegmentCut> cuts)
{
    splitSegments(path, cuts);
    SegmentOrigins parts;
    parts.reserve(origins.size() + cuts.size());
    auto cut = cuts.begin();
    for (int i = 0; i < std::ssize(origins); ++i) {
        SegmentOrigin rest = origins[i];
        if (cut != cuts.end() && cut->segment == i) {
            rest.from = std::lerp(rest.from, rest.to, cut++->t);
            parts.push_back({rest.source, rest.segment, origins[i].from, rest.from});
        }
        parts.push_back(rest);
    }
    origins = std::move(parts);
}

void matchTilts(Path& path, const SegmentOrigins& origins)
{
    BakedCurve3D baked;
    if (!tiltsCarryOver(path.curve, origins))
        setWantedTilts(path.curve, baked, origins);
}

void keepBank(Path& path, SegmentOrigins& origins)
{
    if (tiltsCarryOver(path.curve, origins))
        return;
    // A level frame flips where the path is vertical, and no number of points follows that.
    constexpr int mostRounds = 12;
    BakedCurve3D baked;
    for (int round = 0;; ++round) {
        const std::vector<WantedTilts> wanted = setWantedTilts(path.curve, baked, origins);
        baked.update(path.curve);
        std::vector<SegmentCut> cuts;
        for (int i = 0; round < mostRounds && i < std::ssize(origins); ++i) {
            if (const auto t = placeToMendBank(path.curve, baked, i, origins[i], wanted[i]))
                cuts.push_back({i, *t});
        }
        if (cuts.empty())
            return;
        splitSegments(path, origins, cuts);
    }
}

void keepLimits(Curve3D& curve, const SegmentOrigins& origins)
{
    std::map<const SourceCurve*, LimitStarts> oldStarts;
    for (const SegmentOrigin& origin : origins) {
        if (origin.source && !oldStarts.contains(origin.source))
            oldStarts[origin.source] = limitStartsOf(origin.source->curve);
    }
    const int segments = curve.segmentCount();
    if (oldStarts.empty())
        return;

    // A limit can change only at a marker or at the start of a segment.
    std::vector<Marker> markers = curve.markers();
    std::map<double, std::vector<int>> places;
    for (int i = 0; i < segments; ++i)
        places[i];
    for (int i = 0; curve.closed() && i < std::ssize(markers); ++i) {
        if (markers[i].at >= segments)
            places[0].push_back(i);
    }
    for (int i = 0; i < std::ssize(markers); ++i) {
        if (markers[i].at < segments)
            places[markers[i].at].push_back(i);
    }
    const auto oldLimitAfter = [&](auto place) -> std::optional<double> {
        const double end = std::next(place) == places.end() ? segments : std::next(place)->first;
        const double middle = (place->first + end) / 2;
        const int segment = static_cast<int>(place->first);
        const SegmentOrigin& origin = origins[segment];
        if (!origin.source || end - place->first < 1e-12)
            return std::nullopt;
        const double at = origin.segment + std::lerp(origin.from, origin.to, middle - segment);
        return std::prev(oldStarts[origin.source].upper_bound(at))->second;
    };
    // A closed path starts with the limit that it ends with, which a first lap finds.
    const auto lap = [&](double limit, bool mends) {
        for (auto place = places.begin(); place != places.end(); ++place) {
            const double arriving = limit;
            for (const int index : place->second)
                limit = markers[index].speed.value_or(limit);
            limit = oldLimitAfter(place).value_or(limit);
            if (mends)
                startLimit(markers, place->second, place->first, arriving, limit);
        }
        return limit;
    };
    lap(curve.closed() ? lap(0, false) : 0, true);

    setMarkers(curve, markers);
    removeIdleLimits(curve);
}

} // namespace camber
