#include "app/qa/places.h"

#include "app/checks/profile_plot.h"
#include "app/common/messages.h"
#include "app/play/timeline_view.h"
#include "viewport/gl/widget/viewport_widget.h"
#include "viewport/tools/editing/gizmo.h"
#include "viewport/tools/picking/point_handles.h"

#include "app/qa/script/place_words.h"
#include "viewport/tools/picking/stretch_handles.h"
#include <QAbstractButton>
#include <QAbstractItemView>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QTabBar>
#include <QTableView>
#include <QWindow>

namespace camber::qa {
namespace {

using HandleKind = Handle::Kind;

Spot spotIn(const QWidget& widget, const QPoint& position)
{
    return {widget.window()->windowHandle(), widget.mapTo(widget.window(), position)};
}

Spot spotAtPixel(Session& session, const Vec2& pixel)
{
    const QWidget& viewport = session.viewport();
    session.requireNoDialog();
    if (!(pixel.minCoeff() >= 0 && pixel.x() < viewport.width() && pixel.y() < viewport.height())) {
        failStep(App::tr("That is at pixel %1,%2, outside the viewport of %3x%4.")
                     .arg(std::round(pixel.x()))
                     .arg(std::round(pixel.y()))
                     .arg(viewport.width())
                     .arg(viewport.height()));
    }
    return spotIn(viewport, QPointF(pixel.x(), pixel.y()).toPoint());
}

template <class FindWorld>
PlaceFinder inWorld(const FindWorld& findWorld)
{
    return [findWorld](Session& session) {
        const std::optional<Vec2> pixel = session.tab().view.camera().project(findWorld(session));
        if (!pixel)
            failStep(App::tr("That is behind the camera."));
        return spotAtPixel(session, *pixel);
    };
}

PlaceFinder onPath(Handle handle)
{
    return inWorld([handle](Session& session) {
        const SceneView& view = session.tab().view;
        const std::optional<CurveTarget> path = view.tool().target();
        if (!path)
            failStep(App::tr("No path is being edited. Select one that is visible and unlocked."));
        const int count = handle.kind == HandleKind::Curve ? path->curve().segmentCount()
                          : handle.kind == HandleKind::Pin || handle.kind == HandleKind::Facing
                              ? static_cast<int>(path->curve().markers().size())
                              : path->curve().pointCount();
        if (handle.index < 0 || handle.index >= count)
            failStep(App::tr("There is no number %1: the path has %2, counted from 0.")
                         .arg(handle.index)
                         .arg(count));
        const auto isShown = [&] {
            const PointHandles shown(*path, view.tool().settings(), view.camera());
            return std::ranges::any_of(shown.knobs(), [&](const Handle& knob) {
                return knob.is(handle.kind, handle.index);
            });
        };
        // A tangent shows once its point is selected, which a press on it would do anyway.
        if ((handle.kind == HandleKind::In || handle.kind == HandleKind::Out) && !isShown()
            && !view.capturesKeys())
            view.document().select(path->selecting({handle.index}));
        if (handle.kind != HandleKind::Point && handle.kind != HandleKind::Curve
            && handle.kind != HandleKind::Pin && handle.kind != HandleKind::Facing && !isShown())
            failStep(
                App::tr("That handle is not showing. Use the Select tool, and select its point."));
        return PointHandles::position(*path, handle, view.camera());
    });
}

PlaceFinder onStretch(int end)
{
    return inWorld([end](Session& session) {
        const SceneView& view = session.tab().view;
        const std::optional<StretchHandles> handles =
            StretchHandles::of(view.document(), view.dimension());
        if (!handles)
            failStep(App::tr("No stretch is showing. Select a sweep, a repeat or a bridge."));
        return handles->knob(end, view.camera());
    });
}

PlaceFinder onGizmo(const QString& name)
{
    const qsizetype index = gizmoParts().indexOf(name);
    if (index < 0)
        failScript(
            App::tr("The gizmo's parts are x, y, z, xy, yz, xz and centre, not \"%1\".").arg(name));
    const Handle part{index < 3   ? HandleKind::GizmoAxis
                      : index < 6 ? HandleKind::GizmoPlane
                                  : HandleKind::GizmoCentre,
                      NodeId::Root, static_cast<int>(index % 3)};
    return inWorld([part](Session& session) {
        const SceneView& view = session.tab().view;
        const std::optional<Gizmo> gizmo =
            Gizmo::of(view.document(), session.window().workspace().toolSettings().mode,
                      view.dimension(), view.camera());
        if (!gizmo)
            failStep(
                App::tr("No gizmo is showing. Select something, and use Move, Rotate or Scale."));
        return gizmo->position(part);
    });
}

std::optional<Spot> findItem(const QAbstractItemView& view, const QModelIndex& parent,
                             const QString& text)
{
    for (int row = 0; row < view.model()->rowCount(parent); ++row) {
        const QModelIndex index = view.model()->index(row, 0, parent);
        if (index.data().toString().trimmed() == text && !view.visualRect(index).isEmpty())
            return spotIn(*view.viewport(), view.visualRect(index).center());
        if (std::optional<Spot> below =
                view.model()->hasChildren(index) ? findItem(view, index, text) : std::nullopt)
            return below;
    }
    return std::nullopt;
}

/// A widget by its object name; or a button, a menu entry, a tab or a row by its text.
std::optional<Spot> findIn(QWidget& widget, const QString& name)
{
    const auto* button = qobject_cast<QAbstractButton*>(&widget);
    if (widget.objectName() == name || (button && bareText(button->text()).trimmed() == name))
        return spotIn(widget, button ? QPoint(std::min(10, widget.width() / 2), widget.height() / 2)
                                     : widget.rect().center());
    const auto* menu = qobject_cast<QMenu*>(&widget);
    const auto* bar = qobject_cast<QMenuBar*>(&widget);
    for (QAction* action : menu || bar ? widget.actions() : QList<QAction*>()) {
        if (bareText(action->text()) == name)
            return spotIn(
                widget,
                (menu ? menu->actionGeometry(action) : bar->actionGeometry(action)).center());
    }
    const auto* tabs = qobject_cast<QTabBar*>(&widget);
    for (int i = 0; tabs && i < tabs->count(); ++i) {
        if (bareText(tabs->tabText(i)).remove(QStringLiteral(" •")) == name)
            return spotIn(widget, tabs->tabRect(i).center() - QPoint(8, 0));
    }
    const auto* view = qobject_cast<QAbstractItemView*>(&widget);
    return view && view->model() ? findItem(*view, view->rootIndex(), name) : std::nullopt;
}

/// Scrolls to it, if need be.
Spot findCell(Session& session, const QString& name, int row, const QString& heading)
{
    auto* table = session.front().findChild<QTableView*>(name);
    for (int column = 0; table && table->isVisible() && column < table->model()->columnCount();
         ++column) {
        const QModelIndex index = table->model()->index(row, column);
        if (!index.isValid() || table->isColumnHidden(column)
            || table->model()->headerData(column, Qt::Horizontal) != heading)
            continue;
        table->scrollTo(index);
        for (QWidget* above = table; above; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above))
                area->ensureWidgetVisible(table, 0, 80);
        }
        return spotIn(*table->viewport(), table->visualRect(index).center());
    }
    failStep(App::tr("No table \"%1\" is showing with a row %2 and a column \"%3\".")
                 .arg(name, QString::number(row), heading));
}

Spot findWidget(Session& session, const QString& name)
{
    QWidget& front = session.front();
    for (QWidget* widget : QWidgetList{&front} + front.findChildren<QWidget*>()) {
        const bool showing = widget->window() == &front && !widget->visibleRegion().isEmpty();
        if (const std::optional<Spot> spot =
                widget->isVisible() && showing ? findIn(*widget, name) : std::nullopt)
            return *spot;
    }
    // It may be in a section of the Inspector that is folded.
    for (QWidget* body : front.findChildren<QWidget*>()) {
        auto* header = qobject_cast<QAbstractButton*>(body->property("foldedBy").value<QObject*>());
        if (header && header->isVisible() && body->isHidden() && body->findChild<QWidget*>(name)) {
            header->click();
            session.settle();
        }
    }
    for (QScrollArea* area : front.findChildren<QScrollArea*>()) {
        for (QWidget* widget : area->findChildren<QWidget*>()) {
            if (!widget->isVisible() || area->visibleRegion().isEmpty() || !findIn(*widget, name))
                continue;
            area->ensureWidgetVisible(widget, 0, 80);
            return *findIn(*widget, name);
        }
    }
    if (const QString dialog = session.dialogText(); !dialog.isEmpty())
        failStep(
            App::tr("Nothing named \"%1\" is showing. A dialog is open. %2").arg(name, dialog));
    failStep(App::tr("Nothing named \"%1\" is showing.").arg(name));
}

PlaceFinder onProfile(int point)
{
    return [point](Session& session) {
        auto* plot = session.window().findChild<ProfilePlot*>();
        const std::optional<QPointF> position = plot->pointPosition(point);
        if (!position || !plot->visibleRegion().contains(position->toPoint()))
            failStep(App::tr("That point is not showing in the Profile's height plot."));
        return spotIn(*plot, position->toPoint());
    };
}

PlaceFinder onTimeline(Words& words)
{
    const double time = words.number(App::tr("seconds"));
    const std::optional<int> lane =
        words.skip("lane") ? std::optional(words.wholeNumber(App::tr("a lane's number")))
                           : std::nullopt;
    return [time, lane](Session& session) {
        const auto* view = session.window().findChild<TimelineView*>();
        const QPoint position =
            view->positionOf(std::clamp(time, -1e4, 1e4),
                             lane ? std::optional(std::clamp(*lane, 0, 1'000'000)) : lane);
        if (time < 0 || !view->viewport()->visibleRegion().contains(position))
            failStep(App::tr("That part of the Timeline is not showing."));
        return spotIn(*view->viewport(), position);
    };
}

} // namespace

QPoint takePixels(Words& words, const QString& what)
{
    const Vec3 pair = words.vector(what, 2, 2).cwiseMax(-1e5).cwiseMin(1e5);
    return QPointF(pair.x(), pair.y()).toPoint();
}

PlaceFinder parsePlace(Words& words)
{
    const QString kind = words.take(App::tr("a place"));
    if (kind == "pixel")
        return [pixel = Vec2(words.vector("X,Y", 2, 2).head<2>())](Session& session) {
            return spotAtPixel(session, pixel);
        };
    if (kind == "by") {
        return [by = takePixels(words, "DX,DY")](Session& session) {
            return Spot{session.cursor().window, session.cursor().position + by};
        };
    }
    if (kind == "world")
        return inWorld([world = words.vector("X,Y,Z", 2, 3)](Session&) { return world; });
    if (kind == "ground") {
        return inWorld([at = words.vector("X,Z", 2, 2)](Session& session) {
            const std::optional<double> height =
                session.tab().document.cache().ground().heightAt(at.x(), at.y());
            if (!height)
                failStep(App::tr("There is no ground there."));
            return Vec3(at.x(), *height, at.y());
        });
    }
    if (kind == "node") {
        return inWorld([name = words.take(App::tr("a node"))](Session& session) {
            const ShownScene shown = session.tab().view.playback().shown();
            return Vec3(shown.cache.toWorld(session.node(name)).translation());
        });
    }
    if (kind == "widget")
        return [name = words.take(App::tr("a name"))](Session& session) {
            return findWidget(session, name);
        };
    if (kind == "profile")
        return onProfile(words.wholeNumber(App::tr("a point's number")));
    if (kind == "time")
        return onTimeline(words);
    if (kind == "cell") {
        const QString table = words.take(App::tr("points or markers"));
        const int row = words.wholeNumber(App::tr("a row"));
        return [table, row, column = words.take(App::tr("a column's heading"))](Session& session) {
            return findCell(session, table, row, column);
        };
    }
    if (kind == "stretch-start" || kind == "stretch-end")
        return onStretch(kind == "stretch-end" ? 1 : 0);
    if (kind == "gizmo")
        return onGizmo(words.take(App::tr("a part of the gizmo")));
    if (kind == "curve") {
        const double at =
            std::clamp(words.number(App::tr("a segment plus a parameter, such as 1.5")), -1.0, 1e9);
        return onPath({HandleKind::Curve, NodeId::Root, static_cast<int>(std::floor(at)),
                       at - std::floor(at)});
    }
    for (const auto& [name, handle] : handlePlaces) {
        if (kind == name)
            return onPath({handle, NodeId::Root, words.wholeNumber(App::tr("a point's number"))});
    }
    failScript(App::tr("\"%1\" is not a kind of place. They are: %2.")
                   .arg(kind, "pixel, by, world, ground, node, point, in, out, tilt, width, "
                              "left-width, depth, corner, radius, "
                              "marker, facing, stretch-start, stretch-end, curve, gizmo, cell, "
                              "time, profile, widget"));
}

} // namespace camber::qa
