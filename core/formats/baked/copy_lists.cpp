#include "core/formats/baked/copy_lists.h"

#include "core/formats/baked/scene_part.h"

namespace camber {

std::vector<const Node*> repeatsWithin(const ExportSource& source)
{
    std::vector<const Node*> nodes = nodesWithin(source.scene, source.options.node);
    std::erase_if(nodes, [&](const Node* node) {
        return !source.cache.geometry(node->id).copies
               || !source.cache.placement(node->id).visibleInGame;
    });
    return nodes;
}

std::vector<ListedCopy> listCopies(const ExportSource& source, const Node& repeat)
{
    const Geometry& geometry = source.cache.geometry(repeat.id);
    const Axes axes(repeat.dimension() == 3 ? source.options.axes : ExportAxes::Camber);
    // The thing that is copied is taken to be in the other program's axes too.
    const Transform toFile = axes.transform() * source.cache.toWorld(repeat.id);
    const Transform fromFile = axes.transform().inverse();
    std::vector<ListedCopy> listed;
    for (const PlacedCopy& copy : *geometry.copies) {
        listed.push_back({geometry.variants[copy.variant].name,
                          source.cache.baked(repeat.parent).wrapOffset(copy.offset) * axes.unit,
                          toFile * copy.toNode * fromFile});
    }
    return listed;
}

} // namespace camber
