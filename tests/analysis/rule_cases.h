#pragma once

// For each rule, scenes that trip it at a known place, and near misses that do not.
#include "tests/analysis/samples.h"

namespace camber::test {

struct RuleCase {
    const char* name;
    QString nodes;
    QString expected = {}; ///< Each problem's node and rule, with a "!" after an error.
    double offset = -1;    ///< Of the first, if it has a place.
    QString says = {};     ///< Part of its message.
};

inline std::vector<RuleCase> setupCases()
{
    const QString line = corners("0,0,0 5,0,0");
    const QString oriented = followerNode(R"("rotationMode": "Oriented")");
    const QString deck =
        R"({"type": "AnimatableBody3D", "name": "B", "children": [{"type": "Shape3D"}]})";
    const QString track = R"({"type": "Node3D", "name": "N"}, {"type": "Animation", "name": "A",
        "tracks": [{"node": "%1", "property": "%2", "keys": [{"time": 0, "value": true}]}]})";
    const QString aiming = pathNode(line, "", followerNode()) + R"(,
        {"type": "Node3D", "name": "Tower"}, {"type": "Animation", "name": "A", "tracks": [
        {"node": "P/F", "property": "lookAt", "keys": [{"time": 0, "value": ""},
         {"time": 2, "value": "%1"}, {"time": 3, "value": "%1"}]}]})";
    const QString scripted = R"({"type": "Node3D", "name": "N", "properties": {"script": "%1"}})";
    return {
        {"sound", pathNode(line, R"("upVectorEnabled": true)", oriented)},
        {"no up vectors", pathNode(line, "", oriented), "P/F no-up-vectors"},
        {"stray", oriented, "F stray-follower"},
        {"a grandchild is stray",
         pathNode(line, "", R"({"type": "Node3D", "name": "G", "children": [)" + oriented + "]}"),
         "P/G/F stray-follower"},
        {"2D on 3D", pathNode(line, "", R"({"type": "PathFollow2D", "name": "F"})"),
         "P/F stray-follower"},
        {"collapsed", pathNode(corners("1,2,3 1,2,3 1,2,3"), "", followerNode()), "P degenerate"},
        {"just begun", pathNode("{}")},
        {"a road", pathNode(line, "", R"({"type": "Sweep3D", "name": "S"})")},
        {"a stray sweep", R"({"type": "Sweep3D", "name": "S"})", "S builds-nothing"},
        {"past the end",
         pathNode(line, "", R"({"type": "Sweep3D", "name": "S", "properties": {"from": 9}})"),
         "P/S builds-nothing"},
        {"nothing to repeat", pathNode(line, "", R"({"type": "Repeat3D", "name": "R"})"),
         "P/R builds-nothing"},
        {"too many copies",
         pathNode(line, "",
                  R"({"type": "Repeat3D", "name": "R", "properties": {"spacing": 1e-6}})"),
         "P/R too-large!"},
        {"misspelled", pathNode(line, R"("closd": true)"), "P unknown-property"},
        {"foreign", R"({"type": "Spawner", "name": "S", "properties": {"a": 1}})",
         "S unknown-type"},
        {"too fine", pathNode(line, R"("bakeInterval": 0.000001)"), "P wide-interval"},
        {"missing file", QString(levelNode).replace("level.obj", "gone.obj"),
         "Level missing-file!"},
        {"missing script", scripted.arg("gone.lua"), "N missing-file!"},
        {"a folder for a script", scripted.arg("tests"), "N missing-file!"},
        {"not a script", scripted.arg("README.md"), "N broken-script!"},
        {"a script", scripted.arg("examples/scripts/elevator.lua")},
        {"idle body", pathNode(line, "", followerNode("", deck)), "P/F/B idle-body"},
        {"physics body", pathNode(line, "", followerNode(R"("processCallback": "Physics")", deck))},
        {"shapeless body", R"({"type": "RigidBody3D", "name": "B"})", "B no-shape"},
        {"shapeless area", R"({"type": "Area2D", "name": "B", "children": [{"type": "Shape3D"}]})",
         "B no-shape"},
        {"lost target", pathNode(line, "", followerNode(R"("lookAt": "Tower")")),
         "P/F missing-target", -1, "Tower"},
        {"target", pathNode(line, "", followerNode(R"("lookAt": "Tower")"))
                       + R"(, {"type": "Node3D", "name": "Tower"})"},
        {"track of no node", track.arg("M", "visible"), "A broken-track"},
        {"track of no property", track.arg("N", "shiny"), "A broken-track", -1, "shiny"},
        {"track", track.arg("N", "visible")},
        {"a key names no node", aiming.arg("Towr"), "A broken-track", -1,
         R"(At 2 s, a key sets "lookAt" of "P/F" to "Towr")"},
        {"a key names a node", aiming.arg("Tower")},
        {"a key's name starts at the follower", aiming.arg("../../Tower")},
        {"and not at the animation", aiming.arg("../Tower"), "A broken-track"},
        {"scaled", pathNode(line, R"("scale": [3, 1, 0.5])", followerNode()), "P scaled-path", -1,
         "3 × 1 × 0.5"},
        {"scaled parent",
         R"({"type": "Node3D", "name": "G", "properties": {"scale": [0.01, 0.01, 0.01]}, "children": [)"
             + pathNode(line) + "]}",
         "G/P scaled-path", -1, "by 0.01,"},
        {"turned and mirrored", pathNode(line, R"("scale": [-1, 1, 1], "rotation": [1, 2, 3])")},
        {"silenced", pathNode(line, R"("scale": [2, 2, 2])")
                         .replace(R"("name")", R"("silence": ["scaled-path"], "name")")},
    };
}

inline std::vector<RuleCase> shapeCases()
{
    // A parabola, y = x² / 20 from x = -10 to 10: its tip has radius 10, half way along its 22.96.
    const QString parabola = R"({"position": [-10, 0, 5], "out": [6.666667, 0, -6.666667]},
        {"position": [10, 0, 5], "in": [-6.666667, 0, -6.666667]})";
    // Steepest in the middle, at atan(3 / 6).
    const QString rise = R"({"out": [4, 0, 0]}, {"position": [10, 3, 0], "in": [-4, 0, 0]})";
    const QString bent =
        R"({}, {"position": [10, 0, 0], "in": [-2, 0, 0], "out": [%1]}, {"position": [20, 0, 5]})";
    const QString loop = arcPoints(10, 4, Vec3::UnitY());
    const QString upVectors = R"("upVectorEnabled": true)";
    return {
        {"tight", pathNode(parabola, R"("minTurnRadius": 11)"), "P turn-radius!", 11.478,
         "radius of 10 m"},
        {"just wide enough", pathNode(parabola, R"("minTurnRadius": 10)")},
        {"tight all round", pathNode(arcPoints(50, 8), R"("closed": true, "minTurnRadius": 60)"),
         "P turn-radius!"},
        {"a circle at its limit",
         pathNode(arcPoints(50, 8), R"("closed": true, "minTurnRadius": 50)")},
        {"a corner has no radius", pathNode(corners("0,0,0 9,0,0 9,0,9"), R"("minTurnRadius": 1)"),
         "P turn-radius!", 9, "90°"},
        {"an end without a handle",
         pathNode(R"({}, {"position": [20, 0, 3], "in": [-8, 0, -3]})", R"("minTurnRadius": 5)")},
        {"steep", pathNode(rise, R"("maxSlope": 0.45)"), "P slope!", 5.27, "climbs at 26.6°"},
        {"just gentle enough", pathNode(rise, R"("maxSlope": 0.4637)")},
        {"steep in the world",
         pathNode(corners("0,0,0 9,0,0"), R"("maxSlope": 0.3, "rotation": [0, 0, -0.5])"),
         "P slope!", 0, "falls at 28.6°"},
        {"steep in 2D", pathNode(corners("0,0 100,0 200,-100"), R"("maxSlope": 0.7)", "", "Path2D"),
         "P slope!", 100, "climbs at 45°"},
        {"kink", pathNode(bent.arg("2, 0, 0.5")), "P kink", 10, "14° at point 1"},
        {"kink after a straight",
         pathNode(R"({}, {"position": [10, 0, 0], "out": [2, 0, 0.5]}, {"position": [20, 0, 5]})"),
         "P kink", 10},
        {"rounded handles", pathNode(bent.arg("2, 0, 0.02"))},
        {"a sharp corner is meant", pathNode(bent.arg("0, 0, 2"))},
        {"a corner without handles is meant", pathNode(corners("0,0,0 10,0,0 20,0,2"))},
        {"cusp", pathNode(R"({"out": [10, 0, 10]}, {"position": [10, 0, 0], "in": [-10, 0, 10]})"),
         "P kink", 9.14, "doubles back"},
        {"flip", pathNode(loop, upVectors, followerNode()), "P/F flip", 15.708, "180°"},
        {"oriented loop", pathNode(loop, upVectors, followerNode(R"("rotationMode": "Oriented")"))},
        {"a lift", pathNode(corners("0,0,0 0,9,0"), "", followerNode())},
        {"a vertical run", pathNode(corners("0,0,0 0,0,-5 0,5,-5 0,5,-9"), "", followerNode())},
        {"duplicate", pathNode(corners("0,0 4,0 4,0 4,3"), "", "", "Path2D"), "P duplicate-point",
         4, "1 and 2"},
        {"duplicate at the seam", pathNode(corners("0,0,0 4,0,0 4,0,3 0,0,0"), R"("closed": true)"),
         "P duplicate-point", 12, "3 and 0"},
        {"duplicate waypoints",
         R"({"type": "WaypointPath3D", "name": "P", "properties": {"smooth": false}, "children": [{"type": "Node3D"},
            {"type": "Node3D", "properties": {"position": [4, 0, 0]}}, {"type": "Node3D", "properties": {"position": [4, 0, 0]}},
            {"type": "Node3D", "properties": {"position": [4, 0, 4]}}]})",
         "P duplicate-point", 4},
        {"close points", pathNode(corners("0,0,0 4,0,0 4.01,0,0 4,0,3"))},
        {"open loop", pathNode(arcPoints(10, 9)), "P open-loop", 62.83},
        {"nearly met", pathNode(corners("0,0,0 9,0,0 9,0,9 0,0,9 0,0,0.1")), "P open-loop", 35.9,
         "0.1 m"},
        {"a gate", pathNode(corners("0,0,0 9,0,0 9,0,9 0,0,9 0,0,1"))},
    };
}

inline std::vector<RuleCase> groundCases()
{
    const auto overRidge = [](const QString& positions, const QString& properties = {},
                              const QString& type = "Path3D") {
        return QString::fromStdString(terrainNode) + ", "
               + pathNode(corners(positions), properties, "", type);
    };
    const auto carrying = [](const QString& child) {
        return QString::fromStdString(terrainNode) + ", "
               + pathNode(corners("0,2,0 20,2,0"), "", child);
    };
    const auto indoors = [](const QString& positions, const QString& properties = {}) {
        return levelNode + ", " + pathNode(corners(positions), properties);
    };
    const auto river = [](const QString& points, const QString& properties = {}) {
        return pathNode(points, properties, "", "River3D");
    };
    const QString limit = R"("minClearance": 2)";
    return {
        {"through the ridge", overRidge("0,2,0 20,2,0"), "P underground", 10, "3 m deep"},
        {"fitted at both sides", overRidge("0,0,0 20,0,0"), "P underground", 10, "5 m deep"},
        {"a graded road", carrying(R"({"type": "Sweep3D", "properties": {"grade": true}})")},
        {"a tunnel",
         carrying(
             R"({"type": "Sweep3D", "properties": {"grade": true}, "children": [{"type": "Bridge3D", "properties": {"from": 4, "to": 16}}]})")},
        {"a buried road", carrying(R"({"type": "Sweep3D"})"), "P underground", 10},
        {"a row of trees",
         carrying(
             R"({"type": "Repeat3D", "properties": {"alignment": "Ground"}, "children": [{"type": "Tree3D"}]})")},
        {"grazing the ridge", overRidge("0,4.9,0 20,4.9,0")},
        {"a pipe", overRidge("-20,-2,0 0,-2,0", R"("heightAbove": -2)")},
        {"off the terrain", overRidge("60,-9,0 80,-9,0")},
        {"a buried river", overRidge("0,0,0 20,0,0", "", "River3D"), "P underground", 10},
        {"a carving river", overRidge("0,0,0 20,0,0", R"("carve": true)", "River3D")},
        {"low over the ridge", overRidge("0,6.5,0 20,6.5,0", limit), "P clearance!", 10,
         "1.5 m of \"Ground\""},
        {"just clear", overRidge("0,7,0 20,7,0", limit)},
        {"near a hillside", overRidge("7,4.5,-9 7,4.5,9", limit), "P clearance!", -1, "1.77 m"},
        {"buried, with a limit", overRidge("0,3,0 20,3,0", limit), "P underground; P clearance!",
         10},
        {"through a wall", indoors("0,1,0 9,1,0"), "P clearance", 5, "through \"Level\""},
        {"through a wall, on the floor", indoors("0,0,0 9,0,0"), "P clearance", 5},
        {"through a wall, with a limit", indoors("0,1,0 9.1,1,0", R"("minClearance": 0.01)"),
         "P clearance!", 5},
        {"through the balcony", indoors("-15,1,0 -15,9,0"), "P clearance", 5},
        {"over the wall", indoors("0,4.1,0 9,4.1,0")},
        {"up to the wall", indoors("0,1,0 5,1,0")},
        {"across a kerb", indoors("-9,0.05,0 0,0.05,0")},
        {"skimming the floor", indoors("-4,0.1,0 0,-0.1,0 4,0.1,0")},
        {"dipping between fitted points",
         levelNode + ", "
             + pathNode(R"({"position": [-8, 4, 0]}, {"position": [-4, 0, 0], "out": [1, -1, 0]},
            {"position": [4, 0, 0], "in": [-1, -1, 0]})")},
        {"under the balcony", indoors("-18,1,0 -8,1,0")},
        {"under a floating platform", indoors("30,1,0 60,1,0")},
        {"under the floor", indoors("-4,2,0 -4,-2,3 -4,2,6"), "P underground", 5, "2 m deep"},
        {"near a wall", indoors("0,3,0 4,3,0", limit), "P clearance!", 4, "within 1 m"},
        {"uphill", river(corners("0,9,0 0,5,30 0,6,60 0,0,90")), "P river-uphill", 60.28,
         "climbs 1 m"},
        {"drawn backwards", river(corners("0,0,0 0,3,40")), "P river-uphill", 40.11},
        {"a ripple", river(corners("0,9,0 0,5,30 0,5.05,60 0,0,90"))},
        {"a level moat", river(arcPoints(20, 8), R"("closed": true)")},
        {"a tilted moat", river(arcPoints(20, 8), R"("closed": true, "rotation": [0, 0, 0.1])"),
         "P river-uphill", 62.83},
        {"folded bank",
         river(R"({"position": [-10, 0, 5], "out": [6.666667, 0, -6.666667], "width": 22},
            {"position": [10, 0, 5], "in": [-6.666667, 0, -6.666667], "width": 22})"),
         "P river-overlap", 11.478, "22 m wide"},
        {"a wide bend", river(arcPoints(2.1, 4))},
        {"crossing itself", river(corners("0,0,0 30,0,0 30,0,20 10,0,20 10,0,-20")),
         "P river-overlap", 90},
        {"an aqueduct", river(corners("0,9,0 30,9,0 30,9,20 10,0,20 10,0,-20"))},
    };
}

/// A shape under a body called `name`, and the comma after them.
inline QString bodyNode(const QString& name, const QString& position, const QString& shape,
                        const QString& type = "StaticBody3D")
{
    return QString(R"({"type": "%1", "name": "%2", "properties": {"position": [%3]}, "children": [
        {"type": "Shape%4", "name": "S", "properties": {%5}}]}, )")
        .arg(type, name, position, type.right(2), shape);
}

inline std::vector<RuleCase> boxCases()
{
    // The floor's top is at 0, the wall is from x = 4 to 6 and 4 m high, and the bridge's underside
    // is at 3.
    const QString floor = bodyNode("Floor", "0, -1, 0", R"("size": [40, 2, 40])");
    const QString wall = bodyNode("Wall", "5, 2, 0", R"("size": [2, 4, 40])");
    const QString bridge = bodyNode("Bridge", "0, 3.5, 0", R"("size": [20, 1, 40])");
    const auto path = [](const QString& positions, double clearance = 0) {
        return pathNode(corners(positions), QString(R"("minClearance": %1)").arg(clearance));
    };
    return {
        {"low over a box", floor + path("-9,0.5,0 9,0.5,0", 2), "P clearance!", -1,
         "0.5 m of \"Floor/S\""},
        {"clear of a box", floor + path("-9,2,0 9,2,0", 2)},
        {"on a box", floor + path("-9,0,0 9,0,0")},
        {"over a joint", floor + bodyNode("Next", "40, -1, 0", R"("size": [40, 2, 40])")
                             + path("9,-0.1,0 30,-0.1,0")},
        {"sunk into a box", floor + path("-9,1,0 0,-0.8,0 9,1,0"), "P underground", 9.18,
         "0.8 m deep"},
        {"through a box", floor + wall + path("0,1,0 9,1,0"), "P clearance", 4, "\"Wall/S\""},
        {"through a lone box", wall + path("0,1,0 9,1,0"), "P clearance", 4},
        {"through a box, with a limit", floor + wall + path("0,1,0 9,1,0", 0.1), "P clearance!", 4},
        {"within a box", floor + wall + path("5,1,-9 5,1,9"), "P clearance", 0, "inside"},
        {"within a box, with a limit", floor + wall + path("5,1,-9 5,1,9", 0.1), "P clearance!", 0},
        {"beside a box", wall + path("2.5,2,-9 2.5,2,9", 2), "P clearance!", -1, "1.5 m"},
        {"under a box", floor + bridge + path("-5,2.5,0 5,2.5,0", 1), "P clearance!", -1,
         "0.5 m of \"Bridge/S\""},
        {"flying under a box", bridge + path("-15,1,0 15,1,0")},
        {"through a locked box",
         R"({"type": "Shape3D", "name": "S", "properties": {"locked": true, "size": [2, 4, 4]}}, )"
             + path("-5,0,0 5,0,0"),
         "P clearance", 4},
        {"through a mere shape", R"({"type": "Shape3D"}, )" + path("-5,0,0 5,0,0", 1)},
        {"through an area", bodyNode("A", "0, 0, 0", "", "Area3D") + path("-5,0,0 5,0,0", 1)},
    };
}

inline std::vector<RuleCase> wallCases()
{
    const auto wall = [](const QString& shape, const QString& position = "100, 0",
                         const QString& name = "Wall") {
        return bodyNode(name, position, shape, "StaticBody2D");
    };
    const auto path = [](const QString& positions, double clearance = 0) {
        return pathNode(corners(positions), QString(R"("minClearance": %1)").arg(clearance), "",
                        "Path2D");
    };
    const QString block = wall(R"("size": [40, 100])");
    const QString across = path("0,0 200,0");
    return {
        {"through a 2D wall", block + across, "P clearance", -1, "through \"Wall/S\""},
        {"through a thin 2D wall",
         wall(R"("size": [0.5, 100], "rotation": 0.7)", "102, 0") + across, "P clearance", 101.7},
        {"into a 2D wall, with a limit", block + path("0,0 200,0", 10), "P clearance!", 80},
        {"within a 2D wall", block + path("95,0 105,0"), "P clearance", 0},
        {"up to a 2D wall", block + path("0,0 80,0")},
        {"along a 2D floor", block + path("0,-48 200,-48")},
        {"along the joint of two tiles",
         wall(R"("size": [32, 32])", "100, 16") + wall(R"("size": [32, 32])", "100, -16", "Upper")
             + across,
         "P clearance"},
        {"near a 2D wall", block + path("0,-57 200,-57", 10), "P clearance!", -1, "7 px"},
        {"clear of a 2D wall", block + path("0,-60 200,-60", 10)},
        {"near a circle",
         wall(R"("shape": "Circle", "radius": 500)", "100, 520") + path("0,0 230,0", 21),
         "P clearance!", -1, "20 px"},
        {"past a circle's corner",
         wall(R"("shape": "Circle", "radius": 50)", "0, 0") + path("0,80 80,0", 6)},
        {"through a mirrored capsule",
         wall(R"("shape": "Capsule", "radius": 10, "height": 200, "scale": [-1, 1])", "100, 80")
             + across,
         "P clearance"},
        {"through a locked 2D shape",
         R"({"type": "Shape2D", "properties": {"locked": true, "size": [40, 40]}}, )" + across,
         "P clearance", 0},
        {"through a hidden 2D wall", wall(R"("size": [40, 100], "visible": false)") + across},
        {"through a 2D platform",
         bodyNode("B", "100, 0", R"("size": [40, 100])", "AnimatableBody2D") + across},
    };
}

inline std::vector<RuleCase> shotCases()
{
    // Along Z at x = 0, or closer to the level's wall across x = 5.
    const auto shot = [](const QString& follower, const QString& marker = {},
                         const QString& x = "0") {
        return levelNode
               + R"(, {"type": "Node3D", "name": "Near", "properties": {"position": [-4, 2, 0]}},
    {"type": "Node3D", "name": "Far", "properties": {"position": [15, 2, 0]}},
    {"type": "Node3D", "name": "High", "properties": {"position": [15, 30, 0]}}, )"
               + pathNode(corners(QString("%1,2,-10 %1,2,10").arg(x)), "",
                          followerNode(R"("speed": 2)" + follower,
                                       R"({"type": "Camera3D", "name": "C"})"))
                     .replace(R"("points")", R"("markers": [)" + marker + R"(], "points")");
    };
    const QString toHigh = R"({"name": "M", "at": 0.5, "lookAt": "High"})";
    return {
        {"a target in sight", shot(R"(, "lookAt": "Near")")},
        {"a target behind a wall", shot(R"(, "lookAt": "Far")"), "P/F/C hidden-target", 1,
         R"("Far" is hidden by "Level")"},
        {"a target over the wall", shot(R"(, "lookAt": "High")")},
        {"a sudden target", shot(R"(, "lookAt": "Near")", toHigh), "P/F/C aim-jerk", 10, "At 5 s"},
        {"a blended target", shot(R"(, "lookAt": "Near", "blendTime": 1.5)", toHigh)},
        {"brushing a wall", shot("", "", "4.9"), "P/F/C camera-clips", 0},
        {"clear of a wall", shot("", "", "4.7")},
        {"a marker's lost target", shot("", R"({"name": "M", "at": 0.5, "lookAt": "Gone"})"),
         "P missing-target", -1, "Gone"},
    };
}

inline std::vector<RuleCase> ruleCases()
{
    std::vector<RuleCase> cases;
    for (const auto& group :
         {setupCases(), shapeCases(), groundCases(), boxCases(), wallCases(), shotCases()})
        cases.insert(cases.end(), group.begin(), group.end());
    return cases;
}

} // namespace camber::test
