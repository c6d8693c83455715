#include "viewport/gl/render_view.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

Eigen::Vector4f packed(const Vec3& vector, double last)
{
    return Eigen::Vector4d(vector.x(), vector.y(), vector.z(), last).cast<float>();
}

} // namespace

Vec3 sunDirection()
{
    return Vec3(-0.78, 0.52, 0.35).normalized();
}

Eigen::Vector4f shaderColor(Color color)
{
    return Eigen::Vector4f(color.red, color.green, color.blue, color.alpha) / 255;
}

Mat3 normalMatrix(const Mat3& linear)
{
    Mat3 cofactors;
    for (int axis = 0; axis < 3; ++axis)
        cofactors.col(axis) = linear.col((axis + 1) % 3).cross(linear.col((axis + 2) % 3));
    const double largest = cofactors.cwiseAbs().maxCoeff();
    return largest > 0 ? Mat3(cofactors / largest) : Mat3::Identity();
}

RenderView::RenderView(const ViewCamera& camera, const Eigen::Vector2i& deviceSize,
                       const Box& opaque)
    : m_camera(camera), m_size(deviceSize.cast<double>()), m_near(camera.nearClip),
      m_far(camera.farClip)
{
    m_toView << camera.right().transpose(), camera.up().transpose(), camera.forward().transpose();
    if (camera.orthographic())
        m_orthoPixel = camera.orthoHeight / m_size.y();
    else
        m_spread = 2 * std::tan(camera.fov / 2) / m_size.y();

    // The depth buffer spans little more than what is there to draw. Its ends are round numbers,
    // so that a moving solid seldom changes them.
    if (!opaque.isEmpty()) {
        const double middle = camera.depthOf(opaque.center());
        const double half = camera.forward().cwiseAbs().dot(opaque.sizes()) / 2;
        const double step = std::exp2(std::ceil(std::log2(half + 1e-3 * std::abs(middle) + 1e-9)));
        const double nearest = std::max(m_near, step * std::floor((middle - half) / step - 0.1));
        const double furthest = std::min(m_far, step * std::ceil((middle + half) / step + 0.1));
        if (nearest < furthest) {
            m_near = nearest;
            m_far = furthest;
        }
    }
    const double span = m_far - m_near;
    m_depthMap = camera.orthographic() ? Vec3(-m_near / span, 1 / span, 0)
                                       : Vec3(m_far / span, 0, -m_far * m_near / span);

    for (int side = 0; side < 4; ++side) {
        const Vec3 outward = m_toView.row(side / 2).transpose() * (side % 2 == 0 ? 1 : -1);
        m_sides[side] = outward - camera.forward() * (m_spread * m_size[side / 2] / 2);
    }
}

Transform RenderView::relative(Transform toWorld) const
{
    toWorld.translation() -= eye();
    return toWorld;
}

bool RenderView::mayShow(const Box& relativeBox) const
{
    const Vec3 centre = relativeBox.center();
    const Vec3 half = relativeBox.sizes() / 2;
    const auto beyond = [&](const Vec3& outward, double offset) {
        return outward.dot(centre) - outward.cwiseAbs().dot(half) > offset;
    };
    for (int side = 0; side < 4; ++side) {
        if (beyond(m_sides[side], m_orthoPixel * m_size[side / 2] / 2))
            return false;
    }
    return !beyond(m_camera.forward(), m_far) && !beyond(-m_camera.forward(), -m_near);
}

double RenderView::hiddenBelow(double depth) const
{
    constexpr double rounding = 4e-7;
    const double slack = 2 * scale() + m_groundError; // In device pixels.
    if (m_camera.orthographic())
        return m_depthMap.x() + m_depthMap.y() * (depth - slack * m_orthoPixel) - rounding;
    return m_depthMap.x() + m_depthMap.z() * (1 + slack * m_spread) / depth - rounding;
}

Eigen::Matrix4f RenderView::projection(double nearest, double furthest) const
{
    const double span = furthest - nearest;
    Eigen::Matrix4d fromView = Eigen::Matrix4d::Zero();
    fromView.diagonal().head<2>() = (m_size * pixelSize(1) / 2).cwiseInverse();
    if (m_camera.orthographic())
        fromView.bottomRightCorner<2, 2>() << 2 / span, -(furthest + nearest) / span, 0, 1;
    else
        fromView.bottomRightCorner<2, 2>() << (furthest + nearest) / span,
            -2 * furthest * nearest / span, 1, 0;
    Eigen::Matrix4d toView = Eigen::Matrix4d::Identity();
    toView.topLeftCorner<3, 3>() = m_toView;
    return (fromView * toView).cast<float>();
}

RenderView::Uniforms RenderView::uniforms(const RenderStyle& style,
                                          const Eigen::Vector2i& origin) const
{
    const Vec2 half = m_size * pixelSize(1) / 2;
    return {
        .sceneProjection = projection(m_near, m_far),
        .overlayProjection = projection(m_camera.nearClip, m_camera.farClip),
        .viewport = Eigen::Vector4d(origin.x(), origin.y(), m_size.x(), m_size.y()).cast<float>(),
        .viewRight = packed(m_camera.right() * half.x(), m_camera.nearClip),
        .viewUp = packed(m_camera.up() * half.y(), m_camera.farClip),
        .viewForward = packed(m_camera.forward(), m_camera.orthographic() ? 0 : 1),
        .lens = packed(Vec3(m_spread, m_orthoPixel, scale()), 1 + m_groundError),
        .depthMap = packed(m_depthMap, 0),
        .sun = packed(sunDirection(), style.exposure),
        .haze = shaderColor(style.skyHorizon),
    };
}

} // namespace camber
