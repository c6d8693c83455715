#include "viewport/tools/painting/node_painters.h"

namespace camber {

void paintShapeOutline(DrawList& list, const Shape& shape, int dimension, const Transform& toWorld,
                       const DrawList::Line& pen)
{
    const auto edge = [&](const Vec3& from, const Vec3& to) {
        list.lines.push_back({toWorld * from, toWorld * to, pen.color, pen.width, pen.occlusion});
    };
    const bool box = dimension == 3 && shape.kind == ShapeKind::Cuboid;
    const Vec3 depth(0, 0, box ? shape.size.z() / 2 : 0);
    const RoundedRectangle rim = shape.outline();
    for (int i = 0; i < rim.pointCount(); ++i) {
        const Vec3 from = rim.point(i);
        const Vec3 to = rim.point(i + 1);
        edge(from + depth, to + depth);
        if (box) {
            edge(from - depth, to - depth);
            edge(from - depth, from + depth);
        } else if (dimension == 3) {
            edge(from.reverse(), to.reverse());
        }
    }
    if (dimension == 2 || box)
        return;
    const double top = std::max(0.0, rim.halfSize.y() - rim.radius);
    constexpr int pieces = 48;
    const auto ring = [&](int i, double y) {
        const double angle = radians(360) * i / pieces;
        return Vec3(shape.radius * std::cos(angle), y, shape.radius * std::sin(angle));
    };
    for (int i = 0; i < pieces; ++i) {
        edge(ring(i, top), ring(i + 1, top));
        if (top > 0)
            edge(ring(i, -top), ring(i + 1, -top));
    }
}

} // namespace camber
