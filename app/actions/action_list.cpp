#include "app/actions/action_list.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace camber {

ActionList::ActionList(const Actions& actions, QLineEdit* search, bool dimDisabled, int dimension)
    : m_actions(actions), m_dimension(dimension)
{
    setAccessibleName(tr("Actions"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIconSize({18, 18});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setColumnWidth(1, 140);
    setColumnWidth(2, 150);
    QPixmap blank(18, 18);
    blank.fill(Qt::transparent);
    for (const auto& [spec, action, menu] : actions.entries()) {
        auto* item = new QTreeWidgetItem(this, {bareText(spec.text), menu});
        item->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
        item->setToolTip(0, action->toolTip());
        item->setForeground(1, palette().placeholderText());
        if (dimDisabled && !action->isEnabled())
            item->setForeground(0, palette().brush(QPalette::Disabled, QPalette::Text));
    }
    refreshShortcuts();
    search->setPlaceholderText(tr("Type to search"));
    search->setAccessibleName(search->placeholderText());
    search->installEventFilter(this);
    connect(search, &QLineEdit::textChanged, this, &ActionList::filter);
    filter({});
}

const Actions::Entry* ActionList::currentEntry() const
{
    return currentItem() ? &m_actions.entries()[indexOfTopLevelItem(currentItem())] : nullptr;
}

void ActionList::refreshShortcuts()
{
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setText(
            2, m_actions.entries()[row].action->shortcut().toString(QKeySequence::NativeText));
}

void ActionList::filter(const QString& text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem* best = nullptr;
    int bestScore = -1;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        const Actions::Entry& entry = m_actions.entries()[row];
        const QString haystack = item->text(0) + ' ' + entry.menu + ' ' + entry.spec.id;
        const bool matches = std::ranges::all_of(words, [&](const QString& word) {
            return haystack.contains(word, Qt::CaseInsensitive);
        });
        item->setHidden(!matches);
        const QString name = item->text(0);
        const int score = (entry.action->isEnabled() ? 8 : 0)
                          + (name.startsWith(text.trimmed(), Qt::CaseInsensitive) ? 4 : 0)
                          + (name.compare(text.trimmed(), Qt::CaseInsensitive) == 0 ? 2 : 0)
                          + (entry.spec.id.endsWith(m_dimension == 2 ? "3D" : "2D") ? 0 : 1);
        if (matches && score > bestScore)
            best = item, bestScore = score;
    }
    setCurrentItem(best);
}

bool ActionList::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::KeyPress && qobject_cast<QLineEdit*>(watched)) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() >= Qt::Key_Up && key->key() <= Qt::Key_PageDown
            && key->key() != Qt::Key_Right) {
            keyPressEvent(key);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace camber
