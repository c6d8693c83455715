#include "core/scene/cache/bounds.h"

namespace camber {

Box boundsOf(const Scene& scene, const SceneCache& cache, NodeId id)
{
    const Node& node = scene.node(id);
    const Transform& toWorld = cache.toWorld(id);
    Box box;
    const Geometry& geometry = cache.geometry(id);
    if (geometry.isGround && !(geometry.isLevel && !geometry.body.isEmpty())) {
        box = cache.ground().bounds(static_cast<std::uint32_t>(id));
    } else if (node.as<Path>()) {
        const Curve3D& curve = cache.curve(id);
        for (int i = 0; i < curve.pointCount(); ++i)
            box.extend(toWorld * curve.point(i).position);
        for (int i = 0; i < curve.segmentCount(); ++i) {
            // A segment lies within the hull of its points and handles.
            const CurvePoint3D& from = curve.point(i);
            const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
            if (box.contains(toWorld * Vec3(from.position + from.out))
                && box.contains(toWorld * Vec3(to.position + to.in)))
                continue;
            for (int step = 1; step < 8; ++step)
                box.extend(toWorld * curve.sample(i, step / 8.0));
        }
    }
    if (!geometry.body.isEmpty())
        box.extend(transformedBox(geometry.body, toWorld));
    if (box.isEmpty())
        box.extend(Vec3(toWorld.translation()));
    return box;
}

Box boundsBelow(const Scene& scene, const SceneCache& cache, NodeId top, int dimension)
{
    Box box;
    const auto add = [&](const Node& node) {
        // A group is where its children are, not where its origin is.
        const bool group = node.as<Group>() && !node.children.empty();
        const Geometry& geometry = cache.geometry(node.id);
        const bool unplaced = geometry.isLevel
                                  ? !geometry.isPlace && node.id != top
                                  : (node.along() || geometry.material) && geometry.meshes.empty();
        const bool aside = unplaced && geometry.body.isEmpty();
        if (node.id != NodeId::Root && !group && !aside && !node.as<Animation>()
            && node.dimension() == dimension && cache.placement(node.id).visible)
            box.extend(boundsOf(scene, cache, node.id));
    };
    add(scene.node(top));
    scene.forEach(add, top);
    return box;
}

} // namespace camber
