#include "app/workspace/script_files.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/widgets.h"
#include "core/formats/files/atomic_file.h"
#include "core/system/file_system.h"
#include "undo/edit.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QToolButton>
#include <QUrl>

namespace camber {
namespace {

QString newScriptText()
{
    return QString("local script = {}\n\n"
                   "-- %1\nfunction script:ready()\n    print(self.node.name)\nend\n\n"
                   "-- %2\nfunction script:physics_update(dt)\nend\n\n"
                   "return script\n")
        .arg(App::tr("Once, when the scene starts."),
             App::tr("In each fixed step, of dt seconds."));
}

void makeScript(QWidget* parent, const QString& suggestion,
                const std::function<void(const QString&)>& made)
{
    QFileDialog* dialog =
        saveFileDialog(parent, App::tr("New Script"), QFileInfo(suggestion).path(),
                       App::tr("Lua scripts"), {"lua"});
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(QFileInfo(suggestion).fileName());
    const auto chosen = [parent, made](const QString& file) {
        // A script that is there already is used, never replaced.
        const Result<> written = QFileInfo::exists(file)
                                     ? Result<>()
                                     : writeAtomically(file, newScriptText().toStdString());
        if (written)
            made(file);
        else
            showError(parent, App::tr("The script was not made."), describe(written.error()));
    };
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen, answeredOnce);
    dialog->open();
}

void editScript(QWidget* parent, const QString& file)
{
    if (file.startsWith(":/")) {
        return showError(
            parent, App::tr("This script is built into the example."),
            App::tr(
                "Save the scene first. Its scripts are then copied beside it, for you to change."));
    }
    // A scene may name any file, and the desktop would run a program rather than show it.
    const QFileInfo real(QFileInfo(file).canonicalFilePath());
    const bool script = real.isFile() && real.suffix().compare("lua", Qt::CaseInsensitive) == 0;
#ifdef Q_OS_WIN
    const bool opened = script && openAsText(real.filesystemFilePath());
#else
    const bool opened = script && QDesktopServices::openUrl(QUrl::fromLocalFile(real.filePath()));
#endif
    if (!opened) {
        showError(
            parent, App::tr("The script could not be opened."),
            script
                ? App::tr("Your desktop has no editor for %1.").arg(QDir::toNativeSeparators(file))
                : App::tr("%1 is missing, or is not a .lua file.")
                      .arg(QDir::toNativeSeparators(file)));
    }
}

QByteArray contentsOf(const QString& name)
{
    QFile file(name);
    return file.open(QIODevice::ReadOnly) ? file.read(1 << 20) : QByteArray();
}

} // namespace

Result<> copyBuiltInScripts(Document& document, const QString& sceneFile)
{
    std::vector<NodeId> nodes;
    document.scene().forEach([&](const Node& node) {
        if (node.script.starts_with(":/") && QFile::exists(QString::fromStdString(node.script)))
            nodes.push_back(node.id);
    });
    if (nodes.empty())
        return {};
    const QDir beside = QFileInfo(sceneFile).absoluteDir();
    beside.mkdir("scripts");
    const QDir folder((beside.exists() ? beside.canonicalPath() : beside.path()) + "/scripts");
    Edit edit(document, App::tr("Copy Scripts"));
    for (const NodeId id : nodes) {
        const QFileInfo source(QString::fromStdString(edit.node(id).script));
        const QByteArray text = contentsOf(source.filePath());
        QString copy = folder.filePath(source.fileName());
        for (int number = 2; QFile::exists(copy) && contentsOf(copy) != text; ++number)
            copy = folder.filePath(source.baseName() + QString("-%1.lua").arg(number));
        CAMBER_TRY(QFile::exists(copy) ? Result<>() : writeAtomically(copy, text.toStdString()));
        edit.node(id).script = copy.toStdString();
    }
    edit.commit();
    return {};
}

void offerScriptMenu(QToolButton* button, const std::function<QString()>& file,
                     const Document& document, NodeId node,
                     const std::function<void(const QString&)>& chosen)
{
    QMenu* menu = dropDownMenu(button);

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
