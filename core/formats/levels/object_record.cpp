#include "core/formats/levels/object_record.h"
#include "core/formats/common/json_text.h"
#include "core/formats/outlines/plan_view.h"
#include "core/scene/junctions.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

constexpr std::string_view recordKey = "levelObject";

std::vector<Vec2> pointsInLevel(const Node& plain)
{
    const Curve3D& curve = plain.as<Path>()->curve;
    std::vector<Vec2> points(curve.pointCount());
    for (int i = 0; i < curve.pointCount(); ++i)
        points[i] = (plain.position + curve.point(i).position).head<2>();
    return points;
}

/// The level's metadata, and the members of `own` that the level never held.
std::string mergedMetadata(const std::string& own, const std::string& recorded,
                           const std::string& level)
{
    InlineObject merged;
    std::set<std::string> settled;
    for (const std::string* json : {&level, &recorded, &own}) {
        const auto document = JsonDocument::parse(json->starts_with('{') ? *json : "{}");
        if (!document)
            continue;
        for (const JsonValue key : (*document)->root()) {
            if (settled.insert(key.string()).second && json != &recorded)
                merged.add(key.text(), key.value().text());
        }
    }
    return merged.empty() ? "" : merged.text();
}

} // namespace

ObjectRecord ObjectRecord::of(const std::string& key, const Scene& plain, const Node& node)
{
    return {key,
            node.parent == NodeId::Root ? "" : plain.pathOf(node.parent),
            node.name,
            node.visible,
            node.as<Path>()->curve.closed(),
            metadataOf(node),
            pointsInLevel(node)};
}

std::optional<ObjectRecord> ObjectRecord::carriedBy(const Node& node)
{
    using enum JsonValue::Kind;
    const auto found = std::ranges::find(node.otherKeys, recordKey, &OtherKey::key);
    if (found == node.otherKeys.end() || node.type != NodeType::Path2D)
        return std::nullopt;
    const auto document = JsonDocument::parse(found->json);
    const std::optional<JsonValue> points =
        document ? valueUnder((*document)->root(), "points", Array) : std::nullopt;
    if (!points)
        return std::nullopt;
    const JsonValue json = (*document)->root();
    ObjectRecord record{textUnder(json, "key"),          textUnder(json, "parent"),
                        textUnder(json, "name"),         !json.find("hidden"),
                        json.find("closed").has_value(), textUnder(json, "metadata")};
    int axis = 0;
    for (const JsonValue number : *points) {
        (axis == 0 ? record.points.emplace_back(0, 0) : record.points.back())[axis] =
            number.kind() == Number ? number.number() : 0;
        axis = 1 - axis;
    }
    return record;
}

void ObjectRecord::attachTo(Node& node) const
{
    InlineObject json;
    for (const auto& [field, text] :
         {std::pair("key", &key), {"parent", &parent}, {"name", &name}, {"metadata", &metadata}})
        json.add(quoteJson(field), quoteJson(*text));
    if (!visible)
        json.add(R"("hidden")", "true");
    if (closed)
        json.add(R"("closed")", "true");
    std::string numbers;
    for (const Vec2& point : points)
        numbers += (numbers.empty() ? "" : ", ") + formatNumber(std::round(point.x() * 1e4) / 1e4)
                   + ", " + formatNumber(std::round(point.y() * 1e4) / 1e4);
    json.add(R"("points")", '[' + numbers + ']');
    node.otherKeys.push_back({std::string(recordKey), json.text()});
}

void ObjectRecord::detachFrom(Node& node)
{
    takeKey(node, recordKey);
}

bool ObjectRecord::hasPoints(const std::vector<Vec2>& others) const
{
    double reach = 1000;
    for (const Vec2& point : points)
        reach = std::max(reach, point.norm());
    return std::ranges::equal(points, others, [&](const Vec2& a, const Vec2& b) {
        return (a - b).norm() <= 3e-5 * reach;
    });
}

void ObjectRecord::adoptChanges(Node& node, const Transform& parentToWorld, const Node& plain) const
{
    const Path& level = *plain.as<Path>();
    Path& path = *node.as<Path>();
    path.tiledId = level.tiledId;
    if (plain.visible != visible)
        node.visible = plain.visible;
    if (const std::string now = metadataOf(plain); now != metadata) {
        const std::string merged =
            mergedMetadata(takeKey(node, "metadata").value_or(""), metadata, now);
        if (!merged.empty())
            node.otherKeys.push_back({"metadata", merged});
    }
    if (level.curve.closed() != closed)
        path.curve.setClosed(level.curve.closed());

    if (hasPoints(pointsInLevel(plain)) && level.cellSize == 0)
        return;
    const Transform oldTransform = node.transform();
    if (const Transform local = parentToWorld.inverse() * plain.transform();
        local.matrix().allFinite())
        node.setTransform(local);
    path.cellSize = level.cellSize;
    if (path.curve.pointCount() != level.curve.pointCount())
        path.pointKeys.clear();
    const Curve3D before = path.curve;
    std::vector<int> linked;
    for (int i = 0; i < before.pointCount(); ++i) {
        if (before.point(i).junction > 0)
            linked.push_back(i);
    }
    // A point that was linked is known by its index, or if there are more or fewer now, by its
    // place.
    const auto junctionOf = [&](int index) {
        for (const int i : before.pointCount() != level.curve.pointCount() ? std::span(linked)
                                                                           : std::span<int>()) {
            if (areInOnePlace(oldTransform * before.point(i).position,
                              node.transform() * level.curve.point(index).position, 2))
                return before.point(i).junction;
        }
        return before.pointCount() == level.curve.pointCount() ? before.point(index).junction : 0;
    };
    // Point by point, so that markers and channels stay.
    while (path.curve.pointCount() > level.curve.pointCount())
        path.curve.removePoint(path.curve.pointCount() - 1);
    const std::vector<Marker> markers = path.curve.markers();
    for (int i = 0; i < level.curve.pointCount(); ++i) {
        if (i == path.curve.pointCount())
            path.curve.addPoint(level.curve.point(i));
        CurvePoint3D point = level.curve.point(i);
        point.junction = junctionOf(i);
        path.curve.setPoint(i, point);
    }
    setMarkers(path.curve, markers);
}

} // namespace camber
