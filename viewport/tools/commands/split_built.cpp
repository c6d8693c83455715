#include "viewport/tools/commands/split_built.h"

#include "core/scene/edits/carry_stretches.h"

namespace camber::commands {
namespace {

/// Whether two branches differ in no more than their places in the tree, and their stretches.
bool buildAlike(const Scene& scene, NodeId a, NodeId b)
{
    const auto bare = [&](NodeId id) {
        Node node = scene.node(id);
        node.id = node.parent = NodeId::Root;
        node.name.clear();
        std::erase_if(node.children, [&](NodeId child) { return scene.node(child).as<Bridge>(); });
        if (AlongPath* along = node.along())
            along->from = along->to = 0;
        return std::pair(std::exchange(node.children, {}), node);
    };
    const auto [ownChildren, own] = bare(a);
    const auto [otherChildren, other] = bare(b);
    return own == other && std::ranges::equal(ownChildren, otherChildren, [&](NodeId x, NodeId y) {
               return buildAlike(scene, x, y);
           });
}

} // namespace

void splitBuilt(Edit& edit, const Scene& original, NodeId first, NodeId second, double cut,
                double length)
{
    edit.leaveStretches();
    std::vector<NodeId> built = original.node(first).children;
    std::erase_if(built, [&](NodeId id) { return !original.pathAlong(id); });
    edit.addCopies(second, original, built);
    for (const auto& [path, start, end] : {std::tuple{first, 0.0, cut}, {second, cut, length}}) {
        for (const NodeId id : nodesAlong(edit.scene(), path)) {
            if (!edit.scene().contains(id))
                continue;
            if (const std::optional<AlongPath> part =
                    stretchWithin(*edit.scene().node(id).along(), length, start, end))
                *edit.node(id).along() = *part;
            else
                edit.remove(id);
        }
    }
}

void joinBuilt(Edit& edit, const Document& document, const Scene& original, NodeId path,
               NodeId other)
{
    edit.leaveStretches();
    const Scene& scene = edit.scene();
    const BakedCurve3D joined(scene.curveOf(path));
    const Transform toPath = document.cache().toWorld(path).inverse();
    const double slack = 1e-4 * joined.length();
    for (const NodeId part : {path, other}) {
        const BakedCurve3D& baked = document.cache().baked(part);
        const auto endsAt = [&](double here, double there) {
            return (joined.sample(here)
                    - toPath * (document.cache().toWorld(part) * baked.sample(there)))
                .norm();
        };
        // It is at the front or the back of the joined path, and runs with it or against it.
        const double length = baked.length();
        const std::array gaps{endsAt(0, 0), endsAt(0, length), endsAt(joined.length(), length),
                              endsAt(joined.length(), 0)};
        const auto way = std::ranges::min_element(gaps) - gaps.begin();
        const double start = way < 2 ? 0 : joined.length() - length;
        for (const NodeId id : nodesAlong(original, part)) {
            AlongPath& along = *edit.node(id).along();
            const double to = along.to > 0 ? std::min(along.to, length) : length;
            std::tie(along.from, along.to) =
                way % 2 == 0 ? std::pair(start + along.from, start + to)
                             : std::pair(start + length - to, start + length - along.from);
            if (way % 2 == 1 && along.side != PathSide::Both
                && (along.hOffset != 0 || along.fromEdge))
                along.side = along.side == PathSide::Left ? PathSide::Right : PathSide::Left;
            along.from = along.from < slack ? 0 : along.from;
            along.to = along.to > joined.length() - slack ? 0 : along.to;
        }
    }
    // The segment that bridges a gap between the two is built on as well.
    const double gap = std::abs(joined.length() - document.cache().baked(path).length()
                                - document.cache().baked(other).length());
    for (const NodeId kept : original.node(path).children) {
        for (const NodeId id : original.node(other).children) {
            if (!scene.contains(id) || !scene.pathAlong(id) || !scene.pathAlong(kept)
                || !buildAlike(scene, kept, id))
                continue;
            AlongPath& own = *edit.node(kept).along();
            const AlongPath next = *scene.node(id).along();
            const auto meets = [&](double to, double from) {
                return to > 0 && std::abs(from - to - gap) <= slack;
            };
            if (meets(own.to, next.from))
                own.to = next.to;
            else if (meets(next.to, own.from))
                own.from = next.from;
            else
                continue;
            std::vector<NodeId> bridges = scene.node(id).children;
            std::erase_if(bridges, [&](NodeId child) { return !scene.node(child).as<Bridge>(); });
            edit.moveAll(bridges, kept);
            edit.remove(id);
        }
    }
}

} // namespace camber::commands
