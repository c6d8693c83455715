#pragma once

#include <camber/geometry.h>

#include <bitset>
#include <optional>
#include <string_view>

namespace camber {

/// What the player is doing during one step.
struct Input {
    std::bitset<64> keys; ///< By keyIndex().
    /// The level direction of the view, which is where W walks in 3D. Unit length.
    Vec3 forward = -Vec3::UnitZ();

    /// A letter, a digit, "space", "shift", "ctrl", "alt", "enter", "tab", "left", "right", "up" or
    /// "down", in any letter case.
    [[nodiscard]] static std::optional<std::size_t> keyIndex(std::string_view name);
    [[nodiscard]] bool pressed(std::string_view name) const;
    /// Returns false if there is no such key.
    bool set(std::string_view name, bool down);

    bool operator==(const Input&) const = default;
};

} // namespace camber
