#include "core/base/text_file.h"
#include "core/curve/api/curve_tools.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/mark_text.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/text/scene_file.h"
#include "core/scene/text/scene_text.h"

#include <camber/baked_curve.h>

#include "core/scene/links.h"
#include <algorithm>

namespace camber {
namespace {

class SceneReader {
public:
    SceneReader(LoadedScene& loaded, std::string folder)
        : m_scene(loaded.scene), m_warnings(loaded.warnings), m_folder(std::move(folder))
    {
    }

    Result<> read(const std::vector<FileNode>& sources, NodeId parent)
    {
        for (const FileNode& source : sources) {
            const NodeTypeInfo* type = findType(source.type);
            Node blank = type ? type->defaults
                              : Node{.type = NodeType::Foreign,
                                     .data = Foreign{source.type, source.dimension}};
            Node& node = m_scene.node(m_scene.add(parent, std::move(blank)));
            node.name = source.name;
            CAMBER_TRY(readProperties(source, node));
            CAMBER_TRY(readOtherKeys(source, node));
            CAMBER_TRY(readNodeLists(source.source, m_folder, node));
            CAMBER_TRY(read(source.children, node.id));
            // After the children, which are a waypoint path's points.
            if (Path* path = node.as<Path>(); path && takeKey(node, "markers")) {
                const int segments = m_scene.curveOf(node.id).segmentCount();
                CAMBER_TRY(readMarkers(source.source, segments, path->curve, m_warnings));
            }
            readNodeChannels(source.source, node);
            if (node.as<Path>())
                m_paths.emplace_back(node.id, source.source);
        }
        return {};
    }

    /// The other limits were checked as the file was read, so a refusal is for the samples, and is
    /// placed at the path that has the most.
    Result<> checkLimits() const
    {
        Result<> within = m_scene.checkLimits();
        if (within || m_paths.empty())
            return within;
        std::vector<std::int64_t> samples;
        samples.reserve(m_paths.size());
        for (const auto& path : m_paths)
            samples.push_back(estimateSampleCount(m_scene.curveOf(path.first)));
        const auto heaviest = std::ranges::max_element(samples) - samples.begin();
        return m_paths[heaviest].second.error(within.error().message);
    }

    /// Ratios wait until the scene is known to be within the limits, since they need a bake.
    void applyRatios()
    {
        std::unordered_map<NodeId, double> lengths;
        for (const Ratio& ratio : m_ratios) {
            if (!m_scene.followsPath(ratio.node))
                continue;
            Node& node = m_scene.node(ratio.node);
            if (!lengths.contains(node.parent))
                lengths[node.parent] = BakedCurve3D(m_scene.curveOf(node.parent)).length();
            [[maybe_unused]] const Result<> set =
                ratio.property->set(node, ratio.value, lengths[node.parent]);
            assert(set);
        }
    }

private:
    struct Ratio {
        NodeId node;
        const Property* property;
        Value value;
    };

    Result<> readProperties(const FileNode& source, Node& node)
    {
        if (!source.properties)
            return {};
        for (const JsonValue key : *source.properties) {
            const Property* property = findProperty(node, key.string());
            if (property) {
                Result<> result = readProperty(*property, key.value(), node);
                if (result)
                    continue;
                // A foreign type may mean something else by one of our keys.
                if (node.type != NodeType::Foreign)
                    return result;
            }
            node.otherProperties.push_back({key.string(), key.value().text()});
        }
        return {};
    }

    Result<> readProperty(const Property& property, JsonValue json, Node& node)
    {
        if (json.kind() == JsonValue::Kind::Null)
            return {};
        CAMBER_TRY_SET(Value value, property.fromJson(json));
        if (property.type() == PropertyType::File)
            value = resolveFileName(std::get<std::string>(value), m_folder);
        if (property.ofPathLength)
            m_ratios.push_back({node.id, &property, value});
        else if (const Result<> set = property.set(node, value); !set)
            return json.error(set.error().message);
        return {};
    }

    static Result<> readOtherKeys(const FileNode& source, Node& node)
    {
        Path* path = node.as<Path>();
        if (!path || node.type == NodeType::WaypointPath3D) {
            node.otherKeys =
                keysOtherThan(source.source, {"type", "name", "properties", "children"});
            return {};
        }
        node.otherKeys =
            keysOtherThan(source.source, {"type", "name", "properties", "children", "points"});
        Result<> result = readPoints(source, path->curve, [&](int index, JsonValue key) {
            path->pointKeys.resize(index + 1);
            path->pointKeys.back().push_back({key.string(), key.value().text()});
        });
        if (!path->pointKeys.empty())
            path->pointKeys.resize(path->curve.pointCount());
        return result;
    }

    Scene& m_scene;
    std::vector<Error>& m_warnings;
    std::string m_folder;
    std::vector<Ratio> m_ratios;
    std::vector<std::pair<NodeId, JsonValue>> m_paths;
};

} // namespace

Result<LoadedScene> sceneFromText(std::string bytes, const std::string& folder)
{
    CAMBER_TRY_SET(SceneFile file, parseSceneFile(std::move(bytes)));
    LoadedScene loaded{.warnings = std::move(file.warnings)};
    loaded.scene.node(NodeId::Root).otherKeys =
        keysOtherThan(file.document->root(), {"format", "version", "nodes"});
    SceneReader reader(loaded, folder);
    CAMBER_TRY(readNodeLists(file.document->root(), folder, loaded.scene.node(NodeId::Root)));
    CAMBER_TRY(reader.read(file.nodes, NodeId::Root));
    CAMBER_TRY(reader.checkLimits());
    reader.applyRatios();
    const auto edit = [&](NodeId id) -> Node& { return loaded.scene.node(id); };
    const std::vector<std::vector<NodeId>> linked = linkedPaths(loaded.scene);
    for (const std::vector<NodeId>& group : linked)
        shareCurve(loaded.scene, group.front(), group, edit);
    if (!linked.empty())
        CAMBER_TRY(reader.checkLimits());
    retimeTiedKeys(loaded.scene, edit);
    return loaded;
}

std::optional<std::string> takeKey(Node& node, std::string_view key)
{
    const auto found = std::ranges::find(node.otherKeys, key, &OtherKey::key);
    if (found == node.otherKeys.end())
        return std::nullopt;
    std::string json = std::move(found->json);
    node.otherKeys.erase(found);
    return json;
}

std::optional<std::string> takeStringKey(Node& node, std::string_view key)
{
    const std::optional<std::string> json = takeKey(node, key);
    if (!json || !json->starts_with('"'))
        return std::nullopt;
    return (*JsonDocument::parse(*json))->root().string();
}

} // namespace camber
