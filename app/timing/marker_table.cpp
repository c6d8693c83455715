#include "app/timing/marker_table.h"

#include "app/common/messages.h"
#include "app/common/number_table.h"
#include "app/common/widgets.h"
#include "viewport/tools/commands/timing_commands.h"

#include "app/common/node_choice.h"
#include "app/common/number_field.h"
#include "core/scene/references.h"
#include "viewport/tools/common/readout.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QToolButton>

namespace camber {

MarkerTable::MarkerTable(Document& document, NodeId path)
    : m_document(document), m_target(document, path),
      m_model(new MarkerModel(document, path, this)),
      m_table(new NumberTable("markers", tr("Markers"), m_model)),
      m_invitation(wrappedLabel(
          tr("A marker is a named place where followers can wait, slow down or send an event."),
          "muted")),
      m_dataRow(new QWidget), m_data(new QLineEdit), m_dataError(wrappedLabel({})),
      m_add(tableButton("addMarker", tr("Add Marker"), {})),
      m_delete(tableButton("deleteMarker", tr("Delete Marker"), {}))
{

    m_table->verticalHeader()->hide();
    const int digit = m_table->fontMetrics().horizontalAdvance('0');
    for (const auto& [column, digits] :
         {std::pair{MarkerModel::Distance, 8}, {MarkerModel::Wait, 5}, {MarkerModel::Limit, 7}}) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        const int word = m_table->fontMetrics().horizontalAdvance(
            column == MarkerModel::Limit
                ? MarkerModel::tr("Lifted")
                : m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        m_table->setColumnWidth(column, std::max(digit * digits + 10, word + 8));
    }
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MarkerTable::takeSelection);

    nameControl(m_data, "markerData", tr("Marker data"),
                tr("Anything that the game should know about the selected marker."));
    m_data->setMaxLength(std::numeric_limits<int>::max());
    m_data->setPlaceholderText(tr("Text or JSON, for the game"));
    connect(m_data, &QLineEdit::editingFinished, this, &MarkerTable::takeData);
    connect(m_add, &QToolButton::clicked, this, [this] { commands::addMarker(m_document); });
    connect(m_delete, &QToolButton::clicked, this, [this] {
        if (m_target.selectedMarker())
            commands::deleteMarkers(m_document, m_target.id(), m_target.selectedMarkers());
    });

    auto* form = new QFormLayout(m_dataRow);
    form->setContentsMargins(noMargins);
    form->setVerticalSpacing(3);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addAimRows(form);
    form->addRow(plainLabel(tr("Data"), "muted"), m_data);
    QBoxLayout* buttons = hbox({m_add, m_delete}, {.spacing = 4});
    vbox(this, {m_invitation, m_table, m_dataRow, m_dataError, buttons},
         {.margins = noMargins, .spacing = 6});
    m_dataError->hide();
    refresh();
}

void MarkerTable::addAimRows(QFormLayout* form)
{
    m_facing = new QLineEdit;
    nameControl(m_facing, "markerFacing", tr("Facing"),
                tr("The angle at which a follower stands while it waits here. You can also drag "
                   "the marker's arrow."));
    m_facing->setPlaceholderText(tr("Along the path"));
    connect(m_facing, &QLineEdit::editingFinished, this, [this] {
        const Result<TypedNumber> angle = parseNumber(m_facing->text(), QChar(0xb0));
        if (!m_facing->isModified())
            return;
        m_facing->setModified(false);
        if (!angle && !m_facing->text().trimmed().isEmpty()) {
            emit m_document.refused(angle.error());
        } else {
            changeShown(tr("Set Marker Facing"), [&](Marker& marker) {
                const double old = degrees(marker.facing.value_or(0));
                marker.facing =
                    angle ? std::optional(radians(std::remainder(angle->appliedTo(old), 360)))
                          : std::nullopt;
            });
        }
        if (const std::optional<int> marker =
                m_shown ? m_model->markerInRow(m_model->rowOfMarker(*m_shown)) : std::nullopt)
            showAim(m_target.curve().markers()[*marker]);
    });

    const auto isNoRider = [](const Node& path, const Node& other) {
        return !(other.as<Follower>() && other.parent == path.id) && !other.as<Camera>();
    };
    m_lookAt = new NodeChoice(
        [this, isNoRider] {
            return NodeChoice::Subject{&m_document.scene(), m_target.id(), isNoRider};
        },
        [this](std::optional<NodeId> target) {
            changeShown(tr("Set Marker Target"), [&](Marker& marker) {
                marker.lookAt =
                    target ? referenceTo(m_document.scene(), m_target.id(), *target) : "";
            });
        });
    nameControl(m_lookAt, "markerLookAt", tr("Look at"),
                tr("What followers look at from this marker on."));
    m_onArrival = new QCheckBox(tr("Turn on the way here"));
    nameControl(m_onArrival, "markerAimOnArrival", m_onArrival->text(),
                tr("Otherwise a follower turns once it is here, in its Blend time."));
    connect(m_onArrival, &QCheckBox::clicked, this, [this](bool on) {
        changeShown(tr("Set Marker Target"), [on](Marker& marker) { marker.aimOnArrival = on; });
    });
    form->addRow(plainLabel(tr("Facing"), "muted"), m_facing);
    form->addRow(plainLabel(tr("Look at"), "muted"), m_lookAt);
    form->addRow(QString(), m_onArrival);
}

void MarkerTable::showAim(const Marker& marker)
{
    auto* form = static_cast<QFormLayout*>(m_dataRow->layout());
    if (!m_facing->isModified())
        m_facing->setText(marker.facing ? angleText(*marker.facing) : QString());
    form->setRowVisible(m_facing, marker.wait > 0);
    m_lookAt->showReference(marker.lookAt);
    m_onArrival->setChecked(marker.aimOnArrival);
    form->setRowVisible(m_onArrival, !marker.lookAt.empty());
}

void MarkerTable::changeShown(const QString& step, const std::function<void(Marker&)>& change)
{
    if (!m_shown || !m_model->markerInRow(m_model->rowOfMarker(*m_shown)))
        return;
    std::vector<int> markers = m_target.selectedMarkers();
    if (std::ranges::count(markers, *m_shown) == 0)
        markers = {*m_shown};
    commands::changeMarkers(m_document, step, m_target.id(), markers,
                            [&](Marker& marker, int) { change(marker); });
}

void MarkerTable::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    m_model->refresh();
    const std::vector<Marker>& markers = m_target.curve().markers();
    const std::optional<int> selected = m_target.selectedMarker();
    m_invitation->setVisible(markers.empty());
    m_table->setVisible(!markers.empty());
    m_table->fitRows(1, 7);
    m_table->viewport()->update();
    QItemSelection rows;
    for (const int marker : m_target.selectedMarkers()) {
        const int row = m_model->rowOfMarker(marker);
        rows.select(m_model->index(row, 0), m_model->index(row, MarkerModel::ColumnCount - 1));
    }
    if (selected && !rows.contains(m_table->currentIndex())) {
        m_table->selectionModel()->setCurrentIndex(
            m_model->index(m_model->rowOfMarker(*selected),
                           std::max(0, m_table->currentIndex().column())),
            QItemSelectionModel::NoUpdate);
    }
    if (const QModelIndexList shown = m_table->selectionModel()->selectedRows();
        shown.size() != rows.size()
        || !std::ranges::all_of(shown, [&](const QModelIndex& row) { return rows.contains(row); }))
        m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (std::exchange(m_shown, selected) != selected || !m_data->isModified()) {
        m_data->setText(selected ? QString::fromStdString(markers[*selected].data) : QString());
        m_data->setCursorPosition(0);
        m_dataError->hide();
    }
    if (selected)
        showAim(markers[*selected]);
    m_dataRow->setVisible(selected.has_value());
    const bool hasCurve = m_target.curve().segmentCount() > 0;
    m_add->setEnabled(hasCurve);
    m_add->setToolTip(hasCurve ? tr("Adds one at each selected point, or else where there is most "
                                    "room. The Marker tool puts one where you click.")
                               : tr("The path needs two points first."));
    m_delete->setEnabled(selected.has_value());
    m_delete->setToolTip(selected ? tr("Deletes the selected markers.")
                                  : tr("Select a marker first."));
}

void MarkerTable::takeSelection()
{
    if (m_refreshing)
        return;
    std::vector<int> markers;
    for (const QModelIndex& row : m_table->selectionModel()->selectedRows()) {
        if (const std::optional<int> marker = m_model->markerInRow(row.row()))
            markers.push_back(*marker);
    }
    m_document.select(Selection::ofMarkers(m_target.id(), markers));
}

void MarkerTable::takeData()
{
    if (!m_data->isModified() || !m_shown || !m_model->markerInRow(m_model->rowOfMarker(*m_shown)))
        return;
    const Result<std::string> typed =
        commands::typedJson(m_document.scene(), m_target.id(), m_data->text());
    m_dataError->setVisible(!typed);
    if (!typed) {
        m_dataError->setText(tr("Not kept yet. %1").arg(translated(typed.error().message)));
        return;
    }
    m_data->setModified(false);
    changeShown(tr("Set Marker Data"), [&](Marker& marker) { marker.data = *typed; });
}

} // namespace camber
