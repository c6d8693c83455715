#include "core/scene/edits/path_node_edits.h"

#include "core/scene/edits/carry_markers.h"
#include "core/scene/edits/change_space.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber {
namespace {

bool hasWaypoints(const Scene& scene, NodeId path)
{
    return scene.node(path).type == NodeType::WaypointPath3D;
}

/// A copy to edit, which has a waypoint path's points too.
Path workingPath(const Scene& scene, NodeId id, const SourceCurve& source)
{
    Path path = *scene.node(id).as<Path>();
    path.curve = source.curve;
    return path;
}

/// Of a waypoint path, it keeps only whether it is closed, and the markers.
void storePath(NodeEditor& editor, NodeId id, Path path)
{
    Path& own = *editor.node(id).as<Path>();
    if (!hasWaypoints(editor.scene(), id)) {
        own = std::move(path);
        return;
    }
    own.curve.setClosed(path.curve.closed());
    setMarkers(own.curve, path.curve.markers());
}

void keepLimitsAndBank(Path& path, SegmentOrigins origins)
{
    keepLimits(path.curve, origins);
    keepBank(path, origins);
}

template <class Reorder>
void reorderWaypoints(NodeEditor& editor, NodeId path, const Reorder& reorder)
{
    if (!hasWaypoints(editor.scene(), path))
        return;
    std::vector<NodeId> order = editor.scene().waypointsOf(path);
    reorder(order);
    auto next = order.begin();
    for (NodeId& child : editor.node(path).children) {
        if (editor.scene().isWaypoint(child))
            child = *next++;
    }
}

/// For an edit that keeps distances, and puts what was at 0 at `start`.
OffsetMap shiftedOffsets(const SourceCurve& old, double newLength, double start)
{
    return {old.baked.length(), newLength, [start](double offset) { return start + offset; },
            old.curve.closed()};
}

/// Where an edit has put a path's old end at a corner, a follower there would face along another
/// segment. This is how far short of it to stop, or 0 if there is no corner at `at`.
double gapBeforeCorner(const BakedCurve3D& baked, double at)
{
    const double gap = 1e-6 * baked.length();
    const bool corner =
        at > gap && at < baked.length() - gap
        && baked.sampleTangent(at - gap).dot(baked.sampleTangent(at + gap)) < std::cos(radians(1));
    return corner ? gap : 0;
}

OffsetMap shiftedOffsets(const SourceCurve& old, const BakedCurve3D& baked, double start)
{
    OffsetMap map = shiftedOffsets(old, baked.length(), start);
    const double end = old.baked.length();
    if (const double gap = gapBeforeCorner(baked, start + end); gap > 0)
        map.newOffset = [=](double offset) { return start + std::min(offset, end - gap); };
    return map;
}

/// For an edit that keeps the points, and so each place as Marker::at gives it.
OffsetMap offsetsByParameter(const SourceCurve& old, const BakedCurve3D& baked)
{
    return {old.baked.length(), baked.length(),
            [&old, &baked](double offset) {
                return baked.offsetAtParameter(old.baked.parameterAtOffset(offset));
            },
            baked.closed()};
}

/// Whether a follower is about to make the whole trip, which it could not from another place.
bool awaitsWholeTrip(NodeEditor& editor, NodeId id, const SourceCurve& path)
{
    const Follower& follower = *editor.scene().node(id).as<Follower>();
    const FollowerReach reach = reachOf(editor, id, path.baked.length());
    const double start = follower.speed < 0 ? path.baked.length() : 0;
    return (follower.speed != 0 || follower.duration > 0) && !reach.keyed && reach.start == start
           && !(path.curve.closed() && follower.endMode == EndMode::Loop);
}

/// With `keepMotion`, followers go on in the world exactly as they did.
void turnPathRound(NodeEditor& editor, NodeId id, bool keepMotion)
{
    const SourceCurve old(editor.scene(), id);
    const int last = old.curve.pointCount() - 1;
    Path path = workingPath(editor.scene(), id, old);
    reversePath(path);
    // A closing segment stays the last.
    SegmentOrigins origins = originsIn(old);
    std::reverse(origins.begin(), origins.begin() + std::max(0, last));
    for (SegmentOrigin& origin : origins)
        std::swap(origin.from, origin.to);
    keepLimitsAndBank(path, std::move(origins));
    storePath(editor, id, std::move(path));
    reorderWaypoints(editor, id, std::ranges::reverse);

    const std::vector<NodeId> followers = followersOf(editor.scene(), id);
    if (followers.empty())
        return;
    const BakedCurve3D baked(editor.scene().curveOf(id));
    const double length = baked.length();
    const double pivot = old.baked.pointOffset(last);
    OffsetMap map = shiftedOffsets(old, length, 0);
    map.newOffset = [pivot, gap = gapBeforeCorner(baked, pivot),
                     end = map.oldLength](double offset) {
        return pivot - std::min(std::max(offset, gap), end - gap);
    };
    map.backwards = true;
    for (const NodeId follower : followers) {
        // Keys keep a follower on its way, so it keeps its facing too.
        const bool keepsFacing = keepMotion || reachOf(editor, follower, old.baked.length()).keyed;
        const bool restarts = !keepMotion && awaitsWholeTrip(editor, follower, old);
        carryProgress(editor, follower, restarts ? shiftedOffsets(old, length, 0) : map);
        turnFollower(editor, follower, keepsFacing);
        if (keepMotion)
            reverseTravel(editor, follower, length);
    }
}

/// Applies a transform to points, and to all that they hold but their bank in a turned frame.
/// Returns by how much the path has grown.
double stretchPath(Path& path, NodeType type, const SourceCurve& old, const Transform& transform,
                   bool withWidths)
{
    Curve3D& curve = path.curve;
    transformPath(path, transform);
    transformFacings(curve, transform.linear(), type == NodeType::Path2D ? 2 : 3);
    const std::optional<double> even = evenStretchOf(old.linear, type == NodeType::Path2D ? 2 : 3);
    const double stretch = even ? *even
                           : old.baked.length() > 0
                               ? BakedCurve3D(curve).length() / old.baked.length()
                               : 1;
    for (int i = 0; i < curve.pointCount(); ++i) {
        CurvePoint3D point = curve.point(i);
        if (old.linear.determinant() < 0)
            point.tilt = 0 - point.tilt;
        if (withWidths) {
            const Vec3 right = old.baked.sampleWithRotation(old.baked.pointOffset(i)).basis.col(0);
            point.width *= even ? *even : (old.linear * right).norm();
            point.depth *= even ? *even : old.linear.col(1).norm();
        }
        curve.setPoint(i, point);
    }
    for (int i = 0; i < std::ssize(curve.markers()); ++i) {
        Marker marker = curve.markers()[i];
        if (marker.speed)
            *marker.speed *= stretch;
        curve.setMarker(i, marker);
    }
    return stretch;
}

/// Applies a transform to a path's own points, and keeps its followers as they are in the world.
void transformPathNode(NodeEditor& editor, NodeId id, const Transform& transform)
{
    if (transform.matrix().isIdentity(1e-14))
        return;
    const Node& node = editor.scene().node(id);
    SourceCurve old(editor.scene(), id);
    old.linear = transform.linear();
    Path path = workingPath(editor.scene(), id, old);
    const double stretch =
        stretchPath(path, node.type, old, transform, editor.scene().usesWidths(id));
    const BakedCurve3D stretched(path.curve);
    SegmentOrigins origins = originsIn(old);
    keepBank(path, origins);

    OffsetMap map = offsetsByParameter(old, stretched);
    map.newLength = BakedCurve3D(path.curve).length();
    if (evenStretchOf(old.linear, node.dimension()))
        map.newOffset = [stretch](double offset) { return offset * stretch; };
    storePath(editor, id, std::move(path));
    for (const NodeId follower : followersOf(editor.scene(), id)) {
        stretchFollower(editor, follower, old.baked, old.linear, stretch);
        carryProgress(editor, follower, map);
    }
}

/// Whether two neighbouring points could be one without losing anything.
bool arePointsAlike(const Curve3D& curve, int first)
{
    const CurvePoint3D& a = curve.point(first);
    const CurvePoint3D& b = curve.point(first + 1);
    const auto alike = [](double x, double y) {
        return std::abs(x - y) <= 1e-6 * (1 + std::abs(x));
    };
    return std::abs(a.tilt - b.tilt) < keptBankTolerance && alike(a.width, b.width)
           && alike(a.depth, b.depth)
           && std::ranges::all_of(
               curve.channels(),
               [&](const Channel& channel) {
                   const std::optional<double> x = curve.pointChannel(first, channel.name);
                   const std::optional<double> y = curve.pointChannel(first + 1, channel.name);
                   return !x || !y || alike(*x, *y);
               });
}

/// Which end of each of two curves is nearest to the other.
struct NearestEnds {
    bool atLast = true;
    bool otherAtLast = false;
};

NearestEnds nearestEndsOf(const Curve3D& curve, const Curve3D& other)
{
    const auto gap = [&](const NearestEnds& ends) {
        return (curve.point(ends.atLast ? curve.pointCount() - 1 : 0).position
                - other.point(ends.otherAtLast ? other.pointCount() - 1 : 0).position)
            .norm();
    };
    NearestEnds best;
    if (curve.pointCount() == 0 || other.pointCount() == 0)
        return best;
    // Those that need no reversing come first, and win a tie.
    for (const NearestEnds& ends : {NearestEnds{false, true}, {true, true}, {false, false}}) {
        if (gap(ends) < gap(best) - 1e-9)
            best = ends;
    }
    return best;
}

} // namespace

void setPathClosed(NodeEditor& editor, NodeId path, bool closed)
{
    const Scene& scene = editor.scene();
    if (scene.node(path).as<Path>()->curve.closed() == closed)
        return;
    const SourceCurve old(scene, path);
    const int last = old.curve.pointCount() - 1;
    Path edited = workingPath(scene, path, old);
    setClosed(edited, closed);
    SegmentOrigins origins = originsIn(old, 0, last);
    origins.resize(edited.curve.segmentCount());
    keepLimits(edited.curve, origins);
    if (!closed)
        keepBank(edited, origins);
    storePath(editor, path, std::move(edited));

    const std::vector<NodeId> followers = followersOf(scene, path);
    if (closed || followers.empty())
        return;
    const SourceCurve open(scene, path);
    // A smooth waypoint path changes shape at its ends.
    const bool reshapes = hasWaypoints(scene, path) && scene.node(path).as<Path>()->smooth;
    OffsetMap map = reshapes ? offsetsByParameter(old, open.baked)
                             : shiftedOffsets(old, open.baked.length(), 0);
    map.wraps = false;
    for (const NodeId id : followers) {
        const Follower& follower = *scene.node(id).as<Follower>();
        FollowerState start;
        setProgress(start, old.baked, follower.travel(), follower.progress);
        carryProgress(editor, id, map);
        if (old.baked.parameterAtOffset(start.progress) > last + 0.5 && follower.speed >= 0)
            editor.node(id).as<Follower>()->progress = 0;
        keepPace(editor, id, old.curve, open.curve);
    }
}

void reversePathNode(NodeEditor& editor, NodeId path)
{
    turnPathRound(editor, path, false);
}

void startPathAt(NodeEditor& editor, NodeId path, int point)
{
    const SourceCurve old(editor.scene(), path);
    Path edited = workingPath(editor.scene(), path, old);
    makeFirstPoint(edited, point);
    keepLimitsAndBank(edited, originsIn(old, point, old.curve.segmentCount()));
    storePath(editor, path, std::move(edited));
    reorderWaypoints(editor, path, [point](std::vector<NodeId>& order) {
        std::ranges::rotate(order, order.begin() + point);
    });
    const BakedCurve3D baked(editor.scene().curveOf(path));
    for (const NodeId id : followersOf(editor.scene(), path)) {
        const double start = awaitsWholeTrip(editor, id, old) ? 0 : -old.baked.pointOffset(point);
        carryProgress(editor, id, shiftedOffsets(old, baked, start));
    }
}

int insertOnPath(NodeEditor& editor, NodeId path, std::span<const SegmentCut> cuts)
{
    if (cuts.empty())
        return -1;
    Path& edited = *editor.node(path).as<Path>();
    const std::vector<NodeId> followers = followersOf(editor.scene(), path);
    if (followers.empty() && edited.curve.tiltInterpolation() == TiltInterpolation::Parameter) {
        splitSegments(edited, cuts);
        return cuts.front().segment + 1;
    }
    const SourceCurve old(edited.curve, BankFrame::Same);
    SegmentOrigins origins = originsIn(old);
    splitSegments(edited, origins, cuts);
    keepBank(edited, origins);
    // The length is the same but for rounding, which matters to a key at the very end.
    const OffsetMap map =
        shiftedOffsets(old, BakedCurve3D(editor.scene().curveOf(path)).length(), 0);
    for (const NodeId follower : followers)
        carryProgress(editor, follower, map);
    const auto arriving = std::ranges::find_if(origins, [&](const SegmentOrigin& origin) {
        return origin.segment == cuts.front().segment && origin.to == cuts.front().t;
    });
    return static_cast<int>(arriving - origins.begin()) + 1;
}

void keepThroughNewPoints(NodeEditor& editor, NodeId path, const SourceCurve& before,
                          std::span<const int> origins)
{
    const SourceCurve after(editor.scene(), path);
    SegmentOrigins segments(after.curve.segmentCount());
    for (int i = 0; i < std::ssize(segments); ++i) {
        const int next = origins[(i + 1) % origins.size()];
        if (origins[i] >= 0 && next == (origins[i] + 1) % before.curve.pointCount())
            segments[i] = {&before, origins[i]};
    }
    Path edited = workingPath(editor.scene(), path, after);
    keepLimits(edited.curve, segments);
    storePath(editor, path, std::move(edited));

    const PlaceCarrier carried(before.curve, after.curve, origins);
    OffsetMap map = offsetsByParameter(before, after.baked);
    map.newOffset = [&](double offset) {
        return after.baked.offsetAtParameter(carried(before.baked.parameterAtOffset(offset)));
    };
    map.reshapes = true;
    for (const NodeId follower : followersOf(editor.scene(), path))
        carryProgress(editor, follower, map);
}

void cutPathOpen(NodeEditor& editor, NodeId path, int point)
{
    const SourceCurve old(editor.scene(), path);
    Path& edited = *editor.node(path).as<Path>();
    splitPath(edited, point);
    keepLimitsAndBank(edited, originsIn(old, point, old.curve.segmentCount()));
    const OffsetMap map =
        shiftedOffsets(old, BakedCurve3D(edited.curve), -old.baked.pointOffset(point));
    for (const NodeId follower : followersOf(editor.scene(), path))
        carryProgress(editor, follower, map);
}

Path cutPathInTwo(NodeEditor& editor, NodeId path, const SourceCurve& whole, int point)
{
    Path& first = *editor.node(path).as<Path>();
    Path second = splitPath(first, point);
    keepLimitsAndBank(first, originsIn(whole, 0, point));
    keepLimitsAndBank(second, originsIn(whole, point, second.curve.segmentCount()));
    return second;
}

void keepOnPart(NodeEditor& editor, NodeId follower, const SourceCurve& whole, double start,
                const SourceCurve& part)
{
    carryProgress(editor, follower, shiftedOffsets(whole, part.baked.length(), -start));
    keepPace(editor, follower, whole.curve, part.curve);
}

void joinPathNodes(NodeEditor& editor, NodeId path, NodeId other, const Transform& across)
{
    const Scene& scene = editor.scene();
    const auto pathOf = [&](NodeId id) -> const Path& { return *scene.node(id).as<Path>(); };
    transformPathNode(editor, other, across);
    NearestEnds ends = nearestEndsOf(pathOf(path).curve, pathOf(other).curve);
    if (ends.atLast == ends.otherAtLast) {
        // The first keeps its direction, unless only the other has followers.
        const bool own = followersOf(scene, path).empty() && !followersOf(scene, other).empty();
        turnPathRound(editor, own ? path : other, true);
        ends.atLast = ends.atLast != own;
    }
    const NodeId frontId = ends.atLast ? path : other;
    const NodeId backId = ends.atLast ? other : path;
    const SourceCurve front(scene, frontId);
    const SourceCurve back(scene, backId);

    Path joined;
    SegmentOrigins origins;
    const auto join = [&](bool merge) {
        joined = joinedPath(pathOf(path), pathOf(frontId), pathOf(backId), merge);
        joined.curve.setUpVectorEnabled(front.curve.upVectorEnabled()
                                        || back.curve.upVectorEnabled());
        origins = originsIn(front);
        origins.resize(joined.curve.segmentCount() - back.curve.segmentCount());
        std::ranges::copy(originsIn(back), std::back_inserter(origins));
    };
    join(false);
    if (endsMeet(front.curve, back.curve)) {
        matchTilts(joined, origins);
        if (arePointsAlike(joined.curve, front.curve.pointCount() - 1))
            join(true);
    }
    keepLimitsAndBank(joined, std::move(origins));

    const BakedCurve3D baked(joined.curve);
    const auto carry = [&](NodeId id, const SourceCurve& part, double start) {
        for (const NodeId follower : followersOf(scene, id)) {
            carryProgress(editor, follower, shiftedOffsets(part, baked, start));
            keepPace(editor, follower, part.curve, joined.curve);
        }
    };
    carry(frontId, front, 0);
    carry(backId, back, baked.length() - back.baked.length());
    storePath(editor, path, std::move(joined));
}

Transform applyPathScale(NodeEditor& editor, NodeId path)
{
    const Node& node = editor.scene().node(path);
    const Vec3 scale = node.scale;
    Transform scaling = makeTransform(Vec3::Zero(), Mat3::Identity(), scale);
    transformPathNode(editor, path, scaling);
    editor.changeVector(path, "scale",
                        [&](const Vec3& value) { return Vec3(value.cwiseQuotient(scale)); });
    editor.multiply(path, "lineWidth", std::abs(scale.x()));
    editor.multiply(path, "bakeInterval",
                    evenStretchOf(scaling.linear(), node.dimension()).value_or(1));
    return scaling;
}

void transformPoints(Path& points, NodeType type, const Transform& transform)
{
    SourceCurve old(points.curve, type == NodeType::Path2D ? BankFrame::Same : BankFrame::Level);
    old.linear = transform.linear();
    stretchPath(points, type, old, transform, typeInfo(type).hasWidth);
    matchTilts(points, originsIn(old));
}

} // namespace camber
