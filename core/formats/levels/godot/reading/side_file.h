#pragma once

// What is in a scene only to help with editing a level is kept beside it, in LEVEL.tscn.camber.
#include "core/formats/common/exchange.h"

namespace camber::godot {

/// A terrain, a backdrop, a picture or a locked shape, or a group of nothing else.
[[nodiscard]] bool isOnlyForEditing(const Scene& scene, const Node& node);

[[nodiscard]] inline std::string sideFileOf(const std::string& level)
{
    return level + ".camber";
}

/// On disk it is a Camber scene with a group for each entry. The group has the fields of Entry as
/// keys, and the entry's node as its child.
class SideFile {
public:
    /// Empty if the level has none.
    static Result<SideFile> read(const std::string& level,
                                 const std::map<std::string, std::string>& unwritten = {});
    explicit SideFile(const std::string& level) : m_name(sideFileOf(level)) {}

    /// Adds a node, with all that is below it.
    void add(const Scene& scene, NodeId id);
    /// Records how `node` is shown and named, where that differs from `plain`, the level's own
    /// node.
    void addView(const std::string& parentPath, const Node& node, const Node& plain);
    /// The export targets and the scene's other keys.
    void setSettings(const Node& root);
    /// Takes the settings of `other`, and the entries for nodes that this has none for.
    void addMissing(const SideFile& other);

    void applyTo(LoadedScene& loaded) const;
    [[nodiscard]] bool empty() const;
    [[nodiscard]] Exported::Companion companion() const;

private:
    struct Entry {
        NodeId node;       ///< In m_nodes.
        std::string under; ///< The path of its parent in the level.
        /// If set, the node is not added. It gives these properties to the level's node of its
        /// name.
        std::optional<std::vector<std::string>> overrides;
        std::optional<std::string> shownAs; ///< Another name for that node.
        bool viewOnly = false; ///< It says only whether that node is hidden, locked or clipped.
    };

    void addEntry(const Scene& from, Entry entry);
    [[nodiscard]] std::string pathOf(const Entry& entry) const;
    void applyViews(Scene& scene) const;

    std::string m_name;
    Scene m_nodes; ///< Its root has the settings.
    std::vector<Entry> m_entries;
};

} // namespace camber::godot
