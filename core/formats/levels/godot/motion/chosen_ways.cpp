#include "core/formats/levels/godot/motion/chosen_ways.h"

#include "core/formats/levels/godot/motion/timing.h"
#include "core/runtime/frame_loop.h"
#include "core/runtime/waves.h"

#include <set>

namespace camber::godot {

ChosenWays::ChosenWays(Scene scene)
{
    std::vector<NodeId> choosers;
    double lastKey = 0;
    scene.forEach([&](const Node& node) {
        if (scene.followsPath(node.id) && node.as<Follower>()->atJunctions != AtJunctions::Stay)
            choosers.push_back(node.id);
        const Animation* animation = node.as<Animation>();
        if (animation
            && std::ranges::count(animation->tracks, "switchedTo", &Track::property) > 0) {
            m_keysSwitches = true;
            lastKey = std::max(lastKey, animation->loop ? longestRepeat : lengthOf(*animation));
        }
    });
    if (choosers.empty())
        return;
    WaveCopier waves;
    waves.addCopies(scene);
    RunningScene running(std::move(scene), std::make_shared<PlacedScene>());
    FrameListener none;
    running.index();
    FrameLoop loop(running, FrameLoop::defaultRate, none);
    loop.start();
    std::set<NodeId> arrived;
    const auto note = [&] {
        for (const NodeId id : choosers) {
            const std::span<const NodeId> copies =
                waves.copiesOf(id).empty() ? std::span(&id, 1) : waves.copiesOf(id);
            m_tickets[id].resize(copies.size());
            for (std::size_t i = 0; i < copies.size(); ++i) {
                if (!arrived.contains(copies[i]))
                    m_tickets[id][i] = *running.travellers().ticketOf(copies[i]);
            }
        }
    };
    // A switch that is set on the way changes the rest of a trip, so each is taken as it is when it
    // ends.
    for (note(); running.time() <= std::min(lastKey, longestRepeat); note()) {
        loop.forgetEvents();
        loop.runTo(loop.nextStepTime());
        for (const SimulationEvent& event : loop.events()) {
            if (event.type == EventType::Looped)
                arrived.insert(event.node);
        }
    }
    std::erase_if(m_tickets, [](const auto& entry) { return !entry.second.front().ride; });
}

std::span<const Rides::Ticket> ChosenWays::of(NodeId follower) const
{
    const auto found = m_tickets.find(follower);
    return found == m_tickets.end() ? std::span<const Rides::Ticket>() : found->second;
}

bool ChosenWays::varies(const Node& follower) const
{
    const Follower& own = *follower.as<Follower>();
    const auto isOpen = [](const Rides::Ticket& ticket) {
        return !ticket.ride->itinerary.closed && ticket.ride->itinerary.steps.size() > 1;
    };
    return own.atJunctions == AtJunctions::BySwitch
               ? m_keysSwitches && own.endMode != EndMode::Stop
               : own.endMode == EndMode::Loop && std::ranges::any_of(of(follower.id), isOpen);
}

} // namespace camber::godot
