#include "core/formats/common/json_text.h"
#include "core/formats/lists/path_node.h"
#include "core/formats/outlines/name_list.h"
#include "core/formats/outlines/plan_view.h"
#include "core/scene/nodes/property.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

bool isAllPathNodeKeys(const std::string& metadata)
{
    const auto document = JsonDocument::parse(metadata);
    return document && (*document)->root().find(pathNodeMetadataKey)
           && (*document)->root().size() == 1;
}

/// `points` is JSON, or empty for a follower.
std::string pathNodeText(const Node& node, std::string_view type, const std::string& points,
                         InlineObject properties)
{
    InlineObject object;
    object.add("\"type\"", quoteJson(type));
    // The format has no need of names, so one that an import made up is left out again.
    if (!node.name.starts_with(type)
        || node.name.find_first_not_of("0123456789", type.size()) != std::string::npos)
        object.add("\"name\"", quoteJson(node.name));
    if (!points.empty())
        object.add("\"points\"", points);
    const std::string metadata = metadataOf(node);
    const auto document = JsonDocument::parse(metadata.empty() ? "{}" : metadata);
    const auto kept =
        document ? valueUnder((*document)->root(), pathNodeMetadataKey, JsonValue::Kind::Object)
                 : std::nullopt;
    if (kept) {
        object.add(keysOtherThan(*kept, {"type", "name", "points", "properties", "children"}));
        if (const auto more = valueUnder(kept, "properties", JsonValue::Kind::Object))
            properties.add(keysOtherThan(*more, {}));
    }
    object.add("\"properties\"", properties.text());
    return object.text();
}

std::string pathNodePoints(const Curve3D& curve)
{
    std::string text = "[";
    for (int i = 0; i < curve.pointCount(); ++i) {
        const CurvePoint3D& point = curve.point(i);
        const char* lead = i == 0 ? "\n    [" : ",\n    [";
        for (const Vec3& v : {point.position, point.in, point.out}) {
            text.append(std::exchange(lead, ", ")).append(formatNumber(v.x()));
            text.append(", ").append(formatNumber(v.y()));
        }
        text += ']';
    }
    return text + (curve.pointCount() > 0 ? "\n  ]" : "]");
}

std::string pathNodeTextOf(const PlanPath& path)
{
    InlineObject properties;
    properties.add("\"closed\"", toJson(path.curve.closed()));
    properties.add("\"bakeInterval\"", formatNumber(path.curve.bakeInterval()));
    properties.add("\"lineWidth\"", formatNumber(path.node->as<Path>()->lineWidth));
    return pathNodeText(*path.node, pathNodeType, pathNodePoints(path.curve), properties);
}

/// A follower's distances are in the units of its path's `own` bake, and the format has no
/// transforms, so they change with the length in the `plan`.
/// Adds the node to `lossy` if it has settings that the format lacks.
std::string pathFollowNodeText(const Node& node, const BakedCurve3D& own, const BakedCurve3D& plan,
                               bool mirrored, NameList& lossy)
{
    const bool stretched = own.length() > 0 && std::abs(plan.length() / own.length() - 1) > 1e-6;
    const double stretch = stretched ? plan.length() / own.length() : 1;
    const Follower& follower = *node.as<Follower>();
    const bool flat = node.dimension() == 2;
    if (follower.maxAcceleration != 0 || follower.maxBraking != 0
        || follower.maxLateralAcceleration != 0 || follower.duration != 0
        || !follower.lookAt.empty() || follower.lookAhead != 0 || follower.vOffset != 0
        || (flat && follower.hOffset != 0))
        lossy.add(node.name);
    const bool onPath = follower.progress > 0 && follower.progress < own.length();
    const double progress = stretched && onPath
                                ? plan.offsetAtParameter(own.parameterAtOffset(follower.progress))
                                : follower.progress * stretch;
    const double side =
        flat ? follower.sideOffset * stretch * (mirrored ? -1 : 1) : follower.hOffset;
    InlineObject properties;
    properties.add("\"progress\"", toJson(progress));
    properties.add("\"speed\"", toJson(follower.speed * stretch));
    properties.add("\"loop\"", quoteJson(endModeNames[static_cast<std::size_t>(follower.endMode)]));
    properties.add("\"rotate\"",
                   toJson(flat ? follower.rotates : follower.rotationMode != RotationMode::None));
    properties.add("\"sideOffset\"", toJson(side));
    return pathNodeText(node, pathFollowNodeType, {}, properties);
}

} // namespace

Result<Exported> exportPathNode(const ExportSource& source)
{
    PlanView view = planViewOf(
        source, {.followers = true, .singlePoints = true, .metadata = isAllPathNodeKeys});
    Exported exported{.bytes = "[", .losses = std::move(view.losses)};
    NameList lossy;
    for (const PlanPath& path : view.paths) {
        const BakedCurve3D& own = source.cache.baked(path.node->id);
        const BakedCurve3D plan(path.curve);
        const bool mirrored = source.cache.toWorld(path.node->id).linear().determinant() < 0;
        appendElement(exported.bytes, "\n  ", pathNodeTextOf(path));
        for (const NodeId child : path.node->children) {
            if (source.scene.followsPath(child))
                appendElement(
                    exported.bytes, "\n  ",
                    pathFollowNodeText(source.scene.node(child), own, plan, mirrored, lossy));
        }
    }
    exported.bytes += "\n]\n";
    if (!lossy.empty()) {
        exported.losses.emplace_back(
            CAMBER_TR("Formats",
                      "The format cannot hold the speed limits, duration, aim or offsets "
                      "of these followers: %1."),
            lossy.text());
    }
    return exported;
}

} // namespace camber
