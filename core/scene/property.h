#pragma once

#include "core/load/json_fields.h"
#include "core/scene/node.h"

#include <span>

namespace camber {

/// An Integer is a whole double, a Choice its name in the file, and a File an absolute name.
using Value = std::variant<bool, double, std::string, Vec2, Vec3, Color>;

enum class PropertyType { Bool, Integer, Number, Choice, File, Vector2, Vector3, Color };

/// Lengths are metres in 3D and pixels in 2D. Angles are radians, and degrees on screen.
enum class Unit { None, Length, Speed, Angle };

/// One row of a node type's table: all that the inspector, the file and scripts know of it.
struct Property {
    /// How a value is stored in a node. A choice is passed as its index.
    struct Access {
        PropertyType type;
        Value (*get)(const Node&);
        void (*set)(Node&, const Value&);
    };

    std::string_view key;
    Text label;
    Text tooltip;
    Access access;
    Unit unit = Unit::None;
    Range range;
    std::span<const std::string_view> choices;
    std::span<const Text> choiceLabels;
    /// If set: whether the node's other properties leave this one any effect.
    bool (*applies)(const Node&) = nullptr;
    /// Another view of a stored value, as a fraction of the parent path's length. Never saved.
    bool ofPathLength = false;

    [[nodiscard]] PropertyType type() const { return access.type; }
    [[nodiscard]] Value get(const Node& node, double pathLength = 0) const;
    /// Refuses a value of the wrong type or out of range, and leaves the node as it was.
    Result<> set(Node& node, const Value& value, double pathLength = 0) const;

    Result<Value> fromJson(JsonValue json) const;
};

[[nodiscard]] std::string toJson(const Value& value);

/// "#rrggbb", or "#rrggbbaa" if it is not opaque.
[[nodiscard]] std::string colorName(Color color);
/// Also takes "#rgb", and either letter case.
[[nodiscard]] std::optional<Color> colorFromName(std::string_view name);

} // namespace camber
