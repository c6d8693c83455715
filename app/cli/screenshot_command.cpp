#include "app/cli/command.h"
#include "app/cli/image_file.h"
#include "app/cli/script_output.h"
#include "core/scene/bounds.h"
#include "core/sim/simulation.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/navigator.h"

namespace camber {
namespace {

Result<ViewFrame> frameToShoot(const QCommandLineParser& parser, const ShownScene& shown,
                               const Vec2& size)
{
    ViewFrame frame;
    if (parser.isSet("camera")) {
        const Result<NodeId> id = findNode(shown.scene, parser.value("camera"));
        if (!id)
            return id.error();
        const Node& camera = shown.scene.node(*id);
        if (!camera.as<Camera>())
            return Error{
                {CAMBER_TR("Command", "\"%1\" is not a camera."), shown.scene.pathOf(*id)}};
        frame.paint(shown, viewThrough(shown, *id, size),
                    {.dimension = camera.dimension(), .marks = false});
        return frame;
    }
    const int dimension = shown.scene.mainDimension();
    Navigator navigator(dimension);
    navigator.frame(boundsBelow(shown.scene, shown.cache, shown.assets, NodeId::Root, dimension),
                    size);
    frame.paint(shown, navigator.camera(size), {.dimension = dimension});
    return frame;
}

int runScreenshot(const QCommandLineParser& parser)
{
    const Result<QString> out = outputArgument(parser, "out");
    if (!out)
        return refuse(out.error());
    if (!out->endsWith(".png", Qt::CaseInsensitive))
        return refuse(App::tr("Give --out, the name of a .png file to write."));
    const Result<QSize> size = sizeArgument(parser.value("size"), "--size");
    if (!size)
        return refuse(size.error());
    const Result<double> time = numberArgument(parser.value("time"), "--time", 0, 1e6);
    if (!time)
        return refuse(time.error());
    Result<OpenedScene> opened = openArgument(parser);
    if (!opened)
        return refuse(opened.error());

    // Looking at a file runs none of its scripts; only asking for a time does.
    bool scriptFailed = false;
    Simulation simulation(std::move(opened->scene), opened->assets, Simulation::defaultRate,
                          parser.isSet("time") ? terminalScriptHost(scriptFailed) : ScriptHost());
    simulation.runTo(*time);
    const Result<ViewFrame> frame =
        frameToShoot(parser, {simulation.scene(), simulation.cache(), opened->assets},
                     Vec2(size->width(), size->height()));
    if (!frame)
        return refuse(
            {frame.error().message, {}, parser.positionalArguments().front().toStdString()});
    const Result<QImage> image = renderFrame(*frame, RenderStyle::dark());
    if (!image)
        return refuse(image.error());
    const Result<> saved = savePng(*image, *out);
    return !saved ? refuse(saved.error()) : scriptFailed ? CheckFailed : Success;
}

} // namespace

Command screenshotCommand()
{
    return {"screenshot", CAMBER_TR("Command", "Draws one picture of a scene."),
            [](QCommandLineParser& parser) {
                parser.addPositionalArgument("FILE", App::tr("A scene, a heightmap or a mesh."));
                parser.addOptions(
                    {{"out", App::tr("The PNG file to write."), "X.png"},
                     {"camera", App::tr("Look through this camera, instead of at the whole scene."),
                      "N"},
                     {"time", App::tr("Simulate this many seconds first."), "T", "0"},
                     {"size", App::tr("In pixels; 1280x720 by default."), "WxH", "1280x720"}});
            },
            runScreenshot, true};
}

} // namespace camber
