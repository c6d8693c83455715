// Waves, facing and shots, against closed forms.
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <camber/player.h>

using namespace camber;
using namespace camber::test;

namespace {

/// The follower "P/F" with the camera "C", on 10 m along -Z and then 10 m along X. A is ahead of
/// it, and B to its right.
ScenePlayer elbowScene(const std::string& follower, const std::string& markers = "",
                       const std::string& more = "")
{
    return ScenePlayer::fromText(sceneText(R"({"type": "Path3D", "name": "P",
        "points": [{}, {"position": [0, 0, -10]}, {"position": [10, 0, -10]}], "markers": [)"
                                           + markers + R"(],
        "children": [{"type": "PathFollow3D", "name": "F", "properties": {)"
                                           + follower + R"(},
                      "children": [{"type": "Camera3D", "name": "C", "properties": {"fov": 1}}]}]},
        {"type": "Node3D", "name": "A", "properties": {"position": [0, 0, -1e7]}},
        {"type": "Node3D", "name": "B", "properties": {"position": [1e7, 0, 0]}})"
                                           + more));
}

/// In degrees to the left of -Z.
double yawAt(ScenePlayer& scene, double time, const char* node = "P/F")
{
    scene.seek(time);
    const Vec3 back = scene.transform(scene.find(node)).linear().col(2);
    return degrees(std::atan2(back.x(), back.z()));
}

const std::string quarterTurns = R"("turnRate": 1.5707963267948966)";

} // namespace

class TestDirection : public QObject {
    Q_OBJECT

private slots:
    void copiesSetOffInTurnAndSayWhichTheyAre()
    {
        ScenePlayer scene = elbowScene(
            R"("speed": 5, "endMode": "Stop", "count": 4, "interval": 1.5, "delay": 0.25, "hideFinished": true)",
            R"({"name": "corner", "at": 1})");
        const int wave = scene.find("P/F");
        QCOMPARE(scene.copyCount(wave), 4);
        QVERIFY(!scene.visible(wave));
        scene.advance(4.5);
        for (int copy = 0; copy < 4; ++copy) {
            const int camera = scene.copy(scene.find("P/F/C"), copy);
            QCOMPARE(scene.visible(camera), copy == 1 || copy == 2);
            const double gone = std::clamp(5 * (4.25 - 1.5 * copy), 0.0, 20.0);
            COMPARE_NEAR(scene.transform(camera).translation(),
                         Vec3(std::max(gone - 10, 0.0), 0, -std::min(gone, 10.0)), 1e-6);
        }
        QCOMPARE(scene.events().size(), 3U);
        const SceneEvent second = scene.events()[1];
        QVERIFY(second.type == SceneEvent::Type::Marker && second.node == wave && second.copy == 1);
        COMPARE_NEAR(second.time, 3.75, 1e-6);
    }

    void variationIsSeededAndWithinItsBounds()
    {
        const auto placesWith = [](int seed) {
            ScenePlayer scene = elbowScene(
                R"("speed": 5, "count": 200, "interval": 0, "speedVariation": 0.2, "offsetVariation": 3, "seed": )"
                + std::to_string(seed));
            scene.advance(1);
            Box box;
            for (int copy = 0; copy < 200; ++copy)
                box.extend(
                    Vec3(scene.transform(scene.copy(scene.find("P/F"), copy)).translation()));
            return box;
        };
        const Box box = placesWith(1);
        QVERIFY(Box(Vec3(-3, 0, -6), Vec3(3, 0, -4)).contains(box));
        COMPARE_NEAR(Vec3(box.sizes()), Vec3(6, 0, 2), 0.3);
        QVERIFY(placesWith(1).min() == box.min() && placesWith(2).min() != box.min());
    }

    void itTurnsNoFasterThanItsRate()
    {
        ScenePlayer scene = elbowScene(
            R"("speed": 4.9, "endMode": "PingPong", "faceTravel": true, )" + quarterTurns);
        const double corner = 10 / 4.9;
        COMPARE_NEAR(yawAt(scene, 2), 0.0, 1e-6);
        COMPARE_NEAR(yawAt(scene, corner + 0.5), -45.0, 0.01);
        COMPARE_NEAR(yawAt(scene, 4), -90.0, 1e-6);
        COMPARE_NEAR(yawAt(scene, 2 * corner + 1.5), 45.0, 0.01);
        COMPARE_NEAR(std::abs(yawAt(scene, 8)), 180.0, 1e-6);
    }

    void withoutFaceTravelItBacks()
    {
        ScenePlayer scene = elbowScene(R"("speed": 5, "endMode": "PingPong")");
        COMPARE_NEAR(yawAt(scene, 5), -90.0, 1e-6);
    }

    void aGuardLooksAndTurnsInTimeToLeave()
    {
        ScenePlayer scene = elbowScene(R"("speed": 5, )" + quarterTurns,
                                       R"({"at": 1, "wait": 6, "facing": 0.7853981633974483})");
        COMPARE_NEAR(yawAt(scene, 2.25), 22.5, 0.01);
        COMPARE_NEAR(yawAt(scene, 6.4), 45.0, 1e-6);
        COMPARE_NEAR(yawAt(scene, 7), 0.0, 0.01);
        COMPARE_NEAR(yawAt(scene, 8), -90.0, 0.01);
    }

    void onAPathWithNoLengthItStillLooks()
    {
        for (const std::string points : {"{}", "{}, {}"}) {
            ScenePlayer scene = ScenePlayer::fromText(sceneText(
                R"({"type": "Node3D", "name": "T", "properties": {"position": [5, 0, -5]}},
    {"type": "Path3D", "name": "P", "children": [{"type": "PathFollow3D", "name": "F",
     "properties": {"lookAt": "T"}}], "points": [)"
                + points + "]}"));
            COMPARE_NEAR(yawAt(scene, 0), -45.0, 1e-9);
        }
    }

    void aFlatFollowerLooksAtANodeOrAhead()
    {
        for (const auto& [setting, angle] :
             {std::pair(R"("lookAt": "T")", -45.0), std::pair(R"("lookAhead": 100)", 45.0)}) {
            ScenePlayer scene = ScenePlayer::fromText(
                sceneText(R"({"type": "Node2D", "name": "T", "properties": {"position": [80, -30]}},
    {"type": "Path2D", "name": "P", "points": [{}, {"position": [100, 0]}, {"position": [100, 100]}],
     "children": [{"type": "PathFollow2D", "name": "F", "properties": {"progress": 50, )"
                          + std::string(setting) + "}}]}"));
            const Vec3 ahead = scene.transform(scene.find("P/F")).linear().col(0);
            COMPARE_NEAR(degrees(std::atan2(ahead.y(), ahead.x())), angle, 1e-4);
        }
    }

    void aTargetBlendsAtAMarkerOrAKey()
    {
        const std::string follower = R"("speed": 2.1, "lookAt": "A", "blendTime": 2)";
        ScenePlayer marked = elbowScene(follower, R"({"at": 0.5, "lookAt": "B"})");
        ScenePlayer keyed =
            elbowScene(follower, "",
                       R"(, {"type": "Animation", "tracks": [{"node": "P/F", "property": "lookAt",
    "keys": [{"time": 0, "value": "A"}, {"time": 2.380952380952381, "value": "B"}]}]})");
        for (ScenePlayer* scene : {&marked, &keyed}) {
            for (const double part : {0.0, 0.25, 0.5, 0.9, 1.0})
                COMPARE_NEAR(yawAt(*scene, 5 / 2.1 + 2 * part - 1e-9),
                             -45 * (1 - std::cos(radians(180) * part)), 1e-3);
        }
    }

    void dampingTrailsByItsTime()
    {
        ScenePlayer scene = elbowScene(R"("speed": 5, "lookAt": "A", "aimDamping": 1)",
                                       R"({"at": 0.5, "lookAt": "B"})");
        COMPARE_NEAR(yawAt(scene, 2), -90 * (1 - std::exp(-1.0)), 0.5);
    }

    void anOffsetPutsTheTargetThereInThePicture()
    {
        ScenePlayer scene = elbowScene(R"("lookAt": "B", "aimOffset": [0.5, -0.25])");
        const Vec3 seen = scene.transform(scene.find("P/F/C")).inverse() * Vec3(1e7, 0, 0);
        COMPARE_NEAR(Vec3(seen / -seen.z() / std::tan(0.5)).head<2>().eval(),
                     Vec2(0.5 * 16 / 9, -0.25), 0.01);
    }

    void anEditCutsAndBlends()
    {
        ScenePlayer scene = elbowScene(R"("speed": 1)", "", R"(,
    {"type": "Camera3D", "name": "Far", "properties": {"fov": 0.5, "position": [8, 0, 0], "rotation": [0, 1, 0]}},
    {"type": "Camera3D", "name": "D", "properties": {"shows": "Far"}},
    {"type": "Animation", "tracks": [{"node": "D", "property": "shows", "keys": [{"time": 0, "value": "Far", "easing": "hold"},
     {"time": 2, "value": "P/F/C"}, {"time": 6, "value": "Far"}]}]})");
        const int director = scene.find("D");
        COMPARE_NEAR(yawAt(scene, 1.99, "D"), degrees(1), 1e-6);
        COMPARE_NEAR(yawAt(scene, 2, "D"), 0.0, 1e-6);
        COMPARE_NEAR(yawAt(scene, 4, "D"), degrees(0.5), 1e-6);
        COMPARE_NEAR(scene.transform(director).translation(), Vec3(4, 0, -2), 1e-6);
        COMPARE_NEAR(scene.fieldOfView(director).value(), 0.75, 1e-9);
    }

    void motionIsTheSameAtAnyRate_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"patrol", "shot", "wave-2d"})
            QTest::newRow(name) << name;
    }
    void motionIsTheSameAtAnyRate()
    {
        QFETCH(QString, name);
        const std::string text =
            contentsOf(sourceFile("examples/" + name + ".camber.json")).toStdString();
        for (const int rate : {30, 60, 144}) {
            ScenePlayer stepped = ScenePlayer::fromText(text);
            ScenePlayer sought = ScenePlayer::fromText(text);
            for (int frame = 1; frame <= 24 * rate; ++frame) {
                stepped.advance(1.0 / rate);
                if (frame % 29 != 0)
                    continue;
                sought.seek(double(frame) / rate);
                for (int node = 1; node <= stepped.nodeCount(); ++node) {
                    for (int copy = 0; copy < stepped.copyCount(node); ++copy) {
                        const int id = stepped.copy(node, copy);
                        QVERIFY2(
                            (stepped.transform(id).matrix() - sought.transform(id).matrix()).norm()
                                    < 1e-7
                                && stepped.visible(id) == sought.visible(id),
                            qPrintable(QString("%1 at frame %2 of %3")
                                           .arg(stepped.name(id))
                                           .arg(frame)
                                           .arg(rate)));
                    }
                }
            }
        }
    }

    void aWavesFrameAllocatesNothing()
    {
        ScenePlayer scene = elbowScene(
            R"("speed": 5, "endMode": "Stop", "count": 50, "interval": 0.2, "hideFinished": true, )"
            + quarterTurns);
        scene.advance(4.1);
        const auto before = heapUse().allocations;
        for (int frame = 0; frame < 900; ++frame)
            scene.advance(0.013);
        QCOMPARE(heapUse().allocations, before);
    }
};

CAMBER_TEST(TestDirection)
#include "test_direction.moc"
