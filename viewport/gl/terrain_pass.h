#pragma once

#include "viewport/gl/gl_objects.h"
#include "viewport/gl/terrain_lod.h"
#include "viewport/gl/terrain_maps.h"

namespace camber {

class SurfacePass;

/// Draws the terrains, keeping each one's textures for as long as it is drawn.
class TerrainPass {
public:
    explicit TerrainPass(Gl& gl);
    ~TerrainPass();

    /// Returns about how far from full detail it drew, in device pixels.
    double draw(const RenderView& frame, const Ground& ground, SurfacePass& surfaces);
    /// Frees what belongs to terrains that are not in `ground`.
    void keepOnly(const Ground& ground);

private:
    struct Entry;

    Entry& entryFor(const Ground::Terrain& terrain);
    void refresh(Entry& entry, const Ground::Terrain& terrain);
    void uploadSlopes(const Entry& entry, int tileColumn, int tileRow);
    void setUniforms(const RenderView& frame, const Entry& entry,
                     const Ground::Terrain& terrain) const;

    Gl& m_gl;
    Program m_program;
    VertexArray m_geometry;
    Texture m_grain;
    bool m_grainMade = false;
    std::vector<std::unique_ptr<Entry>> m_entries;
    TerrainTriangles m_triangles;
    SlopeTile m_slopeTile;
};

} // namespace camber
