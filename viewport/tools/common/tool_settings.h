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

/// What Add makes of the points that it places.
enum class AddStyle { Smooth, Straight, Rounded };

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
    bool snapToCentres = false; ///< Of the grid's cells, in place of their corners.
    AddStyle addStyle = AddStyle::Smooth;
    bool softSelection = false;
    // In the units of the view. With 0, they suit the path.
    double cornerRadius = 0;
    double falloff = 0;

    [[nodiscard]] bool selecting() const { return mode <= ToolMode::Scale; }
    [[nodiscard]] double moveStep(int dimension) const
    {
        return dimension == 2 ? pixelStep : metreStep;
    }
    bool operator==(const ToolSettings&) const = default;
};

/// The nearest of 1, 2, 5, 10 and so on.
[[nodiscard]] inline double roundNumber(double value)
{
    const double power = std::pow(10, std::floor(std::log10(value)));
    const double digit = value / power;
    return power * (digit < 1.5 ? 1 : digit < 3.5 ? 2 : digit < 7.5 ? 5 : 10);
}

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
