#pragma once

#include "core/base/result.h"
#include <cstring>
#include <optional>

namespace camber::godot {

/// Reads the little-endian numbers and the values of a binary file. After the first fault, all that
/// it reads is zero or empty.
class BinaryValues {
public:
    explicit BinaryValues(std::string_view bytes) : m_bytes(bytes) {}

    std::vector<std::string> names; ///< The file's table of strings.
    bool doubles = false;           ///< Godot was built with double precision.
    /// A reference to a resource that the file does not list is added to this, as a path.
    std::vector<std::string> unlisted;

    template <class Number>
    Number number()
    {
        Number value{};
        if (const std::string_view bytes = take(sizeof value); !bytes.empty())
            std::memcpy(&value, bytes.data(), bytes.size());
        return value;
    }
    std::uint32_t word() { return number<std::uint32_t>(); }
    /// How many things follow, each of at least `leastBytes`. More than the file holds is a fault.
    std::uint32_t count(std::size_t leastBytes);
    std::string_view take(std::size_t size);
    std::string string();
    /// A string, or an index into `names`.
    std::string name();
    /// Appends the next value as a text file spells it.
    void appendValue(std::string& text, int depth = 0);

    void seek(std::uint64_t offset);
    void fail() { m_fault = m_fault.value_or(m_at); }
    /// The offset at which the file stopped making sense.
    [[nodiscard]] const std::optional<std::size_t>& fault() const { return m_fault; }

private:
    template <class Number>
    void appendNumbers(std::string& text, std::size_t count);
    void appendNodePath(std::string& text);
    void appendReference(std::string& text);
    void appendCollection(std::string& text, bool dictionary, int depth);

    std::string_view m_bytes;
    std::size_t m_at = 0;
    std::size_t m_taken = 0; ///< In all. Resources that overlap could otherwise multiply the work.
    std::optional<std::size_t> m_fault;
};

} // namespace camber::godot
