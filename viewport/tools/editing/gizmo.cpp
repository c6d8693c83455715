#include "viewport/tools/editing/gizmo.h"

#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

namespace camber {
namespace {

constexpr double armInPixels = 84;
constexpr double armStart = 0.2;
constexpr double planeFrom = 0.3;
constexpr double planeTo = 0.54;
constexpr int gizmoRingPieces = 64;

} // namespace

std::optional<Gizmo> Gizmo::of(const Document& document, ToolMode mode, int dimension,
                               const ViewCamera& camera)
{
    if (mode < ToolMode::Move || mode > ToolMode::Scale)
        return std::nullopt;
    const Movables movables(document, dimension);
    if (movables.empty() || !camera.project(movables.centre()))
        return std::nullopt;
    return Gizmo(movables, mode, camera);
}

Gizmo::Gizmo(const Movables& movables, ToolMode mode, ViewCamera camera)
    : m_camera(std::move(camera)), m_mode(mode), m_dimension(movables.dimension()),
      m_centre(movables.centre()),
      m_arms((mode == ToolMode::Scale ? movables.scaleAxes() : Mat3::Identity()) * armInPixels
             * m_camera.unitsPerPixel(m_centre))
{
}

bool Gizmo::showsAxis(int axis) const
{
    if (m_mode == ToolMode::Rotate)
        return m_dimension == 3 || axis == 2;
    return std::abs(m_arms.col(axis).normalized().dot(m_camera.forward())) < 0.98;
}

bool Gizmo::showsPlane(int axis) const
{
    return m_mode != ToolMode::Rotate
           && std::abs(m_arms.col(axis).normalized().dot(m_camera.forward())) > 0.25;
}

Vec3 Gizmo::onPlane(int axis, double u, double v) const
{
    return m_centre + m_arms.col((axis + 1) % 3) * u + m_arms.col((axis + 2) % 3) * v;
}

Vec3 Gizmo::onRing(int axis, int piece) const
{
    const double angle = radians(360) * piece / gizmoRingPieces;
    return onPlane(axis, std::cos(angle), std::sin(angle));
}

Vec3 Gizmo::position(const Handle& part) const
{
    if (part.kind == Handle::Kind::GizmoPlane)
        return onPlane(part.index, (planeFrom + planeTo) / 2, (planeFrom + planeTo) / 2);
    if (part.kind == Handle::Kind::GizmoCentre)
        return m_centre;
    if (m_mode == ToolMode::Rotate)
        return onRing(part.index, gizmoRingPieces / 8);
    return m_centre + m_arms.col(part.index);
}

double Gizmo::distanceToAxis(int axis, const Vec2& pixel) const
{
    if (m_mode != ToolMode::Rotate) {
        return pixelDistance(m_camera, m_centre + m_arms.col(axis) * armStart,
                             m_centre + m_arms.col(axis) * 1.08, pixel);
    }
    double nearest = HUGE_VAL;
    for (int i = 0; i < gizmoRingPieces; ++i)
        nearest =
            std::min(nearest, pixelDistance(m_camera, onRing(axis, i), onRing(axis, i + 1), pixel));
    return nearest;
}

Handle Gizmo::pick(const Vec2& pixel) const
{
    if (m_mode == ToolMode::Scale && pixelDistance(m_camera, m_centre, pixel) < 11)
        return {Handle::Kind::GizmoCentre};
    NearestHandle nearest{8};
    for (int axis = 0; axis < 3; ++axis) {
        const Handle plane{Handle::Kind::GizmoPlane, NodeId::Root, axis};
        if (showsPlane(axis))
            nearest.offer(plane, pixelDistance(m_camera, position(plane), pixel) - 5);
        if (showsAxis(axis))
            nearest.offer({Handle::Kind::GizmoAxis, NodeId::Root, axis},
                          distanceToAxis(axis, pixel));
    }
    return nearest.handle;
}

void Gizmo::draw(DrawList& list, const Handle& hovered) const
{
    constexpr Occlusion top = Occlusion::OnTop;
    for (int axis = 0; axis < 3; ++axis) {
        if (showsPlane(axis)) {
            const bool lit = hovered.is(Handle::Kind::GizmoPlane, axis);
            list.addPane({onPlane(axis, planeFrom, planeFrom), onPlane(axis, planeTo, planeFrom),
                          onPlane(axis, planeTo, planeTo), onPlane(axis, planeFrom, planeTo)},
                         lit ? palette::hovered : palette::axes[axis], 120, 1.25);
        }
        if (!showsAxis(axis))
            continue;
        const Color color =
            hovered.is(Handle::Kind::GizmoAxis, axis) ? palette::hovered : palette::axes[axis];
        if (m_mode == ToolMode::Rotate) {
            for (int i = 0; i < gizmoRingPieces; ++i)
                list.lines.push_back({onRing(axis, i), onRing(axis, i + 1), color, 2.5, top});
            continue;
        }
        const Vec3 tip = m_centre + m_arms.col(axis);
        const Vec2 centre = *m_camera.project(m_centre);
        list.lines.push_back({m_centre + m_arms.col(axis) * armStart, tip, color, 2.5, top});
        const bool arrow = m_mode == ToolMode::Move;
        list.markers.push_back({tip, arrow ? DrawList::Glyph::Arrow : DrawList::Glyph::Square,
                                arrow ? 17.F : 11.F, color, palette::edge, top,
                                (m_camera.project(tip).value_or(centre) - centre).normalized()});
    }
    if (m_mode == ToolMode::Scale) {
        const bool lit = hovered.kind == Handle::Kind::GizmoCentre;
        list.mark(m_centre, DrawList::Glyph::Ring, 22, lit ? palette::hovered : palette::white);
    }
}

} // namespace camber
