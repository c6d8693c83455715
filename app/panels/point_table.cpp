#include "app/panels/point_table.h"

#include "app/common/number_table.h"
#include "app/common/widgets.h"
#include "app/timing/channel_buttons.h"

#include "app/common/number_field.h"
#include "app/common/table_delegates.h"
#include "app/panels/custom_property_table.h"
#include "core/scene/edits/rounded_corners.h"
#include "viewport/tools/commands/shaping_commands.h"
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QWheelEvent>

namespace camber {
namespace {

/// Leaves the wheel to the inspector, which scrolls past it.
class PageTabs final : public QTabBar {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

PointTable::PointTable(Document& document, NodeId path)
    : m_document(document), m_target(document, path), m_model(new PointModel(document, path, this)),
      m_table(new NumberTable("points", tr("Points"), m_model)),
      m_noChannels(wrappedLabel(
          tr("A channel is a named number at each point, such as a camera's field of view."),
          "muted")),
      m_channelButtons(new ChannelButtons(document, path)),
      m_properties(new CustomPropertyTable(document, commands::Holders::Points))
{

    m_table->setItemDelegateForColumn(PointModel::Kind,
                                      new ChoiceDelegate(PointModel::kindNames(), this));
    m_table->horizontalHeader()->setSectionResizeMode(PointModel::Kind, QHeaderView::Fixed);
    m_table->setColumnWidth(PointModel::Kind,
                            m_table->fontMetrics().horizontalAdvance(PointModel::kindNames()[2])
                                + 10);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            &PointTable::showChannelButtons);
    connect(m_model, &PointModel::columnsInserted, this, &PointTable::showPage);
    connect(m_model, &PointModel::columnsRemoved, this, &PointTable::showPage);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PointTable::takeSelection);

    auto* pages = new PageTabs;
    pages->setObjectName("pointPages");
    pages->setDrawBase(false);
    pages->setExpanding(false);
    pages->setStyleSheet("QTabBar::tab { padding-left: 4px; padding-right: 4px; }");
    const auto addPage = [pages](const QString& title, PointModel::Column first) {
        pages->setTabData(pages->addTab(title), first);
    };
    addPage(tr("Position"), PointModel::X);
    if (m_target.hasHandles())
        addPage(tr("Handles"), PointModel::InX);
    if (m_target.hasTilt())
        addPage(tr("Width and depth"), PointModel::Width);
    addPage(tr("Channels"), PointModel::ColumnCount);
    connect(pages, &QTabBar::currentChanged, this, [this, pages](int page) {
        m_page = static_cast<PointModel::Column>(pages->tabData(page).toInt());
        showPage();
    });

    vbox(this, {pages, m_table, m_noChannels, m_channelButtons, addRadiusRow(), m_properties},
         {.margins = noMargins, .spacing = 3});
    m_noChannels->setContentsMargins(0, 6, 0, 2);
    showPage();
    refresh();
    showSelection();
}

QWidget* PointTable::addRadiusRow()
{
    const bool flat = m_target.dimension() == 2;
    m_radius = new NumberField({.unit = flat ? tr("px") : tr("m"),
                                .min = 0,
                                .step = flat ? 1 : 0.1,
                                .zeroText = tr("Sharp")});
    nameControl(m_radius, "cornerRadius", tr("Corner radius"),
                tr("Rounds the selected corners, as far as their sides allow."));
    connect(m_radius, &NumberField::edited, this, [this](double radius) {
        if (!m_rounding || !m_rounding->isOpen()) {
            m_rounded = selectedCorners();
            m_rounding.emplace(m_document, tr("Set Corner Radius"));
        }
        m_rounding->rewind();
        commands::setCornerRadius(*m_rounding, m_target.id(), m_rounded, radius);
        m_rounding->show();
    });
    connect(m_radius, &NumberField::finished, this, [this] {
        if (m_rounding)
            m_rounding->commit();
    });
    connect(m_radius, &NumberField::cancelled, this, [this] { m_rounding.reset(); });
    QLabel* label = plainLabel(tr("Corner radius"), "muted");
    label->setMinimumWidth(96);
    auto* row = new QWidget;
    hbox(row, {label, {m_radius, 1}}, {.margins = noMargins, .spacing = 6});
    return row;
}

std::vector<int> PointTable::selectedCorners() const
{
    const Curve3D& curve = m_target.curve();
    std::vector<int> points =
        m_target.isFreeForm() ? m_target.selectedPoints() : std::vector<int>();
    std::erase_if(points, [&](int index) {
        return !(isCorner(curve.point(index)) && canRound(curve, index))
               && !roundedCornerWith(curve, index);
    });
    return points;
}

void PointTable::showSelectedPoints()
{
    const std::vector<int> corners = selectedCorners();
    m_radius->parentWidget()->setVisible(!corners.empty());
    if (!corners.empty())
        m_radius->setValue(
            roundedCornerWith(m_target.curve(), corners.front()).value_or(RoundedCorner()).radius);
    m_properties->setVisible(!m_target.selectedPoints().empty());
    m_properties->refresh();
}

void PointTable::showPage()
{
    const bool channels = m_page == PointModel::ColumnCount;
    const int columns = m_model->columnCount({});
    const int end = m_page == PointModel::X     ? PointModel::InX
                    : m_page == PointModel::InX ? PointModel::Width
                    : channels                  ? columns
                                                : static_cast<int>(PointModel::ColumnCount);
    for (int column = 0; column < columns; ++column) {
        const bool shown = column >= m_page && column < end;
        m_table->setColumnHidden(column, !shown || !m_model->hasColumn(column));
    }
    const bool crowded = channels && columns - PointModel::ColumnCount > 4;
    m_table->horizontalHeader()->setMinimumSectionSize(crowded ? 56 : 30);
    m_table->setHorizontalScrollBarPolicy(crowded ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_table->fitRows(3, 5);
    const bool bare = channels && columns == PointModel::ColumnCount;
    m_table->setVisible(!bare);
    m_noChannels->setVisible(bare);
    m_channelButtons->setVisible(channels);
    showChannelButtons();
}

void PointTable::showChannelButtons()
{
    if (m_page != PointModel::ColumnCount)
        return;
    const bool onlyOne = m_model->columnCount({}) == PointModel::ColumnCount + 1;
    m_channelButtons->refresh(m_model->channelIn(onlyOne ? int(PointModel::ColumnCount)
                                                         : m_table->currentIndex().column()));
}

void PointTable::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    m_model->refresh();
    // Repainting is enough, and costs only the rows in sight.
    m_table->viewport()->update();
    m_table->fitRows(3, 5);
    showChannelButtons();
    showSelectedPoints();
}

void PointTable::showSelection()
{
    if (m_refreshing)
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    const std::vector<int> points = m_target.selectedPoints();
    QItemSelection rows;
    for (std::size_t first = 0, last = 0; first < points.size(); first = ++last) {
        while (last + 1 < points.size() && points[last + 1] == points[last] + 1)
            ++last;
        rows.select(m_model->index(points[first], 0),
                    m_model->index(points[last], m_model->columnCount({}) - 1));
    }
    m_table->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!points.empty())
        m_table->scrollTo(m_model->index(points.front(), m_table->columnAt(0)));
}

void PointTable::takeSelection()
{
    if (m_refreshing)
        return;
    const QScopedValueRollback guard(m_refreshing, true);
    std::vector<int> points;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            points.push_back(row);
    }
    m_document.select(m_target.selecting(points));
}

} // namespace camber
