#include "core/formats/files/atomic_file.h"

#include <QDir>
#include <QFileInfo>

namespace camber {

AtomicFile::AtomicFile(const QString& file)
    : m_file(file), m_failed(!m_file.open(QIODevice::WriteOnly))
{
}

void AtomicFile::write(std::string_view bytes)
{
    const QByteArrayView view(bytes);
    m_failed = m_failed || m_file.write(view.data(), view.size()) != view.size();
}

Result<> AtomicFile::commit()
{
    // Flushed first, so that a disk that fills up on the last block is noticed before the rename.
    if (!m_failed && m_file.flush() && m_file.commit())
        return {};

    const Message why = QFileInfo(m_file.fileName()).dir().exists()
                            ? Message(CAMBER_TR("Formats", "The file cannot be written: %1."),
                                      m_file.errorString().toStdString())
                            : Message(CAMBER_TR("Formats", "Its folder does not exist."));
    return Error{why, {}, m_file.fileName().toStdString()};
}

Result<> writeAtomically(const QString& file, std::string_view bytes)
{
    AtomicFile output(file);
    output.write(bytes);
    return output.commit();
}

} // namespace camber
