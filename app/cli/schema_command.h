#pragma once

#include "app/cli/command.h"
#include "core/scene/text/scene_schema.h"

namespace camber {

[[nodiscard]] inline Command schemaCommand()
{
    return {"schema", CAMBER_TR("Command", "Prints the JSON Schema of scene files."),
            [](QCommandLineParser& parser) {
                parser.addOption(
                    {"markdown", App::tr("Print a reference page of the node types instead.")});
            },
            [](const QCommandLineParser& parser) -> int {
                if (!parser.positionalArguments().isEmpty())
                    return refuse(App::tr("This command takes no file. It prints its result."));
                printResult(parser.isSet("markdown") ? nodeReference() : sceneSchema());
                return Success;
            }};
}

} // namespace camber
