#pragma once

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace camber::test {

/// Empty if there is no such file.
inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Files in a folder that is removed afterwards. Its name is not ASCII.
class ScratchFiles {
public:
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QByteArray read(const QString& name) const { return contentsOf(path(name)); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

private:
    QTemporaryDir m_folder{QDir::temp().filePath("höhe 山-XXXXXX")};
};

} // namespace camber::test
