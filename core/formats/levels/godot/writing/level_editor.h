#pragma once

#include "core/formats/levels/godot/reading/level.h"
#include "core/formats/levels/godot/text/patch.h"
#include "core/formats/levels/godot/writing/names_in_use.h"

namespace camber::godot {

/// A node or a resource, old or new, whose properties can be set.
struct Target {
    Fields fields{{}}; ///< As they were read.
    Patch::Draft* draft = nullptr;
    int source = -1; ///< In the tree, unless it is new.
    std::string path = ".";
};

/// Changes a level in Godot's terms: it overrides what is inherited and copies what is shared.
class LevelEditor {
public:
    explicit LevelEditor(Level& level);

    [[nodiscard]] Patch& patch() { return m_patch; }
    [[nodiscard]] const TextResource& file() const { return m_file; }
    [[nodiscard]] Dialect dialect() const { return m_dialect; }
    [[nodiscard]] Target node(int source) const;
    [[nodiscard]] Target resource(const Section& section);
    [[nodiscard]] const std::string& nameOf(int source) const;
    [[nodiscard]] const NodeTree& tree() const { return m_level.tree; }

    /// `wanted` made legal and different from its siblings, and taken.
    std::string claimName(const Target& parent, const std::string& wanted);
    Target addNode(const Target& parent, const std::string& name, const std::string& type);
    Target addResource(const std::string& type, const Target& holder,
                       const Section* before = nullptr);

    /// Makes a node's CamberBuilt child an instance of the scene at `path`, or with none removes
    /// it.
    void setBuiltScene(const Target& node, const std::string& path);
    /// Whether a node is new, or is the file's own and not that of a scene that it has an instance
    /// of.
    [[nodiscard]] bool owns(const Target& node) const
    {
        return node.source < 0 || isDefinedHere(node.source);
    }

    /// Does nothing if that is the value already.
    void set(Target& target, const Setting& setting);
    void setPlacement(Target& target, const Placement& placement, int dimension, bool turned);
    /// Returns the file that the resource was in, if the node had to be given a copy of its own.
    std::string setResource(Target& target, const HeldResource& now, const HeldResource* before);

    /// Whether a node is not inherited, and nothing finds it by name.
    bool canRename(int source);
    /// Whether a node can be renamed, and no NodePath in its branch leads out of that.
    bool canMove(int source) { return source > 0 && canRename(source) && !leadsOut(source, 0); }
    /// Announces a rename(), so that a sibling may take the old name.
    void freeName(int source) { m_freedNames.insert(source); }
    /// Announces a move(), so that the old parent may be removed without the node.
    void detach(int source);

    /// Returns false, having done nothing, unless canRename().
    bool rename(int source, const std::string& wanted);
    /// Moves a whole branch. A rename() must follow, which claims a name there.
    void move(int source, const Target& parent);
    /// Refuses unless canRename(), and Camber showed the node, its properties and all that is below
    /// it.
    bool remove(int source);

    [[nodiscard]] std::string finish();

private:
    [[nodiscard]] std::string pathOf(int source) const;
    [[nodiscard]] bool isDefinedHere(int source) const;
    [[nodiscard]] bool hasNewPath(int source) const;
    /// Those of its children in the file that are still its own.
    [[nodiscard]] std::vector<int> remainingChildren(int source) const;
    [[nodiscard]] bool leadsOut(int source, int depth) const;
    void moveSections(int source);
    bool canRemove(int source);
    void removeBranch(int source);
    /// Removes the listing of the scene that a CamberBuilt node is an instance of, unless others
    /// use it.
    void releaseBuiltScene(const Section& section);
    void releaseResources(const Section& section);
    void openInstancesAbove(int source);
    Patch::Draft& draftOf(Target& target);

    Level& m_level;
    const TextResource& m_file;
    Dialect m_dialect;
    Patch m_patch;
    std::vector<bool> m_editable; ///< For each node of the tree: it is shown, and not as scenery.
    std::map<int, std::string> m_renamed;
    std::map<int, Patch::Draft*> m_overrides;
    std::map<std::string, std::set<std::string>> m_childNames;
    std::map<int, Target> m_newParents;
    std::set<int> m_detached;
    std::set<int> m_freedNames;
    std::optional<NamesInUse> m_namesInUse;
};

} // namespace camber::godot
