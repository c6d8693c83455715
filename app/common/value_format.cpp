#include "app/common/value_format.h"

#include "app/common/messages.h"

#include <algorithm>
#include <array>

namespace camber {
namespace {

double& componentOf(Value& value, int component)
{
    if (auto* pair = std::get_if<Vec2>(&value))
        return (*pair)[component];
    if (auto* triple = std::get_if<Vec3>(&value))
        return (*triple)[component];
    return std::get<double>(value);
}

QString unitText(Unit unit, bool flat)
{
    switch (unit) {
    case Unit::Length:
        return flat ? App::tr("px") : App::tr("m");
    case Unit::Speed:
        return flat ? App::tr("px/s") : App::tr("m/s");
    case Unit::Acceleration:
        return flat ? App::tr("px/s²") : App::tr("m/s²");
    case Unit::Time:
        return App::tr("s");
    case Unit::Mass:
        return App::tr("kg");
    default:
        return {};
    }
}

QString zeroTextFor(std::string_view key)
{
    constexpr std::array<std::string_view, 7> limitKeys{
        "turnRate",   "minTurnRadius",         "maxSlope", "minClearance", "maxAcceleration",
        "maxBraking", "maxLateralAcceleration"};
    return std::ranges::count(limitKeys, key) > 0          ? App::tr("No limit")
           : key == "duration"                             ? App::tr("Set by the speed")
           : key == "to"                                   ? App::tr("The end")
           : key == "count"                                ? App::tr("Set by the spacing")
           : key == "textureLength" || key == "kerbRadius" ? App::tr("Automatic")
                                                           : QString();
}

} // namespace

int componentCount(const Property& property)
{
    using enum PropertyType;
    const PropertyType type = property.type();
    return type == Vector3 ? 3 : type == Vector2 ? 2 : type == Number || type == Integer ? 1 : 0;
}

NumberFormat formatFor(const Property& property, int dimension, int component)
{
    NumberFormat format{unitText(property.unit, dimension == 2), property.range.min,
                        property.range.max, 0.01};
    if (property.type() == PropertyType::Integer) {
        format.step = 1;
        format.decimals = 0;
    } else if (property.unit == Unit::Angle) {
        format = {QChar(0xb0), degrees(format.min), degrees(format.max), 0.5, 2};
    } else if (property.unit == Unit::TurnRate) {
        format = {App::tr("°/s"), degrees(format.min), degrees(format.max), 5, 1};
    } else if (property.unit != Unit::None) {
        const bool pixels =
            dimension == 2 && property.unit != Unit::Time && property.unit != Unit::Mass;
        format.step = pixels ? 1 : 0.1;
    }
    format.zeroText = zeroTextFor(property.key);
    // A pair in 3D lies on the ground: X and Z.
    const int count = componentCount(property);
    format.axis = count == 1                                                    ? -1
                  : count == 2 && dimension == 3 && property.key != "aimOffset" ? 2 * component
                                                                                : component;
    return format;
}

double shownComponent(const Property& property, Value value, int component)
{
    const double stored = componentOf(value, component);
    return property.isAngular() ? degrees(stored) : stored;
}

void setShownComponent(const Property& property, Value& value, int component, double number)
{
    componentOf(value, component) = std::clamp(property.isAngular() ? radians(number) : number,
                                               property.range.min, property.range.max);
}

} // namespace camber
