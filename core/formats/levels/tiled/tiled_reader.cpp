#include "core/formats/levels/tiled/tiled_file.h"
#include "core/formats/outlines/scene_builder.h"

namespace camber {
namespace {

/// An object's properties, then those that only its template has, and its class.
std::string tiledMetadata(const TiledObject& object)
{
    std::vector<const TiledProperty*> all;
    for (const TiledObject* each = &object; each; each = each->base) {
        for (const TiledProperty& property : each->properties)
            all.push_back(&property);
    }
    const std::string className = object.text(&TiledObject::className);
    const TiledProperty ofClass{.name = "class", .json = quoteJson(className)};
    if (!className.empty())
        all.push_back(&ofClass);
    return metadataOfTiled(all);
}

class TiledImport {
public:
    explicit TiledImport(const TiledFile& file) : m_file(file) {}

    Result<PlainLevel> read(const std::string& name)
    {
        CAMBER_TRY(addLayers(m_file.map.layers, nullptr));
        m_builder.fitBakeIntervals();
        LoadedScene& loaded = m_level.loaded = m_builder.finish();
        loaded.scene.forEach([&](const Node& node) {
            if (!node.as<Path>())
                loaded.scenery.push_back(node.id);
        });
        if (!m_file.holdsOnlyPaths)
            m_file.parts.addBackdropsTo(loaded, name, "Map");
        loaded.warnings.insert(loaded.warnings.end(), m_file.warnings.begin(),
                               m_file.warnings.end());
        for (const auto& [file, object] : m_file.templates)
            loaded.sources.push_back(file);
        m_level.incomplete = !m_file.warnings.empty();
        return std::move(m_level);
    }

private:
    Result<> addLayers(const std::vector<TiledLayer>& layers, ImportGroup* parent)
    {
        for (const TiledLayer& layer : layers) {
            const int index = m_layers++;
            const bool top = !parent && layer.name == tiledTopLayer;
            ImportGroup group{parent, top ? "" : layer.name, layer.visible};
            for (const TiledObject& object : layer.objects)
                CAMBER_TRY(object.key.empty() ? Result<>() : addPath(layer, object, group));
            // An empty layer is there for paths to be put in.
            if (layer.element->name == "objectgroup" && !group.name.empty()
                && (group.id || layer.objects.empty()) && m_level.layers.size() < 1000)
                m_level.layers.emplace(m_builder.realise(&group, 2), index);
            CAMBER_TRY(addLayers(layer.layers, &group));
        }
        return {};
    }

    Result<> addPath(const TiledLayer& layer, const TiledObject& object, ImportGroup& group)
    {
        const TiledObject& form = object.form();
        const Eigen::Affine2d toScreen = m_file.toScreen(layer, object);
        std::vector<CurvePoint3D> points(form.points.size());
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i].position.head<2>() = toScreen * form.points[i];
        const bool closed = form.shape == TiledShape::Polygon;
        CAMBER_TRY_SET(Node node, makePathNode(2, points, closed));
        node.name = object.text(&TiledObject::name);
        node.visible = object.isShown();
        node.as<Path>()->tiledId = object.id;
        std::string metadata = tiledMetadata(object);
        // A template is copied into each of its users.
        m_textSize += std::ssize(metadata) + std::ssize(node.name);
        if (m_textSize > limits::textBytes)
            return Error{CAMBER_TR("Formats", "The map's templates expand too far.")};
        if (!metadata.empty())
            node.otherKeys.push_back({"metadata", std::move(metadata)});
        CAMBER_TRY_SET(m_level.paths[object.key],
                       m_builder.add(&group, std::move(node), closed ? "Polygon" : "Polyline"));
        return {};
    }

    const TiledFile& m_file;
    SceneBuilder m_builder;
    PlainLevel m_level;
    int m_layers = 0;
    std::int64_t m_textSize = 0;
};

} // namespace

Result<PlainLevel> readTiledPaths(const ImportSource& source)
{
    CAMBER_TRY_SET(const auto file, TiledFile::read(source.bytes, source.file, false));
    return TiledImport(*file).read(source.file);
}

} // namespace camber
