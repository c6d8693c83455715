#pragma once

// A scene that was opened from a level knows which nodes it had then. Only such a scene can tell a
// node that the user deleted or renamed from one that it never held. This is not saved, so a scene
// file that is later written into the level deletes nothing.
#include "core/scene/scene.h"

#include <set>

namespace camber::godot {

void rememberOrigins(Scene& scene, const std::string& file);

class Origins {
public:
    /// Nothing unless `scene` was opened from `file`.
    static std::optional<Origins> of(const Scene& scene, const std::string& file);

    /// The name that a node had, if it was there and has the same parent still.
    [[nodiscard]] const std::string* nameOf(const Node& node) const;
    [[nodiscard]] bool hadChild(NodeId parent, const std::string& name) const;

private:
    using Origin = std::pair<NodeId, std::string>;

    std::unordered_map<NodeId, Origin> m_byNode;
    std::set<Origin> m_all;
};

} // namespace camber::godot
