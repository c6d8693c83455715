#include "core/base/ascii.h"
#include "core/formats/lists/columns.h"
#include "core/formats/outlines/name_list.h"

#include <QStringList>

#include <map>
#include <set>

namespace camber {
namespace {

/// The word that the user gave for each column, by its index.
using ChosenWords = std::map<std::size_t, std::string>;

/// A column by its number from 1, or by its name in the header.
std::optional<std::size_t> columnCalled(const std::vector<Column>& columns, const QString& word)
{
    if (const int number = word.toInt(); number >= 1 && number <= std::ssize(columns))
        return number - 1;
    const std::string name = word.toStdString();
    const auto found = std::ranges::find_if(columns, [&](const Column& column) {
        return !name.empty() && equalButForCase(column.name, name);
    });
    return found == columns.end() ? std::nullopt
                                  : std::optional<std::size_t>(found - columns.begin());
}

/// Takes "id,x,z,y", "2,4,3", "Ost,Nord" and "x=2,y=Nord".
Result<ChosenWords> readColumnChoice(const std::vector<Column>& columns, const std::string& choice)
{
    QStringList words = QString::fromStdString(choice).split(',');
    std::vector<Column> meanings;
    for (QString& word : words) {
        word = word.trimmed();
        meanings.push_back(columnNamed(word.toStdString()));
    }
    assignMapRoles(meanings);
    const bool picksCoordinates = words.size() <= 3 && !namesCoordinates(meanings)
                                  && std::ranges::all_of(words, [&](const QString& word) {
                                         return word.toInt() != 0 || columnCalled(columns, word);
                                     });
    ChosenWords chosen;
    for (qsizetype i = 0; i < words.size(); ++i) {
        const bool paired = words[i].contains('=');
        const QString which = paired             ? words[i].section('=', 1).trimmed()
                              : picksCoordinates ? words[i]
                                                 : QString::number(i + 1);
        const std::optional<std::size_t> index = columnCalled(columns, which);
        if (!index) {
            return Error{
                {CAMBER_TR("Formats", "--columns asks for the column %1, which is not among the "
                                      "list's %2."),
                 NameList::excerpt(which.toStdString()), columns.size()}};
        }
        const std::string word =
            picksCoordinates ? std::string(1, "xyz"[i]) : words[i].section('=', 0, 0).toStdString();
        if (!chosen.emplace(*index, word).second)
            return Error{
                {CAMBER_TR("Formats", "--columns names the column %1 twice."), *index + 1}};
    }
    return chosen;
}

} // namespace

Result<> chooseColumns(std::vector<Column>& columns, const std::string& choice)
{
    CAMBER_TRY_SET(const ChosenWords chosen, readColumnChoice(columns, choice));
    // No other column is a coordinate, whatever the header says.
    for (Column& column : columns) {
        column.role = column.role <= Role::Z ? Role::Other : column.role;
        column.mapAxis = MapAxis::None;
    }
    static const std::set<std::string> unused{"", "-", "_", "skip", "ignore"};
    for (const auto& [index, word] : chosen) {
        Column& column = columns[index];
        if (unused.contains(lowerAscii(word))) {
            column.role = Role::Counter;
        } else if (equalButForCase(word, "channel")) {
            column = {column.name.empty() ? "channel" + std::to_string(index + 1) : column.name};
        } else {
            Column meant = columnNamed(word);
            if (meant.unit.empty())
                meant.unit = column.unit;
            // It keeps the name that the file has for it.
            if (!column.name.empty())
                meant.name = column.name;
            column = std::move(meant);
        }
    }
    assignMapRoles(columns);
    if (namesCoordinates(columns))
        return {};
    return Error{{CAMBER_TR("Formats", "The columns %1 give no position. That needs x and y, x and "
                                       "z, easting and northing, or longitude and latitude."),
                  NameList::excerpt(choice)}};
}

} // namespace camber
