#include "core/formats/baked/ribbon_mesh.h"

namespace camber {

RibbonMesh ribbonMesh(const SceneCache& cache, NodeId river, const Transform& transform)
{
    std::vector<RibbonSection> sections;
    buildRibbon(cache.curve(river), cache.baked(river), Transform::Identity(), sections);
    const bool closed = cache.curve(river).closed();
    const bool mirrors = transform.linear().determinant() < 0;
    const std::size_t count = sections.size();

    RibbonMesh mesh;
    double distance = 0;
    Vec3 normal = (transform.linear() * Vec3::UnitY()).normalized();
    if (normal.isZero())
        normal = Vec3::UnitY();
    for (std::size_t i = 0; i < count; ++i) {
        const RibbonSection& cut = sections[i];
        const Vec3& before = sections[i > 0 ? i - 1 : closed ? count - 2 : 0].centre;
        const Vec3& after = sections[i + 1 < count ? i + 1 : closed ? 1 : i].centre;
        const Vec3 across = transform.linear() * cut.toRight;
        const Vec3 up = across.cross(transform.linear() * (after - before));
        // Where the river has no width or turns right round, the last normal serves.
        if (up.norm() > 1e-30)
            normal = up.normalized() * (mirrors ? -1 : 1);
        distance += i > 0 ? (cut.centre - before).norm() : 0;
        for (const int side : {-1, 1}) {
            mesh.positions.emplace_back(transform * cut.centre + across * side);
            mesh.normals.push_back(normal);
            mesh.uvs.emplace_back(side > 0 ? 1.0 : 0.0, distance);
        }
        if (i > 0) {
            const auto left = static_cast<std::uint32_t>(2 * i);
            mesh.triangles.push_back({left - 2, left - 1, left + 1});
            mesh.triangles.push_back({left - 2, left + 1, left});
        }
    }
    if (mirrors) {
        for (auto& triangle : mesh.triangles)
            std::swap(triangle[1], triangle[2]);
    }
    return mesh;
}

} // namespace camber
