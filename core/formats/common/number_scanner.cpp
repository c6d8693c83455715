#include "core/formats/common/number_scanner.h"

#include <algorithm>
#include <charconv>

namespace camber {

char NumberScanner::peek()
{
    m_text.remove_prefix(std::min(m_text.find_first_not_of(" \t\n\r\f"), m_text.size()));
    return m_text.empty() ? '\0' : m_text.front();
}

bool NumberScanner::take(char wanted)
{
    if (peek() != wanted)
        return false;
    m_text.remove_prefix(1);
    return true;
}

std::optional<double> NumberScanner::number()
{
    const char sign = peek();
    const std::string_view digits = m_text.substr(sign == '+' || sign == '-' ? 1 : 0);
    if (digits.empty() || (digits[0] != '.' && (digits[0] < '0' || digits[0] > '9')))
        return std::nullopt;
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc())
        return std::nullopt;
    m_text.remove_prefix(end - m_text.data());
    return sign == '-' ? -value : value;
}

std::string_view NumberScanner::word()
{
    const auto end = std::ranges::find_if_not(m_text, [](char c) {
        return c == '%' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    });
    const std::string_view letters(m_text.begin(), end);
    m_text.remove_prefix(letters.size());
    return letters;
}

} // namespace camber
