#pragma once

#include "viewport/gl/render_style.h"
#include "viewport/tools/view/view_camera.h"

#include <array>

namespace camber {

/// Towards the sun, in world space: from the left of the usual view, and low enough to show relief.
[[nodiscard]] Vec3 sunDirection();

[[nodiscard]] Eigen::Vector4f shaderColor(Color color);

/// Takes normals through a linear map, up to a positive or negative factor, even if it is singular.
[[nodiscard]] Mat3 normalMatrix(const Mat3& linear);

/// What one picture's passes share. "Relative" is world space with the eye as its origin:
/// subtracting the eye in double precision is what keeps distant scenes steady.
class RenderView {
public:
    /// The uniform block in shaders/common.glsl, which describes the fields.
    struct Uniforms {
        Eigen::Matrix4f sceneProjection;
        Eigen::Matrix4f overlayProjection;
        Eigen::Vector4f viewport;
        Eigen::Vector4f viewRight;
        Eigen::Vector4f viewUp;
        Eigen::Vector4f viewForward;
        Eigen::Vector4f lens;
        Eigen::Vector4f depthMap;
        Eigen::Vector4f sun;
        Eigen::Vector4f haze;
    };

    /// `opaque` holds everything that writes depth, in world space.
    RenderView(const ViewCamera& camera, const Eigen::Vector2i& deviceSize, const Box& opaque);

    [[nodiscard]] const ViewCamera& camera() const { return m_camera; }
    [[nodiscard]] const Vec3& eye() const { return m_camera.pose.position; }
    [[nodiscard]] const Vec2& size() const { return m_size; } ///< In device pixels.
    /// Device pixels for each device-independent one.
    [[nodiscard]] double scale() const { return m_size.y() / m_camera.size.y(); }

    [[nodiscard]] Transform relative(Transform toWorld) const;
    /// Right, up and depth.
    [[nodiscard]] Vec3 toView(const Vec3& world) const { return m_toView * (world - eye()); }
    /// In device pixels from the bottom left.
    [[nodiscard]] Vec2 toPixel(const Vec3& view) const
    {
        return m_size / 2 + view.head<2>() / pixelSize(view.z());
    }
    /// The world length of a device pixel.
    [[nodiscard]] double pixelSize(double depth) const { return m_spread * depth + m_orthoPixel; }
    [[nodiscard]] bool mayShow(const Box& relativeBox) const;
    /// The depth buffer holds x + y * depth + z / depth.
    [[nodiscard]] const Vec3& depthMap() const { return m_depthMap; }

    /// How far, in device pixels, the ground as drawn may be from the true ground.
    void setGroundError(double pixels) { m_groundError = std::min(pixels, 3 * scale()); }
    /// The scene hides something at `depth` only where its depth buffer is below this. Linear
    /// across the screen, like the buffer itself.
    [[nodiscard]] double hiddenBelow(double depth) const;

    /// `origin` is the picture's bottom left in the framebuffer.
    [[nodiscard]] Uniforms uniforms(const RenderStyle& style, const Eigen::Vector2i& origin) const;

private:
    [[nodiscard]] Eigen::Matrix4f projection(double nearest, double furthest) const;

    ViewCamera m_camera;
    Vec2 m_size;
    Mat3 m_toView;
    double m_spread = 0;
    double m_orthoPixel = 0;
    double m_near;
    double m_far;
    Vec3 m_depthMap;
    double m_groundError = 0;
    std::array<Vec3, 4> m_sides; ///< Outward normals of the view's sides.
};

} // namespace camber
