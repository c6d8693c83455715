#include "core/scene/text/scene_text.h"
#include "tests/app/perform.h"
#include "tests/app/program.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#ifdef Q_OS_LINUX
#include <csignal>
#endif

namespace camber {

using namespace test;

/// Runs of `camber qa` and `camber screenshot`, and recording a script.
class TestQaRuns : public QObject {
    Q_OBJECT

    void script(const QString& name, const QByteArray& steps) const
    {
        m_box->write(name, "camber-qa 1\n" + steps + '\n');
    }

    [[nodiscard]] QStringList filesIn(const QString& folder) const
    {
        return QDir(m_box->path(folder)).entryList(QDir::Files, QDir::Name);
    }

    /// Each case's name, and then its kind of failure and its text, if any.
    [[nodiscard]] QMap<QString, QString> junitCases(const QString& file) const
    {
        QMap<QString, QString> cases;
        QXmlStreamReader xml(m_box->read(file));
        for (QString name; !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            const QString element = xml.name().toString();
            if (element == "testcase")
                cases[name = xml.attributes().value("name").toString()] = "";
            else if (element == "failure" || element == "error")
                cases[name] = element + ' ' + xml.readElementText();
        }
        return xml.hasError() ? QMap<QString, QString>{{"bad XML", xml.errorString()}} : cases;
    }

    std::unique_ptr<Sandbox> m_box;

private slots:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        m_box->write("a.json", sceneText(R"({"type": "Path3D", "name": "Rail",
            "points": [{}, {"position": [10, 0, 0]}, {"position": [10, 0, 10]}], "children": [
              {"type": "PathFollow3D", "name": "Car", "properties": {"speed": 4}, "children": [
                {"type": "Camera3D", "name": "Seat", "properties": {"position": [0, 1, 0]}}]}]},
            {"type": "Camera3D", "name": "Tower", "properties": {"position": [5, 2, 20]}})")
                                   .c_str());
    }

    void differencesAreCounted()
    {
        QImage baseline(10, 10, QImage::Format_RGB32);
        baseline.fill(qRgb(100, 100, 100));
        QImage actual = baseline;
        actual.setPixel(1, 1, qRgb(100, 103, 100));
        actual.setPixel(8, 2, qRgb(100, 100, 96));
        QCOMPARE(qa::differenceOf(baseline, actual, 2, {}).differing, 2);
        QCOMPARE(qa::differenceOf(baseline, actual, 3, {}).differing, 1);
        QCOMPARE(qa::differenceOf(baseline, actual, 4, {}).differing, 0);
        const qa::Difference masked = qa::differenceOf(baseline, actual, 0, {QRect(8, 2, 5, 3)});
        QCOMPARE(masked.differing, 1);
        QCOMPARE(masked.compared, 94);
        QCOMPARE(masked.picture.pixel(1, 1), qRgb(255, 48, 48));
        QCOMPARE(qa::differenceOf(baseline, baseline.copy(0, 0, 10, 8), 255, {}).differing, 20);
    }

    void wordsAreReadBackAsWritten()
    {
        const QStringList words{"set",     "a b",  "",         "#",     "#61a6fa",
                                "\"x\" y", ",",    "${A}",     "$${A}", "two\r\nlines",
                                "a b\\",   "$$\n", "${U+000A}"};
        QStringList read =
            qa::parseScript(("camber-qa 1\n" + qa::lineOf(words)).toStdString())->front().words;
        for (QString& word : read)
            word = qa::withVariables(word, {});
        QCOMPARE(read, words);
        QCOMPARE(qa::withVariables("${A}-${B:-two}-${A:-x}", {{"A", "${B}"}}), "${B}-two-${B}");
    }

    void baselinesAreMadeCheckedAndReported()
    {
        script("s.qa", "open a.json\ncompare window whole mask widget sceneDock\n"
                       "set Rail point.1.position ${TO:-10,0,0}\ncompare viewport \"<i>&view\"\n"
                       "compare viewport lenient allow 50%\nexpect Rail name \"${NAME:-Rail}\"");
        const Outcome missing = m_box->run("qa s.qa --out out");
        QVERIFY2(missing.code == 1 && missing.err.count("There is no baseline") == 3,
                 qPrintable(missing.err));
        QVERIFY(!QFileInfo::exists(m_box->path("baselines")));
        QCOMPARE(m_box->run("qa s.qa --out out --update-baselines").code, 0);
        QCOMPARE(filesIn("baselines/s"), (QStringList{"<i>&view.png", "lenient.png", "whole.png"}));

        // Under another user's desktop, only what the script changes differs.
        QVERIFY(QDir(m_box->path("")).mkpath("config/Camber"));
        m_box->write("config/Camber/Camber.conf", "[General]\ntheme=light\n");
        const Outcome changed =
            m_box->run("qa s.qa --out out --set TO=8,2,0 --set \"NAME=<script>\x01 ]]>\"",
                       {"QT_SCALE_FACTOR=2", "QT_FONT_DPI=144", "LC_ALL=de_DE.UTF-8", "LANGUAGE=ar",
                        "QT_STYLE_OVERRIDE=windows", "XDG_CONFIG_HOME=" + m_box->path("config")});
        QCOMPARE(changed.code, 1);
        QCOMPARE(changed.out, "FAIL s.qa\n");
        const QString failure = junitCases("out/junit.xml").value("s.qa");
        QVERIFY2(failure.startsWith("failure s.qa:5: <i>&view: ") && failure.count("s.qa:") == 2
                     && failure.contains("<script>"),
                 qPrintable(failure));
        QCOMPARE(QImage(m_box->path("out/s/<i>&view.diff.png")).size(),
                 QImage(m_box->path("baselines/s/<i>&view.png")).size());
        const QByteArray page = m_box->read("out/report.html");
        QCOMPARE(page.count("src=\"data:image/png;base64,"), 10);
        QVERIFY(page.contains("&lt;i&gt;&amp;view") && !page.contains("<i>")
                && !page.contains("<script"));
    }

    void dialogsAreAnsweredOrFailTheScript()
    {
        QVERIFY(QDir(m_box->path("")).mkpath("out"));
        m_box->write("out/old.camber.json", "old");
        m_box->write("out/kept.camber.json", "old");
        const QByteArray saveAs = "action file.new-3d\naction file.save-as\nkey Ctrl+A\ntype ";
        script("yes.qa", saveAs
                             + "old.camber.json\nkey Return\nexpect-editor dialog contains "
                               "replace\nclick widget Yes\nexpect-scene old.camber.json");
        script("asked.qa", saveAs + "kept.camber.json\nkey Return\naction create.circle");
        script("last.qa", "action help.about\nexpect-editor tabs 0");
        const Outcome outcome = m_box->run("qa yes.qa asked.qa last.qa --out out --timeout 100",
                                           {"XDG_CONFIG_HOME=" + m_box->path("config")});
        QVERIFY2(outcome.out == "PASS yes.qa\nFAIL asked.qa\nFAIL last.qa\n"
                     && outcome.err.contains("asked.qa:7: A dialog is open")
                     && outcome.err.contains("last.qa:3: A dialog is open")
                     && !outcome.err.contains("time limit") && !outcome.err.contains("crashed"),
                 qPrintable(outcome.out + outcome.err));
        QCOMPARE(m_box->read("out/kept.camber.json"), "old");
        QCOMPARE(filesIn("config"), QStringList());
    }

    void aCrashAndAHangFailOnlyTheirScripts()
    {
#ifdef Q_OS_LINUX
        QByteArray endless = "open a.json\nsave ready.json\n";
        for (int i = 0; i < 1000; ++i)
            endless += "advance 1000000\n";
        script("endless.qa", endless);
        script("fine.qa", "expect-editor tabs 0");
        QProcess run;
        run.setWorkingDirectory(m_box->path(""));
        const auto scriptProcess = [&] {
            QFile children(QString("/proc/%1/task/%1/children").arg(run.processId()));
            return children.open(QIODevice::ReadOnly)
                       ? children.readAll().trimmed().split(' ').back().toInt()
                       : 0;
        };
        run.start(CAMBER_PROGRAM, {"qa", "endless.qa", "fine.qa", "--out", "out"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(m_box->path("out/ready.json")), 100'000);
        const int child = scriptProcess();
        if (child <= 0)
            QSKIP("This kernel does not list a process's children");
        kill(child, SIGKILL);
        QVERIFY(run.waitForFinished(100'000));
        QCOMPARE(run.exitCode(), 1);
        QMap<QString, QString> cases = junitCases("out/junit.xml");
        QVERIFY2(cases["endless.qa"].contains(
                     QRegularExpression("^error endless.qa:[34]: The editor crashed")),
                 qPrintable(cases["endless.qa"]));
        QCOMPARE(cases.value("fine.qa", "absent"), "");

        const Outcome late = m_box->run("qa endless.qa --out out --timeout 1.5");
        QVERIFY2(late.code == 1 && late.err.contains("time limit of 1.5 s"), qPrintable(late.err));
#else
        QSKIP("It finds the script's process in Linux's /proc");
#endif
    }

    void everyScriptIsInOneShard()
    {
        for (const char* name : {"a.qa", "b.qa", "c.qa"})
            script(name, "");
        QCOMPARE(m_box->run("qa c.qa a.qa b.qa --out out --shard 1/2").out,
                 "PASS c.qa\nPASS a.qa\n");
        QCOMPARE(m_box->run("qa a.qa b.qa c.qa --out out --shard 2/2").out, "PASS b.qa\n");
        QCOMPARE(junitCases("out/junit-2-of-2.xml").keys(), QStringList{"b.qa"});
    }

    void savingWritesNoExportTarget()
    {
        script("e.qa",
               "open a.json\nsave a.camber.json\naction file.export\nclick widget remember\n"
               "click widget export\nexpect-editor last-step \"Add Export Target\"\n"
               "key Ctrl+S");
        QCOMPARE(m_box->run("qa e.qa --out out --no-reports").code, 0);
        QCOMPARE(filesIn("out"), (QStringList{"a.camber.json", "a.glb"}));
        QVERIFY(QFile::remove(m_box->path("out/a.glb")));
        script("s.qa", "open out/a.camber.json\nkey Ctrl+S\nsave b.camber.json\nselect Rail");
        const Outcome outcome = m_box->run("qa s.qa --out out --no-reports");
        QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
        QCOMPARE(filesIn("out"), (QStringList{"a.camber.json", "b.camber.json"}));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("shard") << "qa s.qa --out out --shard 3/2" << "K from 1 to N";
        QTest::newRow("set") << "qa s.qa --out out --set LEVEL" << "NAME=VALUE";
        QTest::newRow("unset") << "qa s.qa --out out" << "s.qa:2: LEVEL has no value";
        QTest::newRow("escape") << "qa s.qa --out out --set LEVEL=../x" << "within";
        QTest::newRow("one name") << "screenshot a.json --frames 2 --out x.png" << "a folder";
    }

    void refusals()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        script("s.qa", "compare window ${LEVEL}");
        const Outcome outcome = m_box->run(arguments);
        QVERIFY2(outcome.code == 2 && outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void aRecordingReplaysToTheSameScene()
    {
        const QDir folder(m_box->path(""));
        qa::Session session(folder, folder);
        QCOMPARE(perform(session, R"(window 1320x840
            open a.json
            action panel.history
            key S
            action qa.record
            key Ctrl+A
            type ride
            key Return
            drag pixel 40,300 to by 30,10 with middle
            wheel -2 at pixel 300,200
            drag point 1 to by 40,-25
            press point 2
            hover by 20,0
            key Y
            type 1.5
            release
            double-click point 1
            click widget Path
            click widget Reverse
            key Ctrl+Z
            click widget closed
            click widget name
            key Ctrl+A
            type "Big rail"
            key Return
            click widget Tower
            click widget fov
            type 35
            action file.save-as
            key Esc
            click widget "Big rail"
            key D
            drag pixel 60,60 to by 80,10 to by 20,70
            key Q
            click widget Tower
            action edit.duplicate
            action file.new-2d
            action create.circle
            click widget stopRecording)"),
                 "");
        QVERIFY(!session.window().actionTable().find("qa.record")->isChecked());
        const QByteArray text = m_box->read("ride.qa");
        for (const char* step :
             {"window 1320x840\nopen a.json\n", "tool snap true\n", "\ndrag point 1 to world ",
              "\npress point 2\nhover world ", "\nkey Y\n", "\ndouble-click point 1\n",
              "action path.reverse\naction edit.undo\n", "set Rail closed true\n",
              "set Rail name \"Big rail\"\n", "set Tower fov 35deg\n", "\ntrace ",
              "compare-scene ride-scenes/end.camber.json\n"})
            QVERIFY2(text.contains(step), (step + ('\n' + text)).constData());
        // All that comes before the new scene is done again, and not taken from a copy.
        const QByteArray repeated = text.left(text.indexOf("\n# "));
        QVERIFY2(repeated.contains("action tool.draw") && repeated.count("\nopen ") == 1,
                 text.constData());
        QCOMPARE(sceneToText(openSceneFile(m_box->path("ride-scenes/end.camber.json"))->scene),
                 sceneToText(session.tab().document.scene()));
        const Outcome replay = m_box->run("qa ride.qa --out out");
        QVERIFY2(replay.code == 0, qPrintable(replay.err + text));
    }

    void manyPicturesAtOnce()
    {
        m_box->write("b.camber.json", m_box->read("a.json"));
        const QString shoot = "screenshot --size 96x64 a.json ";
        const Outcome all = m_box->run(shoot + "gone.json b.camber.json --all-cameras --out all");
        QVERIFY2(all.code == 2 && all.err.contains("gone.json"), qPrintable(all.err));
        QCOMPARE(filesIn("all"),
                 (QStringList{"a-Seat.png", "a-Tower.png", "b-Seat.png", "b-Tower.png"}));

        QCOMPARE(m_box->run(shoot + "--ride --frames 3 --fps 2 --out ride").code, 0);
        QCOMPARE(filesIn("ride"), (QStringList{"a-0000.png", "a-0001.png", "a-0002.png"}));
        QCOMPARE(m_box->run(shoot + "--camera Seat --time 1 --out later.png").code, 0);
        QCOMPARE(m_box->read("ride/a-0000.png"), m_box->read("all/a-Seat.png"));
        QCOMPARE(m_box->read("ride/a-0002.png"), m_box->read("later.png"));
        QVERIFY(m_box->read("ride/a-0000.png") != m_box->read("later.png"));

        // The scene has nothing that a game would draw.
        m_box->write("empty.json", sceneText(R"({"type": "Camera3D", "name": "Tower",
            "properties": {"position": [5, 2, 20]}})")
                                       .c_str());
        QCOMPARE(m_box->run(shoot + "empty.json --camera Tower --no-overlays --out bare").code, 0);
        QCOMPARE(m_box->read("bare/a.png"), m_box->read("bare/empty.png"));
        QVERIFY(m_box->read("bare/a.png") != m_box->read("all/a-Tower.png"));
    }
};

CAMBER_TEST(TestQaRuns)

} // namespace camber

#include "test_qa_runs.moc"
