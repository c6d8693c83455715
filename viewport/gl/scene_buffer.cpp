#include "viewport/gl/scene_buffer.h"

#include <algorithm>
#include <bit>

namespace camber {

SceneBuffer::SceneBuffer(Gl& gl)
    : m_gl(gl), m_color(gl, GL_NEAREST, GL_CLAMP_TO_EDGE),
      m_depth(gl, GL_NEAREST, GL_CLAMP_TO_EDGE), m_framebuffer(gl, GlObject::framebuffer),
      m_colorOnly(gl, GlObject::framebuffer)
{
}

void SceneBuffer::bind(const QSize& size)
{
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer.name());
    m_gl.glViewport(0, 0, size.width(), size.height());
    if (std::exchange(m_size, size) == size)
        return;
    m_color.setPixels(size.width(), size.height(), nullptr);
    m_depth.bind();
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size.width(), size.height(), 0,
                      GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    m_gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_color.name(), 0);
    m_gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, m_depth.name(), 0);
}

void SceneBuffer::bindColor()
{
    m_gl.glBindFramebuffer(GL_FRAMEBUFFER, m_colorOnly.name());
    m_gl.glViewport(0, 0, m_size.width(), m_size.height());
    m_gl.glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, m_color.name(), 0);
}

void SceneBuffer::copyTo(const QRect& area, GLbitfield buffers) const
{
    m_gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer.name());
    m_gl.glBlitFramebuffer(0, 0, area.width(), area.height(), area.x(), area.y(),
                           area.x() + area.width(), area.y() + area.height(), buffers, GL_NEAREST);
}

void BackgroundKey::add(const auto& matrix)
{
    m_numbers.insert(m_numbers.end(), matrix.data(), matrix.data() + matrix.size());
}

void BackgroundKey::addPlaced(const std::weak_ptr<const void>& source, const Transform& placement,
                              double setting)
{
    m_sources.push_back(source);
    add(placement.matrix());
    m_numbers.push_back(setting);
}

void BackgroundKey::addSolids(const DrawList& list)
{
    for (const DrawList::Solid& solid : list.solids) {
        addPlaced(solid.mesh, solid.toWorld,
                  solid.color ? double(std::bit_cast<std::uint32_t>(*solid.color)) : -1);
        m_numbers.push_back(double(solid.dimmed));
        if (solid.copies)
            addPlaced(solid.copies, solid.toCopy, solid.variant);
    }
}

void BackgroundKey::describe(const RenderView& frame, const Ground& ground, const DrawList& list,
                             const RenderStyle& style)
{
    const ViewCamera& camera = frame.camera();
    m_style = style;
    m_style.shades = false;
    m_sources.clear();
    m_numbers = {camera.fov, camera.orthoHeight, camera.nearClip, camera.farClip, frame.scale()};
    add(camera.pose.position);
    add(camera.pose.basis);
    add(frame.size());
    add(frame.depthMap());
    add(list.cells.value_or(Transform::Identity()).matrix());
    add(Vec2(double(list.cells.has_value()), double(list.gridOnTop)));
    for (const Ground::Terrain& terrain : ground.terrains())
        addPlaced(terrain.field, terrain.gridToWorld, 0);
    for (const Ground::Backdrop& backdrop : ground.backdrops()) {
        addPlaced(backdrop.mesh, backdrop.toWorld, backdrop.clipHeight);
        m_numbers.push_back(double(backdrop.dimmed));
    }
    for (const DrawList::Image& image : list.images) {
        addPlaced(image.picture, image.toWorld, image.opacity);
        m_sources.emplace_back(image.run.canvas);
        add(Vec3(image.run.first, image.run.count, double(image.dimmed)));
    }
}

bool BackgroundKey::operator==(const BackgroundKey& other) const
{
    const auto same = [](const auto& a, const auto& b) {
        return !a.owner_before(b) && !b.owner_before(a);
    };
    return m_style == other.m_style && m_numbers == other.m_numbers
           && std::ranges::equal(m_sources, other.m_sources, same);
}

} // namespace camber
