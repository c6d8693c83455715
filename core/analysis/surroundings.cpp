#include "core/analysis/surroundings.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace camber {
namespace {

/// Halves a path again and again, and keeps for each piece the boxes that its sphere reaches.
struct BoxSieve {
    const BakedCurve3D& baked;
    const Transform& toWorld;
    std::span<const Box> boxes;
    double reach;
    /// No less than the most that the transform lengthens anything.
    double stretch = std::sqrt(
        (toWorld.linear().transpose() * toWorld.linear()).cwiseAbs().rowwise().sum().maxCoeff());
    std::vector<bool> kept = std::vector<bool>(boxes.size());

    void sift(std::vector<std::size_t> candidates, double from, double to, int halvings)
    {
        const double middle = (from + to) / 2;
        const Vec3 centre = toWorld * baked.sample(middle);
        const double radius = 1.01 * stretch * (to - middle);
        std::erase_if(candidates, [&](std::size_t i) {
            const double distance = boxes[i].exteriorDistance(centre);
            if (distance <= reach + (halvings == 0 || radius < reach ? radius : 0))
                kept[i] = true;
            return kept[i] || !(distance <= reach + radius);
        });
        if (!candidates.empty()) {
            sift(candidates, from, middle, halvings - 1);
            sift(std::move(candidates), middle, to, halvings - 1);
        }
    }
};

} // namespace

std::vector<std::size_t> boxesNear(const SceneCache& cache, NodeId path, std::span<const Box> boxes,
                                   double reach)
{
    std::vector<std::size_t> indices(boxes.size());
    std::iota(indices.begin(), indices.end(), 0);
    if (indices.empty())
        return indices;
    BoxSieve sieve{cache.baked(path), cache.toWorld(path), boxes, reach};
    sieve.sift(indices, 0, sieve.baked.length(), 12);
    std::erase_if(indices, [&](std::size_t i) { return !sieve.kept[i]; });
    return indices;
}

Ground groundAlong(const Scene& scene, const SceneCache& cache, NodeId path)
{
    std::vector<const Ground::Backdrop*> boxes;
    std::vector<Box> columns;
    for (const Ground::Backdrop& piece : cache.ground().backdrops()) {
        if (!cache.geometry(NodeId(piece.owner)).isBlock)
            continue;
        boxes.push_back(&piece);
        Box& column = columns.emplace_back(piece.bounds);
        column.min().y() = -HUGE_VAL;
        column.max().y() = HUGE_VAL;
    }
    // A path that is fitted to the ground may sink by a metre, and by its height above it.
    const Path& own = *scene.node(path).as<Path>();
    const double reach = 2 * own.minClearance + 1 + std::max(0.0, -own.heightAbove);
    Ground ground = cache.carvedGround();
    for (const NodeId road : cache.nodesFollowing(path))
        ground.removeMeshes(static_cast<std::uint32_t>(road));
    for (const std::size_t i : boxesNear(cache, path, columns, reach))
        ground.addMesh(boxes[i]->mesh, boxes[i]->toWorld, HUGE_VAL, boxes[i]->owner);
    return ground;
}

} // namespace camber
