#include "core/sim/physics/surface.h"

#include "core/ground/height_field.h"
#include "core/ground/mesh.h"
#include "core/sim/physics/convex.h"

namespace camber {
namespace {

/// Boxes are taken out to the query's space, since a flattened surface has no way back.
class TriangleSearch {
public:
    TriangleSearch(const Transform& toSpace, const Box& box, const Surface::Visitor& visitor)
        : m_toSpace(toSpace), m_spread(toSpace.linear().cwiseAbs()), m_box(box), m_visitor(visitor)
    {
    }

    // As a probe of HeightField::search() or Mesh::search(), to which all that it meets is as near.
    [[nodiscard]] Vec3 place(const Vec3& point) const { return m_toSpace * point; }
    [[nodiscard]] bool worthVisiting(double reach) const { return reach == 0 && m_left > 0; }
    [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const
    {
        const Vec3 centre = place((low + high) / 2);
        const Vec3 half = m_spread * ((high - low) / 2);
        return m_box.intersects(Box(centre - half, centre + half)) ? 0 : HUGE_VAL;
    }

    void offer(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        // A corner with no data is NaN, and makes a hole.
        if (std::isfinite((a + b + c).sum())
            && m_box.intersects(Box(a.cwiseMin(b).cwiseMin(c), a.cwiseMax(b).cwiseMax(c)))) {
            --m_left;
            m_visitor(a, b, c);
        }
    }

private:
    Transform m_toSpace;
    Mat3 m_spread;
    Box m_box;
    const Surface::Visitor& m_visitor;
    int m_left = Surface::mostTriangles;
};

} // namespace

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
    TriangleSearch triangles(nodeToSpace * toNode, box, visitor);
    if (field)
        field->search(triangles, field->topLevel());
    else if (mesh && mesh->triangleCount() > 0)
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
