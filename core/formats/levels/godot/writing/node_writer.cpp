#include "core/formats/levels/godot/writing/node_writer.h"

#include "core/formats/levels/godot/mapping/curves.h"
#include "core/formats/levels/godot/mapping/metadata.h"
#include "core/scene/nodes/node_types.h"

#include <algorithm>

namespace camber::godot {
namespace {

bool isPlainGroup(const Node& node)
{
    Node group = typeInfo(node.dimension() == 3 ? NodeType::Node3D : NodeType::Node2D).defaults;
    group.name = node.name;
    return detachedCopy(node) == group;
}

bool waypointsDiffer(const Scene& scene, const Node& node, const Scene& level, const Node& old)
{
    return node.type == NodeType::WaypointPath3D
           && !std::ranges::equal(scene.waypointsOf(node.id), level.waypointsOf(old.id),
                                  [&](NodeId a, NodeId b) {
                                      return scene.node(a).name == level.node(b).name
                                             && scene.node(a).position == level.node(b).position;
                                  });
}

HeldResource resourceOf(Curve3D curve, int dimension, const Transform& residual,
                        const Context& context)
{
    curve.setUpVectorEnabled(curve.upVectorEnabled() || context.addsUpVectors);
    if (context.bakeInterval > 0)
        curve.setBakeInterval(context.bakeInterval);
    return curveResource(curve, dimension, residual, context.dialect);
}

/// Whether a path has no up vectors, and a follower that Godot 3 cannot turn without them.
bool lacksUpVectors(const Scene& scene, const Node& path, Dialect dialect)
{
    const auto facesBack = [&](NodeId id) {
        return contextOf(scene.node(id), path, dialect).facesBack;
    };
    return dialect.godot3 && path.as<Path>() && path.dimension() == 3
           && !path.as<Path>()->curve.upVectorEnabled()
           && std::ranges::any_of(path.children, facesBack);
}

} // namespace

NodeWriter::NodeWriter(Writing& writing, MotionWriter& motion)
    : m_writing(writing), m_scene(writing.source.scene), m_cache(writing.source.cache),
      m_level(writing.level), m_editor(writing.editor), m_motion(motion)
{
}

Context NodeWriter::contextFor(const Node& node, const Written& own) const
{
    const Dialect dialect = m_editor.dialect();
    Context context = contextOf(node, m_scene.node(node.parent), dialect);
    context.isTemplate = m_scene.isTemplate(node.id);
    context.addsUpVectors = lacksUpVectors(m_scene, node, dialect);
    if (node.as<Path>() && dialect.godot3)
        context.bakeInterval = intervalFor(node, own);
    if (!own.old)
        return context;

    // What the level does its own way stays that way.
    const Node& old = m_level.scene.node(*own.old);
    const Link& link = m_level.link(old.id);
    context.inBody = link.context.inBody;
    context.keepsWidth = link.context.keepsWidth;
    context.isTemplate = m_level.scene.isTemplate(old.id);
    if (link.context.addsUpVectors)
        context.addsUpVectors = !node.as<Path>()->curve.upVectorEnabled();
    else if (lacksUpVectors(m_level.scene, old, dialect))
        context.addsUpVectors = false;
    const Follower* follower = node.as<Follower>();
    if (follower && follower->rotationMode == old.as<Follower>()->rotationMode) {
        context.facesBack = link.context.facesBack;
    } else if (follower && !dialect.godot3) {
        context.facesBack =
            follower->rotationMode != RotationMode::None
            && Fields(m_level.tree[link.source].layers).flag("use_model_front", false);
    }
    return context;
}

double NodeWriter::intervalFor(const Node& path, const Written& own) const
{
    const Curve3D& curve = m_cache.curve(path.id);
    if (own.old
        && (!m_level.link(*own.old).hasMetadata || m_level.scene.curveOf(*own.old) == curve))
        return m_level.link(*own.old).context.bakeInterval;
    return betterIntervalForGodot3(pointsForGodot(curve, {}, Transform::Identity(), true),
                                   m_cache.baked(path.id).length(), curve.bakeInterval());
}

Placement NodeWriter::poseOf(const Node& follower, const Context& context) const
{
    Transform pose = inverseOf(m_cache.toWorld(follower.parent)) * m_cache.toWorld(follower.id);
    for (double& number : pose.matrix().reshaped())
        number = tidy(number, 9);
    if (keepsRotation(follower, context.dialect)) {
        pose.linear() = follower.transform().linear();
        return {pose, Placement::Parts{follower.rotation, follower.scale}};
    }
    if (follower.dimension() == 3)
        return {context.facesBack ? pose * halfTurn() : pose};
    const Vec3 ahead = pose.linear().col(0) * follower.scale.x();
    return {pose,
            Placement::Parts{{0, 0, tidy(std::atan2(ahead.y(), ahead.x()), 8)}, follower.scale}};
}

void NodeWriter::add(const Node& node, Written& parent, Written& own)
{
    const Context context = contextFor(node, own);
    own.bakeInterval = context.bakeInterval;
    const int dimension = node.dimension();
    const bool rides = m_writing.rides(node);
    const std::string name = m_editor.claimName(parent.target, node.name);
    own.target = m_editor.addNode(parent.target, name, godotTypeOf(node, context));
    own.frame = {dimension, m_cache.toWorld(node.id),
                 context.facesBack && rides ? halfTurn() : Transform::Identity()};
    const Placement placement =
        rides ? poseOf(node, context)
              : placementOf(node, parent.frame.carryFor(dimension, false), own.frame.residual);
    m_editor.setPlacement(own.target, placement, dimension, true);
    if (node.as<Path>()) {
        m_editor.setResource(
            own.target, resourceOf(m_cache.curve(node.id), dimension, own.frame.residual, context),
            nullptr);
    } else if (const std::optional<HeldResource> shape = shapeResource(node, context)) {
        m_editor.setResource(own.target, *shape, nullptr);
    }
    for (const Setting& setting : settingsOf(node, context))
        m_editor.set(own.target, setting);

    // Metadata is also what shows a group, and what tells Camber's nodes from a level's own.
    const bool shownAnyway =
        node.as<Path>() || node.as<Follower>() || (node.as<Camera>() && m_scene.isCarried(node.id));
    setMetadata(node, own, context, name, !m_writing.blank || !shownAnyway);
    if (name != node.name) {
        m_writing.losses.add(CAMBER_TR("Godot", "Godot does not allow these names, so it has them "
                                                "with an underscore: %1."),
                             node.name);
    }
    m_writing.losses.addFor(m_scene, node.id, context);
    own.newPoints = true;
    m_motion.write(node, parent, own, context);
}

void NodeWriter::passOver(const Node& node, Written& own)
{
    const Link& link = m_level.link(*own.old);
    own.target = m_editor.node(link.source);
    own.bakeInterval = link.context.bakeInterval;
    own.frame = {node.dimension(), m_cache.toWorld(node.id), link.residual};
}

Result<> NodeWriter::update(const Node& node, Written& parent, Written& own)
{
    const Node& old = m_level.scene.node(*own.old);
    const Link& link = m_level.link(old.id);
    if (plainTypeOf(node) != plainTypeOf(old)) {
        const std::string& type = m_level.tree[link.source].type;
        return Error{{CAMBER_TR("Godot", "\"%1\" is a %2 in the scene, but a %3 in the level. Give "
                                         "one of them another name."),
                      m_scene.pathOf(node.id), typeName(node), type.empty() ? "Node" : type}};
    }
    // A bare group in a scene from elsewhere only says where in the level its children belong.
    if (!m_writing.source.opened && !link.hasMetadata && isPlainGroup(node)) {
        passOver(node, own);
        if (!isIdentity(old.transform())) {
            m_writing.lose(CAMBER_TR("Godot", "These groups keep the transforms that they "
                                              "have in the level: %1."),
                           node);
        }
        return {};
    }
    if (link.scenery || ((node.as<Shape>() || typeInfo(node).asset) && !link.hasMetadata)) {
        passOver(node, own);
        const bool moved = !samePlace(node.transform(), old.transform());
        const bool sameData = node.type == old.type && (!node.as<Shape>() || node.data == old.data);
        if (node.name != old.name || moved || (!sameData && link.scenery)) {
            m_writing.lose(
                CAMBER_TR("Godot",
                          "Camber only shows the level's own nodes. Change these in Godot: %1."),
                node);
        }
        m_motion.passOver(node);
        if (moved)
            own.frame.residual = inverseOf(node.transform()) * old.transform() * link.residual;
        return {};
    }

    if ((node.as<Shape>() || node.as<Body>())
        && m_scene.isTemplate(node.id) != m_level.scene.isTemplate(old.id)) {
        return Error{
            {CAMBER_TR("Godot", "\"%1\" needs another type in Godot, now that it has moved into or "
                                "out of a repeat. Cut it and paste it there instead."),
             m_scene.pathOf(node.id)}};
    }
    const Context context = contextFor(node, own);
    const bool renamed = node.name != old.name;
    if (renamed && !m_editor.rename(link.source, node.name)) {
        m_writing.lose(CAMBER_TR("Godot", "These have their new names only in Camber, because "
                                          "they are inherited or the level refers to them: %1."),
                       node);
    }
    passOver(node, own);
    own.bakeInterval = context.bakeInterval;
    updatePlacement(node, parent, own, context);

    if (detachedCopy(node) != detachedCopy(old)
        || context.addsUpVectors != link.context.addsUpVectors
        || waypointsDiffer(m_scene, node, m_level.scene, old)) {
        updateContents(node, old, own, context);
        setMetadata(node, own, context, m_editor.nameOf(link.source), link.hasMetadata || renamed);
    }
    m_motion.write(node, parent, own, context);
    return {};
}

void NodeWriter::updatePlacement(const Node& node, const Written& parent, Written& own,
                                 const Context& context)
{
    const Node& old = m_level.scene.node(*own.old);
    const Link& link = m_level.link(old.id);
    const int dimension = node.dimension();
    if (m_writing.rides(node)) {
        own.frame.residual = context.facesBack ? halfTurn() : Transform::Identity();
        const bool keeps = keepsRotation(node, context.dialect);
        if (!sameBasis(node.transform(), old.transform())
            || keeps != keepsRotation(old, context.dialect)
            || context.facesBack != link.context.facesBack)
            m_editor.setPlacement(own.target, poseOf(node, context), dimension, true);
        return;
    }
    const Transform carry = parent.frame.carryFor(dimension, link.detached);
    const Transform before = placementOf(old, link.carry, link.residual).matrix;
    Placement now = placementOf(node, carry, link.residual);
    if (samePlace(now.matrix, before))
        return;
    if (!link.movable) {
        // It stays where it is, and its children make up the difference.
        own.frame.residual = inverseOf(node.transform()) * carry * link.local;
        return;
    }
    const bool turned = !sameBasis(now.matrix, before);
    if (samePosition(now.matrix, before))
        now.matrix.translation() = link.local.translation();
    if (!turned)
        now.matrix.linear() = link.local.linear();
    m_editor.setPlacement(own.target, now, dimension, turned);
}

void NodeWriter::updateContents(const Node& node, const Node& old, Written& own,
                                const Context& context)
{
    const Link& link = m_level.link(old.id);
    std::optional<HeldResource> resource = shapeResource(node, context);
    std::optional<HeldResource> oldResource = shapeResource(old, link.context);
    if (node.as<Path>()) {
        resource =
            resourceOf(m_cache.curve(node.id), node.dimension(), own.frame.residual, context);
        oldResource = resourceOf(m_level.scene.curveOf(old.id), node.dimension(), link.residual,
                                 {.dialect = context.dialect,
                                  .addsUpVectors = link.context.addsUpVectors,
                                  .bakeInterval = link.context.bakeInterval});
        const auto pointsOf = [](const HeldResource& curve) -> const std::string& {
            return std::ranges::find(curve.settings, "_data", &Setting::key)->value;
        };
        // A curve that is shared is copied whole at any change.
        const Field held = own.target.fields.find("curve");
        own.newPoints = pointsOf(*resource) != pointsOf(*oldResource)
                        || (!std::ranges::equal(resource->settings, oldResource->settings, {},
                                                &Setting::value, &Setting::value)
                            && !(held && m_editor.patch().unsharedResource(held)));
    }
    if (resource && oldResource) {
        const std::string home = m_editor.setResource(own.target, *resource, &*oldResource);
        if (!home.empty()) {
            m_writing.losses.add(
                {CAMBER_TR("Godot", "\"%1\" now has a copy of its own in the level. "
                                    "\"%2\", which others may use, is unchanged."),
                 m_scene.pathOf(node.id), home});
        }
    }
    // A follower's properties depend on each other, so a new rotation mode sets them all again.
    const bool newMode = node.as<Follower>()
                         && node.as<Follower>()->rotationMode != old.as<Follower>()->rotationMode;
    const Settings before = settingsOf(old, link.context);
    for (const Setting& setting : settingsOf(node, context)) {
        const auto was = std::ranges::find(before, setting.key, &Setting::key);
        if (newMode || was == before.end() || was->value != setting.value)
            m_editor.set(own.target, setting);
    }
    if (node.type != old.type || node.data != old.data || node.script != old.script)
        m_writing.losses.addFor(m_scene, node.id, context);
}

void NodeWriter::setMetadata(const Node& node, Written& own, const Context& context,
                             const std::string& name, bool always)
{
    const bool minimal = own.old && !m_level.link(*own.old).hasMetadata;
    const std::string json = metadataFor(m_scene, node.id, context,
                                         {m_level.project.main().folder(), name, always, minimal});
    m_editor.set(own.target, metadataSetting(json, own.target.fields, context.dialect));
}

} // namespace camber::godot
