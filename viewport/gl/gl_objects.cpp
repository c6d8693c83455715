#include "viewport/gl/gl_objects.h"

#include <QFile>
#include <QOpenGLShaderProgram>

namespace camber {
namespace {

QByteArray shaderText(const char* name)
{
    QFile file(QString(":/camber/shaders/%1.glsl").arg(QLatin1String(name)));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// OpenGL takes offsets into a buffer as pointers.
const void* bufferOffset(std::size_t bytes)
{
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

Texture::Texture(Gl& gl, GLint minifyFilter, GLint wrap)
    : m_gl(gl), m_object(gl, GlObject::texture),
      m_mipmapped(minifyFilter != GL_NEAREST && minifyFilter != GL_LINEAR)
{
    bind();
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minifyFilter);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                       minifyFilter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
}

void Texture::bind(Sampler sampler) const
{
    m_gl.glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(sampler));
    m_gl.glBindTexture(GL_TEXTURE_2D, name());
}

void Texture::setPixels(int width, int height, const void* pixels) const
{
    bind();
    m_gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                      pixels);
    if (m_mipmapped)
        m_gl.glGenerateMipmap(GL_TEXTURE_2D);
}

VertexArray::VertexArray(Gl& gl, std::initializer_list<Attribute> attributes, GLenum usage)
    : m_gl(gl), m_array(gl, GlObject::vertexArray), m_vertices(gl, GlObject::buffer),
      m_indices(gl, GlObject::buffer), m_usage(usage)
{
    const auto bytesOf = [](Attribute attribute) { return attribute == Bytes ? 4 : 4 * attribute; };
    GLsizei stride = 0;
    for (const Attribute attribute : attributes)
        stride += bytesOf(attribute);

    gl.glBindVertexArray(m_array.name());
    gl.glBindBuffer(GL_ARRAY_BUFFER, m_vertices.name());
    GLuint location = 0;
    std::size_t offset = 0;
    for (const Attribute attribute : attributes) {
        const bool bytes = attribute == Bytes;
        gl.glEnableVertexAttribArray(location);
        gl.glVertexAttribPointer(location++, bytes ? 4 : attribute,
                                 bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes, stride,
                                 bufferOffset(offset));
        offset += bytesOf(attribute);
    }
}

void VertexArray::upload(GLenum target, const GlObject& buffer, std::span<const std::byte> bytes)
{
    m_gl.glBindVertexArray(m_array.name());
    m_gl.glBindBuffer(target, buffer.name());
    m_gl.glBufferData(target, std::ssize(bytes), bytes.data(), m_usage);
}

void VertexArray::drawVertices(std::size_t count, GLenum mode) const
{
    m_gl.glBindVertexArray(m_array.name());
    m_gl.glDrawArrays(mode, 0, static_cast<GLsizei>(count));
}

void VertexArray::drawIndices(std::size_t first, std::size_t count, int instances) const
{
    m_gl.glBindVertexArray(m_array.name());
    m_gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                                 bufferOffset(first * sizeof(GLuint)), instances);
}

Program::Program(Gl& gl, const char* name, const char* variant)
    : m_gl(gl), m_program(std::make_unique<QOpenGLShaderProgram>())
{
    const QByteArray text = shaderText("common") + "#line 1\n" + shaderText(name);
    const auto add = [&](QOpenGLShader::ShaderType type, const QByteArray& stage) {
        return m_program->addShaderFromSourceCode(type, "#version 330 core\n#define " + stage
                                                            + "\n#define " + variant + "\n" + text);
    };
    if (!add(QOpenGLShader::Vertex, "VERTEX") || !add(QOpenGLShader::Fragment, "FRAGMENT")
        || !m_program->link()) {
        gl.failure = gl.failure.value_or(
            Error{{CAMBER_TR("Renderer", "The graphics driver rejected the shader \"%1\": %2"),
                   name, m_program->log().trimmed().toStdString()}});
        return;
    }
    use();
    GLint unit = 0;
    for (const char* sampler : {"image", "light", "grain", "sceneDepth"}) // In Sampler's order.
        gl.glUniform1i(location(sampler), unit++);
}

Program::~Program() = default;

void Program::use() const
{
    m_gl.glUseProgram(m_program->programId());
}

GLint Program::location(const char* uniform) const
{
    return m_gl.glGetUniformLocation(m_program->programId(), uniform);
}

void Program::set(const char* uniform, double value) const
{
    m_gl.glUniform1f(location(uniform), static_cast<float>(value));
}

void Program::set(const char* uniform, const Eigen::Vector4f& value) const
{
    m_gl.glUniform4fv(location(uniform), 1, value.data());
}

void Program::set(const char* uniform, const Mat3& value) const
{
    const Eigen::Matrix3f narrow = value.cast<float>();
    m_gl.glUniformMatrix3fv(location(uniform), 1, GL_FALSE, narrow.data());
}

void Program::set(const char* uniform, const Transform& value) const
{
    const Eigen::Matrix<float, 3, 4> narrow = value.matrix().cast<float>();
    set(uniform, std::span(&narrow, 1));
}

void Program::set(const char* uniform, std::span<const Eigen::Matrix<float, 3, 4>> values) const
{
    m_gl.glUniformMatrix4x3fv(location(uniform), static_cast<GLsizei>(values.size()), GL_FALSE,
                              values.front().data());
}

} // namespace camber
