#include "core/base/space.h"
#include "tests/proofs/fixtures.h"
#include "tests/support/suite.h"

#include <camber/aim.h>

namespace camber::test {

class TestFacingAndTilt : public QObject {
    Q_OBJECT

    static double degreesBetween(const Pose3D& a, const Pose3D& b)
    {
        return degrees(Eigen::AngleAxisd(a.basis.transpose() * b.basis).angle());
    }

private slots:
    void smoothTiltGoesByDistance()
    {
        Curve3D curve = polyline({{0, 0, 0}, {0, 0, -20}});
        curve.setPointTilt(1, radians(120));
        BakedCurve3D baked(curve);
        QVERIFY(baked.sampleTilt(2) > radians(20));
        curve.setTiltInterpolation(TiltInterpolation::Smooth);
        baked.update(curve);
        COMPARE_NEAR(baked.sampleTilt(10), radians(60), 1e-12);
        COMPARE_NEAR(followerPose(baked, 5).basis.col(1), Vec3(0.5, std::sqrt(0.75), 0), 1e-9);
        curve.splitSegment(0, 0.2);
        COMPARE_NEAR(BakedCurve3D(curve).sampleTilt(5), radians(30), 1e-9);
    }

    void smoothTiltNeitherJerksNorOvershoots()
    {
        for (int seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Curve3D curve = flowingCurve(dice, seed % 2 == 0);
            curve.setTiltInterpolation(TiltInterpolation::Smooth);
            const BakedCurve3D baked(curve);
            for (int i = curve.closed() ? 0 : 1; i < curve.segmentCount(); ++i) {
                const double at = baked.pointOffset(i);
                const double tilt = curve.point(i).tilt;
                const double next = curve.point((i + 1) % curve.pointCount()).tilt;
                COMPARE_NEAR(baked.sampleTilt(at), tilt, 1e-12);
                COMPARE_NEAR((baked.sampleTilt(at + 1e-5) - tilt) / 1e-5,
                             (tilt - baked.sampleTilt(at - 1e-5)) / 1e-5, 1e-4);
                const double inside = dice.between(at, baked.pointOffset(i + 1));
                QVERIFY((baked.sampleTilt(inside) - tilt) * (baked.sampleTilt(inside) - next) <= 0);

                const std::array states = {FollowerState{inside}};
                std::array<Pose3D, 1> poses;
                followerPoses(baked, states, poses);
                const Mat3 level = followerPose(baked, inside, {RotationMode::XY}).basis;
                QVERIFY(poses[0].basis == followerPose(baked, inside).basis);
                COMPARE_NEAR(poses[0].basis.col(1).dot(level.col(0)),
                             std::sin(baked.sampleTilt(inside)), 1e-9);
            }
        }
    }

    void looksAheadRoundACorner()
    {
        const BakedCurve3D baked(polyline({{0, 0, 0}, {0, 0, -10}, {10, 0, -10}}));
        const FollowerSettings3D settings = {.hOffset = 1, .lookAhead = 7};
        const Pose3D pose = followerPose(baked, 7, settings);
        COMPARE_NEAR(-pose.basis.col(2), Vec3(0.8, 0, -0.6), 1e-12);
        COMPARE_NEAR(pose.position, Vec3(0.6, 0, -6.2), 1e-12);
        COMPARE_NEAR(-followerPose(baked, 20, settings).basis.col(2), Vec3(1, 0, 0), 1e-12);
        COMPARE_NEAR(-followerPose(baked, 0, {.lookAhead = -2}).basis.col(2), Vec3(0, 0, 1), 1e-12);

        const std::array states = {FollowerState{7}};
        std::array<Pose3D, 1> poses;
        followerPoses(baked, states, poses, settings);
        QVERIFY(poses[0].basis == pose.basis);
    }

    void facesItsTargetFromWhereItIs()
    {
        for (int seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            const BakedCurve3D baked(flowingCurve(dice, false));
            const FollowerSettings3D settings = {.rotationMode = rotationModes[seed % 5],
                                                 .hOffset = dice.between(-2, 2),
                                                 .vOffset = dice.between(-2, 2)};
            const double progress = dice.between(0, baked.length());
            const Vec3 target = Vec3(300, 0, 0) + dice.vector(100);
            const Pose3D pose = followerPoseFacing(baked, progress, target, settings);
            COMPARE_NEAR(pose.basis * pose.basis.transpose(), Mat3::Identity(), 1e-9);
            COMPARE_NEAR(pose.basis.transpose() * (pose.position - baked.sample(progress)),
                         Vec3(settings.hOffset, settings.vOffset, 0), 1e-9);
            Vec3 sight = target - pose.position;
            if (settings.rotationMode == RotationMode::Y)
                sight.y() = 0;
            if (settings.rotationMode == RotationMode::None)
                sight = -Vec3::UnitZ();
            COMPARE_NEAR(-pose.basis.col(2), sight.normalized(), 1e-9);
            if (settings.rotationMode == RotationMode::XY)
                COMPARE_NEAR(pose.basis(1, 0), 0, 1e-12);
        }
    }

    void turnsSmoothlyOverAndUnderItsTarget()
    {
        for (int seed = 0; seed < 48; ++seed) {
            Dice dice(seed);
            Curve3D curve;
            const double bend = seed % 3 == 0 ? 0 : 6;
            curve.setSmoothPoints({{-20, 0, dice.between(-bend, bend)},
                                   {0, 0, 0},
                                   {20, 0, dice.between(-bend, bend)},
                                   {0, 0, 60}},
                                  seed % 2 == 0);
            curve.setUpVectorEnabled(true);
            const BakedCurve3D baked(curve);
            const FollowerSettings3D settings = {.rotationMode = rotationModes[1 + dice.below(4)],
                                                 .hOffset = dice.below(2) * 0.7,
                                                 .vOffset = dice.below(2) * 1.5};
            // Over the first point too, which is a start or a seam.
            const Vec3 over = curve.point(dice.oneIn(3) ? 0 : 1).position;
            const double miss = std::array{0.0, 1e-9, -1e-5, 0.01, -0.3, 2.0}[dice.below(6)];
            const Vec3 target = over + Vec3(0, dice.oneIn(2) ? 10 : -10, miss);
            Pose3D last = followerPoseFacing(baked, -6, target, settings);
            for (int step = -60; step < 260; ++step) {
                const Pose3D pose = followerPoseFacing(baked, step * 0.1, target, settings);
                QVERIFY2(degreesBetween(last, pose) < 5, qPrintable(QString::number(seed)));
                if (settings.rotationMode == RotationMode::Y)
                    COMPARE_NEAR(pose.basis.col(1), Vec3(0, 1, 0), 1e-12);
                else
                    COMPARE_NEAR(-pose.basis.col(2), (target - pose.position).normalized(), 1e-9);
                const Vec3 sight = target - baked.sample(step * 0.1);
                if (std::hypot(sight.x(), sight.z()) > 5)
                    COMPARE_NEAR(pose.basis(1, 0), 0, 1e-6);
                last = pose;
            }
        }
    }

    void staysLevelWhileItCirclesAboveItsTarget()
    {
        Curve3D curve;
        std::vector<Vec3> ring;
        for (int angle = 0; angle < 360; angle += 10)
            ring.emplace_back(5 * std::cos(radians(angle)), 30, 5 * std::sin(radians(angle)));
        curve.setSmoothPoints(ring, true);
        const BakedCurve3D baked(curve);
        for (int offset = 0; offset < 32; ++offset)
            COMPARE_NEAR(followerPoseFacing(baked, offset, Vec3::Zero()).basis(1, 0), 0, 1e-3);
    }

    void turnsSmoothlyAfterATargetThatCrossesBeneath()
    {
        const BakedCurve3D baked(polyline({{-20, 10, 0}, {20, 10, 0}}));
        for (int angle = 0; angle < 360; angle += 45) {
            const Vec3 way(std::cos(radians(angle)), 0, std::sin(radians(angle)));
            AimState aim;
            Pose3D last = followerPoseFacing(baked, 20, -10 * way);
            for (int step = -100; step <= 100; ++step) {
                const Vec3 target = step * 0.1 * way;
                advanceAim(aim, baked, 20, target, {}, 1.0 / 60);
                const Pose3D pose = followerPoseFacing(baked, 20, target, {}, aim);
                QVERIFY(degreesBetween(last, pose) < 7);
                COMPARE_NEAR(-pose.basis.col(2), (target - pose.position).normalized(), 1e-9);
                last = pose;
            }
            COMPARE_NEAR(last.basis(1, 0), 0, 1e-12);
        }

        AimState aim;
        for (int offset = 0; offset <= 40; ++offset) {
            advanceAim(aim, baked, offset, Vec3::Zero(), {}, 1e-3);
            QCOMPARE(aim.lag, 0.0);
        }
    }

    void facesOddTargets()
    {
        const BakedCurve3D baked(polyline({{0, 0, 0}, {0, 0, -10}}));
        const Pose3D up = followerPoseFacing(baked, 10, {0, 5, -10});
        COMPARE_NEAR(-up.basis.col(2), Vec3(0, 1, 0), 1e-12);
        COMPARE_NEAR(up.basis.col(0), Vec3(1, 0, 0), 1e-4);
        const BakedCurve3D crane(polyline({{0, 9, 0}, {0, 2, 0}}));
        COMPARE_NEAR(followerPoseFacing(crane, 3, Vec3::Zero()).basis, followerPose(crane, 3).basis,
                     1e-12);
        for (const Vec3& target : {Vec3(0, 0, 0), Vec3(std::nan(""), 0, 0)})
            COMPARE_NEAR(followerPoseFacing(baked, 0, target).basis, Mat3::Identity(), 1e-12);
        for (int seed = 0; seed < 200; ++seed) {
            Dice dice(seed);
            const BakedCurve3D odd(degenerateCurve(dice));
            const Mat3 basis = followerPose(odd, dice.between(0, odd.length()),
                                            {rotationModes[seed % 5], true, true, 1, 1,
                                             Mat3::Identity(), dice.between(-9, 9)})
                                   .basis;
            COMPARE_NEAR(basis * basis.transpose(), Mat3::Identity(), 1e-5);
            const double at = dice.between(0, odd.length());
            const Mat3 aimed = followerPoseFacing(odd, at, odd.sample(at) + Vec3(0, 3, 0),
                                                  {rotationModes[seed % 5]})
                                   .basis;
            COMPARE_NEAR(aimed * aimed.transpose(), Mat3::Identity(), 1e-5);
        }
    }
};

CAMBER_TEST(TestFacingAndTilt)

} // namespace camber::test

#include "test_facing_and_tilt.moc"
