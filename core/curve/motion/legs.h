#pragma once

// A curve cut into legs at its points and markers, and the speeds that each leg allows.
//
// All speeds here are squared. Against distance, the square of a speed is a straight line under a
// constant acceleration, so every time comes from a closed form.
//
// A `way` is 1 along the curve or -1 against it. A place is a distance times the way, so that it
// rises as a follower goes. Within a leg it is measured from the start of the leg's segment, which
// an edit elsewhere does not change.
#include "core/curve/bake/bends.h"

#include <camber/follower.h>

namespace camber::detail {

/// A part of the way along which the speed changes evenly.
struct SpeedSpan {
    double from = 0;
    double to = 0;
    double first = 0; ///< At `from`.
    double last = 0;

    /// For a span that has length.
    [[nodiscard]] double at(double place) const
    {
        return last + (first - last) * ((to - place) / (to - from));
    }
};

/// The most that a follower may do if it is to brake in time for all that lies ahead.
struct Ceiling : SpeedSpan {
    double exit = 0; ///< The most on passing `to`, which is less than `last` at a sudden stop.
};

struct PlannedMarker {
    double offset = 0;
    int index = 0;
};

/// A part of one segment, with no marker inside. It may have no length.
struct Leg {
    int index = 0;
    int markersBefore = 0;
    double from = 0; ///< From the start of the segment.
    double to = 0;
    double gate = 0;  ///< The most at `from` itself, for a corner or a wait.
    double limit = 0; ///< That of the markers.

    // Of the segment.
    std::span<const BendPiece> pieces;
    double start = 0;
    double end = 0;
    double length = 0;

    /// From a place in the leg to one on the whole curve.
    [[nodiscard]] double onCurve(int way, double place) const
    {
        return way * offsetBetween(start, end, length, way * place);
    }
};

class Legs {
public:
    /// `order` is the bake's markers along the curve, which has length. Replaces `changed` by the
    /// legs that differ from before, in order.
    void update(const Bake& bake, std::span<const PlannedMarker> order, double top, double lateral,
                std::vector<int>& changed);

    [[nodiscard]] int count() const { return m_bends.count() + static_cast<int>(m_cuts.size()); }
    [[nodiscard]] Leg operator[](int index) const;
    /// The leg that a follower goes into from `offset`, which is not the end of its way.
    [[nodiscard]] Leg ahead(double offset, int way) const;

    [[nodiscard]] double top() const { return m_top; }
    /// The speed is at most this times the radius.
    [[nodiscard]] double lateral() const { return m_lateral; }
    /// The most where a closed curve meets itself.
    [[nodiscard]] double seamGate() const { return m_lateral * m_bends.seam(); }

private:
    /// Where a marker starts a leg.
    struct Cut {
        int segment = 0;
        double within = 0;
        double limit = 0; ///< From here on.
        bool stops = false;
        double offset = 0;
    };

    [[nodiscard]] Leg legOf(int segment, int markersBefore) const;
    [[nodiscard]] int firstLegOf(int segment) const;
    /// Adds the legs that change to `changed`, in order.
    void recut(const Bake& bake, std::span<const PlannedMarker> order, bool straight,
               std::vector<int>& changed);

    Bends m_bends;
    std::vector<Cut> m_cuts;
    double m_firstLimit = infinity;
    double m_top = 0;
    double m_lateral = 0;
    std::vector<int> m_changedSegments; ///< Here to keep its memory.
};

/// The ceilings along one leg. They are worked out when they are wanted, since storing them would
/// take megabytes for each follower.
class LegCeilings {
public:
    /// `beyond` is the most on entering the next leg.
    LegCeilings(const Legs& legs, const Leg& leg, int way, double maxBraking, double beyond);

    [[nodiscard]] const Leg& leg() const { return m_leg; }
    [[nodiscard]] int way() const { return m_way; }
    /// The pieces, which are numbered in the order of travel.
    [[nodiscard]] int count() const { return m_count; }
    /// The place where a piece ends.
    [[nodiscard]] double endOf(int piece) const
    {
        if (piece + 1 == m_count)
            return m_way > 0 ? m_leg.to : -m_leg.from;
        return m_way * m_leg.pieces[m_firstPiece + (m_way > 0 ? piece : m_count - piece - 2)].end;
    }
    /// The most on entering the leg.
    [[nodiscard]] double entry() const;
    /// Over a piece: one that keeps to the bend, then one that brakes. Either may have no length.
    [[nodiscard]] std::array<Ceiling, 2> over(int piece);

private:
    static constexpr int window = 96;

    /// What the bend, the markers and the top speed allow there.
    [[nodiscard]] SpeedSpan capOf(int piece) const;
    /// The most on entering a piece, given the most on entering the next.
    [[nodiscard]] double before(int piece, double ahead) const;
    /// Returns the most on leaving a piece, and gives `visit` that of each later one.
    template <class Visit>
    double workBackTo(int piece, const Visit& visit) const;

    Leg m_leg;
    int m_way;
    double m_top;
    double m_lateral;
    double m_slope;    ///< Of the speed under braking, or 0 if that has no limit.
    double m_steepest; ///< The same, but then vast.
    double m_beyond;
    int m_firstPiece = 0; ///< Of the segment's.
    int m_count = 0;
    int m_windowStart = -window;
    /// The most on leaving each piece from there on, and a spare for all those beyond.
    std::array<double, window + 1> m_aheads;
};

/// What a follower does next from `place`, which is before the ceiling's end, at this speed: it
/// gains on the ceiling, falls back to it, or follows it. The result has length.
SpeedSpan nextPhase(const Ceiling& ceiling, const TravelSettings& travel, double place,
                    double squared);

/// 0, or within the range in which squares and quotients stay finite and above 0.
inline double usableAmount(double value)
{
    return value >= 1e-30 ? std::min(value, 1e30) : 0;
}

} // namespace camber::detail
