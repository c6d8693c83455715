#pragma once

// What is in a scene only to help with editing a level is kept beside it, in LEVEL.tscn.camber.
#include "core/formats/exchange.h"

namespace camber::godot {

/// A terrain, a backdrop, a picture or a locked shape, or a group of nothing else.
[[nodiscard]] bool isOnlyForEditing(const Scene& scene, const Node& node);

[[nodiscard]] inline std::string sideFileOf(const std::string& level)
{
    return level + ".camber";
}

/// A Camber scene with a group for each entry, whose one child is the entry.
class SideFile {
public:
    /// Empty if the level has none.
    static Result<SideFile> read(const std::string& level,
                                 const std::map<std::string, std::string>& unwritten = {});
    explicit SideFile(const std::string& level);

    /// With all that is below it.
    void add(const Scene& scene, NodeId id);
    /// How `node` is shown, if that is not as `plain` is, which is what the level alone gives.
    void addView(const std::string& parentPath, const Node& node, const Node& plain);
    /// The export targets and the scene's other keys.
    void setSettings(const Node& root);
    /// Takes the settings of `other`, and the entries for nodes that this has none for.
    void addMissing(const SideFile& other);

    void applyTo(LoadedScene& loaded) const;
    [[nodiscard]] bool empty() const;
    [[nodiscard]] Exported::Companion companion() const;

private:
    void applyViews(Scene& scene) const;
    NodeId addEntry(const std::string& parentPath, int dimension);

    std::string m_name;
    Scene m_entries;
};

} // namespace camber::godot
