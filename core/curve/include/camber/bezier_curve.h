#pragma once

#include <camber/geometry.h>

#include <vector>

namespace camber {

/// How an editor keeps a point's two handles related. The shape depends only on the handles.
enum class HandleMode { Free, Aligned, Mirrored, Auto };

/// What happens to the twist that is left over where a closed curve meets itself.
enum class SeamTwist { Spread, None };

/// `in` and `out` are relative to `position`. With both zero the point is a corner.
struct CurvePoint3D {
    Vec3 position = Vec3::Zero();
    Vec3 in = Vec3::Zero();
    Vec3 out = Vec3::Zero();
    double tilt = 0; ///< Radians, right-handed about the tangent. Never wrapped.
    double width = 4;
    double depth = 1;
    HandleMode mode = HandleMode::Free;

    bool operator==(const CurvePoint3D&) const = default;
};

struct CurvePoint2D {
    Vec2 position = Vec2::Zero();
    Vec2 in = Vec2::Zero();
    Vec2 out = Vec2::Zero();
    HandleMode mode = HandleMode::Free;

    bool operator==(const CurvePoint2D&) const = default;
};

namespace detail {

/// What Curve3D and Curve2D have in common. Call these through those two classes.
template <class PointType>
class CurveBase {
public:
    using Point = PointType;
    using Vec = decltype(Point::position);

    [[nodiscard]] int pointCount() const { return static_cast<int>(m_points.size()); }
    /// One fewer than the points, or as many if closed; 0 with fewer than two points.
    [[nodiscard]] int segmentCount() const;
    [[nodiscard]] const Point& point(int index) const;

    void addPoint(const Point& point);
    /// Puts `point` before `index`. To keep the shape, use splitSegment().
    void insertPoint(int index, const Point& point);
    void removePoint(int index);
    void clearPoints();

    void setPoint(int index, const Point& point);
    void setPointPosition(int index, const Vec& position);
    void setPointIn(int index, const Vec& in);
    void setPointOut(int index, const Vec& out);

    [[nodiscard]] bool closed() const { return m_closed; }
    void setClosed(bool closed) { m_closed = closed; }
    [[nodiscard]] double bakeInterval() const { return m_bakeInterval; }
    void setBakeInterval(double interval);

    /// The exact position at Bézier parameter `t` of a segment.
    [[nodiscard]] Vec sample(int segment, double t) const;

    /// Inserts a point by de Casteljau's split, keeping shape and bank. Returns its index.
    int splitSegment(int segment, double t);
    /// Reverses the order, swaps the handles and negates tilt.
    void reverse();
    /// Replaces the points by ones with uniform Catmull-Rom handles.
    void setSmoothPoints(const std::vector<Vec>& positions, bool closed, double tension = 0.5);
    /// out = -in = tension * (next - previous) / 3; an open end stands in for its missing neighbour.
    void setPointSmooth(int index, double tension = 0.5);

    bool operator==(const CurveBase&) const = default;

protected:
    explicit CurveBase(double bakeInterval) : m_bakeInterval(bakeInterval) {}

private:
    std::vector<Point> m_points;
    double m_bakeInterval;
    bool m_closed = false;
};

} // namespace detail

/// A chain of cubic Béziers: only points and flags. BakedCurve3D answers questions by distance.
class Curve3D : public detail::CurveBase<CurvePoint3D> {
public:
    Curve3D() : CurveBase(0.2) {}

    void setPointTilt(int index, double tilt);
    void setPointWidth(int index, double width);
    void setPointDepth(int index, double depth);

    [[nodiscard]] bool upVectorEnabled() const { return m_upVectorEnabled; }
    void setUpVectorEnabled(bool enabled) { m_upVectorEnabled = enabled; }
    [[nodiscard]] SeamTwist seamTwist() const { return m_seamTwist; }
    void setSeamTwist(SeamTwist twist) { m_seamTwist = twist; }

    bool operator==(const Curve3D&) const = default;

private:
    bool m_upVectorEnabled = false;
    SeamTwist m_seamTwist = SeamTwist::Spread;
};

class Curve2D : public detail::CurveBase<CurvePoint2D> {
public:
    Curve2D() : CurveBase(5) {}

    bool operator==(const Curve2D&) const = default;
};

} // namespace camber
