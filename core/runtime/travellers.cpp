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

void Travellers::Traveller::passGlidedMarkers(std::vector<SimulationEvent>& events)
{
    int marker = heldAtMarker;
    for (const Glide& glide : glides) {
        marker = passMarkers(plan(), glide, marker, [&](const FollowerEvent& event) {
            events.push_back({event.time, node, EventType::Marker, NodeId::Root, event.marker});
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

void Travellers::index(Scene& scene, const PlacedScene& cache)
{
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
        setProgress(added.state, *added.baked, follower.travel(), follower.progress);
        follower.progress = added.state.progress;
        if (added.needsPlan()) {
            const Traveller* last = travellers.empty() ? nullptr : &travellers.back();
            const bool alike = last && last->baked == added.baked && last->shared
                               && last->shared->travel == follower.travel();
            if (alike)
                added.shared = last->shared;
            else if (old && old->shared && old->path == added.path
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
    m_paces.assign(m_travellers.size(), {});
    for (std::size_t i = 0; i < m_travellers.size(); ++i)
        m_indexOf[m_travellers[i].node] = i;
    sort();
}

void Travellers::sort()
{
    m_aiming.clear();
    m_aiming.reserve(m_travellers.size());
    for (std::vector<std::uint32_t>& list : m_byCallback) {
        list.clear();
        list.reserve(m_travellers.size());
    }
    for (std::uint32_t i = 0; i < m_travellers.size(); ++i) {
        Traveller& each = m_travellers[i];
        each.callback = each.follower->processCallback;
        each.aims = !each.follower->lookAt.empty();
        m_byCallback[static_cast<std::size_t>(each.callback)].push_back(i);
        if (each.aims)
            m_aiming.push_back(each.node);
    }
}

Travellers::Traveller& Travellers::wake(std::size_t index)
{
    if (std::exchange(m_paces[index].length, 0) > 0)
        m_travellers[index].state.progress = m_paces[index].progress;
    return m_travellers[index];
}

Travellers::Traveller* Travellers::find(NodeId follower)
{
    const auto found = m_indexOf.find(follower);
    return found == m_indexOf.end() ? nullptr : &wake(found->second);
}

void Travellers::settingsChanged(NodeId node)
{
    Traveller* each = find(node);
    if (each
        && (each->callback != each->follower->processCallback
            || each->aims == each->follower->lookAt.empty()))
        m_sorted = false;
}

void Travellers::pathChanged(NodeId path)
{
    for (std::size_t i = 0; i < m_travellers.size(); ++i) {
        if (m_travellers[i].path == path)
            wake(i);
    }
}

void Travellers::jump(NodeId follower)
{
    if (Traveller* each = find(follower)) {
        setProgress(each->state, *each->baked, each->follower->travel(), each->follower->progress);
        each->follower->progress = each->state.progress;
    }
}

void Travellers::hold(NodeId follower, double time)
{
    if (Traveller* each = find(follower)) {
        if (std::exchange(each->heldUntil, time) != time)
            each->heldAtMarker = each->state.atMarker;
        each->glides.clear();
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
        each->follower->progress = each->follower->speed < 0 ? each->baked->length() : 0;
        each->state = {.progress = each->follower->progress};
    }
}

void Travellers::advance(ProcessCallback callback, double from, double seconds,
                         std::vector<SimulationEvent>& events)
{
    if (!std::exchange(m_sorted, true))
        sort();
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
        else
            advanceFully(index, from, seconds, events);
    }
}

void Travellers::advanceFully(std::size_t index, double from, double seconds,
                              std::vector<SimulationEvent>& events)
{
    static_assert(int(EventType::Marker) == int(FollowerEventType::MarkerPassed));
    Traveller& each = wake(index);
    if (from < each.heldUntil)
        return;
    const auto report = [&](const FollowerEvent& event) {
        events.push_back({from + event.time, each.node, static_cast<EventType>(event.type),
                          NodeId::Root, event.marker});
    };
    FollowerState& state = each.state;
    Follower& follower = *each.follower;
    if (each.needsPlan()) {
        camber::advance(state, each.plan(), seconds, report);
    } else {
        camber::advance(state, *each.baked, follower.travel(), seconds, report);
        const double length = each.baked->length();
        if (state.progress > 0 && state.progress < length && state.finishedAt == 0)
            m_paces[index] = {&follower.progress, state.progress,
                              state.returning ? -follower.speed : follower.speed, length};
    }
    follower.progress = state.progress;
}

void Travellers::aim(const Scene& scene, PlacedScene& cache, double seconds)
{
    if (!std::exchange(m_sorted, true))
        sort();
    NodeFinder finder(scene);
    for (const NodeId follower : m_aiming)
        cache.advanceAim(finder, follower, seconds);
}

double Travellers::speedOf(NodeId follower)
{
    const Traveller* each = find(follower);
    if (!each || !(each->baked->length() > 0))
        return 0;
    if (each->needsPlan())
        return each->state.velocity;
    const double speed = each->state.returning ? -each->follower->speed : each->follower->speed;
    return each->state.finishedAt * speed > 0 ? 0 : speed;
}

double Travellers::tripTime(NodeId follower)
{
    Traveller* each = find(follower);
    return each ? each->plan(true).duration() : 0;
}

} // namespace camber
