#pragma once

// What is in a scene only to help with editing a level is kept beside it, in a file of its name
// with ".camber" added.
#include "core/formats/common/exchange.h"

namespace camber {

/// A terrain, a backdrop, a picture or a locked shape, or a group of nothing else.
[[nodiscard]] bool isOnlyForEditing(const Scene& scene, const Node& node);
/// Whether it is a model, a picture or a scene that a follower carries, and so a part of the game.
[[nodiscard]] bool isCargo(const Scene& scene, const Node& node);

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
    /// The file to write for an update of the level, or none if it is to stay as it is. Unless the
    /// whole level is being saved, what the old one has for other nodes is kept.
    Result<std::vector<Exported::Companion>> replacement(const ExportSource& source);
    /// Gives an updated level the side file that it needs as `to`, in place of that for `from`.
    static void moveWith(Exported& level, const std::string& from, const std::string& to);

    /// The paths in the level of the nodes that its entries are for, or go under.
    [[nodiscard]] std::vector<std::string> mentionedPaths() const;
    /// Calls `visit(node, under)` for each node that it adds. `under` is the path of the parent of
    /// an entry's top node, and null below that.
    void forEachAdded(const std::function<void(const Node&, std::string* under)>& visit);

    void applyTo(LoadedScene& loaded) const;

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

    [[nodiscard]] bool empty() const;
    [[nodiscard]] Exported::Companion companion() const;
    /// Takes the settings of `other`, and the entries for nodes that this has none for.
    void addMissing(const SideFile& other);
    void addEntry(const Scene& from, Entry entry);
    [[nodiscard]] std::string pathOf(const Entry& entry) const;
    void applyViews(Scene& scene) const;

    std::string m_name;
    Scene m_nodes; ///< Its root has the settings.
    std::vector<Entry> m_entries;
};

} // namespace camber
