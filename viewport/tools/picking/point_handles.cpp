#include "viewport/tools/picking/point_handles.h"

#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/timing/marker_pins.h"
#include "viewport/tools/view/projector.h"

namespace camber {
namespace {

// Past these, handles would hide the curve and each other.
constexpr std::size_t mostApexes = 500;
constexpr int mostSelectedWithHandles = 200;
constexpr int mostSelectedWithRings = 12;

} // namespace

TiltRing::TiltRing(const CurveTarget& target, int index, const ViewCamera& camera)
    : m_centre(target.worldPoint(index)), m_radius(radiusInPixels * camera.unitsPerPixel(m_centre)),
      m_tilt(target.curve().point(index).tilt)
{
    const BakedCurve3D& baked = target.baked();
    m_frame =
        target.toWorld().linear()
        * baked.sampleWithRotation(baked.pointOffset(index), Interpolation::Cubic, false).basis;
}

Vec3 TiltRing::at(double tilt) const
{
    return m_centre + (m_frame * Vec3(std::sin(tilt), std::cos(tilt), 0)).normalized() * m_radius;
}

double TiltRing::tiltAfter(double turn) const
{
    if (turn == 0)
        return m_tilt;
    const Vec3 spoke = at(m_tilt) - m_centre;
    const Vec3 local =
        m_frame.inverse() * (spoke * std::cos(turn) + axis().cross(spoke) * std::sin(turn));
    const double tilt = std::atan2(local.x(), local.y());
    return tilt + snapped(m_tilt + turn - tilt, radians(360));
}

std::optional<RadiusKnob> RadiusKnob::at(const CurveTarget& target, int index)
{
    const Curve3D& curve = target.curve();
    const std::optional<RoundedCorner> corner = roundedCornerAt(curve, index);
    if (!target.isFreeForm()
        || !(corner || (isCorner(curve.point(index)) && canRound(curve, index))))
        return std::nullopt;
    const Vec3 apex = corner ? corner->apex : curve.point(index).position;
    const auto towards = [&](int point) {
        return Vec3((curve.point(point).position - apex).normalized());
    };
    const Vec3 back = towards(corner ? index : neighbourOf(curve, index, Side::In));
    const Vec3 ahead = towards(neighbourOf(curve, index, Side::Out));
    // The knob is as far from the apex as the ends of the arc are.
    const Vec3 perRadius = (back + ahead) / (back - ahead).norm();
    if (!(perRadius.norm() > 0.01 && perRadius.norm() < 100))
        return std::nullopt;
    return RadiusKnob{target.toWorld() * apex, target.toWorld().linear() * perRadius,
                      corner ? corner->radius : 0};
}

PointHandles::PointHandles(const CurveTarget& target, const ToolSettings& settings,
                           const ViewCamera& camera)
    : m_selected(target.selectedPoints())
{
    const Curve3D& curve = target.curve();
    if (!target.hasHandles())
        return;
    if (const std::vector<RoundedCorner> corners = roundedCorners(curve);
        corners.size() <= mostApexes) {
        for (const RoundedCorner& corner : corners)
            m_knobs.push_back({Handle::Kind::Apex, target.id(), corner.segment});
    }
    if (settings.mode != ToolMode::Select || m_selected.size() > mostSelectedWithHandles)
        return;
    const auto offer = [&](Handle::Kind kind, int index) {
        const Handle handle{kind, target.id(), index};
        const std::optional<Vec2> pixel = camera.project(position(target, handle, camera));
        if (pixel
            && (kind == Handle::Kind::Tilt
                || pixelDistance(camera, target.worldPoint(index), *pixel) > 9))
            m_knobs.push_back(handle);
    };
    // The handles that shape the segments on either side of each selected point.
    for (const int index : m_selected) {
        if (RadiusKnob::at(target, index))
            offer(Handle::Kind::Radius, index);
        const std::optional<RoundedCorner> corner = roundedCornerWith(curve, index);
        if (corner && isSelected(corner->segment)
            && isSelected(neighbourOf(curve, corner->segment, Side::Out)))
            continue;
        for (const auto& [side, own, facing] :
             {std::tuple(Side::In, Handle::Kind::In, Handle::Kind::Out),
              std::tuple(Side::Out, Handle::Kind::Out, Handle::Kind::In)}) {
            const int next = neighbourOf(curve, index, side);
            if (next >= 0)
                offer(own, index);
            if (next >= 0 && !isSelected(next))
                offer(facing, next);
        }
    }
    if (m_selected.size() > mostSelectedWithRings || curve.segmentCount() == 0)
        return;
    for (const int index : m_selected) {
        // The two ends of a rounded corner share their knobs.
        if (const int last = neighbourOf(curve, index, Side::In);
            isSelected(last) && roundedCornerAt(curve, last))
            continue;
        if (target.hasTilt() && settings.tiltHandles)
            offer(Handle::Kind::Tilt, index);
        if (target.hasWidth()) {
            offer(Handle::Kind::WidthLeft, index);
            offer(Handle::Kind::WidthRight, index);
        }
        if (target.isRiver())
            offer(Handle::Kind::Depth, index);
    }
}

Vec3 PointHandles::knobAxis(const CurveTarget& target, const Handle& handle)
{
    if (handle.kind == Handle::Kind::Depth)
        return -target.toWorld().linear().col(1);
    const BakedCurve3D& baked = target.baked();
    const Vec3 right = baked.sampleWithRotation(baked.pointOffset(handle.index)).basis.col(0);
    return target.toWorld().linear() * right
           * (handle.kind == Handle::Kind::WidthRight ? 0.5 : -0.5);
}

Vec3 PointHandles::position(const CurveTarget& target, const Handle& handle,
                            const ViewCamera& camera)
{
    switch (handle.kind) {
    case Handle::Kind::In:
        return target.worldHandle(handle.index, Side::In);
    case Handle::Kind::Out:
        return target.worldHandle(handle.index, Side::Out);
    case Handle::Kind::Apex:
        return target.toWorld()
               * roundedCornerAt(target.curve(), handle.index).value_or(RoundedCorner()).apex;
    case Handle::Kind::Radius: {
        // It stands off, so that a sharp corner has one too.
        const RadiusKnob knob = *RadiusKnob::at(target, handle.index);
        return knob.apex + knob.perRadius * knob.radius
               + knob.perRadius.normalized() * 22 * camera.unitsPerPixel(knob.apex);
    }
    case Handle::Kind::Pin:
        return pinHead(pinFoot(target, handle.index), camera);
    case Handle::Kind::Facing:
        return facingTip(target, handle.index, camera);
    case Handle::Kind::Curve:
        return target.worldOnSegment(handle.index, handle.t);
    case Handle::Kind::Tilt: {
        const TiltRing ring(target, handle.index, camera);
        return ring.at(ring.tilt());
    }
    case Handle::Kind::WidthLeft:
    case Handle::Kind::WidthRight:
    case Handle::Kind::Depth: {
        // A narrow or shallow river's knobs stand off from the point, to stay within reach.
        const CurvePoint3D& point = target.curve().point(handle.index);
        const Vec3 centre = target.worldPoint(handle.index);
        const Vec3 axis = knobAxis(target, handle);
        const bool depth = handle.kind == Handle::Kind::Depth;
        const double least = (depth ? 44 : 24) * camera.unitsPerPixel(centre) / axis.norm();
        return centre + axis * std::max(least, depth ? point.depth : point.width);
    }
    default:
        return target.worldPoint(handle.index);
    }
}

} // namespace camber
