#include "core/base/input_limits.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/levels/tiled/tiled_map.h"
#include "core/formats/outlines/plan_view.h"
#include <unordered_set>

namespace camber {
namespace {

/// Appends all but the first point of a polyline for a cubic, by halving. No place on a cubic is
/// further from its chord than three quarters as far as its handles are.
void flattenCubic(const std::array<Vec2, 4>& c, double tolerance, int depth, std::vector<Vec2>& out)
{
    const double reach =
        std::max(distanceToSegment(c[1], c[0], c[3]), distanceToSegment(c[2], c[0], c[3]));
    if (0.75 * reach <= tolerance || depth == 0 || std::ssize(out) > limits::points) {
        out.push_back(c[3]);
        return;
    }
    const Vec2 first = (c[0] + c[1]) / 2;
    const Vec2 middle = (c[1] + c[2]) / 2;
    const Vec2 last = (c[2] + c[3]) / 2;
    const Vec2 before = (first + middle) / 2;
    const Vec2 after = (middle + last) / 2;
    const Vec2 split = (before + after) / 2;
    flattenCubic({c[0], first, before, split}, tolerance, depth - 1, out);
    flattenCubic({split, after, last, c[3]}, tolerance, depth - 1, out);
}

/// Relative to the first point. A closed one does not repeat it.
std::vector<Vec2> polylineOf(const Curve3D& curve, double tolerance)
{
    std::vector<Vec2> points{Vec2::Zero()};
    const Vec2 origin = curve.point(0).position.head<2>();
    for (int i = 0; i < curve.segmentCount(); ++i) {
        const CurvePoint3D& from = curve.point(i);
        const CurvePoint3D& to = curve.point((i + 1) % curve.pointCount());
        const Vec2 start = from.position.head<2>() - origin;
        const Vec2 end = to.position.head<2>() - origin;
        flattenCubic({start, start + from.out.head<2>(), end + to.in.head<2>(), end}, tolerance, 30,
                     points);
    }
    if (curve.closed())
        points.pop_back();
    return points;
}

/// Gives the object the members of `metadata` that Tiled can hold, and says whether that was all.
bool takeTiledProperties(const std::string& metadata, TiledObject& object)
{
    const bool all = tiledOfMetadata(metadata, object.properties);
    const auto named = std::ranges::find(object.properties, "class", &TiledProperty::name);
    if (named != object.properties.end() && named->type == "string" && named->customType.empty()) {
        object.className = (*JsonDocument::parse(named->json))->root().string();
        object.properties.erase(named);
    }
    return all;
}

double toleranceFor(const Curve3D& curve, double given)
{
    const double size = controlBounds(curve).sizes().norm();
    return given > 0 ? given : size > 500 ? 0.1 : size > 50 ? 0.01 : 0.001;
}

Error tooFine(double tolerance)
{
    return {{CAMBER_TR("Formats", "A tolerance of %1 would give more than the limit of %2 points."),
             tolerance, limits::points}};
}

Result<TiledMap> tiledMapOfScene(const ExportSource& source, std::vector<Message>& losses)
{
    const auto holds = [](const std::string& metadata) {
        TiledObject unused;
        return takeTiledProperties(metadata, unused);
    };
    PlanView view = planViewOf(source, {.visibility = true, .metadata = holds});
    losses = std::move(view.losses);
    TiledMap map{.size = {1, 1}, .tileSize = {32, 32}};
    std::unordered_map<const Node*, std::size_t> layerOfGroup;
    std::int64_t points = 0;
    double worst = 0;
    std::unordered_set<int> ids;
    for (const PlanPath& path : view.paths)
        map.nextObjectId = std::max(map.nextObjectId, path.node->as<Path>()->tiledId + 1);
    for (const PlanPath& path : view.paths) {
        const double tolerance = toleranceFor(path.curve, source.options.tolerance);
        CAMBER_TRY_SET(TiledObject object, tiledObjectOfPath(*path.node, path.curve, tolerance));
        object.visible = path.visible;
        if (object.id == 0 || !ids.insert(object.id).second)
            object.id = map.nextObjectId++;
        points += std::ssize(object.points);
        if (points > limits::points)
            return tooFine(tolerance);
        for (int i = 0; i < path.curve.pointCount(); ++i) {
            if (!path.curve.point(i).in.isZero(0) || !path.curve.point(i).out.isZero(0))
                worst = std::max(worst, tolerance);
        }
        for (const Vec2& point : object.points) {
            const Vec2 tiles = (object.position + point).cwiseQuotient(map.tileSize).array().ceil();
            map.size = map.size.cwiseMax(tiles);
        }
        const Node* group = path.groups.empty() ? nullptr : path.groups.back();
        const auto [layer, isNew] = layerOfGroup.try_emplace(group, map.layers.size());
        if (isNew)
            map.layers.push_back({.name = group ? group->name : std::string(tiledTopLayer)});
        map.layers[layer->second].objects.push_back(std::move(object));
    }
    if (worst > 0) {
        losses.emplace_back(CAMBER_TR("Formats", "Tiled has no curves, so they became straight "
                                                 "pieces that stay within %1 of them."),
                            worst);
    }
    return map;
}

/// A scene that is saved as a new map keeps all that the map cannot hold, in its side file.
Result<Exported> saveAsNewMap(const ExportSource& source, bool json)
{
    TiledMap map{.size = {1, 1}, .tileSize = {32, 32}};
    for (const PlanPath& path : planViewOf(source, {}).paths)
        map.size = map.size.cwiseMax(
            Vec2((controlBounds(path.curve).max().head<2>() / 32).array().ceil()));
    std::vector<Message> none;
    return updateTiled(source, json ? tiledMapToJson(map) : tiledMapToXml(map, none));
}

Result<Exported> exportMap(const ExportSource& source, bool json)
{
    if (source.opened)
        return saveAsNewMap(source, json);
    Exported exported;
    CAMBER_TRY_SET(const TiledMap map, tiledMapOfScene(source, exported.losses));
    exported.bytes = json ? tiledMapToJson(map) : tiledMapToXml(map, exported.losses);
    return exported;
}

} // namespace

Result<TiledObject> tiledObjectOfPath(const Node& node, const Curve3D& curve, double tolerance)
{
    tolerance = toleranceFor(curve, tolerance);
    TiledObject object{.name = node.name,
                       .position = curve.point(0).position.head<2>(),
                       .visible = node.visible,
                       .shape = curve.closed() ? TiledShape::Polygon : TiledShape::Polyline,
                       .points = polylineOf(curve, tolerance),
                       .id = node.as<Path>()->tiledId};
    if (std::ssize(object.points) > limits::points)
        return tooFine(tolerance);
    takeTiledProperties(metadataOf(node), object);
    return object;
}

Result<Exported> exportTmx(const ExportSource& source)
{
    return exportMap(source, false);
}

Result<Exported> exportTmj(const ExportSource& source)
{
    return exportMap(source, true);
}

} // namespace camber
