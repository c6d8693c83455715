#pragma once

#include "core/load/message.h"

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace camber {

/// A place in a text file, counted from 1. Line 0 means that there is none.
struct Place {
    int line = 0;
    int column = 0;
};

/// Why input was refused, and where.
struct Error {
    Message message;
    Place place;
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
