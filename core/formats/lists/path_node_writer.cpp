#include "core/formats/lists/path_node.h"
#include "core/formats/lists/path_node_keys.h"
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
    const auto kept = document ? (*document)->root().find(pathNodeMetadataKey) : std::nullopt;
    if (kept && kept->kind() == JsonValue::Kind::Object) {
        object.add(keysOtherThan(*kept, {"type", "name", "points", "properties", "children"}));
        if (const auto more = kept->find("properties");
            more && more->kind() == JsonValue::Kind::Object)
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

/// Writes one path and its followers. Their distances are in the path's own units, and the format
/// has no transforms, so they change with the length.
class PathNodeWriter {
public:
    PathNodeWriter(const ExportSource& source, const PlanPath& path)
        : m_path(path), m_own(source.cache.baked(path.node->id)), m_plan(path.curve),
          m_mirrored(source.cache.toWorld(path.node->id).linear().determinant() < 0)
    {
        if (m_own.length() > 0 && std::abs(m_plan.length() / m_own.length() - 1) > 1e-6)
            m_stretch = m_plan.length() / m_own.length();
    }

    [[nodiscard]] std::string pathText() const
    {
        InlineObject properties;
        properties.add("\"closed\"", toJson(m_path.curve.closed()));
        properties.add("\"bakeInterval\"", formatNumber(m_path.curve.bakeInterval()));
        properties.add("\"lineWidth\"", formatNumber(m_path.node->as<Path>()->lineWidth));
        return pathNodeText(*m_path.node, pathNodeType, pathNodePoints(m_path.curve), properties);
    }

    /// Adds the node to `lossy` if it has settings that the format lacks.
    [[nodiscard]] std::string followerText(const Node& node, NameList& lossy) const
    {
        const Follower& follower = *node.as<Follower>();
        const bool flat = node.dimension() == 2;
        if (follower.maxAcceleration != 0 || follower.maxBraking != 0
            || follower.maxLateralAcceleration != 0 || follower.duration != 0
            || !follower.lookAt.empty() || follower.lookAhead != 0 || follower.vOffset != 0
            || (flat && follower.hOffset != 0))
            lossy.add(node.name);
        const bool onPath = follower.progress > 0 && follower.progress < m_own.length();
        const double progress =
            m_stretch != 1 && onPath
                ? m_plan.offsetAtParameter(m_own.parameterAtOffset(follower.progress))
                : follower.progress * m_stretch;
        const double side =
            flat ? follower.sideOffset * m_stretch * (m_mirrored ? -1 : 1) : follower.hOffset;
        InlineObject properties;
        properties.add("\"progress\"", toJson(progress));
        properties.add("\"speed\"", toJson(follower.speed * m_stretch));
        properties.add("\"loop\"",
                       quoteJson(endModeNames[static_cast<std::size_t>(follower.endMode)]));
        properties.add("\"rotate\"", toJson(flat ? follower.rotates
                                                 : follower.rotationMode != RotationMode::None));
        properties.add("\"sideOffset\"", toJson(side));
        return pathNodeText(node, pathFollowNodeType, {}, properties);
    }

private:
    const PlanPath& m_path;
    const BakedCurve3D& m_own;
    BakedCurve3D m_plan;
    bool m_mirrored;
    double m_stretch = 1;
};

} // namespace

Result<Exported> exportPathNode(const ExportSource& source)
{
    PlanView view = planViewOf(
        source, {.followers = true, .singlePoints = true, .metadata = isAllPathNodeKeys});
    Exported exported{.bytes = "[", .losses = std::move(view.losses)};
    NameList lossy;
    const char* lead = "\n  ";
    for (const PlanPath& path : view.paths) {
        const PathNodeWriter writer(source, path);
        exported.bytes.append(std::exchange(lead, ",\n  ")).append(writer.pathText());
        for (const NodeId child : path.node->children) {
            if (source.scene.followsPath(child))
                exported.bytes.append(lead).append(
                    writer.followerText(source.scene.node(child), lossy));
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
