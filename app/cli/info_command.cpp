#include "app/cli/json_list.h"
#include "core/ground/height_field.h"
#include "core/ground/mesh.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/property.h"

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
        if (node.as<Path>()) {
            add(report.paths, describePath(opened, node));
        } else if (asset && asset->heights) {
            add(report.terrains, describeTerrain(*asset->heights));
        } else if (asset && asset->mesh) {
            add(report.meshes, {", \"triangles\": " + std::to_string(asset->mesh->triangleCount()),
                                App::tr("mesh, triangles %1").arg(asset->mesh->triangleCount())});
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
                                        {", \"meshes\": [", &report.meshes}}) {
        if (parser.isSet("json")) {
            JsonList list(opening);
            for (const InfoRow& row : *rows)
                list.add(row.json);
            list.close(rows == &report.meshes ? "]}\n" : "]");
        } else {
            for (const InfoRow& row : *rows)
                printResult(row.text.toStdString() + '\n');
        }
    }
    // The report lacks a terrain or a mesh that did not load, and a build script should know.
    const bool whole = std::ranges::none_of(
        opened.assets, [](const auto& entry) { return entry.second.error.has_value(); });
    return whole ? Success : BadInput;
}

} // namespace

Command infoCommand()
{
    return {"info", CAMBER_TR("Command", "Lists a file's paths, terrains and meshes."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE", App::tr("Any file that Camber reads."));
                parser.addOption({"json", App::tr("Print JSON.")});
            },
            runInfo};
}

} // namespace camber
