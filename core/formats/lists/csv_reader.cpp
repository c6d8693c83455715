#include "core/base/text_file.h"
#include "core/formats/common/decoding.h"
#include "core/formats/lists/columns.h"
#include "core/formats/lists/csv_layout.h"
#include "core/formats/lists/point_list.h"
#include "core/formats/lists/point_lists.h"
#include "core/scene/scene_limits.h"

namespace camber {
namespace {

/// What the numbers of a table say about its decimal mark.
struct MarkEvidence {
    int points = 0;
    int commas = 0;
    std::string_view doubtful; ///< A number such as 1,234, which reads both ways.

    void weigh(std::string_view cell)
    {
        if (cell.find_first_of(".,") == std::string_view::npos || points + commas >= 1000)
            return;
        const bool point = csvNumber(cell, '.').has_value();
        const bool comma = csvNumber(cell, ',').has_value();
        if (point != comma)
            ++(point ? points : commas);
        else if (point && cell.find(',') != std::string_view::npos && doubtful.empty())
            doubtful = cell;
    }
    [[nodiscard]] bool tells() const { return points + commas > 0; }
};

bool isSpreadsheetError(std::string_view cell)
{
    return cell.size() < 16 && cell.find(' ') == std::string_view::npos
           && (cell.ends_with('!') || cell.ends_with('?') || cell == "#N/A" || cell == "#NV");
}

class CsvReader {
public:
    CsvReader(std::string_view text, CsvLayout layout) : m_text(text), m_layout(std::move(layout))
    {
        for (Error& note : m_layout.notes)
            m_builder.warn(std::move(note.message), note.place);
        m_x = columnOf(Role::X);
        m_name = columnOf(Role::PathName);
        // Beside a column that names the path, "name" is the point's own.
        for (std::size_t i = m_name + 1; i < m_layout.columns.size(); ++i) {
            if (m_layout.columns[i].role == Role::PathName
                && m_layout.columns[m_name].key == "name")
                m_name = i;
        }
        m_sampled = has(Role::Distance) && has(Role::Forward);
        m_copyIndex = m_sampled ? std::ranges::find(m_layout.columns, "copy_index", &Column::name)
                                      - m_layout.columns.begin()
                                : SIZE_MAX;
        std::unordered_set<std::string> names;
        for (Column& column : m_layout.columns) {
            if (column.role == Role::Other
                && (column.name.empty() || std::ssize(names) >= channelLimit - 3
                    || !names.insert(column.name).second))
                column.role = Role::Counter;
        }
    }

    Result<LoadedScene> read(const ImportSource& source)
    {
        CAMBER_TRY(survey());
        std::vector<PointList> lists;
        std::unordered_map<std::string, std::size_t> listByName;
        CsvRows rows(m_text, m_layout.separator, m_layout.dataOffset);
        for (CsvRow row; nextPoint(rows, row) && row.offset < m_end;) {
            const std::string name =
                m_grouped && m_name < row.cells.size() ? row.cells[m_name].text() : "";
            const auto [entry, isNew] = listByName.try_emplace(name, lists.size());
            if (isNew) {
                lists.push_back({.name = name,
                                 .nested = m_grouped && m_layout.columns[m_name].key == "node",
                                 .onGround = !has(Role::Y),
                                 .sampled = m_sampled,
                                 .coordinates = m_layout.coordinates});
                lists.back().place = [text = m_text, at = row.offset] { return placeOf(text, at); };
            }
            CAMBER_TRY(addRow(row, lists[entry->second]));
        }
        if (lists.empty())
            return Error{CAMBER_TR("Formats", "There are no points below the header.")};
        for (PointList& list : lists) {
            std::erase_if(list.channels, [&](const auto& channel) {
                return m_notNumbers.contains(channel.first);
            });
        }
        return sceneFromPointLists(std::move(lists), skippedColumns(), source,
                                   std::move(m_builder));
    }

private:
    [[nodiscard]] NameList skippedColumns() const
    {
        NameList names;
        for (std::size_t i = 0; i < m_layout.columns.size(); ++i) {
            const Role role = m_layout.columns[i].role;
            const bool derived = m_sampled && (role == Role::Distance || role == Role::Forward);
            const bool padding = i >= m_mostCells && m_layout.columns[i].name.empty();
            if (!isPointNumber(role) && role != Role::Other && !derived && !padding
                && !(m_grouped && i == m_name))
                names.add(labelOf(i));
        }
        return names;
    }

    /// Past the end if there is none.
    [[nodiscard]] std::size_t columnOf(Role role) const
    {
        return std::ranges::find(m_layout.columns, role, &Column::role) - m_layout.columns.begin();
    }
    [[nodiscard]] bool has(Role role) const { return columnOf(role) < m_layout.columns.size(); }

    [[nodiscard]] std::string labelOf(std::size_t column) const
    {
        const std::string& name = m_layout.columns[column].name;
        return name.empty() ? std::to_string(column + 1) : name;
    }

    [[nodiscard]] TextPlace placeOfCell(std::string_view cell) const
    {
        return placeOf(m_text, cell.data() - m_text.data());
    }

    /// Passes over comments, the header where files were joined, and the copies of a repeat.
    bool nextPoint(CsvRows& rows, CsvRow& row) const
    {
        while (rows.next(row)) {
            // A name may start with "#", and so does a spreadsheet's "#N/A".
            if (row.comment && !(m_name == 0 && isCsvNumber(row[m_x]))
                && !isSpreadsheetError(row[0]))
                continue;
            if (m_copyIndex < std::min(row.cells.size(), m_layout.columns.size())
                && !row[m_copyIndex].empty())
                continue;
            if (!std::ranges::equal(row.cells, m_layout.header.cells, {}, &CsvCell::raw,
                                    &CsvCell::raw))
                return true;
        }
        return false;
    }

    /// A first pass, for what only the whole table shows.
    Result<> survey()
    {
        MarkEvidence inPoints;
        MarkEvidence elsewhere;
        std::unordered_set<std::string_view> names;
        std::size_t count = 0;
        CsvRows rows(m_text, m_layout.separator, m_layout.dataOffset);
        std::string_view lastLabel;
        std::string_view lastName;
        bool repeats = false;
        for (CsvRow row; nextPoint(rows, row);) {
            // A loop's repeated point is dropped later, and the scene's own limit is checked then.
            if (++count > limits::points + limits::nodes)
                return Error{tooManyPoints(), placeOf(m_text, row.offset)};
            for (std::size_t i = 0; i < m_layout.columns.size() && i < row.cells.size(); ++i)
                (isPointNumber(m_layout.columns[i].role) ? inPoints : elsewhere).weigh(row[i]);
            if (has(Role::PathName)) {
                names.insert(row[m_name]);
                repeats = repeats || std::exchange(lastName, row[m_name]) == row[m_name];
            }
            lastLabel = row[0];
            m_end = row.offset;
        }
        // Names that change with nearly every row are those of points, above all under "name".
        const bool fewNames =
            2 * names.size() <= count || (repeats && m_layout.columns[m_name].key != "name");
        m_grouped = !names.empty() && (m_sampled || (fewNames && !names.contains("")));
        static const std::unordered_set<std::string> totals{"total", "totals",  "sum",
                                                            "summe", "average", "mean"};
        if (!m_sampled && count > 1 && totals.contains(columnNamed(std::string(lastLabel)).key))
            m_builder.warn(CAMBER_TR("Formats", "Skipped a row of totals."),
                           placeOf(m_text, m_end));
        else
            m_end = m_text.size();

        chooseMark(inPoints, elsewhere);
        return {};
    }

    void chooseMark(const MarkEvidence& inPoints, const MarkEvidence& elsewhere)
    {
        const MarkEvidence& evidence = inPoints.tells() ? inPoints : elsewhere;
        const std::string_view doubtful =
            inPoints.doubtful.empty() ? elsewhere.doubtful : inPoints.doubtful;
        if (evidence.tells()) {
            m_mark = evidence.commas > evidence.points ? ',' : '.';
        } else if (!doubtful.empty() && m_layout.separator != ',') {
            m_mark = ',';
            m_builder.warn(twoWays(doubtful), placeOfCell(doubtful));
        }
    }

    Result<> addRow(const CsvRow& row, PointList& list)
    {
        const std::vector<Column>& columns = m_layout.columns;
        if (row.cells.size() > columns.size()) {
            return Error{{m_layout.separator == ','
                              ? CAMBER_TR("Formats", "This row has %1 cells, but the table has %2 "
                                                     "columns. Decimal commas need quotes, or "
                                                     "semicolons between the cells.")
                              : CAMBER_TR("Formats", "This row has %1 cells, but the table has %2 "
                                                     "columns."),
                          row.cells.size(), columns.size()},
                         placeOf(m_text, row.offset)};
        }
        m_mostCells = std::max(m_mostCells, row.cells.size());
        ListedPoint point;
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            const Role role = columns[i].role;
            const std::string_view cell = row[i];
            if (cell.empty() || (!isPointNumber(role) && role != Role::Other))
                continue;
            const std::optional<double> value = csvNumber(cell, m_mark);
            const bool usable = value && std::abs(*value) <= limits::coordinate;
            if (role != Role::Other && !usable)
                return Error{complaintAbout(cell, i), placeOfCell(cell)};
            if (usable)
                noteThousands(cell);
            if (role != Role::Other) {
                point[role] = *value * columns[i].factor;
            } else if (usable) {
                list.channels[columns[i].name].push_back(
                    {static_cast<int>(list.points.size()), *value});
            } else {
                m_notNumbers.insert(columns[i].name);
                m_layout.columns[i].role = Role::Counter;
            }
        }
        if (std::optional<Message> wrong = list.add(point))
            return Error{std::move(*wrong), placeOf(m_text, row.offset)};
        return {};
    }

    /// A lone "1.234" among decimal commas may be a slip, and not a thousand.
    void noteThousands(std::string_view cell)
    {
        if (m_saidThousands || cell.size() > 8 || cell.find(m_mark) != std::string_view::npos
            || cell.find(m_mark == '.' ? ',' : '.') == std::string_view::npos)
            return;
        m_saidThousands = true;
        m_builder.warn(twoWays(cell), placeOfCell(cell));
    }

    [[nodiscard]] Message twoWays(std::string_view cell) const
    {
        return {CAMBER_TR("Formats", "%1 could be read in two ways, and is taken as %2."),
                NameList::excerpt(cell), *csvNumber(cell, m_mark)};
    }

    [[nodiscard]] Message complaintAbout(std::string_view cell, std::size_t column) const
    {
        if (csvNumber(cell, m_mark))
            return coordinatesTooLarge();
        return {isCsvNumber(cell)
                    ? CAMBER_TR("Formats", "%1 in the column %2 has another decimal mark than the "
                                           "rest of the table.")
                    : CAMBER_TR("Formats", "%1 in the column %2 is not a number."),
                NameList::excerpt(cell), NameList::excerpt(labelOf(column))};
    }

    std::string_view m_text;
    CsvLayout m_layout;
    SceneBuilder m_builder;
    std::size_t m_mostCells = 0; ///< In one row of points.
    std::size_t m_x = 0;
    std::size_t m_name = 0;
    std::size_t m_copyIndex = 0; ///< Past the end, unless it is a baked export with repeats.
    std::size_t m_end = 0;       ///< Where the points end.
    char m_mark = '.';
    bool m_sampled = false;
    bool m_grouped = false;
    bool m_saidThousands = false;
    std::unordered_set<std::string> m_notNumbers;
};

Result<std::string> tableText(const std::string& bytes)
{
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
        return Error{
            CAMBER_TR("Formats", "This is a workbook or an archive. Save its sheet as CSV.")};
    Result<std::string> text = decodeText(bytes);
    // Old tools end a text file with Ctrl+Z.
    if (text && text->ends_with('\x1a'))
        text->pop_back();
    return text;
}

} // namespace

std::optional<TablePreview> previewCsv(const std::string& bytes)
{
    constexpr std::size_t rowsShown = 8;
    const Result<std::string> text = tableText(bytes);
    if (!text)
        return std::nullopt;
    Result<CsvLayout> layout = findCsvLayout(*text, {});
    if (!layout)
        layout = findCsvLayout(*text, "1,2");
    if (!layout)
        return std::nullopt;
    TablePreview preview{std::move(layout->columns)};
    CsvRows rows(*text, layout->separator, layout->dataOffset);
    for (CsvRow row; preview.rows.size() < rowsShown && rows.next(row);) {
        if (row.comment)
            continue;
        std::vector<std::string>& cells = preview.rows.emplace_back();
        for (const CsvCell& cell : row.cells)
            cells.push_back(cell.text());
    }
    return preview;
}

Result<LoadedScene> importCsv(const ImportSource& source)
{
    CAMBER_TRY_SET(const std::string text, tableText(source.bytes));
    CAMBER_TRY_SET(CsvLayout layout, findCsvLayout(text, source.options.columns));
    return CsvReader(text, std::move(layout)).read(source);
}

} // namespace camber
