#include "core/formats/levels/godot/text/variant_text.h"

#include "core/base/input_limits.h"
#include "core/base/text_file.h"

#include <QByteArray>
#include <array>
#include <charconv>
#include <cmath>

namespace camber::godot {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
/// In one list: several times what the longest curve takes.
constexpr std::size_t mostNumbers = 1 << 25;

bool isWordCharacter(char c)
{
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'
           || c == '.' || c == '-' || c == '+' || c == '#';
}

/// Just past the closing quote of the string that opens at `at`.
std::size_t endOfString(std::string_view text, std::size_t at)
{
    for (++at; at < text.size(); ++at) {
        if (text[at] == '"')
            return at + 1;
        if (text[at] == '\\')
            ++at;
    }
    return nowhere;
}

Scanned scanBrackets(std::string_view text, std::size_t start)
{
    // Most of a large file is long lists of numbers, which have none of these.
    static constexpr std::array<bool, 256> matters = [] {
        std::array<bool, 256> table{};
        for (const char c : std::string_view("()[]{}\";="))
            table[static_cast<unsigned char>(c)] = true;
        return table;
    }();
    std::array<char, limits::nesting> closers{};
    std::size_t depth = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
        if (!matters[static_cast<unsigned char>(text[at])])
            continue;
        switch (const char c = text[at]) {
        case '(':
        case '[':
        case '{':
            if (depth == closers.size())
                return {at, Scanned::Fault::TooDeep};
            closers[depth++] = c == '(' ? ')' : c == '[' ? ']' : '}';
            break;
        case ')':
        case ']':
        case '}':
            if (depth == 0 || closers[depth - 1] != c)
                return {at, Scanned::Fault::WrongBracket};
            if (--depth == 0)
                return {at + 1};
            break;
        case '"':
            if (const std::size_t end = endOfString(text, at); end != nowhere)
                at = end - 1;
            else
                return {at, Scanned::Fault::OpenString};
            break;
        case ';':
            at = skipBlank(text, at) - 1;
            break;
        case '=':
            // No value holds one, so this is the next property.
            return {start, Scanned::Fault::OpenBracket};
        default:
            break;
        }
    }
    return {start, Scanned::Fault::OpenBracket};
}

/// Reads the digits of \uXXXX or \UXXXXXX, with `at` on the letter, and leaves it on the last.
char32_t readEscapedCode(std::string_view text, std::size_t& at)
{
    const std::string_view digits = text.substr(at + 1, text[at] == 'u' ? 4 : 6);
    std::uint32_t code = 0xFFFD;
    at +=
        std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr - digits.data();
    return code;
}

std::string readEscapedCharacter(std::string_view text, std::size_t& at)
{
    char32_t code = readEscapedCode(text, at);
    if (code >> 10 == 0x36 && text.substr(at + 1, 2) == "\\u") {
        at += 2;
        code = 0x10000 + ((code & 0x3FF) << 10 | (readEscapedCode(text, at) & 0x3FF));
    }
    if (code >> 11 == 0x1B || code > 0x10FFFF || code == 0)
        code = 0xFFFD;
    return utf8FromPath(std::u32string(1, code));
}

/// What is between the last brackets of a value that ends in `closer`.
std::optional<std::string_view> inside(std::string_view value, char opener, char closer)
{
    // A typed collection wraps a plain one: Dictionary[String, int]({...}).
    const std::size_t first = value.find(opener);
    const std::size_t last = value.rfind(closer);
    if (first == nowhere || last == nowhere || last < first || value.ends_with('"'))
        return std::nullopt;
    return value.substr(first + 1, last - first - 1);
}

template <class Visit>
void forEachMember(std::string_view dictionary, const Visit& visit)
{
    const std::string_view text = inside(dictionary, '{', '}').value_or("");
    std::size_t at = 0;
    const auto take = [&]() -> std::string_view {
        const std::size_t start = skipBlank(text, at);
        const Scanned end = scanValue(text, start);
        if (end.fault != Scanned::Fault::None)
            return {};
        at = skipBlank(text, end.at) + 1;
        return text.substr(start, end.at - start);
    };
    for (;;) {
        const std::string_view key = take();
        const std::string_view value = take();
        if (key.empty() || value.empty())
            return;
        visit(key, value);
    }
}

bool compareValues(std::string_view a, std::string_view b, bool (*equal)(double, double))
{
    const auto numbersOf = [](std::string_view value) -> std::optional<std::vector<double>> {
        if (const std::optional<double> number = toNumber(value))
            return std::vector{*number};
        return value.starts_with('{') ? std::nullopt : toNumbers(value);
    };
    if (const auto first = numbersOf(a), second = numbersOf(b); first && second)
        return std::ranges::equal(*first, *second, equal);
    std::array<std::string, 2> texts{std::string(a), std::string(b)};
    for (std::string& text : texts)
        std::erase(text, '\r');
    return texts[0] == texts[1];
}

} // namespace

std::size_t skipBlank(std::string_view text, std::size_t at)
{
    for (bool comment = false; at < text.size(); ++at) {
        const char c = text[at];
        comment = c == ';' || (comment && c != '\n' && c != '\r');
        if (!comment && static_cast<unsigned char>(c) > ' ')
            return at;
    }
    return text.size();
}

Scanned scanValue(std::string_view text, std::size_t at)
{
    if (at >= text.size())
        return {text.size(), Scanned::Fault::NoValue};
    const bool prefixed = text[at] == '&' || text[at] == '@' || text[at] == '^';
    if (const std::size_t open = at + (prefixed ? 1 : 0); text.substr(open, 1) == "\"") {
        const std::size_t end = endOfString(text, open);
        return end == nowhere ? Scanned{at, Scanned::Fault::OpenString} : Scanned{end};
    }
    if (text[at] == '[' || text[at] == '{')
        return scanBrackets(text, at);

    std::size_t end = at;
    while (end < text.size() && isWordCharacter(text[end]))
        ++end;
    if (end == at)
        return {at, Scanned::Fault::NoValue};
    const std::string_view word = text.substr(at, end - at);
    if ((word == "Array" || word == "Dictionary") && text.substr(end, 1) == "[") {
        const Scanned types = scanBrackets(text, end);
        if (types.fault != Scanned::Fault::None)
            return types;
        end = types.at;
    }
    const std::size_t next = skipBlank(text, end);
    return text.substr(next, 1) == "(" ? scanBrackets(text, next) : Scanned{end};
}

std::optional<std::string> toText(std::string_view value)
{
    const std::size_t open = value.find('"');
    if (open > 1 || value.size() < open + 2 || !value.ends_with('"'))
        return std::nullopt;
    value = value.substr(open + 1, value.size() - open - 2);
    std::string text;
    text.reserve(value.size());
    for (std::size_t at = 0; at < value.size(); ++at) {
        const bool escaped = value[at] == '\\' && at + 1 < value.size();
        at += escaped ? 1 : 0;
        const std::size_t control = escaped ? std::string_view("btnfr").find(value[at]) : nowhere;
        if (escaped && (value[at] == 'u' || value[at] == 'U'))
            text += readEscapedCharacter(value, at);
        else
            text += control == nowhere ? value[at] : "\b\t\n\f\r"[control];
    }
    return text;
}

std::optional<double> toNumber(std::string_view value)
{
    double number = 0;
    const std::from_chars_result read =
        std::from_chars(value.data(), value.data() + value.size(), number);
    if (read.ec != std::errc() || read.ptr != value.data() + value.size() || !std::isfinite(number))
        return std::nullopt;
    return number;
}

std::optional<std::vector<double>> toNumbers(std::string_view value)
{
    const std::optional<std::string_view> text =
        value.starts_with('[') ? inside(value, '[', ']') : inside(value, '(', ')');
    if (!text)
        return std::nullopt;
    std::vector<double> numbers;
    for (std::size_t at = skipBlank(*text, 0); at < text->size(); at = skipBlank(*text, at + 1)) {
        double number = 0;
        const std::from_chars_result read =
            std::from_chars(text->data() + at, text->data() + text->size(), number);
        at = skipBlank(*text, read.ptr - text->data());
        if (read.ec != std::errc() || !std::isfinite(number) || numbers.size() == mostNumbers
            || (at < text->size() && (*text)[at] != ','))
            return std::nullopt;
        numbers.push_back(number);
    }
    return numbers;
}

std::string toId(std::string_view value)
{
    return toText(value).value_or(std::string(value));
}

std::optional<std::string> idIn(std::string_view value, std::string_view constructor)
{
    const std::size_t open = skipBlank(value, constructor.size());
    if (!value.starts_with(constructor) || value.substr(open, 1) != "(")
        return std::nullopt;
    const std::size_t start = skipBlank(value, open + 1);
    const Scanned end = scanValue(value, start);
    if (end.fault != Scanned::Fault::None)
        return std::nullopt;
    return toId(value.substr(start, end.at - start));
}

std::vector<std::string> idsWithin(std::string_view value, std::string_view constructor)
{
    std::vector<std::string> ids;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (value[at] == '"') {
            at = std::min(endOfString(value, at), value.size()) - 1;
        } else if (value[at] == constructor.front()) {
            if (std::optional<std::string> id = idIn(value.substr(at), constructor))
                ids.push_back(std::move(*id));
        }
    }
    return ids;
}

std::string_view memberOf(std::string_view dictionary, std::string_view key)
{
    return membersOf(dictionary, key, key).first;
}

std::pair<std::string_view, std::string_view>
membersOf(std::string_view dictionary, std::string_view first, std::string_view second)
{
    std::pair<std::string_view, std::string_view> found;
    forEachMember(dictionary, [&](std::string_view spelledKey, std::string_view value) {
        if (const auto key = toText(spelledKey); key == first || key == second)
            (key == first ? found.first : found.second) = value;
    });
    return found;
}

std::vector<std::pair<std::string_view, std::string_view>> allMembersOf(std::string_view dictionary)
{
    std::vector<std::pair<std::string_view, std::string_view>> members;
    forEachMember(dictionary, [&](std::string_view key, std::string_view value) {
        members.emplace_back(key, value);
    });
    return members;
}

std::vector<std::string_view> elementsOf(std::string_view array)
{
    // A typed array wraps a plain one, and a packed one is only its elements.
    if (array.starts_with("Array["))
        array.remove_prefix(std::min(array.size(), scanBrackets(array, 5).at + 1));
    const bool plain = array.substr(skipBlank(array, 0)).starts_with('[');
    const std::string_view text =
        (plain ? inside(array, '[', ']') : inside(array, '(', ')')).value_or("");
    std::vector<std::string_view> elements;
    for (std::size_t at = skipBlank(text, 0); at < text.size();) {
        const Scanned end = scanValue(text, at);
        if (end.fault != Scanned::Fault::None)
            break;
        elements.push_back(text.substr(at, end.at - at));
        at = skipBlank(text, skipBlank(text, end.at) + 1);
    }
    return elements;
}

std::string toBytes(std::string_view value)
{
    if (const std::size_t open = value.substr(0, 24).find('"'); open != nowhere)
        return QByteArray::fromBase64(
                   QByteArray::fromRawData(value.data() + open, qsizetype(value.size() - open)))
            .toStdString();
    std::string bytes;
    for (const double number : toNumbers(value).value_or(std::vector<double>()))
        bytes += static_cast<char>(static_cast<int>(std::clamp(number, 0.0, 255.0)));
    return bytes;
}

int memberCount(std::string_view dictionary)
{
    int count = 0;
    forEachMember(dictionary, [&](auto, auto) { ++count; });
    return count;
}

std::string withMember(std::string_view dictionary, std::string_view key, std::string_view value)
{
    std::string_view last;
    forEachMember(dictionary, [&](auto, std::string_view each) { last = each; });
    const std::string added = quote(key) + ": " + std::string(value);
    if (last.empty())
        return "{\n" + added + "\n}";
    std::string text(dictionary);
    if (const std::string_view old = memberOf(dictionary, key); !old.empty())
        return text.replace(old.data() - dictionary.data(), old.size(), value);
    return text.insert(last.data() + last.size() - dictionary.data(), ",\n" + added);
}

bool sameWhenSaved(double a, double b)
{
    return std::abs(a - b) <= 1e-5 * std::max(std::abs(a), std::abs(b)) + 1e-6;
}

bool sameWhenSaved(std::string_view a, std::string_view b)
{
    return compareValues(a, b, [](double x, double y) { return sameWhenSaved(x, y); });
}

bool sameValue(std::string_view a, std::string_view b)
{
    return compareValues(a, b, [](double x, double y) { return x == y; });
}

std::string quote(std::string_view text)
{
    std::string spelled = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\r')
            spelled += '\\';
        spelled += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    return spelled + '"';
}

std::string numberText(double value)
{
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    return {first, std::to_chars(first, last, value + 0.0, std::chars_format::general).ptr};
}

std::string realText(double value)
{
    std::string text = numberText(value);
    return text.find_first_of(".e") == nowhere ? text + ".0" : text;
}

double tidy(double value, int digits)
{
    if (std::abs(value) < 1e-12)
        return 0;
    std::array<char, 32> text{};
    char* const first = text.data();
    const char* last =
        std::to_chars(first, first + text.size(), value, std::chars_format::general, digits).ptr;
    std::from_chars(first, last, value);
    return value;
}

std::string Dialect::call(std::string_view constructor, std::string_view arguments) const
{
    const char* const padding = godot3 ? " " : "";
    return std::string(constructor) + '(' + padding + std::string(arguments) + padding + ')';
}

std::string Dialect::list(std::string_view constructor, const std::vector<double>& numbers) const
{
    std::string text;
    for (const double number : numbers)
        text.append(text.empty() ? "" : ", ").append(numberText(number));
    return call(constructor, text);
}

} // namespace camber::godot
