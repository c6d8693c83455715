#pragma once

#include <optional>
#include <string_view>

namespace camber {

/// Reads numbers as tightly as they may be packed: "1-2.5.5" is three. Every read passes over the
/// white space before it.
class NumberScanner {
public:
    explicit NumberScanner(std::string_view text) : m_text(text) {}

    [[nodiscard]] bool atEnd() { return peek() == 0; }
    /// The next character, or 0 at the end.
    [[nodiscard]] char peek();
    bool take(char wanted);
    std::optional<double> number();
    /// The letters or "%" that come next, with no space before them.
    std::string_view word();
    [[nodiscard]] std::string_view rest() const { return m_text; }

private:
    std::string_view m_text;
};

} // namespace camber
