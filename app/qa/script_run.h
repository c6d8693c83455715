#pragma once

// Reads one script, and runs it in a process in which nothing depends on who runs it.
#include "app/qa/reports.h"
#include "app/qa/steps.h"

#include <QFileInfo>

namespace camber::qa {

struct Script {
    QFileInfo file;
    std::vector<Line> lines;
    std::vector<Step> steps;
};

/// Prints every mistake in it.
[[nodiscard]] std::optional<Script> readScript(const QString& file, const Variables& variables);
/// "file:line: why", and the line's text below.
[[nodiscard]] QString faultText(const Script& script, const Line& line, const QString& why);

class Journal;

/// Runs this program with `arguments` and a --journal, for at most `seconds`; 0 is no limit.
[[nodiscard]] ScriptResult runInOwnProcess(const Script& script, const QStringList& arguments,
                                           double seconds);
/// In that process: pins what its environment could not.
void pinAppearance();
/// Runs it in this process, and says what happens in `journal`.
void runScript(const Script& script, const QDir& out, const Baselines& baselines, Journal& journal);

} // namespace camber::qa
