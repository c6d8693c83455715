#include "core/formats/common/text_edits.h"
#include <QString>
#include <algorithm>

namespace camber {
namespace {

constexpr std::string_view blankCharacters = " \t\r\n";

/// Where each item starts and ends within a container's own text.
std::vector<TextEdit> itemSpansOf(JsonValue container)
{
    std::vector<TextEdit> spans;
    for (const JsonValue item : container) {
        const JsonValue last = container.kind() == JsonValue::Kind::Object ? item.value() : item;
        spans.push_back({item.offset() - container.offset(),
                         last.offset() + last.source().size() - container.offset()});
    }
    return spans;
}

/// Where the ">" or "/>" of the tag that starts the text is.
std::size_t endOfStartTag(std::string_view text)
{
    std::size_t at = text.find_first_of("\"'/>");
    while (text[at] == '"' || text[at] == '\'')
        at = text.find_first_of("\"'/>", text.find(text[at], at + 1) + 1);
    return at;
}

} // namespace

std::string withEdits(std::string_view text, std::vector<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, &TextEdit::begin);
    std::string result;
    std::size_t at = 0;
    for (const TextEdit& edit : edits) {
        result.append(text.substr(at, edit.begin - at)).append(edit.text);
        at = edit.end;
    }
    return result.append(text.substr(at));
}

std::vector<std::string> jsonItemsOf(JsonValue container)
{
    const std::string_view text = container.source();
    std::vector<std::string> items;
    for (const TextEdit& span : itemSpansOf(container))
        items.emplace_back(text.substr(span.begin, span.end - span.begin));
    return items;
}

std::string withJsonItems(JsonValue container, const std::vector<std::string>& items)
{
    const std::string_view text = container.source();
    std::vector<TextEdit> spans = itemSpansOf(container);
    if (items.empty())
        return {text.front(), text.back()};
    if (spans.empty())
        spans.push_back({1, 1});
    std::string result(text.substr(0, spans.front().begin));
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::size_t like = std::min(i, spans.size() - 1);
        if (like > 0)
            result += text.substr(spans[like - 1].end, spans[like].begin - spans[like - 1].end);
        else if (i > 0)
            result += ',' + spaceBefore(text, spans.front().begin);
        result += items[i];
    }
    return result.append(text.substr(spans.back().end));
}

std::string withJsonMember(const std::string& object, std::string_view key, std::string_view json)
{
    const auto document = JsonDocument::parse(object);
    const JsonValue root = (*document)->root();
    const std::optional<JsonValue> old = root.find(key);
    if (old && !json.empty())
        return withEdits(
            object, {{old->offset(), old->offset() + old->source().size(), std::string(json)}});
    std::vector<std::string> members = jsonItemsOf(root);
    std::erase_if(members, [quoted = quoteJson(key)](const std::string& each) {
        return each.starts_with(quoted);
    });
    if (!json.empty())
        members.push_back(quoteJson(key) + ':' + std::string(json));
    return withEdits(object, {{root.offset(), root.offset() + root.source().size(),
                               withJsonItems(root, members)}});
}

std::string withXmlAttribute(std::string text, std::string_view name,
                             std::optional<std::string_view> value)
{
    QString escaped = QString::fromUtf8(value.value_or("")).toHtmlEscaped();
    escaped.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;");
    const std::size_t tagEnd = endOfStartTag(text);
    std::size_t at = std::min(text.find_first_of(blankCharacters), tagEnd);
    for (std::size_t open = 0; (open = text.find_first_of("\"'", at)) < tagEnd;) {
        const std::size_t start = text.find_first_not_of(blankCharacters, at);
        const std::size_t end = text.find(text[open], open + 1) + 1;
        if (std::string_view(text).substr(start, text.find_first_of("= \t\r\n", start) - start)
            == name) {
            return value ? text.replace(
                               open + 1, end - open - 2,
                               (text[open] == '"' ? escaped : escaped.replace('\'', "&apos;"))
                                   .toStdString())
                         : text.erase(at, end - at);
        }
        at = end;
    }
    return value ? text.insert(at, ' ' + std::string(name) + "=\"" + escaped.toStdString() + '"')
                 : text;
}

std::string withXmlChild(std::string element, std::string_view child, const std::string& lineStart,
                         bool first)
{
    const std::size_t tagEnd = endOfStartTag(element);
    if (element[tagEnd] == '/')
        element.replace(tagEnd, 2,
                        '>' + lineStart + "</"
                            + element.substr(1, element.find_first_of("/ \t\r\n") - 1) + '>');
    const std::size_t closing = element.rfind("</");
    return element.insert(first ? tagEnd + 1 : closing - spaceBefore(element, closing).size(),
                          lineStart + ' ' + std::string(child));
}

std::string spaceBefore(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view space = before.substr(before.find_last_not_of(blankCharacters) + 1);
    const std::size_t line = space.rfind('\n');
    return std::string(line == std::string_view::npos
                           ? space
                           : space.substr(line - (line > 0 && space[line - 1] == '\r' ? 1 : 0)));
}

} // namespace camber
