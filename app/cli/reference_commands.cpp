// `camber schema` and `camber lua-definitions`.
#include "app/cli/command.h"
#include "core/scene/text/scene_schema.h"
#include "core/sim/script/definitions.h"

namespace camber {
namespace {

Result<int> printReference(const QCommandLineParser& parser, const std::string& text)
{
    if (!parser.positionalArguments().isEmpty())
        return refuse(App::tr("This command takes no file. It prints its result."));
    printResult(text);
    return Success;
}

} // namespace

Command schemaCommand()
{
    return {"schema", CAMBER_TR("Command", "Prints the JSON Schema of scene files."),
            [](QCommandLineParser& parser) {
                parser.addOption(
                    {"markdown", App::tr("Print a reference page of the node types instead.")});
            },
            [](const QCommandLineParser& parser) {
                return printReference(parser,
                                      parser.isSet("markdown") ? nodeReference() : sceneSchema());
            }};
}

Command luaDefinitionsCommand()
{
    return {
        "lua-definitions",
        CAMBER_TR("Command", "Prints definitions of the Lua calls for the Lua language server."),
        [](QCommandLineParser& /*parser*/) {},
        [](const QCommandLineParser& parser) { return printReference(parser, luaDefinitions()); }};
}

} // namespace camber
