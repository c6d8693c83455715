#include "core/formats/assets/models/gltf_primitive.h"

#include <draco/compression/decode.h>

#include <algorithm>

namespace camber {
namespace {

constexpr std::string_view dracoExtension = "KHR_draco_mesh_compression";

// A primitive's "mode". Those below the first are points and lines.
constexpr int separateTriangles = 4;
constexpr int triangleStrip = 5;
constexpr int triangleFan = 6;

} // namespace

GltfPrimitive::Size GltfPrimitive::sizeOf(const GltfValue& primitive)
{
    const std::int64_t mode = primitive["mode"].natural(separateTriangles);
    const std::int64_t vertices =
        primitive["attributes"]["POSITION"].in("accessors")["count"].natural();
    const std::int64_t corners = primitive["indices"].in("accessors")["count"].natural(vertices);
    if (mode < separateTriangles || mode > triangleFan || vertices == 0 || corners < 3)
        return {};
    return {vertices, mode == separateTriangles ? corners / 3 : corners - 2};
}

GltfPrimitive::GltfPrimitive(GltfFile& file, const GltfValue& primitive)
    : m_file(file), m_json(primitive), m_size(sizeOf(primitive))
{
    const GltfValue compressed = primitive.extension(dracoExtension);
    if (!compressed)
        return;
    const QByteArrayView bytes = file.bytesOf(compressed["bufferView"].in("bufferViews"));
    draco::DecoderBuffer buffer;
    buffer.Init(bytes.data(), bytes.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    // Encoders may drop degenerate triangles and split vertices after the counts are written.
    if (!decoded.ok() || decoded.value()->num_faces() > m_size.triangles
        || decoded.value()->num_points() > m_size.vertices + 3 * m_size.triangles) {
        compressed.refuse();
        return;
    }
    m_decoded = std::move(decoded).value();
    m_size = {m_decoded->num_points(), m_decoded->num_faces()};
}

GltfPrimitive::~GltfPrimitive() = default;

Eigen::MatrixXd GltfPrimitive::attribute(const std::string& name, int width) const
{
    const GltfValue accessor = m_json["attributes"][name].in("accessors");
    if (!accessor)
        return Eigen::MatrixXd::Zero(width, 0);
    const GltfValue id = m_json.extension(dracoExtension)["attributes"][name];
    if (!m_decoded || !id)
        return m_file.read(accessor, width, m_size.vertices);

    const int index = m_decoded->GetAttributeIdByUniqueId(static_cast<std::uint32_t>(id.natural()));
    if (index < 0) {
        id.refuse();
        return Eigen::MatrixXd::Zero(width, 0);
    }
    draco::PointAttribute& values = *m_decoded->attribute(index);
    values.set_normalized(accessor["normalized"].flag());
    Eigen::MatrixXd numbers = Eigen::MatrixXd::Zero(width, m_size.vertices);
    for (std::uint32_t i = 0; i < m_size.vertices; ++i) {
        if (!values.ConvertValue(values.mapped_index(draco::PointIndex(i)),
                                 static_cast<std::int8_t>(width), numbers.col(i).data()))
            id.refuse();
    }
    return numbers;
}

Eigen::MatrixXd GltfPrimitive::morphed(const std::string& name,
                                       const std::vector<GltfValue>& weights) const
{
    Eigen::MatrixXd numbers = attribute(name, 3);
    const std::vector<GltfValue> targets = m_json["targets"].list();
    for (std::size_t i = 0; i < std::min(targets.size(), weights.size()); ++i) {
        const GltfValue accessor = targets[i][name].in("accessors");
        if (!accessor || weights[i].number() == 0 || numbers.cols() == 0)
            continue;
        const Eigen::MatrixXd offsets = m_file.read(accessor, 3, numbers.cols());
        if (!m_file.error())
            numbers += weights[i].number() * offsets;
    }
    return numbers;
}

std::vector<Mesh::Triangle> GltfPrimitive::triangles() const
{
    const GltfValue accessor = m_json["indices"].in("accessors");
    Eigen::MatrixXd indices;
    if (accessor && !m_decoded)
        indices = m_file.read(accessor, 1, accessor["count"].natural());
    const auto corner = [&](std::int64_t i) -> std::uint32_t {
        const double index = m_decoded  ? m_decoded->face(draco::FaceIndex(i / 3))[i % 3].value()
                             : accessor ? indices(i)
                                        : static_cast<double>(i);
        if (index >= 0 && index < static_cast<double>(m_size.vertices))
            return static_cast<std::uint32_t>(index);
        m_json["indices"].refuse();
        return 0;
    };
    const std::int64_t mode =
        m_decoded ? separateTriangles : m_json["mode"].natural(separateTriangles);
    std::vector<Mesh::Triangle> result;
    for (std::int64_t i = 0; i < m_size.triangles && !m_file.error(); ++i) {
        if (mode == triangleStrip)
            result.push_back({corner(i), corner(i + 1 + i % 2), corner(i + 2 - i % 2)});
        else if (mode == triangleFan)
            result.push_back({corner(i + 1), corner(i + 2), corner(0)});
        else
            result.push_back({corner(3 * i), corner(3 * i + 1), corner(3 * i + 2)});
    }
    return result;
}

} // namespace camber
