#include "core/formats/levels/godot/scenery/booleans.h"

namespace camber::godot {
namespace {

/// Sets its normal and bounds. Returns false if it has no area.
bool measure(Facet& facet)
{
    facet.normal.setZero();
    facet.bounds.setEmpty();
    for (std::size_t i = 0; i < facet.corners.size(); ++i) {
        const Vec3& first = facet.corners[0].position;
        facet.bounds.extend(facet.corners[i].position);
        if (i > 1)
            facet.normal +=
                (facet.corners[i - 1].position - first).cross(facet.corners[i].position - first);
    }
    const bool hasArea =
        facet.normal.norm() > 1e-9 * facet.bounds.sizes().squaredNorm() && facet.normal.allFinite();
    facet.normal.normalize();
    return hasArea;
}

void turnOver(Facet& facet)
{
    std::ranges::reverse(facet.corners);
    facet.normal *= -1;
    for (Facet::Corner& corner : facet.corners)
        corner.normal *= -1;
}

Box widened(const Box& box, double by)
{
    return {box.min().array() - by, box.max().array() + by};
}

/// The least and the greatest distance of a face's corners in front of another's plane.
std::pair<double, double> spanAcross(const Facet& facet, const Facet& plane)
{
    std::pair span(HUGE_VAL, -HUGE_VAL);
    for (const Facet::Corner& corner : facet.corners) {
        const double distance = plane.normal.dot(corner.position - plane.corners[0].position);
        span = {std::min(span.first, distance), std::max(span.second, distance)};
    }
    return span;
}

/// What is behind a plane, or in front of it.
Facet partOn(const Facet& facet, const Facet& plane, double side, double slack)
{
    Facet part{.material = facet.material};
    const auto distanceOf = [&](const Facet::Corner& corner) {
        return side * plane.normal.dot(corner.position - plane.corners[0].position);
    };
    for (std::size_t i = 0; i < facet.corners.size(); ++i) {
        const Facet::Corner& a = facet.corners[i];
        const Facet::Corner& b = facet.corners[(i + 1) % facet.corners.size()];
        const double from = distanceOf(a);
        const double to = distanceOf(b);
        if (from >= -slack)
            part.corners.push_back(a);
        if (const double t = from / (from - to);
            std::min(from, to) < -slack && std::max(from, to) > slack)
            part.corners.push_back({a.position + (b.position - a.position) * t,
                                    a.normal + (b.normal - a.normal) * t,
                                    a.uv + (b.uv - a.uv) * t});
    }
    measure(part);
    part.normal = facet.normal;
    return part;
}

/// As much of one solid as bears on a region.
class Cutter {
public:
    Cutter(const Brush& brush, const Box& region, double slack, std::int64_t& work)
        : m_slack(slack), m_work(work)
    {
        Box column = region;
        column.max().y() = HUGE_VAL;
        for (const Facet& facet : brush) {
            if (facet.bounds.intersects(column))
                m_facets.push_back(&facet);
        }
        m_work -= std::ssize(brush);
    }

    /// In pieces that no face of this solid crosses.
    [[nodiscard]] Brush cut(const Facet& facet) const
    {
        Brush pieces{facet};
        const Box reach = widened(facet.bounds, m_slack);
        m_work -= std::ssize(m_facets);
        for (const Facet* blade : m_facets) {
            if (m_work < 0 || !blade->bounds.intersects(reach))
                continue;
            if (const auto [low, high] = spanAcross(*blade, facet);
                low > m_slack || high < -m_slack)
                continue;
            const Box near = widened(blade->bounds, m_slack);
            m_work -= std::ssize(pieces);
            for (std::size_t i = pieces.size(); i-- > 0;) {
                if (const auto [low, high] = near.intersects(pieces[i].bounds)
                                                 ? spanAcross(pieces[i], *blade)
                                                 : std::pair(0.0, 0.0);
                    low < -m_slack && high > m_slack) {
                    pieces.push_back(partOn(pieces[i], *blade, 1, m_slack));
                    pieces[i] = partOn(pieces[i], *blade, -1, m_slack);
                    m_work -= 200;
                }
            }
        }
        return pieces;
    }

    /// By the faces that are straight above the point.
    [[nodiscard]] bool holds(const Vec3& point) const
    {
        int winding = 0;
        m_work -= std::ssize(m_facets);
        for (const Facet* facet : m_facets) {
            const Box& box = facet->bounds;
            if (point.x() < box.min().x() || point.x() > box.max().x() || point.z() < box.min().z()
                || point.z() > box.max().z()
                || facet->normal.dot(facet->corners[0].position - point) * facet->normal.y() <= 0)
                continue;
            bool under = true;
            for (std::size_t i = 0; under && i < facet->corners.size(); ++i) {
                const Vec3& from = facet->corners[i].position;
                const Vec3& to = facet->corners[(i + 1) % facet->corners.size()].position;
                under = (to - from).cross(point - from).y() * facet->normal.y() > 0;
            }
            winding += !under ? 0 : facet->normal.y() > 0 ? 1 : -1;
        }
        return winding > 0;
    }

private:
    std::vector<const Facet*> m_facets;
    double m_slack;
    std::int64_t& m_work;
};

/// Off its centre, so that it is not above the edges of a solid that lines up with it.
Vec3 placeWithin(const Facet& facet)
{
    Vec3 sum = Vec3::Zero();
    double total = 0;
    double weight = 1;
    for (const Facet::Corner& corner : facet.corners) {
        weight = 1 + std::fmod(weight * 1.7320508, 0.6180339);
        sum += weight * corner.position;
        total += weight;
    }
    return sum / total;
}

Box boundsOfBrush(const Brush& brush)
{
    Box box;
    for (const Facet& facet : brush)
        box.extend(facet.bounds);
    return box;
}

} // namespace

Brush brushOf(const MeshSurfaces& surfaces, bool smooth)
{
    Brush brush;
    double volume = 0;
    for (const MeshSurface& surface : surfaces) {
        for (const Mesh::Triangle& triangle : surface.triangles) {
            Facet facet{.material = surface.material};
            for (const std::uint32_t index : triangle) {
                if (index >= surface.vertices.size())
                    continue;
                const auto& [position, normal, uv, color] = surface.vertices[index];
                facet.corners.push_back(
                    {Vec3(position[0], position[1], position[2]),
                     smooth ? Vec3(normal[0], normal[1], normal[2]) : Vec3(0, 0, 0),
                     Vec2(uv[0], uv[1])});
            }
            if (!measure(facet))
                continue;
            volume += facet.corners[0].position.dot(
                facet.corners[1].position.cross(facet.corners[2].position));
            brush.push_back(std::move(facet));
        }
    }
    if (volume < 0)
        std::ranges::for_each(brush, turnOver);
    return brush;
}

MeshSurfaces surfacesOf(const Brush& brush)
{
    MeshSurfaces surfaces;
    for (const Facet& facet : brush) {
        const auto known = std::ranges::find(surfaces, facet.material, &MeshSurface::material);
        MeshSurface& surface = known != surfaces.end()
                                   ? *known
                                   : surfaces.emplace_back(MeshSurface{.material = facet.material});
        const auto first = static_cast<std::uint32_t>(surface.vertices.size());
        for (const auto& [at, normal, uv] : facet.corners)
            surface.vertices.push_back({{float(at.x()), float(at.y()), float(at.z())},
                                        {float(normal.x()), float(normal.y()), float(normal.z())},
                                        {float(uv.x()), float(uv.y())}});
        for (std::uint32_t i = first + 2; i < surface.vertices.size(); ++i)
            surface.triangles.push_back({first, i - 1, i});
    }
    return surfaces;
}

void transformBrush(Brush& brush, const Transform& transform)
{
    const Mat3 forNormals = transform.linear().inverse().transpose();
    const bool mirrors = transform.linear().determinant() < 0;
    for (Facet& facet : brush) {
        for (Facet::Corner& corner : facet.corners)
            corner = {transform * corner.position, (forNormals * corner.normal).normalized(),
                      corner.uv};
        if (mirrors)
            std::ranges::reverse(facet.corners);
        if (!measure(facet))
            facet.corners.clear();
    }
    std::erase_if(brush, [](const Facet& facet) { return facet.corners.empty(); });
}

void combine(Brush& brush, Brush other, Boolean operation, std::int64_t& work)
{
    // Vertices come in single precision, and transforms with six digits.
    const Box shared =
        widened(boundsOfBrush(brush), 1e-4).intersection(widened(boundsOfBrush(other), 1e-4));
    const double slack =
        shared.isEmpty()
            ? 0
            : 4e-6
                  * std::max(1.0,
                             shared.min().cwiseAbs().cwiseMax(shared.max().cwiseAbs()).maxCoeff());
    const Box region = shared.isEmpty() ? shared : widened(shared, 8 * slack);
    const auto isInResult = [operation](bool inFirst, bool inSecond) {
        return operation == Boolean::Union
                   ? inFirst || inSecond
                   : inFirst && inSecond == (operation == Boolean::Intersection);
    };
    std::array<Brush, 2> added;
    std::array<std::vector<bool>, 2> kept;
    for (const int second : {0, 1}) {
        const Cutter cutter(second ? brush : other, region, slack, work);
        // 1 keeps a piece as it is, -1 turns it over and 0 drops it.
        const auto fateOf = [&](bool otherInFront, bool otherBehind) {
            if (second && otherInFront != otherBehind) // The first solid has a face here too.
                return 0;
            const bool front =
                second ? isInResult(otherInFront, false) : isInResult(false, otherInFront);
            const bool behind =
                second ? isInResult(otherBehind, true) : isInResult(true, otherBehind);
            return int(behind) - int(front);
        };
        for (const Facet& facet : second ? other : brush) {
            if (work < 0 || !facet.bounds.intersects(region)) {
                kept[second].push_back(fateOf(false, false) == 1);
                continue;
            }
            Brush pieces = cutter.cut(facet);
            std::vector<int> fates;
            for (const Facet& piece : pieces) {
                const Vec3 place = placeWithin(piece);
                const auto holds = [&](double side) {
                    const Vec3 beside =
                        place + side * 3 * slack * (piece.normal + Vec3(0.013, 0, 0.007));
                    return region.contains(beside) && cutter.holds(beside);
                };
                fates.push_back(fateOf(holds(1), holds(-1)));
            }
            if (std::ranges::count(fates, fates[0]) == std::ssize(fates))
                pieces = {facet};
            kept[second].push_back(false);
            for (std::size_t i = 0; i < pieces.size(); ++i) {
                if (fates[i] < 0)
                    turnOver(pieces[i]);
                if (fates[i] != 0)
                    added[second].push_back(std::move(pieces[i]));
            }
        }
    }
    Brush result;
    for (const int second : {0, 1}) {
        for (std::size_t i = 0; i < kept[second].size(); ++i) {
            if (kept[second][i])
                result.push_back(std::move((second ? other : brush)[i]));
        }
        std::ranges::move(added[second], std::back_inserter(result));
    }
    work -= 10 * std::ssize(result);
    brush = std::move(result);
}

} // namespace camber::godot
