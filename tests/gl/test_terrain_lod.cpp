#include "tests/gl/offscreen_view.h"
#include "tests/ground/ground_samples.h"
#include "tests/support/suite.h"
#include "viewport/gl/render_view.h"
#include "viewport/gl/terrain_lod.h"

using namespace camber;
using namespace camber::test;

namespace {

TerrainTriangles triangulated(TerrainLod& lod, const Ground& ground, const ViewCamera& camera)
{
    TerrainTriangles triangles;
    lod.triangulate(ground.terrains()[0],
                    RenderView(camera, camera.size.cast<int>(), ground.bounds()), triangles);
    return triangles;
}

/// From above, with all of a terrain 100 across in sight.
ViewCamera overhead(double pixels)
{
    return lookingAt({0, 0, 0}, {0, 150, 0}, {pixels, pixels}, -Vec3::UnitZ());
}

} // namespace

class TestTerrainLod : public QObject {
    Q_OBJECT

private slots:
    /// Each edge inside the terrain is used once in each direction, and the area is covered once.
    void mixedLevelsLeaveNoCracks()
    {
        UniformRandom dice;
        for (const QSize size : {QSize(257, 257), QSize(300, 190), QSize(514, 99), QSize(2, 2)}) {
            // Rough only around one spot, so that levels differ as much as they can.
            const int spot = size.width() * 2 / 3;
            const auto field = fieldOf(size.width(), size.height(), [&](int x, int z) {
                return std::abs(x - spot) < 6 && z > size.height() - 40 ? dice(0, 1) : 0;
            });
            TerrainLod lod(*field);
            const TerrainTriangles mesh =
                triangulated(lod, groundOf(field, {{100, 100}, 9, 0}), overhead(4000));

            using Place = std::pair<int, int>;
            std::map<std::pair<Place, Place>, int> uses;
            int doubleArea = 0;
            for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
                const auto place = [&](std::size_t corner) {
                    const auto& grid = mesh.vertices[mesh.indices[i / 3 * 3 + corner % 3]].grid;
                    return Place(grid[0], grid[2]);
                };
                const Place from = place(i);
                const Place to = place(i + 1);
                QCOMPARE(++uses[std::pair(from, to)], 1);
                doubleArea += from.second * to.first - from.first * to.second;
            }
            const int cells = (size.width() - 1) * (size.height() - 1);
            QCOMPARE(doubleArea, 2 * cells);
            QVERIFY(cells == 1 || std::ssize(mesh.indices) / 6 < cells / 2);
            for (const auto& [edge, count] : uses) {
                const auto [from, to] = edge;
                const bool rim =
                    (from.first == to.first && to.first % (size.width() - 1) == 0)
                    || (from.second == to.second && to.second % (size.height() - 1) == 0);
                QVERIFY(rim || uses.contains({to, from}));
            }
        }
    }

    void fullDetailIsTheGroundThatRaysHit()
    {
        UniformRandom dice;
        const auto field = fieldOf(40, 35, [&](int x, int z) { return x == z ? NAN : dice(0, 1); });
        const Ground ground = groundOf(field, {{100, 100}, 9, 0});
        TerrainLod lod(*field);
        const TerrainTriangles mesh = triangulated(lod, ground, overhead(1000));
        QCOMPARE(mesh.error, 0);
        QVERIFY(mesh.indices.size() > 6000);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            Vec3 middle = overhead(1).pose.position;
            for (std::size_t corner = i; corner < i + 3; ++corner)
                middle += Eigen::Vector3f(mesh.vertices[mesh.indices[corner]].position.data())
                              .cast<double>()
                          / 3;
            COMPARE_NEAR(ground.heightAt(middle.x(), middle.z()).value_or(NAN), middle.y(), 1e-4);
        }
    }

    void trianglesAreBoundedWhateverTheHeightmap()
    {
        UniformRandom dice;
        const auto field = fieldOf(1025, 1025, [&](int, int) { return dice(0, 1); });
        TerrainLod lod(*field);
        const TerrainTriangles mesh = triangulated(lod, groundOf(field, {{100, 100}, 9, 0}),
                                                   lookingAt({0, 0, 0}, {45, 11, 45}, {1280, 720}));
        QVERIFY(mesh.indices.size() / 3 > 20'000 && mesh.indices.size() / 3 < 80'000);
    }
};

CAMBER_TEST(TestTerrainLod)
#include "test_terrain_lod.moc"
