#include "viewport/tools/painting/node_painters.h"

namespace camber {
namespace {

/// Where a ray comes down on the top of a box or a cylinder.
std::optional<GroundHit> hitOnTop(const Shape& shape, const Transform& toWorld, const Ray& ray)
{
    const Transform toLocal = toWorld.inverse();
    const Vec3 from = toLocal * ray.origin;
    const Vec3 way = toLocal.linear() * ray.direction;
    const Vec3 half = shape.extent() / 2;
    const double distance = (half.y() - from.y()) / way.y();
    const Vec3 at = from + distance * way;
    const bool within =
        shape.kind == ShapeKind::Cuboid
            ? std::abs(at.x()) <= half.x() && std::abs(at.z()) <= half.z()
            : shape.kind == ShapeKind::Cylinder && std::hypot(at.x(), at.z()) <= shape.radius;
    if (!within || !(distance >= 0))
        return std::nullopt;
    return GroundHit{ray.at(distance), toLocal.linear().row(1).normalized(), distance};
}

} // namespace

void paintPlayerShadow(DrawList& list, const ShownScene& shown, const Node& character)
{
    Box body;
    for (const NodeId child : character.children) {
        if (const Node& node = shown.scene.node(child); node.as<Shape>())
            body.extend(
                transformedBox(shown.cache.geometry(child).body, shown.cache.toWorld(child)));
    }
    if (body.isEmpty())
        return;
    const Ray down{body.center(), -Vec3::UnitY()};
    std::optional<GroundHit> floor = shown.cache.carvedGround().raycast(down);
    for (const SceneCache::Placement& placed : shown.cache.placements().subspan(1)) {
        const Node& node = shown.scene.node(placed.id);
        const Body* owner = shown.scene.node(node.parent).as<Body>();
        if (node.type != NodeType::Shape3D || !placed.visible || !owner
            || owner->kind >= BodyKind::Character)
            continue;
        const std::optional<GroundHit> hit = hitOnTop(*node.as<Shape>(), placed.toWorld, down);
        if (hit && (!floor || hit->distance < floor->distance))
            floor = hit;
    }
    if (!floor)
        return;
    const double radius = 0.6 * std::min(body.sizes().x(), body.sizes().z());
    const Vec3 centre = floor->position + 0.05 * radius * floor->normal;
    const Vec3 across = floor->normal.unitOrthogonal() * radius;
    const auto rim = [&](int i) {
        return Vec3(centre + std::cos(radians(15) * i) * across
                    + std::sin(radians(15) * i) * floor->normal.cross(across));
    };
    for (int i = 0; i < 24; ++i)
        list.triangles.push_back({centre, rim(i), rim(i + 1), {0, 0, 0, 110}, Occlusion::Hidden});
}

} // namespace camber
