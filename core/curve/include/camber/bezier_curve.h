#pragma once

#include <camber/geometry.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace camber {

/// How an editor keeps a point's two handles related. The shape depends only on the handles.
enum class HandleMode { Free, Aligned, Mirrored, Auto };

/// What happens to the twist that is left over where a closed curve meets itself.
enum class SeamTwist { Spread, None };

/// How tilt changes between points.
enum class TiltInterpolation {
    Parameter, ///< Linear in the Bézier parameter, as in Godot.
    Smooth     ///< By distance, with no jump in the roll rate and no overshoot.
};

/// `in` and `out` are relative to `position`. With both zero the point is a corner.
struct CurvePoint3D {
    Vec3 position = Vec3::Zero();
    Vec3 in = Vec3::Zero();
    Vec3 out = Vec3::Zero();
    double tilt = 0; ///< Radians, right-handed about the tangent. Never wrapped.
    double width = 4;
    double depth = 1;
    HandleMode mode = HandleMode::Free;
    /// For a scene, where points in one place with the same number above 0 are linked.
    int junction = 0;

    bool operator==(const CurvePoint3D&) const = default;
};

struct CurvePoint2D {
    Vec2 position = Vec2::Zero();
    Vec2 in = Vec2::Zero();
    Vec2 out = Vec2::Zero();
    HandleMode mode = HandleMode::Free;

    bool operator==(const CurvePoint2D&) const = default;
};

/// A named place on a curve.
struct Marker {
    std::string name;
    double at = 0;   ///< A point's index plus the Bézier parameter. Past the end counts as the end.
    double wait = 0; ///< The seconds for which a follower stands here.
    /// A limit from here to the next marker that has one, whichever way a follower goes. 0 lifts
    /// it.
    std::optional<double> speed;
    std::string data;      ///< For the game: any JSON value as text, or empty.
    std::string otherKeys; ///< Whatever else a file gave it, as a JSON object, or empty.

    // For a scene that is played. A curve only keeps them.
    /// Where a follower faces while it waits: its rotation about Y, or in 2D its rotation.
    std::optional<double> facing;
    std::string lookAt; ///< The node that followers look at from here on, or empty.
    /// They turn to that on their way from the point before, instead of after passing.
    bool aimOnArrival = false;

    bool operator==(const Marker&) const = default;
};

struct ChannelValue {
    int point = 0;
    double value = 0;

    bool operator==(const ChannelValue&) const = default;
};

/// A named number that some or all of a curve's points have.
struct Channel {
    std::string name;
    std::vector<ChannelValue> values; ///< In the order of the points. Never empty.

    bool operator==(const Channel&) const = default;
};

namespace detail {

/// Which of a curve's points were set last, so that a bake need not compare them all. It is no part
/// of the curve's value.
class PointLog {
public:
    using Indexes = std::array<int, 8>;

    template <class Curve>
    [[nodiscard]] static const PointLog& of(const Curve& curve)
    {
        return curve.m_log;
    }

    void noteSet(int index);
    /// For any other change to the points.
    void restart();
    /// Two curves with the same one, and as many points, have the same points.
    [[nodiscard]] std::uint64_t stamp() const { return m_stamp; }
    /// In rising order, within `room`. None if the log does not go back to `stamp`.
    [[nodiscard]] std::optional<std::span<const int>> setSince(std::uint64_t stamp,
                                                               Indexes& room) const;

    bool operator==(const PointLog& /*other*/) const { return true; }

private:
    std::uint64_t m_stamp = 0;
    Indexes m_indexes = {};                     ///< The latest first.
    std::array<std::uint64_t, 8> m_before = {}; ///< The stamp before each was set, or 0.
};

/// What Curve3D and Curve2D have in common. Call these through those two classes.
///
/// A curve holds only usable numbers. An edit is refused, changing nothing and returning false,
/// if an index is out of range or a number is NaN, infinite or beyond ±1e30.
///
/// Markers move with their segments. Where adding or removing a point replaces a segment, its
/// markers go to the nearest place on what replaces it.
template <class PointType>
class CurveBase {
public:
    using Point = PointType;
    using Vec = decltype(Point::position);

    [[nodiscard]] int pointCount() const { return static_cast<int>(m_points.size()); }
    /// One fewer than the points, or as many if closed; 0 with fewer than two points.
    [[nodiscard]] int segmentCount() const;
    /// A default point if there is none at `index`. The reference lasts until the next edit.
    [[nodiscard]] const Point& point(int index) const;

    bool addPoint(const Point& point);
    /// Puts `point` before `index`, which may be pointCount(). splitSegment() keeps the shape.
    bool insertPoint(int index, const Point& point);
    bool removePoint(int index);
    /// Removes the markers and channels too.
    void clearPoints();

    /// These set what they name and nothing else, whatever the point's HandleMode.
    bool setPoint(int index, const Point& point);
    bool setPointPosition(int index, const Vec& position);
    bool setPointIn(int index, const Vec& in);
    bool setPointOut(int index, const Vec& out);

    /// A closed curve has one more segment, from its last point to its first.
    [[nodiscard]] bool closed() const { return m_closed; }
    void setClosed(bool closed) { m_closed = closed; }
    /// The greatest distance between baked samples. Zero and negative intervals are refused.
    [[nodiscard]] double bakeInterval() const { return m_bakeInterval; }
    bool setBakeInterval(double interval);

    /// In the order in which they were added, which need not be their order along the curve.
    [[nodiscard]] const std::vector<Marker>& markers() const { return m_markers; }
    /// A negative `at`, `wait` or `speed` is refused.
    bool addMarker(const Marker& marker);
    bool setMarker(int index, const Marker& marker);
    bool removeMarker(int index);
    void clearMarkers() { m_markers.clear(); }

    /// In the order of their names. A channel lasts as long as a point has a value for it.
    [[nodiscard]] const std::vector<Channel>& channels() const { return m_channels; }
    [[nodiscard]] std::optional<double> pointChannel(int index, std::string_view name) const;
    /// std::nullopt takes the point's value away.
    bool setPointChannel(int index, std::string_view name, std::optional<double> value);

    /// The exact position at Bézier parameter `t` of a segment. `t` is clamped to [0, 1], and NaN
    /// is 0. A segment before the first gives the curve's start, one after the last its end, and
    /// an empty curve the origin.
    [[nodiscard]] Vec sample(int segment, double t) const;

    /// Inserts a point by de Casteljau's split at `t`, clamped to [0, 1], keeping shape and bank.
    /// It takes the width, depth and channel values there. A neighbour whose shortened handle no
    /// longer fits Mirrored or Auto becomes Aligned. Returns its index, or -1 if refused.
    int splitSegment(int segment, double t);
    /// Reverses the order, swaps the handles and negates tilt. Twice restores the points exactly.
    /// Markers stay in place.
    void reverse();
    /// Replaces the points by ones with uniform Catmull-Rom handles. Markers keep their `at`, and
    /// channel values their point's index.
    bool setSmoothPoints(const std::vector<Vec>& positions, bool closed, double tension = 0.5);
    /// Makes a point Mirrored, with out = -in = tension * (next - previous) / 3. An open end
    /// stands in for its missing neighbour.
    bool setPointSmooth(int index, double tension = 0.5);

    bool operator==(const CurveBase&) const = default;

protected:
    explicit CurveBase(double bakeInterval) : m_bakeInterval(bakeInterval) {}

private:
    friend PointLog;

    std::vector<Point> m_points;
    double m_bakeInterval;
    bool m_closed = false;
    std::vector<Marker> m_markers;
    std::vector<Channel> m_channels;
    PointLog m_log;
};

} // namespace detail

/// A chain of cubic Béziers: only points and flags. BakedCurve3D answers questions by distance.
class Curve3D : public detail::CurveBase<CurvePoint3D> {
public:
    Curve3D() : CurveBase(0.2) {}

    bool setPointTilt(int index, double tilt);
    bool setPointWidth(int index, double width);
    bool setPointDepth(int index, double depth);

    /// Whether a bake carries a rotation-minimising frame, which RotationMode::Oriented needs.
    [[nodiscard]] bool upVectorEnabled() const { return m_upVectorEnabled; }
    void setUpVectorEnabled(bool enabled) { m_upVectorEnabled = enabled; }
    [[nodiscard]] SeamTwist seamTwist() const { return m_seamTwist; }
    void setSeamTwist(SeamTwist twist) { m_seamTwist = twist; }
    [[nodiscard]] TiltInterpolation tiltInterpolation() const { return m_tiltInterpolation; }
    void setTiltInterpolation(TiltInterpolation kind) { m_tiltInterpolation = kind; }

    bool operator==(const Curve3D&) const = default;

private:
    bool m_upVectorEnabled = false;
    SeamTwist m_seamTwist = SeamTwist::Spread;
    TiltInterpolation m_tiltInterpolation = TiltInterpolation::Parameter;
};

/// The same in a plane. BakedCurve2D answers questions by distance.
class Curve2D : public detail::CurveBase<CurvePoint2D> {
public:
    Curve2D() : CurveBase(5) {}

    bool operator==(const Curve2D&) const = default;
};

/// A polyline through `points` with `steps` pieces between neighbours, equal in parameter: uniform
/// Catmull-Rom if `smooth`, else straight lines. A closed one ends with its first point again.
/// `steps` is at least 1, and is lowered to keep the result within 4,000,000 points. A number that
/// a curve would refuse gives an empty result.
[[nodiscard]] std::vector<Vec3> samplePath(const std::vector<Vec3>& points, bool closed,
                                           bool smooth, int steps);
[[nodiscard]] std::vector<Vec2> samplePath(const std::vector<Vec2>& points, bool closed,
                                           bool smooth, int steps);

} // namespace camber
