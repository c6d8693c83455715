#include "viewport/tools/picking/link_spots.h"

#include "core/curve/api/curve_tools.h"
#include "viewport/tools/picking/picking.h"

namespace camber {
namespace {

constexpr double spotReach = 10;

/// On a point if one is near, and otherwise on the grid if the path goes through that.
LinkSpot tidiedSpot(const CurveTarget& path, double at, const ViewCamera& camera,
                    const SnapGrid& grid)
{
    const auto worldAt = [&](double place) {
        return Vec3(path.toWorld() * positionAtParameter(path.curve(), place));
    };
    const Vec3 world = worldAt(at);
    const double point = std::round(at);
    const double road =
        roadWidth(path.scene(), path.id(), path.curve().point(static_cast<int>(at)).width);
    if ((worldAt(point) - world).norm()
        < std::max(spotReach * camera.unitsPerPixel(world), road / 2))
        return {{path.id(), point}, worldAt(point)};
    const double snapped = refinedParameter(path.curve(), at, path.localPoint(grid.nearest(world)));
    at = grid.step > 0 && (worldAt(snapped) - grid.nearest(world)).norm() < grid.step / 100
             ? snapped
             : at;
    return {{path.id(), at}, worldAt(at)};
}

std::optional<LinkSpot> spotAmong(const Document& document, const ViewCamera& camera,
                                  const Vec2& pixel, const SnapGrid& grid,
                                  const std::function<bool(const Node&)>& suits)
{
    const Scene& scene = document.scene();
    std::optional<LinkSpot> found;
    double nearest = HUGE_VAL;
    for (const SceneCache::Placement& placed : document.cache().placements()) {
        const Node& node = scene.node(placed.id);
        if (!placed.visible || !node.as<Path>() || !suits(node))
            continue;
        const CurveTarget path(document, node.id);
        const Handle place = pickOnCurve(
            path, camera, pixel, roadWidth(scene, node.id, 1) > 0 ? 12 * spotReach : spotReach);
        if (place.kind == Handle::Kind::None)
            continue;
        const Vec3 world = path.worldOnSegment(place.index, place.t);
        const double distance = pixelDistance(camera, world, pixel);
        // On the road as it is seen, which is narrower from a low angle.
        const std::optional<Vec3> level =
            hitPlane(camera.rayThrough(pixel), world, Vec3::Unit(4 - node.dimension()));
        const bool onRoad =
            level
            && (*level - world).norm()
                   < roadWidth(scene, node.id, path.curve().point(place.index).width) / 2;
        if (distance < nearest && (distance <= spotReach || onRoad)) {
            nearest = distance;
            found = tidiedSpot(path, place.index + place.t, camera, grid);
        }
    }
    return found;
}

} // namespace

std::optional<LinkSpot> networkSpotAt(const Document& document, int dimension,
                                      const ViewCamera& camera, const Vec2& pixel,
                                      const SnapGrid& grid)
{
    return spotAmong(document, camera, pixel, grid, [&](const Node& node) {
        return node.dimension() == dimension && isInNetwork(document.scene(), node);
    });
}

std::optional<LinkSpot> linkSpotAt(const Document& document, const PathPoint& point,
                                   const ViewCamera& camera, const Vec2& pixel,
                                   const SnapGrid& grid)
{
    const Scene& scene = document.scene();
    const Node& own = scene.node(point.path);
    if (!isLinkable(scene, own))
        return std::nullopt;
    std::vector<PathPoint> partners{point};
    for (const Junction& junction : std::ranges::equal_range(
             *document.cache().junctions(), own.as<Path>()->curve.point(point.index).junction, {},
             &Junction::number)) {
        if (std::ranges::count(junction.points, point) > 0)
            partners = junction.points;
    }
    return spotAmong(document, camera, pixel, grid, [&](const Node& node) {
        // A rail in the air is not meant for the road that is seen behind it.
        return node.type == own.type && isLinkable(scene, node)
               && !document.cache().placement(node.id).locked
               && std::abs(node.as<Path>()->heightAbove - own.as<Path>()->heightAbove) <= sameHeight
               && std::ranges::count(partners, node.id, &PathPoint::path) == 0;
    });
}

} // namespace camber
