#include "core/scene/nodes/node_types.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/rig_commands.h"
#include "viewport/tools/commands/track_commands.h"

#include <QTemporaryDir>

namespace camber {

using namespace test;

class TestPlayback : public QObject {
    Q_OBJECT

    static inline const std::string line =
        R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [6, 0, 0]}],
        "children": [{"type": "PathFollow3D", "name": "F", "properties": {"speed": 3, "processCallback": "Physics"}}]})";

    static Vec3 shownPlace(Desk& desk, const std::string& name)
    {
        return desk.view.playback().shown().cache.toWorld(desk.node(name).id).translation();
    }

    static std::string shownText(Desk& desk)
    {
        return sceneToText(desk.view.playback().shown().scene);
    }

private slots:
    void scrubbingGivesWhatPlayingGave_data()
    {
        QTest::addColumn<int>("dimension");
        QTest::newRow("3D") << 3;
        QTest::newRow("2D") << 2;
    }
    void scrubbingGivesWhatPlayingGave()
    {
        QFETCH(int, dimension);
        Desk desk("");
        for (const auto create :
             {commands::createPlayer, commands::createLift, commands::createPatrol})
            create(desk.document, {.dimension = dimension});
        QCOMPARE(desk.document.history().count(), 3);
        const std::string saved = desk.text();
        Playback& playback = desk.view.playback();
        playback.setPlaying(true);
        for (int i = 0; i < 150; ++i) {
            desk.view.key(Qt::Key_D, i > 20 && i < 60, {}, {});
            desk.view.key(Qt::Key_Space, i == 45, {}, {});
            playback.frame(0.005 + 0.007 * (i % 5));
        }
        const double time = playback.time();
        const std::string played = shownText(desk);
        QVERIFY(shownPlace(desk, "Player").x() > 1);
        for (const double stop : {0.5, time + 1, time}) {
            playback.seek(stop);
            playback.finishSeeking();
            QCOMPARE(shownText(desk) == played, stop == time);
        }
        playback.stop();
        QCOMPARE(shownText(desk), saved);
        QCOMPARE(desk.document.history().count(), 3);
    }

    void theLiftRigCarriesThePlayerRig_data() { scrubbingGivesWhatPlayingGave_data(); }
    void theLiftRigCarriesThePlayerRig()
    {
        QFETCH(int, dimension);
        Desk desk("");
        commands::createLift(desk.document, {.dimension = dimension});
        const Vec3 start = desk.node("Lift").position;
        commands::createPlayer(
            desk.document,
            {.centre = start - Vec3(0, dimension == 2 ? 16 : 0, 0), .dimension = dimension});
        desk.document.select({{desk.node("Floor").id}});
        commands::deleteSelection(desk.document);
        desk.view.playback().start();
        desk.view.playback().advance(2);
        COMPARE_NEAR(shownPlace(desk, "Player").y() - start.y(), dimension == 2 ? -160.0 : 4.0,
                     dimension == 2 ? 0.5 : 0.01);
    }

    void aTapShorterThanAStepStillJumps()
    {
        Desk desk("");
        commands::createPlayer(desk.document, {});
        desk.view.playback().setPlaying(true);
        desk.view.playback().advance(0.5);
        for (const bool down : {true, false})
            desk.view.key(Qt::Key_Space, down, {}, {});
        desk.view.playback().advance(0.5);
        COMPARE_NEAR(shownPlace(desk, "Player").y(), 5 * 0.5 - 9.81 * 0.125, 0.06);
    }

    void framesAreShownBetweenSteps()
    {
        Desk desk(line);
        Playback& playback = desk.view.playback();
        playback.start();
        playback.setSpeed(0.5);
        for (int i = 1; i < 1000; ++i) {
            playback.frame(0.007);
            const double expected = std::fmod(3 * 0.0035 * i, 6);
            // In the step that wraps it is shown where it lands, and never in between.
            const bool wraps = std::abs(playback.time() - 2 - 1 / 60.0) < 1e-9;
            COMPARE_NEAR(shownPlace(desk, "F").x(), wraps ? 0.05 : expected, 1e-6);
        }
    }

    void aNarrowViewShowsAllOfTheCamerasPicture()
    {
        Desk desk(R"({"type": "Camera2D", "name": "C"})");
        desk.view.playback().setPlaying(true);
        COMPARE_NEAR(desk.at(Vec3(640, 360, 0)), Vec2(1000, 400 + 500 * 9 / 16.0), 1e-6);
    }

    void pausingAndStepping()
    {
        Desk desk(line);
        Playback& playback = desk.view.playback();
        playback.step();
        playback.frame(1);
        COMPARE_NEAR(shownPlace(desk, "F").x(), 0.05, 1e-9);
    }

    void anEditWhilePausedShowsTheEditedSceneAtThatTime()
    {
        Desk desk(line);
        desk.view.playback().seek(1);
        desk.view.playback().finishSeeking();
        Edit edit(desk.document, "Slow");
        edit.node(desk.node("F").id).as<Follower>()->speed = 1;
        edit.commit();
        desk.view.playback().finishSeeking();
        COMPARE_NEAR(shownPlace(desk, "F").x(), 1.0, 1e-9);
    }

    void playHidesThinPathsUntilTheOverlayIsOn()
    {
        Desk desk(line);
        desk.view.playback().setPlaying(true);
        QVERIFY(desk.view.frame().list.lines.empty());
        desk.view.playback().setDebugOverlay(true);
        QVERIFY(!desk.view.frame().list.lines.empty());
    }

    void aFailingScriptLeavesTheDocumentAloneAndReloads()
    {
        const QTemporaryDir folder;
        const auto write = [&](const char* text) {
            QFile file(folder.filePath("s.lua"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) > 0);
        };
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [6, 0, 0]}],
            "properties": {"script": )"
                  + quoteJson(folder.filePath("s.lua").toStdString()) + "}}");
        const std::string saved = desk.text();
        Playback& playback = desk.view.playback();
        write("return {ready = function(self)\n self.node:path_clear()\n while true do end end}");
        QVERIFY(playback.output().empty());
        playback.start();
        QCOMPARE(playback.output().size(), 1U);
        QCOMPARE(playback.output().front().error.value().place.line, 3);
        QCOMPARE(desk.text(), saved);
        playback.stop();
        write("print('mended') return {}");
        playback.start();
        QCOMPARE(playback.output().size(), 1U);
        QCOMPARE(playback.output().front().text, "mended");
    }

    void keysAreAddedMovedAndDeletedInOneStepEach()
    {
        Desk desk(line);
        const std::string saved = desk.text();
        const Node& follower = desk.node("F");
        TrackPlace place = commands::animateProperty(desk.document, {}, follower.id,
                                                     *findProperty(follower, "speed"), 1);
        place = commands::addKey(desk.document, place, 2);
        {
            Edit edit(desk.document, "Move");
            place = commands::changeKeys(edit, std::span(&place, 1), [](TrackKey& key) {
                        key = {0.5, 7.0, Easing::Hold};
                    }).front();
            edit.commit();
        }
        const Track& track = *place.findTrack(desk.document.scene());
        QCOMPARE(track.node, "../P/F");
        QVERIFY(place.key == 0
                && track.keys == (std::vector<TrackKey>{{0.5, 7.0, Easing::Hold}, {1, 3.0}}));
        commands::removeKeyOrTrack(desk.document, place);
        QCOMPARE(place.findKey(desk.document.scene())->time, 1.0);
        QCOMPARE(desk.document.history().count(), 4);
        desk.document.goToStep(0);
        QCOMPARE(desk.text(), saved);
    }

    void referencesFollowRenamesAndMoves()
    {
        Desk desk(R"({"type": "Node3D", "name": "G"}, {"type": "Node3D", "name": "T"},
            {"type": "Path3D", "name": "P", "children": [{"type": "PathFollow3D", "name": "F", "properties": {"lookAt": "T"}}]},
            {"type": "Animation", "name": "A", "tracks": [{"node": "../P/F", "property": "speed"}]})");
        const std::string saved = desk.text();
        commands::rename(desk.document, desk.node("P").id, "Rail");
        commands::reparent(desk.document, {desk.node("T").id, desk.node("A").id}, desk.node("G").id,
                           -1);
        QCOMPARE(desk.node("F").as<Follower>()->lookAt, "G/T");
        QCOMPARE(desk.node("A").as<Animation>()->tracks.front().node, "../../Rail/F");
        desk.document.goToStep(0);
        QCOMPARE(desk.text(), saved);
    }
};

CAMBER_TEST(TestPlayback)

} // namespace camber

#include "test_playback.moc"
