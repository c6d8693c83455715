#pragma once

// Build Along Path.
#include "undo/edit.h"
#include "viewport/tools/commands/create_commands.h"

namespace camber::commands {

/// Things that look right on a path with no files and no settings.
enum class Buildable {
    Road,
    Kerbs,
    Barriers,
    Rails,
    Pipe,
    Wall,
    Fence,
    TreeLine,
    Forest,
    Pillars,
    Bridge
};

/// The path that Build Along Path adds to: the selected one, or that of the selected sweep or
/// repeat.
[[nodiscard]] std::optional<NodeId> pathToBuildOn(const Document& document);
/// Why a thing cannot be built on that path, or empty.
[[nodiscard]] QString whyNotBuild(const Document& document, Buildable what);
/// One undo step. It goes beside any road that the path has.
void buildAlongPath(Document& document, Buildable what);
/// The same as a part of an edit. Returns the first node that it adds.
NodeId addBuildable(Edit& edit, NodeId path, Buildable what);

/// After one of a sweep's properties has been set. A new profile gets its usual size, a custom one
/// a shape to start from, points that had no widths get the sweep's, and what is beside a road
/// stays beside it.
void suitSweepToChange(Edit& edit, NodeId sweep, const Sweep& before);
/// Gives a new bridge the place where its sweep is furthest from the ground.
void suitNewBridge(const Document& document, NodeId sweep, AlongPath& along);

} // namespace camber::commands
