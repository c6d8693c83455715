#include "core/curve/motion/legs.h"

#include "core/curve/math/heap_sort.h"
#include <numeric>
#include <tuple>
#include <utility>

namespace camber::detail {
namespace {

double limitAfter(const BakedMarker& marker, double before)
{
    const double speed = usableAmount(marker.speed.value_or(0));
    return !marker.speed ? before : speed > 0 ? speed * speed : infinity;
}

/// Adds those of the legs from `first` to `last` that come after all in the list.
void addLegs(std::vector<int>& legs, int first, int last)
{
    for (int leg = legs.empty() ? first : std::max(first, legs.back() + 1); leg <= last; ++leg)
        legs.push_back(leg);
}

} // namespace

void Legs::update(const Bake& bake, std::span<const PlannedMarker> order, double top,
                  double lateral, std::vector<int>& changed)
{
    const int oldSegments = m_bends.count();
    const bool straight = lateral == 0;
    bool alike =
        top == m_top && (straight ? 1 : lateral) == m_lateral && order.size() == m_cuts.size();
    m_top = top;
    m_lateral = straight ? 1 : lateral;
    m_bends.update(bake, straight ? 0 : top / lateral, m_changedSegments);
    alike = alike && m_bends.count() == oldSegments;

    changed.clear();
    m_cuts.resize(order.size());
    recut(bake, order, straight, changed);
    if (!alike || std::ssize(m_changedSegments) == m_bends.count()) {
        changed.resize(count());
        std::iota(changed.begin(), changed.end(), 0);
        return;
    }
    for (const int segment : m_changedSegments) {
        for (int leg = firstLegOf(segment), end = firstLegOf(segment + 1); leg < end; ++leg)
            changed.push_back(leg);
    }
    heapSort(changed);
    changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
}

void Legs::recut(const Bake& bake, std::span<const PlannedMarker> order, bool straight,
                 std::vector<int>& changed)
{
    double limit = infinity;
    for (std::size_t i = 0; bake.settings.closed && i < order.size(); ++i)
        limit = limitAfter(bake.markers[order[i].index], limit);
    // Where the limit has changed, so have all the legs up to the next cut.
    int changedFrom = std::exchange(m_firstLimit, limit) != limit ? 0 : -1;
    std::pair<int, double> place;
    for (int i = 0; i < std::ssize(order); ++i) {
        const BakedMarker& marker = bake.markers[order[i].index];
        // Markers at one offset are in order of index, and rounding may put them in two segments.
        place = std::max(place, straight ? std::pair(0, marker.offset)
                                         : std::pair(marker.segment, marker.within));
        limit = limitAfter(marker, limit);
        const Cut cut = {place.first, place.second, limit, marker.wait > 0, marker.offset};
        const Cut old = std::exchange(m_cuts[i], cut);
        const auto [first, last] = std::minmax({old.segment + i, cut.segment + i});
        if (changedFrom >= 0)
            addLegs(changed, changedFrom, last);
        if (std::tie(old.segment, old.within, old.stops)
            != std::tie(cut.segment, cut.within, cut.stops))
            addLegs(changed, first, last + 1);
        changedFrom = old.limit != limit ? first + 1 : -1;
    }
    if (changedFrom >= 0)
        addLegs(changed, changedFrom, count() - 1);
}

int Legs::firstLegOf(int segment) const
{
    const auto later = std::ranges::lower_bound(m_cuts, segment, {}, &Cut::segment);
    return segment + static_cast<int>(later - m_cuts.begin());
}

Leg Legs::operator[](int index) const
{
    const int markers = firstWhere(0, static_cast<int>(m_cuts.size()),
                                   [&](int i) { return m_cuts[i].segment + i >= index; });
    return legOf(index - markers, markers);
}

Leg Legs::ahead(double offset, int way) const
{
    // Offsets are in the order of their bits.
    const std::uint64_t later = bitsOf(offset + 0.0) + (way > 0 ? 1 : 0);
    const auto isLater = [later](double other) { return bitsOf(other) >= later; };
    return legOf(m_bends.lastBefore(isLater),
                 firstWhere(0, static_cast<int>(m_cuts.size()),
                            [&](int i) { return isLater(m_cuts[i].offset); }));
}

Leg Legs::legOf(int segment, int markersBefore) const
{
    const SegmentBends& bends = m_bends[segment];
    const double length = bends.pieces.empty() ? 0 : bends.pieces.back().end;
    Leg leg = {.index = segment + markersBefore,
               .markersBefore = markersBefore,
               .to = length,
               .gate = m_lateral * bends.corner,
               .limit = m_firstLimit,
               .pieces = bends.pieces,
               .start = m_bends.offset(segment),
               .end = m_bends.offset(segment + 1),
               .length = length};
    if (markersBefore > 0) {
        const Cut& last = m_cuts[markersBefore - 1];
        leg.limit = last.limit;
        if (last.segment == segment) {
            leg.from = last.within;
            leg.gate = last.stops ? 0 : infinity;
        }
    }
    if (markersBefore < std::ssize(m_cuts) && m_cuts[markersBefore].segment == segment)
        leg.to = m_cuts[markersBefore].within;
    return leg;
}

LegCeilings::LegCeilings(const Legs& legs, const Leg& leg, int way, double maxBraking,
                         double beyond)
    : m_leg(leg), m_way(way), m_top(legs.top()), m_lateral(legs.lateral()), m_slope(2 * maxBraking),
      m_steepest(maxBraking > 0 ? m_slope : std::numeric_limits<double>::max()),
      m_beyond(way < 0 ? std::min(beyond, leg.gate) : beyond)
{
    if (leg.from == leg.to)
        return;
    // Beside a cusp a piece may be too short to have length. It goes with the leg before.
    const auto firstBeyond = [&](double within) {
        return static_cast<int>(std::ranges::upper_bound(leg.pieces, within, {}, &BendPiece::end)
                                - leg.pieces.begin());
    };
    m_firstPiece = leg.from > 0 ? firstBeyond(leg.from) : 0;
    int end = static_cast<int>(leg.pieces.size());
    if (leg.to < leg.length) {
        end = firstBeyond(leg.to);
        end += end == 0 || leg.pieces[end - 1].end < leg.to ? 1 : 0;
    }
    m_count = end - m_firstPiece;
}

CAMBER_INLINE SpeedSpan LegCeilings::capOf(int piece) const
{
    const BendPiece* const own =
        &m_leg.pieces[m_firstPiece + (m_way > 0 ? piece : m_count - 1 - piece)];
    const BendPiece* const before = own == m_leg.pieces.data() ? own : own - 1;
    const BendPiece* const after = own == &m_leg.pieces.back() ? own : own + 1;
    SpeedSpan cap = {before == own ? 0 : before->end, own->end, m_top, m_top};
    if (m_lateral * own->radius < m_top) {
        // Joined to its neighbours, so that the speed does not go by steps.
        cap.first = m_lateral * std::min(own->radius, before->radius);
        cap.last = m_lateral * std::min(own->radius, after->radius);
    }
    if (cap.from < m_leg.from || cap.to > m_leg.to) [[unlikely]] {
        const double from = std::max(cap.from, m_leg.from);
        const double to = std::min(cap.to, m_leg.to);
        cap = {from, to, cap.at(from), cap.at(to)};
    }
    const double first = std::min(cap.first, m_leg.limit);
    const double last = std::min(cap.last, m_leg.limit);
    return m_way > 0 ? SpeedSpan{cap.from, cap.to, first, last}
                     : SpeedSpan{-cap.to, -cap.from, last, first};
}

CAMBER_INLINE double LegCeilings::before(int piece, double ahead) const
{
    const SpeedSpan cap = capOf(piece);
    return std::min(cap.first, std::min(ahead, cap.last) + m_steepest * (cap.to - cap.from));
}

template <class Visit>
CAMBER_INLINE double LegCeilings::workBackTo(int piece, const Visit& visit) const
{
    if (piece + 1 >= m_count)
        return m_beyond;
    visit(m_count - 1, m_beyond);
    double ahead = before(m_count - 1, m_beyond);
    // Those between the ends are whole, and where two join each one's own cap is counted anyway.
    const double most = std::min(m_top, m_leg.limit);
    const BendPiece* own = &m_leg.pieces[m_firstPiece + (m_way > 0 ? m_count - 2 : 1)];
    for (int later = m_count - 2; later > piece; --later, own -= m_way) {
        visit(later, ahead);
        ahead = std::min(std::min(most, m_lateral * own->radius),
                         ahead + m_steepest * (own->end - own[-1].end));
    }
    return ahead;
}

double LegCeilings::entry() const
{
    const double ahead = m_count > 0 ? before(0, workBackTo(0, [](int, double) {})) : m_beyond;
    return m_way > 0 ? std::min(ahead, m_leg.gate) : ahead;
}

std::array<Ceiling, 2> LegCeilings::over(int piece)
{
    if (piece < m_windowStart || piece >= m_windowStart + window) {
        m_windowStart = piece;
        m_aheads.front() = workBackTo(piece, [&](int later, double ahead) {
            m_aheads[std::min(later - piece, window)] = ahead;
        });
    }
    const SpeedSpan cap = capOf(piece);
    const double ahead = std::min(m_aheads[piece - m_windowStart], cap.last);
    const double braking = ahead + m_slope * (cap.to - cap.from);
    if (m_slope == 0 || cap.from == cap.to)
        return {Ceiling{cap, ahead}, Ceiling{{cap.to, cap.to}}};
    if (braking <= cap.first)
        return {Ceiling{{cap.from, cap.from}}, Ceiling{{cap.from, cap.to, braking, ahead}, ahead}};
    const double under = cap.last - ahead;
    const double share = under / (under + (braking - cap.first));
    const double meeting = std::max(cap.from, cap.to - (cap.to - cap.from) * share);
    const double there = cap.at(meeting);
    return {Ceiling{{cap.from, meeting, cap.first, there}, there},
            Ceiling{{meeting, cap.to, there, ahead}, ahead}};
}

SpeedSpan nextPhase(const Ceiling& ceiling, const TravelSettings& travel, double place,
                    double squared)
{
    const double most = ceiling.at(place);
    const double rest = ceiling.to - place;
    const bool under = squared < most;
    const double slope = under ? 2 * travel.maxAcceleration : -2 * travel.maxBraking;
    const double gap = std::abs(most - squared);
    if (slope != 0 && gap > 1e-11 * most) {
        const double reached = squared + slope * rest;
        const double overshoot = under ? reached - ceiling.last : ceiling.last - reached;
        if (overshoot <= 0)
            return {place, ceiling.to, squared, reached};
        const double meeting = std::min(ceiling.to, place + rest * (gap / (gap + overshoot)));
        if (meeting > place)
            return {place, meeting, squared, ceiling.at(meeting)};
    }
    const double best =
        travel.maxAcceleration > 0 ? most + 2 * travel.maxAcceleration * rest : infinity;
    return {place, ceiling.to, most, std::min(ceiling.last, best)};
}

} // namespace camber::detail
