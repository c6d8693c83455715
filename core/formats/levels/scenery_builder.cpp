#include "core/formats/levels/scenery_builder.h"
#include "core/base/input_limits.h"
#include "core/base/text_file.h"
#include "core/formats/assets/picture_reader.h"
#include "core/formats/common/linked_files.h"

namespace camber {
namespace {

constexpr std::int64_t mostSceneryWork = 20'000'000;
constexpr std::int64_t mostSceneryTexels = 500'000'000;
constexpr std::size_t mostSceneryWarnings = 50;

template <class Matrix>
bool isWithinReach(const Matrix& numbers)
{
    return (numbers.array().abs() <= limits::coordinate).all();
}

/// One rectangle that is far larger than all the rest together is a background, and is not framed.
void leaveOutVastPicture(Scenery& scenery)
{
    const auto sizeOf = [](const Box& box) { return box.isEmpty() ? 0 : box.sizes().norm(); };
    const auto largest = std::ranges::max_element(
        scenery.pieces, {}, [&](const auto& each) { return sizeOf(each.second.focus); });
    Box rest;
    for (const auto& [path, piece] : scenery.pieces) {
        if (&piece != &largest->second)
            rest.extend(piece.focus);
    }
    if (!rest.isEmpty() && sizeOf(largest->second.focus) > std::max(8000.0, 6 * sizeOf(rest))
        && largest->second.sprites.size() == 1 && largest->second.sprites.front().count == 1)
        largest->second.focus.setEmpty();
}

} // namespace

SceneryBuilder::PieceId SceneryBuilder::addPiece(const std::string& path,
                                                 const PieceSettings& settings)
{
    const PieceState* parent = settings.parent == nothing ? nullptr : &m_pieces[settings.parent];
    Scenery::Piece& added = m_scenery.pieces[path];
    added.toWorld = settings.toWorld;
    added.isPlace = settings.isPlace;
    added.hiddenAt = !parent ? 0 : settings.visible ? parent->piece->hiddenAt : path.size();
    m_pieces.push_back({&added, settings.distant || (parent && parent->distant)});
    return static_cast<PieceId>(m_pieces.size() - 1);
}

std::uint32_t SceneryBuilder::addStamp(Canvas::Stamp stamp)
{
    for (const Canvas::Corner& corner : stamp.corners) {
        if (!isWithinReach(corner.position.cast<double>()))
            return nothing;
        stamp.bounds.extend(corner.position);
    }
    if (stamp.corners.empty() || !spend(4 + std::ssize(stamp.corners)))
        return nothing;
    m_canvas.stamps.push_back(std::move(stamp));
    return static_cast<std::uint32_t>(m_canvas.stamps.size() - 1);
}

void SceneryBuilder::draw(PieceId piece, Counts counts, std::uint32_t stamp, const Vec2& position,
                          std::int32_t z, double sortY)
{
    if (!spend(1) || stamp == nothing || !isWithinReach(position))
        return;
    m_draws.push_back({{position.cast<float>(), stamp},
                       piece,
                       z,
                       std::isnan(sortY) ? 0 : static_cast<float>(sortY)});
    const Eigen::AlignedBox2d flat =
        m_canvas.stamps[stamp].bounds.cast<double>().translated(position);
    const Box box(Vec3(flat.min().x(), flat.min().y(), 0), Vec3(flat.max().x(), flat.max().y(), 0));
    const auto& [own, distant] = m_pieces[piece];
    if (!distant)
        own->focus.extend(box);
    if (own->hiddenAt == 0 && counts != Counts::Aid) {
        m_flatBounds.extend(box);
        m_scenery.totals.tiles += counts == Counts::Tile ? 1 : 0;
        m_scenery.totals.sprites += counts == Counts::Sprite ? 1 : 0;
    }
}

void SceneryBuilder::drawOnce(PieceId piece, Counts counts, Canvas::Stamp stamp,
                              const Eigen::Affine2d& toWorld, std::int32_t z, double sortY)
{
    for (Canvas::Corner& corner : stamp.corners)
        corner.position = (toWorld.linear() * corner.position.cast<double>()).cast<float>();
    draw(piece, counts, addStamp(std::move(stamp)), toWorld.translation(), z, sortY);
}

void SceneryBuilder::groupByPicture(std::size_t first)
{
    const auto pictureOf = [this](const Draw& each) {
        return m_canvas.stamps[each.use.stamp].picture.get();
    };
    if (const std::span<Draw> rest = std::span(m_draws).subspan(first);
        !std::ranges::is_sorted(rest, {}, pictureOf))
        std::ranges::stable_sort(rest, {}, pictureOf);
}

std::uint32_t SceneryBuilder::addWall(std::vector<Vec2> outline)
{
    if (outline.size() < 3 || !std::ranges::all_of(outline, isWithinReach<Vec2>)
        || !spend(std::ssize(outline)))
        return nothing;
    m_scenery.walls.shapes.push_back(std::move(outline));
    return static_cast<std::uint32_t>(m_scenery.walls.shapes.size() - 1);
}

void SceneryBuilder::placeWall(PieceId piece, std::uint32_t wall, const Vec2& position)
{
    // A rectangle is the usual wall, and costs about as much as a tile.
    if (wall != nothing && isWithinReach(position)
        && spend(1 + std::ssize(m_scenery.walls.shapes[wall]) / 5))
        m_pieces[piece].piece->walls.push_back({position.cast<float>(), wall});
}

void SceneryBuilder::addMesh(PieceId piece, Counts counts, Mesh::Instance instance)
{
    if (!spend(10) || !instance.mesh || !isWithinReach(instance.toGroup.matrix()))
        return;
    Scenery::Totals& totals = m_scenery.totals;
    Scenery::Piece& own = *m_pieces[piece].piece;
    if (own.hiddenAt == 0 && counts != Counts::Aid) {
        totals.dimension = 3;
        totals.tiles += counts == Counts::Tile ? 1 : 0;
        totals.triangles += static_cast<std::int64_t>(instance.mesh->triangleCount());
        totals.bounds.extend(transformedBox(instance.mesh->bounds(), instance.toGroup));
    }
    own.meshes.push_back(std::move(instance));
}

void SceneryBuilder::countTile(PieceId piece)
{
    m_scenery.totals.tiles += m_pieces[piece].piece->hiddenAt == 0 ? 1 : 0;
}

void SceneryBuilder::offerGrid(const TileGrid& grid, std::size_t cells)
{
    if (cells >= m_gridCells && isWithinReach(grid.origin) && isWithinReach(grid.steps)
        && grid.steps.inverse().allFinite()) {
        m_gridCells = cells + 1;
        m_scenery.grid = grid;
    }
}

std::shared_ptr<const Picture> SceneryBuilder::picture(const std::string& file, double svgScale)
{
    const auto [known, added] = m_pictures.try_emplace(file);
    if (!added || file.empty() || !spend(1))
        return known->second;
    addSource(file);
    const QString name = QString::fromStdString(file);
    Result<std::shared_ptr<const Picture>> read =
        Error{CAMBER_TR("Formats", "The file does not exist."), {}, file};
    if (m_texels > mostSceneryTexels)
        read.error().message = {
            CAMBER_TR("Formats", "The level's pictures are past the limit of %1 pixels."),
            mostSceneryTexels};
    else if (isLinkedFile(pathFromUtf8(file)))
        read = name.endsWith(".svg", Qt::CaseInsensitive) ? readSvgPicture(name, svgScale)
                                                          : readPicture(name);
    if (read)
        m_texels += std::ssize((known->second = *read)->pixels());
    else
        warn(read.error());
    return known->second;
}

void SceneryBuilder::warn(Error warning)
{
    if (m_scenery.warnings.size() < mostSceneryWarnings)
        m_scenery.warnings.push_back(std::move(warning));
}

bool SceneryBuilder::spend(std::int64_t amount)
{
    m_work += std::min(amount, mostSceneryWork + 1);
    return m_work <= mostSceneryWork && !m_stop.stop_requested();
}

/// A sky dome, a sea or an outer floor is far larger than all the rest together.
void SceneryBuilder::focusOnMeshes()
{
    struct Placed {
        Scenery::Piece* piece;
        Mesh::Instance* instance;
        Box box;
    };
    std::vector<Placed> all;
    for (auto& [path, piece] : m_scenery.pieces) {
        for (Mesh::Instance& instance : piece.meshes)
            all.push_back(
                {&piece, &instance, transformedBox(instance.mesh->bounds(), instance.toGroup)});
    }
    // A detailed mesh is the level itself, however large it is.
    const auto sizeOf = [](const Placed& each) {
        return each.instance->mesh->triangleCount() > 5000 ? 0 : each.box.sizes().norm();
    };
    const std::size_t candidates = std::min<std::size_t>(4, all.size() / 2);
    std::ranges::partial_sort(all, all.begin() + static_cast<std::ptrdiff_t>(candidates),
                              std::greater(), sizeOf);
    std::size_t vast = candidates;
    Box rest;
    for (const Placed& each : std::span(all).subspan(vast))
        rest.extend(each.box);
    for (; vast > 0 && sizeOf(all[vast - 1]) < std::max(100.0, 2.5 * rest.sizes().norm()); --vast)
        rest.extend(all[vast - 1].box);
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i >= vast)
            all[i].piece->focus.extend(all[i].box);
        else if (all[i].box.contains(rest)
                 && all[i].box.sizes().y() > 0.4 * all[i].box.sizes().maxCoeff()
                 && all[i].box.min().y() < rest.min().y() - rest.sizes().norm() / 2
                 && all[i].box.max().y() > rest.max().y() + rest.sizes().norm() / 2)
            all[i].instance->solid = false; // Nothing is to be put on top of the sky.
    }
}

std::shared_ptr<const Scenery> SceneryBuilder::finish()
{
    if (m_work > mostSceneryWork) {
        m_scenery.warnings.push_back(
            {{CAMBER_TR("Formats", "The level is past the limit of about %1 tiles, or a tenth as "
                                   "many sprites or meshes. The rest is left out."),
              mostSceneryWork}});
    }
    focusOnMeshes();
    if (m_scenery.totals.dimension == 2)
        m_scenery.totals.bounds = m_flatBounds;
    if (!std::ranges::is_sorted(m_draws, {}, &Draw::z))
        std::ranges::stable_sort(m_draws, {}, &Draw::z);
    const auto canvas = std::make_shared<Canvas>(std::move(m_canvas));
    canvas->uses.reserve(m_draws.size());
    for (const Draw& each : m_draws) {
        std::vector<CanvasRun>& runs = m_pieces[each.piece].piece->sprites;
        const auto index = static_cast<std::uint32_t>(canvas->uses.size());
        if (runs.empty() || runs.back().first + runs.back().count != index)
            runs.push_back({canvas, index});
        ++runs.back().count;
        canvas->uses.push_back(each.use);
    }
    leaveOutVastPicture(m_scenery);
    m_scenery.sources.assign(m_sources.begin(), m_sources.end());
    return std::make_shared<const Scenery>(std::move(m_scenery));
}

} // namespace camber
