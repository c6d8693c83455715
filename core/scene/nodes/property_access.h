#pragma once

// For writing property tables: a Property::Access from a pointer to a member, and common ranges.
#include "core/scene/nodes/property.h"

#include "core/scene/nodes/node_types.h"
#include <type_traits>

namespace camber {

inline constexpr Range nonNegative{.min = 0};
inline constexpr Range positive{.min = 1e-6};

inline void append(PropertyTable& table, std::initializer_list<Property> rows)
{
    table.insert(table.end(), rows);
}

template <class T>
constexpr bool isWhole = std::is_same_v<T, int> || std::is_same_v<T, std::uint32_t>;

template <class T>
constexpr PropertyType typeFor = std::is_same_v<T, bool>          ? PropertyType::Bool
                                 : isWhole<T>                     ? PropertyType::Integer
                                 : std::is_enum_v<T>              ? PropertyType::Choice
                                 : std::is_same_v<T, std::string> ? PropertyType::File
                                 : std::is_same_v<T, Vec2>        ? PropertyType::Vector2
                                 : std::is_same_v<T, Vec3>        ? PropertyType::Vector3
                                 : std::is_same_v<T, Color>       ? PropertyType::Color
                                                                  : PropertyType::Number;

template <class T>
constexpr bool passedAsNumber = std::is_enum_v<T> || isWhole<T>;

template <class T>
Value pack(const T& stored)
{
    if constexpr (passedAsNumber<T>)
        return static_cast<double>(stored);
    else
        return Value(std::in_place_type<T>, stored);
}

template <class T>
T unpack(const Value& value)
{
    if constexpr (passedAsNumber<T>)
        return static_cast<T>(static_cast<std::int64_t>(std::get<double>(value)));
    else
        return std::get<T>(value);
}

/// The member of a node, or of the Path, Follower and so on that it holds.
template <class T, class Owner>
auto& memberOf(auto& node, T Owner::* member)
{
    if constexpr (std::is_same_v<Owner, Node>)
        return node.*member;
    else if constexpr (std::is_same_v<Owner, HeightmapLayout>)
        return std::get<Terrain>(node.data).layout.*member;
    else if constexpr (std::is_same_v<Owner, RepeatLayout>)
        return std::get<Repeat>(node.data).layout.*member;
    else if constexpr (std::is_same_v<Owner, AlongPath>)
        return node.along()->*member;
    else
        return std::get<Owner>(node.data).*member;
}

template <auto member>
Property::Access field()
{
    using T = std::remove_cvref_t<decltype(memberOf(std::declval<Node&>(), member))>;
    return {typeFor<T>, [](const Node& node) { return pack<T>(memberOf(node, member)); },
            [](Node& node, const Value& value) { memberOf(node, member) = unpack<T>(value); }};
}

/// A string that is not a file name.
template <auto member>
Property::Access stringField(PropertyType type)
{
    Property::Access access = field<member>();
    access.type = type;
    return access;
}

/// A Vec3, of which a 2D node shows only x and y.
template <auto member>
Property::Access vectorField(int dimension)
{
    if (dimension == 3)
        return field<member>();
    return {PropertyType::Vector2,
            [](const Node& node) { return pack<Vec2>(memberOf(node, member).template head<2>()); },
            [](Node& node, const Value& value) {
                memberOf(node, member).template head<2>() = std::get<Vec2>(value);
            }};
}

/// A setting of a path's curve.
template <auto getter, auto setter>
Property::Access curveField()
{
    using T = decltype((std::declval<Curve3D>().*getter)());
    return {
        typeFor<T>, [](const Node& node) { return pack<T>((node.as<Path>()->curve.*getter)()); },
        [](Node& node, const Value& value) { (node.as<Path>()->curve.*setter)(unpack<T>(value)); }};
}

/// For NodeTypeInfo::geometry. A build that only plays motion leaves it out, which halves its size.
constexpr decltype(NodeTypeInfo::geometry)
whereDrawn([[maybe_unused]] decltype(NodeTypeInfo::geometry) make)
{
#ifdef CAMBER_MOTION_ONLY
    return nullptr;
#else
    return make;
#endif
}

} // namespace camber
