#include "core/sim/physics/solids.h"

#include <utility>

namespace camber {
namespace {

Solid::Role roleOf(const Body& body)
{
    using enum Solid::Role;
    switch (body.kind) {
    case BodyKind::Static:
        return Static;
    case BodyKind::Animatable:
        return Driven;
    case BodyKind::Rigid:
        return body.kinematic ? Driven : Dynamic;
    case BodyKind::Character:
        return Character;
    case BodyKind::Area:
        break;
    }
    return Area;
}

NodeId holderOf(const Node& node, const Scene& scene)
{
    for (NodeId id = node.parent; id != NodeId::Root; id = scene.node(id).parent) {
        const Body* body = scene.node(id).as<Body>();
        if (body && (body->kind == BodyKind::Rigid || body->kind == BodyKind::Character))
            return id;
    }
    return NodeId::Root;
}

Surface surfaceOf(const Node& node, Stage& stage)
{
    const SceneCache& cache = stage.cache();
    if (const auto& placed = cache.placement(node.id); !placed.visibleInGame && !placed.visible)
        return {};
    const Geometry& geometry = cache.geometry(node.id);
    if (const std::shared_ptr<const HeightField> field = cache.carvedHeights(node.id))
        return {field, {}, gridToWorld(*field, geometry.terrainShape, Transform::Identity())};
    if (geometry.walls.valid())
        return {{}, geometry.walls.get()};
    // Not from the ground, which leaves out a backdrop that is all above its height clip.
    return geometry.meshes.empty()
               ? Surface()
               : Surface{{}, geometry.meshes[0].mesh, geometry.meshes[0].toNode};
}

} // namespace

void Solids::index()
{
    if (std::exchange(m_bodiesVersion, m_stage.bodiesVersion()) != m_stage.bodiesVersion()) {
        m_groundVersion = -1;
        ++m_mark;
        m_order.clear();
        bool anyBody = false;
        m_stage.scene().forEach([&](const Node& node) { anyBody = anyBody || node.as<Body>(); });
        if (anyBody)
            m_stage.scene().forEach([&](const Node& node) { take(node); });
        m_tree.reset(static_cast<int>(m_order.size()));
        m_near.reserve(2 * m_order.size());
        for (Solid* solid : m_order) {
            m_tree.set(solid->rank, solid->bounds);
            if (const Solid* floor = solid->footing.floor; floor && floor->mark != m_mark)
                solid->footing.floor = nullptr;
        }
        m_removals += static_cast<int>(std::erase_if(
            m_solids, [&](const auto& entry) { return entry.second.mark != m_mark; }));
        if (m_edited)
            readAll();
        m_edited = false;
    }
    if (std::exchange(m_groundVersion, m_stage.groundVersion()) != m_stage.groundVersion())
        indexGround();
}

void Solids::take(const Node& node)
{
    const Geometry& geometry = m_stage.cache().geometry(node.id);
    if ((!node.as<Body>() && !geometry.isGround && !geometry.walls.valid())
        || m_stage.cache().placement(node.id).repeated
        || m_stage.cache().placement(node.id).dormant)
        return;
    const auto [entry, isNew] = m_solids.try_emplace(node.id);
    Solid& solid = entry->second;
    solid.rank = static_cast<int>(m_order.size());
    m_order.push_back(&solid);
    solid.mark = m_mark;
    solid.id = node.id;
    solid.node = &node;
    solid.dimension = node.dimension();
    solid.holder = holderOf(node, m_stage.scene());

    Body settings = node.as<Body>() ? *node.as<Body>() : Body{};
    settings.velocity.setZero();
    solid.reshaped = solid.reshaped || settings != solid.settings;
    solid.settings = settings;
    solid.role = roleOf(settings);
    if (settings.kind == BodyKind::Rigid)
        solid.passing.reserve(8);

    const std::size_t had = solid.sources.size();
    std::size_t count = 0;
    for (const NodeId id : node.children) {
        const Node& child = m_stage.scene().node(id);
        if (!node.as<Body>() || !child.as<Shape>() || child.dimension() != solid.dimension)
            continue;
        if (count == solid.sources.size())
            solid.sources.emplace_back();
        solid.sources[count++].node = &child;
    }
    solid.sources.resize(count);
    solid.reshape(count != had);
    if (isNew) {
        see(solid, m_stage.toWorld(node.id));
        solid.setToWorld(solid.seen);
        solid.before = solid.frame;
    }
}

void Solids::indexGround()
{
    for (Solid* solid : m_order) {
        if (solid->node->as<Body>())
            continue;
        const Surface surface = surfaceOf(*solid->node, m_stage);
        const Surface& old = solid->surface;
        if (surface.field != old.field || surface.mesh != old.mesh
            || surface.toNode.matrix() != old.toNode.matrix()) {
            solid->surface = surface;
            solid->reshape(true);
            m_tree.set(solid->rank, solid->bounds);
        }
    }
}

void Solids::readAll()
{
    // Floors first, so that a character can tell whether its own has moved.
    for (const bool characters : {false, true}) {
        for (Solid* solid : m_order) {
            if ((solid->role == Solid::Role::Character) == characters)
                read(*solid);
        }
    }
}

void Solids::read(Solid& solid)
{
    const Box before = solid.bounds;
    solid.reshape(false);
    takeInMove(solid);
    if (solid.bounds.min() != before.min() || solid.bounds.max() != before.max())
        m_tree.set(solid.rank, solid.bounds);
}

void Solids::takeInMove(Solid& solid)
{
    const Transform toWorld = m_stage.toWorld(solid.id);
    if (toWorld.matrix() == solid.seen.matrix())
        return;
    if (!takesUp(solid, toWorld))
        return write(solid);
    const Vec3 from = solid.frame.translation();
    see(solid, toWorld);
    solid.setToWorld(toWorld);
    if (solid.role == Solid::Role::Dynamic)
        solid.before = solid.frame;
    // A script that nudges or turns a character does not take it off its floor.
    if ((solid.frame.translation() - from).norm() > 0.5 * metreIn(solid.dimension))
        solid.footing.lost = true;
}

bool Solids::takesUp(Solid& solid, const Transform& toWorld) const
{
    const auto stretchOf = [](const Mat3& linear) { return Mat3(linear.transpose() * linear); };
    if (solid.pieces.empty() || !solid.movesItself() || solid.node->position != solid.seenPosition
        || solid.node->rotation != solid.seenRotation
        || !stretchOf(toWorld.linear()).isApprox(stretchOf(solid.seen.linear()), 1e-9))
        return true;

    // Only a parent has moved. If that is also the floor, it must not move the rider twice.
    if (solid.role == Solid::Role::Dynamic)
        return m_edited;
    Footing& footing = solid.footing;
    footing.dragged = true;
    return !footing.floor || footing.floor->frame.matrix() == footing.floorFrame.matrix()
           || (footing.floor->settings.collisionLayer & solid.settings.platformFloorLayers) == 0;
}

void Solids::write(Solid& solid)
{
    const Transform toWorld = solid.frame * solid.stretchToFrame();
    // Under a parent that is all but flat, no numbers that a node can hold would put it there.
    if (solid.valid && isInRange(m_stage.parentToWorld(solid.id).inverse() * toWorld)) {
        if (toWorld.linear().isApprox(m_stage.toWorld(solid.id).linear(), 1e-12))
            m_stage.setWorldPosition(solid.id, toWorld.translation());
        else
            m_stage.setToWorld(solid.id, toWorld);
    }
    see(solid, m_stage.toWorld(solid.id));
    m_tree.set(solid.rank, solid.bounds);
}

void Solids::see(Solid& solid, const Transform& toWorld)
{
    solid.seen = toWorld;
    solid.seenPosition = solid.node->position;
    solid.seenRotation = solid.node->rotation;
}

Solid* Solids::find(NodeId id)
{
    const auto found = m_solids.find(id);
    return found == m_solids.end() ? nullptr : &found->second;
}

} // namespace camber
