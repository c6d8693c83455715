#pragma once

#include "core/scene/junctions.h"
#include "core/scene/nodes/geometry.h"
#include "core/scene/placement/placed_scene.h"

namespace camber {

/// The surfaces where a scene's roads meet. Each may take half of the road to the next junction,
/// and two that need more become one. A surface is made again only when its own roads have changed
/// within that reach.
class RoadJunctions {
public:
    void update(const Scene& scene, const PlacedScene& placed, std::span<const Junction> junctions);

    [[nodiscard]] std::span<const RoadOpening> openingsOf(NodeId path) const;
    /// A point of each junction that has no surface, though roads meet there.
    [[nodiscard]] const std::vector<PathPoint>& failures() const { return m_failures; }

private:
    class Builder;

    struct Attempt {
        std::shared_ptr<const JunctionSurface> surface;
        JunctionSurface::Failure failure = -1;
        std::uint64_t revision = 0;
    };

    std::map<std::vector<double>, Attempt> m_attempts; ///< By all that each was made from.
    std::unordered_map<NodeId, std::vector<RoadOpening>> m_openings;
    std::vector<PathPoint> m_failures;
    std::uint64_t m_lastRevision = 0;
};

} // namespace camber
