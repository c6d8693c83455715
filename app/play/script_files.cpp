#include "app/play/script_files.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "core/formats/files/atomic_file.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

namespace camber {
namespace {

std::string newScriptText()
{
    return QString("local script = {}\n\n"
                   "-- %1\nfunction script:ready()\n    print(self.node.name)\nend\n\n"
                   "-- %2\nfunction script:physics_update(dt)\nend\n\n"
                   "return script\n")
        .arg(App::tr("Once, when the scene starts."), App::tr("In each fixed step, of dt seconds."))
        .toStdString();
}

void makeScript(QWidget* parent, const QString& suggestion,
                const std::function<void(const QString&)>& made)
{
    auto* dialog = new QFileDialog(parent, App::tr("New Script"), QFileInfo(suggestion).path(),
                                   fileFilter(App::tr("Lua scripts"), {"lua"}));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setDefaultSuffix("lua");
    dialog->selectFile(QFileInfo(suggestion).fileName());
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent, [parent, made](const QString& file) {
            // A script that is there already is used, never replaced.
            const Result<> written =
                QFileInfo::exists(file) ? Result<>() : writeAtomically(file, newScriptText());
            if (written)
                made(file);
            else
                showError(parent, App::tr("The script was not made."), describe(written.error()));
        });
    dialog->open();
}

void editScript(QWidget* parent, const QString& file)
{
    // A scene may name any file, and the desktop would run a program rather than show it.
    const QFileInfo real(QFileInfo(file).canonicalFilePath());
    const bool script = real.isFile() && real.suffix().compare("lua", Qt::CaseInsensitive) == 0;
    if (!script || !QDesktopServices::openUrl(QUrl::fromLocalFile(real.filePath()))) {
        showError(
            parent, App::tr("The script could not be opened."),
            script
                ? App::tr("Your desktop has no editor for %1.").arg(QDir::toNativeSeparators(file))
                : App::tr("%1 is missing, or is not a .lua file.")
                      .arg(QDir::toNativeSeparators(file)));
    }
}

} // namespace

void offerScriptMenu(QToolButton* button, const std::function<QString()>& file,
                     const Document& document, NodeId node,
                     const std::function<void(const QString&)>& chosen)
{
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setProperty("plainMenu", true);
    const auto folder = [&document] {
        return document.fileName().isEmpty() ? QDir::home() : QFileInfo(document.fileName()).dir();
    };
    QAction* edit = menu->addAction(App::tr("Edit Script"), button,
                                    [button, file] { editScript(button, file()); });
    menu->addAction(App::tr("New Script…"), button, [=, &document] {
        makeScript(button,
                   folder().filePath(
                       QString::fromStdString(document.scene().node(node).name).toLower() + ".lua"),
                   chosen);
    });
    menu->addAction(App::tr("Choose Script…"), button, [=] {
        chooseFileToOpen(button, App::tr("Script"), {fileFilter(App::tr("Lua scripts"), {"lua"})},
                         file().isEmpty() ? folder().path() : file(), chosen);
    });
    QObject::connect(menu, &QMenu::aboutToShow, edit,
                     [edit, file] { edit->setVisible(!file().isEmpty()); });
}

} // namespace camber
