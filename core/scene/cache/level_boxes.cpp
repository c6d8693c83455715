#include "core/scene/cache/level_boxes.h"

#include "core/ground/mesh.h"

#include <cmath>

namespace camber {
namespace {

/// The cube from -0.5 to 0.5 without one face: 2 × its axis, plus 1 for the positive side.
std::shared_ptr<const Mesh> cubeWithout(std::uint32_t missing)
{
    std::vector<Mesh::Vertex> corners;
    for (std::uint32_t i = 0; i < 8; ++i) {
        const auto side = [i](std::uint32_t bit) { return (i & bit) != 0 ? 0.5F : -0.5F; };
        corners.push_back({.position = {side(1), side(2), side(4)}});
    }
    std::vector<Mesh::Triangle> triangles;
    for (std::uint32_t face = 0; face < 6; ++face) {
        const std::uint32_t first = (face % 2) << (face / 2);
        const std::uint32_t u = 1U << ((face / 2 + 1) % 3);
        const std::uint32_t v = 1U << ((face / 2 + 2) % 3);
        if (face != missing) {
            triangles.push_back({first, first + u, first + u + v});
            triangles.push_back({first, first + u + v, first + v});
        }
    }
    return std::make_shared<const Mesh>(std::move(corners), std::move(triangles));
}

} // namespace

bool isPartOfLevel(const Scene& scene, NodeId id)
{
    const Node& node = scene.node(id);
    if (!node.locked && !scene.node(node.parent).as<Body>())
        return false;
    for (id = node.parent; id != NodeId::Root; id = scene.node(id).parent) {
        const Node& above = scene.node(id);
        if (above.as<Path>() || (above.as<Body>() && above.as<Body>()->kind != BodyKind::Static))
            return false;
    }
    return true;
}

void addLevelBox(Ground& ground, const Box& box, const Transform& toWorld, std::uint32_t owner)
{
    static const std::array cubes{cubeWithout(0), cubeWithout(1), cubeWithout(2),
                                  cubeWithout(3), cubeWithout(4), cubeWithout(5)};
    Transform placed = toWorld;
    placed.translate(box.center()).scale(Vec3(box.sizes()));
    // With no underside, a point that has sunk into a slab does not take that for its floor.
    const auto rise = [&](int axis) { return toWorld.linear().col(axis).normalized().y(); };
    int upright = 0;
    for (const int axis : {1, 2})
        upright = std::abs(rise(axis)) > std::abs(rise(upright)) ? axis : upright;
    ground.addMesh(cubes[2 * upright + (rise(upright) < 0 ? 1 : 0)], placed, HUGE_VAL, owner);
}

} // namespace camber
