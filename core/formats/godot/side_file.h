#pragma once

// What is in a scene only to help with editing a level is kept beside it, in LEVEL.tscn.camber.
#include "core/formats/exchange.h"

namespace camber::godot {

/// A terrain, a backdrop, a picture or a locked shape, or a group of nothing else.
[[nodiscard]] bool isOnlyForEditing(const Scene& scene, const Node& node);

/// A Camber scene with a group for each entry, whose one child is the entry.
class SideFile {
public:
    /// Empty if the level has none.
    static Result<SideFile> read(const std::string& level);
    explicit SideFile(const std::string& level);

    /// With all that is below it.
    void add(const Scene& scene, NodeId id);
    /// Whether one of the level's own boxes or models is hidden, unlocked or clipped.
    void addView(const Scene& scene, NodeId id);
    /// The export targets and the scene's other keys.
    void setSettings(const Node& root);
    /// Takes the settings of `other`, and the entries for nodes that this has none for.
    void addMissing(const SideFile& other);

    void applyTo(LoadedScene& loaded) const;
    [[nodiscard]] bool empty() const;
    [[nodiscard]] Exported::Companion companion() const;

private:
    NodeId addEntry(const std::string& parentPath, int dimension, bool view);

    std::string m_name;
    Scene m_entries;
};

/// Whether two nodes are shown alike, as far as addView() goes.
[[nodiscard]] bool sameView(const Node& a, const Node& b);

} // namespace camber::godot
