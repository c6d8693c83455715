#pragma once

#include <camber/bezier_curve.h>
#include <camber/geometry.h>

#include <memory>
#include <optional>
#include <string_view>

namespace camber {

/// Linear follows the polyline of baked samples. Cubic follows the curve itself.
enum class Interpolation { Linear, Cubic };

struct BakedSample3D {
    double offset = 0;
    Vec3 position = Vec3::Zero();
};

struct BakedSample2D {
    double offset = 0;
    Vec2 position = Vec2::Zero();
};

namespace detail {

struct Bake;
struct BakeAccess;

/// What BakedCurve3D and BakedCurve2D have in common. Call these through those two classes.
///
/// An offset is a distance along the curve. One outside [0, length()] goes through wrapOffset().
/// Every answer is finite: a curve of no length answers with its first point, or the origin,
/// facing forward. Answers depend only on the curve, never on earlier updates, and have the same
/// bits on every platform. Const members never allocate, and may run on many threads at once.
template <class Curve, class Sample>
class BakedCurveBase {
public:
    using Vec = typename Curve::Vec;

    /// Makes this the bake of `curve`, redoing only the segments that differ from last time.
    /// Allocates only when it needs more room than before. Keeps no reference to `curve`.
    void update(const Curve& curve);

    /// The true arc length, to better than 1 part in a million.
    [[nodiscard]] double length() const;
    [[nodiscard]] bool closed() const;
    /// The curve's bake interval, or a wider one if that would need over 4,000,000 samples.
    [[nodiscard]] double interval() const;

    /// Samples are equally spaced within each segment, and every control point is one. The last is
    /// at length(), so a closed curve repeats its first. An empty curve has none.
    [[nodiscard]] int sampleCount() const;
    /// `index` is clamped to the samples that there are.
    [[nodiscard]] Sample sampleAt(int index) const;
    /// The offset of a control point. `pointIndex` is clamped to [0, segmentCount()], so on a
    /// closed curve pointCount() gives length().
    [[nodiscard]] double pointOffset(int pointIndex) const;
    /// The offset of one of the curve's markers(), or 0 if there is none at `markerIndex`.
    [[nodiscard]] double markerOffset(int markerIndex) const;
    /// Between offsets and places as Marker::at gives them. Both clamp to the curve.
    [[nodiscard]] double offsetAtParameter(double at) const;
    [[nodiscard]] double parameterAtOffset(double offset) const;
    /// Modulo the length if closed, clamped if open. NaN, and infinity on a closed curve, give 0.
    [[nodiscard]] double wrapOffset(double offset) const;

    [[nodiscard]] Vec sample(double offset,
                             Interpolation interpolation = Interpolation::Cubic) const;
    /// Unit length. At a corner it is the direction that leaves, and at length() the one that
    /// arrives.
    [[nodiscard]] Vec sampleTangent(double offset) const;
    /// Smoothstep by distance between the points that have a value, across the seam if closed.
    /// Beyond the outermost ones of an open curve it holds. None if there is no such channel.
    [[nodiscard]] std::optional<double> sampleChannel(std::string_view name, double offset) const;

    /// Exactly the answer of a scan of the polyline of samples. Ties go to the lower offset.
    /// A NaN coordinate counts as 0, and one beyond ±1e100 as that.
    [[nodiscard]] double closestOffset(const Vec& point) const;
    /// Searches only `hint ± window`, across the seam if the curve is closed, so that a guard does
    /// not change lanes where its route crosses itself. A negative or NaN window is 0.
    [[nodiscard]] double closestOffset(const Vec& point, double hint, double window) const;
    /// The place on the polyline of samples at closestOffset().
    [[nodiscard]] Vec closestPoint(const Vec& point) const;

protected:
    BakedCurveBase() noexcept;
    BakedCurveBase(const BakedCurveBase& other);
    BakedCurveBase(BakedCurveBase&& other) noexcept;
    BakedCurveBase& operator=(const BakedCurveBase& other);
    BakedCurveBase& operator=(BakedCurveBase&& other) noexcept;
    ~BakedCurveBase();

private:
    friend BakeAccess;
    std::unique_ptr<Bake> m_bake;
};

} // namespace detail

/// A Curve3D measured out by distance. A new or moved-from one is the bake of an empty curve.
class BakedCurve3D : public detail::BakedCurveBase<Curve3D, BakedSample3D> {
public:
    BakedCurve3D() = default;
    explicit BakedCurve3D(const Curve3D& curve) { update(curve); }

    [[nodiscard]] bool upVectorEnabled() const;

    /// Faces along the tangent. Up is that of the rotation-minimising frame, or of the level frame
    /// if the curve's up vectors are off.
    [[nodiscard]] Pose3D sampleWithRotation(double offset,
                                            Interpolation interpolation = Interpolation::Cubic,
                                            bool applyTilt = true) const;
    /// The up of sampleWithRotation().
    [[nodiscard]] Vec3 sampleUpVector(double offset, bool applyTilt = true) const;
    /// By the curve's TiltInterpolation.
    [[nodiscard]] double sampleTilt(double offset) const;
    /// Smoothstep by distance between points.
    [[nodiscard]] double sampleWidth(double offset) const;
    [[nodiscard]] double sampleDepth(double offset) const;
};

/// A Curve2D measured out by distance, with the same bits as a Curve3D whose every z is 0.
class BakedCurve2D : public detail::BakedCurveBase<Curve2D, BakedSample2D> {
public:
    BakedCurve2D() = default;
    explicit BakedCurve2D(const Curve2D& curve) { update(curve); }

    /// Turns +X along the tangent. The rotation is in [-pi, pi].
    [[nodiscard]] Pose2D
    sampleWithRotation(double offset, Interpolation interpolation = Interpolation::Cubic) const;
};

} // namespace camber
