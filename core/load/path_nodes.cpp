#include "core/load/path_nodes.h"

#include "core/curve/sample_budget.h"
#include "core/curve/waypoints.h"
#include "core/load/conventions.h"
#include "core/load/path_marks.h"

#include <algorithm>

namespace camber {
namespace {

constexpr std::array<std::string_view, 4> pathTypeNames{"Path3D", "River3D", "WaypointPath3D",
                                                        "Path2D"};
constexpr std::array<std::string_view, 2> followerTypeNames{"PathFollow3D", "PathFollow2D"};
constexpr std::array<std::string_view, 9> plainTypeNames{"Node3D",    "Node2D",     "Camera3D",
                                                         "Camera2D",  "Shape3D",    "Shape2D",
                                                         "Terrain3D", "Backdrop3D", "Image2D"};

bool isOneOf(const FileNode& node, std::span<const std::string_view> types)
{
    return std::ranges::find(types, node.type) != types.end();
}

/// Reads the properties of one node. A field whose key is absent, null or wrong keeps its value,
/// and the first wrong one is remembered.
class FieldReader {
public:
    /// A node of an unknown type may mean something else by our keys, so nothing in it is wrong.
    explicit FieldReader(const FileNode& node)
        : m_node(node), m_strict(isOneOf(node, pathTypeNames) || isOneOf(node, followerTypeNames)
                                 || isOneOf(node, plainTypeNames))
    {
    }

    [[nodiscard]] const Result<>& result() const { return m_result; }

    void flag(std::string_view key, bool& field)
    {
        read(key, field, [&](JsonValue value) { return readBool(value, key); });
    }
    template <class Number>
    void number(std::string_view key, Number& field, Range range = {})
    {
        read(key, field, [&](JsonValue value) { return readNumber(value, key, range); });
    }
    void text(std::string_view key, std::string& field)
    {
        read(key, field, [&](JsonValue value) { return readString(value, key); });
    }
    void vector(std::string_view key, Vec3& field)
    {
        read(key, field, [&](JsonValue value) { return readVector(value, key, m_node.dimension); });
    }
    template <class Choice>
    void choice(std::string_view key, Choice& field, std::span<const std::string_view> names)
    {
        read(key, field, [&](JsonValue value) { return readChoice(value, key, names); });
    }

private:
    template <class Field, class Parse>
    void read(std::string_view key, Field& field, const Parse& parse)
    {
        const std::optional<JsonValue> value =
            m_node.properties ? m_node.properties->find(key) : std::nullopt;
        if (!m_result || !value || value->kind() == JsonValue::Kind::Null)
            return;
        if (const auto parsed = parse(*value))
            field = static_cast<Field>(*parsed);
        else if (m_strict)
            m_result = parsed.error();
    }

    const FileNode& m_node;
    bool m_strict;
    Result<> m_result;
};

void readPlacement(FieldReader& fields, PathNode& node)
{
    fields.vector("position", node.position);
    fields.vector("scale", node.scale);
    if (node.source->dimension == 3) {
        fields.vector("rotation", node.rotation);
    } else {
        fields.number("rotation", node.rotation.z());
        node.scale.z() = 1;
    }
}

FollowerFields readFollowerFields(FieldReader& fields, int dimension)
{
    FollowerFields follower;
    fields.number("progress", follower.progress);
    fields.number("progressRatio", follower.progressRatio);
    fields.number("speed", follower.travel.speed);
    fields.number("maxAcceleration", follower.travel.maxAcceleration, {.min = 0});
    fields.number("maxBraking", follower.travel.maxBraking, {.min = 0});
    fields.number("maxLateralAcceleration", follower.travel.maxLateralAcceleration, {.min = 0});
    fields.number("duration", follower.travel.duration, {.min = 0});
    fields.choice("endMode", follower.travel.endMode, endModeNames);
    fields.choice("processCallback", follower.fixedStep, processCallbackNames);
    const auto readShared = [&](auto& settings) {
        fields.flag("cubicInterp", settings.cubicInterp);
        fields.number("hOffset", settings.hOffset);
        fields.number("vOffset", settings.vOffset);
    };
    if (dimension == 3) {
        readShared(follower.settings3D);
        fields.choice("rotationMode", follower.settings3D.rotationMode, rotationModeNames);
        fields.flag("tiltEnabled", follower.settings3D.tiltEnabled);
        fields.number("lookAhead", follower.settings3D.lookAhead);
        fields.text("lookAt", follower.lookAt);
    } else {
        readShared(follower.settings2D);
        fields.flag("rotates", follower.settings2D.rotates);
        fields.number("sideOffset", follower.settings2D.sideOffset);
    }
    return follower;
}

Curve3D readCurveSettings(FieldReader& fields, int dimension, bool closed)
{
    Curve3D curve;
    double interval = dimension == 3 ? curve.bakeInterval() : Curve2D().bakeInterval();
    bool upVectors = curve.upVectorEnabled();
    SeamTwist seamTwist = curve.seamTwist();
    TiltInterpolation tilt = curve.tiltInterpolation();
    fields.flag("closed", closed);
    fields.number("bakeInterval", interval, {.min = limits::smallestInterval});
    if (dimension == 3) {
        fields.flag("upVectorEnabled", upVectors);
        fields.choice("seamTwist", seamTwist, seamTwistNames);
        fields.choice("tiltInterpolation", tilt, tiltInterpolationNames);
    }
    curve.setClosed(closed);
    curve.setBakeInterval(interval);
    curve.setUpVectorEnabled(upVectors);
    curve.setSeamTwist(seamTwist);
    curve.setTiltInterpolation(tilt);
    return curve;
}

void threadWaypoints(const std::vector<PathNode>& children, Curve3D& curve)
{
    for (const PathNode& child : children) {
        if (child.follower || child.source->type == "Animation")
            continue;
        curve.addPoint({.position = child.position});
        if (const std::optional<JsonValue> channels = child.source->source.find("channels"))
            readWaypointChannels(*channels, curve.pointCount() - 1, curve);
    }
}

Result<> readNodeList(const std::vector<FileNode>& sources, std::vector<PathNode>& nodes,
                      std::int64_t& samples)
{
    nodes.reserve(sources.size());
    for (const FileNode& source : sources) {
        PathNode& node = nodes.emplace_back();
        node.source = &source;
        const bool waypoints = source.type == "WaypointPath3D";
        bool smooth = true;
        bool centripetal = false;
        FieldReader fields(source);
        readPlacement(fields, node);
        if (isOneOf(source, followerTypeNames))
            node.follower = readFollowerFields(fields, source.dimension);
        if (isOneOf(source, pathTypeNames))
            node.curve = readCurveSettings(fields, source.dimension, waypoints);
        if (waypoints) {
            fields.flag("smooth", smooth);
            fields.flag("centripetal", centripetal);
        }

        Result<> result = fields.result();
        if (result && node.curve && !waypoints)
            result = readPoints(source, *node.curve);
        if (result)
            result = readNodeList(source.children, node.children, samples);
        if (result && waypoints)
            threadWaypoints(node.children, *node.curve);
        if (result && waypoints && smooth)
            smoothWaypoints(*node.curve, centripetal);
        if (result && node.curve)
            result = readMarkers(source, node.curve->segmentCount(), *node.curve);
        if (!result)
            return result;
        if (node.curve)
            samples += estimateSampleCount(*node.curve);
    }
    return {};
}

} // namespace

Result<std::vector<PathNode>> readPathNodes(const std::vector<FileNode>& nodes)
{
    std::vector<PathNode> read;
    std::int64_t samples = 0;
    Result<> result = readNodeList(nodes, read, samples);
    if (result)
        result = checkSampleCount(samples);
    if (!result)
        return result.error();
    return read;
}

} // namespace camber
