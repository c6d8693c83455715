#include "app/qa/session.h"
#include "app/qa/steps.h"
#include "tests/app/program.h"
#include "tests/exports/samples.h"
#include "viewport/tools/commands/node_commands.h"

using namespace camber;
using namespace camber::test;

/// What has to look at the disk, which a QA script cannot do.
class TestExchangeWindow : public QObject {
    Q_OBJECT

    /// Runs QA steps, and returns why they failed, if they did.
    QString steps(const std::string& lines)
    {
        const Result<std::vector<qa::Line>> script = qa::parseScript("camber-qa 1\n" + lines);
        try {
            for (const qa::Line& line : *script) {
                qa::parseStep(line).run(*m_session);
                m_session->settle();
            }
        } catch (const qa::Failure& failure) {
            return failure.why;
        }
        return {};
    }

    [[nodiscard]] bool exists(const QString& name) const
    {
        return QFile::exists(m_box->path(name));
    }

    std::unique_ptr<Sandbox> m_box;
    std::unique_ptr<qa::Session> m_session;

private slots:
    void init()
    {
        m_box = std::make_unique<Sandbox>();
        QVERIFY(QDir().mkpath(m_box->path("out")));
        m_session = std::make_unique<qa::Session>(QDir(m_box->path("")), QDir(m_box->path("out")));
    }

    void cleanup() { m_session.reset(); }

    void closingWaitsForAnExportAndShowsItsFailure()
    {
        m_box->write("out/a.camber.json", railWithTargets(R"({"file": "rail.csv"})"));
        QCOMPARE(
            steps("open out/a.camber.json\naction file.export-now\nclick widget \"Write Them\""),
            "");
        const auto exportAndClose = [&] {
            for (const char* id : {"file.export-now", "file.close"})
                m_session->window().actionTable().find(id)->trigger();
            m_session->settle();
        };
        QVERIFY(QFile::remove(m_box->path("out/rail.csv"))
                && QDir().mkdir(m_box->path("out/rail.csv")));
        exportAndClose();
        QCOMPARE(steps("expect-editor tabs 1\nexpect-editor notice contains \"Not exported\""), "");
        QVERIFY(QDir().rmdir(m_box->path("out/rail.csv")));
        exportAndClose();
        QCOMPARE(steps("expect-editor tabs 0"), "");
        QVERIFY(exists("out/rail.csv"));
    }

    void targetsFromAFileAreConfirmedOnce()
    {
        m_box->write("out/a.camber.json", railWithTargets(R"({"file": "rail.csv"})"));
        QCOMPARE(
            steps("open out/a.camber.json\nkey Ctrl+S\nexpect-editor dialog contains rail.csv\n"
                  "key Return\nkey Ctrl+S\nexpect-editor dialog \"\""),
            "");
        QVERIFY(!exists("out/rail.csv"));
        QCOMPARE(
            steps("action file.export-now\nclick widget \"Write Them\"\n"
                  "expect-editor notice contains \"only samples\"\nclick widget dismissNotice"),
            "");
        QVERIFY(m_box->read("out/rail.csv").contains("Rail,0,0,1,2,3,"));

        // The same loss is not news, and the answer outlasts the tab.
        QCOMPARE(
            steps("set Rail point.0.position 7,2,3\nkey Ctrl+S\nexpect-editor notice \"\"\n"
                  "reopen\nset Rail point.0.position 8,2,3\nkey Ctrl+S\nexpect-editor dialog \"\""),
            "");
        QVERIFY(m_box->read("out/rail.csv").contains("Rail,0,0,8,2,3,"));
        QCOMPARE(steps("reopen\nsave b.camber.json\nexpect-editor dialog \"\"\nkey Ctrl+W\n"
                       "open out/a.camber.json"),
                 "");

        m_box->write("out/a.camber.json", railWithTargets(R"({"file": "other.csv"})"));
        QCOMPARE(steps("reopen\nkey Ctrl+S\nexpect-editor dialog contains other.csv\nkey Esc"), "");
        QVERIFY(!exists("out/other.csv"));
    }

    void targetsFollowSaveAsAndClosing()
    {
        m_box->write("a.camber.json", railWithTargets(""));
        QCOMPARE(steps("open a.camber.json\naction file.export\nclick widget file\nkey Ctrl+A\n"
                       "type rail.json\nclick widget remember\nclick widget export\n"
                       "set Rail point.0.position 7,2,3\nsave deep/b.camber.json"),
                 "");
        QVERIFY(m_box->read("out/deep/b.camber.json").contains(R"("file": "../rail.json")"));
        QVERIFY(m_box->read("out/rail.json").contains("[7, 2, 3]"));
        QCOMPARE(steps("set Rail point.0.position 8,2,3\nkey Ctrl+W\nclick widget Save\n"
                       "expect-editor tabs 0"),
                 "");
        QVERIFY(m_box->read("out/rail.json").contains("[8, 2, 3]"));
    }

    void aTargetFollowsItsNodeWhenThatIsRenamed()
    {
        m_box->write("out/a.camber.json",
                     railWithTargets(R"({"file": "cart.json", "options": {"node": "Rail/Cart"}})"));
        QCOMPARE(steps("open out/a.camber.json"), "");
        commands::rename(m_session->tab().document, m_session->node("Rail"), "Track");
        QCOMPARE(steps("key Ctrl+S\nclick widget \"Write Them\""), "");
        QVERIFY(m_box->read("out/cart.json").contains(R"("follower": "Track/Cart")"));
    }

    void aScriptExportsOnlyUnderItsFolder()
    {
        m_box->write("a.camber.json",
                     railWithTargets(R"({"file": "beside.csv"}, {"file": "out/../outer.csv"})"));
        QCOMPARE(steps("open a.camber.json\nsave b.camber.json\nexpect-editor dialog \"\"\n"
                       "expect-editor notice contains --out"),
                 "");
        QVERIFY(!exists("beside.csv") && !exists("outer.csv"));
    }

    void aFailedTargetIsReportedAndTheSceneIsSaved()
    {
        m_box->write("out/level.tscn", foreignLevel);
        m_box->write("out/a.camber.json",
                     railWithTargets(R"({"file": "level.tscn"}, {"file": "fine.glb"})"));
        QCOMPARE(steps("open out/a.camber.json\nset Rail closed true\nkey Ctrl+S\n"
                       "click widget \"Write Them\"\nexpect-editor modified false\n"
                       "expect-editor notice contains \"did not write this file\""),
                 "");
        QCOMPARE(m_box->read("out/level.tscn"), foreignLevel);
        QVERIFY(exists("out/fine.glb"));
    }

    void aLevelIsSavedInPlace()
    {
        m_box->write("out/level.tscn", foreignLevel);
        QCOMPARE(steps("action file.new-3d\ndrop out/level.tscn\nexpect-editor tabs 2\nkey Ctrl+S"),
                 "");
        QCOMPARE(m_box->read("out/level.tscn"), foreignLevel);
        QCOMPARE(steps("set Walk point.1.position 60,80\nkey Ctrl+S\nexpect-editor modified false\n"
                       "save copy.tscn"),
                 "");
        const QByteArray changed = QByteArray(foreignLevel).replace("30, 40", "60, 80");
        QCOMPARE(m_box->read("out/level.tscn"), changed);
        QCOMPARE(m_box->read("out/copy.tscn"), changed);
    }

    void saveNeverOverwritesAnImportedFile()
    {
        const QByteArray points = "[[0, 0], [30, 40]]";
        m_box->write("out/walk.json", points);
        QCOMPARE(steps("open out/walk.json\nset walk closed true\nkey Ctrl+S\n"
                       "expect-editor dialog contains \"Save Scene\"\nkey Return\n"
                       "expect-editor modified false"),
                 "");
        QCOMPARE(m_box->read("out/walk.json"), points);
        QVERIFY(exists("out/walk.camber.json"));
        QVERIFY(steps("save walk.svg").contains("File > Export"));
    }

    void importIsOneUndoStep()
    {
        m_box->write("a.camber.json", railWithTargets(R"({"file": "rail.csv"})"));
        m_box->write("track.csv", "x;y\n0;0\n3,5;4\n");
        QCOMPARE(steps("open a.camber.json\ndrop track.csv\nexpect track point.1.position 3.5,0,4\n"
                       "expect-editor steps 1\nkey Ctrl+Z\nexpect-editor modified false"),
                 "");
        m_session->window().files().importFile(m_box->path("a.camber.json"));
        m_session->settle();
        QCOMPARE(steps("expect-editor tabs 1\nexpect-editor steps 1\nexpect Rail2/Cart speed 2.5"),
                 "");
    }
};

CAMBER_TEST(TestExchangeWindow)
#include "test_exchange_window.moc"
