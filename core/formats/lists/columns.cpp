#include "core/formats/lists/columns.h"

#include "core/curve/space.h"

#include <QRegularExpression>

#include <unordered_map>

namespace camber {

Column columnNamed(std::string name)
{
    using enum Role;
    // clang-format off
    static const std::unordered_map<std::string, Role> roles{
        {"x", X}, {"px", X}, {"easting", X}, {"y", Y}, {"py", Y}, {"northing", Y},
        {"z", Z}, {"pz", Z},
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
    static const QRegularExpression brackets(R"([(\[][^)\]]*[)\]]?)");
    static const QRegularExpression unit(
        R"((?:[^\pL\pN]+in)?[^\pL\pN]+(?:[mck]?m|px|ft|met(?:er|re)s?|pixels?|units?|s|rad(?:ians)?|deg(?:rees)?)\s*$)");
    static const QRegularExpression punctuation(R"([^\pL\pN])");
    static const QRegularExpression filler("position|pos|coordinates?|coord|location|loc|"
                                           "translation|waypoint|point|world|cent(?:er|re)");

    Column column;
    if (name.size() <= 200) {
        const QString spelled =
            QString::fromStdString(name).normalized(QString::NormalizationForm_KC).toLower();
        QString key = spelled;
        key.remove(brackets);
        // In "# px", the word is all that there is.
        if (const QString bare = QString(key).remove(unit); !bare.isEmpty())
            key = bare;
        key.remove(punctuation);
        if (const QString bare = QString(key).remove(filler); !bare.isEmpty())
            key = bare;
        column.key = key.toStdString();
        if (const auto found = roles.find(column.key); found != roles.end())
            column.role = found->second;
        if (column.role == Tilt && (spelled.contains("deg") || spelled.contains(QChar(0xb0))))
            column.factor = radians(1);
    }
    column.name = std::move(name);
    return column;
}

} // namespace camber
