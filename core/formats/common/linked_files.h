#pragma once

// Readers ask here before they open a file that another file names: an instanced scene, a template,
// a buffer or a texture.
#include <algorithm>
#include <filesystem>
#include <utility>

namespace camber {

/// While one exists, readers on its thread find no linked file outside a folder. The folder is
/// absolute, and must hold no symbolic links.
class LinkBoundary {
public:
    explicit LinkBoundary(std::filesystem::path folder)
        : m_folder(std::move(folder)), m_outer(std::exchange(innermost(), this))
    {
    }
    LinkBoundary(const LinkBoundary&) = delete;
    LinkBoundary& operator=(const LinkBoundary&) = delete;
    ~LinkBoundary() { innermost() = m_outer; }

    /// Goes by the name alone, so that nothing outside is even looked at.
    [[nodiscard]] static bool admits(const std::filesystem::path& file)
    {
        const LinkBoundary* boundary = innermost();
        if (!boundary)
            return true;
        const std::filesystem::path& folder = boundary->m_folder;
        auto [unmatched, part] =
            std::mismatch(folder.begin(), folder.end(), file.begin(), file.end());
        if (unmatched != folder.end())
            return false;
        for (int depth = 0; part != file.end(); ++part) {
            depth += *part == ".." ? -1 : *part == "." ? 0 : 1;
            if (depth < 0)
                return false;
        }
        return true;
    }

private:
    static const LinkBoundary*& innermost()
    {
        thread_local const LinkBoundary* boundary = nullptr;
        return boundary;
    }

    std::filesystem::path m_folder;
    const LinkBoundary* m_outer;
};

/// Whether a name leads to a regular file, so that reading it cannot wait on a pipe or a device.
[[nodiscard]] inline bool isLinkedFile(const std::filesystem::path& file)
{
    // The system would cut the name short at a zero, and find another file.
    std::error_code ignored;
    return file.native().find(std::filesystem::path::value_type()) == std::string::npos
           && LinkBoundary::admits(file) && std::filesystem::is_regular_file(file, ignored);
}

} // namespace camber
