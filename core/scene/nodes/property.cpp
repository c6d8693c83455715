#include "core/scene/nodes/property.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

template <class T>
Result<Value> asValue(const Result<T>& result)
{
    return result ? Result<Value>(Value(*result)) : result.error();
}

} // namespace

namespace {

/// Otherwise it is only played, and all that the Inspector needs can be left out.
#ifdef CAMBER_MOTION_ONLY
constexpr bool isEdited = false;
#else
constexpr bool isEdited = true;
#endif

} // namespace

Property Property::in(Unit measure, Range allowed) const
{
    Property row = *this;
    row.unit = measure;
    row.range = allowed;
    return row;
}

Property Property::oneOf(std::span<const std::string_view> names,
                         std::span<const Text> labels) const
{
    Property row = *this;
    row.choices = names;
    if constexpr (isEdited)
        row.choiceLabels = labels;
    return row;
}

Property Property::when(bool (*condition)(const Node&)) const
{
    Property row = *this;
    if constexpr (isEdited)
        row.applies = condition;
    return row;
}

Property Property::asRatio() const
{
    Property row = *this;
    row.ofPathLength = true;
    return row;
}

Property Property::fixedInARun() const
{
    Property row = *this;
    row.fixed = true;
    return row;
}

Property Property::startsSection(Text heading) const
{
    Property row = *this;
    if constexpr (isEdited)
        row.section = heading;
    return row;
}

Property Property::naming(bool (*suitable)(const Node&, const Node&)) const
{
    Property row = *this;
    if constexpr (isEdited)
        row.suits = suitable;
    return row;
}

Value Property::get(const Node& node, double pathLength) const
{
    Value stored = access.get(node);
    if (type() == PropertyType::Choice)
        return std::string(choices[static_cast<std::size_t>(std::get<double>(stored))]);
    if (ofPathLength)
        return pathLength > 0 ? std::get<double>(stored) / pathLength : 0.0;
    return stored;
}

Result<> Property::check(const Node& node, const Value& value) const
{
    const auto wrong = [&] {
        return Error{{CAMBER_TR("Scene", "\"%1\" cannot be %2."), key, toJson(value)}};
    };
    if (value.index() != get(node).index())
        return wrong();
    for (const double number : numbersOf(value)) {
        if (!range.contains(number)) {
            return Error{{CAMBER_TR("Scene", "\"%1\" must be between %2 and %3, not %4."), key,
                          range.min, range.max, number}};
        }
        if (type() == PropertyType::Integer && number != std::floor(number))
            return Error{
                {CAMBER_TR("Scene", "\"%1\" must be a whole number, not %2."), key, number}};
    }
    if (type() == PropertyType::Choice
        && std::ranges::count(choices, std::get<std::string>(value)) == 0)
        return wrong();
    return {};
}

Result<> Property::set(Node& node, const Value& value, double pathLength) const
{
    CAMBER_TRY(check(node, value));
    if (type() == PropertyType::Choice) {
        const auto choice = std::ranges::find(choices, std::get<std::string>(value));
        access.set(node, static_cast<double>(choice - choices.begin()));
    } else if (ofPathLength) {
        access.set(node, std::clamp(std::get<double>(value) * pathLength, range.min, range.max));
    } else {
        access.set(node, value);
    }
    return {};
}

Result<Value> Property::fromJson(JsonValue json) const
{
    switch (type()) {
    case PropertyType::Bool:
        return asValue(readBool(json, key));
    case PropertyType::Integer:
    case PropertyType::Number:
        return asValue(readNumber(json, key, range));
    case PropertyType::File:
    case PropertyType::NodePath:
    case PropertyType::Text:
        return asValue(readString(json, key));
    case PropertyType::Vector3:
        return asValue(readVector(json, key, 3, range));
    case PropertyType::Vector2: {
        const Result<Vec3> vector = readVector(json, key, 2, range);
        return vector ? Result<Value>(Value(Vec2(vector->head<2>()))) : vector.error();
    }
    case PropertyType::Choice: {
        const Result<int> index = readChoice(json, key, choices);
        return index ? Result<Value>(Value(std::string(choices[*index]))) : index.error();
    }
    case PropertyType::Color:
        break;
    }
    if (json.kind() == JsonValue::Kind::String) {
        if (const std::optional<Color> color = colorFromName(json.string()))
            return Value(*color);
    }
    return json.error({CAMBER_TR("Scene", "\"%1\" must be a colour such as \"#61a6fa\", not %2."),
                       key, json.excerpt()});
}

bool Property::blends() const
{
    using enum PropertyType;
    return type() == Number || type() == Vector2 || type() == Vector3 || type() == Color;
}

} // namespace camber
