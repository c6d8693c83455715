#include "core/meshing/cross_section.h"

#include "core/ground/polygon.h"

#include <cmath>

namespace camber {
namespace {

/// Reverses the way round, keeping each edge's material.
void reverseCorners(std::vector<SectionCorner>& corners)
{
    std::ranges::reverse(corners);
    const int last = corners.front().material;
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i].material = i + 1 < corners.size() ? corners[i + 1].material : last;
}

std::vector<Vec2> positionsOf(const std::vector<SectionCorner>& corners)
{
    std::vector<Vec2> positions(corners.size());
    std::ranges::transform(corners, positions.begin(), &SectionCorner::position);
    return positions;
}

} // namespace

void CrossSection::add(std::vector<SectionCorner> corners, bool closed, double textureWidth)
{
    // Of corners in one place, the last has the edge that leaves.
    const auto repeated =
        std::unique(corners.rbegin(), corners.rend(),
                    [](const auto& a, const auto& b) { return a.position == b.position; });
    corners.erase(corners.begin(), repeated.base());
    if (closed && corners.size() > 1 && corners.front().position == corners.back().position)
        corners.pop_back();
    const std::size_t count = corners.size();
    if (count < 2)
        return;
    closed = closed && count > 2;
    if (closed ? signedArea(positionsOf(corners)) > 0
               : corners.front().position.x() > corners.back().position.x())
        reverseCorners(corners);

    const std::size_t edgeCount = closed ? count : count - 1;
    const auto along = [&](std::size_t edge) {
        return Vec2(corners[(edge + 1) % count].position - corners[edge % count].position);
    };
    const auto normalOf = [&](std::size_t edge) {
        return Vec2(Vec2(-along(edge).y(), along(edge).x()).normalized());
    };
    const auto normalAt = [&](std::size_t corner, std::size_t edge) {
        const bool shared =
            corners[corner % count].smooth && (closed || (corner > 0 && corner + 1 < count));
        const Vec2 sum = normalOf(corner + count - 1) + normalOf(corner);
        return shared && sum.norm() > 1e-6 ? Vec2(sum.normalized()) : normalOf(edge);
    };
    double perimeter = 0;
    for (std::size_t i = 0; i < edgeCount; ++i)
        perimeter += along(i).norm();
    if (closed)
        textureWidth = perimeter / std::max(1.0, std::round(perimeter / textureWidth));
    double u = 0;
    for (std::size_t i = 0; i < edgeCount; ++i) {
        if (i == 0 || !corners[i].smooth)
            columns.push_back({corners[i].position, normalAt(i, i), u});
        u += along(i).norm() / textureWidth;
        const auto end = static_cast<std::uint32_t>(columns.size());
        columns.push_back({corners[(i + 1) % count].position, normalAt(i + 1, i), u});
        edges.push_back({{end - 1, end}, corners[i].material});
    }
    if (!closed)
        return;
    for (const std::array<int, 3>& triangle : triangulate(positionsOf(corners))) {
        for (const int index : {triangle[0], triangle[2], triangle[1]})
            cap.push_back(corners[index].position);
    }
}

void CrossSection::addCircle(const Vec2& centre, double radius, double tolerance,
                             double textureWidth)
{
    const double halfStep = std::acos(std::max(0.0, 1 - tolerance / radius));
    const int sides =
        4 * static_cast<int>(std::clamp(std::ceil(radians(45) / halfStep), 3.0, 256.0));
    std::vector<SectionCorner> corners;
    for (int i = 0; i < sides; ++i) {
        const double angle = radians(360) * i / sides;
        corners.push_back({centre - radius * Vec2(std::sin(angle), std::cos(angle)), true});
    }
    add(std::move(corners), true, textureWidth);
    error = std::max(error, radius * (1 - std::cos(radians(180) / sides)));
}

void CrossSection::stretchTextureAcross()
{
    const Eigen::AlignedBox2d box = bounds();
    for (Column& column : columns)
        column.u = (column.position.x() - box.min().x()) / box.sizes().x();
}

CrossSection CrossSection::mirrored() const
{
    CrossSection other = *this;
    for (Column& column : other.columns) {
        column.position.x() *= -1;
        column.normal.x() *= -1;
    }
    for (Edge& edge : other.edges)
        std::ranges::reverse(edge.columns);
    for (Vec2& corner : other.cap)
        corner.x() *= -1;
    std::ranges::reverse(other.cap);
    return other;
}

Eigen::AlignedBox2d CrossSection::bounds() const
{
    Eigen::AlignedBox2d box;
    for (const Column& column : columns)
        box.extend(column.position);
    return box;
}

} // namespace camber
