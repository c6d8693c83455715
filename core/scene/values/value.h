#pragma once

#include "core/base/space.h"
#include "core/scene/values/color.h"

#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace camber {

/// Of a property. An Integer is a whole double, a Choice its name in the file, and a File an
/// absolute name.
using Value = std::variant<bool, double, std::string, Vec2, Vec3, Color>;

/// A key that a user or a game put in a file. It is saved again, and never holds Camber's own
/// state.
struct OtherKey {
    std::string key;
    std::string json;

    bool operator==(const OtherKey&) const = default;
};
using OtherKeys = std::vector<OtherKey>;

/// Empty unless it is a number or a vector.
[[nodiscard]] std::span<const double> numbersOf(const Value& value);
[[nodiscard]] std::string toJson(const Value& value);
/// The value that is `part` of the way between two of one type; `from` if they do not blend.
[[nodiscard]] Value blend(const Value& from, const Value& to, double part);

/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
[[nodiscard]] std::string colorName(Color color);
/// Also takes "#rgb", and either letter case.
[[nodiscard]] std::optional<Color> colorFromName(std::string_view name);

} // namespace camber
