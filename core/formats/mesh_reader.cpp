#include "core/formats/mesh_reader.h"

#include "core/formats/asset_file.h"
#include "core/formats/mesh_files.h"
#include "core/formats/mesh_materials.h"
#include "core/formats/model_census.h"
#include "core/load/input_limits.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>

namespace camber {
namespace {

using MeshResult = Result<std::shared_ptr<const Mesh>>;

Transform transformOf(const aiMatrix4x4& matrix)
{
    Transform transform;
    for (unsigned row = 0; row < 3; ++row) {
        for (unsigned column = 0; column < 4; ++column)
            transform(row, column) = matrix[row][column];
    }
    return transform;
}

double sceneNumber(const aiScene& scene, const std::string& key, double fallback)
{
    std::int32_t whole = 0;
    float single = 0;
    double value = fallback;
    if (!scene.mMetaData)
        return fallback;
    if (scene.mMetaData->Get(key, whole))
        return whole;
    if (scene.mMetaData->Get(key, single))
        return single;
    return scene.mMetaData->Get(key, value) ? value : fallback;
}

Transform plainRoot(const aiScene& scene)
{
    return transformOf(scene.mRootNode->mTransformation);
}

/// An FBX root has no transform of its own. Some versions of Assimp put the file's axes and units
/// there and some do not, so it is replaced by one made from the file's settings.
Transform fbxRoot(const aiScene& scene)
{
    Transform root = Transform::Identity();
    Mat3 axes = Mat3::Zero();
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const int axis = static_cast<int>(std::clamp(sceneNumber(scene, name, row), 0.0, 2.0));
        axes(row++, axis) = sceneNumber(scene, name + "Sign", 1) < 0 ? -1 : 1;
    }
    if (axes.determinant() != 0)
        root.linear() = axes;
    const double centimetres = sceneNumber(scene, "UnitScaleFactor", 1);
    return root.scale((centimetres > 0 ? centimetres : 1) / 100);
}

struct MeshFormat {
    const char* suffix;
    const char* name;
    bool gltf;
    Transform (*root)(const aiScene&);
    Result<> (*census)(QFile&);
};

constexpr std::array<MeshFormat, 4> meshFormats = {{
    {"gltf", "glTF", true, plainRoot, censusOfGltf},
    {"glb", "GLB", true, plainRoot, censusOfGltf},
    {"obj", "OBJ", false, plainRoot, censusOfObj},
    {"fbx", "FBX", false, fbxRoot, censusOfFbx},
}};

struct MeshInstance {
    const aiMesh* mesh;
    Transform toModel;
};

/// Every use of a mesh by a node, grouped by material. Refuses before anything is copied.
Result<std::vector<MeshInstance>> instancesOf(const aiScene& scene, const Transform& root)
{
    std::vector<MeshInstance> instances;
    std::int64_t faces = 0;
    std::int64_t vertices = 0;
    std::vector<std::pair<const aiNode*, Transform>> pending = {{scene.mRootNode, root}};
    while (!pending.empty()) {
        const auto [node, toModel] = pending.back();
        pending.pop_back();
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[index];
            if ((mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
                continue;
            instances.push_back({mesh, toModel});
            faces += mesh->mNumFaces;
            vertices += mesh->mNumVertices;
        }
        if (faces > triangleLimit || vertices > 3 * triangleLimit)
            return tooManyTriangles();
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, toModel * transformOf(child->mTransformation));
    }
    std::ranges::stable_sort(instances, {},
                             [](const MeshInstance& use) { return use.mesh->mMaterialIndex; });
    return instances;
}

Mesh::Point pointOf(const Vec3& vector)
{
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()),
            static_cast<float>(vector.z())};
}

/// False if a position is out of range.
bool appendVertices(const MeshInstance& instance, const MeshMaterials& materials,
                    const MeshMaterials::Material& material, std::vector<Mesh::Vertex>& vertices)
{
    const aiMesh& mesh = *instance.mesh;
    const Mat3 forNormals = instance.toModel.linear().inverse().transpose();
    const aiVector3D* uvs =
        mesh.mTextureCoords[mesh.HasTextureCoords(material.uvChannel) ? material.uvChannel : 0];
    for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
        const auto vector = [i](const aiVector3D* all) {
            return Vec3(all[i].x, all[i].y, all[i].z);
        };
        const Vec3 position = instance.toModel * vector(mesh.mVertices);
        if (!(position.array().abs() <= limits::coordinate).all())
            return false;
        Mesh::Vertex vertex{.position = pointOf(position)};
        if (mesh.mNormals) {
            const Vec3 normal = (forNormals * vector(mesh.mNormals)).normalized();
            if (normal.allFinite())
                vertex.normal = pointOf(normal);
        }
        if (uvs) {
            const Eigen::Vector2f uv = material.uvTransform * Eigen::Vector2f(uvs[i].x, uvs[i].y);
            vertex.uv = {uv.x(), uv.y()};
        }
        if (const aiColor4D* colors = mesh.mColors[0])
            vertex.color = materials.color(colors[i].r, colors[i].g, colors[i].b);
        vertices.push_back(vertex);
    }
    return true;
}

MeshResult flatten(const std::vector<MeshInstance>& instances, MeshMaterials& materials)
{
    std::vector<Mesh::Vertex> vertices;
    std::vector<Mesh::Triangle> triangles;
    std::vector<Mesh::Part> parts;
    std::size_t vertexCount = 0;
    std::size_t faceCount = 0;
    for (const MeshInstance& instance : instances) {
        vertexCount += instance.mesh->mNumVertices;
        faceCount += instance.mesh->mNumFaces;
    }
    vertices.reserve(vertexCount);
    triangles.reserve(faceCount);
    MeshMaterials::Material material;
    std::optional<unsigned> materialIndex;
    for (const MeshInstance& instance : instances) {
        if (materialIndex != instance.mesh->mMaterialIndex) {
            materialIndex = instance.mesh->mMaterialIndex;
            material = materials.material(*materialIndex);
            parts.push_back(material.part);
            parts.back().firstTriangle = static_cast<std::uint32_t>(triangles.size());
        }
        const auto first = static_cast<std::uint32_t>(vertices.size());
        if (!appendVertices(instance, materials, material, vertices)) {
            return Error{{CAMBER_TR("Formats", "The mesh \"%1\" has a coordinate that is not a "
                                               "number, or is further than %2 from the origin."),
                          instance.mesh->mName.C_Str(), limits::coordinate}};
        }
        for (const aiFace& face : std::span(instance.mesh->mFaces, instance.mesh->mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            const unsigned* corners = face.mIndices;
            triangles.push_back({first + corners[0], first + corners[1], first + corners[2]});
            ++parts.back().triangleCount;
        }
    }
    if (triangles.empty())
        return Error{CAMBER_TR("Formats", "The model has no triangles.")};
    return std::make_shared<const Mesh>(std::move(vertices), std::move(triangles),
                                        std::move(parts));
}

MeshResult importMesh(QFile& file)
{
    const QFileInfo info(file);
    const auto format = std::ranges::find_if(meshFormats, [&](const MeshFormat& known) {
        return info.suffix().toLower() == QLatin1String(known.suffix);
    });
    if (format == meshFormats.end()) {
        return Error{{CAMBER_TR("Formats", "This is not a kind of model that Camber reads: %1."),
                      listSuffixes(meshSuffixes())}};
    }
    if (const Result<> counted = format->census(file); !counted)
        return counted.error();

    Assimp::Importer importer;
    importer.SetIOHandler(new MeshFiles); // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    const aiScene* scene =
        importer.ReadFile(info.absoluteFilePath().toStdString(),
                          aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode) {
        return damagedModel(format->name,
                            QString(importer.GetErrorString()).simplified().toStdString());
    }
    const Result<std::vector<MeshInstance>> instances = instancesOf(*scene, format->root(*scene));
    if (!instances)
        return instances.error();
    MeshMaterials materials(*scene, info.absoluteDir(), format->gltf);
    return flatten(*instances, materials);
}

} // namespace

MeshResult readMesh(const QString& file)
{
    return readAsset(file, importMesh);
}

QStringList meshSuffixes()
{
    QStringList suffixes;
    for (const MeshFormat& format : meshFormats)
        suffixes << QLatin1String(format.suffix);
    return suffixes;
}

} // namespace camber
