#include "core/base/message.h"

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

namespace camber {

std::string formatNumber(double value)
{
    std::array<char, 64> buffer{};
    char* const first = buffer.data();
    char* const last = first + buffer.size();
#ifdef CAMBER_MOTION_ONLY // It writes numbers only in errors, which are not worth 100 kB of tables.
    return {first, first + std::snprintf(first, last - first, "%.15g", value)};
#else
    // Left to itself, to_chars would write 100000 as 1e+05.
    const bool plain = std::abs(value) >= 1e-5 && std::abs(value) < 1e15;
    const std::to_chars_result end =
        plain ? std::to_chars(first, last, value, std::chars_format::fixed)
              : std::to_chars(first, last, value);
    return {first, end.ptr};
#endif
}

std::string Message::fill(std::string_view pattern) const
{
    std::string filled;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == '%' && i + 1 < pattern.size() ? pattern[i + 1] - '0' : 0;
        if (number >= 1 && number <= static_cast<int>(arguments.size())) {
            filled += arguments[number - 1];
            ++i;
        } else {
            filled += pattern[i];
        }
    }
    return filled;
}

} // namespace camber
