#pragma once

#include "viewport/tools/scene_view.h"

#include <QPoint>
#include <QStringList>

#include <array>

// Says what is at a pixel of the viewport, in the words that a script has for places.

namespace camber::qa {

/// Those that are followed by the number of a point or a marker.
inline constexpr std::array handlePlaces{
    std::pair{"point", Handle::Kind::Point},      std::pair{"in", Handle::Kind::In},
    std::pair{"out", Handle::Kind::Out},          std::pair{"tilt", Handle::Kind::Tilt},
    std::pair{"width", Handle::Kind::WidthRight}, std::pair{"left-width", Handle::Kind::WidthLeft},
    std::pair{"depth", Handle::Kind::Depth},      std::pair{"corner", Handle::Kind::Apex},
    std::pair{"radius", Handle::Kind::Radius},    std::pair{"marker", Handle::Kind::Pin},
    std::pair{"facing", Handle::Kind::Facing}};

/// The three axes, the planes that are square to them, and the centre.
[[nodiscard]] QStringList gizmoParts();

struct NamedPlace {
    QStringList words;
    QPoint pixel; ///< Where a script that says those will put the mouse.
};

/// The handle or the node that is hovered at a pixel, or else the place in the world.
[[nodiscard]] NamedPlace nameHovered(SceneView& view, const QPoint& pixel,
                                     Qt::KeyboardModifiers modifiers);
/// A place that is drawn at exactly this pixel, with as few digits as that takes. It is near
/// `close` if that is given, and otherwise on the ground or the grid.
[[nodiscard]] QStringList worldWords(const SceneView& view, const QPoint& pixel,
                                     const std::optional<Vec3>& close = {});

} // namespace camber::qa
