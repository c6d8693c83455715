#include "core/base/text_file.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/levels/tiled/tiled_map.h"
#include "core/formats/outlines/scene_builder.h"

namespace camber {
namespace {

Result<XmlElement> tiledElementsOf(const std::string& bytes)
{
    // A tile set's objects are the collision shapes of its tiles.
    return bytes.find('<') <= bytes.find('{') ? parseXml(bytes, {"tileset", "data"})
                                              : tiledElementsOfJson(bytes);
}

Result<TiledObject> readTiledTemplate(const std::string& file)
{
    if (!isLinkedFile(pathFromUtf8(file)))
        return Error{CAMBER_TR("Formats", "The file does not exist.")};
    CAMBER_TRY_SET(const std::string bytes, readFileBytes(pathFromUtf8(file)));
    CAMBER_TRY_SET(const XmlElement root, tiledElementsOf(bytes));
    return tiledTemplateOf(root);
}

/// Tiled takes an empty name or class as one that is not given.
std::string ownOrInherited(const std::optional<std::string>& own,
                           const std::optional<std::string>& inherited)
{
    return own && !own->empty() ? *own : inherited.value_or("");
}

/// An object's properties, then those that only its template has, and its class.
std::string tiledMetadata(const TiledObject& object, const TiledObject& base)
{
    std::vector<const TiledProperty*> all;
    for (const TiledProperties* properties : {&object.properties, &base.properties}) {
        for (const TiledProperty& property : *properties)
            all.push_back(&property);
    }
    const std::string className = ownOrInherited(object.className, base.className);
    const TiledProperty ofClass{.name = "class", .json = quoteJson(className)};
    if (!className.empty())
        all.push_back(&ofClass);
    return metadataOfTiled(all);
}

class TiledImport {
public:
    TiledImport(const TiledMap& map, const std::string& file)
        : m_map(map), m_folder(folderOfFile(file))
    {
    }

    Result<LoadedScene> read()
    {
        CAMBER_TRY(chooseProjection());
        CAMBER_TRY(addLayers(m_map.layers, nullptr, Vec2::Zero()));
        if (m_otherObjects > 0) {
            m_builder.warn(
                {CAMBER_TR("Formats", "Objects skipped because they are not polylines or "
                                      "polygons: %1."),
                 m_otherObjects});
        }
        m_builder.warnOf(m_pictureLayers,
                         CAMBER_TR("Formats", "Skipped the layers of tiles and images: %1."));
        if (m_builder.empty())
            m_builder.warn(CAMBER_TR("Formats", "The map has no polylines or polygons."));
        m_builder.fitBakeIntervals();
        return m_builder.finish();
    }

private:
    Result<> chooseProjection()
    {
        const std::string& orientation = m_map.orientation;
        if (orientation == "orthogonal" || orientation == "staggered" || orientation == "hexagonal")
            return {};
        if (orientation != "isometric" && orientation != "oblique") {
            return Error{
                {CAMBER_TR("Formats", "The map's orientation must be orthogonal, isometric, "
                                      "oblique, staggered or hexagonal, not %1."),
                 NameList::excerpt(orientation)}};
        }
        const Vec2& tile = m_map.tileSize;
        if (tile.minCoeff() <= 0)
            return Error{{CAMBER_TR("Formats", "A map that is %1 needs the size of its tiles."),
                          quoteJson(orientation)}};
        if (orientation == "oblique") {
            m_projection << 1, m_map.skew.x() / tile.y(), m_map.skew.y() / tile.x(), 1;
        } else {
            // Objects are stored along the two diagonals, at one tile's height for each tile.
            const double across = tile.x() / tile.y() / 2;
            m_projection << across, -across, 0.5, 0.5;
            m_origin.x() = std::floor(m_map.size.y() * tile.x() / 2);
        }
        m_builder.warn({CAMBER_TR("Formats", "The map is %1. Paths are where Tiled shows them, and "
                                             "not in the coordinates that it stores."),
                        quoteJson(orientation)});
        return {};
    }

    Result<> addLayers(const std::vector<TiledLayer>& layers, ImportGroup* parent,
                       const Vec2& offset)
    {
        for (const TiledLayer& layer : layers) {
            if (layer.holdsPictures)
                m_pictureLayers.add(layer.name);
            const bool top = !parent && layer.name == tiledTopLayer;
            ImportGroup group{parent, top ? "" : layer.name, layer.visible};
            for (const TiledObject& object : layer.objects)
                CAMBER_TRY(addObject(object, group, offset + layer.offset));
            CAMBER_TRY(addLayers(layer.layers, &group, offset + layer.offset));
        }
        return {};
    }

    Result<> addObject(const TiledObject& object, ImportGroup& group, const Vec2& offset)
    {
        const TiledObject& base = templateNamed(object.templateFile);
        const TiledObject& form = object.shape ? object : base;
        if (form.points.empty()) {
            ++m_otherObjects;
            return {};
        }
        // Rotation and offsets act on the screen, after the projection.
        const double angle = radians(object.rotation.value_or(base.rotation.value_or(0)));
        const Eigen::Matrix2d toScreen =
            Eigen::Rotation2Dd(angle).toRotationMatrix() * m_projection;
        const Vec2 anchor = m_projection * object.position + m_origin + offset;
        std::vector<CurvePoint3D> points(form.points.size());
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i].position.head<2>() = anchor + toScreen * form.points[i];
        const bool closed = form.shape == TiledShape::Polygon;
        CAMBER_TRY_SET(Node node, makePathNode(2, points, closed));
        node.name = ownOrInherited(object.name, base.name);
        node.visible = object.visible.value_or(base.visible.value_or(true));
        std::string metadata = tiledMetadata(object, base);
        // A template is copied into each of its users.
        m_textSize += std::ssize(metadata) + std::ssize(node.name);
        if (m_textSize > limits::textBytes)
            return Error{CAMBER_TR("Formats", "The map's templates expand too far.")};
        if (!metadata.empty())
            node.otherKeys.push_back({"metadata", std::move(metadata)});
        CAMBER_TRY(m_builder.add(&group, std::move(node), closed ? "Polygon" : "Polyline"));
        return {};
    }

    /// An empty object if there is no name, or the file cannot be read.
    const TiledObject& templateNamed(const std::string& name)
    {
        const std::string file = resolveFileName(name, m_folder);
        const auto [entry, isNew] = m_templates.try_emplace(file);
        if (!isNew || name.empty())
            return entry->second;
        // Opening a map must not reach for another machine.
        const bool remote = name.find_first_not_of("/\\") >= 2;
        Result<TiledObject> object = remote ? Error() : readTiledTemplate(file);
        if (object) {
            entry->second = std::move(*object);
        } else if (++m_missingTemplates <= 20) {
            m_builder.warn({CAMBER_TR("Formats", "The template %1 is missing or cannot be read, so "
                                                 "the objects that take their shape from it are "
                                                 "skipped."),
                            quoteJson(name)});
            if (!remote)
                m_builder.warn(object.error().message);
        }
        return entry->second;
    }

    const TiledMap& m_map;
    std::string m_folder;
    Eigen::Matrix2d m_projection = Eigen::Matrix2d::Identity();
    Vec2 m_origin = Vec2::Zero();
    std::unordered_map<std::string, TiledObject> m_templates;
    SceneBuilder m_builder;
    NameList m_pictureLayers;
    int m_otherObjects = 0;
    int m_missingTemplates = 0;
    std::int64_t m_textSize = 0;
};

} // namespace

Result<LoadedScene> importTiled(const ImportSource& source)
{
    CAMBER_TRY_SET(const XmlElement root, tiledElementsOf(source.bytes));
    CAMBER_TRY_SET(const TiledMap map, tiledMapOf(root));
    return TiledImport(map, source.file).read();
}

} // namespace camber
