#include <camber/follower.h>

#include "core/curve/bridge.h"

namespace camber {
namespace detail {
namespace {

CAMBER_INLINE Frame followerFrame(const Bake& bake, const Place& place,
                                  const FollowerSettings3D& settings)
{
    const RotationMode mode = settings.rotationMode;
    if (mode == RotationMode::None) {
        const double* const rest = settings.restBasis.data();
        return {{rest[0], rest[1], rest[2]},
                {rest[3], rest[4], rest[5]},
                -Triple{rest[6], rest[7], rest[8]}};
    }
    if (mode == RotationMode::Y)
        return yawFrame(bake, place);
    return frameAt(bake, place, mode == RotationMode::Oriented && carriesUp(bake),
                   mode != RotationMode::XY && settings.tiltEnabled);
}

CAMBER_INLINE Triple shifted(const Triple& position, const Frame& frame, double across,
                             double above)
{
    if (across == 0 && above == 0)
        return position;
    return position + (frame.right * across + frame.up * above);
}

/// Poses a block of followers in stages, each a short loop whose rounds are independent, so that
/// their cache misses overlap and the arithmetic vectorises. It does the sums of followerPose() in
/// the same order, and hands that whichever followers are not the common case.
class CrowdBlock {
public:
    static constexpr int capacity = 32;

    CrowdBlock(const Bake& bake, const FollowerSettings3D& settings,
               std::span<const FollowerState> states)
        : m_count(static_cast<int>(states.size()))
    {
        const bool carried = settings.rotationMode == RotationMode::Oriented && carriesUp(bake);
        const bool tilted = settings.rotationMode != RotationMode::XY && settings.tiltEnabled;
        findPlaces(bake, states);
        evaluate(bake, carried, tilted);
        orient(carried);
        if (carried || tilted)
            roll();
    }

    /// Whether a block can pose followers with these settings on this curve at all.
    static bool suits(const Bake& bake, const FollowerSettings3D& settings)
    {
        return bake.length > 0 && settings.cubicInterp
               && settings.rotationMode != RotationMode::None
               && settings.rotationMode != RotationMode::Y;
    }

    [[nodiscard]] bool posed(int i) const { return m_common[i]; }
    [[nodiscard]] Triple position(int i) const { return m_position[i]; }
    [[nodiscard]] Frame frame(int i) const { return {m_right[i], m_up[i], m_forward[i]}; }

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
            const Station* const cell = &bake.stations[m_places[i].station];
            m_common[i] = m_common[i] && !cell->irregular();
            m_places[i].t = cell->at(m_places[i].fraction);
        }
    }

    void evaluate(const Bake& bake, bool carried, bool tilted)
    {
        for (int i = 0, count = m_count; i < count; ++i) {
            const Place& place = m_places[i];
            m_position.set(i, cubicPosition(bake, place));
            m_forward.set(i, bake.segments[place.segment].cubic.velocity(place.t));
            double angle = tilted ? tiltAt(bake, place) : 0;
            if (carried) {
                const OwnUp own = ownUpAt(bake, place);
                m_up.set(i, own.up);
                angle = own.roll + angle;
            }
            m_angle[i] = angle;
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
            turns[i] = sineCosine(m_angle[i]);
        for (int i = 0; i < count; ++i)
            store(i, rolled(frame(i), turns[i]));
    }

    CAMBER_INLINE void store(int i, const Frame& frame)
    {
        m_right.set(i, frame.right);
        m_up.set(i, frame.up);
        m_forward.set(i, frame.forward);
    }

    int m_count;
    bool m_common[capacity];
    Place m_places[capacity];
    double m_angle[capacity];
    TripleColumns<capacity> m_position;
    TripleColumns<capacity> m_right;
    TripleColumns<capacity> m_up;
    TripleColumns<capacity> m_forward;
};

} // namespace
} // namespace detail

Pose3D followerPose(const BakedCurve3D& baked, double progress, const FollowerSettings3D& settings)
{
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    return detail::answerAt<true>(
        bake, progress, [&](const detail::Place& place) CAMBER_INLINE_LAMBDA {
            const detail::Frame frame = detail::followerFrame(bake, place, settings);
            const detail::Triple position = positionAt(bake, place, settings.cubicInterp);
            return toPose(detail::shifted(position, frame, settings.hOffset, settings.vOffset),
                          frame);
        });
}

Pose2D followerPose(const BakedCurve2D& baked, double progress, const FollowerSettings2D& settings)
{
    using detail::Triple;
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const detail::Place place = locate(bake, progress);
    const Triple tangent = flatTangentAt(bake, place);
    Triple axis = tangent;
    if (!settings.rotates) {
        const detail::SineCosine rest = detail::sineCosine(settings.restRotation);
        axis = {rest.cosine, rest.sine, 0};
    }
    const auto rightOf = [](const Triple& direction) {
        return Triple{-direction.y, direction.x, 0};
    };
    const Triple shift = axis * settings.hOffset + rightOf(axis) * settings.vOffset
                         + rightOf(tangent) * settings.sideOffset;
    return {toVec<Vec2>(positionAt(bake, place, settings.cubicInterp) + shift),
            settings.rotates ? detail::arcTangent(tangent.y, tangent.x) : settings.restRotation};
}

void followerPoses(const BakedCurve3D& baked, std::span<const FollowerState> states,
                   std::span<Pose3D> poses, const FollowerSettings3D& settings)
{
    using detail::CrowdBlock;
    const detail::Bake& bake = detail::BakeAccess::of(baked);
    const std::size_t total = std::min(states.size(), poses.size());
    if (!CrowdBlock::suits(bake, settings)) {
        for (std::size_t i = 0; i < total; ++i)
            poses[i] = followerPose(baked, states[i].progress, settings);
        return;
    }
    const double across = settings.hOffset;
    const double above = settings.vOffset;
    for (std::size_t first = 0; first < total; first += CrowdBlock::capacity) {
        const auto count =
            static_cast<int>(std::min<std::size_t>(CrowdBlock::capacity, total - first));
        const CrowdBlock block(bake, settings, states.subspan(first, count));
        for (int i = 0; i < count; ++i) {
            const detail::Frame frame = block.frame(i);
            if (block.posed(i)) [[likely]]
                storePose(poses[first + i],
                          detail::shifted(block.position(i), frame, across, above), frame);
            else
                poses[first + i] = followerPose(baked, states[first + i].progress, settings);
        }
    }
}

void followerPoses(const BakedCurve2D& baked, std::span<const FollowerState> states,
                   std::span<Pose2D> poses, const FollowerSettings2D& settings)
{
    for (std::size_t i = 0; i < std::min(states.size(), poses.size()); ++i)
        poses[i] = followerPose(baked, states[i].progress, settings);
}

} // namespace camber
