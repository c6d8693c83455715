#pragma once

#include <filesystem>

// What differs between systems about files.

namespace camber {

/// An absolute name with forward slashes, with each part that exists spelled as it is on disk.
/// Windows finds a file by any letter case, but renames it when it is replaced under another.
[[nodiscard]] std::filesystem::path spelledAsOnDisk(const std::filesystem::path& name);

/// Whether a file cannot be replaced because a program has it open. That happens only on Windows.
[[nodiscard]] bool isHeldOpen(const std::filesystem::path& file);

/// On Windows, opens a file in the user's editor for .txt files, since the program for its own
/// suffix may be one that runs it. Elsewhere it fails.
bool openAsText(const std::filesystem::path& file);

} // namespace camber
