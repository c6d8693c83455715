#include "app/files/file_flows.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "core/formats/heightmap_reader.h"
#include "core/scene/node_types.h"
#include "viewport/tools/commands/node_commands.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QWidget>

namespace camber {
namespace {

constexpr std::array fileNodeTypes{NodeType::Terrain3D, NodeType::Backdrop3D, NodeType::Image2D};

} // namespace

FileFlows::FileFlows(Workspace& workspace, QSettings& settings, QWidget* window)
    : m_workspace(workspace), m_settings(settings), m_window(window)
{
}

void FileFlows::newScene(int dimension)
{
    m_workspace.add({}).view.setDimension(dimension);
}

void FileFlows::open(const QString& file)
{
    if (const std::optional<NodeType> type = nodeTypeForFile(file, 3)) {
        newScene(typeInfo(*type).dimension);
        return drop(file);
    }
    m_workspace.tasks().start(
        tr("Opening %1").arg(QFileInfo(file).fileName()), this,
        [file] { return openSceneFile(file); },
        [this, file](Result<OpenedScene> result) { opened(file, std::move(result)); });
}

void FileFlows::opened(const QString& file, Result<OpenedScene> result)
{
    const QFileInfo info(file);
    for (int i = 0; i < m_workspace.count(); ++i) {
        const QString& name = m_workspace.tab(i).document.fileName();
        if (!name.isEmpty() && info.exists() && QFileInfo(name) == info)
            return m_workspace.setCurrent(&m_workspace.tab(i));
    }
    if (!result)
        return showError(m_window, tr("\"%1\" could not be opened.").arg(info.fileName()),
                         describe(result.error()));

    QStringList warnings;
    for (const Error& warning : result->warnings)
        warnings << describe(warning);
    Tab& tab = m_workspace.add(std::move(*result), info.fileName());
    // An example opens as a new scene, so that saving asks where.
    if (!file.startsWith(":/")) {
        markSaved(tab, info.absoluteFilePath());
    }
    if (!warnings.isEmpty())
        showError(m_window, tr("The scene opened, with changes."), warnings.join('\n'));
}

void FileFlows::drop(const QString& file)
{
    const Tab* tab = m_workspace.current();
    const std::optional<NodeType> type =
        tab ? nodeTypeForFile(file, tab->view.dimension()) : std::nullopt;
    type ? importNode(nodeForFile(*type, file)) : open(file);
}

void FileFlows::importNode(Node node)
{
    const AssetKey key = *assetKeyOf(node);
    const QString file = QString::fromStdString(key.file);
    const QString name = QFileInfo(file).fileName();
    m_settings.setValue("folder", QFileInfo(file).path());
    if (node.as<Terrain>() && key.rawColumns == 0 && needsRawColumns(file)) {
        return askForNumber(
            m_window,
            {.title = tr("RAW Heightmap"),
             .explanation = tr("\"%1\" is not square, and a RAW file does not say how "
                               "wide it is. How many samples are in one row?")
                                .arg(name),
             .value = 1025,
             .min = 2,
             .max = 16385},
            [this, node](double columns) mutable {
                node.as<Terrain>()->rawColumns = static_cast<int>(columns);
                importNode(node);
            });
    }
    Tab& tab = *m_workspace.current();
    m_workspace.tasks().start(
        tr("Loading %1").arg(name), &tab.document, [key] { return loadAsset(key); },
        [this, &tab, key, name, node](const Asset& asset) {
            if (asset.error)
                return showError(m_window, tr("\"%1\" could not be imported.").arg(name),
                                 describe(*asset.error));
            Node fitted = node;
            fitToAsset(fitted, asset);
            Assets assets = tab.document.assets();
            assets[key] = asset;
            tab.document.setAssets(std::move(assets));
            commands::createNode(tab.document, tr("Import %1").arg(name), fitted, tab.view.focus());
            tab.view.frameSelection();
        });
}

void FileFlows::chooseAndOpen()
{
    QStringList filters{fileFilter(tr("Camber scenes"), {"json"})};
    for (const NodeType type : fileNodeTypes)
        filters << fileFilterFor(type);
    chooseFileToOpen(m_window, tr("Open Scene"), filters, startFolder(),
                     [this](const QString& file) { open(file); });
}

void FileFlows::chooseAndImport(std::optional<NodeType> type)
{
    QStringList filters;
    QStringList all;
    for (const NodeType each : fileNodeTypes) {
        all << suffixesFor(each);
        if (!type || type == each)
            filters << fileFilterFor(each);
    }
    if (!type)
        filters.prepend(fileFilter(tr("Heightmaps, level geometry and pictures"), all));
    chooseFileToOpen(
        m_window, tr("Import"), filters, startFolder(), [this, type](const QString& file) {
            type&& m_workspace.current() ? importNode(nodeForFile(*type, file)) : drop(file);
        });
}

void FileFlows::locateFile(NodeId id)
{
    Document& document = m_workspace.current()->document;
    const AssetKey lost = assetKeyOf(document.scene().node(id)).value_or(AssetKey{});
    const QFileInfo old(QString::fromStdString(lost.file));
    chooseFileToOpen(m_window,
                     old.exists() ? tr("Replace %1").arg(old.fileName())
                                  : tr("Locate %1").arg(old.fileName()),
                     {fileFilterFor(lost.type)}, old.dir().exists() ? old.path() : startFolder(),
                     [&document, lost](const QString& file) {
                         Edit edit(document, tr("Locate File"));
                         document.scene().forEach([&](const Node& node) {
                             if (assetKeyOf(node) == lost)
                                 setFileOf(edit.node(node.id), file);
                         });
                         edit.commit();
                     });
}

void FileFlows::save(Tab& tab, const std::function<void()>& then)
{
    const QString file = tab.document.fileName();
    if (file.isEmpty())
        return saveAs(tab, then);
    if (!QFileInfo::exists(file) || stampOf(file) == tab.savedStamp)
        return saveOrReport(tab, file, then);
    askToChoose(m_window,
                tr("\"%1\" has been changed by another program.").arg(QFileInfo(file).fileName()),
                tr("Overwriting it loses those changes."), tr("Save &As…"), tr("&Overwrite"),
                [this, &tab, file, then](bool elsewhere) {
                    elsewhere ? saveAs(tab, then) : saveOrReport(tab, file, then);
                });
}

void FileFlows::saveAs(Tab& tab, const std::function<void()>& then)
{
    const QString& file = tab.document.fileName();
    chooseSceneToSave(
        m_window,
        file.isEmpty() ? QDir(startFolder()).filePath(tab.title() + ".camber.json") : file,
        [this, &tab, then](const QString& chosen) { saveOrReport(tab, chosen, then); });
}

void FileFlows::saveOrReport(Tab& tab, const QString& file, const std::function<void()>& then)
{
    if (const Result<> saved = saveTo(tab, file); !saved) {
        showError(m_window, tr("The scene was not saved."),
                  describe(saved.error()) + "\n\n"
                      + tr("Your work is still open. File > Save As can put it somewhere else."));
    } else if (then) {
        then();
    }
}

Result<> FileFlows::saveTo(Tab& tab, const QString& file)
{
    tab.document.cancelEdit();
    const QFileInfo info(file);
    Result<> saved = saveSceneFile(tab.document.scene(), file);
    if (saved) {
        markSaved(tab, info.absoluteFilePath());
        emit m_workspace.noted(tr("Saved %1").arg(info.fileName()));
    }
    return saved;
}

void FileFlows::close(Tab& tab, const std::function<void()>& then)
{
    const auto closeNow = [this, &tab, then] {
        m_workspace.close(tab);
        if (then)
            then();
    };
    tab.document.cancelEdit();
    if (!tab.document.modified())
        return closeNow();
    m_workspace.setCurrent(&tab);
    askToChoose(m_window, tr("Save the changes to \"%1\"?").arg(tab.title()),
                tr("They will be lost if you do not."), tr("&Save"), tr("&Discard"),
                [this, &tab, closeNow](bool keep) { keep ? save(tab, closeNow) : closeNow(); });
}

void FileFlows::closeAll(const std::function<void()>& then)
{
    // Those with changes first, so that Cancel leaves the rest open.
    for (int i = 0; i < m_workspace.count(); ++i) {
        if (m_workspace.tab(i).document.modified())
            return close(m_workspace.tab(i), [this, then] { closeAll(then); });
    }
    then();
}

QStringList FileFlows::recentFiles() const
{
    return m_settings.value("recentFiles").toStringList();
}

void FileFlows::markSaved(Tab& tab, const QString& file)
{
    tab.savedStamp = stampOf(file);
    tab.document.markSaved(file);
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    m_settings.setValue("recentFiles", files.mid(0, 8));
    m_settings.setValue("folder", QFileInfo(file).path());
    emit recentFilesChanged();
}

QString FileFlows::startFolder() const
{
    const Tab* tab = m_workspace.current();
    if (tab && !tab->document.fileName().isEmpty())
        return QFileInfo(tab->document.fileName()).path();
    return m_settings.value("folder", QDir::homePath()).toString();
}

} // namespace camber
