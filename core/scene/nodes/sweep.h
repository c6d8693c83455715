#pragma once

#include "core/meshing/patterns.h"
#include "core/scene/nodes/along_path.h"
#include "core/scene/values/value.h"

namespace camber {

enum class SweepProfile { Road, Ribbon, Tube, Rails, Wall, Custom };
/// As SurfacePattern, after Auto.
enum class SweepPattern { Auto, Plain, Lanes, EdgeLines, Stripes };

struct Sweep {
    SweepProfile profile = SweepProfile::Road;
    double width = 0; ///< This and `height` are the profile's usual ones if 0.
    double height = 0;
    bool pointWidths = false;
    bool banked = true;
    AlongPath along;
    Color color = Color::rgb(0xffffff);
    SweepPattern pattern = SweepPattern::Auto;
    std::string texture;
    double textureLength = 0;
    bool grade = false;
    double shoulder = 1.5;
    double slope = radians(30);
    double tolerance = 0.01;
    double kerbRadius = 0;

    /// Its width and height, or the usual ones. A custom profile's usual size is 0: as drawn.
    [[nodiscard]] Vec2 size() const;
    /// Whether it is one of those that are trimmed and joined at junctions.
    [[nodiscard]] bool isRoad(int dimension) const
    {
        return (dimension == 2 || profile == SweepProfile::Road) && along.hOffset == 0
               && !along.fromEdge;
    }
    bool operator==(const Sweep&) const = default;
};

/// One more material for the sweep that it is a child of.
struct ExtraMaterial {
    Color color = Color::rgb(0xffffff);
    std::string texture;

    bool operator==(const ExtraMaterial&) const = default;
};

/// The channel by which a point of a custom profile gives the edge after it a material.
inline constexpr std::string_view materialChannel = "material";

} // namespace camber
