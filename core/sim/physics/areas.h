#pragma once

#include "core/sim/physics/solids.h"

namespace camber {

/// Remembers which bodies are in which areas.
class Areas {
public:
    /// Reports what has entered or left since the last call. A body or an area that an edit has
    /// removed is forgotten without a word.
    void update(Solids& solids);

private:
    using Visit = std::pair<NodeId, NodeId>; ///< An area and a body.

    std::vector<Visit> m_inside; ///< Sorted.
    std::vector<Visit> m_found;
    std::vector<const Solid*> m_bodies; ///< Those that can enter an area.
};

} // namespace camber
