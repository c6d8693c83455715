#include "app/actions/shortcuts_dialog.h"

#include "app/actions/action_list.h"
#include "app/common/widgets.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace camber {
namespace {

/// Takes one combination at once, where Qt's field would wait a second for more.
class OneKeyEdit final : public QKeySequenceEdit {
protected:
    /// Later versions of Qt take Shift+Tab for a shortcut, so that it could not leave the field.
    bool event(QEvent* event) override
    {
        const auto* press =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
        if (press && press->keyCombination() == (Qt::ShiftModifier | Qt::Key_Backtab))
            return focusPreviousChild();
        return QKeySequenceEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            emit keySequenceChanged(keySequence());
    }
};

} // namespace

ShortcutsDialog::ShortcutsDialog(Actions& actions, QWidget* parent)
    : Dialog(parent, tr("Keyboard Shortcuts"))
{
    resize(680, 520);
    auto* search = new QLineEdit;
    auto* list = new ActionList(actions, search, false);
    auto* keys = new OneKeyEdit;
    nameControl(keys, "newShortcut", tr("New shortcut"));
    QLabel* note = wrappedLabel(tr("Pick an action, click the field and press the keys."), "muted");

    QBoxLayout* row = hbox({plainLabel(tr("New shortcut")), {keys, 1}});
    const auto addButton = [&](const QString& text, const auto& clicked) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
    };
    const auto assign = [&actions, list, keys, note](const QKeySequence& sequence) {
        if (const Actions::Entry* entry = list->currentEntry()) {
            const QString robbed = actions.setShortcut(entry->spec.id, sequence);
            note->setText(robbed.isEmpty()
                              ? QString()
                              : tr("\"%1\" had those keys, and has lost them.").arg(robbed));
            list->refreshShortcuts();
        }
        keys->clear();
        list->setFocus();
    };
    // Queued, so that the field has finished with the key before it is cleared.
    connect(
        keys, &QKeySequenceEdit::keySequenceChanged, this,
        [assign, keys] {
            if (!keys->keySequence().isEmpty())
                assign(QKeySequence(keys->keySequence()[0]));
        },
        Qt::QueuedConnection);
    addButton(tr("Remove"), [assign] { assign({}); });
    addButton(tr("Reset All"), [&actions, list] {
        actions.resetShortcuts();
        list->refreshShortcuts();
    });
    addButton(tr("Close"), [this] { accept(); });

    vbox(this, {search, list, note, row});
}

} // namespace camber
