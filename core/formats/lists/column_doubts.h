#pragma once

// The messages that mean that only the user can say what a list's columns hold.
#include "core/base/message.h"

#include <algorithm>
#include <array>

namespace camber::doubts {

inline constexpr Text columnsAssumed =
    CAMBER_TR("Formats", "No columns are named x and y, so %1 are taken from the columns %2. To "
                         "overrule that, use --columns.");
inline constexpr Text likeDegrees =
    CAMBER_TR("Formats", "The points look like degrees, but are read as plain numbers. If they "
                         "are degrees, name their columns lon and lat, or use --columns.");
inline constexpr Text noColumnFor =
    CAMBER_TR("Formats", "The header has no column for %1. Name one, or use --columns.");
inline constexpr Text sameColumns = CAMBER_TR(
    "Formats", "The columns %1 and %2 mean the same. Rename or remove one, or use --columns.");
inline constexpr Text noCoordinates =
    CAMBER_TR("Formats", "Name the columns that hold x and y, or use --columns.");

[[nodiscard]] inline bool isAboutColumns(const Message& message)
{
    return std::ranges::any_of(
        std::array{columnsAssumed, likeDegrees, noColumnFor, sameColumns, noCoordinates},
        [&](const Text& text) { return std::string_view(text.source) == message.text.source; });
}

} // namespace camber::doubts
