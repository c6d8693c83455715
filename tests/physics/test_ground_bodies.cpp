#include "core/ground/mesh.h"
#include "core/scene/nodes/node_types.h"
#include "tests/physics/level.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber {

using namespace test;

class TestGroundBodies : public QObject {
    Q_OBJECT

    using enum BodyKind;
    using enum ShapeKind;

    template <class Height>
    static NodeId addTerrain(Level& level, const Height& height)
    {
        level.scene = sceneOf(terrainNode);
        level.assets = groundOf(height);
        return idOf(level.scene, "Ground");
    }

    /// 20 m square in 0.25 m cells, at a height of 1 and with Z up.
    static NodeId addBackdrop(Level& level)
    {
        constexpr std::uint32_t side = 81;
        std::vector<Mesh::Vertex> vertices;
        std::vector<Mesh::Triangle> triangles;
        for (std::uint32_t i = 0; i < side * side; ++i) {
            const std::uint32_t row = i / side;
            vertices.push_back({{float(i % side) / 4 - 10, float(row) / 4 - 10, 1}});
            if (i % side + 1 < side && row + 1 < side) {
                triangles.push_back({i, i + 1, i + side});
                triangles.push_back({i + 1, i + side, i + side + 1});
            }
        }
        Node node = typeInfo(NodeType::Backdrop3D).defaults;
        node.name = "Level";
        *node.as<Backdrop>() = {.file = "/level.obj",
                                .unitScale = 1,
                                .upAxis = UpAxis::Z,
                                .clip = true,
                                .clipHeight = -5};
        level.assets[*assetKeyOf(node)].mesh = std::make_shared<Mesh>(vertices, triangles);
        return level.scene.add(NodeId::Root, node);
    }

    static NodeId ball(Level& level, const Vec3& at)
    {
        const NodeId id = level.body(Rigid, at);
        level.shape(id, Sphere, {1, 1, 1});
        return id;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("space");
        QTest::addColumn<int>("hertz");
        for (const int hertz : {30, 60, 144})
            QTest::addRow("%d Hz", hertz) << 3 << hertz;
    }

    void aCharacterWalksOverHills()
    {
        for (const ShapeKind form : {Capsule, Cuboid, Cylinder}) {
            Level level;
            const NodeId ground = addTerrain(
                level, [](double x, double z) { return std::sin(x / 2) * std::cos(z / 3); });
            level.scene.node(ground).rotation = {0.1, 0.7, 0};
            level.scene.node(ground).scale = {-1, 1, 0.8};
            const NodeId hero = level.player({0, 2, 0}, form);
            level.run(1);
            level.hold({"w"}, {0.6, 0, 0.8});
            bool stood = true;
            level.run(4, [&] {
                const Vec3 at = level.position(hero);
                const double above =
                    at.y() - *level.simulation->cache().ground().heightAt(at.x(), at.z());
                stood = stood && level.isOnFloor(hero) && above > 0 && above < 0.5;
            });
            QVERIFY(stood);
            COMPARE_NEAR(Vec2(level.position(hero).x(), level.position(hero).z()), Vec2(9.6, 12.8),
                         1e-6);
        }
    }

    void flatTerrainHoldsEverythingButAtItsHoles()
    {
        Level level;
        const NodeId ground = addTerrain(
            level, [](double x, double z) { return std::hypot(x - 20, z) < 3 ? NAN : x; });
        level.scene.node(ground).as<Terrain>()->heightScale = 0;
        const NodeId sunk = level.character({0.3, -0.9, 0.2});
        const NodeId box = level.box(Rigid, {5, 60, 0}, {1, 1, 1});
        const NodeId lost = level.character({20, 1, 0});
        const NodeId dropped = ball(level, {20, 6, 0});
        level.run(5);
        COMPARE_NEAR(level.position(sunk), Vec3(0.3, restingGap, 0.2), 1e-6);
        COMPARE_NEAR(level.position(box).y(), 0.5, 0.01);
        QVERIFY(level.position(lost).y() < -100);
        QVERIFY(level.position(dropped).y() < -100);
    }

    void hiddenTerrainIsNotSolid()
    {
        Level level;
        const NodeId ground = addTerrain(level, [](double, double) { return 0; });
        level.scene.node(ground).visible = false;
        const NodeId hero = level.character({0, 0, 0});
        level.run(1);
        COMPARE_NEAR(level.position(hero).y(), -9.81 / 2, 1e-9);
    }

    void aSweepCarriesACharacterAndABall()
    {
        Level level;
        level.scene =
            sceneOf(R"({"type": "Path3D", "name": "P", "points": [{"position": [0, 10, 3]},
            {"position": [0, 10, -3]}, {"position": [0, 4, -63]}], "children": [{"type": "Sweep3D", "name": "Road"}]})");
        const NodeId hero = level.character({2, 11, 0});
        const NodeId rolling = ball(level, {-1, 11, -5});
        level.run(4);
        COMPARE_NEAR(level.position(hero), Vec3(2, 10 + restingGap, 0), 1e-6);
        const Vec3 at = level.position(rolling);
        QVERIFY(at.z() < -9);
        COMPARE_NEAR(at.y(), 10 + (at.z() + 3) / 10 + 0.5 * std::sqrt(1.01), 0.01);
    }

    void aRiverBedIsCarved()
    {
        Level level;
        level.scene = sceneOf(terrainNode + R"(, {"type": "River3D", "name": "R",
            "properties": {"carve": true}, "points": [
            {"position": [-20, 0, 0], "width": 12, "depth": 3},
            {"position": [20, 0, 0], "width": 12, "depth": 3}]})");
        level.assets = groundOf([](double, double) { return 0; });
        const NodeId hero = level.character({0, 0, 0});
        level.run(2);
        const double bed = *level.simulation->cache().carvedGround().heightAt(0, 0);
        QVERIFY(bed < -2);
        COMPARE_NEAR(level.position(hero).y(), bed, 0.02);
    }

    void aBackdropIsSolidWhateverItsClip()
    {
        Level level;
        addBackdrop(level);
        const NodeId hero = level.player({-4, 1, -4}, Cuboid);
        const NodeId box = level.box(Rigid, {-4, 3, 4}, {1, 1, 1});
        level.hold({"d"});
        level.run(2);
        COMPARE_NEAR(level.position(hero), Vec3(4, 1 + restingGap, -4), 1e-6);
        COMPARE_NEAR(level.position(box), Vec3(-4, 1.5, 4), 0.02);
    }

    void rigidBodiesDoNotCatchOnTriangles_data()
    {
        QTest::addColumn<double>("cell");
        for (const double cell : {0.4, 1.0, 30.0})
            QTest::addRow("%g m cells", cell) << cell;
    }

    void rigidBodiesDoNotCatchOnTriangles()
    {
        QFETCH(double, cell);
        Level level;
        const NodeId ground = addTerrain(level, [](double, double) { return 0; });
        level.scene.node(ground).scale = {cell, 1, cell};
        const NodeId box = level.box(Rigid, {0.2, 0.5, 0.3}, {1, 1, 1});
        const NodeId marble = ball(level, {0.2, 0.5, 5.3});
        for (const NodeId id : {box, marble}) {
            level.settings(id).friction = 0;
            level.settings(id).velocity = {6, 0, 2};
        }
        level.run(2);
        COMPARE_NEAR(level.position(box), Vec3(12.2, 0.5, 4.3), 0.02);
        COMPARE_NEAR(level.position(marble), Vec3(12.2, 0.5, 9.3), 0.02);
    }

    void aMovedBackdropCarries()
    {
        Level level;
        const NodeId ship = addBackdrop(level);
        const NodeId hero = level.character({0, 1, 0});
        level.runScript(1, [&] { level.put(ship, {3 * level.time, -level.time, 0}); });
        COMPARE_NEAR(level.position(hero), Vec3(3, restingGap, 0), 1e-6);
    }
};

CAMBER_TEST(TestGroundBodies)

} // namespace camber

#include "test_ground_bodies.moc"
