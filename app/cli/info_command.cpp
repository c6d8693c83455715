#include "app/cli/json_list.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/format_table.h"
#include "core/ground/height_field.h"
#include "core/ground/mesh.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/property.h"
#include "core/scene/nodes/scenery.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

/// One line of the report, in both forms.
struct InfoRow {
    std::string json;
    QString text;
};

struct InfoReport {
    std::vector<InfoRow> paths;
    std::vector<InfoRow> terrains;
    std::vector<InfoRow> meshes;
    std::vector<InfoRow> repeats;
};

InfoRow describePath(const OpenedScene& opened, const Node& node)
{
    const Curve3D& curve = opened.cache.curve(node.id);
    const Transform& toWorld = opened.cache.toWorld(node.id);
    const double length = opened.cache.baked(node.id).length();
    double worldLength = length;
    if (!toWorld.linear().isUnitary(1e-14)) {
        // A length needs no samples.
        Path world{.curve = curve};
        transformPath(world, toWorld);
        world.curve.setBakeInterval(1e300);
        worldLength = BakedCurve3D(world.curve).length();
    }
    const int dimension = node.dimension();
    const std::string first =
        curve.pointCount() > 0 ? jsonVector(toWorld * curve.point(0).position, dimension) : "null";
    return {", \"dimension\": " + std::to_string(dimension)
                + ", \"points\": " + std::to_string(curve.pointCount())
                + ", \"closed\": " + toJson(curve.closed()) + ", \"length\": " + toJson(length)
                + ", \"worldLength\": " + toJson(worldLength) + ", \"firstPoint\": " + first,
            App::tr("%1D path, %2, points %3, length %4, in the world %5")
                .arg(dimension)
                .arg(curve.closed() ? App::tr("closed") : App::tr("open"))
                .arg(curve.pointCount())
                .arg(length, 0, 'f', 3)
                .arg(worldLength, 0, 'f', 3)};
}

InfoRow describeTerrain(const HeightField& field)
{
    return {", \"columns\": " + std::to_string(field.columns()) + ", \"rows\": "
                + std::to_string(field.rows()) + ", \"min\": " + toJson(field.storedMin())
                + ", \"max\": " + toJson(field.storedMax()),
            App::tr("terrain, %1 × %2 samples from %3 to %4")
                .arg(field.columns())
                .arg(field.rows())
                .arg(field.storedMin())
                .arg(field.storedMax())};
}

/// The level that a file is, or else the first that it shows; or null.
std::shared_ptr<const Scenery> sceneryOf(const OpenedScene& opened, const QString& file)
{
    const AssetKey own{AssetKind::Level, realFileName(file).toStdString()};
    if (opened.format && opened.format->level)
        return (opened.assets.contains(own) ? opened.assets.at(own) : loadAsset(own)).scenery;
    const auto shown = std::ranges::find_if(
        opened.assets, [](const auto& each) { return each.second.scenery != nullptr; });
    return shown == opened.assets.end() ? nullptr : shown->second.scenery;
}

InfoRow describeLevel(const Scenery::Totals& level)
{
    InlineObject skipped;
    for (const auto& [type, count] : level.skipped)
        skipped.add(quoteJson(type), std::to_string(count));
    const auto corner = [&](const Vec3& place) {
        return jsonVector(level.bounds.isEmpty() ? Vec3::Zero() : place, level.dimension);
    };
    return {"{\"tiles\": " + std::to_string(level.tiles)
                + ", \"sprites\": " + std::to_string(level.sprites)
                + ", \"triangles\": " + std::to_string(level.triangles) + R"(, "bounds": {"min": )"
                + corner(level.bounds.min()) + ", \"max\": " + corner(level.bounds.max())
                + "}, \"skipped\": " + skipped.text() + '}',
            App::tr("Level: tiles %1, sprites %2, triangles %3")
                .arg(level.tiles)
                .arg(level.sprites)
                .arg(level.triangles)};
}

InfoReport gatherInfo(const OpenedScene& opened)
{
    InfoReport report;
    opened.scene.forEach([&](const Node& node) {
        const auto add = [&](std::vector<InfoRow>& rows, const InfoRow& row) {
            const std::string name = opened.scene.pathOf(node.id);
            rows.push_back({"{\"node\": " + quoteJson(name) + row.json + '}',
                            QString::fromStdString(name) + ": " + row.text});
        };
        const Asset* asset = findAsset(opened.assets, node);
        const Geometry& geometry = opened.cache.geometry(node.id);
        if (geometry.tooLarge)
            warn(QString::fromStdString(opened.scene.pathOf(node.id)) + ": "
                 + translated(*geometry.tooLarge));
        if (node.as<Path>()) {
            add(report.paths, describePath(opened, node));
        } else if (asset && asset->heights) {
            add(report.terrains, describeTerrain(*asset->heights));
        } else if (node.as<Repeat>()) {
            const std::size_t copies = geometry.copies ? geometry.copies->size() : 0;
            add(report.repeats, {", \"copies\": " + std::to_string(copies),
                                 App::tr("repeat, copies %1").arg(copies)});
        } else if (node.as<Sweep>() || (asset && node.as<Backdrop>() && !geometry.meshes.empty())) {
            const std::size_t triangles =
                geometry.meshes.empty() ? 0 : geometry.meshes.front().mesh->triangleCount();
            add(report.meshes, {", \"triangles\": " + std::to_string(triangles),
                                App::tr("mesh, triangles %1").arg(triangles)});
        }
    });
    return report;
}

Result<int> runInfo(const QCommandLineParser& parser)
{
    CAMBER_TRY_SET(const OpenedScene opened, openArgument(parser));
    const InfoReport report = gatherInfo(opened);
    for (const auto& [opening, rows] : {std::pair{"{\"paths\": [", &report.paths},
                                        {", \"terrains\": [", &report.terrains},
                                        {", \"meshes\": [", &report.meshes},
                                        {", \"repeats\": [", &report.repeats}}) {
        if (parser.isSet("json")) {
            JsonList list(opening);
            for (const InfoRow& row : *rows)
                list.add(row.json);
            list.close("]");
        } else {
            for (const InfoRow& row : *rows)
                printResult(row.text.toStdString() + '\n');
        }
    }
    const std::shared_ptr<const Scenery> scenery =
        sceneryOf(opened, parser.positionalArguments().front());
    if (parser.isSet("json"))
        printResult(", \"level\": " + (scenery ? describeLevel(scenery->totals).json : "null")
                    + "}\n");
    else if (scenery && !scenery->totals.bounds.isEmpty())
        printResult(describeLevel(scenery->totals).text.toStdString() + '\n');
    // The report lacks a terrain or a mesh that did not load, and a build script should know.
    const bool whole = std::ranges::none_of(
        opened.assets, [](const auto& entry) { return entry.second.error.has_value(); });
    return whole ? Success : BadInput;
}

} // namespace

Command infoCommand()
{
    return {"info",
            CAMBER_TR("Command", "Lists a file's paths, terrains, meshes, repeats and level."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE", App::tr("Any file that Camber reads."));
                parser.addOption({"json", App::tr("Print JSON.")});
            },
            runInfo};
}

} // namespace camber
