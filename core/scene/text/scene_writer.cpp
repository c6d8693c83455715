#include "core/base/text_file.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/mark_text.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/text/scene_text.h"
#include "core/scene/values/conventions.h"
#include "core/scene/values/inline_object.h"

namespace camber {
namespace {

std::string pointText(const Path& path, int index, int dimension)
{
    const CurvePoint3D& point = path.curve.point(index);
    const CurvePoint3D plain;
    const auto vector = [&](const Vec3& value) {
        return dimension == 3 ? toJson(value) : toJson(Vec2(value.head<2>()));
    };
    InlineObject object;
    object.add(R"("position")", vector(point.position));
    if (point.in != plain.in)
        object.add(R"("in")", vector(point.in));
    if (point.out != plain.out)
        object.add(R"("out")", vector(point.out));
    if (point.mode != plain.mode)
        object.add(R"("mode")", quoteJson(handleModeNames[static_cast<std::size_t>(point.mode)]));
    if (dimension == 3 && point.tilt != plain.tilt)
        object.add(R"("tilt")", toJson(point.tilt));
    if (dimension == 3 && point.width != plain.width)
        object.add(R"("width")", toJson(point.width));
    if (dimension == 3 && point.depth != plain.depth)
        object.add(R"("depth")", toJson(point.depth));
    if (point.junction > 0)
        object.add(R"("junction")", std::to_string(point.junction));
    if (const std::string channels = channelsText(path.curve, index); !channels.empty())
        object.add(R"("channels")", channels);
    if (!path.pointKeys.empty())
        object.add(path.pointKeys[index]);
    return object.text();
}

class SceneWriter {
public:
    SceneWriter(const Scene& scene, std::string folder)
        : m_scene(scene), m_folder(std::move(folder))
    {
    }

    std::string write()
    {
        m_text = "{\n  \"format\": \"camber\"";
        member(1, "version") += std::to_string(sceneFileVersion);
        writeOthers(1, nodeLists(m_scene.root(), m_folder, 1));
        writeOthers(1, m_scene.root().otherKeys);
        writeChildren(1, "nodes", m_scene.root());
        m_text += "\n}\n";
        return std::move(m_text);
    }

private:
    std::string& newLine(int depth) { return m_text.append("\n").append(2 * depth, ' '); }

    /// Starts a member that follows another.
    std::string& member(int depth, std::string_view key)
    {
        m_text += ',';
        return newLine(depth).append(quoteJson(key)).append(": ");
    }

    template <class WriteElement>
    void writeList(int depth, std::string_view key, int count, const WriteElement& writeElement)
    {
        member(depth, key) += '[';
        for (int i = 0; i < count; ++i) {
            m_text += i > 0 ? "," : "";
            newLine(depth + 1);
            writeElement(i);
        }
        (count > 0 ? newLine(depth) : m_text) += ']';
    }

    void writeOthers(int depth, const OtherKeys& others)
    {
        for (const OtherKey& other : others)
            member(depth, other.key) += other.json;
    }

    void writeChildren(int depth, std::string_view key, const Node& node)
    {
        writeList(depth, key, static_cast<int>(node.children.size()),
                  [&](int i) { writeNode(depth + 1, m_scene.node(node.children[i])); });
    }

    void writeMarkers(int depth, const Curve3D& curve)
    {
        writeList(depth, "markers", static_cast<int>(curve.markers().size()), [&](int i) {
            Marker marker = curve.markers()[i];
            marker.at = std::min<double>(marker.at, curve.segmentCount());
            m_text += markerText(marker);
        });
    }

    void writeNode(int depth, const Node& node)
    {
        m_text += '{';
        newLine(depth + 1) +=
            "\"type\": " + quoteJson(typeName(node)) + ", \"name\": " + quoteJson(node.name);
        if (const InlineObject properties = propertiesOf(node); !properties.empty())
            member(depth + 1, "properties") += properties.text();
        if (const Path* path = node.as<Path>(); path && path->curve.pointCount() > 0) {
            writeList(depth + 1, "points", path->curve.pointCount(),
                      [&](int i) { m_text += pointText(*path, i, node.dimension()); });
        }
        if (const Path* path = node.as<Path>(); path && !path->curve.markers().empty())
            writeMarkers(depth + 1, m_scene.curveOf(node.id));
        writeOthers(depth + 1, nodeLists(node, m_folder, depth + 1));
        writeOthers(depth + 1, withNodeChannels(node));
        if (!node.children.empty())
            writeChildren(depth + 1, "children", node);
        newLine(depth) += '}';
    }

    [[nodiscard]] InlineObject propertiesOf(const Node& node) const
    {
        const NodeTypeInfo& type = typeInfo(node);
        InlineObject object;
        OtherKeys others = node.otherProperties;
        for (const Property& property : type.properties) {
            Value value = property.get(node);
            if (property.ofPathLength || value == property.get(type.defaults))
                continue;
            if (property.type() == PropertyType::File)
                value = relativeFileName(std::get<std::string>(value), m_folder);
            object.add(quoteJson(property.key), toJson(value));
            // A foreign node's own value for this key has been replaced by an edit.
            std::erase_if(others, [&](const OtherKey& other) { return other.key == property.key; });
        }
        object.add(others);
        return object;
    }

    const Scene& m_scene;
    std::string m_folder;
    std::string m_text;
};

} // namespace

std::string sceneToText(const Scene& scene, const std::string& folder)
{
    return SceneWriter(scene, folder).write();
}

std::string firstNodeToText(const Scene& scene, const std::string& folder)
{
    const auto document = JsonDocument::parse(sceneToText(scene, folder));
    return document ? (*(*document)->root().find("nodes")->begin()).text() : "";
}

} // namespace camber
