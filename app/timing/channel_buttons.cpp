#include "app/timing/channel_buttons.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/number_table.h"
#include "app/common/widgets.h"
#include "core/scene/scene_limits.h"
#include "viewport/tools/commands/timing_commands.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace camber {

ChannelButtons::ChannelButtons(Document& document, NodeId path)
    : m_document(document), m_target(document, path),
      m_add(tableButton("addChannel", tr("Add…"), {})),
      m_rename(tableButton("renameChannel", tr("Rename…"), {})),
      m_remove(tableButton("removeChannel", tr("Remove"), {}))
{
    hbox(this, {m_add, m_rename, m_remove}, {.margins = {0, 4, 0, 0}, .spacing = 4});

    connect(m_add, &QToolButton::clicked, this, [this] {
        const bool offersFov =
            m_target.dimension() == 3 && commands::channelNameRefusal(m_target, "fov").isEmpty();
        askForName(tr("Add Channel"), offersFov ? "fov" : "", [this](const std::string& name) {
            commands::addChannel(m_document, m_target.id(), name);
        });
    });
    connect(m_rename, &QToolButton::clicked, this, [this] {
        askForName(tr("Rename Channel"), QString::fromStdString(*m_chosen),
                   [this, old = *m_chosen](const std::string& name) {
                       commands::renameChannel(m_document, m_target.id(), old, name);
                   });
    });
    connect(m_remove, &QToolButton::clicked, this, [this] {
        const std::string name = *m_chosen;
        commands::removeChannel(m_document, m_target.id(), name);
    });
}

void ChannelButtons::refresh(std::optional<std::string> chosen)
{
    m_chosen = std::move(chosen);
    const QString refusal = m_target.curve().pointCount() == 0 ? tr("The path needs a point first.")
                            : std::ssize(m_target.curve().channels()) >= channelLimit
                                ? tr("A path has at most %1 channels.").arg(channelLimit)
                                : QString();
    m_add->setEnabled(refusal.isEmpty());
    m_add->setToolTip(refusal.isEmpty()
                          ? tr("Gives the selected points, or all of them, a new named number.")
                          : refusal);
    const QString name = QString::fromStdString(m_chosen.value_or(""));
    for (const auto& [button, tip] : {std::pair{m_rename, tr("Renames the channel \"%1\".")},
                                      {m_remove, tr("Removes the channel \"%1\".")}}) {
        button->setEnabled(m_chosen.has_value());
        button->setToolTip(m_chosen ? plainTooltip(tip.arg(name))
                                    : tr("Click a cell of a channel first."));
    }
}

void ChannelButtons::askForName(const QString& title, const QString& name,
                                const std::function<void(const std::string&)>& given)
{
    auto* dialog = new Dialog(this, title);
    QLabel* explanation = wrappedLabel(
        tr("A channel is a number that eases from point to point, for the game to read. "
           "One named fov sets the field of view of the cameras that ride the path."));
    explanation->setMinimumWidth(340);
    auto* field = new QLineEdit(name);
    nameControl(field, "channelName", tr("Channel name"),
                tr("The name by which the game asks for it."));
    QLabel* refusal = plainLabel({}, "muted");
    const AnswerButtons buttons = answerButtons(dialog, App::tr("OK"), App::tr("Cancel"));
    vbox(dialog, {explanation, field, refusal, buttons.row}, {.spacing = 8});

    const auto typed = [field] { return field->text().trimmed().toStdString(); };
    const auto check = [=, this] {
        const QString why = commands::channelNameRefusal(m_target, typed());
        refusal->setText(field->text() == name ? QString() : why);
        buttons.accept->setEnabled(why.isEmpty());
    };
    connect(field, &QLineEdit::textChanged, dialog, check);
    connect(dialog, &QDialog::accepted, this, [typed, given] { given(typed()); }, answeredOnce);
    check();
    field->selectAll();
    field->setFocus();
    dialog->open();
}

} // namespace camber
