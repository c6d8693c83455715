#pragma once

// Where paths are linked. Points are linked if they have the same CurvePoint3D::junction and are in
// the same place, so the number moves with a point through any edit, and scenes can be combined
// without renumbering. edits/link_keeper.h keeps such points together.
#include "core/scene/scene.h"

namespace camber {

struct PathPoint {
    NodeId path = NodeId::Root;
    int index = 0;

    bool operator==(const PathPoint&) const = default;
};

struct Junction {
    int number = 0;
    Vec3 place = Vec3::Zero();     ///< In the world.
    std::vector<PathPoint> points; ///< Two or more, in tree order.
};

/// Whether routes and followers can go along a node: it is a path that stays where it is put, and
/// is no route.
[[nodiscard]] bool isInNetwork(const Scene& scene, const Node& node);
/// Whether it also has points of its own.
[[nodiscard]] bool isLinkable(const Scene& scene, const Node& node);
/// A node's world transform, if no follower carries it.
[[nodiscard]] Transform restingToWorld(const Scene& scene, NodeId id);
[[nodiscard]] Vec3 restingPlace(const Scene& scene, const PathPoint& point);
/// It allows for a level that was saved in single precision.
[[nodiscard]] bool areInOnePlace(const Vec3& a, const Vec3& b, int dimension);

/// In the order of their numbers.
[[nodiscard]] std::vector<Junction> findJunctions(const Scene& scene);
/// A number that no point has, and nor has any higher one.
[[nodiscard]] int freeJunctionNumber(const Scene& scene);

} // namespace camber
