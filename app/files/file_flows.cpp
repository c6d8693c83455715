#include "app/files/file_flows.h"

#include "app/common/dialogs.h"
#include "app/common/messages.h"
#include "app/common/typing.h"
#include "app/exchange/columns_dialog.h"
#include "app/exchange/heightmap_dialog.h"
#include "core/base/text_file.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/format_table.h"
#include "core/formats/files/import_plan.h"
#include "core/formats/lists/column_doubts.h"
#include "core/scene/nodes/node_types.h"
#include "viewport/tools/commands/node_commands.h"

#include "app/files/project_dialog.h"
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QSettings>
#include <QWidget>

namespace camber {
namespace {

constexpr std::array fileNodeTypes{NodeType::Terrain3D, NodeType::Backdrop3D, NodeType::Image2D};

bool isEditedInPlace(const Format* format)
{
    return format && (format == &sceneFormat() || format->level);
}

QStringList readingFilters()
{
    QStringList filters;
    QStringList all;
    for (const Format& format : formats()) {
        const QStringList suffixes = format.suffixes + format.readOnlySuffixes;
        if (format.read) {
            filters << fileFilter(translated(format.label), suffixes);
            all << suffixes;
        }
    }
    for (const NodeType type : fileNodeTypes) {
        filters << fileFilterFor(type);
        all << suffixesFor(type);
    }
    // Some file dialogs tell the cases apart.
    all << all.join(' ').toUpper().split(' ');
    all.removeDuplicates();
    filters.prepend(fileFilter(FileFlows::tr("Everything that Camber reads"), all));
    return filters;
}

/// Without the file's name, which whatever shows them gives once.
QStringList warningsOf(const OpenedScene& opened, const QString& file)
{
    QStringList lines;
    for (const Error& warning : opened.warnings) {
        const QString text = translated(warning.message);
        lines << (warning.file != file.toStdString() ? describe(warning)
                  : warning.place.line > 0
                      ? FileFlows::tr("Line %1: %2").arg(QString::number(warning.place.line), text)
                      : text);
    }
    if (opened.scene.nodeCount() == 0 && opened.format != &sceneFormat())
        lines.prepend(FileFlows::tr("It holds no paths."));
    return lines;
}

/// A file as it was read, and what is needed to ask for its columns if they are in doubt.
struct FileReading {
    Result<OpenedScene> result;
    std::shared_ptr<const ImportSource> source;
    std::optional<TablePreview> table;
};

FileReading readFile(const QString& file, const ImportOptions& options, const std::stop_token& stop)
{
    FileReading reading{openSceneFile(file, options, stop, LevelLooks::LeaveOut)};
    const Result<OpenedScene>& result = reading.result;
    const auto doubtful = [](const Error& error) { return doubts::isAboutColumns(error.message); };
    const bool inDoubt = result ? result->format == findFormat("csv")
                                      && std::ranges::any_of(result->warnings, doubtful)
                                : doubtful(result.error());
    if (!inDoubt || !options.columns.empty())
        return reading;
    if (Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()))) {
        reading.table = previewCsv(*bytes);
        reading.source = std::make_shared<const ImportSource>(
            ImportSource{std::move(*bytes), file.toStdString(), options});
    }
    return reading;
}

} // namespace

FileFlows::FileFlows(Workspace& workspace, QSettings& settings, QWidget* window)
    : m_workspace(workspace), m_settings(settings), m_window(window),
      m_exports(workspace, settings, window)
{
}

void FileFlows::open(const QString& file, const ImportOptions& options)
{
    if (QFileInfo(file).isDir())
        return openFolder(file);
    // A glTF model may bring its cameras too, so it is opened as a scene.
    if (const std::optional<NodeType> type = nodeTypeForFile(file, 3); type && !isGltfName(file)) {
        newScene(typeInfo(*type).dimension);
        return importNode(nodeForFile(*type, file), options);
    }
    read(tr("Opening %1").arg(QFileInfo(file).fileName()), file, options,
         [this, file](Result<OpenedScene> result) { opened(file, std::move(result)); });
}

void FileFlows::read(const QString& title, const QString& file, const ImportOptions& options,
                     const std::function<void(Result<OpenedScene>)>& then)
{
    m_workspace.tasks().start(
        title, this,
        [file, options, stop = m_workspace.tasks().stopToken()] {
            return readFile(file, options, stop);
        },
        [this, title, file, then](FileReading reading) {
            if (!reading.table)
                return then(std::move(reading.result));
            auto* dialog =
                new ColumnsDialog(reading.source, *reading.table, m_workspace.tasks(), m_window);
            const auto answer = [this, title, file, then, dialog] {
                read(title, file, dialog->chosenOptions(), then);
            };
            connect(dialog, &QDialog::accepted, this, answer, answeredOnce);
            dialog->open();
        });
}

void FileFlows::opened(const QString& file, Result<OpenedScene>&& result)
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

    const bool isScene = result->format == &sceneFormat();
    // A level under another suffix could not be told from a scene when it is saved.
    const bool savesBack =
        isScene || (isEditedInPlace(result->format) && hasSuffix(file, result->format->suffixes));
    const QStringList warnings = warningsOf(*result, file);
    Tab& tab = m_workspace.add(std::move(*result), info.fileName());
    if (!savesBack) {
        tab.importedFrom = info.absoluteFilePath();
        addRecent(tab.importedFrom);
    } else if (!file.startsWith(":/")) {
        // An example opens as a new scene, so that saving asks where.
        markSaved(tab, info.absoluteFilePath());
        m_exports.recallConfirmed(tab);
    }
    if (isScene && !warnings.isEmpty())
        showError(m_window, tr("The scene opened, with changes."), warnings.join('\n'));
    else
        m_workspace.setNotice(tab, {tr("Opened %1.").arg(info.fileName()), warnings});
}

void FileFlows::bringIn(const QString& file, bool dropped)
{
    Tab* tab = m_workspace.current();
    if (!tab || QFileInfo(file).isDir())
        return open(file);
    const int dimension = tab->view.dimension();
    const Node& selected =
        tab->document.scene().node(tab->document.selection().current().value_or(NodeId::Root));
    // A repeat takes as a child what would otherwise be a terrain, or open in a tab of its own.
    if (selected.as<Repeat>() && hasSuffix(file, {"tscn", "scn"}))
        return importNode(
            nodeForFile(dimension == 2 ? NodeType::Backdrop2D : NodeType::Backdrop3D, file));
    if (const std::optional<NodeType> type = nodeTypeForFile(file, 2);
        selected.as<Repeat>() && type)
        return importNode(nodeForFile(*type, file));
    if (const std::optional<NodeType> type = nodeTypeForFile(file, dimension);
        type && !isGltfName(file))
        return importNode(nodeForFile(*type, file));
    const QString name = QFileInfo(file).fileName();
    const ImportOptions options{.plane = dimension == 3 ? ImportPlane::XZ : ImportPlane::XY,
                                .mapOrigin =
                                    tab->document.scene().root().as<SceneSettings>()->mapOrigin};
    read(tr("Loading %1").arg(name), file, options,
         [this, tab, document = QPointer(&tab->document), file, name,
          dropped](Result<OpenedScene> result) {
             if (!document || (dropped && (!result || isEditedInPlace(result->format))))
                 opened(file, std::move(result));
             else if (result)
                 imported(*tab, file, *result);
             else
                 showError(m_window, tr("\"%1\" could not be imported.").arg(name),
                           describe(result.error()));
         });
}

void FileFlows::carry(NodeId follower, const QString& file)
{
    Tab& tab = *m_workspace.current();
    const int dimension = tab.document.scene().node(follower).dimension();
    const std::optional<NodeType> type =
        hasSuffix(file, {"tscn", "scn"})
            ? (dimension == 2 ? NodeType::Backdrop2D : NodeType::Backdrop3D)
        : hasSuffix(file, suffixesFor(NodeType::Backdrop3D)) ? NodeType::Backdrop3D
                                                             : nodeTypeForFile(file, 2);
    if (!type || type == NodeType::Terrain3D)
        return drop(file);
    if (typeInfo(*type).dimension != dimension) {
        return showError(m_window,
                         tr("\"%1\" could not be imported.").arg(QFileInfo(file).fileName()),
                         tr("A 3D follower carries models and Godot scenes, and a 2D one pictures "
                            "and Godot scenes."));
    }
    loadAndAdd(tab, nodeForFile(*type, file), {}, follower);
}

void FileFlows::chooseAndCarry(NodeId follower)
{
    Tab* tab = m_workspace.current();
    const QStringList suffixes =
        suffixesFor(tab->document.scene().node(follower).dimension() == 2 ? NodeType::Image2D
                                                                          : NodeType::Backdrop3D)
        + QStringList{"tscn", "scn"};
    chooseFileToOpen(
        m_window, tr("Carry a File"), {fileFilter(tr("What a follower can carry"), suffixes)},
        startFolder(), [this, tab, follower](const QString& file) {
            if (m_workspace.current() == tab && tab->document.scene().contains(follower))
                carry(follower, file);
        });
}

void FileFlows::imported(Tab& tab, const QString& file, const OpenedScene& opened)
{
    const QFileInfo info(file);
    m_settings.setValue("folder", info.path());
    finishTyping();
    Assets assets = tab.document.assets();
    assets.insert(opened.assets.begin(), opened.assets.end());
    Edit edit(tab.document, tr("Import %1").arg(info.fileName()));
    std::vector<Error> renamed;
    const Scene fitted =
        fitForImport(opened.scene, edit.scene(), info.baseName().toStdString(), renamed);
    const Selection added{edit.addCopies(NodeId::Root, fitted, fitted.root().children)};
    if (const auto& origin = opened.scene.root().as<SceneSettings>()->mapOrigin;
        origin && !edit.scene().root().as<SceneSettings>()->mapOrigin)
        edit.node(NodeId::Root).as<SceneSettings>()->mapOrigin = origin;
    edit.select(added);
    tab.document.setAssets(std::move(assets));
    QStringList lines = warningsOf(opened, file);
    for (const Error& warning : renamed)
        lines << describe(warning);
    // Past a limit the edit is refused, and the status bar says why.
    if (edit.commit())
        tab.view.frameSelection();
    else if (!added.nodes.empty())
        return;
    m_workspace.setNotice(tab, {tr("Imported %1.").arg(info.fileName()), lines});
}

void FileFlows::importNode(const Node& node, const ImportOptions& options)
{
    const QFileInfo file(QString::fromStdString(assetKeyOf(node)->file));
    m_settings.setValue("folder", file.path());
    Tab& tab = *m_workspace.current();
    const auto guessed = std::make_shared<Node>(node);
    m_workspace.tasks().start(
        tr("Loading %1").arg(file.fileName()), &tab.document,
        [guessed, options] { return guessLayout(*guessed, options); },
        [this, &tab, file, guessed](const Result<HeightmapGuess>& guess) {
            if (!guess)
                return showError(m_window, tr("\"%1\" could not be imported.").arg(file.fileName()),
                                 describe(guess.error()));
            if (!guess->needsConfirming())
                return loadAndAdd(tab, *guessed, guess->notes);
            auto* dialog =
                new HeightmapDialog(file.filePath(), *guess, m_workspace.tasks(), m_window);
            const auto answer = [this, &tab, guessed, dialog] {
                guessed->as<Terrain>()->layout = dialog->chosenLayout();
                loadAndAdd(tab, *guessed, {});
            };
            connect(dialog, &QDialog::accepted, &tab.document, answer, answeredOnce);
            dialog->open();
        });
}

void FileFlows::loadAndAdd(Tab& tab, const Node& node, const std::vector<Message>& notes,
                           NodeId carrier)
{
    const AssetKey key = *assetKeyOf(node);
    const QString name = QFileInfo(QString::fromStdString(key.file)).fileName();
    m_workspace.tasks().start(
        tr("Loading %1").arg(name), &tab.document,
        [key, stop = m_workspace.tasks().stopToken()] { return loadAsset(key, stop); },
        [this, &tab, key, name, node, notes, carrier](const Asset& asset) {
            if (asset.error)
                return showError(m_window, tr("\"%1\" could not be imported.").arg(name),
                                 describe(*asset.error));
            finishTyping();
            Node fitted = node;
            QStringList lines;
            for (const std::vector<Message>& messages : {notes, fitToAsset(fitted, asset)}) {
                for (const Message& message : messages)
                    lines << translated(message);
            }
            // Nothing in a file tells, but this is the suffix that Unity writes.
            if (hasSuffix(name, {"raw"}) && key.layout.axes != HeightmapAxes::Unity)
                lines << tr("If it is from Unity, set the terrain's Axes to Unity.");
            Assets assets = tab.document.assets();
            assets[key] = asset;
            tab.document.setAssets(std::move(assets));
            if (carrier != NodeId::Root && tab.document.scene().contains(carrier))
                return commands::carry(tab.document, tr("Import %1").arg(name), carrier, fitted);
            commands::createNode(tab.document, tr("Import %1").arg(name), fitted, tab.view.focus());
            tab.view.frameSelection();
            m_workspace.setNotice(tab, {tr("Imported %1.").arg(name), lines});
        });
}

void FileFlows::chooseAndOpen()
{
    chooseFileToOpen(m_window, tr("Open"), readingFilters(), startFolder(),
                     [this](const QString& file) { open(file); });
}

void FileFlows::openFolder(const QString& folder)
{
    m_settings.setValue("projectFolder", folder);
    m_workspace.tasks().start(
        tr("Looking for levels in %1").arg(QDir(folder).dirName()), this,
        [folder, stop = m_workspace.tasks().stopToken()] { return listLevels(folder, stop); },
        [this, folder](const std::vector<ListedLevel>& levels) {
            if (levels.empty())
                return showError(m_window,
                                 tr("\"%1\" holds no levels.").arg(QDir(folder).dirName()),
                                 tr("Choose the folder of a Godot project, or one with Tiled maps "
                                    "or LDtk projects."));
            (new ProjectDialog(m_window, folder, levels, [this](const QString& file) {
                open(file);
            }))->open();
        });
}

void FileFlows::chooseAndOpenFolder()
{
    auto* dialog = new QFileDialog(m_window, tr("Open Project Folder"),
                                   m_settings.value("projectFolder", startFolder()).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(820, 520);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, &FileFlows::openFolder, answeredOnceClosed);
    dialog->open();
}

void FileFlows::chooseAndImport(std::optional<NodeType> type)
{
    chooseFileToOpen(m_window, tr("Import"),
                     type ? QStringList{fileFilterFor(*type)} : readingFilters(), startFolder(),
                     [this, type](const QString& file) {
                         if (type && m_workspace.current())
                             importNode(nodeForFile(*type, file));
                         else
                             importFile(file);
                     });
}

void FileFlows::locateFile(NodeId id)
{
    Document& document = m_workspace.current()->document;
    const AssetKey lost = assetKeyOf(document.scene().node(id)).value_or(AssetKey{});
    const QFileInfo old(QString::fromStdString(lost.file));
    chooseFileToOpen(
        m_window,
        old.exists() ? tr("Replace %1").arg(old.fileName()) : tr("Locate %1").arg(old.fileName()),
        {fileFilterFor(document.scene().node(id).type)},
        old.dir().exists() ? old.path() : startFolder(), [&document, lost](const QString& file) {
            Edit edit(document, tr("Locate File"));
            document.scene().forEach([&](const Node& node) {
                if (assetKeyOf(node) == lost)
                    setFileOf(edit.node(node.id), file);
            });
            edit.commit();
        });
}

QStringList FileFlows::recentFiles() const
{
    return m_settings.value("recentFiles").toStringList();
}

void FileFlows::markSaved(Tab& tab, const QString& file)
{
    tab.document.markSaved(file);
    addRecent(file);
}

void FileFlows::addRecent(const QString& file)
{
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
