#include "app/panels/point_table.h"

#include "app/common/number_table.h"
#include "app/common/widgets.h"
#include "app/timing/channel_buttons.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QWheelEvent>

namespace camber {
namespace {

/// A cell that was only opened and closed must not round its value, or spread it to other rows.
class TypedDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override
    {
        if (const auto* field = qobject_cast<QLineEdit*>(editor); field && field->isModified())
            model->setData(index, field->text());
    }
};

class KindDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex&) const override
    {
        auto* box = new QComboBox(parent);
        box->addItems(PointModel::kindNames());
        box->view()->setMinimumWidth(110);
        auto* self = const_cast<KindDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] {
            box->setProperty("chosen", true);
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QComboBox*>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override
    {
        if (editor->property("chosen").toBool())
            model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }
};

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
      m_channelButtons(new ChannelButtons(document, path))
{
    m_table->setItemDelegate(new TypedDelegate(this));
    m_table->setItemDelegateForColumn(PointModel::Kind, new KindDelegate(this));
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

    vbox(this, {pages, m_table, m_noChannels, m_channelButtons},
         {.margins = noMargins, .spacing = 2});
    m_noChannels->setContentsMargins(0, 6, 0, 2);
    showPage();
    refresh();
    showSelection();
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
    m_table->fitRows(4, 7);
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
    m_table->fitRows(4, 7);
    showChannelButtons();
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
