#include "core/formats/baked/gltf_buffers.h"

#include "core/ground/height_field.h"

#include <bit>
#include <cmath>

namespace camber {
namespace {

static_assert(std::endian::native == std::endian::little, "Buffers are copied as they are.");

double linearFromSrgb(std::uint8_t byte)
{
    const double value = byte / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::min(1.0, std::pow((value + 0.055) / 1.055, 2.4));
}

Vec3 linearColorOf(const Rgba& color)
{
    return {linearFromSrgb(color[0]), linearFromSrgb(color[1]), linearFromSrgb(color[2])};
}

} // namespace

GltfBuffers::GltfBuffers(tinygltf::Model& model) : m_model(model)
{
    model.buffers.emplace_back();
}

int GltfBuffers::addView(std::span<const std::byte> bytes)
{
    std::vector<unsigned char>& data = m_model.buffers.front().data;
    tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    data.insert(data.end(), first, first + bytes.size());
    data.resize((data.size() + 3) / 4 * 4);
    return static_cast<int>(m_model.bufferViews.size()) - 1;
}

/// Of components that are four bytes each.
int GltfBuffers::addAccessor(std::span<const std::byte> bytes, int componentType, int type)
{
    tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
    accessor.bufferView = addView(bytes);
    accessor.componentType = componentType;
    accessor.type = type;
    accessor.count = bytes.size() / 4 / tinygltf::GetNumComponentsInType(type);
    return static_cast<int>(m_model.accessors.size()) - 1;
}

int GltfBuffers::addFloats(const std::vector<float>& values, int type)
{
    const int index =
        addAccessor(std::as_bytes(std::span(values)), TINYGLTF_COMPONENT_TYPE_FLOAT, type);
    tinygltf::Accessor& accessor = m_model.accessors.back();
    const std::size_t width = values.size() / accessor.count;
    accessor.minValues.assign(width, HUGE_VAL);
    accessor.maxValues.assign(width, -HUGE_VAL);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const double value = values[i];
        m_finite = m_finite && std::isfinite(value);
        accessor.minValues[i % width] = std::min(accessor.minValues[i % width], value);
        accessor.maxValues[i % width] = std::max(accessor.maxValues[i % width], value);
    }
    return index;
}

template <class Vector>
int GltfBuffers::addVertices(const std::vector<Vector>& vectors, int type)
{
    std::vector<float> floats;
    for (const Vector& vector : vectors) {
        for (const double value : vector)
            floats.push_back(static_cast<float>(value));
    }
    const int accessor = addFloats(floats, type);
    m_model.bufferViews.back().target = TINYGLTF_TARGET_ARRAY_BUFFER;
    return accessor;
}

int GltfBuffers::addTexture(const std::shared_ptr<const Picture>& picture)
{
    const auto [known, isNew] =
        m_textures.try_emplace(picture, static_cast<int>(m_model.textures.size()));
    if (isNew) {
        const std::string png = pngOf(*picture);
        tinygltf::Image& image = m_model.images.emplace_back();
        image.mimeType = "image/png";
        image.bufferView = addView(std::as_bytes(std::span(png)));
        m_model.textures.emplace_back().source = known->second;
    }
    return known->second;
}

int GltfBuffers::addMaterial(const std::string& name, const ExportSurface::Material& source)
{
    tinygltf::Material& material = m_model.materials.emplace_back();
    material.name = name;
    const Vec3 color = linearColorOf(source.color);
    material.pbrMetallicRoughness.baseColorFactor = {color.x(), color.y(), color.z(),
                                                     source.color[3] / 255.0};
    material.pbrMetallicRoughness.metallicFactor = 0;
    if (source.texture)
        material.pbrMetallicRoughness.baseColorTexture.index = addTexture(source.texture);
    material.alphaMode = source.color[3] < 255 ? "BLEND" : source.cutout ? "MASK" : "OPAQUE";
    material.doubleSided = source.twoSided;
    return static_cast<int>(m_model.materials.size()) - 1;
}

int GltfBuffers::addMesh(const std::string& name, const ExportMesh& surfaces,
                         const std::vector<Vec3>& line, Color lineColor)
{
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const ExportSurface& surface : surfaces) {
        tinygltf::Primitive& faces = mesh.primitives.emplace_back();
        faces.mode = TINYGLTF_MODE_TRIANGLES;
        faces.material = addMaterial(name, surface.material);
        faces.attributes = {{"POSITION", addVertices(surface.positions, TINYGLTF_TYPE_VEC3)},
                            {"NORMAL", addVertices(surface.normals, TINYGLTF_TYPE_VEC3)},
                            {"TEXCOORD_0", addVertices(surface.uvs, TINYGLTF_TYPE_VEC2)}};
        if (std::vector<Vec3> colors(surface.colors.size()); !colors.empty()) {
            std::ranges::transform(surface.colors, colors.begin(), linearColorOf);
            faces.attributes["COLOR_0"] = addVertices(colors, TINYGLTF_TYPE_VEC3);
        }
        faces.indices = addAccessor(std::as_bytes(std::span(surface.triangles)),
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR);
        m_model.bufferViews.back().target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
    }
    if (!line.empty()) {
        tinygltf::Primitive& strip = mesh.primitives.emplace_back();
        strip.mode = TINYGLTF_MODE_LINE_STRIP;
        strip.material =
            addMaterial(name, {{lineColor.red, lineColor.green, lineColor.blue, lineColor.alpha}});
        strip.attributes["POSITION"] = addVertices(line, TINYGLTF_TYPE_VEC3);
    }
    if (mesh.primitives.empty())
        return -1;
    m_model.meshes.push_back(std::move(mesh));
    return static_cast<int>(m_model.meshes.size()) - 1;
}

ExportMesh terrainMesh(const HeightField& field, const TerrainShape& shape)
{
    const Transform toNode = gridToWorld(field, shape, Transform::Identity());
    const int columns = field.columns();
    const int rows = field.rows();
    const auto at = [&](int column, int row) {
        column = std::clamp(column, 0, columns - 1);
        row = std::clamp(row, 0, rows - 1);
        return Vec3(toNode * Vec3(column, field.stored(column, row), row));
    };
    ExportSurface surface{{.color = {117, 130, 88, 255}}};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Vec3 normal = (at(column, row + 1) - at(column, row - 1))
                                    .cross(at(column + 1, row) - at(column - 1, row));
            surface.positions.push_back(at(column, row).allFinite() ? at(column, row)
                                                                    : Vec3::Zero());
            surface.normals.push_back(normal.allFinite() && !normal.isZero(0) ? normal.normalized()
                                                                              : Vec3::UnitY());
            surface.uvs.emplace_back(double(column) / (columns - 1), double(row) / (rows - 1));
            if (column == 0 || row == 0
                || std::isnan(field.stored(column, row - 1) + field.stored(column - 1, row)))
                continue;
            const auto here = static_cast<std::uint32_t>(row * columns + column);
            const auto above = here - static_cast<std::uint32_t>(columns);
            if (!std::isnan(field.stored(column - 1, row - 1)))
                surface.triangles.push_back({above - 1, here - 1, above});
            if (!std::isnan(field.stored(column, row)))
                surface.triangles.push_back({here - 1, here, above});
        }
    }
    ExportMesh mesh;
    if (!surface.triangles.empty())
        mesh.push_back(std::move(surface));
    return mesh;
}

} // namespace camber
