#pragma once

#include "viewport/tools/common/curve_target.h"

#include <QAbstractTableModel>

namespace camber {

/// A path's points as a table, in the units that a user sees. Each change is one undo step.
/// The columns from ColumnCount on are its channels.
class PointModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { X, Y, Z, Kind, Tilt, InX, InY, InZ, OutX, OutY, OutZ, Width, Depth, ColumnCount };

    PointModel(Document& document, NodeId path, QObject* parent);

    /// Whether this kind of path has such a column at all.
    [[nodiscard]] bool hasColumn(int column) const;
    /// In the order of commands::PointKind.
    [[nodiscard]] static QStringList kindNames();
    [[nodiscard]] std::optional<std::string> channelIn(int column) const;
    void refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] bool exists(const QModelIndex& index) const;
    [[nodiscard]] QVariant channelData(const std::string& name, int row, int role) const;
    bool setChannelData(const std::string& name, int row, const QString& text);
    /// Typing into one of several selected rows sets them all.
    [[nodiscard]] std::vector<int> rowsSetBy(int row) const;

    Document& m_document;
    CurveTarget m_target;
    int m_rows;
    std::vector<std::string> m_channels;
};

} // namespace camber
