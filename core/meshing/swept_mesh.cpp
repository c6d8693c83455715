#include "core/meshing/swept_mesh.h"

#include <cmath>

namespace camber {
namespace {

Mesh::Point floatPoint(const Vec3& vector)
{
    return {float(vector.x()), float(vector.y()), float(vector.z())};
}

class ChunkMesher {
public:
    ChunkMesher(const SweepSettings& settings, double start)
        : m_settings(settings), m_section(settings.shape.section), m_start(start),
          m_triangles(settings.materials.size())
    {
    }

    SweptMesh::Chunk build(const std::vector<Ring>& rings)
    {
        SweptMesh::Chunk chunk;
        const Eigen::AlignedBox2d box = m_section.bounds();
        m_vertices.reserve(rings.size() * m_section.columns.size());
        std::uint32_t before = 0;
        for (std::size_t i = 0; i < rings.size(); ++i) {
            const Ring& ring = rings[i];
            const bool arrived = i > 0 && rings[i - 1].continues;
            if (!arrived && !ring.continues)
                continue;
            const std::uint32_t own = addRing(ring);
            if (arrived)
                addFaces(before, own, std::isfinite(ring.trims[0].distance));
            if (ring.capped)
                addCap(ring, arrived);
            before = own;
            chunk.edges.push_back({ring.offset - m_start,
                                   ring.place({box.min().x(), m_section.bed}),
                                   ring.place({box.max().x(), m_section.bed}), ring.continues,
                                   ring.up.dot(m_settings.shape.course.up) > 0.5});
        }
        chunk.mesh = finish();
        return chunk;
    }

private:
    using Quad = std::array<std::uint32_t, 4>;

    std::uint32_t addRing(const Ring& ring)
    {
        const auto first = static_cast<std::uint32_t>(m_vertices.size());
        for (const CrossSection::Column& column : m_section.columns) {
            const Vec3 place = ring.place(column.position);
            // A mitre reaches ahead of its ring on one side, and behind it on the other.
            const double along = ring.offset - m_start + (place - ring.centre).dot(ring.ahead());
            m_vertices.push_back({floatPoint(place),
                                  floatPoint(ring.normal(column.normal)),
                                  {float(column.u), float(along)}});
        }
        return first;
    }

    void addFaces(std::uint32_t from, std::uint32_t to, bool trimmed)
    {
        for (const auto& [columns, material] : m_section.edges) {
            Quad corners{from + columns[0], from + columns[1], to + columns[1], to + columns[0]};
            if (trimmed && foldsAtDiagonal(corners))
                std::ranges::rotate(corners, corners.begin() + 1);
            addTriangle({corners[0], corners[1], corners[2]}, material);
            addTriangle({corners[0], corners[2], corners[3]}, material);
        }
    }

    /// A face of a trimmed ring may be concave, and then only one of its diagonals is within it.
    [[nodiscard]] bool foldsAtDiagonal(const Quad& corners) const
    {
        const auto side = [&](int i) -> Eigen::Vector3f {
            return Eigen::Vector3f(m_vertices[corners[i]].position.data())
                   - Eigen::Vector3f(m_vertices[corners[0]].position.data());
        };
        return side(1).cross(side(2)).dot(side(2).cross(side(3))) < 0;
    }

    void addCap(const Ring& ring, bool atEnd)
    {
        const auto first = static_cast<std::uint32_t>(m_vertices.size());
        for (const Vec2& corner : m_section.cap) {
            m_vertices.push_back({floatPoint(ring.place(corner)),
                                  floatPoint(ring.ahead() * (atEnd ? 1 : -1)),
                                  {float(corner.x() / m_settings.textureLength),
                                   float(ring.offset - m_start + corner.y())}});
        }
        for (std::uint32_t i = first; i < m_vertices.size(); i += 3)
            addTriangle({i, i + (atEnd ? 2 : 1), i + (atEnd ? 1 : 2)}, m_section.capMaterial);
    }

    void addTriangle(const Mesh::Triangle& corners, int material)
    {
        const auto at = [&](int i) -> const Mesh::Point& {
            return m_vertices[corners[i]].position;
        };
        if (at(0) != at(1) && at(1) != at(2) && at(2) != at(0))
            m_triangles[std::min<std::size_t>(material, m_triangles.size() - 1)].push_back(corners);
    }

    std::shared_ptr<const Mesh> finish()
    {
        std::vector<Mesh::Triangle> all;
        std::vector<Mesh::Part> parts;
        for (std::size_t i = 0; i < m_triangles.size(); ++i) {
            if (m_triangles[i].empty())
                continue;
            const auto& [color, texture] = m_settings.materials[i];
            parts.push_back({static_cast<std::uint32_t>(all.size()),
                             static_cast<std::uint32_t>(m_triangles[i].size()),
                             color,
                             texture,
                             texture != nullptr,
                             {.given = true, .oneSided = !m_section.cap.empty()}});
            all.insert(all.end(), m_triangles[i].begin(), m_triangles[i].end());
        }
        return std::make_shared<const Mesh>(std::move(m_vertices), std::move(all),
                                            std::move(parts));
    }

    const SweepSettings& m_settings;
    const CrossSection& m_section;
    double m_start;
    std::vector<Mesh::Vertex> m_vertices;
    std::vector<std::vector<Mesh::Triangle>> m_triangles; ///< For each material.
};

/// Whether chunks of one could serve the other. The range is in each chunk's fingerprint.
bool sharesChunks(const SweepSettings& settings, SweepSettings other)
{
    other.shape.course.from = settings.shape.course.from;
    other.shape.course.to = settings.shape.course.to;
    return settings == other;
}

} // namespace

std::vector<SweptMesh::Edges> SweptMesh::edges() const
{
    std::vector<Edges> all;
    for (const auto& [start, chunk] : chunks) {
        for (const Edges& each : chunk->edges)
            all.emplace_back(each).offset += start;
    }
    return all;
}

std::optional<SweptMesh> sweep(const Curve3D& curve, const BakedCurve3D& baked,
                               SweepSettings settings, std::int64_t mostTriangles,
                               const SweptMesh* before)
{
    SweptMesh made{std::move(settings)};
    const SweepShape& shape = made.settings.shape;
    const double length = shape.course.length();
    if (!(length > 0) || shape.section.edges.empty())
        return made;
    if (before && !sharesChunks(made.settings, before->settings))
        before = nullptr;
    double vPerUnit = 1 / made.settings.textureLength;
    if (shape.course.isLoop && made.settings.fitsTextureToLoop)
        vPerUnit = std::max(1.0, std::round(length * vPerUnit)) / length;

    // Small chunks are quick to redo, and few are quick to draw.
    constexpr int mostChunks = 256;
    const std::int64_t perRing = 2 * std::ssize(shape.section.edges);
    RingPlacer placer(curve, baked, shape, mostTriangles / std::max<std::int64_t>(perRing, 4));
    const int step = 1 + placer.spanCount() / mostChunks;
    const auto alike = [slack = 1e-9 + 1e-13 * baked.length()](double a, double b) {
        return std::abs(a - b) <= slack;
    };
    for (int first = 0; first < placer.spanCount(); first += step) {
        const int end = std::min(first + step, placer.spanCount());
        const double start = placer.startOf(first);
        std::vector<double> fingerprint = placer.fingerprint(first, end);
        std::shared_ptr<const SweptMesh::Chunk> chunk;
        if (before && made.chunks.size() < before->chunks.size())
            chunk = before->chunks[made.chunks.size()].second;
        if (!chunk || !std::ranges::equal(chunk->fingerprint, fingerprint, alike)) {
            const std::vector<Ring> rings = placer.rings(first, end);
            if (placer.gaveUp())
                return std::nullopt;
            SweptMesh::Chunk fresh = ChunkMesher(made.settings, start).build(rings);
            fresh.fingerprint = std::move(fingerprint);
            chunk = std::make_shared<const SweptMesh::Chunk>(std::move(fresh));
        }
        made.triangleCount += static_cast<std::int64_t>(chunk->mesh->triangleCount());
        if (made.triangleCount > mostTriangles)
            return std::nullopt;
        if (chunk->mesh->triangleCount() > 0)
            made.instances.push_back(
                {.mesh = chunk->mesh,
                 .vMapping = {vPerUnit, (start - shape.course.from) * vPerUnit}});
        made.chunks.emplace_back(start, std::move(chunk));
    }
    return made;
}

} // namespace camber
