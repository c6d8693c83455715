#pragma once

#include "core/scene/network/network.h"

namespace camber {

/// Legs as one curve, with their bank, widths, markers, speed limits and channels.
struct JoinedCurve {
    /// What is left of a leg once the corners at its ends are rounded, and the points that it lies
    /// between.
    struct Piece {
        Leg leg;
        int firstPoint = 0;
        int lastPoint = 0;
    };

    Curve3D curve;
    std::vector<Piece> pieces;
    /// The path and the index there of each marker. The index is -1 for one that only starts a
    /// speed limit.
    std::vector<std::pair<NodeId, int>> markerSources;
};

/// In the space of the path `owner`, and with its settings and its turn radius. If `closed`, the
/// last leg ends where the first starts.
[[nodiscard]] JoinedCurve joinLegs(const Scene& scene, const PlacedScene& placed, const Node& owner,
                                   std::span<const Leg> legs, bool closed);

// With the same bits on every platform.
[[nodiscard]] Vec3 turnedBy(Transform transform, const Vec3& vector);
[[nodiscard]] CurvePoint3D transformedPoint(CurvePoint3D point, const Transform& transform);

} // namespace camber
