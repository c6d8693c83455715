#pragma once

#include "core/sim/physics/bounds_tree.h"
#include "core/sim/physics/solid.h"
#include "core/sim/stage/stage.h"

namespace camber {

/// Keeps a Solid for each body, area, terrain and backdrop of a stage. There are none at all in a
/// scene without bodies.
class Solids {
public:
    explicit Solids(Stage& stage) : m_stage(stage) {}

    /// Takes in nodes that were added, removed or edited. What is unchanged keeps its state.
    void index();
    /// The next index() is after an edit by the user.
    void edited() { m_edited = true; }
    /// Takes in whatever has moved a solid's node, or its shapes.
    void read(Solid& solid);
    void readAll();
    /// Puts the node where the solid is.
    void write(Solid& solid);

    /// In tree order.
    [[nodiscard]] std::span<Solid* const> all() const { return m_order; }
    /// Calls `visit` with each solid whose bounds met the box when it was last read or written, in
    /// tree order. `visit` may search too.
    template <class Visitor>
    void forEachNear(const Box& box, const Visitor& visit)
    {
        const std::size_t first = m_near.size();
        m_tree.find(box, m_near);
        for (std::size_t i = first, end = m_near.size(); i < end; ++i)
            visit(*m_order[m_near[i]]);
        m_near.resize(first);
    }
    /// Null if there is none.
    [[nodiscard]] Solid* find(NodeId id);
    /// How many solids have been removed so far.
    [[nodiscard]] int removals() const { return m_removals; }
    [[nodiscard]] Stage& stage() const { return m_stage; }

private:
    void take(const Node& node);
    void indexGround();
    void takeInMove(Solid& solid);
    static void see(Solid& solid, const Transform& toWorld);
    /// Whether a dynamic body or a character goes where its node has been put.
    [[nodiscard]] bool takesUp(Solid& solid, const Transform& toWorld) const;

    Stage& m_stage;
    std::map<NodeId, Solid> m_solids;
    std::vector<Solid*> m_order;
    BoundsTree m_tree;
    std::vector<int> m_near; ///< The results of the searches that are under way.
    int m_bodiesVersion = -1;
    int m_groundVersion = -1;
    int m_mark = 0;
    int m_removals = 0;
    bool m_edited = false;
};

} // namespace camber
