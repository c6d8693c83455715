#pragma once

#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace camber::test {

struct Outcome {
    int code = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// A scratch folder, and the real program run in it with no display.
class Sandbox : public ScratchFiles {
public:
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
        process.setWorkingDirectory(folder());
        process.start(CAMBER_PROGRAM, QProcess::splitCommand(arguments));
        const bool ended =
            process.waitForFinished(240'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }
};

} // namespace camber::test
