#pragma once

#include "app/panels/point_model.h"

#include <QWidget>

class QLabel;

namespace camber {

class ChannelButtons;
class NumberTable;

/// The point table, tied to the viewport's selection. Its columns are dealt into pages, so that it
/// fits a narrow panel.
class PointTable : public QWidget {
    Q_OBJECT

public:
    PointTable(Document& document, NodeId path);

    void refresh();
    void showSelection();

private:
    void showPage();
    void showChannelButtons();
    void takeSelection();

    Document& m_document;
    CurveTarget m_target;
    PointModel* m_model;
    NumberTable* m_table;
    QLabel* m_noChannels;
    ChannelButtons* m_channelButtons;
    PointModel::Column m_page = PointModel::X; ///< Its first column.
    bool m_refreshing = false;
};

} // namespace camber
