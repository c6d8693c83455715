#include "core/formats/baked/camera_frames.h"

#include "core/formats/baked/axes.h"
#include "core/formats/baked/motion.h"
#include "core/formats/baked/scene_part.h"
#include "core/formats/common/drivers.h"
#include "core/sim/simulation.h"

namespace camber {

double filmSeconds(const Scene& scene, const PlacedScene& placed, NodeId camera)
{
    std::vector<std::string> names{".", scene.node(camera).as<Camera>()->shows};
    Drivers drivers = driversOf(scene);
    for (const Driver& driver : drivers[camera]) {
        for (std::size_t i = 0;
             driver.track.property->key == "shows" && i < driver.track.keys.size(); ++i)
            names.push_back(std::get<std::string>(driver.track.keys[i].value));
    }
    std::vector<const Node*> nodes;
    for (const std::string& name : names) {
        for (NodeId id = scene.find(name, camera).value_or(NodeId::Root); id != NodeId::Root;
             id = scene.node(id).parent)
            nodes.push_back(&scene.node(id));
    }
    const double own = naturalSeconds(scene, placed, nodes);
    return std::min(own > 0 ? own : naturalSeconds(scene, placed, nodesWithin(scene, NodeId::Root)),
                    3600.0);
}

Result<std::vector<CameraFrame>> recordCamera(const ExportSource& source,
                                              std::vector<Message>& losses)
{
    const ExportOptions& options = source.options;
    const double seconds = options.seconds > 0
                               ? options.seconds
                               : filmSeconds(source.scene, source.cache, options.camera);
    const double rate = options.framesPerSecond > 0 ? options.framesPerSecond : 30;
    constexpr double mostPlacements = 200e6;
    if (const double affordable =
            std::floor(mostPlacements / std::max(rate, Simulation::defaultRate)
                       / (source.scene.nodeCount() + 1));
        seconds > affordable)
        return Error{{CAMBER_TR("Export", "An animation of this scene can be at most %1 seconds."),
                      affordable}};
    listLoss(
        losses,
        CAMBER_TR("Export", "An export runs no scripts, so the animation lacks what these do: %1."),
        source.scene, nodesWithin(source.scene, NodeId::Root),
        [](const Node& node) { return !node.script.empty(); });

    const bool flat = source.scene.node(options.camera).dimension() == 2;
    const Axes axes(flat ? ExportAxes::Camber : options.axes);
    Simulation simulation(source.scene, source.assets);
    std::vector<CameraFrame> frames;
    for (int frame = 0; frame <= seconds * rate + 1e-6; ++frame) {
        simulation.runTo(frame / rate);
        const Transform& toWorld = simulation.cache().toWorld(options.camera);
        const Mat3 basis = axes.turn * rotationPart(toWorld.linear());
        const Camera lens = simulation.cache().lensOf(simulation.scene(), options.camera);
        const bool perspective = !flat && lens.projection == CameraProjection::Perspective;
        frames.push_back({.time = frame / rate,
                          .position = axes.transform() * Vec3(toWorld.translation()),
                          .forward = flat ? Vec3(basis.col(0)) : Vec3(-basis.col(2)),
                          .up = basis.col(1) * (flat ? -1 : 1),
                          .fov = perspective ? lens.fov : 0,
                          .size = perspective ? 0
                                  : flat      ? Camera::height2D / lens.zoom
                                              : lens.size * axes.unit});
    }
    return frames;
}

} // namespace camber
