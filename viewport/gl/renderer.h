#pragma once

#include "core/base/result.h"
#include "viewport/gl/render_style.h"

#include <memory>

class QRect;

namespace camber {

class Ground;
struct DrawList;
struct ViewCamera;

/// Draws the sky, the ground, the grid and a DrawList (but not its labels) with OpenGL 3.3 core.
/// The context that it was created in must be current to use it and to destroy it.
class Renderer {
public:
    /// Fails if the current context is too old or rejects a shader.
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    /// Whether the driver draws without a graphics card, so that shading is too slow for motion.
    [[nodiscard]] bool isSoftware() const;

    /// Replaces `devicePixels` of the bound framebuffer, counted from its top left, with an opaque
    /// picture that, with RenderStyle::shades, depends on these arguments alone. The framebuffer is
    /// `framebufferHeight` device pixels high, must not be multisampled, and needs no depth buffer.
    ///
    /// Sets all the state that it needs, and leaves the framebuffer bound, the viewport on
    /// `devicePixels`, and blending, depth test and scissor off. Drawing the same scene again
    /// allocates nothing. The triangles, lines and markers of `onTop` are drawn last. The sky,
    /// ground, images and grid of the last two sizes are kept, so a frame in which only the rest
    /// has changed is far cheaper.
    void render(const ViewCamera& camera, const Ground& ground, const DrawList& list,
                const RenderStyle& style, const QRect& devicePixels, int framebufferHeight,
                const DrawList* onTop = nullptr);

private:
    struct Passes;
    explicit Renderer(std::unique_ptr<Passes> passes);

    std::unique_ptr<Passes> m_passes;
};

} // namespace camber
