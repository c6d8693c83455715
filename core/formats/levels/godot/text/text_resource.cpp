#include "core/formats/levels/godot/text/text_resource.h"

#include "core/base/input_limits.h"
#include "core/formats/common/decoding.h"

#include "core/formats/levels/godot/text/binary_resource.h"
#include <algorithm>
#include <cmath>

namespace camber::godot {
namespace {

constexpr int newestFormat = 4;
constexpr std::size_t mostSections = 2'000'000;
constexpr std::size_t mostEntries = 16'000'000;

Message describeFault(Scanned::Fault fault)
{
    switch (fault) {
    case Scanned::Fault::OpenString:
        return CAMBER_TR("Godot", "This text has no closing quote.");
    case Scanned::Fault::OpenBracket:
        return CAMBER_TR("Godot", "This bracket is not closed.");
    case Scanned::Fault::WrongBracket:
        return CAMBER_TR("Godot", "This bracket does not match the one that is open.");
    case Scanned::Fault::TooDeep:
        return {CAMBER_TR("Godot", "Values nest at most %1 deep."), limits::nesting};
    default:
        return CAMBER_TR("Godot", "A value is expected here.");
    }
}

/// Past the spaces and the comment that end a line, if that is all that follows.
std::size_t endOfLine(std::string_view text, std::size_t at)
{
    const std::size_t next = std::min(text.find_first_not_of(" \t", at), text.size());
    if (next == text.size() || text[next] == '\n' || text[next] == '\r')
        return next;
    return text[next] == ';' ? std::min(text.find_first_of("\r\n", next), text.size()) : at;
}

const Entry* lastEntry(const std::vector<Entry>& entries, std::string_view key)
{
    const auto found = std::ranges::find(entries.rbegin(), entries.rend(), key, &Entry::key);
    return found == entries.rend() ? nullptr : &*found;
}

bool withinLimit(double number)
{
    return std::abs(number) <= limits::coordinate;
}

} // namespace

std::string_view Section::attribute(std::string_view key) const
{
    const Entry* entry = lastEntry(attributes, key);
    return entry ? entry->value : std::string_view();
}

const Entry* Section::property(std::string_view key) const
{
    return lastEntry(properties, key);
}

bool Section::hasTypeOrInstance() const
{
    return !attribute("type").empty() || !attribute("instance").empty();
}

Error Section::error(Message message) const
{
    return file->errorAt(tag, std::move(message));
}

Result<std::unique_ptr<const TextResource>> TextResource::parse(std::string bytes, std::string name)
{
    const bool binary = isBinaryResource(bytes);
    Result<std::string> text = binary ? textOfBinaryResource(bytes) : std::move(bytes);
    if (text)
        text = decodeText(std::move(*text));
    if (!text)
        return Error{text.error().message, binary ? TextPlace() : text.error().place, name};
    auto file = std::make_unique<TextResource>();
    file->m_binary = binary;
    file->m_name = std::move(name);
    file->m_text = std::move(*text);
    CAMBER_TRY(file->readSections());
    for (const Section& section : file->m_sections) {
        if (section.tag == "sub_resource")
            file->m_internal[section.text("id")] = &section;
        else if (section.tag == "ext_resource")
            file->m_external[section.text("id")] = &section;
    }
    return std::unique_ptr<const TextResource>(std::move(file));
}

Result<> TextResource::readSections()
{
    std::size_t at = skipBlank(m_text, 0);
    if (text().substr(at, 1) != "[" || !text().substr(skipBlank(m_text, at + 1)).starts_with("gd_"))
        return errorAt(at, CAMBER_TR("Godot", "A Godot file starts with [gd_scene] or "
                                              "[gd_resource], and this one does not."));
    for (; at < m_text.size(); at = skipBlank(m_text, at)) {
        const bool header = m_sections.empty();
        CAMBER_TRY(m_text[at] == '[' ? readHeading(at)
                                     : readEntry(at, m_sections.back().properties));
        if (header)
            CAMBER_TRY(readHeader());
        m_sections.back().end = endOfLine(m_text, at);
    }
    return {};
}

Result<> TextResource::readHeading(std::size_t& at)
{
    if (m_sections.size() == mostSections) {
        return errorAt(at, {CAMBER_TR("Godot", "A Godot file may hold at most %1 nodes and "
                                               "resources."),
                            mostSections});
    }
    Section& section = m_sections.emplace_back(Section{.file = this, .begin = at});
    const std::size_t start = skipBlank(m_text, at + 1);
    at = std::min(m_text.find_first_of(" \t\r\n]", start), m_text.size());
    section.tag = text().substr(start, at - start);
    section.attributes.reserve(4);
    for (at = skipBlank(m_text, at); text().substr(at, 1) != "]"; at = skipBlank(m_text, at)) {
        if (at == m_text.size() || m_text[at] == '[')
            return errorAt(section.begin, describeFault(Scanned::Fault::OpenBracket));
        CAMBER_TRY(readEntry(at, section.attributes));
    }
    ++at;
    return {};
}

Result<> TextResource::readEntry(std::size_t& at, std::vector<Entry>& entries)
{
    // A key with unusual characters is quoted. None of those that Camber reads has any.
    std::size_t keyEnd = m_text[at] == '"' ? std::max(at, scanValue(m_text, at).at) : at;
    std::size_t equals = keyEnd;
    for (; equals < m_text.size(); ++equals) {
        const char c = m_text[equals];
        if (c == '=' || c == '\n' || c == '\r')
            break;
        if (c != ' ' && c != '\t')
            keyEnd = equals + 1;
    }
    if (text().substr(at).starts_with("<<<<<<<"))
        return errorAt(at, CAMBER_TR("Godot", "The file has a merge conflict here."));
    if (text().substr(equals, 1) != "=" || keyEnd == at)
        return errorAt(at, CAMBER_TR("Godot", "\"name = value\" is expected here."));
    const std::size_t start = skipBlank(m_text, equals + 1);
    const Scanned end = scanValue(m_text, start);
    if (end.fault != Scanned::Fault::None)
        return errorAt(end.at, describeFault(end.fault));
    if (++m_entryCount > mostEntries) {
        return errorAt(
            at, {CAMBER_TR("Godot", "A Godot file may hold at most %1 properties."), mostEntries});
    }
    entries.push_back({text().substr(at, keyEnd - at), text().substr(start, end.at - start)});
    at = end.at;
    return {};
}

Result<> TextResource::readHeader()
{
    const std::string_view spelled = m_sections.front().attribute("format");
    const double format = spelled.empty() ? 3 : toNumber(spelled).value_or(0);
    if (format < 2 || format > newestFormat) {
        return errorAt(spelled, {CAMBER_TR("Godot", "The file has format %1. Camber reads formats "
                                                    "2 to %2, which Godot 3 and 4 write."),
                                 spelled.substr(0, 20), newestFormat});
    }
    m_dialect = {.godot3 = format == 2, .closesCurves = format != 2};
    return {};
}

const Section* TextResource::first(std::string_view tag) const
{
    const auto found = std::ranges::find(m_sections, tag, &Section::tag);
    return found == m_sections.end() ? nullptr : &*found;
}

const Section* TextResource::referenced(std::string_view value) const
{
    const bool internal = value.starts_with('S');
    const std::optional<std::string> id = idIn(value, internal ? "SubResource" : "ExtResource");
    const auto& sections = internal ? m_internal : m_external;
    const auto found = id ? sections.find(*id) : sections.end();
    return found == sections.end() ? nullptr : found->second;
}

Error TextResource::errorAt(std::string_view part, Message message) const
{
    return errorAt(static_cast<std::size_t>(part.data() - m_text.data()), std::move(message));
}

Error TextResource::errorAt(std::size_t offset, Message message) const
{
    return {std::move(message), m_binary ? TextPlace() : placeOf(m_text, offset), m_name};
}

const Section* Field::referenced() const
{
    return section ? section->file->referenced(value) : nullptr;
}

Field Fields::find(std::string_view key) const
{
    for (std::size_t i = m_layers.size(); i-- > 0;) {
        if (const Entry* entry = m_layers[i]->property(key))
            return {m_layers[i], entry->value};
    }
    return {};
}

bool Fields::flag(std::string_view key, bool fallback)
{
    const Field field = find(key);
    if (!field || field.value == "null")
        return fallback;
    if (const std::optional<double> value = toNumber(field.value))
        return *value != 0;
    if (field.value != "true" && field.value != "false")
        refuse(field, {CAMBER_TR("Godot", "\"%1\" must be true or false."), key});
    return field.value == "true";
}

double Fields::number(std::string_view key, double fallback)
{
    const Field field = find(key);
    if (!field || field.value == "null")
        return fallback;
    if (const std::optional<double> value = toNumber(field.value); value && withinLimit(*value))
        return *value;
    refuse(field,
           {CAMBER_TR("Godot", "\"%1\" must be a number within ±%2."), key, limits::coordinate});
    return fallback;
}

std::vector<double> Fields::numbers(std::string_view key, std::vector<double> fallback)
{
    return numbers(find(key), key, std::move(fallback));
}

std::vector<double> Fields::numbers(Field field, std::string_view key, std::vector<double> fallback)
{
    if (!field || field.value == "null")
        return fallback;
    std::optional<std::vector<double>> values = toNumbers(field.value);
    if (values && values->size() == fallback.size() && std::ranges::all_of(*values, withinLimit))
        return std::move(*values);
    refuse(field, {CAMBER_TR("Godot", "\"%1\" must hold %2 numbers within ±%3."), key,
                   fallback.size(), limits::coordinate});
    return fallback;
}

void Fields::refuse(Field field, Message message)
{
    if (!m_error)
        m_error = field.section->file->errorAt(field.value, std::move(message));
}

} // namespace camber::godot
