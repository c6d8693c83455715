#pragma once

// What the types that build along a path share.
#include "core/scene/nodes/node_types.h"

namespace camber {

/// The rows for `from` and `to`, and those for the side and the offsets.
[[nodiscard]] PropertyTable stretchProperties();
[[nodiscard]] PropertyTable besideProperties(int dimension);

/// The whole of a site's path, on its centre line.
[[nodiscard]] Course courseOf(const GeometrySource& source);
[[nodiscard]] Course courseOf(const BakedCurve3D& baked, const Transform& toWorld, int dimension);
/// A course for each side that a node is built on, and whether that is the left. They leave
/// junctions clear, so a side may have several.
[[nodiscard]] std::vector<std::pair<Course, bool>> coursesOf(const GeometrySource& source,
                                                             bool banked);

/// From a node's space to that of a JunctionSurface, where Y is up even in 2D.
[[nodiscard]] Transform toJunctionSpace(const Transform& toWorld, int dimension);

/// Meshes each of `sides`, into `geometry.swept` and one group in `geometry.meshes`; or sets
/// `tooLarge`. The group also gets `geometry.junctions`.
void addSwept(const BuildSite& site, std::vector<SweepSettings> sides, Geometry& geometry);
/// A level strip, facing up, with U from 0 to 1 across it.
[[nodiscard]] CrossSection ribbonSection(double width);

[[nodiscard]] inline Rgba rgbaOf(Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

} // namespace camber
