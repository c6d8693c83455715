#pragma once

#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace camber::test {

struct Outcome {
    int code = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// A scratch folder, and the real program run in it with no display.
class Sandbox {
public:
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("Cannot write %s", qPrintable(name));
    }

    [[nodiscard]] QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// `settings` are "NAME=value".
    [[nodiscard]] Outcome run(const QString& arguments, const QStringList& settings = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LANGUAGE", "en");
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        for (const QString& setting : settings)
            environment.insert(setting.section('=', 0, 0), setting.section('=', 1));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(CAMBER_PROGRAM, QProcess::splitCommand(arguments));
        const bool ended =
            process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace camber::test
