#pragma once

// Poses a crowd on one curve, a follower in each lane of a register. Every sum here mirrors one of
// portablePose(), in the same order; change them together.
#include "core/curve/api/pose.h"
#include "core/curve/math/lanes.h"

namespace camber::detail {

template <int Width>
struct LanePoses {
    Triples<Width> position;
    Triples<Width> right;
    Triples<Width> up;
    Triples<Width> back;
};

/// Some followers, each with a copy of what the bake has for the cell that it is in. A step seldom
/// leaves the cell, so it mostly reads memory in order, and in the layout that lanes need.
///
/// A `Crowd` has `progress(i)`, `store<Width>(i, poses)` for those from i on, and `poseAlone(i)`,
/// which replaces what was stored for a follower in a rare place.
class CrowdBlock {
public:
    static constexpr int capacity = 64;

    /// For other followers, or another bake or style.
    void forget()
    {
        for (Group& group : m_groups)
            std::fill_n(group.rows[End], groupSize, -infinity);
    }

    /// Poses `count` of the crowd from `first` on. It is a multiple of the width. The style is
    /// cubic, and its shifts are left to the crowd. The curve has length.
    template <int Width, bool Carried, class Crowd>
    CAMBER_INLINE void pose(const Bake& bake, bool tilted, const Crowd& crowd, std::size_t first,
                            int count, const CrowdBlock& next)
    {
        // Each stage is a short loop whose rounds are independent, so that they overlap.
        Work<Width> work;
        for (int i = 0; i < count; i += Width)
            findFractions(work, i, lanesOf<Width>([&](int n) CAMBER_INLINE_LAMBDA {
                              return crowd.progress(first + i + n);
                          }));
        const std::uint64_t alone = enterCells<Carried>(bake, work, count);
        for (int i = 0; i < count; i += Width)
            findParameters(work, i);
        for (std::uint64_t rest = tilted ? m_easing & ~alone : 0; rest != 0; rest &= rest - 1) {
            if (const int i = std::countr_zero(rest); i < count)
                work.shares[i] =
                    easedTiltShare(bake, m_segments[i], work.shares[i], work.offsets[i]);
        }
        for (int i = 0; i < count; i += Width)
            evaluate<Carried>(work, i);
        for (int i = 0; i < count && (Carried || tilted); i += Width)
            turn<Carried>(work, i, bake.twistRate, tilted);
        for (int i = 0; i < count; i += Width) {
            // This stage waits for its divisions, which leaves time to fetch the next block.
            for (int row = 0; row < RowCount; row += 2)
                prefetch(next.m_groups[unsigned(i) / groupSize].rows[row]);
            crowd.template store<Width>(first + i,
                                        orient(work.stages[i / Width], Carried || tilted));
        }

        std::uint64_t allCommon = ~std::uint64_t{0};
        for (int i = 0; i < count; ++i)
            allCommon &= bitsOf(work.signs[i]);
        for (int i = 0; (alone != 0 || allCommon >> 63 == 0) && i < count; ++i) {
            if ((alone >> i & 1) != 0 || !std::signbit(work.signs[i]))
                crowd.poseAlone(first + i);
        }
    }

private:
    static constexpr int groupSize = 4;

    enum Row {
        // Of the segment.
        Start,
        End,
        CellsPerUnit,
        Tilt,
        TiltChange,
        Roll,
        Hand,
        Origin,
        Linear = Origin + 3,
        Quadratic = Linear + 3,
        Highest = Quadratic + 3,
        // Of the cell.
        Cell = Highest + 3,
        Terms,
        Up = Terms + 6,
        UpChange = Up + 3,
        RowCount = UpChange + 3
    };

    struct alignas(32) Group {
        double rows[RowCount][groupSize] = {};
    };

    /// What the later stages pass on for one register of followers.
    template <int Width>
    struct Stage {
        Triples<Width> position;
        Triples<Width> direction;
        Triples<Width> side;
        Lanes<Width> speed;
        Lanes<Width> width;
        Lanes<Width> sine;
        Lanes<Width> cosine;
    };

    template <int Width>
    struct Work {
        double offsets[capacity];
        double fractions[capacity];
        double t[capacity];
        double shares[capacity]; ///< Of the change of tilt.
        /// Negative while all is as usual. Signs of differences stand in for comparisons.
        double signs[capacity];
        Stage<Width> stages[capacity / Width];
    };

    CAMBER_INLINE double& at(int row, unsigned i)
    {
        return m_groups[i / groupSize].rows[row][i % groupSize];
    }
    template <int Width>
    CAMBER_INLINE Lanes<Width> lanes(int row, unsigned i)
    {
        return loaded<Lanes<Width>>(
            &m_groups[i / groupSize].rows[row][Width < groupSize ? i % groupSize : 0]);
    }
    template <int Width>
    CAMBER_INLINE Triples<Width> triples(int row, unsigned i)
    {
        return {lanes<Width>(row, i), lanes<Width>(row + 1, i), lanes<Width>(row + 2, i)};
    }
    CAMBER_INLINE void set(int row, unsigned i, const Triple& value)
    {
        at(row, i) = value.x;
        at(row + 1, i) = value.y;
        at(row + 2, i) = value.z;
    }

    template <int Width>
    CAMBER_INLINE void findFractions(Work<Width>& work, int i, const Lanes<Width>& offset)
    {
        const auto fraction = (offset - lanes<Width>(Start, i)) * lanes<Width>(CellsPerUnit, i)
                              - lanes<Width>(Cell, i);
        storeAt(work.offsets + i, offset);
        storeAt(work.fractions + i, fraction);
        storeAt(work.signs + i, bothNegative<Width>(bothNegative<Width>(-fraction, fraction - 1.0),
                                                    offset - lanes<Width>(End, i)));
    }

    /// Copies the cells that followers have come into. Returns a bit for each that must be posed
    /// alone.
    template <bool Carried, int Width>
    CAMBER_INLINE std::uint64_t enterCells(const Bake& bake, Work<Width>& work, int count)
    {
        int moved[capacity];
        int movedCount = 0;
        for (int i = 0; i < count; ++i) {
            moved[movedCount] = i;
            movedCount += static_cast<int>(~bitsOf(work.signs[i]) >> 63);
        }
        int stations[capacity];
        for (const int i : std::span(moved, movedCount)) {
            const double offset = isInside(bake, work.offsets[i]) ? work.offsets[i] : 0;
            if (!(offset >= at(Start, i) && offset < at(End, i)))
                enterSegment<Carried>(bake, i, segmentAt(bake, offset));
            const double cells = (offset - at(Start, i)) * at(CellsPerUnit, i);
            const int cell = static_cast<int>(cells);
            at(Cell, i) = cell;
            work.fractions[i] = cells - cell;
            stations[i] = m_firstStations[i] + cell;
            prefetch(&bake.stations[stations[i]]);
            if constexpr (Carried) {
                prefetch(&bake.ups[stations[i]]);
                prefetch(&bake.ups[stations[i]] + 1);
            }
        }
        std::uint64_t alone = 0;
        for (const int i : std::span(moved, movedCount)) {
            // Rounding may give the segment's last station, which starts no cell.
            const ArcStation& station = bake.stations[stations[i]];
            if (!isInside(bake, work.offsets[i]) || station.t() >= 1 || station.irregular()
                || (Carried && !bake.ups[stations[i]].plain())) [[unlikely]] {
                alone |= std::uint64_t{1} << i;
                at(Cell, i) = infinity;
                continue;
            }
            int row = Terms;
            for (const double term : {station.c0, station.c1, double{station.c2},
                                      double{station.c3}, double{station.c4}, double{station.c5}})
                at(row++, i) = term;
            if constexpr (Carried) {
                const UpStation* const ups = &bake.ups[stations[i]];
                set(Up, i, ups[0].up);
                set(UpChange, i, ups[1].up - ups[0].up);
            }
        }
        return alone;
    }

    template <bool Carried>
    CAMBER_INLINE void enterSegment(const Bake& bake, int i, int index)
    {
        const Segment& segment = bake.segments[index];
        m_segments[i] = index;
        m_firstStations[i] = bake.cellIndexes[index].firstStation;
        m_easing = (m_easing & ~(std::uint64_t{1} << i))
                   | static_cast<std::uint64_t>(segment.easesTilt) << i;
        at(Start, i) = bake.offsets[index];
        at(End, i) = bake.offsets[index + 1];
        at(CellsPerUnit, i) = bake.cellIndexes[index].cellsPerUnit;
        at(Tilt, i) = segment.tilt;
        at(TiltChange, i) = segment.tiltChange * notchesPerRadian;
        set(Origin, i, segment.cubic.start);
        set(Linear, i, segment.cubic.linear);
        set(Quadratic, i, segment.cubic.quadratic);
        set(Highest, i, segment.cubic.cubic);
        if constexpr (Carried) {
            const Totals totals = bake.totals[index + 1];
            at(Roll, i) = totals.roll;
            at(Hand, i) = totals.hand;
        }
    }

    template <int Width>
    CAMBER_INLINE void findParameters(Work<Width>& work, int i)
    {
        const auto c = [&](int power)
                           CAMBER_INLINE_LAMBDA { return lanes<Width>(Terms + power, i); };
        const auto x = loaded<Lanes<Width>>(work.fractions + i);
        const auto x2 = x * x;
        const auto x3 = x2 * x;
        const auto t =
            (c(0) + c(1) * x) + ((c(2) * x2 + c(3) * x3) + (c(4) * (x2 * x2) + c(5) * (x2 * x3)));
        storeAt(work.t + i, t);
        storeAt(work.shares + i, t);
        storeAt(work.signs + i, t - 1.0);
    }

    template <int Width>
    CAMBER_INLINE static void requireNegative(Work<Width>& work, int i, const Lanes<Width>& value)
    {
        storeAt(work.signs + i, bothNegative<Width>(loaded<Lanes<Width>>(work.signs + i), value));
    }

    template <bool Carried, int Width>
    CAMBER_INLINE void evaluate(Work<Width>& work, int i)
    {
        Stage<Width>& stage = work.stages[i / Width];
        const auto linear = triples<Width>(Linear, i);
        const auto quadratic = triples<Width>(Quadratic, i);
        const auto cubic = triples<Width>(Highest, i);
        const auto t = loaded<Lanes<Width>>(work.t + i);
        stage.position.set(triples<Width>(Origin, i)
                           + (linear * t + (quadratic + cubic * t) * (t * t)));
        const auto way = (linear + (quadratic * 2.0) * t) + (cubic * 3.0) * (t * t);
        const auto side = Carried ? way.cross(triples<Width>(Up, i)
                                              + triples<Width>(UpChange, i)
                                                    * loaded<Lanes<Width>>(work.fractions + i))
                                  : Triples<Width>{0.0 - way.z, Lanes<Width>{}, way.x};
        const auto squaredWidth = side.z * side.z + side.x * side.x + side.y * side.y;
        stage.direction.set(way);
        stage.side.set(side);
        stage.speed = squareRoots<Width>(way.x * way.x + way.y * way.y + way.z * way.z);
        stage.width = squareRoots<Width>(squaredWidth);
        if constexpr (!Carried) // As hasHeading().
            requireNegative(work, i, 1e-12 * (way.y * way.y) - squaredWidth);
    }

    template <bool Carried, int Width>
    CAMBER_INLINE void turn(Work<Width>& work, int i, double twistRate, bool tilted)
    {
        Lanes<Width> notches = {};
        if constexpr (Carried)
            notches =
                lanes<Width>(Hand, i)
                * (lanes<Width>(Roll, i) + twistRate * loaded<Lanes<Width>>(work.offsets + i));
        if (tilted)
            notches = (notches + lanes<Width>(Tilt, i)) * notchesPerRadian
                      + lanes<Width>(TiltChange, i) * loaded<Lanes<Width>>(work.shares + i);
        else
            notches = notches * notchesPerRadian;
        requireNegative(work, i, notches * notches - 0x1p98); // Within withinMostNotches().

        const auto rounded = notches + rounder;
        std::uint64_t bits[Width];
        storeAt(bits, rounded);
        Lanes<Width> entry[2];
        gather<Width, 2>(entry, [&](int n) CAMBER_INLINE_LAMBDA {
            return &circleTable[bits[n] % circleTable.size()];
        });
        const auto x = notches - (rounded - rounder);
        const auto x2 = x * x;
        const auto x4 = x2 * x2;
        const auto& [a, b, c, d] = notchSeries;
        const auto sine = x * ((a.sine + x2 * b.sine) + x4 * (c.sine + x2 * d.sine));
        const auto cosine = (a.cosine + x2 * b.cosine) + x4 * (c.cosine + x2 * d.cosine);
        work.stages[i / Width].sine = entry[0] * cosine + entry[1] * sine;
        work.stages[i / Width].cosine = entry[1] * cosine - entry[0] * sine;
    }

    template <int Width>
    CAMBER_INLINE static LanePoses<Width> orient(const Stage<Width>& stage, bool rolls)
    {
        LanePoses<Width> poses;
        poses.position.set(stage.position);
        const auto right = stage.side / stage.width;
        const auto up = stage.side.cross(stage.direction) / (stage.width * stage.speed);
        poses.back.set(-(stage.direction / stage.speed));
        poses.right.set(right);
        poses.up.set(up);
        if (rolls) {
            poses.right.set(right * stage.cosine - up * stage.sine);
            poses.up.set(up * stage.cosine + right * stage.sine);
        }
        return poses;
    }

    Group m_groups[capacity / groupSize];
    int m_segments[capacity] = {};
    int m_firstStations[capacity] = {};
    std::uint64_t m_easing = 0; ///< A bit for each whose segment eases its tilt.
};

template <int Width, bool Carried, class Crowd>
CAMBER_INLINE void poseInLanes(const Bake& bake, bool tilted, const Crowd& crowd, std::size_t count)
{
    const std::size_t whole = bake.length > 0 ? count - count % Width : 0;
    for (std::size_t first = 0; first < whole; first += CrowdBlock::capacity) {
        const auto some =
            static_cast<int>(std::min<std::size_t>(CrowdBlock::capacity, whole - first));
        CrowdBlock* const block = &crowd.block(first / CrowdBlock::capacity);
        block->pose<Width, Carried>(bake, tilted, crowd, first, some,
                                    block[first + some < whole ? 1 : 0]);
    }
    for (std::size_t i = whole; i < count; ++i)
        crowd.poseAlone(i);
}

/// As CrowdBlock::pose(), for any number on any curve. The crowd also has `block(index)`.
template <class Crowd>
void poseCrowd(const Bake& bake, const PoseStyle& style, const Crowd& crowd, std::size_t count)
{
    runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
        if (style.carried)
            poseInLanes<Width, true>(bake, style.tilted, crowd, count);
        else
            poseInLanes<Width, false>(bake, style.tilted, crowd, count);
    });
}

} // namespace camber::detail
