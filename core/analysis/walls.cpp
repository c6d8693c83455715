#include "core/analysis/walls.h"
#include "core/scene/cache/level_boxes.h"

namespace camber {
namespace {

/// The corners of a polygon within about 0.05 px of a shape.
std::vector<Vec2> outlineOf(const RoundedRectangle& shape, const Transform& toWorld)
{
    const auto pieces = static_cast<int>(
        std::min(128.0, std::ceil(2.5 * std::sqrt(shape.radius * toWorld.linear().norm()))));
    std::vector<Vec2> corners(shape.pointCount(pieces));
    for (int i = 0; i < std::ssize(corners); ++i)
        corners[i] = (toWorld * shape.point(i, pieces)).head<2>();
    return corners;
}

} // namespace

void Walls::add(NodeId node, std::span<const Vec2> corners)
{
    Vec2 centre = Vec2::Zero();
    for (const Vec2& corner : corners)
        centre += corner / static_cast<double>(corners.size());
    Wall wall{node, {}, HUGE_VAL};
    Box box;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2& from = corners[i];
        const Vec2& to = corners[(i + 1) % corners.size()];
        box.extend(Vec3(from.x(), from.y(), 0));
        if (!((to - from).norm() > 1e-6))
            continue;
        const Vec2 across = Vec2(from.y() - to.y(), to.x() - from.x()).normalized();
        const double toCentre = across.dot(centre - from);
        wall.edges.push_back({from, to, toCentre < 0 ? Vec2(-across) : across});
        wall.thickness = std::min(wall.thickness, 2 * std::abs(toCentre));
    }
    if (!wall.edges.empty() && wall.thickness > 1e-6) {
        walls.push_back(std::move(wall));
        bounds.push_back(box);
    }
}

Walls wallsOf(const Scene& scene, const SceneCache& cache)
{
    Walls found;
    for (const SceneCache::Placement& placed : cache.placements()) {
        const Geometry& geometry = cache.geometry(placed.id);
        if (placed.visible && geometry.walls.valid() && !placed.carried)
            found.levels.push_back({placed.id, geometry.walls, placed.toWorld});
        if (placed.visible && geometry.isBlock && geometry.filled
            && isPartOfLevel(scene, placed.id))
            found.add(placed.id, outlineOf(*geometry.filled, placed.toWorld));
    }
    return found;
}

} // namespace camber
