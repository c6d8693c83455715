#pragma once

#include "core/formats/levels/godot/text/project.h"

namespace camber::godot {

/// The names by which something in a project finds a level's nodes, so that renaming, moving or
/// deleting such a node would break it. It errs on the safe side: only the name is compared.
///
/// It looks in the level's properties and connections, in the animations and scripts that it links
/// to, in the scenes that it instances, and in the project's scenes that instance or inherit it.
class NamesInUse {
public:
    explicit NamesInUse(Project& project);

    [[nodiscard]] bool contains(const std::string& name) const
    {
        return m_unreadable || m_names.contains(name);
    }

private:
    /// The names at which a NodePath enters the level. Only later steps count; with none, all do.
    using EntryNames = std::set<std::string>;

    void addPath(std::string_view path, const EntryNames& entryNames);
    void addScript(std::string_view source, const EntryNames& entryNames);
    void addFile(const TextResource& file, const EntryNames& entryNames);
    void addLinked(const Section& external, const EntryNames& entryNames);
    void addUsersOfLevel();

    Project& m_project;
    std::set<std::string> m_names;
    std::set<std::pair<std::string, EntryNames>> m_seen;
    std::vector<std::unique_ptr<const TextResource>> m_users;
    bool m_unreadable = false; ///< A compressed animation may name any node.
};

} // namespace camber::godot
