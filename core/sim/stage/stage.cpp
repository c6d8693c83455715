#include "core/sim/stage/stage.h"

#include "core/scene/nodes/node_types.h"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

bool shapesGround(const Scene& scene, const SceneCache& cache, const Node& node)
{
    return cache.geometry(node.id).isGround || typeInfo(node).hasWidth
           || scene.node(node.parent).as<Sweep>()
           || (node.as<Path>() && !cache.nodesFollowing(node.id).empty());
}

/// `edited`, but with what has happened to `running` wherever the edit left `source` alone.
Node mergeEdit(const Node& source, const Node& edited, const Node& running)
{
    Node merged = edited;
    if (source.type != edited.type)
        return merged;
    const auto keepUnedited = [&]<class Data, class T>(T Data::* member) {
        if (edited.as<Data>() && source.as<Data>()->*member == edited.as<Data>()->*member)
            merged.as<Data>()->*member = running.as<Data>()->*member;
    };
    keepUnedited(&Path::curve);
    keepUnedited(&Body::velocity);
    if (const Path* path = merged.as<Path>(); path && path->curve != edited.as<Path>()->curve)
        merged.as<Path>()->pointKeys.clear();
    for (const Property& property : typeInfo(edited).properties) {
        if (!property.ofPathLength && property.access.get(source) == property.access.get(edited))
            property.access.set(merged, property.access.get(running));
    }
    return merged;
}

} // namespace

Stage::Stage(Scene scene, Assets assets, const SceneCache* edited)
    : Stage(std::move(scene), std::move(assets), edited, std::make_shared<SceneCache>())
{
}

Stage::Stage(Scene scene, Assets assets, const SceneCache* edited,
             const std::shared_ptr<SceneCache>& cache)
    : RunningScene(std::move(scene), cache), m_assets(std::move(assets)), m_cache(*cache)
{
    m_waves.addCopies(m_scene);
    m_source = m_scene;
    takeUp(edited);
}

void Stage::follow(Scene edited, const Assets& assets, const SceneCache* cache)
{
    m_waves.addCopies(edited);
    Scene merged = edited;
    edited.forEach([&](const Node& node) {
        if (!m_source.contains(node.id))
            return;
        const Node& source = m_source.node(node.id);
        merged.node(node.id) = mergeEdit(source, node, m_scene.node(node.id));
        if (node.as<Path>() && source.as<Path>()
            && edited.curveOf(node.id) != m_source.curveOf(node.id))
            report({time(), node.id, EventType::CurveChanged});
    });
    m_source = std::move(edited);
    m_scene = std::move(merged);
    m_assets = assets;
    takeUp(cache);
}

void Stage::takeUp(const SceneCache* edited)
{
    if (edited)
        m_cache.shareTerrains(*edited);
    m_cache.update(m_scene, m_assets);
    m_cache.deferSlowTerrains(false);
    m_links = LinkKeeper(m_cache.junctions());
    m_routes =
        routesOf(m_scene).empty() ? std::nullopt : std::optional(RouteKeeper(m_scene, m_cache));
    index();
    place();
    m_groundNodes.clear();
    for (const SceneCache::Placement& placed : m_cache.placements()) {
        if (shapesGround(m_scene, m_cache, m_scene.node(placed.id)))
            m_groundNodes.push_back({placed.id, toWorld(placed.id)});
    }
    ++m_bodiesVersion;
    ++m_groundVersion;
}

const SceneCache& Stage::cache()
{
    std::ignore = placed();
    return m_cache;
}

void Stage::propertyChanged(const Node& node, const Property& property)
{
    if (property.key == "scale"
        || (isSubstantial(node, property) && property.key != "velocity"
            && (node.as<Shape>() || node.as<Body>())))
        ++m_bodiesVersion;
    const auto isBelow = [&](const GroundNode& ground) {
        return m_scene.isWithin(ground.id, node.id);
    };
    if ((isOwn(node, property) && shapesGround(m_scene, m_cache, node))
        || ((property.key == "visible" || property.key == "editorVisibility")
            && std::ranges::any_of(m_groundNodes, isBelow)))
        m_groundStale = true;
}

void Stage::activityChanged(const Node& follower)
{
    const auto isSolid = [&](const Node& node) {
        return node.as<Body>() || m_cache.geometry(node.id).isGround;
    };
    bool solid = false;
    m_scene.forEach([&](const Node& node) { solid = solid || isSolid(node); }, follower.id);
    m_bodiesVersion += solid ? 1 : 0;
    m_groundStale = m_groundStale || solid;
}

void Stage::pathEdited(const Node& path)
{
    m_groundStale = m_groundStale || shapesGround(m_scene, m_cache, path)
                    || !m_cache.roadJunctions().openingsOf(path.id).empty();
    if ((m_routes || !m_cache.junctions()->empty())
        && std::ranges::count(m_editedPaths, path.id) == 0)
        m_editedPaths.push_back(path.id);
}

void Stage::beforeRebaking()
{
    if (m_editedPaths.empty())
        return;
    const NodeAccess edit = [this](NodeId id) -> Node& {
        if (m_scene.node(id).as<Path>())
            std::ignore = editPath(id);
        return m_scene.node(id);
    };
    m_links.keep(
        m_scene, [this](NodeId id) { return std::ranges::count(m_editedPaths, id) > 0; }, edit);
    if (m_routes) {
        for (const NodeId id : m_editedPaths)
            m_cache.updatePath(m_scene, id);
        m_routes->keep(m_scene, m_cache, edit);
        m_routes.emplace(m_scene, m_cache);
    }
    m_editedPaths.clear();
}

void Stage::show()
{
    followGround();
    place();
    m_cache.updateGeometry(m_scene, m_assets);
}

void Stage::followGround()
{
    std::ignore = cache();
    for (GroundNode& ground : m_groundNodes) {
        const Transform now = toWorld(ground.id);
        m_groundStale = m_groundStale || now.matrix() != ground.toWorld.matrix();
        ground.toWorld = now;
    }
    if (std::exchange(m_groundStale, false)) {
        place();
        m_cache.updateGround(m_scene, m_assets);
        ++m_groundVersion;
    }
}

} // namespace camber
