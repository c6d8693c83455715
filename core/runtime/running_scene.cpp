#include "core/runtime/running_scene.h"

#include "core/scene/edits/path_node_edits.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"

#include "core/scene/links.h"
#include <algorithm>

namespace camber {

namespace {

bool isOfNetwork(const Property& property)
{
    return property.key == "oneWay" || property.key == "weight" || property.key == "switchedTo"
           || property.key == "junctionRadius";
}

} // namespace

bool isOwn(const Node& node, const Property& property)
{
    const NodeTypeInfo& type = typeInfo(node);
    return &property < type.properties.data() + type.firstCommon;
}

bool isSubstantial(const Node& node, const Property& property)
{
    return isOwn(node, property) && property.type() != PropertyType::Color
           && property.key != "lineWidth" && !isOfNetwork(property);
}

RunningScene::RunningScene(Scene scene, std::shared_ptr<PlacedScene> placed)
    : m_scene(std::move(scene)), m_placed(std::move(placed))
{
    m_placed->forgetFacings();
    m_placed->forgetRides();
}

void RunningScene::index()
{
    m_stalePaths.clear();
    m_network.reset();
    m_placed->updatePaths(m_scene);
    m_travellers.index(m_scene, *m_placed, m_time);
    m_linkedPaths = linkedPaths(m_scene);
    m_placer.forgetTree();
    m_events.reserve(4 * m_placed->placements().size());
    m_cuts.reserve(m_placed->placements().size());
}

Scene& RunningScene::restructure()
{
    m_placer.forgetTree();
    return m_scene;
}

void RunningScene::place()
{
    std::ignore = placed();
    followTravellers();
    m_placer.place(m_scene, *m_placed);
}

std::span<PlacedScene::Placement> RunningScene::movablePlacements()
{
    m_placer.noteAllMoved();
    return m_placed->movablePlacements();
}

const PlacedScene& RunningScene::placed()
{
    for (std::size_t i = 0, edited = m_linkedPaths.empty() ? 0 : m_stalePaths.size(); i < edited;
         ++i) {
        for (const std::vector<NodeId>& group : m_linkedPaths) {
            if (std::ranges::count(group, m_stalePaths[i]) > 0) {
                shareCurve(m_scene, m_stalePaths[i], group, [this](NodeId id) -> Node& {
                    std::ignore = editPath(id);
                    return m_scene.node(id);
                });
            }
        }
    }
    if (!m_stalePaths.empty())
        beforeRebaking();
    for (const NodeId path : m_stalePaths) {
        const bool wasEmpty = m_placed->curve(path).pointCount() == 0;
        m_placed->updatePath(m_scene, path);
        m_travellers.pathChanged(path);
        if (wasEmpty != (m_placed->curve(path).pointCount() == 0))
            m_placer.forgetTree();
        report({m_time, path, EventType::CurveChanged});
    }
    m_stalePaths.clear();
    return *m_placed;
}

Transform RunningScene::parentToWorld(NodeId id)
{
    const Node& node = m_scene.node(id);
    return m_scene.node(node.parent).dimension() == node.dimension() ? toWorld(node.parent)
                                                                     : Transform::Identity();
}

void RunningScene::setToWorld(NodeId id, const Transform& toWorld)
{
    if (const Transform toParent = parentToWorld(id).inverse(); toParent.matrix().allFinite()) {
        m_scene.node(id).setTransform(toParent * toWorld);
        moved(id);
    }
}

void RunningScene::setWorldPosition(NodeId id, const Vec3& position)
{
    if (const std::optional<Vec3> local = placeWithin(parentToWorld(id), position)) {
        Node& node = m_scene.node(id);
        node.position = *local;
        if (node.dimension() == 2)
            node.position.z() = 0;
        moved(id);
    }
}

void RunningScene::moved(NodeId id)
{
    if (const Node& node = m_scene.node(id); node.as<Path>() || !node.children.empty())
        m_network.reset();
    m_placer.noteChanged(*m_placed, m_scene.node(id));
    if (m_scene.isWaypoint(id))
        std::ignore = editPath(m_scene.node(id).parent);
}

Value RunningScene::get(NodeId id, const Property& property)
{
    return property.get(m_scene.node(id),
                        property.ofPathLength ? placed().followedLength(m_scene, id) : 0);
}

Result<> RunningScene::set(NodeId id, const Property& property, const Value& value)
{
    const Node& node = m_scene.node(id);
    if (!node.as<Path>() || property.key != "closed" || !property.check(node, value))
        return assign(id, property, value);
    if (value != property.access.get(node))
        setClosed(id, std::get<bool>(value));
    return {};
}

Result<> RunningScene::assign(NodeId id, const Property& property, const Value& value)
{
    Node& node = m_scene.node(id);
    if (property.type() == PropertyType::File || property.fixed) {
        return Error{{CAMBER_TR("Simulation", "\"%1\" cannot change while the scene is running."),
                      property.key}};
    }
    const Value before = property.access.get(node);
    const double length = property.ofPathLength ? placed().followedLength(m_scene, id) : 0;
    CAMBER_TRY(property.set(node, value, length));
    if (isProgress(property)) {
        travellers().jump(id);
        return {};
    }
    if (property.access.get(node) == before)
        return {};

    if (node.as<Path>() || (!node.children.empty() && !node.as<Follower>()))
        m_network.reset();
    m_travellers.settingsChanged(node, *m_placed);
    m_placer.noteChanged(*m_placed, node);
    if (property.key == "visible" || property.key == "editorVisibility" || property.key == "locked"
        || property.key == "dimmed")
        m_placer.noteFlagsChanged(m_scene, *m_placed, id);
    if (property.key == "position")
        moved(id);
    else if (node.as<Path>() && isOfNetwork(property))
        m_travellers.networkChanged();
    else if (node.as<Path>() && isSubstantial(node, property))
        std::ignore = editPath(id);
    propertyChanged(node, property);
    return {};
}

void RunningScene::setClosed(NodeId path, bool closed)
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
    std::ignore = placed();
    for (std::size_t i = 0; i < followers.size(); ++i) {
        if (double& now = m_scene.node(followers[i]).as<Follower>()->progress; now != progress[i]) {
            now = progress[i];
            m_travellers.jump(followers[i]);
        }
    }
}

void RunningScene::reportCut(const Cut& cut)
{
    m_cuts.push_back(cut);
    m_travellers.noteCut(cut);
}

void RunningScene::followTravellers()
{
    m_travellers.takeChanges([&](NodeId id, bool toggled) {
        m_placer.noteChanged(*m_placed, m_scene.node(id));
        if (toggled) {
            m_placer.noteFlagsChanged(m_scene, *m_placed, id);
            activityChanged(m_scene.node(id));
        }
    });
}

Result<> RunningScene::drive(NodeId id, const Property& property, const Value& value)
{
    if (isProgress(property))
        m_travellers.hold(id, m_time);
    return assign(id, property, value);
}

void RunningScene::glide(NodeId follower, const Property& property, Glide glide)
{
    const double unit = property.ofPathLength ? placed().followedLength(m_scene, follower) : 1;
    glide.from *= unit;
    glide.to *= unit;
    m_travellers.glide(follower, glide);
}

Path& RunningScene::editPath(NodeId id)
{
    if (std::ranges::find(m_stalePaths, id) == m_stalePaths.end())
        m_stalePaths.push_back(id);
    m_network.reset();
    Node& node = m_scene.node(id);
    pathEdited(node);
    return *node.as<Path>();
}

const Network& RunningScene::network()
{
    const PlacedScene& current = placed();
    if (!m_network)
        m_network = std::make_unique<Network>(m_scene, current);
    return *m_network;
}

Travellers& RunningScene::travellers()
{
    std::ignore = placed();
    return m_travellers;
}

} // namespace camber
