#include "viewport/tools/timing/marker_pins.h"

#include "core/curve/api/curve_tools.h"
#include "core/scene/edits/path_edits.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/timing/trip.h"
#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

namespace camber {
namespace {

constexpr double pinHeight = 26;
constexpr std::size_t mostPinLabels = 100;
constexpr Color pinColor = Color::rgb(0xff8a5c);

void drawPin(DrawList& list, const Vec3& foot, const ViewCamera& camera, Color color, float size,
             Occlusion occlusion)
{
    const Vec3 head = pinHead(foot, camera);
    list.lines.push_back({foot, head, palette::edge.withAlpha(140), 3.5F, occlusion});
    list.lines.push_back({foot, head, color, 1.75F, occlusion});
    list.mark(foot, DrawList::Glyph::Dot, 7, color, occlusion);
    list.mark(head, DrawList::Glyph::Dot, size, color, occlusion);
    list.markers.push_back(
        {head, DrawList::Glyph::Dot, size / 3, palette::edge, {0, 0, 0, 0}, occlusion});
}

void drawFacing(DrawList& list, const CurveTarget& path, int marker, const ViewCamera& camera,
                bool hovered)
{
    const Vec3 foot = pinFoot(path, marker);
    const Vec3 tip = facingTip(path, marker, camera);
    const Vec2 along =
        camera.project(tip).value_or(Vec2::Zero()) - camera.project(foot).value_or(Vec2::Zero());
    const Color color =
        hovered ? palette::hovered
                : palette::knob.withAlpha(path.curve().markers()[marker].facing ? 255 : 130);
    list.lines.push_back({foot, tip, color, 1.75F, Occlusion::OnTop});
    list.markers.push_back({tip, DrawList::Glyph::Arrow, hovered ? 17.F : 14.F, color,
                            palette::edge, Occlusion::OnTop, along.normalized()});
}

void drawPinsOf(DrawList& list, const CurveTarget& path, const ViewCamera& camera, bool bright,
                const Handle& under)
{
    const PixelBox screen(Vec2::Constant(-16), Vec2(camera.size.array() + 16));
    const std::optional<int> hovered =
        under.kind == Handle::Kind::Pin ? std::optional(under.index) : std::nullopt;
    std::vector<int> selected = path.selectedMarkers();
    std::ranges::sort(selected);
    std::size_t labels = 0;
    Vec2 last = Vec2::Constant(HUGE_VAL);
    const auto draw = [&](int index) {
        const Vec3 foot = pinFoot(path, index);
        const std::optional<Vec2> pixel = camera.project(pinHead(foot, camera));
        const bool isSelected = std::ranges::binary_search(selected, index);
        const bool picked = isSelected || index == hovered;
        if (!pixel || !screen.contains(*pixel) || (!picked && (*pixel - last).norm() < 4))
            return;
        last = *pixel;
        if (!bright)
            return drawPin(list, foot, camera, pinColor.withAlpha(200), 10, Occlusion::Faint);
        if (showsFacing(path, index))
            drawFacing(list, path, index, camera, under.is(Handle::Kind::Facing, index));
        if (isSelected)
            list.mark(pinHead(foot, camera), DrawList::Glyph::Ring, 24, palette::white);
        drawPin(list, foot, camera, index == hovered ? palette::hovered : pinColor,
                picked ? 16 : 14, Occlusion::OnTop);
        if (const QString caption = markerCaption(path.curve().markers()[index], path.dimension());
            !caption.isEmpty() && (labels++ < mostPinLabels || index == hovered))
            list.labels.push_back({.pixel = *pixel, .text = caption, .gap = 16});
    };
    // The first labels get the best places.
    std::ranges::for_each(selected, draw);
    for (int i = 0; i < std::ssize(path.curve().markers()); ++i) {
        if (!std::ranges::binary_search(selected, i))
            draw(i);
    }
}

} // namespace

Vec3 pinFoot(const CurveTarget& path, int marker)
{
    return path.toWorld() * positionAtParameter(path.curve(), path.curve().markers()[marker].at);
}

Vec3 pinHead(const Vec3& foot, const ViewCamera& camera)
{
    return foot + camera.up() * (pinHeight * camera.unitsPerPixel(foot));
}

Vec3 facingTip(const CurveTarget& path, int marker, const ViewCamera& camera)
{
    const Vec3 foot = pinFoot(path, marker);
    const double facing = path.curve().markers()[marker].facing.value_or(facingAlong(
        path.baked().sampleTangent(path.baked().markerOffset(marker)), path.dimension()));
    return foot
           + (path.toWorld().linear() * facingDirection(facing, path.dimension())).normalized() * 58
                 * camera.unitsPerPixel(foot);
}

bool showsFacing(const CurveTarget& path, int marker)
{
    const Marker& own = path.curve().markers()[marker];
    return own.wait > 0 && (own.facing || path.selectedMarker() == marker);
}

void drawPins(DrawList& list, const Document& document, int dimension, const ViewCamera& camera,
              const Handle& hovered)
{
    const std::optional<NodeId> shown = timedPath(document);
    for (const SceneCache::Placement& placed : document.cache().placements().subspan(1)) {
        const Node& node = document.scene().node(placed.id);
        const Path* path = node.as<Path>();
        if (!path || path->curve.markers().empty() || !placed.visible
            || node.dimension() != dimension || document.cache().curve(node.id).pointCount() == 0)
            continue;

        drawPinsOf(list, {document, node.id}, camera, node.id == shown,
                   hovered.node == node.id ? hovered : Handle());
    }
}

void drawNewPin(DrawList& list, const Vec3& foot, const ViewCamera& camera)
{
    drawPin(list, foot, camera, palette::hovered.withAlpha(190), 14, Occlusion::OnTop);
}

QString markerCaption(const Marker& marker, int dimension)
{
    QStringList parts;
    if (const QString name = QString::fromStdString(marker.name).simplified(); !name.isEmpty())
        parts << (name.size() > 32 ? name.left(31) + QChar(0x2026) : name);
    if (marker.wait > 0)
        parts << Tools::tr("wait %1 s").arg(numberText(marker.wait));
    if (marker.speed == 0.0)
        parts << Tools::tr("no limit");
    else if (marker.speed)
        parts << Tools::tr("limit %1/s").arg(lengthText(*marker.speed, dimension));
    if (!marker.lookAt.empty())
        parts << Tools::tr("look at %1")
                     .arg(QString::fromStdString(marker.lookAt)
                              .section('/', -1)
                              .simplified()
                              .left(32));
    return parts.join(QStringLiteral(" · "));
}

} // namespace camber
