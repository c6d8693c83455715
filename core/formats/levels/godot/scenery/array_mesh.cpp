#include "core/formats/levels/godot/scenery/primitives.h"
#include <QFloat16>
#include <QtEndian>

namespace camber::godot {
namespace {

// The bits of a surface's "format".
constexpr std::uint64_t hasNormals = 1 << 1;
constexpr std::uint64_t hasTangents = 1 << 2;
constexpr std::uint64_t hasColors = 1 << 3;
constexpr std::uint64_t hasUvs = 1 << 4;
constexpr std::uint64_t isFlat = 1 << 25;
constexpr std::uint64_t isCompressed = 1 << 29;
constexpr std::uint64_t keepsPositionsApart = std::uint64_t{1} << 35; ///< From Godot 4.2.

/// One attribute of each vertex, within a buffer.
struct Attribute {
    std::string_view bytes;
    std::size_t start = 0;
    std::size_t stride = 0;

    /// Zero past the end.
    template <class Number>
    [[nodiscard]] Number at(std::size_t vertex, std::size_t component) const
    {
        const std::size_t offset = start + vertex * stride + component * sizeof(Number);
        return offset + sizeof(Number) <= bytes.size()
                   ? qFromLittleEndian<Number>(bytes.data() + offset)
                   : Number();
    }
    /// From 16 bits, between 0 and 1.
    [[nodiscard]] double fraction(std::size_t vertex, std::size_t component) const
    {
        return at<quint16>(vertex, component) / 65535.0;
    }

    /// A direction that was folded onto a square, as an octahedron is.
    [[nodiscard]] Vec3 direction(std::size_t vertex) const
    {
        const Vec2 square(2 * fraction(vertex, 0) - 1, 2 * fraction(vertex, 1) - 1);
        const double z = 1 - square.cwiseAbs().sum();
        const Vec2 unfolded = square + square.cwiseSign() * std::min(z, 0.0);
        return Vec3(unfolded.x(), unfolded.y(), z).normalized();
    }
};

class ArraySurface {
public:
    explicit ArraySurface(std::string_view dictionary)
    {
        for (const auto& [key, value] : allMembersOf(dictionary))
            m_members[toId(key)] = value;
    }

    std::string_view operator[](const std::string& key) { return m_members[key]; }
    std::uint64_t natural(const std::string& key)
    {
        return static_cast<std::uint64_t>(
            std::clamp(toNumber(m_members[key]).value_or(0), 0.0, 1e15));
    }

    /// Empty if there are fewer bytes than vertices need.
    std::vector<Mesh::Vertex> vertices()
    {
        const std::uint64_t format = natural("format");
        const std::size_t count = natural("vertex_count");
        const bool compressed = (format & isCompressed) != 0;
        const std::string places = toBytes(m_members["vertex_data"]);
        const std::string rest = toBytes(m_members["attribute_data"]);
        const std::size_t positionBytes = compressed || (format & isFlat) ? 8 : 12;
        const std::size_t normalBytes = !(format & hasNormals)                  ? 0
                                        : (format & hasTangents) && !compressed ? 8
                                                                                : 4;
        if (count == 0 || places.size() / count < positionBytes + normalBytes)
            return {};
        const bool apart = format >= keepsPositionsApart;
        const Attribute positions{places, 0, apart ? positionBytes : places.size() / count};
        const Attribute normals{places, apart ? count * positionBytes : positionBytes,
                                apart ? normalBytes : positions.stride};
        const Attribute colors{rest, 0, rest.size() / count};
        const Attribute uvs{rest, format & hasColors ? 4U : 0U, colors.stride};
        const std::vector<double> box = padded("aabb", 6);
        const std::vector<double> uvScale = padded("uv_scale", 4);

        std::vector<Mesh::Vertex> made(count);
        for (std::size_t i = 0; i < count; ++i) {
            Vec3 normal = normalBytes > 0 ? normals.direction(i) : Vec3::Zero();
            // Compressed, that is the axis of a turn that takes Z to the normal.
            if (compressed && normalBytes > 0)
                normal = Eigen::AngleAxisd(
                             radians(180) * std::abs(2 * positions.fraction(i, 3) - 1), normal)
                             .toRotationMatrix()
                             .row(2);
            for (int axis = 0; axis < (format & isFlat ? 2 : 3); ++axis) {
                made[i].position[axis] =
                    compressed ? static_cast<float>(box[axis]
                                                    + box[3 + axis] * positions.fraction(i, axis))
                               : positions.at<float>(i, axis);
                made[i].normal[axis] = static_cast<float>(normal[axis]);
            }
            for (int axis = 0; axis < 2 && (format & hasUvs); ++axis) {
                const double stored = uvs.fraction(i, axis);
                made[i].uv[axis] =
                    !compressed ? uvs.at<float>(i, axis)
                                : static_cast<float>(
                                      uvScale[axis] == 0 ? stored : (stored - 0.5) * uvScale[axis]);
            }
            for (int channel = 0; channel < 3 && (format & hasColors); ++channel)
                made[i].color[channel] = colors.at<quint8>(i, channel);
        }
        return made;
    }

    /// Of Godot 3, whose positions come first. The rest is not read.
    std::vector<Mesh::Vertex> oldVertices()
    {
        const std::string bytes = toBytes(m_members["array_data"]);
        const std::size_t count = natural("vertex_count");
        const bool halves = (natural("format") & 1 << 9) != 0;
        std::vector<Mesh::Vertex> made(count <= bytes.size() / 8 ? count : 0);
        for (std::size_t i = 0; i < made.size(); ++i) {
            const Attribute positions{bytes, 0, bytes.size() / count};
            for (int axis = 0; axis < 3; ++axis)
                made[i].position[axis] =
                    halves ? float(positions.at<qfloat16>(i, axis)) : positions.at<float>(i, axis);
        }
        return made;
    }

    std::vector<Mesh::Triangle> triangles(std::size_t vertices, bool godot3)
    {
        const std::string bytes = toBytes(m_members[godot3 ? "array_index_data" : "index_data"]);
        const std::size_t stated = natural("index_count");
        const std::size_t width = stated == 0 ? 0 : bytes.size() / stated;
        const Attribute indices{bytes, 0, width};
        const auto index = [&](std::size_t i) -> std::uint32_t {
            return width == 0   ? static_cast<std::uint32_t>(i)
                   : width == 2 ? indices.at<quint16>(i, 0)
                                : indices.at<quint32>(i, 0);
        };
        const std::uint64_t primitive = natural("primitive") - (godot3 ? 1 : 0);
        const std::size_t step = primitive == 3   ? 3
                                 : primitive == 4 ? 1
                                                  : 0; // A list, a strip, or lines.
        std::vector<Mesh::Triangle> made;
        for (std::size_t i = 2; step > 0 && i < (width == 0 ? vertices : stated); i += step)
            made.push_back({index(i - 2), index(i), index(i - 1)});
        return made;
    }

private:
    std::vector<double> padded(const std::string& key, std::size_t count)
    {
        std::vector<double> numbers = toNumbers(m_members[key]).value_or(std::vector<double>());
        numbers.resize(count);
        for (double& number : numbers)
            number = std::clamp(number, -1e30, 1e30);
        return numbers;
    }

    std::map<std::string, std::string_view> m_members;
};

} // namespace

MeshSurfaces arraySurfaces(const Values& mesh, Materials& materials, int& damaged)
{
    std::vector<std::string_view> listed = elementsOf(mesh["_surfaces"].value);
    while (const Field old = mesh["surfaces/" + std::to_string(listed.size())])
        listed.push_back(old.value);
    MeshSurfaces surfaces;
    for (const std::string_view dictionary : listed) {
        ArraySurface stored(dictionary);
        const bool godot3 = !stored["array_data"].empty();
        MeshSurface& surface = surfaces.emplace_back();
        surface.vertices = godot3 ? stored.oldVertices() : stored.vertices();
        surface.triangles = stored.triangles(surface.vertices.size(), godot3);
        surface.material = materials.find({mesh.section(), stored["material"]});
        damaged += surface.vertices.empty() ? 1 : 0;
    }
    return surfaces;
}

} // namespace camber::godot
