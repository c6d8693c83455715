#pragma once

#include "core/scene/junctions.h"
#include "core/scene/links.h"

#include <map>

namespace camber {

/// An end that is further than this from its parent's tangent is not taken for a branch.
inline constexpr double widestBranch = radians(60);

/// The unit direction in the world in which a path leaves a point, towards its start or its end.
/// Zero if it does not.
[[nodiscard]] Vec3 headingFromPoint(const Scene& scene, const PathPoint& point, bool forwards);
/// Whether a point is the first or the last of an open path with two or more.
[[nodiscard]] bool isOpenEnd(const Scene& scene, const PathPoint& point);

/// The path that an end branches from.
struct BranchParent {
    PathPoint point;
    Vec3 heading;     ///< The one of its two directions that is nearer to the branch's.
    double angle = 0; ///< Between those.
};
/// The best aligned of the paths that go through the junction; or if all end there, the first. None
/// for those themselves.
[[nodiscard]] std::optional<BranchParent> parentOf(const Scene& scene, const Junction& junction,
                                                   const PathPoint& end);

/// Many edits align a point's handles to hold a path's shape, but an aligned end at a junction is
/// turned along its parent. So an end that left at its own angle gets free handles, unless a new
/// mode is all that the edit gave it.
void keepSideRoads(const Curve3D& old, Curve3D& curve);

/// Keeps linked points together, and branches along their parents, while a scene is changed.
class LinkKeeper {
public:
    /// `junctions` are those before any change.
    explicit LinkKeeper(std::shared_ptr<const std::vector<Junction>> junctions)
        : m_junctions(std::move(junctions))
    {
    }

    /// Where one of a junction's points has moved since the last call, the others follow, unless
    /// one is locked and holds them all. `touched` says whether a node itself may have changed.
    void keep(const Scene& scene, const std::function<bool(NodeId)>& touched,
              const NodeAccess& edit);

private:
    std::shared_ptr<const std::vector<Junction>> m_junctions;
    std::map<const Junction*, Vec3> m_moved; ///< Where they are now.
};

} // namespace camber
