#include "core/formats/levels/godot/writing/names_in_use.h"

#include "core/base/ascii.h"
#include "core/base/text_file.h"
#include "core/formats/levels/godot/reading/level.h"

#include <algorithm>

namespace camber::godot {
namespace {

bool holds(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

bool isPathCharacter(unsigned char c)
{
    return std::isalnum(c) != 0 || c > 127 || c == '_' || c == '/' || c == '%';
}

} // namespace

NamesInUse::NamesInUse(Project& project) : m_project(project)
{
    addFile(project.main(), {});
    addUsersOfLevel();
}

void NamesInUse::addPath(std::string_view path, const EntryNames& entryNames)
{
    bool inside = entryNames.empty();
    for (std::size_t at = 0; at < path.size();) {
        const std::size_t end = std::min(path.find_first_of("/:%", at), path.size());
        std::string step(path.substr(at, end - at));
        if (inside)
            m_names.insert(std::move(step));
        else
            inside = entryNames.contains(step);
        at = end + 1;
    }
}

/// Takes GDScript's `$Path` and `%Name`, and the strings on lines that look for a node.
void NamesInUse::addScript(std::string_view source, const EntryNames& entryNames)
{
    for (std::size_t start = 0; start < source.size();) {
        const std::string_view line = source.substr(start, source.find('\n', start) - start);
        start += line.size() + 1;
        const std::string lower = lowerAscii(line);
        const bool finds = holds(lower, "node") || holds(lower, "child");
        for (std::size_t at = 0; at < line.size() && line[at] != '#'; ++at) {
            const std::string_view rest = line.substr(at + 1);
            if (line[at] == '"' || line[at] == '\'') {
                const std::string_view text = rest.substr(0, rest.find(line[at]));
                if (finds || (at > 0 && holds("$%^", line.substr(at - 1, 1))))
                    addPath(text, entryNames);
                at += text.size() + 1;
            } else if (line[at] == '$' || line[at] == '%') {
                const std::string_view path(rest.begin(),
                                            std::ranges::find_if_not(rest, isPathCharacter));
                addPath(path, entryNames);
                at += path.size();
            }
        }
    }
}

void NamesInUse::addFile(const TextResource& file, const EntryNames& entryNames)
{
    for (const Section& section : file.sections()) {
        for (const Entry& entry : section.properties) {
            if (entry.key == "script/source")
                addScript(toText(entry.value).value_or(""), entryNames);
            for (const std::string& path : idsWithin(entry.value, "NodePath")) {
                // One of Camber's players may have a track that calls the player itself.
                if (path != animationPlayerName || !entry.key.starts_with("tracks/"))
                    addPath(path, entryNames);
            }
        }
        if (section.tag == "connection" || section.tag == "editable") {
            for (const std::string_view key : {"from", "to", "path"})
                addPath(section.text(key), entryNames);
        } else if (section.tag == "ext_resource") {
            addLinked(section, entryNames);
        }
    }
}

void NamesInUse::addLinked(const Section& external, const EntryNames& entryNames)
{
    constexpr std::size_t mostLinked = 2000;
    const std::string type = external.text("type");
    const bool animation = holds(type, "Animation");
    if (!animation && !holds(type, "Script") && !holds(type, "Scene"))
        return;
    // A scene that is instanced reaches the level only by going up.
    const EntryNames own = type == "PackedScene" ? EntryNames{".."} : entryNames;
    const std::string name = m_project.locate(external);
    if (name.empty() || name == m_project.main().name() || m_seen.size() > mostLinked
        || !m_seen.emplace(name, own).second)
        return;
    const std::string suffix = suffixOf(name);
    if (suffix == "tres" || suffix == "tscn") {
        if (const TextResource* file = m_project.load(external))
            addFile(*file, own);
        return;
    }
    const bool binary = animation && (suffix == "res" || suffix == "anim") && entryNames.empty();
    if (!binary && suffix != "gd" && suffix != "cs")
        return;
    const Result<std::string> bytes = readFileBytes(pathFromUtf8(name));
    if (!binary)
        return addScript(bytes ? *bytes : "", own);
    m_unreadable = m_unreadable || !bytes || !bytes->starts_with("RSRC");
    // Each name in a binary resource is a length and then text that ends in a zero.
    for (std::size_t at = 0; !m_unreadable && at < bytes->size();) {
        const std::string_view text(bytes->c_str() + at);
        if (text.size() < 256)
            addPath(text, own);
        at += text.size() + 1;
    }
}

void NamesInUse::addUsersOfLevel()
{
    const TextResource& level = m_project.main();
    const std::string name = utf8FromPath(pathFromUtf8(level.name()).filename());
    const std::string uid = level.sections().front().text("uid");
    for (const std::filesystem::path& file : m_project.otherScenes()) {
        Result<std::string> bytes = readFileBytes(file);
        if (!bytes || !(holds(*bytes, name) || (!uid.empty() && holds(*bytes, uid))))
            continue;
        auto parsed = TextResource::parse(std::move(*bytes), utf8FromPath(file));
        if (!parsed)
            continue;
        const TextResource& user = *m_users.emplace_back(std::move(*parsed));
        EntryNames instances;
        bool inherits = false;
        for (const Section& section : user.sections()) {
            const Section* external = user.referenced(section.attribute("instance"));
            if (external && m_project.locate(*external) == level.name()) {
                instances.insert(section.text("name"));
                inherits = inherits || &section == user.first("node");
            }
        }
        if (instances.empty())
            continue;
        const EntryNames entryNames = inherits ? EntryNames() : instances;
        addFile(user, entryNames);
        for (const Section& section : user.sections()) {
            if (section.tag != "node" || section.attribute("parent").empty())
                continue;
            const std::string overridden =
                section.hasTypeOrInstance() ? "" : '/' + section.text("name");
            addPath(section.text("parent") + overridden, entryNames);
        }
    }
}

} // namespace camber::godot
