// The part of CurveEditTool that moves the selection with the arrow keys.

#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/common/soft_selection.h"
#include "viewport/tools/editing/curve_edit_tool.h"
#include "viewport/tools/timing/keyed_properties.h"

namespace camber {

namespace {

/// The world axis, of either sign, that is nearest to a direction.
Vec3 nearestAxis(const Vec3& direction)
{
    int axis = 0;
    direction.cwiseAbs().maxCoeff(&axis);
    return Vec3::Unit(axis) * (direction[axis] < 0 ? -1 : 1);
}

/// In 3D the arrows go along the ground, unless the view is from the side. Zero for another key.
Vec3 nudgeDirection(int key, int dimension, const ViewCamera& camera)
{
    Vec3 right = nearestAxis(camera.right());
    const bool upright = dimension == 2 || isSideView(camera);
    Vec3 up = upright ? nearestAxis(camera.up()) : Vec3(Vec3::UnitY().cross(right));
    Vec3 lift = Vec3::UnitY() * (dimension == 3 ? 1 : 0);
    switch (key) {
    case Qt::Key_Right:
        return right;
    case Qt::Key_Left:
        return -right;
    case Qt::Key_Up:
        return up;
    case Qt::Key_Down:
        return -up;
    case Qt::Key_PageUp:
        return lift;
    case Qt::Key_PageDown:
        return -lift;
    default:
        return Vec3::Zero();
    }
}

} // namespace

bool CurveEditTool::nudge(int key, bool large, const ViewCamera& camera)
{
    const Vec3 direction = nudgeDirection(key, m_dimension, camera);
    if (direction.isZero(0))
        return false;
    const SnapGrid grid = snapGrid();
    const std::optional<CurveTarget> path = target();
    double step = grid.step > 0 ? grid.step : m_dimension == 2 ? 1 : 0.1;
    // The size of a cell that way, which for a diamond is its diagonal.
    if (grid.tiles)
        step = (grid.cell().linear().transpose() * direction).cwiseAbs().sum();
    step = std::max(step, path ? path->path().cellSize : 0) * (large ? 10 : 1);

    if (path && path->selectedMarker()) {
        const double ahead = key == Qt::Key_Right || key == Qt::Key_Up ? step : -step;
        const BakedCurve3D& baked = path->baked();
        commands::changeMarkers(m_document, Tools::tr("Nudge"), path->id(), path->selectedMarkers(),
                                [&](Marker& marker, int index) {
                                    marker.at = baked.parameterAtOffset(
                                        baked.wrapOffset(baked.markerOffset(index) + ahead));
                                });
        return true;
    }
    Edit edit(m_document, Tools::tr("Nudge"));
    Movables movables(m_document, m_dimension);
    movables.soften(m_document, path ? falloffOn(*path, m_settings) : 0);
    const bool onGround = m_settings.snapToGround && m_dimension == 3 && direction.y() == 0
                          && !isSideView(camera) && (movables.arePoints() || movables.canStand());
    const Ground ground = onGround ? movables.groundBelow(m_document) : Ground();
    PlayheadKeys(m_document, m_document.selection().nodes).apply(edit, [&] {
        movables.move(edit, [&](const Movables::Item& item) {
            const Vec3 moved = item.place + direction * step * item.weight;
            return onGround ? atSameClearance(ground, item.place, moved) : moved;
        });
    });
    edit.commit();
    return true;
}

} // namespace camber
