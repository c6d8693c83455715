#pragma once

#include <QTableView>

class QToolButton;

namespace camber {

/// The inspector's kind of table. In it a digit starts typing into a cell, as a letter does into
/// one of text, instead of being a shortcut. A click on one of several selected rows keeps them
/// all.
class NumberTable final : public QTableView {
public:
    NumberTable(const char* id, const QString& name, QAbstractItemModel* model);

    /// Makes it as tall as its rows, within these numbers of them.
    void fitRows(int fewest, int most);

protected:
    bool event(QEvent* event) override;
    [[nodiscard]] QItemSelectionModel::SelectionFlags
    selectionCommand(const QModelIndex& index, const QEvent* event) const override;
};

/// A button to stand in a row beneath such a table.
[[nodiscard]] QToolButton* tableButton(const char* id, const QString& text, const QString& tip);

} // namespace camber
