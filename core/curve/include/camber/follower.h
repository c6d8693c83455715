#pragma once

#include <camber/baked_curve.h>
#include <camber/geometry.h>

#include <memory>
#include <span>
#include <type_traits>

namespace camber {

/// Where the tangent is vertical, Y, XY and XYZ take their heading from the nearest part of the
/// curve that is not.
enum class RotationMode {
    None,    ///< Keeps `restBasis`.
    Y,       ///< Yaw only.
    XY,      ///< Yaw and pitch, kept level.
    XYZ,     ///< XY, then the tilt. Godot calls this Oriented.
    Oriented ///< The rotation-minimising frame, then the tilt; XYZ without up vectors. Godot's XYZ.
};

struct FollowerSettings3D {
    RotationMode rotationMode = RotationMode::XYZ;
    bool tiltEnabled = true;
    bool cubicInterp = true;
    double hOffset = 0;                ///< Along the follower's final X.
    double vOffset = 0;                ///< Along the follower's final Y.
    Mat3 restBasis = Mat3::Identity(); ///< The rotation that RotationMode::None leaves as it is.
    /// Faces the place this much further along, instead of along the tangent. Negative looks back.
    double lookAhead = 0;
};

struct FollowerSettings2D {
    bool rotates = true; ///< Turns +X along the tangent.
    bool cubicInterp = true;
    double hOffset = 0;      ///< Along the follower's final X.
    double vOffset = 0;      ///< Along the follower's final Y.
    double sideOffset = 0;   ///< To the right of the tangent, whether or not it rotates.
    double restRotation = 0; ///< The rotation that is kept when `rotates` is off.
};

/// A follower's pose in the curve's space. It depends only on the arguments, has the same bits on
/// every platform, and is finite if the settings are. Never allocates.
[[nodiscard]] Pose3D followerPose(const BakedCurve3D& baked, double progress,
                                  const FollowerSettings3D& settings = {});
[[nodiscard]] Pose2D followerPose(const BakedCurve2D& baked, double progress,
                                  const FollowerSettings2D& settings = {});

/// As followerPose(), but facing `target`, which is in the curve's space, as far as the rotation
/// mode lets it turn. It takes the place of `lookAhead`. Where it passes over or under the target,
/// its half turn is spread along the curve. For a target that moves, see AimState.
[[nodiscard]] Pose3D followerPoseFacing(const BakedCurve3D& baked, double progress,
                                        const Vec3& target,
                                        const FollowerSettings3D& settings = {});

enum class EndMode {
    Stop,    ///< Clamps, on a closed curve too. Finished comes once, on arrival.
    Loop,    ///< Wraps. Looped comes on going past an end; landing on it is not yet past.
    PingPong ///< Turns. Turned comes on going past an end.
};

struct TravelSettings {
    double speed = 0; ///< In the curve's units a second. Negative runs backwards.
    EndMode endMode = EndMode::Loop;

    // The rest are for a SpeedPlan. The limits are in units a second squared, and 0 is no limit.
    double maxAcceleration = 0;
    double maxBraking = 0;
    double maxLateralAcceleration = 0;
    /// Above 0, the plan runs faster or slower so that a trip takes this many seconds. It then
    /// moves forwards even if `speed` is 0.
    double duration = 0;

    bool operator==(const TravelSettings&) const = default;
};

/// All that a follower remembers. The caller owns it, and may copy, save or send it.
struct FollowerState {
    double progress = 0;    ///< The offset along the curve.
    bool returning = false; ///< PingPong has turned it against its speed.
    int finishedAt = 0;     ///< Where Stop holds it: 1 at the end, -1 at the start, else 0.

    // The rest are kept by the advance() that takes a SpeedPlan.
    double velocity = 0; ///< Negative while the progress falls.
    double waitLeft = 0; ///< The seconds for which it will still stand at a marker.
    int atMarker = -1;   ///< A marker that it has reported and not yet left, or -1.
};

enum class FollowerEventType { Finished, Looped, Turned, MarkerPassed };

struct FollowerEvent {
    FollowerEventType type = FollowerEventType::Finished;
    double time = 0;     ///< Seconds into the step.
    double passings = 1; ///< Above 1 only in the last event of a step that reached the limit.
    int marker = -1;     ///< For MarkerPassed, an index into the curve's markers().
};

/// Refers to any callable that takes a `const FollowerEvent&`, without copying it or allocating.
/// It is meant as a parameter: it must not outlive the callable.
class FollowerEventHandler {
public:
    FollowerEventHandler() = default;

    template <class Callable>
        requires(std::is_invocable_v<Callable&, const FollowerEvent&>
                 && !std::is_same_v<std::remove_cvref_t<Callable>, FollowerEventHandler>)
    FollowerEventHandler(Callable&& callable) // NOLINT(bugprone-forwarding-reference-overload)
    {
        using Target = std::remove_reference_t<Callable>;
        if constexpr (std::is_function_v<Target>) {
            m_target.function = reinterpret_cast<void (*)()>(&callable);
            m_call = [](Pointer target, const FollowerEvent& event) {
                reinterpret_cast<Target*>(target.function)(event);
            };
        } else {
            m_target.object = static_cast<const void*>(std::addressof(callable));
            m_call = [](Pointer target, const FollowerEvent& event) {
                (*static_cast<Target*>(const_cast<void*>(target.object)))(event);
            };
        }
    }

    explicit operator bool() const { return m_call != nullptr; }
    void operator()(const FollowerEvent& event) const
    {
        if (m_call != nullptr)
            m_call(m_target, event);
    }

private:
    union Pointer {
        const void* object;
        void (*function)();
    };

    Pointer m_target = {nullptr};
    void (*m_call)(Pointer, const FollowerEvent&) = nullptr;
};

/// Jumps, with no event. A progress within [0, length] is kept, so the end is not the start.
/// Outside that, Loop wraps and the other modes clamp. NaN, and infinity under Loop, give 0.
/// A jump to another place ends a wait, and keeps the velocity.
void setProgress(FollowerState& state, const BakedCurve3D& baked, const TravelSettings& travel,
                 double progress);
void setProgress(FollowerState& state, const BakedCurve2D& baked, const TravelSettings& travel,
                 double progress);

/// Moves a follower on by `seconds`, then reports each end that it passed, in order. `state` is
/// final by then, so `onEvent` may change it or the curve. Never allocates. It goes at a constant
/// speed, and takes no notice of markers, limits or the duration: those need a SpeedPlan.
///
/// A progress that the curve has become too short for is first brought in as by setProgress().
/// Nothing moves if the curve has no length, `seconds` is not positive or the distance is not
/// finite. The new progress takes constant time however many ends are passed, and a step reports
/// at most 10,000 events: the last then counts all the remaining passings.
void advance(FollowerState& state, const BakedCurve3D& baked, const TravelSettings& travel,
             double seconds, FollowerEventHandler onEvent = {});
void advance(FollowerState& state, const BakedCurve2D& baked, const TravelSettings& travel,
             double seconds, FollowerEventHandler onEvent = {});

/// followerPose() for a crowd on one curve: the same bits, sooner. Fills as many poses as both
/// spans have room for.
void followerPoses(const BakedCurve3D& baked, std::span<const FollowerState> states,
                   std::span<Pose3D> poses, const FollowerSettings3D& settings = {});
void followerPoses(const BakedCurve2D& baked, std::span<const FollowerState> states,
                   std::span<Pose2D> poses, const FollowerSettings2D& settings = {});

} // namespace camber
