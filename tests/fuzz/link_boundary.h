#pragma once

#include "core/formats/common/linked_files.h"

#include <algorithm>
#include <utility>

namespace camber {

/// While one exists, readers on its thread find no linked file outside a folder. The folder is
/// absolute, and must hold no symbolic links.
class LinkBoundary {
public:
    explicit LinkBoundary(const std::filesystem::path& folder)
        : m_filter(std::bind_front(holds, folder)), m_outer(std::exchange(linkFilter, &m_filter))
    {
    }
    LinkBoundary(const LinkBoundary&) = delete;
    LinkBoundary& operator=(const LinkBoundary&) = delete;
    ~LinkBoundary() { linkFilter = m_outer; }

private:
    /// Goes by the name alone, so that nothing outside is even looked at.
    static bool holds(const std::filesystem::path& folder, const std::filesystem::path& file)
    {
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

    LinkFilter m_filter;
    const LinkFilter* m_outer;
};

} // namespace camber
