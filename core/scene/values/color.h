#pragma once

#include <cstdint>

namespace camber {

/// sRGB, with straight alpha.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t hex)
    {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex)};
    }

    [[nodiscard]] constexpr Color withAlpha(std::uint8_t value) const
    {
        return {red, green, blue, value};
    }

    /// `amount` of the way towards `other`, keeping this alpha.
    [[nodiscard]] constexpr Color mixed(Color other, double amount) const
    {
        const auto mix = [amount](int from, int to) {
            return static_cast<std::uint8_t>(from + (to - from) * amount);
        };
        return {mix(red, other.red), mix(green, other.green), mix(blue, other.blue), alpha};
    }

    bool operator==(const Color&) const = default;
};

} // namespace camber
