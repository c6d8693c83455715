#pragma once

// The trip of the follower that the selection stands for.
#include "undo/document.h"
#include "viewport/tools/view/draw_list.h"
#include "viewport/tools/view/view_camera.h"

namespace camber {

/// The selected path, or the path of the selected waypoint or follower, or of what that carries.
[[nodiscard]] std::optional<NodeId> timedPath(const Document& document);
/// The follower that is selected or carries the selected node, or else the selected path's first.
[[nodiscard]] std::optional<NodeId> timedFollower(const Document& document);

/// Ticks along a path where that follower is each second, from where it starts until it stops,
/// turns or has been round once.
class TripTicks {
public:
    struct Tick {
        double time;
        double offset;
    };

    /// On a very long trip they are 10, 100 or more seconds apart.
    const std::vector<Tick>& update(const Document& document);
    void draw(DrawList& list, const Document& document, int dimension, const ViewCamera& camera);

private:
    std::vector<Tick> m_ticks;
};

} // namespace camber
