#include "core/curve/math/arc_length.h"

#include "core/curve/math/avx2.h"

#include <limits>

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
    return runWide([&cubic, middle, radius] {
        double speeds[8];
        for (int i = 0; i < 8; ++i)
            speeds[i] = norm(cubic.velocity(middle + radius * nodes[i]));
        double terms[4];
        for (int i = 0; i < 4; ++i)
            terms[i] = weights[i] * (speeds[i] + speeds[i + 4]);
        return radius * ((terms[0] + terms[2]) + (terms[1] + terms[3]));
    });
}

/// A panel measured as two halves.
struct Halves {
    double middle;
    double left;
    double right;
    bool settled; ///< They agree with the panel measured whole.

    /// Part of a panel that has settled is `trusted`, and one half then tells the other, unless
    /// they are so short that the difference would be mostly error.
    Halves(const Cubic& cubic, double from, double to, double whole, bool trusted = false)
        : middle(0.5 * (from + to)), left(panelLength(cubic, from, middle)),
          right(trusted && whole > 0.02 * cubic.size ? whole - left
                                                     : panelLength(cubic, middle, to)),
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

double& parameterOf(double& parameter)
{
    return parameter;
}

double& parameterOf(ArcStation& station)
{
    return station.c0;
}

/// Places that want the parameters at distances step, 2 step, and so on.
template <class Rung>
struct Ladder {
    double step = 1;
    std::span<Rung> rungs;
    int placed = 0;

    [[nodiscard]] double nextDistance() const
    {
        return placed < std::ssize(rungs) ? (placed + 1) * step
                                          : std::numeric_limits<double>::infinity();
    }

    /// Fills the rungs on a stretch that begins at `distance` and runs between two parameters.
    void fill(const Quintic<double> quintic, double distance, double length, double from, double to)
    {
        const auto last = static_cast<int>(
            std::min((distance + length) / step, static_cast<double>(rungs.size())));
        const double start = distance / length;
        const double stride = step / length;
        for (int i = placed; i < last; ++i)
            parameterOf(rungs[i]) =
                std::min(to, std::max(from, quintic.at((i + 1) * stride - start)));
        placed = std::max(placed, last);
    }

    void finish(double to)
    {
        for (Rung& beyond : rungs.subspan(placed))
            parameterOf(beyond) = to;
    }
};

/// The inner ones of places that divide `length` evenly. Sets the outer two.
template <class Rung>
Ladder<Rung> evenLadder(double length, std::span<Rung> rungs)
{
    parameterOf(rungs.front()) = 0;
    parameterOf(rungs.back()) = 1;
    return {length / static_cast<double>(rungs.size() - 1), rungs.subspan(1, rungs.size() - 2)};
}

/// Fills ladders by halving until a quintic fits the parameter against distance, then reading every
/// rung in that stretch off the quintic. No rung needs an iteration of its own, and the cuts do not
/// depend on the distances asked for, so the answer is continuous in them.
class Spacer {
public:
    /// Errors are about a millionth of `scale`.
    Spacer(const Cubic& cubic, double scale, Ladder<double> parameters,
           Ladder<ArcStation> stations = {})
        : m_cubic(cubic), m_tolerance(std::max(3e-5 * scale, 1e-10 * cubic.size)),
          m_parameters(parameters), m_stations(stations)
    {
    }

    void run(double from, double to, double length)
    {
        walk(jetAt(from), jetAt(to), length, false);
        m_parameters.finish(to);
        m_stations.finish(to);
    }

private:
    /// Per unit of distance. Where the cubic is at rest the slope is infinite; 0 fits no better, so
    /// the halving goes on there too.
    [[nodiscard]] Jet jetAt(double t) const
    {
        const Triple velocity = m_cubic.velocity(t);
        const double squaredSpeed = squaredNorm(velocity);
        if (squaredSpeed <= 1e-24 * m_cubic.size * m_cubic.size)
            return {t, 0, 0};
        const double inverse = 1 / squaredSpeed;
        return {t, std::sqrt(inverse), -dot(velocity, m_cubic.acceleration(t)) * inverse * inverse};
    }

    static Quintic<double> fit(const Jet& from, const Jet& to, double length)
    {
        return Quintic<double>::through(
            {from.t, from.slope * length, from.bend * (length * length)},
            {to.t, to.slope * length, to.bend * (length * length)});
    }

    /// Whether one quintic spans the panel within tolerance. Two, one a half, then do 64 times
    /// better. The slope shows an error that happens to be zero in the middle.
    [[nodiscard]] bool fits(const Jet& from, const Jet& middle, const Jet& to,
                            const Halves& halves) const
    {
        const double length = halves.length();
        const Quintic<double> quintic = fit(from, to, length);
        const double x = halves.left / length;
        const double error = std::abs(quintic.at(x) - middle.t)
                             + 0.12 * std::abs(quintic.slopeAt(x) - middle.slope * length);
        // Tilt follows the parameter, so that must be right even where the cubic hardly moves.
        return error * std::max(length / (to.t - from.t), 0.5 * m_cubic.size) <= m_tolerance;
    }

    void walk(const Jet& from, const Jet& to, double whole, bool trusted)
    {
        const double nextTarget = std::min(m_parameters.nextDistance(), m_stations.nextDistance());
        if (std::isinf(nextTarget))
            return;
        const Halves halves(m_cubic, from.t, to.t, whole, trusted);
        const double length = halves.length();
        if (halves.settled && nextTarget > m_distance + length) {
            m_distance += length;
            return;
        }
        if (length <= 1e-12 * m_cubic.size || to.t - from.t <= narrowestPanel) {
            place({.c0 = from.t, .c1 = to.t - from.t}, from.t, to.t, length);
            return;
        }
        const Jet middle = jetAt(halves.middle);
        if (halves.settled && fits(from, middle, to, halves)) {
            place(fit(from, middle, halves.left), from.t, middle.t, halves.left);
            place(fit(middle, to, halves.right), middle.t, to.t, halves.right);
        } else {
            walk(from, middle, halves.left, halves.settled);
            walk(middle, to, halves.right, halves.settled);
        }
    }

    void place(const Quintic<double>& quintic, double from, double to, double length)
    {
        if (length <= 0)
            return;
        runWide([&] {
            m_parameters.fill(quintic, m_distance, length, from, to);
            m_stations.fill(quintic, m_distance, length, from, to);
        });
        m_distance += length;
    }

    const Cubic& m_cubic;
    double m_tolerance;
    Ladder<double> m_parameters;
    Ladder<ArcStation> m_stations;
    double m_distance = 0;
};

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

void spaceEvenly(const Cubic& cubic, double length, std::span<ArcStation> stations,
                 std::span<double> parameters)
{
    const Ladder<double> first = evenLadder(length, parameters);
    const Ladder<ArcStation> second = evenLadder(length, stations);
    Spacer(cubic, std::min(first.step, second.step), first, second).run(0, 1, length);
}

double parameterBetween(const Cubic& cubic, double from, double to, double fraction)
{
    if (fraction >= 1)
        return to;
    const double length = arcLength(cubic, from, to);
    if (fraction * length <= 1e-20 * cubic.size)
        return from;
    double found = from;
    Spacer(cubic, length, {fraction * length, {&found, 1}}).run(from, to, length);
    return found;
}

} // namespace camber::detail
