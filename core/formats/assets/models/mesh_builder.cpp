#include "core/formats/assets/models/mesh_builder.h"

#include "core/base/input_limits.h"
#include "core/base/text_file.h"
#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/picture_reader.h"
#include "core/formats/common/linked_files.h"

#include <QBuffer>
#include <QUrl>

#include <algorithm>
#include <cmath>

namespace camber {

MeshBuilder::MeshBuilder(std::int64_t vertices, std::int64_t triangles)
{
    m_data.vertices.reserve(vertices);
    m_data.triangles.reserve(triangles);
}

void MeshBuilder::startPart(Mesh::Part part)
{
    part.firstTriangle = static_cast<std::uint32_t>(m_data.triangles.size());
    m_data.parts.push_back(std::move(part));
}

Result<> MeshBuilder::add(const MeshPiece& piece, const Transform& toModel)
{
    const auto pointOf = [](const Vec3& v) {
        return Mesh::Point{static_cast<float>(v.x()), static_cast<float>(v.y()),
                           static_cast<float>(v.z())};
    };
    const auto first = static_cast<std::uint32_t>(m_data.vertices.size());
    m_data.spans.push_back({piece.node, piece.primitive, m_data.parts.size() - 1, first,
                            static_cast<std::size_t>(piece.positions.cols()),
                            m_data.triangles.size(), piece.triangles.size()});
    const Mat3 forNormals = toModel.linear().inverse().transpose();
    for (Eigen::Index i = 0; i < piece.positions.cols(); ++i) {
        const Vec3 position = toModel * Vec3(piece.positions.col(i).cast<double>());
        if (!(position.array().abs() <= limits::coordinate).all()) {
            return Error{{CAMBER_TR("Formats", "The mesh \"%1\" has a coordinate that is not a "
                                               "number, or is further than %2 from the origin."),
                          piece.name, limits::coordinate}};
        }
        Mesh::Vertex& vertex = m_data.vertices.emplace_back();
        vertex.position = pointOf(position);
        if (i < piece.normals.cols()) {
            const Vec3 normal = (forNormals * piece.normals.col(i).cast<double>()).normalized();
            if (normal.allFinite())
                vertex.normal = pointOf(normal);
        }
        if (i < piece.uvs.cols())
            vertex.uv = {piece.uvs(0, i), piece.uvs(1, i)};
        if (i < std::ssize(piece.colors))
            vertex.color = piece.colors[i];
    }
    // A mirror would turn each triangle's front to the inside.
    const bool mirrors = toModel.linear().determinant() < 0;
    for (const auto& [a, b, c] : piece.triangles)
        m_data.triangles.push_back(
            {first + a, first + (mirrors ? c : b), first + (mirrors ? b : c)});
    m_data.parts.back().triangleCount += static_cast<std::uint32_t>(piece.triangles.size());
    return {};
}

Result<MeshData> MeshBuilder::finish()
{
    if (m_data.triangles.empty())
        return noTriangles();
    return std::move(m_data);
}

Rgba rgbaOf(const Vec3& channels)
{
    const auto byte = [&](int i) {
        const double value = channels[i] > 0 ? std::min(channels[i], 1.0) : 0;
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    return {byte(0), byte(1), byte(2), 255};
}

std::shared_ptr<const Picture> embeddedTexture(QByteArrayView bytes)
{
    QByteArray data = QByteArray::fromRawData(bytes.data(), bytes.size());
    QBuffer buffer(&data);
    buffer.open(QIODevice::ReadOnly);
    const auto picture = readPicture(buffer);
    return picture ? *picture : nullptr;
}

std::shared_ptr<const Picture> linkedTexture(const QDir& folder, const QString& name)
{
    // Models often name a texture by its path on the artist's machine.
    for (QString path : {QUrl::fromPercentEncoding(name.toUtf8()), name}) {
        const QString file = path.replace('\\', '/').section('/', -1);
        for (const QString& place : {path, file, QString("textures/" + file)}) {
            if (isOnOtherShare(place.toStdString(), folder.absolutePath().toStdString())
                || !isLinkedFile(pathFromUtf8(folder.filePath(place).toStdString())))
                continue;
            if (const auto picture = readPicture(folder.filePath(place)))
                return *picture;
        }
    }
    return nullptr;
}

bool hasHoles(const Picture* texture)
{
    return texture && std::ranges::any_of(texture->pixels(), [](const Rgba& pixel) {
               return pixel[3] < 128;
           });
}

Error noTriangles()
{
    return {CAMBER_TR("Formats", "The model has no triangles.")};
}

Error tooManyTriangles()
{
    return {{CAMBER_TR("Formats", "The model is over the limit of %1 triangles."), triangleLimit}};
}

Error damagedModel(const std::string& format, const std::string& detail, TextPlace place)
{
    return {
        {CAMBER_TR("Formats", "The file is damaged, cut short or not %1 (%2)."), format, detail},
        place};
}

} // namespace camber
