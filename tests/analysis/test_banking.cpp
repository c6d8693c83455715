#include "core/analysis/banking.h"
#include "core/scene/values/conventions.h"
#include "tests/analysis/samples.h"
#include "tests/support/suite.h"

namespace camber {

class TestBanking : public QObject {
    Q_OBJECT

    static Path pathOf(const QString& points, bool closed = false)
    {
        Path path = test::Sample(test::pathNode(points)).path();
        path.curve.setUpVectorEnabled(true);
        path.curve.setClosed(closed);
        return path;
    }

    /// The largest angle, about the tangent, between a follower's up and the load that it feels.
    /// The load comes from differences of baked positions, which banking does not use.
    static double worstLean(const Path& path, double speed,
                            const Transform& toWorld = Transform::Identity(),
                            RotationMode mode = RotationMode::Oriented)
    {
        const BakedCurve3D baked(path.curve);
        constexpr double step = 0.01;
        double worst = 0;
        for (int i = 0; i <= 1000; ++i) {
            const double offset = std::lerp(step, baked.length() - step, i / 1000.0);
            const Vec3 bend = (baked.sample(offset - step) - 2 * baked.sample(offset)
                               + baked.sample(offset + step))
                              / (step * step);
            const Vec3 load = toWorld.linear() * bend * speed * speed + Vec3(0, 9.81, 0);
            const Mat3 basis = toWorld.linear() * followerPose(baked, offset, {mode}).basis;
            worst = std::max(worst,
                             std::abs(std::atan2(load.dot(basis.col(0)), load.dot(basis.col(1)))));
        }
        return degrees(worst);
    }

private slots:
    void circle()
    {
        for (const double side : {1.0, -1.0}) {
            const Banking banked =
                bankPath(pathOf(test::arcPoints(50, 8, {side, 0, 0}), true), Transform::Identity(),
                         {.speed = 20, .addPoints = true});
            QCOMPARE(banked.path.curve.pointCount(), 8);
            for (int i = 0; i < 8; ++i)
                COMPARE_NEAR(degrees(banked.path.curve.point(i).tilt), 39.2 * side, 0.1);
            QCOMPARE_LT(worstLean(banked.path, 20), 0.1);
            QCOMPARE(banked.limited + banked.looping, 0.0);
        }
    }

    void saysWhereTheLargestAngleIsTooLittle()
    {
        const Banking banked = bankPath(pathOf(test::arcPoints(50, 8), true), Transform::Identity(),
                                        {.speed = 20, .largestAngle = radians(25)});
        COMPARE_NEAR(degrees(banked.path.curve.point(3).tilt), 25.0, 1e-3);
        COMPARE_NEAR(banked.limited, radians(360) * 50, 0.1);
    }

    void plannedSpeed()
    {
        const Banking banked =
            bankPath(pathOf(test::arcPoints(50, 8), true), Transform::Identity(),
                     {.travel = TravelSettings{.speed = 90, .maxLateralAcceleration = 8}});
        for (int i = 0; i < 8; ++i)
            COMPARE_NEAR(degrees(banked.path.curve.point(i).tilt), 39.2, 0.39); // 1 %
    }

    void scaledCircle()
    {
        const Banking banked = bankPath(
            pathOf(test::arcPoints(25, 8), true),
            makeTransform({1, 2, 3}, basisFromRotation({0, 1, 0}), {2, 2, 2}), {.speed = 20});
        COMPARE_NEAR(degrees(banked.path.curve.point(0).tilt), 39.2, 0.1);
    }

    void levelsTheRamp()
    {
        const Path ramp = pathOf(test::rampPoints);
        COMPARE_NEAR(worstLean(ramp, 0), 17.54, 0.02);
        const Banking plain = bankPath(ramp, Transform::Identity(), {});
        QCOMPARE(plain.path.curve.pointCount(), 2);
        COMPARE_NEAR(std::abs(degrees(plain.path.curve.point(1).tilt)), 17.54, 0.01);
        COMPARE_NEAR(degrees(plain.error), worstLean(plain.path, 0), 0.05);

        const Banking refined = bankPath(ramp, Transform::Identity(), {.addPoints = true});
        QCOMPARE_LT(worstLean(refined.path, 0), 1.01);
        COMPARE_NEAR(BakedCurve3D(refined.path.curve).length(), BakedCurve3D(ramp.curve).length(),
                     1e-5);
    }

    void helix_data()
    {
        QTest::addColumn<double>("speed");
        QTest::addColumn<bool>("oriented");
        QTest::newRow("level") << 0.0 << true;
        QTest::newRow("banked") << 12.0 << true;
        QTest::newRow("level, XYZ") << 0.0 << false;
        QTest::newRow("banked, XYZ") << 12.0 << false;
    }

    void helix()
    {
        // In four turns the frame rolls more than once round, and the node leans as well.
        QFETCH(double, speed);
        QFETCH(bool, oriented);
        const Transform toWorld =
            makeTransform(Vec3::Zero(), basisFromRotation({0.2, 0, 0.1}), Vec3::Ones());
        const Banking banked =
            bankPath(pathOf(test::arcPoints(20, 33, Vec3::UnitX(), {0, 7, 0})), toWorld,
                     {.oriented = oriented, .speed = speed, .addPoints = true});
        QCOMPARE_LT(worstLean(banked.path, speed, toWorld,
                              oriented ? RotationMode::Oriented : RotationMode::XYZ),
                    1.05);
    }

    void doesNotRollInALoop()
    {
        Path loop = pathOf(test::arcPoints(10, 9, Vec3::UnitY(), {0.3, 0, 0}));
        loop.curve.setPointTilt(4, 2);
        const Banking banked = bankPath(loop, Transform::Identity(), {});
        for (int i = 0; i < 9; ++i)
            QCOMPARE_LT(std::abs(degrees(banked.path.curve.point(i).tilt)), 15.0);
        COMPARE_NEAR(banked.looping, 10 * radians(240), 1.0);
    }

    void nothingToBank()
    {
        for (const QString& points : {QString(), QString("{}, {}"), test::corners("0,0,0 0,5,0")}) {
            const Path path = pathOf(points);
            QVERIFY(bankPath(path, Transform::Identity(), {.speed = 9, .addPoints = true}).path
                    == path);
        }
    }
};

CAMBER_TEST(TestBanking)

} // namespace camber

#include "test_banking.moc"
