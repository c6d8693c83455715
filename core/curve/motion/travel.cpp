#include "core/curve/api/bridge.h"
#include "core/curve/motion/motion.h"

namespace camber {
namespace {

using detail::admitted;
using detail::eventLimit;

void jump(FollowerState& state, double length, EndMode mode, double progress)
{
    const double place = admitted(progress, length, mode);
    if (place != state.progress) {
        state.waitLeft = 0;
        state.atMarker = -1;
    }
    state.progress = place;
    if (state.progress != (state.finishedAt > 0 ? length : 0))
        state.finishedAt = 0;
}

/// A step that gets as far as the end that it is heading for.
struct StepToEnd {
    double length;
    double seconds;
    double speed;  ///< Positive.
    int direction; ///< 1 towards the end, -1 towards the start.
    double toEnd;
    double beyond; ///< The distance that is left on getting there.

    [[nodiscard]] double timeAt(double distance) const
    {
        return std::min(seconds, distance / speed);
    }

    void stop(FollowerState& state, const FollowerEventHandler& onEvent) const
    {
        const bool arrives = state.finishedAt != direction;
        state.progress = direction > 0 ? length : 0;
        state.finishedAt = direction;
        if (arrives)
            onEvent({FollowerEventType::Finished, timeAt(toEnd)});
    }

    void pass(FollowerState& state, bool turns, const FollowerEventHandler& onEvent) const
    {
        // fmod is exact, so the place and the number of turns agree however many laps there are.
        const double ofTwoLaps = std::fmod(beyond, 2 * length);
        const bool odd = ofTwoLaps > 0 && ofTwoLaps <= length;
        const double rest = ofTwoLaps == 0 ? length : ofTwoLaps - (odd ? 0 : length);
        const bool turned = turns && odd;
        state.progress = (direction > 0) != turned ? rest : length - rest;
        state.returning = state.returning != turned;
        state.finishedAt = 0;
        if (!onEvent)
            return;

        const double passings = std::min(std::round((beyond - rest) / length) + 1, 1e300);
        const int events = static_cast<int>(std::min<double>(passings, eventLimit));
        for (int i = 0; i < events; ++i) {
            onEvent({turns ? FollowerEventType::Turned : FollowerEventType::Looped,
                     timeAt(toEnd + i * length), i + 1 < events ? 1 : passings - i});
        }
    }
};

void travelFar(FollowerState& state, double length, const TravelSettings& travel, double seconds,
               const FollowerEventHandler& onEvent)
{
    state.progress = admitted(state.progress, length, travel.endMode);
    const double speed = std::abs(travel.speed);
    const double distance = speed * seconds;
    if (length == 0 || !std::isfinite(distance) || distance <= 0)
        return;

    const int direction = (travel.speed > 0) != state.returning ? 1 : -1;
    const double target = state.progress + direction * distance;
    const double beyond = direction > 0 ? target - length : -target;
    const double toEnd = direction > 0 ? length - state.progress : state.progress;
    const StepToEnd step = {length, seconds, speed, direction, toEnd, beyond};
    if (travel.endMode == EndMode::Stop && beyond >= 0) {
        step.stop(state, onEvent);
    } else if (beyond > 0) {
        step.pass(state, travel.endMode == EndMode::PingPong, onEvent);
    } else {
        state.progress = target;
        state.finishedAt = 0;
    }
}

CAMBER_INLINE void travelOn(FollowerState& state, double length, const TravelSettings& travel,
                            double seconds, const FollowerEventHandler& onEvent)
{
    if (travel.endMode != EndMode::PingPong)
        state.returning = false;
    const double target =
        state.progress + (state.returning ? -travel.speed : travel.speed) * seconds;
    // Nearly every step starts and ends well inside the curve.
    if (seconds > 0 && state.progress > 0 && state.progress < length && target > 0
        && target < length) [[likely]] {
        state.progress = target;
        state.finishedAt = 0;
    } else {
        travelFar(state, length, travel, seconds, onEvent);
    }
}

} // namespace

double detail::admitted(double progress, double length, EndMode mode)
{
    const bool wraps = mode == EndMode::Loop && (progress < 0 || progress > length);
    return wraps ? wrapped(progress, length) : clamped(progress, length);
}

void detail::travelEvenly(FollowerState& state, double length, const TravelSettings& travel,
                          double seconds, const FollowerEventHandler& onEvent)
{
    travelOn(state, length, travel, seconds, onEvent);
}

void setProgress(FollowerState& state, const BakedCurve3D& baked, const TravelSettings& travel,
                 double progress)
{
    jump(state, baked.length(), travel.endMode, progress);
}

void setProgress(FollowerState& state, const BakedCurve2D& baked, const TravelSettings& travel,
                 double progress)
{
    jump(state, baked.length(), travel.endMode, progress);
}

void advance(FollowerState& state, const BakedCurve3D& baked, const TravelSettings& travel,
             double seconds, FollowerEventHandler onEvent)
{
    travelOn(state, detail::BakeAccess::of(baked).length, travel, seconds, onEvent);
}

void advance(FollowerState& state, const BakedCurve2D& baked, const TravelSettings& travel,
             double seconds, FollowerEventHandler onEvent)
{
    travelOn(state, detail::BakeAccess::of(baked).length, travel, seconds, onEvent);
}

} // namespace camber
