#pragma once

#include "app/qa/compare.h"
#include "app/window/main_window.h"

#include <QDir>
#include <QPointer>
#include <QSettings>
#include <QTemporaryDir>

namespace camber::qa {

/// Where the mouse goes: a window, and a position in it.
struct Spot {
    QPointer<QWindow> window;
    QPoint position;
};

/// The real window that a script drives, with settings of its own, and a hand on its mouse and
/// keys. Whatever cannot be done throws a Failure.
class Session {
public:
    /// Input files are found from `scriptFolder`, and output goes under `outFolder`.
    Session(const QDir& scriptFolder, const QDir& outFolder);
    ~Session();

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Tab& tab();
    [[nodiscard]] ViewportWidget& viewport();
    [[nodiscard]] NodeId node(const QString& name);
    /// The open menu or dialog, if there is one, and otherwise the main window.
    [[nodiscard]] QWidget& front();
    /// What the open dialog says; empty if there is none.
    [[nodiscard]] QString dialogText() const;
    void requireNoDialog() const;

    [[nodiscard]] QString inputFile(const QString& name) const;
    /// Makes its folder. Refuses a name that leads out of the output folder.
    [[nodiscard]] QString outputFile(const QString& name) const;

    [[nodiscard]] Baselines& baselines() { return m_baselines; }
    /// From now on saving a scene writes none of its export targets, and asks about none.
    void holdExportTargets() { m_settings.setValue("exportOnSave", false); }

    /// Lets the window finish all that it has started, loading included.
    void settle();
    void resize(const QSize& size);
    /// By sizing the window.
    void resizeViewport(const QSize& size);
    [[nodiscard]] QImage grabWindow();
    /// Without `overlays`, as a game would show it.
    [[nodiscard]] QImage grabViewport(bool overlays);

    [[nodiscard]] const Spot& cursor() const { return m_cursor; }
    /// With a button down, it goes there in several moves, as a hand would.
    void moveTo(const Spot& spot, Qt::KeyboardModifiers modifiers);
    /// In one move.
    void jumpTo(const Spot& spot, Qt::KeyboardModifiers modifiers);
    void setButton(Qt::MouseButton button, bool down, Qt::KeyboardModifiers modifiers);
    void doubleClick(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void turnWheel(double steps, Qt::KeyboardModifiers modifiers = {});
    void setKey(QKeyCombination keys, const QString& text, bool down);

private:
    [[nodiscard]] QWindow* cursorWindow() const;

    QDir m_scriptFolder;
    QDir m_outFolder;
    Baselines m_baselines;
    QTemporaryDir m_settingsFolder;
    QSettings m_settings;
    MainWindow m_window;
    Spot m_cursor;
    Qt::MouseButtons m_buttons;
};

} // namespace camber::qa
