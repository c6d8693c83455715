#include "tests/monkey/monkey.h"

#include "tests/monkey/ledger.h"
#include "tests/support/suite.h"
#include "viewport/gl/widget/viewport_widget.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QColorDialog>
#include <QFileDialog>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTableView>
#include <QThread>
#include <QTimer>

namespace camber::test {
namespace {

constexpr int stepsBetweenCheckpoints = 250;
constexpr int mostTabs = 10;

const std::array startingScenes{"tests/data/version-1/every-node.camber.json",
                                "tests/data/version-1/built-nodes.camber.json",
                                "examples/valley.camber.json",
                                "examples/guard-2d.camber.json",
                                "examples/paths-3d.camber.json",
                                "examples/circuit-2d.camber.json",
                                "examples/cutscene.camber.json",
                                "examples/river.camber.json"};

void copyOver(const QString& from, const QString& to)
{
    QFile::remove(to);
    if (!QFile::copy(from, to) || !QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner))
        qFatal("Cannot copy %s", qPrintable(from));
}

Ledger* ledgerOf(const Tab& tab)
{
    return static_cast<Ledger*>(tab.document.findChild<QObject*>("ledger"));
}

} // namespace

Monkey::Monkey(unsigned seed, const QDir& folder, Trail& trail)
    : m_random(seed), m_folder(folder), m_trail(trail), m_session(folder, folder),
      m_recovery(workspace(), &m_session.window(), folder.filePath("recovery")),
      m_watcher(workspace(), &m_session.window())
{
    m_folder.mkdir("scripts");
    for (const QFileInfo& file : QDir(sourceFile("examples/scripts")).entryInfoList(QDir::Files))
        copyOver(file.filePath(), m_folder.filePath("scripts/" + file.fileName()));
    m_folder.mkdir("drops");
    for (const char* name : {"tests/data/two-floors.obj", "tests/data/two-routes.svg",
                             "tests/data/godot/godot4_scene.tscn", "tests/data/faulty.camber.json",
                             "resources/thumbnails/valley.png"})
        copyOver(sourceFile(name), m_folder.filePath("drops/" + QFileInfo(name).fileName()));
    QGuiApplication::clipboard()->setText("Not a scene");
    connect(&workspace(), &Workspace::currentChanged, this, &Monkey::watchTab);
    qApp->installEventFilter(this);
    m_session.window().resize(1040, 640);
}

Monkey::~Monkey()
{
    qApp->removeEventFilter(this);
    workspace().tasks().moveToThread(thread());
    workspace().disconnect(this);
}

bool Monkey::eventFilter(QObject* receiver, QEvent* event)
{
    switch (event->type()) {
    case QEvent::UpdateRequest:
        // A frame from software OpenGL costs many steps, so passTime() says when there is one.
        if (receiver != &m_session.window() || m_drawing)
            return false;
        return m_frameDue = true;
    case QEvent::Timer:
        // The viewport's clock. passTime() stands in for it, so that a seed repeats.
        if (const auto* timer = qobject_cast<QTimer*>(receiver))
            return timer->timerType() == Qt::PreciseTimer && timer->interval() == 16;
        return false;
    case QEvent::Close:
        // Quit asks all of its questions, but the window stays.
        for (int i = 0; receiver == &m_session.window() && i < workspace().count(); ++i) {
            if (workspace().tab(i).document.modified())
                return false;
        }
        if (receiver == &m_session.window())
            event->ignore();
        return receiver == &m_session.window();
    case QEvent::Polish:
        if (auto* table = qobject_cast<QTableView*>(receiver); table && table->model()) {
            new QAbstractItemModelTester(table->model(),
                                         QAbstractItemModelTester::FailureReportingMode::Warning,
                                         table->model());
        }
        // Picking a colour from the screen would reach outside the editor.
        if (auto* button = qobject_cast<QPushButton*>(receiver);
            button && qobject_cast<QColorDialog*>(button->window()))
            button->setDisabled(button->text().contains("Screen"));
        return false;
    default:
        return false;
    }
}

void Monkey::watchTab(Tab* opened)
{
    if (opened && !ledgerOf(*opened))
        (new Ledger(opened->document, m_trail, m_tally.edits))->setObjectName("ledger");
}

void Monkey::begin(const QString& what)
{
    m_trail.note(++m_tally.steps, what);
    if (tab() && tab()->view.playback().playing())
        ++m_tally.stepsWhilePlaying;
    if (workspace().tasks().busy())
        ++m_tally.stepsWhileBusy;
}

void Monkey::run(int steps)
{
    while (m_tally.steps < steps) {
        openScenes();
        const int until = std::min(steps, m_tally.steps + stepsBetweenCheckpoints);
        while (m_tally.steps < until || m_hold) {
            const QPointer<Document> simulating =
                tab() && tab()->view.playback().running() ? &tab()->document : nullptr;
            takeTurn();
            if (simulating && tab() && &tab()->document != simulating)
                ++m_tally.switchesWhileSimulating;
            check();
        }
        checkpoint();
    }
}

QStringList Monkey::unusedActions()
{
    QStringList ids;
    for (const Actions::Entry& entry : m_session.window().actionTable().entries()) {
        if (!m_tally.actions.contains(entry.spec.id))
            ids << entry.spec.id;
    }
    return ids;
}

void Monkey::takeTurn()
{
    // Dragging a row, and some of Qt's own menus, wait in an event loop. Turns go on inside it.
    QTimer nested;
    connect(&nested, &QTimer::timeout, this, [this, level = QThread::currentThread()->loopLevel()] {
        if (QThread::currentThread()->loopLevel() > level)
            takeTurn();
    });
    nested.start(0);
    setLag(m_lag == 0 && chance(3) ? 2 + below(20) : std::max(0, m_lag - 1));
    try {
        makeMove();
    } catch (const qa::Failure& failure) {
        m_trail.note(m_tally.steps, "  not possible: " + failure.why);
    }
    nested.setInterval(20);
    settle();
    passTime();
}

void Monkey::setLag(int turns)
{
    const bool lagged = std::exchange(m_lag, turns) > 0;
    // An object with no thread keeps its posted events until it has one again.
    if (lagged != (turns > 0))
        workspace().tasks().moveToThread(lagged ? thread() : nullptr);
    if (lagged && turns == 0) {
        m_trail.note(m_tally.steps, "  background tasks end");
        settle();
    }
}

void Monkey::settle()
{
    if (m_lag == 0) {
        m_session.settle();
    } else {
        // The same, but for waiting until the tasks end.
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QPointer<QWidget> front = &m_session.front();
        if (!QApplication::activePopupWidget() && QApplication::activeWindow() != front
            && QTest::qWaitForWindowExposed(front) && front) {
            front->activateWindow();
            std::ignore = QTest::qWaitFor(
                [&] { return !front || QApplication::activeWindow() == front; }, 2000);
        }
    }
    // A file dialog could reach any file, so it never gets a key or a click.
    if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        files->reject();
        settle();
    }
}

void Monkey::passTime()
{
    if (tab()) {
        if (tab()->view.navigation().flying())
            tab()->view.fly(0.05);
        if (tab()->view.playback().needsFrames())
            tab()->view.playback().frame(1.0 / 30);
        // All of a frame but its pixels.
        std::ignore = tab()->view.frame();
    }
    if (chance(8) && std::exchange(m_frameDue, false)) {
        const QScopedValueRollback drawing(m_drawing, true);
        QEvent request(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(&m_session.window(), &request);
        ++m_tally.frames;
    }
}

void Monkey::check()
{
    if (!tab())
        return;
    ledgerOf(*tab())->checkPresent();
    if (!m_hold && tab()->document.editing()) {
        m_trail.fault("An edit is open with no button down.");
        tab()->document.cancelEdit();
    }
}

void Monkey::closeOverlays()
{
    for (QWidget* over = &m_session.front(); over != &m_session.window();
         over = &m_session.front()) {
        over->close();
        settle();
    }
}

void Monkey::checkpoint()
{
    m_trail.note(m_tally.steps, "checkpoint");
    setLag(0);
    closeOverlays();
    if (QWidget* focused = m_session.window().focusWidget())
        focused->clearFocus();
    for (int i = 0; i < workspace().count(); ++i) {
        Tab& each = workspace().tab(i);
        m_trail.note(m_tally.steps, "undo and redo everything in " + each.title());
        ledgerOf(each)->checkHistory();
        m_tally.historiesChecked += each.document.history().count() > 0 ? 1 : 0;
        settle();
    }
}

void Monkey::openScenes()
{
    // Random edits wear a scene down to nothing, or blow it up, so some start afresh.
    for (int i = workspace().count() - 1; i >= 0; --i) {
        Tab& old = workspace().tab(i);
        if (i >= mostTabs || old.document.history().count() > 60
            || old.document.scene().nodeCount() == 0) {
            m_trail.note(m_tally.steps, "close " + old.title());
            workspace().close(old);
        }
    }
    for (const char* scene : startingScenes) {
        const QString copy = m_folder.filePath(QFileInfo(scene).fileName());
        bool open = false;
        for (int i = 0; i < workspace().count(); ++i)
            open = open || QFileInfo(workspace().tab(i).document.fileName()) == QFileInfo(copy);
        if (open)
            continue;
        m_trail.note(m_tally.steps, QString("open ") + scene);
        copyOver(sourceFile(scene), copy);
        m_session.window().files().open(copy);
        settle();
        closeOverlays();
    }
    m_session.window().actionTable().resetShortcuts();
    m_session.window().actionTable().find("view.reset-layout")->trigger();
    settle();
}

void Monkey::changeFileOutside()
{
    const QString file = m_session.tab().document.fileName();
    if (!file.startsWith(m_folder.canonicalPath()) || !file.endsWith(".json"))
        return;
    m_trail.note(m_tally.steps, "another program changes " + QFileInfo(file).fileName());
    copyOver(sourceFile(oneOf(startingScenes)), file);
    QTest::qWait(500);
}

} // namespace camber::test
