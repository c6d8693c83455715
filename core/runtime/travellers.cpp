#include "core/runtime/travellers.h"

#include "core/scene/node_names.h"

#include <cmath>
#include <utility>

namespace camber {

bool Travellers::Traveller::needsPlan() const
{
    return !curve->markers().empty() || follower->maxAcceleration > 0 || follower->maxBraking > 0
           || follower->maxLateralAcceleration > 0 || follower->duration > 0;
}

const SpeedPlan& Travellers::Traveller::plan(bool timed)
{
    const TravelSettings travel = follower->travel();
    if (!shared || (shared->travel != travel && shared.use_count() > 1))
        shared = std::make_shared<SharedPlan>();
    shared->travel = travel;
    if (timed)
        shared->plan.update(*baked, travel);
    else
        updateUntimed(shared->plan, *baked, travel);
    return shared->plan;
}

void Travellers::Traveller::report(std::vector<SimulationEvent>& events, double time,
                                   FollowerEventType type, int marker) const
{
    static_assert(int(EventType::Marker) == int(FollowerEventType::MarkerPassed));
    const auto [source, index] = ticket && ticket->ride && marker >= 0
                                     ? ticket->ride->markerSources[marker]
                                     : std::pair(path, marker);
    if (source != NodeId::Root)
        events.push_back({time, node, static_cast<EventType>(type), NodeId::Root, index, source});
}

void Travellers::Traveller::passGlidedMarkers(std::vector<SimulationEvent>& events)
{
    int marker = heldAtMarker;
    for (const Glide& glide : glides) {
        marker = passMarkers(plan(), glide, marker, [&](const FollowerEvent& event) {
            if (event.time >= follower->delay - 1e-9)
                report(events, event.time, event.type, event.marker);
        });
    }
    glides.clear();
    // Exactly on it, so that it does not report the marker again when its own speed takes over.
    const double offset = baked->markerOffset(marker);
    if (marker >= 0 && std::abs(offset - state.progress) <= 2e-9 * baked->length()) {
        follower->progress = state.progress = offset;
        state.atMarker = marker;
    }
}

void Travellers::index(Scene& scene, PlacedScene& cache, double time)
{
    m_scene = &scene;
    m_placed = &cache;
    cache.forgetRides();
    bool anyChooses = false;
    bool networkDiffers = false;
    std::vector<Traveller> travellers;
    scene.forEach([&](const Node& node) {
        if (!scene.followsPath(node.id))
            return;
        Follower& follower = *scene.node(node.id).as<Follower>();
        Traveller added{node.id, node.parent, &follower, &cache.curve(node.parent),
                        &cache.baked(node.parent)};
        Traveller* const old = find(node.id);
        if (old && old->state.progress == follower.progress)
            added.state = old->state;
        if (follower.atJunctions != AtJunctions::Stay) {
            if (!std::exchange(anyChooses, true))
                networkDiffers = m_rides.update(scene, cache);
            const bool goesOn = old && old->ticket && old->path == node.parent
                                && old->state.progress == follower.progress;
            added.ticket = goesOn ? std::move(old->ticket) : std::make_unique<Rides::Ticket>();
            if (goesOn) {
                takeRide(added);
            } else {
                setProgress(added.state, *added.baked, follower.travel(), follower.progress);
                added.ticket->start = added.state.progress;
                board(added, true);
            }
        }
        setProgress(added.state, *added.baked, follower.travel(), follower.progress);
        follower.progress = added.state.progress;
        if (old)
            follower.live.stance = stanceOf(follower, added.state, added.needsPlan(), {old->way});
        added.way = follower.live.stance.way;
        follower.live.active = isActive(follower, added.state, time);
        if (!cache.remembersFacing(node))
            cache.forgetFacing(node.id);
        else
            added.facing = old && old->facing ? std::move(old->facing) : std::make_unique<Facing>();
        if (!added.ticket && (added.needsPlan() || added.facing)) {
            const Traveller* last = travellers.empty() ? nullptr : &travellers.back();
            const bool alike = last && last->baked == added.baked && last->shared
                               && last->shared->travel == follower.travel();
            if (alike)
                added.shared = last->shared;
            else if (old && old->shared && old->baked == added.baked
                     && old->shared->travel == follower.travel())
                added.shared = std::move(old->shared);
            else
                added.shared = std::make_shared<SharedPlan>(SharedPlan{follower.travel(), {}});
        }
        travellers.push_back(std::move(added));
    });
    m_travellers = std::move(travellers);
    m_indexOf.clear();
    m_glided.clear();
    m_glided.reserve(m_travellers.size());
    m_changed.clear();
    m_changed.reserve(m_travellers.size());
    m_paces.assign(m_travellers.size(), {});
    m_idleUntil.assign(m_travellers.size(), 0);
    for (std::size_t i = 0; i < m_travellers.size(); ++i)
        m_indexOf[m_travellers[i].node] = i;
    sort();
    if (networkDiffers)
        chooseAgain();
}

void Travellers::sort()
{
    m_turning.clear();
    m_turning.reserve(m_travellers.size());
    for (std::vector<std::uint32_t>& list : m_byCallback) {
        list.clear();
        list.reserve(m_travellers.size());
    }
    for (std::uint32_t i = 0; i < m_travellers.size(); ++i) {
        Traveller& each = m_travellers[i];
        each.callback = each.follower->processCallback;

        m_byCallback[static_cast<std::size_t>(each.callback)].push_back(i);
        if (each.facing)
            m_turning.push_back(i);
    }
}

Travellers::Traveller& Travellers::wake(std::size_t index)
{
    m_idleUntil[index] = 0;
    if (std::exchange(m_paces[index].length, 0) > 0)
        m_travellers[index].state.progress = m_paces[index].progress;
    return m_travellers[index];
}

Travellers::Traveller* Travellers::find(NodeId follower)
{
    const auto found = m_indexOf.find(follower);
    return found == m_indexOf.end() ? nullptr : &wake(found->second);
}

void Travellers::settingsChanged(const Node& node, PlacedScene& cache)
{
    Traveller* each = find(node.id);
    if (!each)
        return;
    // It keeps one that it no longer needs, so that keys can give it a target again without
    // allocating.
    const bool starts = !each->facing && cache.remembersFacing(node);
    if (starts)
        each->facing = std::make_unique<Facing>();
    m_sorted = m_sorted && !starts && each->callback == each->follower->processCallback;
}

void Travellers::noteCut(const Cut& cut)
{
    if (Traveller* each = find(cut.node))
        each->cutAt = cut.time;
}

void Travellers::show(Traveller& each, const Stance& stance, bool active)
{
    Follower& follower = *each.follower;
    const bool toggles = std::exchange(follower.live.active, active) != active;
    const bool turns = follower.goesBack(follower.live.stance) != follower.goesBack(stance);
    follower.live.stance = stance;
    each.way = stance.way;
    each.toggled = each.toggled || toggles;
    if ((toggles || (turns && follower.faceTravel)) && !std::exchange(each.listed, true))
        m_changed.push_back(static_cast<std::uint32_t>(&each - m_travellers.data()));
}

void Travellers::pathChanged(NodeId path)
{
    networkChanged();
    for (std::size_t i = 0; i < m_travellers.size(); ++i) {
        if (m_travellers[i].path == path)
            wake(i);
    }
}

void Travellers::jump(NodeId follower)
{
    if (Traveller* each = find(follower)) {
        const double from = each->state.progress;
        setProgress(each->state, *each->baked, each->follower->travel(), each->follower->progress);
        each->follower->progress = each->state.progress;
        each->jumped = true;
        if (std::exchange(each->driven, false))
            show(*each,
                 {wayOfKeyedMove(from, each->state.progress, each->baked->length(), each->way)},
                 each->follower->live.active);
    }
}

void Travellers::hold(NodeId follower, double time)
{
    if (Traveller* each = find(follower)) {
        if (std::exchange(each->heldUntil, time) != time)
            each->heldAtMarker = each->state.atMarker;
        each->glides.clear();
        each->driven = true;
    }
}

void Travellers::glide(NodeId follower, const Glide& glide)
{
    Traveller* each = find(follower);
    if (!each || each->curve->markers().empty())
        return;
    if (each->glides.empty())
        m_glided.push_back(static_cast<std::uint32_t>(each - m_travellers.data()));
    each->glides.push_back(glide);
}

void Travellers::restart(NodeId follower)
{
    if (Traveller* each = find(follower)) {
        if (each->ticket) {
            ++each->ticket->trip;
            board(*each, false);
        }
        each->follower->progress = each->follower->speed < 0 ? each->baked->length() : 0;
        each->state = {.progress = each->follower->progress};
    }
}

void Travellers::advance(ProcessCallback callback, double from, double seconds,
                         std::vector<SimulationEvent>& events)
{
    if (!std::exchange(m_sorted, true))
        sort();
    if (std::exchange(m_ridesStale, false)
        && std::ranges::any_of(m_travellers,
                               [](const Traveller& each) { return each.ticket != nullptr; })
        && m_rides.update(*m_scene, *m_placed))
        chooseAgain();
    for (const std::uint32_t index : m_glided) {
        if (!m_travellers[index].glides.empty())
            wake(index).passGlidedMarkers(events);
    }
    m_glided.clear();
    Pace* const paces = m_paces.data();
    for (const std::uint32_t index : m_byCallback[static_cast<std::size_t>(callback)]) {
        Pace& pace = paces[index];
        const double target = pace.progress + pace.velocity * seconds;
        if (target > 0 && target < pace.length) [[likely]]
            *pace.shown = pace.progress = target;
        else if (from + seconds >= m_idleUntil[index])
            advanceFully(index, from, seconds, events);
    }
}

void Travellers::advanceFully(std::size_t index, double from, double seconds,
                              std::vector<SimulationEvent>& events)
{
    Traveller& each = wake(index);
    FollowerState& state = each.state;
    Follower& follower = *each.follower;
    const double end = from + seconds;
    if (from < each.heldUntil || end <= follower.delay) {
        show(each, follower.live.stance, isActive(follower, state, end));
        m_idleUntil[index] = follower.delay - 1e-9;
        return;
    }
    const double pace = follower.live.pace;
    double start = std::max(from, follower.delay);
    double moving = (start > from ? end - start : seconds) * pace;
    // A step that skips may have any number of trips, and only so many are worth choosing.
    for (int trips = 0; each.ticket && trips < 1000; ++trips) {
        const std::optional<double> left = timeToNextTrip(each, moving);
        if (!left)
            break;
        travel(each, start, std::min(*left + 1e-9, moving), events);
        start += *left / pace;
        moving -= *left;
        ++each.ticket->trip;
        board(each, false);
    }
    travel(each, start, moving, events);
    const bool planned = each.needsPlan();
    follower.progress = state.progress;
    show(each, stanceOf(follower, state, planned, follower.live.stance),
         isActive(follower, state, end));

    const double length = each.baked->length();
    if (state.finishedAt != 0 && state.finishedAt == follower.live.stance.way) {
        m_idleUntil[index] = HUGE_VAL;
    } else if (!planned && state.progress > 0 && state.progress < length && state.finishedAt == 0) {
        m_paces[index] = {&follower.progress, state.progress,
                          (state.returning ? -follower.speed : follower.speed) * pace, length};
    }
}

void Travellers::travel(Traveller& each, double start, double seconds,
                        std::vector<SimulationEvent>& events)
{
    const auto report = [&](const FollowerEvent& event) {
        each.report(events, start + event.time / each.follower->live.pace, event.type,
                    event.marker);
    };
    if (each.needsPlan())
        camber::advance(each.state, each.plan(), seconds, report);
    else
        camber::advance(each.state, *each.baked, each.follower->travel(), seconds, report);
}

bool Travellers::anyTurns()
{
    if (!std::exchange(m_sorted, true))
        sort();
    return !m_turning.empty();
}

void Travellers::turn(const Scene& scene, PlacedScene& cache, double time)
{
    if (!anyTurns())
        return;
    NodeFinder finder(scene);
    for (const std::uint32_t index : m_turning) {
        Traveller& each = wake(index);
        const double before = each.facing->time;
        cache.turn(finder, each.node, *each.facing,
                   {time, each.state, each.jumped ? nullptr : &each.plan(), each.cutAt});
        each.jumped = each.jumped && each.facing->time == before;
    }
}

double Travellers::speedOf(NodeId follower)
{
    const Traveller* each = find(follower);
    if (!each || !(each->baked->length() > 0))
        return 0;
    if (each->needsPlan())
        return each->state.velocity * each->follower->live.pace;
    const double speed = each->state.returning ? -each->follower->speed : each->follower->speed;
    return each->state.finishedAt * speed > 0 || !each->follower->live.active
               ? 0
               : speed * each->follower->live.pace;
}

double Travellers::tripTime(NodeId follower)
{
    Traveller* each = find(follower);
    return each ? each->plan(true).duration() : 0;
}

} // namespace camber
