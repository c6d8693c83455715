#include "core/meshing/junction_surface.h"

#include <cmath>

namespace camber {
namespace {

Vec2 fromAbove(const Vec3& place)
{
    return {place.x(), place.z()};
}

Vec3 atHeight(const Vec2& place, double height)
{
    return {place.x(), height, place.y()};
}

double halfWidthOf(const RoadCut& cut)
{
    return fromAbove(cut.right - cut.left).norm() / 2;
}

/// With its sides as they are seen from above, whatever mirrors it.
RoadCut uprightCut(const JunctionRoad& road, double distance)
{
    RoadCut cut = road.cutAt(distance);
    if ((cut.right - cut.left).cross(cut.ahead).y() < 0)
        std::swap(cut.left, cut.right);
    return cut;
}

Vec3 normalOf(const RoadCut& cut)
{
    return (cut.right - cut.left).cross(cut.ahead).normalized();
}

/// Drops the points that are within `tolerance` of the line between those that are kept.
void appendThinned(std::vector<Vec3>& kept, std::span<const Vec3> line, double tolerance,
                   double longest)
{
    for (std::size_t from = 0, to = 2; to < line.size(); ++to) {
        const auto strays = [&](const Vec3& point) {
            return distanceToSegment(point, line[from], line[to]) > tolerance;
        };
        if ((line[to] - line[from]).norm() > longest
            || std::ranges::any_of(line.subspan(from, to - from), strays)) {
            from = to - 1;
            kept.push_back(line[from]);
        }
    }
}

} // namespace

std::variant<JunctionSurface, JunctionSurface::Failure>
JunctionSurface::make(std::span<const JunctionRoad> roads)
{
    JunctionSurface made;
    made.m_narrowest = HUGE_VAL;
    double widest = 0;
    double radius = 0;
    double tolerance = HUGE_VAL;
    double furthest = 0;
    double unit = 0; // Of the distances along a road, as seen from above.
    for (const JunctionRoad& road : roads) {
        const RoadCut cut = uprightCut(road, 0);
        if (!(normalOf(cut).y() > 0.3))
            return -1;
        made.m_narrowest = std::min(made.m_narrowest, halfWidthOf(cut));
        widest = std::max(widest, halfWidthOf(cut));
        radius = std::max(radius, road.kerbRadius);
        tolerance = std::min(tolerance, road.tolerance);
        furthest = std::max(furthest, road.reach);
        unit = std::max(unit, 1 / fromAbove(cut.ahead).norm());
    }
    if (!(made.m_narrowest > widest / 50))
        return -1;
    radius = std::clamp(radius > 0 ? radius : 1.25 * made.m_narrowest, made.m_narrowest / 20,
                        20 * made.m_narrowest);
    const double nose = std::min(radius, made.m_narrowest / 8);
    tolerance = std::max(tolerance, made.m_narrowest / 1000);
    for (double length = 1.75 * (widest + radius) * unit;; length *= 1.2) {
        made.sample(roads, length);
        bool clear = true;
        for (int i = 0; i < std::ssize(roads); ++i) {
            if (!roads[i].hasMouth || endsInTheClear(made.m_plans, i, 2.5 * nose))
                continue;
            if (roads[i].reach <= length)
                return i;
            clear = false;
        }
        if (clear
            && ((made.traceKerbs(radius, nose) && made.fill(roads, tolerance))
                || (made.traceKerbs(nose, nose) && made.fill(roads, tolerance)))) {
            JunctionSurface longer = made;
            longer.sample(roads, 3 * length);
            made.m_further = std::move(longer.m_plans);
            made.layBeds();
            return made;
        }
        if (length >= furthest) {
            const auto shortest = std::ranges::min_element(roads, {}, [](const JunctionRoad& road) {
                return road.hasMouth ? road.reach : HUGE_VAL;
            });
            return shortest->hasMouth ? static_cast<int>(shortest - roads.begin()) : -1;
        }
    }
}

void JunctionSurface::sample(std::span<const JunctionRoad> roads, double length)
{
    m_roads.assign(roads.size(), {});
    m_plans.assign(roads.size(), {});
    for (std::size_t i = 0; i < roads.size(); ++i) {
        const double end = roads[i].hasMouth ? std::min(length, roads[i].reach) : roads[i].reach;
        const double steps = std::clamp(
            std::ceil(end * roads[i].cutAt(0).ahead.norm() / m_narrowest * 2.5), 2.0, 160.0);
        m_roads[i].path = roads[i].path;
        m_plans[i].hasMouth = roads[i].hasMouth;
        for (int step = 0; step <= steps; ++step) {
            const double distance = step == steps ? end : end * step / steps;
            const RoadCut& cut = m_roads[i].cuts.emplace_back(uprightCut(roads[i], distance));
            m_plans[i].stations.push_back({distance, fromAbove(cut.centre()), halfWidthOf(cut)});
        }
    }
    // A road that is wider than all that it meets would otherwise bulge out of their far side.
    for (std::size_t i = 0; i < roads.size(); ++i) {
        const RoadPlan::Station start = m_plans[i].stations.front();
        double others = 0;
        for (std::size_t k = 0; k < roads.size(); ++k) {
            if (const RoadCut& cut = m_roads[k].cuts.front();
                k != i && (fromAbove(cut.centre()) - start.centre).norm() < m_narrowest)
                others = std::max(others, halfWidthOf(cut));
        }
        const double excess = others > 0 ? start.half - others : 0;
        if (excess < m_narrowest / 100)
            continue;
        m_roads[i].taper =
            std::min(excess * (roads.size() == 2 ? 5 : 2.5) / m_roads[i].cuts.front().ahead.norm(),
                     m_plans[i].stations.back().distance * 0.7);
        for (RoadPlan::Station& station : m_plans[i].stations)
            station.half -= excess * std::max(0.0, 1 - station.distance / m_roads[i].taper);
    }
}

bool JunctionSurface::traceKerbs(double radius, double least)
{
    m_kerbs.clear();
    const auto first =
        static_cast<int>(std::ranges::find(m_plans, true, &RoadPlan::hasMouth) - m_plans.begin());
    const auto mouths = std::ranges::count(m_plans, true, &RoadPlan::hasMouth);
    for (int road = first; std::ssize(m_kerbs) < mouths; road = m_kerbs.back().to) {
        std::optional<KerbLine> kerb;
        for (double size = radius; !kerb && size > 0.75 * least; size *= 0.75)
            kerb = traceKerb(m_plans, road, std::max(size, least));
        if (!kerb || (kerb->to == first) != (std::ssize(m_kerbs) + 1 == mouths))
            return false;
        m_kerbs.push_back(std::move(*kerb));
    }
    return mouths > 0;
}

bool JunctionSurface::fill(std::span<const JunctionRoad> roads, double tolerance)
{
    // A road's mouth is just past where either of its edges gives way to a corner or to another
    // road.
    for (Road& road : m_roads)
        road.mouth = road.taper;
    for (const KerbLine& kerb : m_kerbs) {
        std::size_t first = 0;
        std::size_t last = kerb.points.size() - 1;
        while (first < last && kerb.points[first + 1].road == kerb.from
               && kerb.points[first + 1].distance <= kerb.points[first].distance)
            ++first;
        while (last > first && kerb.points[last - 1].road == kerb.to
               && kerb.points[last - 1].distance <= kerb.points[last].distance)
            --last;
        m_roads[kerb.from].mouth = std::max(m_roads[kerb.from].mouth, kerb.points[first].distance);
        m_roads[kerb.to].mouth = std::max(m_roads[kerb.to].mouth, kerb.points[last].distance);
    }
    for (std::size_t i = 0; i < roads.size(); ++i) {
        Road& road = m_roads[i];
        const double end = m_plans[i].stations.back().distance;
        // In steps, so that a small change of the junction leaves the roads beyond it as they are.
        const double step = m_narrowest / 3 / road.cuts.front().ahead.norm();
        road.mouth =
            roads[i].hasMouth ? std::min(std::ceil(road.mouth / step + 0.4) * step, end) : end;
        road.atMouth = uprightCut(roads[i], road.mouth);
    }

    std::vector<Vec3> outline;
    m_corners.clear();
    for (KerbLine& kerb : m_kerbs) {
        const RoadCut& from = m_roads[kerb.from].atMouth;
        const auto isInside = [&](int road) {
            return [&, road](const KerbLine::Point& point) {
                return point.road != road
                       || point.distance
                              < m_roads[road].mouth - m_narrowest / 20 / from.ahead.norm();
            };
        };
        kerb.points.erase(kerb.points.begin(),
                          std::ranges::find_if(kerb.points, isInside(kerb.from)));
        while (!kerb.points.empty() && !isInside(kerb.to)(kerb.points.back()))
            kerb.points.pop_back();
        std::vector<Vec3> line{from.right};
        for (const KerbLine::Point& point : kerb.points)
            line.push_back(atHeight(point.place, heightAt(point.place)));
        line.push_back(m_roads[kerb.to].atMouth.left);
        outline.push_back(from.left);
        m_corners.push_back({from.down, Corner::Kind::MouthStart});
        if (from.middle) {
            outline.push_back(*from.middle);
            // A little lower, so that the face that joins it to the road's flat underside has an
            // area.
            m_corners.push_back({from.down * 1.03, Corner::Kind::MouthMiddle});
        }
        outline.push_back(from.right);
        m_corners.push_back({from.down, Corner::Kind::MouthEnd});
        appendThinned(outline, line, tolerance, m_narrowest);
        while (m_corners.size() < outline.size())
            m_corners.push_back({levelAt(fromAbove(outline[m_corners.size()])).second});
    }
    std::vector<Vec2> places;
    std::vector<double> heights;
    for (const Vec3& corner : outline) {
        places.push_back(fromAbove(corner));
        heights.push_back(corner.y());
    }
    std::optional<DrapedPolygon> top = drapePolygon(
        std::move(places), std::move(heights),
        [this](const Vec2& place) { return heightAt(place); }, tolerance, m_narrowest / 8);
    if (top)
        m_top = std::move(*top);
    return top.has_value();
}

std::pair<double, Vec3> JunctionSurface::levelAt(const Vec2& place) const
{
    double weights = 0;
    std::pair<double, Vec3> sum{0, Vec3::Zero()};
    for (std::size_t i = 0; i < m_roads.size(); ++i) {
        const Road& road = m_roads[i];
        const RoadPlan::Foot foot = m_plans[i].footOf(place);
        const RoadCut& a = road.cuts[foot.next - 1];
        const RoadCut& b = road.cuts[foot.next];
        const Vec3 normal = normalOf(a) * (1 - foot.part) + normalOf(b) * foot.part;
        const double height =
            std::lerp(a.centre().y(), b.centre().y(), foot.part)
            - fromAbove(normal).dot(place - foot.centre) / std::max(normal.y(), 0.2);
        // Inverse distances: to the centre line, and to the mouth, where the others then count for
        // nothing.
        const double toMouth = m_plans[i].hasMouth
                                   ? distanceToSegment(place, fromAbove(road.atMouth.left),
                                                       fromAbove(road.atMouth.right))
                                         / m_narrowest
                                   : 1;
        const double fade = std::min(toMouth, 1.0);
        const double weight =
            1 / ((place - foot.centre).squaredNorm() / (m_narrowest * m_narrowest) + 1e-3)
            / (fade * fade * (3 - 2 * fade) + 1e-9);
        weights += weight;
        sum.first += height * weight;
        sum.second += a.down * weight;
    }
    return {sum.first / weights, sum.second / weights};
}

Mesh JunctionSurface::mesh(std::span<const SweepMaterial> materials, const Transform& toMesh) const
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    const Mat3 forNormals = toMesh.linear().inverse().transpose();
    const auto addVertex = [&](const Vec3& place, const Vec3& normal) {
        // One texel of bare road, between the lines.
        Mesh::Vertex& vertex = vertices.emplace_back(Mesh::Vertex{.uv = {0.3F, 0}});
        Eigen::Map<Eigen::Vector3f>(vertex.position.data()) = (toMesh * place).cast<float>();
        Eigen::Map<Eigen::Vector3f>(vertex.normal.data()) =
            (forNormals * normal).normalized().cast<float>();
        return static_cast<std::uint32_t>(vertices.size() - 1);
    };
    const bool mirrors = toMesh.linear().determinant() < 0;
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        triangles.push_back({a, mirrors ? c : b, mirrors ? b : c});
    };
    const auto addFace = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        const Vec3 normal = (b - a).cross(c - a);
        const std::array corners{addVertex(a, normal), addVertex(b, normal), addVertex(c, normal)};
        addTriangle(corners[0], corners[1], corners[2]);
    };
    std::vector<Vec3> top;
    std::vector<Vec3> bottom;
    for (std::size_t i = 0; i < m_top.places.size(); ++i) {
        const Vec2& place = m_top.places[i];
        const double step = m_narrowest / 8;
        const auto fall = [&](const Vec2& way) {
            return heightAt(place - way * step) - heightAt(place + way * step);
        };
        addVertex(top.emplace_back(atHeight(place, m_top.heights[i])),
                  {fall(Vec2::UnitX()), 2 * step, fall(Vec2::UnitY())});
        bottom.emplace_back(top.back()
                            + (i < m_corners.size() ? m_corners[i].down : levelAt(place).second));
    }
    for (const auto& [a, b, c] : m_top.triangles)
        addTriangle(a, c, b);
    const auto topCount = static_cast<std::uint32_t>(triangles.size());

    const bool solid = !m_corners.front().down.isZero(0);
    for (std::size_t i = 0; solid && i < m_top.triangles.size(); ++i)
        addFace(bottom[m_top.triangles[i][0]], bottom[m_top.triangles[i][1]],
                bottom[m_top.triangles[i][2]]);
    for (std::size_t i = 0; solid && i < m_corners.size(); ++i) {
        const std::size_t next = (i + 1) % m_corners.size();
        if (m_corners[i].kind == Corner::Kind::MouthMiddle) {
            addFace(bottom[next], bottom[i], bottom[i - 1]);
        } else if (m_corners[i].kind != Corner::Kind::MouthStart) {
            addFace(top[i], top[next], bottom[next]);
            addFace(top[i], bottom[next], bottom[i]);
        }
    }
    const auto partOf = [&](const SweepMaterial& material, std::uint32_t first, std::size_t end) {
        return Mesh::Part{first,
                          static_cast<std::uint32_t>(end) - first,
                          material.color,
                          material.texture,
                          material.texture != nullptr,
                          {.given = true, .oneSided = solid}};
    };
    std::vector parts{partOf(materials.front(), 0, topCount)};
    if (solid)
        parts.push_back(partOf(materials[std::min<std::size_t>(1, materials.size() - 1)], topCount,
                               triangles.size()));
    return {std::move(vertices), std::move(triangles), std::move(parts)};
}

void JunctionSurface::layBeds()
{
    const auto across = [this](const Vec2& left, const Vec2& right) {
        RoadBed::Section section{atHeight(left, heightAt(left)), atHeight(right, heightAt(right))};
        double sag = 0;
        for (const double t : {0.2, 0.4, 0.5, 0.6, 0.8})
            sag = std::max(sag, std::lerp(section.left.y(), section.right.y(), t)
                                    - heightAt(left + (right - left) * t));
        section.left.y() -= 1.5 * sag;
        section.right.y() -= 1.5 * sag;
        return section;
    };

    for (std::size_t i = 0; i < m_roads.size(); ++i) {
        m_beds.emplace_back();
        for (std::size_t k = 0; m_plans[i].stations[k].distance < m_roads[i].mouth; ++k)
            m_beds.back().push_back(
                across(fromAbove(m_roads[i].cuts[k].left), fromAbove(m_roads[i].cuts[k].right)));
        m_beds.back().push_back({m_roads[i].atMouth.left, m_roads[i].atMouth.right});
    }
    for (const KerbLine& kerb : m_kerbs) {
        m_beds.emplace_back();
        for (const KerbLine::Point& point : kerb.points)
            m_beds.back().push_back(
                across(point.place, point.place - point.outwards * 0.9 * m_narrowest));
    }
}

bool JunctionSurface::covers(const Vec3& place) const
{
    bool inside = false;
    for (std::size_t i = 0; i < m_corners.size(); ++i) {
        const Vec2& a = m_top.places[i];
        const Vec2& b = m_top.places[(i + 1) % m_corners.size()];
        if ((a.y() > place.z()) != (b.y() > place.z())
            && place.x() < std::lerp(a.x(), b.x(), (place.z() - a.y()) / (b.y() - a.y())))
            inside = !inside;
    }
    return inside;
}

bool JunctionSurface::isOnOtherRoad(const Vec3& place, std::uint32_t path, double margin) const
{
    for (std::size_t i = 0; i < m_roads.size(); ++i) {
        // Behind its start, a road has only the round end that its plan gives it.
        if (const RoadPlan::Foot foot = m_further[i].footOf(fromAbove(place));
            m_roads[i].path != path && foot.distance > 0 && foot.clearance < margin)
            return true;
    }
    return false;
}

} // namespace camber
