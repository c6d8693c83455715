#pragma once

// What menus, the tree and the inspector do to nodes. Each is one undo step.
#include "core/scene/nodes/property.h"
#include "undo/edit.h"

namespace camber::commands {

/// Sets a property within an open Edit, with what goes with it: a path opens and closes as by
/// setPathClosed(), and Terrain-RGB, which is in metres, resets the height scale and offset.
Result<> setProperty(Edit& edit, NodeId id, const Property& property, const Value& value);
[[nodiscard]] Value getProperty(const Scene& scene, const SceneCache& cache, NodeId id,
                                const Property& property);

/// The name is made legal and unique.
void rename(Document& document, NodeId id, const std::string& name);

/// Puts nodes before child `index` of `parent`, or last if that is -1. They keep their place in the
/// world, except that what is put on a follower is moved onto it.
void reparent(Document& document, const std::vector<NodeId>& nodes, NodeId parent, int index);

/// The selected points if there are any, and otherwise the selected nodes.
void deleteSelection(Document& document);
/// Every point of the selected path; with no path, every top-level node.
void selectAll(Document& document);
// The selected nodes all take the opposite of what the current one has.
void toggleVisible(Document& document);
void toggleLocked(Document& document);
/// The backdrops that toggleDimmed() works on: the topmost of the selected ones, or else of all.
[[nodiscard]] std::vector<NodeId> backdropsToDim(const Document& document);
void toggleDimmed(Document& document);

/// The selected markers, or else points, or else nodes. Copied points go after the last selected
/// one. Copied nodes aim at each other as the originals do, and get tracks of their own.
void duplicate(Document& document);
/// A copy of a path that shares its curve. With `mirror`, it is flipped along X about that place in
/// the world.
void duplicateLinked(Document& document, NodeId path, const std::optional<Vec3>& mirror);

/// The selected points or nodes as the text of a scene, in world space and with their tracks;
/// empty if there are none.
[[nodiscard]] std::string copy(const Document& document);
/// Copied points go into the selected path, after its selected point. Anything else, any scene's
/// text included, becomes new top-level nodes; or children, if they only make sense as such.
Result<> paste(Document& document, const std::string& text);

} // namespace camber::commands
