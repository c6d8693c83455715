#pragma once

#include "app/panels/point_model.h"

#include <QWidget>

class QTableView;

namespace camber {

/// The point table, tied to the viewport's selection. Its columns are dealt into pages, so that it
/// fits a narrow panel.
class PointTable : public QWidget {
    Q_OBJECT

public:
    PointTable(Document& document, NodeId path);

    void refresh();
    void showSelection();

private:
    void showPage(int firstColumn, int lastColumn);
    void takeSelection();

    Document& m_document;
    CurveTarget m_target;
    PointModel* m_model;
    QTableView* m_table;
    bool m_refreshing = false;
};

} // namespace camber
