#include "tests/godot/godot4.h"

#include "core/scene/values/conventions.h"
#include "core/sim/simulation.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <numbers>

namespace camber::test {
namespace {

constexpr int framesPerLook = 3; ///< As in play.gd.

Vec3 vectorAt(const QJsonValue& numbers, int index)
{
    return {numbers[3 * index].toDouble(), numbers[3 * index + 1].toDouble(),
            numbers[3 * index + 2].toDouble()};
}

/// Why one look at the seat is wrong, or empty.
QString compareLook(const Simulation& simulation, NodeId id, const QJsonValue& look, Apart& apart)
{
    const Node& seat = simulation.scene().node(id);
    const Transform& ours = simulation.cache().toWorld(id);
    const double metre = seat.dimension() == 2 ? pixelsPerMetre : 1;
    apart.metres = (vectorAt(look["transform"], 3) - ours.translation()).norm() / metre;
    apart.degrees = 0;
    for (int axis = 0; axis < seat.dimension(); ++axis) {
        const Vec3 own = ours.linear().col(axis);
        apart.degrees = std::max(
            apart.degrees, degrees((vectorAt(look["transform"], axis) - own).norm() / own.norm()));
    }
    if (look["visible"].toBool() != simulation.cache().placement(id).visibleInGame)
        return "shown or hidden";
    if (simulation.cache().placement(id).dormant) {
        apart = {};
        return "";
    }
    if (!(apart.metres <= (seat.dimension() == 2 ? 0.01 : 0.02) && apart.degrees <= 0.5))
        return QString("%1 m and %2 degrees apart").arg(apart.metres).arg(apart.degrees);

    if (seat.type == NodeType::Camera3D
        && std::abs(look["fov"].toDouble() - simulation.cache().fieldOfView(simulation.scene(), id))
               > radians(0.05))
        return "another field of view";
    if (seat.type == NodeType::Camera2D) {
        const double turn = look["pictureRotation"].toDouble() - std::atan2(ours(1, 0), ours(0, 0));
        if (std::abs(std::remainder(turn, 2 * std::numbers::pi)) > radians(1)
            || std::abs(look["zoom"].toDouble()
                        - simulation.cache().lensOf(simulation.scene(), id).zoom)
                   > 1e-3)
            return "another picture";
    }
    if (seat.as<Shape>() && (vectorAt(look["size"], 0) - seat.as<Shape>()->size).norm() > 0.005)
        return "another size";
    return "";
}

/// The same for the seat and its copies, which are not there at the first look.
QString compareSeats(const Simulation& simulation, NodeId id, const QJsonValue& look, Apart& apart)
{
    const std::span<const NodeId> copies = simulation.copiesOf(id);
    QString fault = compareLook(simulation, id, look, apart);
    for (int i = 1; i < std::ssize(copies) && fault.isEmpty() && simulation.time() > 0; ++i) {
        Apart own;
        fault = compareLook(simulation, copies[i], look["copies"][i - 1], own);
        fault += fault.isEmpty() ? "" : QString(" in copy %1").arg(i);
        apart = {std::max(apart.metres, own.metres), std::max(apart.degrees, own.degrees)};
    }
    return fault;
}

/// Why the signals are not the simulation's markers, each within a frame, or empty.
QString compareMarkers(const Scene& scene, QJsonArray sent, double seconds)
{
    Simulation simulation(scene, {});
    simulation.runTo(seconds + 0.1);
    for (const SimulationEvent& event : simulation.events()) {
        if (event.type != EventType::Marker)
            continue;
        const Marker& marker = simulation.cache().curve(event.path).markers()[event.marker];
        const QJsonValue data = QJsonDocument::fromJson(('[' + marker.data + ']').c_str())[0];
        const auto found = std::find_if(sent.begin(), sent.end(), [&](const QJsonValue& signal) {
            return std::abs(signal[0].toDouble() - 60 * event.time) < 1.02
                   && signal[1] == marker.name.c_str()
                   && signal[3] == simulation.scene().node(event.node).copy
                   && (data.isUndefined() ? signal[2].isNull() : signal[2] == data);
        });
        if (found != sent.end())
            sent.erase(found);
        else if (event.time < seconds - 0.05)
            return QString("No signal for the marker at %1 s: %2")
                .arg(event.time)
                .arg(QJsonDocument(sent).toJson(QJsonDocument::Compact));
    }
    return sent.isEmpty()
               ? ""
               : "Signals for no marker: " + QJsonDocument(sent).toJson(QJsonDocument::Compact);
}

} // namespace

QString godot4Program()
{
    return qEnvironmentVariable("CAMBER_GODOT4");
}

GodotRun playInGodot4(const std::vector<std::string>& levels, int seconds)
{
    const GodotFolder folder;
    folder.write("project.godot", "config_version=5\n[physics]\ncommon/physics_jitter_fix=0.0\n");
    folder.write("play.gd", savedByGodot("play.gd"));
    for (std::size_t i = 0; i < levels.size(); ++i)
        folder.write(std::to_string(i) + ".tscn", levels[i]);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(home, shown(folder.path(".")));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(godot4Program(),
                  {"--headless", "--path", shown(folder.path(".")), "--fixed-fps", "60", "--script",
                   "play.gd", "--", QString::number(60 * seconds)});
    process.waitForFinished(120'000);
    QFile played(shown(folder.path("played.json")));
    return {played.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(played.readAll()).array()
                                             : QJsonArray(),
            QString::fromUtf8(process.readAll())};
}

Apart compareWithSimulation(const Scene& scene, const QJsonArray& looks)
{
    NodeId seat = NodeId::Root;
    scene.forEach([&](const Node& node) { seat = node.name == "Seat" ? node.id : seat; });
    if (looks.isEmpty() || seat == NodeId::Root)
        return {.fault = "Nothing was played."};
    Simulation simulation(scene, {});
    Apart most{.fault = compareMarkers(scene, looks[0]["markers"].toArray(),
                                       double(looks.size() - 1) * framesPerLook / 60)};
    for (int i = 0; i < looks.size() && most.fault.isEmpty(); ++i) {
        // At a corner or a cut, Godot may be a fraction of a millisecond early or late.
        const double time = i * framesPerLook / 60.0;
        Apart apart;
        simulation.runTo(time);
        QString fault = compareSeats(simulation, seat, looks[i], apart);
        for (const double shift : {-3e-4, 3e-4}) {
            if (fault.isEmpty() || time + shift < 0)
                continue;
            Simulation beside(scene, {});
            beside.runTo(time + shift);
            if (compareSeats(beside, seat, looks[i], apart).isEmpty())
                fault.clear();
        }
        most = {std::max(most.metres, apart.metres), std::max(most.degrees, apart.degrees),
                fault.isEmpty() ? "" : QString("At %1 s: %2.").arg(time).arg(fault)};
    }
    return most;
}

} // namespace camber::test
