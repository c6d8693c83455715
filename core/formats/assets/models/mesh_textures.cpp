#include "core/formats/assets/models/mesh_textures.h"

#include "core/base/text_file.h"
#include "core/formats/assets/picture_reader.h"
#include "core/formats/common/linked_files.h"

#include <QBuffer>
#include <QUrl>

#include <algorithm>

namespace camber {

std::shared_ptr<const Picture> embeddedTexture(QByteArrayView bytes)
{
    QByteArray data = QByteArray::fromRawData(bytes.data(), bytes.size());
    QBuffer buffer(&data);
    buffer.open(QIODevice::ReadOnly);
    const auto picture = readPicture(buffer);
    return picture ? *picture : nullptr;
}

std::shared_ptr<const Picture> linkedTexture(const QDir& folder, const QString& name)
{
    // Models often name a texture by its path on the artist's machine. Such a path is never
    // followed to a network share, which on Windows would send that host the user's credentials.
    for (QString path : {QUrl::fromPercentEncoding(name.toUtf8()), name}) {
        const QString file = path.replace('\\', '/').section('/', -1);
        for (const QString& place : {path, file, QString("textures/" + file)}) {
            if (place.startsWith("//")
                || !isLinkedFile(pathFromUtf8(folder.filePath(place).toStdString())))
                continue;
            if (const auto picture = readPicture(folder.filePath(place)))
                return *picture;
        }
    }
    return nullptr;
}

bool hasHoles(const Picture* texture)
{
    return texture && std::ranges::any_of(texture->pixels(), [](const Rgba& pixel) {
               return pixel[3] < 128;
           });
}

} // namespace camber
