#include "app/cli/command.h"
#include "app/cli/image_file.h"
#include "app/qa/steps.h"
#include "core/load/text_file.h"

#include <QFileInfo>

namespace camber::qa {
namespace {

struct Script {
    QFileInfo file;
    std::vector<Line> lines;
    std::vector<Step> steps;
};

void report(const Script& script, const Line& line, const QString& why)
{
    printDiagnostic(QString("%1:%2: %3\n    %4")
                        .arg(QDir::toNativeSeparators(script.file.filePath()),
                             QString::number(line.number), why, line.text));
}

/// Prints every mistake in it.
std::optional<Script> readScript(const QString& file)
{
    Result<std::string> bytes = readFileBytes(pathFromUtf8(file.toStdString()));
    Result<std::vector<Line>> lines = bytes ? parseScript(std::move(*bytes)) : bytes.error();
    if (!lines) {
        refuse({lines.error().message, lines.error().place, file.toStdString()});
        return std::nullopt;
    }
    Script script{QFileInfo(file), std::move(*lines)};
    for (const Line& line : script.lines) {
        try {
            script.steps.push_back(parseStep(line));
        } catch (const Failure& failure) {
            report(script, line, failure.why);
        }
    }
    return script.steps.size() == script.lines.size() ? std::optional(script) : std::nullopt;
}

ExitCode runScript(const Script& script, const QDir& out)
{
    Session session(script.file.absoluteDir(), out);
    for (std::size_t i = 0; i < script.steps.size(); ++i) {
        try {
            if (!script.steps[i].reachesDialogs)
                session.requireNoDialog();
            script.steps[i].run(session);
            session.settle();
        } catch (const Failure& failure) {
            const Line& line = script.lines[i];
            report(script, line, failure.why);
            session.settle();
            const QString picture = out.filePath(
                QString("%1-failed-line-%2.png")
                    .arg(script.file.completeBaseName(), QString::number(line.number)));
            const Result<> saved = savePng(session.grabWindow(), picture);
            printDiagnostic(
                "    "
                + (saved ? App::tr("Screenshot: %1").arg(picture) : describe(saved.error())));
            return failure.badScript ? BadInput : CheckFailed;
        }
    }
    return Success;
}

int listActions()
{
    Session session({}, {});
    for (const Actions::Entry& entry : session.window().actionTable().entries())
        printResult(QString("%1 %2\n")
                        .arg(entry.spec.id, -28)
                        .arg(entry.menu + " > " + bareText(entry.spec.text))
                        .toStdString());
    return Success;
}

int runQa(const QCommandLineParser& parser)
{
    if (parser.isSet("actions"))
        return listActions();
    const QStringList files = parser.positionalArguments();
    if (files.isEmpty() || parser.value("out").isEmpty())
        return refuse(App::tr("Give at least one SCRIPT.qa, and --out. See --help."));
    std::vector<Script> scripts;
    for (const QString& file : files) {
        if (std::optional<Script> script = readScript(file))
            scripts.push_back(std::move(*script));
    }
    if (std::ssize(scripts) != files.size())
        return BadInput;
    const QDir out(parser.value("out"));
    if (!QDir().mkpath(out.path()))
        return refuse(App::tr("The folder %1 cannot be made.").arg(out.path()));

    ExitCode worst = Success;
    for (const Script& script : scripts) {
        const ExitCode code = runScript(script, out);
        printResult(
            ((code == Success ? App::tr("PASS %1") : App::tr("FAIL %1")).arg(script.file.filePath())
             + '\n')
                .toStdString());
        worst = std::max(worst, code);
    }
    return worst;
}

} // namespace
} // namespace camber::qa

camber::Command camber::qaCommand()
{
    return {
        "qa",
        CAMBER_TR("Command", "Drives the real window from scripts, and checks what they expect."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument(
                "SCRIPT.qa", App::tr("Run in turn, each in a fresh window."), "SCRIPT.qa…");
            parser.addOptions(
                {{"out", App::tr("The folder for screenshots and saved scenes."), "DIR"},
                 {"actions", App::tr("List the ids of all actions.")}});
        },
        qa::runQa,
        true,
        false};
}
