#include "core/curve/bake/bends.h"

namespace camber::detail {
namespace {

/// A corner that turns further than this, 10°, is taken from rest.
constexpr double sharpCornerCosine = 0.984807753012208;

/// Halves a segment until a bound on each piece's curvature is close to the truth. Bounds, unlike
/// samples, cannot miss the apex of a hairpin.
class BendCapper {
public:
    BendCapper(const Bake& bake, int segment, double top, double lateral,
               std::vector<BendSpan>& caps)
        : m_cubic(bake.segments[segment].cubic), m_offset(bake.offsets[segment]),
          m_end(bake.offsets[segment + 1]), m_top(top), m_lateral(lateral), m_caps(caps)
    {
        const auto& legs = m_cubic.legs;
        m_inLine = turning(legs[0], legs[1], legs[2]) <= 1e-9 * (m_cubic.size * m_cubic.size);
    }

    void cap(double from, double to, int depth)
    {
        const Triple first = m_cubic.leg(from, from);
        const Triple middle = m_cubic.leg(from, to);
        const Triple last = m_cubic.leg(to, to);
        const Triple mean = first + middle + last;
        const double least = std::min({dot(first, mean), dot(middle, mean), dot(last, mean)});
        const double width = to - from;
        if (m_inLine && least >= 0 && squaredNorm(mean) > 0) {
            add(from, to, m_top);
            return;
        }

        const double slowest = least > 0 ? least / norm(mean) : 0;
        const double tightest = radiusOf(slowest, turning(first, middle, last), width);
        const double widest = std::max(radiusOf(norm(first), 2 * norm(cross(first, middle)), width),
                                       radiusOf(norm(last), 2 * norm(cross(middle, last)), width));
        const double slack = depth < 6 ? 1.005 : 1.5;
        if (m_lateral * tightest >= m_top
            || (tightest > 0 && std::min(m_top / m_lateral, widest) <= tightest * slack)) {
            add(from, to, m_lateral * tightest);
        } else if (depth == 20) {
            // A cusp or a zero handle. A cap of 0 along a piece would never be left.
            add(from, to, m_lateral * std::max(tightest, 1e-12 * m_cubic.size));
        } else {
            cap(from, from + width / 2, depth + 1);
            cap(from + width / 2, to, depth + 1);
        }
    }

private:
    /// The largest control point of the cross product of the velocity with its change.
    static double turning(const Triple& first, const Triple& middle, const Triple& last)
    {
        return std::sqrt(
            std::max({4 * squaredNorm(cross(first, middle)), squaredNorm(cross(first, last)),
                      4 * squaredNorm(cross(middle, last))}));
    }

    static double radiusOf(double leg, double turn, double width)
    {
        if (leg == 0)
            return 0;
        return turn > 0 ? 3 * leg * width * (leg * leg / turn) : infinity;
    }

    void add(double from, double to, double cap)
    {
        const double start = m_offset;
        m_offset = to < 1 ? std::min(m_end, start + arcLength(m_cubic, from, to)) : m_end;
        cap = std::min(cap, m_top);
        BendSpan stretch = {start, m_offset, cap, cap};
        if (from > 0 && cap < m_top && m_caps.back().last < m_top) {
            // Joined up, so that the speed does not go by steps.
            stretch.first = m_caps.back().last = std::min(cap, m_caps.back().last);
        }
        if (cap == m_top && !m_caps.empty() && m_caps.back().first == m_top)
            m_caps.back().to = m_offset;
        else
            m_caps.push_back(stretch);
    }

    const Cubic& m_cubic;
    double m_offset;
    double m_end;
    double m_top;
    double m_lateral;
    std::vector<BendSpan>& m_caps;
    bool m_inLine = false;
};

/// A slight kink counts as a bend that is one bake interval long.
double cornerRadius(const Bake& bake, int before, int after)
{
    const Triple arriving = bake.segments[before].cubic.tangent(1);
    const Triple leaving = bake.segments[after].cubic.tangent(0);
    const double turn = norm(leaving - arriving);
    if (dot(arriving, leaving) < sharpCornerCosine)
        return 0;
    return turn > 1e-9 ? bake.interval / turn : infinity;
}

} // namespace

void capBends(const Bake& bake, double top, double lateral, std::vector<BendSpan>& caps)
{
    caps.clear();
    if (lateral == 0) {
        caps.push_back({0, bake.length, top, top});
        return;
    }
    int before = bake.settings.closed ? bake.lastLive : -1;
    for (int segment = bake.firstLive; segment <= bake.lastLive; ++segment) {
        if (bake.contributions[segment].length == 0)
            continue;
        const double start = bake.offsets[segment];
        const double corner = before >= 0 ? lateral * cornerRadius(bake, before, segment) : top;
        if (corner < top)
            caps.push_back({start, start, corner, corner});
        BendCapper(bake, segment, top, lateral, caps).cap(0, 1, 0);
        before = segment;
    }
}

} // namespace camber::detail
