#pragma once

#include "core/sim/sandbox/sandbox.h"

#include <array>

namespace camber::script {

/// Lua's patterns, by backtracking, with every step charged for. Lua's own matcher cannot be
/// interrupted, and a short pattern can keep it busy for years. Classes are those of ASCII.
class Matcher {
public:
    static constexpr std::size_t none = std::string_view::npos;

    Matcher(lua_State* lua, std::string_view text, std::string_view pattern)
        : m_lua(lua), m_box(Sandbox::of(lua)), m_text(text), m_pattern(pattern)
    {
    }

    /// The end of a match that starts exactly at `start`, or `none`.
    std::size_t matchAt(std::size_t start);
    /// Of the last match. With no captures in the pattern, the first is the whole match.
    void pushCapture(int index) const;
    int pushCaptures(bool wholeIfNone = true) const;

private:
    struct Capture {
        std::size_t start;
        std::size_t end; ///< `none` while it is open.
        bool isPosition;
    };

    // `at` counts in the text, and `item` in the pattern.
    std::size_t match(std::size_t at, std::size_t item);
    std::size_t matchItems(std::size_t at, std::size_t item);
    std::size_t openCapture(std::size_t at, std::size_t item);
    std::size_t closeCapture(std::size_t at, std::size_t item);
    std::size_t matchRepeated(std::size_t at, std::size_t item, std::size_t end);
    /// For %b, %f and %1 to %9. Moves `item` past it.
    std::size_t matchSpecial(std::size_t at, std::size_t& item);
    [[nodiscard]] std::size_t endOfClass(std::size_t item) const;
    [[nodiscard]] bool accepts(std::size_t at, std::size_t item, std::size_t end) const;
    [[nodiscard]] bool inSet(char c, std::size_t item, std::size_t end) const;
    [[nodiscard]] char patternAt(std::size_t item) const
    {
        return item < m_pattern.size() ? m_pattern[item] : '\0';
    }

    lua_State* m_lua;
    Sandbox& m_box;
    std::string_view m_text;
    std::string_view m_pattern;
    std::array<Capture, 32> m_captures;
    Capture m_whole{};
    int m_count = 0;
    int m_depth = 0;
};

} // namespace camber::script
