#pragma once

// Owners of OpenGL objects. Their context must be current throughout their lives.
#include "core/base/result.h"
#include "core/base/space.h"

#include <QOpenGLFunctions_3_3_Core>

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>

class QOpenGLShaderProgram;

namespace camber {

/// The context's functions, and the first shader failure among the programs made with them.
struct Gl : QOpenGLFunctions_3_3_Core {
    std::optional<Error> failure;
};

/// The texture unit behind each sampler that a shader may declare.
enum class Sampler { Image, Light, Grain, SceneDepth };

class GlObject {
public:
    struct Kind {
        void (Gl::*create)(GLsizei, GLuint*);
        void (Gl::*destroy)(GLsizei, const GLuint*);
    };
    static constexpr Kind buffer{&Gl::glGenBuffers, &Gl::glDeleteBuffers};
    static constexpr Kind vertexArray{&Gl::glGenVertexArrays, &Gl::glDeleteVertexArrays};
    static constexpr Kind texture{&Gl::glGenTextures, &Gl::glDeleteTextures};
    static constexpr Kind framebuffer{&Gl::glGenFramebuffers, &Gl::glDeleteFramebuffers};

    GlObject(Gl& gl, Kind kind) : m_gl(gl), m_kind(kind) { (gl.*kind.create)(1, &m_name); }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { (m_gl.*m_kind.destroy)(1, &m_name); }

    [[nodiscard]] GLuint name() const { return m_name; }

private:
    Gl& m_gl;
    Kind m_kind;
    GLuint m_name = 0;
};

class Texture {
public:
    Texture(Gl& gl, GLint minifyFilter, GLint wrap);

    [[nodiscard]] GLuint name() const { return m_object.name(); }
    /// Also makes it the texture that glTexImage2D and its like act on.
    void bind(Sampler sampler = Sampler::Image) const;
    /// Replaces it with 8-bit RGBA pixels, and mipmaps if its filter uses them.
    void setPixels(int width, int height, const void* pixels) const;

private:
    Gl& m_gl;
    GlObject m_object;
    bool m_mipmapped;
};

/// Vertices, and optionally 32-bit indices.
class VertexArray {
public:
    /// That many floats, or with `Bytes` a colour, packed in the order of the shader's locations.
    enum Attribute { Bytes, Float, Float2, Float3, Float4 };

    VertexArray(Gl& gl, std::initializer_list<Attribute> attributes, GLenum usage = GL_STREAM_DRAW);

    template <class Vertices>
    void setVertices(const Vertices& vertices)
    {
        upload(GL_ARRAY_BUFFER, m_vertices, std::as_bytes(std::span(vertices)));
    }

    template <class Indices>
    void setIndices(const Indices& indices)
    {
        upload(GL_ELEMENT_ARRAY_BUFFER, m_indices, std::as_bytes(std::span(indices)));
    }

    void drawVertices(std::size_t count, GLenum mode = GL_TRIANGLES) const;
    void drawIndices(std::size_t first, std::size_t count, int instances = 1) const;

private:
    void upload(GLenum target, const GlObject& buffer, std::span<const std::byte> bytes);

    Gl& m_gl;
    GlObject m_array;
    GlObject m_vertices;
    GlObject m_indices;
    GLenum m_usage;
};

/// One file of shaders/, compiled after common.glsl as both stages, with VERTEX or FRAGMENT and
/// `variant` defined. A failure is left in Gl::failure.
class Program {
public:
    Program(Gl& gl, const char* name, const char* variant = "PLAIN");
    ~Program();

    void use() const;
    // These act on the program in use.
    void set(const char* uniform, double value) const;
    void set(const char* uniform, const Eigen::Vector4f& value) const;
    void set(const char* uniform, const Mat3& value) const;
    void set(const char* uniform, const Transform& value) const; ///< As a mat4x3.
    void set(const char* uniform, std::span<const Eigen::Matrix<float, 3, 4>> values) const;

private:
    [[nodiscard]] GLint location(const char* uniform) const;

    Gl& m_gl;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
};

} // namespace camber
