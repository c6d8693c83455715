#include "core/scene/edits/rounded_corners.h"

#include "core/base/space.h"
#include "core/curve/editing/handles.h"
#include "core/scene/edits/carry_markers.h"
#include "core/scene/edits/path_edits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace camber {

namespace {

/// As a part of a corner's size. It allows for a file that holds single-precision numbers.
constexpr double cornerTolerance = 2e-3;
/// Below this a corner has no one radius, and the distance from its apex to its ends stands in.
constexpr double leastTurn = radians(0.5);

double turnBetween(const Vec3& arriving, const Vec3& leaving)
{
    return std::atan2(arriving.cross(leaving).norm(), arriving.dot(leaving));
}

/// The distance from the apex to each end of the arc, for a radius of 1.
double reachPerRadius(double turn)
{
    return turn < leastTurn ? 1 : std::tan(turn / 2);
}

/// The length of the arc's handles, as a part of that distance.
double handlePerReach(double turn)
{
    return 2.0 / 3 * (1 - std::pow(std::tan(turn / 4), 2));
}

/// The control point that the side before or after an arc aims at.
Vec3 farEndOfSide(const Curve3D& curve, int segment, Side side)
{
    const int end = side == Side::In ? segment : neighbourOf(curve, segment, Side::Out);
    const CurvePoint3D& next = curve.point(neighbourOf(curve, end, side));
    return next.position + (side == Side::In ? next.out : next.in);
}

/// Goes by the arc alone, whatever its sides do.
std::optional<RoundedCorner> cornerArcAt(const Curve3D& curve, int segment)
{
    const CurvePoint3D& from = curve.point(segment);
    if (from.mode != HandleMode::Free || !from.in.isZero(0) || from.out.isZero(0))
        return std::nullopt;
    const int end = neighbourOf(curve, segment, Side::Out);
    const CurvePoint3D& to = curve.point(end);
    if (curve.pointCount() < 4 || end < 0 || neighbourOf(curve, segment, Side::In) < 0
        || neighbourOf(curve, end, Side::Out) < 0 || to.mode != HandleMode::Free
        || !to.out.isZero(0) || from.junction != 0 || to.junction != 0)
        return std::nullopt;
    const double turn = turnBetween(from.out, -to.in);
    const double reach = (to.position - from.position).norm() / (2 * std::cos(turn / 2));
    const Vec3 apex = from.position + from.out / handlePerReach(turn);
    const double error = (to.position + to.in / handlePerReach(turn) - apex).norm()
                         + std::abs(from.out.norm() - to.in.norm());
    if (!(error < cornerTolerance * reach))
        return std::nullopt;
    return RoundedCorner{segment, apex, reach / reachPerRadius(turn)};
}

/// Leaves a point that is there already, but for rounding, so that its bytes stay.
void placeArcEnd(Curve3D& curve, int index, const Vec3& position, const Vec3& in, const Vec3& out)
{
    CurvePoint3D point = curve.point(index);
    if ((point.position - position).norm() + (point.in - in).norm() + (point.out - out).norm()
        <= 1e-9 * (in + out).norm())
        return;
    // Adding 0 turns -0 into 0.
    point.position = position;
    point.in = in.array() + 0.0;
    point.out = out.array() + 0.0;
    curve.setPoint(index, point);
}

bool turnsAt(const Curve3D& curve, int index)
{
    const Vec3& apex = curve.point(index).position;
    const double turn =
        turnBetween(apex - curve.point(neighbourOf(curve, index, Side::In)).position,
                    curve.point(neighbourOf(curve, index, Side::Out)).position - apex);
    return turn >= leastTurn && turn < radians(179);
}

/// A neighbour's Auto handle would follow the end of the arc, which follows that handle.
void holdNeighbours(Curve3D& curve, int index)
{
    for (const Side side : {Side::In, Side::Out}) {
        const int next = neighbourOf(curve, index, side);
        if (next < 0 || curve.point(next).mode != HandleMode::Auto)
            continue;
        if (neighbourOf(curve, next, side) < 0)
            makeCorner(curve, next);
        else
            freezeHandles(curve, next);
    }
}

} // namespace

std::optional<RoundedCorner> roundedCornerAt(const Curve3D& curve, int segment)
{
    std::optional<RoundedCorner> corner = cornerArcAt(curve, segment);
    const auto inLine = [&](int end, Side side) {
        const Vec3& position = curve.point(end).position;
        const Vec3 aim = farEndOfSide(curve, segment, side);
        return distanceToSegment(position, corner->apex, aim)
               < cornerTolerance * (position - corner->apex).norm();
    };
    if (corner
        && !(inLine(segment, Side::In)
             && inLine(neighbourOf(curve, segment, Side::Out), Side::Out)))
        corner.reset();
    return corner;
}

std::optional<RoundedCorner> roundedCornerWith(const Curve3D& curve, int point)
{
    const std::optional<RoundedCorner> starting = roundedCornerAt(curve, point);
    return starting ? starting : roundedCornerAt(curve, neighbourOf(curve, point, Side::In));
}

std::vector<RoundedCorner> roundedCorners(const Curve3D& curve)
{
    std::vector<RoundedCorner> corners;
    for (int segment = 0, count = curve.segmentCount(); segment < count; ++segment) {
        // This runs at each move of the mouse, so most points are passed over quickly.
        if (const CurvePoint3D& from = curve.point(segment);
            from.mode != HandleMode::Free || from.in.x() != 0)
            continue;
        if (const std::optional<RoundedCorner> corner = roundedCornerAt(curve, segment))
            corners.push_back(*corner);
    }
    return corners;
}

void placeCorners(Curve3D& curve, std::span<const RoundedCorner> corners)
{
    struct Layout {
        std::array<Vec3, 2> sides;          ///< From the apex, backwards and forwards.
        std::array<int, 2> sharers{-1, -1}; ///< The corners at their far ends, if listed.
        double turn = 0;
        double reach = 0;
    };
    std::vector<Layout> layouts(corners.size());
    const int count = curve.pointCount();
    const auto size = static_cast<int>(corners.size());
    for (int i = 0; i < size; ++i) {
        Layout& layout = layouts[i];
        for (const int way : {0, 1}) {
            const int other = (i + size + 2 * way - 1) % size;
            const bool shared =
                corners[other].segment == (corners[i].segment + count + 4 * way - 2) % count;
            layout.sharers[way] = shared ? other : -1;
            layout.sides[way] =
                (shared ? corners[other].apex
                        : farEndOfSide(curve, corners[i].segment, way == 0 ? Side::In : Side::Out))
                - corners[i].apex;
        }
        layout.turn = turnBetween(-layout.sides[0], layout.sides[1]);
        layout.reach = corners[i].radius * reachPerRadius(layout.turn);
    }
    for (int i = 0; i < size; ++i) {
        const Layout& layout = layouts[i];
        double reach = layout.reach;
        for (const int way : {0, 1}) {
            const int other = layout.sharers[way];
            const double wanted = layout.reach + (other < 0 ? 0 : layouts[other].reach);
            // The two limits differ, so that a corner that has been reduced is not reduced again.
            if (const double room = layout.sides[way].norm(); wanted > 0.999 * room)
                reach = std::min(reach, layout.reach * 0.99 * room / wanted);
        }
        const double handle = handlePerReach(layout.turn);
        const Vec3 back = layout.sides[0].normalized() * reach;
        const Vec3 ahead = layout.sides[1].normalized() * reach;
        const auto& [segment, apex, radius] = corners[i];
        placeArcEnd(curve, segment, apex + back, Vec3::Zero(), -back * handle);
        placeArcEnd(curve, (segment + 1) % count, apex + ahead, -ahead * handle, Vec3::Zero());
    }
}

bool canRound(const Curve3D& curve, int point)
{
    return curve.pointCount() > 2 && neighbourOf(curve, point, Side::In) >= 0
           && neighbourOf(curve, point, Side::Out) >= 0 && curve.point(point).junction == 0;
}

std::vector<int> roundCorners(Path& path, std::span<const int> points, double radius)
{
    const Curve3D before = path.curve;
    std::vector<int> sources;
    std::vector<int> origins;
    std::vector<int> indices;
    std::map<int, RoundedCorner> resized;
    std::vector<RoundedCorner> corners;
    for (const int index : points) {
        if (const std::optional<RoundedCorner> corner = roundedCornerWith(before, index)) {
            resized[corner->segment] = {0, corner->apex, radius};
        } else if (before.point(index).junction == 0) {
            makeCorner(path.curve, index);
            // A corner beside it may have to give up some of their side.
            for (const Side side : {Side::In, Side::Out}) {
                if (const auto next = roundedCornerWith(before, neighbourOf(before, index, side)))
                    resized.try_emplace(next->segment, *next);
            }
        }
    }
    for (int index = 0; index < before.pointCount(); ++index) {
        const auto now = static_cast<int>(sources.size());
        const bool chosen = std::ranges::binary_search(points, index);
        const bool added = chosen && isCorner(path.curve.point(index)) && canRound(before, index)
                           && turnsAt(before, index);
        if (added) {
            corners.push_back({now, before.point(index).position, radius});
            holdNeighbours(path.curve, index);
        } else if (const auto old = resized.find(index); old != resized.end()) {
            corners.push_back({now, old->second.apex, old->second.radius});
        }
        for (int copy = 0; copy < (added ? 2 : 1); ++copy) {
            sources.push_back(index);
            origins.push_back(added ? -1 : index);
            if (chosen)
                indices.push_back(now + copy);
        }
    }
    path.curve.clearMarkers();
    path = pathOfPoints(path, sources);
    for (std::size_t i = 1; i < path.pointKeys.size(); ++i) {
        if (sources[i] == sources[i - 1])
            path.pointKeys[i].clear();
    }
    placeCorners(path.curve, corners);
    carryMarkers(before, path.curve, origins);
    return indices;
}

std::vector<int> sharpenCorners(Path& path, std::span<const int> points)
{
    const Curve3D before = path.curve;
    // For each point that stays: its old index, or -1 if it has moved to an apex.
    std::map<int, int> kept;
    for (int index = 0; index < before.pointCount(); ++index)
        kept[index] = index;
    std::vector<int> chosen;
    for (const int index : points) {
        const std::optional<RoundedCorner> corner = roundedCornerWith(before, index);
        chosen.push_back(corner ? corner->segment : index);
        if (!corner)
            continue;
        makeCorner(path.curve, corner->segment);
        path.curve.setPointPosition(corner->segment, corner->apex);
        kept[corner->segment] = -1;
        kept.erase(neighbourOf(before, corner->segment, Side::Out));
    }
    std::ranges::sort(chosen);
    std::vector<int> sources;
    std::vector<int> origins;
    std::vector<int> indices;
    for (const auto& [source, origin] : kept) {
        if (std::ranges::binary_search(chosen, source))
            indices.push_back(static_cast<int>(sources.size()));
        sources.push_back(source);
        origins.push_back(origin);
    }
    path.curve.clearMarkers();
    path = pathOfPoints(path, sources);
    carryMarkers(before, path.curve, origins);
    return indices;
}

void keepCornersRound(const Curve3D& before, Curve3D& after)
{
    const auto keyOf = [](const CurvePoint3D& point) {
        return std::array{point.position.x(), point.position.y(), point.position.z()};
    };
    // With another number of points, a corner is known by where it starts.
    const bool renumbered = before.pointCount() != after.pointCount();
    std::map<std::array<double, 3>, int> starts;
    for (const RoundedCorner& corner :
         renumbered ? roundedCorners(before) : std::vector<RoundedCorner>())
        starts[keyOf(before.point(corner.segment))] = corner.segment;

    std::vector<RoundedCorner> moved;
    for (int segment = 0; segment < after.segmentCount(); ++segment) {
        const std::optional<RoundedCorner> corner = cornerArcAt(after, segment);
        if (!corner)
            continue;
        const auto found = starts.find(keyOf(after.point(segment)));
        const int old = !renumbered ? segment : found == starts.end() ? -1 : found->second;
        const std::optional<RoundedCorner> was = roundedCornerAt(before, old);
        const auto stayed = [&](Side side) {
            return farEndOfSide(before, old, side) == farEndOfSide(after, segment, side);
        };
        if (was && !(was->apex == corner->apex && stayed(Side::In) && stayed(Side::Out)))
            moved.push_back(*corner);
    }
    // An edit that leaves every side in line, such as Insert or Reverse, changes no radius.
    const auto isBent = [&](const RoundedCorner& corner) {
        const auto bent = [&](int end, Side side) {
            const Vec3& position = after.point(end).position;
            return distanceToSegment(position, corner.apex,
                                     farEndOfSide(after, corner.segment, side))
                   > 1e-9 * (position - corner.apex).norm();
        };
        return bent(corner.segment, Side::In)
               || bent(neighbourOf(after, corner.segment, Side::Out), Side::Out);
    };
    if (std::ranges::any_of(moved, isBent))
        placeCorners(after, moved);
}

} // namespace camber
