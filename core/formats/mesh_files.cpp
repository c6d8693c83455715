#include "core/formats/mesh_files.h"

#include "core/formats/linked_files.h"
#include "core/load/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <assimp/MemoryIOWrapper.h>

#include <memory>

namespace camber {
namespace {

/// As UTF-8 with no byte order mark, no indentation, and a line feed after each line.
Assimp::IOStream* openTidied(const QString& path)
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
    return new Assimp::MemoryIOStream(tidied.release(), size, true);
}

} // namespace

bool MeshFiles::Exists(const char* file) const
{
    return isLinkedFile(pathFromUtf8(file));
}

Assimp::IOStream* MeshFiles::Open(const char* file, const char* mode)
{
    if (!Exists(file))
        return nullptr;
    const QString path = QString::fromUtf8(file);
    const QString suffix = QFileInfo(path).suffix().toLower();
    return suffix == "obj" || suffix == "mtl" ? openTidied(path)
                                              : DefaultIOSystem::Open(file, mode);
}

} // namespace camber
