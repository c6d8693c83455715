#include "app/cli/json_list.h"
#include "app/cli/printable.h"
#include "core/analysis/problems.h"
#include "core/base/input_limits.h"
#include "core/scene/network/network.h"

namespace camber {
namespace {

Result<std::vector<double>> placeArgument(const QCommandLineParser& parser, const QString& option)
{
    CAMBER_TRY_SET(std::vector<double> numbers, numberList(parser.value(option), "--" + option));
    const auto isInRange = [](double number) { return std::abs(number) <= limits::coordinate; };
    if (numbers.size() < 2 || numbers.size() > 3 || !std::ranges::all_of(numbers, isInRange)) {
        return Error{{CAMBER_TR("Command", "--%1 takes X,Y or X,Y,Z within ±%2, not \"%3\"."),
                      option.toStdString(), limits::coordinate,
                      parser.value(option).toStdString()}};
    }
    return numbers;
}

Result<int> runRoute(const QCommandLineParser& parser)
{
    if (!parser.isSet("from") || !parser.isSet("to"))
        return refuse(App::tr("Give both --from and --to."));
    CAMBER_TRY_SET(std::vector<double> from, placeArgument(parser, "from"));
    CAMBER_TRY_SET(std::vector<double> to, placeArgument(parser, "to"));
    if (from.size() != to.size())
        return refuse(App::tr("Give --from and --to as many numbers: two in 2D, and three in 3D."));
    const auto dimension = static_cast<int>(from.size());
    from.resize(3);
    to.resize(3);
    CAMBER_TRY_SET(const OpenedScene opened, openArgument(parser));
    const Network network(opened.scene, opened.cache);
    if (!network.nearest(Vec3::Zero(), dimension) && network.nearest(Vec3::Zero(), 5 - dimension))
        return refuse(App::tr("The scene's paths are %1D, so --from and --to take %1 numbers.")
                          .arg(5 - dimension));
    const std::optional<Way> way = network.shortest(Vec3(from.data()), Vec3(to.data()), dimension);
    if (!way) {
        if (parser.isSet("json"))
            printResult("{\"length\": null, \"legs\": []}\n");
        printDiagnostic(App::tr("There is no way from the one to the other."));
        return CheckFailed;
    }
    if (!parser.isSet("json")) {
        printResult(App::tr("Length %1")
                        .arg(QString::fromStdString(lengthFigure(way->length, dimension)))
                        .toStdString()
                    + '\n');
        for (const Leg& leg : way->legs) {
            printResult(
                App::tr("%1 from %2 to %3")
                    .arg(printableLine(QString::fromStdString(opened.scene.pathOf(leg.path))),
                         QString::fromStdString(lengthFigure(leg.from, dimension)),
                         QString::fromStdString(lengthFigure(leg.to, dimension)))
                    .toStdString()
                + '\n');
        }
        return Success;
    }
    JsonList list("{\"length\": " + toJson(way->length) + ", \"legs\": [");
    for (const Leg& leg : way->legs)
        list.add("{\"node\": " + quoteJson(opened.scene.pathOf(leg.path))
                 + ", \"from\": " + toJson(leg.from) + ", \"to\": " + toJson(leg.to) + '}');
    list.close("]}\n");
    return Success;
}

} // namespace

Command routeCommand()
{
    return {
        "route", CAMBER_TR("Command", "Prints the shortest way along linked paths."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument("FILE", App::tr("Any file of paths that Camber reads."));
            parser.addOptions(
                {{"from", App::tr("It starts on the path that is nearest to this world position."),
                  "X,Y[,Z]"},
                 {"to", App::tr("It ends on the path that is nearest to this one."), "X,Y[,Z]"},
                 {"json", App::tr("Print JSON.")}});
        },
        runRoute};
}

} // namespace camber
