#pragma once

#include "core/scene/nodes/node.h"

namespace camber {

/// Something in the viewport that can be under the cursor.
struct Handle {
    enum class Kind {
        None,
        Point,
        In,
        Out,
        Tilt,
        WidthLeft,
        WidthRight,
        Depth,
        Apex,        ///< Of the rounded corner whose arc is segment `index`.
        Radius,      ///< Of that, or of the sharp corner at point `index`.
        Pin,         ///< Of marker `index`.
        Facing,      ///< The arrow of that marker, if it has a wait.
        StretchEnd,  ///< The start of the stretch of a sweep or a repeat, or with an `index` of 1
                     ///< its end.
        Curve,       ///< Of the path being edited: `index` is the segment, at parameter `t`.
        Node,        ///< Any other node.
        GizmoAxis,   ///< `index` is the axis; for the rotate gizmo, the ring about it.
        GizmoPlane,  ///< `index` is the axis that the plane is square to.
        GizmoCentre, ///< Scales evenly.
    };

    Kind kind = Kind::None;
    NodeId node = NodeId::Root;
    int index = 0;
    double t = 0;

    [[nodiscard]] bool is(Kind otherKind, int otherIndex) const
    {
        return kind == otherKind && index == otherIndex;
    }
    bool operator==(const Handle&) const = default;
};

/// Keeps the nearest of the handles offered, within a reach.
struct NearestHandle {
    double distance;
    Handle handle;

    void offer(const Handle& candidate, double candidateDistance)
    {
        if (candidateDistance < distance)
            handle = candidate, distance = candidateDistance;
    }
    [[nodiscard]] bool found() const { return handle.kind != Handle::Kind::None; }
};

} // namespace camber
