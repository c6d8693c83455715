#include "core/formats/lists/csv_layout.h"

#include "core/base/ascii.h"
#include "core/base/text_file.h"
#include "core/formats/lists/column_doubts.h"
#include "core/formats/outlines/name_list.h"

#include <algorithm>
#include <map>
#include <span>

namespace camber {
namespace {

std::size_t numbersIn(const CsvRow& row)
{
    return std::ranges::count_if(
        row.cells, [](const CsvCell& cell) { return isCsvNumber(trimmed(cell.raw)); });
}

bool looksLikeData(const CsvRow& row)
{
    return !row.comment && numbersIn(row) >= 2;
}

/// Enough of the top of a table to see past its titles.
std::vector<CsvRow> firstRows(std::string_view text, char separator, std::size_t offset)
{
    std::vector<CsvRow> rows;
    CsvRows reader(text, separator, offset);
    int data = 0;
    for (CsvRow row; data < 50 && rows.size() < 1000 && reader.next(row);) {
        data += looksLikeData(row) ? 1 : 0;
        rows.push_back(row);
    }
    return rows;
}

/// The one that gives the most rows of numbers. Commas come late, since they may be decimal marks.
char findSeparator(std::string_view text)
{
    char best = ',';
    std::pair<int, int> bestScore;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::pair<int, int> score;
        for (const CsvRow& row : firstRows(text, separator, 0)) {
            if (looksLikeData(row))
                score.first += numbersIn(row) == row.cells.size() ? 3 : 2;
            // With no numbers at all, the complaint should still be about the right cell.
            score.second += row.cells.size() > 1 && separator != ' ' ? 1 : 0;
        }
        score.second = score.first > 0 ? 0 : score.second;
        if (score > bestScore) {
            bestScore = score;
            best = separator;
        }
    }
    return best;
}

std::vector<Column> columnsOf(const CsvRow& row, char separator)
{
    std::vector<std::string> names;
    for (const CsvCell& cell : row.cells) {
        std::string name = cell.text();
        if (row.comment && &cell == &row.cells.front()) {
            name.erase(0, name.find_first_not_of("#%/ "));
            if (name.empty() && separator == ' ')
                continue;
        }
        if (separator == ' ' && !names.empty() && (name.starts_with('(') || name.starts_with('[')))
            names.back() += name;
        else
            names.push_back(std::move(name));
    }
    std::vector<Column> columns;
    columns.reserve(names.size());
    for (std::string& name : names)
        columns.push_back(columnNamed(std::move(name)));
    assignMapRoles(columns);
    return columns;
}

class LayoutFinder {
public:
    explicit LayoutFinder(std::string_view text) : m_text(text)
    {
        // Excel's own way to name the separator.
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        const std::size_t equals = line.starts_with('"') ? 4 : 3;
        const std::string_view word = line.substr(equals == 4 ? 1 : 0, 4);
        const bool stated =
            (word == "sep=" || word == "SEP=" || word == "Sep=") && line.size() > equals + 1;
        m_layout.separator = stated ? line[equals + 1] : findSeparator(text);
        m_rows = firstRows(text, m_layout.separator, stated ? line.size() : 0);
    }

    Result<CsvLayout> find(const std::string& chosenColumns)
    {
        const bool named = findHeader();
        CAMBER_TRY(named ? readHeader() : findFirstPoint());
        if (!chosenColumns.empty())
            CAMBER_TRY(chooseColumns(m_layout.columns, chosenColumns));
        else if (!named)
            CAMBER_TRY(assignCoordinates());
        CAMBER_TRY(checkRoles());
        std::vector<Message> notes;
        m_layout.coordinates = settleUnits(m_layout.columns, notes);
        for (Message& note : notes)
            m_layout.notes.push_back(errorAt(topRow(), std::move(note)));
        m_layout.dataOffset = m_rows[m_first].offset;
        // A spreadsheet pads each row out to its widest, such as one with a note at the side.
        const CsvRow& top = topRow();
        if (m_layout.separator != ' ' && top.width == m_rows[m_first].width)
            m_layout.columns.resize(std::max(m_layout.columns.size(), top.width));
        std::vector<const CsvRow*> titles;
        for (const CsvRow& row : std::span(m_rows).first(m_first)) {
            if (!row.comment && &row != m_units
                && (m_layout.header.cells.empty() || row.offset != m_layout.header.offset))
                titles.push_back(&row);
        }
        if (!titles.empty()) {
            m_layout.notes.push_back(errorAt(
                *titles.front(),
                {CAMBER_TR("Formats", "Rows skipped above the points: %1."), titles.size()}));
        }
        return std::move(m_layout);
    }

private:
    [[nodiscard]] Error errorAt(const CsvRow& row, Message message) const
    {
        return {std::move(message), placeOf(m_text, row.offset)};
    }

    [[nodiscard]] const CsvRow& topRow() const
    {
        return m_layout.header.cells.empty() ? m_rows[m_first] : m_layout.header;
    }

    /// The last row that names coordinates before the numbers start.
    bool findHeader()
    {
        bool found = false;
        const auto data = std::ranges::find_if(m_rows, looksLikeData);
        for (auto row = m_rows.begin(); row != m_rows.end(); ++row) {
            if (looksLikeData(*row) && found)
                break;
            if (looksLikeData(*row) || (row->comment && row > data))
                continue;
            std::vector<Column> columns = columnsOf(*row, m_layout.separator);
            // A comment may mention x and y without being a header.
            const bool fits = !row->comment || data == m_rows.end()
                              || columns.size() == data->cells.size()
                              || (m_layout.separator != ' ' && !found);
            if (fits && namesCoordinates(columns)) {
                m_layout.header = *row;
                m_layout.columns = std::move(columns);
                m_first = row - m_rows.begin() + 1;
                found = true;
            }
        }
        return found || findHeaderWithNumbers(data - m_rows.begin());
    }

    /// Columns with names such as "2025" make a header look like the first row of points.
    bool findHeaderWithNumbers(std::size_t row)
    {
        if (row + 1 >= m_rows.size())
            return false;
        std::vector<Column> columns = columnsOf(m_rows[row], m_layout.separator);
        const auto x = std::ranges::find(columns, Role::X, &Column::role) - columns.begin();
        if (!namesCoordinates(columns) || !isCsvNumber(m_rows[row + 1][x]))
            return false;
        m_layout.header = m_rows[row];
        m_layout.columns = std::move(columns);
        m_first = row + 1;
        return true;
    }

    Result<> readHeader()
    {
        const auto hasDigits = [](const CsvCell& cell) {
            return cell.raw.find_first_of("0123456789") != std::string_view::npos;
        };
        if (m_first + 1 < m_rows.size() && std::ranges::none_of(m_rows[m_first].cells, hasDigits))
            readUnits(m_rows[m_first++]);
        if (m_first == m_rows.size())
            return errorAt(m_layout.header,
                           CAMBER_TR("Formats", "There are no points below the header."));
        std::vector<Column>& columns = m_layout.columns;
        // In a baked export, whatever follows the speed is a channel, even if it is called "width".
        const auto speed = std::ranges::find(columns, "speed", &Column::key);
        if (columns[0].key == "node" && speed != columns.end() && speed > columns.begin() + 5
            && findColumn({columns.begin(), speed}, Role::Forward)) {
            speed->role = Role::Counter;
            std::for_each(speed + 1, columns.end(), [](Column& column) { column = {column.name}; });
        }
        return {};
    }

    /// A row below the header that has no numbers may give the units.
    void readUnits(const CsvRow& row)
    {
        for (std::size_t i = 0; i < m_layout.columns.size() && !row.comment; ++i) {
            Column& column = m_layout.columns[i];
            if (column.unit.empty())
                column.unit = unitNamed(std::string(row[i]));
        }
        m_units = &row;
    }

    Result<> checkRoles() const
    {
        std::map<Role, const Column*> taken;
        for (const Column& column : m_layout.columns) {
            const auto [other, isNew] = taken.try_emplace(column.role, &column);
            if (!isNew && isPointNumber(column.role)) {
                return errorAt(topRow(),
                               {doubts::sameColumns, NameList::excerpt(other->second->name),
                                NameList::excerpt(column.name)});
            }
        }
        return {};
    }

    /// For a table whose header, if it has one, names no coordinates.
    Result<> findFirstPoint()
    {
        const auto data = std::ranges::find_if(m_rows, looksLikeData);
        if (m_rows.empty())
            return Error{CAMBER_TR("Formats", "The file is empty.")};
        if (data == m_rows.end()) {
            return errorAt(m_rows.front(),
                           CAMBER_TR("Formats", "No points were found. Each row needs two "
                                                "or three numbers, such as 1.5,2 or 1,5;2."));
        }
        // A damaged first row must be refused, and not pass for a title.
        m_first = data - m_rows.begin();
        while (m_first > 0 && isCsvNumber(m_rows[m_first - 1][0])
               && m_rows[m_first - 1].cells.size() == data->cells.size())
            --m_first;
        std::vector<Column>& columns = m_layout.columns;
        if (m_first > 0)
            columns = columnsOf(m_rows[m_first - 1], m_layout.separator);
        if (columns.size() == data->cells.size())
            m_layout.header = m_rows[m_first - 1];
        else
            columns.assign(data->cells.size(), {});
        return {};
    }

    /// The first two or three columns that hold numbers and are not known to be something else.
    Result<> assignCoordinates()
    {
        const std::vector<Column>& columns = m_layout.columns;
        if (std::ranges::any_of(columns, [](const Column& each) { return each.role <= Role::Z; })) {
            return errorAt(m_layout.header,
                           {doubts::noColumnFor, findColumn(columns, Role::X) ? "y" : "x"});
        }
        const auto rows = std::span(m_rows).subspan(m_first);
        NameList chosen;
        int count = 0;
        for (std::size_t i = 0; i < m_layout.columns.size() && count < 3; ++i) {
            Column& column = m_layout.columns[i];
            const auto numbers =
                std::ranges::count_if(rows, [&](const CsvRow& row) { return isCsvNumber(row[i]); });
            const bool rowNumber = i == 0 && column.name.empty() && !m_layout.header.cells.empty();
            if (column.role != Role::Other || column.key == "speed" || rowNumber
                || 2 * numbers < std::ranges::count(rows, false, &CsvRow::comment))
                continue;
            column.role = static_cast<Role>(count++);
            chosen.add(column.name.empty() ? std::to_string(i + 1) : column.name);
        }
        if (count < 2)
            return errorAt(topRow(), doubts::noCoordinates);
        if (!m_layout.header.cells.empty() || columns.size() > 2) {
            m_layout.notes.push_back(
                errorAt(topRow(),
                        {doubts::columnsAssumed, count == 2 ? "x, y" : "x, y, z", chosen.text()}));
        }
        return {};
    }

    std::string_view m_text;
    std::vector<CsvRow> m_rows;
    std::size_t m_first = 0; ///< The first row of points.
    const CsvRow* m_units = nullptr;
    CsvLayout m_layout;
};

} // namespace

Result<CsvLayout> findCsvLayout(std::string_view text, const std::string& chosenColumns)
{
    return LayoutFinder(text).find(chosenColumns);
}

} // namespace camber
