#pragma once

// What a run found, for a CI system and for people.
#include "app/cli/command.h"
#include "app/qa/compare.h"

namespace camber::qa {

struct ScriptResult {
    struct Fault {
        QString text;
        QString pictureFile;
        QByteArray picture;
    };

    /// A comparison, with its PNG files' bytes.
    struct Pictures {
        Comparison comparison;
        QByteArray baseline;
        QByteArray actual;
        QByteArray difference;
    };

    QString file;
    double seconds = 0;
    ExitCode code = Success;
    /// It crashed or ran out of time.
    bool broke = false;
    std::vector<Fault> faults;
    std::vector<Pictures> pictures;
};

[[nodiscard]] QByteArray junitReport(const std::vector<ScriptResult>& results);
/// One page that needs no other file.
[[nodiscard]] QByteArray htmlReport(const std::vector<ScriptResult>& results);

} // namespace camber::qa
