#include "core/scene/cache/scene_cache.h"
#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/values/conventions.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber {

using namespace test;

class TestSceneCache : public QObject {
    Q_OBJECT

    static SceneCache cacheOf(const Scene& scene, const Assets& assets = {})
    {
        SceneCache cache;
        cache.update(scene, assets);
        return cache;
    }

    static double waves(double x, double z) { return 4 * std::sin(x / 6) + 0.1 * z; }

private slots:
    void aFollowerCarriesItsChildrenUnderItsParents()
    {
        const Scene scene = sceneOf(R"({"type": "Node3D", "name": "G",
            "properties": {"position": [100, 0, 0], "rotation": [0, 1.5707963267948966, 0], "scale": [2, 2, 2]},
            "children": [{"type": "Path3D", "name": "P", "points": [{}, {"position": [0, 0, -10]}],
              "children": [{"type": "PathFollow3D", "name": "F", "properties": {"progress": 14, "position": [7, 7, 7]},
                "children": [{"type": "Camera3D", "name": "C", "properties": {"position": [1, 0, 0]}}]}]}]})");
        // 14 wraps to 4; the group turns -Z to -X, and +X to -Z.
        COMPARE_NEAR(cacheOf(scene).toWorld(idOf(scene, "G/P/F/C")).translation(), Vec3(92, 0, -2),
                     1e-12);
    }

    void a2DFollowerTurnsAndKeepsRight()
    {
        const Scene scene =
            sceneOf(R"({"type": "Node3D", "name": "G", "properties": {"position": [5, 5, 5]},
            "children": [{"type": "Path2D", "name": "P", "points": [{}, {"position": [0, 100]}],
              "children": [{"type": "PathFollow2D", "name": "F", "properties": {"progress": 30, "sideOffset": 4}}]}]})");
        const Transform placed = cacheOf(scene).toWorld(idOf(scene, "G/P/F"));
        COMPARE_NEAR(placed.translation(), Vec3(-4, 30, 0), 1e-12);
        COMPARE_NEAR(placed.linear().col(0), Vec3(0, 1, 0), 1e-12);
    }

    void aWaypointPathIsUniformCatmullRom()
    {
        const std::array<Vec3, 5> points{
            {{0, 0, 0}, {3, 1, -7}, {20, -2, -9}, {21, 4, 5}, {6, 0, 11}}};
        for (const bool closed : {false, true}) {
            Scene scene = sceneOf(
                R"({"type": "WaypointPath3D", "name": "W", "children": [{"type": "PathFollow3D"}]})");
            const NodeId id = idOf(scene, "W");
            scene.node(id).as<Path>()->curve.setClosed(closed);
            for (const Vec3& position : points)
                scene.add(id, {.name = scene.freeName(id, "P"), .position = position});
            const Curve3D curve = cacheOf(scene).curve(id);
            QCOMPARE(curve.segmentCount(), closed ? 5 : 4);
            const auto p = [&](int i) {
                return points[closed ? (i + 5) % 5 : std::clamp(i, 0, 4)];
            };
            for (int step = 0; step < curve.segmentCount() * 50; ++step) {
                const int i = step / 50;
                const double t = step % 50 / 50.0;
                const Vec3 formula =
                    0.5
                    * (2 * p(i) + (p(i + 1) - p(i - 1)) * t
                       + (2 * p(i - 1) - 5 * p(i) + 4 * p(i + 1) - p(i + 2)) * t * t
                       + (3 * p(i) - p(i - 1) - 3 * p(i + 1) + p(i + 2)) * t * t * t);
                COMPARE_NEAR(curve.sample(i, t), formula, 1e-9);
            }
        }
    }

    void aRibbonBanksWithTheTilt()
    {
        const Scene scene = sceneOf(R"({"type": "River3D", "name": "R", "points": [
            {"tilt": 0.5235987755982988, "width": 6}, {"position": [0, 0, -10], "tilt": 0.5235987755982988, "width": 6}]})");
        const SceneCache cache = cacheOf(scene);
        const std::vector<SweptMesh::Edges> edges =
            cache.geometry(idOf(scene, "R")).swept.front().edges();
        QCOMPARE(edges.size(), 2U);
        for (const SweptMesh::Edges& cut : edges)
            COMPARE_NEAR((cut.right - cut.left).cross(Vec3(0, 0, -1)),
                         Vec3(0.5, std::sqrt(0.75), 0) * 6, 1e-9);
    }

    void geometryFollowsItsNodeAndIsOtherwiseKept()
    {
        Scene scene =
            sceneOf(R"({"type": "Shape3D", "name": "S", "properties": {"size": [2, 4, 6]}})");
        const NodeId id = idOf(scene, "S");
        SceneCache cache = cacheOf(scene);
        COMPARE_NEAR(cache.geometry(id).body.max(), Vec3(1, 2, 3), 0);
        scene.node(id).position.x() = 9;
        cache.update(scene, {});
        COMPARE_NEAR(cache.geometry(id).body.max(), Vec3(1, 2, 3), 0);
        scene.node(id).as<Shape>()->kind = ShapeKind::Capsule;
        cache.update(scene, {});
        QCOMPARE(cache.geometry(id).meshes.size(), 3U);
        COMPARE_NEAR(cache.geometry(id).body.max(), Vec3(0.5, 1, 0.5), 0);
        scene.node(id).type = NodeType::Node3D;
        scene.node(id).data = Group();
        cache.update(scene, {});
        QVERIFY(cache.geometry(id).meshes.empty());
    }

    void carvingShowsButIsNotSnappedTo()
    {
        Scene scene = sceneOf(terrainNode
                              + R"(, {"type": "River3D", "name": "R", "properties": {"carve": true},
            "points": [{"position": [-20, 5, 0], "depth": 2}, {"position": [20, 5, 0], "depth": 2}]})");
        const Assets assets = groundOf([](double, double) { return 5.0; });
        SceneCache cache = cacheOf(scene, assets);
        COMPARE_NEAR(*cache.carvedGround().heightAt(0, 0), 3.0, 1e-4);
        COMPARE_NEAR(*cache.carvedGround().heightAt(0, 30), 5.0, 1e-9);
        COMPARE_NEAR(*cache.ground().heightAt(0, 0), 5.0, 1e-9);
        scene.node(idOf(scene, "R")).position.z() = 30;
        cache.update(scene, assets);
        COMPARE_NEAR(*cache.carvedGround().heightAt(0, 0), 5.0, 1e-9);
        COMPARE_NEAR(*cache.carvedGround().heightAt(0, 30), 3.0, 1e-4);
        scene.node(idOf(scene, "Ground")).visible = false;
        cache.update(scene, assets);
        QVERIFY(cache.ground().empty());
    }

    void fittingMovesPointsStraightToTheGround()
    {
        const SceneCache cache =
            cacheOf(sceneOf(terrainNode), groundOf([](double x, double) { return x / 4; }));
        const Transform toWorld =
            makeTransform({1, 2, 3}, basisFromRotation({0.4, 0.7, 0.2}), {3, 1, 0.5});
        Path path{.heightAbove = 2};
        const std::array<Vec3, 3> world{{{8, 40, 1}, {-20, -40, 7}, {90, 1, 0}}};
        for (const Vec3& place : world)
            path.curve.addPoint({.position = toWorld.inverse() * place});
        fitToGround(path, std::array{0, 1, 2}, toWorld, cache.ground());
        COMPARE_NEAR(toWorld * path.curve.point(0).position, Vec3(8, 4, 1), 1e-9);
        COMPARE_NEAR(toWorld * path.curve.point(1).position, Vec3(-20, -3, 7), 1e-9);
        QCOMPARE(path.curve.point(2).position, Vec3(toWorld.inverse() * world[2]));
    }

    void drapingHoldsTheHeightAndThePlan()
    {
        const SceneCache cache = cacheOf(sceneOf(terrainNode), groundOf(waves));
        const Transform toWorld =
            makeTransform({1, 2, 3}, basisFromRotation({0.2, 0, 0.1}), {1.2, 1, 0.8});
        for (const bool closed : {false, true}) {
            Path path{.heightAbove = 1.5};
            path.curve.setSmoothPoints({{-25, 9, -20}, {25, 9, -25}, {20, 9, 25}, {-22, 9, 20}},
                                       closed);
            const auto planLength = [&] {
                double length = 0;
                for (int i = 0; i < path.curve.segmentCount() * 2000; ++i) {
                    const Vec3 step = toWorld.linear()
                                      * (path.curve.sample(i / 2000, (i % 2000 + 1) / 2000.0)
                                         - path.curve.sample(i / 2000, i % 2000 / 2000.0));
                    length += std::hypot(step.x(), step.z());
                }
                return length;
            };
            const double before = planLength();
            drape(path, toWorld, cache.ground(), 0.1);
            COMPARE_NEAR(planLength(), before, 1e-4);
            QCOMPARE_LT(path.curve.pointCount(), 70);
            for (int i = 0; i < path.curve.segmentCount() * 100; ++i) {
                const Vec3 place = toWorld * path.curve.sample(i / 100, i % 100 / 100.0);
                COMPARE_NEAR(place.y(), *cache.ground().heightAt(place.x(), place.z()) + 1.5, 0.1);
            }
        }
    }
};

CAMBER_TEST(TestSceneCache)

} // namespace camber

#include "test_scene_cache.moc"
