#include "core/formats/levels/godot/text/project.h"

#include "core/base/ascii.h"
#include "core/base/text_file.h"
#include "core/formats/common/linked_files.h"

#include <algorithm>
#include <fstream>

namespace camber::godot {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostWarnings = 50;
constexpr int mostFilesSearched = 200'000;

/// The nearest folder above `file` that holds `relative`, or empty.
fs::path folderHolding(const fs::path& file, const fs::path& relative)
{
    for (fs::path folder = file; folder.has_relative_path();) {
        folder = folder.parent_path();
        if (isOnOtherShare(utf8FromPath(folder / relative), utf8FromPath(file)))
            break;

        if (isLinkedFile(folder / relative))
            return folder;
    }
    return {};
}

/// A scene and a resource give their own uid in their first line. That of any other file is in the
/// .import or .uid file beside it, before any other uid.
std::string uidOf(const fs::path& file)
{
    const bool own = isOneOf(suffixOf(utf8FromPath(file.filename())), {"tscn", "tres"});
    for (const char* added : {".import", ".uid"}) {
        const fs::path holder = own ? file : fs::path(file) += added;
        if (!isLinkedFile(holder))
            continue;
        std::string head(1024, '\0');
        std::ifstream(holder, std::ios::binary).read(head.data(), std::ssize(head));
        if (own)
            head.resize(std::min(head.find(']'), head.size()));
        const std::size_t start = head.find("uid://");
        return start == std::string::npos
                   ? ""
                   : head.substr(start, head.find_first_of("\"\r\n ", start) - start);
    }
    return "";
}

/// Visits the files and folders under `root` that are not hidden. It enters a folder only if
/// `visit` returns true.
template <class Visit>
void walkFolder(const fs::path& root, const Visit& visit)
{
    std::error_code error;
    fs::recursive_directory_iterator each(root, fs::directory_options::skip_permission_denied,
                                          error);
    for (int count = 0; !error && each != fs::end(each) && count < mostFilesSearched;
         each.increment(error), ++count) {
        const std::string name = utf8FromPath(each->path().filename());
        if (name.starts_with('.') || !visit(*each, suffixOf(name)))
            each.disable_recursion_pending();
    }
}

/// The file that has each uid. If several share one, it is the first by name.
std::map<std::string, fs::path> uidsUnder(const fs::path& root)
{
    std::map<std::string, fs::path> uids;
    walkFolder(root, [&](const fs::directory_entry& entry, const std::string& suffix) {
        fs::path file = entry.path();
        // Godot passes over folders that are marked to be ignored, and other projects.
        if (std::error_code ignored;
            entry.is_directory(ignored)
            && (isLinkedFile(file / ".gdignore") || isLinkedFile(file / "project.godot")))
            return false;
        if (suffix == "import" || suffix == "uid")
            file.replace_extension();
        if (isOneOf(suffix, {"import", "uid", "tscn", "tres"}) && isLinkedFile(file)) {
            fs::path& known = uids.try_emplace(uidOf(file), file).first->second;
            known = std::min(known, file);
        }
        return true;
    });
    uids.erase("");
    return uids;
}

} // namespace

Project::Project(std::unique_ptr<const TextResource> main)
    : m_main(std::move(main)), m_root(folderHolding(pathFromUtf8(m_main->name()), "project.godot"))
{
}

std::string Project::pathFor(const std::string& file, const std::string& folder) const
{
    const fs::path within = pathFromUtf8(file).lexically_relative(m_root);
    if (m_root.empty() || within.empty() || *within.begin() == "..")
        return relativeFileName(file, folder);
    return "res://" + utf8FromPath(within);
}

ConfigFile Project::settings() const
{
    return ConfigFile(m_root.empty() ? m_root : m_root / "project.godot");
}

bool Project::predatesClosedCurves() const
{
    const std::string features(settings().value("config/features"));
    return std::ranges::any_of(
        std::initializer_list<const char*>{"\"4.0\"", "\"4.1\"", "\"4.2\"", "\"4.3\""},
        [&](const char* version) { return features.find(version) != std::string::npos; });
}

std::vector<fs::path> Project::otherScenes() const
{
    const fs::path own = pathFromUtf8(m_main->name());
    std::vector<fs::path> scenes;
    walkFolder(m_root, [&](const fs::path& file, const std::string& suffix) {
        if (suffix == "tscn" && file != own && isLinkedFile(file))
            scenes.push_back(file);
        return true;
    });
    return scenes;
}

fs::path Project::findPath(const Section& external) const
{
    constexpr std::string_view scheme = "res://";
    const std::string path = external.text("path");
    const fs::path from = pathFromUtf8(external.file->name());
    if (!path.starts_with(scheme))
        return pathFromUtf8(resolveFileName(path, external.file->folder()));
    const fs::path relative = pathFromUtf8(path.substr(scheme.size())).relative_path();
    if (!m_root.empty())
        return m_root / relative;
    const fs::path folder = folderHolding(from, relative);
    return folder.empty() ? folder : folder / relative;
}

fs::path Project::findUid(const std::string& uid)
{
    if (m_root.empty() || !uid.starts_with("uid://"))
        return {};
    if (!m_uids)
        m_uids = uidsUnder(m_root);
    const auto found = m_uids->find(uid);
    return found == m_uids->end() ? fs::path() : found->second;
}

std::string Project::locate(const Section& external)
{
    const auto [known, added] = m_located.try_emplace(&external);
    if (!added)
        return known->second;
    const std::string path = external.text("path");
    const std::string uid = path.starts_with("uid://") ? path : external.text("uid");
    fs::path file = findPath(external);
    if (!uid.empty() && (!isLinkedFile(file) || uidOf(file) != uid)) {
        if (fs::path moved = findUid(uid); !moved.empty())
            file = std::move(moved);
    }
    if (isLinkedFile(file)) {
        known->second = utf8FromPath(file.lexically_normal());
    } else if (const std::string& name = path.empty() ? uid : path; m_missing.insert(name).second) {
        warn(external,
             {CAMBER_TR("Godot", "\"%1\" was not found, so what it holds is left out."), name});
    }
    return known->second;
}

const TextResource* Project::load(const Section& external)
{
    const std::string name = locate(external);
    if (name.empty())
        return nullptr;
    if (name == m_main->name())
        return m_main.get();
    const auto [known, added] = m_files.try_emplace(name);
    if (!added)
        return known->second.get();
    if (!isOneOf(suffixOf(name), {"tscn", "tres", "escn", "scn", "res", "material", "mesh",
                                  "meshlib", "multimesh", "shape", "atlastex"})) {
        warn(external,
             {CAMBER_TR(
                  "Godot",
                  "\"%1\" is not a kind of file that Camber reads, so what it holds is left out."),
              external.text("path")});
        return nullptr;
    }
    Result<std::string> bytes = readFileBytes(pathFromUtf8(name));
    auto file = bytes ? TextResource::parse(std::move(*bytes), name) : bytes.error();
    if (file) {
        known->second = std::move(*file);
    } else {
        warn(external, {CAMBER_TR("Godot", "\"%1\" cannot be read, so what it holds is left out."),
                        external.text("path")});
        if (m_warnings.size() < mostWarnings)
            m_warnings.push_back(file.error());
    }
    return known->second.get();
}

const Section* Project::resource(Field reference)
{
    const Section* section = reference.referenced();
    if (!section || section->tag == "sub_resource")
        return section;
    const TextResource* file = load(*section);
    return file ? file->first("resource") : nullptr;
}

void Project::warn(const TextResource& file, std::string_view part, Message message)
{
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back(file.errorAt(part, std::move(message)));
    else
        ++m_unlisted;
}

void Project::warn(const Section& section, Message message)
{
    warn(*section.file, section.file->text().substr(section.begin), std::move(message));
}

void Project::warn(Message message)
{
    m_warnings.push_back({std::move(message), {}, m_main->name()});
}

std::vector<Error> Project::takeWarnings()
{
    if (m_unlisted > 0)
        warn({CAMBER_TR("Godot", "Warnings not listed: %1."), std::exchange(m_unlisted, 0)});
    return std::exchange(m_warnings, {});
}

std::vector<std::string> Project::sources() const
{
    std::vector<std::string> names;
    names.reserve(m_files.size());
    for (const auto& [name, file] : m_files)
        names.push_back(name);
    for (const auto& [external, name] : m_located) {
        if (const fs::path sought = name.empty() ? findPath(*external) : fs::path();
            !sought.empty() && (!linkFilter || (*linkFilter)(sought)))
            names.push_back(utf8FromPath(sought.lexically_normal()));
    }
    return names;
}

std::string resourceType(const Section& resource)
{
    return (resource.tag == "resource" ? resource.file->sections().front() : resource).text("type");
}

std::string suffixOf(std::string_view file)
{
    const std::size_t dot = file.rfind('.');
    return lowerAscii(dot == std::string_view::npos ? "" : file.substr(dot + 1));
}

} // namespace camber::godot
