#include "core/sim/physics/areas.h"

namespace camber {
namespace {

/// In metres. A body must get this far out to have left, so that one at the edge does not flicker.
constexpr double leavingGap = 0.002;

bool notices(const Solid& area, const Solid& body, const Scene& scene)
{
    return body.role != Solid::Role::Static && body.role != Solid::Role::Area
           && body.dimension == area.dimension
           && (body.settings.collisionLayer & area.settings.collisionMask) != 0
           && !scene.isWithin(area.id, body.id);
}

/// Whether a body has gone right through an area in this step. A move of over `furthest` is a jump,
/// and so is a turn of the area by over 18°.
bool hasCrossed(const Solid& body, const Solid& area, double furthest)
{
    const Transform carried = changeBetween(area.before, area.frame);
    if (carried.linear().trace() < 2.9)
        return false;
    const Vec3 centre = body.bounds.center();
    const Vec3 back = carried * Vec3(changeBetween(body.frame, body.before) * centre) - centre;
    const double gap = leavingGap * metreIn(body.dimension);
    if (!(back.norm() > gap && back.norm() <= furthest))
        return false;
    bool crossed = false;
    for (const Convex& own : body.placed) {
        area.forEachConvex(
            own.bounds().merged(own.bounds().translated(back)), [&](const Convex& theirs) {
                crossed = crossed || impactOn(own, back, theirs, gap / 20, body.dimension);
            });
    }
    return crossed;
}

} // namespace

void Areas::update(Solids& solids, double seconds)
{
    Stage& stage = solids.stage();
    m_found.clear();
    for (std::vector<Visit>* visits : {&m_inside, &m_found})
        visits->reserve(4 * solids.all().size());
    for (const Solid* area : solids.all()) {
        if (area->role != Solid::Role::Area || area->placed.empty())
            continue;
        const double margin = leavingGap * metreIn(area->dimension);
        const double furthest = fastestPlatform * metreIn(area->dimension) * seconds;
        solids.forEachNear(grown(area->bounds, margin + furthest), [&](const Solid& body) {
            if (!notices(*area, body, stage.scene()))
                return;
            const Visit visit(area->id, body.id);
            const bool wasInside = std::ranges::binary_search(m_inside, visit);
            if (!body.contactWith(*area, wasInside ? margin : 0)
                && (wasInside || !hasCrossed(body, *area, furthest)))
                return;
            m_found.push_back(visit);
            if (!wasInside)
                stage.report({stage.time(), area->id, EventType::BodyEntered, body.id});
        });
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
