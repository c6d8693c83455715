#include "app/panels/point_model.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "core/base/input_limits.h"
#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/readout.h"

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
    if (column >= ColumnCount)
        return true;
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

std::optional<std::string> PointModel::channelIn(int column) const
{
    if (column < ColumnCount || column - ColumnCount >= std::ssize(m_channels))
        return std::nullopt;
    return m_channels[column - ColumnCount];
}

void PointModel::refresh()
{
    const std::vector<Channel>& channels = m_target.curve().channels();
    if (!std::ranges::equal(channels, m_channels, {}, &Channel::name)) {
        if (!m_channels.empty()) {
            beginRemoveColumns({}, ColumnCount, columnCount({}) - 1);
            m_channels.clear();
            endRemoveColumns();
        }
        if (!channels.empty()) {
            beginInsertColumns({}, ColumnCount,
                               ColumnCount + static_cast<int>(channels.size()) - 1);
            for (const Channel& channel : channels)
                m_channels.push_back(channel.name);
            endInsertColumns();
        }
    }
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
    return parent.isValid() ? 0 : ColumnCount + static_cast<int>(m_channels.size());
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
    if (const std::optional<std::string> channel = channelIn(column))
        return channelData(*channel, index.row(), role);
    CurvePoint3D point = m_target.curve().point(index.row());
    if (column == Kind && role == Qt::DisplayRole
        && roundedCornerWith(m_target.curve(), index.row()))
        return tr("Arc");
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

QVariant PointModel::channelData(const std::string& name, int row, int role) const
{
    const std::optional<double> value = m_target.curve().pointChannel(row, name);
    if (!value)
        return QString();
    if (role == Qt::EditRole)
        return numberText(name == "fov" ? degrees(*value) : *value, 6);
    return name == "fov" ? angleText(*value) : numberText(*value, 3);
}

bool PointModel::setChannelData(const std::string& name, int row, const QString& text)
{
    const bool angle = name == "fov";
    const Result<TypedNumber> typed = parseNumber(text, angle ? QString(QChar(0xb0)) : QString());
    if (!typed && !text.trimmed().isEmpty()) {
        emit m_document.refused(typed.error());
        return false;
    }
    Edit edit(m_document, tr("Set Channel"));
    const commands::ChannelSetter setter(edit, m_target);
    for (const int point : rowsSetBy(row)) {
        const double old = m_target.curve().pointChannel(point, name).value_or(0);
        setter.set(
            point, name,
            !typed  ? std::nullopt
            : angle ? std::optional(radians(std::clamp(typed->appliedTo(degrees(old)), 1.0, 179.0)))
                    : std::optional(typed->appliedTo(old)));
    }
    return edit.commit();
}

std::vector<int> PointModel::rowsSetBy(int row) const
{
    const std::vector<int> rows = m_target.selectedPoints();
    return std::ranges::binary_search(rows, row) ? rows : std::vector{row};
}

QVariant PointModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (const auto channel = channelIn(section); channel && orientation == Qt::Horizontal) {
        const QString name = QString::fromStdString(*channel);
        if (role == Qt::ToolTipRole) {
            return plainTooltip(tr("%1: it eases between the points that have a value. Empty a "
                                   "cell to leave a point out.")
                                    .arg(name));
        }
        return role == Qt::DisplayRole ? QVariant(name) : QVariant();
    }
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
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool PointModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!exists(index) || role != Qt::EditRole)
        return false;
    const int column = index.column();
    if (const std::optional<std::string> channel = channelIn(column))
        return setChannelData(*channel, index.row(), value.toString());
    if (column == Kind) {
        if (!std::ranges::binary_search(m_target.selectedPoints(), index.row()))
            m_document.select(m_target.selecting({index.row()}));
        commands::setPointKind(m_document, static_cast<commands::PointKind>(value.toInt()));
        return true;
    }
    const Result<TypedNumber> typed =
        parseNumber(value.toString(), column == Tilt ? QString(QChar(0xb0)) : QString());
    if (!typed) {
        emit m_document.refused(typed.error());
        return false;
    }
    std::map<NodeId, std::vector<int>> rows;
    if (std::ranges::binary_search(m_target.selectedPoints(), index.row()))
        rows = m_document.selection().otherPoints;
    rows[m_target.id()] = rowsSetBy(index.row());
    Edit edit(
        m_document,
        tr("Set Point %1").arg(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()));
    for (const auto& [path, points] : rows) {
        for (const int row : points) {
            CurvePoint3D point = m_document.cache().curve(path).point(row);
            double& cell = cellOf(point, column);
            cell =
                column == Tilt ? radians(typed->appliedTo(degrees(cell))) : typed->appliedTo(cell);
            cell = std::clamp(cell, column >= Width ? 0 : -limits::coordinate, limits::coordinate);
            commands::editPoint(edit, path, row, point);
        }
    }
    return edit.commit();
}

} // namespace camber
