#include "core/formats/lists/csv_syntax.h"

#include "core/base/ascii.h"

#include <QString>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace camber {
namespace {

std::optional<double> plainNumber(std::string_view text)
{
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value))
        return std::nullopt;
    return value;
}

/// Takes the marks out from between thousands, or is false if they stand anywhere else.
bool ungroup(std::string& text, char decimalMark)
{
    const std::string_view marks = decimalMark == '.' ? ", '" : ". '";
    std::size_t at = text.find_first_of(marks);
    if (at == std::string::npos)
        return true;
    const std::size_t first = text[0] == '-' ? 1 : 0;
    const std::size_t end = std::min(text.find(decimalMark), text.size());
    if (at == first || at > first + 3 || at > end || text[first] == '0' || (end - at) % 4 != 0
        || text.find_first_of("eE") != std::string::npos)
        return false;
    const char mark = text[at];
    const auto groups = static_cast<std::ptrdiff_t>((end - at) / 4);
    for (; at < end; at += 4) {
        if (text[at] != mark)
            return false;
    }
    return std::cmp_equal(std::erase(text, mark), groups);
}

} // namespace

std::string CsvCell::text() const
{
    std::string_view rest = quoted ? raw : trimmed(raw);
    if (rest.size() > 1 && rest[0] == '\''
        && std::string_view("=+-@\t\r").find(rest[1]) != std::string_view::npos)
        rest.remove_prefix(1);
    std::string result;
    for (std::size_t i = 0; i < rest.size(); i += quoted && rest[i] == '"' ? 2 : 1)
        result += rest[i];
    return result;
}

std::string_view CsvRow::operator[](std::size_t column) const
{
    return column < cells.size() ? trimmed(cells[column].raw) : std::string_view();
}

bool CsvRows::endsCell(std::size_t at) const
{
    if (at >= m_text.size())
        return true;
    const char c = m_text[at];
    return c == m_separator || c == '\n' || c == '\r' || (m_separator == ' ' && c == '\t');
}

std::size_t CsvRows::afterSpaces(std::size_t at) const
{
    while (at < m_text.size() && (m_text[at] == ' ' || (m_text[at] == '\t' && m_separator != '\t')))
        ++at;
    return at;
}

CsvCell CsvRows::nextCell()
{
    const std::size_t start = m_at = afterSpaces(m_at);
    if (start < m_text.size() && m_text[start] == '"') {
        std::size_t close = m_text.find('"', start + 1);
        while (close != std::string_view::npos && m_text.substr(close + 1, 1) == "\"")
            close = m_text.find('"', close + 2);
        // A quote that does not enclose the whole cell is just a character.
        if (close != std::string_view::npos) {
            const std::size_t end = m_separator == ' ' ? close + 1 : afterSpaces(close + 1);
            if (endsCell(end)) {
                m_at = end;
                return {m_text.substr(start + 1, close - start - 1), true};
            }
        }
    }
    while (!endsCell(m_at))
        ++m_at;
    return {m_text.substr(start, m_at - start)};
}

bool CsvRows::next(CsvRow& row)
{
    row.cells.clear();
    while (row.cells.empty() && m_at < m_text.size()) {
        row.offset = m_at;
        for (bool more = true; more; ++m_at) {
            const CsvCell cell = nextCell();
            if (row.cells.size() < CsvRow::mostCells)
                row.cells.push_back(cell);
            more = m_at < m_text.size() && m_text[m_at] != '\n' && m_text[m_at] != '\r';
        }
        row.width = row.cells.size();
        while (!row.cells.empty() && trimmed(row.cells.back().raw).empty())
            row.cells.pop_back();
    }
    const std::string_view first = row[0];
    row.comment = first.starts_with('#') || first.starts_with('%') || first.starts_with("//");
    return !row.cells.empty();
}

std::optional<double> csvNumber(std::string_view cell, char decimalMark)
{
    if (decimalMark == '.') {
        if (const std::optional<double> value = plainNumber(cell))
            return value;
    }
    if (cell.size() > 400)
        return std::nullopt;
    std::string text(cell);
    if (std::ranges::any_of(cell, [](char c) { return (c & 0x80) != 0; })) {
        // Full-width digits, no-break spaces, and a typesetter's minus and apostrophe.
        QString plain = QString::fromStdString(text).normalized(QString::NormalizationForm_KC);
        text =
            plain.replace(QChar(0x2212), '-').replace(QChar(0x2019), '\'').trimmed().toStdString();
    }
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.erase(0, 1);
    if (!ungroup(text, decimalMark) || (decimalMark == ',' && text.find('.') != std::string::npos))
        return std::nullopt;
    std::ranges::replace(text, decimalMark, '.');
    return plainNumber(text);
}

bool isCsvNumber(std::string_view cell)
{
    return csvNumber(cell, '.') || csvNumber(cell, ',');
}

} // namespace camber
