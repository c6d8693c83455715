#include "core/sim/stage/stage.h"

#include "core/scene/edits/path_node_edits.h"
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

std::optional<Transform> inverseOf(const Transform& transform)
{
    const Transform inverse = transform.inverse();
    return inverse.matrix().allFinite() ? std::optional(inverse) : std::nullopt;
}

} // namespace

Stage::Stage(Scene scene, Assets assets, const SceneCache* edited)
    : m_source(scene), m_scene(std::move(scene)), m_assets(std::move(assets))
{
    index(edited);
}

void Stage::follow(const Scene& edited, const Assets& assets, const SceneCache* cache)
{
    Scene merged = edited;
    edited.forEach([&](const Node& node) {
        if (!m_source.contains(node.id))
            return;
        const Node& source = m_source.node(node.id);
        merged.node(node.id) = mergeEdit(source, node, m_scene.node(node.id));
        if (node.as<Path>() && source.as<Path>()
            && edited.curveOf(node.id) != m_source.curveOf(node.id))
            report({m_time, node.id, EventType::CurveChanged});
    });
    m_source = edited;
    m_scene = std::move(merged);
    m_assets = assets;
    index(cache);
}

void Stage::index(const SceneCache* edited)
{
    m_stalePaths.clear();
    if (edited)
        m_cache.shareTerrains(*edited);
    m_cache.update(m_scene, m_assets);
    m_cache.deferSlowTerrains(false);
    m_travellers.index(m_scene, m_cache);
    m_groundNodes.clear();
    for (const SceneCache::Placement& placed : m_cache.placements()) {
        if (shapesGround(m_scene, m_cache, m_scene.node(placed.id)))
            m_groundNodes.push_back({placed.id, toWorld(placed.id)});
    }
    m_events.reserve(4 * m_cache.placements().size());
    m_cuts.reserve(m_cache.placements().size());
    ++m_bodiesVersion;
    ++m_groundVersion;
}

const SceneCache& Stage::cache()
{
    for (const NodeId path : m_stalePaths) {
        m_cache.updatePath(m_scene, path);
        report({m_time, path, EventType::CurveChanged});
    }
    m_stalePaths.clear();
    return m_cache;
}

Transform Stage::parentToWorld(NodeId id)
{
    const Node& node = m_scene.node(id);
    return m_scene.node(node.parent).dimension() == node.dimension() ? toWorld(node.parent)
                                                                     : Transform::Identity();
}

void Stage::setToWorld(NodeId id, const Transform& toWorld)
{
    if (const std::optional<Transform> toParent = inverseOf(parentToWorld(id))) {
        m_scene.node(id).setTransform(*toParent * toWorld);
        moved(id);
    }
}

void Stage::setWorldPosition(NodeId id, const Vec3& position)
{
    if (const std::optional<Transform> toParent = inverseOf(parentToWorld(id))) {
        Node& node = m_scene.node(id);
        node.position = *toParent * position;
        if (node.dimension() == 2)
            node.position.z() = 0;
        moved(id);
    }
}

void Stage::moved(NodeId id)
{
    if (m_scene.isWaypoint(id))
        std::ignore = editPath(m_scene.node(id).parent);
}

Value Stage::get(NodeId id, const Property& property)
{
    return property.get(m_scene.node(id),
                        property.ofPathLength ? cache().followedLength(m_scene, id) : 0);
}

Result<> Stage::set(NodeId id, const Property& property, const Value& value)
{
    const Node& node = m_scene.node(id);
    if (!node.as<Path>() || property.key != "closed" || !property.check(node, value))
        return assign(id, property, value);
    if (value != property.access.get(node))
        setClosed(id, std::get<bool>(value));
    return {};
}

Result<> Stage::assign(NodeId id, const Property& property, const Value& value)
{
    Node& node = m_scene.node(id);
    if (property.type() == PropertyType::File) {
        return Error{{CAMBER_TR("Simulation", "\"%1\" cannot change while the scene is running."),
                      property.key}};
    }
    const Value before = property.access.get(node);
    const double length = property.ofPathLength ? cache().followedLength(m_scene, id) : 0;
    CAMBER_TRY(property.set(node, value, length));
    if (isProgress(property)) {
        travellers().jump(id);
        return {};
    }
    if (property.access.get(node) == before)
        return {};

    const NodeTypeInfo& type = typeInfo(node);
    const bool own = &property < type.properties.data() + type.firstCommon;
    const bool looks = property.type() == PropertyType::Color || property.key == "lineWidth";
    if (property.key == "position")
        moved(id);
    else if (own && !looks && node.as<Path>())
        std::ignore = editPath(id);
    else if (property.key == "scale"
             || (own && !looks && property.key != "velocity"
                 && (node.as<Shape>() || node.as<Body>())))
        ++m_bodiesVersion;
    const auto isBelow = [&](const GroundNode& ground) { return m_scene.isWithin(ground.id, id); };
    if ((own && shapesGround(m_scene, m_cache, node))
        || ((property.key == "visible" || property.key == "editorVisibility")
            && std::ranges::any_of(m_groundNodes, isBelow)))
        m_groundStale = true;
    return {};
}

void Stage::setClosed(NodeId path, bool closed)
{
    const std::vector<NodeId> followers = followersOf(m_scene, path);
    std::vector<double> progress;
    progress.reserve(followers.size());
    for (const NodeId id : followers)
        progress.push_back(m_scene.node(id).as<Follower>()->progress);
    NodeEditor editor(m_scene, [this](NodeId id) -> Node& { return m_scene.node(id); });
    setPathClosed(editor, path, closed);
    ++m_keysVersion;
    for (std::size_t i = 0; i < followers.size(); ++i)
        std::swap(progress[i], m_scene.node(followers[i]).as<Follower>()->progress);
    // The new bake first, so that each follower is then put on that.
    std::ignore = editPath(path);
    std::ignore = cache();
    for (std::size_t i = 0; i < followers.size(); ++i) {
        if (double& now = m_scene.node(followers[i]).as<Follower>()->progress; now != progress[i]) {
            now = progress[i];
            m_travellers.jump(followers[i]);
        }
    }
}

Result<> Stage::drive(NodeId id, const Property& property, const Value& value)
{
    if (isProgress(property))
        m_travellers.hold(id, m_time);
    return assign(id, property, value);
}

void Stage::glide(NodeId follower, const Property& property, Glide glide)
{
    const double unit = property.ofPathLength ? cache().followedLength(m_scene, follower) : 1;
    glide.from *= unit;
    glide.to *= unit;
    m_travellers.glide(follower, glide);
}

Path& Stage::editPath(NodeId id)
{
    if (std::ranges::find(m_stalePaths, id) == m_stalePaths.end())
        m_stalePaths.push_back(id);
    Node& node = m_scene.node(id);
    m_groundStale = m_groundStale || shapesGround(m_scene, m_cache, node);
    return *node.as<Path>();
}

Travellers& Stage::travellers()
{
    std::ignore = cache();
    return m_travellers;
}

void Stage::place()
{
    followGround();
    m_cache.place(m_scene);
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
        m_cache.place(m_scene);
        m_cache.updateGround(m_scene, m_assets);
        ++m_groundVersion;
    }
}

} // namespace camber
