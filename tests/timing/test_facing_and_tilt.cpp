#include "core/curve/space.h"
#include "tests/proofs/fixtures.h"
#include "tests/support/suite.h"

namespace camber::test {

class TestFacingAndTilt : public QObject {
    Q_OBJECT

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

    void facesOddTargets()
    {
        const BakedCurve3D baked(polyline({{0, 0, 0}, {0, 0, -10}}));
        const Pose3D up = followerPoseFacing(baked, 0, {0, 5, 0});
        COMPARE_NEAR(-up.basis.col(2), Vec3(0, 1, 0), 1e-12);
        COMPARE_NEAR(up.basis.col(0), Vec3(1, 0, 0), 1e-12);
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
        }
    }
};

CAMBER_TEST(TestFacingAndTilt)

} // namespace camber::test

#include "test_facing_and_tilt.moc"
