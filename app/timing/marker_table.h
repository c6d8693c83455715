#pragma once

#include "app/timing/marker_model.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace camber {

class NodeChoice;
class NumberTable;

/// A path's markers, tied to the viewport's selection, with the rest of the selected one beneath.
class MarkerTable : public QWidget {
    Q_OBJECT

public:
    MarkerTable(Document& document, NodeId path);

    /// After any change to the scene or the selection.
    void refresh();

private:
    void takeSelection();
    void takeData();
    void addAimRows(QFormLayout* form);
    void showAim(const Marker& marker);
    void changeShown(const QString& step, const std::function<void(Marker&)>& change);

    Document& m_document;
    CurveTarget m_target;
    MarkerModel* m_model;
    NumberTable* m_table;
    QLabel* m_invitation;
    QWidget* m_dataRow;
    QLineEdit* m_data;
    QLabel* m_dataError;
    QLineEdit* m_facing = nullptr;
    NodeChoice* m_lookAt = nullptr;
    QCheckBox* m_onArrival = nullptr;
    QToolButton* m_add;
    QToolButton* m_delete;
    std::optional<int> m_shown; ///< The marker whose data is in the field.
    bool m_refreshing = false;
};

} // namespace camber
