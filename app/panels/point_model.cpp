#include "app/panels/point_model.h"

#include "app/common/number_field.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/readout.h"

namespace camber {
namespace {

double& cellOf(CurvePoint3D& point, int column)
{
    if (column <= PointModel::Z)
        return point.position[column];
    if (column >= PointModel::InX && column <= PointModel::InZ)
        return point.in[column - PointModel::InX];
    if (column >= PointModel::OutX && column <= PointModel::OutZ)
        return point.out[column - PointModel::OutX];
    return column == PointModel::Width   ? point.width
           : column == PointModel::Depth ? point.depth
                                         : point.tilt;
}

} // namespace

PointModel::PointModel(Document& document, NodeId path, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_target(document, path),
      m_rows(m_target.curve().pointCount())
{
}

bool PointModel::hasColumn(int column) const
{
    if (column == Tilt || column >= Width)
        return m_target.hasTilt();
    if ((column == Z || column == InZ || column == OutZ) && m_target.dimension() == 2)
        return false;
    return column <= Z || m_target.hasHandles();
}

QStringList PointModel::kindNames()
{
    return {tr("Free"), tr("Aligned"), tr("Mirrored"), tr("Auto"), tr("Corner")};
}

void PointModel::refresh()
{
    if (const int rows = m_target.curve().pointCount(); rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
}

int PointModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int PointModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

bool PointModel::exists(const QModelIndex& index) const
{
    return index.isValid() && m_document.scene().contains(m_target.id())
           && index.row() < m_target.curve().pointCount();
}

QVariant PointModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return int(column == Kind ? Qt::AlignCenter : Qt::AlignRight | Qt::AlignVCenter);
    if ((role != Qt::DisplayRole && role != Qt::EditRole) || !exists(index))
        return {};
    CurvePoint3D point = m_target.curve().point(index.row());
    if (column == Kind) {
        const int kind = static_cast<int>(commands::kindOf(point));
        return role == Qt::EditRole ? QVariant(kind) : QVariant(kindNames()[kind]);
    }
    const double value = cellOf(point, column);
    if (role == Qt::EditRole)
        return numberText(column == Tilt ? degrees(value) : value, 6);
    // Six columns of handles leave room for three digits each, and the others for four.
    const double size = std::abs(value) * (column >= InX && column <= OutZ ? 10 : 1);
    return column == Tilt ? angleText(value)
                          : numberText(value, size < 100    ? 2
                                              : size < 1000 ? 1
                                                            : 0);
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return section;
    return QStringList{tr("X"),     tr("Y"),     tr("Z"),    tr("Type"),  tr("Tilt"),
                       tr("In X"),  tr("In Y"),  tr("In Z"), tr("Out X"), tr("Out Y"),
                       tr("Out Z"), tr("Width"), tr("Depth")}
        .value(section);
}

Qt::ItemFlags PointModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool PointModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    // An editor that was only opened and closed must not round the value.
    if (!exists(index) || value == data(index, role))
        return false;
    const int column = index.column();
    if (column == Kind) {
        m_document.select(m_target.selecting({index.row()}));
        commands::setPointKind(m_document, static_cast<commands::PointKind>(value.toInt()));
        return true;
    }
    const std::optional<double> number =
        parseNumber(value.toString(), column == Tilt ? QString(QChar(0xb0)) : QString());
    if (!number)
        return false;
    Edit edit(
        m_document,
        tr("Set Point %1").arg(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
    // Typing into one of several selected rows sets them all.
    std::vector<int> rows = m_target.selectedPoints();
    if (!std::ranges::binary_search(rows, index.row()))
        rows = {index.row()};
    for (const int row : rows) {
        CurvePoint3D point = m_target.curve().point(row);
        cellOf(point, column) = column == Tilt    ? radians(*number)
                                : column >= Width ? std::max(0.0, *number)
                                                  : *number;
        commands::editPoint(edit, m_target.id(), row, point);
    }
    return edit.commit();
}

} // namespace camber
