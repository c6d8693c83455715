#include "core/sim/travellers.h"

#include <utility>

namespace camber {

void Travellers::index(Scene& scene, const SceneCache& cache)
{
    std::vector<Traveller> travellers;
    scene.forEach([&](const Node& node) {
        if (!scene.followsPath(node.id))
            return;
        Follower& follower = *scene.node(node.id).as<Follower>();
        Traveller added{node.id, node.parent, &follower, &cache.baked(node.parent)};
        if (const Traveller* old = find(node.id); old && old->state.progress == follower.progress)
            added.state = old->state;
        setProgress(added.state, *added.baked, follower.travel(), follower.progress);
        follower.progress = added.state.progress;
        travellers.push_back(added);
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

void Travellers::pathChanged(NodeId /*path*/) {}

void Travellers::jump(NodeId follower, const SceneCache& /*cache*/)
{
    if (Traveller* each = find(follower)) {
        setProgress(each->state, *each->baked, each->follower->travel(), each->follower->progress);
        each->follower->progress = each->state.progress;
    }
}

void Travellers::restart(NodeId follower, const SceneCache& /*cache*/)
{
    if (Traveller* each = find(follower)) {
        each->follower->progress = each->follower->speed < 0 ? each->baked->length() : 0;
        each->state = {.progress = each->follower->progress};
    }
}

void Travellers::advance(ProcessCallback callback, double from, double seconds,
                         std::vector<SimulationEvent>& events)
{
    for (Traveller& each : m_travellers) {
        if (each.follower->processCallback != callback)
            continue;
        camber::advance(each.state, *each.baked, each.follower->travel(), seconds,
                        [&](const FollowerEvent& event) {
                            events.push_back(
                                {from + event.time, each.node, static_cast<EventType>(event.type)});
                        });
        each.follower->progress = each.state.progress;
    }
}

} // namespace camber
