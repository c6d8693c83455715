#include "core/sim/sandbox/source.h"

#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/sim/sandbox/sandbox.h"

namespace camber::script {

Result<std::string> sourceOf(Result<std::string> bytes)
{
    constexpr std::size_t largestScript = std::size_t{4} << 20;
    CAMBER_TRY(bytes);
    if (bytes->starts_with(LUA_SIGNATURE[0]))
        return Error{{CAMBER_TR("Script", "Scripts cannot make or load bytecode.")}, {.line = 1}};
    if (bytes->size() > largestScript)
        return Error{{CAMBER_TR("Script", "A script can be up to %1 MiB."), largestScript >> 20}};
    CAMBER_TRY_SET(std::string text, textWithoutMark(std::move(*bytes)));
    CAMBER_TRY(checkUtf8(text));
    if (text.starts_with("#!"))
        text.replace(0, 2, "--");
    return text;
}

std::optional<Error> compileError(const std::string& file)
{
    const Result<std::string> source = sourceOf(readFileBytes(pathFromUtf8(file)));
    if (!source)
        return Error{source.error().message, source.error().place, file};
    Sandbox sandbox;
    std::optional<Error> error = sandbox.run(sandbox.open("", file), [&](lua_State* lua) {
        if (luaL_loadbufferx(lua, source->data(), source->size(),
                             sandbox.account().file->chunkName.c_str(), "t")
            != LUA_OK)
            lua_error(lua);
    });
    if (error)
        error->file = file;
    return error;
}

} // namespace camber::script
