#pragma once

#include "core/base/result.h"
#include "core/formats/lists/columns.h"
#include "core/formats/lists/csv_syntax.h"

namespace camber {

/// How a table is laid out, as its first rows show.
struct CsvLayout {
    char separator = ',';
    std::size_t dataOffset = 0;
    /// Empty if there is none. It points into the text.
    CsvRow header;
    /// One for each cell that a row may have. X is among them, and Y or Z.
    std::vector<Column> columns;
    Coordinates coordinates;
    /// What was assumed or passed over.
    std::vector<Error> notes;
};

/// `chosenColumns` is as --columns takes it, or empty.
Result<CsvLayout> findCsvLayout(std::string_view text, const std::string& chosenColumns);

} // namespace camber
