#pragma once

namespace camber {

/// Left is the mirror image of Right.
enum class PathSide { Right, Left, Both };

/// The stretch of its path that a node is built on, and where beside it.
struct AlongPath {
    double from = 0;
    double to = 0; ///< 0 is the path's end.
    PathSide side = PathSide::Right;
    double hOffset = 0;
    double vOffset = 0;
    bool fromEdge = false; ///< `hOffset` starts at half the points' width.

    [[nodiscard]] bool isWhole() const { return from == 0 && to == 0; }
    bool operator==(const AlongPath&) const = default;
};

/// A stretch of a graded sweep where the terrain is left alone.
struct Bridge {
    AlongPath along;

    bool operator==(const Bridge&) const = default;
};

} // namespace camber
