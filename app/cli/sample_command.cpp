#include "app/cli/json_list.h"
#include "core/scene/nodes/property.h"

namespace camber {
namespace {

Result<NodeId> pathToSample(const Scene& scene, const QCommandLineParser& parser)
{
    if (parser.isSet("node")) {
        Result<NodeId> id = findNode(scene, parser.value("node"));
        if (id && !scene.node(*id).as<Path>())
            return Error{{CAMBER_TR("Command", "\"%1\" is not a path."), scene.pathOf(*id)}};
        return id;
    }
    std::vector<NodeId> paths;
    std::string names;
    scene.forEach([&](const Node& node) {
        if (node.as<Path>() && (paths.push_back(node.id), paths.size() <= 10))
            names += (names.empty() ? "\"" : ", \"") + scene.pathOf(node.id) + '"';
    });
    if (paths.size() == 1)
        return paths.front();
    if (paths.empty())
        return Error{CAMBER_TR("Command", "The scene has no path.")};
    return Error{{CAMBER_TR("Command", "The scene has %1 paths. Choose one with --node: %2."),
                  paths.size(), names}};
}

/// The place on a path that is closest in the world, which under uneven scale is not the closest in
/// the path's own space.
double closestInWorld(const BakedCurve3D& baked, const Transform& toWorld, const Vec3& point)
{
    const Mat3 metric = toWorld.linear().transpose() * toWorld.linear();
    if (metric(0, 0) > 0 && (metric / metric(0, 0)).isIdentity(1e-12))
        return baked.closestOffset(toWorld.inverse() * point);
    double nearest = HUGE_VAL;
    double offset = 0;
    for (int i = 1; i < baked.sampleCount(); ++i) {
        const BakedSample3D from = baked.sampleAt(i - 1);
        const BakedSample3D to = baked.sampleAt(i);
        const Vec3 start = toWorld * from.position;
        const Vec3 end = toWorld * to.position;
        if (const double distance = distanceToSegment(point, start, end); distance < nearest) {
            nearest = distance;
            offset = std::lerp(from.offset, to.offset, nearestFraction(point, start, end));
        }
    }
    return offset;
}

Result<std::vector<double>> offsetsByStep(const QString& text, double length)
{
    CAMBER_TRY_SET(const double step, numberArgument(text, "--step", 1e-9, 1e15));
    if (length / step > double(limits::samples)) {
        return Error{
            {CAMBER_TR("Command", "A step of %1 would give more than the limit of %2 samples."),
             step, limits::samples}};
    }
    std::vector<double> offsets;
    for (int i = 0; i * step < length - 1e-9 * std::min(length, step); ++i)
        offsets.push_back(i * step);
    offsets.push_back(length);
    return offsets;
}

Result<std::vector<double>> offsetsToSample(const QCommandLineParser& parser,
                                            const BakedCurve3D& baked, const Transform& toWorld,
                                            int dimension)
{
    if (parser.isSet("step"))
        return offsetsByStep(parser.value("step"), baked.length());
    const QString option = parser.isSet("at") ? "at" : "near";
    std::vector<double> offsets;
    for (const QString& text : parser.values(option)) {
        CAMBER_TRY_SET(std::vector<double> numbers, numberList(text, "--" + option));
        if (option == "at") {
            for (const double offset : numbers)
                offsets.push_back(offset == baked.length() ? offset : baked.wrapOffset(offset));
        } else if (std::ssize(numbers) == dimension) {
            numbers.resize(3);
            offsets.push_back(closestInWorld(baked, toWorld, Vec3(numbers.data())));
        } else {
            return Error{
                {CAMBER_TR("Command", "--near takes %1 numbers for a %1D path, not \"%2\"."),
                 dimension, text.toStdString()}};
        }
    }
    return offsets;
}

using SampleFields = std::vector<std::pair<std::string, Value>>;

SampleFields fieldsAt(const BakedCurve3D& baked, const Transform& toWorld, int dimension,
                      double offset)
{
    const Pose3D pose = baked.sampleWithRotation(offset);
    const Vec3 position = toWorld * pose.position;
    const Vec3 tangent = (toWorld.linear() * baked.sampleTangent(offset)).normalized();
    if (dimension == 2) {
        // With Y down, up is to the left of travel.
        return {{"offset", offset},
                {"position", Vec2(position.head<2>())},
                {"tangent", Vec2(tangent.head<2>())},
                {"up", Vec2(tangent.y(), -tangent.x())}};
    }
    const Vec3 up = toWorld.linear() * pose.basis.col(1);
    return {{"offset", offset},
            {"position", position},
            {"tangent", tangent},
            {"up", Vec3((up - tangent * tangent.dot(up)).normalized())},
            {"tilt", baked.sampleTilt(offset)},
            {"width", baked.sampleWidth(offset)},
            {"depth", baked.sampleDepth(offset)}};
}

std::string csvRow(const SampleFields& fields)
{
    std::string row;
    for (const auto& [name, value] : fields)
        row.append(row.empty() ? "" : ",").append(toJson(value));
    std::erase_if(row, [](char c) { return c == '[' || c == ']' || c == ' '; });
    return row + '\n';
}

Result<int> runSample(const QCommandLineParser& parser)
{
    if (parser.isSet("step") + parser.isSet("at") + parser.isSet("near") != 1)
        return refuse(App::tr("Give exactly one of --step, --at and --near."));
    CAMBER_TRY_SET(const OpenedScene opened, openArgument(parser));
    Result<NodeId> id = pathToSample(opened.scene, parser);
    if (id && opened.cache.curve(*id).pointCount() == 0)
        id = Error{{CAMBER_TR("Command", "\"%1\" has no points."), opened.scene.pathOf(*id)}};
    if (!id)
        return refuse({id.error().message, {}, parser.positionalArguments().front().toStdString()});
    const BakedCurve3D& baked = opened.cache.baked(*id);
    const Transform& toWorld = opened.cache.toWorld(*id);
    const int dimension = opened.scene.node(*id).dimension();
    CAMBER_TRY_SET(const std::vector<double> offsets,
                   offsetsToSample(parser, baked, toWorld, dimension));

    if (!parser.isSet("json")) {
        printResult(
            dimension == 2
                ? "offset,x,y,tangent_x,tangent_y,up_x,up_y\n"
                : "offset,x,y,z,tangent_x,tangent_y,tangent_z,up_x,up_y,up_z,tilt,width,depth\n");
        for (const double offset : offsets)
            printResult(csvRow(fieldsAt(baked, toWorld, dimension, offset)));
        return Success;
    }
    JsonList list("{\"samples\": [");
    for (const double offset : offsets) {
        std::string object;
        for (const auto& [name, value] : fieldsAt(baked, toWorld, dimension, offset))
            object += (object.empty() ? "{\"" : ", \"") + name + "\": " + toJson(value);
        list.add(object + '}');
    }
    list.close("]}\n");
    return Success;
}

} // namespace

Command sampleCommand()
{
    return {"sample", CAMBER_TR("Command", "Prints places along a path, in world space."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE",
                                             App::tr("Any file of paths that Camber reads."));
                parser.addOptions(
                    {{"node", App::tr("The path, if the scene has several."), "N"},
                     {"step", App::tr("Every D along it, in its own units, and its end."), "D"},
                     {"at", App::tr("At these distances along it."), "D,…"},
                     {"near", App::tr("Closest to this world position. May repeat."), "X,Y[,Z]"},
                     {"json", App::tr("Print JSON instead of CSV.")}});
            },
            runSample};
}

} // namespace camber
