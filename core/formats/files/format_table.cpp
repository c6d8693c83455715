#include "core/formats/files/format_table.h"

#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/formats/assets/asset_file.h"
#include "core/formats/baked/baked.h"
#include "core/formats/baked/gltf.h"
#include "core/formats/baked/scene_part.h"
#include "core/formats/common/decoding.h"
#include "core/formats/common/json_text.h"
#include "core/formats/drawings/svg.h"
#include "core/formats/levels/godot/godot.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/lists/path_node.h"
#include "core/formats/lists/point_lists.h"

#include "core/formats/levels/ldtk/ldtk.h"
#include <QRegularExpression>

namespace camber {
namespace {

Result<LoadedScene> importSceneFile(const ImportSource& source)
{
    Result<std::string> text = decodeText(source.bytes);
    return text ? sceneFromText(std::move(*text), folderOfFile(source.file)) : text.error();
}

Result<Exported> exportSceneFile(const ExportSource& source)
{
    const std::string folder = folderOfFile(source.file);
    const NodeId top = source.options.node;
    Exported exported{top == NodeId::Root ? sceneToText(source.scene, folder)
                                          : sceneToText(scenePart(source.scene, top), folder)};
    if (std::ssize(exported.bytes) > limits::textBytes) {
        return Error{
            {CAMBER_TR("Formats", "The scene would be larger than the limit of %1 MiB, and "
                                  "could not be opened again."),
             limits::textBytes >> 20}};
    }
    return exported;
}

/// Where rows share a suffix, the first is the one that is written, and the first to recognise a
/// file reads it.
std::vector<Format> pathFormats()
{
    const Text godot = CAMBER_TR(
        "Format",
        "Paths and what is built on them, followers with their timing, cameras and bodies. "
        "The rest is kept as metadata.");
    const Text gltf = CAMBER_TR(
        "Format",
        "Meshes with their materials, lines, cameras, and all that moves as a baked animation.");
    return {
        {.name = "camber",
         .label = CAMBER_TR("Format", "Camber scene"),
         .holds = CAMBER_TR("Format", "Everything. A copy of the scene, or of one node of it."),
         .suffixes = {"camber.json"},
         .read = importSceneFile,
         .write = exportSceneFile,
         .recognises = [](JsonValue root) { return textUnder(root, "format") == "camber"; }},
        {.name = "godot",
         .alias = "godot4",
         .label = CAMBER_TR("Format", "Godot 4"),
         .holds = godot,
         .suffixes = {"tscn", "tres"},
         .readOnlySuffixes = {"escn", "scn", "res"},
         .read = godotLevels.read,
         .write = exportGodot4,
         .signature = "[gd_",
         .level = &godotLevels},
        {.name = "godot3",
         .label = CAMBER_TR("Format", "Godot 3"),
         .holds = godot,
         .suffixes = {"tscn", "tres"},
         .write = exportGodot3,
         .level = &godotLevels},
        {.name = "glb",
         .label = CAMBER_TR("Format", "glTF, binary"),
         .holds = gltf,
         .suffixes = {"glb"},
         .options = Format::Step | Format::Seconds | Format::Terrain,
         .read = importCamberGltf,
         .write = exportGlb},
        {.name = "gltf",
         .label = CAMBER_TR("Format", "glTF, text"),
         .holds = gltf,
         .suffixes = {"gltf"},
         .options = Format::Step | Format::Seconds | Format::Terrain,
         .read = importCamberGltf,
         .write = exportGltf},
        {.name = "json",
         .alias = "baked-json",
         .label = CAMBER_TR("Format", "Baked JSON"),
         .holds = CAMBER_TR("Format", "Position, direction, time and speed at each step along the "
                                      "paths, with their control points and markers."),
         .suffixes = {"json"},
         .options = Format::Step | Format::Axes | Format::Points | Format::Frames,
         .read = importBakedJson,
         .write = exportBakedJson,
         .recognises = [](JsonValue root) { return textUnder(root, "format") == "camber-baked"; }},
        {.name = "csv",
         .label = CAMBER_TR("Format", "CSV"),
         .holds = CAMBER_TR("Format", "Position, direction, time and speed at each step along the "
                                      "paths, as a table."),
         .suffixes = {"csv"},
         .readOnlySuffixes = {"tsv", "txt"},
         .options = Format::Step | Format::Axes | Format::Points | Format::Columns | Format::Frames,
         .read = importCsv,
         .write = exportBakedCsv},
        {.name = "svg",
         .label = CAMBER_TR("Format", "SVG drawing"),
         .holds = CAMBER_TR("Format", "The exact curves. 3D paths are seen from above."),
         .suffixes = {"svg"},
         .readOnlySuffixes = {"svgz"},
         .read = importSvg,
         .write = exportSvg,
         .signature = "<svg"},
    };
}

std::vector<Format> mapAndListFormats()
{
    const Text tiled = CAMBER_TR("Format", "Polylines and polygons. 3D paths are seen from above.");
    return {
        {.name = "tmx",
         .label = CAMBER_TR("Format", "Tiled map, XML"),
         .holds = tiled,
         .suffixes = {"tmx"},
         .options = Format::Tolerance,
         .read = importTiled,
         .write = exportTmx,
         .signature = "<map",
         .level = &tiledLevels},
        {.name = "tmj",
         .label = CAMBER_TR("Format", "Tiled map, JSON"),
         .holds = tiled,
         .suffixes = {"tmj", "json"},
         .options = Format::Tolerance,
         .read = importTiled,
         .write = exportTmj,
         .recognises = isTiledJson,
         .level = &tiledLevels},
        {.name = "ldtk",
         .label = CAMBER_TR("Format", "LDtk project"),
         .holds = CAMBER_TR(
             "Format",
             "The arrays of points that its entities have. It can only be updated in place."),
         .suffixes = {"ldtk"},
         .readOnlySuffixes = {"ldtkl"},
         .read = importLdtk,
         .write = exportLdtk,
         .recognises = isLdtkJson,
         .level = &ldtkLevels},
        {.name = "pathnode",
         .label = CAMBER_TR("Format", "PathNode JSON"),
         .holds = CAMBER_TR("Format", "2D paths and their followers, for a Lua engine."),
         .suffixes = {"json"},
         .read = importPathNode,
         .write = exportPathNode,
         .recognises = isPathNodeJson},
        {.name = "geojson",
         .label = CAMBER_TR("Format", "GeoJSON"),
         .suffixes = {"geojson", "json"},
         .options = Format::Points,
         .read = importGeoJson,
         .recognises = isGeoJson},
        {.name = "points",
         .label = CAMBER_TR("Format", "JSON list of points"),
         .suffixes = {"json"},
         .options = Format::Points | Format::Columns,
         .read = importPointJson,
         // What has nodes is a scene whose header is wrong, and that reader can say how.
         .recognises = [](JsonValue root) { return !root.find("nodes"); }},
    };
}

std::vector<Format> groundFormats()
{
    const Text terrain =
        CAMBER_TR("Format", "One terrain, with its roads graded and its rivers carved.");
    return {
        {.name = "obj",
         .label = CAMBER_TR("Format", "Meshes, OBJ"),
         .holds = CAMBER_TR("Format", "Sweeps, repeats, ropes and rivers, with their materials."),
         .suffixes = {"obj"},
         .options = Format::Axes,
         .write = exportObj},
        {.name = "png",
         .label = CAMBER_TR("Format", "Heightmap, 16-bit PNG"),
         .holds = terrain,
         .suffixes = {"png"},
         .options = Format::Axes,
         .write = exportTerrainPng},
        {.name = "r16",
         .label = CAMBER_TR("Format", "Heightmap, R16"),
         .holds = terrain,
         .suffixes = {"r16", "raw"},
         .options = Format::Axes,
         .write = exportTerrainR16}};
}

template <class Matches>
const Format* firstFormat(const Matches& matches)
{
    const auto found = std::ranges::find_if(formats(), matches);
    return found == formats().end() ? nullptr : &*found;
}

/// The start of a text in any encoding, as far as it is ASCII.
QString asciiHead(const std::string& bytes)
{
    std::string head = bytes.substr(0, 8192);
    std::erase_if(head, [](unsigned char c) { return c == 0 || c > 127; });
    return QString::fromStdString(head).trimmed();
}

Result<const Format*> dialectOf(const QString& file, const std::string& bytes, const QString& head)
{
    // Scenes as Camber saves them are not parsed twice.
    static const QRegularExpression ownHeader(R"(^\{\s*"format"\s*:\s*"camber")");
    if (head.contains(ownHeader))
        return &sceneFormat();
    CAMBER_TRY_SET(const auto document, decodeJson(bytes));
    const bool namedAsScene = hasSuffix(file, sceneFormat().suffixes);
    const Format* format = firstFormat([&](const Format& each) {
        return each.recognises && (each.write || !namedAsScene)
               && each.recognises(document->root());
    });
    return format ? format : &sceneFormat();
}

} // namespace

std::span<const Format> formats()
{
    static const std::vector<Format> table = [] {
        std::vector<Format> rows = pathFormats();
        std::ranges::copy(mapAndListFormats(), std::back_inserter(rows));
        std::ranges::copy(groundFormats(), std::back_inserter(rows));
        return rows;
    }();
    return table;
}

const Format& sceneFormat()
{
    return formats().front();
}

const Format* findFormat(std::string_view name)
{
    const std::string lower = QString::fromStdString(std::string(name)).toLower().toStdString();
    return firstFormat([&](const Format& each) {
        return each.write && !lower.empty() && (each.name == lower || each.alias == lower);
    });
}

std::string writtenFormatNames()
{
    std::string names;
    for (const Format& format : formats()) {
        if (format.write)
            names.append(names.empty() ? "" : ", ").append(format.name);
    }
    return names;
}

bool hasSuffix(const QString& file, const QStringList& suffixes)
{
    return std::ranges::any_of(suffixes, [&](const QString& suffix) {
        return file.endsWith('.' + suffix, Qt::CaseInsensitive);
    });
}

const Format* formatToWrite(const QString& file)
{
    return firstFormat(
        [&](const Format& each) { return each.write && hasSuffix(file, each.suffixes); });
}

Result<const Format*> formatToRead(const QString& file, const std::string& bytes)
{
    const QString head = asciiHead(bytes);
    const Format* named = firstFormat([&](const Format& each) {
        return each.read && hasSuffix(file, each.suffixes + each.readOnlySuffixes);
    });
    // Plain text files are given all sorts of content.
    const bool vague = !named || hasSuffix(file, {"txt"});
    if (vague && !head.startsWith('{')) {
        const Format* announced = firstFormat([&](const Format& each) {
            const QLatin1String signature(each.signature.data(), qsizetype(each.signature.size()));
            return !signature.isEmpty() && head.contains(signature)
                   && (head.front() == signature.front() || head.front() == ';');
        });
        if (announced)
            return announced;
    }
    if (vague ? head.startsWith('{') || head.startsWith('[') : named->recognises != nullptr)
        return dialectOf(file, bytes, head);
    if (named)
        return named;
    QStringList suffixes;
    for (const Format& format : formats()) {
        if (format.read)
            suffixes << format.suffixes << format.readOnlySuffixes;
    }
    suffixes.removeDuplicates();
    return Error{{CAMBER_TR("Formats", "This is not a kind of file that Camber reads: a heightmap, "
                                       "a model, a picture, or one of %1."),
                  listSuffixes(suffixes)}};
}

} // namespace camber
