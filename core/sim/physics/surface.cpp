#include "core/sim/physics/surface.h"

#include "core/ground/height_field.h"
#include "core/ground/mesh.h"
#include "core/sim/physics/convex.h"

namespace camber {

Box Surface::bounds(const Transform& nodeToSpace) const
{
    if (empty())
        return {};
    const Box own = mesh ? mesh->bounds()
                         : Box(Vec3(0, field->storedMin(), 0),
                               Vec3(field->columns() - 1, field->storedMax(), field->rows() - 1));
    return transformedBox(own, nodeToSpace * toNode);
}

void Surface::visit(const Transform& nodeToSpace, const Box& box, const Visitor& visitor) const
{
    BoxProbe triangles(nodeToSpace * toNode, box, visitor, mostTriangles);
    if (field)
        field->search(triangles, field->topLevel());
    else if (mesh)
        mesh->search(triangles);
}

Vec3 Surface::trueNormal(const Transform& nodeToSpace, const Vec3& point, const Vec3& normal,
                         const Vec3& outside) const
{
    constexpr double reach = 0.005;
    bool leans = false;
    std::optional<Vec3> likest;
    const auto compare = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        const Vec3 face = (b - a).cross(c - a).normalized();
        if (face.isZero() || contactBetween({point}, Convex::triangle(a, b, c), 3).gap > reach)
            return;
        const Vec3 outward = face.dot(outside - point) < 0 ? Vec3(-face) : face;
        if (!likest || outward.dot(normal) > likest->dot(normal))
            likest = outward;
        for (const Vec3& corner : {a, b, c})
            leans = leans || normal.dot(corner - point) > 1e-6;
    };
    visit(nodeToSpace, Box(point.array() - reach, point.array() + reach), std::cref(compare));
    return leans ? *likest : normal;
}

} // namespace camber
