// What edits keep, in cases whose answers can be worked out by hand.
#include "core/scene/edits/path_node_edits.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/tracks.h"
#include "tests/script/scripted.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/common/node_edits.h"

namespace camber::test {

class TestKeptByEdits : public QObject {
    Q_OBJECT

    static inline const std::string rig = R"(
        {"type": "Node3D", "name": "Rig", "properties": {"position": [0, 5, 0]}, "children": [
         {"type": "Node3D", "name": "Target"}, {"type": "Node3D", "name": "Tower"},
         {"type": "Path3D", "name": "Rail", "points": [{}, {"position": [50, 0, 0]}, {"position": [100, 0, 0]}],
          "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {"lookAt": "Rig/Target"}}]}]},
        {"type": "Animation", "name": "Shot", "tracks": [
         {"node": "Rig/Rail/Cart", "property": "progress", "keys": [{"time": 0, "value": 0}, {"time": 2, "value": 80}]},
         {"node": "Rig/Rail/Cart", "property": "lookAt", "keys": [{"time": 0, "value": "Rig/Target"}, {"time": 1, "value": "../../Tower"}]}]})";

    /// A path along X, as JSON, with `more` members.
    static std::string line(const std::string& name, const std::vector<double>& xs,
                            const std::string& more = R"("silence": [])")
    {
        std::string points;
        for (const double x : xs)
            points += (points.empty() ? "" : ", ") + (R"({"position": [)" + toJson(x) + ", 0, 0]}");
        return R"({"type": "Path3D", "name": ")" + name + R"(", "points": [)" + points + "], "
               + more + '}';
    }

    static void select(Document& document, const std::vector<std::string>& paths,
                       std::vector<int> points = {})
    {
        Selection selection{{}, std::move(points)};
        for (const std::string& path : paths)
            selection.nodes.push_back(idOf(document.scene(), path));
        document.select(selection);
    }

    static const Curve3D& curveAt(const Document& document, const std::string& path)
    {
        return document.cache().curve(idOf(document.scene(), path));
    }

    /// Where a follower is at a time, and the path of what it then looks at.
    static std::pair<double, std::string> stateOf(const Document& document, const std::string& path,
                                                  double time)
    {
        Simulation run(document.scene(), {});
        run.runTo(time);
        const NodeId id = idOf(run.scene(), path);
        const auto target = run.scene().find(run.scene().node(id).as<Follower>()->lookAt, id);
        return {std::round(run.cache().toWorld(id).translation().x() * 1000) / 1000,
                target ? run.scene().pathOf(*target) : ""};
    }
    static std::pair<double, std::string> state(double x, const char* target)
    {
        return {x, target};
    }

    static std::size_t trackCount(const Document& document)
    {
        return document.scene().node(idOf(document.scene(), "Shot")).as<Animation>()->tracks.size();
    }

    static std::string cut(Document& document)
    {
        std::string text = commands::copy(document);
        commands::deleteSelection(document);
        return text;
    }

private slots:
    void keysThatNameANodeFollowIt()
    {
        Document document(sceneOf(rig));
        commands::rename(document, idOf(document.scene(), "Rig/Target"), "Aim");
        commands::reparent(document, {idOf(document.scene(), "Rig/Rail")}, NodeId::Root, -1);
        QCOMPARE(stateOf(document, "Rail/Cart", 0.5), state(20, "Rig/Aim"));
        QCOMPARE(stateOf(document, "Rail/Cart", 1.5), state(60, "Rig/Tower"));
    }

    void aCopyHasItsOwnTracksAndTargets()
    {
        for (const bool pasted : {false, true}) {
            Document document(sceneOf(rig));
            select(document, {"Rig"});
            if (pasted)
                QVERIFY(commands::paste(document, commands::copy(document)));
            else
                commands::duplicate(document);
            QCOMPARE(trackCount(document), 4U);
            QCOMPARE(stateOf(document, "Rig/Rail/Cart", 0.5), state(20, "Rig/Target"));
            QCOMPARE(stateOf(document, "Rig2/Rail/Cart", 0.5), state(20, "Rig2/Target"));
            QCOMPARE(stateOf(document, "Rig2/Rail/Cart", 1.5), state(60, "Rig2/Tower"));
        }
    }

    void aCopiedAnimationDrivesOnlyTheCopies()
    {
        for (const int way : {0, 1, 2}) {
            Document document(sceneOf(rig));
            select(document, {"Rig", "Shot"});
            if (way == 0)
                commands::duplicate(document);
            else
                QVERIFY(commands::paste(document,
                                        way == 1 ? commands::copy(document) : sceneText(rig)));
            QCOMPARE(trackCount(document), 2U);
            QCOMPARE(stateOf(document, "Rig2/Rail/Cart", 0.5), state(20, "Rig2/Target"));
        }
    }

    void tracksGoToAnotherScene()
    {
        Document source(sceneOf(rig));
        select(source, {"Rig"});
        Document document;
        QVERIFY(commands::paste(document, commands::copy(source)));
        QCOMPARE(stateOf(document, "Rig/Rail/Cart", 1.5), state(60, "Rig/Tower"));
        QCOMPARE(document.selection().current(), document.scene().find("Rig"));
        document.scene().forEach([](const Node& node) { QVERIFY(node.otherKeys.empty()); });
    }

    void whatIsCutAndPastedIsStillReferredTo()
    {
        Document document(sceneOf(rig));
        select(document, {"Rig/Tower"});
        QVERIFY(commands::paste(document, cut(document)));
        select(document, {"Rig/Rail/Cart"});
        QVERIFY(commands::paste(document, cut(document)));
        QCOMPARE(trackCount(document), 2U);
        QCOMPARE(stateOf(document, "Rig/Rail/Cart", 1.5), state(60, "Tower"));
    }

    void keysOverACutRideBothParts()
    {
        Document document(sceneOf(rig));
        select(document, {"Rig/Rail"}, {1});
        commands::split(document);
        QCOMPARE(stateOf(document, "Rig/Rail/Cart", 1), state(40, "Rig/Tower"));
        QCOMPARE(stateOf(document, "Rig/Rail/Cart", 2), state(50, "Rig/Tower"));
        QCOMPARE(stateOf(document, "Rig/Rail2/Cart", 1), state(50, "Rig/Tower"));
        QCOMPARE(stateOf(document, "Rig/Rail2/Cart", 2), state(80, "Rig/Tower"));
        // One key more, at the time that it gets to the cut.
        const Track& track =
            document.scene().node(idOf(document.scene(), "Shot")).as<Animation>()->tracks[0];
        QCOMPARE(track.keys.size(), 3U);
        COMPARE_NEAR(track.keys[1].time, 1.25, 1e-5);
    }

    void aReversedFollowerMakesTheTripTheOtherWay()
    {
        Document document(sceneOf(
            line("Rail", {0, 80, 100}, R"("markers": [{"name": "slow", "at": 1, "speed": 2}],
            "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {"speed": 10, "endMode": "Stop"}}])")));
        select(document, {"Rail"});
        commands::reverse(document);
        QCOMPARE(stateOf(document, "Rail/Cart", 5).first, 90.0);
        QCOMPARE(stateOf(document, "Rail/Cart", 12).first, 60.0);
        // The marker that the limit needed at the new start goes again.
        commands::reverse(document);
        QVERIFY((curveAt(document, "Rail").markers() == std::vector{Marker{"slow", 1, 0, 2}}));
    }

    void endsThatDifferAreNotMerged()
    {
        for (const double tilt : {radians(360), 0.5}) {
            Scene scene = sceneOf(line("A", {0, 10}) + ',' + line("B", {20, 10}));
            for (const int point : {0, 1})
                scene.node(idOf(scene, "B")).as<Path>()->curve.setPointTilt(point, tilt);
            Document document(scene);
            select(document, {"A", "B"});
            commands::join(document);
            QCOMPARE(curveAt(document, "A").pointCount(), tilt > 1 ? 3 : 4);
            const BakedCurve3D baked(curveAt(document, "A"));
            COMPARE_NEAR(baked.sampleTilt(9), 0.0, 1e-9);
            COMPARE_NEAR(baked.sampleTilt(11), tilt > 1 ? 0 : -tilt, 1e-9);
        }
    }

    void pastedPointsKeepTheirLeanAndLeaveFollowersInPlace()
    {
        Scene scene = sceneOf(
            line(
                "A", {0, 10, 20},
                R"("children": [{"type": "PathFollow3D", "name": "F", "properties": {"progress": 15}}])")
            + ',' + line("B", {-30, -40}, R"("properties": {"scale": [-1, 1, 1]})"));
        for (const int point : {0, 1})
            scene.node(idOf(scene, "B")).as<Path>()->curve.setPointTilt(point, 0.5);
        Document document(scene);
        select(document, {"B"}, {0, 1});
        const std::string text = commands::copy(document);
        select(document, {"A"}, {0});
        QVERIFY(commands::paste(document, text));
        COMPARE_NEAR(BakedCurve3D(curveAt(document, "A")).sampleUpVector(35),
                     Vec3(0, std::cos(0.5), -std::sin(0.5)), 1e-9);
        QCOMPARE(stateOf(document, "A/F", 0).first, 15.0);
    }

    void insertingKeepsSmoothTiltAndChannels()
    {
        for (const double t : {0.1, 0.5, 0.8}) {
            Scene scene =
                sceneOf(line("A", {0, 40, 80}, R"("properties": {"tiltInterpolation": "Smooth"})"));
            const NodeId id = idOf(scene, "A");
            Curve3D& curve = scene.node(id).as<Path>()->curve;
            curve.setPointTilt(1, radians(180));
            curve.setPointChannel(0, "fov", 1);
            curve.setPointChannel(1, "fov", 2);
            NodeEditor editor(scene, [&](NodeId each) -> Node& { return scene.node(each); });
            insertOnPath(editor, id, std::array{SegmentCut{0, t}});
            QCOMPARE_LE(curve.pointCount(), 16);
            const BakedCurve3D baked(curve);
            for (int x = 0; x <= 40; ++x) {
                const double f = x / 40.0;
                COMPARE_NEAR(degrees(baked.sampleTilt(x)), 180 * (f + f * f - f * f * f), 0.5);
                COMPARE_NEAR(*baked.sampleChannel("fov", x), 1 + f * f * (3 - 2 * f), 1e-6);
            }
        }
    }

    void aScriptEditsAPathAsTheEditorDoes()
    {
        const std::string nodes =
            R"({"type": "Path3D", "name": "P", "properties": {"closed": true, "upVectorEnabled": true},
            "points": [{"mode": "Auto", "in": [-2, 0, 2], "out": [2, 0, -2]}, {"position": [10, 0, 0], "tilt": 7},
                       {"position": [10, 3, 10], "mode": "Auto", "in": [2, -1, -2], "out": [-2, 1, 2]}, {"position": [0, 0, 10], "tilt": 6}],
            "markers": [{"name": "mid", "at": 1.3}, {"name": "slow", "at": 3.2, "speed": 2}, {"name": "late", "at": 3.9}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {"progress": 40}}, {"type": "PathFollow3D", "name": "K"}]},
            {"type": "Animation", "name": "Shot", "tracks": [{"node": "P/K", "property": "progressRatio",
             "keys": [{"time": 0, "value": 0}, {"time": 1, "value": 0.5}]}]})";
        const std::array<std::pair<const char*, void (*)(Document&)>, 2> ways{{
            {"node.closed = false", commands::toggleClosed},
            {"node:path_remove_point(2)", commands::deletePoints},
        }};
        for (const auto& [call, command] : ways) {
            Scripted run(nodes, {{"P", scriptOf(call)}});
            run.simulation->runTo(1);
            QCOMPARE(run.output(), "");
            Document document(sceneOf(nodes));
            select(document, {"P"}, {1});
            command(document);
            Simulation edited(document.scene(), {});
            edited.runTo(1);
            QVERIFY2(run.node("P").as<Path>()->curve == curveAt(document, "P"), call);
            for (const char* follower : {"P/F", "P/K"}) {
                COMPARE_NEAR(
                    run.node(follower).as<Follower>()->progress,
                    edited.scene().node(idOf(edited.scene(), follower)).as<Follower>()->progress,
                    1e-9);
            }
        }
    }
};

CAMBER_TEST(TestKeptByEdits)

} // namespace camber::test

#include "test_kept_by_edits.moc"
