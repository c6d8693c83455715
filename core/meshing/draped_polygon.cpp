#include "core/meshing/draped_polygon.h"

#include "core/ground/polygon.h"

#include <map>
#include <set>

namespace camber {
namespace {

/// Triangles, as the corner that is to the left of each directed edge.
class Triangulation {
public:
    using Edge = std::pair<int, int>;

    explicit Triangulation(const std::vector<Vec2>& places) : m_places(places) {}

    [[nodiscard]] double twiceArea(int a, int b, int c) const
    {
        const Vec2 first = m_places[b] - m_places[a];
        const Vec2 second = m_places[c] - m_places[a];
        return first.x() * second.y() - first.y() * second.x();
    }

    void add(int a, int b, int c)
    {
        for (const auto& [from, to, third] : {std::array{a, b, c}, {b, c, a}, {c, a, b}}) {
            m_left[{from, to}] = third;
            m_unchecked.emplace_back(from, to);
        }
    }

    [[nodiscard]] bool isInner(const Edge& edge) const
    {
        return m_left.contains(edge) && m_left.contains({edge.second, edge.first});
    }
    [[nodiscard]] const std::map<Edge, int>& edges() const { return m_left; }

    /// How far the middle of an inner edge is from the corners around it, and from the outline
    /// there.
    [[nodiscard]] double roomAtMiddle(const Edge& edge) const
    {
        const Vec2 middle = (m_places[edge.first] + m_places[edge.second]) / 2;
        double room = (m_places[edge.first] - middle).norm();
        for (const auto& [a, b] : {edge, Edge(edge.second, edge.first)}) {
            const int apex = m_left.at({a, b});
            room = std::min(room, (m_places[apex] - middle).norm());
            for (const int end : {a, b})
                room =
                    isInner({end, apex})
                        ? room
                        : std::min(room, distanceToSegment(middle, m_places[end], m_places[apex]));
        }
        return room;
    }

    void split(const Edge& edge, int middle)
    {
        const auto [a, b] = edge;
        const auto [left, right] = remove(edge);
        add(a, middle, left);
        add(middle, b, left);
        add(b, middle, right);
        add(middle, a, right);
    }

    /// Whether two sides of the polygon that has all the places as its corners cross or touch.
    [[nodiscard]] bool crossesItself() const
    {
        const auto count = static_cast<int>(m_places.size());
        const auto straddles = [&](int a, int b) {
            return twiceArea(a, (a + 1) % count, b) * twiceArea(a, (a + 1) % count, (b + 1) % count)
                   < 0;
        };
        const auto boxOf = [&](int a) {
            return Eigen::AlignedBox2d(m_places[a]).extend(m_places[(a + 1) % count]);
        };
        for (int a = 0; a < count; ++a) {
            for (int b = 0; b < a; ++b) {
                if (m_places[a] == m_places[b]
                    || (boxOf(a).intersects(boxOf(b)) && straddles(a, b) && straddles(b, a)))
                    return true;
            }
        }
        return false;
    }

    /// Lawson's flips, of each edge whose two opposite angles add up to more than half a turn.
    void makeDelaunay()
    {
        for (std::size_t flips = 100 * m_left.size(); !m_unchecked.empty() && flips > 0;) {
            const auto [a, b] = m_unchecked.back();
            m_unchecked.pop_back();
            if (!isInner({a, b}))
                continue;
            const int left = m_left[{a, b}];
            const int right = m_left[{b, a}];
            const auto angleAt = [&](int corner, int from, int to) {
                return std::atan2(
                    std::abs(twiceArea(corner, from, to)),
                    (m_places[from] - m_places[corner]).dot(m_places[to] - m_places[corner]));
            };
            if (angleAt(left, a, b) + angleAt(right, b, a) <= radians(180) + 1e-9
                || !(twiceArea(a, right, left) > 0 && twiceArea(b, left, right) > 0))
                continue;
            remove({a, b});
            add(a, right, left);
            add(b, left, right);
            --flips;
        }
    }

private:
    /// Gives the corners on either side. The outer edges stay, for new triangles to take over.
    std::pair<int, int> remove(const Edge& edge)
    {
        return {m_left.extract(edge).mapped(), m_left.extract({edge.second, edge.first}).mapped()};
    }

    const std::vector<Vec2>& m_places;
    std::map<Edge, int> m_left;
    std::vector<Edge> m_unchecked;
};

} // namespace

std::optional<DrapedPolygon> drapePolygon(std::vector<Vec2> outline, std::vector<double> heights,
                                          const std::function<double(const Vec2&)>& heightAt,
                                          double tolerance, double spacing)
{
    constexpr std::size_t mostPlaces = 4000;
    DrapedPolygon made{std::move(outline), std::move(heights)};
    const double area = signedArea(made.places);
    Triangulation mesh(made.places);
    if (!(area > 0) || mesh.crossesItself())
        return std::nullopt;
    for (const auto& [a, b, c] : triangulate(made.places)) {
        if (mesh.twiceArea(a, b, c) < -1e-12 * area)
            return std::nullopt;
        mesh.add(a, b, c);
    }
    std::set<Triangulation::Edge> checked;
    for (bool split = true; std::exchange(split, false);) {
        mesh.makeDelaunay();
        std::vector<Triangulation::Edge> edges;
        for (const auto& [edge, left] : mesh.edges()) {
            if (edge.first < edge.second && checked.insert(edge).second)
                edges.push_back(edge);
        }
        for (const Triangulation::Edge& edge : edges) {
            const Vec2 from = made.places[edge.first];
            const Vec2 along = made.places[edge.second] - from;
            const auto strays = [&](double t) {
                return std::abs(heightAt(from + along * t)
                                - std::lerp(made.heights[edge.first], made.heights[edge.second], t))
                       > tolerance;
            };
            if (!mesh.isInner(edge) || made.places.size() >= mostPlaces
                || mesh.roomAtMiddle(edge) < spacing
                || std::ranges::none_of(std::array{0.5, 0.25, 0.75}, strays))
                continue;
            made.places.emplace_back(from + along / 2);
            made.heights.push_back(heightAt(made.places.back()));
            mesh.split(edge, static_cast<int>(made.places.size()) - 1);
            split = true;
        }
    }
    for (const auto& [edge, left] : mesh.edges()) {
        if (edge.first < edge.second && edge.first < left)
            made.triangles.push_back({edge.first, edge.second, left});
    }
    return made;
}

} // namespace camber
