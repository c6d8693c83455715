#include "core/scene/values/value.h"

#include "core/base/json.h"

#include <algorithm>
#include <charconv>

namespace camber {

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
