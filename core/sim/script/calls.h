#pragma once

// Each call is declared once, here: scripts and the language server's definitions both read these.
#include <span>
#include <string_view>

struct lua_State;

namespace camber::script {

/// Types are written as the Lua language server takes them. `$` is the 2 or 3 of the dimension.
struct Call {
    const char* name;
    int (*function)(lua_State*);
    std::string_view parameters; ///< "index integer; handle? Vec$"
    std::string_view results;    ///< "Vec$ position; Vec$ direction"
    std::string_view help;
    int dimension = 0; ///< 2 or 3 if only that one has it.
};

// These take their node or vector as a first argument, which `parameters` leaves out.
[[nodiscard]] std::span<const Call> nodeCalls();
[[nodiscard]] std::span<const Call> pathCalls();
[[nodiscard]] std::span<const Call> followerCalls();
[[nodiscard]] std::span<const Call> characterCalls();
[[nodiscard]] std::span<const Call> vectorCalls();

/// Named in full, as "Tween.to".
[[nodiscard]] std::span<const Call> globalCalls();

} // namespace camber::script
