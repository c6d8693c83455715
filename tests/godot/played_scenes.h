#pragma once

// Scenes that are played in Godot. Each has a node called Seat.
#include <QString>

#include <vector>

namespace camber::test {

inline QString rail(const QString& points, const QString& follower, const QString& properties = "",
                    const QString& seat = R"("type": "Node3D")")
{
    return QString(R"({"type": "Path3D", "name": "Rail", "properties": {%3}, "points": [%1],
        "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {%2},
                      "children": [{"name": "Seat", %4}]}]})")
        .arg(points, follower, properties, seat);
}

inline QString flatRail(const QString& points, const QString& follower,
                        const QString& properties = "", const QString& seat = R"("type": "Node2D")")
{
    return rail(points, follower, properties, seat).replace("3D", "2D");
}

inline QString animation(const QString& node, const QString& property, const QString& keys,
                         bool loop = false)
{
    return QString(R"(, {"type": "Animation", "name": "On %2", "properties": {"loop": %4},
        "tracks": [{"node": "%1", "property": "%2", "keys": [%3]}]})")
        .arg(node, property, keys, loop ? "true" : "false");
}

inline QString fromTo(const QString& first, const QString& last, double seconds)
{
    return QString(
               R"({"time": 0.41, "value": %1, "easing": "in_out_sine"}, {"time": %3, "value": %2})")
        .arg(first, last)
        .arg(seconds);
}

inline const QString line = R"({"position": [0, 0, 0]}, {"position": [20, 0, 0]})";
inline const QString elbow = line + R"(, {"position": [20, 4, 15]})";
inline const QString climb =
    R"({"position": [0, 0, 0], "out": [10, 0, 0]}, {"position": [20, 5, 20], "in": [0, 0, -10], "tilt": 0.8})";
inline const QString hills = R"({"position": [0, 0, 0], "in": [0, 8, 10], "out": [10, 0, 0]},
    {"position": [30, 15, 20], "in": [0, -5, -10], "out": [0, 5, 10], "tilt": 1},
    {"position": [0, 2, 40], "in": [12, 4, 0], "out": [-12, -4, 0]})";
inline const QString teardrop =
    R"({"position": [-10, 0, 0]}, {"position": [0, 0, 0], "out": [30, 0, -30]},
    {"position": [0, 0, 0], "in": [-30, 0, -30]}, {"position": [10, 0, 0]})";
inline const QString flatElbow =
    R"({"position": [0, 0]}, {"position": [300, 0]}, {"position": [300, 410]})";
inline const QString statue =
    R"(, {"type": "Node3D", "name": "Statue", "properties": {"position": [10, 0, 6]}})";
inline const QString runner = R"(, {"type": "Path3D", "name": "Lane", "points": [
    {"position": [0, -4, 9]}, {"position": [18, -4, -9]}], "children": [
    {"type": "PathFollow3D", "name": "Runner", "properties": {"speed": 7, "endMode": "PingPong"}}]})";

inline std::vector<std::pair<const char*, QString>> scenesThatGodotWouldPlayOtherwise()
{
    const QString stop = R"("endMode": "Stop", "speed": 5.1)";
    const QString camera = R"("type": "Camera3D")";
    return {
        {"a 2D camera", flatRail(flatElbow, R"("speed": 91)", "", R"("type": "Camera2D")")
                            + animation("Rail/Cart/Seat", "zoom", fromTo("1", "3", 4))},
        {"a side offset without turning",
         flatRail(flatElbow, R"("speed": 91, "rotates": false, "sideOffset": 20)")},
        {"a 2D teardrop",
         flatRail(
             R"({"position": [0, 0], "out": [300, -300]}, {"position": [0, 0], "in": [-300, -300]})",
             R"("speed": 91)")},
        {"a vertical lift", rail(R"({"position": [0, 0, 0]}, {"position": [0, 20, 0]})", stop)},
        {"a lift that stands", rail(R"({"position": [0, 0, 0]}, {"position": [0, 20, 0]})", "")},
        {"a teardrop", rail(teardrop, R"("speed": 10.1, "rotationMode": "None")")},
        {"standing on a teardrop", rail(teardrop, R"("progress": 30)")},
        {"a very long segment",
         rail(
             R"({"position": [0, 0, 0], "out": [1500, 0, 0]}, {"position": [4500, 0, 0], "in": [-1500, 0, 0]})",
             stop)},
        {"repeated points",
         rail(R"({"position": [0, 0, 0]},)" + line + R"(, {"position": [20, 0, 0]})", stop)},
        {"a cornered seam", rail(hills, R"("speed": 19, "rotationMode": "Oriented")",
                                 R"("closed": true, "upVectorEnabled": true)")},
        {"smooth tilt", rail(hills, stop, R"("tiltInterpolation": "Smooth")")},
        {"corners", rail(elbow, R"("speed": 9.1, "endMode": "PingPong", "hOffset": 1)")},
        {"laps from rest",
         rail(hills, R"("speed": 29, "maxAcceleration": 14)", R"("closed": true)")},
        {"backwards from the start", rail(elbow, R"("speed": -9.1)")},
        {"a start past the end", rail(elbow, R"("progress": 50)")},
        {"mirrored twice",
         rail(climb, stop + R"(, "scale": [-1, 1, 1])", R"("scale": [-1, 1, 1])")},
        {"a large path", rail(climb, R"("speed": 2)", R"("scale": [20, 20, 20])")},
        {"a coarse bake", rail(climb, stop, R"("bakeInterval": 5)")},
        {"a rotation that is kept",
         rail(climb, stop + R"(, "rotationMode": "None", "rotation": [0.3, 1, 0], "vOffset": 2)")},
        {"look at", rail(line, stop + R"(, "lookAt": "Statue")") + statue},
        {"look ahead", rail(elbow, stop + R"(, "lookAhead": 6)")},
        {"look at a follower",
         rail(line, stop + R"(, "lookAt": "Lane/Runner", "vOffset": 1)") + runner},
        {"stand and look at a follower",
         rail(line, R"("progress": 3, "lookAt": "Lane/Runner")") + runner},
        {"look at a keyed node",
         rail(climb, R"("duration": 3, "lookAt": "Statue")") + statue
             + animation("Statue", "position", fromTo("[10, 0, 6]", "[-20, 9, 9]", 4.5), true)},
        {"keyed progress, then speed",
         rail(elbow, R"("speed": 4.1)")
             + animation("Rail/Cart", "progressRatio", fromTo("0.7", "0.2", 3))},
        {"keyed progress that loops",
         rail(climb, "") + animation("Rail/Cart", "progress", fromTo("0", "25", 2.71), true)},
        {"keyed speed", rail(hills, "", R"("closed": true)")
                            + animation("Rail/Cart", "speed", fromTo("3", "30", 2))},
        {"a keyed offset",
         rail(climb, stop) + animation("Rail/Cart", "hOffset", fromTo("0", "3", 2.71), true)},
        {"a keyed path", rail(climb, stop)
                             + animation("Rail", "rotation", fromTo("[0, 0, 0]", "[1, 9, 0]", 5))
                             + animation("Rail", "scale", fromTo("[1, 1, 1]", "[-1, 2, 1]", 0.42))
                             + animation("Rail", "position", fromTo("[0, 0, 0]", "[9, 9, 0]", 5))},
        {"a keyed 2D node", R"({"type": "Node2D", "name": "Seat"})"
                                + animation("Seat", "rotation", fromTo("0", "20", 2.71), true)
                                + animation("Seat", "visible", fromTo("true", "false", 2.71))},
        {"a keyed lens",
         rail(line, stop, "", camera) + animation("Rail/Cart/Seat", "fov", fromTo("1", "0.3", 4))},
        {"a lens by a channel",
         rail(
             R"({"position": [0, 0, 0], "channels": {"fov": 1.2}}, {"position": [20, 0, 0], "channels": {"fov": 0.4}})",
             stop, "", camera)},
        {"a keyed shape",
         R"({"type": "Area3D", "name": "Zone", "children": [{"type": "Shape3D", "name": "Seat"}]})"
             + animation("Zone/Seat", "size", fromTo("[1, 1, 1]", "[4, 2, 3]", 3))},
        {"a keyed waypoint",
         R"({"type": "WaypointPath3D", "name": "Rail", "children": [{"type": "Node3D", "name": "A"},
             {"type": "Node3D", "name": "B", "properties": {"position": [9, 0, 0]}},
             {"type": "Node3D", "name": "C", "properties": {"position": [9, 1, 8]}},
             {"type": "PathFollow3D", "name": "Seat", "properties": {"speed": 5.1}}]})"
             + animation("Rail/B", "position", fromTo("[9, 0, 0]", "[14, 3, -5]", 2))},
    };
}

inline std::vector<std::pair<const char*, QString>> directedScenes()
{
    const auto marked = [](QString nodes, const QString& markers) {
        return nodes.replace(R"("points":)", R"("markers": [)" + markers + R"(], "points":)");
    };
    const QString stop = R"("endMode": "Stop", "speed": 5.1)";
    const QString tower =
        R"(, {"type": "Node3D", "name": "Tower", "properties": {"position": [18, 3, -9]}})";
    const QString wave = R"(, "count": 5, "interval": 0.37, "speedVariation": 0.3, "seed": 4)";
    const QString post = R"({"name": "post", "at": 1, "wait": 1.9, "facing": 2})";
    return {
        {"turning round",
         rail(elbow, R"("speed": 11.3, "endMode": "PingPong", "faceTravel": true, "turnRate": 3)")},
        {"turning round at once",
         rail(line, R"("speed": 7.3, "endMode": "PingPong", "faceTravel": true)")},
        {"facing backwards", rail(climb, R"("speed": -7.3, "faceTravel": true)")},
        {"a 2D guard",
         marked(
             flatRail(flatElbow,
                      R"("speed": 310, "endMode": "PingPong", "faceTravel": true, "turnRate": 4)"),
             post)},
        {"facing at a wait", marked(rail(elbow, R"("speed": 13.1)"), post)},
        {"a 2D target",
         flatRail(flatElbow, R"("speed": 191, "lookAt": "Statue")")
             + R"(, {"type": "Node2D", "name": "Statue", "properties": {"position": [100, 90]}})"},
        {"2D look ahead", flatRail(flatElbow, R"("speed": 191, "lookAhead": 60)")},
        {"a blend at a marker",
         marked(
             rail(
                 line,
                 stop
                     + R"(, "lookAt": "Statue", "blendTime": 1.2, "aimDamping": 0.2, "aimOffset": [0.3, -0.2])",
                 "", R"("type": "Camera3D")"),
             R"({"at": 0.47, "lookAt": "Tower"})")
             + statue + tower},
        {"a turn on the way", marked(rail(elbow, stop + R"(, "lookAt": "Statue")"),
                                     R"({"at": 1, "lookAt": "Tower", "aimOnArrival": true})")
                                  + statue + tower},
        {"a blend at a key",
         rail(line, stop + R"(, "blendTime": 1)") + statue + tower
             + animation("Rail/Cart", "lookAt", fromTo(R"("Statue")", R"("Tower")", 1.71))},
        {"an edit",
         rail(climb, stop, "", R"("type": "Camera3D", "properties": {"fov": 0.5})")
                 .replace("Seat", "Eye")
             + R"(, {"type": "Camera3D", "name": "Far", "properties": {"position": [9, 9, 9], "rotation": [-0.5, 2, 0]}},
    {"type": "Camera3D", "name": "Seat", "properties": {"shows": "Far"}})"
             + animation(
                 "Seat", "shows",
                 R"({"time": 0, "value": "Far", "easing": "hold"}, {"time": 1.01, "value": "Rail/Cart/Eye", "easing": "hold"},
    {"time": 3, "value": "Rail/Cart/Eye", "easing": "in_out_sine"}, {"time": 5, "value": "Far"})")},
        {"a late start", rail(line, stop + R"(, "delay": 1.23, "hideFinished": true)")},
        {"a wave",
         marked(
             rail(elbow,
                  R"("endMode": "Stop", "speed": 11.3, "hideFinished": true, "offsetVariation": 2)"
                      + wave),
             post)},
        {"a wave that loops",
         rail(hills,
              R"("speed": 29, "maxAcceleration": 14, "delay": 0.513, "processCallback": "Physics")"
                  + wave,
              R"("closed": true)")},
        {"a 2D wave with keys",
         flatRail(flatElbow, R"("speed": 191, "offsetVariation": 30)" + wave)
             + animation("Rail/Cart/Seat", "rotation", fromTo("0", "3", 1.71), true)},
    };
}

inline std::vector<std::pair<const char*, QString>> scenesWithJunctions()
{
    const QString main =
        R"({"position": [0, 0, 0]}, {"position": [20, 0, 0], "junction": 1}, {"position": [50, 0, 0], "junction": 2})";
    const QString siding =
        R"(, {"type": "Path3D", "name": "Siding", "properties": {"position": [20, 0, 0]}, "markers": [{"name": "Halt", "at": 1, "wait": 1, "speed": 6}],
        "points": [{"out": [6, 0, 0], "junction": 1}, {"position": [15, 2, 12], "in": [-6, 0, 0], "out": [6, 0, 0], "tilt": 0.3}, {"position": [30, 0, 0], "junction": 2}]})";
    const QString fork =
        R"({"position": [0, 0]}, {"position": [200, 0], "junction": 1}, {"position": [500, 0]})";
    const QString lane =
        R"(, {"type": "Path2D", "name": "Lane", "points": [{"position": [200, 0], "junction": 1}, {"position": [300, 300]}]})";
    return {
        {"a wave that splits",
         rail(
             main,
             R"("speed": 9.1, "atJunctions": "InTurn", "count": 3, "endMode": "Stop", "hOffset": 0.5)",
             R"("junctionRadius": 3)")
             + siding},
        {"a 2D wave that splits",
         flatRail(
             fork,
             R"("speed": 91, "atJunctions": "ByWeight", "count": 5, "endMode": "Stop", "hideFinished": true)",
             R"("junctionRadius": 40)")
             + lane},
        {"a keyed switch",
         rail(
             main,
             R"("speed": 9.1, "atJunctions": "BySwitch", "count": 2, "interval": 2, "endMode": "Stop")")
             + siding
             + animation("Siding", "switchedTo",
                         R"({"time": 0, "value": false}, {"time": 3, "value": true})")},
        {"a pit lane on every second lap",
         rail(main + R"(, {"position": [25, 0, -20]})", R"("speed": 31, "atJunctions": "InTurn")",
              R"("closed": true)")
             + siding},
        {"a tripod",
         rail(R"({"position": [0, 2, 0]})", R"("lookAt": "Statue", "duration": 10)") + statue}};
}

} // namespace camber::test
