#include "core/analysis/rule_names.h"
#include "tests/app/window_fixture.h"

#include <QRegularExpression>

#include <set>

namespace camber {

using namespace test;

/// What a build server runs on a project's folders.
class TestPipelines : public QObject, private WindowFixture {
    Q_OBJECT

    static QByteArray lane(int length, const std::string& more = {})
    {
        return (R"({"format": "camber", "version": 1, "exports": [{"file": "lane.csv", "format": "csv"}], "nodes": [
            {"type": "Path2D", "name": "P", "points": [{}, {"position": [)"
                + std::to_string(length) + ", 0]}]" + more + "}]}")
            .c_str();
    }

private slots:
    void init()
    {
        openWindow();
        for (const char* folder : {"game/deep", "game/.cache", "empty"})
            QDir(m_box->folder()).mkpath(folder);
        m_box->write("game/lane.camber.json", lane(100, R"(, "properties": {"scale": [2, 2]})"));
        m_box->write("game/deep/enemy.tscn",
                     "[gd_scene format=3]\n\n[node name=\"Enemy\" type=\"PathFollow2D\"]\n\n[node "
                     "name=\"Gun\" type=\"Node2D\" parent=\".\"]\n");
        m_box->write("game/.cache/broken.camber.json", "{");
        m_box->write("game/package.json", "{}");
    }
    void cleanup() { m_session.reset(); }

    void checkTakesFolders()
    {
        const Outcome plain = m_box->run("check game");
        QVERIFY2(
            plain.code == 0
                && plain.out.endsWith("[scaled-path]\nFiles checked: 2. Errors: 0. Warnings: 1.\n"),
            qPrintable(plain.out + plain.err));
        const Outcome quiet = m_box->run("check game --quiet");
        QCOMPARE(quiet.out + quiet.err, "");
        const Outcome strict = m_box->run("check game --quiet --strict");
        QVERIFY(strict.code == 1 && strict.out.count('\n') == 1);
        QCOMPARE(m_box->run("check game --strict --ignore kink --ignore scaled-path").code, 0);
        QCOMPARE(m_box->run("check game --ignore scaled").code, 2);
        QCOMPARE(m_box->run("check empty").code, 2);
    }

    void theManualHasEveryRuleThatCanBeIgnored()
    {
        std::set<std::string> documented;
        for (const QString& line : QString(contentsOf(sourceFile("docs/checks.md"))).split('\n')) {
            const QString names = line.startsWith("| `") ? line.section('|', 1, 1) : QString();
            for (const auto& match : QRegularExpression("`([a-z-]+)`").globalMatch(names))
                documented.insert(match.captured(1).toStdString());
        }
        QCOMPARE(documented, std::set<std::string>(ruleNames.begin(), ruleNames.end()));
    }

    void exportCheckFailsOnAStaleTarget()
    {
        const Outcome missing = m_box->run("export game --check");
        QVERIFY2(missing.code == 1 && missing.out.contains("lane.csv is missing"),
                 qPrintable(missing.out + missing.err));
        QCOMPARE(m_box->run("export game").code, 0);
        QCOMPARE(m_box->run("export game --check").code, 0);
        const QByteArray written = m_box->read("game/lane.csv");
        m_box->write("game/lane.camber.json", lane(150));
        QCOMPARE(m_box->run("export game --check").code, 1);
        QCOMPARE(m_box->read("game/lane.csv"), written);
    }

    void drawingCommandsTakeFoldersAndStayQuiet()
    {
        m_box->write("game/deep/one.qa", "camber-qa 1\naction file.new-2d\n");
        // With a display, but none of what a desktop sets up.
        const QStringList bare{"DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                               "XDG_RUNTIME_DIR=", "LC_ALL=C"};
        const Outcome ran = m_box->run("qa game --out out", bare);
        QCOMPARE(ran.out + ran.err, "PASS game/deep/one.qa\n");
        QCOMPARE(m_box->run("screenshot game --size 64x48 --out shots", bare).code, 0);
        QCOMPARE(QDir(m_box->path("shots")).entryList(QDir::Files),
                 (QStringList{"enemy.png", "lane.png"}));
    }

    void aRecordingFailsOnceItsLevelIsBroken()
    {
        for (const char* name : {"keep.tmx", "keep.png"})
            m_box->write(name, contentsOf(sourceFile(QString("tests/data/levels/") + name)));
        QCOMPARE(steps(R"(open keep.tmx
            action qa.record
            key Ctrl+A
            type lane
            key Return
            action create.lane
            click world 40,40
            click world 200,40
            click world 200,150
            key Esc
            drag corner 1 to world 230,70
            click widget checkpoint
            click widget stopRecording)"),
                 "");
        const QByteArray text = m_box->read("lane.qa");
        QVERIFY2(text.contains("\nopen keep.tmx\n")
                     && text.contains("\ndrag corner 1 to world 230,70\n")
                     && !text.contains("pixel")
                     && text.contains("compare viewport checkpoint-1 no-overlays"),
                 text.constData());
        const Outcome replay = m_box->run("qa lane.qa --out out");
        QVERIFY2(replay.code == 0, qPrintable(replay.err + text));

        QImage tiles(m_box->path("keep.png"));
        tiles.invertPixels();
        QVERIFY(tiles.save(m_box->path("keep.png")));
        const Outcome broken = m_box->run("qa lane.qa --out out");
        QVERIFY2(broken.code == 1 && broken.err.contains("checkpoint-1: "), qPrintable(broken.err));
    }

    void aRecordingOutlastsASaveOfItsLevel()
    {
        m_box->write(
            "a.camber.json",
            sceneText(R"({"type": "Path2D", "name": "P", "points": [{}, {"position": [100, 50]}]})")
                .c_str());
        QCOMPARE(steps(R"(open a.camber.json
            action qa.record
            key Ctrl+A
            type saved
            key Return
            action path.reverse
            action file.save
            click widget stopRecording)"),
                 "");
        const Outcome replay = m_box->run("qa saved.qa --out out");
        QVERIFY2(replay.code == 0, qPrintable(replay.err + m_box->read("saved.qa")));
    }
};

CAMBER_TEST(TestPipelines)

} // namespace camber

#include "test_pipelines.moc"
