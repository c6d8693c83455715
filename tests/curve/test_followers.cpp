#include "core/curve/api/pose.h"
#include "tests/curve/curve_checks.h"

namespace camber::test {
namespace {

BakedCurve3D bakedLine(double length)
{
    return BakedCurve3D(polyline({{0, 0, 0}, {length, 0, 0}}));
}

/// A follower that keeps the events of all its steps.
struct Traveller {
    TravelSettings travel;
    FollowerState state;
    std::vector<FollowerEvent> events;

    void step(const BakedCurve3D& baked, double seconds)
    {
        advance(state, baked, travel, seconds,
                [this](const FollowerEvent& event) { events.push_back(event); });
    }
};

} // namespace

class TestFollowers : public QObject {
    Q_OBJECT

private slots:
    void passingAnEnd_data() // A 10 m path, starting at 8 m, for one second.
    {
        QTest::addColumn<EndMode>("mode");
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("expected");
        QTest::addColumn<QList<double>>("distances");
        using Distances = QList<double>;
        QTest::newRow("stop clamps") << EndMode::Stop << 5.0 << 10.0 << Distances{2};
        QTest::newRow("stop on arrival") << EndMode::Stop << -8.0 << 0.0 << Distances{8};
        QTest::newRow("loop lands on the end") << EndMode::Loop << 2.0 << 10.0 << Distances{};
        QTest::newRow("loop wraps backwards") << EndMode::Loop << -9.0 << 9.0 << Distances{8};
        QTest::newRow("whole laps") << EndMode::Loop << 22.0 << 10.0 << Distances{2, 12};
        QTest::newRow("one turn") << EndMode::PingPong << 5.0 << 7.0 << Distances{2};
        QTest::newRow("a long step turns twice")
            << EndMode::PingPong << 13.0 << 1.0 << Distances{2, 12};
        QTest::newRow("thrice backwards")
            << EndMode::PingPong << -31.0 << 3.0 << Distances{8, 18, 28};
        QTest::newRow("no speed") << EndMode::Loop << 0.0 << 8.0 << Distances{};
    }

    void passingAnEnd()
    {
        QFETCH(EndMode, mode);
        QFETCH(double, speed);
        QFETCH(double, expected);
        QFETCH(QList<double>, distances);
        constexpr FollowerEventType types[] = {
            FollowerEventType::Finished, FollowerEventType::Looped, FollowerEventType::Turned};
        Traveller follower = {{speed, mode}, {8}};
        follower.step(bakedLine(10), 1);
        QCOMPARE(follower.state.progress, expected);
        QCOMPARE(std::ssize(follower.events), distances.size());
        for (int i = 0; i < distances.size(); ++i) {
            QCOMPARE(follower.events[i].type, types[static_cast<int>(mode)]);
            QCOMPARE(follower.events[i].time, distances[i] / std::abs(speed));
        }
    }

    void oneLongStepEqualsManyShortOnes()
    {
        const BakedCurve3D baked = bakedLine(7);
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            Traveller once = {{dice.between(-60, 60), endModes[seed % 3]}, {dice.between(0, 7)}};
            Traveller often = once;
            once.step(baked, 1);
            for (int i = 0; i < 100; ++i)
                often.step(baked, 0.01);
            COMPARE_NEAR(once.state.progress, often.state.progress, 1e-9);
            QCOMPARE(once.state.returning, often.state.returning);
            QCOMPARE(once.events.size(), often.events.size());
        }
    }

    void aPlatformEndsInTheSamePlaceAtAnyRate()
    {
        const BakedCurve3D baked = bakedLine(6);
        for (const int rate : {30, 60, 144}) {
            Traveller platform = {{3, EndMode::PingPong}};
            for (int step = 1; step <= 10 * rate; ++step) {
                platform.step(baked, 1.0 / rate);
                if (2 * step == 19 * rate)
                    QCOMPARE(platform.events.size(), 4U);
            }
            COMPARE_NEAR(platform.state.progress, 6.0, 1e-9);
        }
    }

    void stopFinishesOnceForEachArrival()
    {
        const BakedCurve3D ring(polyline({{0, 0, 0}, {2, 0, 0}}, true));
        Traveller follower = {{3, EndMode::Stop}};
        for (int i = 0; i < 5; ++i)
            follower.step(ring, 1);
        QCOMPARE(follower.state.progress, 4.0);
        QCOMPARE(follower.events.size(), 1U);

        setProgress(follower.state, ring, follower.travel, 0);
        follower.step(ring, 9);
        follower.travel.speed = -3;
        follower.step(ring, 9);
        QCOMPARE(follower.state.progress, 0.0);
        QCOMPARE(follower.events.size(), 3U);
    }

    void ratioOneIsTheEnd()
    {
        const BakedCurve3D baked = bakedLine(8);
        Traveller follower = {{1, EndMode::Loop}};
        setProgress(follower.state, baked, follower.travel, baked.length());
        QVERIFY(followerPose(baked, follower.state.progress).position == Vec3(8, 0, 0));
        follower.step(baked, 0.5);
        QCOMPARE(follower.state.progress, 0.5);
        QCOMPARE(follower.events.size(), 1U);
    }

    void aProgressThatIsSetWrapsOrClamps()
    {
        const BakedCurve2D square(
            flattened(polyline({{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}}, true)));
        const double cases[][3] = {
            {14, 6, 8}, {-1, 7, 0}, {8, 8, 8}, {notANumber, 0, 0}, {endless, 0, 8}};
        FollowerState state;
        for (const auto& [progress, wrapped, clamped] : cases) {
            for (const EndMode mode : endModes) {
                setProgress(state, square, {.endMode = mode}, progress);
                QCOMPARE(state.progress, mode == EndMode::Loop ? wrapped : clamped);
            }
        }
        setProgress(state, BakedCurve2D(), {}, 5);
        QCOMPARE(state.progress, 0.0);
    }

    void theCurveMayChangeBetweenSteps()
    {
        Traveller stopping = {{1, EndMode::Stop}, {9.5}};
        stopping.step(bakedLine(10), 1);
        stopping.step(bakedLine(6), 1);
        QCOMPARE(stopping.state.progress, 6.0);
        QCOMPARE(stopping.events.size(), 1U);
        stopping.step(bakedLine(20), 1);
        QCOMPARE(stopping.state.progress, 7.0);

        Traveller looping = {{1, EndMode::Loop}, {9}};
        looping.step(bakedLine(4), 1);
        QCOMPARE(looping.state.progress, 2.0);
        QVERIFY(looping.events.empty());

        Traveller returning = {{1, EndMode::PingPong}, {.progress = 9, .returning = true}};
        returning.step(bakedLine(4), 1);
        QCOMPARE(returning.state.progress, 3.0);
    }

    void aCollapsedCurveHoldsItsFollowerStill()
    {
        const BakedCurve3D baked(polyline({{1, 2, 3}, {1, 2, 3}, {1, 2, 3}}));
        Traveller follower = {{5, EndMode::Loop}};
        for (int i = 0; i < 60; ++i)
            follower.step(baked, 1.0 / 60);
        const Pose3D pose = followerPose(baked, follower.state.progress, {RotationMode::Oriented});
        QVERIFY(pose.position == Vec3(1, 2, 3) && pose.basis == Mat3::Identity());
        QVERIFY(follower.events.empty());
    }

    void aHugeStepOnATinyCurveIsCountedNotListed()
    {
        Traveller follower = {{0x1p20, EndMode::PingPong}, {0x1p-21}};
        follower.step(bakedLine(0x1p-20), 1);
        QCOMPARE(follower.state.progress, 0x1p-21);
        QCOMPARE(follower.events.size(), 10'000U);
        QVERIFY(follower.events.back().passings == 0x1p40 - 9999);
    }

    void stepsThatMakeNoSenseMoveNothing()
    {
        const double cases[][2] = {{notANumber, 1}, {endless, 1}, {1, notANumber},
                                   {1, endless},    {1, -1},      {-1, -1}};
        for (const auto& [speed, seconds] : cases) {
            Traveller follower = {{speed}, {3}};
            follower.step(bakedLine(10), seconds);
            QCOMPARE(follower.state.progress, 3.0);
            QVERIFY(follower.events.empty());
        }
    }

    void aHandlerMayRestartItsFollower()
    {
        const BakedCurve3D baked = bakedLine(2);
        const TravelSettings travel = {5, EndMode::Stop};
        FollowerState state;
        advance(state, baked, travel, 1,
                [&](const FollowerEvent&) { setProgress(state, baked, travel, 1); });
        QCOMPARE(state.progress, 1.0);
    }

    void aPoseDoesNotDependOnHistory()
    {
        const BakedCurve3D baked(rampCurve());
        const auto bitsAt = [&](double progress) {
            BitHash hash;
            for (const RotationMode mode : rotationModes)
                hash.add(followerPose(baked, progress, {mode}));
            return hash.value();
        };
        const std::uint64_t direct = bitsAt(4);
        Dice dice(5);
        for (int i = 0; i < 1000; ++i)
            QVERIFY(bitsAt(dice.between(0, 15)) != direct);
        QCOMPARE(bitsAt(4), direct);
    }

    void offsetsFollowTheRestingRotation()
    {
        const Mat3 rest = Eigen::AngleAxisd(90 * oneDegree, Vec3::UnitZ()).toRotationMatrix();
        const Pose3D pose = followerPose(
            bakedLine(9), 5,
            {.rotationMode = RotationMode::None, .hOffset = 1, .vOffset = 2, .restBasis = rest});
        COMPARE_NEAR(pose.position, Vec3(3, 1, 0), 1e-14);
        QVERIFY(pose.basis == rest);

        // Heading down the screen, the right of travel is -X.
        const BakedCurve2D down(flattened(polyline({{0, 0, 0}, {0, 9, 0}})));
        const Pose2D turning = followerPose(down, 5, {.hOffset = 1, .sideOffset = 4});
        COMPARE_NEAR(turning.position, Vec2(-4, 6), 1e-14);
        COMPARE_NEAR(turning.rotation, 90 * oneDegree, 1e-15);
        const Pose2D fixed = followerPose(
            down, 5,
            {.rotates = false, .hOffset = 1, .sideOffset = 4, .restRotation = 180 * oneDegree});
        COMPARE_NEAR(fixed.position, Vec2(-5, 5), 1e-14);
        QCOMPARE(fixed.rotation, 180 * oneDegree);
    }

    void aCrowdGetsTheBitsOfOneAtATime()
    {
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const Curve3D curve = seed % 3 == 0 ? degenerateCurve(dice) : mixedCurve(dice);
            const BakedCurve3D baked(curve);
            const BakedCurve2D flat(flattened(curve));
            std::vector<FollowerState> states(dice.below(100));
            for (FollowerState& state : states)
                state.progress = dice.oneIn(9) ? baked.pointOffset(dice.below(9))
                                               : dice.between(-0.1, 1.1) * baked.length();
            const FollowerSettings3D settings = {rotationModes[seed % 5], !dice.oneIn(4),
                                                 !dice.oneIn(4), 0.5 * dice.below(2),
                                                 -2.0 * dice.below(2)};
            std::vector<Pose3D> poses(states.size());
            std::vector<Pose2D> flatPoses(states.size());
            followerPoses(baked, states, poses, settings);
            followerPoses(flat, states, flatPoses);

            BitHash crowd;
            BitHash singly;
            for (std::size_t i = 0; i < states.size(); ++i) {
                crowd.add(poses[i]);
                crowd.add(flatPoses[i]);
                singly.add(followerPose(baked, states[i].progress, settings));
                singly.add(followerPose(flat, states[i].progress));
            }
            QCOMPARE(crowd.value(), singly.value());
        }
    }

    void everyProcessorGetsTheSameBits()
    {
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            const BakedCurve3D baked(seed % 3 == 0 ? degenerateCurve(dice) : mixedCurve(dice));
            const detail::Bake& bake = detail::BakeAccess::of(baked);
            if (bake.length == 0)
                continue;
            std::vector<FollowerState> states(100);
            for (FollowerState& state : states)
                state.progress = dice.oneIn(9) ? baked.pointOffset(dice.below(9))
                                               : dice.between(-0.1, 1.1) * baked.length();
            const detail::PoseStyle style = {.carried = carriesUp(bake) && !dice.oneIn(4),
                                             .tilted = !dice.oneIn(4),
                                             .across = 0.5 * dice.below(2),
                                             .above = -2.0 * dice.below(2)};

            BitHash quickest;
            BitHash portable;

            for (const FollowerState& state : states) {
                quickest.add(poseAt(bake, state.progress, style));
                portable.add(portablePose(bake, state.progress, style));
            }
            QCOMPARE(quickest.value(), portable.value());
        }
    }
};

CAMBER_TEST(TestFollowers)

} // namespace camber::test

#include "test_followers.moc"
