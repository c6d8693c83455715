#include "core/formats/levels/godot/motion/progress_map.h"

#include "core/formats/levels/godot/text/variant_text.h"

#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

struct BakedPoint {
    FloatVector position;
    double at = 0; ///< As Marker::at.
};

/// Where Godot 3 bakes its points. It looks a tenth of a segment ahead for the place that is one
/// interval away in a straight line, and halves that span ten times. It then counts each gap as
/// exactly one interval, though it cuts corners and on a long segment is centimetres out.
std::vector<BakedPoint> bakeInGodot3(const std::vector<CurvePoint3D>& points, float interval)
{
    std::vector<BakedPoint> stations{{FloatVector(points.front().position)}};
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const FloatSegment segment(points[i], points[i + 1]);
        const auto isBeyond = [&](const FloatVector& place) {
            return stations.back().position.distanceTo(place) > interval;
        };
        for (float low = 0; low < 1;) {
            float high = std::min(low + 0.1F, 1.0F);
            if (!isBeyond(segment.at(high))) {
                low = high;
                continue;
            }
            BakedPoint found;
            for (int halving = 0; halving < 10; ++halving) {
                const float middle = low + (high - low) / 2;
                found = {segment.at(middle), double(i) + middle};
                (isBeyond(found.position) ? high : low) = middle;
            }
            low += (high - low) / 2;
            stations.push_back(found);
            if (stations.size() > mostBakedPoints)
                return {};
        }
    }
    stations.push_back({FloatVector(points.back().position), double(points.size() - 1)});
    return stations;
}

double lengthInGodot3(const std::vector<BakedPoint>& stations, double interval)
{
    const std::size_t count = stations.size();
    return double(count - 2) * interval
           + stations[count - 2].position.distanceTo(stations.back().position);
}

} // namespace

double betterIntervalForGodot3(const std::vector<CurvePoint3D>& points, double length,
                               double bakeInterval)
{
    if (points.size() < 2 || length < 10 * bakeInterval || length > 50'000 * bakeInterval)
        return 0;
    const auto errorAt = [&](double interval) {
        const std::vector<BakedPoint> stations = bakeInGodot3(points, static_cast<float>(interval));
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

ProgressMap::ProgressMap(const BakedCurve3D& baked, const GodotBake& bake,
                         std::span<const int> pieces)
{
    int segment = 0;
    int firstPiece = 0;
    for (const GodotBake::Sample& sample : bake.samples()) {
        while (sample.at > firstPiece + pieces[segment])
            firstPiece += pieces[segment++];
        const double at = segment + (sample.at - firstPiece) / pieces[segment];
        m_offsets.push_back(std::max(m_offsets.back(), baked.offsetAtParameter(at)));
        m_progresses.push_back(sample.distance);
    }
}

ProgressMap::ProgressMap(const BakedCurve3D& baked, const std::vector<CurvePoint3D>& points,
                         double bakeInterval, bool cubic)
{
    const std::vector<BakedPoint> stations =
        points.size() < 2 ? std::vector<BakedPoint>()
                          : bakeInGodot3(points, static_cast<float>(bakeInterval));
    const std::size_t last = stations.size() < 3 ? 0 : stations.size() - 1;
    const double measured = last > 0 ? lengthInGodot3(stations, bakeInterval) : baked.length();
    const auto offsetOf = [&](std::size_t i) {
        return baked.offsetAtParameter(stations[std::min(i, last)].at);
    };
    const auto progressOf = [&](std::size_t i) {
        return std::min(double(i) * bakeInterval, measured);
    };
    for (std::size_t i = 0; i < last; ++i) {
        const double from = offsetOf(i);
        const double to = offsetOf(i + 1);
        const Vec3 cut = (baked.sample(from) + baked.sample(to)) / 2;
        m_deviation = std::max(m_deviation, (cut - baked.sample((from + to) / 2)).norm());
        m_offsets.push_back(from);
        m_progresses.push_back(progressOf(i));
        // Its cubic is uneven where it runs out of neighbours, at the two ends.
        for (int eighth = 1; eighth < 8 && cubic && (i == 0 || i + 2 >= last); ++eighth) {
            const double t = eighth / 8.0;
            const double offset =
                catmullRom(i > 0 ? offsetOf(i - 1) : from, from, to, offsetOf(i + 2), t);
            if (offset > m_offsets.back() && offset < to) {
                m_offsets.push_back(offset);
                m_progresses.push_back(std::lerp(progressOf(i), progressOf(i + 1), t));
            }
        }
    }
    m_offsets.push_back(baked.length());
    m_progresses.push_back(measured);
}

double ProgressMap::progressAt(double offset) const
{
    const auto next = std::ranges::upper_bound(m_offsets, std::max(0.0, offset));
    if (next == m_offsets.end())
        return length();
    const auto i = static_cast<std::size_t>(next - m_offsets.begin());
    return std::lerp(m_progresses[i - 1], m_progresses[i],
                     (offset - m_offsets[i - 1]) / (m_offsets[i] - m_offsets[i - 1]));
}

} // namespace camber::godot
