#pragma once

#include "app/qa/session.h"

namespace camber::qa {

/// Finds a place when its step runs, since handles and widgets move.
using PlaceFinder = std::function<Spot(Session&)>;

/// Reads two numbers of pixels, rounded and kept within reach of a screen.
[[nodiscard]] QPoint takePixels(Words& words, const QString& what);
/// Reads a place such as "pixel 40,60", "point 2" or "widget Discard".
[[nodiscard]] PlaceFinder parsePlace(Words& words);

} // namespace camber::qa
