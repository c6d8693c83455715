#include "core/analysis/profile.h"
#include "tests/analysis/samples.h"
#include "tests/support/suite.h"

namespace camber {

using test::followerNode;
using test::pathNode;

class TestProfile : public QObject {
    Q_OBJECT

    static Profile profile(const QString& nodes)
    {
        const test::Sample sample(nodes);
        return profileOf(sample.scene, sample.cache, sample.id(),
                         riderOf(sample.scene, sample.id()));
    }

private slots:
    void helix()
    {
        // Radius a and pitch b for each radian give a turn radius of (a² + b²) / a.
        const double b = 4 / radians(45);
        const Profile found = profile(pathNode(test::arcPoints(20, 9, Vec3::UnitX(), {0, 4, 0})));
        QVERIFY(found.has(Quantity::Bank) && !found.timed());
        COMPARE_NEAR(found.samples.back().distance, radians(360) * std::hypot(20, b), 0.01);
        for (const ProfileSample& sample : found.samples) {
            COMPARE_NEAR(sample.value(Quantity::TurnRadius), (400 + b * b) / 20, 0.21);
            COMPARE_NEAR(sample.slope, std::atan(b / 20), 0.003);
            COMPARE_NEAR(sample.height, sample.distance * std::sin(std::atan(b / 20)), 0.02);
            COMPARE_NEAR(sample.bank, 0.0, 1e-9);
            QVERIFY(std::isnan(sample.ground));
        }
    }

    void isInWorldSpace()
    {
        const Profile found = profile(
            QString::fromStdString(test::terrainNode) + ", "
            + pathNode(test::corners("0,0,0 10,0,0"),
                       R"("position": [0, 8, 0], "scale": [2, 1, 1], "rotation": [0.3, 0, 0])",
                       followerNode(R"("speed": 5)")));
        const ProfileSample middle = found.sampleWhere(&ProfileSample::distance, 9);
        COMPARE_NEAR(middle.offset, 4.5, 1e-9);
        COMPARE_NEAR(middle.height, 8.0, 1e-9);
        COMPARE_NEAR(middle.ground, 4.0, 1e-6);
        COMPARE_NEAR(middle.speed, 10.0, 1e-9);
        COMPARE_NEAR(middle.time, 0.9, 1e-9);
        COMPARE_NEAR(middle.bank, 0.3, 1e-9);
        COMPARE_NEAR(middle.gForce, 1.0, 1e-9);
        QVERIFY(std::isinf(middle.value(Quantity::TurnRadius)));
    }

    void aLevelsBoxesAreItsFloor()
    {
        const Profile found =
            profile(R"({"type": "Shape3D", "properties": {"locked": true, "size": [10, 4, 10]}}, )"
                    + pathNode(test::corners("0,9,0 20,9,0")));
        COMPARE_NEAR(found.sampleWhere(&ProfileSample::distance, 3).ground, 2.0, 1e-6);
        QVERIFY(std::isnan(found.sampleWhere(&ProfileSample::distance, 9).ground));
    }

    void keepsToTheFloorThatItSkims()
    {
        const Profile found =
            profile(test::levelNode + ", " + pathNode(test::corners("-18,6.1,0 -12,5.9,0")));
        for (const ProfileSample& sample : found.samples)
            COMPARE_NEAR(sample.ground, 6.0, 1e-6);
    }

    void loadInABend()
    {
        const Profile found = profile(
            pathNode(test::arcPoints(50, 8), R"("closed": true)", followerNode(R"("speed": 20)")));
        for (const ProfileSample& sample : found.samples) {
            COMPARE_NEAR(sample.gForce, std::hypot(8, 9.81) / 9.81, 0.005);
            COMPARE_NEAR(sample.sideways, 8 / 9.81, 0.005);
        }
    }

    void restToRest()
    {
        // 25 m speeding up, 50 m at 10 m/s and 25 m braking, whichever way it goes.
        for (const QString speed : {"10", "-10"}) {
            const Profile found = profile(pathNode(
                test::corners("0,0,0 100,0,0"), "",
                followerNode(
                    R"("endMode": "Stop", "maxAcceleration": 2, "maxBraking": 2, "speed": )"
                    + speed)));
            const ProfileSample early = found.sampleWhere(&ProfileSample::time, 3);
            COMPARE_NEAR(early.distance, speed == "10" ? 9.0 : 91.0, 0.01);
            COMPARE_NEAR(early.speed, 6.0, 0.01);
            COMPARE_NEAR(early.gForce, std::hypot(2, 9.81) / 9.81, 1e-6);
            COMPARE_NEAR(found.sampleWhere(&ProfileSample::time, 7.5).gForce, 1.0, 1e-6);
            COMPARE_NEAR(found.sampleWhere(&ProfileSample::time, 99).time, 15.0, 1e-6);
        }
    }

    void standsStillThroughAWait()
    {
        const Profile found = profile(
            pathNode(test::corners("0,0,0 100,0,0"), "", followerNode(R"("speed": 10)"))
                .replace(R"("points")",
                         R"("markers": [{"name": "gate", "at": 0.5, "wait": 2}], "points")"));
        for (const double time : {4.9, 5.1, 6.9, 7.1}) {
            const ProfileSample sample = found.sampleWhere(&ProfileSample::time, time);
            COMPARE_NEAR(sample.speed, time > 5 && time < 7 ? 0.0 : 10.0, 1e-6);
            COMPARE_NEAR(sample.distance, 50.0, 1.001);
            COMPARE_NEAR(sample.gForce, 1.0, 1e-6);
        }
    }

    void flat()
    {
        const Profile found =
            profile(pathNode(test::corners("0,0 30,-40"), "",
                             R"({"type": "PathFollow2D", "properties": {"speed": 25}})", "Path2D"));
        QVERIFY(found.timed() && !found.has(Quantity::Bank));
        COMPARE_NEAR(found.samples.back().height, 40.0, 1e-9);
        COMPARE_NEAR(found.samples.back().slope, std::atan(4.0 / 3), 1e-9);
        COMPARE_NEAR(found.samples.back().time, 2.0, 1e-9);
        COMPARE_NEAR(found.samples.back().gForce, 0.0, 1e-9);
    }

    void unwantedLean()
    {
        const QString upVectors = R"("upVectorEnabled": true)";
        for (const ProfileSample& sample :
             profile(pathNode(test::rampPoints, upVectors, followerNode())).samples)
            COMPARE_NEAR(sample.bank, 0.0, 1e-9);
        const Profile oriented = profile(
            pathNode(test::rampPoints, upVectors, followerNode(R"("rotationMode": "Oriented")")));
        COMPARE_NEAR(std::abs(degrees(oriented.samples.back().bank)), 17.54, 0.01);
    }

    void bankHasTheSignOfTilt()
    {
        const test::Sample sample(pathNode(
            R"({"tilt": 0.5}, {"position": [0, 0, -9], "tilt": 0.5}, {"position": [0, 9, -9]})"));
        const BakedCurve3D& baked = sample.cache.baked(sample.id());
        COMPARE_NEAR(trueBank(baked, Transform::Identity(), 3, {}), 0.5, 1e-9);
        QVERIFY(std::isnan(trueBank(baked, Transform::Identity(), 12, {})));
    }

    void choosesItsRider()
    {
        const test::Sample sample(pathNode(
            test::rampPoints, "",
            R"({"type": "PathFollow3D", "name": "Parked", "children": [{"type": "Camera3D", "name": "Eye"}]}, )"
                + followerNode(R"("speed": 1)")));
        QCOMPARE(riderOf(sample.scene, sample.id()), sample.id("P/F"));
        QCOMPARE(riderOf(sample.scene, sample.id(), sample.id("P/Parked/Eye")),
                 sample.id("P/Parked"));
    }

    void nothingToMeasure()
    {
        for (const QString& points : {QString(), QString("{}"), QString("{}, {}")})
            QVERIFY(!profile(pathNode(points, "", followerNode(R"("speed": 1)")))
                         .has(Quantity::Height));
    }
};

CAMBER_TEST(TestProfile)

} // namespace camber

#include "test_profile.moc"
