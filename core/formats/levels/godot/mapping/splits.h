#pragma once

// Godot 4 bakes a segment by halving it, at most ten times, until each part's ends are within the
// bake interval of each other. So it skips a loop that comes back to its start, and bakes a very
// long segment coarsely. Such a segment is written as 2, 4, ... 64 pieces of the same shape.
#include <camber/bezier_curve.h>

#include <span>

namespace camber::godot {

inline constexpr int mostHalvings = 10;

/// Into how many pieces each segment has to be split. Nearly always 1.
[[nodiscard]] std::vector<int> pieceCounts(const Curve3D& curve, int dimension);

/// The points of a curve whose segments are split into that many pieces.
[[nodiscard]] std::vector<CurvePoint3D> splitPoints(const Curve3D& curve,
                                                    std::span<const int> pieces);

/// Joins again each run of segments of `shape` that is still a segment of `whole` in pieces.
/// `matches` gives, for each point of `shape`, the point of `whole` that it seems to be, or -1.
void joinPieces(Curve3D& shape, const Curve3D& whole, std::span<const int> matches);

} // namespace camber::godot
