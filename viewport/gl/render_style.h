#pragma once

#include "core/scene/values/color.h"

namespace camber {

/// What is left of the brightness of a backdrop that is dimmed.
inline constexpr float dimmedBrightness = 0.4F;

/// The colours of what a Renderer draws of its own accord. The defaults are the dark theme's.
struct RenderStyle {
    enum class Grid {
        None,
        Ground,   ///< The XZ plane; in a level orthographic view, the upright plane that faces it.
        Screen2D, ///< The XY plane, on a flat `canvas`.
    };

    Color skyTop = Color::rgb(0x1c2432);
    Color skyHorizon = Color::rgb(0x3f4c5f); ///< Also the colour of distant haze.
    Color skyBottom = Color::rgb(0x1c2027);
    Color canvas = Color::rgb(0x23272e);
    Color gridLines =
        Color::rgb(0xaab6c8).withAlpha(70); ///< The strongest; finer ones are fainter.
    Color axisX = Color::rgb(0xe5646e).withAlpha(190);
    Color axisY = Color::rgb(0x8cc968).withAlpha(190);
    Color axisZ = Color::rgb(0x5b8fe0).withAlpha(190);
    float exposure = 1; ///< Multiplies the light on ground and solids.
    Grid grid = Grid::Ground;
    /// Whether to add shadows and contact shading. Without it they stay only while they cost
    /// nothing: until the view or a solid changes.
    bool shades = false;

    static constexpr RenderStyle dark() { return {}; }

    static constexpr RenderStyle light()
    {
        return {.skyTop = Color::rgb(0xb4c8e0),
                .skyHorizon = Color::rgb(0xe9eef3),
                .skyBottom = Color::rgb(0xcfd5dc),
                .canvas = Color::rgb(0xeceef1),
                .gridLines = Color::rgb(0x2c3644).withAlpha(66),
                .axisX = Color::rgb(0xd0404c).withAlpha(200),
                .axisY = Color::rgb(0x4f9a2c).withAlpha(200),
                .axisZ = Color::rgb(0x3570d0).withAlpha(200),
                .exposure = 1.12F};
    }

    bool operator==(const RenderStyle&) const = default;
};

} // namespace camber
