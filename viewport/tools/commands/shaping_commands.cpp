#include "viewport/tools/commands/shaping_commands.h"

#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/node_editor.h"
#include "core/scene/edits/parallel_curve.h"
#include "core/scene/edits/path_edits.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/edits/rounded_corners.h"
#include "core/scene/edits/tidying.h"
#include "core/scene/values/tile_grid.h"
#include "viewport/tools/common/movables.h"
#include "viewport/tools/common/node_edits.h"

#include <algorithm>
#include <numeric>

namespace camber::commands {

namespace {

std::vector<int> everyPointOf(const Curve3D& curve)
{
    std::vector<int> points(curve.pointCount());
    std::iota(points.begin(), points.end(), 0);
    return points;
}

/// Calls `change` with a copy of each path that has the points of its curve, waypoints too, and
/// with the points to change. It returns those to select, if it has renumbered them.
template <class Change>
void reshapePoints(Document& document, const QString& name, const Change& change)
{
    Edit edit(document, name);
    const std::vector<CurveTarget> targets = selectedPaths(document);
    const bool anyChosen = std::ranges::any_of(
        targets, [](const CurveTarget& target) { return !target.selectedPoints().empty(); });
    std::map<NodeId, std::vector<int>> selected = document.selection().allPoints();
    for (const CurveTarget& target : targets) {
        const std::vector<int> points =
            anyChosen ? target.selectedPoints() : everyPointOf(target.curve());
        if (points.empty() || target.path().route)
            continue;
        Path path = target.path();
        path.curve = target.curve();
        std::vector<int> renumbered = change(path, points, target);
        if (path.curve.pointCount() != target.curve().pointCount() || !renumbered.empty()) {
            selected[target.id()] = std::move(renumbered);
            edit.select(Selection::ofPoints(document.selection().nodes, selected));
        }
        if (target.hasHandles()) {
            edit.path(target.id()) = std::move(path);
            continue;
        }
        for (int index = 0; const NodeId waypoint : edit.scene().waypointsOf(target.id()))
            edit.node(waypoint).position = path.curve.point(index++).position;
    }
    edit.commit();
}

void mirrorPoints(Path& path, std::span<const int> points, const CurveTarget& target,
                  const Vec3& centre, int axis)
{
    Mat3 mirror = Mat3::Identity();
    mirror(axis, axis) = -1;
    const Mat3& toWorld = target.toWorld().linear();
    const Mat3 local = toWorld.inverse() * mirror * toWorld;
    const Vec3 middle = target.localPoint(centre);
    for (const int index : points) {
        CurvePoint3D point = path.curve.point(index);
        point.position += (local - Mat3::Identity()) * (point.position - middle);
        point.in = (local * point.in).array() + 0.0;
        point.out = (local * point.out).array() + 0.0;
        point.tilt = 0 - point.tilt;
        path.curve.setPoint(index, point);
    }
    for (const int index : points)
        refreshAutoAround(path.curve, index);
    if (std::ssize(points) == path.curve.pointCount())
        transformFacings(path.curve, local, target.dimension());
}

/// `arranged` moves the centres of the selection. Only their coordinates along `axis` are taken.
void arrange(Document& document, const QString& name, int dimension, int axis,
             const std::function<void(std::vector<Vec3>&)>& arranged)
{
    Edit edit(document, name);
    const Movables movables(document, dimension);
    std::vector<Vec3> centres;
    movables.move(edit, [&](const Movables::Item& item) {
        centres.push_back(item.centre);
        return item.place;
    });
    if (centres.size() < 2)
        return;
    arranged(centres);
    auto next = centres.begin();
    movables.move(edit, [&](const Movables::Item& item) {
        Vec3 place = item.place;
        place[axis] = (*next++)[axis] - (item.centre - item.place)[axis];
        return place;
    });
    edit.commit();
}

} // namespace

double usualRadius(const Document& document, const Curve3D& curve, int dimension,
                   std::span<const int> points, const ToolSettings& settings)
{
    if (settings.cornerRadius > 0)
        return settings.cornerRadius;
    if (const std::vector<RoundedCorner> corners = roundedCorners(curve); !corners.empty())
        return std::ranges::max(corners, {}, &RoundedCorner::radius).radius;
    if (const TileGrid* tiles = document.cache().tileGrid(dimension))
        return tiles->tileWidth;
    double shortest = HUGE_VAL;
    for (const int index : points) {
        for (const Side side : {Side::In, Side::Out}) {
            const int next = neighbourOf(curve, index, side);
            const double length = (curve.point(next).position - curve.point(index).position).norm();
            if (next >= 0 && length > 0)
                shortest = std::min(shortest, length);
        }
    }
    return std::isfinite(shortest) ? roundNumber(shortest / 4) : 1;
}

void roundCorners(Document& document, const ToolSettings& settings)
{
    reshapePoints(document, Tools::tr("Round Corners"),
                  [&](Path& path, const std::vector<int>& points, const CurveTarget& target) {
                      const double radius =
                          usualRadius(document, path.curve, target.dimension(), points, settings);
                      return target.isFreeForm() ? camber::roundCorners(path, points, radius)
                                                 : std::vector<int>();
                  });
}

void setCornerRadius(Edit& edit, NodeId path, std::span<const int> points, double radius)
{
    edit.select({{path},
                 radius > 0 ? camber::roundCorners(edit.path(path), points, radius)
                            : sharpenCorners(edit.path(path), points)});
}

void closeAsAdded(Document& document, const ToolSettings& settings)
{
    const CurveTarget target = *CurveTarget::selected(document);
    Edit edit(document, Tools::tr("Close Path"));
    NodeEditor editor = editorOf(edit);
    setPathClosed(editor, target.id(), true);
    edit.select(target.selecting(target.selectedPoints()));
    if (settings.addStyle == AddStyle::Rounded && target.isFreeForm()) {
        Path& path = edit.path(target.id());
        std::vector<int> ends{0, path.curve.pointCount() - 1};
        std::erase_if(ends, [&](int index) { return !isCorner(path.curve.point(index)); });
        camber::roundCorners(path, ends,
                             usualRadius(document, path.curve, target.dimension(), ends, settings));
        edit.select({{target.id()}});
    }
    edit.commit();
}

void straighten(Document& document)
{
    reshapePoints(document, Tools::tr("Straighten"),
                  [](Path& path, const std::vector<int>& points, const CurveTarget& target) {
                      camber::straighten(path, points, target.up());
                      return std::vector<int>();
                  });
}

double makeArc(Document& document)
{
    double radius = 0;
    reshapePoints(document, Tools::tr("Make Arc"),
                  [&](Path& path, const std::vector<int>& points, const CurveTarget& target) {
                      const MadeArc arc = target.isFreeForm()
                                              ? camber::makeArc(path, points, target.up())
                                              : MadeArc();
                      radius = arc.radius;
                      return target.selectedPoints().empty() ? std::vector<int>() : arc.points;
                  });
    return radius;
}

void smoothHeights(Document& document)
{
    reshapePoints(document, Tools::tr("Smooth Heights"),
                  [](Path& path, const std::vector<int>& points, const CurveTarget& target) {
                      if (target.dimension() == 3)
                          camber::smoothHeights(path, points,
                                                target.localVector(Vec3::UnitY()).normalized());
                      return std::vector<int>();
                  });
}

Reshaping offsetting(const Document& document, double distance)
{
    const CurveTarget current = *CurveTarget::selected(document);
    Reshaping job{.name = Tools::tr("Offset"),
                  .change = [distance, up = current.up()](
                                Path& path, const Transform&) { offsetPath(path, distance, up); },
                  .makesCopies = true};
    for (const CurveTarget& target : selectedPaths(document)) {
        if (target.isFreeForm() && target.dimension() == current.dimension())
            job.parts.push_back({target.id(), target.path(), target.toWorld()});
    }
    return job;
}

void flip(Document& document, int dimension, int axis)
{
    const Movables movables(document, dimension);
    if (selectedPaths(document).size() < document.selection().nodes.size()
        && !movables.arePoints()) {
        Edit edit(document, Tools::tr("Flip"));
        movables.move(edit, [&](const Movables::Item& item) {
            Vec3 place = item.place;
            place[axis] = 2 * movables.centre()[axis] - place[axis];
            return place;
        });
        for (const NodeId id : movables.nodes()) {
            Node& node = edit.node(id);
            node.rotation =
                (Vec3::Unit(axis) * 2 - Vec3::Ones()).cwiseProduct(node.rotation).array() + 0.0;
            node.scale[axis] *= -1;
        }
        edit.commit();
        return;
    }
    reshapePoints(document, Tools::tr("Flip"),
                  [&](Path& path, const std::vector<int>& points, const CurveTarget& target) {
                      mirrorPoints(path, points, target, movables.centre(), axis);
                      return std::vector<int>();
                  });
}

void align(Document& document, int dimension, int axis, const SnapGrid& grid)
{
    arrange(document, Tools::tr("Align"), dimension, axis, [&](std::vector<Vec3>& centres) {
        Box box;
        for (const Vec3& centre : centres)
            box.extend(centre);
        std::ranges::fill(centres, grid.nearest(box.center()));
    });
}

void distribute(Document& document, int dimension, int axis)
{
    arrange(document, Tools::tr("Distribute"), dimension, axis, [&](std::vector<Vec3>& centres) {
        std::vector<double*> order;
        order.reserve(centres.size());
        for (Vec3& centre : centres)
            order.push_back(&centre[axis]);
        std::ranges::stable_sort(order, {}, [](const double* value) { return *value; });
        for (std::size_t i = 1; i + 1 < order.size(); ++i)
            *order[i] =
                std::lerp(*order.front(), *order.back(), double(i) / double(order.size() - 1));
    });
}

void dropToGround(Document& document)
{
    Edit edit(document, Tools::tr("Fit to Ground"));
    const Movables movables(document, 3);
    const Ground ground = movables.groundBelow(document);
    movables.move(edit, [&](const Movables::Item& item) {
        return overGround(ground, item.place, item.standing).value_or(item.place);
    });
    edit.commit();
}

} // namespace camber::commands
