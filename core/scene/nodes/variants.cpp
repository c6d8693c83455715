#include "core/scene/nodes/variants.h"
#include "core/scene/nodes/node.h"
#include "core/scene/values/conventions.h"

namespace camber {
namespace {

Geometry::MeshPart pictureQuad(const Geometry::Sprite& sprite, bool inMetres)
{
    const Vec3 size(sprite.picture->width(), sprite.picture->height(), 1);
    std::vector<Mesh::Vertex> corners;
    for (const auto& [u, v] : {std::pair{0.F, 0.F}, {0.F, 1.F}, {1.F, 1.F}, {1.F, 0.F}})
        corners.push_back({.position = {u - 0.5F, inMetres ? 1 - v : v - 0.5F, 0}, .uv = {u, v}});
    const Mesh::Part material{0,
                              2,
                              {255, 255, 255, static_cast<std::uint8_t>(255 * sprite.opacity)},
                              sprite.picture,
                              true,
                              {.given = true}};
    return {.mesh = std::make_shared<const Mesh>(std::move(corners),
                                                 std::vector<Mesh::Triangle>{{0, 1, 2}, {0, 2, 3}},
                                                 std::vector{material}),
            .toNode = makeTransform(Vec3::Zero(), Mat3::Identity(),
                                    inMetres ? Vec3(size / pixelsPerMetre) : size),
            .hasMaterials = true};
}

Geometry::MeshPart filledFan(const RoundedRectangle& outline, Color color)
{
    std::vector<Mesh::Vertex> corners;
    std::vector<Mesh::Triangle> triangles;
    for (std::uint32_t i = 0; std::cmp_less(i, outline.pointCount()); ++i) {
        const Vec3 corner = outline.point(static_cast<int>(i));
        corners.push_back({{float(corner.x()), float(corner.y()), 0}});
        if (i >= 2)
            triangles.push_back({0, i, i - 1});
    }
    return {.mesh = std::make_shared<const Mesh>(std::move(corners), std::move(triangles)),
            .color = color};
}

} // namespace

std::vector<Geometry::MeshPart> meshPartsOf(const Geometry& geometry, bool inMetres)
{
    std::vector<Geometry::MeshPart> parts = geometry.meshes;
    for (const Geometry::Sprite& sprite : geometry.sprites)
        parts.push_back(pictureQuad(sprite, inMetres));
    if (geometry.filled && !inMetres)
        parts.push_back(filledFan(*geometry.filled, geometry.color));
    return parts;
}

std::vector<Geometry::Variant> variantsOf(const GeometrySource& source, bool apart, bool firstApart)
{
    std::vector<Geometry::Variant> variants;
    for (const BuildSite::Part& part : source.site->below) {
        const bool alone = apart || (firstApart && variants.empty());
        if (part.isChild && (alone || variants.empty() || !variants.back().name.empty()))
            variants.push_back({alone ? part.node->name : ""});
        Geometry::Variant& variant = variants.back();
        const bool standsUp = part.node->dimension() < source.node.dimension();
        if (part.node->dimension() > source.node.dimension())
            continue;
        Transform toCopy = part.toNode;
        if (standsUp)
            toCopy.translation() =
                toCopy.translation().cwiseProduct(Vec3(1, -1, 1)) / pixelsPerMetre;
        const Backdrop* backdrop = part.node->as<Backdrop>();
        const bool isScene =
            backdrop && backdrop->part.empty() && !standsUp
            && (backdrop->file.ends_with(".tscn") || backdrop->file.ends_with(".scn"));
        if (isScene)
            variant.scenes.emplace_back(backdrop->file, toCopy);
        variant.nodes.emplace_back(part.node->id, toCopy);
        for (Geometry::MeshPart mesh : meshPartsOf(*part.geometry, standsUp)) {
            mesh.toNode = toCopy * mesh.toNode;
            mesh.isOfScene = isScene;
            variant.bounds.extend(transformedBox(mesh.mesh->bounds(), mesh.toNode));
            variant.meshes.push_back(std::move(mesh));
        }
        if (!part.geometry->canvas.empty() && !standsUp)
            variant.bounds.extend(transformedBox(part.geometry->body, toCopy));
    }
    if (variants.empty())
        variants.emplace_back();
    return variants;
}

} // namespace camber
