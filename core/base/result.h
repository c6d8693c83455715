#pragma once

#include "core/base/message.h"

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace camber {

/// A place in a text file, counted from 1. Line 0 means that there is none.
struct TextPlace {
    int line = 0;
    int column = 0;
};

/// Why input was refused, and where.
struct Error {
    Message message;
    TextPlace place;
    std::string file; ///< UTF-8. Filled in by whoever opened the file.
};

/// A value, or the Error that says why there is none. `Result<>` carries no value.
template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::move(value)) {}
    Result(Error error) : m_state(std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }

    T& operator*() { return std::get<0>(m_state); }
    const T& operator*() const { return std::get<0>(m_state); }
    T* operator->() { return &std::get<0>(m_state); }
    const T* operator->() const { return &std::get<0>(m_state); }

    [[nodiscard]] Error& error() { return std::get<1>(m_state); }
    [[nodiscard]] const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Error> m_state;
};

} // namespace camber

/// If the Result is an error, returns that from the enclosing function.
#define CAMBER_TRY(...) CAMBER_TRY_AS(CAMBER_JOIN(tried, __COUNTER__), __VA_ARGS__)
/// The same, and otherwise gives its value to a variable: CAMBER_TRY_SET(const int n, count());
#define CAMBER_TRY_SET(variable, ...)                                                              \
    CAMBER_TRY_SET_AS(CAMBER_JOIN(tried, __COUNTER__), variable, __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): their arguments are names and declarations.
#define CAMBER_TRY_AS(result, ...)                                                                 \
    do {                                                                                           \
        if (const auto& result = __VA_ARGS__; !result)                                             \
            return result.error();                                                                 \
    } while (false)
#define CAMBER_TRY_SET_AS(result, variable, ...)                                                   \
    auto result = __VA_ARGS__;                                                                     \
    if (!result)                                                                                   \
        return result.error();                                                                     \
    variable = std::move(*result)
#define CAMBER_JOIN(a, b) CAMBER_JOIN_NOW(a, b)
#define CAMBER_JOIN_NOW(a, b) a##b
// NOLINTEND(bugprone-macro-parentheses)
