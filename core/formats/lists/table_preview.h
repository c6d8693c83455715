#pragma once

#include "core/formats/lists/columns.h"

#include <optional>

namespace camber {

/// The top of a table, for a user to choose its columns by.
struct TablePreview {
    std::vector<Column> columns; ///< With what they would be taken for.
    std::vector<std::vector<std::string>> rows;
};

/// Nothing if the text has no rows of numbers.
[[nodiscard]] std::optional<TablePreview> previewCsv(const std::string& bytes);

} // namespace camber
