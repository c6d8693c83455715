#include "core/sim/stage/script_host.h"

#include "core/base/text_file.h"

namespace camber {

Result<std::string> readScriptFile(const std::string& file)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file));
    if (!bytes)
        bytes.error().file = file;
    return bytes;
}

} // namespace camber
