#include "core/formats/cameras/flight_path.h"

#include "core/base/input_limits.h"
#include "core/formats/outlines/key_fit.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {

FlightPath::FlightPath(std::function<Vec3(double)> positionAt, std::span<const double> times,
                       double tolerance)
    : m_positionAt(std::move(positionAt)), m_tolerance(tolerance)
{
    m_points.push_back({.position = m_positionAt(times.front())});
    for (std::size_t i = 1; i < times.size(); ++i)
        addStretch(times[i - 1], times[i]);
    // It may jump at the very end.
    addStretch(times.back(), times.back());
}

void FlightPath::addLine(const Vec3& to)
{
    if (m_heading) {
        const Vec3 whole = to - m_points[m_points.size() - 2].position;
        if (whole.cross(*m_heading).norm() < m_tolerance / 4
            && (to - m_points.back().position).dot(*m_heading) > 0) {
            m_points.back().position = to;
            return;
        }
    }
    m_heading = (to - m_points.back().position).normalized();
    m_points.push_back({.position = to});
}

void FlightPath::addStretch(double start, double end)
{
    if (std::ssize(m_points) > limits::points)
        return;
    std::array<Vec3, 7> places;
    for (int i = 0; i < 6; ++i)
        places[i] = m_positionAt(std::lerp(start, end, i / 6.0));
    places[6] = m_positionAt(std::max(start, justBefore(end)));
    if (const Vec3 exact = m_positionAt(end); (exact - places[6]).norm() < m_tolerance)
        places[6] = exact;
    if ((places[0] - m_points.back().position).norm() > 2 * m_tolerance)
        addLine(places[0]);

    const Vec3 from = m_points.back().position;
    const Vec3& to = places[6];
    const auto allNear = [&](const auto& nearest) {
        return std::ranges::none_of(places, [&](const Vec3& place) {
            return (place - nearest(place)).norm() > m_tolerance;
        });
    };
    const auto add = [&](Stretch::Kind kind) {
        const int last = static_cast<int>(m_points.size()) - 1;
        m_stretches.push_back({start, end, kind, kind == Stretch::Kind::AtPoint ? last : last - 1});
    };
    if (allNear([&](const Vec3&) { return Vec3(from); }))
        return add(m_heading ? Stretch::Kind::Straight : Stretch::Kind::AtPoint);
    if ((to - from).norm() > m_tolerance && allNear([&](const Vec3& place) {
            return Vec3(from + (to - from) * nearestFraction(place, from, to));
        })) {
        addLine(to);
        return add(Stretch::Kind::Straight);
    }

    // The cubic through the places at thirds of the time, checked at the sixths between them.
    const Vec3 second = (-5 * from + 18 * places[2] - 9 * places[4] + 2 * to) / 6;
    const Vec3 third = (2 * from - 9 * places[2] + 18 * places[4] - 5 * to) / 6;
    for (const int i : {1, 3, 5}) {
        const double t = i / 6.0;
        const double s = 1 - t;
        const Vec3 fitted = s * s * (s * from + 3 * t * second) + t * t * (3 * s * third + t * to);
        if ((fitted - places[i]).norm() > m_tolerance && end - start > 1e-3) {
            addStretch(start, (start + end) / 2);
            return addStretch((start + end) / 2, end);
        }
    }
    CurvePoint3D& last = m_points.back();
    last.out = second - from;
    if (last.in.normalized().dot(last.out.normalized()) < -0.999999)
        last.mode = HandleMode::Aligned;
    m_points.push_back({.position = to, .in = third - to});
    m_heading.reset();
    add(Stretch::Kind::Curved);
}

std::vector<double> FlightPath::times() const
{
    std::vector<double> starts(m_stretches.size());
    std::ranges::transform(m_stretches, starts.begin(), &Stretch::start);
    return starts;
}

double FlightPath::offsetAt(const BakedCurve3D& baked, double time) const
{
    const auto next = std::ranges::upper_bound(m_stretches, time, {}, &Stretch::start);
    const auto& [start, end, kind, index] = next == m_stretches.begin() ? *next : *(next - 1);
    if (kind == Stretch::Kind::AtPoint)
        return baked.pointOffset(index);
    if (kind == Stretch::Kind::Curved)
        return baked.offsetAtParameter(index + (end > start ? (time - start) / (end - start) : 1));
    return std::lerp(baked.pointOffset(index), baked.pointOffset(index + 1),
                     nearestFraction(m_positionAt(time), m_points[index].position,
                                     m_points[index + 1].position));
}

} // namespace camber
