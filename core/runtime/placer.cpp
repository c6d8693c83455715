#include "core/runtime/placer.h"

#include "core/scene/node_names.h"
#include "core/scene/values/conventions.h"

#include <algorithm>

namespace camber {
namespace {

/// Fewer on a path are quicker one by one.
constexpr std::size_t smallestCrowd = 4;

/// None unless it is a follower that can be in a crowd.
std::optional<FollowerSettings3D> crowdSettings(const PlacedScene& placed, const Node& node)
{
    const Follower* follower = node.as<Follower>();
    if (!follower || !placed.facesPlainly(node))
        return std::nullopt;
    if (node.dimension() == 2) {
        const bool suits =
            follower->cubicInterp
            && (follower->rotates ? follower->lookAhead == 0 : node.rotation.z() == 0);
        return suits
                   ? std::optional(FollowerSettings3D{
                         .rotationMode = follower->rotates ? RotationMode::XYZ : RotationMode::None,
                         .tiltEnabled = false})
                   : std::nullopt;
    }
    const FollowerSettings3D settings = follower->settings3D(Vec3::Zero());
    return Crowd::suits(settings) ? std::optional(settings) : std::nullopt;
}

Crowd::Member memberOf(const Node& node, PlacedScene::Placement& placement)
{
    const Follower& follower = *node.as<Follower>();
    const double way = follower.faceTravel && follower.facesAlongPath(node.dimension())
                               && follower.goesBack(follower.live.stance)
                           ? -1
                           : 1;
    if (node.dimension() == 2) {
        return {&follower.progress,
                placement.toWorld.data(),
                follower.endMode,
                follower.hOffset,
                follower.vOffset,
                {node.scale.x() * way, node.scale.y() * way, node.scale.z()},
                follower.sideOffset + follower.live.sideShift};
    }
    return {&follower.progress, placement.toWorld.data(),
            follower.endMode,   follower.hOffset + follower.live.sideShift,
            follower.vOffset,   {node.scale.x() * way, node.scale.y(), node.scale.z() * way}};
}

bool showsAnother(const Node& node)
{
    return node.as<Camera>() && !node.as<Camera>()->shows.empty();
}

} // namespace

void Placer::noteChanged(const PlacedScene& placed, const Node& node)
{
    if (m_steps.empty())
        return;
    const std::size_t index = placed.indexOf(node.id);
    const auto [crowd, slot] = m_sources[index];
    if (crowd == none) {
        m_locals[slot] = node.transform();
        m_moved[index] = true;
        m_steps[slot].follows = m_steps[slot].path || showsAnother(node);
    } else if (const auto settings = crowdSettings(placed, node);
               settings && m_crowds[crowd].takes(*settings)) {
        m_crowds[crowd].set(slot, memberOf(node, m_placements[index]));
    } else {
        forgetTree();
    }
}

void Placer::place(const Scene& scene, PlacedScene& placed)
{
    if (m_steps.empty()) {
        placed.place(scene);
        listSteps(scene, placed);
        return;
    }
    NodeFinder finder(scene);
    const bool all = std::exchange(m_allMoved, false);
    for (std::size_t i = 0; i < m_steps.size(); ++i) {
        const Step& step = m_steps[i];
        Transform& toWorld = m_placements[step.index].toWorld;
        const Transform& outer = m_placements[step.parent].toWorld;
        m_moved[step.index] |= m_moved[step.parent] | static_cast<std::uint8_t>(all);
        if (step.follows)
            toWorld = placed.toWorldUnder(finder, *step.node, step.inherits ? &outer : nullptr,
                                          step.path, PlacedScene::mostAims);
        else if (m_moved[step.index])
            toWorld = step.inherits ? compose(outer, m_locals[i]) : m_locals[i];
        for (Crowd& crowd : std::span(m_crowds).subspan(step.firstCrowd, step.crowdCount))
            step.node->type == NodeType::Path2D ? crowd.place(step.own->flat, toWorld.data())
                                                : crowd.place(step.own->baked, toWorld.data());
    }
    for (const Step& step : m_steps)
        m_moved[step.index] = step.follows;
}

void Placer::listSteps(const Scene& scene, PlacedScene& placed)
{
    m_placements = placed.movablePlacements();
    m_locals.clear();
    m_crowds.clear();
    m_sources.assign(m_placements.size(), {});
    m_moved.assign(m_placements.size(), false);
    for (std::uint32_t index = 1; index < m_placements.size(); ++index) {
        const Node& node = scene.node(m_placements[index].id);
        m_moved[index] = scene.followsPath(node.id) || showsAnother(node);
        if (m_sources[index].crowd != none)
            continue;
        m_sources[index].slot = static_cast<std::uint32_t>(m_steps.size());
        Step step = {.index = index,
                     .parent = placed.indexOf(node.parent),
                     .follows = m_moved[index] != 0,
                     .inherits = scene.node(node.parent).dimension() == node.dimension(),
                     .node = &node,
                     .path =
                         scene.followsPath(node.id) ? &placed.m_paths.at(node.parent) : nullptr};
        if (node.as<Path>() && node.children.size() >= smallestCrowd)
            gatherCrowds(scene, placed, step);
        m_steps.push_back(step);
        m_locals.push_back(node.transform());
    }
}

void Placer::gatherCrowds(const Scene& scene, PlacedScene& placed, Step& path)
{
    // On a path with no points a follower stays at its own position.
    if (placed.curve(path.node->id).pointCount() == 0)
        return;
    path.own = &placed.m_paths.at(path.node->id);
    path.firstCrowd = static_cast<std::uint32_t>(m_crowds.size());
    for (const NodeId child : path.node->children) {
        const Node& node = scene.node(child);
        const std::optional<FollowerSettings3D> settings =
            scene.followsPath(child) ? crowdSettings(placed, node) : std::nullopt;
        if (!settings)
            continue;
        std::uint32_t crowd = path.firstCrowd;
        while (crowd < m_crowds.size() && !m_crowds[crowd].takes(*settings))
            ++crowd;
        if (crowd == m_crowds.size())
            m_crowds.emplace_back(settings->rotationMode, settings->tiltEnabled);
        const std::uint32_t index = placed.indexOf(child);
        m_sources[index] = {crowd, static_cast<std::uint32_t>(m_crowds[crowd].size())};
        m_crowds[crowd].set(m_sources[index].slot, memberOf(node, m_placements[index]));
    }
    path.crowdCount = static_cast<std::uint32_t>(m_crowds.size()) - path.firstCrowd;
}

} // namespace camber
