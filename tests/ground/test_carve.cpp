#include "core/ground/carve.h"
#include "tests/ground/ground_samples.h"
#include "tests/support/suite.h"

using namespace camber;
using namespace camber::test;

namespace {

/// A plain at height 2, with a sample every half metre.
const TerrainShape plain{{128, 128}, 10, 2};

Ground carvedPlain(const RiverBed& river, const Transform& toWorld = Transform::Identity())
{
    return groundOf(carve(flatField(257), plain, toWorld, {&river, 1}), plain, toWorld);
}

/// The height of that plain at a distance from a river at height 1, 8 wide, 3 deep, with banks
/// of 6.
double crossSection(double distance)
{
    const double up = std::clamp((distance - 4) / 6, 0.0, 1.0);
    return distance < 4 ? 1 - 3 * (1 - distance * distance / 16) : 1 + up * up * (3 - 2 * up);
}

} // namespace

class TestCarve : public QObject {
    Q_OBJECT

private slots:
    void bedAndBanksFollowTheDistanceToTheRiver_data()
    {
        QTest::addColumn<bool>("closed");
        QTest::addColumn<double>("mirror");
        QTest::newRow("open") << false << 1.0;
        QTest::newRow("a moat") << true << 1.0;
        QTest::newRow("under a mirror") << false << -1.0;
    }

    void bedAndBanksFollowTheDistanceToTheRiver()
    {
        QFETCH(bool, closed);
        QFETCH(double, mirror);
        const std::vector<Vec3> points = {{-70, 1, -30}, {0, 1, 0},     {0, 1, 0},  {3, 1, 0.4},
                                          {40, 1, -20},  {32, 1, 32.3}, {30, 1, 10}};
        RiverBed river{.closed = closed, .bankWidth = 6};
        for (const Vec3& point : points)
            river.sections.push_back({point, 8, 3});
        Transform toWorld = Transform::Identity();
        toWorld.translate(Vec3(0, 2 - 2 * mirror, 0)).scale(Vec3(1, mirror, mirror));
        const Ground ground = carvedPlain(river, toWorld);

        for (int i = 0; i < 257 * 257; ++i) {
            const auto [row, column] = std::div(i, 257);
            const Vec3 at(column / 2.0 - 64, 1, row / 2.0 - 64);
            double nearest = 1e9;
            for (std::size_t k = 0; k + (closed ? 0 : 1) < points.size(); ++k) {
                const Vec3 span = points[(k + 1) % points.size()] - points[k];
                const double t = span.dot(at - points[k]) / std::max(span.squaredNorm(), 1e-9);
                nearest =
                    std::min(nearest, (points[k] + std::clamp(t, 0.0, 1.0) * span - at).norm());
            }
            COMPARE_NEAR(*ground.heightAt(at.x(), at.z()), crossSection(nearest), 1e-6);
        }
        COMPARE_NEAR(ground.bounds().min().y(), -2, 1e-6);
    }

    void aSteepRiverMeetsItsBanksAtTheWater()
    {
        RiverBed river{.bankWidth = 10};
        for (int x = -20; x <= 20; ++x)
            river.sections.push_back({{1.0 * x, x - 30.0, 0}, 8, 2});
        const Ground ground = carvedPlain(river);
        for (int x = -20; x <= 20; ++x) {
            COMPARE_NEAR(*ground.heightAt(x, 4), x - 30.0, 1e-5);
            COMPARE_NEAR(*ground.heightAt(x, 0), x - 32.0, 1e-5);
        }
    }

    void aTiltedTerrainIsCutToTheWorldsLevel()
    {
        const Transform tilted(Eigen::AngleAxisd(0.1, Vec3::UnitZ()));
        const Ground ground = carvedPlain({{{{-30, -5, 0}, 8, 2}, {{30, -5, 0}, 8, 2}}}, tilted);
        for (const double x : {-20.0, 0.0, 20.0})
            COMPARE_NEAR(*ground.heightAt(x, 0), -7, 1e-5);
    }

    void untouchedTilesAreSharedAndTheBaseIsKept()
    {
        const auto base = flatField(257);
        const RiverBed pond{{{{-48, 1, -48}, 8, 3}}, false, 2};
        const auto carved = carve(base, plain, Transform::Identity(), {&pond, 1});
        QCOMPARE(&carved->original(), base.get());
        QCOMPARE(base->storedMin(), 0);
        COMPARE_NEAR(carved->storedMin(), -0.4, 1e-6);
        for (int tile = 0; tile < 16; ++tile)
            QCOMPARE(carved->sharesTile(*base, tile % 4, tile / 4), tile != 0);
    }

    void cuttingNothingGivesTheBase()
    {
        const auto base = flatField(9);
        const std::vector<RiverBed> rivers = {{},
                                              {{{{0, 9, 0}, 50, 3}}, false, 5},
                                              {{{{1e300, 0, 0}, 50, 3}}},
                                              {{{{NAN, 0, 0}, 50, 3}}}};
        QCOMPARE(carve(base, plain, Transform::Identity(), rivers), base);
        const RiverBed sound{{{{0, -1, 0}, 50, 3}}};
        QCOMPARE(carve(base, {{9, 9}, 0, 0}, Transform::Identity(), {&sound, 1}), base);
    }
};

CAMBER_TEST(TestCarve)
#include "test_carve.moc"
