#pragma once

#include "core/base/space.h"

#include <QCoreApplication>

#include <cmath>

namespace camber {

/// The translation context of this layer.
struct Tools {
    Q_DECLARE_TR_FUNCTIONS(camber::Tools)
};

/// Move, Rotate and Scale are Select with a gizmo. Route draws round walls, and Stops picks a route
/// along paths.
enum class ToolMode { Select, Move, Rotate, Scale, Add, Insert, Delete, Draw, Mark, Route, Stops };

/// What the toolbar says. One is shared by every tab.
struct ToolSettings {
    ToolMode mode = ToolMode::Select;
    bool snapToGround = true;
    bool tiltHandles = true;
    bool timeTicks = true;
    bool snap = false;
    bool snapToTiles = true; ///< A level's own grid takes the place of the steps for moves.
    double metreStep = 1;
    double pixelStep = 16;
    double angleStep = radians(5);

    [[nodiscard]] bool selecting() const { return mode <= ToolMode::Scale; }
    [[nodiscard]] double moveStep(int dimension) const
    {
        return dimension == 2 ? pixelStep : metreStep;
    }
};

/// The nearest multiple of `step`; a step of 0 leaves the value as it is.
[[nodiscard]] inline double snapped(double value, double step)
{
    return step > 0 ? std::round(value / step) * step : value;
}

[[nodiscard]] inline Vec3 snapped(const Vec3& value, double step)
{
    return {snapped(value.x(), step), snapped(value.y(), step), snapped(value.z(), step)};
}

} // namespace camber
