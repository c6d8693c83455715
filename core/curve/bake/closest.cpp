// Boxes narrow the search to segments. Within one, a stretch lies close to its own chord, which
// bounds it more tightly than a box and needs no storage. Bounds only ever rule pieces out, with a
// margin for rounding, so the answer is that of a scan.
#include "core/curve/bake/bake_position.h"
#include "core/curve/math/avx2.h"

#include <tuple>

namespace camber::detail {
namespace {

struct Projection {
    double fraction;
    double squaredDistance;
};

/// Onto the part of a line between two fractions of it. Both pieces at a sample give the same
/// distance to it, so that the tie is a true one.
CAMBER_INLINE Projection project(const Triple& point, const Triple& from, const Triple& to,
                                 double least = 0, double most = 1)
{
    const Triple along = to - from;
    const Triple toPoint = point - from;
    const double squaredLength = std::max(squaredNorm(along), std::numeric_limits<double>::min());
    const double fraction = std::min(most, std::max(least, dot(toPoint, along) / squaredLength));
    const double inside = squaredNorm(toPoint - along * fraction);
    const double atEnd = squaredNorm(point - to);
    return {fraction, fraction < 1 ? inside : atEnd};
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
        m_bake.tree.search(m_point, first, last, m_squaredReach, [this](int segment) {
            searchPieces(segment, 0, m_bake.segments[segment].pieces());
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

    void offer(int segment, int piece, const Projection& found)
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
              project(m_point, samplePosition(m_bake, segment, place.piece),
                      samplePosition(m_bake, segment, place.piece + 1), least, most));
    }

    /// Pieces [first, end) of a segment, as eight chords at a time.
    void searchPieces(int index, int first, int end)
    {
        if (end <= first)
            return;
        const int stride = (end - first + chords - 1) / chords;
        std::array<double, chords> bounds;
        runWide([&] { tryChords(index, first, end, stride, bounds); });
        if (stride == 1)
            return;
        visitNearestFirst(bounds, m_reach, [&](int i) {
            searchPieces(index, first + i * stride, std::min(first + (i + 1) * stride, end));
        });
    }

    /// If the chords are single pieces, offers the nearest. Otherwise sets `nearest` to the least
    /// distance at which the stretch of each may be.
    void tryChords(int index, int first, int end, int stride, std::array<double, chords>& nearest)
    {
        const Segment& segment = m_bake.segments[index];
        const double* const samples = &m_bake.samples[segment.samples.first];
        double from[chords];
        double to[chords];
        for (int i = 0; i < chords; ++i) {
            from[i] = samples[std::min(first + i * stride, end)];
            to[i] = samples[std::min(first + (i + 1) * stride, end)];
        }
        // Each cut is found twice, which is quicker than waiting to read it from the next lane.
        const Cubic cubic = segment.cubic;
        const Triple point = m_point;
        double fractions[chords];
        double squares[chords];
        for (int i = 0; i < chords; ++i) {
            const Projection projection =
                project(point, cubic.pinnedPosition(from[i]), cubic.pinnedPosition(to[i]));
            fractions[i] = projection.fraction;
            squares[i] = projection.squaredDistance;
        }

        if (stride == 1) {
            for (int i = 0; i < chords; ++i)
                squares[i] = i < end - first ? squares[i] : infinity;
            const auto [least, best] = indexOfLeast<chords>(squares);
            offer(index, first + static_cast<int>(best), {fractions[best], least});
            return;
        }
        const double bow = segment.bow;
        for (int i = 0; i < chords; ++i)
            nearest[i] = std::sqrt(squares[i]) - bow * ((to[i] - from[i]) * (to[i] - from[i]));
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
    search.searchSegments(0, bake.lastLive);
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
