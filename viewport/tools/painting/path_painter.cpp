#include "viewport/tools/painting/node_painters.h"

#include "core/scene/nodes/node_types.h"
#include "viewport/tools/painting/geometry_painter.h"
#include "viewport/tools/view/palette.h"
#include "viewport/tools/view/projector.h"

#include <utility>

namespace camber {
namespace {

/// Turns the pieces of a curve into lines: joining those of a pixel or two, and dashing a segment.
class Pen {
public:
    Pen(DrawList& list, const Projector& projector, DrawList::Line style, int dashed)
        : m_list(list), m_projector(projector), m_style(std::move(style)), m_dashed(dashed)
    {
    }

    void draw(const CurvePiece& piece)
    {
        if (piece.segment == m_dashed && m_projector.inFront(piece.from)
            && m_projector.inFront(piece.to)) {
            lift();
            return dash(piece);
        }
        if (m_down && piece.from != m_to)
            lift();
        if (!std::exchange(m_down, true))
            m_from = piece.from;
        m_to = piece.to;
        const double scale = m_projector.pixelsPerUnit(m_to);
        if ((m_to - m_from).squaredNorm() * scale * scale > 2)
            lift();
    }

    void lift()
    {
        if (std::exchange(m_down, false))
            line(m_from, m_to);
    }

private:
    void line(const Vec3& from, const Vec3& to)
    {
        DrawList::Line& added = m_list.lines.emplace_back(m_style);
        added.from = m_projector.world(from);
        added.to = m_projector.world(to);
    }

    void dash(const CurvePiece& piece)
    {
        constexpr double period = 16;
        constexpr double inked = 9;
        const double length =
            std::min((m_projector.pixel(piece.to) - m_projector.pixel(piece.from)).norm(), 4096.0);
        const auto at = [&](double pixels) {
            return Vec3(piece.from
                        + (piece.to - piece.from) * std::clamp(pixels / length, 0.0, 1.0));
        };
        for (int i = 0; i * period - m_phase < length && length > 0; ++i) {
            if (const double start = i * period - m_phase; start + inked > 0)
                line(at(start), at(start + inked));
        }
        m_phase = std::fmod(m_phase + length, period);
    }

    DrawList& m_list;
    const Projector& m_projector;
    DrawList::Line m_style;

    int m_dashed;
    Vec3 m_from = Vec3::Zero();
    Vec3 m_to = Vec3::Zero();
    bool m_down = false;
    double m_phase = 0;
};

void paintArrowhead(DrawList& list, const BakedCurve3D& baked, double offset,
                    const Transform& toWorld, const ViewCamera& camera, Color color,
                    Occlusion occlusion)
{
    const Vec3 world = toWorld * baked.sample(offset);
    const Vec3 ahead = world
                       + (toWorld.linear() * baked.sampleTangent(offset)).normalized()
                             * camera.unitsPerPixel(world);
    const std::optional<Vec2> from = camera.project(world);
    const std::optional<Vec2> to = camera.project(ahead);
    if (from && to && *from != *to) {
        list.markers.push_back({world, DrawList::Glyph::Arrow, 16, color, palette::edge, occlusion,
                                (*to - *from).normalized()});
    }
}

} // namespace

void paintPath(DrawList& list, const ShownScene& shown, const Node& node, const ViewCamera& camera,
               Emphasis emphasis, const PaintOptions& options)
{
    const Path& path = *node.as<Path>();
    const Curve3D& curve = shown.cache.curve(node.id);
    const Transform& toWorld = shown.cache.toWorld(node.id);
    const bool selected = emphasis == Emphasis::Selected;
    const bool river = typeInfo(node).hasWidth;
    const Occlusion occlusion = node.dimension() == 2 ? Occlusion::OnTop
                                : selected            ? Occlusion::Faint
                                                      : Occlusion::Hidden;
    Color color = emphasis == Emphasis::None ? path.color : path.color.mixed(palette::white, 0.22);
    paintGeometry(list, shown, node, occlusion);
    // What is built along a path shows where it runs, until it is wanted for editing.
    const bool built = std::ranges::any_of(node.children, [&](NodeId id) {
        const Geometry& geometry = shown.cache.geometry(id);
        return shown.scene.node(id).along() && shown.cache.placement(id).visible
               && !(geometry.meshes.empty() && geometry.body.isEmpty());
    });
    if (((river || path.route) && !options.marks)
        || (built && (!options.marks || emphasis == Emphasis::None)))
        return;

    const Projector projector(camera, toWorld);
    // A thin rope or strip could fall between the pixels, so it has its line too.
    const bool band =
        node.dimension() == 2
        && path.lineWidth * toWorld.linear().col(0).norm() * projector.pixelsPerUnit(Vec3::Zero())
               > 6;
    if (band)
        color = path.color.mixed(palette::white, 0.6);

    const float width = river                        ? 1.5F
                        : path.route && selected     ? 5
                        : emphasis == Emphasis::None ? 2
                                                     : 3;
    const bool dashed =
        curve.closed() && !path.route && (band || path.lineWidth == 0) && options.marks;
    Pen pen(list, projector,
            {Vec3::Zero(), Vec3::Zero(), color, width, occlusion, !river && options.marks},
            dashed ? curve.segmentCount() - 1 : -1);
    if (!band || emphasis != Emphasis::None)
        projector.flatten(
            curve, projector.screen(), [&](const CurvePiece& piece) { pen.draw(piece); },
            Parameters::Unused);
    pen.lift();

    if (!options.marks || curve.pointCount() == 0)
        return;
    // Half way along a segment, where no point or handle covers it: the first that has a length, or
    // on a one-way path each.
    const BakedCurve3D& baked = shown.cache.baked(node.id);
    for (int i = 0; i < std::min(curve.segmentCount(), 64); ++i) {
        if (!(baked.pointOffset(i + 1) > baked.pointOffset(i)))
            continue;
        paintArrowhead(list, baked, (baked.pointOffset(i) + baked.pointOffset(i + 1)) / 2, toWorld,
                       camera, color.withAlpha(255), occlusion);
        if (!path.oneWay)
            break;
    }
    const bool waypoints = node.type == NodeType::WaypointPath3D;
    for (int i = 0; node.id != options.edited && i < (waypoints ? curve.pointCount() : 1); ++i) {
        list.mark(toWorld * curve.point(i).position,
                  waypoints ? DrawList::Glyph::Cross : DrawList::Glyph::Dot, waypoints ? 13.F : 9.F,
                  i == 0 ? palette::white : color, occlusion);
    }
}

} // namespace camber
