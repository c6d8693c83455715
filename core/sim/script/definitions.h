#pragma once

#include <string>

namespace camber {

/// A definitions file for the Lua language server, with every node type, property and call.
[[nodiscard]] std::string luaDefinitions();

} // namespace camber
