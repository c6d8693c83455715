#include "app/common/language.h"
#include "app/help/manual_window.h"
#include "core/scene/nodes/node_types.h"
#include "tests/access/control_faults.h"
#include "tests/app/perform.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "viewport/tools/commands/node_commands.h"

#include <QFontDatabase>

namespace camber {

using namespace test;

/// Goes through every panel, Inspector and dialog in each language, in a window of 1280 x 800.
/// With CAMBER_SCREENS set to a folder, it leaves a picture of each there.
class TestControls : public QObject {
    Q_OBJECT

    void run(const QString& steps)
    {
        if (const QString failure = perform(*m_session, steps.toStdString()); !failure.isEmpty())
            m_faults << failure;
    }

    void inspect(const QString& screen, QWidget* other = nullptr)
    {
        QWidget& window = other ? *other : m_session->front();
        const QString language = QTest::currentDataTag();
        if (const QString folder = qEnvironmentVariable("CAMBER_SCREENS"); !folder.isEmpty())
            window.grab().save(QDir(folder).filePath(language + '-' + screen + ".png"));
        QStringList found = clippedTexts(window) + namelessControls(window);
        if (language == "en")
            found += controlsOutOfReach(window);
        for (const QString& fault : found) {
            if (m_faults.filter(fault).isEmpty())
                m_faults << screen + ": " + fault;
        }
    }

    void inspectDialog(const QString& screen)
    {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog) {
            m_faults << screen + " opens no dialog";
            return;
        }
        // That one is the desktop's, or else Qt's own.
        if (!dialog->inherits("QFileDialog"))
            inspect(screen);
        if (auto* formats = dialog->findChild<QComboBox*>("format")) {
            for (int i = 0; i < formats->count(); ++i) {
                formats->setCurrentIndex(i);
                m_session->settle();
                inspect(screen + '-' + formats->currentData().toString());
            }
        }
        dialog->reject();
        m_session->settle();
    }

    void raisePanel(const QString& name)
    {
        m_session->window().findChild<QDockWidget*>(name + "Dock")->raise();
        m_session->settle();
    }

    void press(const QString& name)
    {
        m_session->window().findChild<QAbstractButton*>(name)->click();
        m_session->settle();
    }

    void visitInspectors()
    {
        run("action file.new-3d");
        inspect("empty");
        for (const NodeTypeInfo& type : nodeTypes()) {
            commands::createNode(m_session->tab().document, "Add", type.defaults, {});
            m_session->settle();
            inspect(QString::fromStdString(std::string(typeName(type.defaults))));
            run("action edit.undo");
        }
        const ScratchFiles files;
        run("drop \"" + files.write("ground.r16", QByteArray(8, 1)) + '"');
        inspect("heightmap");
        run("action edit.undo\naction file.example.river\nselect River");
        auto* pages = m_session->window().findChild<QTabBar*>("pointPages");
        for (int i = 0; i < pages->count(); ++i) {
            pages->setCurrentIndex(i);
            m_session->settle();
            inspect(QString("points-%1").arg(i));
        }
        press("addChannel");
        inspectDialog("channel");
    }

    void visitPanels()
    {
        run("action file.example.cutscene\nselect Head\nclick time 5 lane 0");
        inspect("timeline");
        raisePanel("console");
        inspect("console");
        run("open tests/data/faulty.camber.json");
        raisePanel("problems");
        inspect("problems");
        run("action file.example.race\nselect Circuit\nselect-marker 1");
        raisePanel("profile");
        inspect("profile");
    }

    void visitDialogs()
    {
        Workspace& workspace = m_session->window().workspace();
        workspace.setNotice(m_session->tab(), {"Exported", {"One thing", "Another"}});
        m_session->settle();
        inspect("notice");
        press("noticeDetails");
        inspectDialog("details");

        run("action file.example.valley\nselect Rail\naction path.reverse");
        QStringList ids{"help.controls", "help.about", "file.close"};
        for (const Actions::Entry& entry : m_session->window().actionTable().entries()) {
            if (entry.spec.text.contains(QChar(0x2026)))
                ids << entry.spec.id;
        }
        for (const QString& id : ids) {
            run("action " + id);
            inspectDialog(id);
        }
        m_session->window().files().open(sourceFile("tests/data/not-there.camber.json"));
        m_session->settle();
        inspectDialog("error");

        const ScratchFiles files;
        for (const auto& [name, bytes] :
             {std::pair<QString, QByteArray>{"list.csv", "1,0,5,0\n2,10,6,3\n3,12,9,20\n"},
              {"wide.raw", QByteArray(30, 1)}}) {
            m_session->window().files().importFile(files.write(name, bytes));
            m_session->settle();
            inspectDialog(name);
        }

        ManualWindow::open(&m_session->window(), "editor.md");
        auto* manual = m_session->window().findChild<ManualWindow*>();
        QVERIFY(QTest::qWaitForWindowActive(manual));
        inspect("manual", manual);
    }

    std::unique_ptr<qa::Session> m_session;
    QStringList m_faults;

private slots:
    void cleanup()
    {
        m_session.reset();
        m_faults.clear();
    }

    void areNamedWholeAndWithinReach_data()
    {
        QTest::addColumn<QString>("language");
        for (const QString& language : availableLanguages())
            QTest::newRow(qPrintable(language)) << language;
    }

    void areNamedWholeAndWithinReach()
    {
        QFETCH(QString, language);
        if (!QFontDatabase::hasFamily("Inter"))
            QSKIP("The widths are those of the font Inter");
        if (language == "ja" && QFontDatabase::families(QFontDatabase::Japanese).isEmpty())
            QSKIP("It needs a Japanese font");
        useLanguage(language);
        const QTemporaryDir folder;
        m_session = std::make_unique<qa::Session>(QDir(sourceFile(".")), QDir(folder.path()));
        // Drawing would take most of the time.
        m_session->window().setUpdatesEnabled(qEnvironmentVariableIsSet("CAMBER_SCREENS"));
        inspect("start");
        visitInspectors();
        visitPanels();
        visitDialogs();
        for (const QString& fault : m_faults)
            qWarning("%s", qUtf8Printable(fault));
        QCOMPARE(m_faults.size(), 0);
    }
};

CAMBER_TEST(TestControls)

} // namespace camber

#include "test_controls.moc"
