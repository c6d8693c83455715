#pragma once

#include "core/ground/ground.h"

namespace camber {

/// A river as a polyline of cross-sections, in world units.
struct RiverBed {
    struct Section {
        Vec3 position = Vec3::Zero(); ///< The centre of the water's surface.
        double width = 0;
        double depth = 0;

        bool operator==(const Section&) const = default;
    };

    std::vector<Section> sections;
    bool closed = false;
    double bankWidth = 0;

    bool operator==(const RiverBed&) const = default;
};

/// `base` with each river cut into it: a rounded bed `depth` below the water that rises to meet it
/// at `width`, and banks that blend back into the terrain over `bankWidth`. Ground is only ever
/// lowered, and may end below sample 0.
///
/// The result shares every untouched tile with `base`, so the cost follows the rivers' area. It is
/// `base` itself if nothing was cut, as for a terrain with a heightScale of 0.
[[nodiscard]] std::shared_ptr<const HeightField>
carve(const std::shared_ptr<const HeightField>& base, const TerrainShape& shape,
      const Transform& toWorld, std::span<const RiverBed> rivers);

} // namespace camber
