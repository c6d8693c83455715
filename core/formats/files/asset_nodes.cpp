#include "core/formats/files/asset_nodes.h"

#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/assets/picture_reader.h"
#include "core/formats/baked/gltf.h"
#include "core/ground/hills.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include "core/formats/files/level_files.h"
#include <QDir>
#include <QFileInfo>

namespace camber {
namespace {

bool isOwnGltfFile(const QString& file)
{
    QFile input(file);
    return isGltfName(file) && QFileInfo(file).isFile() && input.open(QIODevice::ReadOnly)
           && isCamberGltf(input.read(gltfHeadBytes).toStdString());
}

/// Whether the samples of a map are heights, and not levels that were stretched from black to
/// white.
bool holdsHeights(const HeightField& field, const HeightmapTags::Heights& heights)
{
    constexpr double aboveEverest = 9000;
    const bool stretched = field.fullScale() == 1
                               ? field.storedMin() == 0 && field.storedMax() == 1
                               : field.storedMax() == field.fullScale()
                                     || field.storedMax() * heights.scale > aboveEverest;
    return heights.stated || !stretched;
}

/// For a heightmap that does not say how large it is.
void giveProportions(Terrain& terrain, const HeightField& field, bool inMetres)
{
    const Vec2 cells(field.columns() - 1, field.rows() - 1);
    terrain.size = (cells * (Terrain{}.size.x() / cells.maxCoeff())).array().round().max(1);
    // Real heights need room, or the terrain would be all spikes.
    const double relief =
        (field.storedMax() - field.storedMin()) / field.fullScale() * std::abs(terrain.heightScale);
    if (inMetres)
        terrain.size *= std::clamp(std::round(relief / 80), 1.0, 1e5);
}

std::vector<Message> fitTerrain(Terrain& terrain, const HeightField& field)
{
    HeightmapTags tags = readHeightmapTags(QString::fromStdString(terrain.heightmap));
    const double low = field.storedMin() / field.fullScale();
    const double high = field.storedMax() / field.fullScale();
    const bool encoded = terrain.layout.encoding != HeightEncoding::Gray;
    const bool tagged = !encoded && tags.heights && holdsHeights(field, *tags.heights);
    const bool inMetres = encoded || tagged || high - low > 4;
    const auto inRange = [](double value) {
        return std::clamp(value, -limits::coordinate, limits::coordinate);
    };
    if (tagged) {
        terrain.heightScale = inRange(tags.heights->scale * field.fullScale());
        terrain.heightOffset = inRange(tags.heights->offset);
    } else if (inMetres) {
        terrain.heightScale = 1;
        terrain.heightOffset = 0;
    } else if (high > low) {
        terrain.heightScale = std::min(std::round(10 / (high - low)) * 10, 1e6);
        terrain.heightOffset = -std::round(inRange(low * terrain.heightScale));
    }
    if (tags.heights && !inMetres) {
        tags.notes.emplace_back(CAMBER_TR("Formats",
                                          "Its samples look like grey levels, and not "
                                          "like heights. Set the terrain's Height scale."));
    }
    if (tags.spacing) {
        const Vec2 spacing =
            turnOf(terrain.layout.orientation).cwiseAbs().cast<double>() * *tags.spacing;
        terrain.size = spacing.cwiseProduct(Vec2(field.columns() - 1, field.rows() - 1))
                           .cwiseMin(limits::coordinate);
    } else {
        giveProportions(terrain, field, inMetres);
    }
    return std::move(tags.notes);
}

} // namespace

Asset loadAsset(const AssetKey& key, const std::stop_token& stop)
{
    Asset asset;
    const auto store = [&](const auto& result, auto& field) {
        if (result)
            field = *result;
        else
            asset.error = result.error();
    };
    const QString file = QString::fromStdString(key.file);
    if (key.file.starts_with(otherShareMark))
        asset.error = Error{
            CAMBER_TR("Formats",
                      "A file on another network share than its scene is not opened, since that "
                      "would send your credentials there. Give the share a drive letter, and "
                      "choose the file again."),
            {},
            relativeFileName(key.file, {})};
    else if (key.kind == AssetKind::Model)
        store(readMesh(file, stop), asset.mesh);
    else if (key.kind == AssetKind::Level)
        store(readLevelScenery(file, stop), asset.scenery);
    else if (key.kind == AssetKind::Picture)
        store(readPicture(file), asset.picture);
    else if (!file.isEmpty())
        store(readHeightmap(file, key.layout), asset.heights);
    else
        asset.heights = generateHills(static_cast<std::uint32_t>(key.seed));
    return asset;
}

QStringList suffixesFor(NodeType type)
{
    const AssetKind kind = typeInfo(type).asset(typeInfo(type).defaults).kind;
    return kind == AssetKind::Level       ? levelSuffixes()
           : kind == AssetKind::Heightmap ? heightmapSuffixes()
           : kind == AssetKind::Model     ? meshSuffixes()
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
    const Property& name =
        *std::ranges::find(typeInfo(node).properties, PropertyType::File, &Property::type);
    const QFileInfo info(file);
    const QDir folder = info.absoluteDir();
    const QDir real(folder.exists() ? folder.canonicalPath() : folder.path());
    name.access.set(node, file.isEmpty() ? "" : real.filePath(info.fileName()).toStdString());
}

Result<HeightmapGuess> guessLayout(Node& node, const ImportOptions& options)
{
    Terrain* terrain = node.as<Terrain>();
    if (!terrain)
        return HeightmapGuess();
    const int columns = QString::fromStdString(options.columns).toInt();
    HeightmapGuess guess = guessHeightmap(QString::fromStdString(terrain->heightmap), columns);
    if (!options.columns.empty()
        && (guess.kind != HeightmapGuess::Kind::Raw || columns < 2 || columns > imageSideLimit)) {
        return Error{{CAMBER_TR("Formats", "Of heightmaps, only a RAW file takes --columns: the "
                                           "samples in one row, from 2 to %1."),
                      imageSideLimit}};
    }
    // An export reorders the samples for Unity alone.
    if (options.axes == ExportAxes::Unity)
        guess.layout.axes = HeightmapAxes::Unity;
    terrain->layout = guess.layout;
    node.rotation.y() = guess.turn;
    return guess;
}

std::vector<Message> fitToAsset(Node& node, const Asset& asset)
{
    if (asset.picture)
        node.position = Vec3(asset.picture->width(), asset.picture->height(), 0) / 2;
    Terrain* terrain = node.as<Terrain>();
    return terrain && asset.heights ? fitTerrain(*terrain, *asset.heights) : std::vector<Message>();
}

} // namespace camber
