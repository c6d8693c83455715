#pragma once

// Changing JSON and XML as text, so that all else keeps its bytes.
#include "core/base/json.h"
#include <vector>

namespace camber {

/// A change to a text that leaves the rest of it as it is.
struct TextEdit {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};
/// The edits must not overlap.
[[nodiscard]] std::string withEdits(std::string_view text, std::vector<TextEdit> edits);

/// A list's elements, or an object's members with their keys, as they are spelled.
[[nodiscard]] std::vector<std::string> jsonItemsOf(JsonValue container);
/// A list or an object with other items, spaced as its own are.
[[nodiscard]] std::string withJsonItems(JsonValue container, const std::vector<std::string>& items);
/// `object` must be valid. An empty `json` removes the member.
[[nodiscard]] std::string withJsonMember(const std::string& object, std::string_view key,
                                         std::string_view json);

/// `text` starts with a well-formed element. No `value` removes the attribute.
[[nodiscard]] std::string withXmlAttribute(std::string text, std::string_view name,
                                           std::optional<std::string_view> value);
/// Adds to an element, each of whose own lines starts with `lineStart`.
[[nodiscard]] std::string withXmlChild(std::string element, std::string_view child,
                                       const std::string& lineStart, bool first = false);
/// The line break and the indentation, or any other white space, before a place.
[[nodiscard]] std::string spaceBefore(std::string_view text, std::size_t offset);

} // namespace camber
