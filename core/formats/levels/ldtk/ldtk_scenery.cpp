#include "core/base/text_file.h"
#include "core/formats/levels/ldtk/ldtk.h"
#include "core/formats/levels/ldtk/ldtk_project.h"
#include "core/ground/polygon.h"
#include <QRegularExpression>

namespace camber {
namespace {

/// The values of an IntGrid layer that are walls: those that are named so or are in a group that
/// is; in a layer that is named so, all but such things as ladders and water; and a lone nameless
/// one.
std::set<int> wallValuesOf(const LdtkValue& definition)
{
    static const QRegularExpression passable(
        "ladder|water|lava|spike|rope|vine|door|floor|empty|air$|one.?way",
        QRegularExpression::CaseInsensitiveOption);
    std::set<int> groups;
    for (const LdtkValue& group : definition["intGridValuesGroups"].items()) {
        if (isWallName(group["identifier"].text()))
            groups.insert(group["uid"].integer());
    }
    std::set<int> walls;
    const std::vector<LdtkValue> values = definition["intGridValues"].items();
    for (const LdtkValue& value : values) {
        const std::string name = value["identifier"].text();
        const int number = static_cast<int>(
            value["value"].number(static_cast<double>(&value - values.data()) + 1));
        if (isWallName(name) || groups.contains(value["groupUid"].integer()))
            walls.insert(number);
        if (isWallName(definition["identifier"].text())
                ? !QString::fromStdString(name).contains(passable)
                : name.empty() && values.size() == 1)
            walls.insert(number);
    }
    return walls;
}

class LdtkPainter {
public:
    using enum SceneryBuilder::Counts;

    LdtkPainter(const LdtkProject& project, std::string folder, SceneryBuilder& builder)
        : m_project(project), m_folder(std::move(folder)), m_builder(builder)
    {
    }

    void paint(const LdtkProject::Level& level)
    {
        const LdtkValue& json = level.json;
        const Eigen::Affine2d toWorld(Eigen::Translation2d(level.origin));
        m_builder.drawOnce(level.part, Aid,
                           polygonStamp(rectangleOutline(Vec2::Zero(), json.pair("pxWid", "pxHei")),
                                        tintOfHex(json["__bgColor"].text(), Tint::Zero())),
                           toWorld);
        if (const LdtkValue place = json["__bgPos"]; place.is(JsonValue::Kind::Object)) {
            const Vec2 corner = place["cropRect"].pair();
            const Vec2 size = place["cropRect"].pair(2);
            const Cutting cutting{pictureNamed(json["bgRelPath"]), {corner, corner + size}, true};
            m_builder.drawOnce(level.part, Sprite,
                               quadStamp(cutting,
                                         rectangleAt(place["topLeftPx"].pair(),
                                                     size.cwiseProduct(place["scale"].pair())),
                                         Tint::Ones()),
                               toWorld);
        }
        for (const LdtkProject::Layer& layer : level.layers) {
            const Tint tint(1, 1, 1, layer.json["__opacity"].number(1));
            paintValues(level, layer, tint, paintTiles(layer, tint));
            for (const LdtkProject::Entity& entity : layer.entities)
                paintEntity(layer, entity, tint);
        }
    }

private:
    std::shared_ptr<const Picture> pictureNamed(const LdtkValue& name)
    {
        return name.text().empty() ? nullptr
                                   : m_builder.picture(resolveFileName(name.text(), m_folder));
    }

    /// LDtk's points are at the centres of cells.
    void offerGridOf(const LdtkProject::Layer& layer, std::size_t cells)
    {
        m_builder.offerGrid({2, layer.origin.array() + layer.cellSize / 2,
                             Eigen::Matrix2d::Identity() * layer.cellSize, layer.cellSize, true},
                            cells);
    }

    /// Returns whether it has any.
    bool paintTiles(const LdtkProject::Layer& layer, const Tint& tint)
    {
        std::vector<LdtkValue> tiles = layer.json["autoLayerTiles"].items();
        std::ranges::copy(layer.json["gridTiles"].items(), std::back_inserter(tiles));
        offerGridOf(layer, tiles.size());
        if (tiles.empty())
            return false;
        const LdtkValue set = m_project.definition(layer.json["__tilesetDefUid"]);
        const LdtkValue definition = m_project.definition(layer.json["layerDefUid"]);
        const Vec2 size = Vec2::Constant(set["tileGridSize"].number(layer.cellSize));
        // Auto tiles have the pivot in their places already.
        const Vec2 shift =
            layer.json["__type"].text() == "Tiles"
                ? Vec2(definition.pair("tilePivotX", "tilePivotY") * (layer.cellSize - size.x()))
                : Vec2::Zero();
        const std::shared_ptr<const Picture> picture = pictureNamed(set["relPath"]);
        for (auto tile = tiles.begin(); tile != tiles.end() && m_builder.spend(2); ++tile) {
            const Vec2 source = (*tile)["src"].pair();
            const int flips = (*tile)["f"].integer();
            const Tint own = tint * Tint(1, 1, 1, (*tile)["a"].number(1));
            const auto [known, added] = m_stamps.try_emplace(
                {picture.get(),
                 {source.x(), source.y(), size.x(), static_cast<double>(flips), own[3]}});
            if (added)
                known->second = m_builder.addStamp(quadStamp(
                    {picture, {source, source + size}, true},
                    rectangleAt(Vec2::Zero(), size) * flipOfSquare(flips & 1, flips & 2), own));
            m_builder.draw(layer.part, Tile, known->second,
                           layer.origin + shift + (*tile)["px"].pair());
        }
        return true;
    }

    /// An IntGrid shows its values' colours unless tiles stand for them.
    void paintValues(const LdtkProject::Level& level, const LdtkProject::Layer& layer,
                     const Tint& tint, bool hasTiles)
    {
        const LdtkValue cells = layer.json["intGridCsv"];
        const int columns = layer.json["__cWid"].integer();
        if (layer.json["__type"].text() != "IntGrid" || !cells.is(JsonValue::Kind::Array)
            || columns < 1)
            return;
        const LdtkValue definition = m_project.definition(layer.json["layerDefUid"]);
        const std::vector<Vec2> square =
            rectangleOutline(Vec2::Zero(), Vec2::Constant(layer.cellSize));
        std::map<int, std::uint32_t> stamps;
        for (const LdtkValue& value :
             hasTiles ? std::vector<LdtkValue>() : definition["intGridValues"].items())
            stamps[value["value"].integer()] = m_builder.addStamp(
                polygonStamp(square, tint * tintOfHex(value["color"].text(), Tint::Ones())));
        const std::set<int> walls = wallValuesOf(definition);
        const std::uint32_t wall = m_builder.addWall(square);
        // A hidden layer is no less solid.
        const LevelParts::Id solid = layer.json["visible"].flag(true) ? layer.part : level.part;
        int index = 0;
        for (const JsonValue cell : cells.json()) {
            const int value = LdtkValue(cell).integer();
            const auto [row, column] = std::div(index++, columns);
            const Vec2 corner = layer.origin + Vec2(column, row) * layer.cellSize;
            if (stamps.contains(value))
                m_builder.draw(layer.part, Tile, stamps.at(value), corner);
            if (walls.contains(value))
                m_builder.placeWall(solid, wall, corner);
        }
    }

    void paintEntity(const LdtkProject::Layer& layer, const LdtkProject::Entity& entity,
                     const Tint& tint)
    {
        const LdtkValue& json = entity.json;
        const LdtkValue definition = m_project.definition(json["defUid"]);
        const Vec2 size = json.pair("width", "height").cwiseMax(1);
        const Vec2 pivot = json["__pivot"].pair();
        const Eigen::Affine2d toWorld(
            Eigen::Translation2d(layer.origin + json["px"].pair() - pivot.cwiseProduct(size)));
        const LdtkValue tile = json["__tile"];
        // LDtk's own icons are not in the project, so an entity that has one is a box of its
        // colour.
        if (const auto picture =
                pictureNamed(m_project.definition(tile["tilesetUid"])["relPath"])) {
            const Cutting cutting{
                picture,
                {tile.pair("x", "y"), tile.pair("x", "y") + tile.pair("w", "h").cwiseMax(1)},
                true};
            m_builder.drawOnce(
                entity.part, Sprite,
                entityStamp(cutting, definition, size, pivot,
                            tint * Tint(1, 1, 1, definition["tileOpacity"].number(1))),
                toWorld);
            return;
        }
        const Tint colour = tint
                            * tintOfHex(json["__smartColor"].text(),
                                        tintOfHex(definition["color"].text(), Tint::Ones()));
        const std::vector<Vec2> outline = definition["renderMode"].text() == "Ellipse"
                                              ? ellipseOutline(size / 2, size / 2)
                                              : rectangleOutline(Vec2::Zero(), size);
        const bool isArea = definition["hollow"].flag() || size.minCoeff() > 2 * layer.cellSize;
        m_builder.drawOnce(entity.part, Sprite,
                           polygonStamp(outline, colour * Tint(1, 1, 1, isArea ? 0.1 : 0.45)),
                           toWorld);
        m_builder.drawOnce(entity.part, Aid, lineStamp(outline, true, layer.cellSize / 16, colour),
                           toWorld);
    }

    /// Within a box whose top left is the origin.
    static Canvas::Stamp entityStamp(const Cutting& whole, const LdtkValue& definition,
                                     const Vec2& box, const Vec2& pivot, const Tint& tint)
    {
        const std::string mode = definition["tileRenderMode"].text();
        const Vec2 own = whole.source.sizes();
        Canvas::Stamp stamp = blankStamp(whole);
        const auto add = [&](const Vec2& from, const Vec2& fromSize, const Vec2& to,
                             const Vec2& toSize) {
            Cutting part = whole;
            part.source = {whole.source.min() + from, whole.source.min() + from + fromSize};
            std::ranges::copy(quadStamp(part, rectangleAt(to, toSize), tint).corners,
                              std::back_inserter(stamp.corners));
        };
        const Eigen::Array2d ratio = box.cwiseQuotient(own);
        if (mode == "Repeat" && ratio.ceil().prod() <= 1000) {
            for (int i = 0; i < ratio.ceil().prod(); ++i) {
                const Vec2 corner =
                    Vec2(std::fmod(i, std::ceil(ratio.x())), std::floor(i / std::ceil(ratio.x())))
                        .cwiseProduct(own);
                add(Vec2::Zero(), own.cwiseMin(box - corner), corner, own.cwiseMin(box - corner));
            }
        } else if (mode == "NineSlice") {
            // The borders are given as top, right, bottom and left.
            const LdtkValue borders = definition["nineSliceBorders"];
            const Vec2 low(borders.pair(2).y(), borders.pair().x());
            const Vec2 high(borders.pair().y(), borders.pair(2).x());
            const std::array<Vec2, 4> from{Vec2::Zero(), low, own - high, own};
            const std::array<Vec2, 4> to{Vec2::Zero(), low, box - high, box};
            for (int i = 0; i < 9; ++i) {
                const auto at = [&](const std::array<Vec2, 4>& cuts, int more) {
                    return Vec2(cuts[i % 3 + more].x(), cuts[i / 3 + more].y());
                };
                add(at(from, 0), at(from, 1) - at(from, 0), at(to, 0), at(to, 1) - at(to, 0));
            }
        } else {
            const Vec2 scale = mode.starts_with("FullSize") ? Vec2(1, 1)
                               : mode == "FitInside"        ? Vec2(Vec2::Constant(ratio.minCoeff()))
                               : mode == "Cover"            ? Vec2(Vec2::Constant(ratio.maxCoeff()))
                                                            : Vec2(ratio);
            const Vec2 drawn =
                mode == "FullSizeUncropped" ? own : Vec2(own.cwiseProduct(scale).cwiseMin(box));
            const Vec2 used = drawn.cwiseQuotient(scale);
            add(pivot.cwiseProduct(own - used), used, pivot.cwiseProduct(box - drawn), drawn);
        }
        return stamp;
    }

    const LdtkProject& m_project;
    std::string m_folder;
    SceneryBuilder& m_builder;
    /// By picture, and by the tile's corner, size, flips and opacity.
    std::map<std::pair<const Picture*, std::array<double, 5>>, std::uint32_t> m_stamps;
};

} // namespace

Result<std::shared_ptr<const Scenery>> readLdtkScenery(const ImportSource& source,
                                                       const std::stop_token& stop)
{
    CAMBER_TRY_SET(const LdtkProject project, LdtkProject::read(source));
    SceneryBuilder builder(stop);
    project.parts.addPiecesTo(builder);
    LdtkPainter painter(project, folderOfFile(source.file), builder);
    for (const LdtkProject::Level& level : project.levels) {
        builder.addSource(level.file);
        if (builder.spend(10))
            painter.paint(level);
    }
    return builder.finish();
}

} // namespace camber
