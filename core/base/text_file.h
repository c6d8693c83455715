#pragma once

#include "core/base/file_names.h"
#include "core/base/result.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace camber {

/// The whole of a file, refused from its size if it is over the limit for text.
Result<std::string> readFileBytes(const std::filesystem::path& file);

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
/// Takes off UTF-8's byte-order mark, and refuses text that is over the limit.
Result<std::string> textWithoutMark(std::string bytes);
[[nodiscard]] Error notUtf8(TextPlace place);

/// The line and column, in characters, of a byte of UTF-8 text. It counts on from the byte `from`,
/// which is at `place`.
[[nodiscard]] TextPlace placeOf(std::string_view text, std::size_t offset, std::size_t from = 0,
                                TextPlace place = {1, 1});

} // namespace camber
