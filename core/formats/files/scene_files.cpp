#include "core/formats/files/scene_files.h"

#include "core/base/text_file.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/cameras/gltf_cameras.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/atomic_file.h"
#include "core/formats/files/format_table.h"
#include "core/formats/levels/baseline.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "core/system/file_system.h"

#include <QDir>
#include <QFileInfo>

#include <new>

namespace camber {
namespace {

Result<OpenedScene> readGltfModel(const QString& file)
{
    CAMBER_TRY_SET(LoadedScene loaded,
                   importGltfModel(file, nodeForFile(NodeType::Backdrop3D, file)));
    CAMBER_TRY(loaded.scene.checkLimits());
    return OpenedScene{.scene = std::move(loaded.scene), .warnings = std::move(loaded.warnings)};
}

Result<OpenedScene> readScene(const QString& file, const ImportOptions& options)
{
    QFile resource(file);
    const bool builtIn = file.startsWith(":/") && resource.open(QIODevice::ReadOnly);
    if (const std::optional<NodeType> type = nodeTypeForFile(file, 3);
        type && QFileInfo::exists(file)) {
        if (isGltfName(file))
            return readGltfModel(file);
        OpenedScene opened;
        opened.scene.add(NodeId::Root, nodeForFile(*type, file));
        return opened;
    }
    CAMBER_TRY_SET(std::string bytes, builtIn ? resource.readAll().toStdString()
                                              : readFileBytes(pathFromUtf8(file.toStdString())));
    CAMBER_TRY_SET(const Format* format, formatToRead(file, bytes));
    ImportSource source{std::move(bytes), (builtIn ? file : realFileName(file)).toStdString(),
                        options};
    CAMBER_TRY_SET(LoadedScene loaded, format->read(source));
    // The reader of scene files has checked them.
    CAMBER_TRY(format == &sceneFormat() ? Result<>() : loaded.scene.checkLimits());
    // A level under another suffix could not be told from a scene when it is saved.
    std::shared_ptr<const Baseline> baseline;
    if (!builtIn
        && (format == &sceneFormat() || (format->level && hasSuffix(file, format->suffixes))))
        baseline = std::make_shared<Baseline>(realFileName(file), std::move(source.bytes), loaded);
    return OpenedScene{.scene = std::move(loaded.scene),
                       .warnings = std::move(loaded.warnings),
                       .format = format,
                       .baseline = std::move(baseline)};
}

} // namespace

Result<OpenedScene> openSceneFile(const QString& file, const ImportOptions& options,
                                  const std::stop_token& stop, LevelLooks looks)
try {
    // An importer may name another file that this one refers to.
    const auto nameFile = [given = file.toStdString(),
                           real = realFileName(file).toStdString()](Error& error) {
        if (error.file.empty() || error.file == real)
            error.file = given;
    };
    Result<OpenedScene> opened = readScene(file, options);
    if (!opened) {
        nameFile(opened.error());
        return opened;
    }
    std::ranges::for_each(opened->warnings, nameFile);
    if (!opened->format && assetKeyOf(opened->scene.node(opened->scene.root().children.front()))) {
        // The file is the one asset, so without it there is nothing to open.
        Node& node = opened->scene.node(opened->scene.root().children.front());
        const Result<HeightmapGuess> guess = guessLayout(node, options);
        if (!guess)
            return Error{guess.error().message, {}, file.toStdString()};
        const AssetKey key = *assetKeyOf(node);
        const Asset& asset = opened->assets[key] = loadAsset(key, stop);
        if (asset.error)
            return *asset.error;
        for (const std::vector<Message>& notes :
             {guess->notes, guess->doubts, fitToAsset(node, asset)}) {
            for (const Message& note : notes)
                opened->warnings.push_back({note, {}, file.toStdString()});
        }
    }
    completeScene(*opened, stop, looks);
    return opened;
} catch (const std::bad_alloc&) {
    return Error{CAMBER_TR("Formats", "There is not enough memory to read this file."),
                 {},
                 file.toStdString()};
}

Result<> saveSceneFile(const Scene& scene, const QString& file)
{
    const Result<Exported> text =
        sceneFormat().write({scene, {}, {}, realFileName(file).toStdString()});
    if (!text)
        return Error{text.error().message, {}, file.toStdString()};
    return writeAtomically(file, text->bytes);
}

void completeScene(OpenedScene& opened, const std::stop_token& stop, LevelLooks looks)
{
    for (const AssetKey& key : assetKeysOf(opened.scene)) {
        if (!opened.assets.contains(key)
            && (key.kind != AssetKind::Level || looks == LevelLooks::Load))
            opened.assets[key] = loadAsset(key, stop);
    }
    opened.cache.update(opened.scene, opened.assets);
}

QString realFileName(const QString& file)
{
    const QFileInfo link(file);
    const QFileInfo given(link.isSymLink() && !link.exists() ? link.symLinkTarget() : file);
    QString real = given.canonicalFilePath();
    if (const QDir folder = given.dir(); real.isEmpty()) {
        real = QDir(folder.exists() ? folder.canonicalPath() : folder.absolutePath())
                   .filePath(given.fileName());
    }
    return QString::fromStdString(utf8FromPath(spelledAsOnDisk(pathFromUtf8(real.toStdString()))));
}

Result<NodeId> findNode(const Scene& scene, const QString& name)
{
    const std::string wanted = name.toStdString();
    if (const std::optional<NodeId> id = scene.find(wanted))
        return *id;
    std::vector<NodeId> matches;
    scene.forEach([&](const Node& node) {
        if (node.name == wanted)
            matches.push_back(node.id);
    });
    if (matches.size() == 1)
        return matches.front();
    if (matches.empty())
        return Error{{CAMBER_TR("Command", "The scene has no node \"%1\"."), wanted}};
    return Error{
        {CAMBER_TR("Command", "Several nodes are named \"%1\". Give its path, such as \"%2\"."),
         wanted, scene.pathOf(matches.front())}};
}

} // namespace camber
