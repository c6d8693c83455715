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

    void search(const HeightField& field, int level, int blockColumn, int blockRow)
    {
        const int cells = HeightField::blockCells << level;
        const int left = blockColumn * cells;
        const int top = blockRow * cells;
        const int right = std::min(left + cells, field.columns() - 1);
        const int bottom = std::min(top + cells, field.rows() - 1);
        if (left >= right || top >= bottom)
            return;
        const HeightRange range = field.range(level, blockColumn, blockRow);
        if (range.empty() || !meets(Vec3(left, range.low, top), Vec3(right, range.high, bottom)))
            return;
        if (level > 0) {
            for (int child = 0; child < 4; ++child)
                search(field, level - 1, 2 * blockColumn + child % 2, 2 * blockRow + child / 2);
            return;
        }
        const auto at = [&](int column, int row) {
            return Vec3(m_toSpace * Vec3(column, field.stored(column, row), row));
        };
        for (int row = top; row < bottom; ++row) {
            for (int column = left; column < right; ++column) {
                const Vec3 across = at(column + 1, row);
                const Vec3 down = at(column, row + 1);
                offer(at(column, row), down, across);
                offer(across, down, at(column + 1, row + 1));
            }
        }
    }

    void search(const Mesh& mesh)
    {
        const auto widen = [](const Mesh::Point& p) { return Vec3(p[0], p[1], p[2]); };
        const auto at = [&](std::uint32_t vertex) {
            return Vec3(m_toSpace * widen(mesh.vertices()[vertex].position));
        };
        mesh.forEachIn([&](const Mesh::Point& low,
                           const Mesh::Point& high) { return meets(widen(low), widen(high)); },
                       [&](const Mesh::Triangle& corners) {
                           offer(at(corners[0]), at(corners[1]), at(corners[2]));
                       });
    }

private:
    [[nodiscard]] bool meets(const Vec3& low, const Vec3& high) const
    {
        const Vec3 centre = m_toSpace * Vec3((low + high) / 2);
        const Vec3 half = m_spread * ((high - low) / 2);
        return m_left > 0 && m_box.intersects(Box(centre - half, centre + half));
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
        triangles.search(*field, field->topLevel(), 0, 0);
    else if (mesh)
        triangles.search(*mesh);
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
