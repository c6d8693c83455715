#include "tests/curve/curve_checks.h"

namespace camber::test {
namespace {

constexpr RotationMode turningModes[] = {RotationMode::XY, RotationMode::XYZ,
                                         RotationMode::Oriented};

/// The greatest turn between frames 1 cm apart, once round the seam if there is one.
double greatestTurn(const BakedCurve3D& baked)
{
    double greatest = 0;
    Mat3 previous = baked.sampleWithRotation(-0.05).basis;
    for (int i = -4; i < 100 * baked.length() + 5; ++i) {
        const Mat3 basis = baked.sampleWithRotation(0.01 * i).basis;
        greatest = std::max(greatest, turnBetween(previous, basis));
        previous = basis;
    }
    return greatest;
}

} // namespace

class TestFrames : public QObject {
    Q_OBJECT

private slots:
    void framesAreContinuousAtEverySampleAndTheSeam()
    {
        for (int seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Curve3D curve = flowingCurve(dice, true);
            curve.setBakeInterval(seed % 3 == 0 ? 6 : 0.2);
            const BakedCurve3D baked(curve);
            for (int i = 0; i < baked.sampleCount(); ++i) {
                const Pose3D before = baked.sampleWithRotation(baked.sampleAt(i).offset - 1e-8);
                const Pose3D after = baked.sampleWithRotation(baked.sampleAt(i).offset + 1e-8);
                COMPARE_NEAR(before.position, after.position, 1e-7);
                COMPARE_NEAR(before.basis, after.basis, 1e-6);
                COMPARE_NEAR(skewOf(after.basis), 0.0, 1e-14);
            }
            QVERIFY(greatestTurn(baked) < oneDegree);
        }
    }

    void upIsCarriedWithoutTwist()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Curve3D curve = mixedCurve(dice);
            curve.setUpVectorEnabled(true);
            curve.setSeamTwist(SeamTwist::None);
            const BakedCurve3D baked(curve);
            // Many small rotations from each tangent to the next converge on the same frame.
            Vec3 tangent = baked.sampleTangent(0);
            Vec3 up = (Vec3::UnitY() - tangent * tangent.y()).normalized();
            const auto turnTo = [&](const Vec3& next) {
                up =
                    (up - (tangent + next) * (up.dot(next) / (1 + tangent.dot(next)))).normalized();
                tangent = next;
            };
            const std::vector<TruePlace> places = walkByChords(curve, 4000);
            for (std::size_t i = 0; i < places.size(); ++i) {
                if (i % 4000 == 0)
                    turnTo(baked.sampleTangent(baked.pointOffset(static_cast<int>(i / 4000))));
                if (!places[i].tangent.isZero())
                    turnTo(places[i].tangent);
                if (i % 50 == 25)
                    COMPARE_NEAR(baked.sampleUpVector(places[i].offset, false), up,
                                 0.03 * oneDegree);
            }
        }
    }

    void seamTwistIsSpreadEvenlyOrLeft()
    {
        Dice dice(3);
        Curve3D curve = flowingCurve(dice, true);
        const BakedCurve3D spread(curve);
        curve.setSeamTwist(SeamTwist::None);
        const BakedCurve3D left(curve);
        const double twist =
            angleBetween(left.sampleUpVector(0), left.sampleUpVector(left.length()));
        QVERIFY(twist > oneDegree);
        for (const double ratio : {0.0, 0.3, 0.5, 1.0}) {
            const double offset = ratio * left.length();
            COMPARE_NEAR(angleBetween(left.sampleUpVector(offset), spread.sampleUpVector(offset)),
                         ratio * twist, 1e-9);
        }
    }

    void upNeverFlipsInAVerticalLoop()
    {
        Curve3D curve;
        curve.setSmoothPoints(
            {{0, 0, 9}, {0, 0, 0}, {0, 5, -5}, {0, 10, 0}, {0, 5, 5}, {0, 0, 0}, {0, 0, -9}},
            false);
        curve.setUpVectorEnabled(true);
        const BakedCurve3D baked(curve);
        QVERIFY(greatestTurn(baked) < oneDegree);
        COMPARE_NEAR(baked.sampleUpVector(baked.pointOffset(3)), Vec3(0, -1, 0), 1e-12);
        COMPARE_NEAR(baked.sampleUpVector(baked.length()), Vec3(0, 1, 0), 1e-12);
    }

    void upIsKeptAtAFullReversal()
    {
        // The first corners leave up leaning, so that keeping it differs from starting afresh.
        const Curve3D corner =
            polyline({{0, 0, 0}, {0, 4, -4}, {5, 4, -4}, {9, 4, -4}, {6, 4, -4}});
        Curve3D cusps = corner;
        cusps.setPointOut(2, {9, 0, 0});
        cusps.setPointIn(3, {-9, 0, 0});
        for (const Curve3D& curve : {corner, cusps}) {
            const BakedCurve3D baked(curve);
            const Vec3 up = baked.sampleUpVector(baked.pointOffset(2));
            QVERIFY(std::abs(up.z()) > 0.5);
            for (int i = 0; i <= 200; ++i)
                COMPARE_NEAR(baked.sampleUpVector(
                                 std::lerp(baked.pointOffset(2), baked.length(), i / 200.0)),
                             up, 1e-9);
        }
    }

    void theSeamClosesPastAReversal()
    {
        const BakedCurve3D baked(polyline(
            {{0, 0, 0}, {0, 0, -4}, {3, 5, -4}, {7, 0, 2}, {5, 0, 2}, {6, 0, 2}, {0, 0, 4}}, true));
        COMPARE_NEAR(baked.sampleUpVector(baked.length()), baked.sampleUpVector(0), 1e-12);
        COMPARE_NEAR(baked.sampleUpVector(baked.pointOffset(4) - 1e-9),
                     baked.sampleUpVector(baked.pointOffset(4)), 1e-8);
    }

    void aVerticalStartHasUpAlongX()
    {
        QVERIFY(BakedCurve3D(polyline({{0, 0, 0}, {0, 5, 0}})).sampleUpVector(1) == Vec3(1, 0, 0));
    }

    void linesWithNoHandlesFaceAlongThemToTheEnd()
    {
        const BakedCurve3D ahead(polyline({{0, 0, 0}, {0, 0, -7}}));
        const BakedCurve3D aslant(polyline({{0, 0, 0}, {6, 0, 8}}));
        for (const RotationMode mode : turningModes) {
            for (const double offset : {0.0, 3.5, 7.0})
                QVERIFY(forwardOf(followerPose(ahead, offset, {mode})) == Vec3(0, 0, -1));
            for (const double offset : {9.999, 10.0})
                COMPARE_NEAR(forwardOf(followerPose(aslant, offset, {mode})), Vec3(0.6, 0, 0.8),
                             1e-15);
        }
    }

    void theTangentTurnsAtOnceAtACorner()
    {
        const BakedCurve3D baked(polyline({{0, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 0, 3}}));
        QVERIFY(baked.sampleTangent(std::nextafter(4.0, 0.0)) == Vec3(1, 0, 0));
        QVERIFY(baked.sampleTangent(4) == Vec3(0, 0, 1));
    }

    void upDoesNotFlipWhileAPointIsRaised()
    {
        Curve3D curve = polyline({});
        BakedCurve3D baked;
        for (int step = 0; step <= 300; ++step) {
            curve.setSmoothPoints({{0, 0, 0}, {0, 0.01 * step, -5}, {0, 0, -10}}, false);
            baked.update(curve);
            for (int i = 0; i <= 40; ++i) {
                const Vec3 up = baked.sampleUpVector(baked.length() * i / 40);
                QVERIFY(up.y() > 0 && up.x() == 0);
            }
        }
    }

    void appendingKeepsUp()
    {
        Curve3D curve = polyline({{0, 0, 0}, {5, 0, 0}});
        BakedCurve3D baked(curve);
        curve.addPoint({.position = {8, 0, 4}});
        baked.update(curve);
        for (int offset = 0; offset <= 10; ++offset)
            COMPARE_NEAR(baked.sampleUpVector(offset), Vec3(0, 1, 0), 1e-15);
    }

    void onlyOrientedLeansOnARamp()
    {
        Curve3D curve = rampCurve();
        const BakedCurve3D baked(curve);
        for (int offset = 0; offset <= 16; ++offset)
            QCOMPARE(rightOf(followerPose(baked, offset)).y(), 0.0);
        const Pose3D end = followerPose(baked, baked.length(), {RotationMode::Oriented});
        COMPARE_NEAR(angleBetween(upOf(end), Vec3::UnitY()) / oneDegree, 17.54, 0.005);

        curve.setUpVectorEnabled(false);
        const BakedCurve3D without(curve);
        QVERIFY(followerPose(without, 9, {RotationMode::Oriented}).basis
                == followerPose(baked, 9).basis);
        QVERIFY(without.sampleWithRotation(9).basis == followerPose(baked, 9).basis);
    }

    void tiltIsRightHandedAndNeverWraps()
    {
        Curve3D curve = polyline({{0, 0, 0}, {0, 0, -20}});
        curve.setPointTilt(0, 30 * oneDegree);
        curve.setPointTilt(1, 750 * oneDegree);
        const BakedCurve3D baked(curve);
        const Vec3 banked(0.5, std::sqrt(0.75), 0);
        COMPARE_NEAR(baked.sampleUpVector(0), banked, 1e-15);
        COMPARE_NEAR(upOf(followerPose(baked, 0)), banked, 1e-15);
        COMPARE_NEAR(baked.sampleTilt(10), 390 * oneDegree, 1e-12);
        // With no handles, a quarter of the parameter is 5/32 of the way.
        COMPARE_NEAR(baked.sampleUpVector(20 * 5 / 32.0), Vec3(-banked), 1e-12);
        COMPARE_NEAR(upOf(followerPose(baked, 0, {.tiltEnabled = false})), Vec3(0, 1, 0), 1e-15);
    }

    void aVerticalRunTakesItsHeadingFromTheNearestPart()
    {
        Curve3D curve = polyline({{0, 0, 0}, {0, 4, 0}, {0, 6, -2}, {0, 6, -6}});
        curve.setPointOut(1, {0, 1, 0});
        curve.setPointIn(2, {0, 0, 1});
        const BakedCurve3D baked(curve);
        for (int i = 0; i <= 1000; ++i)
            COMPARE_NEAR(rightOf(followerPose(baked, 4 * i / 250.0)), Vec3(1, 0, 0), 1e-12);
        COMPARE_NEAR(upOf(followerPose(baked, baked.length())), Vec3(0, 1, 0), 1e-12);

        // Up a shaft from the seam, where it arrives along +Z, leaving along +X.
        const BakedCurve3D shaft(
            polyline({{0, 0, 0}, {0, 3, 0}, {0, 10, 0}, {5, 10, 0}, {0, 0, -5}}, true));
        COMPARE_NEAR(forwardOf(followerPose(shaft, 4.9, {RotationMode::Y})), Vec3(0, 0, 1), 1e-12);
        COMPARE_NEAR(forwardOf(followerPose(shaft, 5.1, {RotationMode::Y})), Vec3(1, 0, 0), 1e-12);
    }

    void reversingKeepsTheBank()
    {
        Curve3D curve = rampCurve();
        curve.setPointTilt(0, 0.2);
        curve.setPointTilt(1, -0.9);
        const BakedCurve3D there(curve);
        curve.reverse();
        const BakedCurve3D back(curve);
        for (int offset = 0; offset < there.length(); ++offset)
            COMPARE_NEAR(upOf(followerPose(back, back.length() - offset)),
                         upOf(followerPose(there, offset)), 1e-6);
    }
};

CAMBER_TEST(TestFrames)

} // namespace camber::test

#include "test_frames.moc"
