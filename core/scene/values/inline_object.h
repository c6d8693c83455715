#pragma once

#include "core/base/json.h"
#include "core/scene/values/value.h"

namespace camber {

/// Builds the members of an object that stands on one line.
class InlineObject {
public:
    void add(std::string_view quotedKey, std::string_view json)
    {
        m_members.append(m_members.empty() ? "" : ", ").append(quotedKey).append(": ").append(json);
    }
    void add(const OtherKeys& others)
    {
        for (const OtherKey& other : others)
            add(quoteJson(other.key), other.json);
    }
    [[nodiscard]] bool empty() const { return m_members.empty(); }
    [[nodiscard]] std::string text() const { return '{' + m_members + '}'; }

private:
    std::string m_members;
};

} // namespace camber
