#include "core/curve/math/arc_length.h"

#include "core/curve/math/avx2.h"

#include <limits>

namespace camber::detail {
namespace {

/// Halving stops at this width in parameter, which bounds the work at a cusp.
constexpr double narrowestPanel = 0x1p-30;

/// Eight-point Gauss-Lobatto quadrature of the speed. Unlike Gauss-Legendre it looks at both ends,
/// so a hook beside a tiny handle cannot slip between its nodes.
constexpr double nodes[8] = {-1, -0.8717401485096066, -0.5917001814331423, -0.2092992179024789,
                             1,  0.8717401485096066,  0.5917001814331423,  0.2092992179024789};
constexpr double weights[4] = {1.0 / 28, 0.21070422714350604, 0.34112269248350436,
                               0.41245879465870388};

/// `speedAt` is given the index of a node.
template <class Number, class SpeedAt>
CAMBER_INLINE Number quadrature(const Number& radius, const SpeedAt& speedAt)
{
    const auto term = [&](int i) CAMBER_INLINE_LAMBDA {
        return weights[i] * (speedAt(i) + speedAt(i + 4));
    };
    return radius * ((term(0) + term(2)) + (term(1) + term(3)));
}

double panelLength(const Cubic& cubic, double from, double to)
{
    const double middle = 0.5 * (from + to);
    const double radius = 0.5 * (to - from);
    return runWide([&cubic, middle, radius] {
        double speeds[8];
        for (int i = 0; i < 8; ++i)
            speeds[i] = norm(cubic.velocity(middle + radius * nodes[i]));
        return quadrature(radius, [&](int i) CAMBER_INLINE_LAMBDA { return speeds[i]; });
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
    static bool infersRight(const Cubic& cubic, double whole, bool trusted)
    {
        return trusted && whole > 0.02 * cubic.size;
    }

    Halves(const Cubic& cubic, double from, double to, double whole, double leftLength,
           double rightLength)
        : middle(0.5 * (from + to)), left(leftLength), right(rightLength),
          settled(std::abs(length() - whole) <= 1e-10 * cubic.size || to - from <= narrowestPanel)
    {
    }

    static Halves measure(const Cubic& cubic, double from, double to, double whole,
                          bool trusted = false)
    {
        const double middle = 0.5 * (from + to);
        const double left = panelLength(cubic, from, middle);
        return {cubic,
                from,
                to,
                whole,
                left,
                infersRight(cubic, whole, trusted) ? whole - left : panelLength(cubic, middle, to)};
    }

    [[nodiscard]] double length() const { return left + right; }
};

double refinedLength(const Cubic& cubic, double from, double to, double whole)
{
    const Halves halves = Halves::measure(cubic, from, to, whole);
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
    template <int Width>
    CAMBER_INLINE void fill(const Quintic<double>& quintic, double distance, double length,
                            double from, double to)
    {
        const auto count = static_cast<int>(rungs.size());
        const auto last = static_cast<int>(std::min<double>((distance + length) / step, count));
        const double start = distance / length;
        const double stride = step / length;
        // Too many at once is quicker than the right number. The next stretch overwrites the rest.
        constexpr int batch = std::is_same_v<Rung, double> ? 8 : 4;
        static constexpr double ranks[] = {1, 2, 3, 4, 5, 6, 7, 8};
        for (int first = placed; first < last; first += batch) {
            double found[batch];
            for (int i = 0; i < batch; i += Width) {
                const auto x =
                    (loaded<Lanes<Width>>(ranks + i) + static_cast<double>(first)) * stride - start;
                storeAt(found + i,
                        lesser(spread<Width>(to), greater(spread<Width>(from), quintic.at(x))));
            }
            if (first + batch <= count) {
                for (int i = 0; i < batch; ++i)
                    parameterOf(rungs[first + i]) = found[i];
            } else {
                for (int i = 0; i < batch; ++i)
                    parameterOf(rungs[std::min(first + i, count - 1)]) =
                        found[std::min(i, count - 1 - first)];
            }
        }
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

/// Per unit of distance. Where the cubic is at rest the slope is infinite; 0 fits no better, so the
/// halving goes on there too.
template <int Width>
CAMBER_INLINE JetOf<Lanes<Width>> jetAt(const Cubic& cubic, const Lanes<Width>& t)
{
    using Number = Lanes<Width>;
    const LaneCubic<Width> lanes = {cubic};
    const auto velocity = lanes.velocity(t);
    const Number squaredSpeed = squaredNorm(velocity);
    const Number inverse = 1.0 / squaredSpeed;
    const double least = 1e-24 * cubic.size * cubic.size;
    return {t, squaredSpeed <= least ? Number{} : squareRoots<Width>(inverse),
            squaredSpeed <= least ? Number{}
                                  : -dot(velocity, lanes.acceleration(t)) * inverse * inverse};
}

template <class Number>
CAMBER_INLINE Quintic<Number, Number> fit(const JetOf<Number>& from, const JetOf<Number>& to,
                                          const Number& length)
{
    return Quintic<Number, Number>::through(
        {from.t, from.slope * length, from.bend * (length * length)},
        {to.t, to.slope * length, to.bend * (length * length)});
}

/// How far off one quintic over a panel is, as a distance. Two, one a half, do 64 times better. The
/// slope shows an error that happens to be zero in the middle.
template <int Width, class Number = Lanes<Width>>
CAMBER_INLINE Number misfit(const Cubic& cubic, const JetOf<Number>& from,
                            const JetOf<Number>& middle, const JetOf<Number>& to,
                            const Number& left, const Number& length)
{
    const auto quintic = fit(from, to, length);
    const Number x = left / length;
    const Number error = magnitude(quintic.at(x) - middle.t)
                         + 0.12 * magnitude(quintic.slopeAt(x) - middle.slope * length);
    // Tilt follows the parameter, so that must be right even where the cubic hardly moves.
    return error * greater(length / (to.t - from.t), spread<Width>(0.5 * cubic.size));
}

/// The seven panels that a Spacer nearly always comes to in a whole cubic, worked out side by side.
/// The whole is panel 1, and the halves of panel n are 2n and 2n + 1. Below the first, they assume
/// Halves::infersRight().
struct Survey {
    static constexpr int panels = 8;
    // In eighths. Lane 0 measures the right half of the whole.
    static constexpr int starts[panels] = {4, 0, 0, 4, 0, 2, 4, 6};
    static constexpr int middles[panels] = {8, 4, 2, 6, 1, 3, 5, 7};
    static constexpr int ends[panels] = {8, 8, 4, 8, 2, 4, 6, 8};

    double slopes[12];
    double bends[12];
    double lefts[panels];
    double rights[panels];
    double misfits[panels];

    [[nodiscard]] Jet jet(int eighths) const
    {
        return {eighths / 8.0, slopes[eighths], bends[eighths]};
    }

    template <int Width>
    CAMBER_INLINE void make(const Cubic& cubic)
    {
        using Number = Lanes<Width>;
        const auto each = [](int first, const auto& valueOf) CAMBER_INLINE_LAMBDA {
            return lanesOf<Width>(
                [&](int n) CAMBER_INLINE_LAMBDA -> double { return valueOf(first + n); });
        };
#pragma GCC unroll 8
        for (int i = 0; i < panels; i += Width) {
            const Number middle = each(i, [](int n) { return (starts[n] + middles[n]) / 16.0; });
            const Number radius = each(i, [](int n) { return (middles[n] - starts[n]) / 16.0; });
            storeAt(lefts + i, quadrature(radius, [&](int node) CAMBER_INLINE_LAMBDA {
                        return squareRoots<Width>(squaredNorm(
                            LaneCubic<Width>{cubic}.velocity(middle + radius * nodes[node])));
                    }));
        }
#pragma GCC unroll 9
        for (int i = 0; i <= 8; i += Width) {
            const auto found = jetAt<Width>(cubic, each(i, [](int n) { return n / 8.0; }));
            storeAt(slopes + i, found.slope);
            storeAt(bends + i, found.bend);
        }
        rights[0] = rights[1] = lefts[0];
#pragma GCC unroll 8
        for (int n = 2; n < panels; ++n)
            rights[n] = (n % 2 == 0 ? lefts : rights)[n / 2] - lefts[n];
#pragma GCC unroll 8
        for (int i = 0; i < panels; i += Width) {
            const auto jets = [&](const int* places) CAMBER_INLINE_LAMBDA {
                return JetOf<Number>{each(i, [&](int n) { return places[n] / 8.0; }),
                                     each(i, [&](int n) { return slopes[places[n]]; }),
                                     each(i, [&](int n) { return bends[places[n]]; })};
            };
            storeAt(misfits + i, misfit<Width>(cubic, jets(starts), jets(middles), jets(ends),
                                               loaded<Number>(lefts + i), each(i, [&](int n) {
                                                   return lefts[n] + rights[n];
                                               })));
        }
    }
};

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
        walk(jetAt<1>(m_cubic, from), jetAt<1>(m_cubic, to), length, false, Survey::panels);
        finish(to);
    }

    /// As run() from 0 to 1, but sooner.
    void runWhole(double length)
    {
        runInLanes([&]<int Width>(WidthTag<Width>)
                       CAMBER_INLINE_LAMBDA { m_survey.make<Width>(m_cubic); });
        walk(m_survey.jet(0), m_survey.jet(8), length, false, 1);
        finish(1);
    }

private:
    void finish(double to)
    {
        m_parameters.finish(to);
        m_stations.finish(to);
    }

    /// `panel` is its number in the survey, if that is below Survey::panels.
    void walk(const Jet& from, const Jet& to, double whole, bool trusted, int panel)
    {
        const double nextTarget = std::min(m_parameters.nextDistance(), m_stations.nextDistance());
        if (std::isinf(nextTarget))
            return;
        const bool surveyed =
            panel == 1 || (panel < Survey::panels && Halves::infersRight(m_cubic, whole, trusted));
        const Halves halves = surveyed ? Halves(m_cubic, from.t, to.t, whole, m_survey.lefts[panel],
                                                m_survey.rights[panel])
                                       : Halves::measure(m_cubic, from.t, to.t, whole, trusted);
        const double length = halves.length();
        if (halves.settled && nextTarget > m_distance + length) {
            m_distance += length;
            return;
        }
        if (length <= 1e-12 * m_cubic.size || to.t - from.t <= narrowestPanel) {
            place({.c0 = from.t, .c1 = to.t - from.t}, from.t, to.t, length);
            return;
        }
        const Jet middle =
            surveyed ? m_survey.jet(Survey::middles[panel]) : jetAt<1>(m_cubic, halves.middle);
        if (halves.settled
            && (surveyed ? m_survey.misfits[panel]
                         : misfit<1>(m_cubic, from, middle, to, halves.left, length))
                   <= m_tolerance) {
            place(fit(from, middle, halves.left), from.t, middle.t, halves.left);
            place(fit(middle, to, halves.right), middle.t, to.t, halves.right);
        } else {
            const int firstHalf = surveyed ? 2 * panel : Survey::panels;
            walk(from, middle, halves.left, halves.settled, firstHalf);
            walk(middle, to, halves.right, halves.settled, firstHalf + 1);
        }
    }

    void place(const Quintic<double>& quintic, double from, double to, double length)
    {
        if (length <= 0)
            return;
        runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
            m_parameters.fill<Width>(quintic, m_distance, length, from, to);
            m_stations.fill<Width>(quintic, m_distance, length, from, to);
        });
        m_distance += length;
    }

    const Cubic& m_cubic;
    double m_tolerance;
    Ladder<double> m_parameters;
    Ladder<ArcStation> m_stations;
    double m_distance = 0;
    Survey m_survey;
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
    Spacer(cubic, std::min(first.step, second.step), first, second).runWhole(length);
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
