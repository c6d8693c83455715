#include "viewport/tools/editing/tool_overlay.h"

#include "core/analysis/profile.h"
#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/common/soft_selection.h"
#include <utility>

namespace camber {
namespace {

/// Lets a great many points have one marker to each patch of the screen, so that a path that winds
/// to and fro does not vanish under them.
class Patches {
public:
    Patches(const PixelBox& screen, int points)
        : m_origin(screen.min()), m_columns(static_cast<int>(screen.sizes().x() / side) + 1),
          m_marks(points > crowd ? m_columns * (static_cast<int>(screen.sizes().y() / side) + 1)
                                 : 0)
    {
    }

    /// For a pixel on the screen. A selected point is also let onto a patch that has a plain one.
    [[nodiscard]] bool take(const Vec2& pixel, bool selected)
    {
        if (m_marks.empty())
            return true;
        const Vec2 patch = (pixel - m_origin) / side;
        int& mark = m_marks[static_cast<int>(patch.y()) * m_columns + static_cast<int>(patch.x())];
        const int wanted = selected ? 2 : 1;
        return std::exchange(mark, std::max(mark, wanted)) < wanted;
    }

private:
    static constexpr int crowd = 5000;
    static constexpr double side = 14;

    Vec2 m_origin;
    int m_columns;
    std::vector<int> m_marks;
};

} // namespace

ToolOverlay::ToolOverlay(DrawList& list, const Document& document, const CurveTarget& target,
                         const ToolSettings& settings, const ViewCamera& camera)
    : m_list(list), m_scene(document.scene()), m_cache(document.cache()), m_target(target),
      m_settings(settings), m_camera(camera), m_handles(target, settings, camera)
{
}

void ToolOverlay::drawHandles(const Handle& hovered) const
{
    if (m_target.hasTilt() && !m_target.isRiver() && m_cache.nodesFollowing(m_target.id()).empty()
        && m_settings.tiltHandles && !m_handles.selected().empty())
        drawTies();
    if (m_target.dimension() == 3 && !m_target.isRiver())
        drawFootprint();
    for (const Handle& knob : m_handles.knobs())
        drawKnob(knob, hovered.is(knob.kind, knob.index));
    drawPoints();
}

void ToolOverlay::drawHoveredPoint(int index) const
{
    const bool square = m_target.hasHandles();
    m_list.mark(m_target.worldPoint(index),
                square ? DrawList::Glyph::Square : DrawList::Glyph::Cross, square ? 13.F : 17.F,
                m_settings.mode == ToolMode::Delete ? palette::danger : palette::hovered);
}

void ToolOverlay::drawPoints() const
{
    const Curve3D& curve = m_target.curve();
    const Projector projector(m_camera, m_target.toWorld());
    const PixelBox screen = projector.screen();
    const auto glyph = m_target.hasHandles() ? DrawList::Glyph::Square : DrawList::Glyph::Cross;
    const float size = m_target.hasHandles() ? 11 : 15;
    const Color plain = m_target.path().color.withAlpha(255);

    // Points closer than their own size would only smear the curve, so some are left out.
    Vec2 lastMarker = Vec2::Constant(HUGE_VAL);
    Vec2 lastDrop = lastMarker;
    bool lastSelected = false;
    Patches patches(screen, curve.pointCount());
    const double falloff = m_handles.selected().empty() ? 0 : falloffOn(m_target, m_settings);
    const std::vector<double> distances =
        falloff > 0 ? distancesFromSelection(m_target) : std::vector<double>();
    auto nextSelected = m_handles.selected().begin();
    for (int i = 0; i < curve.pointCount(); ++i) {
        const bool selected = nextSelected != m_handles.selected().end() && *nextSelected == i;
        nextSelected += selected ? 1 : 0;
        const Vec3 view = projector.view(curve.point(i).position);
        const Vec2 pixel = projector.pixel(view);

        const bool crowded = (pixel - lastMarker).squaredNorm() < 36 && (!selected || lastSelected);
        if (!projector.inFront(view) || !screen.contains(pixel) || crowded
            || !patches.take(pixel, selected))
            continue;
        lastMarker = pixel;
        lastSelected = selected;

        const Vec3 world = projector.world(view);
        // The apex of a rounded corner stands for its ends.
        if (roundedCornerWith(curve, i)) {
            m_list.mark(world, DrawList::Glyph::Dot, 6,
                        i == 0     ? palette::white
                        : selected ? palette::selected
                                   : plain);
            continue;
        }
        if (m_target.dimension() == 3 && (pixel - lastDrop).squaredNorm() > 144) {
            lastDrop = pixel;
            drawDropLine(world);
        }
        const Color fill = i == 0 ? palette::white : selected ? palette::selected : plain;
        if (const double weight = falloff > 0 && !selected ? softWeight(distances[i], falloff) : 0;
            weight > 0)
            m_list.mark(world, DrawList::Glyph::Ring, 18 + 12 * float(weight),
                        palette::selected.withAlpha(std::uint8_t(110 + 145 * weight)));
        // The first point stays white and waypoints are amber, so for them selection is a frame.
        if (selected && !m_target.hasHandles())
            m_list.mark(world, DrawList::Glyph::Ring, 26, palette::white);
        else if (i == 0 && selected)
            m_list.mark(world, glyph, size + 7, palette::selected);
        m_list.mark(world, glyph, size + (selected && i > 0 ? 2 : 0), fill);
    }
}

void ToolOverlay::drawDropLine(const Vec3& world) const
{
    const Ground& ground = groundSeenBy(m_cache, {world + Vec3(0, 1e-6, 0), -Vec3::UnitY()});
    const std::optional<double> floor = ground.empty() ? 0.0 : ground.floorAt(world);
    if (!floor || std::abs(*floor - world.y()) < 3 * m_camera.unitsPerPixel(world))
        return;
    const Vec3 foot(world.x(), *floor, world.z());
    const bool buried = !ground.empty() && *floor > world.y() && !m_target.isRiver();
    const Color color =
        buried ? palette::danger : m_target.path().color.mixed(palette::white, 0.55);
    m_list.lines.push_back(
        {world, foot, color.withAlpha(130), 1, buried ? Occlusion::OnTop : Occlusion::Faint});
    m_list.markers.push_back(
        {foot, DrawList::Glyph::Dot, 5, color.withAlpha(200), {0, 0, 0, 0}, Occlusion::Faint});
}

void ToolOverlay::drawFootprint() const
{
    const BakedCurve3D& baked = m_target.baked();
    const Ground& ground = m_cache.carvedGround();
    const int steps = std::clamp(12 * m_target.curve().segmentCount(), 0, 240);
    // A path that is too intricate for so few steps would get a false one.
    if (m_target.curve().segmentCount() > 80)
        return;
    std::optional<Vec3> last;
    for (int step = 0; step <= steps && steps > 0; ++step) {
        const Vec3 world = m_target.toWorld() * baked.sample(baked.length() * step / steps);
        const std::optional<double> floor = ground.empty() ? 0.0 : ground.floorAt(world);
        const double pixel = m_camera.unitsPerPixel(world);
        std::optional<Vec3> foot;
        if (floor && world.y() - *floor > 4 * pixel)
            foot = Vec3(world.x(), *floor, world.z());
        // Not across the edge of a roof or a cliff.
        if (foot && last && std::abs(foot->y() - last->y()) < 0.8 * (*foot - *last).norm())
            m_list.lines.push_back(
                {*last, *foot, palette::edge.withAlpha(95), 2, Occlusion::Hidden});
        last = foot;
    }
}

void ToolOverlay::drawApex(int segment, bool hovered) const
{
    const int end = neighbourOf(m_target.curve(), segment, Side::Out);
    const Vec3 apex = PointHandles::position(m_target, {Handle::Kind::Apex, {}, segment}, m_camera);
    const bool selected = m_handles.isSelected(segment) && m_handles.isSelected(end);
    const Color color = hovered    ? palette::hovered
                        : selected ? palette::selected
                                   : m_target.path().color.withAlpha(255);
    for (const int index : {segment, end})
        m_list.lines.push_back(
            {m_target.worldPoint(index), apex, color.withAlpha(150), 1, Occlusion::OnTop});
    if (m_target.dimension() == 3)
        drawDropLine(apex);
    m_list.mark(apex, DrawList::Glyph::Square, hovered || selected ? 13 : 11, color);
}

void ToolOverlay::drawRadiusKnob(const Handle& knob, bool hovered) const
{
    const Vec3 world = PointHandles::position(m_target, knob, m_camera);
    const Color color = hovered ? palette::hovered : palette::knob;
    const auto [apex, perRadius, radius] = *RadiusKnob::at(m_target, knob.index);
    m_list.lines.push_back({apex, world, color.withAlpha(130), 1, Occlusion::OnTop});
    m_list.mark(world, DrawList::Glyph::Ring, hovered ? 16 : 14, color);
    if (const std::optional<Vec2> pixel = m_camera.project(world);
        pixel && (hovered || (radius > 0 && m_handles.selected().size() <= 2)))
        m_list.labels.push_back(
            {.pixel = *pixel,
             .text = Tools::tr("Radius %1").arg(lengthText(radius, m_target.dimension())),
             .gap = 12});
}

void ToolOverlay::drawKnob(const Handle& knob, bool hovered) const
{
    if (knob.kind == Handle::Kind::Tilt)
        return drawTiltRing(knob.index, hovered);
    if (knob.kind == Handle::Kind::Apex)
        return drawApex(knob.index, hovered);
    if (knob.kind == Handle::Kind::Radius)
        return drawRadiusKnob(knob, hovered);
    const bool tangent = knob.kind == Handle::Kind::In || knob.kind == Handle::Kind::Out;
    const bool bright = hovered || m_handles.isSelected(knob.index);
    const Color color = hovered ? palette::hovered : tangent ? palette::tangent : palette::knob;
    const auto glyph = tangent                            ? DrawList::Glyph::Diamond
                       : knob.kind == Handle::Kind::Depth ? DrawList::Glyph::Arrow
                                                          : DrawList::Glyph::Dot;
    const Vec3 world = PointHandles::position(m_target, knob, m_camera);
    m_list.lines.push_back({m_target.worldPoint(knob.index), world,
                            color.withAlpha(bright ? 235 : 95), bright ? 1.5F : 1,
                            Occlusion::OnTop});
    m_list.markers.push_back({world, glyph,
                              hovered  ? 15.F
                              : bright ? 13.F
                                       : 9.F,
                              color.withAlpha(bright ? 255 : 190), palette::edge, Occlusion::OnTop,
                              Vec2::UnitY()});
    if (const std::optional<Vec2> pixel = m_camera.project(world); pixel && hovered && !tangent) {
        const CurvePoint3D& point = m_target.curve().point(knob.index);
        m_list.labels.push_back(
            {*pixel + Vec2(6, 0), knob.kind == Handle::Kind::Depth
                                      ? Tools::tr("Depth %1").arg(lengthText(point.depth, 3))
                                      : Tools::tr("Width %1").arg(lengthText(point.width, 3))});
    }
}

void ToolOverlay::drawTiltRing(int index, bool hovered) const
{
    const TiltRing ring(m_target, index, m_camera);
    const Color color = hovered ? palette::hovered : palette::tilt;
    const double step = radians(360) / TiltRing::pieces;
    for (int i = 0; i < TiltRing::pieces; ++i) {
        m_list.lines.push_back({ring.at(i * step), ring.at((i + 1) * step), color.withAlpha(230),
                                hovered ? 2.5F : 1.75F, Occlusion::OnTop});
    }
    // A wedge from untilted to the knob shows how far it has been turned.
    const double swept = std::fmod(ring.tilt(), radians(360));
    for (int i = 0; i < 16; ++i) {
        m_list.triangles.push_back({ring.centre(), ring.at(swept * i / 16),
                                    ring.at(swept * (i + 1) / 16), palette::tilt.withAlpha(70),
                                    Occlusion::OnTop});
    }
    const Vec3 knob = ring.at(ring.tilt());
    m_list.lines.push_back({ring.centre(), knob, color, 1.5, Occlusion::OnTop});
    m_list.mark(knob, DrawList::Glyph::Dot, hovered ? 15.F : 13.F, color);
    const std::optional<Vec2> pixel = m_camera.project(knob);
    if (pixel && (hovered || m_handles.selected().size() == 1)) {
        const double bank =
            trueBank(m_target.baked(), m_target.toWorld(), m_target.baked().pointOffset(index),
                     ridingStyle(m_scene, riderOf(m_scene, m_target.id())));
        const bool leans =
            std::abs(std::remainder(bank - ring.tilt(), radians(360))) > radians(0.05);
        m_list.labels.push_back(
            {.pixel = *pixel,
             .text =
                 leans ? Tools::tr("Tilt %1 · bank %2").arg(angleText(ring.tilt()), angleText(bank))
                       : Tools::tr("Tilt %1").arg(angleText(ring.tilt())),
             .gap = 12});
    }
}

void ToolOverlay::drawTies() const
{
    // Like a railway's, so that the bank shows between the points too. Their spacing is a power of
    // two, so zooming adds or drops every other one and the rest stay put.
    const Curve3D& curve = m_target.curve();
    const BakedCurve3D& baked = m_target.baked();
    const Projector projector(m_camera, m_target.toWorld());
    const Color color = m_target.path().color.mixed(palette::white, 0.3).withAlpha(170);
    const double scale = std::cbrt(std::abs(m_target.toWorld().linear().determinant()));
    int budget = 1500;
    for (int i = 0; i < curve.segmentCount() && budget > 0; ++i) {
        const Vec3 from = projector.view(curve.point(i).position);
        const Vec3 to =
            projector.view(curve.point(i + 1 < curve.pointCount() ? i + 1 : 0).position);
        const double pixel = 1 / (scale * projector.pixelsPerUnit((from + to) / 2));
        const double start = baked.pointOffset(i);
        const double end = baked.pointOffset(i + 1);
        if (!(projector.inFront(from) || projector.inFront(to)) || end - start < 12 * pixel)
            continue;
        const double step =
            std::exp2(std::ceil(std::log2(std::max(9 * pixel, (end - start) / 96))));
        for (double k = std::ceil(start / step); k * step < end; ++k, --budget) {
            const Pose3D pose = baked.sampleWithRotation(k * step);
            const Vec3 centre = m_target.toWorld() * pose.position;
            const Vec3 across = (m_target.toWorld().linear() * pose.basis.col(0)).normalized() * 8
                                / projector.pixelsPerUnit(projector.view(pose.position));
            m_list.lines.push_back(
                {centre - across, centre + across, color, 1.25, Occlusion::Hidden});
        }
    }
}

void ToolOverlay::drawGhost(const Vec3& world) const
{
    m_list.markers.push_back(
        {world, DrawList::Glyph::Square, 12, palette::hovered.withAlpha(150), palette::white});
}

void ToolOverlay::drawPreview(const Curve3D& curve) const
{
    const Projector projector(m_camera, m_target.toWorld());
    projector.flatten(curve, projector.screen(), [&](const CurvePiece& piece) {
        m_list.lines.push_back({projector.world(piece.from), projector.world(piece.to),
                                palette::hovered.withAlpha(170), 1.5, Occlusion::OnTop});
    });
}

void ToolOverlay::drawNewPoint(const Vec3& world) const
{
    Curve3D curve = m_target.curve();
    const int index = m_target.addsAtStart() ? 0 : curve.pointCount();
    const bool smooth = m_settings.addStyle == AddStyle::Smooth || !m_target.hasHandles();
    curve.insertPoint(index, {.position = m_target.localPoint(world),
                              .mode = smooth ? HandleMode::Auto : HandleMode::Free});
    if (m_target.hasHandles() || m_target.path().smooth)
        refreshAutoAround(curve, index);
    Curve3D around;
    for (const int i :
         {neighbourOf(curve, index, Side::In), index, neighbourOf(curve, index, Side::Out)}) {
        if (i >= 0)
            around.addPoint(curve.point(i));
    }
    drawPreview(around);
    if (m_target.dimension() == 3)
        drawDropLine(world);
    drawGhost(world);
}

void ToolOverlay::drawClosing() const
{
    Curve3D curve = m_target.curve();
    curve.setClosed(true);
    refreshAutoAround(curve, 0);
    Curve3D seam;
    seam.addPoint(curve.point(curve.pointCount() - 1));
    seam.addPoint(curve.point(0));
    drawPreview(seam);
}

} // namespace camber
