#include "app/cli/command.h"
#include "app/cli/script_output.h"
#include "app/common/image_file.h"
#include "core/analysis/problems.h"
#include "core/scene/cache/bounds.h"
#include "core/sim/simulation.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/view/navigator.h"

#include <QDir>
#include <QRegularExpression>

namespace camber {
namespace {

/// What was asked for, and the names that have been used for it.
struct Shoot {
    const QCommandLineParser& parser;
    QSize size;
    double time = 0;
    int frames = 1;
    double framesPerSecond = 0;
    /// Whether --out is a folder.
    bool many = false;
    QSet<QString> takenNames;
};

/// The pictures through one camera; with none, of the whole scene.
struct Shot {
    std::optional<NodeId> camera;
    QString name;
};

Result<std::vector<Shot>> takesOf(const QCommandLineParser& parser, const Scene& scene)
{
    if (parser.isSet("camera")) {
        CAMBER_TRY_SET(const NodeId id, findNode(scene, parser.value("camera")));
        if (!scene.node(id).as<Camera>())
            return Error{{CAMBER_TR("Command", "\"%1\" is not a camera."), scene.pathOf(id)}};
        return std::vector{Shot{id}};
    }
    const bool all = parser.isSet("all-cameras");
    if (!all && !parser.isSet("ride"))
        return std::vector{Shot{}};
    if (const std::optional<NodeId> director = directorOf(scene, scene.mainDimension());
        director && !all)
        return std::vector{Shot{director}};
    std::vector<Shot> shots;
    scene.forEach([&](const Node& node) {
        if (node.as<Camera>() && (all || (shots.empty() && scene.isCarried(node.id))))
            shots.push_back({node.id, all ? '-' + QString::fromStdString(node.name) : QString()});
    });
    if (shots.empty() && all)
        return Error{CAMBER_TR("Command", "The scene has no camera.")};
    if (shots.empty())
        return Error{CAMBER_TR("Command", "The scene has no camera on a follower to ride.")};
    return shots;
}

/// One that any file system can hold, and that no other picture of this run has.
QString freePictureName(Shoot& shoot, QString wanted)
{
    wanted.replace(QRegularExpression(R"([\x00-\x1f<>:"/\\|?*])"), "_");
    QString name = wanted;
    for (int number = 2; shoot.takenNames.contains(name.toLower()); ++number)
        name = wanted + '-' + QString::number(number);
    shoot.takenNames.insert(name.toLower());
    return name;
}

Result<> shootPicture(const Shoot& shoot, const ShownScene& shown, const Shot& shot,
                      const ViewCamera& overview, const QString& file)
{
    CAMBER_TRY(checkNotAnInput(shoot.parser, "out", file));
    const bool overlays = !shoot.parser.isSet("no-overlays");
    ViewContents frame;
    frame.paint(shown, shot.camera ? viewThrough(shown, *shot.camera, overview.size) : overview,
                {.dimension = shot.camera ? shown.scene.node(*shot.camera).dimension()
                                          : shown.scene.mainDimension(),
                 .marks = overlays && !shot.camera,
                 .thinPaths = overlays});
    const Result<QImage> image = renderFrame(frame, RenderStyle::dark());
    return image ? savePng(*image, file) : image.error();
}

int shootFile(Shoot& shoot, const QString& file)
{
    const QCommandLineParser& parser = shoot.parser;
    Result<OpenedScene> opened = openFile(parser, file);
    if (!opened)
        return refuse(opened.error());
    warnOfProblems(file, *opened);

    // Looking at a file runs none of its scripts; only asking for a time does.
    bool scriptFailed = false;
    const bool numbered = parser.isSet("frames");
    Simulation simulation(std::move(opened->scene), opened->assets, Simulation::defaultRate,
                          parser.isSet("time") || numbered ? terminalScriptHost(scriptFailed)
                                                           : ScriptHost());
    simulation.runTo(shoot.time);
    Result<std::vector<Shot>> shots = takesOf(parser, simulation.scene());
    if (!shots)
        return refuse({shots.error().message, {}, file.toStdString()});
    const QString stem = QFileInfo(file).completeBaseName().remove(
        QRegularExpression(R"((?<=.)\.camber$)", QRegularExpression::CaseInsensitiveOption));
    for (Shot& shot : *shots)
        shot.name = freePictureName(shoot, stem + shot.name);

    const Vec2 size(shoot.size.width(), shoot.size.height());
    const int dimension = simulation.scene().mainDimension();
    Navigator navigator(dimension);
    navigator.frame(boundsBelow(simulation.scene(), simulation.cache(), NodeId::Root, dimension),
                    size);
    const QString out = parser.value("out");
    const int digits = std::max(4, static_cast<int>(QString::number(shoot.frames - 1).size()));
    for (int i = 0; i < shoot.frames; ++i) {
        if (i > 0)
            simulation.runTo(shoot.time + i / shoot.framesPerSecond);
        const QString ending =
            numbered ? QString("-%1.png").arg(i, digits, 10, QChar('0')) : QString(".png");
        for (const Shot& shot : *shots) {
            const Result<> taken = shootPicture(
                shoot, {simulation.scene(), simulation.cache(), opened->assets}, shot,
                navigator.camera(size), shoot.many ? QDir(out).filePath(shot.name + ending) : out);
            if (!taken)
                return refuse(taken.error());
        }
    }
    return scriptFailed ? CheckFailed : Success;
}

Result<int> runScreenshot(const QCommandLineParser& parser)
{
    CAMBER_TRY_SET(const QStringList files, fileArguments(parser));
    const QString out = parser.value("out");
    const bool many = files.size() > 1 || files != parser.positionalArguments()
                      || parser.isSet("all-cameras") || parser.isSet("frames")
                      || QFileInfo(out).isDir();
    const bool png = out.endsWith(".png", Qt::CaseInsensitive);
    if (!many && !png)
        return refuse(App::tr("Give --out, the name of a .png file to write."));
    if (many && (png || out.isEmpty()))
        return refuse(App::tr("Give --out, a folder for the pictures."));

    if (parser.isSet("camera") + parser.isSet("all-cameras") + parser.isSet("ride") > 1)
        return refuse(App::tr("Give only one of --camera, --all-cameras and --ride."));
    CAMBER_TRY_SET(const QSize size, sizeArgument(parser.value("size"), "--size"));
    CAMBER_TRY_SET(const double time, numberArgument(parser.value("time"), "--time", 0, 1e6));
    CAMBER_TRY_SET(const double frames, numberArgument(parser.value("frames"), "--frames", 1, 1e5));
    CAMBER_TRY_SET(const double rate, numberArgument(parser.value("fps"), "--fps", 0.1, 1000));
    if (frames != std::floor(frames))
        return refuse(App::tr("--frames takes a whole number."));
    if (many && !QDir().mkpath(out))
        return refuse(App::tr("The folder %1 cannot be made.").arg(out));

    Shoot shoot{parser, size, time, static_cast<int>(frames), rate, many};
    int worst = Success;
    for (const QString& file : files)
        worst = std::max(worst, shootFile(shoot, file));
    return worst;
}

} // namespace

Command screenshotCommand()
{
    return {
        "screenshot", CAMBER_TR("Command", "Draws pictures of scenes."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument(
                "FILE", App::tr("Scenes, heightmaps or meshes, or folders of scenes."), "FILE…");
            parser.addOptions(
                {{"out", App::tr("The PNG file to write, or a folder for several."), "X.png|DIR"},
                 {"camera", App::tr("Look through this camera, instead of at the whole scene."),
                  "N"},
                 {"all-cameras", App::tr("Look through each camera in turn.")},
                 {"ride", App::tr("Look through the first camera on a follower.")},
                 {"no-overlays", App::tr("Leave out the grid, marks and paths with no width.")},
                 {"time", App::tr("Simulate this many seconds first."), "T", "0"},
                 {"frames", App::tr("Draw this many numbered frames, as the scene runs."), "COUNT",
                  "1"},
                 {"fps", App::tr("Frames a second; 30 by default."), "F", "30"},
                 {"size", App::tr("In pixels; 1280x720 by default."), "WxH", "1280x720"}});
        },
        runScreenshot, true};
}

} // namespace camber
