#include "app/common/number_field.h"
#include "app/qa/session.h"
#include "core/ground/height_field.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "tests/app/window_fixture.h"
#include "tests/support/scenes.h"
#include "viewport/gl/widget/viewport_widget.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QSignalSpy>
#include <QTabBar>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace camber {

using namespace test;

/// What needs the disk changed under the real window, which a QA script cannot do.
class TestWindow : public QObject, private WindowFixture {
    Q_OBJECT

    [[nodiscard]] double highestSample() const
    {
        const auto terrains = m_session->tab().document.cache().ground().terrains();
        return terrains.empty() ? -1 : terrains.front().field->storedMax();
    }

private slots:
    void init() { openWindow(); }
    void cleanup() { m_session.reset(); }

    void aFailedLoadSaysWhyAndKeepsWhatIsOpen()
    {
        m_box->write("bad.json", "{\"format\": \"camber\",\n  \"nodes\": [,]}");
        QCOMPARE(steps("action file.new-3d\naction create.circle"), "");
        QVERIFY(steps("open bad.json").contains("bad.json:2:"));
        QCOMPARE(steps("key Return\nexpect-editor tabs 1\nexpect Circle points 4"), "");
    }

    void aFailedSaveSaysWhyAndLosesNothing()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\nsave sub/a.camber.json\naction "
                       "path.reverse"),
                 "");
        QVERIFY(QDir(m_box->path("sub")).removeRecursively());
        QCOMPARE(steps("key Ctrl+W\nclick widget Save\nexpect-editor dialog contains \"folder does "
                       "not exist\"\n"
                       "key Return\nexpect-editor tabs 1\nexpect-editor modified true"),
                 "");
    }

    void aWriteThatFailsHalfWayLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        QCOMPARE(steps("action file.new-3d\naction create.circle\nsave a.camber.json\naction "
                       "path.subdivide"),
                 "");
        const QByteArray old = m_box->read("a.camber.json");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit tiny{100, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const Result<> saved =
            m_session->window().files().saveTo(m_session->tab(), m_box->path("a.camber.json"));
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        QVERIFY(!saved && m_session->tab().document.modified());
        QCOMPARE(m_box->read("a.camber.json"), old);
        QCOMPARE(QDir(m_box->path("")).entryList(QDir::Files), QStringList{"a.camber.json"});
#else
        QSKIP("It needs a limit on the size of files");
#endif
    }

    void savingOverSomeoneElsesChangeAsks()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\nsave a.camber.json"), "");
        m_box->write("a.camber.json", "theirs");
        QCOMPARE(steps("key Ctrl+S\nclick widget Cancel"), "");
        QCOMPARE(m_box->read("a.camber.json"), "theirs");
        QCOMPARE(steps("key Ctrl+S\nclick widget Overwrite\nexpect-scene a.camber.json"), "");
    }

    void quittingWithUnsavedWorkAsks()
    {
        QCOMPARE(
            steps(
                "action file.new-3d\naction create.circle\naction file.quit\nclick widget Cancel"),
            "");
        QVERIFY(m_session->window().isVisible());
        QCOMPARE(steps("action file.quit\nclick widget Discard"), "");
        QTRY_VERIFY(!m_session->window().isVisible());
    }

    void aDoubleClickAnswersADialogOnce()
    {
        QCOMPARE(steps("action file.new-2d\naction file.new-3d\naction create.circle\naction "
                       "file.close\ndouble-click widget Discard\nexpect-editor tabs 1"),
                 "");
    }

    void renamingARowThatIsNotCurrent()
    {
        QTest::failOnWarning(QRegularExpression("closeEditor"));
        m_box->write("a.json", R"({"format": "camber", "nodes": [{"type": "Node3D", "name": "A"},
            {"type": "Node3D", "name": "B"}]})");
        QCOMPARE(steps("open a.json\nclick widget B\nclick widget A with Ctrl\ndouble-click widget "
                       "B with Ctrl\ntype C\nkey Return\nexpect C type Node3D"),
                 "");
    }

    void whatIsHalfTypedStaysWithItsScene()
    {
        m_box->write("one.json",
                     R"({"format": "camber", "nodes": [{"type": "Path3D", "name": "A"}]})");
        m_box->write("two.json",
                     R"({"format": "camber", "nodes": [{"type": "Path3D", "name": "B"}]})");
        QCOMPARE(steps("open one.json\nopen two.json\nclick widget name\nkey Ctrl+A\ntype Typed\n"
                       "click widget one\nexpect-editor modified false\nclick widget two\n"
                       "expect Typed type Path3D"),
                 "");
    }

    void theInspectorLeavesWhatIsNoLongerSelected()
    {
        m_box->write("a.json", R"({"format": "camber", "nodes": [{"type": "Path3D", "name": "B"},
            {"type": "WaypointPath3D", "name": "A", "children": [{"type": "Node3D", "name": "W"}]}]})");
        QCOMPARE(steps("open a.json\nselect B A A/W\nselect A\nclick widget heightAbove\ntype 7\n"
                       "key Return\nexpect A heightAbove 7\nexpect B heightAbove 0"),
                 "");
    }

    void addingInTheOtherDimensionStartsAPath()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\naction view.2d\naction tool.add\n"
                       "click pixel 300,200\nexpect Path type Path2D\nexpect Path points 1"),
                 "");
    }

    void aDoubleClickMendsOneProblem()
    {
        m_box->write("a.json", contentsOf("tests/data/faulty.camber.json"));
        QCOMPARE(steps("open a.json\nclick widget \"Problems (4)\"\ndouble-click widget \"Align "
                       "Handles\"\nexpect-editor steps 1\nexpect-editor problems 3"),
                 "");
    }

    void aDialogEndsADragEvenIfItGetsNoFocus()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\npress point 0\nhover by 40,0"),
                 "");
        QVERIFY(m_session->tab().document.editing());
        m_session->window().actionTable().find("edit.shortcuts")->trigger();
        QVERIFY(!m_session->tab().document.editing());
    }

    void backgroundWorkWaitsForTheAnswerToADialog()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle\naction path.subdivide"), "");
        const Document& asked = m_session->tab().document;
        for (const char* id : {"file.example.circuit-2d", "path.simplify"})
            m_session->window().actionTable().find(id)->trigger();
        QTest::qWait(200);
        m_session->settle();
        QCOMPARE(steps("expect-editor tabs 1\ntype 1\nkey Return\nexpect-editor tabs 2"), "");
        QCOMPARE(asked.history().undoText(), "Simplify");
    }

    void backgroundWorkWaitsForTheChoiceFromAMenu()
    {
        QCOMPARE(steps("action file.new-3d\naction create.Node3D"), "");
        const Document& asked = m_session->tab().document;
        MainWindow& window = m_session->window();
        window.actionTable().find("file.example.cutscene")->trigger();
        window.findChild<QAbstractButton*>("addTrack")->click();
        QTest::qWait(200);
        m_session->settle();
        QVERIFY(QApplication::activePopupWidget());
        QCOMPARE(steps("expect-editor tabs 1\nkey Down\nkey Return\nexpect-editor tabs 2"), "");
        QCOMPARE(asked.history().count(), 2);
    }

    void aHalfTypedNumberDoesNotEditFromWithinAnotherStep()
    {
        m_box->write("routes.svg", contentsOf("tests/data/two-routes.svg"));
        QCOMPARE(steps("action file.new-3d\naction create.Node3D"), "");
        Document& document = m_session->tab().document;
        const std::string before = sceneToText(document.scene());
        QCOMPARE(steps("click widget position\ntype 7\ndrop routes.svg"), "");
        QCOMPARE(document.history().undoText(), "Import routes.svg");
        const std::string after = sceneToText(document.scene());
        document.goToStep(1);
        QCOMPARE(sceneToText(document.scene()), before);
        document.goToStep(document.history().count());
        QCOMPARE(sceneToText(document.scene()), after);
    }

    void theInspectorsTablesKeepTheRulesOfModels()
    {
        QCOMPARE(steps("action file.new-3d\naction create.circle"), "");
        for (const char* name : {"points", "markers"}) {
            QAbstractItemModel* model =
                m_session->window().findChild<QAbstractItemView*>(name)->model();
            new QAbstractItemModelTester(model, model);
        }
        QCOMPARE(steps("action path.subdivide\naction edit.undo\nexpect Circle points 4"), "");
    }

    void aMissingFileIsListedLocatedAndWatched()
    {
        m_box->write(
            "a.json",
            sceneText(
                R"({"type": "Terrain3D", "name": "T", "properties": {"heightmap": "gone.r16"}})")
                .c_str());
        m_box->write("here.r16", QByteArray(8, 1));
        QCOMPARE(steps("open a.json\nexpect-editor problems 1\nsave deep/b.json"), "");
        QVERIFY(m_box->read("deep/b.json").contains("\"../gone.r16\""));
        QCOMPARE(steps("click widget \"Problems (1)\""), "");
        QCOMPARE(steps("click widget Locate\ntype here.r16\nkey Return\nexpect-editor problems 0"),
                 "");
        QCOMPARE(highestSample(), 257.0);
        m_box->write("here.r16", QByteArray(18, 2));
        QTRY_COMPARE(highestSample(), 514.0);
        QCOMPARE(steps("expect-editor steps 1"), "");
    }

    void aRawThatIsNotSquareAsksForItsWidth()
    {
        m_box->write("wide.raw", QByteArray(2 * 5 * 3, 1));
        QCOMPARE(steps("action file.new-3d\ndrop wide.raw\nexpect-editor dialog contains \"one "
                       "row\"\ntype 5\nkey Return\n"
                       "expect wide rawColumns 5\nexpect wide size 512,256"),
                 "");
    }

    void loadingCanBeCancelledAndTriedAgain()
    {
        QCOMPARE(steps("action file.new-3d"), "");
        m_session->window().actionTable().find("create.Terrain3D")->trigger();
        QVERIFY(m_session->window().workspace().tasks().busy());
        m_session->window().workspace().tasks().cancelAll();
        QCOMPARE(
            steps("expect-editor problems 1\naction file.reload-files\nexpect-editor problems 0"),
            "");
    }

    void anIdleEditorDrawsNothing()
    {
        QCOMPARE(steps("action file.example.valley\nhover pixel 30,30"), "");
        QSignalSpy frames(&m_session->viewport(), &QOpenGLWidget::frameSwapped);
        // A busy machine may still be drawing what the steps asked for.
        for (int wait = 0; wait < 10 && (wait == 0 || !frames.isEmpty()); ++wait) {
            frames.clear();
            QTest::qWait(700);
        }
        QCOMPARE(frames.count(), 0);
    }

    void theLayoutIsRemembered()
    {
        QSettings settings(m_box->path("settings.ini"), QSettings::IniFormat);
        for (const bool first : {true, false}) {
            MainWindow window(settings);
            window.show();
            window.files().newScene(3);
            QCOMPARE(window.findChild<QDockWidget*>("historyDock")->isHidden(), !first);
            QCOMPARE(window.workspace().toolSettings().snap, !first);
            window.actionTable().find("panel.history")->trigger();
            window.actionTable().find("tool.snap")->trigger();
            window.close();
        }
    }

    void closingThePaletteClosesItOnce()
    {
        QCOMPARE(steps("action file.new-3d\naction edit.find-action"), "");
        auto* palette = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        const QSignalSpy finished(palette, &QDialog::finished);
        // A window manager sends this while the dialog is closing.
        QEvent deactivate(QEvent::WindowDeactivate);
        QCoreApplication::sendEvent(palette, &deactivate);
        palette->accept();
        m_session->settle();
        QCOMPARE(finished.size(), 1);
        QVERIFY(!QGuiApplication::modalWindow());
    }

    void noTwoActionsShareAShortcut()
    {
        QSet<QKeySequence> taken;
        for (const Actions::Entry& entry : m_session->window().actionTable().entries()) {
            for (const QKeySequence& keys : entry.action->shortcuts()) {
                QVERIFY2(!taken.contains(keys) && keys[0].key() != Qt::Key_unknown,
                         qPrintable(entry.spec.id));
                taken.insert(keys);
            }
        }
    }

    void numbersAsPeopleTypeThem()
    {
        QCOMPARE(parseNumber(" -2,5 m", "m")->appliedTo(7), -2.5);
        QCOMPARE(parseNumber("1e3")->appliedTo(7), 1000.0);
        QVERIFY(!parseNumber("nan") && !parseNumber("") && !parseNumber("2 cats"));
    }
};

CAMBER_TEST(TestWindow)

} // namespace camber

#include "test_window.moc"
