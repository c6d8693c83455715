#pragma once

#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/common/snapping.h"

// Giving the selection an exact form. Each is one undo step. Those that work on points take the
// selected ones, or with none selected, all those of the selected paths.

namespace camber::commands {

/// The radius that the settings give. If they give none: the largest that the path has already, or
/// else one tile, or else one that suits the sides at `points`.
[[nodiscard]] double usualRadius(const Document& document, const Curve3D& curve, int dimension,
                                 std::span<const int> points, const ToolSettings& settings);
void roundCorners(Document& document, const ToolSettings& settings);
/// Gives points of one path that radius, or with 0 makes them sharp, and selects them.
void setCornerRadius(Edit& edit, NodeId path, std::span<const int> points, double radius);
/// Closes the selected path as Add does, which rounds the two new corners if that is its style.
void closeAsAdded(Document& document, const ToolSettings& settings);

void straighten(Document& document);
/// Returns the radius of the current path's.
double makeArc(Document& document);
void smoothHeights(Document& document);
/// Makes a new path beside each selected one, `distance` to its right.
[[nodiscard]] Reshaping offsetting(const Document& document, double distance);

// These take the selected nodes too. `axis` is one of the world's.
/// Mirrors it about its own middle.
void flip(Document& document, int dimension, int axis);
/// Gives each the coordinate that is half way between the outermost, on the grid if there is one.
void align(Document& document, int dimension, int axis, const SnapGrid& grid);
/// Spaces them evenly between the outermost.
void distribute(Document& document, int dimension, int axis);
/// Stands the selected shapes and models on whatever is below them.
void dropToGround(Document& document);

} // namespace camber::commands
