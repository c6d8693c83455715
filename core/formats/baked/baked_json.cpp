#include "core/formats/baked/axes.h"
#include "core/formats/baked/baked.h"
#include "core/formats/baked/copy_lists.h"
#include "core/formats/baked/path_sampler.h"
#include "core/formats/common/json_text.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

#include "core/formats/baked/camera_frames.h"
#include "core/formats/baked/follower_lists.h"
#include "core/formats/baked/scene_part.h"
#include "core/scene/edits/path_edits.h"
#include <cmath>

namespace camber {
namespace {

std::string vectorText(const Vec3& vector, int dimension, std::string (*spell)(double))
{
    return '[' + spell(vector.x()) + ", " + spell(vector.y())
           + (dimension == 3 ? ", " + spell(vector.z()) : "") + ']';
}

std::string exactNumber(double value)
{
    return formatNumber(value + 0.0);
}

/// Changes the tilts of `world`, which is the curve of `own` taken through `linear`, so that each
/// point's up is where that takes it. A mirror negates them, and a roll adds to them.
void leanAsInTheWorld(Curve3D& world, const BakedCurve3D& own, const Mat3& linear)
{
    for (int i = 0; linear.determinant() < 0 && i < world.pointCount(); ++i)
        world.setPointTilt(i, 0.0 - world.point(i).tilt);
    Curve3D measured = world;
    measured.setBakeInterval(own.interval() * linear.norm());
    const BakedCurve3D baked(measured);
    double turn = 0;
    for (int i = 0; baked.length() > 0 && i < world.pointCount(); ++i) {
        const Mat3 frame = baked.sampleWithRotation(baked.pointOffset(i)).basis;
        const Vec3 up = linear * own.sampleUpVector(own.pointOffset(i));
        turn += std::remainder(std::atan2(up.dot(frame.col(0)), up.dot(frame.col(1))) - turn,
                               radians(360));
        // Less is within the accuracy of a bake's up.
        if (std::abs(turn) > radians(0.05))
            world.setPointTilt(i, world.point(i).tilt + turn);
    }
}

class BakedPathWriter {
public:
    BakedPathWriter(const ExportSource& source, const PathSampler& sampler, std::string& text)
        : m_source(source), m_sampler(sampler), m_node(sampler.path()),
          m_dimension(m_node.dimension()), m_text(text)
    {
    }

    Result<> write(FollowerLister& lister)
    {
        // The scene's own writer spells the properties, points and markers, so that both agree.
        Node world = inWorld();
        const Curve3D curve = world.as<Path>()->curve;
        Scene alone;
        alone.add(NodeId::Root, std::move(world));
        const auto document = JsonDocument::parse(sceneToText(alone));
        if (!document)
            return Error{document.error().message};
        const JsonValue spelled = *(*document)->root().find("nodes")->begin();

        appendElement(m_text, "\n    ",
                      "{\n      \"node\": " + quoteJson(m_source.scene.pathOf(m_node.id)));
        member("type", spelled.find("type")->text());
        member("dimension", std::to_string(m_dimension));
        member("closed", toJson(curve.closed()));
        member("length", sampledNumber(m_sampler.length()));
        member("step", sampledNumber(m_sampler.step()));
        const Node* follower = m_sampler.follower();
        member("follower", follower ? quoteJson(m_source.scene.pathOf(follower->id)) : "null");
        member("duration", sampledNumber(m_sampler.duration()));
        writeTransform();
        for (const char* key : {"properties", "metadata"}) {
            if (const std::optional<JsonValue> value = spelled.find(key))
                member(key, value->text());
        }
        writeList("points", spelled, [&](int index, JsonValue point) {
            return pointText(curve.point(index), index, point);
        });
        writeList("markers", spelled,
                  [&](int index, JsonValue marker) { return markerText(index, marker); });
        CAMBER_TRY_SET(const std::vector<std::string> followers, lister.list(m_sampler));
        member("followers", "[");
        for (const std::string& each : followers)
            element(each);
        m_text += followers.empty() ? "]" : "\n      ]";
        member("samples", "[");
        for (std::int64_t i = 0; i < m_sampler.count(); ++i)
            element(sampleText(m_sampler.sample(i), curve));
        m_text += "\n      ]\n    }";
        return {};
    }

private:
    [[nodiscard]] Node inWorld() const
    {
        const bool waypoints = m_node.type == NodeType::WaypointPath3D;
        Node node = typeInfo(waypoints ? NodeType::Path3D : m_node.type).defaults;
        node.visible = m_node.visible;
        node.locked = m_node.locked;
        node.otherKeys = m_node.otherKeys;
        node.otherProperties = m_node.otherProperties;
        Path& path = *node.as<Path>() = *m_node.as<Path>();
        path.curve = m_source.cache.curve(m_node.id);
        const Axes& axes = m_sampler.axes();
        const Transform& toWorld = m_source.cache.toWorld(m_node.id);
        convertPath(path, toWorld, 1, false);
        transformFacings(path.curve, toWorld.linear(), m_dimension);
        if (m_dimension == 3 && toWorld.linear() != Mat3::Identity())
            leanAsInTheWorld(path.curve, m_sampler.baked(), toWorld.linear());
        convertPath(path, axes.transform(), axes.unit, axes.mirrors());
        return node;
    }

    void member(std::string_view key, const std::string& json)
    {
        m_text.append(",\n      \"").append(key).append("\": ").append(json);
    }

    void element(const std::string& json) { appendElement(m_text, "\n        ", json); }

    template <class Spell>
    void writeList(const char* key, JsonValue node, const Spell& spell)
    {
        member(key, "[");
        int index = 0;
        if (const std::optional<JsonValue> list = node.find(key)) {
            for (const JsonValue each : *list)
                element(spell(index++, each));
        }
        m_text += index > 0 ? "\n      ]" : "]";
    }

    /// A bank is measured in the path's own space, so reading it back needs that space.
    void writeTransform()
    {
        const Transform& toWorld = m_source.cache.toWorld(m_node.id);
        if (toWorld.matrix() == Transform::Identity().matrix())
            return;
        std::string columns;
        for (int i = 0; i < 4; ++i)
            columns += (i > 0 ? ", " : "[") + vectorText(toWorld.matrix().col(i), 3, exactNumber);
        member("sourceTransform", columns + ']');
    }

    [[nodiscard]] std::string pointText(const CurvePoint3D& point, int index, JsonValue json) const
    {
        InlineObject object;
        object.add(R"("position")", vectorText(point.position, m_dimension, exactNumber));
        object.add(R"("in")", vectorText(point.in, m_dimension, exactNumber));
        object.add(R"("out")", vectorText(point.out, m_dimension, exactNumber));
        object.add(keysOtherThan(json, {"position", "in", "out", "distance", "sourceTilt"}));
        const double own = m_source.cache.curve(m_node.id).point(index).tilt;
        if (point.tilt != (m_sampler.axes().mirrors() ? -own : own))
            object.add(R"("sourceTilt")", exactNumber(own));
        const double offset = m_sampler.baked().pointOffset(index);
        object.add(R"("distance")", sampledNumber(m_sampler.distanceAt(offset)));
        return object.text();
    }

    [[nodiscard]] std::string markerText(int index, JsonValue json) const
    {
        InlineObject object;
        object.add(keysOtherThan(json, {"distance", "time", "position"}));
        addPlace(object, m_sampler.sampleAtMarker(index));
        return object.text();
    }

    void addPlace(InlineObject& object, const PathSample& sample) const
    {
        object.add(R"("distance")", sampledNumber(sample.distance));
        object.add(R"("time")", sampledNumber(sample.time));
        object.add(R"("position")", vectorText(sample.position, m_dimension, sampledNumber));
    }

    [[nodiscard]] std::string sampleText(const PathSample& sample, const Curve3D& curve) const
    {
        InlineObject object;
        addPlace(object, sample);
        object.add(R"("forward")", vectorText(sample.forward, m_dimension, sampledNumber));
        object.add(R"("up")", vectorText(sample.up, m_dimension, sampledNumber));
        object.add(R"("speed")", sampledNumber(sample.speed));
        if (typeInfo(m_node).hasWidth) {
            object.add(R"("width")", sampledNumber(sample.width));
            object.add(R"("depth")", sampledNumber(sample.depth));
        }
        InlineObject channels;
        for (const Channel& channel : curve.channels()) {
            const auto value = m_sampler.baked().sampleChannel(channel.name, sample.offset);
            channels.add(quoteJson(channel.name), sampledNumber(value.value_or(0)));
        }
        if (!channels.empty())
            object.add(R"("channels")", channels.text());
        return object.text();
    }

    const ExportSource& m_source;
    const PathSampler& m_sampler;
    const Node& m_node;
    int m_dimension;
    std::string& m_text;
};

void appendRepeat(std::string& text, const ExportSource& source, const Node& repeat)
{
    const int dimension = repeat.dimension();
    appendElement(text, "\n    ",
                  "{\n      \"node\": " + quoteJson(source.scene.pathOf(repeat.id))
                      + ",\n      \"dimension\": " + std::to_string(dimension)
                      + ",\n      \"copies\": [");
    for (const ListedCopy& copy : listCopies(source, repeat)) {
        const auto column = [&](int index) {
            return vectorText(copy.transform.matrix().col(index), dimension, sampledNumber);
        };
        InlineObject object;
        object.add(R"("child")", copy.child.empty() ? "null" : quoteJson(copy.child));
        object.add(R"("distance")", sampledNumber(copy.distance));
        object.add(R"("position")", column(3));
        object.add(R"("transform")", '[' + column(0) + ", " + column(1)
                                         + (dimension == 3 ? ", " + column(2) : "") + ", "
                                         + column(3) + ']');
        appendElement(text, "\n        ", object.text());
    }
    text += "\n      ]\n    }";
}

Result<> appendFrames(Exported& exported, const ExportSource& source)
{
    CAMBER_TRY_SET(const std::vector<CameraFrame> frames, recordCamera(source, exported.losses));
    const int dimension = source.scene.node(source.options.camera).dimension();
    exported.bytes +=
        "\n  ],\n  \"camera\": " + quoteJson(source.scene.pathOf(source.options.camera))
        + ",\n  \"frames\": [";
    for (const CameraFrame& frame : frames) {
        InlineObject object;
        object.add(R"("time")", sampledNumber(frame.time));
        object.add(R"("position")", vectorText(frame.position, dimension, sampledNumber));
        object.add(R"("forward")", vectorText(frame.forward, dimension, sampledNumber));
        object.add(R"("up")", vectorText(frame.up, dimension, sampledNumber));
        object.add(frame.fov > 0 ? R"("fov")" : R"("size")", sampledNumber(frame.fov + frame.size));
        appendElement(exported.bytes, "\n    ", object.text());
    }
    return {};
}

} // namespace

Result<Exported> exportBakedJson(const ExportSource& source)
{
    const bool onlyFilms =
        source.options.camera != NodeId::Root
        && std::ranges::none_of(
            nodesWithin(source.scene, source.options.node),
            [](const Node* node) { return node->as<Path>() || node->as<Follower>(); });
    Exported exported;
    CAMBER_TRY_SET(const std::vector<PathSampler> samplers,
                   onlyFilms ? std::vector<PathSampler>()
                             : samplersFor(source, exported.losses, true));
    FollowerLister lister(source);
    std::string& text = exported.bytes;
    text = "{\n  \"format\": \"camber-baked\",\n  \"version\": " + std::to_string(bakedVersion)
           + ",\n  \"axes\": " + quoteJson(axesNames[static_cast<std::size_t>(source.options.axes)])
           + ",\n  \"paths\": [";
    for (const PathSampler& sampler : samplers)
        CAMBER_TRY(BakedPathWriter(source, sampler, text).write(lister));
    if (const std::vector<const Node*> repeats = repeatsWithin(source); !repeats.empty()) {
        text += "\n  ],\n  \"repeats\": [";
        for (const Node* repeat : repeats)
            appendRepeat(text, source, *repeat);
    }
    if (source.options.camera != NodeId::Root)
        CAMBER_TRY(appendFrames(exported, source));
    text += "\n  ]\n}\n";
    return exported;
}

} // namespace camber
