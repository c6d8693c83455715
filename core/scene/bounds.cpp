#include "core/scene/bounds.h"

#include "core/ground/picture.h"

namespace camber {

Box bodyOf(const Node& node, const Assets& assets)
{
    Vec3 size;
    if (const Shape* shape = node.as<Shape>()) {
        size = shape->extent();
    } else if (const Asset* asset = node.as<Image>() ? findAsset(assets, node) : nullptr;
               asset && asset->picture) {
        size = Vec3(asset->picture->width(), asset->picture->height(), 0);
    } else {
        return {};
    }
    if (node.dimension() == 2)
        size.z() = 0;
    return {-size / 2, size / 2};
}

Box boundsOf(const Scene& scene, const SceneCache& cache, const Assets& assets, NodeId id)
{
    const Node& node = scene.node(id);
    const Transform& toWorld = cache.toWorld(id);
    Box box;
    if (node.as<Terrain>() || node.as<Backdrop>()) {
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
    } else if (const Box body = bodyOf(node, assets); !body.isEmpty()) {
        for (int corner = 0; corner < 8; ++corner)
            box.extend(toWorld * body.corner(static_cast<Box::CornerType>(corner)));
    }
    if (box.isEmpty())
        box.extend(Vec3(toWorld.translation()));
    return box;
}

Box boundsOfPaths(const Scene& scene, const SceneCache& cache)
{
    Box box;
    scene.forEach([&](const Node& node) {
        if (node.as<Path>() && node.dimension() == 3 && cache.placement(node.id).visible
            && cache.baked(node.id).length() > 0)
            box.extend(boundsOf(scene, cache, {}, node.id));
    });
    return box;
}

Box boundsBelow(const Scene& scene, const SceneCache& cache, const Assets& assets, NodeId top,
                int dimension)
{
    Box box;
    const auto add = [&](const Node& node) {
        // A group is where its children are, not where its origin is.
        const bool group = node.as<std::monostate>() && !node.children.empty();
        if (node.id != NodeId::Root && !group && !node.as<Animation>()
            && node.dimension() == dimension && cache.placement(node.id).visible)
            box.extend(boundsOf(scene, cache, assets, node.id));
    };
    add(scene.node(top));
    scene.forEach(add, top);
    return box;
}

} // namespace camber
