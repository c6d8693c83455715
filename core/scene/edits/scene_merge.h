#pragma once

// Three-way merging of scenes, for when a file changes on disk while it is being edited. A node's
// identity is its id, so a scene that has just been read is first given the ids of an earlier one.
#include "core/scene/scene.h"

namespace camber {

using IdMap = std::unordered_map<NodeId, NodeId>;

/// For each node of `scene` that one of `others` has too, its id there. Nodes are matched by their
/// paths, trying `others` in order. One that was only renamed or only moved is matched in the
/// first.
[[nodiscard]] IdMap matchNodes(const Scene& scene, std::initializer_list<const Scene*> others);

/// `scene` under the ids in `ids`. A node that has none there gets a new one from `idSource`, which
/// is added to `ids`.
[[nodiscard]] Scene withIds(const Scene& scene, IdMap& ids, Scene& idSource);

[[nodiscard]] bool sameNodes(const Scene& a, const Scene& b);

/// One side's changes: a scene before and after them.
struct SceneChange {
    const Scene& before;
    const Scene& after;
};

struct MergedScene {
    Scene scene;
    /// The paths of the nodes that both sides changed in different ways. There `mine` has won. The
    /// scene's own settings have the empty path.
    std::vector<std::string> conflicts;
};

/// `mine.after` with their changes too, property by property and point by point. The two `before`
/// scenes may differ, by whatever a file's format does not keep.
[[nodiscard]] MergedScene mergeScenes(const SceneChange& mine, const SceneChange& theirs);

} // namespace camber
