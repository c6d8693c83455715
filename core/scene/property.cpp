#include "core/scene/property.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace camber {
namespace {

template <class T>
Result<Value> asValue(const Result<T>& result)
{
    return result ? Result<Value>(Value(*result)) : result.error();
}

std::span<const double> numbersOf(const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return {number, 1};
    if (const auto* pair = std::get_if<Vec2>(&value))
        return {pair->data(), 2};
    if (const auto* triple = std::get_if<Vec3>(&value))
        return {triple->data(), 3};
    return {};
}

} // namespace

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
    if (Result<> fits = check(node, value); !fits)
        return fits;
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

Value blend(const Value& from, const Value& to, double part)
{
    if (from.index() != to.index())
        return from;
    if (const auto* color = std::get_if<Color>(&from)) {
        const Color end = std::get<Color>(to);
        part = std::clamp(part, 0.0, 1.0);
        return color->mixed(end, part).withAlpha(
            static_cast<std::uint8_t>(color->alpha + (end.alpha - color->alpha) * part));
    }
    // This form gives each end exactly.
    const auto mix = [&]<class T>(const T& start) {
        return Value(T(start * (1 - part) + std::get<T>(to) * part));
    };
    if (const auto* number = std::get_if<double>(&from))
        return mix(*number);
    if (const auto* pair = std::get_if<Vec2>(&from))
        return mix(*pair);
    if (const auto* triple = std::get_if<Vec3>(&from))
        return mix(*triple);
    return from;
}

std::string toJson(const Value& value)
{
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* text = std::get_if<std::string>(&value))
        return quoteJson(*text);
    if (const auto* color = std::get_if<Color>(&value))
        return quoteJson(colorName(*color));
    std::string list;
    // Adding zero turns -0 into 0, which is equal to it and so must be saved alike.
    for (const double number : numbersOf(value))
        list += (list.empty() ? "" : ", ") + formatNumber(number + 0.0);
    return std::holds_alternative<double>(value) ? list : '[' + list + ']';
}

std::string colorName(Color color)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string name = "#";
    for (const int channel : {color.red, color.green, color.blue, color.alpha})
        name += {digits[channel >> 4], digits[channel & 15]};
    return color.alpha == 255 ? name.substr(0, 7) : name;
}

std::optional<Color> colorFromName(std::string_view name)
{
    if (!name.starts_with('#'))
        return std::nullopt;
    std::string digits(name.substr(1));
    if (digits.size() == 3)
        digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
    if (digits.size() == 6)
        digits += "ff";
    std::uint32_t rgba = 0;
    const char* const end = digits.data() + digits.size();
    if (digits.size() != 8 || std::from_chars(digits.data(), end, rgba, 16).ptr != end)
        return std::nullopt;
    return Color::rgb(rgba >> 8).withAlpha(static_cast<std::uint8_t>(rgba));
}

} // namespace camber
