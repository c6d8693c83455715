#include "app/cli/command.h"
#include "app/cli/json_list.h"
#include "app/cli/junit.h"
#include "app/cli/printable.h"
#include "core/analysis/problems.h"
#include "core/formats/files/atomic_file.h"
#include "core/scene/nodes/property.h"

#include "core/analysis/rule_names.h"
#include "core/formats/files/format_table.h"
#include <QFileInfo>

namespace camber {
namespace {

/// A problem, with all that a report needs from its scene.
struct ReportedProblem {
    Problem problem;
    QString node;
    int dimension = 3;
    bool fails = false;

    [[nodiscard]] QString rule() const { return QString::fromStdString(std::string(problem.rule)); }
    [[nodiscard]] bool isError() const { return problem.severity == Severity::Error; }
    [[nodiscard]] QString severity() const { return isError() ? "error" : "warning"; }
    [[nodiscard]] QString offset() const
    {
        return QString::fromStdString(lengthFigure(problem.place->offset, dimension));
    }

    /// The message, after its place if it has one.
    [[nodiscard]] QString text() const
    {
        if (!problem.place)
            return describe(problem);
        QStringList position;
        for (int axis = 0; axis < dimension; ++axis)
            position << QString::fromStdString(
                formatNumber(std::round(problem.place->position[axis] * 10) / 10 + 0.0));
        return App::tr("At %1 (%2): %3").arg(offset(), position.join(", "), describe(problem));
    }
};

struct CheckedFile {
    QString name;
    std::optional<Error> error;
    std::vector<ReportedProblem> problemList;
};

/// A Godot scene whose top node is a follower is made to be put on a path in another.
bool isOfPrefab(const OpenedScene& opened, const Problem& problem)
{
    const std::vector<NodeId>& tops = opened.scene.root().children;
    const auto isPath = [&](const SceneCache::Placement& placed) {
        return opened.scene.node(placed.id).as<Path>() != nullptr;
    };
    return problem.rule == "stray-follower" && std::ranges::count(tops, problem.node) > 0
           && opened.format && opened.format->level
           && std::ranges::none_of(opened.cache.placements(), isPath);
}

CheckedFile checkFile(const QCommandLineParser& parser, const QString& name)
{
    const Result<OpenedScene> opened = openFile(parser, name);
    if (!opened) {
        refuse(opened.error());
        return {name, opened.error()};
    }
    const bool strict = parser.isSet("strict");
    CheckedFile checked{name};
    for (const Problem& problem : findProblems(opened->scene, opened->cache, opened->assets)) {
        if (parser.values("ignore").join(',').split(',').contains(QString::fromUtf8(problem.rule))
            || isOfPrefab(*opened, problem))
            continue;
        checked.problemList.push_back({problem,
                                       QString::fromStdString(opened->scene.pathOf(problem.node)),
                                       opened->scene.node(problem.node).dimension(),
                                       strict || problem.severity == Severity::Error});
    }
    return checked;
}

void printFindings(const std::vector<CheckedFile>& files, bool quiet)
{
    std::array<int, 2> counts{};
    int read = 0;
    for (const CheckedFile& file : files) {
        read += file.error ? 0 : 1;
        for (const ReportedProblem& reported : file.problemList) {
            ++counts[reported.isError() ? 0 : 1];
            if (quiet && !reported.fails)
                continue;
            printResult(printableLine(QString("%1: %2: %3: %4 [%5]")
                                          .arg(file.name, reported.node, reported.severity(),
                                               reported.text(), reported.rule()))
                            .toStdString()
                        + '\n');
        }
    }
    if (quiet)
        return;
    printResult(App::tr("Files checked: %1. Errors: %2. Warnings: %3.")
                    .arg(read)
                    .arg(counts[0])
                    .arg(counts[1])
                    .toStdString()
                + '\n');
}

void printFindingsAsJson(const std::vector<CheckedFile>& files)
{
    const auto quoted = [](const QString& text) { return toJson(text.toStdString()); };
    JsonList problems("{\"problems\": [");
    for (const CheckedFile& file : files) {
        for (const ReportedProblem& reported : file.problemList) {
            const std::optional<ProblemPlace>& place = reported.problem.place;
            problems.add("{\"file\": " + quoted(file.name) + ", \"node\": " + quoted(reported.node)
                         + ", \"rule\": " + quoted(reported.rule())
                         + ", \"severity\": " + quoted(reported.severity())
                         + ", \"offset\": " + (place ? toJson(place->offset) : "null")
                         + ", \"message\": " + quoted(describe(reported.problem))
                         + (place ? ", \"from\": " + toJson(place->from)
                                        + ", \"to\": " + toJson(place->to) + ", \"position\": "
                                        + jsonVector(place->position, reported.dimension)
                                  : "")
                         + '}');
        }
    }
    problems.close("], ");
    JsonList unreadable("\"unreadable\": [");
    for (const CheckedFile& file : files) {
        if (file.error)
            unreadable.add("{\"file\": " + quoted(file.name)
                           + ", \"message\": " + quoted(describe(*file.error)) + '}');
    }
    unreadable.close("]}\n");
}

/// A suite for each file and a case for each problem; a file with none has one case, that passes.
QByteArray junitReport(const std::vector<CheckedFile>& files)
{
    std::vector<junit::Suite> suites;
    for (const CheckedFile& file : files) {
        std::vector<junit::Case> cases;
        if (file.error) {
            const QString why = describe(*file.error);
            cases.push_back({file.name, "check", junit::Verdict::Broken, "unreadable", why, why});
        } else if (file.problemList.empty()) {
            cases.push_back({file.name, "check"});
        }
        for (const ReportedProblem& reported : file.problemList) {
            const QString place = reported.problem.place ? " at " + reported.offset() : QString();
            cases.push_back(
                {.className = file.name,
                 .name = reported.node + ": " + reported.rule() + place,
                 .verdict = reported.fails ? junit::Verdict::Failed : junit::Verdict::Passed,
                 .type = reported.rule(),
                 .message = reported.text(),
                 .text = (reported.fails ? "" : "warning: ") + reported.text()});
        }
        suites.push_back({file.name, std::move(cases)});
    }
    return junit::report("camber check", suites);
}

/// "--junit *.camber.json", with the report's name forgotten, must not destroy the first scene.
bool wouldDestroy(const QString& name, const QStringList& inputs)
{
    const QFileInfo report(name);
    if (!report.isFile() || report.size() == 0)
        return false;
    QFile file(name);
    const bool isReport =
        report.suffix() == "xml"
        || (file.open(QIODevice::ReadOnly) && file.read(512).contains("<testsuite"));
    return !isReport || std::ranges::any_of(inputs, [&](const QString& input) {
        return QFileInfo(input) == report;
    });
}

void declareCheck(QCommandLineParser& parser)
{
    parser.addPositionalArgument("FILE…", App::tr("The scenes to check, or folders of them."));
    parser.addOption({"json", App::tr("Print JSON.")});
    parser.addOption({"junit", App::tr("Also write a JUnit XML report."), "FILE"});
    parser.addOption({"strict", App::tr("Fail on warnings as well as on errors.")});
    parser.addOption({"quiet", App::tr("Print only what fails the check.")});
    parser.addOption(
        {"ignore", App::tr("Leave out this rule. It may be given several times."), "RULE"});
}

Result<int> runCheck(const QCommandLineParser& parser)
{
    CAMBER_TRY_SET(const QStringList names, fileArguments(parser));
    for (const QString& rule : parser.values("ignore").join(',').split(',', Qt::SkipEmptyParts)) {
        if (std::ranges::count(ruleNames, rule.toStdString()) == 0) {
            QStringList known;
            for (const std::string_view name : ruleNames)
                known << QString::fromUtf8(name);
            return refuse(App::tr("\"%1\" is not one of: %2.").arg(rule, known.join(", ")));
        }
    }
    if (wouldDestroy(parser.value("junit"), names))
        return refuse(App::tr("--junit would overwrite \"%1\". Give the report a name of its own.")
                          .arg(parser.value("junit")));

    std::vector<CheckedFile> files;
    int code = Success;
    for (const QString& name : names) {
        const CheckedFile& file = files.emplace_back(checkFile(parser, name));
        if (file.error)
            code = BadInput;
        else if (code == Success && std::ranges::any_of(file.problemList, &ReportedProblem::fails))
            code = CheckFailed;
    }
    parser.isSet("json") ? printFindingsAsJson(files) : printFindings(files, isQuiet(parser));
    if (parser.isSet("junit"))
        CAMBER_TRY(writeAtomically(parser.value("junit"), junitReport(files).toStdString()));
    return code;
}

} // namespace

Command checkCommand()
{
    return {"check",
            CAMBER_TR("Command", "Lists the problems of scenes, and fails if one is an error."),
            declareCheck, runCheck};
}

} // namespace camber
