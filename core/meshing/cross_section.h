#pragma once

// This folder makes geometry along a curve, and knows nothing of scenes.
//
// A CrossSection is a shape. rings.h says where along the curve it is set, and how it is mitred at
// corners and trimmed inside tight bends. swept_mesh.h joins those rings with triangles.
// copies.h places copies of things instead, scatter.h fills a loop with them, and bend.h deforms
// one. junction_surface.h fills the place where roads meet.
#include "core/base/space.h"

#include <array>
#include <vector>

namespace camber {

/// A corner of an outline, and the edge that leaves it.
struct SectionCorner {
    Vec2 position = Vec2::Zero();
    bool smooth = false; ///< Its two edges share a normal.
    int material = 0;
};

/// The shape that is swept, as seen along the path: X is to the right and Y is up.
struct CrossSection {
    /// A line of vertices along the path. A hard corner has two.
    struct Column {
        Vec2 position;
        Vec2 normal;
        double u = 0;

        bool operator==(const Column&) const = default;
    };
    /// Faces between two columns, which look to the left of the way from the first to the second.
    struct Edge {
        std::array<std::uint32_t, 2> columns;
        int material = 0;

        bool operator==(const Edge&) const = default;
    };

    std::vector<Column> columns;
    std::vector<Edge> edges;
    /// What closes an end: three corners to a triangle, counter-clockwise.
    std::vector<Vec2> cap;
    int capMaterial = 0;
    double error = 0; ///< How far its edges are from the shape that they stand for.
    double bed = 0;   ///< The height at which graded ground meets it.

    /// A closed outline faces outwards and an open one upwards, whichever way it runs. U is the
    /// distance along it in `textureWidth`s, stretched to a whole number round a closed one.
    void add(std::vector<SectionCorner> corners, bool closed, double textureWidth);
    /// Adds a circle with enough sides to be within `tolerance`.
    void addCircle(const Vec2& centre, double radius, double tolerance, double textureWidth);
    /// Makes U run from 0 at the left to 1 at the right, as lane lines need.
    void stretchTextureAcross();

    [[nodiscard]] CrossSection mirrored() const;
    [[nodiscard]] Eigen::AlignedBox2d bounds() const;
    bool operator==(const CrossSection&) const = default;
};

} // namespace camber
