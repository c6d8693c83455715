#pragma once

// Descriptions of the scene file, made from the property tables. Both are in English.
#include <string>

namespace camber {

/// A JSON Schema, draft 2020-12.
[[nodiscard]] std::string sceneSchema();
/// A Markdown page with a table for each node type.
[[nodiscard]] std::string nodeReference();

} // namespace camber
