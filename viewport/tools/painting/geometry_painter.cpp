#include "viewport/tools/painting/geometry_painter.h"

#include "core/ground/picture.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/view/palette.h"

namespace camber {
namespace {

void paintWater(DrawList& list, const Geometry& geometry, const Transform& toWorld,
                Occlusion occlusion)
{
    const Color water = geometry.color.mixed(Color::rgb(0x1d5c8f), 0.45).withAlpha(205);
    const Color shore = geometry.color.mixed(palette::white, 0.5).withAlpha(150);
    const auto edge = [&](std::size_t i, double side) {
        return Vec3(toWorld * Vec3(geometry.water[i].centre + side * geometry.water[i].toRight));
    };
    for (std::size_t i = 1; i < geometry.water.size(); ++i) {
        list.triangles.push_back({edge(i - 1, -1), edge(i - 1, 1), edge(i, 1), water, occlusion});
        list.triangles.push_back({edge(i - 1, -1), edge(i, 1), edge(i, -1), water, occlusion});
    }
    for (const double side : {-1.0, 1.0}) {
        for (std::size_t i = 1; i < geometry.water.size(); ++i)
            list.lines.push_back({edge(i - 1, side), edge(i, side), shore, 1, occlusion});
    }
}

} // namespace

void paintGeometry(DrawList& list, const ShownScene& shown, const Node& node, Occlusion ofWater)
{
    const Geometry& geometry = shown.cache.geometry(node.id);
    const SceneCache::Placement& placed = shown.cache.placement(node.id);
    const Transform& toWorld = placed.toWorld;
    for (const Geometry::MeshPart& part : geometry.meshes) {
        if (!geometry.isGround || (geometry.isLevel && placed.carried))
            list.solids.push_back({part.mesh, toWorld * part.toNode, part.color, placed.dimmed});
    }
    std::vector<DrawList::Image>& layer = placed.carried ? list.sprites : list.images;
    for (const CanvasRun& run : geometry.canvas)
        layer.push_back(
            {.toWorld = toWorld * geometry.canvasToNode, .run = run, .dimmed = placed.dimmed});
    for (const auto& [picture, opacity] : geometry.sprites) {
        const Vec3 size(picture->width(), picture->height(), 1);
        layer.push_back(
            {picture, toWorld * makeTransform(Vec3::Zero(), Mat3::Identity(), size), opacity});
    }
    for (int i = 0; geometry.filled && i < geometry.filled->pointCount(); ++i) {
        const Vec3 from = toWorld * geometry.filled->point(i);
        const Vec3 to = toWorld * geometry.filled->point(i + 1);
        list.triangles.push_back(
            {toWorld.translation(), from, to, geometry.color, Occlusion::OnTop});
        list.lines.push_back(
            {from, to, geometry.color.mixed(palette::edge, 0.35), 1.25, Occlusion::OnTop});
    }
    paintWater(list, geometry, toWorld, ofWater);
}

} // namespace camber
