#include "app/cli/command.h"

#include "core/analysis/problems.h"
#include "core/formats/baked/axes.h"
#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/format_table.h"
#include "core/scene/nodes/property.h"

#include <QFileInfo>

#include "core/formats/files/level_files.h"
#include <cstdio>

namespace camber {

void printResult(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printDiagnostic(const QString& line)
{
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", line.toUtf8().constData());
}

int refuse(const Error& error)
{
    return refuse(describe(error));
}

int refuse(const QString& why)
{
    printDiagnostic(App::tr("camber: error: %1").arg(why));
    return BadInput;
}

void warn(const QString& text)
{
    printDiagnostic(App::tr("camber: warning: %1").arg(text));
}

void declareImportOptions(QCommandLineParser& parser)
{
    parser.addOptions(
        {{"open", App::tr("A list of points is an open path, even if it looks like a loop.")},
         {"closed", App::tr("A list of points is a loop.")},
         {"plane",
          App::tr("Where a list of pairs lies: xy, in 2D (the default), or xz, on the ground."),
          "xy|xz"},
         {"columns",
          App::tr("What a list's columns hold, such as id,x,z,y or lat,lon; or which are x, y and "
                  "z, such as 2,4,3. For a RAW heightmap, its width."),
          "C"},
         {"axes",
          App::tr("The axes of a list or a heightmap: unity, unreal or blender. In convert, those "
                  "of OUT if it is a baked export."),
          "A"}});
}

Result<ImportOptions> importOptionsOf(const QCommandLineParser& parser)
{
    const QStringList given = parser.optionNames();
    ImportOptions options;
    if (given.contains("open") && given.contains("closed"))
        return Error{CAMBER_TR("Command", "Give only one of --open and --closed.")};
    if (given.contains("open") || given.contains("closed"))
        options.closed = given.contains("closed");
    const QString plane = given.contains("plane") ? parser.value("plane") : "xy";
    if (plane.toLower() == "xz")
        options.plane = ImportPlane::XZ;
    else if (plane.toLower() != "xy")
        return Error{
            {CAMBER_TR("Command", "--plane takes xy or xz, not \"%1\"."), plane.toStdString()}};
    if (given.contains("columns"))
        options.columns = parser.value("columns").toStdString();
    if (given.contains("axes")) {
        const auto axes =
            std::ranges::find(axesNames, parser.value("axes").toLower().toStdString());
        if (axes == axesNames.end()) {
            return Error{{CAMBER_TR("Formats", "--axes takes camber, unity, unreal or blender, "
                                               "not \"%1\"."),
                          parser.value("axes").toStdString()}};
        }
        options.axes = static_cast<ExportAxes>(axes - axesNames.begin());
    }
    return options;
}

Result<OpenedScene> openFile(const QCommandLineParser& parser, const QString& file,
                             bool axesAreOutput)
{
    CAMBER_TRY_SET(ImportOptions options, importOptionsOf(parser));
    if (axesAreOutput)
        options.axes = ExportAxes::Camber;
    CAMBER_TRY_SET(OpenedScene opened, openSceneFile(file, options));
    if (isQuiet(parser))
        return opened;
    for (const Error& warning : opened.warnings)
        warn(describe(warning));
    if ((options.closed || options.plane != ImportOptions{}.plane)
        && !(opened.format && opened.format->options & Format::Points)) {
        warn(App::tr("%1: --open, --closed and --plane are for lists of points, and have no effect "
                     "here.")
                 .arg(file));
    }
    const bool takesColumns = opened.format ? (opened.format->options & Format::Columns) != 0
                                            : nodeTypeForFile(file, 3) == NodeType::Terrain3D;
    const bool hasAxes = takesColumns && opened.scene.mainDimension() == 3;
    if (!options.columns.empty() && !takesColumns)
        warn(App::tr("%1: --columns is for lists of points, and has no effect here.").arg(file));
    if (options.axes != ExportAxes::Camber && !hasAxes) {
        warn(App::tr("%1: --axes is for 3D lists, heightmaps and baked exports, and has no effect "
                     "here.")
                 .arg(file));
    }
    return opened;
}

Result<QStringList> fileArguments(const QCommandLineParser& parser,
                                  QStringList (*find)(const QString&))
{
    QStringList files;
    for (const QString& argument : parser.positionalArguments()) {
        const QStringList found = QFileInfo(argument).isDir()
                                      ? (find ? find : scenesAndLevelsIn)(argument)
                                      : QStringList{argument};
        if (found.isEmpty())
            return Error{CAMBER_TR("Command", "This folder holds no file that the command takes."),
                         {},
                         argument.toStdString()};
        files << found;
    }
    if (files.isEmpty())
        return Error{CAMBER_TR("Command", "Give at least one FILE. See --help.")};
    return files;
}

bool isQuiet(const QCommandLineParser& parser)
{
    return parser.optionNames().contains("quiet");
}

Result<OpenedScene> openArgument(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() != 1)
        return Error{CAMBER_TR("Command", "Give exactly one FILE. See --help.")};
    CAMBER_TRY_SET(OpenedScene opened, openFile(parser, files.front()));
    warnOfProblems(files.front(), opened);
    return opened;
}

void warnOfProblems(const QString& file, const OpenedScene& opened)
{
    for (const Problem& problem : findSetupProblems(opened.scene, opened.cache, opened.assets))
        warn(file + ": " + QString::fromStdString(opened.scene.pathOf(problem.node)) + ": "
             + describe(problem));
}

Result<> checkNotAnInput(const QCommandLineParser& parser, const QString& option,
                         const QString& output)
{
    for (const QString& input : parser.positionalArguments()) {
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input)) {
            return Error{{CAMBER_TR("Command", "--%1 would overwrite the file that is being read."),
                          option.toStdString()},
                         {},
                         output.toStdString()};
        }
    }
    return {};
}

Result<double> numberArgument(const QString& text, const QString& what, double min, double max)
{
    bool valid = false;
    const double number = text.toDouble(&valid);
    if (valid && number >= min && number <= max)
        return number;
    return Error{{CAMBER_TR("Command", "%1 takes a number from %2 to %3, not \"%4\"."),
                  what.toStdString(), min, max, text.toStdString()}};
}

Result<std::vector<double>> numberList(const QString& text, const QString& what)
{
    std::vector<double> numbers;
    for (const QString& part : text.split(',')) {
        const Result<double> number = numberArgument(part, what, -1e15, 1e15);
        if (!number) {
            return Error{
                {CAMBER_TR("Command", "%1 takes numbers with commas between them, not \"%2\"."),
                 what.toStdString(), text.toStdString()}};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

Result<QSize> sizeArgument(const QString& text, const QString& what)
{
    constexpr int largest = 8192;
    const QStringList parts = text.toLower().split('x');
    const QSize size(parts.front().toInt(), parts.size() == 2 ? parts.back().toInt() : 0);
    if (!size.isEmpty() && size.width() <= largest && size.height() <= largest)
        return size;
    return Error{
        {CAMBER_TR("Command", "%1 takes a size such as 1280x720, at most %2 a side, not \"%3\"."),
         what.toStdString(), largest, text.toStdString()}};
}

std::string jsonVector(const Vec3& vector, int dimension)
{
    return dimension == 3 ? toJson(vector) : toJson(Vec2(vector.head<2>()));
}

} // namespace camber
