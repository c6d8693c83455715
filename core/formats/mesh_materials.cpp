#include "core/formats/mesh_materials.h"

#include "core/formats/picture_reader.h"

#include <QBuffer>
#include <QUrl>

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <algorithm>
#include <cmath>

namespace camber {

MeshMaterials::MeshMaterials(const aiScene& scene, const QDir& folder, bool linear)
    : m_scene(scene), m_folder(folder), m_linear(linear)
{
}

Rgba MeshMaterials::color(float red, float green, float blue) const
{
    const auto encode = [this](float channel) {
        double value = channel > 0 ? std::min(channel, 1.0F) : 0;
        if (m_linear)
            value = value <= 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        return static_cast<std::uint8_t>(std::lround(value * 255));
    };
    return {encode(red), encode(green), encode(blue), 255};
}

MeshMaterials::Material MeshMaterials::material(unsigned index)
{
    const aiMaterial& source = *m_scene.mMaterials[index];
    Material result;
    aiColor4D base;
    const bool coloured = source.Get(AI_MATKEY_BASE_COLOR, base) == AI_SUCCESS
                          || source.Get(AI_MATKEY_COLOR_DIFFUSE, base) == AI_SUCCESS;
    // Assimp gives this grey to an OBJ material that it cannot find.
    if (coloured && (m_linear || base != aiColor4D(0.6F, 0.6F, 0.6F, 1)))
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
        if (!m_linear)
            result.part.color = entry->second ? Rgba{255, 255, 255, 255} : Mesh::Part().color;
        aiUVTransform placement;
        if (source.Get(AI_MATKEY_UVTRANSFORM(type, 0), placement) == AI_SUCCESS) {
            const Eigen::Vector2f middle(0.5F, 0.5F);
            result.uvTransform.translate(middle)
                .rotate(placement.mRotation)
                .translate(Eigen::Vector2f(placement.mTranslation.x, placement.mTranslation.y)
                           - middle)
                .scale(Eigen::Vector2f(placement.mScaling.x, placement.mScaling.y));
        }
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
            if (QDir::fromNativeSeparators(place).startsWith("//"))
                continue;
            if (const auto picture = readPicture(m_folder.filePath(place)))
                return *picture;
        }
    }
    return nullptr;
}

} // namespace camber
