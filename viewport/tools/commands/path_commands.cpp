#include "viewport/tools/commands/path_commands.h"

#include "core/scene/edits/fit_to_ground.h"
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/references.h"
#include "viewport/tools/common/node_edits.h"
#include "viewport/tools/common/tool_settings.h"

#include "core/analysis/route.h"
#include "core/scene/edits/rounded_corners.h"
#include "core/scene/values/tile_grid.h"
#include <numeric>
#include <ranges>
#include <unordered_set>

namespace camber::commands {
namespace {

enum class Needs { AnyPath, Handles };

template <class Change>
void editPath(Document& document, const QString& name, Needs needs, const Change& change)
{
    Edit edit(document, name);
    const std::optional<CurveTarget> target = CurveTarget::selected(document);
    if (target && (needs == Needs::AnyPath || target->hasHandles()))
        change(edit, *target);
    edit.commit();
}

template <class Change>
void editPathNodes(Document& document, const QString& name, const Change& change)
{
    Edit edit(document, name);
    NodeEditor editor = editorOf(edit);
    const std::vector<CurveTarget> targets = selectedPaths(document);
    Selection all;
    for (const CurveTarget& target : targets) {
        change(edit, editor, target);
        // With more points, the numbers of the selected ones would be those of others.
        if (target.hasHandles() && target.path().curve.pointCount() != target.curve().pointCount())
            edit.select({{target.id()}});
        all.nodes.push_back(target.id());
    }
    if (targets.size() > 1)
        edit.select(std::move(all));
    edit.commit();
}

template <class Change>
void editPaths(Document& document, const QString& name, const Change& change)
{
    editPathNodes(document, name, [&](Edit& edit, NodeEditor&, const CurveTarget& target) {
        change(edit, target);
    });
}

/// Adds a path in the same space as `id`, with none of its children.
NodeId addBeside(Edit& edit, NodeId id, Path path)
{
    const Node& old = edit.scene().node(id);
    path.source.clear();
    path.tiledId = 0;
    path.route = false;
    if (!typeInfo(old).hasWidth)
        path.color = freshPathColor(edit.scene());
    return edit.add(old.parent,
                    {.type = old.type,
                     .name = old.name,
                     .position = old.position,
                     .rotation = old.rotation,
                     .scale = old.scale,
                     .data = std::move(path)},
                    edit.scene().indexInParent(id) + 1);
}

std::vector<Reshaping::Part> partsWhere(const Document& document,
                                        bool (CurveTarget::*suits)() const)
{
    std::vector<Reshaping::Part> parts;
    for (const CurveTarget& target : selectedPaths(document)) {
        if ((target.*suits)())
            parts.push_back({target.id(), target.path(), target.toWorld()});
    }
    return parts;
}

} // namespace

PointKind kindOf(const CurvePoint3D& point)
{
    return isCorner(point) ? PointKind::Corner : static_cast<PointKind>(point.mode);
}

std::vector<CurveTarget> selectedPaths(const Document& document)
{
    const Scene& scene = document.scene();
    const std::vector<NodeId>& nodes = document.selection().nodes;
    std::vector<CurveTarget> paths;
    std::unordered_set<NodeId> seen;
    for (const NodeId selected : std::views::reverse(nodes)) {
        const Node& node = scene.node(selected);
        if (!node.as<Path>() && !scene.isWaypoint(node.id))
            continue;
        const NodeId id = node.as<Path>() ? node.id : node.parent;
        if (!document.cache().placement(id).locked && seen.insert(id).second)
            paths.emplace_back(document, id);
    }
    std::ranges::reverse(paths);
    return paths;
}

void toggleClosed(Document& document)
{
    const std::optional<CurveTarget> current = CurveTarget::selected(document);
    const bool closed = current && !current->curve().closed();
    editPathNodes(document, closed ? Tools::tr("Close Path") : Tools::tr("Open Path"),
                  [closed](Edit&, NodeEditor& editor, const CurveTarget& target) {
                      setPathClosed(editor, target.id(), closed);
                  });
}

void applyScales(Document& document)
{
    editPaths(document, Tools::tr("Apply Scale"),
              [](Edit& edit, const CurveTarget& target) { applyScale(edit, target.id()); });
}

void reverse(Document& document)
{
    editPathNodes(document, Tools::tr("Reverse Path"),
                  [](Edit& edit, NodeEditor& editor, const CurveTarget& target) {
                      std::vector<int> points = target.selectedPoints();
                      reversePathNode(editor, target.id());
                      for (int& index : points)
                          index = target.curve().pointCount() - 1 - index;
                      if (target.hasHandles())
                          edit.select(target.selecting(points));
                  });
}

void toggleCarve(Document& document)
{
    const std::optional<CurveTarget> current = CurveTarget::selected(document);
    const bool carve = current && !current->path().carve;
    editPaths(document, carve ? Tools::tr("Carve") : Tools::tr("Stop Carving"),
              [carve](Edit& edit, const CurveTarget& target) {
                  if (target.isRiver())
                      edit.path(target.id()).carve = carve;
              });
}

void setPointKind(Document& document, PointKind kind)
{
    const QString name = kind == PointKind::Corner ? Tools::tr("Make Corner")
                         : kind == PointKind::Auto ? Tools::tr("Make Smooth")
                                                   : Tools::tr("Set Handle Mode");
    Edit edit(document, name);
    std::map<NodeId, std::vector<int>> selected = document.selection().allPoints();
    for (auto& [id, points] : selected) {
        if (document.cache().placement(id).locked)
            continue;
        Path& path = edit.path(id);
        // A rounded corner counts as one point, at its apex.
        const auto isRounded = [&](int index) {
            return roundedCornerWith(path.curve, index).has_value();
        };
        if ((kind == PointKind::Corner || kind == PointKind::Auto)
            && std::ranges::any_of(points, isRounded))
            points = sharpenCorners(path, points);
        for (const int index : points) {
            if (kind == PointKind::Corner)
                makeCorner(path.curve, index);
            else
                setHandleMode(path.curve, index, static_cast<HandleMode>(kind));
        }
    }
    edit.select(Selection::ofPoints(document.selection().nodes, selected));
    edit.commit();
}

void toggleCorner(Document& document)
{
    if (const std::optional<CurveTarget> target = CurveTarget::selected(document)) {
        const bool corners = std::ranges::all_of(target->selectedPoints(), [&](int index) {
            return isCorner(target->curve().point(index));
        });
        setPointKind(document, corners ? PointKind::Auto : PointKind::Corner);
    }
}

void resetTilt(Document& document)
{
    Edit edit(document, Tools::tr("Reset Tilt"));
    for (const auto& [id, points] : document.selection().allPoints()) {
        for (const int index : document.cache().placement(id).locked ? std::vector<int>() : points)
            edit.path(id).curve.setPointTilt(index, 0);
    }
    edit.commit();
}

void editPoint(Edit& edit, NodeId path, int index, const CurvePoint3D& point)
{
    const CurveTarget target(edit.document(), path);
    const CurvePoint3D before = target.curve().point(index);
    if (point.position != before.position)
        target.setPosition(edit, index, point.position);
    if (!target.hasHandles())
        return;
    Curve3D& curve = edit.path(path).curve;
    for (const Side side : {Side::In, Side::Out}) {
        if (handleOf(point, side) != handleOf(before, side))
            moveHandle(curve, index, side, handleOf(point, side));
    }
    curve.setPointTilt(index, point.tilt);
    curve.setPointWidth(index, point.width);
    curve.setPointDepth(index, point.depth);
}

void fitToGround(Document& document)
{
    editPaths(document, Tools::tr("Fit to Ground"), [&](Edit& edit, const CurveTarget& target) {
        if (target.dimension() != 3)
            return;
        std::vector<int> all(target.curve().pointCount());
        std::iota(all.begin(), all.end(), 0);
        Path fitted = target.path();
        fitted.curve = target.curve();
        camber::fitToGround(fitted, all, target.toWorld(), document.cache().groundFor(target.id()));
        limitSlope(fitted, target.toWorld());
        if (target.hasHandles()) {
            edit.path(target.id()) = fitted;
            return;
        }
        const std::vector<NodeId> waypoints = edit.scene().waypointsOf(target.id());
        for (const int index : all)
            edit.node(waypoints[index]).position = fitted.curve.point(index).position;
    });
}

std::vector<Path> Reshaping::work() const
{
    std::vector<Path> results;
    results.reserve(parts.size());
    for (const Part& part : parts)
        change(results.emplace_back(part.before), part.toWorld);
    return results;
}

bool Reshaping::apply(Document& document, std::vector<Path> results) const
{
    const Scene& scene = document.scene();
    const auto unchanged = [&](const Part& part) {
        const Path* now = scene.contains(part.node) ? scene.node(part.node).as<Path>() : nullptr;
        return now && *now == part.before;
    };
    if (document.editing() || !std::ranges::all_of(parts, unchanged))
        return false;
    Edit edit(document, name);
    if (makesCopies) {
        Selection copies;
        for (std::size_t i = 0; i < parts.size(); ++i) {
            if (results[i].curve.pointCount() > 1)
                copies.nodes.push_back(addBeside(edit, parts[i].node, std::move(results[i])));
        }
        if (!copies.nodes.empty())
            edit.select(copies);
        edit.commit();
        return true;
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        // The numbers of the selected points would now be those of others.
        if (results[i].curve.pointCount() != parts[i].before.curve.pointCount())
            edit.select({document.selection().nodes});
        edit.path(parts[i].node) = std::move(results[i]);
    }
    edit.commit();
    return true;
}

Reshaping draping(const Document& document, double tolerance)
{
    return {Tools::tr("Drape"), partsWhere(document, &CurveTarget::hasTilt),
            [tolerance, ground = document.ground()](Path& path, const Transform& toWorld) {
                drape(path, toWorld, ground, tolerance);
            }};
}

Reshaping routing(const Document& document, const Vec3& goal)
{
    const CurveTarget target = *CurveTarget::selected(document);
    const TileGrid* grid = document.cache().tileGrid(2);
    // It then fits through a gap of one tile.
    const double usual = grid ? std::ceil(0.35 * std::abs(grid->steps.determinant())
                                          / grid->steps.colwise().norm().maxCoeff())
                              : 8;
    return {Tools::tr("Route Around Walls"),
            {{target.id(), target.path(), target.toWorld()}},
            [goal, usual, walls = wallsOf(document.scene(), document.cache())](
                Path& path, const Transform& toWorld) {
                Path routed = path;
                routed.minClearance = path.minClearance > 0 ? path.minClearance : usual;
                if (routeAroundWalls(routed, toWorld, goal.head<2>(), walls))
                    path = std::move(routed);
            }};
}

Reshaping simplifying(const Document& document, double tolerance)
{
    return {Tools::tr("Simplify"), partsWhere(document, &CurveTarget::hasHandles),
            [tolerance](Path& path, const Transform&) { simplifyPath(path, tolerance); }};
}

void addPointAt(Document& document, const Vec3& world)
{
    editPath(document, Tools::tr("Add Point"), Needs::AnyPath,
             [&](Edit& edit, const CurveTarget& target) { target.addPoint(edit, world); });
}

void deletePoints(Document& document)
{
    editPath(document, {}, Needs::AnyPath, [](Edit& edit, const CurveTarget& target) {
        const std::vector<int> points = target.selectedPoints();
        const Selection selection = edit.document().selection();
        edit.rename(points.size() == 1 && selection.otherPoints.empty()
                        ? Tools::tr("Delete Point")
                        : Tools::tr("Delete Points"));
        target.removePoints(edit, points);
        for (const auto& [id, others] : selection.otherPoints) {
            camber::removePoints(edit.path(id), others);
            edit.select({selection.nodes});
        }
    });
}

void dissolvePoints(Document& document)
{
    editPath(document, Tools::tr("Dissolve"), Needs::Handles,
             [](Edit& edit, const CurveTarget& target) {
                 for (const auto& [id, points] : edit.document().selection().allPoints())
                     camber::dissolvePoints(edit.path(id), points);
                 edit.select({{target.id()}});
             });
}

void subdivide(Document& document)
{
    editPathNodes(document, Tools::tr("Subdivide"),
                  [](Edit& edit, NodeEditor& editor, const CurveTarget& target) {
                      const std::vector<int> points = target.selectedPoints();
                      const auto chosen = [&](int index) {
                          return points.size() < 2
                                 || std::ranges::binary_search(points,
                                                               index % target.curve().pointCount());
                      };
                      std::vector<SegmentCut> cuts;
                      for (int i = 0; i < target.curve().segmentCount(); ++i) {
                          if (chosen(i) && chosen(i + 1))
                              cuts.push_back({i, 0.5});
                      }
                      target.splitSegments(edit, editor, cuts);
                      edit.select({{target.id()}});
                  });
}

void makeFirstPoint(Document& document)
{
    editPath(document, Tools::tr("Make First Point"), Needs::AnyPath,
             [](Edit& edit, const CurveTarget& target) {
                 const std::vector<int> points = target.selectedPoints();
                 if (points.size() != 1 || !target.curve().closed())
                     return;
                 NodeEditor editor = editorOf(edit);
                 startPathAt(editor, target.id(), points.front());
                 edit.select(target.selecting({0}));
             });
}

void convertWaypoints(Document& document)
{
    const std::unordered_set<NodeId> referred = referredNodes(document.scene());
    editPaths(document, Tools::tr("Convert to Path"), [&](Edit& edit, const CurveTarget& target) {
        if (target.hasHandles())
            return;
        // Only bare points go. One that carries anything, or that another node refers to,
        // stays as an ordinary child.
        std::vector<NodeId> bare;
        for (const NodeId id : edit.scene().waypointsOf(target.id())) {
            Node& waypoint = edit.node(id);
            waypoint.channels.clear();
            if (waypoint.type == NodeType::Node3D && waypoint.children.empty()
                && waypoint.otherKeys.empty() && waypoint.otherProperties.empty()
                && waypoint.script.empty() && !referred.contains(id))
                bare.push_back(id);
        }
        edit.removeAll(bare);
        Node& node = edit.node(target.id());
        node.type = NodeType::Path3D;
        node.as<Path>()->curve = target.curve();
        node.as<Path>()->smooth = Path{}.smooth;
        node.as<Path>()->centripetal = Path{}.centripetal;
        std::erase_if(node.otherKeys, [](const OtherKey& other) { return other.key == "points"; });
        edit.select({{target.id()}});
    });
}

} // namespace camber::commands
