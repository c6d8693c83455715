#include "app/play/video.h"
#include "tests/app/window_fixture.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/commands/timing_commands.h"

#include <QImageReader>

namespace camber {

using namespace test;

/// What the QA scripts of shots, waves and guards cannot reach.
class TestDirecting : public QObject, private WindowFixture {
    Q_OBJECT

    Film shortFilm()
    {
        const Document& document = m_session->tab().document;
        return {document.scene(), document.assets(), m_session->node("Director"), 1, 1.2};
    }

private slots:
    void init() { openWindow(); }
    void cleanup() { m_session.reset(); }

    void theRangeStopsOrLoops()
    {
        QCOMPARE(steps("action file.example.cutscene\ndrag time 1 to time 2 with Shift"), "");
        Playback& playback = m_session->tab().view.playback();
        const auto play = [&](int frames) {
            playback.setPaused(false);
            for (int i = 0; i < frames; ++i) {
                playback.frame(1.0 / 60);
                playback.finishSeeking();
            }
        };
        play(100);
        QVERIFY(playback.paused());
        QCOMPARE(playback.time(), 2.0);
        QCOMPARE(steps("action timeline.loop"), "");
        play(61 + 31);
        QVERIFY(!playback.paused());
        COMPARE_NEAR(playback.time(), 1.5, 0.04);
    }

    void aTiedKeyGoesWithItsMarker()
    {
        // It gets to the second post after 10 m at 2 m/s, and to the third 8 m later.
        QCOMPARE(steps(R"(action file.new-3d
            action create.guard
            select Visor
            click widget "Add Track"
            click widget Visible
            click time 0 lane 0 with right
            click widget "Tie Key to Marker"
            click widget "Walker at Post 3")"),
                 "");
        const Document& document = m_session->tab().document;
        const auto key = [&] {
            return document.scene()
                .node(m_session->node("Animation"))
                .as<Animation>()
                ->tracks[0]
                .keys[0];
        };
        const double start = key().time - 11;
        QVERIFY(std::abs(start) < 1e-6 || std::abs(start - 2) < 1e-6);
        QCOMPARE(steps(QString("drag time %1 lane 1 to time %2 lane 1")
                           .arg(start + 7)
                           .arg(start + 10)
                           .toStdString()),
                 "");
        const double wait = document.cache().curve(m_session->node("Round")).markers()[1].wait;
        COMPARE_NEAR(wait, 5.0, 0.11);
        COMPARE_NEAR(key().time, start + 9 + wait, 1e-6);
        QCOMPARE(steps("select Round\nclick cell markers 2 Name\ntype Gate\nkey Return"), "");
        QCOMPARE(key().marker, "Gate");
    }

    void thePaletteFindsEaseAndLookThrough()
    {
        QCOMPARE(steps(R"(action file.example.cutscene
            click time 4 lane 0
            action edit.find-action
            type "ease in and"
            key Return
            expect-editor last-step "Set Easing"
            action edit.find-action
            type "look through"
            key Return)"),
                 "");
        QVERIFY(m_session->tab().view.playback().riding());
    }

    void aFilmIsNumberedPicturesInANewFolder()
    {
        QCOMPARE(steps("action file.example.shot"), "");
        const auto surface = makeOffscreenSurface();
        const QDir folder(m_box->folder());
        for (const char* name : {"film", "film 2"}) {
            const Result<QString> saved =
                saveFilm(shortFilm(), folder.filePath("film.png"), *surface);
            QVERIFY(saved && *saved == folder.filePath(name));
            QCOMPARE(QDir(*saved).entryList(QDir::Files).size(), 7);
        }
        const QImage first(folder.filePath("film/00000.png"));
        QCOMPARE(first.size(), QSize(1280, 720));
        QVERIFY(first != QImage(folder.filePath("film/00006.png")));

        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!saveFilm(shortFilm(), folder.filePath("stopped.png"), *surface, stop.get_token()));
        QVERIFY(
            folder.entryList({"stopped*", ".camber-*"}, QDir::AllEntries | QDir::Hidden).isEmpty());
    }

    void ffmpegMakesAnAnimatedPicture()
    {
        if (!filmSuffixes().contains("gif"))
            QSKIP("ffmpeg is not installed.");
        QCOMPARE(steps("action file.example.shot"), "");
        const QString file = QDir(m_box->folder()).filePath("-a: b.gif");
        QVERIFY(saveFilm(shortFilm(), file, *makeOffscreenSurface()));
        QCOMPARE(QImageReader(file).imageCount(), 6);
    }
};

CAMBER_TEST(TestDirecting)

} // namespace camber

#include "test_directing.moc"
