// The part of SceneView that shows the picture of one of the scene's cameras: ridden, piloted or as
// an inset.
#include "viewport/tools/scene_view.h"

#include "core/scene/values/conventions.h"
#include "viewport/tools/picking/picking.h"
#include "viewport/tools/timing/keyed_properties.h"

namespace camber {
namespace {

/// In a view narrower than a camera's picture, all of that must fit between the bars.
ViewCamera fittedBetweenBars(ViewCamera view, double aspect)
{
    if (const double taller = aspect * view.size.y() / view.size.x(); taller > 1) {
        view.fov = 2 * std::atan(taller * std::tan(view.fov / 2));
        view.orthoHeight *= taller;
    }
    return view;
}

/// Whether it shows another, or its follower looks at something.
bool isDirected(const ShownScene& shown, const Node& camera)
{
    return !camera.as<Camera>()->shows.empty()
           || (shown.scene.followsPath(camera.parent)
               && shown.cache.remembersFacing(shown.scene.node(camera.parent)));
}

} // namespace

ViewCamera SceneView::camera() const
{
    const ShownScene shown = m_playback.shown();
    const std::optional<NodeId> id = m_playback.riding();
    return id ? fittedBetweenBars(viewThrough(shown, *id, m_navigation.size()),
                                  shown.scene.node(*id).as<Camera>()->aspect)
              : m_navigation.camera();
}

void SceneView::pilot(std::optional<NodeId> camera)
{
    if (camera) {
        m_playback.ride(std::nullopt);
        setDimension(3);
    }
    m_framing = Framing::Nothing;
    m_piloted = camera;
    camera ? goToPiloted() : fitLens();
    invalidate();
}

void SceneView::goToPiloted()
{
    const ViewCamera view = viewThrough(m_playback.shown(), *m_piloted, m_navigation.size());
    Navigator& navigator = m_navigation.navigator();
    const double distance = (navigator.target() - m_navigation.camera().pose.position).norm();
    navigator.setOrthographic(false);
    navigator.lookAt(view.pose.position, view.pose.position + view.forward() * distance);
    m_lens = view.fov;
    fitLens();
}

void SceneView::fitLens()
{
    m_navigation.navigator().setFov(
        m_piloted ? std::optional(
                        fittedBetweenBars({.size = m_navigation.size(), .fov = m_lens},
                                          m_document.scene().node(*m_piloted).as<Camera>()->aspect)
                            .fov)
                  : std::nullopt);
}

void SceneView::setLens(double fov)
{
    m_lens = radians(std::clamp(snapped(degrees(fov), 0.01), 5.0, 140.0));
    fitLens();
    movePiloted();
    invalidate();
}

void SceneView::movePiloted()
{
    if (m_piloted)
        m_navigation.navigator().setOrthographic(false);
    if (!m_piloted || m_document.scene().isCarried(*m_piloted) || m_navigation.dragging())
        return;
    const ShownScene shown = m_playback.shown();
    const ViewCamera from = viewThrough(shown, *m_piloted, m_navigation.size());
    const ViewCamera to = m_navigation.camera();
    const Transform local = shown.cache.parentToWorld(shown.scene, *m_piloted).inverse()
                            * makeTransform(to.pose.position, to.pose.basis, Vec3::Ones());
    if (!local.matrix().allFinite())
        return;
    Edit edit(m_document, Tools::tr("Pilot Camera"));
    PlayheadKeys(m_document, std::span(&*m_piloted, 1)).apply(edit, [&] {
        Node& node = edit.node(*m_piloted);
        if ((to.pose.position - from.pose.position).norm() > 1e-6)
            node.position = local.translation();
        if ((to.forward() - from.forward()).norm() > 1e-6)
            node.rotation = rotationFromBasis(rotationPart(local.linear()));
        node.as<Camera>()->fov = m_lens;
    });
    edit.commit();
}

void SceneView::followCameras()
{
    const Scene& scene = m_document.scene();
    const auto isGone = [&](const std::optional<NodeId>& id) {
        return id && !(scene.contains(*id) && scene.node(*id).as<Camera>());
    };
    if (isGone(m_pinned))
        m_pinned.reset();
    if (isGone(m_piloted) || (m_piloted && (m_playback.riding() || m_playback.playing())))
        pilot(std::nullopt);
    else if (m_piloted && !scene.isCarried(*m_piloted) && !m_navigation.dragging())
        goToPiloted();
}

void SceneView::pin(std::optional<NodeId> camera)
{
    m_pinned = camera;
    invalidate();
}

void SceneView::showGuides(bool shown)
{
    m_guides = shown;
    invalidate();
}

std::optional<NodeId> SceneView::followerAt(const Vec2& pixel) const
{
    const Scene& scene = m_document.scene();
    NodeId id = pickNode(m_document, m_playback.shown().cache, dimension(), camera(),
                         Pointer::at(camera(), pixel, {}))
                    .node;
    while (id != NodeId::Root && !scene.followsPath(id))
        id = scene.node(id).parent;
    return id == NodeId::Root ? std::nullopt : std::optional(id);
}

void SceneView::paintThrough(ViewContents& frame, NodeId id, const ViewCamera& view, bool debug)
{
    const ShownScene shown = m_playback.shown();
    const Node& node = shown.scene.node(id);
    const bool clean = !debug && (m_guides || m_piloted || isDirected(shown, node));
    frame.paint(shown, view,
                {.dimension = node.dimension(),
                 .marks = false,
                 .thinPaths = !clean,
                 .collisionShapes = debug});
    // With no ground, there would be nothing to steer by.
    frame.grid = frame.grid || (!m_guides && frame.dimension == 3 && frame.ground.empty());
}

void SceneView::paintInset()
{
    // A pinned or a selected camera; or, while a rail is being reshaped, the camera that rides it.
    const std::optional<NodeId> current = m_document.selection().current();
    const std::optional<NodeId> id = m_pinned  ? m_pinned
                                     : current ? m_playback.chosenCamera()
                                               : std::nullopt;
    const ShownScene shown = m_playback.shown();
    if (!id
        || (!m_pinned
            && (!shown.scene.isWithin(*id, *current)
                || (id != current && !shown.scene.node(*current).as<Follower>()
                    && !m_document.editing()))))
        return;
    const Node& node = shown.scene.node(*id);
    const double aspect = node.as<Camera>()->aspect;
    const Vec2 room = m_navigation.size() * 0.3;
    const Vec2 size =
        (Vec2(aspect, 1) * std::min(room.x() / aspect, room.y())).array().round().max(8);
    paintThrough(m_inset.frame, *id, viewThrough(shown, *id, size), false);
    m_inset.topLeft = m_navigation.size() - size - Vec2(14, 14);
    const QString name = QString::fromStdString(shown.scene.pathOf(*id));
    m_inset.name = m_pinned ? Tools::tr("%1 (pinned)").arg(name) : name;
    m_showsInset = true;
}

} // namespace camber
