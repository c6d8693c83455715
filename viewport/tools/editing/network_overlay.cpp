#include "viewport/tools/editing/network_overlay.h"

#include "core/scene/network/route_keeper.h"
#include "viewport/tools/commands/network_commands.h"

#include <unordered_set>

namespace camber {

void drawNetwork(DrawList& list, const Document& document, int dimension, const ViewCamera& camera,
                 bool all)
{
    const Scene& scene = document.scene();
    const SceneCache& cache = document.cache();
    const std::unordered_set<NodeId> selected(document.selection().nodes.begin(),
                                              document.selection().nodes.end());
    for (const Junction& junction : *cache.junctions()) {
        const NodeId first = junction.points.front().path;
        if (scene.node(first).dimension() != dimension || !cache.placement(first).visible)
            continue;
        if (std::ranges::any_of(junction.points, [&](const PathPoint& point) {
                return selected.contains(point.path);
            }))
            list.mark(junction.place, DrawList::Glyph::Ring, 24, palette::junction);
        else if (all || cache.roadJunctions().openingsOf(first).empty())
            list.mark(junction.place, DrawList::Glyph::Dot, 9, palette::junction,
                      dimension == 2 ? Occlusion::OnTop : Occlusion::Faint);
    }
    const std::optional<NodeId> route = commands::selectedRoute(document);
    if (!route || scene.node(*route).dimension() != dimension || !cache.placement(*route).visible)
        return;
    for (int number = 0; const NodeId stop : stopsOf(scene, scene.node(*route))) {
        const Vec3 place = cache.toWorld(stop).translation();
        list.mark(place, DrawList::Glyph::Dot, 20,
                  selected.contains(stop) ? palette::white : palette::selected);
        ++number;
        if (const std::optional<Vec2> pixel = camera.project(place))
            list.labels.push_back(
                {*pixel, QString::number(number), DrawList::Label::Style::Letter});
    }
}

} // namespace camber
