#pragma once

#include "core/sim/physics/engine.h"
#include "core/sim/physics/solids.h"

namespace camber {

/// Moves the dynamic bodies of one dimension. It starts an engine only if there are any.
class RigidBodies {
public:
    explicit RigidBodies(int dimension) : m_dimension(dimension) {}

    void step(Solids& solids, double seconds);

private:
    /// False if there is nothing to move.
    bool prepare(Solids& solids);
    void drive(Solids& solids, Solid& solid, double seconds);
    void letPass(Solids& solids, const Solid& moved, double seconds);
    [[nodiscard]] int substeps(double seconds) const;

    int m_dimension;
    std::unique_ptr<Engine> m_engine;
    std::size_t m_capacity = 0;
    int m_removals = 0;
    std::vector<Solid*> m_dynamic;
};

} // namespace camber
