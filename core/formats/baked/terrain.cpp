#include "core/formats/baked/baked.h"
#include "core/formats/baked/scene_part.h"
#include "core/ground/height_field.h"

#include <QBuffer>
#include <QImage>

#include <cmath>

namespace camber {
namespace {

constexpr double topSample = 65535;

/// A terrain in an invisible group is still carved by the rivers of that group.
std::shared_ptr<const HeightField> carvedField(const ExportSource& source, NodeId terrain)
{
    if (source.cache.placement(terrain).visibleInGame)
        return source.cache.carvedHeights(terrain);
    Scene shown = source.scene;
    for (NodeId id = terrain; id != NodeId::Root; id = shown.node(id).parent)
        shown.node(id).visible = true;
    SceneCache cache = source.cache;
    cache.update(shown, source.assets);
    return cache.carvedHeights(terrain);
}

Result<QImage> terrainImage(const ExportSource& source, std::vector<Message>& losses)
{
    const Scene& scene = source.scene;
    std::vector<const Node*> terrains = nodesWithin(scene, source.options.node);
    std::erase_if(terrains, [](const Node* node) { return !node->as<Terrain>(); });
    if (terrains.empty())
        return Error{CAMBER_TR("Export", "There is no terrain to export.")};
    const Node& node = *terrains.front();
    listLoss(losses,
             CAMBER_TR("Export", "A heightmap holds one terrain. Export each of these as the node "
                                 "of a file of its own: %1."),
             scene, terrains, [&](const Node& other) { return &other != &node; });
    if (const Asset* asset = findAsset(source.assets, node); asset && asset->error)
        return *asset->error;
    const std::shared_ptr<const HeightField> field = carvedField(source, node.id);
    if (!field)
        return Error{{CAMBER_TR("Export", "\"%1\" has no heights."), scene.pathOf(node.id)}};

    // Samples keep their values where they can, so that the file can stand in for the original.
    double low = field->storedMin() / field->fullScale();
    double high = field->storedMax() / field->fullScale();
    if (low >= 0 && high <= 1) {
        low = 0;
        high = 1;
    } else {
        high = high > low ? high : low + 1;
        const Terrain& terrain = *node.as<Terrain>();
        losses.emplace_back(
            CAMBER_TR("Export", "The heights were spread over the range of 16 bits. Use this "
                                "heightmap with a height offset of %1 and a height scale of %2."),
            std::round((terrain.heightOffset + terrain.heightScale * low) * 1e5) / 1e5,
            std::round(terrain.heightScale * (high - low) * 1e5) / 1e5);
    }

    QImage image(field->columns(), field->rows(), QImage::Format_Grayscale16);
    if (image.isNull())
        return Error{CAMBER_TR("Export", "There is not enough memory to export the terrain.")};
    const bool mirrored = source.options.axes == ExportAxes::Unity;
    std::int64_t holes = 0;
    for (int row = 0; row < field->rows(); ++row) {
        auto* line = reinterpret_cast<std::uint16_t*>(image.scanLine(row));
        for (int column = 0; column < field->columns(); ++column) {
            const double part = (field->sample(column, row) - low) / (high - low);
            holes += std::isnan(part) ? 1 : 0;
            line[mirrored ? field->columns() - 1 - column : column] = static_cast<std::uint16_t>(
                std::isnan(part) ? 0 : std::lround(std::clamp(part, 0.0, 1.0) * topSample));
        }
    }
    if (holes > 0)
        losses.emplace_back(CAMBER_TR("Export", "Samples with no data were written as 0: %1."),
                            holes);
    return image;
}

} // namespace

Result<Exported> exportTerrainPng(const ExportSource& source)
{
    Exported exported;
    CAMBER_TRY_SET(const QImage image, terrainImage(source, exported.losses));
    QBuffer buffer;
    if (!buffer.open(QIODevice::WriteOnly) || !image.save(&buffer, "PNG"))
        return Error{CAMBER_TR("Export", "There is not enough memory to export the terrain.")};
    exported.bytes = buffer.data().toStdString();
    return exported;
}

Result<Exported> exportTerrainR16(const ExportSource& source)
{
    Exported exported;
    CAMBER_TRY_SET(const QImage image, terrainImage(source, exported.losses));
    exported.bytes.reserve(std::size_t(2) * image.width() * image.height());
    for (int row = 0; row < image.height(); ++row) {
        const auto* line = reinterpret_cast<const std::uint16_t*>(image.constScanLine(row));
        for (const std::uint16_t sample : std::span(line, image.width())) {
            exported.bytes += static_cast<char>(sample & 0xff);
            exported.bytes += static_cast<char>(sample >> 8);
        }
    }
    if (image.width() != image.height()) {
        exported.losses.emplace_back(
            CAMBER_TR("Export",
                      "An R16 file does not hold its size, which is %1 columns by %2 rows."),
            image.width(), image.height());
    }
    return exported;
}

} // namespace camber
