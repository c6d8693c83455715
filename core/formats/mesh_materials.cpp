#include "core/formats/mesh_materials.h"

#include "core/formats/linked_files.h"
#include "core/formats/picture_reader.h"
#include "core/load/text_file.h"

#include <QBuffer>
#include <QUrl>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>

namespace camber {

namespace {

/// Assimp counts V from the bottom, and a Mesh from the top.
Eigen::Affine2f flippedV()
{
    return Eigen::Translation2f(0, 1) * Eigen::Scaling(1.0F, -1.0F);
}

Eigen::Affine2f plainPlacement(const aiUVTransform& given)
{
    return flippedV() * Eigen::Translation2f(given.mTranslation.x, given.mTranslation.y)
           * Eigen::Scaling(given.mScaling.x, given.mScaling.y);
}

/// KHR_texture_transform as the file wrote it. Assimp restates it about the texture's centre,
/// which is undone first.
Eigen::Affine2f gltfPlacement(const aiUVTransform& given)
{
    const float sine = std::sin(-given.mRotation);
    const float cosine = std::cos(given.mRotation);
    const Eigen::Translation2f offset(
        given.mTranslation.x - given.mScaling.x * (1 + sine - cosine) / 2,
        1 - given.mTranslation.y + given.mScaling.y * (sine + cosine - 3) / 2);
    return offset * Eigen::Rotation2Df(given.mRotation)
           * Eigen::Scaling(given.mScaling.x, given.mScaling.y) * flippedV();
}

} // namespace

MeshMaterials::MeshMaterials(const aiScene& scene, const QDir& folder, bool gltf)
    : m_scene(scene), m_folder(folder), m_gltf(gltf)
{
}

Rgba MeshMaterials::color(float red, float green, float blue) const
{
    const auto encode = [this](float channel) {
        double value = channel > 0 ? std::min(channel, 1.0F) : 0;
        if (m_gltf)
            value = value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    return {encode(red), encode(green), encode(blue), 255};
}

MeshMaterials::Material MeshMaterials::material(unsigned index)
{
    const aiMaterial& source = *m_scene.mMaterials[index];
    Material result{.uvTransform = flippedV()};
    aiColor4D base;
    const bool coloured = source.Get(AI_MATKEY_BASE_COLOR, base) == AI_SUCCESS
                          || source.Get(AI_MATKEY_COLOR_DIFFUSE, base) == AI_SUCCESS;
    // Assimp gives this grey to an OBJ material that it cannot find.
    if (coloured && (m_gltf || base != aiColor4D(0.6F, 0.6F, 0.6F, 1)))
        result.part.color = color(base.r, base.g, base.b);

    for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
        aiString name;
        if (source.GetTexture(type, 0, &name, nullptr, &result.uvChannel) != AI_SUCCESS)
            continue;
        const auto [entry, isNew] = m_textures.try_emplace(name.C_Str());
        if (isNew)
            entry->second = readTexture(name.C_Str());
        result.part.texture = entry->second;

        // Only glTF defines the colour as a factor. Elsewhere a texture replaces it, and exporters
        // leave it at anything, black included.
        if (!m_gltf)
            result.part.color = entry->second ? Rgba{255, 255, 255, 255} : Mesh::Part().color;
        aiUVTransform placement;
        if (source.Get(AI_MATKEY_UVTRANSFORM(type, 0), placement) == AI_SUCCESS)
            result.uvTransform = m_gltf ? gltfPlacement(placement) : plainPlacement(placement);
        break;
    }

    aiString alphaMode;
    const bool opaque = source.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode) == AI_SUCCESS
                        && alphaMode == aiString("OPAQUE");
    result.part.cutout = !opaque && result.part.texture
                         && std::ranges::any_of(result.part.texture->pixels(),
                                                [](const Rgba& pixel) { return pixel[3] < 128; });
    return result;
}

std::shared_ptr<const Picture> MeshMaterials::readTexture(const char* name) const
{
    if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(name)) {
        // Our formats embed whole image files, which Assimp marks with a height of 0.
        if (embedded->mHeight != 0 || !embedded->pcData)
            return nullptr;
        QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(embedded->pcData),
                                                   embedded->mWidth);
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const auto picture = readPicture(buffer);
        return picture ? *picture : nullptr;
    }

    // Models often name a texture by its path on the artist's machine. Such a path is never
    // followed to a network share, which on Windows would send that host the user's credentials.
    const QString written = QString::fromUtf8(name).replace('\\', '/');
    for (const QString& path : {written, QUrl::fromPercentEncoding(written.toUtf8())}) {
        const QString file = path.section('/', -1);
        for (const QString& place : {path, file, "textures/" + file}) {
            if (QDir::fromNativeSeparators(place).startsWith("//")
                || !isLinkedFile(pathFromUtf8(m_folder.filePath(place).toStdString())))
                continue;
            if (const auto picture = readPicture(m_folder.filePath(place)))
                return *picture;
        }
    }
    return nullptr;
}

} // namespace camber
