#include "viewport/tools/scene_view.h"

#include "core/scene/cache/bounds.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/common/framing.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/editing/path_study.h"
#include "viewport/tools/view/axis_gizmo.h"
#include "viewport/tools/view/palette.h"

namespace camber {
namespace {

/// Around a point, with room for its handles and its width.
Box surroundingsOf(const CurveTarget& path, int index)
{
    const Vec3 centre = path.worldPoint(index);
    const double width = path.hasWidth() ? path.curve().point(index).width : 0;
    Vec3 reach = path.toWorld().linear().cwiseAbs() * Vec3(width / 2, 0, width / 2);
    for (const Side side : {Side::In, Side::Out})
        reach = reach.cwiseMax((path.worldHandle(index, side) - centre).cwiseAbs());
    reach *= 1.25;
    return {Vec3(centre - reach), Vec3(centre + reach)};
}

} // namespace

SceneView::SceneView(Document& document, ToolSettings& settings)
    : m_document(document), m_playback(document), m_tool(document, settings),
      m_study(new PathStudy(document, this))
{
    document.findPlayheadBy([this] {
        return m_playback.running()
                   ? Document::Playhead{m_playback.time(), &m_playback.shown().cache}
                   : Document::Playhead();
    });
    connect(&document, &Document::changed, this, &SceneView::followCameras);
    connect(&m_playback, &Playback::moved, this, &SceneView::followCameras);
    connect(&m_playback, &Playback::stateChanged, this, &SceneView::followCameras);
    m_tool.routeBy([this](const commands::Reshaping& job) { emit routeWanted(job); });
    connect(m_study, &PathStudy::changed, this, &SceneView::invalidate);
    connect(m_study, &PathStudy::markMoved, this, [this] {
        m_cursorDirty = true;
        emit changed();
    });
    connect(&document, &Document::changed, this, &SceneView::invalidate);
    connect(&document, &Document::assetsChanged, this, &SceneView::keepFraming);
    connect(&document, &Document::selectionChanged, this, &SceneView::followSelection);
    connect(&document, &Document::settled, this, &SceneView::leaveEmptyDimension);
    connect(&m_playback, &Playback::moved, this, &SceneView::invalidate);
    connect(&m_playback, &Playback::stateChanged, this, &SceneView::interrupt);

    const int first = document.scene().mainDimension();
    for (const int dimension : {first == 2 ? 3 : 2, first}) {
        setDimension(dimension);
        keepFraming();
    }
    // With one path there is no doubt about what the user has come to edit.
    std::vector<NodeId> paths;
    document.scene().forEach([&](const Node& node) {
        if (node.as<Path>())
            paths.push_back(node.id);
    });
    if (paths.size() == 1 && !document.selection().current())
        document.select({paths});
}

void SceneView::setDimension(int dimension)
{
    if (dimension != 3 && m_piloted)
        pilot(std::nullopt);
    m_navigation.setDimension(dimension);
    m_tool.setDimension(dimension);
    invalidate();
}

void SceneView::followSelection()
{
    const std::optional<NodeId> current = m_document.selection().current();
    const Node* node = current ? &m_document.scene().node(*current) : nullptr;
    const NodeType above = node ? m_document.scene().node(node->parent).type : NodeType::Node3D;
    // A picture in a 3D repeat is seen in 3D.
    if (node && !node->as<Animation>() && node->dimension() != dimension()
        && !(node->as<Image>() && above == NodeType::Repeat3D)) {
        setDimension(node->dimension());
        if (node->as<Path>() && above == NodeType::Sweep3D)
            frameSelection();
    }
    invalidate();
}

void SceneView::leaveEmptyDimension()
{
    bool any = false;
    bool others = false;
    m_document.scene().forEach([&](const Node& node) {
        if (!node.as<Animation>())
            (node.dimension() == dimension() ? any : others) = true;
    });
    if (!any && others)
        setDimension(m_document.scene().mainDimension());
}

void SceneView::resize(const Vec2& size)
{
    if (size == m_navigation.size())
        return;
    m_tool.cancel();
    m_navigation.resize(size);
    fitLens();
    keepFraming();
}

void SceneView::navigate(const std::function<void(Navigator&)>& change)
{
    m_tool.cancel();
    m_framing = Framing::Nothing;
    if (m_playback.riding())
        m_playback.ride(std::nullopt);
    change(m_navigation.navigator());
    movePiloted();
    refresh();
}

void SceneView::frameAll()
{
    m_tool.cancel();
    if (m_piloted)
        pilot(std::nullopt);
    m_framing = Framing::Everything;
    keepFraming();
}

void SceneView::keepFraming()
{
    const ShownScene shown = m_playback.shown();
    std::vector<Vec3> places;
    bool anyPath = false;
    const auto isLevel = [](const auto& asset) { return asset.second.scenery != nullptr; };
    // A terrain or a floor is mostly far larger than what happens on it.
    if (m_framing == Framing::Paths && dimension() == 3
        && std::ranges::none_of(shown.assets, isLevel)) {
        shown.scene.forEach([&](const Node& node) {
            const std::size_t before = places.size();
            if (node.as<Path>()
                    ? !shown.scene.isTemplate(node.id) && shown.cache.baked(node.id).length() > 0
                    : node.as<Body>() && node.as<Body>()->playerControlled)
                addOutline(places, shown.scene, shown.cache, node.id, 3);
            anyPath = anyPath || (node.as<Path>() && places.size() > before);
        });
    }
    if (m_framing != Framing::Nothing && !anyPath)
        addOutline(places, shown.scene, shown.cache, NodeId::Root, dimension());
    m_navigation.navigator().fill(places, m_navigation.size());
    refresh();
}

void SceneView::frameSelection()
{
    const ShownScene shown = m_playback.shown();
    const Selection& selection = m_document.selection();
    if (m_piloted)
        pilot(std::nullopt);
    if (selection.nodes.empty())
        return frameAll();
    std::vector<Vec3> places;
    for (const auto& [id, points] : selection.allPoints()) {
        for (const int index : points)
            places.push_back(CurveTarget(m_document, id).worldPoint(index));
        // One point, or the two of a rounded corner.
        for (const int index : points.size() <= 2 ? points : std::vector<int>())
            addCorners(places, surroundingsOf({m_document, id}, index));
    }
    for (const NodeId id : places.empty() ? selection.nodes : std::vector<NodeId>())
        addOutline(places, shown.scene, shown.cache, id, dimension());
    for (const NodeId id : places.empty() ? selection.nodes : std::vector<NodeId>())
        addCorners(places, boundsBelow(shown.scene, shown.cache, id, dimension()));
    navigate([&](Navigator& navigator) { navigator.fill(places, m_navigation.size()); });
}

void SceneView::duplicate()
{
    commands::duplicate(m_document);
    if (!m_document.selection().marker && !Movables(m_document, dimension()).empty())
        m_tool.holdSelection();
    refresh();
}

Focus SceneView::focus() const
{
    const ViewCamera view = m_navigation.camera();
    const SceneCache& cache = m_document.cache();
    // Beside a level's boxes there is still the grid.
    const Vec3 centre = m_navigation.spotUnder(
        view.size / 2, cache.carvedGround().empty()
                           ? groundSeenBy(cache, view.rayThrough(view.size / 2))
                           : cache.ground());
    return {.centre = centre,
            .radius = view.unitsPerPixel(centre) * view.size.minCoeff() / 4,
            .eye = camera().pose,
            .dimension = dimension()};
}

void SceneView::track(const Vec2& pixel, Qt::KeyboardModifiers modifiers)
{
    m_cursor = pixel;
    m_modifiers = modifiers;
}

void SceneView::press(Qt::MouseButton button, const Vec2& pixel, Qt::KeyboardModifiers modifiers)
{
    track(pixel, modifiers);
    if (m_playback.riding() || m_navigation.dragging())
        return;
    m_framing = Framing::Nothing;
    if (m_tool.pressed()) {
        if (button == Qt::RightButton)
            m_tool.cancel();
    } else if (button != Qt::LeftButton || watching() || m_navigation.claims(pixel)
               || !m_tool.press(pointer(), camera())) {
        m_tool.leave();
        m_rightClick = button == Qt::RightButton && !watching() ? m_cursor : std::nullopt;
        m_navigation.press(button, pointer(), groundSeenBy(m_document.cache(), pointer().ray));
    }
    invalidate();
}

void SceneView::doubleClick(Qt::MouseButton button, const Vec2& pixel,
                            Qt::KeyboardModifiers modifiers)
{
    if (button != Qt::LeftButton || watching() || capturesKeys() || m_navigation.claims(pixel)
        || modifiers.testFlag(Qt::AltModifier))
        return press(button, pixel, modifiers);
    track(pixel, modifiers);
    m_tool.doubleClick(pointer(), camera());
    invalidate();
}

void SceneView::move(const Vec2& pixel, Qt::KeyboardModifiers modifiers)
{
    const auto onAxes = [this] { return m_cursor && m_navigation.claims(*m_cursor); };
    // A hovered node or knob is drawn differently; for anything else, a mark goes on top.
    const auto restyled = [this] {
        const Handle& handle = m_tool.hovered();
        const bool marked =
            handle.kind == Handle::Kind::Point || handle.kind == Handle::Kind::Curve;
        return marked ? Handle() : handle;
    };
    const Handle wasRestyled = restyled();
    const bool wasOnAxes = onAxes();
    track(pixel, modifiers);
    if (m_playback.riding())
        return;
    if (!m_navigation.dragging())
        m_study->hover(camera(), pixel);
    if (m_rightClick && (pixel - *m_rightClick).norm() >= dragThreshold)
        m_rightClick.reset();
    // A hand trembles in a click.
    if (m_rightClick && m_navigation.dragging())
        return;
    if (m_navigation.dragging())
        m_navigation.move(pixel);
    else if (watching() || (onAxes() && !m_tool.pressed()))
        m_tool.leave();
    else if (!m_tool.move(pointer(), camera()) && !wasOnAxes)
        return;
    m_dirty = m_dirty || capturesKeys() || restyled() != wasRestyled;
    m_cursorDirty = true;
    emit changed();
}

void SceneView::release(Qt::MouseButton button, const Vec2& pixel, Qt::KeyboardModifiers modifiers)
{
    track(pixel, modifiers);
    if (m_navigation.dragging()) {
        m_navigation.release(button);
        movePiloted();
        if (button == Qt::RightButton && std::exchange(m_rightClick, std::nullopt))
            offerMenu();
    } else if (button == Qt::LeftButton && !watching()) {
        m_tool.release(pointer(), camera());
    }
    refresh();
}

void SceneView::offerMenu()
{
    m_cursor = m_cursor.value_or(m_navigation.size() / 2);
    const Vec2 pixel = *m_cursor;
    if (const std::optional<Handle> under = m_tool.pointAt(pointer(), camera()))
        emit menuWanted(pixel, *under);
}

void SceneView::zoom(const Vec2& pixel, double steps, Qt::KeyboardModifiers modifiers)
{
    if (m_playback.riding())
        return;
    if (m_tool.pressed()) {
        m_tool.wheel(steps);
        return invalidate();
    }
    if (m_piloted && modifiers.testFlag(Qt::ControlModifier))
        return setLens(m_lens - radians(2.5) * steps);
    m_cursor = pixel;
    m_framing = Framing::Nothing;
    m_navigation.zoom(pointer(), steps, groundSeenBy(m_document.cache(), pointer().ray));
    movePiloted();
    refresh();
}

bool SceneView::key(int key, bool down, const QString& text, Qt::KeyboardModifiers modifiers)
{
    m_modifiers = modifiers;
    m_playback.setView(camera().pose.basis);
    if (m_playback.key(key, down))
        return true;
    bool used = m_navigation.key(key, down);
    if (m_navigation.flying())
        m_rightClick.reset();
    if (!used && down && key == Qt::Key_Escape && m_piloted) {
        // From the end of a rail, the rail is out of sight.
        m_document.scene().isCarried(*m_piloted) ? frameSelection() : pilot(std::nullopt);
        used = true;
    } else if (!used && down && key == Qt::Key_Escape && watching()) {
        m_playback.playing() ? m_playback.stop() : m_playback.leaveRide();
        used = true;
    } else if (!used && down && !m_navigation.dragging() && !watching()) {
        used = m_tool.key(key, text, modifiers, camera());
        if (!used && key == Qt::Key_Menu && !m_tool.pressed()) {
            offerMenu();
            used = true;
        }
    }
    refresh();
    return used;
}

bool SceneView::playsKey(int key, Qt::KeyboardModifiers modifiers) const
{
    return m_playback.playing() && Playback::isGameKey(key)
           && !modifiers.testFlag(Qt::ControlModifier);
}

void SceneView::fly(double seconds)
{
    m_navigation.fly(seconds, m_modifiers.testFlag(Qt::ShiftModifier));
    invalidate();
}

void SceneView::leave()
{
    if (!capturesKeys())
        m_cursor.reset();
    m_study->setMark(std::nullopt);
    m_tool.leave();
    invalidate();
}

void SceneView::interrupt()
{
    m_tool.cancel();
    m_navigation.reset();
    m_rightClick.reset();
    m_modifiers = {};
    leave();
}

void SceneView::refresh()
{
    if (m_cursor && !m_navigation.dragging())
        move(*m_cursor, m_modifiers);
    invalidate();
}

void SceneView::invalidate()
{
    m_dirty = m_cursorDirty = true;
    emit changed();
}

QString SceneView::hint() const
{
    if (m_playback.playing()) {
        bool hasPlayer = false;
        m_document.scene().forEach([&](const Node& node) {
            hasPlayer = hasPlayer || (node.as<Body>() && node.as<Body>()->playerControlled);
        });
        const QString walking = m_frame.dimension == 2
                                    ? Tools::tr("A, D: walk | Space: jump")
                                    : Tools::tr("W, A, S, D: walk | Q, E: turn | Space: jump");
        return (hasPlayer ? walking + " | " : "")
               + Tools::tr("Shift+F7: paths and shapes | F4: next camera | Esc: stop");
    }
    if (m_playback.riding())
        return Tools::tr("Esc: back to the editor's view");
    if (m_navigation.looking())
        return Tools::tr("W, A, S, D: fly | Q, E: down and up | Shift: faster");
    if (m_piloted && m_document.scene().contains(*m_piloted)) {
        const QString flying =
            Tools::tr("Drag: orbit | Right drag: look and fly | Ctrl+wheel: lens | Esc: finish");
        return m_document.scene().isCarried(*m_piloted)
                   ? Tools::tr("K: add this view to the shot") + " | " + flying
                   : flying;
    }
    if (m_cursor && dimension() == 3 && !m_tool.pressed()
        && axis_gizmo::contains(camera(), *m_cursor))
        return Tools::tr("Click an axis: look along it | Drag: orbit");
    return m_tool.hint();
}

} // namespace camber
