#include "core/base/text_file.h"
#include "core/formats/baked/export_mesh.h"
#include "core/formats/baked/gltf.h"
#include "core/formats/baked/motion.h"
#include "core/formats/baked/path_sampler.h"
#include "core/formats/baked/scene_part.h"
#include "core/formats/common/glb.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/inline_object.h"

#include <tiny_gltf.h>

#include <bit>
#include <cmath>
#include <sstream>

namespace camber {
namespace {

static_assert(std::endian::native == std::endian::little, "Buffers are copied as they are.");

/// tinygltf's own values drop nulls and empty lists and sort keys, so it is given this string, and
/// the exact text takes its place afterwards. Inside a name the quotes would be escaped.
constexpr std::string_view extrasStandIn = R"("extras":"?")";

template <class Vector>
std::vector<float> floatsOf(const std::vector<Vector>& vectors)
{
    std::vector<float> floats;
    for (const Vector& vector : vectors) {
        for (const double value : vector)
            floats.push_back(static_cast<float>(value));
    }
    return floats;
}

std::string floatList(const std::vector<float>& values)
{
    std::string text;
    for (const float value : values)
        text.append(text.empty() ? "" : ",").append(sampledNumber(std::round(value * 1e6) / 1e6));
    return '[' + text + ']';
}

double linearFromSrgb(std::uint8_t byte)
{
    const double value = byte / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::min(1.0, std::pow((value + 0.055) / 1.055, 2.4));
}

std::string objectWithout(JsonValue object, std::string_view key)
{
    InlineObject kept;
    kept.add(keysOtherThan(object, {key}));
    return kept.text();
}

class GltfWriter {
public:
    GltfWriter(const ExportSource& source, const Scene& part) : m_source(source), m_part(part)
    {
        m_model.asset.generator = "Camber";
        m_model.defaultScene = 0;
        m_model.scenes.emplace_back().name = "Scene";
        m_model.buffers.emplace_back();
        m_animation.name = "Motion";
    }

    Result<Exported> write(bool binary)
    {
        const std::vector<const Node*> nodes = nodesWithin(m_part, NodeId::Root);
        if (nodes.empty())
            return Error{CAMBER_TR("Export", "The scene is empty.")};
        Exported exported;
        const auto spelled = JsonDocument::parse(sceneToText(m_part, folderOfFile(m_source.file)));
        if (!spelled)
            return Error{spelled.error().message};
        CAMBER_TRY(checkLineSamples(nodes));
        CAMBER_TRY_SET(m_motions, recordMotion(m_source, nodes, exported.losses));

        addChildren(m_part.root(), -1, (*spelled)->root().find("nodes"));
        if (!m_animation.channels.empty())
            m_model.animations.push_back(std::move(m_animation));
        if (m_model.buffers.front().data.empty())
            m_model.buffers.clear();
        if (!m_finite)
            return Error{CAMBER_TR("Export", "The scene is too large for glTF's 32-bit numbers.")};
        CAMBER_TRY_SET(std::string json,
                       serialise(binary, objectWithout((*spelled)->root(), "nodes")));
        exported.bytes = !binary ? std::move(json) + '\n'
                         : m_model.buffers.empty()
                             ? packGlb(std::move(json), {})
                             : packGlb(std::move(json), m_model.buffers[0].data);
        listLosses(nodes, exported.losses);
        return exported;
    }

private:
    [[nodiscard]] Result<> checkLineSamples(const std::vector<const Node*>& nodes) const
    {
        std::int64_t count = 0;
        for (const Node* node : nodes) {
            if (!node->as<Path>())
                continue;
            const BakedCurve3D& baked = m_source.cache.baked(node->id);
            const double step = m_source.options.step;
            count += step > 0 ? Steps{baked.length(), step}.count() : baked.sampleCount();
        }
        return checkExportedSamples(count);
    }

    void addChildren(const Node& parent, int parentIndex, std::optional<JsonValue> spelled)
    {
        if (!spelled)
            return;
        auto child = parent.children.begin();
        for (const JsonValue json : *spelled) {
            const Node& node = m_part.node(*child++);
            const int index = static_cast<int>(m_model.nodes.size());
            // A node takes no transform from a parent of the other dimension.
            const bool atTop = parentIndex < 0 || parent.dimension() != node.dimension();
            (atTop ? m_model.scenes.front().nodes : m_model.nodes[parentIndex].children)
                .push_back(index);
            const NodeMotion& motion = m_motions[index];
            m_model.nodes.push_back(makeNode(node, motion));
            addChannel(index, "translation", motion.position, TINYGLTF_TYPE_VEC3);
            addChannel(index, "rotation", motion.rotation, TINYGLTF_TYPE_VEC4);
            addChannel(index, "scale", motion.scale, TINYGLTF_TYPE_VEC3);

            InlineObject extras;
            extras.add(R"("camber")", objectWithout(json, "children"));
            if (parentIndex >= 0)
                extras.add(R"("camberParent")", std::to_string(parentIndex));
            if (motion.fov.changes()) {
                extras.add(R"("fovTimes")", floatList(motion.fov.times));
                extras.add(R"("fovValues")", floatList(motion.fov.values));
                m_zooming.push_back(node.id);
            }
            m_extras.push_back(extras.text());
            addChildren(node, index, json.find("children"));
        }
    }

    tinygltf::Node makeNode(const Node& node, const NodeMotion& motion)
    {
        tinygltf::Node made;
        made.name = node.name;
        made.extras = tinygltf::Value(std::string("?"));
        const LocalPose& pose = motion.start;
        if (!pose.position.isZero(0))
            made.translation.assign(pose.position.begin(), pose.position.end());
        if (!pose.rotation.vec().isZero(0))
            made.rotation.assign(pose.rotation.coeffs().begin(), pose.rotation.coeffs().end());
        if (pose.scale != Vec3::Ones())
            made.scale.assign(pose.scale.begin(), pose.scale.end());
        made.mesh = addMesh(node);
        if (node.as<Camera>())
            made.camera = addCamera(node, motion.startFov);
        return made;
    }

    /// Gives -1 for a node that has no triangles and no line.
    int addMesh(const Node& node)
    {
        const Geometry& geometry = m_source.cache.geometry(node.id);
        const ExportMesh surface = exportMesh(geometry, Transform::Identity());
        const bool hasLine = node.as<Path>() && m_source.cache.baked(node.id).length() > 0;
        if (!hasLine && surface.triangles.empty())
            return -1;
        tinygltf::Mesh mesh;
        mesh.name = node.name;
        const int material =
            addMaterial(node, hasLine                   ? node.as<Path>()->color
                              : geometry.meshes.empty() ? geometry.color
                                                        : geometry.meshes.front().color);
        if (!surface.triangles.empty()) {
            tinygltf::Primitive& faces = mesh.primitives.emplace_back();
            faces.mode = TINYGLTF_MODE_TRIANGLES;
            faces.material = material;
            faces.attributes = {
                {"POSITION", addVertices(floatsOf(surface.positions), TINYGLTF_TYPE_VEC3)},
                {"NORMAL", addVertices(floatsOf(surface.normals), TINYGLTF_TYPE_VEC3)},
                {"TEXCOORD_0", addVertices(floatsOf(surface.uvs), TINYGLTF_TYPE_VEC2)}};
            faces.indices = addAccessor(std::as_bytes(std::span(surface.triangles)),
                                        TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR);
            m_model.bufferViews.back().target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
        }
        if (hasLine) {
            tinygltf::Primitive& strip = mesh.primitives.emplace_back();
            strip.mode = TINYGLTF_MODE_LINE_STRIP;
            strip.material = material;
            strip.attributes["POSITION"] = addVertices(floatsOf(lineOf(node)), TINYGLTF_TYPE_VEC3);
        }
        m_model.meshes.push_back(std::move(mesh));
        return static_cast<int>(m_model.meshes.size()) - 1;
    }

    [[nodiscard]] std::vector<Vec3> lineOf(const Node& path) const
    {
        const BakedCurve3D& baked = m_source.cache.baked(path.id);
        std::vector<Vec3> line;
        const Steps steps{baked.length(), m_source.options.step};
        const std::int64_t count = steps.step > 0 ? steps.count() : baked.sampleCount();
        for (int i = 0; i < count; ++i) {
            const Vec3 at = steps.step > 0 ? baked.sample(steps.at(i)) : baked.sampleAt(i).position;
            line.push_back(path.dimension() == 2 ? uprightMetres(at) : at);
        }
        return line;
    }

    int addMaterial(const Node& node, Color color)
    {
        tinygltf::Material& material = m_model.materials.emplace_back();
        material.name = node.name;
        material.pbrMetallicRoughness.baseColorFactor = {
            linearFromSrgb(color.red), linearFromSrgb(color.green), linearFromSrgb(color.blue),
            color.alpha / 255.0};
        material.pbrMetallicRoughness.metallicFactor = 0;
        if (color.alpha < 255)
            material.alphaMode = "BLEND";
        return static_cast<int>(m_model.materials.size()) - 1;
    }

    int addCamera(const Node& node, double fov)
    {
        const Camera& camera = *node.as<Camera>();
        tinygltf::Camera& made = m_model.cameras.emplace_back();
        made.name = node.name;
        const bool flat = node.dimension() == 2;
        const double farClip = std::max(camera.farClip, camera.nearClip * 2);
        if (flat || camera.projection == CameraProjection::Orthogonal) {
            made.type = "orthographic";
            made.orthographic.ymag =
                flat ? Camera::height2D / 2 / camera.zoom / pixelsPerMetre : camera.size / 2;
            made.orthographic.xmag = made.orthographic.ymag * camera.aspect;
            made.orthographic.znear = flat ? 0 : camera.nearClip;
            made.orthographic.zfar = flat ? 1 : farClip;
        } else {
            made.type = "perspective";
            made.perspective.yfov = fov;
            made.perspective.aspectRatio = camera.aspect;
            made.perspective.znear = camera.nearClip;
            made.perspective.zfar = farClip;
        }
        return static_cast<int>(m_model.cameras.size()) - 1;
    }

    void addChannel(int node, const char* property, const Keys& keys, int type)
    {
        if (!keys.changes())
            return;
        tinygltf::AnimationChannel& channel = m_animation.channels.emplace_back();
        channel.sampler = static_cast<int>(m_animation.samplers.size());
        channel.target_node = node;
        channel.target_path = property;
        tinygltf::AnimationSampler& sampler = m_animation.samplers.emplace_back();
        const auto [times, isNew] = m_timeAccessors.try_emplace(keys.times);
        if (isNew)
            times->second = addFloats(keys.times, TINYGLTF_TYPE_SCALAR);
        sampler.input = times->second;
        sampler.output = addFloats(keys.values, type);
    }

    int addVertices(const std::vector<float>& values, int type)
    {
        const int accessor = addFloats(values, type);
        m_model.bufferViews.back().target = TINYGLTF_TARGET_ARRAY_BUFFER;
        return accessor;
    }

    int addFloats(const std::vector<float>& values, int type)
    {
        const int index =
            addAccessor(std::as_bytes(std::span(values)), TINYGLTF_COMPONENT_TYPE_FLOAT, type);
        tinygltf::Accessor& accessor = m_model.accessors.back();
        const std::size_t width = values.size() / accessor.count;
        accessor.minValues.assign(width, HUGE_VAL);
        accessor.maxValues.assign(width, -HUGE_VAL);
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double value = values[i];
            m_finite = m_finite && std::isfinite(value);
            accessor.minValues[i % width] = std::min(accessor.minValues[i % width], value);
            accessor.maxValues[i % width] = std::max(accessor.maxValues[i % width], value);
        }
        return index;
    }

    /// Of components that are four bytes each.
    int addAccessor(std::span<const std::byte> bytes, int componentType, int type)
    {
        std::vector<unsigned char>& data = m_model.buffers.front().data;
        tinygltf::BufferView& view = m_model.bufferViews.emplace_back();
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = bytes.size();
        const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
        data.insert(data.end(), first, first + bytes.size());
        tinygltf::Accessor& accessor = m_model.accessors.emplace_back();
        accessor.bufferView = static_cast<int>(m_model.bufferViews.size()) - 1;
        accessor.componentType = componentType;
        accessor.type = type;
        accessor.count = bytes.size() / 4 / tinygltf::GetNumComponentsInType(type);
        return static_cast<int>(m_model.accessors.size()) - 1;
    }

    Result<std::string> serialise(bool binary, const std::string& header)
    {
        std::ostringstream stream;
        if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&m_model, stream, false, binary))
            return Error{CAMBER_TR("Export", "There is not enough memory to write the glTF.")};
        CAMBER_TRY_SET(const std::string_view written, gltfJsonOf(stream.view()));
        std::string_view rest = written.substr(1, written.rfind('}'));
        std::string json =
            R"({"extras":{"format":)" + quoteJson(gltfMark) + R"(,"camber":)" + header + "},";
        for (const std::string& extras : m_extras) {
            const std::size_t at = rest.find(extrasStandIn);
            assert(at != std::string_view::npos);
            json.append(rest.substr(0, at)).append("\n\"extras\":").append(extras);
            rest.remove_prefix(at + extrasStandIn.size());
        }
        return json.append(rest);
    }

    void listLosses(const std::vector<const Node*>& nodes, std::vector<Message>& losses) const
    {
        const auto list = [&](Text text, const std::function<bool(const Node&)>& matches) {
            listLoss(losses, text, m_part, nodes, matches);
        };
        list(CAMBER_TR("Export", "Terrain, backdrops, pictures and shapes are only empty nodes to "
                                 "other programs: %1."),
             [&](const Node& node) { return m_source.cache.geometry(node.id).isStandIn; });
        list(CAMBER_TR("Export",
                       "An export runs no scripts, so the animation lacks what these do: %1."),
             [](const Node& node) { return !node.script.empty(); });
        list(CAMBER_TR("Export", "A changing field of view is not part of the animation. Its keys "
                                 "are in the extras of %1."),
             [&](const Node& node) { return std::ranges::count(m_zooming, node.id) > 0; });
        list(CAMBER_TR("Export", "glTF has no 2D. These stand upright on the XY plane, at 100 "
                                 "pixels to the metre: %1."),
             [&](const Node& node) {
                 return node.dimension() == 2 && m_part.node(node.parent).dimension() != 2;
             });
    }

    const ExportSource& m_source;
    const Scene& m_part;
    std::vector<NodeMotion> m_motions; ///< In tree order, as glTF's nodes are.
    tinygltf::Model m_model;
    tinygltf::Animation m_animation;
    std::map<std::vector<float>, int> m_timeAccessors;
    std::vector<std::string> m_extras;
    std::vector<NodeId> m_zooming;
    bool m_finite = true;
};

} // namespace

Result<Exported> exportGltf(const ExportSource& source)
{
    return GltfWriter(source, scenePart(source.scene, source.options.node)).write(false);
}

Result<Exported> exportGlb(const ExportSource& source)
{
    return GltfWriter(source, scenePart(source.scene, source.options.node)).write(true);
}

} // namespace camber
