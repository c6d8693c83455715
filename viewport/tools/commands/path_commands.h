#pragma once

// What menus and buttons do to the selected path. Each is one undo step, and does nothing if it
// does not apply. Those that work on points take the selected ones, and those that work on a whole
// path take all of selectedPaths().
#include "viewport/tools/common/curve_target.h"

#include <functional>

namespace camber::commands {

/// How a point shapes the curve, as a user chooses it: a HandleMode, or no handles at all.
enum class PointKind { Free, Aligned, Mirrored, Auto, Corner };
[[nodiscard]] PointKind kindOf(const CurvePoint3D& point);

/// The unlocked paths that are selected, or have a selected waypoint. The current one is last.
[[nodiscard]] std::vector<CurveTarget> selectedPaths(const Document& document);

/// Like toggleCarve(), it gives them all the state that the current one lacks.
void toggleClosed(Document& document);
void reverse(Document& document);
void applyScales(Document& document);
void toggleCarve(Document& document);
void setPointKind(Document& document, PointKind kind);
/// Makes the points corners, or smooth if they all are corners.
void toggleCorner(Document& document);
void resetTilt(Document& document);
/// Replaces one point as the point table does: handles keep to their mode.
void editPoint(Edit& edit, NodeId path, int index, const CurvePoint3D& point);

/// Every point, and then within the path's Max slope if it has one.
void fitToGround(Document& document);
/// A change to the selected paths that may be slow. It owns all that it needs, so work() can run on
/// another thread.
struct Reshaping {
    struct Part {
        NodeId node = NodeId::Root;
        Path before;
        Transform toWorld = Transform::Identity();
    };

    QString name;
    std::vector<Part> parts;
    std::function<void(Path&, const Transform& toWorld)> change;
    bool makesCopies = false; ///< The results are new paths, beside the old ones.

    /// One for each part.
    [[nodiscard]] std::vector<Path> work() const;
    /// Returns false, and changes nothing, if a path has been edited in the meantime.
    bool apply(Document& document, std::vector<Path> results) const;
};
// These leave out paths with no handles, and draping also 2D ones.
[[nodiscard]] Reshaping draping(const Document& document, double tolerance);
[[nodiscard]] Reshaping simplifying(const Document& document, double tolerance);
/// Extends the selected 2D path to a place, around the walls. If it has no clearance, it gets one
/// that suits the level. The path stays as it is if there is no way.
[[nodiscard]] Reshaping routing(const Document& document, const Vec3& goal);

void addPointAt(Document& document, const Vec3& world);
void deletePoints(Document& document);
void dissolvePoints(Document& document);
/// Halves each segment between selected points; with fewer than two selected, every segment.
void subdivide(Document& document);

void makeFirstPoint(Document& document);

/// Cuts an open path in two at the one selected point, or opens a closed one there.
void split(Document& document);
[[nodiscard]] bool canSplit(const Document& document);
/// Makes two selected open paths of one type into one. Followers of both stay.
void join(Document& document);
[[nodiscard]] bool canJoin(const Document& document);
/// Replaces a waypoint path by a Path3D of the same shape.
void convertWaypoints(Document& document);

} // namespace camber::commands
