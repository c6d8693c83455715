#pragma once

// Cells and numbers, as spreadsheets and scripts write them.
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace camber {

struct CsvCell {
    std::string_view raw; ///< A part of the file's text, without the quotes around it.
    bool quoted = false;

    /// Without doubled quotes, or the apostrophe that keeps a spreadsheet from seeing a formula.
    [[nodiscard]] std::string text() const;
};

struct CsvRow {
    static constexpr std::size_t mostCells = 2000;

    std::vector<CsvCell> cells; ///< Up to the last that is not blank, and at most mostCells.
    std::size_t width = 0;      ///< How many cells there are with the blank ones at the end.
    std::size_t offset = 0;
    bool comment = false; ///< It starts with "#", "%" or "//", which its first cell still holds.

    /// Trimmed, and empty beyond the last cell.
    [[nodiscard]] std::string_view operator[](std::size_t column) const;
};

/// Steps through the rows that are not blank. A space as the separator is any run of white space.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator, std::size_t offset)
        : m_text(text), m_separator(separator), m_at(offset)
    {
    }

    bool next(CsvRow& row);

private:
    CsvCell nextCell();
    [[nodiscard]] bool endsCell(std::size_t at) const;
    [[nodiscard]] std::size_t afterSpaces(std::size_t at) const;

    std::string_view m_text;
    char m_separator;
    std::size_t m_at;
};

/// A finite number with this decimal mark. The other mark, a space or an apostrophe may stand
/// between groups of three digits.
[[nodiscard]] std::optional<double> csvNumber(std::string_view cell, char decimalMark);
/// With either mark.
[[nodiscard]] bool isCsvNumber(std::string_view cell);

} // namespace camber
