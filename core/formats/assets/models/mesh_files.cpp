#include "core/formats/assets/models/mesh_files.h"

#include "core/base/text_file.h"
#include "core/formats/common/linked_files.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>
#include <cstring>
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
    // Whatever an OBJ file names is a material library, whatever it is called.
    m_readsObj = m_readsObj || suffix == "obj";
    return m_readsObj ? openTidied(path, suffix != "obj") : DefaultIOSystem::Open(file, mode);
}

} // namespace camber
