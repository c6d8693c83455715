#pragma once

#include "core/formats/levels/godot/mapping/node_settings.h"

namespace camber::godot {

/// What a file could not hold, with one message for all the nodes that have the same reason.
class Losses {
public:
    /// `text` has %1 where the nodes are named.
    void add(Text text, const std::string& node);
    void add(Message message) { m_others.push_back(std::move(message)); }
    /// Adds whatever of a node will not work in Godot as it does in Camber.
    void addFor(const Scene& scene, NodeId id, const Context& context);

    [[nodiscard]] std::vector<Message> messages() const;

private:
    struct Reason {
        Text text;
        std::string nodes;
        int count = 0;
    };

    void addForGodot3Follower(const Scene& scene, const Node& node);
    void addForAnimation(const Scene& scene, const Node& node, Dialect dialect);

    std::vector<Reason> m_reasons;
    std::vector<Message> m_others;
};

} // namespace camber::godot
