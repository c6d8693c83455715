#pragma once

#include "core/scene/network/rides.h"

namespace camber::godot {

/// The first trip of each follower that chooses at junctions, found by playing the scene as a game
/// would.
class ChosenWays {
public:
    explicit ChosenWays(Scene scene);

    /// One for each copy of a wave. Empty if the follower stays on its path.
    [[nodiscard]] std::span<const Rides::Ticket> of(NodeId follower) const;
    /// Whether its later trips may take other ways.
    [[nodiscard]] bool varies(const Node& follower) const;

private:
    std::unordered_map<NodeId, std::vector<Rides::Ticket>> m_tickets;
    bool m_keysSwitches = false;
};

} // namespace camber::godot
