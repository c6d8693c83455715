#include "core/sim/physics/areas.h"

namespace camber {
namespace {

/// In metres. A body must get this far out to have left, so that one at the edge does not flicker.
constexpr double leavingGap = 0.002;

bool notices(const Solid& area, const Solid& body, const Scene& scene)
{
    return body.dimension == area.dimension
           && (body.settings.collisionLayer & area.settings.collisionMask) != 0
           && !scene.isWithin(area.id, body.id);
}

} // namespace

void Areas::update(Solids& solids)
{
    Stage& stage = solids.stage();
    m_found.clear();
    for (std::vector<Visit>* visits : {&m_inside, &m_found})
        visits->reserve(4 * solids.all().size());
    m_bodies.clear();
    std::ranges::copy_if(solids.all(), std::back_inserter(m_bodies), [](const Solid* solid) {
        return solid->role != Solid::Role::Static && solid->role != Solid::Role::Area;
    });
    for (const Solid* area : solids.all()) {
        if (area->role != Solid::Role::Area)
            continue;
        const double margin = leavingGap * metreIn(area->dimension);
        const Box near = grown(area->bounds, margin);
        for (const Solid* body : m_bodies) {
            if (!body->bounds.intersects(near) || !notices(*area, *body, stage.scene()))
                continue;
            const Visit visit(area->id, body->id);
            const bool wasInside = std::ranges::binary_search(m_inside, visit);
            if (!body->contactWith(*area, wasInside ? margin : 0))
                continue;
            m_found.push_back(visit);
            if (!wasInside)
                stage.report({stage.time(), area->id, EventType::BodyEntered, body->id});
        }
    }
    std::ranges::sort(m_found);
    for (const Visit& visit : m_inside) {
        if (!std::ranges::binary_search(m_found, visit) && solids.find(visit.first)
            && solids.find(visit.second))
            stage.report({stage.time(), visit.first, EventType::BodyExited, visit.second});
    }
    m_inside.swap(m_found);
}

} // namespace camber
