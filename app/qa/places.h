#pragma once

#include "app/qa/session.h"

namespace camber::qa {

/// Finds a place when its step runs, since handles and widgets move.
using PlaceFinder = std::function<Spot(Session&)>;

/// Reads a place such as "pixel 40,60", "point 2" or "widget Discard".
[[nodiscard]] PlaceFinder parsePlace(Words& words);

} // namespace camber::qa
