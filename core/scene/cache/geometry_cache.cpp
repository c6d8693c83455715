// The part of SceneCache that keeps each node's geometry.

#include "core/ground/mesh.h"

#include "core/scene/cache/scene_cache.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/scenery.h"

namespace camber {
namespace {

/// Keeps the lists' memory, so that a shape that is animated allocates nothing, and what was swept,
/// so that it can be reused.
void emptyGeometry(Geometry& geometry)
{
    geometry.meshes.clear();
    geometry.sprites.clear();
    geometry = Geometry{.meshes = std::move(geometry.meshes),
                        .sprites = std::move(geometry.sprites),
                        .swept = std::move(geometry.swept),
                        .junctions = std::move(geometry.junctions)};
}

/// A refusal costs all that it was allowed, since finding that out may have taken as long.
std::int64_t costOf(const Geometry& built, std::int64_t allowed)
{
    if (built.tooLarge)
        return allowed;
    const std::int64_t copies = built.copies ? std::ssize(*built.copies) : 0;
    return std::max<std::int64_t>(
        copies * limits::builtTriangles / limits::copies,
        built.meshes.empty()
            ? 0
            : static_cast<std::int64_t>(built.meshes.front().mesh->triangleCount()));
}

} // namespace

bool SceneCache::listLevelParts(const Scene& scene)
{
    const auto forEachPart = [&](const auto& visit) {
        for (const Placement& placed : m_placements) {
            if (const Backdrop* backdrop = scene.node(placed.id).as<Backdrop>())
                visit(backdrop->file, backdrop->part);
        }
    };
    std::size_t hash = 0;
    forEachPart([&](const std::string& file, const std::string& part) {
        hash = (hash * 31 + std::hash<std::string>()(file)) * 31 + std::hash<std::string>()(part);
    });
    if (std::exchange(m_levelPartsHash, hash) == hash)
        return false;
    m_levelParts.clear();
    forEachPart([&](const std::string& file, const std::string& part) {
        m_levelParts.emplace(file, part);
    });
    return true;
}

bool SceneCache::hasChanged(const Scene& scene, const FollowedPath& path, FollowedPath* now) const
{
    const std::optional<NodeId> id = scene.find(path.name);
    if (!id || !scene.node(*id).as<Path>()
        || (toWorld(*id).isApprox(path.toWorld) && curve(*id) == path.curve))
        return false;
    if (now)
        *now = {path.name, curve(*id), toWorld(*id)};
    return true;
}

void SceneCache::updateGeometry(const Scene& scene, const Assets& assets)
{
    using enum NodeTypeInfo::Stage;
    for (const NodeTypeInfo::Stage stage : {First, AfterChildren, AfterGround})
        updateStage(scene, assets, stage);
}

void SceneCache::updateStage(const Scene& scene, const Assets& assets, NodeTypeInfo::Stage stage)
{
    if (stage != NodeTypeInfo::Stage::First) {
        for (const NodeId id : m_laterStages) {
            if (typeInfo(scene.node(id)).stage == stage)
                updateNode(scene, assets, scene.node(id));
        }
        return;
    }
    m_hasNewLevelParts = listLevelParts(scene);
    m_room = limits::builtShares * limits::builtTriangles;
    m_laterStages.clear();
    for (const Placement& placed : m_placements) {
        const Node& node = scene.node(placed.id);
        const NodeTypeInfo& type = typeInfo(node);
        if (!type.geometry || (type.hasGeometry && !type.hasGeometry(node)))
            m_geometries.erase(node.id);
        else if (type.stage == stage)
            updateNode(scene, assets, node);
        else
            m_laterStages.push_back(node.id);
    }
}

void SceneCache::listBelow(const Scene& scene, const Node& parent, const Transform& toTop,
                           bool isTop)
{
    for (const NodeId id : parent.children) {
        const Node& node = scene.node(id);
        // Copies of copies could multiply without end.
        if (!node.visible || node.as<Repeat>() || node.as<Animation>())
            continue;
        const Transform toNode = toTop * node.transform();
        const auto built = m_geometries.find(id);
        const auto path = m_paths.find(id);
        m_below.push_back(
            {&node, &geometry(id), node.as<Path>() ? &path->second.curve : nullptr, toNode, isTop});
        m_inputs.insert(m_inputs.end(), toNode.data(), toNode.data() + toNode.matrix().size());
        m_inputs.insert(
            m_inputs.end(),
            {double(id), double(node.parent), double(std::hash<std::string>()(node.name) >> 12),
             built == m_geometries.end() ? 0 : double(built->second.revision),
             node.as<Path>() ? double(path->second.revision) : 0,
             node.along() ? node.along()->from : 0, node.along() ? node.along()->to : 0});
        listBelow(scene, node, toNode, false);
    }
}

void SceneCache::describeSite(const Scene& scene, const Node& node, NodeId path)
{
    const Transform& placed = toWorld(node.id);
    const Vec3 up = placed.linear().inverse().col(1);
    m_inputs = {double(path), double(m_paths.at(path).revision),
                double(std::min(m_room, limits::builtTriangles))};
    if (up.allFinite())
        m_inputs.insert(m_inputs.end(), up.begin(), up.end());
    if (typeInfo(node).stage == NodeTypeInfo::Stage::AfterGround) {
        m_inputs.insert(m_inputs.end(), placed.data(), placed.data() + placed.matrix().size());
        m_inputs.push_back(double(m_surroundingsRevision));
    }
    for (const RoadOpening& opening : m_roadJunctions.openingsOf(path))
        m_inputs.insert(m_inputs.end(), {opening.from, opening.to, double(opening.revision)});
    if (path != node.id)
        listBelow(scene, node, Transform::Identity(), true);
}

void SceneCache::updateNode(const Scene& scene, const Assets& assets, const Node& node)
{
    static const Asset unloaded;
    m_inputs.clear();
    m_below.clear();
    const std::optional<NodeId> path = node.as<Path>() ? node.id : scene.pathAlong(node.id);
    if (path)
        describeSite(scene, node, *path);
    BuiltGeometry& built = m_geometries[node.id];
    const bool edited = built.type != node.type || built.data != node.data;
    if (edited) {
        built.type = node.type;
        built.data = node.data;
        built.key = assetKeyOf(node);
    }
    const auto found = built.key ? assets.find(*built.key) : assets.end();
    const Asset& asset = found == assets.end() ? unloaded : found->second;
    const auto isStale = [&](const FollowedPath& followed) { return hasChanged(scene, followed); };
    if (edited || m_inputs != built.inputs || asset.heights != built.asset.heights
        || asset.mesh != built.asset.mesh || asset.picture != built.asset.picture
        || asset.scenery != built.asset.scenery || (m_hasNewLevelParts && asset.scenery)
        || std::ranges::any_of(built.geometry.followed, isStale)) {
        built.asset = {asset.heights, asset.mesh, asset.picture, asset.scenery};
        built.inputs = m_inputs;
        built.revision = ++m_lastRevision;
        std::optional<BuildSite> site;
        if (path) {
            site.emplace(BuildSite{curve(*path), baked(*path), toWorld(node.id), m_below,
                                   std::min(m_room, limits::builtTriangles),
                                   [&](bool withOwn) {
                                       return groundUnderCopies(scene,
                                                                withOwn ? std::nullopt : path);
                                   },
                                   [&] { return flattenedRoads(scene, node.dimension()); },
                                   m_roadJunctions.openingsOf(*path)});
        }
        Geometry& made = built.geometry;
        emptyGeometry(made);
        typeInfo(node).geometry(
            {node, asset, site ? &*site : nullptr,
             [this, &built](std::string_view part) {
                 return m_levelParts.contains({built.key->file, std::string(part)});
             },
             [this, &scene](FollowedPath& followed) { hasChanged(scene, followed, &followed); }},
            made);
        if (made.body.isEmpty() && !made.isGround) {
            for (const Geometry::MeshPart& part : made.meshes)
                made.body.extend(transformedBox(part.mesh->bounds(), part.toNode));
        }
        built.cost = site ? costOf(made, site->mostTriangles) : 0;
    }
    m_room = std::max<std::int64_t>(m_room - built.cost, 0);
}

const Geometry& SceneCache::geometry(NodeId id) const
{
    static const Geometry none;
    const auto found = m_geometries.find(id);
    return found == m_geometries.end() ? none : found->second.geometry;
}

const TileGrid* SceneCache::tileGrid(int dimension) const
{
    for (const Placement& placed : m_placements) {
        const auto found = m_geometries.find(placed.id);
        const Scenery* level =
            found == m_geometries.end() ? nullptr : found->second.asset.scenery.get();
        if (level)
            return level->grid && level->grid->dimension == dimension ? &*level->grid : nullptr;
    }
    return nullptr;
}

} // namespace camber
