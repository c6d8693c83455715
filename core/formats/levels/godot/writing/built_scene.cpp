#include "core/formats/levels/godot/writing/built_scene.h"

#include "core/base/text_file.h"
#include "core/formats/common/export_mesh.h"
#include "core/formats/levels/godot/mapping/node_settings.h"
#include "core/formats/levels/godot/mapping/placement.h"

#include <QFileInfo>
#include <QImage>
#include <charconv>

namespace camber::godot {
namespace {

/// Godot 4.2's layout of a surface with positions, normals, tangents, UVs and indices.
constexpr std::uint64_t surfaceFormat = std::uint64_t{1} << 35 | 1 << 12 | 1 << 4 | 0b111;
constexpr std::uint64_t withColors = 1 << 3;

/// The text of a packed array. Numbers are as short as single precision allows.
class PackedText {
public:
    explicit PackedText(std::string type) : m_text(std::move(type) + '(') {}

    template <class Number>
    void add(Number value)
    {
        std::array<char, 32> digits{};
        m_text.append(m_text.back() == '(' ? "" : ", ")
            .append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    }
    void addVector(const Vec3& vector, int dimension = 3)
    {
        for (int axis = 0; axis < dimension; ++axis)
            add(static_cast<float>(vector[axis]) + 0.F);
    }
    template <class Value>
    void addBytes(const Value& value)
    {
        for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
            add(static_cast<int>(byte));
    }
    [[nodiscard]] std::string text() const { return m_text + ')'; }

private:
    std::string m_text;
};

/// A direction folded onto a square, as an octahedron is. Each number is from 0 to 1.
Vec2 octahedral(const Vec3& direction)
{
    const Vec3 onFace = direction / direction.lpNorm<1>();
    const auto folded = [&](int axis) {
        return onFace.z() >= 0 ? onFace[axis]
                               : (1 - std::abs(onFace[1 - axis])) * (onFace[axis] >= 0 ? 1 : -1);
    };
    return Vec2(folded(0) + 1, folded(1) + 1) / 2;
}

class BuiltSceneWriter {
public:
    BuiltSceneWriter(const ExportSource& source, int dimension, const Project& project,
                     const std::string& folder)
        : m_source(source), m_dimension(dimension), m_suffix(std::to_string(dimension) + 'D'),
          m_project(project), m_folder(folder)
    {
    }

    void addMesh(const ExportMesh& mesh, bool solid)
    {
        for (std::size_t i = 0; m_dimension == 2 && i < mesh.size(); ++i)
            addFlatNode("MeshInstance2D", "Mesh", mesh[i],
                        "mesh = " + meshResource({mesh[i]}) + '\n');
        if (m_dimension == 2 || mesh.empty())
            return;
        addNode("Mesh", "type=\"MeshInstance3D\"", "mesh = " + meshResource(mesh) + '\n');
        if (!solid)
            return;
        PackedText faces("PackedVector3Array");
        for (const ExportSurface& surface : mesh) {
            for (const Mesh::Triangle& triangle : surface.triangles) {
                for (const int corner : {0, 2, 1})
                    faces.addVector(surface.positions[triangle[corner]]);
            }
        }
        const bool twoSided = std::ranges::any_of(
            mesh, [](const ExportSurface& each) { return each.material.twoSided; });
        const std::string shape = addResource(
            "ConcavePolygonShape3D",
            "data = " + faces.text() + (twoSided ? "\nbackface_collision = true\n" : "\n"));
        addNode("Shape", "type=\"CollisionShape3D\"", "shape = " + shape + '\n',
                addNode("Body", "type=\"StaticBody3D\"", ""));
    }

    void addCopies(const Geometry::Variant& variant, const std::vector<Transform>& copies)
    {
        const std::string name = variant.name.empty() ? "Copies" : godotName(variant.name);
        std::vector<Geometry::MeshPart> parts = variant.meshes;
        std::erase_if(parts, [](const Geometry::MeshPart& part) { return part.isOfScene; });
        const ExportMesh mesh = exportMesh(parts, Transform::Identity());
        for (std::size_t i = 0; m_dimension == 2 && i < mesh.size(); ++i)
            addFlatNode("MultiMeshInstance2D", name, mesh[i],
                        "multimesh = " + multiMeshResource({mesh[i]}, copies) + '\n');
        if (m_dimension == 3 && !mesh.empty())
            addNode(name, "type=\"MultiMeshInstance3D\"",
                    "multimesh = " + multiMeshResource(mesh, copies) + '\n');
        for (const auto& [file, toCopy] : variant.scenes) {
            const std::string scene = "instance=" + addExternal("PackedScene", file);
            for (const Transform& copy : copies)
                addNode(name, scene, placementText(copy * toCopy));
        }
    }

    /// A scene, or a model that Godot has imported, stays whole, with its scripts and animations.
    void addCargo(const Node& node, const Geometry& geometry, const Transform& toGodot)
    {
        for (const auto& [picture, opacity] : geometry.sprites) {
            addNode("Sprite", "type=\"Sprite2D\"",
                    placementText(toGodot) + "modulate = "
                        + colorText(
                            {255, 255, 255, static_cast<std::uint8_t>(std::lround(255 * opacity))})
                        + "\ntexture = " + textureResource(picture) + '\n');
        }
        const std::string file = node.as<Backdrop>() ? node.as<Backdrop>()->file : "";
        if (isOneOf(suffixOf(file), {"tscn", "scn"})
            || (isOneOf(suffixOf(file), {"glb", "gltf"}) && isImported(file))) {
            addNode("Scene", "instance=" + addExternal("PackedScene", file),
                    placementText(geometry.meshes.empty()
                                      ? toGodot
                                      : toGodot * geometry.meshes.front().toNode));
        } else {
            addMesh(exportMesh(geometry.meshes, toGodot), false);
        }
    }

    [[nodiscard]] std::string text() const
    {
        if (m_nodes.empty())
            return "";
        return "[gd_scene format=3]\n; Written by Camber. It is written again whenever its path "
               "changes.\n"
               + m_externals + m_resources + "\n[node name=" + quote(builtNodeName) + " type=\"Node"
               + m_suffix + "\"]\n" + m_nodes;
    }

private:
    [[nodiscard]] std::string placementText(const Transform& transform) const
    {
        std::string text;
        for (const Setting& setting : placementSettings({transform}, m_dimension, {}))
            text += setting.key + " = " + setting.value + '\n';
        return text;
    }

    [[nodiscard]] bool isImported(const std::string& file) const
    {
        return m_project.pathFor(file, m_folder).starts_with("res://")
               && QFileInfo::exists(QString::fromStdString(file + ".import"));
    }

    std::string addNode(const std::string& wanted, const std::string& kind,
                        const std::string& properties, const std::string& parent = ".")
    {
        std::string name = wanted;
        while (!m_names.insert(name).second)
            name = wanted + '_' + std::to_string(m_names.size() + m_skipped++);
        const bool typed = kind.starts_with("type");
        m_nodes += "\n[node name=" + quote(name) + (typed ? ' ' + kind : "")
                   + " parent=" + quote(parent) + (typed ? "" : ' ' + kind) + "]\n" + properties;
        return name;
    }

    /// A 2D mesh has no material. Its node has the colour and the texture.
    void addFlatNode(const std::string& type, const std::string& name, const ExportSurface& surface,
                     std::string properties)
    {
        properties += "modulate = " + colorText(surface.material.color) + '\n';
        if (surface.material.texture)
            properties +=
                "texture_repeat = 2\ntexture = " + textureResource(surface.material.texture) + '\n';
        addNode(name, "type=" + quote(type), properties);
    }

    std::string addResource(const std::string& type, const std::string& properties)
    {
        const std::string id = quote(type + '_' + std::to_string(++m_lastId));
        m_resources += "\n[sub_resource type=" + quote(type) + " id=" + id + "]\n" + properties;
        return "SubResource(" + id + ')';
    }

    std::string addExternal(const std::string& type, const std::string& file)
    {
        const std::string id = quote(std::to_string(++m_lastId));
        m_externals += "\n[ext_resource type=" + quote(type)
                       + " path=" + quote(m_project.pathFor(file, m_folder)) + " id=" + id + "]\n";
        return "ExtResource(" + id + ')';
    }

    static std::string colorText(const Rgba& color)
    {
        PackedText text("Color");
        for (const std::uint8_t byte : color)
            text.add(static_cast<float>(byte) / 255);
        return text.text();
    }

    /// The project's own file if Godot has imported that, and otherwise a copy with its mipmaps.
    std::string textureResource(const std::shared_ptr<const Picture>& picture)
    {
        std::string& reference = m_textures[picture];
        for (const auto& [key, asset] : m_source.assets) {
            if (reference.empty() && asset.picture == picture && isImported(key.file))
                reference = addExternal("Texture2D", key.file);
        }
        if (!reference.empty())
            return reference;
        // As text it is large, so a copy is no more than this on a side.
        constexpr int largest = 1024;
        const QSize size(std::min(picture->width(), largest), std::min(picture->height(), largest));
        QImage level(picture->pixels().front().data(), picture->width(), picture->height(),
                     QImage::Format_RGBA8888);
        PackedText bytes("PackedByteArray");
        for (QSize next = size;;
             next = QSize(std::max(next.width() / 2, 1), std::max(next.height() / 2, 1))) {
            level = level.scaled(next, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                        .convertToFormat(QImage::Format_RGBA8888);
            for (const uchar byte : std::span(level.constBits(), level.sizeInBytes()))
                bytes.add(static_cast<int>(byte));
            if (next == QSize(1, 1))
                break;
        }
        const std::string image = addResource(
            "Image", "data = {\n\"data\": " + bytes.text()
                         + ",\n\"format\": \"RGBA8\",\n\"height\": " + std::to_string(size.height())
                         + ",\n\"mipmaps\": true,\n\"width\": " + std::to_string(size.width())
                         + "\n}\n");
        return reference = addResource("ImageTexture", "image = " + image + '\n');
    }

    std::string materialResource(const ExportSurface& surface)
    {
        const ExportSurface::Material& material = surface.material;
        std::string text = "albedo_color = " + colorText(material.color) + '\n';
        if (material.color[3] < 255 || material.cutout)
            text += material.color[3] < 255 ? "transparency = 1\n" : "transparency = 2\n";
        if (material.twoSided)
            text += "cull_mode = 2\n";
        if (!surface.colors.empty())
            text += "vertex_color_use_as_albedo = true\nvertex_color_is_srgb = true\n";
        // The filter is anisotropic, since a road is seen at a low angle.
        if (material.texture)
            text +=
                "albedo_texture = " + textureResource(material.texture) + "\ntexture_filter = 5\n";
        return addResource("StandardMaterial3D", text);
    }

    std::string surfaceText(const ExportSurface& surface)
    {
        PackedText vertices("PackedByteArray");
        PackedText attributes("PackedByteArray");
        PackedText indices("PackedByteArray");
        Box box;
        for (const Vec3& position : surface.positions) {
            vertices.addBytes(
                std::array{float(position.x()), float(position.y()), float(position.z())});
            box.extend(position);
        }
        for (std::size_t i = 0; i < surface.normals.size(); ++i) {
            // No material has a normal map, so any tangent will do. Its upper half is a positive
            // sign.
            const Vec2 normal = octahedral(surface.normals[i]);
            const Vec2 tangent = octahedral(surface.normals[i].unitOrthogonal());
            for (const double part :
                 {normal.x(), normal.y(), tangent.x(), 0.50002 + tangent.y() * 0.4999})
                vertices.addBytes(static_cast<std::uint16_t>(part * 65535));
            if (!surface.colors.empty())
                attributes.addBytes(surface.colors[i]);
            attributes.addBytes(std::array{float(surface.uvs[i].x()), float(surface.uvs[i].y())});
        }
        // Godot's front faces are clockwise.
        for (const Mesh::Triangle& triangle : surface.triangles) {
            for (const std::uint32_t index : {triangle[0], triangle[2], triangle[1]})
                surface.positions.size() <= 65536
                    ? indices.addBytes(static_cast<std::uint16_t>(index))
                    : indices.addBytes(index);
        }
        PackedText bounds("AABB");
        bounds.addVector(box.min());
        bounds.addVector(box.sizes());
        return "{\n\"aabb\": " + bounds.text() + ",\n\"attribute_data\": " + attributes.text()
               + ",\n\"format\": "
               + std::to_string(surfaceFormat | (surface.colors.empty() ? 0 : withColors))
               + ",\n\"index_count\": " + std::to_string(3 * surface.triangles.size())
               + ",\n\"index_data\": " + indices.text()
               + (m_dimension == 3 ? ",\n\"material\": " + materialResource(surface) : "")
               + ",\n\"primitive\": 3,\n\"uv_scale\": Vector4(0, 0, 0, 0),\n\"vertex_count\": "
               + std::to_string(surface.positions.size()) + ",\n\"vertex_data\": " + vertices.text()
               + "\n}";
    }

    std::string meshResource(const ExportMesh& mesh)
    {
        std::string surfaces;
        for (const ExportSurface& surface : mesh)
            surfaces += (surfaces.empty() ? "" : ", ") + surfaceText(surface);
        return addResource("ArrayMesh", "_surfaces = [" + surfaces + "]\n");
    }

    std::string multiMeshResource(const ExportMesh& mesh, const std::vector<Transform>& copies)
    {
        PackedText buffer("PackedFloat32Array");
        for (const Transform& copy : copies) {
            for (int i = 0; i < 4 * m_dimension; ++i)
                buffer.add(static_cast<float>(copy(i / 4, i % 4)) + 0.F);
        }
        return addResource("MultiMesh",
                           std::string(m_dimension == 3 ? "transform_format = 1\n" : "")
                               + "instance_count = " + std::to_string(copies.size()) + "\nmesh = "
                               + meshResource(mesh) + "\nbuffer = " + buffer.text() + '\n');
    }

    const ExportSource& m_source;
    int m_dimension;
    std::string m_suffix;
    const Project& m_project;
    const std::string& m_folder;
    std::string m_externals;
    std::string m_resources;
    std::string m_nodes;
    std::set<std::string> m_names;
    std::size_t m_skipped = 0;
    std::map<std::shared_ptr<const Picture>, std::string> m_textures;
    int m_lastId = 0;
};

} // namespace

std::string builtSceneText(const ExportSource& source, const Node& node, const Transform& toGodot,
                           const Project& project, const std::string& folder)
{
    const Geometry& geometry = source.cache.geometry(node.id);
    BuiltSceneWriter writer(source, node.dimension(), project, folder);
    if (!geometry.isBuilt) {
        writer.addCargo(node, geometry, toGodot);
        return writer.text();
    }
    writer.addMesh(exportMesh(geometry.meshes, toGodot),
                   geometry.isGround && source.cache.placement(node.id).visibleInGame);
    std::vector<std::vector<Transform>> copies(geometry.variants.size());
    for (const PlacedCopy& copy : geometry.instancedCopies())
        copies[copy.variant].push_back(toGodot * copy.toNode);
    for (std::size_t i = 0; i < copies.size(); ++i) {
        if (!copies[i].empty())
            writer.addCopies(geometry.variants[i], copies[i]);
    }
    return writer.text();
}

std::string builtFolderOf(const std::string& level)
{
    return utf8FromPath(pathFromUtf8(level).replace_extension(".built"));
}

} // namespace camber::godot
