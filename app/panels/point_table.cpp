#include "app/panels/point_table.h"

#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableView>
#include <QVBoxLayout>

namespace camber {
namespace {

constexpr int pointRowHeight = 21;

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
        model->setData(index, static_cast<QComboBox*>(editor)->currentIndex());
    }
};

/// Leaves the wheel to the inspector, which scrolls past it.
class PageTabs final : public QTabBar {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// Here a digit starts typing into a cell, and is not the shortcut for a view.
class NumberTable final : public QTableView {
protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const QString text = static_cast<QKeyEvent*>(event)->text();
            if (text.size() == 1 && text.front().isDigit())
                event->accept();
        }
        return QTableView::event(event);
    }
};

} // namespace

PointTable::PointTable(Document& document, NodeId path)
    : m_document(document), m_target(document, path), m_model(new PointModel(document, path, this)),
      m_table(new NumberTable)
{
    m_table->setObjectName("points");
    m_table->setAccessibleName(tr("Points"));
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(PointModel::Kind, new KindDelegate(this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setMinimumSectionSize(30);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->horizontalHeader()->setSectionResizeMode(PointModel::Kind, QHeaderView::Fixed);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->setColumnWidth(PointModel::Kind,
                            m_table->fontMetrics().horizontalAdvance(PointModel::kindNames()[2])
                                + 10);
    m_table->verticalHeader()->setMinimumSectionSize(pointRowHeight);
    m_table->verticalHeader()->setDefaultSectionSize(pointRowHeight);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setHighlightSections(false);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PointTable::takeSelection);

    auto* pages = new PageTabs;
    pages->setObjectName("pointPages");
    pages->setDrawBase(false);
    pages->setExpanding(false);
    pages->addTab(tr("Position"));
    if (m_target.hasHandles())
        pages->addTab(tr("Handles"));
    if (m_target.hasTilt())
        pages->addTab(tr("Width and depth"));
    connect(pages, &QTabBar::currentChanged, this, [this](int page) {
        constexpr std::array starts{PointModel::X, PointModel::InX, PointModel::Width,
                                    PointModel::ColumnCount};
        showPage(starts[page], starts[page + 1] - 1);
    });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(pages);
    layout->addWidget(m_table);
    pages->setVisible(pages->count() > 1);
    showPage(PointModel::X, PointModel::Tilt);
    refresh();
    showSelection();
}

void PointTable::showPage(int firstColumn, int lastColumn)
{
    for (int column = 0; column < PointModel::ColumnCount; ++column)
        m_table->setColumnHidden(column, column < firstColumn || column > lastColumn
                                             || !m_model->hasColumn(column));
}

void PointTable::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    m_model->refresh();
    // Repainting is enough, and costs only the rows in sight.
    m_table->viewport()->update();
    const int rows = std::clamp(m_model->rowCount({}), 4, 7);
    m_table->setFixedHeight(rows * pointRowHeight + m_table->horizontalHeader()->sizeHint().height()
                            + 2);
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
                    m_model->index(points[last], PointModel::ColumnCount - 1));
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
