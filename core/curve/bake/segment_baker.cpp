#include "core/curve/bake/segment_baker.h"

#include "core/curve/math/avx2.h"
#include "core/curve/math/transport.h"

namespace camber::detail {
namespace {

/// The cosines of the turns that make a cell irregular (0.2 rad) and sharp (0.07 rad). Blending
/// ups errs by a sixteenth of the turn squared: 0.02° at most.
constexpr double irregularTurn = 0.98;
constexpr double sharpTurn = 0.9975;

constexpr int blockCells = 64;

/// A run of cells in columns, which each stage takes a register at a time.
template <int Width>
class CellBlock {
public:
    CAMBER_INLINE CellBlock(const Cubic& cubic, double step, std::span<ArcStation> stations)
        : m_cubic(cubic), m_cells(static_cast<int>(stations.size()) - 1)
    {
        // The last register is filled up with cells of no length, whose results are not used.
        for (int i = 0; i < m_cells + Width; i += Width)
            differentiate(i, step, lanesOf<Width>([&](int n) CAMBER_INLINE_LAMBDA {
                              return stations[std::min(i + n, m_cells)].t();
                          }));
        for (int i = 0; i < m_cells; i += Width)
            judge(i, step);
        for (int i = 0; i < m_cells; ++i) {
            const auto term = [&](int power) CAMBER_INLINE_LAMBDA {
                return static_cast<float>(m_terms[power - 2][i]);
            };
            if (m_straightness[i] >= irregularTurn)
                stations[i] = {{m_t[i], m_slope[i], term(2), term(3), term(4), term(5)}};
            else
                stations[i] = {{.c0 = m_t[i]}};
        }
    }

    /// Carries the first of `ups` to all the others.
    CAMBER_INLINE void carry(std::span<UpStation> ups) const
    {
        TripleColumns<blockCells> firstShift;
        TripleColumns<blockCells> secondNormal;
        TripleColumns<blockCells> secondShift;
        for (int i = 0; i < m_cells; i += Width) {
            // A sharp cell may give NaN here, which is never read.
            const auto step = DoubleReflection<Vector>::between(
                Vector::at(m_tangent, i), Vector::at(m_chord, i), Vector::at(m_tangent, i + 1));
            step.firstShift.storeIn(firstShift, i);
            step.secondNormal.storeIn(secondNormal, i);
            step.secondShift.storeIn(secondShift, i);
        }

        Triple up = ups.front().up;
        float hand = ups.front().hand;
        for (int i = 0; i < m_cells; ++i) {
            const bool sharp = m_straightness[i] < sharpTurn;
            ups[i] = {up, sharp, hand};
            if (sharp) [[unlikely]] {
                const CarriedUp carried =
                    carryAlong({ups[i].up, hand}, m_cubic, m_t[i], m_t[i + 1], m_t[i + 1]);
                up = carried.up;
                hand = static_cast<float>(carried.hand);
            } else {
                up = DoubleReflection<>{m_chord[i], firstShift[i], secondNormal[i], secondShift[i]}
                         .apply(up);
            }
        }
        ups.back() = {up, false, hand};
    }

private:
    using Number = Lanes<Width>;
    using Vector = Triples<Width>;

    [[nodiscard]] CAMBER_INLINE JetOf<Number> jet(int i) const
    {
        return {loaded<Number>(m_t + i), loaded<Number>(m_slope + i), loaded<Number>(m_bend + i)};
    }

    CAMBER_INLINE void differentiate(int i, double step, const Number& t)
    {
        const LaneCubic<Width> cubic = {m_cubic};
        // Lost in rounding wherever the cubic moves, this keeps the slope finite where it rests.
        const double floor = 1e-40 * m_cubic.size * m_cubic.size;
        const Vector velocity = cubic.velocity(t);
        const Number pace = 1.0 / squareRoots<Width>(squaredNorm(velocity) + floor);
        const Vector tangent = velocity * pace;
        const Number slope = step * pace;
        tangent.storeIn(m_tangent, i);
        storeAt(m_t + i, t);
        storeAt(m_slope + i, slope);
        storeAt(m_bend + i, -(slope * slope) * (pace * dot(tangent, cubic.acceleration(t))));
    }

    CAMBER_INLINE void judge(int i, double step)
    {
        const JetOf<Number> from = jet(i);
        const JetOf<Number> to = jet(i + 1);
        const Number width = to.t - from.t;
        const Vector chord =
            LaneCubic<Width>{m_cubic}.meanVelocity(from.t, to.t) * (width * (1 / step));
        chord.storeIn(m_chord, i);
        // An arc that turns by a has chord² = 1 - a²/12, so both of these are about cos a. The
        // second also sees an S whose ends are parallel.
        const Number straightness =
            lesser(dot(Vector::at(m_tangent, i), Vector::at(m_tangent, i + 1)),
                   6.0 * squaredNorm(chord) - 5.0);
        // Within these limits the nearest point of rest is over three cells away, and the
        // quintic is good to a few millionths of a step.
        const Number unevenness =
            greater(magnitude(to.slope - from.slope) * (1 / 0.15),
                    magnitude(from.slope + to.slope - 2.0 * width) * (1 / 0.008));
        storeAt(m_straightness + i, unevenness < width ? straightness : Number{});
        const auto quintic = Quintic<Number, Number>::through(from, to);
        storeAt(m_terms[0] + i, quintic.c2);
        storeAt(m_terms[1] + i, quintic.c3);
        storeAt(m_terms[2] + i, quintic.c4);
        storeAt(m_terms[3] + i, quintic.c5);
    }

    const Cubic& m_cubic;
    int m_cells;
    double m_t[blockCells + Width];
    double m_slope[blockCells + Width];
    double m_bend[blockCells + Width];
    TripleColumns<blockCells + Width> m_tangent;
    TripleColumns<blockCells> m_chord; ///< In steps.
    double m_straightness[blockCells]; ///< The cosine of the turn, or 0 if the pace is uneven.
    double m_terms[4][blockCells];     ///< The higher ones of the quintic.
};

} // namespace

int cellsNeeded(const Cubic& cubic, double length, int most)
{
    if (most == 1)
        return 1;
    // Acceleration over speed squared is how fast the velocity turns and grows with distance. This
    // only looks in a few places; a cell that turns out irregular or sharp is merely slower.
    static constexpr double places[] = {0, 1 / 7.0, 2 / 7.0, 3 / 7.0, 4 / 7.0, 5 / 7.0, 6 / 7.0, 1};
    double rates[8];
    runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
        for (int i = 0; i < 8; i += Width) {
            const LaneCubic<Width> lanes = {cubic};
            const auto t = loaded<Lanes<Width>>(places + i);
            const auto squaredSpeed =
                squaredNorm(lanes.velocity(t)) + 1e-40 * cubic.size * cubic.size;
            storeAt(rates + i, squaredNorm(lanes.acceleration(t)) / squaredSpeed / squaredSpeed);
        }
    });
    const double fastest = std::ranges::max(rates);
    return static_cast<int>(std::min<double>(1 + length * std::sqrt(fastest) / 0.06, most));
}

void bakeSegment(const Cubic& cubic, double length, std::span<double> samples,
                 std::span<ArcStation> stations, std::span<UpStation> ups)
{
    if (!ups.empty())
        ups.front() = {startingUp(cubic.tangent(0)), false, 1};

    if (cubic.straight) {
        const int pieces = static_cast<int>(samples.size()) - 1;
        for (int i = 0; i <= pieces; ++i)
            samples[i] = static_cast<double>(i) / pieces;
        stations.front() = {{.c0 = 0, .c1 = 1}};
        stations.back() = {{.c0 = 1}};
        if (!ups.empty())
            ups.back() = ups.front();
        return;
    }

    spaceEvenly(cubic, length, stations, samples);
    const std::size_t cells = stations.size() - 1;
    const double step = length / static_cast<double>(cells);
    for (std::size_t first = 0; first < cells; first += blockCells) {
        const std::size_t count = std::min<std::size_t>(blockCells, cells - first) + 1;
        runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
            const CellBlock<Width> block(cubic, step, stations.subspan(first, count));
            if (!ups.empty())
                block.carry(ups.subspan(first, count));
        });
    }
}

} // namespace camber::detail
