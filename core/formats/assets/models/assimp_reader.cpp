#include "core/formats/assets/models/model_readers.h"

#include "core/base/text_file.h"
#include "core/formats/assets/asset_file.h"
#include "core/formats/assets/models/mesh_builder.h"
#include "core/formats/common/linked_files.h"

#include <QFile>
#include <QStringDecoder>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <memory>

namespace camber {
namespace {

/// Assimp crashes on a texture that comes before any material. With no material, this is the last
/// line feed.
std::size_t firstMaterialIn(std::string_view lines)
{
    std::size_t start = 0;
    while (start < lines.size()
           && QByteArrayView(lines.substr(start, 6)).compare("newmtl", Qt::CaseInsensitive) != 0)
        start = lines.find('\n', start) + 1;
    return std::min(start, lines.size() - 1);
}

/// As UTF-8 with no byte order mark, no indentation, and a line feed after each line.
Assimp::IOStream* openTidied(const QString& path, bool materials)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return nullptr;
    QByteArray text = file.readAll();
    if (const auto encoding = QStringConverter::encodingForData(text))
        text = QString(QStringDecoder(*encoding)(text)).toUtf8();

    auto tidied = std::make_unique<std::uint8_t[]>(text.size() + 1);
    std::size_t size = 0;
    bool lineStarted = false;
    for (const char character : std::as_const(text)) {
        const bool ends = character == '\n' || character == '\r';
        if (lineStarted || !(ends || character == ' ' || character == '\t')) {
            tidied[size++] = ends ? '\n' : character;
            lineStarted = !ends;
        }
    }
    tidied[size++] = '\n';
    if (materials) {
        const std::size_t start = firstMaterialIn({reinterpret_cast<char*>(tidied.get()), size});
        std::memmove(tidied.get(), tidied.get() + start, size - start);
        size -= start;
    }
    return new Assimp::MemoryIOStream(tidied.release(), size, true);
}

/// How Assimp reaches a model and the files that it names.
///
/// Only regular files are opened, so a model cannot make it wait on a pipe or read a device without
/// end. OBJ and MTL text is tidied on the way: Assimp silently skips a line that is indented or
/// starts with a byte order mark, which shifts every later vertex index.
class MeshFiles final : public Assimp::DefaultIOSystem {
public:
    explicit MeshFiles(std::string folder) : m_folder(std::move(folder)) {}

    bool Exists(const char* file) const override
    {
        const std::filesystem::path path = pathFromUtf8(file);
        return !isOnOtherShare(utf8FromPath(path), m_folder) && isLinkedFile(path);
    }

    Assimp::IOStream* Open(const char* file, const char* mode) override
    {
        if (!Exists(file))
            return nullptr;
        const QString path = QString::fromUtf8(file);
        const QString suffix = QFileInfo(path).suffix().toLower();
        // Whatever an OBJ file names is a material library, whatever it is called.
        m_readsObj = m_readsObj || suffix == "obj";
        return m_readsObj ? openTidied(path, suffix != "obj") : DefaultIOSystem::Open(file, mode);
    }

private:
    std::string m_folder;
    bool m_readsObj = false;
};

Transform transformOf(const aiMatrix4x4& matrix)
{
    const Eigen::Map<const Eigen::Matrix<float, 3, 4, Eigen::RowMajor>> rows(matrix[0]);
    return Transform(rows.cast<double>());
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

struct AssimpMaterial {
    Mesh::Part part;
    unsigned uvChannel = 0; ///< Which of the model's coordinates the texture uses.
    aiUVTransform uvTransform;
};

/// `textures` holds those that have been read, by name.
AssimpMaterial readMaterial(const aiScene& scene, unsigned index, const QDir& folder,
                            std::map<std::string, std::shared_ptr<const Picture>>& textures)
{
    const aiMaterial& source = *scene.mMaterials[index];
    AssimpMaterial result;
    aiColor4D base;
    const bool coloured = source.Get(AI_MATKEY_BASE_COLOR, base) == AI_SUCCESS
                          || source.Get(AI_MATKEY_COLOR_DIFFUSE, base) == AI_SUCCESS;
    // Assimp gives this grey to an OBJ material that it cannot find.
    if (coloured && base != aiColor4D(0.6F, 0.6F, 0.6F, 1))
        result.part.color = rgbaOf({base.r, base.g, base.b});

    for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
        aiString name;
        if (source.GetTexture(type, 0, &name, nullptr, &result.uvChannel) != AI_SUCCESS)
            continue;
        const auto [entry, isNew] = textures.try_emplace(name.C_Str());
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
        if (isNew && !embedded) {
            entry->second = linkedTexture(folder, QString::fromUtf8(name.C_Str()));
        } else if (isNew && embedded->mHeight == 0 && embedded->pcData) {
            // FBX embeds whole image files, which Assimp marks with a height of 0.
            entry->second = embeddedTexture(
                {reinterpret_cast<const char*>(embedded->pcData), qsizetype(embedded->mWidth)});
        }
        result.part.texture = entry->second;
        result.part.cutout = hasHoles(entry->second.get());
        // A texture replaces the colour, which exporters leave at anything, black included.
        result.part.color = entry->second ? Rgba{255, 255, 255, 255} : Mesh::Part().color;
        source.Get(AI_MATKEY_UVTRANSFORM(type, 0), result.uvTransform);
        break;
    }
    return result;
}

MeshPiece pieceOf(const aiMesh& mesh, const AssimpMaterial& material)
{
    const auto columns = [&](const aiVector3D* vectors) {
        return Eigen::Map<const Eigen::Matrix3Xf>(vectors ? &vectors->x : nullptr, 3,
                                                  vectors ? mesh.mNumVertices : 0);
    };
    const unsigned channel = mesh.HasTextureCoords(material.uvChannel) ? material.uvChannel : 0;
    MeshPiece piece{mesh.mName.C_Str(), columns(mesh.mVertices), columns(mesh.mNormals),
                    columns(mesh.mTextureCoords[channel]).topRows<2>()};
    const aiUVTransform& placed = material.uvTransform;
    piece.uvs.row(0) = piece.uvs.row(0).array() * placed.mScaling.x + placed.mTranslation.x;
    // Assimp counts V from the bottom, and a Mesh from the top.
    piece.uvs.row(1) = 1 - (piece.uvs.row(1).array() * placed.mScaling.y + placed.mTranslation.y);
    for (const aiColor4D& color :
         std::span(mesh.mColors[0], mesh.mColors[0] ? mesh.mNumVertices : 0))
        piece.colors.push_back(rgbaOf({color.r, color.g, color.b}));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices == 3)
            piece.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
    }
    return piece;
}

/// Every use of a mesh by a node, grouped by material. Refuses before anything is copied.
Result<MeshData> flatten(const aiScene& scene, const Transform& root, const QDir& folder)
{
    std::vector<std::pair<const aiMesh*, Transform>> instances;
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
            instances.emplace_back(mesh, toModel);
            faces += mesh->mNumFaces;
            vertices += mesh->mNumVertices;
        }
        if (faces > triangleLimit || vertices > 3 * triangleLimit)
            return tooManyTriangles();
        for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
            pending.emplace_back(child, toModel * transformOf(child->mTransformation));
    }
    std::ranges::stable_sort(instances, {}, [](auto& use) { return use.first->mMaterialIndex; });

    MeshBuilder builder(vertices, faces);
    std::map<std::string, std::shared_ptr<const Picture>> textures;
    AssimpMaterial material;
    std::optional<unsigned> materialIndex;
    for (const auto& [mesh, toModel] : instances) {
        if (materialIndex != mesh->mMaterialIndex) {
            materialIndex = mesh->mMaterialIndex;
            material = readMaterial(scene, *materialIndex, folder, textures);
            builder.startPart(material.part);
        }
        CAMBER_TRY(builder.add(pieceOf(*mesh, material), toModel));
    }
    return builder.finish();
}

} // namespace

Result<MeshData> readWithAssimp(const QFileInfo& info, const std::function<void()>& parsed)
{
    const QString format = info.suffix().toUpper();
    Assimp::Importer importer;
    importer.SetIOHandler(new MeshFiles(info.absolutePath().toStdString())); // It owns this.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    const aiScene* scene =
        importer.ReadFile(info.absoluteFilePath().toStdString(),
                          aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    const QString cause = QString(importer.GetErrorString()).simplified();
    if (!scene && cause.contains("bad_alloc"))
        throw std::bad_alloc();
    if (!scene || !scene->mRootNode)
        return damagedModel(format.toStdString(), cause.toStdString());
    parsed();
    const Transform root =
        format == "FBX" ? fbxRoot(*scene) : transformOf(scene->mRootNode->mTransformation);
    return flatten(*scene, root, info.absoluteDir());
}

} // namespace camber
