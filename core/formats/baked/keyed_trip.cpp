#include "core/formats/baked/keyed_trip.h"

#include "core/runtime/track_motion.h"
#include "core/sim/simulation.h"
#include "core/sim/stage/stage.h"

#include <array>
#include <cmath>
#include <tuple>
#include <utility>

namespace camber {
namespace {

bool setsPace(const Property& property)
{
    constexpr std::array<std::string_view, 5> keys{"speed", "duration", "maxAcceleration",
                                                   "maxBraking", "maxLateralAcceleration"};
    return std::ranges::count(keys, property.key) > 0;
}

class TripTracer {
public:
    TripTracer(Node follower, const BakedCurve3D& baked, std::size_t mostKnots)
        : m_node(std::move(follower)), m_baked(baked), m_length(baked.length()),
          m_mostKnots(mostKnots)
    {
    }

    std::vector<TripKnot> trace(const std::vector<Driver>& drivers)
    {
        // Of several tracks, the last has its way.
        const auto keyed = std::find_if(drivers.rbegin(), drivers.rend(), [](const Driver& each) {
            return isProgress(*each.track.property);
        });
        if (keyed == drivers.rend()) {
            jumpTo(0, m_node.as<Follower>()->progress);
            goByItself(drivers, {.progress = m_knots.back().offset});
            return std::move(m_knots);
        }
        followKeys(*keyed);

        // Where keys leave it on the way, its own speed finishes the trip.
        const TravelSettings own = travel();
        const double way = own.speed < 0 ? -1 : (own.speed > 0 || own.duration > 0 ? 1 : 0);
        const double offset = m_knots.back().offset;
        const double left = way > 0 ? m_length - offset : offset;
        if (!keyed->loops && way != 0 && way * (offset - m_knots.front().offset) >= 0
            && left > 1e-6 * m_length) {
            m_knots.push_back({keyed->length, offset, true});
            const int marker =
                passMarkers(SpeedPlan(m_baked, own), {0, 0, offset, offset, true}, -1, {});
            goByItself(drivers, {.progress = marker < 0 ? offset : m_baked.markerOffset(marker),
                                 .atMarker = marker});
        }
        return std::move(m_knots);
    }

private:
    [[nodiscard]] TravelSettings travel() const { return m_node.as<Follower>()->travel(); }

    void followKeys(const Driver& driver)
    {
        const BoundTrack& track = driver.track;
        const double unit = track.property->ofPathLength ? m_length : 1;
        const auto progressAt = [&](double time) {
            return std::get<double>(track.valueAt(time)) * unit;
        };
        const double end =
            driver.loops ? driver.length : std::min(driver.length, track.keys.back().time);
        const int mostPieces = std::clamp(int(m_mostKnots / 4 / track.keys.size()), 1, 1024);
        jumpTo(0, progressAt(0));
        forEachGlide(track, 0, end, [&](const Glide& glide) {
            if (glide.cut)
                return jumpTo(glide.end, glide.to * unit);
            const auto next =
                std::ranges::upper_bound(track.keys, glide.start + 1e-9, {}, &TrackKey::time);
            const bool eased = next != track.keys.begin() && next[-1].easing > Easing::Hold
                               && glide.end - glide.start > 1e-5;
            for (int i = 1; eased && i < mostPieces; ++i) {
                const double time = std::lerp(glide.start, glide.end, double(i) / mostPieces);
                glideTo(time, progressAt(time), false);
            }
            glideTo(glide.end, glide.to * unit, true);
        });
    }

    void jumpTo(double time, double progress)
    {
        FollowerState state;
        setProgress(state, m_baked, travel(), progress);
        m_progress = progress;
        m_lapStart = travel().endMode == EndMode::Loop ? progress - state.progress : 0;
        m_knots.push_back({time, state.progress, true});
    }

    /// With a knot wherever the progress passes an end, and so wraps or is held there.
    void glideTo(double time, double progress, bool key)
    {
        const double start = m_knots.back().time;
        const double from = std::exchange(m_progress, progress);
        const auto timeOf = [&](double passed) {
            return std::lerp(start, time, std::clamp((passed - from) / (progress - from), 0., 1.));
        };
        const double nearEnd = progress > from ? 0 : m_length;
        const double farEnd = m_length - nearEnd;
        if (travel().endMode == EndMode::Loop) {
            while (progress != from && m_knots.size() <= m_mostKnots
                   && std::abs(progress - m_lapStart - m_length / 2) > m_length * (0.5 + 1e-9)) {
                const double passing = timeOf(m_lapStart + farEnd);
                m_knots.push_back({passing, farEnd, true});
                m_knots.push_back({passing, nearEnd, true, true});
                m_lapStart += farEnd - nearEnd;
            }
        } else {
            for (const double end : {nearEnd, farEnd}) {
                if ((from - end) * (progress - end) < 0)
                    m_knots.push_back({timeOf(end), end, true});
            }
        }
        m_knots.push_back({time, std::clamp(progress - m_lapStart, 0.0, m_length), key});
    }

    /// In a simulation's steps, until it reaches an end or has stopped for good.
    void goByItself(const std::vector<Driver>& drivers, FollowerState state)
    {
        constexpr double rate = Simulation::defaultRate;
        constexpr double mostSteps = 3600 * rate;
        const double start = m_knots.back().time;
        SpeedPlan plan;
        bool over = false;
        for (int step = 0; !over && step < mostSteps; ++step) {
            const double time = start + step / rate;
            const double end = start + (step + 1) / rate;
            const bool keysLeft = applyPace(drivers, end);
            plan.update(m_baked, travel());
            const FollowerState before = state;
            if (before.waitLeft > 0 && before.waitLeft < 1 / rate)
                m_knots.push_back({time + before.waitLeft, before.progress, true});
            advance(state, plan, 1 / rate, [&](const FollowerEvent& event) {
                if (over)
                    return;
                if (event.type != FollowerEventType::MarkerPassed)
                    over = reachEnd(time + event.time, event.type == FollowerEventType::Looped);
                else if (state.waitLeft > 0)
                    m_knots.push_back({time + event.time, m_baked.markerOffset(event.marker)});
            });
            const bool waits = before.waitLeft > 0 || state.waitLeft > 0;
            over = over || (!keysLeft && !waits && state.progress == before.progress);
            if (!over)
                m_knots.push_back({end, state.progress});
        }
    }

    /// Returns whether that ends the trip, which it does not for one that has yet to set out.
    bool reachEnd(double time, bool wraps)
    {
        const double end = m_knots.back().offset > m_length / 2 ? m_length : 0;
        const bool hasSetOut =
            std::ranges::any_of(m_knots, [&](const TripKnot& knot) { return knot.offset != end; });
        if (hasSetOut)
            m_knots.push_back({time, end, true});
        else if (wraps)
            m_knots = {{0, m_length - end}, {time, m_length - end}};
        return hasSetOut;
    }

    /// Returns whether any of the tracks has more to do.
    bool applyPace(const std::vector<Driver>& drivers, double time)
    {
        bool keysLeft = false;
        for (const Driver& driver : drivers) {
            if (!setsPace(*driver.track.property))
                continue;
            const bool loops = driver.loops && driver.length > 0;
            const double clock = driver.clockAt(time);
            std::ignore = driver.track.property->set(m_node, driver.track.valueAt(clock), m_length);
            keysLeft = keysLeft || loops || clock < driver.track.keys.back().time;
        }
        return keysLeft;
    }

    Node m_node;
    const BakedCurve3D& m_baked;
    double m_length;
    std::size_t m_mostKnots;
    std::vector<TripKnot> m_knots;
    double m_progress = 0; ///< As the keys give it, which may be outside the path.
    double m_lapStart = 0; ///< The progress that is at offset 0 in this lap.
};

} // namespace

KeyedFollowers::KeyedFollowers(const Scene& scene)
{
    for (auto& [id, drivers] : driversOf(scene)) {
        std::erase_if(drivers, [](const Driver& driver) {
            return !isProgress(*driver.track.property) && !setsPace(*driver.track.property);
        });
        if (!drivers.empty() && scene.followsPath(id))
            m_drivers[id] = std::move(drivers);
    }
}

std::vector<TripKnot> KeyedFollowers::trip(const Node& follower, const BakedCurve3D& baked,
                                           std::size_t mostKnots) const
{
    if (!(baked.length() > 0))
        return {TripKnot{}};
    return TripTracer(follower, baked, mostKnots).trace(m_drivers.at(follower.id));
}

} // namespace camber
