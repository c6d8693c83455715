#include "viewport/gl/screen_pass.h"

#include "viewport/gl/render_view.h"

#include "viewport/tools/view/draw_list.h"
#include <cmath>

namespace camber {
namespace {

/// The world axis that the grid is square to.
int gridNormal(const ViewCamera& camera, RenderStyle::Grid grid)
{
    if (grid == RenderStyle::Grid::Screen2D)
        return 2;
    const Vec3 forward = camera.forward().cwiseAbs();
    if (camera.orthographic() && forward.y() < 1e-3)
        return forward.x() > forward.z() ? 0 : 2;
    return 1;
}

} // namespace

ScreenPass::ScreenPass(Gl& gl)
    : m_sky(gl, "sky"), m_grid(gl, "grid"), m_cells(gl, "grid", "CELLS"), m_edges(gl, "edges"),
      m_triangle(gl, {VertexArray::Float2}, GL_STATIC_DRAW), m_tiles(gl, {})
{
    m_triangle.setVertices(std::array<float, 6>{-1, -1, 3, -1, -1, 3});
}

void ScreenPass::drawSky(const RenderStyle& style) const
{
    m_sky.use();
    m_sky.set("top", shaderColor(style.skyTop));
    m_sky.set("bottom", shaderColor(style.skyBottom));
    m_triangle.drawVertices(3);
}

void ScreenPass::drawGrid(const RenderView& frame, const RenderStyle& style,
                          const DrawList& list) const
{
    if (style.grid == RenderStyle::Grid::None)
        return;
    // The shader works in the plane's axes (u, v, normal), in units of the finest spacing.
    const int normal = gridNormal(frame.camera(), style.grid);
    const int u = (normal + 1) % 3;
    const int v = (normal + 2) % 3;
    const double height = std::abs(frame.eye()[normal]);
    const double closestLines = 7 * frame.scale() * frame.pixelSize(std::max(height, 1e-3));
    // Of cells that are too small to draw, every fourth line is.
    const Transform cells = list.cells.value_or(Transform::Identity());
    const double cell = cells.linear().col(u).norm();
    const double ratio = list.cells ? 4 : 10;
    const double level = std::ceil(std::log(closestLines / cell) / std::log(ratio));
    const double stride = std::pow(ratio, list.cells ? std::max(level, 0.0) : level);
    const double spacing = cell * stride;
    const Mat3 toPlane =
        Mat3(cells.linear().inverse())(std::array{u, v, normal}, Eigen::all) / stride;
    const Vec3 eye = toPlane * (frame.eye() - cells.translation());
    const double reach = frame.camera().orthographic() ? 1e18 : (30 * height + 20) / spacing;

    // The plane's depth is linear across the screen. It is set a little back, so that ground which
    // is level with it covers it.
    const ViewCamera& camera = frame.camera();
    const Vec3& map = frame.depthMap();
    const auto bufferDepth = [&](const Vec2& corner) {
        const Vec2 half = corner.cwiseProduct(frame.size()) * frame.pixelSize(1) / 2;
        const double across = half.x() * camera.right()[normal] + half.y() * camera.up()[normal];
        const double above = frame.eye()[normal];
        if (camera.orthographic())
            return map.x()
                   + map.y() * (frame.pixelSize(1) - (above + across) / camera.forward()[normal]);
        return map.x()
               - map.z() * (1 - frame.pixelSize(1)) * (camera.forward()[normal] + across) / above;
    };
    const Eigen::Vector4d depths(bufferDepth({-1, -1}), bufferDepth({3, -1}), bufferDepth({-1, 3}),
                                 0);
    if (!depths.allFinite()) // Seen edge on.
        return;

    const double coarsest = std::pow(ratio, 3);
    const std::array axes = {style.axisX, style.axisY, style.axisZ};
    // A level's own cells need not start at the origin.
    const auto axisColor = [&](int axis) {
        return shaderColor(cells.translation().isZero(0) ? axes[axis] : Color{0, 0, 0, 0});
    };
    const Program& program = list.cells ? m_cells : m_grid;
    program.use();
    program.set("toPlane", toPlane);
    program.set("depths", Eigen::Vector4f(
                              ((depths.array() + 4e-7) * (list.gridOnTop ? 0 : 1)).cast<float>()));
    program.set("eye", Eigen::Vector4f(eye.x(), eye.y(), eye.z(), 1 / reach));
    program.set("eyeInCell", Eigen::Vector4f(std::remainder(eye.x(), coarsest),
                                             std::remainder(eye.y(), coarsest), 0, 0));
    program.set("lineColor", shaderColor(style.gridLines));
    program.set("uColor", axisColor(u));
    program.set("vColor", axisColor(v));
    m_triangle.drawVertices(3);
}

void ScreenPass::smoothEdges(const RenderView& frame, const Texture& sceneColor) const
{
    m_edges.use();
    sceneColor.bind();
    constexpr double tileSide = 8; // As in edges.glsl.
    m_tiles.drawVertices(static_cast<std::size_t>((frame.size() / tileSide).array().ceil().prod()),
                         GL_POINTS);
}

} // namespace camber
