// The part of SceneCache that shapes the terrains, and gathers the ground from the geometry.
#include "core/scene/cache/level_boxes.h"
#include "core/scene/cache/scene_cache.h"

namespace camber {

void SceneCache::updateGround(const Scene& scene, const Assets& assets)
{
    using enum NodeTypeInfo::Stage;
    if (std::vector<Junction> found = findJunctions(scene); !found.empty() || !m_junctions->empty())
        m_junctions = std::make_shared<const std::vector<Junction>>(std::move(found));
    m_roadJunctions.update(scene, *this, *m_junctions);
    updateStage(scene, assets, First);
    updateStage(scene, assets, AfterChildren);
    // Held until the new ground has been compared with it, so that nothing new takes an old
    // address.
    const Ground before = m_laterStages.empty() ? Ground() : m_carvedGround;
    updateTerrains();
    m_ground.clear();
    m_carvedGround.clear();
    m_following.clear();
    m_groundForPath.reset();
    const auto comesLast = [&](NodeId id) { return typeInfo(scene.node(id)).stage == AfterGround; };
    for (const Placement& placed : m_placements) {
        if (placed.visible && (m_laterStages.empty() || !comesLast(placed.id)))
            addToGround(scene, placed);
    }
    if (std::ranges::none_of(m_laterStages, comesLast))
        return;
    noteSurroundings();
    updateStage(scene, assets, AfterGround);
    for (const NodeId id : m_laterStages) {
        if (comesLast(id) && placement(id).visible)
            addToGround(scene, placement(id));
    }
}

void SceneCache::updateTerrains()
{
    const auto works = std::make_shared<Earthworks>();
    for (const Placement& placed : m_placements) {
        if (const Geometry& own = geometry(placed.id); placed.visibleInGame)
            works->add(own.roadBeds, own.riverBed, placed.toWorld);
    }
    std::erase_if(m_terrains, [&](const auto& entry) { return !geometry(entry.first).heights; });
    m_unfinished.clear();
    for (const Placement& placed : m_placements) {
        const Geometry& own = geometry(placed.id);
        if (!own.heights)
            continue;
        ShapedTerrain wanted{own.heights, own.terrainShape, placed.toWorld, works, own.heights};
        ShapedTerrain& shown = m_terrains[placed.id];
        if (shown.hasInputsOf(wanted))
            continue;
        if (m_defersTerrains && wanted.isSlow()) {
            if (shown.base != wanted.base)
                (shown = wanted).works = std::make_shared<Earthworks>();
            m_unfinished[placed.id] = std::move(wanted);
        } else {
            wanted.make();
            shown = std::move(wanted);
        }
    }
}

void SceneCache::addToGround(const Scene& scene, const Placement& placed)
{
    const Geometry& own = geometry(placed.id);
    const auto owner = static_cast<std::uint32_t>(placed.id);
    if (own.heights) {
        m_ground.addTerrain(own.heights, own.terrainShape, placed.toWorld, owner);
        m_carvedGround.addTerrain(carvedHeights(placed.id), own.terrainShape, placed.toWorld,
                                  owner);
    }
    if (own.isGround && !(own.isStandIn && placed.carried)) {
        for (const Geometry::MeshPart& part : own.meshes) {
            for (Ground* ground : {&m_ground, &m_carvedGround})
                ground->addMesh(part.mesh, placed.toWorld * part.toNode, part.clipHeight, owner,
                                placed.dimmed);
        }
        for (const FollowedPath& path : own.followed)
            m_following.emplace_back(scene.find(path.name).value_or(placed.id), placed.id);
        if (const std::optional<NodeId> path = scene.pathAlong(placed.id))
            m_following.emplace_back(*path, placed.id);
    } else if (own.isBlock && !own.filled && isPartOfLevel(scene, placed.id)) {
        // Only to snap and fit to: they are drawn, and collide, as the shapes that they are.
        addLevelBox(m_ground, own.body, placed.toWorld, owner);
    }
}

void SceneCache::noteSurroundings()
{
    m_inputs.clear();
    const auto add = [&](double which, const Transform& placed) {
        m_inputs.push_back(which);
        m_inputs.insert(m_inputs.end(), placed.data(), placed.data() + placed.matrix().size());
    };
    for (const Ground::Terrain& terrain : m_carvedGround.terrains())
        add(double(reinterpret_cast<std::uintptr_t>(terrain.field.get())), terrain.gridToWorld);
    for (const Placement& placed : m_placements) {
        const auto built = m_geometries.find(placed.id);
        if (built == m_geometries.end() || !built->second.geometry.variants.empty())
            continue;
        const Geometry& own = built->second.geometry;
        if (own.isGround || own.isBlock ? placed.visible : !own.swept.empty())
            add(double(4 * built->second.revision + (placed.visibleInGame ? 1 : 0)),
                placed.toWorld);
    }
    if (m_inputs != m_surroundings) {
        m_surroundings = m_inputs;
        ++m_surroundingsRevision;
    }
}

Ground SceneCache::groundUnderCopies(const Scene& scene, std::optional<NodeId> withoutPath) const
{
    Ground ground = m_carvedGround;
    for (const auto& [path, node] : m_following) {
        if (path == withoutPath || scene.node(node).as<Repeat>())
            ground.removeMeshes(static_cast<std::uint32_t>(node));
    }
    for (const Ground::Backdrop& box : m_ground.backdrops()) {
        if (geometry(NodeId(box.owner)).isBlock)
            ground.addMesh(box.mesh, box.toWorld, box.clipHeight, box.owner);
    }
    return ground;
}

Ground SceneCache::flattenedRoads(const Scene& scene, int dimension) const
{
    Transform flatten = Transform::Identity();
    flatten.linear().row(2) = Vec3::Unit(dimension - 1);
    flatten.linear().row(1).setZero();
    Ground roads;
    for (const Placement& placed : m_placements) {
        const Geometry& own = geometry(placed.id);
        if (placed.visibleInGame && !own.swept.empty() && !own.meshes.empty()
            && scene.node(placed.id).dimension() == dimension)
            roads.addMesh(own.meshes.front().mesh, flatten * placed.toWorld, HUGE_VAL, 0);
    }
    return roads;
}

const Ground& SceneCache::groundFor(NodeId path) const
{
    if (m_groundForPath && m_groundForPath->first == path)
        return m_groundForPath->second;
    const std::vector<NodeId> roads = nodesFollowing(path);
    if (roads.empty())
        return m_ground;
    m_groundForPath.emplace(path, m_ground);
    for (const NodeId road : roads)
        m_groundForPath->second.removeMeshes(static_cast<std::uint32_t>(road));
    return m_groundForPath->second;
}

std::vector<NodeId> SceneCache::nodesFollowing(NodeId path) const
{
    std::vector<NodeId> nodes;
    for (const auto& [followed, node] : m_following) {
        if (followed == path)
            nodes.push_back(node);
    }
    return nodes;
}

std::shared_ptr<const HeightField> SceneCache::carvedHeights(NodeId terrain) const
{
    const auto found = m_terrains.find(terrain);
    return found == m_terrains.end() ? nullptr : found->second.result;
}

std::optional<std::pair<NodeId, ShapedTerrain>> SceneCache::unfinishedTerrain() const
{
    if (m_unfinished.empty())
        return std::nullopt;
    return *m_unfinished.begin();
}

void SceneCache::shareTerrains(const SceneCache& other)
{
    m_terrains = other.m_terrains;
    m_defersTerrains = other.m_defersTerrains;
}

} // namespace camber
