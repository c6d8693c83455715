#pragma once

#include <QAction>

#include <functional>

class QMenu;
class QSettings;

namespace camber {

struct ActionSpec {
    QString id; ///< Stable and never translated: QA scripts and saved shortcuts use it.
    QString text;
    QString icon;
    QString shortcuts; ///< Portable text, with "; " between alternatives.
    QString tip;
    std::function<void()> run;
    /// Why it cannot be used now; empty if it can.
    std::function<QString()> whyNot;
    std::function<bool()> checked;
    /// If set, the text follows the state, as for "Undo Move Point".
    std::function<QString()> currentText;
    QString shortText; ///< For buttons, where `text` is too long.
};

/// Every action of the window, by id. Menus, buttons, the palette and QA scripts all go through it.
class Actions : public QObject {
    Q_OBJECT

public:
    struct Entry {
        ActionSpec spec;
        QAction* action;
        QString menu; ///< Where it is found, for telling alike names apart.
    };

    Actions(QWidget* window, QSettings& settings);

    QAction* add(QMenu* menu, ActionSpec spec);
    /// Null if there is none.
    [[nodiscard]] QAction* find(const QString& id) const;
    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] QString whyNot(const QString& id) const;

    /// Brings each action's state and tooltip up to date.
    void refresh();
    /// Takes the keys from any action that had them, and returns that action's text, if any.
    QString setShortcut(const QString& id, const QKeySequence& keys);
    void resetShortcuts();

private:
    void applyShortcuts();

    QWidget* m_window;
    QSettings& m_settings;
    std::vector<Entry> m_entries;
};

/// A menu text without its mnemonic or its ellipsis.
[[nodiscard]] QString bareText(QString text);

} // namespace camber
