#include "core/analysis/obstacles.h"
#include "core/ground/box_probe.h"
#include "core/ground/mesh.h"
#include "core/ground/polygon.h"

namespace camber {
namespace {

/// Looks for a triangle at z = 0 that is too near to a segment.
struct ClearanceProbe {
    Vec2 from;
    Vec2 to;
    double clearance;
    bool blocked = false;

    [[nodiscard]] static Vec3 place(const Vec3& point) { return point; }
    [[nodiscard]] bool worthVisiting(double along) const { return !blocked && along <= 1; }

    /// How far along, from 0 to 1, the segment first comes near a box.
    [[nodiscard]] double reach(const Vec3& low, const Vec3& high) const
    {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 2; ++axis) {
            const double first = (low[axis] - clearance - from[axis]) / (to[axis] - from[axis]);
            const double last = (high[axis] + clearance - from[axis]) / (to[axis] - from[axis]);
            enter = std::max(enter, std::min(first, last));
            leave = std::min(leave, std::max(first, last));
        }
        return enter <= leave ? enter : HUGE_VAL;
    }

    void offer(const Vec3& a, const Vec3& b, const Vec3& c)
    {
        const auto isLeft = [](const Vec2& p, const Vec2& q, const Vec2& point) {
            return signedArea(std::array{p, q, point}) > 0;
        };
        const std::array<Vec2, 4> ring{a.head<2>(), b.head<2>(), c.head<2>(), a.head<2>()};
        int inside = 0;
        for (int i = 0; i < 3 && !blocked; ++i) {
            const Vec2& p = ring[i];
            const Vec2& q = ring[i + 1];
            inside += isLeft(p, q, from) == isLeft(ring[0], ring[1], ring[2]) ? 1 : 0;
            blocked = (isLeft(p, q, from) != isLeft(p, q, to)
                       && isLeft(from, to, p) != isLeft(from, to, q))
                      || std::min({distanceToSegment(p, from, to), distanceToSegment(from, p, q),
                                   distanceToSegment(to, p, q)})
                             < clearance;
        }
        blocked = blocked || (inside == 3 && signedArea(std::span(ring).first(3)) != 0);
    }
};

} // namespace

Obstacles2D::Obstacles2D(const Walls& walls)
{
    std::vector<Mesh::Vertex> corners;
    std::vector<Mesh::Triangle> fans;
    for (const Wall& wall : walls.walls) {
        const auto first = static_cast<std::uint32_t>(corners.size());
        for (const Wall::Edge& edge : wall.edges)
            corners.push_back(
                {{static_cast<float>(edge.from.x()), static_cast<float>(edge.from.y()), 0}});
        for (std::uint32_t i = first + 2; i < corners.size(); ++i)
            fans.push_back({first, i - 1, i});
    }
    std::vector<Mesh::Instance> all{
        {std::make_shared<const Mesh>(std::move(corners), std::move(fans))}};
    for (const Walls::OfLevel& level : walls.levels)
        all.push_back({level.mesh.get(), level.toWorld});
    std::erase_if(all, [](const Mesh::Instance& each) { return each.mesh->triangleCount() == 0; });
    m_mesh = std::make_shared<const Mesh>(std::move(all));
}

bool Obstacles2D::isClear(const Vec2& from, const Vec2& to, double clearance) const
{
    ClearanceProbe probe{from, to, clearance};
    m_mesh->search(probe);
    return !probe.blocked;
}

std::vector<Vec2> Obstacles2D::cornersIn(const Box& box) const
{
    std::vector<Vec2> corners;
    const BoxProbe::Visitor add = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        corners.insert(corners.end(), {a.head<2>(), b.head<2>(), c.head<2>()});
    };
    BoxProbe probe(Transform::Identity(), box, add, std::numeric_limits<int>::max());
    m_mesh->search(probe);
    std::ranges::sort(corners, {},
                      [](const Vec2& corner) { return std::pair(corner.x(), corner.y()); });
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    return corners;
}

} // namespace camber
