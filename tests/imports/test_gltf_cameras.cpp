#include "tests/formats/gltf_files.h"
#include "tests/imports/played.h"

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

const char* const eyePath = "EyePath/Follower/Eye";
const QByteArray lens = R"("cameras": [{"type": "perspective", "perspective":
    {"yfov": 0.7, "znear": 0.5, "zfar": 90, "aspectRatio": 2}}], )";
const QByteArray loneEye = lens + R"("nodes": [{"name": "Eye", "camera": 0}], )";

/// An animation of one channel, whose times are accessor 0.
QByteArray clipOf(int node, const char* path, int output, const char* interpolation = "LINEAR")
{
    return QString(R"({"samplers": [{"input": 0, "output": %1, "interpolation": "%2"}],
                       "channels": [{"sampler": 0, "target": {"node": %3, "path": "%4"}}]})")
        .arg(QString::number(output), interpolation, QString::number(node), path)
        .toUtf8();
}

QByteArray clipsOf(const QByteArrayList& clips)
{
    return R"("animations": [)" + clips.join(',') + ']';
}

Mat3 turnAbout(const Vec3& axis, double angle)
{
    return Eigen::AngleAxisd(angle, axis.normalized()).toRotationMatrix();
}

/// At each step: within 2 mm, and a twentieth of a degree.
template <class PoseAt>
void compareFlight(Played& played, double seconds, const PoseAt& poseAt, const char* path = eyePath)
{
    VERIFY_PLAYED(played);
    for (int step = 0; step <= seconds * 60; ++step) {
        const auto [position, basis] = poseAt(step / 60.0);
        const Transform shown = played.at(step / 60.0, path);
        COMPARE_NEAR(shown.translation(), position, 2e-3);
        COMPARE_NEAR(shown.linear(), basis, radians(0.05) * std::numbers::sqrt2);
    }
}

using FlightPose = std::pair<Vec3, Mat3>;

} // namespace

class TestGltfCameras : public QObject {
    Q_OBJECT

private slots:
    void aFlightComesBesideTheModel()
    {
        GltfText file;
        file.accessor("SCALAR", {0.5, 1, 1.5, 2, 3});
        file.accessor("VEC3", {0, 5, 0, 10, 5, 0, 30, 5, 0, 30, 5, 0, 30, 5, -8});
        file.accessor("VEC3", {0, 0, 0, 0, 0, 1, 1, 0, 0});
        Played played(
            "set.gltf",
            file.with(lens
                      + R"("nodes": [{"name": "Eye", "camera": 0}, {"name": "Door", "mesh": 0}],
                          "meshes": [{"primitives": [{"attributes": {"POSITION": 2}}]}], )"
                      + clipsOf({clipOf(0, "translation", 1), clipOf(1, "scale", 1)})));
        QCOMPARE(played.names,
                 QStringList({"set", "EyePath", "EyePath/Follower", eyePath, "Animation"}));
        QVERIFY(*played.node(eyePath).as<Camera>()
                == (Camera{.fov = 0.7, .nearClip = 0.5, .farClip = 90, .aspect = 2}));
        QCOMPARE(played.node("EyePath").as<Path>()->curve.pointCount(), 3);
        QCOMPARE(played.node("Animation").as<Animation>()->tracks.at(0).keys.size(), 6U);
        QVERIFY2(played.warnings.contains("\"Door\""), qPrintable(played.warnings));
        compareFlight(played, 4, [](double t) {
            const auto ramp = [&](double from, double to) {
                return std::clamp((t - from) / (to - from), 0.0, 1.0);
            };
            return FlightPose({10 * ramp(0.5, 1) + 20 * ramp(1, 1.5), 5, -8 * ramp(2, 3)},
                              Mat3::Identity());
        });
    }

    void stepsAreCuts()
    {
        GltfText file;
        file.accessor("SCALAR", {0, 0.1, 1}).accessor("VEC3", {0, 0, 0, 50, 0, 0, 50, 9, 0});
        file.accessor("VEC4", {0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1});
        Played played("a.gltf",
                      file.with(lens
                                + R"("nodes": [{"children": [1]}, {"name": "Eye", "camera": 0}], )"
                                + clipsOf({clipOf(0, "translation", 1, "STEP"),
                                           clipOf(1, "rotation", 2, "STEP")})));
        compareFlight(played, 2, [](double t) {
            return t < 0.1 ? FlightPose({0, 0, 0}, Mat3::Identity())
                   : t < 1 ? FlightPose({50, 0, 0}, turnAbout({0, 1, 0}, radians(180)))
                           : FlightPose({50, 9, 0}, turnAbout({1, 0, 0}, radians(90)));
        });
        for (const Track& track : played.node("Animation").as<Animation>()->tracks)
            QCOMPARE(track.keys.size(), 3U);
    }

    void cubicKeysBecomeBezierSegments()
    {
        // (t, t², t³) for two seconds; then along X, past its end and back.
        GltfText file;
        file.accessor("SCALAR", {0, 2, 3});
        file.accessor("VEC3", {0, 0,  0, 0, 0,  0, 1, 0, 0, 1, 4, 12, 2, 4,
                               8, 12, 0, 0, -8, 0, 0, 4, 4, 8, 0, 0,  0});
        Played played("a.gltf",
                      file.with(loneEye + clipsOf({clipOf(0, "translation", 1, "CUBICSPLINE")})));
        compareFlight(played, 3, [](double t) {
            const double u = t - 2;
            return FlightPose(t < 2 ? Vec3(t, t * t, t * t * t)
                                    : Vec3(2 + 12 * u - 10 * u * u, 4, 8),
                              Mat3::Identity());
        });
        QCOMPARE(played.node("EyePath").as<Path>()->curve.pointCount(), 3);
    }

    void aTurningParentSwingsItRound()
    {
        // A whole turn about a random axis, at the end of an arm that is scaled and that rises.
        std::mt19937 random(14);
        std::normal_distribution<double> normal;
        for (int round = 0; round < 6; ++round) {
            Vec3 axis(1, 0, 0); // Over the top, where angles are hardest to key.
            if (round > 0)
                axis = Vec3{normal(random), normal(random), normal(random)}.normalized();
            const Vec3 v = axis * std::sqrt(0.75);
            GltfText file;
            file.accessor("SCALAR", {0, 1, 2, 3});
            file.accessor("VEC4", {0, 0, 0, 1, v.x(), v.y(), v.z(), 0.5, -v.x(), -v.y(), -v.z(),
                                   0.5, 0, 0, 0, 1});
            file.accessor("VEC3", {0, 0, 5, 0, 1, 5, 0, 2, 5, 0, 3, 5});
            Played played("a.gltf", file.with(lens + R"("nodes": [{"children": [1],
                    "translation": [1, 2, 3], "scale": [2, 2, 2]}, {"name": "Eye", "camera": 0}], )"
                                              + clipsOf({clipOf(0, "rotation", 1),
                                                         clipOf(1, "translation", 2)})));
            compareFlight(played, 3, [&](double t) {
                const Mat3 turn = turnAbout(axis, radians(120) * t);
                return FlightPose(Vec3(1, 2, 3) + turn * Vec3(0, 2 * t, 10), turn);
            });
            QVERIFY(played.node("EyePath").as<Path>()->curve.pointCount() < 60);
        }
    }

    void aCameraOnATripodNeedsNoPath()
    {
        // It looks straight down and spins, while it zooms.
        const double half = std::sqrt(0.5);
        GltfText file;
        file.accessor("SCALAR", {0, 2}).accessor("VEC4", {-half, 0, 0, half, -0.5, 0.5, 0.5, 0.5});
        file.accessor("SCALAR", {1, 0.5});
        Played played(
            "a.gltf",
            file.with(lens
                      + R"("nodes": [{"name": "Eye", "camera": 0, "translation": [0, 9, 0]}], )"
                      + clipsOf({clipOf(0, "rotation", 1), R"({
            "samplers": [{"input": 0, "output": 2}], "channels": [{"sampler": 0, "target": {"path": "pointer",
             "extensions": {"KHR_animation_pointer": {"pointer": "/cameras/0/perspective/yfov"}}}}]})"})));
        QCOMPARE(played.names, QStringList({"Eye", "Animation"}));
        const auto poseAt = [](double t) {
            return FlightPose({0, 9, 0}, turnAbout({0, 1, 0}, radians(45) * t)
                                             * turnAbout({1, 0, 0}, radians(-90)));
        };
        compareFlight(played, 1, poseAt, "Eye");
        COMPARE_NEAR(played.running().node(played.node("Eye").id).as<Camera>()->fov, 0.75, 1e-6);
        QCOMPARE(played.node("Animation").as<Animation>()->tracks.at(0).keys.size(), 2U);
    }

    void eachTakeHasItsOwnPath()
    {
        GltfText file;
        file.accessor("SCALAR", {0, 1}).accessor("VEC3", {0, 0, 0, 4, 0, 0});
        file.accessor("VEC3", {0, 0, 0, 0, 6, 0});
        Played played("a.gltf", file.with(loneEye
                                          + clipsOf({clipOf(0, "translation", 1),
                                                     clipOf(0, "translation", 2)})));
        VERIFY_PLAYED(played);
        COMPARE_NEAR(played.at(0.5, eyePath).translation(), Vec3(2, 0, 0), 1e-9);
        COMPARE_NEAR(played.at(0.5, "EyePath2/Follower/Eye").translation(), Vec3(0, 3, 0), 1e-9);
    }

    void refusals()
    {
        const auto errorFor = [](std::initializer_list<double> times,
                                 std::initializer_list<double> places) {
            return Played("a.gltf", GltfText()
                                        .accessor("SCALAR", times)
                                        .accessor("VEC3", places)
                                        .with(loneEye + clipsOf({clipOf(0, "translation", 1)})))
                .error;
        };
        QVERIFY(errorFor({1, 0}, {0, 0, 0, 1, 0, 0}).contains("(accessors)"));
        QVERIFY(errorFor({0, 1}, {0, 0, 0}).contains("(accessors)"));
        QVERIFY(errorFor({0, 1}, {0, 0, 0, NAN, 0, 0}).contains("(accessors)"));
        QVERIFY(errorFor({0, 1}, {0, 0, 0, 1e20, 0, 0}).contains("Coordinates"));
        QVERIFY(errorFor({0, 1}, {0, 0, 0, 0, 0, 0}).contains("no triangles"));
    }
};

CAMBER_TEST(TestGltfCameras)
#include "test_gltf_cameras.moc"
