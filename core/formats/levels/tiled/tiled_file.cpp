#include "core/formats/levels/tiled/tiled_file.h"
#include "core/base/text_file.h"
#include "core/formats/common/linked_files.h"
#include "core/formats/outlines/name_list.h"

namespace camber {
namespace {

Result<XmlElement> tiledElementsOf(const std::string& bytes, bool withTiles)
{
    return !isTiledXml(bytes) ? tiledElementsOfJson(bytes, withTiles)
           : withTiles        ? parseXml(bytes)
                              : parseXml(bytes, {"tileset", "data"});
}

Result<TiledObject> readTiledTemplate(const std::string& file)
{
    CAMBER_TRY_SET(const XmlElement root, readTiledPart(file, "template"));
    const XmlElement* element = root.child("object");
    CAMBER_TRY_SET(TiledObject object, element ? tiledObjectOf(*element) : TiledObject());
    object.element = nullptr;
    if (const XmlElement* set = root.child("tileset"); set && object.gid != 0) {
        object.tileSetFile = resolveFileName(std::string(set->get("source")), folderOfFile(file));
        object.gid -=
            static_cast<std::uint32_t>(std::clamp(tiledNumber(*set, "firstgid", 1), 1.0, 1e9)) - 1;
    }
    return object;
}

Result<Eigen::Affine2d> projectionOf(const TiledMap& map)
{
    Eigen::Affine2d projection = Eigen::Affine2d::Identity();
    const std::string& orientation = map.orientation;
    if (orientation == "orthogonal" || orientation == "staggered" || orientation == "hexagonal")
        return projection;
    if (orientation != "isometric" && orientation != "oblique") {
        return Error{{CAMBER_TR("Formats", "The map's orientation must be orthogonal, isometric, "
                                           "oblique, staggered or hexagonal, not %1."),
                      NameList::excerpt(orientation)}};
    }
    const Vec2& tile = map.tileSize;
    if (tile.minCoeff() <= 0)
        return Error{{CAMBER_TR("Formats", "A map that is %1 needs the size of its tiles."),
                      quoteJson(orientation)}};
    if (orientation == "oblique") {
        projection.linear() << 1, map.skew.x() / tile.y(), map.skew.y() / tile.x(), 1;
    } else {
        // Objects are stored along the two diagonals, at one tile's height for each tile.
        const double across = tile.x() / tile.y() / 2;
        projection.linear() << across, -across, 0.5, 0.5;
        projection.translation().x() = std::floor(map.size.y() * tile.x() / 2);
    }
    return projection;
}

/// Fills in what TiledLayer and TiledObject leave to TiledFile.
class LayerWalk {
public:
    explicit LayerWalk(TiledFile& file) : m_file(file) {}

    void walk(std::vector<TiledLayer>& layers, LevelParts::Id parent, const Vec2& offset)
    {
        for (TiledLayer& layer : layers) {
            m_file.layers.push_back(&layer);
            layer.offset += offset;
            for (TiledObject& object : layer.objects)
                resolve(object);
            const bool onlyPaths =
                layer.element->name == "objectgroup"
                && std::ranges::none_of(layer.objects,
                                        [](const TiledObject& each) { return each.key.empty(); });
            m_file.holdsOnlyPaths =
                m_file.holdsOnlyPaths && (onlyPaths || layer.element->name == "group");
            layer.part =
                onlyPaths ? parent
                          : m_file.parts.addLayer(parent, layer.name.empty() ? "Layer" : layer.name,
                                                  layer.visible);
            for (TiledObject& object : layer.objects)
                addPlace(layer, object);
            walk(layer.layers, layer.part, layer.offset);
        }
    }

private:
    void resolve(TiledObject& object)
    {
        if (!object.templateFile.empty())
            object.base = &templateNamed(object.templateFile);
        if (object.form().points.empty())
            return;
        // Maps from before 2015 have no ids. Such an object gets one when it is changed.
        object.key = std::to_string(object.id);
        if (object.id == 0 || m_keys[object.key]++ > 0) {
            object.id = 0;
            object.key = object.name.value_or("") + '@' + formatNumber(object.position.x()) + ','
                         + formatNumber(object.position.y());
            object.key += '#' + std::to_string(m_keys[object.key]++);
        }
    }

    void addPlace(const TiledLayer& layer, TiledObject& object)
    {
        object.part = layer.part;
        const std::string name = object.text(&TiledObject::name);
        const bool isPoint = object.form().shape == TiledShape::Point;
        if (!object.key.empty() || (name.empty() && !isPoint))
            return;
        // A tile's anchor is at its foot, and a shape's is only a corner.
        const Vec2 size = object.size.value_or(
            object.base ? object.base->size.value_or(Vec2::Zero()) : Vec2::Zero());
        const Vec2 middle = object.hasTile() || isPoint ? Vec2::Zero() : Vec2(size / 2);
        object.part =
            m_file.parts.addPlace(layer.part, name.empty() ? "Point" : name, object.isShown(),
                                  m_file.toScreen(layer, object) * middle);
    }

    /// An empty object if the file cannot be read.
    const TiledObject& templateNamed(const std::string& name)
    {
        const auto [entry, isNew] =
            m_file.templates.try_emplace(resolveFileName(name, m_file.folder));
        if (!isNew)
            return entry->second;
        if (Result<TiledObject> object = readTiledTemplate(entry->first)) {
            entry->second = std::move(*object);
        } else if (m_file.warnings.size() < 40) {
            m_file.warnings.push_back(
                {{CAMBER_TR("Formats", "The template %1 is missing or cannot be read, so "
                                       "the objects that take their shape from it are "
                                       "skipped."),
                  quoteJson(name)}});
            m_file.warnings.push_back(object.error());
        }
        return entry->second;
    }

    TiledFile& m_file;
    std::unordered_map<std::string, int> m_keys; ///< How often each has come up.
};

} // namespace

bool isTiledXml(std::string_view bytes)
{
    return bytes.find('<') <= bytes.find('{');
}

Result<XmlElement> readTiledPart(const std::string& file, std::string_view root)
{
    const Result<std::string> bytes = readLinkedFile(file);
    Result<XmlElement> element = bytes ? tiledElementsOf(*bytes, true) : bytes.error();
    if (element && element->name != root)
        element = Error{root == "template"
                            ? Message(CAMBER_TR("Formats", "It is not a Tiled template."))
                            : Message(CAMBER_TR("Formats", "It is not a Tiled tile set."))};
    if (!element)
        element.error().file = file;
    return element;
}

Result<std::unique_ptr<const TiledFile>> TiledFile::read(const std::string& bytes,
                                                         const std::string& name, bool withTiles)
{
    auto file = std::make_unique<TiledFile>();
    file->folder = folderOfFile(name);
    CAMBER_TRY_SET(file->root, tiledElementsOf(bytes, withTiles));
    CAMBER_TRY_SET(file->map, tiledMapOf(file->root));
    CAMBER_TRY_SET(file->projection, projectionOf(file->map));
    LayerWalk(*file).walk(file->map.layers, LevelParts::whole, Vec2::Zero());
    return std::unique_ptr<const TiledFile>(std::move(file));
}

Eigen::Affine2d TiledFile::toScreen(const TiledLayer& layer, const TiledObject& object) const
{
    // Rotation and offsets act on the screen, after the projection.
    const double angle =
        radians(object.rotation.value_or(object.base ? object.base->rotation.value_or(0) : 0));
    Eigen::Affine2d result(Eigen::Translation2d(projection * object.position + layer.offset));
    result.linear() = Eigen::Rotation2Dd(angle).toRotationMatrix() * projection.linear();
    return result;
}

} // namespace camber
