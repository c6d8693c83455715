#pragma once

#include "app/cli/command.h"

#include <utility>

namespace camber {

/// Prints the elements of a JSON list, or the members of an object, one a line as they come.
class JsonList {
public:
    /// `opening` ends with the bracket.
    explicit JsonList(std::string_view opening) { printResult(opening); }

    void add(const std::string& element)
    {
        printResult(std::exchange(m_empty, false) ? "\n  " : ",\n  ");
        printResult(element);
    }

    /// `closing` starts with the bracket.
    void close(std::string_view closing) const
    {
        printResult(m_empty ? "" : "\n");
        printResult(closing);
    }

private:
    bool m_empty = true;
};

} // namespace camber
