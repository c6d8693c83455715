#include "viewport/tools/painting/wall_painter.h"
#include "core/ground/box_probe.h"
#include "core/ground/mesh.h"

namespace camber {

void paintLevelWalls(DrawList& list, const Walls& walls, const ViewCamera& camera)
{
    constexpr int mostTriangles = 50'000;
    const Vec3 centre(camera.pose.position.x(), camera.pose.position.y(), 0);
    const Vec3 half = Vec3(camera.size.x(), camera.size.y(), 1) * camera.unitsPerPixel(centre) / 2;
    const BoxProbe::Visitor shade = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        list.triangles.push_back({a, b, c, palette::danger.withAlpha(90), Occlusion::OnTop});
    };
    for (const Walls::OfLevel& level : walls.levels) {
        BoxProbe probe(level.toWorld, Box(centre - half, centre + half), shade, mostTriangles);
        level.mesh.get()->search(probe);
    }
}

} // namespace camber
