#include "viewport/gl/overlay_pass.h"

#include "viewport/gl/render_view.h"

namespace camber {

template <class Item>
OverlayPass::Quads<Item>::Quads(Gl& gl, std::initializer_list<VertexArray::Attribute> attributes)
    : m_geometry(gl, attributes)
{
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < 4 * batchSize; first += 4)
        indices.insert(indices.end(),
                       {first, first + 1, first + 2, first + 2, first + 1, first + 3});
    m_geometry.setIndices(indices);
}

template <class Item>
void OverlayPass::Quads<Item>::draw(std::span<const Item> items)
{
    while (!items.empty()) {
        const std::size_t count = std::min<std::size_t>(items.size(), batchSize);
        m_corners.clear();
        for (const Item& item : items.first(count))
            m_corners.insert(m_corners.end(), 4, item);
        m_geometry.setVertices(m_corners);
        m_geometry.drawIndices(0, 6 * count);
        items = items.subspan(count);
    }
}

OverlayPass::OverlayPass(Gl& gl)
    : m_gl(gl), m_imageProgram(gl, "sheet", "IMAGE"), m_triangleProgram(gl, "sheet"),
      m_lineProgram(gl, "line"), m_markerProgram(gl, "marker"),
      m_square(gl, {VertexArray::Float2}, GL_STATIC_DRAW),
      m_triangles(gl, {VertexArray::Float4, VertexArray::Bytes}),
      m_lines(gl,
              {VertexArray::Float4, VertexArray::Float4, VertexArray::Float4, VertexArray::Bytes}),
      m_markers(gl,
                {VertexArray::Float4, VertexArray::Float4, VertexArray::Bytes, VertexArray::Bytes})
{
    m_square.setVertices(std::array<float, 12>{0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1});
}

void OverlayPass::drawImages(const RenderView& frame, std::span<const DrawList::Image> images)
{
    m_pictures.dropUnused();
    m_canvases.dropUnused();
    for (const DrawList::Image& image : images) {
        if (image.run.canvas)
            m_canvases.draw(frame, image);
        if (!image.picture || !image.toWorld.matrix().allFinite())
            continue;
        m_imageProgram.use();
        m_pictures
            .copyOf(image.picture, m_gl, GL_CLAMP_TO_EDGE, PictureTexture::Alpha::Premultiplied)
            .bind();
        m_imageProgram.set("model", frame.relative(image.toWorld));
        m_imageProgram.set("opacity", std::clamp(image.opacity, 0.0, 1.0));
        m_square.drawVertices(6);
    }
}

void OverlayPass::drawShapes(const RenderView& frame, const DrawList& list)
{
    OverlayBatch& batch = m_batches[list.identity ? 1 : 0];
    batch.fill(frame, list);
    m_triangleProgram.use();
    m_triangles.setVertices(batch.corners);
    m_triangles.drawVertices(batch.corners.size());
    m_gl.glEnable(GL_DEPTH_CLAMP);
    drawImages(frame, list.sprites);
    m_gl.glDisable(GL_DEPTH_CLAMP);
    m_lineProgram.use();
    m_lines.draw(batch.segments);
    m_markerProgram.use();
    m_markers.draw(batch.markers);
}

} // namespace camber
