#pragma once

#include "viewport/tools/common/curve_target.h"
#include "viewport/tools/common/handle.h"
#include "viewport/tools/editing/gestures/gesture.h"
#include "viewport/tools/timing/trip.h"

#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/picking/link_spots.h"
#include <functional>

namespace camber {

/// Turns the left button and the keys into selections and edits, for every kind of path.
/// It needs no window: only a camera and Pointers.
class CurveEditTool {
public:
    /// It changes `settings.mode` when a path is closed or Escape is pressed.
    CurveEditTool(Document& document, ToolSettings& settings);

    /// Whether the view is 2D or 3D. Nodes of the other kind are out of reach.
    void setDimension(int dimension);

    /// Who finds the route that a click asks for, which may be slow, and applies it.
    void routeBy(std::function<void(const commands::Reshaping&)> route)
    {
        m_route = std::move(route);
    }

    /// Returns false if it leaves the press to navigation: Alt on empty space.
    bool press(const Pointer& pointer, const ViewCamera& camera);
    void doubleClick(const Pointer& pointer, const ViewCamera& camera);
    /// Also to be called when only the modifiers or the camera have changed.
    /// Returns whether there is something new to draw.
    bool move(const Pointer& pointer, const ViewCamera& camera);
    void release(const Pointer& pointer, const ViewCamera& camera);
    /// Returns whether it used the key.
    bool key(int key, const QString& text, Qt::KeyboardModifiers modifiers,
             const ViewCamera& camera);
    void leave();
    /// In a drag with soft selection, positive steps widen the falloff.
    void wheel(double steps);
    /// Makes the next drag move the selection from wherever it starts, unless a click comes first.
    void holdSelection() { m_holdsSelection = true; }
    /// Selects what is under the pointer for a menu, unless it is selected already, and returns it.
    /// Nothing if the click has put a tool away instead.
    std::optional<Handle> pointAt(const Pointer& pointer, const ViewCamera& camera);
    // At a place on the curve.
    void insertPoint(const Handle& place, const ViewCamera& camera);
    void addMarker(const Handle& place);

    /// Drops a drag and whatever it has changed.
    void cancel();

    /// From the press to the release, or to a cancel.
    [[nodiscard]] bool pressed() const;
    [[nodiscard]] const Handle& hovered() const { return m_hovered; }
    /// The path being edited, if it belongs in this view.
    [[nodiscard]] std::optional<CurveTarget> target() const;
    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    /// None unless Snap is on.
    [[nodiscard]] SnapGrid snapGrid() const;
    [[nodiscard]] bool showsGizmo(const ViewCamera& camera) const;
    /// The points and knobs of the path being edited, markers, and the ticks of a trip.
    void drawHandles(DrawList& list, const ViewCamera& camera) const;
    /// The hovered point, previews, the gizmo and the gesture.
    void drawFeedback(DrawList& list, const ViewCamera& camera) const;
    /// What the mouse and the keys would do now, as "Keys: effect" parts joined by " | ".
    [[nodiscard]] QString hint() const;

private:
    using Kind = Handle::Kind;

    /// From a press to its release. A click and a drag begin alike.
    struct Press {
        Drag drag;
        std::function<std::unique_ptr<Gesture>()> onDrag;
        std::function<void()> onClick;
        std::unique_ptr<Gesture> gesture;
        QString typed;
        bool dragging = false;
        bool controlSpent = false; ///< Ctrl chose the gesture, and has not been let go since.
    };

    void hover(const Pointer& pointer, const ViewCamera& camera);
    /// The mode that a click would act in: Ctrl turns Select into Add or Insert.
    [[nodiscard]] ToolMode effectiveMode() const;
    [[nodiscard]] bool hoverCloses() const;

    void pressToSelect(Press& press);
    void pressOnPoint(Press& press, const CurveTarget& path);
    void pressOnPin(Press& press);
    void pressOnNode(Press& press);
    void pressOnNothing(Press& press);
    /// Deselects the path's points or marker, if any is selected; and otherwise selects `next`.
    void stepBack(Selection next);
    void deletePoint(const Handle& point);
    /// Returns whether the key is one that does that.
    bool nudge(int key, bool large, const ViewCamera& camera);
    void updateDrag();
    void finishPress();

    Document& m_document;
    ToolSettings& m_settings;

    std::function<void(const commands::Reshaping&)> m_route;
    int m_dimension = 3;
    std::optional<Pointer> m_pointer;
    Handle m_hovered;
    std::optional<Vec3> m_newPoint;     ///< Where Add would put one.
    std::optional<NodeId> m_levelPlace; ///< What that has snapped to.
    std::optional<LinkSpot> m_spot;     ///< Where that would be linked, or a stop put.
    std::optional<Press> m_press;
    mutable TripTicks m_ticks;
    QObject m_watcher;
    bool m_holdsSelection = false;
    bool m_stale = false; ///< The scene changed between a press and its gesture.
};

} // namespace camber
