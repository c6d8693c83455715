#include "app/private_display.h"

#include <QDataStream>
#include <QFile>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace camber {
namespace {

/// An Xauthority file with one random cookie for any address: a family, then counted strings.
bool writeCookie(const QString& name)
{
    std::array<quint32, 4> secret{};
    QRandomGenerator::system()->fillRange(secret.data(), secret.size());
    QFile file(name);
    if (!file.open(QIODevice::WriteOnly))
        return false;
    QDataStream stream(&file);
    stream << quint16(0xFFFF);
    for (const QByteArray& field :
         {QByteArray(), QByteArray(), QByteArray("MIT-MAGIC-COOKIE-1"),
          QByteArray(reinterpret_cast<const char*>(secret.data()), sizeof secret)}) {
        stream << quint16(field.size());
        stream.writeRawData(field.constData(), static_cast<int>(field.size()));
    }
    return file.flush();
}

} // namespace

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
#else
    return true;
#endif
}

PrivateDisplay::~PrivateDisplay()
{
    m_server.terminate();
    m_server.waitForFinished(5000);
}

Result<> PrivateDisplay::start()
{
    const QString program = QStandardPaths::findExecutable("Xvfb");
    if (program.isEmpty()) {
        return Error{CAMBER_TR(
            "Command", "There is no display, and Xvfb, which would stand in for one, is not "
                       "installed. On Debian or Ubuntu: apt-get install xvfb libgl1-mesa-dri")};
    }
    const QString cookie = m_folder.filePath("Xauthority");
    if (!m_folder.isValid() || !writeCookie(cookie))
        return Error{CAMBER_TR(
            "Command", "Xvfb cannot be started, because no temporary file can be written.")};
    // It picks a free display and prints its number, and ends with its last client, even if we
    // crash.
    m_server.start(program, {"-displayfd", "1", "-screen", "0", "3840x2400x24", "-dpi", "96",
                             "-nolisten", "tcp", "-auth", cookie, "-terminate", "2"});
    while (!m_server.canReadLine()) {
        if (!m_server.waitForReadyRead(30000)) {
            return Error{{CAMBER_TR("Command", "Xvfb did not start: %1"),
                          m_server.readAllStandardError().trimmed().toStdString()}};
        }
    }
    qputenv("DISPLAY", ':' + m_server.readLine().trimmed());
    qputenv("XAUTHORITY", QFile::encodeName(cookie));
    qputenv("QT_QPA_PLATFORM", "xcb");
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(m_folder.path()));
    return {};
}

} // namespace camber
