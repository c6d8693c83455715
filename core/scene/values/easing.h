#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace camber {

/// An index into easingNames.
enum class Easing : unsigned char { Linear, Hold };

/// After the first two come in, out and in-out for each family of curve.
inline constexpr std::array<std::string_view, 32> easingNames{
    "linear",     "hold",         "in_sine",    "out_sine",    "in_out_sine",    "in_quad",
    "out_quad",   "in_out_quad",  "in_cubic",   "out_cubic",   "in_out_cubic",   "in_quart",
    "out_quart",  "in_out_quart", "in_quint",   "out_quint",   "in_out_quint",   "in_expo",
    "out_expo",   "in_out_expo",  "in_circ",    "out_circ",    "in_out_circ",    "in_back",
    "out_back",   "in_out_back",  "in_elastic", "out_elastic", "in_out_elastic", "in_bounce",
    "out_bounce", "in_out_bounce"};

[[nodiscard]] std::optional<Easing> easingFromName(std::string_view name);
[[nodiscard]] inline std::string_view nameOf(Easing easing)
{
    return easingNames[static_cast<std::size_t>(easing)];
}

/// Exactly 0 up to a `time` of 0, and 1 from 1. In between, back and elastic overshoot.
[[nodiscard]] double ease(Easing easing, double time);

} // namespace camber
