#pragma once

#include "viewport/tools/view/view_camera.h"

#include <camber/bezier_curve.h>

#include <array>

namespace camber {

using PixelBox = Eigen::AlignedBox<double, 2>;

/// A straight piece of a curve that is within a quarter of a pixel of it.
struct CurvePiece {
    int segment;
    double fromT;
    double toT;
    Vec3 from; ///< In view space.
    Vec3 to;
};

/// Whether a visitor reads `fromT` and `toT`. Between two corners the parameter is so uneven that
/// following it takes dozens of pieces, where one would draw the line.
enum class Parameters { Needed, Unused };

/// Takes many points of one node to the screen, through view space: x right, y down, z depth.
class Projector {
public:
    Projector(const ViewCamera& camera, const Transform& toWorld);

    [[nodiscard]] Vec3 view(const Vec3& local) const { return m_toView * local; }
    [[nodiscard]] Vec3 world(const Vec3& view) const { return m_viewToWorld * view; }
    [[nodiscard]] bool inFront(const Vec3& view) const { return view.z() >= m_near; }
    [[nodiscard]] double pixelsPerUnit(const Vec3& view) const { return m_focal / weight(view); }
    /// Of a point that is inFront().
    [[nodiscard]] Vec2 pixel(const Vec3& view) const
    {
        return m_centre + view.head<2>() * pixelsPerUnit(view);
    }
    /// The part of the way from `from` to `to` that is seen `seen` of the way on screen.
    [[nodiscard]] double unforeshorten(const Vec3& from, const Vec3& to, double seen) const
    {
        return seen * weight(from) / (seen * weight(from) + (1 - seen) * weight(to));
    }
    /// The screen, with a margin for what is drawn around a point, and `extra` pixels more.
    [[nodiscard]] PixelBox screen(double extra = 0) const
    {
        return {Vec2::Constant(-16 - extra), Vec2(2 * m_centre.array() + 16 + extra)};
    }

    /// Calls `visit` with the pieces of the curve that may lie in `box`, in order. The cost follows
    /// the number of segments and their size on screen, not their length.
    template <class Visitor>
    void flatten(const Curve3D& curve, const PixelBox& box, const Visitor& visit,
                 Parameters parameters = Parameters::Needed) const
    {
        const int segments = curve.segmentCount();
        if (segments == 0)
            return;
        const Window window{(box.min() - m_centre) / m_focal, (box.max() - m_centre) / m_focal};
        const CurvePoint3D* from = &curve.point(0);
        Vec3 start = view(from->position);
        for (int i = 0; i < segments; ++i) {
            const CurvePoint3D* to = &curve.point(i + 1 < curve.pointCount() ? i + 1 : 0);
            const Vec3 end = view(to->position);
            Hull hull{start, start + m_toView.linear() * from->out,
                      end + m_toView.linear() * to->in, end};
            if (parameters == Parameters::Unused && hull[1] == start && hull[2] == end)
                hull = {start, start + (end - start) / 3, end - (end - start) / 3, end};
            subdivide(hull, window, i, 0, 1, visit);
            from = to;
            start = end;
        }
    }

private:
    using Hull = std::array<Vec3, 4>;
    struct Window {
        Vec2 low;
        Vec2 high;
    };

    [[nodiscard]] double weight(const Vec3& view) const
    {
        return m_perspective ? std::max(view.z(), m_near) : 1;
    }
    [[nodiscard]] bool outside(const Hull& hull, const Window& window) const;
    [[nodiscard]] bool flat(const Hull& hull) const;

    template <class Visitor>
    void subdivide(const Hull& hull, const Window& window, int segment, double fromT, double toT,
                   const Visitor& visit) const
    {
        if (outside(hull, window))
            return;
        if (toT - fromT < 1e-12 || flat(hull)) {
            visit(CurvePiece{segment, fromT, toT, hull[0], hull[3]});
            return;
        }
        const Vec3 a = (hull[0] + hull[1]) / 2;
        const Vec3 b = (hull[1] + hull[2]) / 2;
        const Vec3 c = (hull[2] + hull[3]) / 2;
        const Vec3 middle = (a + 2 * b + c) / 4;
        const double half = (fromT + toT) / 2;
        subdivide({hull[0], a, (a + b) / 2, middle}, window, segment, fromT, half, visit);
        subdivide({middle, (b + c) / 2, c, hull[3]}, window, segment, half, toT, visit);
    }

    Transform m_toView;
    Transform m_viewToWorld;
    Vec2 m_centre;
    double m_focal;
    double m_near;
    double m_far;
    bool m_perspective;
};

/// How far a pixel is from a world point or line as it is drawn; infinite if that is not seen.
[[nodiscard]] double pixelDistance(const ViewCamera& camera, const Vec3& world, const Vec2& pixel);
[[nodiscard]] double pixelDistance(const ViewCamera& camera, const Vec3& from, const Vec3& to,
                                   const Vec2& pixel);

} // namespace camber
