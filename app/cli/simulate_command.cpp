#include "app/cli/json_list.h"
#include "app/cli/script_output.h"
#include "core/formats/baked/baked.h"
#include "core/formats/files/atomic_file.h"
#include "core/sim/simulation.h"

namespace camber {
namespace {

constexpr double mostSteps = 1e8;

/// An event in words, since a script may have changed the markers by the end of the run.
struct NamedEvent {
    double time;
    NodeId node;
    std::string_view event;
    std::string_view subjectKey; ///< "name" for a marker, "body" for an area, or else empty.
    std::string subject;
    std::string data;
    std::optional<int> copy; ///< Of a wave, or of what it carries.
};

void collectEvents(const Simulation& simulation, std::vector<NamedEvent>& events)
{
    constexpr std::array<std::string_view, 6> names{"finished", "looped",       "turned",
                                                    "marker",   "body_entered", "body_exited"};
    const Scene& scene = simulation.scene();
    for (const SimulationEvent& event : simulation.events()) {
        if (event.type == EventType::CurveChanged)
            continue;
        NamedEvent& named = events.emplace_back(
            NamedEvent{event.time, event.node, names[static_cast<std::size_t>(event.type)]});
        if (const Node& node = scene.node(event.node);
            node.copy > 0 || !simulation.copiesOf(node.id).empty()) {
            named.node = node.copy > 0 ? node.original : node.id;
            named.copy = node.copy;
        }
        if (event.type == EventType::Marker) {
            const std::vector<Marker>& markers = simulation.cache().curve(event.path).markers();
            const Marker marker =
                event.marker < std::ssize(markers) ? markers[event.marker] : Marker();
            named.subjectKey = "name";
            named.subject = marker.name;
            named.data = marker.data;
        } else if (event.body != NodeId::Root) {
            named.subjectKey = "body";
            named.subject = scene.pathOf(event.body);
        }
    }
}

std::string stateJson(const Simulation& simulation, const Node& node)
{
    const Transform& toWorld = simulation.cache().toWorld(node.id);
    std::string json = "{\"position\": " + jsonVector(toWorld.translation(), node.dimension());
    if (node.dimension() == 2) {
        json +=
            ", \"rotation\": " + toJson(std::atan2(toWorld.linear()(1, 0), toWorld.linear()(0, 0)));
    } else {
        for (int axis = 0; axis < 3; ++axis)
            json +=
                (axis == 0 ? ", \"basis\": [" : ", ") + jsonVector(toWorld.linear().col(axis), 3);
        json += ']';
    }
    if (const Follower* follower = node.as<Follower>())
        json += ", \"progress\": " + toJson(follower->progress);
    if (const Follower* follower = node.as<Follower>();
        follower && (follower->count > 1 || follower->delay > 0 || follower->hideFinished)) {
        const std::span<const NodeId> copies = simulation.copiesOf(node.id);
        std::string list;
        for (const NodeId id : copies.empty() ? std::span(&node.id, 1) : copies) {
            const Follower& copy = *simulation.scene().node(id).as<Follower>();
            list += std::string(list.empty() ? "" : ", ")
                    + "{\"progress\": " + toJson(copy.progress) + ", \"position\": "
                    + jsonVector(simulation.cache().toWorld(id).translation(), node.dimension())
                    + ", \"active\": " + toJson(copy.live.active) + '}';
        }
        json += ", \"copies\": [" + list + ']';
    }
    if (const Body* body = node.as<Body>(); body && body->kind != BodyKind::Area) {
        json += ", \"velocity\": " + jsonVector(body->velocity, node.dimension());
        if (body->kind == BodyKind::Character)
            json += ", \"onFloor\": " + toJson(simulation.isOnFloor(node.id));
    }
    if (node.type == NodeType::Camera3D)
        json += ", \"fov\": " + toJson(simulation.cache().fieldOfView(simulation.scene(), node.id));
    return json + '}';
}

std::string traceRows(const Simulation& simulation)
{
    std::string rows;
    simulation.scene().forEach([&](const Node& node) {
        const Transform& toWorld = simulation.cache().toWorld(node.id);
        rows += toJson(simulation.time()) + ',' + csvText(simulation.scene().pathOf(node.id));
        for (const int column : {3, 0, 1, 2}) {
            for (int row = 0; row < 3; ++row)
                rows += ',' + toJson(toWorld.matrix()(row, column));
        }
        rows += ',' + (node.as<Follower>() ? toJson(node.as<Follower>()->progress) : "") + '\n';
    });
    return rows;
}

/// Runs to `seconds` a step at a time, writing every node's state at each.
Result<> runTraced(Simulation& simulation, double seconds, double rate, const QString& file,
                   std::vector<NamedEvent>& events)
{
    AtomicFile trace(file);
    trace.write("time,node,x,y,z,xx,xy,xz,yx,yy,yz,zx,zy,zz,progress\n" + traceRows(simulation));
    for (int step = 1; simulation.time() < seconds && !trace.failed(); ++step) {
        simulation.runTo(std::min(seconds, step / rate));
        collectEvents(simulation, events);
        trace.write(traceRows(simulation));
    }
    return trace.commit();
}

void printOutcomeJson(const Simulation& simulation, std::span<const NamedEvent> events)
{
    const Scene& scene = simulation.scene();
    JsonList nodes("{\"time\": " + toJson(simulation.time()) + ", \"nodes\": {");
    scene.forEach([&](const Node& node) {
        if (node.copy == 0)
            nodes.add(quoteJson(scene.pathOf(node.id)) + ": " + stateJson(simulation, node));
    });
    nodes.close("}");
    JsonList list(", \"events\": [");
    for (const NamedEvent& event : events) {
        list.add("{\"time\": " + toJson(event.time) + ", \"node\": "
                 + quoteJson(scene.pathOf(event.node)) + ", \"event\": " + quoteJson(event.event)
                 + (event.copy ? ", \"copy\": " + std::to_string(*event.copy) : "")
                 + (event.subjectKey.empty()
                        ? ""
                        : ", " + quoteJson(event.subjectKey) + ": " + quoteJson(event.subject))
                 + (event.data.empty() ? "" : ", \"data\": " + event.data) + '}');
    }
    list.close("]}\n");
}

void printOutcomeText(const Simulation& simulation, std::span<const NamedEvent> events)
{
    const Scene& scene = simulation.scene();
    const auto rounded = [](double value) { return toJson(std::round(value * 1e4) / 1e4); };
    for (const NamedEvent& event : events) {
        printResult(rounded(event.time) + " s  " + scene.pathOf(event.node)
                    + (event.copy > 0 ? '@' + std::to_string(*event.copy) : "") + "  "
                    + std::string(event.event) + (event.subject.empty() ? "" : "  " + event.subject)
                    + '\n');
    }
    scene.forEach([&](const Node& node) {
        const Vec3 position =
            (simulation.cache().toWorld(node.id).translation() * 1e4).array().round() / 1e4;
        printResult(
            scene.pathOf(node.id) + "  position " + jsonVector(position, node.dimension())
            + (node.as<Follower>() ? "  progress " + rounded(node.as<Follower>()->progress) : "")
            + '\n');
    });
}

Result<int> runSimulate(const QCommandLineParser& parser)
{
    if (!parser.isSet("seconds"))
        return refuse(App::tr("Give --seconds. With 0 the nodes are only placed."));
    CAMBER_TRY_SET(const double seconds,
                   numberArgument(parser.value("seconds"), "--seconds", 0, 1e7));
    CAMBER_TRY_SET(const double rate, numberArgument(parser.value("rate"), "--rate", 0.001, 1e6));
    if (seconds * rate > mostSteps)
        return refuse(
            {{CAMBER_TR("Command", "That is more than the limit of %1 steps."), mostSteps}});
    const QString trace = parser.value("trace");
    CAMBER_TRY(checkNotAnInput(parser, "trace", trace));
    CAMBER_TRY_SET(OpenedScene opened, openArgument(parser));

    bool scriptFailed = false;
    Simulation simulation(std::move(opened.scene), std::move(opened.assets), rate,
                          terminalScriptHost(scriptFailed));
    std::vector<NamedEvent> events;
    if (!parser.isSet("trace")) {
        // Only a script can change what an event refers to.
        bool scripted = false;
        simulation.scene().forEach([&](const Node& node) { scripted |= !node.script.empty(); });
        for (int step = 1; step == 1 || simulation.time() < seconds; ++step) {
            simulation.runTo(scripted ? std::min(seconds, step / rate) : seconds);
            collectEvents(simulation, events);
        }
    } else if (const Result<> traced = runTraced(simulation, seconds, rate, trace, events);
               !traced) {
        return refuse(traced.error());
    }
    parser.isSet("json") ? printOutcomeJson(simulation, events)
                         : printOutcomeText(simulation, events);
    return scriptFailed ? CheckFailed : Success;
}

} // namespace

Command simulateCommand()
{
    return {
        "simulate",
        CAMBER_TR("Command", "Runs a scene and its scripts, and prints where every node ends up."),
        [](QCommandLineParser& parser) {
            parser.addPositionalArgument("FILE", App::tr("A scene."));
            parser.addOptions(
                {{"seconds", App::tr("How long to run."), "S"},
                 {"rate", App::tr("Fixed steps a second; 60 by default."), "HZ", "60"},
                 {"trace", App::tr("Write every node at every step to a CSV file."), "FILE"},
                 {"json", App::tr("Print JSON.")}});
        },
        runSimulate};
}

} // namespace camber
