#include "core/formats/levels/godot/scenery/canvas_item.h"
#include <QtEndian>
#include <charconv>

namespace camber::godot {
namespace {

/// A cell as TileMapLayer stores it, in six numbers of 16 bits.
struct MapCell {
    std::int16_t x;
    std::int16_t y;
    std::uint16_t source;
    std::uint16_t column; ///< Of the atlas.
    std::uint16_t row;
    std::uint16_t alternative; ///< With flips in its high bits.
};
static_assert(sizeof(MapCell) == 12);

constexpr std::uint16_t flipsAcross = 1 << 12;
constexpr std::uint16_t flipsDown = 1 << 13;
constexpr std::uint16_t swapsAxes = 1 << 14;

/// Where a tile set puts its cells.
class CellLayout {
public:
    explicit CellLayout(const Values& set)
        : m_shape(set.integer("tile_shape")), m_layout(set.integer("tile_layout", 0, 0, 5)),
          m_upright(set.integer("tile_offset_axis") == 1), m_size(set.vec2("tile_size", {16, 16}))
    {
    }
    /// Godot 3 has this on the map.
    CellLayout(const Vec2& size, bool isometric)
        : m_shape(isometric ? Isometric : Square), m_layout(5), m_size(size),
          m_shift(isometric ? -size.x() / 2 : 0, 0)
    {
    }

    [[nodiscard]] const Vec2& size() const { return m_size; }
    [[nodiscard]] bool isSquare() const { return m_shape == Square; }

    [[nodiscard]] Vec2 centreOf(int x, int y) const
    {
        Vec2 place(x, y);
        if (m_shape != Square) {
            // In whole rows, and in tiles along them. Upright rows have their own table.
            const double odd = (m_upright ? x : y) & 1;
            const std::array<Vec2, 6> level{{{x + odd / 2, y},
                                             {x + 0.5 - odd / 2, y},
                                             {x + y / 2.0, y},
                                             {x / 2.0, 2 * y + x},
                                             {(x + y) / 2.0, y - x},
                                             {(x - y) / 2.0, x + y}}};
            const std::array<Vec2, 6> upright{{{x, y + odd / 2},
                                               {x, y + 0.5 - odd / 2},
                                               {2 * x + y, y / 2.0},
                                               {x, y + x / 2.0},
                                               {x + y, (y - x) / 2.0},
                                               {x - y, (x + y) / 2.0}}};
            place = (m_upright ? upright : level)[m_layout];
            place[m_upright ? 0 : 1] *= rowPitch();
        }
        return (place.array() + 0.5).matrix().cwiseProduct(m_size) + m_shift;
    }

    /// The corners of squares and diamonds, and the centres of other cells.
    [[nodiscard]] TileGrid grid(const Eigen::Affine2d& toWorld) const
    {
        Eigen::Matrix2d steps = Eigen::Matrix2d::Identity();
        if (m_shape != Square)
            steps.col(m_upright ? 0 : 1) =
                m_upright ? Vec2(rowPitch(), 0.5) : Vec2(0.5, rowPitch());
        if (m_shape == Isometric)
            steps << 0.5, -0.5, 0.5, 0.5;
        const Vec2 origin =
            m_shape == Square ? Vec2(0, 0)
                              : centreOf(0, 0) - Vec2(0, m_shape == Isometric ? m_size.y() / 2 : 0);
        return {2, toWorld * origin, toWorld.linear() * m_size.asDiagonal() * steps,
                m_size.x() * toWorld.linear().col(0).norm(), m_shape > Isometric};
    }

private:
    enum Shape { Square, Isometric, HalfOffset, Hexagon };

    [[nodiscard]] double rowPitch() const
    {
        return m_shape == Isometric ? 0.5 : m_shape == Hexagon ? 0.75 : 1;
    }

    int m_shape;
    int m_layout;
    bool m_upright = false;
    Vec2 m_size;
    Vec2 m_shift = Vec2::Zero();
};

/// One tile, flipped in one way, ready to be put in a layer's cells.
struct MapTile {
    std::uint32_t stamp = SceneryBuilder::nothing;
    std::vector<std::uint32_t> walls;
    Field scene;
    int z = 0;
    double sortOrigin = 0;
};

class TileLayerReader {
public:
    TileLayerReader(const CanvasContext& context, const Values& map, const CanvasItem& item)
        : m_context(context), m_item(item), m_set(context.project, map["tile_set"]),
          m_godot3(map.isGodot3()),
          m_layout(m_godot3 ? CellLayout(map.vec2("cell_size", {64, 64}), map.integer("mode") == 1)
                            : CellLayout(m_set)),
          m_collides(map.flag("collision_enabled", true))
    {
        m_turn.linear() = item.toWorld.linear();
    }

    void draw(std::vector<MapCell> cells, double sortOrigin, const SceneDrawer& drawScene)
    {
        SceneryBuilder& builder = m_context.builder;
        builder.offerGrid(m_layout.grid(m_item.toWorld), cells.size());
        for (const MapCell& cell : cells)
            tileOf(cell);
        // Where tiles overlap, Godot draws blocks of 16 by 16 cells, each column by column.
        if (m_overlap && !m_item.sortsByY) {
            std::ranges::stable_sort(cells, {}, [](const MapCell& cell) {
                return std::tuple(cell.y >> 4, -(cell.x >> 4), cell.x, cell.y);
            });
        }
        const std::size_t first = builder.draws().size();
        for (const MapCell& cell : cells) {
            const MapTile& tile = tileOf(cell);
            const Vec2 centre = m_layout.centreOf(cell.x, cell.y);
            const Vec2 place = m_item.toWorld * centre;
            const double sortY =
                m_item.sortsByY
                    ? (m_item.toWorld * Vec2(centre + Vec2(0, tile.sortOrigin + sortOrigin))).y()
                    : m_item.toWorld.translation().y();
            builder.draw(m_item.piece, SceneryBuilder::Counts::Tile, tile.stamp, place,
                         m_item.order(tile.z), sortY);
            for (const std::uint32_t wall : tile.walls)
                builder.placeWall(m_item.piece, wall, place);
            if (tile.scene && builder.spend(1)) {
                builder.countTile(m_item.piece);
                CanvasItem at = m_item;
                at.toWorld.translate(centre);
                drawScene(tile.scene, at);
            }
        }
        if (!m_overlap)
            builder.groupByPicture(first);
    }

private:
    const MapTile& tileOf(const MapCell& cell)
    {
        const std::uint64_t key = std::uint64_t{cell.source} << 48
                                  | std::uint64_t{cell.column} << 32 | std::uint64_t{cell.row} << 16
                                  | cell.alternative;
        const auto [known, added] = m_tiles.try_emplace(key);
        if (added && m_context.builder.spend(20))
            known->second = m_godot3 ? readOldTile(cell) : readTile(cell);
        return known->second;
    }

    MapTile readTile(const MapCell& cell)
    {
        const Values& source = m_sources
                                   .try_emplace(cell.source, m_context.project,
                                                m_set["sources/" + std::to_string(cell.source)])
                                   .first->second;
        const std::string alternative = std::to_string(cell.alternative & (flipsAcross - 1));
        if (const Field scene = source["scenes/" + alternative + "/scene"]) {
            m_overlap = true;
            return {.scene = scene};
        }
        const std::string tile = std::to_string(cell.column) + ':' + std::to_string(cell.row) + '/';
        const std::string own = tile + alternative + '/';
        const Texture2D* texture = m_context.textures.find(source["texture"]);
        if (!source.section()) // The tile set is missing.
            return {.stamp = addStamp({}, -m_layout.size() / 2, m_layout.size(),
                                      flipOfSquare(false, false), Tint::Ones())};
        if (!texture || !source[tile + alternative])
            return {};
        const Vec2 gap = source.vec2("separation");
        const Vec2 pitch = source.vec2("texture_region_size", {16, 16}) + gap;
        const Vec2 corner =
            source.vec2("margins") + pitch.cwiseProduct(Vec2(cell.column, cell.row));
        const Vec2 size = pitch.cwiseProduct(source.vec2(tile + "size_in_atlas", {1, 1})) - gap;
        const auto turned = [&](const char* key, std::uint16_t bit) {
            return source.flag(own + key) != ((cell.alternative & bit) != 0);
        };
        const bool swapped = turned("transpose", swapsAxes);
        const Vec2 drawn = swapped ? Vec2(size.reverse()) : size;
        const Vec2 origin = flipOfCell(cell) * source.vec2(own + "texture_origin");
        MapTile made{.stamp = addStamp(texture->cut({corner, Vec2(corner + size)}, m_item.sharp),
                                       -drawn / 2 - origin, drawn,
                                       flipOfSquare(turned("flip_h", flipsAcross),
                                                    turned("flip_v", flipsDown), swapped),
                                       source.color(own + "modulate")),
                     .z = source.integer(own + "z_index"),
                     .sortOrigin = source.number(own + "y_sort_origin")};
        for (int layer = 0; m_collides && layer < 8; ++layer) {
            for (int i = 0;; ++i) {
                const std::string key = own + "physics_layer_" + std::to_string(layer) + "/polygon_"
                                        + std::to_string(i) + "/points";
                if (!source[key])
                    break;
                made.walls.push_back(m_context.builder.addWall(
                    transformedOutline(source.points(key), m_turn * flipOfCell(cell))));
            }
        }
        return made;
    }

    /// In Godot 3, a tile is a region, or a cell of one, and hangs from its cell's top left corner.
    MapTile readOldTile(const MapCell& cell)
    {
        const std::string own = std::to_string(cell.source) + '/';
        const Texture2D* texture = m_context.textures.find(m_set[own + "texture"]);
        if (!texture)
            return {};
        Eigen::AlignedBox2d region = m_set.rectangle(own + "region");
        if (m_set.integer(own + "tile_mode") != 0) {
            const Vec2 size = m_set.vec2(own + "autotile/tile_size", {64, 64});
            const Vec2 corner = region.min()
                                + (size.array() + m_set.number(own + "autotile/spacing"))
                                      .matrix()
                                      .cwiseProduct(Vec2(cell.column, cell.row));
            region = {corner, Vec2(corner + size)};
        } else if (region.sizes().isZero()) {
            region.max() = texture->size;
        }
        const Vec2 corner = -m_layout.size().cwiseProduct(Vec2(m_layout.isSquare() ? 0.5 : 0, 0.5));
        const Eigen::Affine2d flip =
            flipOfSquare(cell.alternative & flipsAcross, cell.alternative & flipsDown,
                         cell.alternative & swapsAxes);
        MapTile made{.stamp = addStamp(texture->cut(region, m_item.sharp),
                                       corner + m_set.vec2(own + "tex_offset"), region.sizes(),
                                       flip, m_set.color(own + "modulate")),
                     .z = m_set.integer(own + "z_index")};
        const Field shapes = m_set[own + "shapes"];
        for (const std::string_view entry : elementsOf(shapes.value)) {
            if (toNumbers(memberOf(entry, "autotile_coord"))
                != std::vector<double>{double(cell.column), double(cell.row)})
                continue;
            const Eigen::Affine2d placed = rectangleAt(corner, region.sizes()) * flip
                                           * rectangleAt({0, 0}, region.sizes().cwiseInverse());
            const Values shape(m_context.project, {shapes.section, memberOf(entry, "shape")});
            made.walls.push_back(m_context.builder.addWall(
                transformedOutline(shape.points("points"), m_turn * placed)));
        }
        return made;
    }

    /// About the cell's centre.
    static Eigen::Affine2d flipOfCell(const MapCell& cell)
    {
        Eigen::Affine2d flip =
            flipOfSquare(cell.alternative & flipsAcross, cell.alternative & flipsDown,
                         cell.alternative & swapsAxes);
        flip.translation().setZero();
        return flip;
    }

    std::uint32_t addStamp(const Cutting& cutting, const Vec2& corner, const Vec2& size,
                           const Eigen::Affine2d& flip, const Tint& tint)
    {
        m_overlap =
            m_overlap || !m_layout.isSquare() || size != m_layout.size() || corner != -size / 2;
        return m_context.builder.addStamp(
            quadStamp(cutting, m_turn * rectangleAt(corner, size) * flip, m_item.tint * tint));
    }

    const CanvasContext& m_context;
    const CanvasItem& m_item;
    Values m_set;
    bool m_godot3;
    CellLayout m_layout;
    bool m_collides;
    Eigen::Affine2d m_turn = Eigen::Affine2d::Identity(); ///< To the world, without the move.
    std::map<int, Values> m_sources;
    std::unordered_map<std::uint64_t, MapTile> m_tiles;
    bool m_overlap = false;
};

/// A TileMap has the same bytes as three numbers of 32 bits. Godot 3 has its flips in the second.
std::vector<MapCell> cellsOfNumbers(const std::vector<double>& numbers, bool godot3)
{
    std::vector<MapCell> cells;
    for (std::size_t i = 2; i < numbers.size(); i += 3) {
        const auto half = [&](std::size_t n) {
            return static_cast<std::uint16_t>(bitsOf(numbers[i - 2 + n / 2]) >> (n % 2 * 16));
        };
        MapCell& cell = cells.emplace_back(MapCell{std::int16_t(half(0)), std::int16_t(half(1)),
                                                   half(2), half(3), half(4), half(5)});
        if (godot3)
            cell = {cell.x,  cell.y,  half(2),
                    half(4), half(5), static_cast<std::uint16_t>(half(3) >> 13 << 12)};
    }
    return cells;
}

} // namespace

void drawTileMap(const CanvasContext& context, const Values& node, const CanvasItem& item,
                 const SceneDrawer& drawScene)
{
    if (const std::string bytes = toBytes(node["tile_map_data"].value);
        bytes.size() > 2 && node.flag("enabled", true)) {
        std::vector<MapCell> cells((bytes.size() - 2)
                                   / sizeof(MapCell)); // After the number of the format.
        qFromLittleEndian<quint16>(bytes.data() + 2, std::ssize(cells) * 6, cells.data());
        TileLayerReader(context, node, item)
            .draw(std::move(cells), node.number("y_sort_origin"), drawScene);
    }
    if (node["tile_data"])
        TileLayerReader(context, node, item)
            .draw(cellsOfNumbers(node.numbers("tile_data"), true), 0, drawScene);
    std::set<int> layers;
    for (const std::string_view key : node.keysFrom("layer_")) {
        if (int index = 0;
            std::from_chars(key.data() + 6, key.data() + key.size(), index).ec == std::errc())
            layers.insert(index);
    }
    for (const int index : layers) {
        const std::string own = "layer_" + std::to_string(index) + '/';
        CanvasItem layer = item;
        layer.tint *= node.color(own + "modulate");
        layer.z += node.integer(own + "z_index");
        layer.sortsByY = node.flag(own + "y_sort_enabled");
        const std::size_t first = context.builder.draws().size();
        if (node.flag(own + "enabled", true))
            TileLayerReader(context, node, layer)
                .draw(cellsOfNumbers(node.numbers(own + "tile_data"), false),
                      node.number(own + "y_sort_origin"), drawScene);
        if (layer.sortsByY && !item.sortsByY)
            std::ranges::stable_sort(std::span(context.builder.draws()).subspan(first), {},
                                     &SceneryBuilder::Draw::sortY);
    }
}

} // namespace camber::godot
