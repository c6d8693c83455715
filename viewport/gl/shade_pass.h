#pragma once

#include "core/ground/ground.h"
#include "viewport/gl/gl_objects.h"
#include "viewport/gl/scene_buffer.h"
#include "viewport/tools/view/draw_list.h"

#include <functional>

namespace camber {

class RenderView;
class SurfacePass;

/// Darkens a finished picture with the shadows of its solids and backdrops, and with contact
/// shading. Terrain takes shadows here, but its own are baked into its light.
class ShadePass {
public:
    explicit ShadePass(Gl& gl);

    /// `useView` sets the uniforms that all shaders share. With `onGrid`, the plane of the grid
    /// takes shadows too.
    void draw(const RenderView& frame, const Ground& ground, const DrawList& list, bool onGrid,
              SurfacePass& surfaces, SceneBuffer& picture,
              const std::function<void(const RenderView&)>& useView);

private:
    Gl& m_gl;
    Program m_program;
    VertexArray m_triangle;
    SceneBuffer m_shadowMap;
};

} // namespace camber
