#include "core/ground/ground.h"
#include "core/scene/values/conventions.h"
#include "tests/analysis/samples.h"
#include "tests/support/suite.h"

#include <random>

namespace camber {

class TestNearest : public QObject {
    Q_OBJECT

    /// Another way to the answer: solves for the foot on the plane, and tries all three edges.
    static double distanceTo(const Vec3& point, const Vec3& a, const Vec3& b, const Vec3& c)
    {
        const Vec3 u = b - a;
        const Vec3 v = c - a;
        const Vec3 w = point - a;
        const double determinant = u.dot(u) * v.dot(v) - u.dot(v) * u.dot(v);
        const double s = (v.dot(v) * w.dot(u) - u.dot(v) * w.dot(v)) / determinant;
        const double t = (u.dot(u) * w.dot(v) - u.dot(v) * w.dot(u)) / determinant;
        double least = s >= 0 && t >= 0 && s + t <= 1 ? (w - s * u - t * v).norm() : HUGE_VAL;
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            const double part =
                std::clamp((point - from).dot(to - from) / (to - from).squaredNorm(), 0.0, 1.0);
            least = std::min(least, (from + (to - from) * part - point).norm());
        }
        return least;
    }

private slots:
    void agreesWithAScan()
    {
        std::mt19937 bits(3);
        const auto random = [&] { return static_cast<double>(bits()) / 0x1p31 - 1; };
        constexpr int columns = 71;
        constexpr int rows = 23;
        std::vector<float> heights(std::size_t{columns} * rows);
        for (float& height : heights)
            height = bits() % 40 == 0 ? NAN : static_cast<float>(random());
        const auto field =
            std::make_shared<const HeightField>(columns, rows, std::span<const float>(heights));
        const TerrainShape shape{{40, 30}, 3, 1};
        const Transform toWorld =
            makeTransform({5, 1, -2}, basisFromRotation({0.3, 1, 0.2}), {1, 2, -0.5});
        const Transform grid = gridToWorld(*field, shape, toWorld);

        std::vector<Mesh::Vertex> vertices;
        std::vector<Mesh::Triangle> triangles;
        for (std::uint32_t i = 0; i < columns * rows; ++i) {
            const std::uint32_t row = i / columns;
            vertices.push_back(
                {{float(i % columns), std::isnan(heights[i]) ? 0 : heights[i], float(row)}});
            if (i % columns == 0 || row == 0)
                continue;
            for (const std::uint32_t tip : {i, i - columns - 1}) {
                if (!std::isnan(heights[tip] + heights[i - 1] + heights[i - columns]))
                    triangles.push_back({tip, i - 1, i - columns});
            }
        }
        std::array<Ground, 2> grounds;
        grounds[0].addTerrain(field, shape, toWorld, 7);
        grounds[1].addMesh(std::make_shared<const Mesh>(vertices, triangles), grid, HUGE_VAL, 7);

        for (int round = 0; round < 150; ++round) {
            const Vec3 point = 20 * Vec3(random(), random(), random());
            double least = HUGE_VAL;
            for (const Mesh::Triangle& triangle : triangles) {
                const auto corner = [&](int which) {
                    const Mesh::Point& local = vertices[triangle[which]].position;
                    return Vec3(grid * Vec3(local[0], local[1], local[2]));
                };
                least = std::min(least, distanceTo(point, corner(0), corner(1), corner(2)));
            }
            for (const Ground& ground : grounds) {
                const std::optional<GroundHit> hit = nearestGround(ground, point, HUGE_VAL);
                QVERIFY(hit && hit->owner == 7);
                COMPARE_NEAR(hit->distance, least, 1e-9);
                COMPARE_NEAR((hit->position - point).norm(), least, 1e-9);
                QVERIFY(nearestGround(ground, point, least * 1.001));
                QVERIFY(!nearestGround(ground, point, least * 0.999));
            }
        }
    }

    void leavesOutWhatIsClipped()
    {
        Ground ground;
        ground.addMesh(test::levelMesh(), Transform::Identity(), 2, 1);
        const std::optional<GroundHit> hit = nearestGround(ground, {4, 4, 3}, 9);
        COMPARE_NEAR(hit->position, Vec3(5, 2, 3), 1e-9);
        COMPARE_NEAR(hit->normal, Vec3(-1, 0, 0), 1e-9);
    }
};

CAMBER_TEST(TestNearest)

} // namespace camber

#include "test_nearest.moc"
