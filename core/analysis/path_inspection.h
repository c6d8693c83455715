#pragma once

// What the checks of one path's geometry share.
#include "core/analysis/problems.h"
#include "core/analysis/stations.h"

namespace camber {

/// A run of stations, by index. Across the seam of a closed path, `last` is less than `first`.
struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;
    std::size_t worst = 0;
};

/// A path, its stations in the world, and the list that its problems go to.
struct PathInspection {
    /// The metres between stations.
    static constexpr double spacing = 0.25;
    /// A smaller jump in direction is taken for rounding.
    static constexpr double leastCorner = radians(2);

    /// `budget` is about the most stations that it may have.
    PathInspection(const Scene& whole, const SceneCache& derived, const Node& inspected, int budget,
                   std::vector<Problem>& found);

    /// A length that a rule gives in metres, in the units of this path's world.
    [[nodiscard]] double metres(double length) const
    {
        return dimension == 2 ? 20 * length : length;
    }
    [[nodiscard]] std::string figure(double length) const
    {
        return lengthFigure(length, dimension);
    }
    [[nodiscard]] double lengthOf(const Stretch& stretch) const;
    /// The index after another, round the seam.
    [[nodiscard]] std::size_t after(std::size_t index) const
    {
        return (index + 1) % stations.size();
    }

    /// The runs where `excess`, which has a number for each station, is above 0. Runs less than a
    /// metre apart are one.
    [[nodiscard]] std::vector<Stretch> stretches(const std::vector<double>& excess) const;

    [[nodiscard]] ProblemPlace placeOf(const Stretch& stretch) const;
    [[nodiscard]] ProblemPlace placeOfPoint(int point) const;
    [[nodiscard]] bool hasWater() const
    {
        return cache.geometry(node.id).sheet == Geometry::Sheet::Water;
    }
    /// What a message calls a node that is in the path's way. A shape comes with its parent, since
    /// a level's shapes often all have one name.
    [[nodiscard]] std::string obstacleName(NodeId id) const;
    void report(std::string_view rule, Severity severity, const ProblemPlace& place,
                Message message, Fix fix = Fix::None) const;

    const Scene& scene;
    const SceneCache& cache;
    const Node& node;
    const Path& path;
    const Curve3D& curve;
    const BakedCurve3D& baked;
    const Transform& toWorld;
    int dimension;
    std::vector<Station> stations;
    std::vector<Problem>& problems;
};

// Each needs at least one station.
void checkShape(const PathInspection& inspection);
void checkGround(const PathInspection& inspection); ///< Of a 3D path.
void checkRiver(const PathInspection& inspection);

/// Whether a segment has next to no length.
[[nodiscard]] bool isCollapsed(const BakedCurve3D& baked, int segment, int dimension);

} // namespace camber
