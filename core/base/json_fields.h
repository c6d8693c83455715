#pragma once

// Typed reading of JSON values. `name` is what an error calls the value.
#include "core/base/input_limits.h"
#include "core/base/json.h"

#include <camber/geometry.h>

#include <span>

namespace camber {

struct Range {
    double min = -limits::coordinate;
    double max = limits::coordinate;

    [[nodiscard]] bool contains(double value) const { return value >= min && value <= max; }
};

/// A key that is null counts as left out, which is how many JSON writers spell "nothing".
[[nodiscard]] inline std::optional<JsonValue> findGiven(JsonValue object, std::string_view key)
{
    const std::optional<JsonValue> value = object.find(key);
    return value && value->kind() != JsonValue::Kind::Null ? value : std::nullopt;
}

Result<bool> readBool(JsonValue value, std::string_view name);
Result<double> readNumber(JsonValue value, std::string_view name, Range range = {});
Result<std::string> readString(JsonValue value, std::string_view name);
/// A list of `dimension` numbers, 2 or 3. The rest of the vector is zero.
Result<Vec3> readVector(JsonValue value, std::string_view name, int dimension, Range range = {});
/// The index of one of `choices`, in any letter case.
Result<int> readChoice(JsonValue value, std::string_view name,
                       std::span<const std::string_view> choices);

/// Refuses anything but an object, and an object with a key twice, since one value would be lost.
Result<> requireObject(JsonValue value, std::string_view name);
Result<> requireList(JsonValue value, std::string_view name);

} // namespace camber
