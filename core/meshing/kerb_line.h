#pragma once

// The outline of roads that meet, as seen from above. It is traced by rolling a ball round the
// outside of them all, so the ball's radius rounds every inside corner, and edges that overlap or
// coincide need no care.
#include "core/base/space.h"

#include <optional>
#include <span>
#include <vector>

namespace camber {

/// A road's centre line from a junction outwards, with its half width.
struct RoadPlan {
    struct Station {
        double distance = 0;
        Vec2 centre;
        double half = 0;
    };
    /// The place on the centre line that is nearest to a point.
    struct Foot : Station {
        double clearance = 0; ///< From the road's edge to that point. Negative within the road.
        std::size_t next = 0; ///< The station after it,
        double part = 0;      ///< and how far it is towards that.
    };

    std::vector<Station> stations; ///< Two or more.
    bool hasMouth = true;          ///< Otherwise all of it is a part of the junction.

    [[nodiscard]] Foot footOf(const Vec2& point) const;
};

/// The kerb from one road's mouth to the next. It runs from +X towards +Y round the junction.
struct KerbLine {
    struct Point {
        Vec2 place;
        Vec2 outwards;
        int road = -1; ///< Whose edge it is on, or -1 in a rounded corner.
        double distance = 0;
    };

    std::vector<Point> points;
    int from = 0;
    int to = 0;
};

/// Whether both corners of a road's far end are more than `gap` from the other roads.
[[nodiscard]] bool endsInTheClear(std::span<const RoadPlan> roads, int road, double gap);
/// From the far end of a road to that of the next. Nothing if a ball of that radius has no room to
/// reach both.
[[nodiscard]] std::optional<KerbLine> traceKerb(std::span<const RoadPlan> roads, int from,
                                                double radius);

} // namespace camber
