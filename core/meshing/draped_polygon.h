#pragma once

#include "core/base/space.h"

#include <array>
#include <functional>
#include <optional>
#include <vector>

namespace camber {

/// Triangles that fill a polygon and follow a height, with no corners added to its outline.
struct DrapedPolygon {
    std::vector<Vec2> places; ///< The outline's corners come first.
    std::vector<double> heights;
    std::vector<std::array<int, 3>> triangles; ///< From +X towards +Y.
};

/// A constrained Delaunay triangulation, whose inner edges are halved until each is within
/// `tolerance` of the height, or its corners would be closer than `spacing`. The outline runs from
/// +X towards +Y, and has the given heights. Nothing if it crosses itself.
[[nodiscard]] std::optional<DrapedPolygon>
drapePolygon(std::vector<Vec2> outline, std::vector<double> heights,
             const std::function<double(const Vec2&)>& heightAt, double tolerance, double spacing);

} // namespace camber
