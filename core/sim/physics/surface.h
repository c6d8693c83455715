#pragma once

#include "core/ground/ground.h"

#include "core/ground/box_probe.h"

namespace camber {

/// The triangles of a terrain or of a backdrop, found through the index that it already has.
struct Surface {
    using Visitor = BoxProbe::Visitor;

    /// One query stops after this many, so that a vast body cannot stall a step.
    static constexpr int mostTriangles = 100'000;

    std::shared_ptr<const HeightField> field;
    std::shared_ptr<const Mesh> mesh;
    Transform toNode = Transform::Identity(); ///< From (column, stored value, row), or the mesh.

    [[nodiscard]] bool empty() const { return !field && !mesh; }
    /// `nodeToSpace` takes the node to the space of the boxes and corners. It may be singular.
    [[nodiscard]] Box bounds(const Transform& nodeToSpace) const;
    /// Visits each triangle whose bounds meet the box.
    void visit(const Transform& nodeToSpace, const Box& box, const Visitor& visitor) const;
    /// The normal of a contact at a point of one triangle, as the whole surface has it. If it leans
    /// over a neighbour, it becomes the likest face's there, on the side of `outside`.
    [[nodiscard]] Vec3 trueNormal(const Transform& nodeToSpace, const Vec3& point,
                                  const Vec3& normal, const Vec3& outside) const;
};

} // namespace camber
