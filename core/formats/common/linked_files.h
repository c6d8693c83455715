#pragma once

// Readers ask here before they open a file that another file names: an instanced scene, a template,
// a buffer or a texture.
#include "core/base/text_file.h"

#include <filesystem>
#include <functional>

namespace camber {

using LinkFilter = std::function<bool(const std::filesystem::path&)>;
/// If set, readers on this thread look at no linked file that it refuses. Fuzzing needs that.
inline thread_local const LinkFilter* linkFilter = nullptr;

/// Whether a name leads to a regular file, so that reading it cannot wait on a pipe or a device.
[[nodiscard]] inline bool isLinkedFile(const std::filesystem::path& file)
{
    // The system would cut the name short at a zero, and find another file.
    std::error_code ignored;
    return file.native().find(std::filesystem::path::value_type()) == std::string::npos
           && (!linkFilter || (*linkFilter)(file))
           && std::filesystem::is_regular_file(file, ignored);
}

inline Result<std::string> readLinkedFile(const std::string& file)
{
    if (!isLinkedFile(pathFromUtf8(file)))
        return Error{CAMBER_TR("Formats", "The file does not exist."), {}, file};
    return readFileBytes(pathFromUtf8(file));
}

} // namespace camber
