#include "core/formats/levels/godot/motion/godot_bake.h"

#include "core/formats/levels/godot/mapping/splits.h"
#include "core/scene/values/conventions.h"

#include <algorithm>
#include <numbers>

namespace camber::godot {
namespace {

using Rotation = Eigen::Quaterniond;

/// Godot's limits for two directions to count as the same, as a cosine, and for two places.
constexpr double alignedCosine = 0.999;
constexpr double sameDistance = 1e-5;

Vec3 directionAt(const CurvePoint3D& from, const CurvePoint3D& to, double t)
{
    const Vec3 middle = to.position + to.in - from.position - from.out;
    const Vec3 velocity = (1 - t) * (1 - t) * from.out + 2 * (1 - t) * t * middle - t * t * to.in;
    const bool restsAtEnd = (t == 0 || t == 1) && velocity.norm() < sameDistance;
    if (!restsAtEnd)
        return velocity.normalized();
    return (middle.norm() < sameDistance ? Vec3(to.position - from.position) : middle).normalized();
}

/// Nothing if the two are nearly in line.
std::optional<Mat3> basisFacing(const Vec3& forward, const Vec3& up)
{
    const Vec3 right = forward.cross(up);
    if (right.norm() < 0.01)
        return std::nullopt;
    Mat3 basis;
    basis.col(0) = right.normalized();
    basis.col(1) = basis.col(0).cross(forward);
    basis.col(2) = -forward;
    return basis;
}

} // namespace

GodotBake::GodotBake(const std::vector<CurvePoint3D>& points, const Curve3D& curve, int dimension)
    : m_upVectors(dimension == 3 && curve.upVectorEnabled())
{
    if (points.size() < 2)
        return;
    m_samples.push_back({.position = FloatVector(points[0].position),
                         .forward = FloatVector(directionAt(points[0], points[1], 0)),
                         .up = {0, 1, 0},
                         .tilt = static_cast<float>(points[0].tilt)});
    for (int i = 0; i + 1 < std::ssize(points); ++i) {
        addSegment(points[i], points[i + 1], i, static_cast<float>(curve.bakeInterval()));
        if (m_samples.size() > mostBakedPoints) {
            m_samples = {};
            return;
        }
    }
    if (m_upVectors)
        carryUpVectors();
}

void GodotBake::addSegment(const CurvePoint3D& from, const CurvePoint3D& to, int index,
                           float interval)
{
    constexpr int steps = 1 << mostHalvings;
    const FloatSegment segment(from, to);
    for (int start = 0, end = 0; start < steps; start = end) {
        const FloatVector begin = m_samples.back().position;
        const auto placeAt = [&](int step) { return segment.at(static_cast<float>(step) / steps); };
        // The largest part that starts here is halved until it is short enough.
        int size = start == 0 ? steps : start & -start;
        while (size > 1 && begin.distanceTo(placeAt(start + size)) > interval)
            size /= 2;
        end = start + size;
        const double t = double(end) / steps;
        const FloatVector place = placeAt(end);
        m_samples.push_back({index + t,
                             place,
                             m_samples.back().distance + begin.distanceTo(place),
                             FloatVector(directionAt(from, to, t)),
                             {0, 1, 0},
                             static_cast<float>(std::lerp(from.tilt, to.tilt, t))});
    }
}

void GodotBake::carryUpVectors()
{
    const Vec3 first = m_samples.front().forward.vector();
    const Vec3 pole = std::abs(first.y()) > alignedCosine ? Vec3::UnitX() : Vec3::UnitY();
    const Vec3 firstUp = (pole - first * first.dot(pole)).normalized();
    Vec3 forward = first;
    Vec3 up = firstUp;
    for (Sample& sample : m_samples) {
        // The least turn from one direction to the next.
        const Vec3 next = sample.forward.vector();
        const double cosine = forward.dot(next);
        if (cosine < -0.9999 || next.isZero(0))
            up.setZero();
        else
            up = (up - (forward + next) * (up.dot(next) / (1 + cosine))).normalized();
        forward = next;
        sample.up = FloatVector(up);
    }
    // Only a seam with no corner has its twist spread along the curve.
    if (m_samples.front().position.distanceTo(m_samples.back().position) > sameDistance
        || first.dot(forward) < alignedCosine || length() == 0)
        return;
    const Vec3 axis = up.cross(firstUp);
    const double twist = std::copysign(std::atan2(axis.norm(), up.dot(firstUp)), axis.dot(first));
    for (Sample& sample : m_samples) {
        const Eigen::AngleAxisd turn(twist * sample.distance / length(), sample.forward.vector());
        sample.up = FloatVector(turn * sample.up.vector());
    }
}

std::optional<Mat3> GodotBake::basisBetween(const Sample& from, const Sample& to, double part,
                                            RotationMode mode, bool tilts) const
{
    if (mode == RotationMode::None)
        return Mat3::Identity();
    const std::optional<Mat3> start = basisFacing(from.forward.vector(), from.up.vector());
    const std::optional<Mat3> end = basisFacing(to.forward.vector(), to.up.vector());
    if (!start || !end)
        return std::nullopt;
    std::optional<Mat3> basis = Rotation(*start).slerp(part, Rotation(*end)).toRotationMatrix();
    const Vec3 forward = -basis->col(2);
    if (mode != RotationMode::Oriented)
        basis = basisFacing(forward, Vec3::UnitY());
    if (basis && mode == RotationMode::Y)
        basis = basisFacing(Vec3::UnitY().cross(Vec3(basis->col(0))), Vec3::UnitY());
    const double tilt = std::lerp<double>(from.tilt, to.tilt, part);
    if (basis && tilts && tilt != 0)
        return Eigen::AngleAxisd(tilt, forward) * *basis;
    return basis;
}

std::optional<Pose3D> GodotBake::pose(double progress, const Node& follower,
                                      bool tiltsLevelModes) const
{
    if (length() == 0)
        return std::nullopt;
    const Follower& data = *follower.as<Follower>();
    progress = std::clamp(progress, 0.0, length());
    const auto to = std::ranges::lower_bound(m_samples.begin() + 1, m_samples.end(), progress, {},
                                             &Sample::distance);
    const auto from = to - 1;
    if (to->distance == from->distance)
        return std::nullopt;
    const double part = (progress - from->distance) / (to->distance - from->distance);
    const FloatVector& before = (from == m_samples.begin() ? from : from - 1)->position;
    const FloatVector& after = (to + 1 == m_samples.end() ? to : to + 1)->position;
    const auto along = [&](float FloatVector::* axis) {
        const double start = from->position.*axis;
        const double end = to->position.*axis;
        return data.cubicInterp ? catmullRom(before.*axis, start, end, after.*axis, part)
                                : std::lerp(start, end, part);
    };

    std::optional<Mat3> basis;
    Vec3 offset(data.hOffset, data.vOffset, 0);
    if (follower.dimension() == 3) {
        basis = basisBetween(*from, *to, part, data.rotationMode,
                             data.rotationMode < RotationMode::XYZ ? tiltsLevelModes
                                                                   : data.tiltEnabled);
    } else if (data.rotates) {
        const double start = std::atan2(from->forward.y, from->forward.x);
        const double turn = std::atan2(to->forward.y, to->forward.x) - start;
        basis =
            basisFromRotation({0, 0, start + part * std::remainder(turn, 2 * std::numbers::pi)});
        offset.y() += data.sideOffset;
    } else {
        basis = basisFromRotation(follower.rotation);
    }
    if (!basis)
        return std::nullopt;
    return Pose3D{.position =
                      Vec3(along(&FloatVector::x), along(&FloatVector::y), along(&FloatVector::z))
                      + *basis * offset,
                  .basis = *basis};
}

} // namespace camber::godot
