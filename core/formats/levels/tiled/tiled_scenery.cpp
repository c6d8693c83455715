#include "core/formats/levels/tiled/tile_layers.h"
#include "core/formats/levels/tiled/tile_sets.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/ground/polygon.h"

namespace camber {
namespace {

class TiledPainter {
public:
    using enum SceneryBuilder::Counts;

    TiledPainter(const TiledFile& file, SceneryBuilder& builder)
        : m_file(file), m_builder(builder), m_sets(file, builder), m_layout(file)
    {
        const Eigen::Vector2i last =
            file.map.size.cwiseMax(1).cwiseMin(1e6).cast<int>().array() - 1;
        for (const int column : {0, std::min(1, last.x()), last.x()}) {
            for (const int row : {0, std::min(1, last.y()), last.y()})
                m_extent.extend(m_layout.cornerOf(column, row))
                    .extend(m_layout.cornerOf(column, row) + m_layout.size);
        }
    }

    void paint()
    {
        m_builder.offerGrid(m_layout.grid(Vec2::Zero()), 0);
        const Tint background = tintOfHex(m_file.root.get("backgroundcolor"), Tint::Zero());
        if (background[3] > 0 && tiledNumber(m_file.root, "infinite") == 0)
            m_builder.drawOnce(
                LevelParts::whole, Aid,
                polygonStamp(rectangleOutline(m_extent.min(), m_extent.max()), background),
                Eigen::Affine2d::Identity());
        paintLayers(m_file.map.layers, Tint::Ones());
    }

private:
    void paintLayers(const std::vector<TiledLayer>& layers, const Tint& above)
    {
        for (const TiledLayer& layer : layers) {
            const XmlElement& element = *layer.element;
            const Tint tint = above * tintOfHex(element.get("tintcolor"), Tint::Ones())
                              * Tint(1, 1, 1, tiledNumber(element, "opacity", 1));
            if (element.name == "layer")
                paintCells(layer, tint);
            else if (element.name == "imagelayer")
                paintImage(layer, tint);
            paintObjects(layer, tint);
            paintLayers(layer.layers, tint);
        }
    }

    /// A layer of collision shapes is often hidden, and is no less solid for it.
    [[nodiscard]] LevelParts::Id wallsOf(LevelParts::Id part) const
    {
        return m_file.parts.isShown(part) ? part : LevelParts::whole;
    }

    void paintCells(const TiledLayer& layer, const Tint& tint)
    {
        Result<std::vector<TiledCell>> cells = cellsOf(*layer.element, m_builder);
        if (!cells) {
            m_builder.warn(cells.error());
            return;
        }
        m_builder.offerGrid(m_layout.grid(layer.offset), cells->size());
        const auto order = [this](const TiledCell& cell) {
            return m_layout.orderOf(cell.column, cell.row);
        };
        if (!std::ranges::is_sorted(*cells, {}, order))
            std::ranges::stable_sort(*cells, {}, order);
        struct Look {
            std::uint32_t stamp = 0;
            std::vector<std::uint32_t> walls;
        };
        std::unordered_map<std::uint32_t, Look> looks;
        const std::uint32_t wholeCell = isWallName(layer.name)
                                            ? m_builder.addWall(m_layout.cellOutline())
                                            : SceneryBuilder::nothing;
        const std::size_t first = m_builder.draws().size();
        bool overlap = m_file.map.orientation != "orthogonal";
        for (auto cell = cells->begin(); cell != cells->end() && m_builder.spend(0); ++cell) {
            const auto [known, added] = looks.try_emplace(cell->gid);
            if (added) {
                const TiledTile tile = m_sets.tile(cell->gid);
                const Eigen::Affine2d placement =
                    Eigen::Translation2d(0, m_layout.size.y() - tile.size.y())
                    * tile.placement(tile.size, m_layout.hexagonal);
                overlap = overlap || tile.size.maxCoeff() > m_layout.size.minCoeff()
                          || !tile.offset.isZero();
                known->second.stamp = m_builder.addStamp(quadStamp(tile.cutting, placement, tint));
                for (const std::vector<Vec2>& wall : tile.walls)
                    known->second.walls.push_back(
                        m_builder.addWall(transformedOutline(wall, placement)));
                if (tile.walls.empty())
                    known->second.walls.push_back(wholeCell);
            }
            const Vec2 corner = m_layout.cornerOf(cell->column, cell->row) + layer.offset;
            m_builder.draw(layer.part, Tile, known->second.stamp, corner);
            for (const std::uint32_t wall : known->second.walls)
                m_builder.placeWall(wallsOf(layer.part), wall, corner);
        }
        if (!overlap)
            m_builder.groupByPicture(first);
    }

    void paintImage(const TiledLayer& layer, const Tint& tint)
    {
        const XmlElement& element = *layer.element;
        Cutting cutting{m_sets.pictureOf(element, m_file.folder)};
        if (!element.child("image") && element.get("image").empty())
            return;
        cutting.source = {Vec2::Zero(), cutting.picture ? Vec2(cutting.picture->width(),
                                                               cutting.picture->height())
                                                        : Vec2(4 * m_layout.size)};
        cutting.sharp = true;
        for (const int axis : {0, 1}) {
            if (tiledNumber(element, axis == 0 ? "repeatx" : "repeaty") != 0) {
                cutting.repeats = true;
                cutting.source.min()[axis] = m_extent.min()[axis] - layer.offset[axis];
                cutting.source.max()[axis] = m_extent.max()[axis] - layer.offset[axis];
            }
        }
        m_builder.drawOnce(
            layer.part, Sprite,
            quadStamp(cutting, rectangleAt(cutting.source.min(), cutting.source.sizes()), tint),
            Eigen::Affine2d(Eigen::Translation2d(layer.offset)));
    }

    void paintObjects(const TiledLayer& layer, const Tint& tint)
    {
        std::vector<const TiledObject*> objects;
        objects.reserve(layer.objects.size());
        for (const TiledObject& object : layer.objects)
            objects.push_back(&object);
        if (layer.element->get("draworder") != "index")
            std::ranges::stable_sort(objects, {},
                                     [](const TiledObject* each) { return each->position.y(); });
        for (const TiledObject* object : objects) {
            if (!m_builder.spend(10))
                return;
            if (!object->hasTile())
                paintShape(layer, *object, tint);
            else if (object->isShown() || object->part != layer.part)
                paintTileObject(layer, *object,
                                tint * Tint(1, 1, 1, tiledNumber(*object->element, "opacity", 1)));
        }
    }

    void paintTileObject(const TiledLayer& layer, const TiledObject& object, const Tint& tint)
    {
        const TiledTile tile = object.gid != 0
                                   ? m_sets.tile(object.gid)
                                   : m_sets.tile(object.base->gid, object.base->tileSetFile);
        Vec2 size = object.size.value_or(object.base ? object.base->size.value_or(Vec2::Zero())
                                                     : Vec2::Zero());
        size = (size.array() > 0).select(size, tile.cutting.source.sizes());
        // A tile stands upright in any projection.
        Eigen::Affine2d toScreen = m_file.toScreen(layer, object);
        toScreen.linear() *= m_file.projection.linear().inverse();
        const Vec2 anchor =
            tile.anchor.value_or(Vec2(m_file.map.orientation == "isometric" ? 0.5 : 0, 1));
        const Eigen::Affine2d placement = Eigen::Translation2d(-anchor.cwiseProduct(size))
                                          * tile.placement(size, m_layout.hexagonal);
        m_builder.drawOnce(object.part, Sprite, quadStamp(tile.cutting, placement, tint), toScreen);
        for (const std::vector<Vec2>& wall : tile.walls)
            m_builder.placeWall(wallsOf(object.part),
                                m_builder.addWall(transformedOutline(wall, toScreen * placement)));
    }

    /// As Tiled marks it: the game does not draw it.
    void paintShape(const TiledLayer& layer, const TiledObject& object, const Tint& tint)
    {
        const Eigen::Affine2d toScreen = m_file.toScreen(layer, object);
        std::vector<Vec2> outline = transformedOutline(outlineOf(object), toScreen);
        if (isWallName(layer.name) || isWallName(object.text(&TiledObject::className)))
            m_builder.placeWall(wallsOf(object.part), m_builder.addWall(outline));
        if (!object.key.empty() || (!object.isShown() && object.part == layer.part))
            return;
        if (object.form().shape == TiledShape::Text) {
            m_builder.skip("Text");
            return;
        }
        const double width = std::max(1.0, m_layout.size.minCoeff() / 24);
        if (outline.empty())
            outline = ellipseOutline(toScreen.translation(), Vec2::Constant(3 * width));
        const Tint colour =
            tint * tintOfHex(layer.element->get("color"), Tint(0.63, 0.63, 0.64, 1));
        m_builder.drawOnce(object.part, Aid, polygonStamp(outline, colour * Tint(1, 1, 1, 0.2)),
                           Eigen::Affine2d::Identity());
        m_builder.drawOnce(object.part, Aid, lineStamp(outline, true, width, colour),
                           Eigen::Affine2d::Identity());
    }

    const TiledFile& m_file;
    SceneryBuilder& m_builder;
    TiledTileSets m_sets;
    TiledLayout m_layout;
    Eigen::AlignedBox2d m_extent;
};

} // namespace

Result<std::shared_ptr<const Scenery>> readTiledScenery(const ImportSource& source,
                                                        const std::stop_token& stop)
{
    CAMBER_TRY_SET(const auto file, TiledFile::read(source.bytes, source.file, true));
    SceneryBuilder builder(stop);
    file->parts.addPiecesTo(builder);
    for (const auto& [name, object] : file->templates)
        builder.addSource(name);
    TiledPainter(*file, builder).paint();
    return builder.finish();
}

} // namespace camber
