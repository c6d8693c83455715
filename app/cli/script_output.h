#pragma once

#include "app/cli/command.h"
#include "core/sim/stage/script_host.h"

namespace camber {

/// Runs scripts from disk, with all that they say on standard error. Sets `failed` if one is
/// stopped.
[[nodiscard]] inline ScriptHost terminalScriptHost(bool& failed)
{
    return {
        readScriptFile,
        [](std::string_view text) { printDiagnostic(QString::fromStdString(std::string(text))); },
        [&failed](const Error& error) {
            printDiagnostic(describe(error));
            failed = true;
        },
        [](const Error& error) { printDiagnostic(describe(error)); }};
}

} // namespace camber
