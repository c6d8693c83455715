#include "viewport/tools/shape_outline.h"

namespace camber {
namespace {

bool isRounded(const Shape& shape)
{
    return shape.kind == ShapeKind::Sphere || shape.kind == ShapeKind::Capsule;
}

} // namespace

int rimPointCount(const Shape& shape)
{
    return isRounded(shape) ? 4 * 13 : 4;
}

Vec3 rimPoint(const Shape& shape, int index)
{
    // A rectangle whose four corners are quarter circles covers every kind.
    const Vec3 half = shape.extent() / 2;
    const double radius = isRounded(shape) ? shape.radius : 0;
    const int arc = rimPointCount(shape) / 4 - 1;
    const int corner = index / (arc + 1) % 4;
    const double angle = radians(90) * (corner + double(index % (arc + 1)) / std::max(arc, 1));
    const Vec3 centre((corner == 0 || corner == 3 ? 1 : -1) * (half.x() - radius),
                      (corner < 2 ? 1 : -1) * std::max(0.0, half.y() - radius), 0);
    return centre + Vec3(std::cos(angle), std::sin(angle), 0) * radius;
}

void paintShapeOutline(DrawList& list, const Shape& shape, int dimension, const Transform& toWorld,
                       const DrawList::Line& pen)
{
    const auto edge = [&](const Vec3& from, const Vec3& to) {
        list.lines.push_back({toWorld * from, toWorld * to, pen.color, pen.width, pen.occlusion});
    };
    const bool box = dimension == 3 && shape.kind == ShapeKind::Cuboid;
    const Vec3 depth(0, 0, box ? shape.size.z() / 2 : 0);
    for (int i = 0; i < rimPointCount(shape); ++i) {
        const Vec3 from = rimPoint(shape, i);
        const Vec3 to = rimPoint(shape, i + 1);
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
    const double top =
        std::max(0.0, shape.extent().y() / 2 - (isRounded(shape) ? shape.radius : 0));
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
