#include "app/qa/session.h"

#include "app/common/messages.h"
#include "viewport/gl/widget/viewport_widget.h"

#include "viewport/gl/widget/gl_support.h"
#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QTest>
#include <QWindow>

namespace camber::qa {

Session::Session(const QDir& scriptFolder, const QDir& outFolder)
    : m_scriptFolder(scriptFolder), m_outFolder(outFolder),
      m_settings(m_settingsFolder.filePath("settings.ini"), QSettings::IniFormat),
      m_window(m_settings)
{
    // Nothing may depend on the clock, or on a dialog that events cannot reach.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setCursorFlashTime(0);
    QApplication::setQuitOnLastWindowClosed(false);
    if (m_window.viewport())
        m_window.viewport()->setClockEnabled(false);
    m_settings.setValue("folder", m_outFolder.absolutePath());
    m_window.files().exports().confineTo(m_outFolder.absolutePath());
    m_window.setGeometry(0, 0, 1280, 800);
    m_window.show();
    if (QTest::qWaitForWindowExposed(&m_window))
        settle();
}

Session::~Session()
{
    // Qt Test remembers held buttons, and would carry them into a test's next session.
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}) {
        if (m_buttons.testFlag(button) && m_window.windowHandle())
            QTest::mouseRelease(m_window.windowHandle(), button, {}, {1, 1});
    }
}

Tab& Session::tab()
{
    if (!m_window.workspace().current())
        failStep(App::tr("No scene is open."));
    return *m_window.workspace().current();
}

ViewportWidget& Session::viewport()
{
    if (!m_window.viewport() || !m_window.viewport()->isVisible())
        failStep(
            App::tr("The viewport is not showing: no scene is open, or OpenGL 3.3 is missing."));
    return *m_window.viewport();
}

NodeId Session::node(const QString& name)
{
    return orFailStep(findNode(tab().document.scene(), name));
}

QWidget& Session::front()
{
    QWidget* over = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                      : QApplication::activeModalWidget();
    return over ? *over : m_window;
}

QString Session::dialogText() const
{
    const QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog)
        return {};
    QStringList parts{dialog->windowTitle() + ':'};
    for (const QLabel* label : dialog->findChildren<QLabel*>()) {
        if (label->isVisible())
            parts << label->text();
    }
    return parts.join(' ').simplified();
}

void Session::requireNoDialog() const
{
    if (const QString text = dialogText(); !text.isEmpty())
        failStep(App::tr("A dialog is open. %1").arg(text));
}

QString Session::inputFile(const QString& name) const
{
    return QDir::cleanPath(m_scriptFolder.absoluteFilePath(QString(name).replace('\\', '/')));
}

QString Session::outputFile(const QString& name) const
{
    const QFileInfo file(m_outFolder, nameWithin(name));
    QDir().mkpath(file.absolutePath());
    return file.absoluteFilePath();
}

void Session::settle()
{
    const auto working = [this] { return m_window.workspace().tasks().canFinishAny(); };
    // Several times: one round of events posts the layouts and repaints that the next one does.
    for (int round = 0; round < 3 || working(); ++round) {
        if (working()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            round = 0;
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // Shortcuts reach only the active window, and with no window manager nothing else activates it.
    QWidget& wanted = front();
    if (!QApplication::activePopupWidget() && wanted.isVisible()
        && QApplication::activeWindow() != &wanted && QTest::qWaitForWindowExposed(&wanted)) {
        wanted.activateWindow();
        if (QTest::qWaitForWindowActive(&wanted, 2000))
            QCoreApplication::processEvents();
    }
}

void Session::resize(const QSize& size)
{
    m_window.resize(size);
    if (!QTest::qWaitFor([&] { return m_window.windowHandle()->size() == size; }, 2000)
        || m_window.size() != size) {
        failStep(App::tr("The window is %1x%2, and cannot be made that size.")
                     .arg(m_window.width())
                     .arg(m_window.height()));
    }
}

void Session::resizeViewport(const QSize& size)
{
    // The panels take a share of each change, so it may need several.
    for (int tries = 0; tries < 40 && viewport().size() != size; ++tries) {
        resize(m_window.size() + size - viewport().size());
        settle();
    }
    if (viewport().size() != size) {
        failStep(App::tr("The viewport is %1x%2, and cannot be made that size.")
                     .arg(viewport().width())
                     .arg(viewport().height()));
    }
}

QImage Session::grabViewport(bool overlays)
{
    viewport().rest();
    return overlays ? viewport().grabFramebuffer()
                    : orFailStep(renderFrame(tab().view.bareFrame(), RenderStyle::dark()));
}

QImage Session::grabWindow()
{
    if (m_window.viewport())
        m_window.viewport()->rest();
    QImage image = m_window.grab().toImage();
    QPainter painter(&image);
    for (QWidget* over : {QApplication::activeModalWidget(), QApplication::activePopupWidget()}) {
        if (!over)
            continue;
        // A dialog is drawn in the middle, wherever the desktop has put it.
        const QPoint corner = over->isModal() ? m_window.rect().center() - over->rect().center()
                                              : m_window.mapFromGlobal(over->mapToGlobal(QPoint()));
        painter.drawPixmap(corner, over->grab());
        painter.setPen(QColor(0x5f6877));
        painter.drawRect(QRect(corner, over->size() - QSize(1, 1)));
    }
    painter.end();
    return image;
}

QWindow* Session::cursorWindow() const
{
    if (!m_cursor.window)
        failStep(App::tr("The mouse is not anywhere yet."));
    return m_cursor.window;
}

void Session::moveTo(const Spot& spot, Qt::KeyboardModifiers modifiers)
{
    const Spot from = std::exchange(m_cursor, spot);
    const int steps = m_buttons && from.window == spot.window ? 4 : 1;
    for (int i = 1; i <= steps; ++i) {
        QTest::mouseEvent(QTest::MouseMove, cursorWindow(), Qt::NoButton, modifiers,
                          from.position + (spot.position - from.position) * (double(i) / steps));
    }
}

void Session::jumpTo(const Spot& spot, Qt::KeyboardModifiers modifiers)
{
    m_cursor = spot;
    QTest::mouseEvent(QTest::MouseMove, cursorWindow(), Qt::NoButton, modifiers, spot.position);
}

void Session::setButton(Qt::MouseButton button, bool down, Qt::KeyboardModifiers modifiers)
{
    m_buttons.setFlag(button, down);
    // A press may have closed the menu that it was in.
    QWindow* target = down || m_cursor.window ? cursorWindow() : m_window.windowHandle();
    QTest::mouseEvent(down ? QTest::MousePress : QTest::MouseRelease, target, button, modifiers,
                      m_cursor.position);
}

void Session::doubleClick(Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseDClick(cursorWindow(), button, modifiers, m_cursor.position);
}

void Session::turnWheel(double steps, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(m_cursor.position, cursorWindow()->mapToGlobal(m_cursor.position), {},
                      QPoint(0, static_cast<int>(std::clamp(steps, -1e3, 1e3) * 120)), m_buttons,
                      modifiers, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(cursorWindow(), &event);
}

void Session::setKey(QKeyCombination keys, const QString& text, bool down)
{
    QTest::simulateEvent(front().windowHandle(), down, keys.key(), keys.keyboardModifiers(), text,
                         false);
}

} // namespace camber::qa
