#pragma once

#include "core/load/result.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace camber::test {

/// Files in a folder that is removed afterwards. Its name is not ASCII.
class ScratchFiles {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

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

inline QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// "file: message", or "" for a success.
template <class Value>
QString complaintOf(const Result<Value>& result)
{
    return result ? QString("")
                  : QString::fromStdString(result.error().file + ": "
                                           + result.error().message.english());
}

} // namespace camber::test

/// Checks that reading `file` gave an error that names it and contains `words`.
#define VERIFY_REFUSED(result, file, words)                                                        \
    do {                                                                                           \
        const QString complaint = camber::test::complaintOf(result);                               \
        QVERIFY2(complaint.startsWith((file) + ": ") && complaint.contains(words),                 \
                 qPrintable(complaint));                                                           \
    } while (false)

#define VERIFY_READ(result) QVERIFY2(result, qPrintable(camber::test::complaintOf(result)))
