#include "viewport/tools/common/framing.h"

#include "core/scene/cache/bounds.h"

#include <algorithm>

namespace camber {

void addCorners(std::vector<Vec3>& places, const Box& box)
{
    for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner)
        places.push_back(box.corner(static_cast<Box::CornerType>(corner)));
}

void addOutline(std::vector<Vec3>& places, const Scene& scene, const SceneCache& cache, NodeId top,
                int dimension)
{
    const Node& node = scene.node(top);
    if (top == NodeId::Root || (node.as<Group>() && !node.children.empty())) {
        for (const NodeId child : node.children)
            addOutline(places, scene, cache, child, dimension);
        return;
    }
    if (!node.as<Path>() || dimension == 2 || node.dimension() == 2 || !cache.placement(top).visible
        || !(cache.baked(top).length() > 0)) {
        // A level's sky is left out.
        const Geometry& geometry = cache.geometry(top);
        if (!geometry.isLevel || geometry.isPlace || !geometry.body.isEmpty()
            || !node.children.empty())
            addCorners(places, boundsBelow(scene, cache, top, dimension));
        return;
    }
    const Curve3D& curve = cache.curve(top);
    const bool wide = scene.usesWidths(top);
    const int steps = std::clamp(400 / curve.segmentCount(), 1, 16);
    for (int segment = 0; segment < curve.segmentCount(); ++segment) {
        const double half = wide ? curve.point(segment).width / 2 : 0;
        for (int step = 0; step <= steps; ++step) {
            const Vec3 place = cache.toWorld(top) * curve.sample(segment, double(step) / steps);
            places.push_back(place);
            if (half > 0 && step == 0)
                addCorners(places, {place - Vec3(half, 0, half), place + Vec3(half, 0, half)});
        }
    }
    // What is built along it lies along it too.
    for (const NodeId child : node.children) {
        if (!scene.node(child).along())
            addOutline(places, scene, cache, child, dimension);
    }
}

} // namespace camber
