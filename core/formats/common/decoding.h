#pragma once

#include "core/base/json.h"

namespace camber {

/// The bytes unpacked if they are gzipped, up to the limit for text, and otherwise as they are.
Result<std::string> gunzipped(std::string bytes);

/// Unpacks Zstandard, or else zlib's or gzip's form. Nothing unless that gives `size` bytes.
[[nodiscard]] std::optional<std::string> unpacked(std::string_view bytes, std::size_t size,
                                                  bool zstandard);

/// UTF-8 without a byte-order mark, from UTF-8 or from the encoding that a mark names. Any other is
/// refused at its first wrong byte, since guessing would garble names.
Result<std::string> decodeText(std::string bytes);
Result<std::unique_ptr<const JsonDocument>> decodeJson(std::string bytes);

} // namespace camber
