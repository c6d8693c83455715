#include "viewport/gl/terrain_pass.h"

#include "core/ground/height_field.h"
#include "viewport/gl/render_view.h"
#include "viewport/gl/surface_pass.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// About the world slope of one stored unit a cell. A power of two, so that the slopes need
/// encoding again only when the terrain's proportions change a lot.
float slopeGain(const Mat3& gridToWorld)
{
    const Vec3 steps = gridToWorld.colwise().norm();
    const double gain = steps.y() / std::sqrt(steps.x() * steps.z());
    return std::isnormal(gain) ? std::ldexp(1.0F, std::clamp(std::ilogb(gain), -60, 60)) : 1;
}

} // namespace

struct TerrainPass::Entry {
    Entry(Gl& gl, const Ground::Terrain& terrain)
        : field(terrain.field), owner(terrain.owner), lod(*field),
          slopes(gl, GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE),
          light(gl, GL_LINEAR, GL_CLAMP_TO_EDGE)
    {
        GLint largest = 0;
        gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
        const int tiles = std::max(field->tileColumns(), field->tileRows());
        while (tiles * tileTexels > std::min(largest, 8192) && tileTexels > 1)
            tileTexels /= 2;

        // The mipmap ends at one texel a tile, so that a changed tile touches no other.
        slopes.bind();
        int level = 0;
        for (int side = tileTexels; side > 0; side /= 2, ++level) {
            gl.glTexImage2D(GL_TEXTURE_2D, level, GL_RG8, field->tileColumns() * side,
                            field->tileRows() * side, 0, GL_RG, GL_UNSIGNED_BYTE, nullptr);
        }
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level - 1);
    }

    [[nodiscard]] bool shows(const Ground::Terrain& terrain) const
    {
        return owner == terrain.owner && &field->original() == &terrain.field->original();
    }

    std::shared_ptr<const HeightField> field;
    std::uint32_t owner;
    TerrainLod lod;
    Texture slopes;
    int tileTexels = HeightField::tileCells; ///< A tile's side in the largest level of `slopes`.
    float gain = 0;
    Texture light;
    std::optional<Mat3> litFor;
    Eigen::Vector2f lightSize;
};

TerrainPass::TerrainPass(Gl& gl)
    : m_gl(gl), m_program(gl, "terrain"),
      m_geometry(gl, {VertexArray::Float3, VertexArray::Float3}),
      m_grain(gl, GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT)
{
}

TerrainPass::~TerrainPass() = default;

void TerrainPass::keepOnly(const Ground& ground)
{
    std::erase_if(m_entries, [&](const std::unique_ptr<Entry>& entry) {
        return std::ranges::none_of(ground.terrains(),
                                    [&](const auto& terrain) { return entry->shows(terrain); });
    });
}

TerrainPass::Entry& TerrainPass::entryFor(const Ground::Terrain& terrain)
{
    for (const std::unique_ptr<Entry>& entry : m_entries) {
        if (entry->shows(terrain))
            return *entry;
    }
    return *m_entries.emplace_back(std::make_unique<Entry>(m_gl, terrain));
}

void TerrainPass::refresh(Entry& entry, const Ground::Terrain& terrain)
{
    const Mat3 linear = terrain.gridToWorld.linear();
    const float gain = slopeGain(linear);
    const bool rescaled = std::exchange(entry.gain, gain) != gain;
    const std::shared_ptr<const HeightField> before = std::exchange(entry.field, terrain.field);
    const HeightField& field = *entry.field;
    if (rescaled || before != entry.field) {
        entry.slopes.bind();
        for (int row = 0; row < field.tileRows(); ++row) {
            for (int column = 0; column < field.tileColumns(); ++column) {
                const bool changed = !field.sharesTile(*before, column, row);
                if (changed)
                    entry.lod.invalidate(column, row);
                if (changed || rescaled)
                    uploadSlopes(entry, column, row);
            }
        }
        entry.lod.measure(field);
    }

    // Lit without its rivers, so that dragging one does not bake it all again.
    if (entry.litFor != linear) {
        const Picture light = bakeTerrainLight(field.original(), linear);
        entry.light.setPixels(light.width(), light.height(), light.pixels().data());
        entry.lightSize = Eigen::Vector2i(light.width(), light.height()).cast<float>();
        entry.litFor = linear;
    }
}

void TerrainPass::uploadSlopes(const Entry& entry, int tileColumn, int tileRow)
{
    m_slopeTile.load(*entry.field, tileColumn, tileRow, entry.gain);
    for (int level = 0; m_slopeTile.side() > 0; m_slopeTile.halve()) {
        const int side = m_slopeTile.side();
        if (side <= entry.tileTexels) {
            m_gl.glTexSubImage2D(GL_TEXTURE_2D, level++, tileColumn * side, tileRow * side, side,
                                 side, GL_RG, GL_UNSIGNED_BYTE, m_slopeTile.texels().data());
        }
    }
}

void TerrainPass::setUniforms(const RenderView& frame, const Entry& entry,
                              const Ground::Terrain& terrain) const
{
    const HeightField& field = entry.field->original();
    const Mat3 linear = terrain.gridToWorld.linear();
    const Vec3 steps = linear.colwise().norm();
    const Eigen::Array2f cells(field.columns() - 1, field.rows() - 1);
    const Eigen::Array2f size = cells * Eigen::Array2f(steps.x(), steps.z());
    const auto pair = [](const Eigen::Array2f& first, const Eigen::Array2f& second) {
        return Eigen::Vector4f(first.x(), first.y(), second.x(), second.y());
    };

    Mat3 normals = normalMatrix(linear * Vec3(1, 1 / entry.gain, 1).asDiagonal());
    normals *= Vec3(-1, 1, -1).asDiagonal() * (normals(1, 1) < 0 ? -1 : 1);
    m_program.set("slopeToNormal", normals);

    const Eigen::Array2f tiles(field.tileColumns(), field.tileRows());
    const Eigen::Array2f texel = entry.lightSize.array().inverse();
    const float grainSide = std::clamp(size.maxCoeff() / 20, 1e-3F, 400.0F);
    m_program.set("toSlopeAndGrain",
                  pair((tiles * HeightField::tileCells).inverse(), size / cells / grainSide));
    m_program.set("toLight", pair((1 - texel) / cells, texel / 2));

    // Nearly flat ground is all lowland, however its few centimetres are spread.
    const double relief = (field.storedMax() - field.storedMin()) * steps.y();
    const double perStored = linear(1, 1) / std::max({relief, 0.05 * size.maxCoeff(), 1e-9});
    const double lowest = perStored < 0 ? field.storedMax() : field.storedMin();
    m_program.set("toAltitude", pair(Eigen::Array2f(lowest, perStored), {0, 0}));
    const Eigen::Array2f haze(terrain.bounds.exteriorDistance(frame.eye()),
                              3.5 * size.maxCoeff() + 1e-9);
    m_program.set("hazeRange", pair(haze, {0, 0}));
}

double TerrainPass::draw(const RenderView& frame, const Ground& ground, SurfacePass& surfaces)
{
    double error = 0;
    for (const Ground::Terrain& terrain : ground.terrains()) {
        if (!std::exchange(m_grainMade, true)) {
            const Picture grain = makeGrain();
            m_grain.setPixels(grain.width(), grain.height(), grain.pixels().data());
        }
        Entry& entry = entryFor(terrain);
        refresh(entry, terrain);
        entry.lod.triangulate(terrain, frame, m_triangles);
        error = std::max(error, m_triangles.error);

        surfaces.drawSkirt(m_triangles.skirt);
        m_program.use();
        setUniforms(frame, entry, terrain);
        m_program.set(
            "detailError",
            Eigen::Vector4f(ground.backdrops().empty() ? 0 : float(m_triangles.error), 0, 0, 0));
        entry.slopes.bind(Sampler::Image);
        entry.light.bind(Sampler::Light);
        m_grain.bind(Sampler::Grain);
        m_geometry.setVertices(m_triangles.vertices);
        m_geometry.setIndices(m_triangles.indices);
        m_geometry.drawIndices(0, m_triangles.indices.size());
    }
    return error;
}

} // namespace camber
