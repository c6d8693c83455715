#include "app/timing/marker_model.h"

#include "app/common/messages.h"
#include "app/common/number_field.h"
#include "core/base/input_limits.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/common/readout.h"

#include <numeric>

namespace camber {

MarkerModel::MarkerModel(Document& document, NodeId path, QObject* parent)
    : QAbstractTableModel(parent), m_document(document), m_target(document, path)
{
}

void MarkerModel::refresh()
{
    const std::vector<Marker>& markers = m_target.curve().markers();
    std::vector<int> order(markers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return markers[index].at; });
    const bool resized = order.size() != m_order.size();
    if (resized)
        beginResetModel();
    m_order = std::move(order);
    if (resized)
        endResetModel();
}

std::optional<int> MarkerModel::markerInRow(int row) const
{
    const bool exists = row >= 0 && row < std::ssize(m_order)
                        && m_document.scene().contains(m_target.id())
                        && m_order[row] < std::ssize(m_target.curve().markers());
    return exists ? std::optional(m_order[row]) : std::nullopt;
}

int MarkerModel::rowOfMarker(int marker) const
{
    return static_cast<int>(std::ranges::find(m_order, marker) - m_order.begin());
}

int MarkerModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_order.size());
}

int MarkerModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString MarkerModel::unitOf(int column) const
{
    const bool flat = m_target.dimension() == 2;
    if (column == Distance)
        return flat ? tr("px") : tr("m");
    return column == Wait ? tr("s") : (flat ? tr("px/s") : tr("m/s"));
}

QVariant MarkerModel::data(const QModelIndex& index, int role) const
{
    const int column = index.column();
    if (role == Qt::TextAlignmentRole)
        return int((column == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    const std::optional<int> found = markerInRow(index.row());
    if (!found)
        return {};
    const Marker& marker = m_target.curve().markers()[*found];
    if (role == Qt::ToolTipRole && column == Name)
        return plainTooltip(QString::fromStdString(marker.name));
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (column == Name)
        return QString::fromStdString(marker.name);
    if ((column == Wait && marker.wait == 0) || (column == Limit && !marker.speed))
        return QString();
    const double value = column == Distance ? m_target.baked().markerOffset(*found)
                         : column == Wait   ? marker.wait
                                            : *marker.speed;
    if (role == Qt::EditRole)
        return numberText(value, 6);
    if (column == Limit && value == 0)
        return tr("Lifted");
    return numberText(value, value < 10 ? 2 : value < 1000 ? 1 : 0) + ' ' + unitOf(column);
}

QVariant MarkerModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Distance"), tr("Wait"), tr("Limit")}.value(section);
    if (role != Qt::ToolTipRole)
        return {};
    return QStringList{tr("The name in the event that a follower sends on passing it."),
                       tr("How far along the path it is."),
                       tr("The seconds for which a follower stands here."),
                       tr("A speed limit from here to the next marker that has one. 0 lifts the "
                          "limit, and an empty cell leaves it as it is.")}
        .value(section);
}

Qt::ItemFlags MarkerModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

bool MarkerModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const std::optional<int> found = markerInRow(index.row());
    if (!found || role != Qt::EditRole)
        return false;
    const int column = index.column();
    const QString text = value.toString().trimmed();
    const Result<TypedNumber> typed = parseNumber(text, unitOf(column));
    if (column != Name && !typed && (column == Distance || !text.isEmpty())) {
        emit m_document.refused(typed.error());
        return false;
    }
    const auto number = [&](double old) {
        return std::clamp(typed->appliedTo(old), 0.0, limits::coordinate) + 0.0;
    };
    const auto change = [&](Marker& marker, int own) {
        if (column == Name)
            marker.name = text.toStdString();
        else if (column == Distance)
            marker.at =
                m_target.baked().parameterAtOffset(number(m_target.baked().markerOffset(own)));
        else if (column == Wait)
            marker.wait = typed ? number(marker.wait) : 0;
        else
            marker.speed = typed ? std::optional(number(marker.speed.value_or(0))) : std::nullopt;
    };
    // One distance for all would pile them up.
    std::vector<int> markers = m_target.selectedMarkers();
    if (std::ranges::count(markers, *found) == 0 || (column == Distance && typed->factor == 0))
        markers = {*found};
    const QStringList steps{tr("Rename Marker"), tr("Move Marker"), tr("Set Marker Wait"),
                            tr("Set Marker Limit")};
    commands::changeMarkers(m_document, steps[column], m_target.id(), markers, change);
    return true;
}

} // namespace camber
