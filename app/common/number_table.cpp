#include "app/common/number_table.h"

#include "app/common/widgets.h"

#include "app/common/table_delegates.h"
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
    setItemDelegate(new TypedDelegate(this));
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
        if (text.size() == 1
            && (text.front().isDigit() || QStringLiteral("+-*/(.,").contains(text)
                || (holdsText && text.front().isLetter())))
            event->accept();
    }
    return QTableView::event(event);
}

QItemSelectionModel::SelectionFlags NumberTable::selectionCommand(const QModelIndex& index,
                                                                  const QEvent* event) const
{
    const bool plainClick =
        event && event->isSinglePointEvent() && event->type() != QEvent::MouseMove
        && static_cast<const QInputEvent*>(event)->modifiers() == Qt::NoModifier;
    return plainClick && selectionModel()->isSelected(index)
               ? QItemSelectionModel::NoUpdate
               : QTableView::selectionCommand(index, event);
}

QToolButton* tableButton(const char* id, const QString& text, const QString& tip)
{
    QToolButton* button = textButton(id, text, tip);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace camber
