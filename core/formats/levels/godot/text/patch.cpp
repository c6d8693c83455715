#include "core/formats/levels/godot/text/patch.h"

#include "core/base/text_file.h"

#include <algorithm>

namespace camber::godot {
namespace {

std::string_view lineBreakOf(std::string_view text)
{
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string_view::npos)
        return "\n";
    return text.substr(at, text.substr(at, 2) == "\r\n" ? 2 : 1);
}

void appendWithBreaks(std::string& text, std::string_view added, std::string_view lineBreak)
{
    for (std::size_t i = 0; i < added.size(); ++i) {
        if (added[i] == '\n' && (i == 0 || added[i - 1] != '\r'))
            text += lineBreak;
        else
            text += added[i];
    }
}

/// The end of the last line with anything on it before `at`.
std::size_t endOfLineBefore(std::string_view text, std::size_t at)
{
    const std::size_t last = text.find_last_not_of(" \t\r\n", at - 1) + 1;
    return std::min(text.find_first_of("\r\n", last), at);
}

} // namespace

void Patch::Draft::set(const std::string& key, std::string value)
{
    const auto known =
        std::ranges::find(m_properties, key, &std::pair<std::string, std::string>::first);
    if (known == m_properties.end())
        m_properties.emplace_back(key, std::move(value));
    else
        known->second = std::move(value);
}

Patch::Patch(const TextResource& file) : m_file(file)
{
    for (const Section& section : file.sections()) {
        if (section.tag == "node") {
            m_nodesBegin = m_nodesEnd == 0 ? section.begin : m_nodesBegin;
            m_nodesEnd = section.end;
        } else if (section.tag == "editable") {
            m_editable.insert(section.text("path"));
        }
    }
}

Patch::Draft& Patch::edit(const Section& section)
{
    Draft*& draft = m_bySection[&section];
    if (!draft) {
        draft = &m_drafts.emplace_back();
        draft->m_section = &section;
    }
    return *draft;
}

std::string Patch::freeId(const std::string& type, std::string_view seed)
{
    std::uint32_t hash = 2166136261U; // FNV-1a.
    for (const char c : seed)
        hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
    for (;; ++hash) {
        std::string id = m_file.dialect().godot3 ? std::to_string(++m_lastNumber) : type + '_';
        for (std::uint32_t rest = hash, i = 0; !m_file.dialect().godot3 && i < 5; ++i, rest /= 36)
            id += "0123456789abcdefghijklmnopqrstuvwxyz"[rest % 36];
        if (!m_file.hasSubResource(id) && m_newIds.insert(id).second)
            return id;
    }
}

Patch::Draft& Patch::addResource(const std::string& type, std::string_view seed,
                                 const Section* user)
{
    const std::string id = freeId(type, seed);
    const std::string spelled = m_file.dialect().godot3 ? id : quote(id);
    Draft& draft = m_drafts.emplace_back();
    draft.m_heading = "[sub_resource type=" + quote(type) + " id=" + spelled + ']';
    draft.m_insertAt = endOfLineBefore(m_file.text(), user ? user->begin : m_nodesBegin);
    draft.m_reference = m_file.dialect().call("SubResource", spelled);
    return draft;
}

Patch::Draft& Patch::addExternalScene(const std::string& path)
{
    std::string id = freeId("camber", path);
    const auto isTaken = [&](const Section& each) {
        return each.tag == "ext_resource" && each.text("id") == id;
    };
    while (std::ranges::any_of(m_file.sections(), isTaken))
        id = freeId("camber", path);
    Draft& draft = m_drafts.emplace_back();
    draft.m_heading =
        "[ext_resource type=\"PackedScene\" path=" + quote(path) + " id=" + quote(id) + ']';
    // They must come before everything else.
    for (const Section& section : m_file.sections()) {
        if (section.tag == "gd_scene" || section.tag == "ext_resource")
            draft.m_insertAt =
                std::min(m_file.text().find_first_of("\r\n", section.end), m_file.text().size());
    }
    if (m_file.text().substr(draft.m_insertAt).starts_with("\n; Written by Camber."))
        draft.m_insertAt = m_file.text().find('\n', draft.m_insertAt + 1);
    draft.m_reference = "ExtResource(" + quote(id) + ')';
    return draft;
}

Patch::Draft& Patch::addInstance(const std::string& name, const std::string& parent,
                                 const std::string& scene)
{
    Draft& draft = addNode(name, "", parent);
    draft.m_heading.insert(draft.m_heading.size() - 1, " instance=" + scene);
    return draft;
}

Patch::Draft& Patch::addNode(const std::string& name, const std::string& type,
                             const std::string& parent)
{
    Draft& draft = m_drafts.emplace_back();
    draft.m_heading = "[node name=" + quote(name) + (type.empty() ? "" : " type=" + quote(type))
                      + " parent=" + quote(parent) + ']';
    draft.m_insertAt = m_nodesEnd;
    return draft;
}

void Patch::moveToEnd(const Section& section)
{
    Draft& from = edit(section);
    Draft& to = m_drafts.emplace_back();
    from.m_movedTo = &to;
    to.m_movedFrom = &from;
}

void Patch::makeEditable(const std::string& instancePath)
{
    if (!m_editable.insert(instancePath).second)
        return;
    Draft& draft = m_drafts.emplace_back();
    draft.m_heading = "[editable path=" + quote(instancePath) + ']';
    draft.m_insertAt = m_file.sections().back().end;
}

int* Patch::usesOf(Field reference)
{
    const std::optional<std::string> id = idIn(reference.value, "SubResource");
    if (!id || reference.section->file != &m_file || !m_file.hasSubResource(*id))
        return nullptr;
    if (!m_uses) {
        m_uses.emplace();
        for (const Section& section : m_file.sections()) {
            for (const Entry& entry : section.properties) {
                for (const std::string& used : idsWithin(entry.value, "SubResource"))
                    ++(*m_uses)[used];
            }
        }
    }
    return &(*m_uses)[*id];
}

const Section* Patch::unsharedResource(Field reference)
{
    const int* uses = usesOf(reference);
    return uses && *uses == 1 ? m_file.referenced(reference.value) : nullptr;
}

void Patch::release(Field reference)
{
    if (int* uses = usesOf(reference); uses && --*uses == 0)
        edit(*m_file.referenced(reference.value)).remove();
}

void Patch::splice(const Draft& draft, std::vector<Splice>& splices) const
{
    if (const Section* section = draft.m_section; section && (draft.m_removed || draft.m_movedTo)) {
        splices.push_back({endOfLineBefore(m_file.text(), section->begin), section->end, ""});
    } else if (const Draft* moved = draft.m_movedFrom; !moved) {
        spliceChanges(draft, splices);
    } else if (moved->m_movedTo == &draft && !moved->m_removed) {
        std::vector<Splice> changes;
        spliceChanges(*moved, changes);
        splices.push_back(
            {m_nodesEnd, m_nodesEnd,
             "\n\n" + spliced(std::move(changes), moved->m_section->begin, moved->m_section->end)});
    }
}

void Patch::spliceChanges(const Draft& draft, std::vector<Splice>& splices) const
{
    const std::string_view text = m_file.text();
    const auto offsetOf = [&](std::string_view part) {
        return static_cast<std::size_t>(part.data() - text.data());
    };
    const auto replace = [&](std::string_view old, const std::string& value) {
        if (!old.empty() && old != value)
            splices.push_back({offsetOf(old), offsetOf(old) + old.size(), value});
    };
    const Section* section = draft.m_section;
    for (std::size_t i = 0; section && i < section->attributes.size(); ++i) {
        const auto& [key, old] = section->attributes[i];
        const auto now = draft.m_attributes.find(std::string(key));
        if (now != draft.m_attributes.end() && now->second.empty())
            splices.push_back({text.find_last_not_of(" \t", offsetOf(key) - 1) + 1,
                               offsetOf(old) + old.size(), ""});
        else if (now != draft.m_attributes.end())
            replace(old, now->second);
    }

    std::string added = section ? "" : "\n\n" + draft.m_heading;
    for (const auto& [key, value] : draft.m_properties) {
        const Entry* old = section ? section->property(key) : nullptr;
        if (!old && !value.empty())
            added.append("\n").append(key).append(" = ").append(value);
        else if (old && !value.empty())
            replace(old->value, value);
        else if (old)
            splices.push_back({endOfLineBefore(text, offsetOf(old->key)),
                               offsetOf(old->value) + old->value.size(), ""});
    }
    const std::size_t at = section ? section->end : draft.m_insertAt;
    if (!added.empty())
        splices.push_back({at, at, std::move(added)});
}

std::string Patch::text() const
{
    // Where several go in at one place: other files, a section's new properties, new nodes, then
    // the rest.
    const auto rankOf = [](const Draft& draft) {
        return draft.m_heading.starts_with("[ext_")       ? -1
               : draft.m_section                          ? 0
               : draft.m_heading.starts_with("[editable") ? 2
                                                          : 1;
    };
    std::vector<Splice> splices;
    for (int rank = -1; rank < 3; ++rank) {
        for (const Draft& draft : m_drafts) {
            if (rankOf(draft) == rank)
                splice(draft, splices);
        }
    }
    return spliced(std::move(splices), 0, m_file.text().size());
}

std::string Patch::spliced(std::vector<Splice> splices, std::size_t at, std::size_t end) const
{
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    const std::string_view old = m_file.text().substr(0, end);
    const std::string_view lineBreak = lineBreakOf(m_file.text());
    std::string result;
    for (const Splice& each : splices) {
        result += old.substr(at, std::max(at, each.begin) - at);
        appendWithBreaks(result, each.text, lineBreak);
        at = std::max(at, each.end);
    }
    return result.append(old.substr(at));
}

std::string withByteOrderMarkOf(std::string_view original, const std::string& text)
{
    return original.starts_with(byteOrderMark) ? std::string(byteOrderMark) + text : text;
}

} // namespace camber::godot
