#pragma once

#include "app/cli/command.h"
#include "core/sim/script/definitions.h"

namespace camber {

[[nodiscard]] inline Command luaDefinitionsCommand()
{
    return {
        "lua-definitions",
        CAMBER_TR("Command", "Prints definitions of the Lua calls for the Lua language server."),
        [](QCommandLineParser& /*parser*/) {},
        [](const QCommandLineParser& parser) -> int {
            if (!parser.positionalArguments().isEmpty())
                return refuse(App::tr("This command takes no file. It prints its result."));
            printResult(luaDefinitions());
            return Success;
        }};
}

} // namespace camber
