#pragma once

// What the columns of a table, or the keys of a point, mean. Each is first read alone by
// columnNamed(), then against the others by assignMapRoles() and settleUnits().
#include "core/base/result.h"

#include <optional>
#include <string>
#include <vector>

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

/// What a column's name means on a map. Height and Down mean it only beside the others.
enum class MapAxis { None, East, North, Longitude, Latitude, Elevation, Height, Down };

struct Column {
    std::string name; ///< As written.
    std::string key;  ///< In lower case, without punctuation, units or words such as "position".
    Role role = Role::Other;
    MapAxis mapAxis = MapAxis::None;
    std::string unit;  ///< In lower case and without punctuation, or empty.
    double factor = 1; ///< To metres or radians. Set by settleUnits().
};

/// What the X, Y and Z of a list's points are.
struct Coordinates {
    enum class System {
        Plain,
        Survey, ///< East, north and up.
        Globe,  ///< Longitude and latitude in radians, and up.
    };

    System system = System::Plain;
    bool inMetres = false; ///< The list states its unit, and has been converted.
};

/// "Pos X (m)", "position.x", "posX" and "x_m" are all X.
[[nodiscard]] Column columnNamed(std::string name);
/// The unit in a text such as "[cm]" or "in feet", as Column::unit has it.
[[nodiscard]] std::string unitNamed(const std::string& text);

/// Null if none has the role.
[[nodiscard]] const Column* findColumn(const std::vector<Column>& columns, Role role);
[[nodiscard]] bool namesCoordinates(const std::vector<Column>& columns);

/// Makes easting, northing, longitude, latitude and elevation the coordinates, unless x, y and z
/// are.
void assignMapRoles(std::vector<Column>& columns);
/// Sets each factor, and adds what was assumed to `notes`.
Coordinates settleUnits(std::vector<Column>& columns, std::vector<Message>& notes);

/// Overrules what the columns hold with the user's choice, as --columns takes it.
Result<> chooseColumns(std::vector<Column>& columns, const std::string& choice);

/// The top of a table, for a user to choose its columns by.
struct TablePreview {
    std::vector<Column> columns; ///< With what they would be taken for.
    std::vector<std::vector<std::string>> rows;
};

/// Nothing if the text has no rows of numbers.
[[nodiscard]] std::optional<TablePreview> previewCsv(const std::string& bytes);

} // namespace camber
