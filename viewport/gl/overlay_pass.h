#pragma once

#include "viewport/gl/canvas_pass.h"
#include "viewport/gl/overlay_batch.h"
#include "viewport/gl/picture_texture.h"
#include "viewport/gl/upload_cache.h"

namespace camber {

/// Blends a DrawList's images, triangles, lines and markers over the scene.
///
/// They read the scene's depth from a texture instead of using the depth test. A line is then
/// hidden or shown across its whole width, by what is around its centre, so one that lies on the
/// ground does not fight with it at any angle.
class OverlayPass {
public:
    explicit OverlayPass(Gl& gl);

    void drawImages(const RenderView& frame, std::span<const DrawList::Image> images);
    void drawShapes(const RenderView& frame, const DrawList& list);

private:
    /// Items that the vertex shader spreads into a quad each. Instancing would spare the copies,
    /// but a software rasteriser pays for each instance as for a draw call.
    template <class Item>
    class Quads {
    public:
        Quads(Gl& gl, std::initializer_list<VertexArray::Attribute> attributes);
        void draw(std::span<const Item> items);

    private:
        static constexpr std::uint32_t batchSize = 4096;

        VertexArray m_geometry;
        std::vector<Item> m_corners;
    };

    Gl& m_gl;
    Program m_imageProgram;
    Program m_triangleProgram;
    Program m_lineProgram;
    Program m_markerProgram;
    VertexArray m_square;
    VertexArray m_triangles;
    Quads<OverlayBatch::Segment> m_lines;
    Quads<OverlayBatch::Marker> m_markers;
    UploadCache<Picture, PictureTexture> m_pictures;
    CanvasPass m_canvases{m_gl};
    std::array<OverlayBatch, 2> m_batches; ///< For lists without an identity, and with one.
};

} // namespace camber
