#include "app/panels/history_panel.h"

#include "app/common/widgets.h"

#include <QListWidget>
#include <QScopedValueRollback>

namespace camber {

HistoryPanel::HistoryPanel() : m_list(new QListWidget)
{
    nameControl(m_list, "history", tr("History"));
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    vbox(this, {m_list}, {.margins = noMargins});
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing && row >= 0 && document())
            document()->goToStep(row);
    });
}

void HistoryPanel::documentReplaced()
{
    if (document())
        connect(document(), &Document::settled, this, &HistoryPanel::refresh);
    refresh();
}

void HistoryPanel::refresh()
{
    const QScopedValueRollback guard(m_refreshing, true);
    const int rows = document() ? document()->history().count() + 1 : 0;
    while (m_list->count() > rows)
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < rows; ++row) {
        const QUndoStack& history = document()->history();
        QListWidgetItem* item =
            row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(row == 0 ? tr("Start") : history.text(row - 1));
        item->setData(Qt::ForegroundRole,
                      row > history.index() ? QVariant(QColor(0x7c8696)) : QVariant());
    }
    if (document())
        m_list->setCurrentRow(document()->history().index());
}

} // namespace camber
