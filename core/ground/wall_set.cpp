#include "core/ground/wall_set.h"
#include "core/ground/polygon.h"
#include <unordered_map>

namespace camber {

std::shared_ptr<const Mesh> WallSet::meshOf(std::vector<Use> uses, const Transform& toMesh) const
{
    struct Prepared {
        Eigen::AlignedBox2d box;
        std::vector<std::array<int, 3>> triangles; ///< None for an upright rectangle.
    };
    std::unordered_map<std::uint32_t, Prepared> prepared;
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    const auto add = [&](std::span<const Vec2> outline, const Vec2& shift,
                         std::span<const std::array<int, 3>> filling) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const Vec2& corner : outline) {
            const Vec3 at = toMesh * Vec3(corner.x() + shift.x(), corner.y() + shift.y(), 0);
            vertices.push_back({{static_cast<float>(at.x()), static_cast<float>(at.y()), 0}});
        }
        for (const auto& [a, b, c] : filling)
            triangles.push_back({first + a, first + b, first + c});
    };
    Eigen::AlignedBox2d row;
    const auto endRow = [&] {
        constexpr std::array<std::array<int, 3>, 2> halves{{{0, 1, 2}, {0, 2, 3}}};
        if (!row.isEmpty())
            add(rectangleOutline(row.min(), row.max()), {0, 0}, halves);
    };

    std::ranges::stable_sort(
        uses, {}, [](const Use& use) { return std::pair(use.position.y(), use.position.x()); });
    for (const Use& use : uses) {
        const std::vector<Vec2>& outline = shapes[use.shape];
        const auto [entry, isNew] = prepared.try_emplace(use.shape);
        Prepared& shape = entry->second;
        for (std::size_t i = 0; isNew && i < outline.size(); ++i)
            shape.box.extend(outline[i]);
        if (isNew && std::abs(signedArea(outline)) < shape.box.volume() * (1 - 1e-9))
            shape.triangles = triangulate(outline);
        const Vec2 shift = use.position.cast<double>();
        const Eigen::AlignedBox2d box = shape.box.translated(shift);
        if (!shape.triangles.empty()) {
            add(outline, shift, shape.triangles);
        } else if (box.min() == Vec2(row.max().x(), row.min().y())
                   && box.max().y() == row.max().y()) {
            row.extend(box);
        } else {
            endRow();
            row = box;
        }
    }
    endRow();
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles));
}

} // namespace camber
