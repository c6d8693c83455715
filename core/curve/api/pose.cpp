#include "core/curve/api/pose.h"

namespace camber::detail {
namespace {

/// Poses a block of followers in stages, each a short loop whose rounds are independent, so that
/// their cache misses overlap and the arithmetic vectorises. It does the sums of portablePose() in
/// the same order, and hands that whichever followers are not the common case.
class CrowdBlock {
public:
    static constexpr int capacity = 32;

    CrowdBlock(const Bake& bake, const PoseStyle& style, std::span<const FollowerState> states)
        : m_count(static_cast<int>(states.size()))
    {
        findPlaces(bake, states);
        evaluate(bake, style.carried, style.tilted);
        orient(style.carried);
        if (style.carried || style.tilted)
            roll();
    }

    [[nodiscard]] bool posed(int i) const { return m_common[i]; }
    [[nodiscard]] Triple position(int i) const { return m_position[i]; }
    [[nodiscard]] MovingFrame frame(int i) const { return {m_right[i], m_up[i], m_forward[i]}; }

private:
    void findPlaces(const Bake& bake, std::span<const FollowerState> states)
    {
        for (int i = 0, count = m_count; i < count; ++i) {
            const double offset = states[i].progress;
            m_common[i] = offset > 0 && offset < bake.length;
            m_places[i] = innerCell(bake, m_common[i] ? offset : 0);
            prefetch(&bake.stations[m_places[i].station]);
            prefetchCubic(bake, m_places[i]);
            prefetchUps(bake, m_places[i]);
        }
        for (int i = 0, count = m_count; i < count; ++i) {
            const ArcStation* const cell = &bake.stations[m_places[i].station];
            m_common[i] = m_common[i] && !cell->irregular();
            m_places[i].t = cell->parameterAt(m_places[i].fraction);
        }
    }

    void evaluate(const Bake& bake, bool carried, bool tilted)
    {
        for (int i = 0, count = m_count; i < count; ++i) {
            const BakePosition& place = m_places[i];
            m_position.set(i, cubicPosition(bake, place));
            m_forward.set(i, bake.segments[place.segment].cubic.velocity(place.t));
            double ownRoll = 0;
            if (carried) {
                const OwnUp own = ownUpAt(bake, place);
                m_up.set(i, own.up);
                ownRoll = own.roll;
            }
            m_notches[i] = notchesAt(bake, place, ownRoll, tilted);
        }
    }

    void orient(bool carried)
    {
        const int count = m_count;
        if (carried) {
            for (int i = 0; i < count; ++i)
                store(i, frameFacing(m_forward[i], m_up[i]));
            return;
        }
        for (int i = 0; i < count; ++i)
            m_common[i] = m_common[i] && hasHeading(m_forward[i]);
        for (int i = 0; i < count; ++i)
            store(i, levelFrameFacing(m_forward[i]));
    }

    void roll()
    {
        const int count = m_count;
        SineCosine turns[capacity];
        for (int i = 0; i < count; ++i)
            turns[i] = notchedSineCosine(m_notches[i]);
        for (int i = 0; i < count; ++i)
            store(i, rolled(frame(i), turns[i]));
    }

    CAMBER_INLINE void store(int i, const MovingFrame& frame)
    {
        m_right.set(i, frame.right);
        m_up.set(i, frame.up);
        m_forward.set(i, frame.forward);
    }

    int m_count;
    bool m_common[capacity];
    BakePosition m_places[capacity];
    double m_notches[capacity];
    TripleColumns<capacity> m_position;
    TripleColumns<capacity> m_right;
    TripleColumns<capacity> m_up;
    TripleColumns<capacity> m_forward;
};

} // namespace

Pose3D portablePose(const Bake& bake, double offset, const PoseStyle& style)
{
    return answerAt<true>(bake, offset, [&](const BakePosition& place) CAMBER_INLINE_LAMBDA {
        const MovingFrame frame = frameAt(bake, place, style.carried, style.tilted);
        return toPose(shifted(positionAt(bake, place, style.cubic), frame, style), frame);
    });
}

void portablePoses(const Bake& bake, std::span<const FollowerState> states, std::span<Pose3D> poses,
                   const PoseStyle& style)
{
    for (std::size_t first = 0; first < states.size(); first += CrowdBlock::capacity) {
        const auto count =
            static_cast<int>(std::min<std::size_t>(CrowdBlock::capacity, states.size() - first));
        const CrowdBlock block(bake, style, states.subspan(first, count));
        for (int i = 0; i < count; ++i) {
            const MovingFrame frame = block.frame(i);
            if (block.posed(i)) [[likely]]
                storePose(poses[first + i], shifted(block.position(i), frame, style), frame);
            else
                poses[first + i] = portablePose(bake, states[first + i].progress, style);
        }
    }
}

} // namespace camber::detail
