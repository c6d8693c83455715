#include "app/common/number_table.h"

#include "app/common/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolButton>

namespace camber {
namespace {

constexpr int numberRowHeight = 21;

} // namespace

NumberTable::NumberTable(const char* id, const QString& name, QAbstractItemModel* model)
{
    nameControl(this, id, name);
    setModel(model);
    setSelectionBehavior(QAbstractItemView::SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTabKeyNavigation(false);
    setWordWrap(false);
    horizontalHeader()->setMinimumSectionSize(30);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    verticalHeader()->setMinimumSectionSize(numberRowHeight);
    verticalHeader()->setDefaultSectionSize(numberRowHeight);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setHighlightSections(false);
}

void NumberTable::fitRows(int fewest, int most)
{
    const bool scrolls = horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOn;
    setFixedHeight(std::clamp(model()->rowCount({}), fewest, most) * numberRowHeight
                   + horizontalHeader()->sizeHint().height() + 2
                   + (scrolls ? horizontalScrollBar()->sizeHint().height() : 0));
}

bool NumberTable::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const QString text = static_cast<QKeyEvent*>(event)->text();
        const bool holdsText = currentIndex().data(Qt::TextAlignmentRole).toInt() & Qt::AlignLeft;
        if (text.size() == 1 && (text.front().isDigit() || (holdsText && text.front().isLetter())))
            event->accept();
    }
    return QTableView::event(event);
}

void NumberTable::mousePressEvent(QMouseEvent* event)
{
    m_beforeClick = selectionModel()->selection();
    QTableView::mousePressEvent(event);
}

void NumberTable::mouseDoubleClickEvent(QMouseEvent* event)
{
    // Its first click has left one row selected, but what is typed is meant for them all.
    if (m_beforeClick.contains(indexAt(event->pos())))
        selectionModel()->select(m_beforeClick, QItemSelectionModel::ClearAndSelect);
    QTableView::mouseDoubleClickEvent(event);
}

QToolButton* tableButton(const char* id, const QString& text, const QString& tip)
{
    QToolButton* button = textButton(id, text, tip);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace camber
