#pragma once

#include "core/base/json_fields.h"
#include "core/scene/nodes/node.h"

#include <span>

namespace camber {

/// A NodePath names another node as Scene::find() takes it, or is empty.
enum class PropertyType {
    Bool,
    Integer,
    Number,
    Choice,
    File,
    Vector2,
    Vector3,
    Color,
    NodePath,
    Text
};

/// Lengths are metres in 3D and pixels in 2D. Angles are radians, and degrees on screen.
/// Layers is an Integer with one bit for each layer.
enum class Unit { None, Length, Speed, Angle, Acceleration, Time, Mass, Layers, TurnRate };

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
    /// It cannot change while the scene runs, so it has no tracks either.
    bool fixed = false;
    /// If set, it and the rows after it are shown under this heading.
    Text section;
    /// Of a NodePath, if set: which nodes are worth offering for the node that has it.
    bool (*suits)(const Node& own, const Node& other) = nullptr;

    Property(std::string_view name, [[maybe_unused]] Text title, [[maybe_unused]] Text help,
             Access storage)
        : key(name), access(storage)
    {
#ifndef CAMBER_MOTION_ONLY // A game shows no labels.
        label = title;
        tooltip = help;
#endif
    }

    // For writing a table's rows. Each gives a copy with one more thing set.
    [[nodiscard]] Property in(Unit measure, Range allowed = {}) const;
    [[nodiscard]] Property within(Range allowed) const { return in(unit, allowed); }
    [[nodiscard]] Property oneOf(std::span<const std::string_view> names,
                                 std::span<const Text> labels) const;
    [[nodiscard]] Property when(bool (*condition)(const Node&)) const;
    [[nodiscard]] Property asRatio() const;
    [[nodiscard]] Property fixedInARun() const;
    [[nodiscard]] Property startsSection(Text heading) const;
    [[nodiscard]] Property naming(bool (*suitable)(const Node&, const Node&)) const;

    [[nodiscard]] PropertyType type() const { return access.type; }
    [[nodiscard]] Value get(const Node& node, double pathLength = 0) const;
    /// Refuses a value of the wrong type or out of range.
    Result<> check(const Node& node, const Value& value) const;
    /// Leaves the node as it was if check() refuses.
    Result<> set(Node& node, const Value& value, double pathLength = 0) const;

    Result<Value> fromJson(JsonValue json) const;
    /// Whether its values can be blended, by a tween or between keys.
    [[nodiscard]] bool blends() const;
    /// Whether the easing of its keys has any effect.
    [[nodiscard]] bool eases() const { return blends() || key == "shows"; }
    [[nodiscard]] bool isAngular() const { return unit == Unit::Angle || unit == Unit::TurnRate; }
    /// Whether a track can set it.
    [[nodiscard]] bool takesKeys() const
    {
        return !fixed && type() != PropertyType::File && type() != PropertyType::Text;
    }
};

using PropertyTable = std::vector<Property>;

} // namespace camber
