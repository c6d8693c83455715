// Boxes narrow the search to segments. Within one, a stretch lies close to its own chord, which
// bounds it more tightly than a box and needs no storage. Bounds only ever rule pieces out, with a
// margin for rounding, so the answer is that of a scan.
#include "core/curve/bake/bake_position.h"
#include "core/curve/math/lane_cubic.h"

#include <tuple>

namespace camber::detail {
namespace {

template <int Width>
struct Projection {
    Lanes<Width> fraction;
    Lanes<Width> squaredDistance;
};

/// Onto the part of a line between two fractions of it. With `Ties`, both pieces at a sample give
/// the very same distance to it.
template <int Width, bool Ties = true>
CAMBER_INLINE Projection<Width> project(const Triple& target, const Triples<Width>& from,
                                        const Triples<Width>& to, double least = 0, double most = 1)
{
    const auto point = Triples<Width>::of(target);
    const auto along = to - from;
    const auto toPoint = point - from;
    const auto squaredLength =
        greater(squaredNorm(along), spread<Width>(std::numeric_limits<double>::min()));
    const auto fraction = lesser(
        spread<Width>(most), greater(spread<Width>(least), dot(toPoint, along) / squaredLength));
    const auto inside = squaredNorm(toPoint - along * fraction);
    if constexpr (!Ties)
        return {fraction, inside};
    const auto atEnd = squaredNorm(point - to);
    return {fraction, fraction < 1.0 ? inside : atEnd};
}

/// The least value and the first place that has it, without a branch to mispredict.
template <std::size_t Count>
CAMBER_INLINE std::pair<double, std::size_t> indexOfLeast(const double* values)
{
    if constexpr (Count == 1) {
        return {values[0], 0};
    } else {
        const auto [left, leftIndex] = indexOfLeast<Count / 2>(values);
        const auto [right, rightIndex] = indexOfLeast<Count / 2>(values + Count / 2);
        const std::size_t mask = 0 - static_cast<std::size_t>(right < left);
        return {std::min(left, right), (leftIndex & ~mask) | ((rightIndex + Count / 2) & mask)};
    }
}

double tamed(double coordinate)
{
    return std::isnan(coordinate) ? 0 : std::clamp(coordinate, -1e100, 1e100);
}

class ClosestSearch {
public:
    ClosestSearch(const Bake& bake, const Triple& point)
        : m_bake(bake), m_point{tamed(point.x), tamed(point.y), tamed(point.z)},
          m_margin(1e-13 * (bake.extent + largestCoordinate(m_point)))
    {
    }

    void searchSegments(int first, int last)
    {
        runInLanes([&]<int Width>(WidthTag<Width>) CAMBER_INLINE_LAMBDA {
            m_bake.tree.search<Width>(
                m_point, first, last, m_squaredReach, [this](int segment) CAMBER_INLINE_LAMBDA {
                    // Its neighbours often come next.
                    for (const int other :
                         {std::max(segment - 1, 0), std::min(segment + 1, m_bake.lastLive)}) {
                        prefetch(&m_bake.segments[other].samples);
                        prefetchCubic(m_bake, {other});
                    }
                    searchInLanes<Width>(segment, 0, m_bake.segments[segment].pieces());
                });
        });
    }

    /// Between two offsets in [0, length].
    void searchBetween(double from, double to)
    {
        const PiecePlace first = pieceAt(m_bake, from);
        const PiecePlace last = pieceAt(m_bake, to);
        if (first.segment != last.segment) {
            if (last.segment > first.segment + 1)
                searchSegments(first.segment + 1, last.segment - 1);
            searchPieces(first.segment, first.piece + 1, m_bake.segments[first.segment].pieces());
            searchPieces(last.segment, 0, last.piece);
        } else if (first.piece != last.piece) {
            searchPieces(first.segment, first.piece + 1, last.piece);
        } else {
            searchPart(first, first.fraction, last.fraction);
            return;
        }
        searchPart(first, first.fraction, 1);
        searchPart(last, 0, last.fraction);
    }

    [[nodiscard]] const PiecePlace& best() const { return m_best; }

private:
    static constexpr int chords = 8;

    void offer(int segment, int piece, const Projection<1>& found)
    {
        if (std::tie(found.squaredDistance, segment, piece, found.fraction)
            > std::tie(m_least, m_best.segment, m_best.piece, m_best.fraction))
            return;
        m_best = {segment, piece, found.fraction};
        m_least = found.squaredDistance;
        m_reach = std::sqrt(m_least) + m_margin;
        m_squaredReach = m_reach * m_reach;
    }

    void searchPart(const PiecePlace& place, double least, double most)
    {
        const Segment& segment = m_bake.segments[place.segment];
        offer(place.segment, place.piece,
              project(m_point, Triples<1>::of(samplePosition(m_bake, segment, place.piece)),
                      Triples<1>::of(samplePosition(m_bake, segment, place.piece + 1)), least,
                      most));
    }

    /// Pieces [first, end) of a segment.
    CAMBER_NOINLINE void searchPieces(int index, int first, int end)
    {
        if (first < end)
            runInLanes([&]<int Width>(WidthTag<Width>)
                           CAMBER_INLINE_LAMBDA { searchInLanes<Width>(index, first, end); });
    }

    /// As eight chords, and then within those that come near enough, the nearest first.
    template <int Width>
    CAMBER_INLINE void searchInLanes(int index, int first, int end)
    {
        if (end - first <= chords) {
            offerNearest<Width>(index, first, end);
            return;
        }
        const int stride = (end - first + chords - 1) / chords;
        const Chords found = tryChords<Width, false>(m_bake.segments[index], first, end, stride);
        Candidate stretches[chords];
        for (int i = 0; i < chords; ++i)
            stretches[i] = Candidate::of(found.nearest[i], i);
        for (;;) {
            const Candidate next = std::ranges::min(stretches, {}, &Candidate::key);
            if (!next.isWithin(m_reach))
                return;
            stretches[next.index()] = Candidate::of(infinity, 0);
            const int from = first + next.index() * stride;
            const int to = std::min(from + stride, end);
            if (stride > chords)
                searchPieces(index, from, to);
            else
                offerNearest<Width>(index, from, to);
        }
    }

    /// Of at most eight pieces.
    template <int Width>
    CAMBER_INLINE void offerNearest(int index, int first, int end)
    {
        const Chords found = tryChords<Width, true>(m_bake.segments[index], first, end, 1);
        const auto [least, best] = indexOfLeast<chords>(found.squares);
        offer(index, first + static_cast<int>(best), {found.fractions[best], least});
    }

    struct Chords {
        double fractions[chords];
        double squares[chords]; ///< Infinite for those beyond the end.
        double nearest[chords]; ///< The least distance at which the stretch of each may be.
    };

    /// Unless they are single `Pieces`, the margin covers their rounding, and they need no pinning.
    template <int Width, bool Pieces>
    CAMBER_INLINE Chords tryChords(const Segment& segment, int first, int end, int stride) const
    {
        using Number = Lanes<Width>;
        const double* const samples = &m_bake.samples[segment.samples.first];
        const auto pinned = [&](const Number& t) CAMBER_INLINE_LAMBDA {
            const auto inner = LaneCubic<Width>{segment.cubic}.position(t);
            if constexpr (!Pieces)
                return inner;
            const auto last = Triples<Width>::of(segment.cubic.end);
            return Triples<Width>{t < 1.0 ? inner.x : last.x, t < 1.0 ? inner.y : last.y,
                                  t < 1.0 ? inner.z : last.z};
        };
        constexpr int registers = chords / Width;
        Number t[registers + 1];
        Triples<Width> cuts[registers + 1];
#pragma GCC unroll 9
        for (int i = 0; i <= registers; ++i) {
            t[i] = i == registers
                       ? spread<Width>(samples[end])
                       : lanesOf<Width>([&](int n) CAMBER_INLINE_LAMBDA {
                             return samples[std::min(first + (i * Width + n) * stride, end)];
                         });
            cuts[i].set(pinned(t[i]));
        }
        Chords found;
#pragma GCC unroll 8
        for (int i = 0; i < chords; i += Width) {
            const Triples<Width>* const own = cuts + i / Width;
            const Triples<Width> next = {movedOn<Width>(own[0].x, own[1].x),
                                         movedOn<Width>(own[0].y, own[1].y),
                                         movedOn<Width>(own[0].z, own[1].z)};
            const Number width = movedOn<Width>(t[i / Width], t[i / Width + 1]) - t[i / Width];
            const Projection<Width> projection = project<Width, Pieces>(m_point, *own, next);
            const Number ranks = lanesOf<Width>(
                [&](int n) CAMBER_INLINE_LAMBDA { return static_cast<double>(i + n); });
            const Number squares =
                ranks * static_cast<double>(stride) < static_cast<double>(end - first)
                    ? projection.squaredDistance
                    : spread<Width>(infinity);
            storeAt(found.fractions + i, projection.fraction);
            storeAt(found.squares + i, squares);
            storeAt(found.nearest + i,
                    greater(Number{}, squareRoots<Width>(squares) - segment.bow * (width * width)));
        }
        return found;
    }

    const Bake& m_bake;
    Triple m_point;
    double m_margin;
    PiecePlace m_best;
    double m_least = infinity; ///< The squared distance to `m_best`.
    double m_reach = infinity; ///< Nothing further than this can be the answer.
    double m_squaredReach = infinity;
};

PiecePlace closestOnCurve(const Bake& bake, const Triple& point)
{
    ClosestSearch search(bake, point);
    search.searchSegments(0, BoxTree::allLeaves);
    return search.best();
}

double offsetOf(const Bake& bake, const PiecePlace& place)
{
    const double from = sampleOffset(bake, place.segment, place.piece);
    const double to = sampleOffset(bake, place.segment, place.piece + 1);
    return place.fraction < 1 ? std::min(to, from + (to - from) * place.fraction) : to;
}

} // namespace

Triple closestPoint(const Bake& bake, const Triple& point)
{
    return bake.length > 0 ? positionOn(bake, closestOnCurve(bake, point))
                           : bake.knots.front().position;
}

double closestOffset(const Bake& bake, const Triple& point)
{
    return bake.length > 0 ? offsetOf(bake, closestOnCurve(bake, point)) : 0;
}

double closestOffset(const Bake& bake, const Triple& point, double hint, double window)
{
    const double length = bake.length;
    window = clamped(window, length);
    if (length == 0 || (bake.settings.closed && 2 * window >= length))
        return closestOffset(bake, point);

    hint = wrapOffset(bake, hint);
    const double from = hint - window;
    const double to = hint + window;
    ClosestSearch search(bake, point);
    search.searchBetween(std::max(from, 0.0), std::min(to, length));
    if (bake.settings.closed && from < 0)
        search.searchBetween(from + length, length);
    if (bake.settings.closed && to >= length)
        search.searchBetween(0, to - length);
    return offsetOf(bake, search.best());
}

} // namespace camber::detail
