#pragma once

#include "viewport/tools/common/curve_target.h"

#include <QAbstractTableModel>

namespace camber {

/// A path's markers in their order along it. Each change is one undo step.
class MarkerModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Distance, Wait, Limit, ColumnCount };

    MarkerModel(Document& document, NodeId path, QObject* parent);

    void refresh();
    /// Between rows and indices into the curve's markers.
    [[nodiscard]] std::optional<int> markerInRow(int row) const;
    [[nodiscard]] int rowOfMarker(int marker) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString unitOf(int column) const;

    Document& m_document;
    CurveTarget m_target;
    std::vector<int> m_order;
};

} // namespace camber
