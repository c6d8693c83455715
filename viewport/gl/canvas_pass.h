#pragma once

#include "viewport/gl/picture_texture.h"
#include "viewport/gl/upload_cache.h"
#include "viewport/tools/view/draw_list.h"

namespace camber {

class RenderView;

/// Draws the tiles and sprites of 2D levels. Only those in view become triangles, anew each time,
/// so a large level takes no graphics memory beyond its pictures.
class CanvasPass {
public:
    explicit CanvasPass(Gl& gl);

    void draw(const RenderView& frame, const DrawList::Image& image);
    void dropUnused();

private:
    struct Vertex {
        std::array<float, 4> corner;
        std::array<float, 4> source;
        Rgba color;
    };

    /// The premultiplied mean colour of each stamp.
    struct Means : std::vector<Eigen::Vector4f> {
        explicit Means(const Canvas& canvas);
    };

    void add(const Canvas::Stamp& stamp, const Eigen::Affine2d& toPixels);
    /// Draws the triangles so far, which all have the picture and the manner of m_current.
    void flush();
    /// Paints a stamp that is only a few pixels large into m_specks, in one colour.
    void addSpeck(const Eigen::Vector4f& color, const Eigen::AlignedBox2d& pixels,
                  const Vec2& viewSize);
    void drawSpecks(const Vec2& viewSize);

    Gl& m_gl;
    Program m_program;
    VertexArray m_triangles;
    Texture m_scratch;
    UploadCache<Picture, PictureTexture> m_pictures;
    UploadCache<Canvas, Means> m_means;
    const Canvas::Stamp* m_current = nullptr;
    std::vector<Vertex> m_vertices;
    std::vector<Rgba> m_specks; ///< A picture of the view, premultiplied, from the bottom.
};

} // namespace camber
