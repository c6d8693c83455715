#include "core/scene/edits/link_keeper.h"

#include "core/curve/editing/handles.h"
#include "core/scene/values/conventions.h"

#include <camber/baked_curve.h>

namespace camber {
namespace {

const Curve3D& curveWith(const Scene& scene, const PathPoint& point)
{
    return scene.node(point.path).as<Path>()->curve;
}

bool isHeldStill(const Scene& scene, NodeId id)
{
    // A path may be below a part of a level, which is always locked.
    return id != NodeId::Root && !showsLevel(scene.node(id))
           && (scene.node(id).locked || isHeldStill(scene, scene.node(id).parent));
}

/// The untilted right and up at a point, in its path's space.
std::pair<Vec3, Vec3> untiltedAxes(const Curve3D& curve, int index)
{
    // Only up vectors depend on more than the segment there.
    const int segment = std::min(index, curve.segmentCount() - 1);
    Curve3D alone;
    alone.addPoint(curve.point(segment));
    alone.addPoint(curve.point((segment + 1) % curve.pointCount()));
    alone.setBakeInterval(1e9);
    const BakedCurve3D baked(curve.upVectorEnabled() ? curve : alone);
    const Mat3 basis = baked
                           .sampleWithRotation(
                               baked.pointOffset(curve.upVectorEnabled() ? index : index - segment),
                               Interpolation::Cubic, false)
                           .basis;
    return {basis.col(0), basis.col(1)};
}

void alignBranch(const Scene& scene, const Junction& junction, const PathPoint& end,
                 const NodeAccess& edit)
{
    const CurvePoint3D before = curveWith(scene, end).point(end.index);
    if (before.mode == HandleMode::Free || !isOpenEnd(scene, end) || isHeldStill(scene, end.path))
        return;
    Curve3D& curve = edit(end.path).as<Path>()->curve;
    refreshAuto(curve, end.index);
    CurvePoint3D point = curve.point(end.index);
    const std::optional<BranchParent> parent = parentOf(scene, junction, end);
    if (parent && (point.mode != HandleMode::Auto || parent->angle < widestBranch)) {
        const Mat3 toOwn = restingToWorld(scene, end.path).linear().inverse();
        const Vec3 along = (toOwn * parent->heading).normalized() * (end.index == 0 ? 1 : -1);
        point.out = along * point.out.norm();
        point.in = -along * point.in.norm();
        curve.setPoint(end.index, point);
        if (scene.node(end.path).dimension() == 3) {
            const Curve3D& other = curveWith(scene, parent->point);
            const double tilt = other.point(parent->point.index).tilt;
            const auto [theirRight, theirUp] = untiltedAxes(other, parent->point.index);
            const Vec3 lean = toOwn * restingToWorld(scene, parent->point.path).linear()
                              * (theirUp * std::cos(tilt) + theirRight * std::sin(tilt));
            const auto [right, up] = untiltedAxes(curve, end.index);
            point.tilt += std::remainder(std::atan2(lean.dot(right), lean.dot(up)) - point.tilt,
                                         radians(360));
        }
    }
    // What differs only by rounding stays as it is.
    const bool same = (point.out - before.out).norm() + (point.in - before.in).norm()
                      <= 1e-9 * (before.in.norm() + before.out.norm());
    point.in = same ? before.in : point.in;
    point.out = same ? before.out : point.out;
    point.tilt = std::abs(point.tilt - before.tilt) < 1e-9 ? before.tilt : point.tilt;
    curve.setPoint(end.index, point);
}

/// The points that a junction, which was at `place`, has now. Their indices may have changed.
std::vector<std::pair<PathPoint, Vec3>> pointsNow(const Scene& scene, const Junction& junction,
                                                  const Vec3& place)
{
    std::vector<std::pair<PathPoint, Vec3>> points;
    for (const PathPoint& old : junction.points) {
        if (!scene.contains(old.path) || !isLinkable(scene, scene.node(old.path)))
            continue;
        const Curve3D& curve = curveWith(scene, old);
        std::optional<std::pair<PathPoint, Vec3>> nearest;
        for (PathPoint point{old.path}; point.index < curve.pointCount(); ++point.index) {
            if (curve.point(point.index).junction != junction.number
                || std::ranges::count(points, point, &std::pair<PathPoint, Vec3>::first) > 0)
                continue;
            if (const Vec3 at = restingPlace(scene, point);
                !nearest || (at - place).norm() < (nearest->second - place).norm())
                nearest = {point, at};
        }
        if (nearest)
            points.push_back(*nearest);
    }
    return points;
}

} // namespace

Vec3 headingFromPoint(const Scene& scene, const PathPoint& point, bool forwards)
{
    const Curve3D& curve = curveWith(scene, point);
    const Side side = forwards ? Side::Out : Side::In;
    const int next = neighbourOf(curve, point.index, side);
    if (next < 0)
        return Vec3::Zero();
    const CurvePoint3D& own = curve.point(point.index);
    const Vec3 chord = curve.point(next).position - own.position;
    Vec3 way = handleOf(own, side);
    way = way.isZero(0) ? Vec3(chord + handleOf(curve.point(next), forwards ? Side::In : Side::Out))
                        : way;
    return (restingToWorld(scene, point.path).linear() * (way.isZero(0) ? chord : way))
        .normalized();
}

bool isOpenEnd(const Scene& scene, const PathPoint& point)
{
    const Curve3D& curve = curveWith(scene, point);
    return !curve.closed() && curve.pointCount() > 1
           && (point.index == 0 || point.index == curve.pointCount() - 1);
}

std::optional<BranchParent> parentOf(const Scene& scene, const Junction& junction,
                                     const PathPoint& end)
{
    std::vector<PathPoint> parents = junction.points;
    std::erase_if(parents,
                  [&](const PathPoint& point) { return curveWith(scene, point).pointCount() < 2; });
    const auto ends = [&](const PathPoint& point) { return isOpenEnd(scene, point); };
    if (std::ranges::all_of(parents, ends))
        parents.resize(std::min<std::size_t>(parents.size(), 1));
    else
        std::erase_if(parents, ends);
    if (!ends(end) || std::ranges::count(parents, end) > 0)
        return std::nullopt;
    const Vec3 own = headingFromPoint(scene, end, end.index == 0);
    std::optional<BranchParent> best;
    for (const PathPoint& point : parents) {
        for (const bool forwards : {true, false}) {
            Vec3 heading = headingFromPoint(scene, point, forwards);
            heading =
                heading.isZero(0) ? Vec3(-headingFromPoint(scene, point, !forwards)) : heading;
            const double angle = std::atan2(own.cross(heading).norm(), own.dot(heading));
            if (!heading.isZero(0) && (!best || angle < best->angle))
                best = {point, heading, angle};
        }
    }
    return best;
}

void keepSideRoads(const Curve3D& old, Curve3D& curve)
{
    if (old.closed() || curve.closed() || std::min(old.pointCount(), curve.pointCount()) < 2)
        return;
    for (const auto& [was, index] :
         {std::pair(0, 0), std::pair(old.pointCount() - 1, curve.pointCount() - 1)}) {
        CurvePoint3D end = curve.point(index);
        const CurvePoint3D& before = old.point(was);
        if (end.junction == 0 || end.junction != before.junction || end.mode == before.mode
            || end.mode == HandleMode::Auto)
            continue;
        Curve3D unlinked = old;
        refreshAuto(unlinked, was);
        const bool wasSideRoad =
            before.mode == HandleMode::Free
            || (before.mode == HandleMode::Auto && unlinked.point(was).out.isApprox(before.out)
                && unlinked.point(was).in.isApprox(before.in));
        setHandleMode(unlinked, was, end.mode);
        if (wasSideRoad && (old.pointCount() != curve.pointCount() || unlinked.point(was) != end)) {
            end.mode = HandleMode::Free;
            curve.setPoint(index, end);
        }
    }
}

void LinkKeeper::keep(const Scene& scene, const std::function<bool(NodeId)>& touched,
                      const NodeAccess& edit)
{
    const auto isChanged = [&](const PathPoint& point) {
        NodeId id = scene.contains(point.path) ? point.path : NodeId::Root;
        while (id != NodeId::Root && !touched(id))
            id = scene.node(id).parent;
        return id != NodeId::Root;
    };
    // First, since the paths that follow come to be touched as well.
    std::vector<const Junction*> affected;
    for (const Junction& junction : *m_junctions) {
        if (std::ranges::any_of(junction.points, isChanged))
            affected.push_back(&junction);
    }
    for (const Junction* junction : affected) {
        Vec3& place = m_moved.try_emplace(junction, junction->place).first->second;
        const auto points = pointsNow(scene, *junction, place);
        const auto leader =
            std::ranges::max_element(points, {}, [&](const std::pair<PathPoint, Vec3>& each) {
                return isHeldStill(scene, each.first.path) ? HUGE_VAL
                                                           : (each.second - place).norm();
            });
        if (leader == points.end()
            || (leader->second == place && !isHeldStill(scene, leader->first.path)))
            continue;
        place = leader->second;
        for (const auto& [point, at] : points) {
            const std::optional<Vec3> local = placeWithin(restingToWorld(scene, point.path), place);
            if (!local || (at - place).norm() <= 1e-9 * (1 + place.norm()))
                continue;
            Curve3D& curve = edit(point.path).as<Path>()->curve;
            curve.setPointPosition(point.index, *local);
            refreshAutoAround(curve, point.index);
        }
    }
    std::vector<Junction> now = findJunctions(scene);
    std::erase_if(now, [&](const Junction& junction) {
        return std::ranges::none_of(junction.points, isChanged);
    });
    for (const Junction& junction : now) {
        for (const PathPoint& point : junction.points)
            alignBranch(scene, junction, point, edit);
    }
}

} // namespace camber
