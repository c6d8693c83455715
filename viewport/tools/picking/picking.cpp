#include "viewport/tools/picking/picking.h"
#include "core/ground/ray_probe.h"

#include "core/scene/cache/bounds.h"
#include "viewport/tools/common/snapping.h"
#include "viewport/tools/timing/marker_pins.h"
#include <ranges>

namespace camber {
namespace {

constexpr double knobReach = 9;
constexpr double lineReach = 7;

NearestHandle nearestOnCurve(const CurveTarget& target, const ViewCamera& camera, const Vec2& pixel,
                             double reach)
{
    const Projector projector(camera, target.toWorld());
    NearestHandle nearest{reach};
    const PixelBox around(Vec2(pixel.array() - reach), Vec2(pixel.array() + reach));
    projector.flatten(target.curve(), around, [&](const CurvePiece& piece) {
        if (!projector.inFront(piece.from) || !projector.inFront(piece.to))
            return;
        const Vec2 from = projector.pixel(piece.from);
        const Vec2 to = projector.pixel(piece.to);
        const double seen = nearestFraction(pixel, from, to);
        const double t =
            std::lerp(piece.fromT, piece.toT, projector.unforeshorten(piece.from, piece.to, seen));
        nearest.offer({Handle::Kind::Curve, target.id(), piece.segment, t},
                      (from + (to - from) * seen - pixel).norm());
    });
    return nearest;
}

/// The same, but anywhere on a rope, a strip or a river counts as just within reach.
NearestHandle nearestOnStroke(const CurveTarget& target, const ViewCamera& camera,
                              const Vec2& pixel, double reach)
{
    const NearestHandle line = nearestOnCurve(target, camera, pixel, reach);
    if (line.found() || !(target.path().lineWidth > 0 || target.isRiver()))
        return line;
    const NearestHandle wide = nearestOnCurve(target, camera, pixel, camera.size.y() / 2);
    if (!wide.found())
        return line;
    const auto& [kind, node, segment, t] = wide.handle;
    const Curve3D& curve = target.curve();
    const Vec3 world = target.worldOnSegment(segment, t);
    double width = target.path().lineWidth;
    double across = wide.distance * camera.unitsPerPixel(world);
    if (target.isRiver()) {
        width = std::lerp(curve.point(segment).width,
                          curve.point(neighbourOf(curve, segment, Side::Out)).width, t);
        const std::optional<Vec3> water = hitPlane(camera.rayThrough(pixel), world, Vec3::UnitY());
        across = water ? (*water - world).norm() : HUGE_VAL;
    }
    return across <= width / 2 * target.toWorld().linear().col(0).norm()
               ? NearestHandle{reach - 0.01, wide.handle}
               : line;
}

template <class Visitor>
void forEachPointOnScreen(const CurveTarget& target, const ViewCamera& camera, const Visitor& visit)
{
    const Projector projector(camera, target.toWorld());
    const Curve3D& curve = target.curve();
    for (int i = 0; i < curve.pointCount(); ++i) {
        if (const Vec3 view = projector.view(curve.point(i).position); projector.inFront(view))
            visit(i, projector.pixel(view));
    }
}

/// How far along a ray it enters a node's body.
std::optional<double> enterBody(const Box& body, const Transform& toWorld, const Ray& ray)
{
    const Mat3 toLocal = toWorld.linear().inverse();
    if (body.isEmpty() || !toLocal.allFinite())
        return std::nullopt;
    const Vec3 origin = toLocal * (ray.origin - toWorld.translation());
    const Vec3 direction = toLocal * ray.direction;
    double enter = 0;
    double leave = HUGE_VAL;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = (body.min()[axis] - origin[axis]) / direction[axis];
        const double high = (body.max()[axis] - origin[axis]) / direction[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

auto pickablePlacements(const Document& document, int dimension)
{
    return std::views::filter(document.cache().placements().subspan(1),
                              [&document, dimension](const SceneCache::Placement& placed) {
                                  return placed.visible && !placed.locked
                                         && document.scene().node(placed.id).dimension()
                                                == dimension;
                              });
}

} // namespace

Handle pickOnPath(const CurveTarget& target, const ToolSettings& settings, const ViewCamera& camera,
                  const Vec2& pixel)
{
    const PointHandles handles(target, settings, camera);
    NearestHandle knob{knobReach};
    const bool marking = settings.mode == ToolMode::Mark;
    const bool showsPins =
        target.curve().pointCount() > 0
        && (settings.selecting() || marking || settings.mode == ToolMode::Delete);
    for (int i = 0; showsPins && i < std::ssize(target.curve().markers()); ++i) {
        const Handle pin{Handle::Kind::Pin, target.id(), i};
        knob.offer(pin, pixelDistance(camera, PointHandles::position(target, pin, camera), pixel)
                            - (i == target.selectedMarker() ? 0.5 : 0));
        if (settings.selecting() && showsFacing(target, i))
            knob.offer({Handle::Kind::Facing, target.id(), i},
                       pixelDistance(camera, facingTip(target, i, camera), pixel));
    }
    if (marking) {
        if (knob.found() || !nearestOnCurve(target, camera, pixel, 4 * lineReach).found())
            return knob.handle;
        return placeOnCurve(target, camera, pixel, true);
    }
    forEachPointOnScreen(target, camera, [&](int index, const Vec2& seen) {
        // Of points on top of each other, the selected one is meant.
        if ((seen - pixel).squaredNorm() < knobReach * knobReach) {
            knob.offer({Handle::Kind::Point, target.id(), index},
                       (seen - pixel).norm() - (handles.isSelected(index) ? 0.5 : 0));
        }
    });
    for (const Handle& handle : handles.knobs()) {
        // From afar a rounded corner's apex and its ends run together, and the corner is meant.
        knob.offer(handle,
                   pixelDistance(camera, PointHandles::position(target, handle, camera), pixel)
                       - (handle.kind == Handle::Kind::Apex ? 3 : 0));
    }
    if (knob.found())
        return knob.handle;

    NearestHandle line = nearestOnStroke(
        target, camera, pixel, settings.mode == ToolMode::Insert ? 4 * lineReach : lineReach);
    for (const Handle& handle : handles.knobs()) {
        if (handle.kind != Handle::Kind::Tilt)
            continue;
        const TiltRing ring(target, handle.index, camera);
        const double step = radians(360) / TiltRing::pieces;
        for (int i = 0; i < TiltRing::pieces; ++i)
            line.offer(handle,
                       pixelDistance(camera, ring.at(i * step), ring.at((i + 1) * step), pixel));
    }
    return line.handle;
}

Handle pickOnOtherPaths(const Document& document, int dimension, const ViewCamera& camera,
                        const Vec2& pixel)
{
    NearestHandle point{knobReach};
    for (const CurveTarget& path : CurveTarget::others(document, dimension)) {
        forEachPointOnScreen(path, camera, [&](int index, const Vec2& seen) {
            point.offer({Handle::Kind::Point, path.id(), index}, (seen - pixel).norm());
        });
    }
    return point.handle;
}

Handle pickOnCurve(const CurveTarget& target, const ViewCamera& camera, const Vec2& pixel,
                   double reach)
{
    return nearestOnCurve(target, camera, pixel, reach).handle;
}

Handle placeOnCurve(const CurveTarget& target, const ViewCamera& camera, const Vec2& pixel,
                    bool toPoints)
{
    NearestHandle nearest = nearestOnCurve(target, camera, pixel, 4 * lineReach);
    if (!nearest.found())
        nearest = nearestOnCurve(target, camera, pixel, camera.size.norm());
    Handle place = nearest.handle;
    if (!toPoints || !nearest.found())
        return place;
    const std::optional<Vec2> seen = camera.project(target.worldOnSegment(place.index, place.t));
    const int end = place.t < 0.5 ? 0 : 1;
    const Vec3 point = target.worldPoint((place.index + end) % target.curve().pointCount());
    if (seen && pixelDistance(camera, point, *seen) < 6)
        place.t = end;
    return place;
}

Handle pickNode(const Document& document, const SceneCache& shown, int dimension,
                const ViewCamera& camera, const Pointer& pointer)
{
    const std::optional<GroundHit> ground =
        dimension == 3 ? document.cache().carvedGround().raycast(pointer.ray) : std::nullopt;
    const auto inSight = [&](const Vec3& world) {
        // What lies on a slope is a little behind the ground beside it.
        const double slack = 8 * lineReach * camera.unitsPerPixel(world);
        return !ground || (world - ground->position).dot(pointer.ray.direction) < slack;
    };

    NearestHandle marker{knobReach};
    NearestHandle body{HUGE_VAL};
    NearestHandle line{lineReach};
    const std::optional<CurveTarget> edited = CurveTarget::editable(document);
    for (const SceneCache::Placement& placed : pickablePlacements(document, dimension)) {
        const Node& node = document.scene().node(placed.id);
        const Geometry& geometry = document.cache().geometry(placed.id);
        if (geometry.isBackground || geometry.isGround || node.along() || geometry.material
            || (edited && node.id == edited->id()))
            continue;
        const Transform& toWorld = shown.toWorld(node.id);
        const Handle handle{Handle::Kind::Node, node.id};
        if (node.as<Path>()) {
            const CurveTarget path(document, node.id);
            const NearestHandle place = nearestOnStroke(path, camera, pointer.pixel, lineReach);
            if (place.found() && inSight(path.worldOnSegment(place.handle.index, place.handle.t)))
                line.offer(handle, place.distance);
        } else if (!geometry.body.isEmpty()) {
            // In 2D all are equally far, and the last is drawn on top.
            const std::optional<double> enter = enterBody(geometry.body, toWorld, pointer.ray);
            if (enter && dimension == 2)
                body.handle = handle;
            else if (enter && inSight(pointer.ray.at(*enter)))
                body.offer(handle, *enter);
        } else if (inSight(toWorld.translation())) {
            // A route's follower starts on its first stop, which is the one that can be dragged.
            const Path* above = document.scene().node(node.parent).as<Path>();
            marker.offer(handle, pixelDistance(camera, toWorld.translation(), pointer.pixel)
                                     - (above && above->route && node.as<Group>() ? 2 : 0));
        }
    }
    // A selected model can be dragged, unless it fills the view as a level does.
    if (const NodeId owner{ground ? ground->owner : 0};
        !marker.found() && !body.found() && !line.found() && document.selection().contains(owner)
        && document.scene().node(owner).as<Backdrop>() && !document.cache().placement(owner).locked
        && boundsOf(document.scene(), document.cache(), owner).sizes().norm()
               < 0.6 * camera.size.y() * camera.unitsPerPixel(ground->position))
        return {Handle::Kind::Node, owner};
    return marker.found() ? marker.handle : body.found() ? body.handle : line.handle;
}

std::optional<NodeId> pickBuilt(const Document& document, int dimension, const Ray& ray)
{
    const std::optional<GroundHit> ground =
        dimension == 3 ? document.cache().carvedGround().raycast(ray) : std::nullopt;
    double nearest = ground ? ground->distance * (1 + 1e-9) : HUGE_VAL;
    std::optional<NodeId> found;
    for (const SceneCache::Placement& placed : pickablePlacements(document, dimension)) {
        const Geometry& geometry = document.cache().geometry(placed.id);
        if (!document.scene().pathAlong(placed.id))
            continue;
        const auto offer = [&](const Geometry::MeshPart& part, const Transform& toWorld) {
            // In 2D all are equally far, and the last is drawn on top.
            RayProbe probe(ray, toWorld * part.toNode, dimension == 2 ? -HUGE_VAL : 0,
                           dimension == 2 ? HUGE_VAL : nearest);
            if (probe.canHit())
                part.mesh->search(probe);
            if (probe.hit())
                nearest = probe.distance(), found = placed.id;
        };
        for (const Geometry::MeshPart& part : geometry.meshes)
            offer(part, placed.toWorld);
        for (const PlacedCopy& copy : geometry.instancedCopies()) {
            for (const Geometry::MeshPart& part : geometry.variants[copy.variant].meshes)
                offer(part, placed.toWorld * copy.toNode);
        }
    }
    return found;
}

std::optional<NodeId> pickBackground(const Document& document, int dimension, const Ray& ray)
{
    std::optional<NodeId> found;
    if (dimension == 3) {
        const std::optional<GroundHit> hit = document.cache().carvedGround().raycast(ray);
        if (hit && !document.cache().placement(NodeId{hit->owner}).locked)
            found = NodeId{hit->owner};
        return found;
    }
    for (const SceneCache::Placement& placed : pickablePlacements(document, dimension)) {
        const Geometry& geometry = document.cache().geometry(placed.id);
        if (geometry.isBackground && !geometry.isLevel
            && enterBody(geometry.body, placed.toWorld, ray))
            found = placed.id;
    }
    return found;
}

std::vector<int> pointsInBox(const CurveTarget& target, const ViewCamera& camera,
                             const PixelBox& box)
{
    std::vector<int> points;
    forEachPointOnScreen(target, camera, [&](int index, const Vec2& seen) {
        if (box.contains(seen))
            points.push_back(index);
    });
    return points;
}

std::vector<NodeId> nodesInBox(const Document& document, int dimension, const ViewCamera& camera,
                               const PixelBox& box)
{
    std::vector<NodeId> nodes;
    for (const SceneCache::Placement& placed : pickablePlacements(document, dimension)) {
        const Geometry& geometry = document.cache().geometry(placed.id);
        const std::optional<Vec2> origin = camera.project(placed.toWorld.translation());
        if (document.scene().node(placed.id).as<Path>()
                ? !pointsInBox({document, placed.id}, camera, box).empty()
                : !geometry.isBackground && !document.scene().node(placed.id).along()
                      && !geometry.material && origin && box.contains(*origin))
            nodes.push_back(placed.id);
    }
    // A box around a path means the path, not also its followers and waypoints.
    return Selection{nodes}.topNodes(document.scene());
}

} // namespace camber
