// Boxes narrow the search to segments. Within one, a stretch lies close to its own chord, which
// bounds it more tightly than a box and needs no storage. Bounds only ever rule pieces out, with a
// margin for rounding, so the answer is that of a scan.
#include "core/curve/closest.h"

#include "core/curve/place.h"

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
            searchCells(segment, 0, m_bake.segments[segment].cells);
        });
    }

    /// Between two offsets in [0, length].
    void searchBetween(double from, double to)
    {
        const Place first = cellAt(m_bake, from);
        const Place last = cellAt(m_bake, to);
        if (first.station == last.station) {
            searchPart(first, first.fraction, last.fraction);
            return;
        }
        if (first.segment == last.segment) {
            searchCells(first.segment, cellOf(first) + 1, cellOf(last));
        } else {
            if (last.segment > first.segment + 1)
                searchSegments(first.segment + 1, last.segment - 1);
            searchCells(first.segment, cellOf(first) + 1, m_bake.segments[first.segment].cells);
            searchCells(last.segment, 0, cellOf(last));
        }
        searchPart(first, first.fraction, 1);
        searchPart(last, 0, last.fraction);
    }

    [[nodiscard]] Closest result() const
    {
        const int station = m_bake.segments[m_segment].firstStation + m_cell;
        const double from = sampleOffset(m_bake, m_segment, m_cell);
        const double to = sampleOffset(m_bake, m_segment, m_cell + 1);
        const double fraction = m_best.fraction;
        return {fraction < 1 ? std::min(to, from + (to - from) * fraction) : to,
                linearPosition(m_bake,
                               {.segment = m_segment, .station = station, .fraction = fraction})};
    }

private:
    [[nodiscard]] int cellOf(const Place& place) const
    {
        return place.station - m_bake.segments[place.segment].firstStation;
    }

    void offer(int segment, int cell, const Projection& found)
    {
        if (found.squaredDistance > m_best.squaredDistance)
            return;
        if (found.squaredDistance == m_best.squaredDistance
            && std::tie(segment, cell, found.fraction)
                   > std::tie(m_segment, m_cell, m_best.fraction))
            return;
        m_best = found;
        m_segment = segment;
        m_cell = cell;
        m_reach = std::sqrt(found.squaredDistance) + m_margin;
        m_squaredReach = m_reach * m_reach;
    }

    void searchPart(const Place& place, double least, double most)
    {
        const Segment& segment = m_bake.segments[place.segment];
        const int cell = cellOf(place);
        offer(place.segment, cell,
              project(m_point, samplePosition(m_bake, segment, cell),
                      samplePosition(m_bake, segment, cell + 1), least, most));
    }

    /// Cells [first, end) of a segment, as four chords at a time.
    void searchCells(int index, int first, int end)
    {
        const int count = end - first;
        if (count <= 0)
            return;
        const Segment& segment = m_bake.segments[index];
        const int stride = (count + 3) / 4;
        double t[5];
        TripleColumns<5> cuts;
        for (int i = 0; i < 5; ++i) {
            t[i] = m_bake.stations[segment.firstStation + std::min(first + i * stride, end)].t;
            cuts.set(i, segment.cubic.pinnedPosition(t[i]));
        }
        double fractions[4];
        std::array<double, 4> bounds;
        for (int i = 0; i < 4; ++i) {
            const Projection projection = project(m_point, cuts[i], cuts[i + 1]);
            fractions[i] = projection.fraction;
            bounds[i] = projection.squaredDistance;
        }

        if (stride == 1) {
            int best = 0;
            for (int i = 1; i < count; ++i)
                best = bounds[i] < bounds[best] ? i : best;
            offer(index, first + best, {fractions[best], bounds[best]});
            return;
        }
        for (int i = 0; i < 4; ++i) {
            const double width = t[i + 1] - t[i];
            bounds[i] = std::sqrt(bounds[i]) - segment.bow * (width * width);
        }
        visitNearestFirst(bounds, m_reach, [&](int i) {
            searchCells(index, first + i * stride, std::min(first + (i + 1) * stride, end));
        });
    }

    const Bake& m_bake;
    Triple m_point;
    double m_margin;
    Projection m_best = {0, infinity};
    int m_segment = 0;
    int m_cell = 0;
    double m_reach = infinity; ///< Nothing further than this can be the answer.
    double m_squaredReach = infinity;
};

} // namespace

Closest closestOnCurve(const Bake& bake, const Triple& point)
{
    if (bake.length == 0)
        return {0, bake.knots.front().position};
    ClosestSearch search(bake, point);
    search.searchSegments(0, bake.lastLive);
    return search.result();
}

Closest closestInWindow(const Bake& bake, const Triple& point, double hint, double window)
{
    const double length = bake.length;
    window = clamped(window, length);
    if (length == 0 || (bake.settings.closed && 2 * window >= length))
        return closestOnCurve(bake, point);

    hint = wrapOffset(bake, hint);
    const double from = hint - window;
    const double to = hint + window;
    ClosestSearch search(bake, point);
    search.searchBetween(std::max(from, 0.0), std::min(to, length));
    if (bake.settings.closed && from < 0)
        search.searchBetween(from + length, length);
    if (bake.settings.closed && to >= length)
        search.searchBetween(0, to - length);
    return search.result();
}

} // namespace camber::detail
