#pragma once

#include <map>
#include <memory>

namespace camber {

/// The GPU's copy of each immutable `Source`, kept for as long as anyone else keeps the source.
template <class Source, class Copy>
class UploadCache {
public:
    /// Makes it on first use, as `Copy(*source, arguments...)`.
    template <class... Arguments>
    const Copy& copyOf(const std::shared_ptr<const Source>& source, Arguments&&... arguments)
    {
        const auto known = m_copies.find(source);
        if (known != m_copies.end())
            return known->second;
        return m_copies.try_emplace(source, *source, std::forward<Arguments>(arguments)...)
            .first->second;
    }

    void dropUnused()
    {
        std::erase_if(m_copies, [](const auto& entry) { return entry.first.expired(); });
    }

private:
    std::map<std::weak_ptr<const Source>, Copy, std::owner_less<>> m_copies;
};

} // namespace camber
