#include "core/formats/assets/models/model_readers.h"

#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/gltf_primitive.h"
#include "core/formats/assets/models/mesh_builder.h"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// glTF's colours are linear light.
Rgba rgbaOfLinear(const Vec3& linear)
{
    return rgbaOf(linear.unaryExpr([](double value) {
        return value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
    }));
}

GltfValue instanceAttributesOf(const GltfValue& node)
{
    return node.extension("EXT_mesh_gpu_instancing")["attributes"];
}

std::int64_t instanceCountOf(const GltfValue& node)
{
    const GltfValue attributes = instanceAttributesOf(node);
    for (const char* name : {"TRANSLATION", "ROTATION", "SCALE"}) {
        if (const GltfValue index = attributes[name])
            return index.in("accessors")["count"].natural();
    }
    return 1;
}

struct GltfTreeNode {
    std::size_t mesh = 0;
    std::int64_t instances = 0;
    std::int64_t triangles = 0;        ///< Of all its instances.
    std::vector<std::size_t> children; ///< Indices among all the nodes.
};

/// A node with several parents is read once for each, so this refuses a loop, a very deep tree, and
/// one that expands too far or to too many triangles.
Result<> checkModelTree(const std::vector<GltfTreeNode>& nodes,
                        const std::vector<std::size_t>& tops)
{
    constexpr std::int64_t deepest = 1000;
    constexpr std::int64_t mostRepeats = 1'000'000;
    std::vector<std::pair<std::size_t, std::int64_t>> pending;
    pending.reserve(tops.size());
    for (const std::size_t top : tops)
        pending.emplace_back(top, 1);
    std::vector<std::size_t> ancestors;
    std::vector<bool> isAncestor(nodes.size());
    std::int64_t triangles = 0;
    std::int64_t room = std::ssize(nodes) + mostRepeats;
    while (!pending.empty()) {
        const auto [index, depth] = pending.back();
        pending.pop_back();
        for (; std::ssize(ancestors) >= depth; ancestors.pop_back())
            isAncestor[ancestors.back()] = false;
        if (isAncestor[index])
            return Error{CAMBER_TR("Formats", "One of the model's nodes is inside itself.")};
        isAncestor[ancestors.emplace_back(index)] = true;
        triangles += nodes[index].triangles;
        room -= std::ssize(nodes[index].children);
        if (triangles > triangleLimit)
            return tooManyTriangles();
        if (depth > deepest)
            return Error{{CAMBER_TR("Export", "Nodes are nested more than %1 deep."), deepest}};
        if (room < 0)
            return Error{CAMBER_TR("Formats", "The model's shared nodes expand too far.")};
        for (const std::size_t child : nodes[index].children)
            pending.emplace_back(child, depth + 1);
    }
    return {};
}

class GltfMeshReader {
public:
    explicit GltfMeshReader(GltfFile& file) : m_file(file) {}

    Result<std::int64_t> count()
    {
        for (const GltfValue& image : m_file.table("images"))
            checkMediaType(image);
        for (const GltfValue& mesh : m_file.table("meshes"))
            listPrimitives(mesh);
        for (std::size_t i = 0; i < m_file.nodes().size(); ++i)
            listNode(i);
        if (m_file.error())
            return *m_file.error();
        CAMBER_TRY(checkModelTree(m_tree, m_file.tops()));

        std::vector<std::pair<std::size_t, Transform>> pending;
        for (const std::size_t top : m_file.tops())
            pending.emplace_back(top, Transform::Identity());
        while (!pending.empty()) {
            const std::size_t index = pending.back().first;
            const Transform toModel = pending.back().second * m_file.nodes()[index].toParent;
            pending.pop_back();
            const GltfTreeNode& node = m_tree[index];
            if (node.triangles > 0) {
                m_uses[node.mesh].push_back({index, toModel});
                m_total.triangles += node.triangles;
                m_total.vertices += node.instances * m_meshes[node.mesh].size.vertices;
            }
            if (m_total.vertices > 3 * triangleLimit)
                return tooManyTriangles();
            for (const std::size_t child : node.children)
                pending.emplace_back(child, toModel);
        }
        return m_total.triangles;
    }

    Result<MeshData> read()
    {
        CAMBER_TRY(count());
        // The primitives in use, each with its mesh, by material.
        std::map<std::int64_t, std::vector<std::pair<std::size_t, std::uint32_t>>> parts;
        for (const auto& [mesh, uses] : m_uses) {
            for (std::uint32_t i = 0; i < m_meshes[mesh].primitives.size(); ++i)
                parts[m_meshes[mesh].primitives[i]["material"].natural(-1)].emplace_back(mesh, i);
        }
        MeshBuilder builder(m_total.vertices, m_total.triangles);
        for (const auto& [index, primitives] : parts) {
            const GltfValue& first =
                m_meshes[primitives.front().first].primitives[primitives.front().second];
            const Material material = readMaterial(first["material"].in("materials"));
            builder.startPart(material.part);
            for (const auto& [mesh, primitive] : primitives) {
                addPrimitive(builder, mesh, primitive, material);
                if (m_file.error())
                    return *m_file.error();
            }
        }
        return builder.finish();
    }

private:
    struct ListedMesh {
        std::vector<GltfValue> primitives; ///< Those that have triangles.
        GltfPrimitive::Size size;
    };
    struct Use {
        std::size_t node;
        Transform toModel;
    };
    struct Material {
        Mesh::Part part;
        std::int64_t uvSet = 0;
        Eigen::Affine2d uvTransform = Eigen::Affine2d::Identity();
    };

    /// A media type has a slash, as in "image/png".
    void checkMediaType(const GltfValue& image)
    {
        const std::string key = image["uri"] ? "uri" : "mimeType";
        const std::string text = image[key].text();
        const std::string type = text.substr(0, text.find_first_of(";,"));
        const bool typed =
            key == "uri" ? type.starts_with("data:") && type != "data:" : !type.empty();
        if (typed && type.find('/') == std::string::npos)
            m_file.refuse("images." + key);
    }

    void listPrimitives(const GltfValue& mesh)
    {
        // Past every limit, and small enough to multiply.
        constexpr std::int64_t plenty = 4 * triangleLimit;
        ListedMesh& listed = m_meshes.emplace_back();
        for (const GltfValue& primitive : mesh["primitives"].list()) {
            const GltfPrimitive::Size size = GltfPrimitive::sizeOf(primitive);
            if (size.triangles > 0)
                listed.primitives.push_back(primitive);
            listed.size = {std::min(listed.size.vertices + size.vertices, plenty),
                           std::min(listed.size.triangles + size.triangles, plenty)};
        }
    }

    void listNode(std::size_t index)
    {
        const GltfValue& json = m_file.table("nodes")[index];
        GltfTreeNode& node = m_tree.emplace_back();
        if (!json.extension("KHR_node_visibility")["visible"].flag(true))
            return;
        node.children = m_file.nodes()[index].children;
        if (const std::optional<std::size_t> mesh = json["mesh"].indexBelow(m_meshes.size())) {
            node.mesh = *mesh;
            node.instances = instanceCountOf(json);
            node.triangles = node.instances * m_meshes[*mesh].size.triangles;
        }
    }

    Material readMaterial(const GltfValue& json)
    {
        const GltfValue glossy = json.extension("KHR_materials_pbrSpecularGlossiness");
        const GltfValue metallic = json["pbrMetallicRoughness"];
        const GltfValue factor = glossy ? glossy["diffuseFactor"] : metallic["baseColorFactor"];
        const GltfValue map = glossy ? glossy["diffuseTexture"] : metallic["baseColorTexture"];
        const GltfValue placed = map.extension("KHR_texture_transform");

        Material material;
        Mesh::Part& part = material.part;
        part.color = rgbaOfLinear(factor.numbers(Eigen::Vector4d::Ones()).head<3>());
        const GltfValue texture = map["index"].in("textures");
        for (const GltfValue& holder : {texture, texture.extension("EXT_texture_webp")})
            part.texture = part.texture ? part.texture : imageAt(holder["source"]);
        const std::string alpha = json["alphaMode"].text();
        part.cutout = (alpha == "MASK" || alpha == "BLEND") && hasHoles(part.texture.get());
        if (alpha == "BLEND")
            part.color[3] = rgbaOf(factor.numbers(Eigen::Vector4d::Ones()).tail<3>())[2];
        material.uvSet = placed["texCoord"].natural(map["texCoord"].natural());
        // The angle is anticlockwise as seen, and V runs down.
        material.uvTransform.translate(Vec2(placed["offset"].numbers(Vec2::Zero())))
            .rotate(-placed["rotation"].number())
            .scale(Vec2(placed["scale"].numbers(Vec2::Ones())));
        return material;
    }

    std::shared_ptr<const Picture> imageAt(const GltfValue& index)
    {
        const auto [entry, isNew] = m_images.try_emplace(index.natural(-1));
        if (const GltfValue image = index.in("images"); isNew && image) {
            const std::string uri = image["uri"].text();
            if (const GltfValue view = image["bufferView"].in("bufferViews"))
                entry->second = embeddedTexture(m_file.bytesOf(view));
            else if (const std::optional<QByteArray> bytes = bytesOfDataUri(uri))
                entry->second = embeddedTexture(*bytes);
            else
                entry->second = linkedTexture(m_file.folder(), QString::fromStdString(uri));
        }
        return entry->second;
    }

    void addPrimitive(MeshBuilder& builder, std::size_t meshIndex, std::uint32_t index,
                      const Material& material)
    {
        const GltfValue& mesh = m_file.table("meshes")[meshIndex];
        const GltfValue& json = m_meshes[meshIndex].primitives[index];
        const GltfPrimitive primitive(m_file, json);
        MeshPiece piece{
            .name = mesh["name"].text(), .triangles = primitive.triangles(), .primitive = index};
        const Eigen::Matrix2Xd uvs =
            primitive.attribute("TEXCOORD_" + std::to_string(material.uvSet), 2);
        piece.uvs = ((material.uvTransform.linear() * uvs).colwise()
                     + Vec2(material.uvTransform.translation()))
                        .cast<float>();
        const bool hasAlpha =
            json["attributes"]["COLOR_0"].in("accessors")["type"].text() == "VEC4";
        const Eigen::MatrixXd colors = primitive.attribute("COLOR_0", hasAlpha ? 4 : 3);
        for (const auto& color : colors.colwise())
            piece.colors.push_back(rgbaOfLinear(color.head<3>()));

        bool hasDefaultShape = false;
        for (const Use& use : m_uses[meshIndex]) {
            const GltfValue& node = m_file.table("nodes")[use.node];
            const bool skinned = node["skin"] && json["attributes"]["JOINTS_0"];
            const bool ownShape = skinned || node["weights"];
            if (ownShape || !hasDefaultShape) {
                const auto weights = (node["weights"] ? node : mesh)["weights"].list();
                piece.positions = primitive.morphed("POSITION", weights).cast<float>();
                piece.normals = primitive.morphed("NORMAL", weights).cast<float>();
            }
            hasDefaultShape = !ownShape;
            piece.node = static_cast<std::uint32_t>(use.node);
            if (skinned)
                applySkin(piece, primitive, node["skin"].in("skins"));
            // Its joints alone place a skinned mesh.
            addInstances(builder, piece, node, skinned ? Transform::Identity() : use.toModel);
            if (m_file.error())
                return;
        }
    }

    void applySkin(MeshPiece& piece, const GltfPrimitive& primitive, const GltfValue& skin)
    {
        using Matrix34 = Eigen::Matrix<double, 3, 4>;
        const GltfValue accessor = skin["inverseBindMatrices"].in("accessors");
        const Eigen::MatrixXd unbind =
            accessor ? m_file.read(accessor, 16, accessor["count"].natural()) : Eigen::MatrixXd();
        std::vector<Matrix34> poses;
        for (const GltfValue& joint : skin["joints"].list()) {
            const Eigen::Index at = std::ssize(poses);
            const std::optional<std::size_t> node = joint.indexBelow(m_file.nodes().size());
            const Matrix34 pose = node ? m_file.nodes()[*node].toModel.matrix() : Matrix34::Zero();
            poses.push_back(at < unbind.cols() ? pose * Eigen::Matrix4d(unbind.col(at).data())
                                               : pose);
        }
        // Each set gives a vertex four more joints.
        std::vector<std::pair<Eigen::MatrixXd, Eigen::MatrixXd>> sets;
        for (int set = 0; !m_file.error(); ++set) {
            Eigen::MatrixXd joints = primitive.attribute("JOINTS_" + std::to_string(set), 4);
            Eigen::MatrixXd weights = primitive.attribute("WEIGHTS_" + std::to_string(set), 4);
            if (joints.cols() == 0 || weights.cols() == 0)
                break;
            sets.emplace_back(std::move(joints), std::move(weights));
        }
        for (Eigen::Index i = 0; i < piece.positions.cols(); ++i) {
            Matrix34 blend = Matrix34::Zero();
            double total = 0;
            for (const auto& [joints, weights] : sets) {
                for (int k = 0; k < 4; ++k) {
                    if (weights(k, i) == 0)
                        continue;
                    if (!(joints(k, i) >= 0 && joints(k, i) < static_cast<double>(poses.size())))
                        return skin["joints"].refuse();
                    blend += weights(k, i) * poses[static_cast<std::size_t>(joints(k, i))];
                    total += weights(k, i);
                }
            }
            if (total == 0)
                continue;
            const Eigen::Matrix<float, 3, 4> pose = (blend / total).cast<float>();
            piece.positions.col(i) = (pose * piece.positions.col(i).homogeneous()).eval();
            if (i < piece.normals.cols())
                piece.normals.col(i) = pose.leftCols<3>() * piece.normals.col(i);
        }
    }

    void addInstances(MeshBuilder& builder, const MeshPiece& piece, const GltfValue& node,
                      const Transform& toModel)
    {
        const std::int64_t count = instanceCountOf(node);
        const auto column = [&](const char* name, int width) {
            const GltfValue accessor = instanceAttributesOf(node)[name].in("accessors");
            return accessor ? m_file.read(accessor, width, count) : Eigen::MatrixXd();
        };
        const Eigen::MatrixXd translations = column("TRANSLATION", 3);
        const Eigen::MatrixXd rotations = column("ROTATION", 4);
        const Eigen::MatrixXd scales = column("SCALE", 3);
        for (std::int64_t i = 0; i < count && !m_file.error(); ++i) {
            GltfPose pose;
            if (i < translations.cols())
                pose.translation = translations.col(i);
            if (i < rotations.cols())
                pose.rotation = rotations.col(i);
            if (i < scales.cols())
                pose.scale = scales.col(i);
            if (const Result<> added = builder.add(piece, toModel * pose.transform()); !added)
                m_file.fail(added.error());
        }
    }

    GltfFile& m_file;
    std::vector<ListedMesh> m_meshes;
    std::vector<GltfTreeNode> m_tree;
    std::map<std::size_t, std::vector<Use>> m_uses; ///< By mesh.
    GltfPrimitive::Size m_total;
    std::map<std::int64_t, std::shared_ptr<const Picture>> m_images;
};

} // namespace

Result<std::int64_t> countGltfTriangles(GltfFile& file)
{
    return GltfMeshReader(file).count();
}

Result<MeshData> readGltfMesh(GltfFile& file)
{
    return GltfMeshReader(file).read();
}

} // namespace camber
