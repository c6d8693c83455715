#pragma once

#include <string>

namespace camber {

/// What a column of a table, or a key of a point, holds. The numbers of a point come first.
enum class Role {
    X,
    Y,
    Z,
    InX,
    InY,
    InZ,
    OutX,
    OutY,
    OutZ,
    UpX,
    UpY,
    UpZ,
    Tilt,
    Width,
    Depth,
    PathName, ///< Tells several paths apart.
    Distance, ///< Along the path.
    Forward,  ///< A part of the tangent.
    Counter,  ///< An index or a time, which is never a coordinate.
    Other,    ///< A channel, if it holds numbers.
};

[[nodiscard]] constexpr bool isPointNumber(Role role)
{
    return role < Role::PathName;
}

struct Column {
    std::string name; ///< As written.
    std::string key;  ///< In lower case, without punctuation, units or words such as "position".
    Role role = Role::Other;
    double factor = 1; ///< Turns degrees into radians.
};

/// "Pos X (m)", "position.x", "posX" and "x_m" are all X.
[[nodiscard]] Column columnNamed(std::string name);

} // namespace camber
