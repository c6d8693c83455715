#include "core/base/json.h"

#include "core/base/input_limits.h"
#include "core/base/text_file.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

namespace camber {
namespace {

/// The length of the string, number or word at the start of valid JSON.
std::size_t scalarLength(std::string_view text)
{
    std::size_t end = 1;
    if (text.front() == '"') {
        while (text[end] != '"')
            end += text[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    const auto continues = [](char c) {
        return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || c == '.' || c == '-' || c == '+'
               || c == 'E';
    };
    while (end < text.size() && continues(text[end]))
        ++end;
    return end;
}

} // namespace

/// Receives nlohmann's SAX events. They carry no position, but they come in order and only for
/// valid tokens, so a cursor that steps over each token stays in line with them.
class JsonIndexer final : public nlohmann::json::json_sax_t {
public:
    explicit JsonIndexer(JsonDocument& document)
        : m_text(document.m_text), m_tokens(document.m_tokens)
    {
    }

    [[nodiscard]] const Error& error() const { return m_error; }

    /// The value of one valid string or number. nlohmann's parse() would add a second parser to a
    /// game's download.
    static std::pair<std::string, double> decode(std::string_view text)
    {
        JsonDocument document;
        document.m_text = text;
        JsonIndexer indexer(document);
        indexer.m_decodes = true;
        nlohmann::json::sax_parse(document.m_text, &indexer);
        return {std::move(indexer.m_string), indexer.m_number};
    }

    bool null() override { return scalar(); }
    bool boolean(bool) override { return scalar(); }
    bool number_integer(number_integer_t value) override { return number_float(double(value), {}); }
    bool number_unsigned(number_unsigned_t value) override
    {
        return number_float(double(value), {});
    }
    bool number_float(number_float_t value, const string_t&) override
    {
        m_number = value;
        return scalar();
    }
    bool string(string_t& value) override
    {
        if (m_decodes)
            m_string = value;
        return scalar();
    }
    bool binary(binary_t&) override { return false; }
    bool key(string_t&) override { return scalar(); }
    bool start_object(std::size_t) override { return open(); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_array() override { return close(); }

    bool parse_error(std::size_t position, const std::string&,
                     const nlohmann::json::exception& exception) override
    {
        const std::size_t afterLast = m_cursor;
        skipSeparators();
        const bool comma = m_text.substr(afterLast, m_cursor - afterLast).find(',') != npos;
        const std::string_view rest = m_text.substr(m_cursor);
        std::string_view cause = exception.what();
        if (cause.find("UTF-8") != npos || rest.substr(0, 3).find('\0') != npos
            || rest.starts_with("\xFF\xFE")) {
            m_error = notUtf8(placeOf(m_text, m_cursor + (rest.starts_with('"') ? 1 : 0)));
            return false;
        }
        if (m_tokens.empty() && rest.empty())
            return fail(CAMBER_TR("Load", "The file is empty."));
        if (position > m_text.size() && !m_open.empty())
            return fail(CAMBER_TR("Load", "The file ends too early: it may have been cut short."));
        if (rest.starts_with("<<<<<<<"))
            return fail(CAMBER_TR("Load", "There is an unresolved merge conflict here."));
        if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#'))
            return fail(CAMBER_TR("Load", "JSON does not allow comments."));
        if (comma && (rest.starts_with(']') || rest.starts_with('}')))
            return fail(CAMBER_TR("Load", "JSON does not allow a comma before a closing bracket."));

        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != npos ? dash + 3 : cause.find("] ") + 2);
        cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
        return fail({CAMBER_TR("Load", "This is not valid JSON: %1."), cause});
    }

private:
    static constexpr std::size_t npos = std::string_view::npos;

    void skipSeparators()
    {
        while (m_cursor < m_text.size()
               && (m_text[m_cursor] == ',' || m_text[m_cursor] == ':'
                   || static_cast<unsigned char>(m_text[m_cursor]) <= ' '))
            ++m_cursor;
    }

    void addToken()
    {
        skipSeparators();
        m_tokens.push_back({static_cast<std::uint32_t>(m_cursor),
                            static_cast<std::uint32_t>(m_tokens.size() + 1)});
    }

    bool scalar()
    {
        addToken();
        m_cursor += scalarLength(m_text.substr(m_cursor));
        return true;
    }

    bool open()
    {
        m_open.push_back(m_tokens.size());
        addToken();
        if (std::ssize(m_open) > limits::nesting) {
            return fail({CAMBER_TR("Load", "The file is nested deeper than the limit of %1."),
                         limits::nesting});
        }
        ++m_cursor;
        return true;
    }

    bool close()
    {
        skipSeparators();
        ++m_cursor;
        m_tokens[m_open.back()].next = static_cast<std::uint32_t>(m_tokens.size());
        m_open.pop_back();
        return true;
    }

    bool fail(Message message)
    {
        m_error = {std::move(message), placeOf(m_text, m_cursor)};
        return false;
    }

    std::string_view m_text;
    std::deque<JsonDocument::Token>& m_tokens;
    std::vector<std::size_t> m_open;
    std::size_t m_cursor = 0;
    Error m_error;
    bool m_decodes = false;
    std::string m_string;
    double m_number = 0;
};

Result<std::unique_ptr<const JsonDocument>> JsonDocument::parse(std::string bytes)
{
    CAMBER_TRY_SET(std::string text, textWithoutMark(std::move(bytes)));
    auto document = std::make_unique<JsonDocument>();
    document->m_text = std::move(text);
    JsonIndexer indexer(*document);
    if (!nlohmann::json::sax_parse(document->m_text, &indexer))
        return indexer.error();
    return std::unique_ptr<const JsonDocument>(std::move(document));
}

JsonValue JsonDocument::root() const
{
    return {*this, 0};
}

JsonValue::Kind JsonValue::kind() const
{
    switch (rest().front()) {
    case '{':
        return Kind::Object;
    case '[':
        return Kind::Array;
    case '"':
        return Kind::String;
    case 'n':
        return Kind::Null;
    case 't':
    case 'f':
        return Kind::Bool;
    default:
        return Kind::Number;
    }
}

double JsonValue::number() const
{
    // The parser has refused overflow, so only underflow leaves this at zero.
    double number = 0;
#ifdef __cpp_lib_to_chars
    const std::string_view text = rest();
    std::from_chars(text.data(), text.data() + text.size(), number);
#else // LLVM's library, as in WebAssembly, has only the slower way.
    number = JsonIndexer::decode(scalarText()).second;
#endif
    return number;
}

std::string JsonValue::string() const
{
    const std::string_view text = scalarText();
    if (text.find('\\') == std::string_view::npos)
        return std::string(text.substr(1, text.size() - 2));
    return JsonIndexer::decode(text).first;
}

JsonValue::Iterator JsonValue::begin() const
{
    return {*m_document, m_index + 1, kind() == Kind::Object};
}

JsonValue::Iterator JsonValue::end() const
{
    return {*m_document, m_document->m_tokens[m_index].next, kind() == Kind::Object};
}

int JsonValue::size() const
{
    int count = 0;
    for ([[maybe_unused]] const JsonValue element : *this)
        ++count;
    return count;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const
{
    if (kind() == Kind::Object) {
        for (const JsonValue candidate : *this) {
            if (candidate.string() == key)
                return candidate.value();
        }
    }
    return std::nullopt;
}

std::string JsonValue::text() const
{
    std::string text;
    appendText(text, std::string::npos);
    return text;
}

std::string_view JsonValue::source() const
{
    if (kind() != Kind::Object && kind() != Kind::Array)
        return scalarText();
    std::optional<JsonValue> last;
    for (const JsonValue each : *this)
        last = kind() == Kind::Object ? each.value() : each;
    const std::size_t inner = last ? last->offset() - offset() + last->source().size() : 1;
    return rest().substr(0, rest().find_first_of("]}", inner) + 1);
}

std::string JsonValue::excerpt() const
{
    std::size_t length = 40;
    std::string text;
    appendText(text, length);
    if (text.size() <= length)
        return text;
    while ((text[length] & 0xC0) == 0x80)
        --length;
    return text.substr(0, length) + "…";
}

Error JsonValue::error(Message message) const
{
    constexpr std::size_t step = 1024;
    const std::string_view text = m_document->m_text;
    const std::size_t offset = m_document->m_tokens[m_index].offset;
    std::deque<TextPlace>& places = m_document->m_places;
    for (std::size_t at = places.size() * step; at <= offset; at += step)
        places.push_back(placeOf(text, at, at - step, places.back()));
    return {std::move(message), placeOf(text, offset, offset / step * step, places[offset / step])};
}

std::string_view JsonValue::rest() const
{
    return std::string_view(m_document->m_text).substr(m_document->m_tokens[m_index].offset);
}

std::string_view JsonValue::scalarText() const
{
    const std::string_view text = rest();
    return text.substr(0, scalarLength(text));
}

void JsonValue::appendText(std::string& text, std::size_t limit) const
{
    const bool object = kind() == Kind::Object;
    if (!object && kind() != Kind::Array) {
        text += scalarText();
        return;
    }
    text += object ? '{' : '[';
    const char* separator = "";
    for (const JsonValue element : *this) {
        if (text.size() > limit)
            return;
        text += std::exchange(separator, ", ");
        element.appendText(text, limit);
        if (object)
            element.value().appendText(text += ": ", limit);
    }
    text += object ? '}' : ']';
}

std::string quoteJson(std::string_view text)
{
#ifdef CAMBER_MOTION_ONLY // It quotes only in errors, which are not worth nlohmann's writer.
    return std::string("\"").append(text).append("\"");
#else
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
#endif
}

Result<> checkUtf8(std::string_view text)
{
    const std::string mended = JsonIndexer::decode(quoteJson(text)).first;
    if (mended == text)
        return {};
    return notUtf8(placeOf(text, std::ranges::mismatch(text, mended).in1 - text.begin()));
}

} // namespace camber
