#include "core/formats/levels/godot/scenery/materials.h"
#include "core/base/ascii.h"
#include "core/base/input_limits.h"
#include "core/formats/assets/models/mesh_builder.h"

namespace camber::godot {
namespace {

/// How likely a shader's parameter is to be what a surface looks like. 0 is not at all.
int albedoLikeness(std::string_view key)
{
    const std::string name = lowerAscii(key.substr(key.find('/') + 1));
    const auto hasAny = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::any_of(
            words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
    };
    if (hasAny({"normal", "rough", "metal", "spec", "emiss", "noise", "mask", "height", "depth",
                "outline", "shadow", "rim", "fog", "foam", "channel"}))
        return 0;
    return hasAny({"albedo", "diffuse", "base", "main"}) ? 2
           : hasAny({"color", "colour", "tint", "tex"})  ? 1
                                                         : 0;
}

} // namespace

std::shared_ptr<const Mesh> meshOfSurfaces(const MeshSurfaces& surfaces,
                                           std::span<const MaterialPointer> overrides)
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    std::vector<Mesh::Part> parts;
    const Material plain{{.color = {215, 215, 215, 255}, .shading = {.given = true}}};
    for (std::size_t i = 0; i < surfaces.size(); ++i) {
        const MeshSurface& surface = surfaces[i];
        const Material& material = i < overrides.size() && overrides[i] ? *overrides[i]
                                   : surface.material                   ? *surface.material
                                                                        : plain;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (Mesh::Vertex vertex : surface.vertices) {
            for (int axis = 0; axis < 2; ++axis)
                vertex.uv[axis] = static_cast<float>(vertex.uv[axis] * material.uvScale[axis]
                                                     + material.uvOffset[axis]);
            vertex.color = material.usesVertexColors ? vertex.color : Mesh::Vertex().color;
            vertices.push_back(vertex);
        }
        const auto isSound = [&](std::uint32_t index) {
            return index < surface.vertices.size()
                   && std::ranges::all_of(
                       surface.vertices[index].position,
                       [](float at) { return std::abs(at) <= limits::coordinate; });
        };
        Mesh::Part& part = parts.emplace_back(material.part);
        part.firstTriangle = static_cast<std::uint32_t>(triangles.size());
        for (const Mesh::Triangle& corners : surface.triangles) {
            if (std::ranges::all_of(corners, isSound))
                triangles.push_back({first + corners[0], first + corners[1], first + corners[2]});
        }
        part.triangleCount = static_cast<std::uint32_t>(triangles.size()) - part.firstTriangle;
    }
    return triangles.empty() ? nullptr
                             : std::make_shared<const Mesh>(std::move(vertices),
                                                            std::move(triangles), std::move(parts));
}

MaterialPointer plainMaterial(const Rgba& color)
{
    return std::make_shared<const Material>(Material{{.color = color, .shading = {.given = true}}});
}

MaterialPointer Materials::find(Field reference)
{
    const Section* section = m_project.resource(reference);
    const auto [known, added] = m_known.try_emplace(section);
    if (added && section) {
        const Values resource({section});
        known->second = std::make_shared<const Material>(
            resource.type() == "ShaderMaterial" ? ofShader(resource) : standard(resource));
    }
    return known->second;
}

Material Materials::standard(const Values& resource)
{
    enum Transparency { Opaque, Blended, Scissor };
    using enum Mesh::Shading::Projection;
    const auto either = [&](std::string_view inGodot4, std::string_view inGodot3) {
        return resource.flag(inGodot4) || resource.flag(inGodot3);
    };
    const int transparency =
        resource.integer("transparency", resource.flag("flags_transparent")          ? Blended
                                         : resource.flag("params_use_alpha_scissor") ? Scissor
                                                                                     : Opaque);
    const Vec3 scale = resource.vec3("uv1_scale", Vec3::Ones());
    const Vec3 offset = resource.vec3("uv1_offset");
    const auto narrowed = [](const Vec3& v) {
        return Mesh::Point{float(v.x()), float(v.y()), float(v.z())};
    };
    const Texture2D* texture = m_textures.find(resource["albedo_texture"]);

    Mesh::Part part{.color = rgbaOfTint(resource.color("albedo_color")),
                    .texture = texture ? texture->cutting.picture : nullptr};
    // What only adds light, such as a glow, is shown as a veil.
    const bool adds = resource.integer("blend_mode") == 1;
    part.color[3] = adds                                                ? part.color[3] / 3
                    : transparency == Opaque || transparency == Scissor ? 255
                                                                        : part.color[3];
    part.cutout = (adds || transparency != Opaque) && hasHoles(part.texture.get());
    part.shading = {
        .given = true,
        .sharp = resource.integer("texture_filter", 3) % 2 == 0 || (texture && texture->sharp),
        .unlit = resource.integer("shading_mode", 1) == 0 || resource.flag("flags_unshaded"),
        .projection = !resource.flag("uv1_triplanar")                          ? None
                      : either("uv1_world_triplanar", "flags_world_triplanar") ? World
                                                                               : Local,
        .scale = narrowed(scale),
        .offset = narrowed(offset)};
    return {part, scale.head<2>(), offset.head<2>(), resource.flag("vertex_color_use_as_albedo")};
}

Material Materials::ofShader(const Values& resource)
{
    Material material = *plainMaterial({215, 215, 215, 255});
    material.usesVertexColors = false;
    std::array<int, 2> best{};
    for (const std::string_view key : resource.keysFrom("shader_param")) {
        const Field field = resource[key];
        const int likeness = albedoLikeness(key);
        if (field.value.starts_with("Color") && likeness > best[0]) {
            best[0] = likeness;
            material.part.color = rgbaOfTint(resource.color(key));
            material.part.color[3] = 255;
        } else if (const Texture2D* texture =
                       likeness > best[1] ? m_textures.find(field) : nullptr) {
            best[1] = likeness;
            material.part.texture = texture->cutting.picture;
            material.part.cutout = hasHoles(material.part.texture.get());
        } else if (key.ends_with("uv1_scale")) {
            material.uvScale = resource.vec3(key, Vec3::Ones()).head<2>();
        }
    }
    if (material.part.texture && best[0] == 0)
        material.part.color = {255, 255, 255, 255};
    return material;
}

} // namespace camber::godot
