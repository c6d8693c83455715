#include "core/base/text_file.h"
#include "core/formats/baked/gltf.h"
#include "core/formats/baked/gltf_buffers.h"
#include "core/formats/baked/motion.h"
#include "core/formats/baked/path_sampler.h"
#include "core/formats/baked/scene_part.h"
#include "core/formats/common/glb.h"
#include "core/ground/height_field.h"
#include "core/scene/edits/change_space.h"
#include "core/scene/nodes/variants.h"
#include "core/scene/text/node_lists.h"
#include "core/scene/values/inline_object.h"

#include <tiny_gltf.h>

#include "core/runtime/waves.h"
#include <cmath>
#include <sstream>

namespace camber {
namespace {

/// tinygltf's own values drop nulls and empty lists and sort keys, so it is given this string, and
/// the exact text takes its place afterwards. Inside a name the quotes would be escaped.
constexpr std::string_view extrasStandIn = R"("extras":"?")";

std::string floatList(const std::vector<float>& values)
{
    std::string text;
    for (const float value : values)
        text.append(text.empty() ? "" : ",").append(sampledNumber(std::round(value * 1e6) / 1e6));
    return '[' + text + ']';
}

/// glTF's nodes cannot shear, so this gives two, the second within the first, if it takes that.
std::vector<LocalPose> posesFor(const Transform& transform)
{
    const Mat3 linear = transform.linear();
    const Mat3 turn = rotationPart(linear);
    if (const Mat3 rest = turn.transpose() * linear; rest.isDiagonal(1e-7))
        return {
            {transform.translation(), Eigen::Quaterniond(Eigen::Matrix3d(turn)), rest.diagonal()}};

    const Mat3 axes = stretchAxesOf(linear);
    const Mat3 outer = rotationPart(linear * axes);
    return {{transform.translation(), Eigen::Quaterniond(Eigen::Matrix3d(outer)),
             (outer.transpose() * linear * axes).diagonal()},
            {Vec3::Zero(), Eigen::Quaterniond(Eigen::Matrix3d(axes.transpose())), Vec3::Ones()}};
}

void setPose(tinygltf::Node& node, const LocalPose& pose)
{
    if (!pose.position.isZero(0))
        node.translation.assign(pose.position.begin(), pose.position.end());
    if (!pose.rotation.vec().isZero(0))
        node.rotation.assign(pose.rotation.coeffs().begin(), pose.rotation.coeffs().end());
    if (pose.scale != Vec3::Ones())
        node.scale.assign(pose.scale.begin(), pose.scale.end());
}

/// From a node's own space to that of its glTF node.
Transform toGltfSpace(const Node& node)
{
    return makeTransform(Vec3::Zero(), Mat3::Identity(),
                         node.dimension() == 2 ? Vec3(Vec3(1, -1, -1) / pixelsPerMetre)
                                               : Vec3::Ones());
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
        CAMBER_TRY(checkTerrains(nodes));
        Scene running = m_source.scene;
        WaveCopier().addCopies(running);
        std::vector<const Node*> moving = nodes;
        running.forEach([&](const Node& node) {
            if (node.copy > 0 && m_part.contains(node.original) && !node.as<Animation>())
                moving.push_back(&node);
        });
        CAMBER_TRY_SET(m_motions, recordMotion({running, m_source.cache, m_source.assets,
                                                m_source.file, m_source.options},
                                               moving, exported.losses));

        addChildren(m_part.root(), -1, (*spelled)->root().find("nodes"));
        for (int i = 0; i < std::ssize(nodes); ++i)
            addCopies(*nodes[i], i);
        addWaves(moving, nodes.size());
        if (!m_animation.channels.empty())
            m_model.animations.push_back(std::move(m_animation));
        if (m_model.buffers.front().data.empty())
            m_model.buffers.clear();
        if (!m_buffers.allFinite())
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
            addChannels(index, motion);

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

    /// The nodes from `first` on are the copies of waves, which share the meshes of those before.
    void addWaves(std::span<const Node* const> nodes, std::size_t first)
    {
        std::unordered_map<NodeId, int> indexes;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const Node& node = *nodes[i];
            const int index = indexes[node.id] =
                static_cast<int>(i < first ? i : m_model.nodes.size());
            if (i < first)
                continue;
            tinygltf::Node made;
            made.name = node.name;
            made.mesh = m_model.nodes[indexes.at(node.original)].mesh;
            made.camera = m_model.nodes[indexes.at(node.original)].camera;
            made.extras = tinygltf::Value(
                tinygltf::Value::Object{{"camberCopy", tinygltf::Value(node.copy)}});
            setPose(made, m_motions[i].start);
            m_model.nodes.push_back(std::move(made));
            const Node& original = m_part.node(node.original);
            (m_part.node(original.parent).dimension() == node.dimension()
                     && indexes.contains(node.parent)
                 ? m_model.nodes[indexes.at(node.parent)].children
                 : m_model.scenes.front().nodes)
                .push_back(index);
            addChannels(index, m_motions[i]);
            addCopies(original, index);
        }
    }

    void addChannels(int index, const NodeMotion& motion)
    {
        addChannel(index, "translation", motion.position, TINYGLTF_TYPE_VEC3);
        addChannel(index, "rotation", motion.rotation, TINYGLTF_TYPE_VEC4);
        addChannel(index, "scale", motion.scale, TINYGLTF_TYPE_VEC3);
    }

    tinygltf::Node makeNode(const Node& node, const NodeMotion& motion)
    {
        tinygltf::Node made;
        made.name = node.name;
        made.extras = tinygltf::Value(std::string("?"));
        setPose(made, motion.start);
        made.mesh = addMesh(node);
        if (node.as<Camera>())
            made.camera = addCamera(node, motion.startFov);
        return made;
    }

    [[nodiscard]] std::shared_ptr<const HeightField> terrainOf(const Node& node) const
    {
        return m_source.options.terrain ? m_source.cache.carvedHeights(node.id) : nullptr;
    }

    [[nodiscard]] Result<> checkTerrains(const std::vector<const Node*>& nodes) const
    {
        constexpr std::int64_t most = std::int64_t{4097} * 4097;
        std::int64_t samples = 0;
        for (const Node* node : nodes) {
            if (const std::shared_ptr<const HeightField> field = terrainOf(*node))
                samples += std::int64_t{field->columns()} * field->rows();
        }
        if (samples <= most)
            return {};
        return Error{
            {CAMBER_TR(
                 "Export",
                 "The terrain has %1 samples, and a mesh may have %2. Export it as a heightmap."),
             samples, most}};
    }

    /// Gives -1 for a node that has no triangles and no line.
    int addMesh(const Node& node)
    {
        const Geometry& geometry = m_source.cache.geometry(node.id);
        const Body* body = m_source.scene.node(node.parent).as<Body>();
        if (const std::shared_ptr<const HeightField> field = terrainOf(node))
            return m_buffers.addMesh(node.name, terrainMesh(*field, geometry.terrainShape));
        if (geometry.isBackground || m_source.scene.isTemplate(node.id)
            || (body && body->kind == BodyKind::Area && node.as<Shape>())
            || !(node.as<Path>() || m_source.cache.placement(node.id).visibleInGame))
            return -1;
        const ExportMesh surfaces = exportMesh(meshPartsOf(geometry), toGltfSpace(node));
        if (!node.as<Path>() || !(m_source.cache.baked(node.id).length() > 0))
            return m_buffers.addMesh(node.name, surfaces);
        return m_buffers.addMesh(node.name, surfaces, lineOf(node), node.as<Path>()->color);
    }

    /// A node for each copy, all of which share their variant's mesh.
    void addCopies(const Node& node, int parent)
    {
        const Geometry& geometry = m_source.cache.geometry(node.id);
        if (geometry.instancedCopies().empty() || !m_source.cache.placement(node.id).visibleInGame)
            return;
        const Transform toGltf = toGltfSpace(node);
        std::map<int, int> meshes;
        for (int count = 0; const PlacedCopy& copy : geometry.instancedCopies()) {
            const Geometry::Variant& variant = geometry.variants[copy.variant];
            const std::string& name = variant.name.empty() ? node.name : variant.name;
            if (!meshes.contains(copy.variant))
                meshes[copy.variant] = m_buffers.addMesh(name, exportMesh(variant.meshes, toGltf));
            int above = parent;
            for (const LocalPose& pose : posesFor(toGltf * copy.toNode * toGltf.inverse())) {
                m_model.nodes[above].children.push_back(static_cast<int>(m_model.nodes.size()));
                above = static_cast<int>(m_model.nodes.size());
                tinygltf::Node& made = m_model.nodes.emplace_back();
                made.name = name + '_' + std::to_string(count);
                made.extras = tinygltf::Value(
                    tinygltf::Value::Object{{"camberCopy", tinygltf::Value(count)}});
                setPose(made, pose);
            }
            m_model.nodes.back().mesh = meshes.at(copy.variant);
            ++count;
        }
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
            times->second = m_buffers.addFloats(keys.times, TINYGLTF_TYPE_SCALAR);
        sampler.input = times->second;
        sampler.output = m_buffers.addFloats(keys.values, type);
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
        list(CAMBER_TR("Export", "Backdrops, pictures and, unless it is asked for, terrain are "
                                 "only empty nodes to other programs: %1."),
             [&](const Node& node) {
                 return m_source.cache.geometry(node.id).isBackground && !terrainOf(node)
                        && !m_source.scene.isTemplate(node.id);
             });
        list(CAMBER_TR("Export",
                       "An export runs no scripts, so the animation lacks what these do: %1."),
             [](const Node& node) { return !node.script.empty(); });
        list(CAMBER_TR("Export", "A changing field of view is not part of the animation. Its keys "
                                 "are in the extras of %1."),
             [&](const Node& node) { return std::ranges::count(m_zooming, node.id) > 0; });
        list(CAMBER_TR("Export", "glTF has no 2D. These stand upright on the XY plane, at 100 "
                                 "pixels to the metre: %1."),
             [&](const Node& node) {
                 return node.dimension() == 2 && m_part.node(node.parent).dimension() != 2
                        && !m_source.scene.isTemplate(node.id);
             });
    }

    const ExportSource& m_source;
    const Scene& m_part;
    std::vector<NodeMotion> m_motions; ///< In tree order, as glTF's nodes are.
    tinygltf::Model m_model;
    GltfBuffers m_buffers{m_model};
    tinygltf::Animation m_animation;
    std::map<std::vector<float>, int> m_timeAccessors;
    std::vector<std::string> m_extras;
    std::vector<NodeId> m_zooming;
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
