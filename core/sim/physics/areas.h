#pragma once

#include "core/sim/physics/solids.h"

namespace camber {

/// Remembers which bodies are in which areas.
class Areas {
public:
    /// Reports what has entered or left in a step of `seconds`. A body that has gone right through
    /// an area enters now, and leaves in the next step. A body or an area that an edit has removed
    /// is forgotten without a word.
    void update(Solids& solids, double seconds);

private:
    using Visit = std::pair<NodeId, NodeId>; ///< An area and a body.

    std::vector<Visit> m_inside; ///< Sorted.
    std::vector<Visit> m_found;
};

} // namespace camber
