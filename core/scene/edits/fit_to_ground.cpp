#include "core/scene/edits/fit_to_ground.h"

#include "core/base/input_limits.h"
#include "core/curve/editing/handles.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber {
namespace {

/// How high a walker steps without a slope, in metres, and how steep a slope it can climb.
constexpr double stepUp = 0.3;
constexpr double steepestClimb = 1.5;

/// Works in the path's own space, changing only what is height in the world.
class Draper {
public:
    Draper(const Transform& toWorld, const Ground& ground, double heightAbove, double tolerance)
        : m_toWorld(toWorld), m_up(toWorld.linear().inverse().col(1)), m_ground(ground),
          m_heightAbove(heightAbove), m_tolerance(tolerance)
    {
    }

    /// Puts a point over the ground, with its handles along the slope there.
    /// Its floor may be as high as `reachable`, though the point is lower.
    void settle(CurvePoint3D& point, double reachable = -HUGE_VAL) const
    {
        const std::optional<double> rise = riseAt(point.position, reachable);
        if (!rise)
            return;
        point.position += m_up * *rise;
        const Vec3 in = level(point.in);
        const Vec3 out = level(point.out);
        const bool inLine = areInLine(in, out);
        const double reach = inLine ? std::min(in.norm(), out.norm()) : HUGE_VAL;
        point.in = in + m_up * climb(point.position, in, reach);
        point.out = out + m_up * climb(point.position, out, reach);
        point.mode = inLine ? HandleMode::Aligned : HandleMode::Free;
    }

    /// Finds the floors that lead from one end of a segment to the other, so that a curve that dips
    /// under a ramp or a stair is not taken for one that runs on the floor beneath.
    void walk(const Curve3D& segment, double start)
    {
        m_start = start;
        m_reachable.clear();
        if (m_ground.backdrops().empty() && m_ground.terrains().size() < 2)
            return;
        const int steps = static_cast<int>(std::clamp(planLength(segment) / 0.1, 8.0, 4096.0));
        // From each end without climbing, and only then with.
        for (int attempt = 0; attempt < 4; ++attempt) {
            const bool back = attempt % 2 == 1;
            const double step = attempt < 2 ? 1e-3 : stepUp;
            const double slope = attempt < 2 ? 0 : steepestClimb;
            std::vector<double> reachable(steps + 1);
            Vec3 foot =
                m_toWorld * segment.point(back ? 1 : 0).position - Vec3(0, m_heightAbove, 0);
            for (int i = 0; i <= steps; ++i) {
                const int index = back ? steps - i : i;
                Vec3 next = m_toWorld * segment.sample(0, double(index) / steps);
                const double run = std::hypot(next.x() - foot.x(), next.z() - foot.z());
                next.y() = foot.y() + step + slope * run;
                foot = {next.x(), m_ground.floorAt(next).value_or(foot.y()), next.z()};
                reachable[index] = foot.y() + step;
            }
            const Vec3 goal = m_toWorld * segment.point(back ? 0 : 1).position;
            if (std::abs(foot.y() + m_heightAbove - goal.y()) <= stepUp) {
                m_reachable = std::move(reachable);
                return;
            }
        }
    }

    /// Appends the points that the one segment of `piece` needs, and its end, to `result`, and
    /// their places on the undraped curve to `places`. `end` is that of the piece's end.
    void refine(Curve3D piece, double end, Curve3D& result, std::vector<double>& places) const
    {
        if (result.pointCount() < limits::points && strays(piece, places.back(), end)) {
            CurvePoint3D middle = piece.point(piece.splitSegment(0, 0.5));
            settle(middle, reachableAt((places.back() + end) / 2));
            piece.setPoint(1, middle);
            Curve3D second = piece;
            second.removePoint(0);
            piece.removePoint(2);
            refine(std::move(piece), (places.back() + end) / 2, result, places);
            refine(std::move(second), end, result, places);
        } else {
            result.setPointOut(result.pointCount() - 1, piece.point(0).out);
            result.addPoint(piece.point(1));
            places.push_back(end);
        }
    }

private:
    /// How far a place must move up to be at its height over the ground.
    [[nodiscard]] std::optional<double> riseAt(const Vec3& local, double reachable) const
    {
        const Vec3 world = m_toWorld * local;
        const Vec3 from(world.x(), std::max(world.y(), reachable + std::min(0.0, m_heightAbove)),
                        world.z());
        const std::optional<Vec3> target = overGround(m_ground, from, m_heightAbove);
        return target ? std::optional(target->y() - world.y()) : std::nullopt;
    }

    /// A little above the floor that walk() found at a place on the undraped curve.
    [[nodiscard]] double reachableAt(double place) const
    {
        if (m_reachable.empty())
            return -HUGE_VAL;
        const auto last = static_cast<double>(m_reachable.size() - 1);
        const auto before =
            static_cast<std::size_t>(std::clamp((place - m_start) * last, 0.0, last - 1));
        return std::max(m_reachable[before], m_reachable[before + 1]);
    }

    /// Of a segment's handles and the line between them, seen from above.
    [[nodiscard]] double planLength(const Curve3D& piece) const
    {
        const CurvePoint3D& from = piece.point(0);
        const CurvePoint3D& to = piece.point(1);
        const auto run = [&](const Vec3& local) {
            return (m_toWorld.linear() * level(local)).norm();
        };
        return run(from.out) + run(to.position + to.in - from.position - from.out) + run(to.in);
    }

    [[nodiscard]] Vec3 level(const Vec3& local) const
    {
        return local - m_up * m_toWorld.linear().row(1).dot(local);
    }

    /// The height that a level handle gains at the slope measured `reach` to either side.
    [[nodiscard]] double climb(const Vec3& position, const Vec3& handle, double reach) const
    {
        if (handle.isZero(0))
            return 0;
        const double part = std::min(1.0, reach / handle.norm()) / 4;
        const double reachable = (m_toWorld * position).y() - m_heightAbove
                                 + steepestClimb * part * (m_toWorld.linear() * handle).norm();
        const double ahead = riseAt(position + handle * part, reachable).value_or(0);
        const double behind = riseAt(position - handle * part, reachable).value_or(0);
        // The gentler side, so that a cliff or a wall nearby does not throw the handle.
        return ahead * behind >= 0
                   ? 0
                   : std::copysign(std::min(std::abs(ahead), std::abs(behind)), ahead) / part;
    }

    [[nodiscard]] bool strays(const Curve3D& piece, double start, double end) const
    {
        const double length = planLength(piece);
        if (length < 2 * m_tolerance)
            return false;
        const int steps = static_cast<int>(std::clamp(length / m_tolerance, 8.0, 1024.0));
        for (int i = 1; i < steps; ++i) {
            const double part = double(i) / steps;
            // A margin, for what lies between the places tried.
            if (std::abs(riseAt(piece.sample(0, part), reachableAt(std::lerp(start, end, part)))
                             .value_or(0))
                > 0.8 * m_tolerance)
                return true;
        }
        return false;
    }

    Transform m_toWorld;
    Vec3 m_up;
    const Ground& m_ground;
    double m_heightAbove;
    double m_tolerance;
    double m_start = 0;
    std::vector<double> m_reachable; ///< At even steps along the segment that was walked.
};

/// The new points take no channel values, so that each channel still eases between the old ones.
void restoreMarks(const Curve3D& before, const std::vector<double>& places, Curve3D& draped)
{
    const auto newPlace = [&](double at) {
        const auto next = std::ranges::lower_bound(places, std::min(at, places.back()));
        const auto index = static_cast<double>(next - places.begin());
        return *next <= at ? index : index - (*next - at) / (*next - next[-1]);
    };
    for (Marker marker : before.markers()) {
        marker.at = newPlace(marker.at);
        draped.addMarker(marker);
    }
    for (const Channel& channel : before.channels()) {
        for (const ChannelValue& value : channel.values)
            draped.setPointChannel(static_cast<int>(newPlace(value.point)), channel.name,
                                   value.value);
    }
}

} // namespace

std::optional<Vec3> overGround(const Ground& ground, const Vec3& world, double heightAbove)
{
    // A point meant to be under the ground belongs to the floor above it, not to the next one down.
    const std::optional<double> floor =
        ground.floorAt(world + Vec3(0, std::max(0.0, -heightAbove) + 1e-6, 0));
    if (!floor)
        return std::nullopt;
    return Vec3(world.x(), *floor + heightAbove, world.z());
}

void fitToGround(Path& path, std::span<const int> points, const Transform& toWorld,
                 const Ground& ground)
{
    const Vec3 up = toWorld.linear().inverse().col(1);
    for (const int index : points) {
        const Vec3 local = path.curve.point(index).position;
        const Vec3 world = toWorld * local;
        const std::optional<Vec3> target = overGround(ground, world, path.heightAbove);
        if (target && up.allFinite() && std::abs(target->y() - world.y()) > 1e-9) {
            path.curve.setPointPosition(index, local + up * (target->y() - world.y()));
            refreshAutoAround(path.curve, index);
        }
    }
}

void drape(Path& path, const Transform& toWorld, const Ground& ground, double tolerance)
{
    if (path.curve.pointCount() == 0 || !toWorld.linear().inverse().allFinite())
        return;
    Draper draper(toWorld, ground, path.heightAbove, tolerance);
    Curve3D settled = path.curve;
    for (int i = 0; i < settled.pointCount(); ++i) {
        CurvePoint3D point = settled.point(i);
        draper.settle(point);
        settled.setPoint(i, point);
    }

    const std::vector<OtherKeys> keys = std::exchange(path.pointKeys, {});
    Curve3D& result = path.curve;
    result.clearPoints();
    result.addPoint(settled.point(0));
    std::vector<double> places{0};
    for (int i = 0; i < settled.pointCount(); ++i) {
        if (!keys.empty()) {
            path.pointKeys.resize(result.pointCount());
            path.pointKeys.back() = keys[i];
        }
        if (i < settled.segmentCount()) {
            Curve3D piece;
            piece.setTiltInterpolation(settled.tiltInterpolation());
            piece.addPoint(settled.point(i));
            piece.addPoint(settled.point((i + 1) % settled.pointCount()));
            draper.walk(piece, i);
            draper.refine(std::move(piece), i + 1, result, places);
        }
    }
    if (settled.segmentCount() == settled.pointCount()) {
        result.setPointIn(0, result.point(result.pointCount() - 1).in);
        result.removePoint(result.pointCount() - 1);
    }
    if (!keys.empty())
        path.pointKeys.resize(result.pointCount());
    restoreMarks(settled, places, result);
}

} // namespace camber
