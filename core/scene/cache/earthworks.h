#pragma once

#include "core/ground/carve.h"
#include "core/ground/grade.h"

namespace camber {

/// All that a scene does to its terrains, in the world.
struct Earthworks {
    std::vector<RoadBed> roads;
    std::vector<RiverBed> rivers;

    /// Adds what a node has in its own space.
    void add(std::span<const RoadBed> ownRoads, const std::optional<RiverBed>& ownRiver,
             const Transform& toWorld);
    bool operator==(const Earthworks&) const = default;
};

/// A terrain with earthworks. It owns all that it needs, so make() can run on another thread.
struct ShapedTerrain {
    std::shared_ptr<const HeightField> base;
    TerrainShape shape;
    Transform toWorld = Transform::Identity();
    std::shared_ptr<const Earthworks> works;
    std::shared_ptr<const HeightField> result;

    /// Rivers come last, so that they cut through a road's embankment.
    void make();
    [[nodiscard]] bool hasInputsOf(const ShapedTerrain& other) const;
    /// Whether make() may take longer than a frame.
    [[nodiscard]] bool isSlow() const;
};

} // namespace camber
