#include "app/qa/qa_command.h"
#include "app/qa/journal.h"
#include "app/qa/script_run.h"
#include "core/formats/files/atomic_file.h"
#include "core/system/process.h"

#include <QRegularExpression>

#include <QDirIterator>
#include <numeric>
#include <set>

namespace camber::qa {
namespace {

struct Shard {
    int index = 0;
    int count = 1;
};

Result<Shard> shardOf(const QCommandLineParser& parser)
{
    const QStringList parts = parser.value("shard").split('/');
    const int number = parts.front().toInt();
    const int count = parts.size() == 2 ? parts.back().toInt() : 0;
    if (number >= 1 && number <= count)
        return Shard{number - 1, count};
    return Error{{CAMBER_TR("Command", "--shard takes K/N, with K from 1 to N, not \"%1\"."),
                  parser.value("shard").toStdString()}};
}

Result<Variables> variablesOf(const QCommandLineParser& parser)
{
    Variables variables;
    for (const QString& setting : parser.values("set")) {
        if (!setting.contains(QRegularExpression("^\\w+="))) {
            return Error{{CAMBER_TR("Command", "--set takes NAME=VALUE, with a name of letters, "
                                               "digits and _, not \"%1\"."),
                          setting.toStdString()}};
        }
        variables[setting.section('=', 0, 0)] = setting.section('=', 1);
    }
    return variables;
}

QStringList scriptsIn(const QString& folder)
{
    QStringList files;
    for (QDirIterator each(folder, {"*.qa"}, QDir::Files, QDirIterator::Subdirectories);
         each.hasNext();)
        files << each.next();
    files.sort();
    return files;
}

/// Dealt out in the order of their names, which is the same however a machine's shell lists them.
QStringList filesInShard(const QStringList& files, const Shard& shard)
{
    std::vector<qsizetype> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](qsizetype a, qsizetype b) {
        return QDir::cleanPath(files[a]) < QDir::cleanPath(files[b]);
    });
    std::set<qsizetype> chosen;
    for (qsizetype i = shard.index; i < files.size(); i += shard.count)
        chosen.insert(order[i]);
    QStringList mine;
    for (const qsizetype i : chosen)
        mine << files[i];
    return mine;
}

Baselines baselinesFor(const QCommandLineParser& parser, const QFileInfo& script)
{
    const QDir root(parser.isSet("baselines") ? parser.value("baselines")
                                              : script.absoluteDir().filePath("baselines"));
    return {.folder = root.absoluteFilePath(script.completeBaseName()),
            .results = script.completeBaseName(),
            .update = parser.isSet("update-baselines")};
}

Result<> requireOwnBaselines(const QCommandLineParser& parser, const QStringList& files)
{
    std::map<QString, QFileInfo> owners;
    for (const QString& file : files) {
        const QFileInfo script(file);
        const QFileInfo& owner =
            owners.emplace(baselinesFor(parser, script).folder, script).first->second;
        if (parser.isSet("baselines") && owner != script) {
            return Error{
                {CAMBER_TR("Command", "%1 and %2 would share their baselines. Rename one."),
                 owner.filePath().toStdString(), file.toStdString()}};
        }
    }
    return {};
}

QStringList argumentsFor(const QCommandLineParser& parser, const Script& script)
{
    QStringList arguments;
    for (const QString& option : QStringList{"out", "baselines", "set"}) {
        for (const QString& value : parser.values(option))
            arguments << "--" + option + '=' + value;
    }
    if (parser.isSet("update-baselines"))
        arguments << "--update-baselines";
    return arguments << "--" << script.file.filePath();
}

void printOutcome(const ScriptResult& result)
{
    for (const ScriptResult::Fault& fault : result.faults) {
        printDiagnostic(fault.text);
        if (!fault.pictureFile.isEmpty())
            printDiagnostic("    " + App::tr("Screenshot: %1").arg(fault.pictureFile));
    }
    printResult(
        ((result.code == Success ? App::tr("PASS %1") : App::tr("FAIL %1")).arg(result.file) + '\n')
            .toStdString());
    std::fflush(stdout);
}

/// The JUnit file and the page. Each shard has its own, so that their folders can be merged.
QStringList reportFiles(const QCommandLineParser& parser, const Shard& shard)
{
    if (parser.isSet("no-reports"))
        return {};
    const QDir out(parser.value("out"));
    const QString part =
        shard.count == 1 ? QString() : QString("-%1-of-%2").arg(shard.index + 1).arg(shard.count);
    return {out.filePath("junit" + part + ".xml"), out.filePath("report" + part + ".html")};
}

int runAll(const QCommandLineParser& parser, const std::vector<Script>& scripts,
           const QStringList& reports, double seconds)
{
    endChildrenWithThisProcess();
    int worst = Success;
    std::vector<ScriptResult> results;
    for (const Script& script : scripts) {
        printOutcome(
            results.emplace_back(runInOwnProcess(script, argumentsFor(parser, script), seconds)));
        worst = std::max<int>(worst, results.back().code);
    }
    for (const QString& file : reports) {
        const QByteArray bytes = file.endsWith(".xml") ? junitReport(results) : htmlReport(results);
        if (const Result<> written = writeAtomically(file, bytes.toStdString()); !written)
            worst = refuse(written.error());
    }
    return worst;
}

int runHere(const QCommandLineParser& parser, const Script& script)
{
    Journal journal(parser.value("journal"));
    if (!journal.isOpen())
        return refuse(App::tr("No temporary file can be written."));
    pinAppearance();
    runScript(script, QDir(parser.value("out")), baselinesFor(parser, script.file), journal);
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

Result<int> runQa(const QCommandLineParser& parser)
{
    if (parser.isSet("actions"))
        return listActions();
    if (parser.positionalArguments().isEmpty() || parser.value("out").isEmpty())
        return refuse(App::tr("Give at least one SCRIPT.qa, and --out. See --help."));
    CAMBER_TRY_SET(const Shard shard, shardOf(parser));
    CAMBER_TRY_SET(const Variables variables, variablesOf(parser));
    CAMBER_TRY_SET(const double seconds,
                   numberArgument(parser.value("timeout"), "--timeout", 0, 1e6));
    CAMBER_TRY_SET(const QStringList all, fileArguments(parser, scriptsIn));
    CAMBER_TRY(requireOwnBaselines(parser, all));

    // An earlier run's reports must not stand for one that stops short.
    const QStringList reports =
        parser.isSet("journal") ? QStringList() : reportFiles(parser, shard);
    for (const QString& file : reports)
        QFile::remove(file);
    const QStringList files = filesInShard(all, shard);
    std::vector<Script> scripts;
    for (const QString& file : files) {
        if (std::optional<Script> script = readScript(file, variables))
            scripts.push_back(std::move(*script));
    }
    if (std::ssize(scripts) != files.size())
        return BadInput;
    if (!QDir().mkpath(parser.value("out")))
        return refuse(App::tr("The folder %1 cannot be made.").arg(parser.value("out")));
    return parser.isSet("journal") && scripts.size() == 1
               ? runHere(parser, scripts.front())
               : runAll(parser, scripts, reports, seconds);
}

void declareQa(QCommandLineParser& parser)
{
    parser.addPositionalArgument(
        "SCRIPT.qa", App::tr("Scripts, or folders of them. Each runs in a fresh window."),
        "SCRIPT.qa…");
    // Given only by a run, to the process that it starts for a script.
    QCommandLineOption journal("journal", QString(), "FILE");
    journal.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOptions(
        {{"out", App::tr("The folder for screenshots, saved scenes and reports."), "DIR"},
         {"set", App::tr("Put VALUE wherever a script has ${NAME}."), "NAME=VALUE"},
         {"baselines", App::tr("Keep baselines here, instead of beside each script."), "DIR"},
         {"update-baselines", App::tr("Accept the pictures that differ or have no baseline.")},
         {"timeout", App::tr("The time limit of each script; 300 by default, and 0 for none."),
          "SECONDS", "300"},
         {"shard", App::tr("Run only the Kth of N shares of the scripts."), "K/N", "1/1"},
         {"no-reports", App::tr("Write neither junit.xml nor report.html.")},
         {"actions", App::tr("List the ids of all actions.")},
         journal});
}

} // namespace
} // namespace camber::qa

camber::Command camber::qaCommand()
{
    return {
        "qa",
        CAMBER_TR("Command", "Drives the real window from scripts, and checks what they expect."),
        qa::declareQa,
        qa::runQa,
        true,
        false};
}
