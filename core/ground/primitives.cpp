#include "core/ground/primitives.h"

#include "core/ground/mesh.h"

#include <cmath>

namespace camber {
namespace {

/// A point of an outline that is turned about the Y axis, and the outline's normal there.
struct Rung {
    float radius;
    float y;
    float outward = 0;
    float upward = 0;
};

std::shared_ptr<const Mesh> turned(const std::vector<Rung>& outline, std::uint32_t sides)
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    for (const Rung& rung : outline) {
        for (std::uint32_t side = 0; side < sides; ++side) {
            const double angle = radians(45 + 360.0 * side / sides);
            const auto x = static_cast<float>(std::cos(angle));
            const auto z = static_cast<float>(std::sin(angle));
            const auto here = static_cast<std::uint32_t>(vertices.size());
            const std::uint32_t next = here - side + (side + 1) % sides;
            vertices.push_back({{rung.radius * x, rung.y, rung.radius * z},
                                {rung.outward * x, rung.upward, rung.outward * z}});
            if (here >= sides) {
                triangles.push_back({here - sides, here, next});
                triangles.push_back({here - sides, next, next - sides});
            }
        }
    }
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

std::vector<Rung> halfCircle(float radius)
{
    std::vector<Rung> outline;
    for (int latitude = -90; latitude <= 90; latitude += 10) {
        const auto outward = static_cast<float>(std::cos(radians(latitude)));
        const auto upward = static_cast<float>(std::sin(radians(latitude)));
        outline.push_back({radius * outward, radius * upward, outward, upward});
    }
    return outline;
}

} // namespace

const std::shared_ptr<const Mesh>& primitiveMesh(Primitive primitive)
{
    constexpr float half = 0.5F;
    const float corner = std::sqrt(half);
    static const std::array meshes{
        turned({{0, -half}, {corner, -half}, {corner, half}, {0, half}}, 4),
        turned(halfCircle(half), 40),
        turned({{0, -half, 0, -1},
                {half, -half, 0, -1},
                {half, -half, 1, 0},
                {half, half, 1, 0},
                {half, half, 0, 1},
                {0, half, 0, 1}},
               40)};
    return meshes[static_cast<std::size_t>(primitive)];
}

} // namespace camber
