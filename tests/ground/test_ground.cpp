#include "tests/ground/ground_samples.h"
#include "tests/support/suite.h"

using namespace camber;
using namespace camber::test;

Q_DECLARE_METATYPE(camber::Transform)

namespace {

using Corners = std::array<Vec3, 3>;

/// Moeller and Trumbore's test of every triangle, in world space.
std::optional<GroundHit> scan(const std::vector<Corners>& triangles, const Ray& ray, double clip)
{
    std::optional<GroundHit> first;
    for (const auto& [a, b, c] : triangles) {
        const Vec3 p = ray.direction.cross(c - a);
        const Vec3 q = (ray.origin - a).cross(b - a);
        const double det = p.dot(b - a);
        const double u = p.dot(ray.origin - a) / det;
        const double v = q.dot(ray.direction) / det;
        const double t = q.dot(c - a) / det;
        if (std::abs(det) > 1e-11 && u >= 0 && v >= 0 && u + v <= 1 && t >= 0
            && ray.at(t).y() <= clip && (!first || t < first->distance))
            first = GroundHit{ray.at(t), (b - a).cross(c - a).normalized() * (det > 0 ? 1 : -1), t};
    }
    return first;
}

std::vector<Corners> trianglesOf(const HeightField& field, const TerrainShape& shape,
                                 const Transform& toWorld)
{
    const auto at = [&](int x, int z) {
        return Vec3(toWorld
                    * Vec3(shape.size.x() * (x / (field.columns() - 1.0) - 0.5),
                           shape.heightOffset + shape.heightScale * field.sample(x, z),
                           shape.size.y() * (z / (field.rows() - 1.0) - 0.5)));
    };
    std::vector<Corners> triangles;
    for (int z = 0; z + 1 < field.rows(); ++z) {
        for (int x = 0; x + 1 < field.columns(); ++x) {
            triangles.push_back({at(x, z), at(x + 1, z), at(x, z + 1)});
            triangles.push_back({at(x + 1, z + 1), at(x + 1, z), at(x, z + 1)});
        }
    }
    return triangles;
}

void compareWithScan(const Ground& ground, const std::vector<Corners>& triangles, double clip)
{
    UniformRandom dice;
    int hits = 0;
    const Box box = ground.bounds();
    for (int i = 0; i < 150; ++i) {
        const Vec3 target = box.center() + dice.within(0.5).cwiseProduct(box.sizes());
        const Vec3 origin = box.center() + dice.within(box.sizes().norm() * (i % 2 ? 0.2 : 2));
        const Ray ray{origin, (target - origin).normalized()};
        const std::optional<GroundHit> expected = scan(triangles, ray, clip);
        const std::optional<GroundHit> hit = ground.raycast(ray);
        QCOMPARE(hit.has_value(), expected.has_value());
        if (hit) {
            ++hits;
            COMPARE_NEAR(hit->distance, expected->distance, 1e-7);
            COMPARE_NEAR(hit->position, expected->position, 1e-7);
            COMPARE_NEAR(hit->normal, expected->normal, 1e-7);
            QVERIFY(box.exteriorDistance(hit->position) < 1e-7);
        }

        const auto below = scan(triangles, {target + Vec3(0, 1000, 0), -Vec3::UnitY()}, clip);
        const std::optional<double> height = ground.heightAt(target.x(), target.z());
        QCOMPARE(height.has_value(), below.has_value());
        if (height)
            COMPARE_NEAR(*height, below->position.y(), 1e-7);
    }
    QVERIFY2(hits >= 10, qPrintable(QString::number(hits)));
}

void addPlacements()
{
    QTest::addColumn<Transform>("toWorld");
    QTest::addColumn<double>("heightScale");
    const Transform none = Transform::Identity();
    const Transform tilted =
        Transform(none).translate(Vec3(5, -3, 8)).rotate(Eigen::AngleAxisd(1, Vec3(2, 1, 2) / 3));
    QTest::newRow("in place") << none << 6.0;
    QTest::newRow("turned, 200 km out")
        << Transform(none).translate(Vec3(2e5, 0, -2e5)).rotate(Eigen::AngleAxisd(2, Vec3::UnitY()))
        << 6.0;
    QTest::newRow("tilted") << tilted << 6.0;
    QTest::newRow("sheared") << Transform(Transform(none).scale(Vec3(3, 1, 0.5)) * tilted) << 6.0;
    QTest::newRow("mirrored") << Transform(none).scale(Vec3(-1, 2, 1)) << -6.0;
    QTest::newRow("no height") << tilted << 0.0;
    QTest::newRow("squashed flat") << Transform(none).scale(Vec3(1, 0, 1)) << 6.0;
    QTest::newRow("squashed to a wall") << Transform(none).scale(Vec3(0, 1, 1)) << 6.0;
}

} // namespace

class TestGround : public QObject {
    Q_OBJECT

private slots:
    void terrainAgreesWithAScan_data() { addPlacements(); }
    void terrainAgreesWithAScan()
    {
        QFETCH(Transform, toWorld);
        QFETCH(double, heightScale);
        UniformRandom dice;
        const auto field = fieldOf(71, 68, [&](int x, int z) {
            const bool hole = (x > 40 && z > 50) || dice(0, 1) < 0.02;
            return hole ? NAN : std::sin(x * 0.2) * std::cos(z * 0.13) + dice(0, 0.3);
        });
        const TerrainShape shape{{40, 25}, heightScale, -2};
        compareWithScan(groundOf(field, shape, toWorld), trianglesOf(*field, shape, toWorld),
                        noClip);
    }

    void meshAgreesWithAScan_data() { addPlacements(); }
    void meshAgreesWithAScan()
    {
        QFETCH(Transform, toWorld);
        UniformRandom dice;
        std::vector<Mesh::Vertex> vertices;
        std::vector<Mesh::Triangle> triangles;
        std::vector<Corners> world(2000);
        for (Corners& corners : world) {
            const Vec3 centre = dice.within(10);
            const auto first = static_cast<std::uint32_t>(vertices.size());
            triangles.push_back({first, first + 1, first + 2});
            for (Vec3& corner : corners) {
                const Eigen::Vector3f at = (centre + dice.within(1.5)).cast<float>();
                vertices.push_back({{at.x(), at.y(), at.z()}});
                corner = toWorld * at.cast<double>();
            }
        }
        const auto mesh = std::make_shared<const Mesh>(vertices, triangles);
        for (const double clip : {noClip, 2.0}) {
            Ground ground;
            ground.addMesh(mesh, toWorld, clip, 1);
            compareWithScan(ground, world, clip);
        }
    }

    void raysAtVerticesAndRimsNeverSlipThrough()
    {
        const auto field =
            fieldOf(70, 70, [](int x, int z) { return 0.01 * ((x * 7 + z * 3) % 5); });
        const Ground ground = groundOf(field, {{10.1, 7.3}, 1, 0});
        for (int i = 0; i < 70 * 70; ++i) {
            const int x = i % 70;
            const int z = i / 70;
            const Vec3 at(10.1 * (x / 69.0 - 0.5), field->sample(x, z), 7.3 * (z / 69.0 - 0.5));
            COMPARE_NEAR(ground.heightAt(at.x(), at.z()).value_or(NAN), at.y(), 1e-12);
            const Vec3 eye(0.3, 20, -0.7);
            const auto hit = ground.raycast({eye, (at - eye).normalized()});
            QVERIFY(hit);
            COMPARE_NEAR(hit->position, at, 1e-9);
        }
        QVERIFY(!ground.heightAt(5.051, 0));
    }

    void floorIsTheOneBelowElseTheNearestAbove()
    {
        Ground ground;
        ground.addMesh(floorsAt({0, 3.1F, 6}), Transform::Identity(), noClip, 4);
        const auto floorFrom = [&](double y) { return ground.floorAt({0.2, y, 0}).value_or(NAN); };
        COMPARE_NEAR(floorFrom(99), 6, 1e-6);
        COMPARE_NEAR(floorFrom(5.9), 3.1, 1e-6);
        COMPARE_NEAR(floorFrom(floorFrom(5.9)), 3.1, 1e-6);
        COMPARE_NEAR(floorFrom(3.09), 0, 1e-6);
        COMPARE_NEAR(floorFrom(-50), 0, 1e-6);
        QVERIFY(!ground.floorAt({2, 1, 0}));
    }

    void clipHeightHidesUpperFloors()
    {
        for (const auto& [clip, top] : {std::pair(5.0, 3.0), {3.0, 3.0}, {2.9, 0.0}}) {
            Ground ground;
            ground.addMesh(floorsAt({0, 3, 6}), Transform::Identity(), clip, 1);
            QCOMPARE(ground.heightAt(0, 0), top);
            QCOMPARE(ground.floorAt({0, 9, 0}), top);
            QCOMPARE(ground.bounds().max().y(), clip);
        }
    }

    void hitsAndBoundsNameTheirOwner()
    {
        Ground ground;
        ground.addMesh(floorsAt({5}), Transform::Identity(), noClip, 8);
        ground.addTerrain(flatField(3, 0.5), {{10, 20}, 4, 1}, Transform::Identity(), 9);
        QCOMPARE(ground.raycast({{0, 9, 0}, -Vec3::UnitY()})->owner, 8);
        QCOMPARE(ground.raycast({{3, 9, 0}, -Vec3::UnitY()})->owner, 9);
        QVERIFY(!ground.raycast({{3, 9, 0}, -Vec3::UnitY()}, 5.9));
        COMPARE_NEAR(ground.bounds(9).min(), Vec3(-5, 3, -10), 1e-12);
        COMPARE_NEAR(ground.bounds().max(), Vec3(5, 5, 10), 1e-12);
        QVERIFY(ground.bounds(7).isEmpty());
        ground.clear();
        QVERIFY(ground.empty() && !ground.heightAt(0, 0));
    }

    void degenerateInputHitsNothing()
    {
        Ground ground = groundOf(flatField(200), {{0, 0}, 1, 0});
        ground.addTerrain(flatField(2), {{NAN, 1}, 1, 0}, Transform::Identity(), 2);
        const std::vector<Mesh::Triangle> same(5000, {0, 1, 1});
        ground.addMesh(std::make_shared<const Mesh>(std::vector<Mesh::Vertex>(2), same),
                       Transform::Identity(), noClip, 3);
        QVERIFY(!ground.heightAt(0, 0));
        QVERIFY(ground.bounds().sizes().allFinite());

        const Ground sound = groundOf(flatField(200), {});
        QVERIFY(!sound.heightAt(NAN, 0) && !sound.heightAt(1e300, 0));
        QVERIFY(!sound.raycast({Vec3::Zero(), Vec3::Zero()}));
    }
};

CAMBER_TEST(TestGround)
#include "test_ground.moc"
