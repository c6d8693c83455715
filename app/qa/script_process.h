#pragma once

// Gives a script a process of its own, in which nothing depends on who runs it.
#include "app/qa/reports.h"
#include "app/qa/script_run.h"

namespace camber::qa {

/// Runs this program with `arguments` and a --journal, for at most `seconds`; 0 is no limit.
[[nodiscard]] ScriptResult runInOwnProcess(const Script& script, const QStringList& arguments,
                                           double seconds);

/// In that process: pins what its environment could not.
void pinAppearance();

} // namespace camber::qa
