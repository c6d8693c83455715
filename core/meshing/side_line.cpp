#include "core/meshing/side_line.h"

#include <cmath>

namespace camber {
namespace {

/// The line turns by no more than this at a vertex, unless that is a corner.
const double cosineOfSlightTurn = std::cos(radians(8));
/// The search for where a loop closes goes no further than this many vertices each way.
constexpr std::size_t longestSearch = 150;

} // namespace

SideLine::SideLine(const Curve3D& curve, const BakedCurve3D& baked, const Course& course)
    : m_baked(baked), m_course(course)
{
    std::vector<double> ends{course.from};
    for (const auto& point : course.pointsWithin(curve, baked))
        ends.push_back(point.first);
    ends.push_back(course.to);
    // A loop starts and ends half way along its first span, so that its seam is like any other
    // point.
    if (course.isLoop) {
        ends.front() = (ends[0] + ends[1]) / 2;
        ends.push_back(ends.front() + course.length());
    }
    const auto add = [&](double offset, const Vec3& position, const Vec3& ahead, bool corner) {
        m_vertices.push_back({offset, offset, position, ahead, corner});
    };
    CourseFrame leaving = frameOn(baked, course, ends.front(), Approach::Leaving);
    add(ends.front(), leaving.origin(), leaving.ahead(), false);
    for (std::size_t i = 1; i < ends.size(); ++i) {
        const CourseFrame arriving = frameOn(baked, course, ends[i], Approach::Arriving);
        follow(ends[i], arriving, 0);
        leaving = frameOn(baked, course, ends[i], Approach::Leaving);
        const double cosine = arriving.ahead().dot(leaving.ahead());
        if (i + 1 == ends.size() || cosine > cosineOfSlightTurn)
            continue;
        const Vec3 gap = leaving.origin() - arriving.origin();
        const bool mitred = gap.dot(arriving.ahead()) > 0 && cosine > -0.87;
        if (mitred)
            add(ends[i],
                arriving.origin() + arriving.ahead() * gap.dot(arriving.ahead()) / (1 + cosine),
                leaving.ahead(), true);
        else
            m_vertices.back().corner = true;
        add(ends[i], leaving.origin(), leaving.ahead(), !mitred && gap.norm() > 1e-6 * m_reach);
    }
    cutLoops();

    const auto first = std::ranges::find_if(m_vertices, &Vertex::corner);
    if (course.isLoop && first != m_vertices.end()) {
        const std::vector<Vertex> before(m_vertices.begin() + 1, first + 1);
        m_vertices.erase(m_vertices.begin(), first);
        for (const Vertex& vertex : before)
            m_vertices.push_back({vertex.arriving + course.length(),
                                  vertex.leaving + course.length(), vertex.position, vertex.ahead,
                                  vertex.corner});
    }
}

void SideLine::follow(double offset, const CourseFrame& frame, int depth)
{
    m_reach = std::max(m_reach, std::abs(frame.shift.x()));
    // Twice at least, so that no S hides between the ends.
    if (depth < 2
        || (depth < 12 && m_vertices.back().ahead.dot(frame.ahead()) < cosineOfSlightTurn)) {
        const double middle = (m_vertices.back().leaving + offset) / 2;
        follow(middle, frameOn(m_baked, m_course, middle), depth + 1);
        follow(offset, frame, depth + 1);
    } else {
        m_vertices.push_back({offset, offset, frame.origin(), frame.ahead()});
    }
}

void SideLine::cutLoops()
{
    const std::vector<Vertex> all = std::exchange(m_vertices, {});
    const auto turn = [&](const Vec3& a, const Vec3& b) { return a.cross(b).dot(m_course.up); };
    // Where the line so far is last crossed by what comes after `next`, as seen from above.
    const auto cutFrom = [&](std::size_t next) {
        const double window = 16 * m_reach;
        for (std::size_t i = m_vertices.size() - std::min(m_vertices.size(), longestSearch);
             i + 1 < m_vertices.size(); ++i) {
            const Vertex& a = m_vertices[i];
            const Vec3 way = m_vertices[i + 1].position - a.position;
            for (std::size_t k = next; k + 1 < std::min(all.size(), next + longestSearch); ++k) {
                const Vec3 other = all[k + 1].position - all[k].position;
                const double s = turn(all[k].position - a.position, other) / turn(way, other);
                const double t = turn(all[k].position - a.position, way) / turn(way, other);
                const double arriving = std::lerp(a.leaving, m_vertices[i + 1].arriving, s);
                const double leaving = std::lerp(all[k].leaving, all[k + 1].arriving, t);
                if (!(s >= 0 && s <= 1 && t >= 0 && t <= 1 && leaving - arriving < window))
                    continue;
                const Vertex crossing{arriving, leaving, a.position + way * s, all[k].ahead, true};
                m_vertices.resize(i + 1);
                m_vertices.push_back(crossing);
                m_cuts.emplace_back(arriving, leaving);
                return k + 1;
            }
        }
        return next;
    };
    for (std::size_t next = 0; next < all.size(); ++next) {
        const auto goesBack = [&] {
            return (all[next].position - m_vertices.back().position)
                       .dot(all[next].ahead + m_vertices.back().ahead)
                   < 0;
        };
        if (next > 0 && goesBack())
            next = cutFrom(next);
        m_vertices.push_back(all[next]);
    }
}

bool SideLine::skips(double offset) const
{
    return std::ranges::any_of(m_cuts, [&](const auto& cut) {
        const double at =
            m_course.isLoop && offset < cut.first ? offset + m_course.length() : offset;
        return at > cut.first && at < cut.second;
    });
}

std::optional<std::vector<SideLine::Station>> SideLine::stations(double spacing,
                                                                 std::int64_t most) const
{
    std::vector<double> distances{0};
    for (std::size_t i = 1; i < m_vertices.size(); ++i)
        distances.push_back(distances.back()
                            + (m_vertices[i].position - m_vertices[i - 1].position).norm());
    const auto stationAt = [](const Vertex& vertex) {
        return Station{vertex.arriving, vertex.leaving, vertex.position};
    };
    std::vector<Station> found{stationAt(m_vertices.front())};
    for (std::size_t start = 0, end = 1; end < m_vertices.size(); ++end) {
        if (!m_vertices[end].corner && end + 1 < m_vertices.size())
            continue;
        const double steps =
            std::max(1.0, std::round((distances[end] - distances[start]) / spacing));
        if (!(steps + double(found.size()) <= double(most + 1)))
            return std::nullopt;
        for (std::size_t step = 1, i = start; double(step) < steps; ++step) {
            const double distance =
                std::lerp(distances[start], distances[end], double(step) / steps);
            while (i + 1 < end && distances[i + 1] <= distance)
                ++i;
            const Vertex& a = m_vertices[i];
            const Vertex& b = m_vertices[i + 1];
            const double t = (distance - distances[i]) / (distances[i + 1] - distances[i]);
            const double offset = std::lerp(a.leaving, b.arriving, t);
            found.push_back({offset, offset});
            // On a mitre, or right at its foot, the offset alone does not say where.
            if (a.leaving == b.arriving || std::min(t, 1 - t) < 1e-6)
                found.back().position = a.position + (b.position - a.position) * t;
        }
        found.push_back(stationAt(m_vertices[end]));
        start = end;
    }
    return found;
}

} // namespace camber
