#include "core/curve/arc_length.h"

namespace camber::detail {
namespace {

/// Halving stops at this width in parameter, which bounds the work at a cusp.
constexpr double narrowestPanel = 0x1p-30;

/// Eight-point Gauss-Lobatto quadrature of the speed. Unlike Gauss-Legendre it looks at both ends,
/// so a hook beside a tiny handle cannot slip between its nodes.
double panelLength(const Cubic& cubic, double from, double to)
{
    static constexpr double nodes[8] = {
        -1, -0.8717401485096066, -0.5917001814331423, -0.2092992179024789,
        1,  0.8717401485096066,  0.5917001814331423,  0.2092992179024789};
    static constexpr double weights[4] = {1.0 / 28, 0.21070422714350604, 0.34112269248350436,
                                          0.41245879465870388};
    const double middle = 0.5 * (from + to);
    const double radius = 0.5 * (to - from);
    double speeds[8];
    for (int i = 0; i < 8; ++i)
        speeds[i] = norm(cubic.velocity(middle + radius * nodes[i]));
    double terms[4];
    for (int i = 0; i < 4; ++i)
        terms[i] = weights[i] * (speeds[i] + speeds[i + 4]);
    return radius * ((terms[0] + terms[2]) + (terms[1] + terms[3]));
}

/// A panel measured as two halves.
struct Halves {
    double middle;
    double left;
    double right;
    bool settled; ///< They agree with the panel measured whole.

    Halves(const Cubic& cubic, double from, double to, double whole)
        : middle(0.5 * (from + to)), left(panelLength(cubic, from, middle)),
          right(panelLength(cubic, middle, to)),
          settled(std::abs(length() - whole) <= 1e-10 * cubic.size || to - from <= narrowestPanel)
    {
    }

    [[nodiscard]] double length() const { return left + right; }
};

double refinedLength(const Cubic& cubic, double from, double to, double whole)
{
    const Halves halves(cubic, from, to, whole);
    if (halves.settled)
        return halves.length();
    return refinedLength(cubic, from, halves.middle, halves.left)
           + refinedLength(cubic, halves.middle, to, halves.right);
}

/// Finds the parameters at distances step, 2 step, ... by halving until a quintic fits the
/// parameter against distance, then reading every station in that stretch off the quintic. No
/// station needs an iteration of its own, and the cuts do not depend on the distances asked for, so
/// the answer is continuous in them.
class Spacer {
public:
    Spacer(const Cubic& cubic, double step, double tolerance, std::span<Station> stations)
        : m_cubic(cubic), m_step(step), m_tolerance(std::max(tolerance, 1e-10 * cubic.size)),
          m_stations(stations)
    {
    }

    void run(double from, double to, double length)
    {
        walk(stationAt(from), stationAt(to), length);
        for (Station& beyond : m_stations.subspan(m_placed))
            beyond.t = to;
    }

private:
    /// Per unit of distance. Where the cubic is at rest the slope is infinite; 0 fits no better, so
    /// the halving goes on there too.
    [[nodiscard]] Station stationAt(double t) const
    {
        const Triple velocity = m_cubic.velocity(t);
        const double squaredSpeed = squaredNorm(velocity);
        if (squaredSpeed <= 1e-24 * m_cubic.size * m_cubic.size)
            return {t, 0, 0};
        const double inverse = 1 / squaredSpeed;
        return {t, std::sqrt(inverse), -dot(velocity, m_cubic.acceleration(t)) * inverse * inverse};
    }

    static Quintic fit(const Station& from, const Station& to, double length)
    {
        return {{from.t, from.slope * length, from.bend * (length * length)},
                {to.t, to.slope * length, to.bend * (length * length)}};
    }

    /// Whether one quintic spans the panel within tolerance. Two, one a half, then do 64 times
    /// better. The slope shows an error that happens to be zero in the middle.
    [[nodiscard]] bool fits(const Station& from, const Station& middle, const Station& to,
                            const Halves& halves) const
    {
        const double length = halves.length();
        const Quintic quintic = fit(from, to, length);
        const double x = halves.left / length;
        const double error = std::abs(quintic.at(x) - middle.t)
                             + 0.12 * std::abs(quintic.slopeAt(x) - middle.slope * length);
        return error * length <= m_tolerance * (to.t - from.t);
    }

    void walk(const Station& from, const Station& to, double whole)
    {
        if (m_placed == m_stations.size())
            return;
        const Halves halves(m_cubic, from.t, to.t, whole);
        const double length = halves.length();
        const double nextTarget = static_cast<double>(m_placed + 1) * m_step;
        if (halves.settled && nextTarget > m_distance + length) {
            m_distance += length;
            return;
        }
        if (length <= m_tolerance / 1024 || to.t - from.t <= narrowestPanel) {
            const double width = to.t - from.t;
            place({{from.t, width, 0}, {to.t, width, 0}}, from.t, to.t, length);
            return;
        }
        const Station middle = stationAt(halves.middle);
        if (halves.settled && fits(from, middle, to, halves)) {
            place(fit(from, middle, halves.left), from.t, middle.t, halves.left);
            place(fit(middle, to, halves.right), middle.t, to.t, halves.right);
        } else {
            walk(from, middle, halves.left);
            walk(middle, to, halves.right);
        }
    }

    void place(const Quintic& quintic, double from, double to, double length)
    {
        if (length <= 0)
            return;
        const double reach = (m_distance + length) / m_step;
        const int last = static_cast<int>(std::min(reach, static_cast<double>(m_stations.size())));
        const double start = m_distance / length;
        const double stride = m_step / length;
        Station* const stations = m_stations.data();
        for (int i = static_cast<int>(m_placed); i < last; ++i)
            stations[i].t = std::min(to, std::max(from, quintic.at((i + 1) * stride - start)));
        m_placed = std::max(m_placed, static_cast<std::size_t>(last));
        m_distance += length;
    }

    const Cubic& m_cubic;
    double m_step;
    double m_tolerance;
    std::span<Station> m_stations;
    std::size_t m_placed = 0;
    double m_distance = 0;
};

/// What Spacer::fits() allows, in steps.
constexpr double spacingTolerance = 5e-5;

} // namespace

double arcLength(const Cubic& cubic, double from, double to)
{
    if (cubic.straight)
        return norm(cubic.linear) * (to - from);
    return refinedLength(cubic, from, to, panelLength(cubic, from, to));
}

double roughLength(const Cubic& cubic)
{
    return panelLength(cubic, 0, 1);
}

void spaceEvenly(const Cubic& cubic, double step, std::span<Station> stations)
{
    const std::size_t cells = stations.size() - 1;
    stations.front().t = 0;
    stations.back().t = 1;
    Spacer(cubic, step, spacingTolerance * step, stations.subspan(1, cells - 1))
        .run(0, 1, step * static_cast<double>(cells));
}

double parameterBetween(const Cubic& cubic, double from, double to, double fraction)
{
    if (fraction >= 1)
        return to;
    const double length = arcLength(cubic, from, to);
    if (fraction * length <= 1e-20 * cubic.size)
        return from;
    Station found{};
    Spacer(cubic, fraction * length, spacingTolerance * length, {&found, 1}).run(from, to, length);
    return found.t;
}

} // namespace camber::detail
