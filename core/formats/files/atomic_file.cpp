#include "core/formats/files/atomic_file.h"

#include "core/base/file_names.h"
#include "core/formats/files/scene_files.h"
#include "core/system/file_system.h"

#include <QDir>
#include <QFileInfo>
#include <QThread>

#include <cerrno>
#include <cstring>

namespace camber {

AtomicFile::AtomicFile(const QString& file) : m_name(file), m_file(realFileName(file))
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
    // A virus scanner or a game engine holds a file for a moment after each change.
    const std::filesystem::path path = pathFromUtf8(m_file.fileName().toStdString());
    for (int tries = 0; tries < 20 && isHeldOpen(path); ++tries)
        QThread::msleep(50);
    if (!failed() && !m_file.commit())
        m_cause = m_file.errorString();
    if (!failed())
        return {};

    // Windows ends its own messages with a full stop.
    Message why(CAMBER_TR("Formats", "The file cannot be written: %1."),
                m_cause.chopped(m_cause.endsWith('.') ? 1 : 0).toStdString());
    if (!QFileInfo(m_name).dir().exists())
        why = CAMBER_TR("Formats", "Its folder does not exist.");
    else if (isHeldOpen(path))
        why = CAMBER_TR("Formats", "Another program has it open. Close it there, and try again.");
    return Error{why, {}, m_name.toStdString()};
}

Result<> writeAtomically(const QString& file, std::string_view bytes)
{
    AtomicFile output(file);
    output.write(bytes);
    return output.commit();
}

} // namespace camber
