#include "tests/curve/curve_checks.h"

namespace camber::test {
namespace {

Vec3 catmullRom(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, double t)
{
    return 0.5
           * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t * t
              + (3 * b - a - 3 * c + d) * t * t * t);
}

} // namespace

class TestCurveEdits : public QObject {
    Q_OBJECT

private slots:
    void unusableNumbersAreRefused()
    {
        const Curve3D before = rampCurve();
        Curve3D curve = before;
        for (const double bad : {notANumber, endless, -endless, 1e31}) {
            const Vec3 vector(0, bad, 0);
            QVERIFY(!curve.addPoint({.position = vector}));
            QVERIFY(!curve.insertPoint(0, {.tilt = bad}));
            QVERIFY(!curve.setPoint(0, {.in = vector}));
            QVERIFY(!curve.setPointPosition(0, vector) && !curve.setPointIn(0, vector)
                    && !curve.setPointOut(0, vector));
            QVERIFY(!curve.setPointTilt(0, bad) && !curve.setPointWidth(0, bad)
                    && !curve.setPointDepth(0, bad));
            QVERIFY(!curve.setBakeInterval(bad));
            QVERIFY(!curve.setPointSmooth(0, bad));
            QVERIFY(!curve.setSmoothPoints({Vec3::Zero(), vector}, true));
            QCOMPARE(curve.splitSegment(0, bad), -1);
            QVERIFY(samplePath(std::vector{vector}, false, true, 4).empty());
        }
        QVERIFY(!curve.setBakeInterval(0) && !curve.setBakeInterval(-1));
        QVERIFY(curve == before);
    }

    void badIndicesAreRefused()
    {
        Curve3D curve = rampCurve();
        for (const int index :
             {-1, 3, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()}) {
            QVERIFY(!curve.insertPoint(index, {}) && !curve.removePoint(index));
            QVERIFY(!curve.setPointTilt(index, 1) && !curve.setPointSmooth(index));
            QCOMPARE(curve.splitSegment(index, 0.5), -1);
            QVERIFY(curve.point(index) == CurvePoint3D());
            QVERIFY(curve.sample(index, 0.5) == curve.point(index < 0 ? 0 : 1).position);
        }
        QCOMPARE(curve.splitSegment(1, 0.5), -1);
        QVERIFY(curve == rampCurve());
        QVERIFY(Curve3D().sample(0, 0.5) == Vec3::Zero());
    }

    void insertingInTheMiddleOfTheArch()
    {
        Curve2D curve = archCurve();
        QCOMPARE(curve.splitSegment(0, 0.5), 1);
        const CurvePoint2D expected = {{6, 6}, {-3, 0}, {3, 0}, HandleMode::Aligned};
        QVERIFY(curve.point(1) == expected);
        COMPARE_NEAR(BakedCurve2D(curve).length(), 19.0299, 5e-5);
    }

    void insertingKeepsShapeAndBank()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            Curve3D curve = seed % 2 == 0 ? flowingCurve(dice, seed % 4 == 0) : mixedCurve(dice);
            curve.setBakeInterval(0.2);
            const Curve3D original = curve;
            const int segment = dice.below(curve.segmentCount());
            const double cut = dice.between(0.02, 0.98);
            QCOMPARE(curve.splitSegment(segment, cut), segment + 1);

            const BakedCurve3D before(original);
            const BakedCurve3D after(curve);
            for (int i = 0; i <= 50; ++i) {
                const double t = i / 50.0;
                COMPARE_NEAR(curve.sample(segment, t), original.sample(segment, t * cut), 1e-12);
                COMPARE_NEAR(curve.sample(segment + 1, t),
                             original.sample(segment, cut + t * (1 - cut)), 1e-12);
                const double offset = dice.between(before.pointOffset(segment), before.length());
                COMPARE_NEAR(after.sample(offset), before.sample(offset), 1e-6);
                COMPARE_NEAR(after.sampleUpVector(offset), before.sampleUpVector(offset),
                             0.05 * oneDegree);
            }
            COMPARE_NEAR(curve.point(segment + 1).width,
                         before.sampleWidth(after.pointOffset(segment + 1)), 1e-6);
        }
    }

    void insertingLoosensOnlyTheModesThatNoLongerFit()
    {
        Curve2D line;
        for (const double x : {0, 6, 12})
            line.addPoint(
                {{x, 0}, {-2, 0}, {2, 0}, x < 12 ? HandleMode::Auto : HandleMode::Mirrored});
        Curve2D curve = line;
        curve.splitSegment(1, 0.25);
        QCOMPARE(curve.point(1).mode, HandleMode::Auto);
        QCOMPARE(curve.point(3).mode, HandleMode::Aligned);

        curve = line;
        curve.setPointIn(2, {0, 5});
        curve.splitSegment(1, 0.25);
        QCOMPARE(curve.point(0).mode, HandleMode::Auto);
        QCOMPARE(curve.point(1).mode, HandleMode::Aligned);
    }

    void reversingTwiceRestoresTheCurve()
    {
        for (int seed = 0; seed < 50; ++seed) {
            Dice dice(seed);
            const Curve3D original = mixedCurve(dice);
            Curve3D curve = original;
            curve.reverse();
            const int last = curve.pointCount() - 2;
            COMPARE_NEAR(curve.sample(0, 0.25), original.sample(last, 0.75), 1e-12);
            curve.reverse();
            QVERIFY(curve == original);
        }
    }

    void smoothCurvesAreCatmullRomThroughTheirPoints()
    {
        Dice dice(7);
        std::vector<Vec3> points(6);
        for (Vec3& point : points)
            point = dice.vector(30);
        for (const bool closed : {false, true}) {
            const auto at = [&](int i) {
                return points[closed ? (i + 6) % 6 : std::clamp(i, 0, 5)];
            };
            const std::vector<Vec3> smooth = samplePath(points, closed, true, 8);
            const std::vector<Vec3> straight = samplePath(points, closed, false, 8);
            QCOMPARE(smooth.size(), closed ? 49U : 41U);
            for (int step = 0; step < std::ssize(smooth); ++step) {
                const int i = step / 8;
                const double t = (step % 8) / 8.0;
                COMPARE_NEAR(smooth[step], catmullRom(at(i - 1), at(i), at(i + 1), at(i + 2), t),
                             1e-12);
                COMPARE_NEAR(straight[step], Vec3(at(i) * (1 - t) + at(i + 1) * t), 1e-12);
            }

            Curve3D curve;
            QVERIFY(curve.setSmoothPoints(points, closed));
            const BakedCurve3D baked(curve);
            for (int i = 0; i <= curve.segmentCount(); ++i)
                QVERIFY(baked.sample(baked.pointOffset(i)) == at(i));
        }
    }

    void tensionScalesTheHandles()
    {
        Curve3D curve = polyline({{0, 0, 0}, {3, 1, 0}, {6, 0, 0}});
        QVERIFY(curve.setPointSmooth(1, 1));
        QVERIFY(curve.point(1).out == Vec3(2, 0, 0) && curve.point(1).in == Vec3(-2, 0, 0));
    }

    void samplePathOfFewPointsOrSteps()
    {
        const std::vector<Vec2> two = {{0, 0}, {4, 2}};
        QVERIFY(samplePath(std::vector<Vec2>(), true, true, 4).empty());
        QCOMPARE(samplePath(std::vector{two[1]}, true, true, 4).size(), 1U);
        QVERIFY(samplePath(two, false, true, -3) == two);
    }
};

CAMBER_TEST(TestCurveEdits)

} // namespace camber::test

#include "test_curve_edits.moc"
