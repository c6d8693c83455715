#include <camber/bezier_curve.h>

#include "core/curve/api/bridge.h"
#include "core/curve/api/curve_tools.h"
#include "core/curve/bake/marks.h"
#include "core/curve/math/smooth_tilt.h"

#include <utility>

namespace camber {
namespace detail {
namespace {

/// Small enough that no product the baker forms can overflow.
bool usable(double value)
{
    return std::abs(value) <= 1e30;
}

bool usable(const Triple& value)
{
    return usable(value.x) && usable(value.y) && usable(value.z);
}

bool usable(const Knot& knot)
{
    return usable(knot.position) && usable(knot.in) && usable(knot.out) && usable(knot.tilt)
           && usable(knot.width) && usable(knot.depth);
}

bool usable(const Marker& marker)
{
    return std::ranges::all_of(std::array{marker.at, marker.wait, marker.speed.value_or(0)},
                               [](double value) { return usable(value) && value >= 0; })
           && usable(marker.facing.value_or(0));
}

template <class Curve, class Point, class Value>
bool setField(Curve& curve, int index, Value Point::* field, const Value& value)
{
    Point point = curve.point(index);
    point.*field = value;
    return curve.setPoint(index, point);
}

/// The positions on either side of a point. An open end stands in for its missing neighbour.
template <class Point>
std::pair<Triple, Triple> neighbours(const CurveBase<Point>& curve, int index)
{
    const int last = curve.pointCount() - 1;
    const int previous = index > 0 ? index - 1 : (curve.closed() ? last : 0);
    const int next = index < last ? index + 1 : (curve.closed() ? 0 : last);
    return {toTriple(curve.point(previous).position), toTriple(curve.point(next).position)};
}

Triple directionOrZero(const Triple& vector, double shortest)
{
    return norm(vector) > shortest ? normalized(vector) : Triple{};
}

/// Whether the handles are those of Auto: halfway in direction between the two chords, each a third
/// of its own. The outer handle of an open end mirrors the inner one.
template <class Point>
bool fitsAuto(const CurveBase<Point>& curve, int index)
{
    const Knot knot = toKnot(curve.point(index));
    const auto [previous, next] = neighbours(curve, index);
    Triple arriving = knot.position - previous;
    Triple leaving = next - knot.position;
    if (!curve.closed() && index == 0)
        arriving = leaving;
    if (!curve.closed() && index == curve.pointCount() - 1)
        leaving = arriving;
    const Triple direction =
        directionOrZero(directionOrZero(arriving, 0) + directionOrZero(leaving, 0), 1e-9);
    const auto fits = [&](const Triple& handle, const Triple& chord) {
        return norm(handle - direction * (norm(chord) / 3)) <= 1e-12 * norm(chord);
    };
    return fits(knot.out, leaving) && fits(-knot.in, arriving);
}

template <class Point>
HandleMode modeThatFits(const CurveBase<Point>& curve, int index)
{
    const Knot knot = toKnot(curve.point(index));
    const HandleMode mode = curve.point(index).mode;
    const bool broken = (mode == HandleMode::Mirrored && squaredNorm(knot.in + knot.out) > 0)
                        || (mode == HandleMode::Auto && !fitsAuto(curve, index));
    return broken ? HandleMode::Aligned : mode;
}

/// De Casteljau's point at `t`, with its handles. Worked out from the segment's start, so that it
/// is as exact far from the origin as near it.
Knot splitKnot(const Knot& from, const Knot& to, double t)
{
    const Triple chord = to.position - from.position;
    const Triple middle = lerp(from.out, chord + to.in, t);
    const Triple before = lerp(from.out * t, middle, t);
    const Triple after = lerp(middle, chord + to.in * (1 - t), t);
    const Triple across = after - before;
    return {.position = t < 1 ? from.position + (before + across * t) : to.position,
            .in = -(across * t),
            .out = across * (1 - t) + Triple{}};
}

/// How much of a segment's length comes before Bézier parameter `t`.
double shareOfLength(const Knot& from, const Knot& to, double t)
{
    const Cubic cubic(from, to);
    if (cubic.straight || cubic.size == 0)
        return easedBetween(0, 1, t);
    return arcLength(cubic, 0, t) / arcLength(cubic, 0, 1);
}

/// How much of a segment's change of tilt comes before Bézier parameter `t`, which is `share` of
/// its length.
double shareOfTilt(const Curve3D& curve, int segment, double t, double share)
{
    const auto runOf = [&](int index) {
        const int count = curve.segmentCount();
        index = curve.closed() ? (index + count) % count : std::clamp(index, 0, count - 1);
        const auto [from, to] = knotsOf(curve, index);
        const Cubic cubic(from, to);
        return TiltRun{cubic.size > 0 ? arcLength(cubic, 0, 1) : 0, to.tilt - from.tilt};
    };
    if (curve.tiltInterpolation() == TiltInterpolation::Parameter)
        return t;
    return smoothTiltShare(runOf(segment - 1), runOf(segment), runOf(segment + 1), share);
}

/// The markers that an edit is about to take the ground from under, and where they were.
template <class Point>
class DisplacedMarkers {
public:
    void add(const CurveBase<Point>& curve, std::size_t index)
    {
        m_places.emplace_back(index, positionAtParameter(curve, curve.markers()[index].at));
    }

    void settle(const CurveBase<Point>& curve, std::vector<Marker>& markers, int first,
                int count) const
    {
        for (const auto& [index, position] : m_places)
            markers[index].at = nearestParameter(curve, position, first, count);
    }

private:
    std::vector<std::pair<std::size_t, decltype(Point::position)>> m_places;
};

template <class Curve, class Vec>
std::vector<Vec> sampledPath(const std::vector<Vec>& points, bool closed, bool smooth, int steps)
{
    Curve curve;
    if (points.empty() || !curve.setSmoothPoints(points, closed))
        return {};
    const int segments = curve.segmentCount();
    steps = std::max(1, std::min(steps, (sampleLimit - 1) / std::max(1, segments)));

    std::vector<Vec> path;
    path.reserve(static_cast<std::size_t>(segments) * steps + 1);
    for (int segment = 0; segment < segments; ++segment) {
        const Triple from = toTriple(points[segment]);
        const Triple to = toTriple(points[(segment + 1) % points.size()]);
        for (int step = 0; step < steps; ++step) {
            const double t = static_cast<double>(step) / steps;
            path.push_back(smooth ? curve.sample(segment, t) : toVec<Vec>(lerp(from, to, t)));
        }
    }
    path.push_back(closed ? points.front() : points.back());
    return path;
}

} // namespace

template <class Point>
int CurveBase<Point>::segmentCount() const
{
    return pointCount() < 2 ? 0 : pointCount() - (m_closed ? 0 : 1);
}

template <class Point>
const Point& CurveBase<Point>::point(int index) const
{
    if (index >= 0 && index < pointCount())
        return m_points[index];
    static const Point none;
    return none;
}

template <class Point>
bool CurveBase<Point>::addPoint(const Point& point)
{
    return insertPoint(pointCount(), point);
}

template <class Point>
bool CurveBase<Point>::insertPoint(int index, const Point& point)
{
    if (index < 0 || index > pointCount() || !usable(toKnot(point)))
        return false;
    // Markers beyond the end are waiting for their points.
    const int segments = segmentCount();
    const int replaced = index == 0 && m_closed ? segments - 1 : index - 1;
    DisplacedMarkers<Point> displaced;
    for (std::size_t i = 0; segments > 0 && i < m_markers.size(); ++i) {
        double& at = m_markers[i].at;
        if (at > replaced && at < replaced + 1 && at < segments)
            displaced.add(*this, i);
        else if (at >= index && at <= segments)
            at = m_closed && at == segments && index == 0 ? 1 : at + 1;
    }
    m_points.insert(m_points.begin() + index, point);
    m_log.restart();
    makeRoomInChannels(m_channels, index);
    displaced.settle(*this, m_markers, index - 1, 2);
    return true;
}

template <class Point>
bool CurveBase<Point>::removePoint(int index)
{
    if (index < 0 || index >= pointCount())
        return false;
    const int segments = segmentCount();
    DisplacedMarkers<Point> displaced;
    for (std::size_t i = 0; segments > 0 && i < m_markers.size(); ++i) {
        double& at = m_markers[i].at;
        at = std::min<double>(at, segments);
        const double apart = std::abs(at - index);
        if (apart < 1 || (m_closed && apart > segments - 1))
            displaced.add(*this, i);
        else if (at > index)
            at -= 1;
    }
    m_points.erase(m_points.begin() + index);
    m_log.restart();
    removeFromChannels(m_channels, index);
    displaced.settle(*this, m_markers, index - 1, 1);
    return true;
}

template <class Point>
void CurveBase<Point>::clearPoints()
{
    m_points.clear();
    m_log.restart();
    m_markers.clear();
    m_channels.clear();
}

template <class Point>
bool CurveBase<Point>::setPoint(int index, const Point& point)
{
    if (index < 0 || index >= pointCount() || !usable(toKnot(point)))
        return false;
    m_points[index] = point;
    m_log.noteSet(index);
    return true;
}

template <class Point>
bool CurveBase<Point>::setPointPosition(int index, const Vec& position)
{
    return setField(*this, index, &Point::position, position);
}

template <class Point>
bool CurveBase<Point>::setPointIn(int index, const Vec& in)
{
    return setField(*this, index, &Point::in, in);
}

template <class Point>
bool CurveBase<Point>::setPointOut(int index, const Vec& out)
{
    return setField(*this, index, &Point::out, out);
}

template <class Point>
bool CurveBase<Point>::setBakeInterval(double interval)
{
    if (!usable(interval) || interval <= 0)
        return false;
    m_bakeInterval = interval;
    return true;
}

template <class Point>
bool CurveBase<Point>::addMarker(const Marker& marker)
{
    if (!usable(marker))
        return false;
    m_markers.push_back(marker);
    return true;
}

template <class Point>
bool CurveBase<Point>::setMarker(int index, const Marker& marker)
{
    if (index < 0 || index >= std::ssize(m_markers) || !usable(marker))
        return false;
    m_markers[index] = marker;
    return true;
}

template <class Point>
bool CurveBase<Point>::removeMarker(int index)
{
    if (index < 0 || index >= std::ssize(m_markers))
        return false;
    m_markers.erase(m_markers.begin() + index);
    return true;
}

template <class Point>
std::optional<double> CurveBase<Point>::pointChannel(int index, std::string_view name) const
{
    return channelValue(m_channels, name, index);
}

template <class Point>
bool CurveBase<Point>::setPointChannel(int index, std::string_view name,
                                       std::optional<double> value)
{
    if (index < 0 || index >= pointCount() || !usable(value.value_or(0)))
        return false;
    setChannelValue(m_channels, name, index, value);
    return true;
}

template <class Point>
auto CurveBase<Point>::sample(int segment, double t) const -> Vec
{
    if (segment >= segmentCount())
        return point(m_closed ? 0 : pointCount() - 1).position;
    if (segment < 0)
        return point(0).position;
    const Knot to = toKnot(m_points[(segment + 1) % pointCount()]);
    return toVec<Vec>(splitKnot(toKnot(m_points[segment]), to, clamped(t, 1)).position);
}

template <class Point>
int CurveBase<Point>::splitSegment(int segment, double t)
{
    if (segment < 0 || segment >= segmentCount() || !usable(t))
        return -1;
    t = clamped(t, 1);
    const auto [from, to] = knotsOf(*this, segment);
    const Knot knot = splitKnot(from, to, t);
    const bool corner = squaredNorm(knot.in) + squaredNorm(knot.out) == 0;
    Point added = {.position = toVec<Vec>(knot.position),
                   .in = toVec<Vec>(knot.in),
                   .out = toVec<Vec>(knot.out),
                   .mode = corner ? HandleMode::Free : HandleMode::Aligned};
    const double share = shareOfLength(from, to, t);
    if constexpr (std::is_same_v<Point, CurvePoint3D>) {
        const double tilted = shareOfTilt(static_cast<const Curve3D&>(*this), segment, t, share);
        added.tilt = from.tilt + (to.tilt - from.tilt) * tilted;
        added.width = easedBetween(from.width, to.width, share);
        added.depth = easedBetween(from.depth, to.depth, share);
    }
    if (!usable(toKnot(added)))
        return -1;
    m_points.insert(m_points.begin() + segment + 1, added);
    m_log.restart();
    const int next = (segment + 2) % pointCount();

    for (Marker& marker : m_markers) {
        const double within = marker.at - segment;
        if (within >= 1)
            marker.at += 1;
        else if (within > 0)
            marker.at = segment + (within < t ? within / t : 1 + (within - t) / (1 - t));
    }
    // Where a neighbour has no value, having none is what leaves the channel as it was.
    makeRoomInChannels(m_channels, segment + 1);
    for (const Channel& channel : m_channels) {
        const std::optional<double> before = pointChannel(segment, channel.name);
        const std::optional<double> after = pointChannel(next, channel.name);
        if (before && after)
            setPointChannel(segment + 1, channel.name, easedBetween(*before, *after, share));
    }

    m_points[segment].out = toVec<Vec>(from.out * t);
    m_points[next].in = toVec<Vec>(to.in * (1 - t));
    for (const int neighbour : {segment, next})
        m_points[neighbour].mode = modeThatFits(*this, neighbour);
    return segment + 1;
}

template <class Point>
void CurveBase<Point>::reverse()
{
    std::reverse(m_points.begin(), m_points.end());
    m_log.restart();
    for (Point& point : m_points) {
        std::swap(point.in, point.out);
        if constexpr (std::is_same_v<Point, CurvePoint3D>)
            point.tilt = point.tilt == 0 ? point.tilt : -point.tilt; // Never a new -0.
    }
    const int last = pointCount() - 1;
    for (Channel& channel : m_channels) {
        std::ranges::reverse(channel.values);
        for (ChannelValue& value : channel.values)
            value.point = last - value.point;
    }
    for (std::size_t i = 0; last > 0 && i < m_markers.size(); ++i) {
        const double at = last - std::min<double>(m_markers[i].at, segmentCount());
        m_markers[i].at = at < 0 ? at + pointCount() : at;
    }
}

template <class Point>
bool CurveBase<Point>::setSmoothPoints(const std::vector<Vec>& positions, bool closed,
                                       double tension)
{
    CurveBase smooth(m_bakeInterval);
    smooth.m_closed = closed;
    smooth.m_points.reserve(positions.size());
    for (const Vec& position : positions)
        smooth.m_points.push_back({.position = position});
    for (int i = 0; i < smooth.pointCount(); ++i) {
        if (!smooth.setPointSmooth(i, tension))
            return false;
    }
    m_points = std::move(smooth.m_points);
    m_log.restart();
    m_closed = closed;
    removeFromChannels(m_channels, pointCount(), std::numeric_limits<int>::max());
    return true;
}

template <class Point>
bool CurveBase<Point>::setPointSmooth(int index, double tension)
{
    if (index < 0 || index >= pointCount() || !usable(tension))
        return false;
    const auto [previous, next] = neighbours(*this, index);
    const Triple out = (next - previous) * tension / 3;
    Point smooth = m_points[index];
    smooth.in = toVec<Vec>(-out);
    smooth.out = toVec<Vec>(out);
    smooth.mode = HandleMode::Mirrored;
    return setPoint(index, smooth);
}

template class CurveBase<CurvePoint3D>;
template class CurveBase<CurvePoint2D>;

} // namespace detail

bool Curve3D::setPointTilt(int index, double tilt)
{
    return detail::setField(*this, index, &CurvePoint3D::tilt, tilt);
}

bool Curve3D::setPointWidth(int index, double width)
{
    return detail::setField(*this, index, &CurvePoint3D::width, width);
}

bool Curve3D::setPointDepth(int index, double depth)
{
    return detail::setField(*this, index, &CurvePoint3D::depth, depth);
}

std::vector<Vec3> samplePath(const std::vector<Vec3>& points, bool closed, bool smooth, int steps)
{
    return detail::sampledPath<Curve3D>(points, closed, smooth, steps);
}

std::vector<Vec2> samplePath(const std::vector<Vec2>& points, bool closed, bool smooth, int steps)
{
    return detail::sampledPath<Curve2D>(points, closed, smooth, steps);
}

} // namespace camber
