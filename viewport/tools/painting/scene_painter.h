#pragma once

#include "undo/selection.h"
#include "viewport/tools/painting/geometry_painter.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

struct PaintOptions {
    int dimension = 3;
    const Selection* selection = nullptr;
    NodeId hovered = NodeId::Root;
    /// The path whose points the curve tool draws.
    NodeId edited = NodeId::Root;
    /// Whether to mark cameras, followers, groups and the ends of paths. A camera's view does not.
    bool marks = true;
    /// Whether to draw the paths that have no line width, which a game would not.
    bool thinPaths = true;
    /// Whether to outline the shapes of all bodies and areas, hidden ones too.
    bool collisionShapes = false;
};

/// Adds every visible node of one dimension to a DrawList, but for the ground.
void paintScene(DrawList& list, const ShownScene& shown, const ViewCamera& camera,
                const PaintOptions& options);

/// The view through a Camera3D or Camera2D, in a picture of `size` pixels.
[[nodiscard]] ViewCamera viewThrough(const ShownScene& shown, NodeId camera, const Vec2& size);

} // namespace camber
