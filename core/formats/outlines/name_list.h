#pragma once

#include "core/base/json.h"

#include <unordered_set>

namespace camber {

/// Different names, gathered for one message however many there are.
class NameList {
public:
    void add(std::string_view name)
    {
        if (m_names.size() > shown || !m_names.emplace(name).second)
            return;
        m_text += m_text.empty() ? "" : ", ";
        m_text += m_names.size() > shown ? "…" : excerpt(name);
    }
    [[nodiscard]] bool empty() const { return m_names.empty(); }
    [[nodiscard]] const std::string& text() const { return m_text; }

    /// UTF-8 text in quotes, on one line, and cut short if it is long.
    [[nodiscard]] static std::string excerpt(std::string_view text)
    {
        std::size_t end = std::min<std::size_t>(text.size(), 40);
        while (end < text.size() && (text[end] & 0xC0) == 0x80)
            ++end;
        return quoteJson(std::string(text.substr(0, end)) + (end < text.size() ? "…" : ""));
    }

private:
    static constexpr std::size_t shown = 6;

    std::unordered_set<std::string> m_names;
    std::string m_text;
};

} // namespace camber
