#pragma once

#include "core/load/result.h"

#include <filesystem>
#include <string>
#include <string_view>

namespace camber {

/// The whole of a file, refused from its size if it is over the limit for text.
Result<std::string> readFileBytes(const std::filesystem::path& file);

/// UTF-8 without a byte-order mark, from UTF-8 or from UTF-16 in either byte order.
/// Any other encoding is refused at its first wrong byte, since guessing would garble names.
Result<std::string> decodeText(std::string bytes);

/// The line and column, in characters, of a byte of UTF-8 text. It counts on from the byte `from`,
/// which is at `place`.
[[nodiscard]] Place placeOf(std::string_view text, std::size_t offset, std::size_t from = 0,
                            Place place = {1, 1});

[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every system.
[[nodiscard]] std::string utf8FromPath(const std::filesystem::path& path);
[[nodiscard]] std::string folderOfFile(const std::string& file);

} // namespace camber
