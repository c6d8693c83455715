#include "core/formats/levels/tiled/tile_layers.h"
#include "core/formats/common/decoding.h"
#include "core/formats/outlines/name_list.h"
#include "core/ground/polygon.h"
#include <QtEndian>
#include <charconv>

namespace camber {
namespace {

int cellNumber(const XmlElement& element, std::string_view name)
{
    return static_cast<int>(std::clamp(tiledNumber(element, name), -1e8, 1e8));
}

/// `block` is a layer's data, or a chunk of it.
std::optional<std::vector<std::uint32_t>> gidsOf(const XmlElement& block, std::size_t count,
                                                 std::string_view encoding,
                                                 std::string_view compression)
{
    std::vector<std::uint32_t> gids;
    if (encoding == "base64") {
        std::optional<std::string> bytes =
            QByteArray::fromBase64(QByteArray::fromStdString(block.text)).toStdString();
        if (!compression.empty())
            bytes = unpacked(*bytes, 4 * count, compression == "zstd");
        gids.resize(bytes ? bytes->size() / 4 : 0);
        for (std::size_t i = 0; i < gids.size(); ++i)
            gids[i] = qFromLittleEndian<std::uint32_t>(bytes->data() + 4 * i);
    } else {
        for (const XmlElement& tile : block.children)
            gids.push_back(static_cast<std::uint32_t>(
                std::clamp(tiledNumber(tile, "gid"), 0.0, 4294967295.0)));
        const std::string& text = block.text;
        for (std::size_t at = 0;
             gids.size() <= count
             && (at = text.find_first_of("0123456789", at)) != std::string::npos;)
            at = std::from_chars(text.data() + at, text.data() + text.size(), gids.emplace_back())
                     .ptr
                 - text.data();
    }
    return gids.size() == count ? std::optional(std::move(gids)) : std::nullopt;
}

} // namespace

TiledLayout::TiledLayout(const TiledFile& file)
    : size(file.map.tileSize.cwiseMax(1)), hexagonal(file.map.orientation == "hexagonal"),
      m_file(file), m_isometric(file.map.orientation == "isometric"),
      m_staggered(hexagonal || file.map.orientation == "staggered"),
      m_along(file.root.get("staggeraxis") == "x" ? 1 : 0),
      m_shifted(file.root.get("staggerindex") == "even" ? 0 : 1),
      m_side(hexagonal ? tiledNumber(file.root, "hexsidelength") : 0),
      m_direction(file.root.get("renderorder").starts_with("left") ? -1 : 1,
                  file.root.get("renderorder").ends_with("up") ? -1 : 1)
{
    // Tiled works in whole pixels, and halves these.
    if (m_staggered) {
        size[m_along] = 2 * std::floor(size[m_along] / 2);
        size[1 - m_along] = 2 * std::trunc((size[1 - m_along] - m_side) / 2) + m_side;
    }
}

Vec2 TiledLayout::cornerOf(int column, int row) const
{
    Vec2 corner = Vec2(column, row).cwiseProduct(size);
    if (m_isometric)
        return m_file.projection * (Vec2(column, row) * size.y()) - Vec2(size.x() / 2, 0);
    if (!m_staggered)
        return m_file.projection * (corner + Vec2(0, size.y())) - Vec2(0, size.y());
    const int line = m_along == 0 ? row : column;
    corner[m_along] += (line & 1) == m_shifted ? size[m_along] / 2 : 0;
    corner[1 - m_along] = line * (size[1 - m_along] + m_side) / 2;
    return corner;
}

std::vector<Vec2> TiledLayout::cellOutline() const
{
    if (!m_isometric && !m_staggered)
        return rectangleOutline(Vec2::Zero(), size);
    const Vec2 box = m_along == 0 ? size : Vec2(size.reverse());
    const double slope = (box.y() - m_side) / 2;
    std::vector<Vec2> outline{{box.x() / 2, 0},          {box.x(), slope},
                              {box.x(), slope + m_side}, {box.x() / 2, box.y()},
                              {0, slope + m_side},       {0, slope}};
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return transformedOutline(std::move(outline), flipOfSquare(false, false, m_along == 1));
}

TileGrid TiledLayout::grid(const Vec2& offset) const
{
    const Vec2 first = cornerOf(0, 0);
    TileGrid grid{.origin = offset + first
                            + (hexagonal ? Vec2(size / 2)
                                         : Vec2(m_isometric || m_staggered ? size.x() / 2 : 0,
                                                m_isometric || m_staggered ? 0 : size.y())),
                  .tileWidth = size.x(),
                  .atCentres = hexagonal};
    grid.steps << cornerOf(1, 0) - first, cornerOf(0, 1) - first;
    if (m_staggered && !hexagonal)
        grid.steps << size.x() / 2, -size.x() / 2, size.y() / 2, size.y() / 2;
    return grid;
}

std::pair<double, double> TiledLayout::orderOf(int column, int row) const
{
    const Vec2 place = m_isometric || m_staggered
                           ? cornerOf(column, row)
                           : Vec2(m_direction.cwiseProduct(Vec2(column, row)));
    return {place.y(), place.x()};
}

Result<std::vector<TiledCell>> cellsOf(const XmlElement& layer, SceneryBuilder& builder)
{
    std::vector<TiledCell> cells;
    const XmlElement* data = layer.child("data");
    const bool chunked = data && data->child("chunk");
    if (!data || (data->text.empty() && data->children.empty()))
        return cells;
    for (const XmlElement& block :
         chunked ? std::span<const XmlElement>(data->children) : std::span(data, 1)) {
        const XmlElement& sized = chunked ? block : layer;
        const int width = std::max(0, cellNumber(sized, "width"));
        const std::int64_t count = std::int64_t{width} * std::max(0, cellNumber(sized, "height"));
        if (!builder.spend(count / 4))
            break;
        const auto gids =
            gidsOf(block, count, data->find("encoding").value_or(layer.get("encoding")),
                   data->find("compression").value_or(layer.get("compression")));
        if (!gids)
            return Error{
                {CAMBER_TR("Formats",
                           "The tiles of the layer %1 are damaged, so they are not shown."),
                 NameList::excerpt(layer.get("name"))},
                block.place};
        const Eigen::Vector2i first(cellNumber(sized, "x"), cellNumber(sized, "y"));
        for (int i = 0; i < count; ++i) {
            if ((*gids)[i] != 0)
                cells.push_back({first.x() + i % width, first.y() + i / width, (*gids)[i]});
        }
    }
    return cells;
}

} // namespace camber
