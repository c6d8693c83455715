#include "core/formats/lists/columns.h"

#include "core/base/space.h"
#include "core/formats/common/length_units.h"
#include "core/formats/outlines/name_list.h"

#include <QRegularExpression>

#include <unordered_map>

namespace camber {
namespace {

Role roleOfKey(const std::string& key)
{
    using enum Role;
    // clang-format off
    static const std::unordered_map<std::string, Role> roles{
        {"x", X}, {"px", X}, {"y", Y}, {"py", Y}, {"z", Z}, {"pz", Z},
        {"inx", InX}, {"iny", InY}, {"inz", InZ}, {"outx", OutX}, {"outy", OutY}, {"outz", OutZ},
        {"upx", UpX}, {"upy", UpY}, {"upz", UpZ},
        {"tilt", Tilt}, {"width", Width}, {"depth", Depth},
        {"node", PathName}, {"path", PathName}, {"name", PathName}, {"track", PathName},
        {"route", PathName}, {"curve", PathName}, {"pathid", PathName}, {"pathname", PathName},
        {"trackid", PathName}, {"routeid", PathName},
        {"distance", Distance}, {"offset", Distance},
        {"forwardx", Forward}, {"forwardy", Forward}, {"forwardz", Forward},
        {"tangentx", Forward}, {"tangenty", Forward}, {"tangentz", Forward},
        {"id", Counter}, {"index", Counter}, {"idx", Counter}, {"i", Counter}, {"no", Counter},
        {"nr", Counter}, {"row", Counter}, {"point", Counter}, {"frame", Counter}, {"t", Counter},
        {"time", Counter}, {"timestamp", Counter}};
    // clang-format on
    const auto found = roles.find(key);
    return found == roles.end() ? Other : found->second;
}

MapAxis mapAxisOfKey(const std::string& key)
{
    using enum MapAxis;
    // clang-format off
    static const std::unordered_map<std::string, MapAxis> axes{
        {"easting", East}, {"eastings", East}, {"east", East}, {"e", East}, {"xeast", East},
        {"xeasting", East}, {"rechtswert", East}, {"ostwert", East},
        {"northing", North}, {"northings", North}, {"north", North}, {"n", North}, {"ynorth", North},
        {"ynorthing", North}, {"hochwert", North}, {"nordwert", North},
        {"longitude", Longitude}, {"lon", Longitude}, {"long", Longitude}, {"lng", Longitude},
        {"latitude", Latitude}, {"lat", Latitude},
        {"elevation", Elevation}, {"elev", Elevation}, {"ele", Elevation}, {"zelevation", Elevation},
        {"altitude", Elevation}, {"alt", Elevation},
        {"height", Height}, {"h", Height}, {"ht", Height}, {"level", Height}, {"rl", Height},
        {"el", Height}, {"up", Height}, {"u", Height}, {"höhe", Height}, {"hoehe", Height},
        {"down", Down}};
    // clang-format on
    const auto found = axes.find(key);
    return found == axes.end() ? None : found->second;
}

QString withoutPunctuation(QString text)
{
    static const QRegularExpression punctuation(R"([^\pL\pN])");
    return text.remove(punctuation);
}

bool isDegrees(const std::string& unit)
{
    return unit.starts_with("deg");
}

bool isLength(Role role)
{
    return role < Role::UpX || role == Role::Width || role == Role::Depth;
}

template <class Matches>
Column* firstColumn(std::vector<Column>& columns, const Matches& matches)
{
    const auto found = std::ranges::find_if(columns, matches);
    return found == columns.end() ? nullptr : &*found;
}

Column* columnFor(std::vector<Column>& columns, Role role)
{
    return firstColumn(columns, [role](const Column& column) { return column.role == role; });
}

Column* columnFor(std::vector<Column>& columns, MapAxis axis)
{
    return firstColumn(columns, [axis](const Column& column) { return column.mapAxis == axis; });
}

/// "x_in" is in inches, unless there is an x whose handle it could be.
void findInches(std::vector<Column>& columns)
{
    if (findColumn(columns, Role::X))
        return;
    for (Column& column : columns) {
        if (column.key == "xin" || column.key == "yin" || column.key == "zin") {
            column.role = roleOfKey(column.key.substr(0, 1));
            column.unit = "in";
        }
    }
}

/// A length with no unit of its own has that of the first coordinate which has one.
void settleLengths(std::vector<Column>& columns, Coordinates& coordinates,
                   std::vector<Message>& notes)
{
    const auto measures = [&](const Column& column) {
        return isLength(column.role)
               && (coordinates.system != Coordinates::System::Globe || column.role > Role::Y);
    };
    const Column* stated = firstColumn(columns, [&](const Column& column) {
        return column.role <= Role::Z && measures(column) && metresPerUnit(column.unit);
    });
    coordinates.inMetres = stated != nullptr;
    const double shared = stated ? *metresPerUnit(stated->unit) : 1;
    NameList assumed;
    NameList unknown;
    for (Column& column : columns) {
        if (!measures(column))
            continue;
        const std::optional<double> own = metresPerUnit(column.unit);
        column.factor = own.value_or(column.unit.empty() ? shared : 1)
                        * (column.mapAxis == MapAxis::Down ? -1 : 1);
        if (column.unit.empty() && shared != 1)
            assumed.add(column.name);
        else if (!own && !column.unit.empty() && column.unit != "px"
                 && !column.unit.starts_with("pixel") && !column.unit.starts_with("unit"))
            unknown.add(column.unit);
    }
    if (!assumed.empty()) {
        notes.emplace_back(
            CAMBER_TR("Formats", "These give no unit, and are taken to be in %1: %2."),
            stated->unit, assumed.text());
    }
    if (!unknown.empty()) {
        notes.emplace_back(
            CAMBER_TR("Formats", "Not a unit of length that Camber knows, so not converted: %1."),
            unknown.text());
    }
}

} // namespace

std::string unitNamed(const std::string& text)
{
    static const QRegularExpression words(R"([\pL°]+)");
    const QString lower = QString::fromStdString(text.substr(0, 200)).toLower();
    std::string whole = withoutPunctuation(lower).toStdString();
    if (lower.contains(QChar(0xb0)) || lower.contains("deg"))
        return "deg";
    if (metresPerUnit(whole))
        return whole;
    // In "in feet" and "m above sea level", one word is the unit.
    for (const QRegularExpressionMatch& match : words.globalMatch(lower)) {
        if (std::string word = match.captured().toStdString(); word != "in" && metresPerUnit(word))
            return word;
    }
    return whole;
}

Column columnNamed(std::string name)
{
    static const QRegularExpression humps(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))");
    static const QRegularExpression brackets(R"([(\[][^)\]]*[)\]]?)");
    static const QRegularExpression unit(
        R"((?:[^\pL\pN]+in)?[^\pL\pN]+((?:[mcdk]?m|px|ft|feet|foot|us[ _-]?ft|ft[ _-]?us|yd|yards?|)"
        R"(mi|miles?|inch|inches|(?:milli|centi|deci|kilo)?met(?:er|re)s?|pixels?|units?|s|)"
        R"(rad(?:ians)?|deg(?:rees)?))\s*$)");
    static const QRegularExpression filler(
        "position|pos|coordinates?|coord|location|loc|translation|waypoint|point|world|"
        "cent(?:er|re)|gps|utm|wgs84|(?<=lat|lon|long|tude)dd$");

    Column column;
    if (name.size() <= 200) {
        QString key = QString::fromStdString(name).normalized(QString::NormalizationForm_KC);
        key = key.replace(humps, " ").toLower();
        column.unit = key.contains(QChar(0xb0)) ? "deg" : "";
        // Brackets hold a unit, or another name, as in "X (Easting)".
        MapAxis inBrackets = MapAxis::None;
        for (const QRegularExpressionMatch& match : brackets.globalMatch(key)) {
            const std::string inside = unitNamed(match.captured().toStdString());
            if (mapAxisOfKey(inside) != MapAxis::None)
                inBrackets =
                    mapAxisOfKey(inside) <= MapAxis::Latitude ? mapAxisOfKey(inside) : inBrackets;
            else if (roleOfKey(inside) > Role::Z || inside == "px")
                column.unit = metresPerUnit(column.unit) ? column.unit : inside;
        }
        key.remove(brackets);
        // In "# px", the word is all that there is.
        if (const QRegularExpressionMatch match = unit.match(key); match.capturedStart() > 0) {
            column.unit = unitNamed(match.captured(1).toStdString());
            key.truncate(match.capturedStart());
        }
        key = withoutPunctuation(key);
        if (const QString bare = QString(key).remove(filler); !bare.isEmpty())
            key = bare;
        column.key = key.toStdString();
        column.role = roleOfKey(column.key);
        column.mapAxis = column.role <= Role::Y ? inBrackets : mapAxisOfKey(column.key);
    }
    column.name = std::move(name);
    return column;
}

const Column* findColumn(const std::vector<Column>& columns, Role role)
{
    const auto found = std::ranges::find(columns, role, &Column::role);
    return found == columns.end() ? nullptr : &*found;
}

bool namesCoordinates(const std::vector<Column>& columns)
{
    return findColumn(columns, Role::X)
           && (findColumn(columns, Role::Y) || findColumn(columns, Role::Z));
}

void assignMapRoles(std::vector<Column>& columns)
{
    using enum MapAxis;
    findInches(columns);
    Column* x = columnFor(columns, Role::X);
    Column* y = columnFor(columns, Role::Y);
    Column* z = columnFor(columns, Role::Z);
    Column* elevation = columnFor(columns, Elevation);
    const auto isOwn = [](const Column* column) { return column && column->mapAxis == None; };
    if (isOwn(x) && (isOwn(y) || z)) {
        // With x and y, an elevation makes a map. With x and z, it is the y that they lack.
        if (!elevation || (y && z) || findColumn(columns, Role::Forward))
            return;
        elevation->role = y ? Role::Z : Role::Y;
        if (y) {
            x->mapAxis = East;
            y->mapAxis = North;
        }
        return;
    }
    for (const auto& [eastward, northward] : {std::pair(East, North), {Longitude, Latitude}}) {
        Column* east = columnFor(columns, eastward);
        Column* north = columnFor(columns, northward);
        if (!east || !north)
            continue;
        Column* up = isOwn(z) ? z : elevation;
        for (const MapAxis axis : {Height, Down})
            up = up ? up : columnFor(columns, axis);
        for (Column* other : {x, y, z}) {
            if (other)
                other->role = Role::Other;
        }
        east->role = Role::X;
        north->role = Role::Y;
        if (up)
            up->role = Role::Z;
        return;
    }
}

Coordinates settleUnits(std::vector<Column>& columns, std::vector<Message>& notes)
{
    using enum Coordinates::System;
    Coordinates coordinates;
    Column* x = columnFor(columns, Role::X);
    Column* y = columnFor(columns, Role::Y);
    const auto are = [&](MapAxis first, MapAxis second) {
        return x && y && x->mapAxis == first && y->mapAxis == second;
    };
    if (are(MapAxis::Longitude, MapAxis::Latitude)
        || (x && y && isDegrees(x->unit) && isDegrees(y->unit))) {
        coordinates.system = Globe;
        for (Column* angle : {x, y})
            angle->factor = angle->unit.starts_with("rad") ? 1 : radians(1);
    } else if (are(MapAxis::East, MapAxis::North)) {
        coordinates.system = Survey;
    }
    if (Column* tilt = columnFor(columns, Role::Tilt); tilt && isDegrees(tilt->unit))
        tilt->factor = radians(1);
    settleLengths(columns, coordinates, notes);
    return coordinates;
}

} // namespace camber
