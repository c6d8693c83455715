#include <camber/baked_curve.h>

#include "core/curve/api/pose.h"
#include "core/curve/bake/bake_position.h"
#include "core/curve/bake/marks.h"

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace camber {
namespace detail {
namespace {

BakeSettings settingsOf(const Curve3D& curve)
{
    return {curve.bakeInterval(), curve.closed(), curve.upVectorEnabled(),
            curve.seamTwist() == SeamTwist::Spread,
            curve.tiltInterpolation() == TiltInterpolation::Smooth};
}

BakeSettings settingsOf(const Curve2D& curve)
{
    return {curve.bakeInterval(), curve.closed()};
}

/// Whether `other` starts with the bits of `knot`: 0 and -0 are equal, but do not bake alike.
CAMBER_INLINE bool sameBits(const Knot& knot, const void* other)
{
#if defined(__GNUC__)
    using Words [[gnu::vector_size(16)]] = std::uint64_t;
    Words apart = {};
    for (std::size_t at = 0; at < sizeof(Knot); at += sizeof(Words)) {
        Words a;
        Words b;
        std::memcpy(&a, reinterpret_cast<const char*>(&knot) + at, sizeof(Words));
        std::memcpy(&b, static_cast<const char*>(other) + at, sizeof(Words));
        apart |= a ^ b;
    }
    return (apart[0] | apart[1]) == 0;
#else
    return std::memcmp(&knot, other, sizeof(Knot)) == 0;
#endif
}

CAMBER_INLINE bool identical(const Knot& knot, const CurvePoint3D& point)
{
    static_assert(offsetof(CurvePoint3D, depth) == offsetof(Knot, depth));
    return sameBits(knot, &point);
}

CAMBER_INLINE bool identical(const Knot& knot, const CurvePoint2D& point)
{
    const Knot other = toKnot(point);
    return sameBits(knot, &other);
}

template <class Curve>
void updateBake(Bake& bake, const Curve& curve)
{
    // A curve keeps its points in one array, and an empty one answers with a default point.
    const auto* const points = &curve.point(0);
    const int count = std::max(1, curve.pointCount());
    const auto nextChanged = [&](int index, int end) {
        const Knot* const knots = bake.knots.data();
        while (index < end && identical(knots[index], points[index]))
            ++index;
        return index;
    };

    const bool resized = count != bake.knotCount();
    const BakeSettings settings = settingsOf(curve);
    const PointLog& log = PointLog::of(curve);
    PointLog::Indexes indexes;
    const std::optional<std::span<const int>> logged =
        curve.pointCount() != bake.pointCount || resized || settings != bake.settings
            ? std::nullopt
            : log.setSince(bake.pointsStamp, indexes);
    realign(bake, count, resized ? nextChanged(0, std::min(count, bake.knotCount())) : 0, settings);
    if (logged) {
        for (const int i : *logged) {
            if (!identical(bake.knots[i], points[i]))
                replaceKnot(bake, i, toKnot(points[i]));
        }
    } else {
        for (int i = nextChanged(0, count); i < count; i = nextChanged(i + 1, count))
            replaceKnot(bake, i, toKnot(points[i]));
    }
    bake.pointsStamp = log.stamp();
    bake.pointCount = curve.pointCount();
    const bool reshaped = !bake.changed.empty();
    rebake(bake);
    bakeMarks(bake, curve.markers(), curve.channels(), reshaped);
}

} // namespace

template <class Curve>
const Bake& emptyBake()
{
    static const Bake empty = [] {
        Bake bake;
        updateBake(bake, Curve());
        return bake;
    }();
    return empty;
}

template const Bake& emptyBake<Curve3D>();
template const Bake& emptyBake<Curve2D>();

template <class Curve, class Sample>
BakedCurveBase<Curve, Sample>::BakedCurveBase() noexcept
{
    emptyBake<Curve>();
}

template <class Curve, class Sample>
BakedCurveBase<Curve, Sample>::BakedCurveBase(const BakedCurveBase& other)
{
    *this = other;
}

template <class Curve, class Sample>
BakedCurveBase<Curve, Sample>::BakedCurveBase(BakedCurveBase&& other) noexcept = default;

template <class Curve, class Sample>
auto BakedCurveBase<Curve, Sample>::operator=(const BakedCurveBase& other) -> BakedCurveBase&
{
    if (this != &other) {
        m_bake = other.m_bake ? std::make_unique<Bake>(*other.m_bake) : nullptr;
        if (m_bake) {
            m_bake->changed.reserve(other.m_bake->changed.capacity());
            m_bake->joined.reserve(other.m_bake->joined.capacity());
        }
    }
    return *this;
}

template <class Curve, class Sample>
auto BakedCurveBase<Curve, Sample>::operator=(BakedCurveBase&& other) noexcept
    -> BakedCurveBase& = default;

template <class Curve, class Sample>
BakedCurveBase<Curve, Sample>::~BakedCurveBase() = default;

template <class Curve, class Sample>
void BakedCurveBase<Curve, Sample>::update(const Curve& curve)
{
    // Held aside, so that running out of memory leaves an empty bake and not half of one.
    std::unique_ptr<Bake> bake = m_bake ? std::move(m_bake) : std::make_unique<Bake>();
    updateBake(*bake, curve);
    m_bake = std::move(bake);
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::length() const
{
    return BakeAccess::of(*this).length;
}

template <class Curve, class Sample>
bool BakedCurveBase<Curve, Sample>::closed() const
{
    return BakeAccess::of(*this).settings.closed;
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::interval() const
{
    return BakeAccess::of(*this).interval;
}

template <class Curve, class Sample>
int BakedCurveBase<Curve, Sample>::sampleCount() const
{
    const Bake& bake = BakeAccess::of(*this);
    return bake.pointCount > 0 ? bake.totals.whole().pieces + 1 : 0;
}

template <class Curve, class Sample>
Sample BakedCurveBase<Curve, Sample>::sampleAt(int index) const
{
    const Bake& bake = BakeAccess::of(*this);
    if (bake.length == 0)
        return {0, toVec<Vec>(bake.knots.front().position)};
    if (index >= bake.totals.whole().pieces)
        return {bake.length, toVec<Vec>(bake.segments[bake.lastLive].cubic.end)};

    index = std::max(index, 0);
    const int segment =
        firstWhere(0, bake.knotCount(), [&](int i) { return bake.totals[i + 1].pieces > index; });
    const int sample = index - bake.totals[segment].pieces;
    return {sampleOffset(bake, segment, sample),
            toVec<Vec>(samplePosition(bake, bake.segments[segment], sample))};
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::pointOffset(int pointIndex) const
{
    const Bake& bake = BakeAccess::of(*this);
    return bake.offsets[std::clamp(pointIndex, 0, bake.knotCount())];
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::markerOffset(int markerIndex) const
{
    const std::vector<BakedMarker>& markers = BakeAccess::of(*this).markers;
    return markerIndex >= 0 && markerIndex < std::ssize(markers) ? markers[markerIndex].offset : 0;
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::offsetAtParameter(double at) const
{
    return detail::offsetAtParameter(BakeAccess::of(*this), at);
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::parameterAtOffset(double offset) const
{
    return detail::parameterAtOffset(BakeAccess::of(*this), offset);
}

template <class Curve, class Sample>
std::optional<double> BakedCurveBase<Curve, Sample>::sampleChannel(std::string_view name,
                                                                   double offset) const
{
    return channelAt(BakeAccess::of(*this), name, offset);
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::wrapOffset(double offset) const
{
    return detail::wrapOffset(BakeAccess::of(*this), offset);
}

template <class Curve, class Sample>
auto BakedCurveBase<Curve, Sample>::sample(double offset, Interpolation interpolation) const -> Vec
{
    const Bake& bake = BakeAccess::of(*this);
    return answerAt(bake, offset, [&](const BakePosition& place) CAMBER_INLINE_LAMBDA {
        return toVec<Vec>(positionAt(bake, place, interpolation == Interpolation::Cubic));
    });
}

template <class Curve, class Sample>
auto BakedCurveBase<Curve, Sample>::sampleTangent(double offset) const -> Vec
{
    const Bake& bake = BakeAccess::of(*this);
    return answerAt(bake, offset, [&](const BakePosition& place) {
        return toVec<Vec>(std::is_same_v<Vec, Vec3> ? tangentAt(bake, place)
                                                    : flatTangentAt(bake, place));
    });
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::closestOffset(const Vec& point) const
{
    return detail::closestOffset(BakeAccess::of(*this), toTriple(point));
}

template <class Curve, class Sample>
double BakedCurveBase<Curve, Sample>::closestOffset(const Vec& point, double hint,
                                                    double window) const
{
    return detail::closestOffset(BakeAccess::of(*this), toTriple(point), hint, window);
}

template <class Curve, class Sample>
auto BakedCurveBase<Curve, Sample>::closestPoint(const Vec& point) const -> Vec
{
    return toVec<Vec>(detail::closestPoint(BakeAccess::of(*this), toTriple(point)));
}

template class BakedCurveBase<Curve3D, BakedSample3D>;
template class BakedCurveBase<Curve2D, BakedSample2D>;

} // namespace detail

using detail::Bake;
using detail::BakeAccess;

bool BakedCurve3D::upVectorEnabled() const
{
    return BakeAccess::of(*this).settings.upVectors;
}

Pose3D BakedCurve3D::sampleWithRotation(double offset, Interpolation interpolation,
                                        bool applyTilt) const
{
    const Bake& bake = BakeAccess::of(*this);
    return poseAt(bake, offset,
                  {.carried = carriesUp(bake),
                   .tilted = applyTilt,
                   .cubic = interpolation == Interpolation::Cubic});
}

Vec3 BakedCurve3D::sampleUpVector(double offset, bool applyTilt) const
{
    return sampleWithRotation(offset, Interpolation::Cubic, applyTilt).basis.col(1);
}

double BakedCurve3D::sampleTilt(double offset) const
{
    const Bake& bake = BakeAccess::of(*this);
    return tiltAt(bake, locate(bake, offset));
}

double BakedCurve3D::sampleWidth(double offset) const
{
    return easedValueAt(BakeAccess::of(*this), offset, &detail::Knot::width);
}

double BakedCurve3D::sampleDepth(double offset) const
{
    return easedValueAt(BakeAccess::of(*this), offset, &detail::Knot::depth);
}

Pose2D BakedCurve2D::sampleWithRotation(double offset, Interpolation interpolation) const
{
    const Bake& bake = BakeAccess::of(*this);
    const detail::BakePosition place = locate(bake, offset);
    const detail::Triple tangent = flatTangentAt(bake, place);
    return {toVec<Vec2>(positionAt(bake, place, interpolation == Interpolation::Cubic)),
            detail::arcTangent(tangent.y, tangent.x)};
}

} // namespace camber
