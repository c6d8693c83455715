#pragma once

#include "app/qa/session.h"

namespace camber::qa {

struct Step {
    std::function<void(Session&)> run;
    /// Whether it can be done while a dialog is open. Any other step fails then, and says what the
    /// dialog does.
    bool reachesDialogs = false;
};

/// Reads a line without running it, so that a typing mistake is found before the window opens.
[[nodiscard]] Step parseStep(const Line& line);

} // namespace camber::qa
