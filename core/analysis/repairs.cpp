#include "core/analysis/repairs.h"

#include "core/analysis/stations.h"
#include "core/curve/editing/handles.h"
#include "core/ground/ground.h"
#include "core/scene/edits/path_edits.h"

#include <cmath>
#include <numeric>

namespace camber {
namespace {

/// So that a later edit of a neighbour does not undo what was done to a point's handles.
void keepHandles(CurvePoint3D& point)
{
    point.mode = areInLine(point.in, point.out) ? HandleMode::Aligned : HandleMode::Free;
}

/// How far a place must rise to be `clearance` from the ground beneath it.
double riseNeeded(const Ground& ground, const Vec3& world, double clearance)
{
    const double floor = ground.floorAt(world).value_or(-HUGE_VAL);
    Vec3 raised(world.x(), std::max(world.y(), floor + clearance), world.z());
    // On a slope, the ground is nearer than it is straight down.
    for (int round = 0; round < 4; ++round) {
        const std::optional<GroundHit> hit = nearestGround(ground, raised, clearance * 0.999);
        if (!hit || !(raised.y() - hit->position.y() > 0.2 * hit->distance))
            break;
        raised.y() +=
            (clearance - hit->distance) * hit->distance / (raised.y() - hit->position.y());
    }
    return raised.y() - world.y();
}

} // namespace

void alignHandles(Curve3D& curve, int point)
{
    CurvePoint3D own = curve.point(point);
    if (!own.in.isZero(0) && !own.out.isZero(0))
        return setHandleMode(curve, point, HandleMode::Aligned);
    const Side bare = own.in.isZero(0) ? Side::In : Side::Out;
    const CurvePoint3D& other = curve.point(neighbourOf(curve, point, bare));
    const Vec3 towards =
        other.position + handleOf(other, bare == Side::In ? Side::Out : Side::In) - own.position;
    Vec3& turned = bare == Side::In ? own.out : own.in;
    turned = -towards.normalized() * turned.norm();
    own.mode = HandleMode::Free;
    curve.setPoint(point, own);
}

void mergePoints(Path& path, int first, int last)
{
    Curve3D& curve = path.curve;
    const bool wraps = last == curve.pointCount();
    const int kept = wraps ? 0 : first;
    CurvePoint3D merged = curve.point(kept);
    merged.in = curve.point(first).in;
    merged.out = curve.point(wraps ? 0 : last).out;
    if (merged.mode != HandleMode::Auto && merged != curve.point(kept))
        keepHandles(merged);
    for (int i = first; i <= last && merged.junction == 0; ++i)
        merged.junction = curve.point(i % curve.pointCount()).junction;
    curve.setPoint(kept, merged);
    std::vector<int> removed(last - first);
    std::iota(removed.begin(), removed.end(), wraps ? first : first + 1);
    removePoints(path, removed);
}

void closeLoop(Path& path)
{
    path.curve.setClosed(true);
    mergePoints(path, path.curve.pointCount() - 1, path.curve.pointCount());
}

void flowDownhill(Path& path, const Transform& toWorld)
{
    Curve3D& curve = path.curve;
    const Vec3 up = toWorld.linear().inverse().col(1);
    const int count = curve.pointCount();
    const auto heightOf = [&](int index) { return (toWorld * curve.point(index).position).y(); };
    double level = HUGE_VAL;
    for (int i = 0; curve.closed() && i < count; ++i)
        level = std::min(level, heightOf(i));
    for (int i = 0; i < count; ++i) {
        level = std::min(level, heightOf(i));
        if (heightOf(i) > level) {
            curve.setPointPosition(i, curve.point(i).position + up * (level - heightOf(i)));
            refreshAutoAround(curve, i);
        }
    }
    // A Bézier never climbs if neither handle does, and neither spans more than the whole drop.
    for (int i = 0; i < count; ++i) {
        CurvePoint3D point = curve.point(i);
        const double in = toWorld.linear().row(1).dot(point.in);
        const double out = toWorld.linear().row(1).dot(point.out);
        double part = 1;
        for (const auto& [side, reach] : {std::pair(Side::In, in), std::pair(Side::Out, out)}) {
            if (const int other = neighbourOf(curve, i, side); other >= 0 && reach != 0)
                part = std::clamp((heightOf(other) - heightOf(i)) / reach, 0.0, part);
        }
        if (part < 1) {
            point.in -= up * in * (1 - part);
            point.out -= up * out * (1 - part);
            keepHandles(point);
            curve.setPoint(i, point);
        }
    }
}

void liftClear(Path& path, const Transform& toWorld, const Ground& ground,
               const ProblemPlace& place, double clearance)
{
    Curve3D& curve = path.curve;
    const Vec3 up = toWorld.linear().inverse().col(1);
    BakedCurve3D baked(curve);
    std::vector<char> touched;
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const bool begun = baked.pointOffset(i + 1) >= place.from;
        const bool unended = baked.pointOffset(i) <= place.to;
        touched.push_back((place.from <= place.to ? begun && unended : begun || unended) ? 1 : 0);
    }
    // Aiming higher than is needed lets few points clear a rough ground.
    const double margin = std::max(0.5, 0.15 * clearance);
    const auto raise = [&](int index, double by) {
        CurvePoint3D point = curve.point(index);
        point.position += up * by;
        if (point.mode == HandleMode::Auto)
            keepHandles(point);
        curve.setPoint(index, point);
    };
    for (int segment = 0; segment < curve.segmentCount();) {
        const int next = (segment + 1) % curve.pointCount();
        Curve3D piece;
        piece.addPoint(curve.point(segment));
        piece.addPoint(curve.point(next));
        const std::vector<Station> stations =
            touched[segment] != 0 ? stationsAlong(piece, BakedCurve3D(piece), toWorld, 0.25, 4000)
                                  : std::vector<Station>();
        double most = 1e-6;
        const Station* worst = nullptr;
        for (const Station& station : stations) {
            if (const double rise = riseNeeded(ground, station.position, clearance); rise > most) {
                most = rise;
                worst = &station;
            }
        }
        if (!worst) {
            ++segment;
            continue;
        }
        // Raising a point with its handles raises every place on its two segments, and so cannot
        // undo what is already clear.
        const double length = stations.back().distance;
        if (std::min(worst->distance, length - worst->distance) < std::max(1.0, length / 10)) {
            raise(2 * worst->distance < length ? segment : next, most + margin);
        } else {
            raise(splitSegment(path, segment, worst->t), most + margin);
            touched.insert(touched.begin() + segment, 1);
        }
    }
}

} // namespace camber
