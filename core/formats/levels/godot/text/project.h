#pragma once

#include "core/formats/levels/godot/text/config_file.h"
#include "core/formats/levels/godot/text/text_resource.h"

#include <filesystem>
#include <map>
#include <set>

namespace camber::godot {

/// One file, the Godot project around it, and the warnings from reading them.
class Project {
public:
    explicit Project(std::unique_ptr<const TextResource> main);

    [[nodiscard]] const TextResource& main() const { return *m_main; }
    /// What project.godot holds.
    [[nodiscard]] ConfigFile settings() const;
    /// How another file of the project names this one: from "res://", or if it is outside, relative
    /// to `folder`.
    [[nodiscard]] std::string pathFor(const std::string& file, const std::string& folder) const;
    /// Whether the project was last saved by a Godot 4 older than 4.4.
    [[nodiscard]] bool predatesClosedCurves() const;
    /// The project's text scenes, apart from the main file.
    [[nodiscard]] std::vector<std::filesystem::path> otherScenes() const;
    /// The absolute name of an ext_resource's file: that with its uid, or else that at its path.
    /// Empty, with a warning, if it is not found.
    std::string locate(const Section& external);
    /// Null, with a warning, if it cannot be read. Each file is read once.
    const TextResource* load(const Section& external);
    /// The section that holds a resource's properties, in whichever file it is, or null.
    const Section* resource(Field reference);

    /// `part` is a view of the file's text.
    void warn(const TextResource& file, std::string_view part, Message message);
    void warn(const Section& section, Message message);
    void warn(Message message);
    [[nodiscard]] std::vector<Error> takeWarnings();
    /// The scenes and resources that have been read, and where those that are missing were sought.
    [[nodiscard]] std::vector<std::string> sources() const;

private:
    [[nodiscard]] std::filesystem::path findPath(const Section& external) const;
    std::filesystem::path findUid(const std::string& uid);

    std::unique_ptr<const TextResource> m_main;
    std::filesystem::path m_root; ///< Empty without a project.godot.
    std::map<const Section*, std::string> m_located;
    std::map<std::string, std::unique_ptr<const TextResource>> m_files;
    std::optional<std::map<std::string, std::filesystem::path>> m_uids;
    std::set<std::string> m_missing;
    std::vector<Error> m_warnings;
    int m_unlisted = 0;
};

/// The type of a resource, given what Project::resource() returned.
[[nodiscard]] std::string resourceType(const Section& resource);
/// In lower case, without the dot.
[[nodiscard]] std::string suffixOf(std::string_view file);

} // namespace camber::godot
