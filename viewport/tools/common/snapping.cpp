#include "viewport/tools/common/snapping.h"

namespace camber {
namespace {

/// The sine of the slope below which a line of sight counts as level.
constexpr double levelSight = 0.08;

/// Onto the grid along each axis but the one that is nearest to `kept`.
Vec3 snappedAcross(const Vec3& place, const Vec3& kept, double step)
{
    int axis = 0;
    kept.cwiseAbs().maxCoeff(&axis);
    Vec3 result = snapped(place, step);
    result[axis] = place[axis];
    return result;
}

} // namespace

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

Vec3 aboveHit(const Ground& ground, const Vec3& hit, double heightAbove, double step)
{
    Vec3 place(snapped(hit.x(), step), hit.y(), snapped(hit.z(), step));
    // From a step higher, in case the grid has moved it uphill and so under the surface.
    if (step > 0)
        place.y() = ground.floorAt(place + Vec3(0, step, 0)).value_or(hit.y());
    return place + Vec3(0, heightAbove, 0);
}

Vec3 placeNewPoint(const Document& document, const CurveTarget& target, const ViewCamera& camera,
                   const Ray& ray, bool toGround, double step)
{
    if (target.dimension() == 2)
        return snapped(Vec3(ray.origin.x(), ray.origin.y(), 0), step);

    const Ground& ground = document.cache().ground();
    const int count = target.curve().pointCount();
    // Even a path that will float has to start somewhere that can be seen.
    if (addsOnGround(camera, toGround) || count == 0) {
        if (const std::optional<GroundHit> hit = ground.raycast(ray))
            return aboveHit(ground, hit->position, target.path().heightAbove, step);
    }
    const Vec3 anchor =
        count > 0 ? target.worldPoint(target.addsAtStart() ? 0 : count - 1)
                  : Vec3(target.toWorld().translation() + Vec3(0, target.path().heightAbove, 0));
    if (!isSideView(camera) && std::abs(ray.direction.y()) > levelSight) {
        if (const std::optional<Vec3> level = hitPlane(ray, anchor, Vec3::UnitY()))
            return {snapped(level->x(), step), anchor.y(), snapped(level->z(), step)};
    }
    return snappedAcross(hitPlane(ray, anchor, camera.forward()).value_or(ray.at(10)),
                         camera.forward(), step);
}

Vec3 placeInsertedPoint(const CurveTarget& target, int segment, const Vec3& world,
                        const ViewCamera& camera, double step)
{
    const Vec3 place = snappedAcross(
        world, target.dimension() == 2 || isSideView(camera) ? camera.forward() : Vec3::UnitY(),
        step);
    const auto holds = [&](int index) {
        return (target.worldPoint(index % target.curve().pointCount()) - place).norm() < step / 4;
    };
    return holds(segment) || holds(segment + 1) ? world : place;
}

} // namespace camber
