#pragma once

#include "core/sim/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber::test {

/// A simulation whose scripts come from memory, and all that they said.
struct Scripted {
    /// `files` has each node's path and the text of its script. Equal texts are one file.
    Scripted(const std::string& nodes,
             const std::vector<std::pair<std::string, std::string>>& files, double rate = 60)
        : scene(sceneOf(nodes))
    {
        for (const auto& [node, text] : files) {
            std::string name = "/scripts/" + node + ".lua";
            for (const auto& [other, otherText] : texts)
                name = otherText == text ? other : name;
            texts[name] = text;
            scene.node(idOf(scene, node)).script = name;
        }
        ScriptHost host;
        host.read = [this](const std::string& file) -> Result<std::string> {
            return texts.at(file);
        };
        host.print = [this](std::string_view line) {
            printed << QString::fromStdString(std::string(line));
        };
        host.warn = [this](const Error& error) {
            printed << "slow: " + QString::fromStdString(error.file);
        };
        host.fail = [this](const Error& error) {
            failures << QString::fromStdString(error.file + ':' + std::to_string(error.place.line)
                                               + ": " + error.message.english());
        };
        simulation = std::make_unique<Simulation>(scene, Assets{}, rate, std::move(host));
    }

    [[nodiscard]] const Node& node(std::string_view path) const
    {
        return simulation->scene().node(idOf(simulation->scene(), path));
    }
    [[nodiscard]] QString output() const { return (printed + failures).join('\n'); }

    Scene scene;
    std::map<std::string, std::string> texts;
    QStringList printed;
    QStringList failures;
    std::unique_ptr<Simulation> simulation;
};

/// A script whose `callback` runs `body`, which starts on line 2. `node` is its node.
inline std::string scriptOf(const std::string& body, const std::string& callback = "ready")
{
    return "local M = {} function M:" + callback + "(dt) local node = self.node\n" + body
           + "\nend return M";
}

/// "P" is a 6 m line along X from (0, 1, 0), with a follower "P/F". "Flat" is a 100 px line down
/// from (10, 0), with a follower "Flat/F".
inline const std::string sampleNodes = R"(
    {"type": "Node3D", "name": "A"}, {"type": "Node3D", "name": "B"},
    {"type": "Path3D", "name": "P", "properties": {"position": [0, 1, 0]},
     "points": [{"channels": {"fov": 1}}, {"position": [6, 0, 0], "channels": {"fov": 2}}],
     "markers": [{"name": "door", "at": 0.5, "data": {"code": 7, "tags": ["a", 1.5]}},
                 {"name": "gate", "at": 0.25}],
     "children": [{"type": "PathFollow3D", "name": "F",
                   "children": [{"type": "Shape3D", "name": "S"}]}]},
    {"type": "Path2D", "name": "Flat", "properties": {"position": [10, 0]},
     "points": [{}, {"position": [0, 100]}], "children": [{"type": "PathFollow2D", "name": "F"}]},
    {"type": "WaypointPath3D", "name": "W", "properties": {"closed": false, "smooth": false},
     "children": [{"type": "Node3D", "name": "1"},
                  {"type": "Node3D", "name": "2", "properties": {"position": [0, 0, 4]}}]},
    {"type": "StaticBody3D", "name": "Wall"},
    {"type": "CharacterBody3D", "name": "Hero",
     "children": [{"type": "Shape3D", "name": "S"}]})";

} // namespace camber::test
