#include "app/actions/action_palette.h"

#include "app/actions/action_list.h"
#include "app/common/widgets.h"

#include <QEvent>
#include <QLabel>
#include <QLineEdit>

namespace camber {

ActionPalette::ActionPalette(const Actions& actions, int dimension, QWidget* parent)
    : Dialog(parent, tr("Find Action"))
{
    resize(580, 400);
    auto* search = new QLineEdit;
    search->setMinimumHeight(30);
    auto* list = new ActionList(actions, search, true, dimension);
    QLabel* about = plainLabel({}, "muted");
    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    vbox(this, {search, list, about});

    connect(list, &QTreeWidget::currentItemChanged, this, [&actions, list, about] {
        const Actions::Entry* entry = list->currentEntry();
        const QString reason = entry ? actions.whyNot(entry->spec.id) : tr("No action matches.");
        about->setText(reason.isEmpty() ? entry->spec.tip : reason);
    });
    const auto run = [this, list] {
        if (const Actions::Entry* entry = list->currentEntry();
            entry && entry->action->isEnabled() && isVisible()) {
            accept();
            QMetaObject::invokeMethod(entry->action, &QAction::trigger, Qt::QueuedConnection);
        }
    };
    connect(search, &QLineEdit::returnPressed, this, run);
    connect(list, &QTreeWidget::itemActivated, this, run);
    connect(list, &QTreeWidget::itemClicked, this, run);
}

bool ActionPalette::event(QEvent* event)
{
    // Later, since this also comes in the middle of closing, and closing twice at once would leave
    // the main window blocked for good.
    if (event->type() == QEvent::WindowDeactivate) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (isVisible() && !isActiveWindow())
                    reject();
            },
            Qt::QueuedConnection);
    }
    return QDialog::event(event);
}

} // namespace camber
