#pragma once

#include "core/ground/ground.h"

namespace camber {

/// An unbroken stretch of road, as the places of its two edges from start to end.
struct RoadBed {
    struct Section {
        Vec3 left;
        Vec3 right;

        bool operator==(const Section&) const = default;
    };

    std::vector<Section> sections;
    double shoulder = 0; ///< The level strip beside each edge.
    double slope = 1;    ///< Of cuttings and embankments, as rise over run.

    bool operator==(const RoadBed&) const = default;
};

/// How far below a road its ground is put, so that the two do not flicker.
inline constexpr double roadBedDepth = 0.04;

/// `base` cut and filled to meet each road. No part of it is then above a road's surface. Where one
/// road passes over another, the lower one's cutting wins. Like carve(), it shares the untouched
/// tiles.
[[nodiscard]] std::shared_ptr<const HeightField>
grade(const std::shared_ptr<const HeightField>& base, const TerrainShape& shape,
      const Transform& toWorld, std::span<const RoadBed> roads);

} // namespace camber
