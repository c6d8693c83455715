#include "core/scene/placement/turning.h"

#include "core/curve/math/trig.h"

#include <array>

namespace camber {
namespace {

using detail::Triple;
using Columns = std::array<Triple, 3>;

constexpr double halfTurnAngle = std::numbers::pi;

template <class Vector>
Triple tripleOf(const Vector& vector)
{
    return {vector[0], vector[1], vector[2]};
}

Vec3 vectorOf(const Triple& triple)
{
    return {triple.x, triple.y, triple.z};
}

Columns columnsOf(const Mat3& basis)
{
    return {tripleOf(basis.col(0)), tripleOf(basis.col(1)), tripleOf(basis.col(2))};
}

Triple upAxis(int up)
{
    return up == 1 ? Triple{0, 1, 0} : Triple{0, 0, 1};
}

/// By Rodrigues' formula.
Triple rotated(const Triple& vector, const Triple& axis, const detail::SineCosine& angle)
{
    return vector * angle.cosine + cross(axis, vector) * angle.sine
           + axis * (dot(axis, vector) * (1 - angle.cosine));
}

Columns rotated(Columns columns, const Triple& axis, double angle)
{
    const detail::SineCosine turn = detail::sineCosine(angle);
    for (Triple& column : columns)
        column = rotated(column, axis, turn);
    return columns;
}

/// About `pole`, the short way round.
double bearingBetween(const Triple& from, const Triple& to, const Triple& pole)
{
    const double angle = detail::arcTangent(dot(cross(from, to), pole),
                                            dot(from, to) - dot(from, pole) * dot(to, pole));
    return angle < 1e-6 - halfTurnAngle ? angle + 2 * halfTurnAngle : angle;
}

} // namespace

Turn::Turn(const Mat3& from, const Mat3& to, int up) : m_from(from), m_to(to), m_up(up)
{
    const Triple pole = upAxis(up);
    const Columns start = columnsOf(from);
    Columns end = columnsOf(to);
    if (std::abs(dot(start[0], pole)) < 0.7 && std::abs(dot(end[0], pole)) < 0.7) {
        m_yaw = bearingBetween(start[0], end[0], pole);
        end = rotated(end, pole, -m_yaw);
    }
    Triple axis = cross(start[0], end[0]) + cross(start[1], end[1]) + cross(start[2], end[2]);
    const double cosine =
        (dot(start[0], end[0]) + dot(start[1], end[1]) + dot(start[2], end[2]) - 1) / 2;
    m_rest = detail::arcTangent(norm(axis) / 2, cosine);
    if (cosine < 0 && norm(axis) < 1e-6) {
        // Of half a turn, each column and its image add up to a multiple of the axis.
        axis = {};
        for (std::size_t i = 0; i < start.size(); ++i)
            axis = squaredNorm(start[i] + end[i]) > squaredNorm(axis) + 1e-6 ? start[i] + end[i]
                                                                             : axis;
    }
    axis = norm(axis) > 0 ? normalized(axis) : pole;
    m_axis = vectorOf(axis);
    m_angle = norm(pole * m_yaw + axis * m_rest);
}

Mat3 Turn::at(double part) const
{
    if (part == 0 || part == 1)
        return part == 0 ? m_from : m_to;
    const Columns columns = rotated(rotated(columnsOf(m_from), tripleOf(m_axis), m_rest * part),
                                    upAxis(m_up), m_yaw * part);
    Mat3 basis;
    for (int i = 0; i < 3; ++i)
        basis.col(i) = vectorOf(columns[i]);
    return basis;
}

Vec3 blendSights(const Vec3& eye, const Vec3& from, const Vec3& to, double part, int up)
{
    const Triple pole = upAxis(up);
    const Triple first = tripleOf(from) - tripleOf(eye);
    const Triple last = tripleOf(to) - tripleOf(eye);
    const auto levelOf = [&](const Triple& sight) { return sight - pole * dot(sight, pole); };
    if (part == 0 || part == 1 || norm(levelOf(first)) == 0 || norm(levelOf(last)) == 0)
        return part == 1 ? to : vectorOf(lerp(tripleOf(from), tripleOf(to), part));
    const auto elevationOf = [&](const Triple& sight) {
        return detail::arcTangent(dot(sight, pole), norm(levelOf(sight)));
    };
    const double low = elevationOf(first);
    const detail::SineCosine elevation = detail::sineCosine(low + (elevationOf(last) - low) * part);
    const Triple heading = rotated(normalized(levelOf(first)), pole,
                                   detail::sineCosine(bearingBetween(first, last, pole) * part));
    const double distance = norm(first) + (norm(last) - norm(first)) * part;
    return vectorOf(tripleOf(eye)
                    + (heading * elevation.cosine + pole * elevation.sine) * distance);
}

Transform blendTransforms(const Transform& from, const Transform& to, double part, int up)
{
    const auto rotationOf = [](const Transform& transform) {
        const Columns axes = columnsOf(transform.linear());
        const Triple across = cross(axes[2], axes[0]);
        Mat3 basis = Mat3::Identity();
        if (norm(across) > 0) {
            basis.col(0) = vectorOf(normalized(axes[0]));
            basis.col(1) = vectorOf(normalized(across));
            basis.col(2) = vectorOf(normalized(cross(axes[0], across)));
        }
        return basis;
    };
    Transform blended;
    blended.linear() = Turn(rotationOf(from), rotationOf(to), up).at(part);
    blended.translation() =
        vectorOf(lerp(tripleOf(from.translation()), tripleOf(to.translation()), part));
    return blended;
}

} // namespace camber
