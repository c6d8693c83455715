#include "core/formats/levels/godot/writing/losses.h"

#include "core/formats/levels/godot/motion/rig.h"
#include "core/scene/nodes/node_types.h"

#include "core/formats/levels/side_file.h"
#include <algorithm>

namespace camber::godot {
namespace {

constexpr int mostNamed = 4;

bool isLevelAndUntilted(const Curve3D& curve)
{
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        if (point.tilt != 0 || point.in.y() != 0 || point.out.y() != 0
            || point.position.y() != curve.point(0).position.y())
            return false;
    }
    return true;
}

bool playsInGodot(const Scene& scene, const BoundTrack& track, Dialect dialect)
{
    const Node& node = scene.node(track.node);
    const Property& property = *track.property;
    if (dialect.godot3) {
        return scene.followsPath(node.id)
               && (setsProgress({track}) || affectsSpeed(scene, {track}, node.id));
    }
    const bool isEmptyInGodot =
        node.as<Shape>() && property.key != "visible"
        && !shapeResource(node, contextOf(node, scene.node(node.parent), dialect));
    return affectsMotion(node, property) || property.key == "switchedTo"
           || (affectsAppearance(node, property) && !isEmptyInGodot);
}

} // namespace

void Losses::add(Text text, const std::string& node)
{
    auto reason = std::ranges::find_if(m_reasons, [&](const Reason& each) {
        return std::string_view(each.text.source) == text.source;
    });
    if (reason == m_reasons.end())
        reason = m_reasons.insert(reason, {text});
    if (++reason->count <= mostNamed)
        reason->nodes += (reason->count > 1 ? ", \"" : "\"") + node + '"';
}

std::vector<Message> Losses::messages() const
{
    std::vector<Message> messages;
    messages.reserve(m_reasons.size() + m_others.size());
    for (const auto& [text, nodes, count] : m_reasons)
        messages.emplace_back(text, count > mostNamed
                                        ? nodes + " (+" + std::to_string(count - mostNamed) + ')'
                                        : nodes);
    messages.insert(messages.end(), m_others.begin(), m_others.end());
    return messages;
}

void Losses::addForGodot3Follower(const Scene& scene, const Node& node)
{
    const Follower& follower = *node.as<Follower>();
    const RotationMode mode = follower.rotationMode;
    const auto lose = [&](Text text) { add(text, scene.pathOf(node.id)); };
    if (follower.count > 1 || follower.delay > 0 || follower.hideFinished)
        lose(CAMBER_TR("Godot", "Godot 3 gets one follower of a wave, and never hides it: %1."));
    if (follower.atJunctions != AtJunctions::Stay)
        lose(CAMBER_TR("Godot", "In Godot 3, these stay on their own path at junctions: %1."));
    const bool turnsRound =
        follower.faceTravel && (follower.endMode == EndMode::PingPong || follower.speed < 0);
    if (!follower.lookAt.empty() || follower.lookAhead != 0
        || (follower.facesAlongPath(node.dimension()) && (follower.turnsSlowly() || turnsRound)))
        lose(CAMBER_TR("Godot", "Godot 3's followers face along the path, not at a target: %1."));
    if (node.dimension() == 2) {
        if (!follower.rotates && follower.sideOffset != 0) {
            lose(CAMBER_TR("Godot", "Godot 3 has no side offset for a follower that does not "
                                    "rotate: %1."));
        }
        return;
    }
    const bool offset = follower.hOffset != 0 || follower.vOffset != 0;
    if (mode == RotationMode::None && !node.rotation.isZero(0) && offset) {
        lose(CAMBER_TR("Godot", "Godot 3 does not turn the offsets of a follower that does not "
                                "turn: %1."));
    }
    if (mode != RotationMode::None && scene.followsPath(node.id)
        && (mode < RotationMode::XYZ || !isLevelAndUntilted(scene.curveOf(node.parent)))) {
        lose(CAMBER_TR("Godot", "Godot 3 turns and banks followers by its own rules, so these may "
                                "lean otherwise: %1."));
    }
}

void Losses::addForAnimation(const Scene& scene, const Node& node, Dialect dialect)
{
    const Animation& animation = *node.as<Animation>();
    if (!animation.playing && !animation.tracks.empty()) {
        add(CAMBER_TR("Godot", "Animations that are not playing are only metadata in Godot: %1."),
            scene.pathOf(node.id));
        return;
    }
    NodeFinder finder(scene);
    for (const Track& track : animation.tracks) {
        const Result<BoundTrack> bound = bindTrack(finder, node.id, track);
        if (!bound || !playsInGodot(scene, *bound, dialect)) {
            add(CAMBER_TR("Godot", "These tracks do not play in Godot: %1."),
                track.node + ':' + track.property);
        }
    }
}

void Losses::addFor(const Scene& scene, NodeId id, const Context& context)
{
    const Node& node = scene.node(id);
    const auto lose = [&](Text text) { add(text, scene.pathOf(id)); };
    if (!node.script.empty())
        lose(CAMBER_TR("Godot", "Lua scripts do not run in Godot: %1."));
    if (context.isTemplate || node.along() || node.as<Tree>() || isCargo(scene, node))
        return;
    if (const Path* path = node.as<Path>()) {
        const Curve3D& curve = path->curve;
        if (typeInfo(node).hasWidth || path->lineWidth > 0)
            lose(CAMBER_TR("Godot", "Godot does not draw rivers or ropes, only their paths: %1."));
        const auto isUnused = [](const Channel& channel) { return channel.name != "fov"; };
        if (!context.dialect.godot3 && std::ranges::any_of(curve.channels(), isUnused))
            lose(CAMBER_TR("Godot", "Channels other than fov are only metadata in Godot: %1."));
        if (context.dialect.godot3 && (!curve.markers().empty() || !curve.channels().empty())) {
            lose(CAMBER_TR("Godot", "Markers and channels are only metadata in Godot, and send no "
                                    "events: %1."));
        }
        if (curve.tiltInterpolation() == TiltInterpolation::Smooth) {
            lose(context.dialect.godot3
                     ? CAMBER_TR("Godot", "Godot 3 has no smooth tilt, and blends it evenly: %1.")
                     : CAMBER_TR("Godot", "Godot's curves have no smooth tilt, so only the "
                                          "followers that Camber moves bank smoothly: %1."));
        }
    } else if (node.as<Follower>()) {
        if (context.dialect.godot3)
            addForGodot3Follower(scene, node);
    } else if (node.as<Camera>() && !node.as<Camera>()->shows.empty() && context.dialect.godot3) {
        lose(CAMBER_TR("Godot", "In Godot 3, these cameras do not show another: %1."));
    } else if (node.as<Animation>()) {
        addForAnimation(scene, node, context.dialect);
    } else if (node.as<Body>()) {
        lose(CAMBER_TR("Godot", "Bodies keep their shapes and layers in Godot, but not their other "
                                "settings: %1."));
    } else if (node.type == NodeType::Shape3D) {
        if (context.dialect.godot3 && node.as<Shape>()->kind == ShapeKind::Capsule)
            lose(CAMBER_TR("Godot", "An upright capsule is a cylinder in Godot 3: %1."));
    } else if (node.type != plainTypeOf(node) && !shapeResource(node, context)) {
        lose(CAMBER_TR("Godot", "These are empty nodes in Godot, and only Camber shows them: %1."));
    }
}

} // namespace camber::godot
