#include "viewport/tools/common/snapping.h"
#include "core/scene/values/tile_grid.h"
#include <array>

namespace camber {
namespace {

/// The sine of the slope below which a line of sight counts as level.
constexpr double levelSight = 0.08;

/// Onto the grid along each axis but the one that is nearest to `kept`.
Vec3 snappedAcross(const Vec3& place, const Vec3& kept, const SnapGrid& grid)
{
    int axis = 0;
    kept.cwiseAbs().maxCoeff(&axis);
    Vec3 result = grid.nearest(place);
    result[axis] = place[axis];
    return result;
}

} // namespace

SnapGrid SnapGrid::of(const SceneCache& cache, const ToolSettings& settings, int dimension)
{
    const TileGrid* tiles = settings.snapToTiles ? cache.tileGrid(dimension) : nullptr;
    SnapGrid grid{tiles ? tiles->tileWidth : settings.moveStep(dimension), tiles};
    if (settings.snapToCentres && !(tiles && tiles->atCentres)) {
        const Mat3 sides = grid.cell().linear();
        grid.shift = (sides.col(0) + sides.col(dimension - 1)) / 2;
    }
    return grid;
}

Vec3 SnapGrid::nearest(const Vec3& place) const
{
    if (!tiles)
        return snapped(place - shift, step) + shift;
    Vec3 result = tiles->nearest(place - shift) + shift;
    if (tiles->dimension == 3)
        result.y() = snapped(place.y(), step);
    return result;
}

Transform SnapGrid::cell() const
{
    Transform cell = makeTransform(Vec3::Zero(), Mat3::Identity(), Vec3::Constant(step));
    if (!tiles)
        return cell;
    // Hexagons have no such lines, so theirs go through the centres.
    const bool square = std::abs(tiles->steps.col(0).dot(tiles->steps.col(1))) < 1e-9;
    const Vec2 corner =
        tiles->origin - tiles->steps * Vec2::Constant(tiles->atCentres && square ? 0.5 : 0);
    const std::array axes{0, tiles->dimension - 1};
    cell.linear()(axes, axes) = tiles->steps;
    cell.translation()(axes) = corner;
    return cell;
}

std::optional<NodeId> levelPlaceAt(const Document& document, int dimension,
                                   const ViewCamera& camera, const Vec2& pixel)
{
    const SceneCache& cache = document.cache();
    std::optional<NodeId> found;
    double nearest = 8;
    for (const SceneCache::Placement& placed : cache.placements()) {
        if (!cache.geometry(placed.id).isPlace || !placed.visible || placed.carried
            || document.scene().node(placed.id).dimension() != dimension)
            continue;
        const Vec3 origin = placed.toWorld.translation();
        const std::optional<Vec2> seen = camera.project(origin);
        if (!seen || (*seen - pixel).norm() >= nearest)
            continue;
        const Ray ray = camera.rayThrough(*seen);
        const double before =
            (origin - ray.origin).dot(ray.direction) - 30 * camera.unitsPerPixel(origin);
        const std::optional<GroundHit> cover =
            dimension == 3 ? cache.ground().raycast(ray, before) : std::nullopt;
        if (!cover || NodeId{cover->owner} == placed.id) {
            nearest = (*seen - pixel).norm();
            found = placed.id;
        }
    }
    return found;
}

const Ground& groundSeenBy(const SceneCache& cache, const Ray& ray)
{
    const Ground& ground = cache.ground();
    const bool anyBox = ground.backdrops().size() > cache.carvedGround().backdrops().size();
    const std::optional<GroundHit> hit = anyBox ? ground.raycast(ray) : std::nullopt;
    return hit && std::ranges::count(ground.terrains(), hit->owner, &Ground::Terrain::owner) == 0
               ? ground
               : cache.carvedGround();
}

std::optional<Vec3> hitPlane(const Ray& ray, const Vec3& point, const Vec3& normal)
{
    const double facing = normal.dot(ray.direction);
    const double distance = normal.dot(point - ray.origin) / facing;
    if (!(std::abs(facing) > 0.01 && distance >= 0))
        return std::nullopt;
    // Put back on the plane exactly, so that a level plane gives one height and not a spread.
    const Vec3 hit = ray.at(distance);
    return Vec3(hit - normal * normal.dot(hit - point));
}

std::optional<double> dragAlongAxis(const ViewCamera& camera, const Vec3& origin, const Vec3& axis,
                                    const Vec2& from, const Vec2& to)
{
    const Vec3 sight = camera.rayThrough(from).direction;
    const Vec3 across = sight - axis * axis.dot(sight);
    if (across.norm() < 0.15)
        return (from.y() - to.y()) * camera.unitsPerPixel(origin);
    const std::optional<Vec3> start =
        hitPlane(camera.rayThrough(from), origin, across.normalized());
    const std::optional<Vec3> end = hitPlane(camera.rayThrough(to), origin, across.normalized());
    return start && end ? std::optional(axis.dot(*end - *start)) : std::nullopt;
}

bool isSideView(const ViewCamera& camera)
{
    return std::abs(camera.forward().y()) <= levelSight;
}

bool addsOnGround(const ViewCamera& camera, bool toGround)
{
    return toGround && !(camera.orthographic() && isSideView(camera));
}

Vec3 atSameClearance(const Ground& ground, const Vec3& from, const Vec3& to)
{
    const std::optional<double> before = ground.floorAt(from);
    const std::optional<double> after = ground.floorAt({to.x(), from.y(), to.z()});
    return before && after ? Vec3(to.x(), from.y() + *after - *before, to.z()) : to;
}

Vec3 aboveHit(const Ground& ground, const Vec3& hit, double heightAbove, const SnapGrid& grid)
{
    Vec3 place = snappedAcross(hit, Vec3::UnitY(), grid);
    // From a step higher, in case the grid has moved it uphill and so under the surface.
    if (grid.step > 0)
        place.y() = ground.floorAt(place + Vec3(0, grid.step, 0)).value_or(hit.y());
    return place + Vec3(0, heightAbove, 0);
}

Vec3 placeNewPoint(const Document& document, const CurveTarget& target, const ViewCamera& camera,
                   const Ray& ray, bool toGround, const SnapGrid& grid)
{
    if (target.dimension() == 2)
        return grid.nearest(Vec3(ray.origin.x(), ray.origin.y(), 0));

    const Ground& ground = document.cache().groundFor(target.id());
    const int count = target.curve().pointCount();
    // Even a path that will float has to start somewhere that can be seen.
    if (addsOnGround(camera, toGround) || count == 0) {
        if (const std::optional<GroundHit> hit = ground.raycast(ray))
            return aboveHit(ground, hit->position, target.path().heightAbove, grid);
    }
    const Vec3 anchor =
        count > 0 ? target.worldPoint(target.addsAtStart() ? 0 : count - 1)
                  : Vec3(target.toWorld().translation() + Vec3(0, target.path().heightAbove, 0));
    if (!isSideView(camera) && std::abs(ray.direction.y()) > levelSight) {
        if (const std::optional<Vec3> level = hitPlane(ray, anchor, Vec3::UnitY()))
            return snappedAcross({level->x(), anchor.y(), level->z()}, Vec3::UnitY(), grid);
    }
    return snappedAcross(hitPlane(ray, anchor, camera.forward()).value_or(ray.at(10)),
                         camera.forward(), grid);
}

Vec3 placeInsertedPoint(const CurveTarget& target, int segment, const Vec3& world,
                        const ViewCamera& camera, const SnapGrid& grid)
{
    const Vec3 place = snappedAcross(
        world, target.dimension() == 2 || isSideView(camera) ? camera.forward() : Vec3::UnitY(),
        grid);
    const auto holds = [&](int index) {
        return (target.worldPoint(index % target.curve().pointCount()) - place).norm()
               < grid.step / 4;
    };
    return holds(segment) || holds(segment + 1) ? world : place;
}

} // namespace camber
