// The part of SceneCache that keeps each node's geometry, and gathers the ground from it.
#include "core/ground/carve.h"
#include "core/ground/mesh.h"
#include "core/scene/cache/level_boxes.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/nodes/scenery.h"

namespace camber {
namespace {

std::vector<double> carvingInputs(const TerrainShape& shape, const Transform& toWorld)
{
    std::vector<double> numbers(toWorld.data(), toWorld.data() + toWorld.matrix().size());
    numbers.insert(numbers.end(),
                   {shape.size.x(), shape.size.y(), shape.heightScale, shape.heightOffset});
    return numbers;
}

std::vector<double> carvingInputs(std::span<const RiverBed> beds)
{
    std::vector<double> numbers;
    for (const RiverBed& bed : beds) {
        numbers.insert(numbers.end(), {bed.bankWidth, double(bed.sections.size())});
        for (const auto& cut : bed.sections) {
            numbers.insert(numbers.end(), {cut.position.x(), cut.position.y(), cut.position.z(),
                                           cut.width, cut.depth});
        }
    }
    return numbers;
}

RiverBed bedOf(const Geometry& river, const Transform& toWorld)
{
    RiverBed bed;
    bed.closed = river.waterIsClosed;
    bed.bankWidth = *river.bankWidth;
    for (const Geometry::Section& cut : river.water) {
        bed.sections.push_back({toWorld * cut.centre, 2 * (toWorld.linear() * cut.toRight).norm(),
                                toWorld.linear().col(1).norm() * cut.depth});
    }
    return bed;
}

/// Keeps the lists' memory, so that a shape that is animated allocates nothing.
void emptyGeometry(Geometry& geometry)
{
    geometry.meshes.clear();
    geometry.sprites.clear();
    geometry.water.clear();
    geometry = Geometry{.meshes = std::move(geometry.meshes),
                        .sprites = std::move(geometry.sprites),
                        .water = std::move(geometry.water)};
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
    const Asset unloaded;
    const bool newParts = listLevelParts(scene);
    const auto isStale = [&](const FollowedPath& path) { return hasChanged(scene, path); };
    for (const Placement& placed : m_placements) {
        const Node& node = scene.node(placed.id);
        const NodeTypeInfo& type = typeInfo(node);
        if (!type.geometry) {
            m_geometries.erase(node.id);
            continue;
        }
        BuiltGeometry& built = m_geometries[node.id];
        const bool edited = built.type != node.type || built.data != node.data;
        if (edited) {
            built.type = node.type;
            built.data = node.data;
            built.key = assetKeyOf(node);
        }
        const auto found = built.key ? assets.find(*built.key) : assets.end();
        const Asset& asset = found == assets.end() ? unloaded : found->second;
        if (!edited && asset.heights == built.asset.heights && asset.mesh == built.asset.mesh
            && asset.picture == built.asset.picture && asset.scenery == built.asset.scenery
            && !(newParts && asset.scenery)
            && std::ranges::none_of(built.geometry.followed, isStale))
            continue;
        built.asset = {asset.heights, asset.mesh, asset.picture, asset.scenery};
        Geometry& made = built.geometry;
        emptyGeometry(made);
        type.geometry({node, asset, node.as<Path>() ? &baked(node.id) : nullptr,
                       [this, &built](std::string_view part) {
                           return m_levelParts.contains({built.key->file, std::string(part)});
                       },
                       [this, &scene](FollowedPath& path) { hasChanged(scene, path, &path); }},
                      made);
        if (made.body.isEmpty() && !made.isGround) {
            for (const Geometry::MeshPart& part : made.meshes)
                made.body.extend(transformedBox(part.mesh->bounds(), part.toNode));
        }
    }
}

const Geometry& SceneCache::geometry(NodeId id) const
{
    static const Geometry none;
    const auto found = m_geometries.find(id);
    return found == m_geometries.end() ? none : found->second.geometry;
}

void SceneCache::updateGround(const Scene& scene, const Assets& assets)
{
    updateGeometry(scene, assets);
    std::vector<RiverBed> beds;
    for (const Placement& placed : m_placements) {
        if (const Geometry& own = geometry(placed.id); own.bankWidth && placed.visibleInGame)
            beds.push_back(bedOf(own, placed.toWorld));
    }
    if (std::vector<double> inputs = carvingInputs(beds); inputs != m_bedInputs) {
        m_bedInputs = std::move(inputs);
        m_carvings.clear();
    }
    std::erase_if(m_carvings, [&](const auto& entry) { return !geometry(entry.first).heights; });
    m_ground.clear();
    m_carvedGround.clear();
    m_following.clear();
    for (const Placement& placed : m_placements) {
        const Geometry& own = geometry(placed.id);
        const auto owner = static_cast<std::uint32_t>(placed.id);
        if (own.heights) {
            Carving& carving = m_carvings[placed.id];
            std::vector<double> inputs = carvingInputs(own.terrainShape, placed.toWorld);
            if (carving.base != own.heights || carving.inputs != inputs) {
                carving = {own.heights, std::move(inputs),
                           carve(own.heights, own.terrainShape, placed.toWorld, beds)};
            }
            if (placed.visible) {
                m_ground.addTerrain(own.heights, own.terrainShape, placed.toWorld, owner);
                m_carvedGround.addTerrain(carving.carved, own.terrainShape, placed.toWorld, owner);
            }
        }
        if (placed.visible && own.isGround && !(own.isLevel && placed.carried)) {
            for (const Geometry::MeshPart& part : own.meshes) {
                for (Ground* ground : {&m_ground, &m_carvedGround})
                    ground->addMesh(part.mesh, placed.toWorld * part.toNode, part.clipHeight, owner,
                                    placed.dimmed);
            }
            for (const FollowedPath& path : own.followed)
                m_following.emplace_back(scene.find(path.name).value_or(placed.id), placed.id);
        } else if (placed.visible && own.isBlock && !own.filled
                   && isPartOfLevel(scene, placed.id)) {
            // Only to snap and fit to: they are drawn, and collide, as the shapes that they are.
            addLevelBox(m_ground, own.body, placed.toWorld, owner);
        }
    }
    m_groundsForPaths.clear();
    for (const auto& [path, node] : m_following)
        m_groundsForPaths.try_emplace(path, m_ground)
            .first->second.removeMeshes(static_cast<std::uint32_t>(node));
}

const Ground& SceneCache::groundFor(NodeId path) const
{
    const auto found = m_groundsForPaths.find(path);
    return found == m_groundsForPaths.end() ? m_ground : found->second;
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

std::shared_ptr<const HeightField> SceneCache::carvedHeights(NodeId terrain) const
{
    const auto found = m_carvings.find(terrain);
    return found == m_carvings.end() ? nullptr : found->second.carved;
}

} // namespace camber
