#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace camber {

class JsonValue;

/// Checked JSON text with an index of where each value starts. At 8 bytes a value it is a fraction
/// of the size of a tree, keeps the order and spelling of what was written, and knows every place.
class JsonDocument {
public:
    /// Takes UTF-8, with or without a byte-order mark.
    static Result<std::unique_ptr<const JsonDocument>> parse(std::string bytes);

    [[nodiscard]] JsonValue root() const;

private:
    friend class JsonValue;
    friend class JsonIndexer;

    struct Token {
        std::uint32_t offset; ///< Of its first byte.
        std::uint32_t next;   ///< The token after this one and all that it contains.
    };

    std::string m_text;
    std::deque<Token> m_tokens;
    /// At even steps through the text, as far as errors have reached. Readers make and drop many.
    mutable std::deque<TextPlace> m_places{TextPlace{1, 1}};
};

/// A view of one value, valid while its document lives.
class JsonValue {
public:
    enum class Kind { Null, Bool, Number, String, Array, Object };

    /// Steps through the elements of an array, or the keys of an object.
    class Iterator {
    public:
        Iterator(const JsonDocument& document, std::uint32_t index, bool keys)
            : m_document(&document), m_index(index), m_keys(keys)
        {
        }
        JsonValue operator*() const { return {*m_document, m_index}; }
        Iterator& operator++()
        {
            m_index = m_document->m_tokens[m_index + (m_keys ? 1 : 0)].next;
            return *this;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonDocument* m_document;
        std::uint32_t m_index;
        bool m_keys;
    };

    JsonValue(const JsonDocument& document, std::uint32_t index)
        : m_document(&document), m_index(index)
    {
    }

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool boolean() const { return rest().front() == 't'; }
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string string() const;

    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;
    [[nodiscard]] int size() const;
    /// Of a key: the value that goes with it.
    [[nodiscard]] JsonValue value() const { return {*m_document, m_index + 1}; }
    /// The value under a key, if this is an object that has it.
    [[nodiscard]] std::optional<JsonValue> find(std::string_view key) const;

    /// The value on one line, with numbers and strings spelled as they were.
    [[nodiscard]] std::string text() const;
    /// The value as the document has it, and where that starts. A byte-order mark is not counted.
    [[nodiscard]] std::string_view source() const;
    [[nodiscard]] std::uint32_t offset() const { return m_document->m_tokens[m_index].offset; }
    /// text(), cut short for a message.
    [[nodiscard]] std::string excerpt() const;
    [[nodiscard]] Error error(Message message) const;

private:
    [[nodiscard]] std::string_view rest() const;
    [[nodiscard]] std::string_view scalarText() const;
    void appendText(std::string& text, std::size_t limit) const;

    const JsonDocument* m_document;
    std::uint32_t m_index;
};

/// UTF-8 text as a JSON string, quotes included.
[[nodiscard]] std::string quoteJson(std::string_view text);

/// Refuses text at its first byte that is not UTF-8.
Result<> checkUtf8(std::string_view text);

} // namespace camber
