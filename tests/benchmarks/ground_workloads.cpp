// Snapping to the ground, and carving it.
#include "core/ground/carve.h"
#include "core/ground/mesh.h"
#include "tests/benchmarks/ground_scenes.h"
#include "tests/benchmarks/workload.h"

#include <random>

namespace camber::test {
namespace {

const Ground& largeTerrain()
{
    static const Ground ground = benchGround(benchField<4097>());
    return ground;
}

/// Four floors of 256 by 512 squares, each shaped like the hills: 1,048,576 triangles.
const Ground& largeBackdrop()
{
    static const Ground ground = [] {
        const auto hills = generateHills(1);
        std::vector<Mesh::Vertex> vertices;
        std::vector<Mesh::Triangle> triangles;
        for (int i = 0; i < 4 * 513 * 257; ++i) {
            const int floor = i / (513 * 257);
            const int x = i % 513;
            const int z = i / 513 % 257 * 2;
            vertices.push_back({{x - 256.0F, 60 * hills->stored(x, z) - 5.0F * floor, z - 256.0F}});
            if (const auto here = static_cast<std::uint32_t>(i); x > 0 && z > 0) {
                triangles.push_back({here, here - 1, here - 513});
                triangles.push_back({here - 514, here - 513, here - 1});
            }
        }
        Ground made;
        made.addMesh(std::make_shared<const Mesh>(std::move(vertices), std::move(triangles)),
                     Transform::Identity(), INFINITY, 1);
        return made;
    }();
    return ground;
}

/// From random eyes, many of them low enough to graze the hills, to random places.
template <const Ground& (*Subject)()>
void timeSnapRay(benchmark::State& state)
{
    const Ground& ground = Subject();
    std::mt19937 bits(1);
    const auto between = [&](double low, double high) {
        return low + (high - low) * bits() / 0x1p32;
    };
    for ([[maybe_unused]] const auto round : state) {
        const Vec3 eye{between(-500, 500), between(60, 200), between(-500, 500)};
        const Vec3 target{between(-256, 256), 0, between(-256, 256)};
        auto hit = ground.raycast({eye, (target - eye).normalized()});
        benchmark::DoNotOptimize(hit);
    }
}

void timeHeightAt(benchmark::State& state)
{
    const Ground& ground = largeTerrain();
    double along = 0;
    for ([[maybe_unused]] const auto round : state) {
        along = along > 500 ? 0 : along + 0.2;
        auto height = ground.heightAt(along - 250, 0.7 * along - 200);
        benchmark::DoNotOptimize(height);
    }
}

/// A river 400 m long and 8 m wide, with banks of 6 m.
template <int Side>
void timeCarve(benchmark::State& state)
{
    const auto& field = benchField<Side>();
    RiverBed river{.bankWidth = 6};
    for (int z = -200; z <= 200; ++z)
        river.sections.push_back({{20 * std::sin(z / 40.0), 1, 1.0 * z}, 8, 2});
    for ([[maybe_unused]] const auto round : state) {
        auto carved = carve(field, benchShape, Transform::Identity(), {&river, 1});
        benchmark::DoNotOptimize(carved);
    }
}

[[maybe_unused]] const bool addedGroundWorkloads = addWorkloads({
    {"snap ray, 4097 terrain", timeSnapRay<largeTerrain>, 0.3},
    {"snap ray, million triangles", timeSnapRay<largeBackdrop>, 0.3},
    {"height, 4097 terrain", timeHeightAt},
    {"carve, 513 terrain", timeCarve<513>},
    {"carve, 4097 terrain", timeCarve<4097>},
});

} // namespace
} // namespace camber::test
