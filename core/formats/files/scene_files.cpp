#include "core/formats/files/scene_files.h"

#include "core/formats/files/atomic_file.h"
#include "core/formats/heightmap_reader.h"
#include "core/formats/mesh_reader.h"
#include "core/formats/picture_reader.h"
#include "core/ground/hills.h"
#include "core/load/conventions.h"
#include "core/load/text_file.h"
#include "core/scene/node_types.h"
#include "core/scene/scene_text.h"

#include <QDir>
#include <QFileInfo>

namespace camber {
namespace {

/// With links resolved, since ".." in a file name is taken by its spelling.
QString realFolderOf(const QString& file)
{
    const QFileInfo given(file);
    const QDir folder = QFileInfo(given.exists() ? given.canonicalFilePath() : file).absoluteDir();
    return folder.exists() ? folder.canonicalPath() : folder.absolutePath();
}

Result<LoadedScene> readScene(const QString& file)
{
    if (file.startsWith(":/")) {
        QFile resource(file);
        if (resource.open(QIODevice::ReadOnly))
            return sceneFromText(resource.readAll().toStdString());
    }
    if (const std::optional<NodeType> type = nodeTypeForFile(file, 3);
        type && QFileInfo::exists(file)) {
        LoadedScene loaded;
        loaded.scene.add(NodeId::Root, nodeForFile(*type, file));
        return loaded;
    }
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()));
    if (!bytes)
        return bytes.error();
    return sceneFromText(std::move(*bytes), realFolderOf(file).toStdString());
}

} // namespace

Result<OpenedScene> openSceneFile(const QString& file)
{
    Result<LoadedScene> loaded = readScene(file);
    if (!loaded) {
        loaded.error().file = file.toStdString();
        return loaded.error();
    }
    OpenedScene opened{.scene = std::move(loaded->scene), .warnings = std::move(loaded->warnings)};
    for (Error& warning : opened.warnings)
        warning.file = file.toStdString();
    for (const AssetKey& key : assetKeysOf(opened.scene))
        opened.assets[key] = loadAsset(key);
    if (nodeTypeForFile(file, 3)) {
        // The file is the one asset, so without it there is nothing to open.
        const Asset& asset = opened.assets.begin()->second;
        if (asset.error)
            return *asset.error;
        fitToAsset(opened.scene.node(opened.scene.root().children.front()), asset);
    }
    opened.cache.update(opened.scene, opened.assets);
    return opened;
}

Result<> saveSceneFile(const Scene& scene, const QString& file)
{
    const std::string text = sceneToText(scene, realFolderOf(file).toStdString());
    if (std::ssize(text) > limits::textBytes) {
        return Error{
            {CAMBER_TR("Formats", "The scene would be larger than the limit of %1 MiB, and "
                                  "could not be opened again."),
             limits::textBytes >> 20},
            {},
            file.toStdString()};
    }
    return writeAtomically(file, text);
}

Asset loadAsset(const AssetKey& key)
{
    Asset asset;
    const auto store = [&](const auto& result, auto& field) {
        if (result)
            field = *result;
        else
            asset.error = result.error();
    };
    const QString file = QString::fromStdString(key.file);
    if (key.type == NodeType::Backdrop3D)
        store(readMesh(file), asset.mesh);
    else if (key.type == NodeType::Image2D)
        store(readPicture(file), asset.picture);
    else if (!file.isEmpty())
        store(readHeightmap(file, {key.rawColumns, key.encoding == HeightEncoding::TerrainRgb}),
              asset.heights);
    else
        asset.heights = generateHills(static_cast<std::uint32_t>(key.seed));
    return asset;
}

QStringList suffixesFor(NodeType type)
{
    return type == NodeType::Terrain3D    ? heightmapSuffixes()
           : type == NodeType::Backdrop3D ? meshSuffixes()
                                          : pictureSuffixes();
}

std::optional<NodeType> nodeTypeForFile(const QString& file, int dimension)
{
    using enum NodeType;
    const QString suffix = QFileInfo(file).suffix().toLower();
    for (const NodeType type :
         {dimension == 2 ? Image2D : Terrain3D, Terrain3D, Backdrop3D, Image2D}) {
        if (suffixesFor(type).contains(suffix))
            return type;
    }
    return std::nullopt;
}

Node nodeForFile(NodeType type, const QString& file)
{
    Node node = typeInfo(type).defaults;
    node.name = legalName(QFileInfo(file).completeBaseName().toStdString());
    setFileOf(node, file);
    return node;
}

void setFileOf(Node& node, const QString& file)
{
    std::string& name = node.as<Terrain>()    ? node.as<Terrain>()->heightmap
                        : node.as<Backdrop>() ? node.as<Backdrop>()->file
                                              : node.as<Image>()->file;
    const QFileInfo info(file);
    const QDir folder = info.absoluteDir();
    const QDir real(folder.exists() ? folder.canonicalPath() : folder.path());
    name = file.isEmpty() ? std::string() : real.filePath(info.fileName()).toStdString();
}

void fitToAsset(Node& node, const Asset& asset)
{
    if (asset.picture)
        node.position = Vec3(asset.picture->width(), asset.picture->height(), 0) / 2;
    Terrain* terrain = node.as<Terrain>();
    if (!terrain || !asset.heights)
        return;
    const HeightField& field = *asset.heights;
    const Vec2 cells(std::max(1, field.columns() - 1), std::max(1, field.rows() - 1));
    terrain->size = (cells * (Terrain{}.size.x() / cells.maxCoeff())).array().round().max(1);
    const double low = field.storedMin() / field.fullScale();
    const double high = field.storedMax() / field.fullScale();
    if (high - low > 4) {
        // These are heights in metres already; spread the terrain so that it is not all spikes.
        terrain->heightScale = 1;
        terrain->heightOffset = 0;
        terrain->size *= std::clamp(std::round((high - low) / 80), 1.0, 1e5);
    } else if (high > low) {
        terrain->heightScale = std::min(std::round(10 / (high - low)) * 10, 1e6);
        terrain->heightOffset = -std::round(std::clamp(low * terrain->heightScale, -1e9, 1e9));
    }
}

} // namespace camber
