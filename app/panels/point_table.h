#pragma once

#include "app/panels/point_model.h"

#include "undo/edit.h"
#include <QWidget>
#include <optional>

class QLabel;

namespace camber {

class ChannelButtons;
class NumberTable;
class CustomPropertyTable;
class NumberField;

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
    [[nodiscard]] QWidget* addRadiusRow();
    /// Those of the selected points that are sharp or rounded corners.
    [[nodiscard]] std::vector<int> selectedCorners() const;
    /// Their radius and their custom properties.
    void showSelectedPoints();

    Document& m_document;
    CurveTarget m_target;
    PointModel* m_model;
    NumberTable* m_table;
    QLabel* m_noChannels;
    ChannelButtons* m_channelButtons;
    CustomPropertyTable* m_properties;
    NumberField* m_radius = nullptr;
    std::optional<Edit> m_rounding;
    std::vector<int> m_rounded;                ///< As they were numbered before that.
    PointModel::Column m_page = PointModel::X; ///< Its first column.
    bool m_refreshing = false;
};

} // namespace camber
