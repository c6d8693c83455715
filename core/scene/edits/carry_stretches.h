#pragma once

// Keeping what is built along a path in place when the path is edited.
#include "core/scene/scene.h"

#include <camber/baked_curve.h>

namespace camber {

/// The nodes that have a stretch of a path: its sweeps and repeats, and their bridges.
[[nodiscard]] std::vector<NodeId> nodesAlong(const Scene& scene, NodeId path);

/// Finds a stretch of a path again after any edit, from its curves before and after alone. An end
/// keeps its place between the points on either side of it; if those have changed, it goes to the
/// nearest place.
class StretchCarrier {
public:
    StretchCarrier(Curve3D before, Curve3D after);

    /// If the path was reversed, the ends and the sides change places.
    [[nodiscard]] AlongPath operator()(AlongPath along) const;

private:
    Curve3D m_before;
    Curve3D m_after;
    std::vector<int> m_origins; ///< As PlaceCarrier takes them.
    bool m_reversed = false;
};

/// The part of a stretch of an open path that lies between two offsets, measured from the first.
/// Nothing if it has none there.
[[nodiscard]] std::optional<AlongPath> stretchWithin(AlongPath along, double length, double start,
                                                     double end);

/// Multiplies the lengths of a node that is built along a path, for when the path's scale is
/// applied.
void scaleBuilt(Node& node, double factor);

} // namespace camber
