#include "core/formats/godot/ruler.h"

#include "core/curve/space.h"

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

/// Not Eigen's, whose expressions make the search below very slow in an instrumented build.
struct Single {
    float x = 0;
    float y = 0;
    float z = 0;
};

constexpr std::size_t mostStations = 2'000'000;

struct Station {
    Single position;
    double at = 0; ///< As Marker::at.
};

Single singleOf(const Vec3& vector)
{
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()),
            static_cast<float>(vector.z())};
}

class SingleSegment {
public:
    SingleSegment(const CurvePoint3D& from, const CurvePoint3D& to)
        : m_start(singleOf(from.position)), m_out(singleOf(from.out)), m_in(singleOf(to.in)),
          m_end(singleOf(to.position))
    {
    }

    [[nodiscard]] Single at(float t) const
    {
        const float u = 1 - t;
        const auto blend = [u, t](float start, float out, float in, float end) {
            return start * (u * u * u) + (start + out) * (u * u) * t * 3.0F
                   + (end + in) * u * (t * t) * 3.0F + end * (t * t * t);
        };
        return {blend(m_start.x, m_out.x, m_in.x, m_end.x),
                blend(m_start.y, m_out.y, m_in.y, m_end.y),
                blend(m_start.z, m_out.z, m_in.z, m_end.z)};
    }

private:
    Single m_start;
    Single m_out;
    Single m_in;
    Single m_end;
};

float gapBetween(const Single& a, const Single& b)
{
    const Single gap{b.x - a.x, b.y - a.y, b.z - a.z};
    return std::sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
}

/// Where Godot 3 bakes its points. It looks a tenth of a segment ahead for the place that is one
/// interval away in a straight line, and halves that span ten times. It then counts each gap as
/// exactly one interval, though it cuts corners and on a long segment is centimetres out.
std::vector<Station> stationsInGodot3(const std::vector<CurvePoint3D>& points, float interval)
{
    std::vector<Station> stations{{singleOf(points.front().position)}};
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const SingleSegment segment(points[i], points[i + 1]);
        const auto isBeyond = [&](const Single& place) {
            return gapBetween(stations.back().position, place) > interval;
        };
        for (float low = 0; low < 1;) {
            float high = std::min(low + 0.1F, 1.0F);
            if (!isBeyond(segment.at(high))) {
                low = high;
                continue;
            }
            Station found;
            for (int halving = 0; halving < 10; ++halving) {
                const float middle = low + (high - low) / 2;
                found = {segment.at(middle), double(i) + middle};
                (isBeyond(found.position) ? high : low) = middle;
            }
            low += (high - low) / 2;
            stations.push_back(found);
            if (stations.size() > mostStations)
                return {};
        }
    }
    stations.push_back({singleOf(points.back().position), double(points.size() - 1)});
    return stations;
}

double lengthInGodot3(const std::vector<Station>& stations, double interval)
{
    const std::size_t count = stations.size();
    return double(count - 2) * interval
           + gapBetween(stations[count - 2].position, stations.back().position);
}

double catmullRom(double before, double from, double to, double after, double t)
{
    return from
           + t / 2
                 * (to - before
                    + t
                          * (2 * before - 5 * from + 4 * to - after
                             + t * (3 * (from - to) + after - before)));
}

} // namespace

double betterIntervalForGodot3(const std::vector<CurvePoint3D>& points, double length,
                               double bakeInterval)
{
    if (points.size() < 2 || length < 10 * bakeInterval || length > 50'000 * bakeInterval)
        return 0;
    const auto errorAt = [&](double interval) {
        const std::vector<Station> stations =
            stationsInGodot3(points, static_cast<float>(interval));
        return stations.empty() ? 1 : std::abs(lengthInGodot3(stations, interval) / length - 1);
    };
    double least = 0.0008;
    double best = 0;
    if (errorAt(bakeInterval) < least)
        return 0;
    for (int step = 1; step <= 40 && least > 0.0003; ++step) {
        for (const int side : {-1, 1}) {
            const double interval = tidy(bakeInterval * (1 + side * step * 0.0025), 6);
            if (const double error = errorAt(interval); error < least) {
                least = error;
                best = interval;
            }
        }
    }
    return best;
}

Ruler::Ruler(const BakedCurve3D& baked, const std::vector<CurvePoint3D>& points,
             double bakeInterval, bool cubic, Dialect dialect)
    : m_baked(baked)
{
    if (!dialect.three || points.size() < 2)
        return;
    const std::vector<Station> stations =
        stationsInGodot3(points, static_cast<float>(bakeInterval));
    if (stations.size() < 3)
        return;
    const std::size_t last = stations.size() - 1;
    const double length = lengthInGodot3(stations, bakeInterval);
    const auto offsetOf = [&](std::size_t i) {
        return baked.offsetAtParameter(stations[std::min(i, last)].at);
    };
    const auto readingOf = [&](std::size_t i) {
        return std::min(double(i) * bakeInterval / length, 1.0) * baked.length();
    };
    for (std::size_t i = 0; i < last; ++i) {
        const double from = offsetOf(i);
        const double to = offsetOf(i + 1);
        const Vec3 cut = (baked.sample(from) + baked.sample(to)) / 2;
        m_straying = std::max(m_straying, (cut - baked.sample((from + to) / 2)).norm());
        m_offsets.push_back(from);
        m_readings.push_back(readingOf(i));
        // Its cubic is uneven where it runs out of neighbours, at the two ends.
        for (int eighth = 1; eighth < 8 && cubic && (i == 0 || i + 2 >= last); ++eighth) {
            const double t = eighth / 8.0;
            const double offset =
                catmullRom(i > 0 ? offsetOf(i - 1) : from, from, to, offsetOf(i + 2), t);
            if (offset > m_offsets.back() && offset < to) {
                m_offsets.push_back(offset);
                m_readings.push_back(std::lerp(readingOf(i), readingOf(i + 1), t));
            }
        }
    }
    m_offsets.push_back(baked.length());
    m_readings.push_back(baked.length());
}

double Ruler::reading(double offset) const
{
    const auto next = std::ranges::upper_bound(m_offsets, offset);
    if (next == m_offsets.begin() || next == m_offsets.end())
        return offset;
    const auto i = static_cast<std::size_t>(next - m_offsets.begin());
    return std::lerp(m_readings[i - 1], m_readings[i],
                     (offset - m_offsets[i - 1]) / (m_offsets[i] - m_offsets[i - 1]));
}

} // namespace camber::godot
