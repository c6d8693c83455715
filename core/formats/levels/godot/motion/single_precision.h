#pragma once

// Bézier segments in single precision, with the same rounding as in Godot.
#include <camber/bezier_curve.h>

#include <cmath>

namespace camber::godot {

/// Used in place of Eigen's vector, whose expressions make a bake very slow in an instrumented
/// build.
struct FloatVector {
    float x = 0;
    float y = 0;
    float z = 0;

    FloatVector() = default;
    FloatVector(float first, float second, float third) : x(first), y(second), z(third) {}
    explicit FloatVector(const Vec3& vector)
        : FloatVector(static_cast<float>(vector.x()), static_cast<float>(vector.y()),
                      static_cast<float>(vector.z()))
    {
    }

    [[nodiscard]] Vec3 vector() const { return {x, y, z}; }
    [[nodiscard]] float distanceTo(const FloatVector& other) const
    {
        const FloatVector gap{other.x - x, other.y - y, other.z - z};
        return std::sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
    }
};

class FloatSegment {
public:
    FloatSegment(const CurvePoint3D& from, const CurvePoint3D& to)
        : m_start(from.position), m_out(from.out), m_in(to.in), m_end(to.position)
    {
    }

    [[nodiscard]] FloatVector at(float t) const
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
    FloatVector m_start;
    FloatVector m_out;
    FloatVector m_in;
    FloatVector m_end;
};

/// A uniform Catmull-Rom spline, which is what Godot's followers ride between baked points.
[[nodiscard]] inline double catmullRom(double before, double from, double to, double after,
                                       double t)
{
    return from
           + t / 2
                 * (to - before
                    + t
                          * (2 * before - 5 * from + 4 * to - after
                             + t * (3 * (from - to) + after - before)));
}

/// Camber predicts no more of a curve's baked points than this.
inline constexpr std::size_t mostBakedPoints = 4'000'000;

} // namespace camber::godot
