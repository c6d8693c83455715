#pragma once

#include "app/timing/marker_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace camber {

class NumberTable;

/// A path's markers, tied to the viewport's selection, with the selected one's data beneath.
class MarkerTable : public QWidget {
    Q_OBJECT

public:
    MarkerTable(Document& document, NodeId path);

    /// After any change to the scene or the selection.
    void refresh();

private:
    [[nodiscard]] std::optional<int> selectedMarker() const;
    void takeSelection();
    void takeData();

    Document& m_document;
    CurveTarget m_target;
    MarkerModel* m_model;
    NumberTable* m_table;
    QLabel* m_invitation;
    QWidget* m_dataRow;
    QLineEdit* m_data;
    QLabel* m_dataError;
    QToolButton* m_add;
    QToolButton* m_delete;
    std::optional<int> m_shown; ///< The marker whose data is in the field.
    bool m_refreshing = false;
};

} // namespace camber
