#include "core/sim/stage/input.h"
#include "core/base/ascii.h"

#include <array>

namespace camber {

std::optional<std::size_t> Input::keyIndex(std::string_view name)
{
    constexpr std::string_view characters = "abcdefghijklmnopqrstuvwxyz0123456789";
    constexpr std::array<std::string_view, 10> words{"space", "shift", "ctrl",  "alt", "enter",
                                                     "tab",   "left",  "right", "up",  "down"};
    if (name.size() == 1) {
        const std::size_t index = characters.find(lowerAscii(name.front()));
        return index == std::string_view::npos ? std::nullopt : std::optional(index);
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (equalButForCase(name, words[i]))
            return characters.size() + i;
    }
    return std::nullopt;
}

bool Input::pressed(std::string_view name) const
{
    const std::optional<std::size_t> index = keyIndex(name);
    return index && keys[*index];
}

bool Input::set(std::string_view name, bool down)
{
    const std::optional<std::size_t> index = keyIndex(name);
    if (index)
        keys[*index] = down;
    return index.has_value();
}

} // namespace camber
