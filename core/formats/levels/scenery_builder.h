#pragma once

#include "core/formats/levels/stamps.h"
#include "core/scene/nodes/scenery.h"
#include <set>
#include <stop_token>

namespace camber {

/// Gathers what a level's reader finds into a Scenery, within the limits. Past one, or once it is
/// told to stop, it takes nothing more.
class SceneryBuilder {
public:
    using PieceId = std::uint32_t;
    static constexpr std::uint32_t nothing = -1; ///< A stamp or a wall that is empty.

    /// What something adds to the totals. An aid, such as a placeholder, is not even in the bounds.
    enum class Counts { Tile, Sprite, Shape, Aid };

    struct Draw {
        Canvas::Use use;
        PieceId piece = 0;
        std::int32_t z = 0; ///< Higher is in front. Of equals, the later is.
        float sortY = 0;    ///< For the reader's own sorting.
    };

    explicit SceneryBuilder(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// `parent` is `nothing` for the piece ".". A `distant` piece is not framed, nor what it holds.
    struct PieceSettings {
        PieceId parent = nothing;
        Transform toWorld = Transform::Identity();
        bool visible = true;
        bool isPlace = false;
        bool distant = false;
    };
    PieceId addPiece(const std::string& path, const PieceSettings& settings);
    [[nodiscard]] Scenery::Piece& piece(PieceId id) { return *m_pieces[id].piece; }

    std::uint32_t addStamp(Canvas::Stamp stamp);
    void draw(PieceId piece, Counts counts, std::uint32_t stamp, const Vec2& position,
              std::int32_t z = 0, double sortY = 0);
    /// A stamp that is used once, in the space that `toWorld` takes to the world.
    void drawOnce(PieceId piece, Counts counts, Canvas::Stamp stamp, const Eigen::Affine2d& toWorld,
                  std::int32_t z = 0, double sortY = 0);
    /// So far, for putting in order.
    [[nodiscard]] std::vector<Draw>& draws() { return m_draws; }
    /// Puts those of one picture together, from `first` on, which draws faster. They must not
    /// overlap.
    void groupByPicture(std::size_t first);

    std::uint32_t addWall(std::vector<Vec2> outline);
    void placeWall(PieceId piece, std::uint32_t wall, const Vec2& position = Vec2::Zero());
    /// Does nothing if the mesh is null.
    void addMesh(PieceId piece, Counts counts, Mesh::Instance instance);
    /// Only counts one, for a cell whose look is added in another way.
    void countTile(PieceId piece);
    /// That of the layer with the most cells is kept.
    void offerGrid(const TileGrid& grid, std::size_t cells);
    void skip(const std::string& type, int count = 1) { m_scenery.totals.skipped[type] += count; }

    /// Null, with a warning, if it cannot be read. Each file is read once.
    std::shared_ptr<const Picture> picture(const std::string& file, double svgScale = 1);
    void addSource(const std::string& file) { m_sources.insert(file); }
    void warn(Error warning);

    /// Counts `amount` of work, in about the time that it takes to place one tile. Returns false if
    /// the reader should go no further.
    bool spend(std::int64_t amount);
    [[nodiscard]] const std::stop_token& stop() const { return m_stop; }
    [[nodiscard]] std::shared_ptr<const Scenery> finish();

private:
    struct PieceState {
        Scenery::Piece* piece;
        bool distant;
    };

    void focusOnMeshes();

    std::stop_token m_stop;
    Scenery m_scenery;
    Canvas m_canvas;
    std::vector<PieceState> m_pieces;
    std::vector<Draw> m_draws;
    Box m_flatBounds;
    std::map<std::string, std::shared_ptr<const Picture>> m_pictures;
    std::set<std::string> m_sources;
    std::size_t m_gridCells = 0;
    std::int64_t m_work = 0;
    std::int64_t m_texels = 0;
};

} // namespace camber
