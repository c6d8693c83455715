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

const SpeedPlan& Travellers::Traveller::plan()
{
    const TravelSettings travel = follower->travel();
    if (!shared || (shared->travel != travel && shared.use_count() > 1))
        shared = std::make_shared<SharedPlan>();
    shared->travel = travel;
    shared->plan.update(*baked, travel);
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
        Traveller added{node.id, &follower, &cache.curve(node.parent), &cache.baked(node.parent)};
        if (const Traveller* old = find(node.id); old && old->state.progress == follower.progress)
            added.state = old->state;
        setProgress(added.state, *added.baked, follower.travel(), follower.progress);
        follower.progress = added.state.progress;
        if (added.needsPlan()) {
            const Traveller* last = travellers.empty() ? nullptr : &travellers.back();
            const bool alike = last && last->baked == added.baked && last->shared
                               && last->shared->travel == follower.travel();
            added.shared = alike ? last->shared
                                 : std::make_shared<SharedPlan>(SharedPlan{follower.travel(), {}});
        }
        travellers.push_back(std::move(added));
    });
    m_travellers = std::move(travellers);
    m_indexOf.clear();
    for (std::size_t i = 0; i < m_travellers.size(); ++i)
        m_indexOf[m_travellers[i].node] = i;
}

Travellers::Traveller* Travellers::find(NodeId follower)
{
    const auto found = m_indexOf.find(follower);
    return found == m_indexOf.end() ? nullptr : &m_travellers[found->second];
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
    if (Traveller* each = find(follower); each && !each->curve->markers().empty())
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
    static_assert(int(EventType::Marker) == int(FollowerEventType::MarkerPassed));
    for (Traveller& each : m_travellers) {
        if (!each.glides.empty())
            each.passGlidedMarkers(events);
        if (each.follower->processCallback != callback || from < each.heldUntil)
            continue;
        const auto report = [&](const FollowerEvent& event) {
            events.push_back({from + event.time, each.node, static_cast<EventType>(event.type),
                              NodeId::Root, event.marker});
        };
        if (each.needsPlan())
            camber::advance(each.state, each.plan(), seconds, report);
        else
            camber::advance(each.state, *each.baked, each.follower->travel(), seconds, report);
        each.follower->progress = each.state.progress;
    }
}

void Travellers::aim(const Scene& scene, PlacedScene& cache, double seconds) const
{
    NodeFinder finder(scene);
    for (const Traveller& each : m_travellers) {
        if (!each.follower->lookAt.empty())
            cache.advanceAim(finder, each.node, seconds);
    }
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
    return each ? each->plan().duration() : 0;
}

} // namespace camber
