#pragma once

#include "viewport/tools/view/view_camera.h"

#include <Qt>

namespace camber {

/// The mouse as a tool sees it.
struct Pointer {
    Vec2 pixel = Vec2::Zero();
    Ray ray;
    Qt::KeyboardModifiers modifiers;

    [[nodiscard]] static Pointer at(const ViewCamera& camera, const Vec2& pixel,
                                    Qt::KeyboardModifiers modifiers = {})
    {
        return {pixel, camera.rayThrough(pixel), modifiers};
    }

    [[nodiscard]] bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    [[nodiscard]] bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// A press becomes a drag once the mouse has moved this many pixels.
inline constexpr double dragThreshold = 4;

} // namespace camber
