#include "core/curve/motion/glide.h"

#include "core/curve/motion/motion.h"

namespace camber {

int passMarkers(const SpeedPlan& plan, const Glide& glide, int atMarker,
                FollowerEventHandler onEvent)
{
    const detail::Plan& own = detail::PlanAccess::of(plan);
    const double length = own.length;
    if (!(length > 0) || !std::isfinite(glide.to - glide.from))
        return -1;
    // A key that is typed as a marker's distance reaches it, however that was rounded.
    const double slack = 1e-9 * length;
    const bool laps = own.travel.endMode == EndMode::Loop && !glide.cut;
    const auto placed = [&](double progress) {
        return laps ? progress : detail::admitted(progress, length, own.travel.endMode);
    };
    const double to = placed(glide.to);
    const double from = glide.cut ? to : placed(glide.from);
    if (from == to && !glide.cut)
        return atMarker;

    const double reported =
        atMarker >= 0 && atMarker < std::ssize(own.markers) ? own.markers[atMarker].offset : -1;
    const auto [low, high] = std::minmax(from, to);
    // Landing on an end is not yet the next lap.
    const double firstLap = laps ? std::floor(std::min(low + slack, high) / length) : 0;
    const double lastLap = laps ? std::ceil(std::max(high - slack, low) / length) - 1 : 0;
    const double lapCount = std::clamp<double>(lastLap - firstLap + 1, 1, detail::eventLimit);
    int events = 0;
    atMarker = -1;
    for (int lap = 0; lap < lapCount; ++lap) {
        const double base = (std::min(firstLap, lastLap) + lap) * length;
        auto marker = std::ranges::lower_bound(own.order, low - base - slack, {},
                                               &detail::PlannedMarker::offset);
        for (; marker != own.order.end() && marker->offset <= high - base + slack; ++marker) {
            const double place = base + marker->offset;
            if (std::abs(place - to) <= slack)
                atMarker = marker->index;
            if (marker->offset == reported && std::abs(place - from) <= 2 * slack)
                continue;
            if (++events > detail::eventLimit)
                return -1;
            const double part = glide.cut ? 1 : (place - glide.from) / (glide.to - glide.from);
            onEvent({FollowerEventType::MarkerPassed,
                     glide.start + (glide.end - glide.start) * std::clamp(part, 0.0, 1.0), 1,
                     marker->index});
        }
    }
    return atMarker;
}

} // namespace camber
