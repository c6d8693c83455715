#include "core/ground/height_field.h"
#include "core/scene/edits/fit_to_ground.h"
#include "tests/building/built.h"

using namespace camber;
using namespace camber::test;

namespace {

double roughHills(double x, double z)
{
    return 6 * std::sin(x / 9) * std::cos(z / 7) + 0.6 * std::sin(2.3 * x + 1.7 * z);
}

/// A road 8 m wide along X at a height, over level ground.
Built roadAt(double height, const std::string& children = {})
{
    return Built(
        terrainNode + ','
            + pathWith(cornersAt({{-40, height, 0}, {40, height, 0}}), "",
                       sweepText(R"("grade": true, "shoulder": 2, "slope": 0.4636476090008061)",
                                 children)),
        groundOf([](double, double) { return 0; }));
}

Ground gradedGround(const Built& built)
{
    const NodeId id = idOf(built.scene, "Ground");
    Ground ground;
    ground.addTerrain(built.cache.carvedHeights(id), built.cache.geometry(id).terrainShape,
                      built.cache.toWorld(id), 0);
    return ground;
}

} // namespace

class TestGrading : public QObject {
    Q_OBJECT

private slots:
    void cuttingsAndEmbankmentsHaveTheirShoulderAndSlope()
    {
        for (const double height : {5, -5}) {
            const Built built = roadAt(height);
            const Ground ground = gradedGround(built);
            for (int z = -30; z <= 30; ++z) {
                const double left =
                    std::abs(height - roadBedDepth) - std::max(0, std::abs(z) - 6) / 2.0;
                COMPARE_NEAR(*ground.heightAt(3, z), std::copysign(std::max(left, 0.0), height),
                             1e-4);
            }
            QCOMPARE(built.assets.begin()->second.heights->stored(50, 50), 0.F);
        }
    }

    void aBridgeLeavesTheGroundAlone()
    {
        const Ground ground =
            gradedGround(roadAt(4, nodeText("Bridge3D", "B", R"("from": 20, "to": 60)")));
        COMPARE_NEAR(*ground.heightAt(0, 0), 0.0, 1e-9);
        COMPARE_NEAR(*ground.heightAt(-21, 0), 4 - roadBedDepth, 1e-4);
        COMPARE_NEAR(*ground.heightAt(21, 0), 4 - roadBedDepth, 1e-4);
    }

    void theGroundMeetsABankedRoadAndNeverPokesThrough_data()
    {
        QTest::addColumn<double>("cell");
        QTest::addColumn<double>("gap");
        QTest::newRow("fine") << 1.0 << 0.2;
        QTest::newRow("coarser than the road, and mirrored") << -9.0 << 3.0;
    }
    void theGroundMeetsABankedRoadAndNeverPokesThrough()
    {
        QFETCH(double, cell);
        QFETCH(double, gap);
        Built built(terrainNode + ','
                        + pathWith(hillyLoop, R"("closed": true)", sweepText(R"("grade": true)")),
                    groundOf(roughHills));
        built.node("Ground").scale = {cell, 1, std::abs(cell)};
        built.node("Ground").rotation.y() = 0.3;
        built.update();
        const Ground ground = gradedGround(built);
        for (int i = 0; i < 4000 * 9; ++i) {
            const int step = i / 9;
            const Pose3D pose = built.baked().sampleWithRotation(
                built.baked().length() * step / 4000, Interpolation::Cubic, true);
            const Vec3 place = pose.position + pose.basis.col(0) * (i % 9 - 4);
            const double above = place.y() - ground.heightAt(place.x(), place.z()).value();
            QVERIFY2(above > 0 && above < gap, qPrintable(describe(place) + describe(above)));
        }
    }

    void fittingUsesTheUngradedGround()
    {
        Built built = roadAt(5);
        const NodeId id = idOf(built.scene, "P");
        Path& path = *built.node("P").as<Path>();
        fitToGround(path, std::array{0, 1}, Transform::Identity(), built.cache.groundFor(id));
        COMPARE_NEAR(path.curve.point(1).position.y(), 0.0, 1e-9);
    }

    void theSlopeIsLimited()
    {
        Built built(pathWith(hillyLoop, R"("closed": true, "maxSlope": 0.05)", ""));
        Path& path = *built.node("P").as<Path>();
        const Curve3D before = path.curve;
        limitSlope(path, Transform::Identity());
        double steepest = 0;
        for (int i = 0; i < 500; ++i) {
            const Vec3 place = path.curve.sample(i / 100, i % 100 / 100.0);
            const Vec3 step = path.curve.sample(i / 100, (i % 100 + 1) / 100.0) - place;
            steepest = std::max(steepest, std::asin(std::abs(step.normalized().y())));
            COMPARE_NEAR(
                (place - before.sample(i / 100, i % 100 / 100.0)).cwiseProduct(Vec3(1, 0, 1)),
                Vec3::Zero(), 1e-9);
        }
        QVERIFY2(steepest <= 0.05 && steepest > 0.04, qPrintable(describe(steepest)));
    }

    void aLargeTerrainIsLeftToAnotherThread()
    {
        Built built = roadAt(5);
        const std::vector<float> level(std::size_t{1100} * 1100);
        built.assets.begin()->second.heights =
            std::make_shared<HeightField>(1100, 1100, std::span(level));
        built.cache.deferSlowTerrains(true);
        built.update();
        COMPARE_NEAR(*gradedGround(built).heightAt(0, 0), 0.0, 1e-9);
        auto [id, work] = built.cache.unfinishedTerrain().value();
        work.make();
        built.cache.finishTerrain(id, work);
        built.update();
        QVERIFY(!built.cache.unfinishedTerrain());
        COMPARE_NEAR(*gradedGround(built).heightAt(0, 0), 5 - roadBedDepth, 1e-4);
    }
};

CAMBER_TEST(TestGrading)
#include "test_grading.moc"
