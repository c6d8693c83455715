#include "viewport/tools/picking/stretch_handles.h"

#include "viewport/tools/common/readout.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/projector.h"

namespace camber {

std::optional<StretchHandles> StretchHandles::of(const Document& document, int dimension)
{
    const NodeId id = document.selection().current().value_or(NodeId::Root);
    const Node& node = document.scene().node(id);
    const std::optional<NodeId> path = document.scene().pathAlong(id);
    const SceneCache::Placement& placed = document.cache().placement(id);
    if (!path || node.dimension() != dimension || !placed.visible || placed.locked
        || !(document.cache().baked(*path).length() > 0)
        || !findProperty(node, "from")->applies(node))
        return std::nullopt;
    return StretchHandles(document, id, *path);
}

StretchHandles::StretchHandles(const Document& document, NodeId node, NodeId path)
    : m_node(node), m_path(document, path)
{
    const AlongPath& along = *document.scene().node(node).along();
    m_course.setRange(m_path.baked(), along.from, along.to);
}

Vec3 StretchHandles::foot(int end) const
{
    return m_path.toWorld() * m_path.baked().sample(offset(end));
}

Vec2 StretchHandles::inwards(int end, const ViewCamera& camera) const
{
    const Vec3 tangent =
        (m_path.toWorld().linear() * m_path.baked().sampleTangent(offset(end))).normalized();
    const std::optional<Vec2> from = camera.project(foot(end));
    const std::optional<Vec2> to =
        camera.project(foot(end) + tangent * camera.unitsPerPixel(foot(end)));
    return (from && to && *from != *to ? Vec2((*to - *from).normalized()) : Vec2::UnitX())
           * (end == 0 ? 1 : -1);
}

Vec3 StretchHandles::knob(int end, const ViewCamera& camera) const
{
    const Vec2 pixels = inwards(end, camera) * 11 + Vec2(0, -28);
    return foot(end)
           + (camera.right() * pixels.x() - camera.up() * pixels.y())
                 * camera.unitsPerPixel(foot(end));
}

Handle StretchHandles::pick(const ViewCamera& camera, const Vec2& pixel) const
{
    NearestHandle nearest{12};
    for (const int end : {0, 1})
        nearest.offer({Handle::Kind::StretchEnd, m_node, end},
                      pixelDistance(camera, knob(end, camera), pixel));
    return nearest.handle;
}

void StretchHandles::draw(DrawList& list, const ViewCamera& camera, const Handle& hovered) const
{
    constexpr int pieces = 400;
    const auto at = [&](int piece) {
        return Vec3(
            m_path.toWorld()
            * m_path.baked().sample(std::lerp(m_course.from, m_course.to, double(piece) / pieces)));
    };
    for (int i = 0; i < pieces; ++i)
        list.lines.push_back({at(i), at(i + 1), palette::selected, 1.5, Occlusion::OnTop});
    for (const int end : {0, 1}) {
        const bool lit = hovered.is(Handle::Kind::StretchEnd, end);
        const Color color = lit ? palette::hovered : palette::selected;
        const Vec3 head = knob(end, camera);
        list.lines.push_back({foot(end), head, color, 1.5, Occlusion::OnTop});
        list.markers.push_back({head, DrawList::Glyph::Arrow, lit ? 22.F : 19.F, color,
                                palette::edge, Occlusion::OnTop, inwards(end, camera)});
        if (const std::optional<Vec2> pixel = camera.project(head); pixel && lit) {
            const QString place =
                lengthText(m_path.baked().wrapOffset(offset(end)), m_path.dimension());
            list.labels.push_back({*pixel + Vec2(10, -16), end == 0
                                                               ? Tools::tr("From %1").arg(place)
                                                               : Tools::tr("To %1").arg(place)});
        }
    }
}

} // namespace camber
