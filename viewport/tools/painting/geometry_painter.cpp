#include "viewport/tools/painting/geometry_painter.h"

#include "core/ground/picture.h"
#include "core/scene/values/conventions.h"
#include "viewport/tools/view/palette.h"

namespace camber {
namespace {

/// A swept ribbon as unlit triangles. Its edges get lines, which unlike triangles are antialiased.
void paintSheet(DrawList& list, const Geometry& geometry, const Transform& toWorld,
                Occlusion occlusion)
{
    const bool water = geometry.sheet == Geometry::Sheet::Water;
    const Color fill =
        water ? geometry.color.mixed(Color::rgb(0x1d5c8f), 0.45).withAlpha(205) : geometry.color;
    const Color edge = water ? geometry.color.mixed(palette::white, 0.5).withAlpha(150) : fill;
    for (const Mesh::Instance& chunk : geometry.meshes.front().mesh->instances()) {
        const std::span<const Mesh::Vertex> vertices = chunk.mesh->vertices();
        for (const Mesh::Triangle& triangle : chunk.mesh->triangles()) {
            const auto corner = [&](int i) {
                return Vec3(
                    toWorld
                    * Eigen::Vector3f(vertices[triangle[i % 3]].position.data()).cast<double>());
            };
            list.triangles.push_back({corner(0), corner(1), corner(2), fill, occlusion});
            for (int i = 0; i < 3; ++i) {
                if (vertices[triangle[i]].uv[0] == vertices[triangle[(i + 1) % 3]].uv[0])
                    list.lines.push_back(
                        {corner(i), corner(i + 1), edge, water ? 1 : 1.5F, occlusion});
            }
        }
    }
}

void paintFlat(DrawList& list, const Geometry& geometry, const Transform& toWorld,
               const SceneCache::Placement& placed, bool onTop)
{
    std::vector<DrawList::Image>& layer = onTop ? list.sprites : list.images;
    for (const CanvasRun& run : geometry.canvas) {
        layer.push_back({.toWorld = toWorld * geometry.canvasToNode,
                         .run = run,
                         .dimmed = placed.dimmed,
                         .isLevel = geometry.isLevel});
    }
    for (const auto& [picture, opacity] : geometry.sprites) {
        const Vec3 size(picture->width(), picture->height(), 1);
        layer.push_back(
            {picture, toWorld * makeTransform(Vec3::Zero(), Mat3::Identity(), size), opacity});
    }
    for (int i = 0; geometry.filled && i < geometry.filled->pointCount(); ++i) {
        const Vec3 from = toWorld * geometry.filled->point(i);
        const Vec3 to = toWorld * geometry.filled->point(i + 1);
        list.triangles.push_back(
            {toWorld.translation(), from, to, geometry.color, Occlusion::OnTop});
        list.lines.push_back(
            {from, to, geometry.color.mixed(palette::edge, 0.35), 1.25, Occlusion::OnTop});
    }
    if (geometry.sheet == Geometry::Sheet::Strip && !geometry.meshes.empty())
        paintSheet(list, geometry, toWorld, Occlusion::OnTop);
}

DrawList::Solid solidOf(const Geometry::MeshPart& part, const Transform& toWorld, bool dimmed)
{
    return {part.mesh, toWorld, part.hasMaterials ? std::nullopt : std::optional(part.color),
            dimmed};
}

void paintFlatCopies(DrawList& list, const SceneCache& cache, const Geometry& geometry,
                     const SceneCache::Placement& placed)
{
    // 2D shapes are drawn corner by corner, so past this many the rest are left out of the view.
    constexpr std::size_t mostLines = 2'000'000;
    for (const PlacedCopy& copy : *geometry.copies) {
        for (const auto& [id, toCopy] : geometry.variants[copy.variant].nodes) {
            if (list.lines.size() + list.sprites.size() < mostLines)
                paintFlat(list, cache.geometry(id), placed.toWorld * copy.toNode * toCopy, placed,
                          true);
        }
    }
}

} // namespace

void paintGeometry(DrawList& list, const ShownScene& shown, const Node& node, Occlusion ofWater)
{
    const Geometry& geometry = shown.cache.geometry(node.id);
    const SceneCache::Placement& placed = shown.cache.placement(node.id);
    const bool hasCopies = !geometry.instancedCopies().empty();
    if (node.dimension() == 2) {
        paintFlat(list, geometry, placed.toWorld, placed, placed.carried);
        if (hasCopies)
            paintFlatCopies(list, shown.cache, geometry, placed);
        return;
    }
    for (const Geometry::MeshPart& part : geometry.meshes) {
        if (geometry.sheet == Geometry::Sheet::Water)
            paintSheet(list, geometry, placed.toWorld, ofWater);
        else if (!geometry.isGround || (geometry.isStandIn && placed.carried))
            list.solids.push_back(solidOf(part, placed.toWorld * part.toNode, placed.dimmed));
    }
    for (int variant = 0; hasCopies && variant < std::ssize(geometry.variants); ++variant) {
        for (const Geometry::MeshPart& part : geometry.variants[variant].meshes) {
            DrawList::Solid& solid =
                list.solids.emplace_back(solidOf(part, placed.toWorld, placed.dimmed));
            solid.copies = geometry.copies;
            solid.variant = variant;
            solid.toCopy = part.toNode;
            solid.around = geometry.body;
        }
    }
}

} // namespace camber
