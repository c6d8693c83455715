// `camber convert` and `camber export`.
#include "app/cli/command.h"
#include "core/formats/files/export_files.h"

#include <QDir>
#include <QFileInfo>

namespace camber {
namespace {

void warnOfLosses(const ExportTarget& target, const Exported& exported)
{
    for (const Message& loss : exported.losses)
        warn(describe(Error{loss, {}, target.file}));
}

Result<int> runConvert(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() != 2)
        return refuse(App::tr("Give one file to read and one to write. See --help."));
    ExportTarget target{files.back().toStdString(), parser.value("format").toStdString()};
    for (const char* name : {"node", "step", "tolerance", "seconds", "camera", "fps"}) {
        if (parser.isSet(name))
            target.options[name] = parser.value(name).toStdString();
    }
    for (const char* name : {"update", "terrain"}) {
        if (parser.isSet(name))
            target.options[name] = "true";
    }
    const Result<const Format*> format = formatOf(target);
    if (!format)
        return refuse({format.error().message, {}, target.file});
    const bool axesAreOutput = parser.isSet("axes") && ((*format)->options & Format::Axes) != 0;
    if (axesAreOutput)
        target.options["axes"] = parser.value("axes").toStdString();

    CAMBER_TRY_SET(const OpenedScene opened, openFile(parser, files.front(), axesAreOutput));
    if (const auto node = findNode(opened.scene, parser.value("node"));
        parser.isSet("node") && !node)
        return refuse({node.error().message, {}, files.front().toStdString()});
    CAMBER_TRY_SET(const Exported exported, prepareExport(opened, target,
                                                          {.sceneFile = files.front(),
                                                           .mayUpdateItself = true,
                                                           .force = parser.isSet("force")}));
    CAMBER_TRY(writeExported(files.back(), exported));
    warnOfLosses(target, exported);
    return Success;
}

Result<> writeTarget(const OpenedScene& opened, const QString& sceneFile,
                     const ExportTarget& target, const QStringList& agreed)
{
    CAMBER_TRY_SET(const Exported exported,
                   prepareExport(opened, target,
                                 {.sceneFile = sceneFile, .remembered = true, .agreed = agreed}));
    // A fresh checkout has no folder for what is generated. If it cannot be made, writing says so.
    const QString file = QString::fromStdString(target.file);
    QDir().mkpath(QFileInfo(file).path());
    CAMBER_TRY(writeRemembered(file, exported));
    warnOfLosses(target, exported);
    return {};
}

/// Writes nothing.
Result<int> checkTarget(const OpenedScene& opened, const QString& sceneFile,
                        const ExportTarget& target)
{
    const QString file = QString::fromStdString(target.file);
    CAMBER_TRY_SET(const Exported exported,
                   prepareExport(opened, target,
                                 {.sceneFile = sceneFile, .remembered = true, .agreed = {file}}));
    const QStringList stale = staleFiles(file, exported);
    for (const QString& name : stale) {
        const QString line = QFileInfo::exists(name) ? App::tr("%1: %2 is out of date.")
                                                     : App::tr("%1: %2 is missing.");
        printResult(line.arg(sceneFile, QDir::toNativeSeparators(name)).toStdString() + '\n');
    }
    return stale.isEmpty() ? Success : CheckFailed;
}

Result<int> runExport(const QCommandLineParser& parser)
{
    CAMBER_TRY_SET(const QStringList files, fileArguments(parser));
    if (parser.isSet("check") && parser.isSet("list"))
        return refuse(App::tr("Give only one of --check and --list."));
    int code = Success;
    for (const QString& file : files) {
        const Result<OpenedScene> opened = openFile(parser, file);
        if (!opened) {
            code = refuse(opened.error());
            if (file != files.front() && !QFileInfo::exists(file))
                warn(App::tr(
                    "To write a scene to a file that you name, use: camber convert IN OUT"));
            continue;
        }
        const std::vector<ExportTarget>& targets = exportTargetsOf(opened->scene);
        if (targets.empty() && parser.positionalArguments().contains(file))
            warn(App::tr("%1: The scene has no export targets.").arg(file));
        for (const ExportTarget& target : targets) {
            if (parser.isSet("check")) {
                const Result<int> checked = checkTarget(*opened, file, target);
                code = std::max(code, checked ? *checked : refuse(checked.error()));
                continue;
            }
            const Result<> written =
                parser.isSet("list") ? Result<>()
                                     : writeTarget(*opened, file, target, parser.values("replace"));
            if (written)
                printResult(
                    QDir::toNativeSeparators(QString::fromStdString(target.file)).toStdString()
                    + '\n');
            else
                code = refuse(written.error());
        }
    }
    return code;
}

} // namespace

Command convertCommand()
{
    return {
        "convert", CAMBER_TR("Command", "Reads a file and writes it in another format."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument("IN", App::tr("Any file that Camber reads."));
            parser.addPositionalArgument("OUT", App::tr("The file to write."));
            parser.addOptions(
                {{"format",
                  App::tr("The format of OUT, if its suffix does not say: %1.")
                      .arg(QString::fromStdString(writtenFormatNames())),
                  "F"},
                 {"node", App::tr("Only this node and what is below it."), "N"},
                 {"step",
                  App::tr("The distance between baked samples. By default, the bake interval."),
                  "D"},
                 {"tolerance", App::tr("How far a polyline may be from its curve."), "D"},
                 {"seconds",
                  App::tr("The length of a glTF animation or of a camera's frames. By default, the "
                          "longest lap."),
                  "S"},
                 {"camera",
                  App::tr(
                      "Writes this camera's pose and lens for each frame, in baked JSON or CSV."),
                  "N"},
                 {"fps", App::tr("Frames a second; 30 by default."), "F"},
                 {"terrain", App::tr("Puts the terrain in a glTF file too, as a mesh.")},
                 {"update",
                  App::tr("Rewrites only the paths that changed in a Godot, Tiled or LDtk level.")},
                 {"force",
                  App::tr("Replaces a level, a model or a drawing that Camber did not write.")}});
        },
        runConvert};
}

Command exportCommand()
{
    return {
        "export",
        CAMBER_TR("Command", "Writes the export targets that scenes remember."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument("FILE", App::tr("Scenes, or folders of them."), "FILE…");
            parser.addOption(
                {"check",
                 App::tr("Write nothing, and fail if a target is missing or out of date.")});
            parser.addOption({"list", App::tr("Only list the files that would be written.")});
            parser.addOption(
                {"replace", App::tr("Lets a target replace this file, which Camber did not write."),
                 "FILE"});
        },
        runExport,
        false,
        false};
}

} // namespace camber
