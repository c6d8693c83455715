#include "app/qa/script/place_words.h"

#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/picking/point_handles.h"
#include "viewport/tools/picking/stretch_handles.h"

#include <algorithm>
#include <cmath>

namespace camber::qa {

namespace {

std::optional<QPoint> pixelInView(const ViewCamera& camera, const Vec3& world)
{
    const std::optional<Vec2> pixel = camera.project(world);
    return pixel && pixel->minCoeff() >= 0 && (camera.size - *pixel).minCoeff() > 0
               ? std::optional(QPointF(pixel->x(), pixel->y()).toPoint())
               : std::nullopt;
}

/// Its words, and where it is in the world. There are no words for one that a script cannot name.
std::pair<QStringList, Vec3> nameOfHandle(SceneView& view, Handle handle)
{
    using Kind = Handle::Kind;
    const Document& document = view.document();
    const ViewCamera camera = view.camera();
    if (handle.kind >= Kind::GizmoAxis) {
        const int part = 3 * (int(handle.kind) - int(Kind::GizmoAxis)) + handle.index;
        return {{"gizmo", gizmoParts()[part]},
                Gizmo::of(document, view.tool().settings().mode, view.dimension(), camera)
                    ->position(handle)};
    }
    if (handle.kind == Kind::Node)
        return {{"node", QString::fromStdString(document.scene().pathOf(handle.node))},
                document.cache().toWorld(handle.node).translation()};
    if (handle.kind == Kind::StretchEnd)
        return {{handle.index == 0 ? "stretch-start" : "stretch-end"},
                StretchHandles::of(document, view.dimension())->knob(handle.index, camera)};
    const std::optional<CurveTarget> path = view.tool().target();
    if (handle.kind == Kind::None || !path || path->id() != handle.node)
        return {{}, Vec3::Zero()};
    if (handle.kind == Kind::Curve) {
        const QString at = QString::number(handle.index + std::min(handle.t, 0.999), 'f', 3);
        handle.t = at.toDouble() - handle.index;
        return {{"curve", at}, PointHandles::position(*path, handle, camera)};
    }
    const auto* place =
        std::ranges::find(handlePlaces, handle.kind, [](const auto& each) { return each.second; });
    return {{place->first, QString::number(handle.index)},
            PointHandles::position(*path, handle, camera)};
}

} // namespace

QStringList gizmoParts()
{
    return {"x", "y", "z", "yz", "xz", "xy", "centre"};
}

NamedPlace nameHovered(SceneView& view, const QPoint& pixel, Qt::KeyboardModifiers modifiers)
{
    const auto hoverAt = [&](const QPoint& at) {
        view.move(Vec2(at.x(), at.y()), modifiers);
        return view.tool().hovered();
    };
    const Handle hovered = hoverAt(pixel);
    const auto [words, world] = nameOfHandle(view, hovered);
    // The place that a name stands for may be behind another handle, or off the screen.
    if (const std::optional<QPoint> named = pixelInView(view.camera(), world);
        named && !words.isEmpty()) {
        if (const Handle there = hoverAt(*named);
            there.node == hovered.node && there.is(hovered.kind, hovered.index))
            return {words, *named};
    }
    return {worldWords(view, pixel), pixel};
}

QStringList worldWords(const SceneView& view, const QPoint& pixel, const std::optional<Vec3>& close)
{
    const ViewCamera camera = view.camera();
    const Ray ray = camera.rayThrough(Vec2(pixel.x(), pixel.y()));
    const Vec3 world = close && view.dimension() == 3
                           ? ray.at((*close - ray.origin).dot(ray.direction))
                           : view.navigation().spotUnder(Vec2(pixel.x(), pixel.y()),
                                                         view.document().cache().ground());
    for (int decimals = 0; decimals < 12; ++decimals) {
        QStringList numbers;
        Vec3 rounded = Vec3::Zero();
        for (int axis = 0; axis < view.dimension(); ++axis) {
            const double scale = std::pow(10.0, decimals);
            numbers << QString::number(std::round(world[axis] * scale) / scale + 0.0, 'g', 15);
            rounded[axis] = numbers.back().toDouble();
        }
        if (pixelInView(camera, rounded) == pixel)
            return {"world", numbers.join(',')};
    }
    return {"pixel", QString("%1,%2").arg(pixel.x()).arg(pixel.y())};
}

} // namespace camber::qa
