#pragma once

#include "app/actions/actions.h"

#include <QTreeWidget>

class QLineEdit;

namespace camber {

/// Every action with its menu and shortcut, narrowed by the words in a search field.
/// The arrow keys move through it while the field has the focus.
class ActionList : public QTreeWidget {
    Q_OBJECT

public:
    /// Of two alike for 2D and 3D, it offers the one for `dimension` first.
    ActionList(const Actions& actions, QLineEdit* search, bool dimDisabled, int dimension = 3);

    /// Null if nothing matches.
    [[nodiscard]] const Actions::Entry* currentEntry() const;
    void refreshShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter(const QString& text);

    const Actions& m_actions;
    int m_dimension;
};

} // namespace camber
