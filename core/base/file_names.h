#pragma once

// File names are UTF-8 with forward slashes. Drives and network shares mean the same on every
// system, so that a file that names one is saved as it came.

#include <filesystem>
#include <string>
#include <string_view>

namespace camber {

[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);
[[nodiscard]] std::string utf8FromPath(const std::filesystem::path& path);
[[nodiscard]] std::string folderOfFile(const std::string& file);

/// Whether a name is on a network share that `folder` is not on. A file must not lead us there,
/// because Windows sends the user's credentials to any host that it is asked to read from.
[[nodiscard]] bool isOnOtherShare(std::string_view name, std::string_view folder);

/// Put before a name on another share, so that nothing can open it.
inline constexpr std::string_view otherShareMark = "share:";

/// A name as a file in `folder` gives it, made absolute. Backslashes count as slashes.
[[nodiscard]] std::string resolveFileName(std::string name, const std::string& folder);
/// The reverse. A name on another drive or share stays absolute.
[[nodiscard]] std::string relativeFileName(const std::string& name, const std::string& folder);

} // namespace camber
