#pragma once

#include "viewport/gl/gl_objects.h"

namespace camber {

class RenderView;
struct RenderStyle;
struct DrawList;

/// The shaders that cover the whole picture.
class ScreenPass {
public:
    explicit ScreenPass(Gl& gl);

    /// At the far plane.
    void drawSky(const RenderStyle& style) const;
    void drawGrid(const RenderView& frame, const RenderStyle& style, const DrawList& list) const;
    /// Redraws the pixels along the scene's silhouettes, antialiased.
    void smoothEdges(const RenderView& frame, const Texture& sceneColor) const;

private:
    Program m_sky;
    Program m_grid;
    Program m_cells;
    Program m_edges;
    VertexArray m_triangle;
    VertexArray m_tiles; ///< Has no attributes: the shader counts its way across the picture.
};

} // namespace camber
