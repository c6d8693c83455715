#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

/// Marks text that a user reads, so that lupdate extracts it from code that has no Qt.
#define CAMBER_TR(context, text) (::camber::Text{context, text})

namespace camber {

/// English source text and the context under which its translations are filed.
struct Text {
    const char* context = "";
    const char* source = "";
};

/// The shortest decimal form that reads back exactly, whatever the locale.
[[nodiscard]] std::string formatNumber(double value);

/// A sentence for a user, kept as text and arguments until whoever shows it picks the language.
struct Message {
    Text text;
    std::vector<std::string> arguments; ///< UTF-8, for %1 to %9.

    Message() = default;
    template <class... Arguments>
    Message(Text source, const Arguments&... values) : text(source), arguments{argument(values)...}
    {
    }

    /// `pattern` with the arguments filled in. A % inside an argument stays as it is.
    [[nodiscard]] std::string fill(std::string_view pattern) const;
    [[nodiscard]] std::string english() const { return fill(text.source); }

private:
    static std::string argument(std::string_view value) { return std::string(value); }
    static std::string argument(double value) { return formatNumber(value); }
    static std::string argument(std::integral auto value) { return std::to_string(value); }
};

} // namespace camber
