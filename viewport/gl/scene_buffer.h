#pragma once

#include "core/ground/ground.h"
#include "viewport/gl/gl_objects.h"
#include "viewport/gl/render_view.h"
#include "viewport/tools/view/draw_list.h"

#include <QRect>

namespace camber {

/// A framebuffer whose colour and depth later passes can read. Pictures start at its origin.
class SceneBuffer {
public:
    explicit SceneBuffer(Gl& gl);

    /// Binds it for drawing, with the viewport on `size`. What it held is lost if the size is new.
    void bind(const QSize& size);
    /// The same without its depth, which a shader may then read.
    void bindColor();
    /// Copies into `area` of the framebuffer that is bound for drawing.
    void copyTo(const QRect& area, GLbitfield buffers) const;

    [[nodiscard]] const QSize& size() const { return m_size; }
    [[nodiscard]] const Texture& color() const { return m_color; }
    [[nodiscard]] const Texture& depth() const { return m_depth; }

private:
    Gl& m_gl;
    Texture m_color;
    Texture m_depth;
    GlObject m_framebuffer;
    GlObject m_colorOnly;
    QSize m_size;
};

/// Everything that decides how the sky, the ground, the images and the grid look. While it stays
/// the same, as it does during a drag or a hover, they need not be drawn again.
class BackgroundKey {
public:
    /// Keeps the memory.
    void describe(const RenderView& frame, const Ground& ground, const DrawList& list,
                  const RenderStyle& style);
    /// Extends it to the picture that has the solids too.
    void addSolids(const DrawList& list);
    [[nodiscard]] bool operator==(const BackgroundKey& other) const;

private:
    void add(const auto& matrix);
    void addPlaced(const std::weak_ptr<const void>& source, const Transform& placement,
                   double setting);

    RenderStyle m_style;
    std::vector<double> m_numbers;
    /// Weak, so that they keep no heightmap alive, yet a new one cannot pass for an old one.
    std::vector<std::weak_ptr<const void>> m_sources;
};

} // namespace camber
