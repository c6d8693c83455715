#pragma once

#include "core/base/result.h"
#include "core/ground/canvas.h"
#include "core/ground/wall_set.h"
#include "core/scene/nodes/geometry.h"
#include "core/scene/values/tile_grid.h"
#include <map>

namespace camber {

/// What a level from another editor looks like, and what in it is solid. Backdrops show it.
///
/// It has a piece for each of the level's nodes or layers, under a path such as "Trees/Oak". A
/// backdrop shows the piece that its `part` names, and those below it that have no backdrop of
/// their own. The path "." is above all others. Everything here is in the level's world space.
struct Scenery {
    /// A mesh that is extruded along some of the level's paths, and follows them as they are
    /// edited.
    struct Swept {
        std::vector<FollowedPath> paths; ///< As the file has them.
        Transform toWorld;
        std::function<std::shared_ptr<const Mesh>(std::span<const FollowedPath>)> make;
    };

    struct Piece {
        Transform toWorld = Transform::Identity(); ///< Of the backdrop that stands for it.
        /// The length of the path of the nearest piece, at or above this one, that the level hides;
        /// or 0. A backdrop that is no higher than that piece can show this one.
        std::size_t hiddenAt = 0;
        bool isPlace = false; ///< Such as a spawn point or a door.
        std::vector<Mesh::Instance> meshes;
        std::optional<Swept> swept; ///< `meshes` is then what it makes of the file's paths.
        std::vector<CanvasRun> sprites;
        std::vector<WallSet::Use> walls;
        Box focus; ///< Its bounds, without skies, parallax layers and vast floors.
    };

    /// Of all that the level shows.
    struct Totals {
        int dimension = 2; ///< 3 if anything is.
        std::int64_t tiles = 0;
        std::int64_t sprites = 0;
        std::int64_t triangles = 0;
        Box bounds;
        std::map<std::string, int> skipped; ///< What has a look that is not shown, by type.
    };

    std::map<std::string, Piece, std::less<>> pieces;
    WallSet walls;
    std::optional<TileGrid> grid;
    Totals totals;
    std::vector<Error> warnings;
    std::vector<std::string> sources; ///< The other files that it was read from, or looked for.
};

} // namespace camber
