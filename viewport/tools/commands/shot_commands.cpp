#include "viewport/tools/commands/shot_commands.h"

#include "core/scene/edits/path_edits.h"
#include "core/scene/references.h"
#include "core/scene/tracks.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/commands/track_commands.h"
#include "viewport/tools/common/tool_settings.h"
#include "viewport/tools/view/palette.h"

namespace camber::commands {
namespace {

/// What a new shot's speed and ease are set for, until it has a length.
constexpr double unitShotLength = 8;

Node shotNode(NodeType type, const QString& name)
{
    Node node = typeInfo(type).defaults;
    node.name = name.toStdString();
    return node;
}

/// The thing that is nearest to the middle of the view, or else a new target there, under `rail`.
NodeId targetInView(Edit& edit, NodeId rail, const Transform& railToWorld, NodeId follower,
                    const Focus& focus)
{
    const Scene& scene = edit.scene();
    const SceneCache& cache = edit.document().cache();
    std::optional<NodeId> target;
    double nearest = std::cos(radians(3));
    for (const SceneCache::Placement& placed : cache.placements().subspan(1)) {
        const Node& node = scene.node(placed.id);
        const bool isThing = node.as<Shape>() || node.as<Follower>()
                             || cache.geometry(node.id).isPlace
                             || (node.as<Group>() && node.children.empty());
        const Vec3 sight = placed.toWorld.translation() - focus.eye.position;
        const double closeness = -focus.eye.basis.col(2).dot(sight.normalized());
        if (!isThing || !placed.visible || node.dimension() != 3 || closeness <= nearest
            || scene.isWithin(node.id, follower))
            continue;
        const std::optional<GroundHit> hit =
            cache.ground().raycast({focus.eye.position, sight.normalized()}, 0.95 * sight.norm());
        if (!hit || NodeId{hit->owner} == node.id) {
            target = node.id;
            nearest = closeness;
        }
    }
    if (target)
        return *target;
    Node added = shotNode(NodeType::Node3D, Tools::tr("Target") + '1');
    added.position = railToWorld.inverse() * focus.centre;
    return edit.add(rail, std::move(added));
}

/// What it looks at when it comes to the end of its path.
std::optional<NodeId> lastTarget(const Scene& scene, const Node& follower)
{
    const Marker* last = nullptr;
    for (const Marker& marker : scene.node(follower.parent).as<Path>()->curve.markers())
        last = !marker.lookAt.empty() && (!last || marker.at >= last->at) ? &marker : last;
    return last ? scene.find(last->lookAt, follower.parent)
                : scene.find(follower.as<Follower>()->lookAt, follower.id);
}

/// A new camera that shows the first of the others, for the keys of an edit.
NodeId addDirector(Edit& edit, NodeId chosen)
{
    const Scene& scene = edit.scene();
    std::optional<NodeId> first;
    scene.forEach([&](const Node& node) {
        if (!first && node.type == scene.node(chosen).type && node.id != chosen)
            first = node.id;
    });
    const NodeId id =
        edit.add(NodeId::Root, shotNode(scene.node(chosen).type, Tools::tr("Director")));
    Camera& director = *edit.node(id).as<Camera>();
    director.shows = referenceTo(scene, id, first.value_or(chosen));
    director.aspect = scene.node(chosen).as<Camera>()->aspect;
    return id;
}

} // namespace

std::optional<NodeId> createCameraShot(Document& document, const Focus& focus, double fov)
{
    Edit edit(document, Tools::tr("Create Camera Shot"));
    Node rail = shotNode(NodeType::Path3D, Tools::tr("Shot"));
    rail.as<Path>()->color = palette::camera;
    insertPoint(*rail.as<Path>(), 0, {.position = focus.eye.position, .mode = HandleMode::Auto});
    const NodeId railId = edit.add(NodeId::Root, std::move(rail));
    const NodeId dolly = edit.add(railId, shotNode(NodeType::PathFollow3D, Tools::tr("Dolly")));
    const NodeId camera = edit.add(dolly, shotNode(NodeType::Camera3D, Tools::tr("Camera")));
    edit.node(camera).as<Camera>()->fov = fov;
    const NodeId target = targetInView(edit, railId, Transform::Identity(), dolly, focus);
    Follower& follower = *edit.node(dolly).as<Follower>();
    follower.duration = 10;
    follower.endMode = EndMode::Stop;
    follower.speed = 1;
    follower.maxAcceleration = follower.maxBraking = 4 / unitShotLength;
    follower.rotationMode = RotationMode::XYZ;
    follower.faceTravel = true;
    follower.blendTime = 1.5;
    follower.lookAt = referenceTo(edit.scene(), dolly, target);
    edit.select({{railId}});
    return edit.commit() ? std::optional(camera) : std::nullopt;
}

std::optional<NodeId> dollyOf(const Document& document, NodeId camera)
{
    const Scene& scene = document.scene();
    NodeId id = camera;
    while (id != NodeId::Root && !scene.followsPath(id))
        id = scene.node(id).parent;
    const NodeId path = scene.node(id).parent;
    return id != NodeId::Root && scene.node(path).type == NodeType::Path3D
                   && !document.cache().placement(path).locked
                   && document.cache().toWorld(path).linear().inverse().allFinite()
               ? std::optional(id)
               : std::nullopt;
}

void addView(Document& document, NodeId camera, const Focus& focus, std::optional<double> fov)
{
    Edit edit(document, Tools::tr("Add View"));
    const Scene& scene = document.scene();
    const NodeId dolly = *dollyOf(document, camera);
    const CurveTarget rail(document, scene.node(dolly).parent);
    Path& path = edit.path(rail.id());
    const Vec3 place = rail.localPoint(focus.eye.position);
    // Where the rail ends already, the view only changes the aim and the lens there.
    int index = path.curve.pointCount();
    if (index > 0
        && (path.curve.point(index - 1).position - place).norm() < 1e-6 * (1 + place.norm()))
        --index;
    else
        insertPoint(path, index, {.position = place, .mode = HandleMode::Auto});

    const double own = scene.node(camera).as<Camera>()->fov;
    const bool zooms = std::ranges::count(path.curve.channels(), "fov", &Channel::name) > 0;
    if (fov && (zooms || *fov != own)) {
        if (!zooms && index > 0)
            path.curve.setPointChannel(index - 1, "fov", own);
        path.curve.setPointChannel(index, "fov", fov);
    }

    const NodeId target = targetInView(edit, rail.id(), rail.toWorld(), dolly, focus);
    Follower& follower = *edit.node(dolly).as<Follower>();
    if (index == 0) {
        follower.lookAt = referenceTo(scene, dolly, target);
    } else {
        const std::vector<Marker>& markers = path.curve.markers();
        const auto there = static_cast<int>(std::ranges::find(markers, double(index), &Marker::at)
                                            - markers.begin());
        if (there == std::ssize(markers))
            path.curve.addMarker(
                {.name = Tools::tr("View %1").arg(index + 1).toStdString(), .at = double(index)});
        if (Marker marker = path.curve.markers()[there];
            target != lastTarget(scene, scene.node(dolly))) {
            marker.lookAt = referenceTo(scene, rail.id(), target);
            marker.aimOnArrival = true;
            path.curve.setMarker(there, marker);
        }
    }
    // With a duration, only the ratio of these to the length counts, and that keeps the ease.
    const double before = rail.baked().length();
    if (const double length = BakedCurve3D(path.curve).length();
        follower.duration > 0 && length > 0) {
        for (double* rate : {&follower.speed, &follower.maxAcceleration, &follower.maxBraking})
            *rate *= length / (before > 0 ? before : unitShotLength);
    }
    edit.select({{rail.id()}});
    edit.commit();
}

void cutTo(Document& document, NodeId camera, double time, double blend)
{
    Edit edit(document, blend > 0 ? Tools::tr("Blend to Camera") : Tools::tr("Cut to Camera"));
    const Scene& scene = document.scene();
    std::optional<NodeId> director = directorOf(scene, scene.node(camera).dimension());
    if (!director)
        director = addDirector(edit, camera);
    const Property& shows = *findProperty(scene.node(*director), "shows");
    std::optional<NodeId> animation = animationOf(scene, *director, shows.key);
    if (!animation)
        animation = edit.add(NodeId::Root, shotNode(NodeType::Animation, Tools::tr("Cuts")));
    const TrackPlace track = trackFor(edit, animation, *director, shows);
    const std::vector<TrackKey>& keys = track.findTrack(scene)->keys;
    if (keys.empty())
        insertKey(edit, track, {0, shows.get(scene.node(*director)), Easing::Hold});
    if (blend > 0)
        insertKey(edit, track,
                  {time, BoundTrack{*director, &shows, keys}.valueAt(time),
                   *easingFromName("in_out_sine")});
    insertKey(edit, track, {time + blend, referenceTo(scene, *director, camera), Easing::Hold});
    // A scene that is not running shows the first.
    shows.access.set(edit.node(*director), keys.front().value);
    edit.commit();
}

} // namespace camber::commands
