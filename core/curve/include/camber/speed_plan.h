#pragma once

#include <camber/follower.h>

#include <memory>

namespace camber {

namespace detail {
struct Plan;
struct PlanAccess;
} // namespace detail

/// How fast a follower goes at each place: its top speed, less what bends, waits, ends and markers'
/// limits take from it. Followers with the same curve and settings can share one.
///
/// A trip goes once from end to end in the direction of the speed. Under Loop it is a lap at pace,
/// which starts as fast as it ends; otherwise it is from rest to rest, and leaves out any wait at
/// its far end. Answers have the same bits on every platform. Const members never allocate.
class SpeedPlan {
public:
    /// A new or moved-from plan is that of an empty curve.
    SpeedPlan() noexcept;
    SpeedPlan(const BakedCurve3D& baked, const TravelSettings& travel);
    SpeedPlan(const BakedCurve2D& baked, const TravelSettings& travel);
    SpeedPlan(const SpeedPlan& other);
    SpeedPlan(SpeedPlan&& other) noexcept;
    SpeedPlan& operator=(const SpeedPlan& other);
    SpeedPlan& operator=(SpeedPlan&& other) noexcept;
    ~SpeedPlan();

    /// Returns at once if neither has changed, so it can be called before every step. After an edit
    /// of the curve it plans only the stretch that is affected. Allocates only when it needs more
    /// room than before, as it may while other plans are still of the curve as it was. Keeps no
    /// reference to `baked`.
    void update(const BakedCurve3D& baked, const TravelSettings& travel);
    void update(const BakedCurve2D& baked, const TravelSettings& travel);

    /// The seconds that a trip takes, waits included. 0 if there is no length or no speed.
    [[nodiscard]] double duration() const;
    /// Never negative. Offsets are clamped to the curve.
    [[nodiscard]] double speedAt(double offset) const;
    /// The seconds into a trip at which it arrives at `offset`.
    [[nodiscard]] double timeAt(double offset) const;
    /// `time` is clamped to [0, duration()].
    [[nodiscard]] double offsetAt(double time) const;

private:
    friend detail::PlanAccess;
    std::unique_ptr<detail::Plan> m_plan;
};

/// As the advance() that takes a bake, but keeping to the plan and reporting markers too: each on
/// arrival, or on setting off from it. `onEvent` may change the state or the curve, but must not
/// update `plan`. Steps of any size give the same motion, to within rounding.
///
/// It goes on from the state's velocity. So a new state starts from rest wherever it is, and after
/// a change of speed or curve it reaches the new plan as soon as its limits allow.
void advance(FollowerState& state, const SpeedPlan& plan, double seconds,
             FollowerEventHandler onEvent = {});

} // namespace camber
