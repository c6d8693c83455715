#include "core/formats/files/asset_nodes.h"

#include "core/formats/baked/gltf.h"
#include "core/formats/files/format_table.h"
#include "core/formats/heightmap_reader.h"
#include "core/formats/mesh_reader.h"
#include "core/formats/picture_reader.h"
#include "core/ground/hills.h"
#include "core/load/conventions.h"
#include "core/load/text_file.h"
#include "core/scene/node_types.h"

#include <QDir>
#include <QFileInfo>

namespace camber {
namespace {

bool isOwnGltfFile(const QString& file)
{
    QFile input(file);
    return hasSuffix(file, {"gltf", "glb"}) && QFileInfo(file).isFile()
           && input.open(QIODevice::ReadOnly)
           && isCamberGltf(input.read(gltfHeadBytes).toStdString());
}

} // namespace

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
        store(readHeightmap(
                  file, {key.layout.rawColumns, key.layout.encoding == HeightEncoding::TerrainRgb}),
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
    if (isOwnGltfFile(file))
        return std::nullopt;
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
