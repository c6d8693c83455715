#include "core/formats/files/atomic_file.h"

#include <QDir>
#include <QFileInfo>

#include <cerrno>
#include <cstring>

namespace camber {

AtomicFile::AtomicFile(const QString& file) : m_file(file)
{
    if (!m_file.open(QIODevice::WriteOnly))
        m_cause = m_file.errorString();
}

void AtomicFile::attempt(const std::function<bool()>& step)
{
    // Qt loses the cause when it is a buffered write that fails.
    errno = 0;
    if (!failed() && !step())
        m_cause = errno != 0 ? QString::fromLocal8Bit(std::strerror(errno)) : m_file.errorString();
}

void AtomicFile::write(std::string_view bytes)
{
    attempt([&] { return m_file.write(bytes.data(), qint64(bytes.size())) == std::ssize(bytes); });
}

Result<> AtomicFile::commit()
{
    // Flushed first, so that a disk that fills up on the last block is noticed before the rename.
    attempt([&] { return m_file.flush(); });
    if (!failed() && !m_file.commit())
        m_cause = m_file.errorString();
    if (!failed())
        return {};

    const Message why = QFileInfo(m_file.fileName()).dir().exists()
                            ? Message(CAMBER_TR("Formats", "The file cannot be written: %1."),
                                      m_cause.toStdString())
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
