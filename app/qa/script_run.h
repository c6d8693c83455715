#pragma once

// One script, in this process.
#include "app/cli/command.h"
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

/// Says what happens in `journal`.
void runScript(const Script& script, const QDir& out, const Baselines& baselines, Journal& journal);

} // namespace camber::qa
