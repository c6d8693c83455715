#include "core/scene/cache/scene_cache.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>

namespace camber {
namespace {

/// A few milliseconds of baking, which is worth starting a thread for.
constexpr std::size_t pointsPerThread = 2000;

/// Calls `work` with each index below `count`, on this thread and up to `helpers` others.
template <class Work>
void shareOut(std::size_t count, std::size_t helpers, const Work& work)
{
    std::atomic<std::size_t> next = 0;
    const auto run = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i <= helpers && i < count && i < std::thread::hardware_concurrency();
         ++i)
        others.push_back(std::async(run));
    run();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace

void SceneCache::update(const Scene& scene, const Assets& assets)
{
    forgetRemoved(scene);
    m_tickets.clear();
    std::erase_if(m_geometries, [&](const auto& entry) { return !scene.contains(entry.first); });
    std::erase_if(m_plans, [&](const auto& entry) { return !scene.contains(entry.first); });
    // A path that has been baked before has little to redo. New ones take the time.
    std::vector<std::pair<const Node*, PathCache*>> added;
    std::size_t points = 0;
    scene.forEach([&](const Node& node) {
        const Path* path = node.as<Path>();
        if (!path)
            return;
        const auto [entry, isNew] = m_paths.try_emplace(node.id);
        if (!isNew)
            return bakePath(scene, node, entry->second);
        added.emplace_back(&node, &entry->second);
        points += static_cast<std::size_t>(path->curve.pointCount()) + node.children.size();
    });
    shareOut(added.size(), points / pointsPerThread,
             [&](std::size_t i) { bakePath(scene, *added[i].first, *added[i].second); });
    place(scene);
    updateGround(scene, assets);
}

std::pair<const PlacedScene::PathCache&, double> SceneCache::trip(const Scene& scene,
                                                                  NodeId follower) const
{
    const Node& node = scene.node(follower);
    if (node.as<Follower>()->atJunctions == AtJunctions::Stay)
        return {m_paths.at(node.parent), node.as<Follower>()->progress};
    const auto [known, added] = m_tickets.try_emplace(follower);
    if (added)
        known->second = firstTicket(scene, *this, node);
    return {known->second.ride ? known->second.ride->path : m_paths.at(node.parent),
            known->second.progress()};
}

const SpeedPlan& SceneCache::plan(const Scene& scene, NodeId follower) const
{
    constexpr std::size_t mostKept = 32;
    auto kept = std::ranges::find(m_plans, follower, &std::pair<NodeId, SpeedPlan>::first);
    if (kept == m_plans.end()) {
        m_plans.resize(std::min(m_plans.size() + 1, mostKept));
        kept = m_plans.end() - 1;
        kept->first = follower;
    }
    std::rotate(m_plans.begin(), kept, kept + 1);
    const Node& node = scene.node(follower);
    SpeedPlan& plan = m_plans.front().second;
    plan.update(trip(scene, follower).first.baked, node.as<Follower>()->travel());
    return plan;
}

} // namespace camber
