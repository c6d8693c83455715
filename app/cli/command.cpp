#include "app/cli/command.h"

#include "core/analysis/problems.h"
#include "core/scene/property.h"

#include <QFileInfo>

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

Result<OpenedScene> openArgument(const QCommandLineParser& parser)
{
    const QStringList files = parser.positionalArguments();
    if (files.size() != 1)
        return Error{CAMBER_TR("Command", "Give exactly one FILE. See --help.")};
    Result<OpenedScene> opened = openSceneFile(files.front());
    if (!opened)
        return opened;
    const auto warn = [](const QString& text) {
        printDiagnostic(App::tr("camber: warning: %1").arg(text));
    };
    for (const Error& warning : opened->warnings)
        warn(describe(warning));
    for (const Problem& problem : findSetupProblems(opened->scene, opened->cache, opened->assets))
        warn(files.front() + ": " + QString::fromStdString(opened->scene.pathOf(problem.node))
             + ": " + describe(problem));
    return opened;
}

Result<QString> outputArgument(const QCommandLineParser& parser, const QString& option)
{
    const QFileInfo output(parser.value(option));
    if (output.exists() && output == QFileInfo(parser.positionalArguments().value(0))) {
        return Error{{CAMBER_TR("Command", "--%1 would overwrite the file that is being read."),
                      option.toStdString()},
                     {},
                     parser.value(option).toStdString()};
    }
    return parser.value(option);
}

Result<NodeId> findNode(const Scene& scene, const QString& name)
{
    const std::string wanted = name.toStdString();
    if (const std::optional<NodeId> id = scene.find(wanted))
        return *id;
    std::vector<NodeId> matches;
    scene.forEach([&](const Node& node) {
        if (node.name == wanted)
            matches.push_back(node.id);
    });
    if (matches.size() == 1)
        return matches.front();
    if (matches.empty())
        return Error{{CAMBER_TR("Command", "The scene has no node \"%1\"."), wanted}};
    return Error{
        {CAMBER_TR("Command", "Several nodes are named \"%1\". Give its path, such as \"%2\"."),
         wanted, scene.pathOf(matches.front())}};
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

std::string csvText(const std::string& text)
{
    std::string cell =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos
            ? "'"
            : "";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell.find_first_of(",;\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace camber
