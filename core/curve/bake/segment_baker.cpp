#include "core/curve/bake/segment_baker.h"

#include "core/curve/math/avx2.h"
#include "core/curve/math/transport.h"

namespace camber::detail {
namespace {

/// The cosines of the turns that make a cell irregular (0.2 rad) and sharp (0.07 rad). Blending
/// ups errs by a sixteenth of the turn squared: 0.02° at most.
constexpr double irregularTurn = 0.98;
constexpr double sharpTurn = 0.9975;

/// A run of cells in columns. Each stage is a loop with no branch and no link between its rounds,
/// so the compiler vectorises it, and that changes no bits.
class CellBlock {
public:
    static constexpr int capacity = 64;

    CellBlock(const Cubic& cubic, double step, std::span<ArcStation> stations)
        : m_cubic(cubic), m_cells(static_cast<int>(stations.size()) - 1)
    {
        for (int i = 0; i <= m_cells; ++i)
            m_t[i] = stations[i].t();
        differentiate(step);
        judge(step);
        for (int i = 0; i < m_cells; ++i) {
            if (m_straightness[i] >= irregularTurn)
                stations[i] = {Quintic<float>::through(jet(i), jet(i + 1))};
            else
                stations[i] = {{.c0 = m_t[i]}};
        }
    }

    /// Carries the first of `ups` to all the others.
    void carry(std::span<UpStation> ups) const
    {
        TripleColumns<capacity> firstShift;
        TripleColumns<capacity> secondNormal;
        TripleColumns<capacity> secondShift;
        for (int i = 0; i < m_cells; ++i) {
            // A sharp cell may give NaN here, which is never read.
            const auto step = DoubleReflection::between(m_tangent[i], m_chord[i], m_tangent[i + 1]);
            firstShift.set(i, step.firstShift);
            secondNormal.set(i, step.secondNormal);
            secondShift.set(i, step.secondShift);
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
                up = DoubleReflection{m_chord[i], firstShift[i], secondNormal[i], secondShift[i]}
                         .apply(up);
            }
        }
        ups.back() = {up, false, hand};
    }

private:
    [[nodiscard]] Jet jet(int i) const { return {m_t[i], m_slope[i], m_bend[i]}; }

    void differentiate(double step)
    {
        const Cubic cubic = m_cubic;
        // Lost in rounding wherever the cubic moves, this keeps the slope finite where it rests.
        const double floor = 1e-40 * cubic.size * cubic.size;
        for (int i = 0, cells = m_cells; i <= cells; ++i) {
            const Triple velocity = cubic.velocity(m_t[i]);
            const double pace = 1 / std::sqrt(squaredNorm(velocity) + floor);
            const Triple tangent = velocity * pace;
            const double slope = step * pace;
            m_tangent.set(i, tangent);
            m_slope[i] = slope;
            m_bend[i] = -(slope * slope) * (pace * dot(tangent, cubic.acceleration(m_t[i])));
        }
    }

    void judge(double step)
    {
        const Cubic cubic = m_cubic;
        const double perStep = 1 / step;
        for (int i = 0; i < m_cells; ++i) {
            const double width = m_t[i + 1] - m_t[i];
            const Triple chord = cubic.meanVelocity(m_t[i], m_t[i + 1]) * (width * perStep);
            m_chord.set(i, chord);
            // An arc that turns by a has chord² = 1 - a²/12, so both of these are about cos a. The
            // second also sees an S whose ends are parallel.
            const double straightness =
                std::min(dot(m_tangent[i], m_tangent[i + 1]), 6 * squaredNorm(chord) - 5);
            // Within these limits the nearest point of rest is over three cells away, and the
            // quintic is good to a few millionths of a step.
            const double unevenness =
                std::max(std::abs(m_slope[i + 1] - m_slope[i]) * (1 / 0.15),
                         std::abs(m_slope[i] + m_slope[i + 1] - 2 * width) * (1 / 0.008));
            m_straightness[i] = unevenness < width ? straightness : 0;
        }
    }

    const Cubic& m_cubic;
    int m_cells;
    double m_t[capacity + 1];
    double m_slope[capacity + 1];
    double m_bend[capacity + 1];
    TripleColumns<capacity + 1> m_tangent;
    TripleColumns<capacity> m_chord; ///< In steps.
    double m_straightness[capacity]; ///< The cosine of the turn, or 0 if the pace is uneven.
};

} // namespace

int cellsNeeded(const Cubic& cubic, double length, int most)
{
    if (most == 1)
        return 1;
    // Acceleration over speed squared is how fast the velocity turns and grows with distance. This
    // only looks in a few places; a cell that turns out irregular or sharp is merely slower.
    double fastest = 0;
    for (int i = 0; i < 8; ++i) {
        const double t = i / 7.0;
        const double squaredSpeed =
            squaredNorm(cubic.velocity(t)) + 1e-40 * cubic.size * cubic.size;
        fastest =
            std::max(fastest, squaredNorm(cubic.acceleration(t)) / squaredSpeed / squaredSpeed);
    }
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
    for (std::size_t first = 0; first < cells; first += CellBlock::capacity) {
        const std::size_t count = std::min<std::size_t>(CellBlock::capacity, cells - first) + 1;
        runWide([&] {
            const CellBlock block(cubic, step, stations.subspan(first, count));
            if (!ups.empty())
                block.carry(ups.subspan(first, count));
        });
    }
}

} // namespace camber::detail
