#include "core/formats/levels/tiled/tile_sets.h"
#include "core/base/text_file.h"
#include "core/ground/polygon.h"

namespace camber {
namespace {

enum TileFlag : std::uint32_t {
    Across = 1U << 31,
    Down = 1U << 30,
    Diagonal = 1U << 29,
    Third = 1U << 28,
    AllFlags = 15U << 28
};

std::uint32_t tileNumber(const XmlElement& element, std::string_view name)
{
    return static_cast<std::uint32_t>(std::clamp(tiledNumber(element, name), 0.0, 1e9));
}

std::optional<Vec2> anchorOf(std::string_view alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return std::nullopt;
    return Vec2(alignment.ends_with("left")    ? 0
                : alignment.ends_with("right") ? 1
                                               : 0.5,
                alignment.starts_with("top")      ? 0
                : alignment.starts_with("bottom") ? 1
                                                  : 0.5);
}

/// Its collision shapes, or all of it if a property such as "collides" says so.
std::vector<std::vector<Vec2>> wallsOfTile(const XmlElement& tile, const Vec2& size)
{
    std::vector<std::vector<Vec2>> walls;
    const XmlElement none;
    for (const XmlElement& element :
         (tile.child("objectgroup") ? *tile.child("objectgroup") : none).children) {
        const Result<TiledObject> object =
            element.name == "object" ? tiledObjectOf(element) : TiledObject();
        if (!object)
            continue;
        const Eigen::Affine2d toSquare =
            rectangleAt(Vec2::Zero(), size.cwiseInverse()) * Eigen::Translation2d(object->position)
            * Eigen::Rotation2Dd(radians(object->rotation.value_or(0)));
        walls.push_back(transformedOutline(outlineOf(*object), toSquare));
        for (std::size_t i = 1; object->shape == TiledShape::Polyline && i < object->points.size();
             ++i) {
            const Vec2& from = object->points[i - 1];
            const Vec2& to = object->points[i];
            const Vec2 aside = Vec2(from.y() - to.y(), to.x() - from.x()).normalized() / 2;
            walls.push_back(
                transformedOutline({from - aside, to - aside, to + aside, from + aside}, toSquare));
        }
    }
    const auto saysSolid = [](const XmlElement& each) {
        return each.get("value") == "true" && isWallName(each.get("name"));
    };
    if (walls.empty() && tile.child("properties")
        && std::ranges::any_of(tile.child("properties")->children, saysSolid))
        walls.push_back(rectangleOutline({0, 0}, {1, 1}));
    return walls;
}

} // namespace

Eigen::Affine2d TiledTile::placement(const Vec2& box, bool hexagonal) const
{
    const Vec2 own = cutting.source.sizes();
    Vec2 scale = box.cwiseQuotient(own);
    if (keepsShape)
        scale.setConstant(scale.minCoeff());
    Vec2 centre = box / 2 + offset.cwiseProduct(scale);
    Vec2 flip(flags & Across ? -1 : 1, flags & Down ? -1 : 1);
    double degrees = 0;
    if (hexagonal) {
        degrees = (flags & Diagonal ? 60 : 0) + (flags & Third ? 120 : 0);
    } else if (flags & Diagonal) {
        degrees = 90;
        flip = Vec2(flip.y(), -flip.x());
        centre.array() += (box.y() - box.x()) / 2;
    }
    const Vec2 drawn = own.cwiseProduct(scale).cwiseProduct(flip);
    return Eigen::Translation2d(centre) * Eigen::Rotation2Dd(radians(degrees))
           * rectangleAt(-drawn / 2, drawn);
}

std::vector<Vec2> outlineOf(const TiledObject& object)
{
    const Vec2 size =
        object.size.value_or(object.base ? object.base->size.value_or(Vec2::Zero()) : Vec2::Zero());
    const TiledShape shape = object.form().shape.value_or(TiledShape::Rectangle);
    if (shape == TiledShape::Polygon)
        return object.form().points;
    if (size.minCoeff() <= 0 || (shape != TiledShape::Rectangle && shape != TiledShape::Ellipse))
        return {};
    return shape == TiledShape::Ellipse ? ellipseOutline(size / 2, size / 2)
                                        : rectangleOutline(Vec2::Zero(), size);
}

TiledTileSets::TiledTileSets(const TiledFile& file, SceneryBuilder& builder)
    : m_file(file), m_builder(builder)
{
    for (const XmlElement& element : file.root.children) {
        if (element.name == "tileset") {
            m_byFirstGid[tileNumber(element, "firstgid")] =
                element.find("source")
                    ? &setIn(resolveFileName(std::string(element.get("source")), file.folder))
                    : &m_embedded.emplace_back(setOf(element, file.folder));
        }
    }
}

TiledTileSets::Set TiledTileSets::setOf(const XmlElement& element, const std::string& folder)
{
    Set set{&element, folder};
    for (const XmlElement& tile : element.children) {
        if (tile.name == "tile")
            set.tiles[tileNumber(tile, "id")] = &tile;
    }
    return set;
}

const TiledTileSets::Set& TiledTileSets::setIn(const std::string& file)
{
    const auto [known, added] = m_files.try_emplace(file);
    if (added && m_builder.spend(1000)) {
        m_builder.addSource(file);
        if (Result<XmlElement> element = readTiledPart(file, "tileset"))
            known->second = setOf(m_elements.emplace_back(std::move(*element)), folderOfFile(file));
        else
            m_builder.warn(element.error());
    }
    return known->second;
}

std::shared_ptr<const Picture> TiledTileSets::pictureOf(const XmlElement& owner,
                                                        const std::string& folder)
{
    const auto [known, added] = m_pictures.try_emplace(&owner);
    const XmlElement* image = owner.child("image");
    const std::string name(image ? image->get("source") : owner.get("image"));
    if (!added || name.empty())
        return known->second;
    const std::shared_ptr<const Picture> picture = known->second =
        m_builder.picture(resolveFileName(name, folder));
    const Rgba key = rgbaOfTint(
        tintOfHex(image ? image->get("trans") : owner.get("transparentcolor"), Tint::Zero()));
    if (picture && key[3] > 0 && m_builder.spend(std::ssize(picture->pixels()) / 20)) {
        std::vector<Rgba> pixels(picture->pixels().begin(), picture->pixels().end());
        std::ranges::replace(pixels, key, Rgba());
        known->second =
            std::make_shared<const Picture>(picture->width(), picture->height(), std::move(pixels));
    }
    return known->second;
}

Cutting TiledTileSets::cuttingOf(const Set& set, std::uint32_t id)
{
    const XmlElement& element = *set.element;
    const Vec2 size =
        Vec2(tiledNumber(element, "tilewidth"), tiledNumber(element, "tileheight")).cwiseMax(1);
    Cutting cutting{nullptr, {Vec2::Zero(), size}, true};
    if (const auto sheet = pictureOf(element, set.folder)) {
        const double margin = tiledNumber(element, "margin");
        const Vec2 pitch = size.array() + std::max(0.0, tiledNumber(element, "spacing"));
        const double columns =
            std::max(1.0, std::floor((sheet->width() - margin - size.x()) / pitch.x()) + 1);
        cutting.source.translate(
            Vec2(Vec2(std::fmod(id, columns), std::floor(id / columns)).cwiseProduct(pitch).array()
                 + margin));
        if (cutting.source.max().y() <= sheet->height())
            cutting.picture = sheet;
    } else if (const auto own = set.tiles.find(id);
               own != set.tiles.end() && pictureOf(*own->second, set.folder)) {
        const XmlElement& tile = *own->second;
        cutting.picture = pictureOf(tile, set.folder);
        const Vec2 corner(tiledNumber(tile, "x"), tiledNumber(tile, "y"));
        cutting.source = {corner, corner
                                      + Vec2(tiledNumber(tile, "width", cutting.picture->width()),
                                             tiledNumber(tile, "height", cutting.picture->height()))
                                            .cwiseMax(1)};
    }
    return cutting;
}

TiledTile TiledTileSets::tile(std::uint32_t gid, const std::string& setFile)
{
    const Vec2 cell = m_file.map.tileSize.cwiseMax(1);
    TiledTile tile{
        .cutting = {nullptr, {Vec2::Zero(), cell}}, .size = cell, .flags = gid & AllFlags};
    gid &= ~AllFlags;
    const auto holder = m_byFirstGid.lower_bound(gid);
    const Set* set = !setFile.empty()               ? &setIn(setFile)
                     : holder != m_byFirstGid.end() ? holder->second
                                                    : nullptr;
    if (!set || !set->element)
        return tile;
    const XmlElement& element = *set->element;
    const std::uint32_t id = gid - (setFile.empty() ? holder->first : 1);
    const XmlElement* own = set->tiles.contains(id) ? set->tiles.at(id) : nullptr;
    const XmlElement* frames = own ? own->child("animation") : nullptr;
    tile.cutting = cuttingOf(*set, frames && !frames->children.empty()
                                       ? tileNumber(frames->children.front(), "tileid")
                                       : id);
    if (element.get("tilerendersize") != "grid")
        tile.size = tile.cutting.source.sizes();
    if (const XmlElement* offset = element.child("tileoffset"))
        tile.offset = Vec2(tiledNumber(*offset, "x"), tiledNumber(*offset, "y"));
    tile.anchor = anchorOf(element.get("objectalignment"));
    tile.keepsShape = element.get("fillmode") == "preserve-aspect-fit";
    if (own && m_builder.spend((own->end - own->begin) / 20))
        tile.walls = wallsOfTile(*own, tile.cutting.source.sizes());
    return tile;
}

} // namespace camber
