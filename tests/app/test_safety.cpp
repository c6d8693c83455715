#include "tests/app/guarded_editor.h"
#include "tests/app/program.h"
#include "tests/support/scenes.h"

#include <random>

namespace camber {

using namespace test;

/// Work survives crashes and other programs. The victims are this program, run again.
class TestSafety : public QObject {
    Q_OBJECT

    static QByteArray groupAt(int x)
    {
        return QByteArray::fromStdString(
            sceneText(R"({"type": "Node3D", "name": "N", "properties": {"position": [)"
                      + std::to_string(x) + ", 0, 0]}}"));
    }

    static Scene longScene(int points)
    {
        Scene scene = sceneOf(R"({"type": "Path3D", "name": "P"})");
        for (int i = 0; i < points; ++i)
            scene.node(idOf(scene, "P")).as<Path>()->curve.addPoint({.position = {i * 0.1, 0, 0}});
        return scene;
    }

    /// Returns once the victim has said that it is at work.
    static bool startVictim(QProcess& process, const Sandbox& box, const QString& task)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("CAMBER_VICTIM", task);
        environment.insert("CAMBER_VICTIM_FOLDER", box.path(""));
        if (task == "save")
            environment.insert("QT_QPA_PLATFORM", "offscreen");
        process.setProcessEnvironment(environment);
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationFilePath(), {"TestSafety"});
        while (process.waitForReadyRead(60'000)) {
            if (process.readAllStandardError().contains("at work"))
                return true;
        }
        return false;
    }

private slots:
    void initTestCase()
    {
        const QString task = qEnvironmentVariable("CAMBER_VICTIM");
        const QString folder = qEnvironmentVariable("CAMBER_VICTIM_FOLDER");
        const QDeadlineTimer deadline(60'000);
        const auto neverGoOn = qScopeGuard([&] {
            if (!task.isEmpty())
                std::_Exit(1);
        });
        if (task == "save") {
            const std::array scenes{longScene(3000), longScene(4000)};
            std::fputs("at work\n", stderr);
            for (int i = 0; !deadline.hasExpired(); ++i)
                QVERIFY(saveSceneFile(scenes[i % 2], folder + "/a.camber.json"));
        } else if (task == "edit") {
            GuardedEditor editor(folder);
            QCOMPARE(editor.steps("open a.camber.json\nset N position 5,0,0\naction "
                                  "file.new-2d\naction create.circle"),
                     "");
            std::fputs("at work\n", stderr);
            QTest::qWait(static_cast<int>(deadline.remainingTime()));
        }
    }

    void aKillWhileSavingLeavesTheOldFileOrTheNew()
    {
        const Sandbox box;
        const std::array texts{sceneToText(longScene(3000)), sceneToText(longScene(4000))};
        box.write("a.camber.json", QByteArray::fromStdString(texts[0]));
        std::mt19937 random(1);
        std::array found{0, 0};
        for (int i = 0; i < (qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 200 : 30); ++i) {
            QProcess victim;
            QVERIFY(startVictim(victim, box, "save"));
            QThread::usleep(random() % 80'000);
            victim.kill();
            victim.waitForFinished();
            const auto left = std::ranges::find(texts, box.read("a.camber.json").toStdString());
            QVERIFY(left != texts.end());
            ++found[left - texts.begin()];
        }
        qInfo("Left with one scene %d times, and with the other %d times", found[0], found[1]);
    }

    void aKillWhileEditingIsRecovered()
    {
        const Sandbox box;
        box.write("a.camber.json", groupAt(1));
        QProcess victim;
        QVERIFY(startVictim(victim, box, "edit"));
        QTRY_COMPARE_WITH_TIMEOUT(copiesUnder(box.folder()), 2, 60'000);
        {
            GuardedEditor second(box.path(""));
            second.recovery.offerLeftovers();
            QCOMPARE(second.steps("expect-editor dialog \"\""), "");
        }
        victim.kill();
        victim.waitForFinished();
        {
            GuardedEditor undecided(box.path(""));
            undecided.recovery.offerLeftovers();
            QCOMPARE(undecided.steps("expect-editor dialog contains Untitled\nclick widget Cancel"),
                     "");
        }
        {
            GuardedEditor next(box.path(""));
            next.recovery.offerLeftovers();
            QCOMPARE(next.steps("click widget Recover\nexpect-editor tabs 2\nclick widget "
                                "Untitled\nexpect Circle points 4\n"
                                "expect-editor modified true\nkey Ctrl+W\nclick widget Discard\n"
                                "expect N position 5,0,0\nkey Ctrl+Z\nexpect N position "
                                "1,0,0\naction edit.redo\nkey Ctrl+S\n"
                                "expect-editor modified false"),
                     "");
        }
        QVERIFY(box.read("a.camber.json").contains("[5, 0, 0]")
                && !box.read("a.camber.json").contains("recovery"));
        QCOMPARE(QDir(box.path("recovery")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList());
    }

    void anOutsideChangeReloadsOrAsks()
    {
        const Sandbox box;
        box.write("a.camber.json", groupAt(1));
        GuardedEditor editor(box.path(""));
        QCOMPARE(editor.steps("open a.camber.json\nselect N"), "");
        box.write("a.camber.json", groupAt(22));
        QTRY_COMPARE_WITH_TIMEOUT(editor.steps("expect N position 22,0,0"), "", 30'000);
        QCOMPARE(editor.steps("expect-editor modified false\nexpect-editor selection N"), "");

        box.write("a.camber.json", "<<<<<<< ours");
        QTRY_VERIFY_WITH_TIMEOUT(editor.session.tab().notice.failure, 30'000);
        QCOMPARE(editor.steps("expect N position 22,0,0\nset N position 7,0,0"), "");

        for (const auto& [x, answer] :
             {std::pair{333, "click widget \"Keep Mine\""},
              {4444, "click widget \"Take Theirs\"\nexpect N position 4444,0,0\nkey Ctrl+Z"}}) {
            box.write("a.camber.json", groupAt(x));
            QTRY_VERIFY_WITH_TIMEOUT(!editor.session.dialogText().isEmpty(), 30'000);
            QVERIFY(editor.session.dialogText().contains("• N"));
            QCOMPARE(
                editor.steps(
                    answer + std::string("\nexpect N position 7,0,0\nexpect-editor modified true")),
                "");
        }
    }

    void eitherAnswerToAConflictKeepsAllOtherChanges()
    {
        const auto groups = [](int n, int theirs) {
            return QByteArray::fromStdString(sceneText(
                QString(R"({"type": "Node3D", "name": "N", "properties": {"position": [%1, 0, 0]}},
                    {"type": "Node3D", "name": "Theirs", "properties": {"position": [%2, 0, 0]}},
                    {"type": "Node3D", "name": "Mine"})")
                    .arg(n)
                    .arg(theirs)
                    .toStdString()));
        };
        for (const auto& [answer, x] : {std::pair{"Keep Mine", 7}, {"Take Theirs", 22}}) {
            const Sandbox box;
            box.write("a.camber.json", groups(1, 0));
            GuardedEditor editor(box.path(""));
            QCOMPARE(
                editor.steps("open a.camber.json\nset N position 7,0,0\nset Mine position 3,0,0"),
                "");
            box.write("a.camber.json", groups(22, 5));
            QTRY_VERIFY_WITH_TIMEOUT(!editor.session.dialogText().isEmpty(), 30'000);
            QCOMPARE(editor.steps(std::string("click widget \"") + answer
                                  + "\"\nkey Ctrl+S\nexpect-editor modified false"),
                     "");
            for (const int saved : {x, 5, 3})
                QVERIFY(box.read("a.camber.json")
                            .contains('[' + QByteArray::number(saved) + ", 0, 0]"));
        }
    }

    void savingKeepsPermissionsLinksAndRelativeNames()
    {
#ifndef Q_OS_UNIX
        QSKIP("This needs symbolic links.");
#endif
        const Sandbox box;
        box.write("real.json",
                  QByteArray::fromStdString(sceneText(
                      R"({"type": "Node3D", "name": "N", "properties": {"script": "s.lua"}})")));
        QVERIFY(QFile::setPermissions(box.path("real.json"),
                                      QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(box.path("real.json"));
        QVERIFY(QFile::link("real.json", box.path("link.json")));
        GuardedEditor editor(box.path(""));
        QCOMPARE(editor.steps(
                     "open link.json\nset N position 3,0,0\nkey Ctrl+S\nsave deep/b.camber.json"),
                 "");
        QVERIFY(QFileInfo(box.path("link.json")).isSymLink()
                && box.read("real.json").contains("[3, 0, 0]"));
        QCOMPARE(QFile::permissions(box.path("real.json")), permissions);
        QVERIFY(box.read("deep/b.camber.json").contains(R"("script": "../s.lua")"));
    }
};

CAMBER_TEST(TestSafety)

} // namespace camber

#include "test_safety.moc"
