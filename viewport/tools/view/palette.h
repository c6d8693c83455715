#pragma once

#include "core/scene/values/color.h"

#include <array>

/// The colours of handles. Each is drawn with a dark edge, so one set serves both themes.
namespace camber::palette {

inline constexpr Color edge = Color::rgb(0x10141b).withAlpha(230);
inline constexpr Color white = Color::rgb(0xffffff);
inline constexpr Color selected = Color::rgb(0xffb02e);
inline constexpr Color hovered = Color::rgb(0xfff3a8);
inline constexpr Color tangent = Color::rgb(0xe3e9f2);
inline constexpr Color tilt = Color::rgb(0xff7ad9);
inline constexpr Color knob = Color::rgb(0x4fe3d0);
inline constexpr Color junction = Color::rgb(0x5ee6ff);
inline constexpr Color danger = Color::rgb(0xff5f5f);
inline constexpr Color follower = Color::rgb(0x7ee787);
inline constexpr Color camera = Color::rgb(0xb38df5);
inline constexpr Color neutral = Color::rgb(0x9aa5b5);
inline constexpr std::array axes{Color::rgb(0xf2596b), Color::rgb(0x86d14a), Color::rgb(0x4f9cff)};

} // namespace camber::palette
