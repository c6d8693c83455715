#pragma once

#include "core/scene/values/value.h"

#include <camber/bezier_curve.h>

namespace camber {

/// Every kind of path. A 2D curve has z = 0, which bakes to the same bits as a Curve2D.
/// A waypoint path keeps only its flags in `curve`: its points are its children.
struct Path {
    Curve3D curve;
    std::vector<OtherKeys> pointKeys; ///< Empty, or one for each point. See path_edits.h.
    Color color = Color::rgb(0x61a6fa);
    double lineWidth = 0;
    double heightAbove = 0;
    bool smooth = true;       ///< Waypoint paths.
    bool centripetal = false; ///< Smooth waypoint paths: tangents allow for uneven spacing.
    bool carve = false;       ///< Rivers.
    double bankWidth = 4;
    double cellSize = 0; ///< 2D: above 0, its points are corners at the centres of such cells.
    int tiledId = 0;     ///< 2D: the id of the Tiled object that it came from, or 0.
    // The designer's limits. 0 is not checked.
    double minTurnRadius = 0;
    double maxSlope = 0;
    double minClearance = 0;
    /// Another path, as Scene::find() takes it, that always has the same curve.
    std::string source;

    // As a part of a network.
    bool oneWay = false;
    double weight = 1;
    bool switchedTo = false;
    double junctionRadius = 0;
    /// Its curve is the shortest way through its stops, and each edit finds that again.
    bool route = false;

    bool operator==(const Path&) const = default;
};

/// Replaces a curve's markers by those of another list.
void setMarkers(Curve3D& curve, const std::vector<Marker>& markers);

/// A 2D path's curve, whose every z is 0, as the class that a 2D game uses.
[[nodiscard]] Curve2D flatCurve(const Curve3D& curve);

} // namespace camber
