#include "viewport/tools/view/axis_gizmo.h"

#include "viewport/tools/view/palette.h"

#include <algorithm>

namespace camber::axis_gizmo {
namespace {

constexpr double reach = 32;
constexpr double tipRadius = 9;

/// The six ends, as axis + 3 for the negative ones, from the furthest to the nearest.
std::array<int, 6> backToFront(const ViewCamera& camera)
{
    std::array ends{3, 4, 5, 0, 1, 2};
    std::ranges::sort(ends, {}, [&](int end) {
        return std::pair(camera.pose.basis(end % 3, 2) * (end < 3 ? 1 : -1), -end);
    });
    return ends;
}

Vec3 directionOf(int end)
{
    return Vec3::Unit(end % 3) * (end < 3 ? 1 : -1);
}

} // namespace

Vec2 pixelOf(const ViewCamera& camera, const Vec3& axis)
{
    return Vec2(camera.size.x() - 58, 58)
           + Vec2(camera.right().dot(axis), -camera.up().dot(axis)) * reach;
}

bool contains(const ViewCamera& camera, const Vec2& pixel)
{
    return (pixel - pixelOf(camera, Vec3::Zero())).norm() < reach + tipRadius + 3;
}

std::optional<Vec3> axisAt(const ViewCamera& camera, const Vec2& pixel)
{
    std::optional<Vec3> found;
    for (const int end : backToFront(camera)) {
        if ((pixel - pixelOf(camera, directionOf(end))).norm() <= tipRadius + 1)
            found = directionOf(end);
    }
    return found;
}

void draw(DrawList& list, const ViewCamera& camera, const std::optional<Vec2>& cursor)
{
    using Glyph = DrawList::Glyph;
    const std::array letters{QStringLiteral("X"), QStringLiteral("Y"), QStringLiteral("Z")};
    const Vec3 centre = camera.overlayPoint(pixelOf(camera, Vec3::Zero()));
    if (cursor && contains(camera, *cursor))
        list.markers.push_back(
            {centre, Glyph::Dot, 2 * (reach + tipRadius + 3), palette::neutral.withAlpha(45)});
    const std::optional<Vec3> hovered = cursor ? axisAt(camera, *cursor) : std::nullopt;
    for (const int end : backToFront(camera)) {
        const Vec2 pixel = pixelOf(camera, directionOf(end));
        const Vec3 tip = camera.overlayPoint(pixel);
        const Color color = hovered == directionOf(end) ? palette::white : palette::axes[end % 3];
        if (end >= 3) {
            list.markers.push_back({tip, Glyph::Dot, 14, color.mixed(palette::edge, 0.6), color});
            continue;
        }
        list.lines.push_back({centre, tip, color, 2, Occlusion::OnTop});
        list.markers.push_back({tip, Glyph::Dot, 2 * tipRadius, color});
        if (axisAt(camera, pixel) == directionOf(end))
            list.labels.push_back({pixel, letters[end], DrawList::Label::Style::Letter});
    }
}

} // namespace camber::axis_gizmo
