#include "core/analysis/problems.h"
#include "core/scene/nodes/node_types.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/timing_commands.h"

#include <random>

namespace camber {

using namespace test;

class TestCommands : public QObject {
    Q_OBJECT

    static std::string square()
    {
        return R"({"type": "WaypointPath3D", "name": "P", "children": [{"type": "Node3D", "name": "A"},
            {"type": "Node3D", "name": "B", "properties": {"position": [9, 0, 0]}}, {"type": "PathFollow3D", "name": "F"},
            {"type": "Shape3D", "name": "C", "properties": {"position": [9, 9, 0]}},
            {"type": "Node3D", "name": "D", "properties": {"position": [0, 9, 2]}}]})";
    }

    static void actAtRandom(Desk& desk, std::mt19937& random)
    {
        using namespace commands;
        const auto below = [&](std::size_t count) { return static_cast<int>(random() % count); };
        Document& document = desk.document;
        const auto placements = document.cache().placements();
        const NodeId some = placements[below(placements.size())].id;
        const std::optional<CurveTarget> path = CurveTarget::selected(document);
        const auto somewhere = [&] {
            Vec2 anywhere(below(1000), below(800));
            if (!path || !document.scene().contains(path->id()) || path->curve().segmentCount() == 0
                || below(4) == 0)
                return anywhere;
            const auto kind = static_cast<Handle::Kind>(1 + below(10));
            const std::size_t count = kind == Handle::Kind::Pin || kind == Handle::Kind::Facing
                                          ? path->curve().markers().size()
                                          : path->curve().segmentCount();
            if (count == 0)
                return anywhere;
            const Handle handle{kind, {}, below(count), 0.4};
            return desk.view.camera()
                .project(PointHandles::position(*path, handle, desk.view.camera()))
                .value_or(anywhere);
        };
        const auto keys = std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                                     Qt::ControlModifier}[below(4)];
        const std::array<void (*)(Document&), 15> plain{
            toggleClosed,    reverse,        toggleCorner, fitToGround, dissolvePoints,
            subdivide,       makeFirstPoint, split,        join,        convertWaypoints,
            deleteSelection, selectAll,      duplicate,    toggleCarve, addMarker};
        switch (below(12)) {
        case 0:
            desk.settings = {.mode = static_cast<ToolMode>(below(9)),
                             .snapToGround = below(2) == 0,
                             .snap = below(2) == 0};
            return document.select({{some}});
        case 1:
            return createNode(document, "Add", nodeTypes()[below(nodeTypes().size())].defaults,
                              desk.view.focus());
        case 2:
            return reparent(document, document.selection().nodes, some, below(2) - 1);
        case 3:
            return static_cast<void>(paste(document, copy(document)));
        case 4:
        case 5:
            return plain[below(plain.size())](document);
        case 6:
            return below(2) == 0 ? desk.click(somewhere(), keys) : desk.doubleClick(somewhere());
        default:
            desk.press(somewhere(), keys);
            desk.moveTo(desk.cursor + Vec2(below(200) - 100, below(200) - 100), keys);
            static_cast<void>(desk.view.frame());
            // Now and then something else happens in the middle of the drag.
            if (below(8) == 0)
                plain[below(plain.size())](document);
            desk.moveTo(desk.cursor + Vec2(5, 5), keys);
            desk.release(keys);
        }
    }

private slots:
    void randomEditsUndoAndRedoToTheByte()
    {
        const std::string nodes = terrainNode + ',' + threePoints + ',' + square();
        for (unsigned seed = 1; seed <= 12; ++seed) {
            Desk desk(nodes, groundOf(slopeHeight));
            desk.look({5, 25, 25}, {5, 0, 0});
            std::mt19937 random(seed);
            std::vector<std::string> states{desk.text()};
            for (int i = 0; i < 250; ++i) {
                actAtRandom(desk, random);
                QVERIFY(!desk.document.editing());
                states.resize(desk.document.history().index() + 1);
                QVERIFY2(states.back().empty() || states.back() == desk.text(),
                         "The scene changed without a step");
                states.back() = desk.text();
            }
            QCOMPARE_GT(states.size(), 30U);
            const Result<LoadedScene> loaded = sceneFromText(states.back());
            QVERIFY(loaded && loaded->warnings.empty()
                    && sceneToText(loaded->scene) == states.back());
            for (int step = int(states.size()) - 2; step >= 0; --step) {
                desk.document.undo();
                QVERIFY(states[step].empty() || desk.text() == states[step]);
            }
            QCOMPARE(desk.text(), states.front());
            desk.document.goToStep(desk.document.history().count());
            QCOMPARE(desk.text(), states.back());
        }
    }

    void pathActions()
    {
        Desk desk(threePoints);
        const double length = desk.path().baked().length();
        const std::string start = desk.text();
        ONE_STEP(desk, "Reverse Path", commands::reverse(desk.document));
        QCOMPARE(desk.point(0).position, Vec3(10, 0, 0));
        commands::reverse(desk.document);
        QCOMPARE(desk.text(), start);
        ONE_STEP(desk, "Subdivide", commands::subdivide(desk.document));
        QCOMPARE(desk.pointCount(), 5);
        COMPARE_NEAR(desk.path().baked().length(), length, 1e-6);
        desk.selectPoints({1});
        ONE_STEP(desk, "Dissolve", commands::dissolvePoints(desk.document));
        COMPARE_NEAR(desk.path().baked().length(), length, 0.01);
        ONE_STEP(desk, "Simplify", {
            const auto job = commands::simplifying(desk.document, 2);
            job.apply(desk.document, job.work());
        });
        QCOMPARE(desk.pointCount(), 2);
        ONE_STEP(desk, "Add Point", commands::addPointAt(desk.document, {1, 2, 3}));
        ONE_STEP(desk, "Close Path", commands::toggleClosed(desk.document));
        ONE_STEP(desk, "Make First Point", commands::makeFirstPoint(desk.document));
        QCOMPARE(desk.point(0).position, Vec3(1, 2, 3));
        ONE_STEP(desk, "Delete Point", commands::deleteSelection(desk.document));
        ONE_STEP(desk, "Delete Node", commands::deleteSelection(desk.document));
    }

    void fittingAndDraping()
    {
        Desk desk(terrainNode + ',' + threePoints,
                  groundOf([](double x, double) { return 3 + std::sin(x); }));
        ONE_STEP(desk, "Fit to Ground", commands::fitToGround(desk.document));
        COMPARE_NEAR(desk.point(1).position, Vec3(5, 3 + std::sin(5), 0), 1e-6);
        const commands::Reshaping job = commands::draping(desk.document, 0.1);
        ONE_STEP(desk, "Drape", job.apply(desk.document, job.work()));
        QVERIFY(!job.apply(desk.document, job.work()));
        COMPARE_NEAR(desk.path().baked().closestPoint({2, 4, 0}).y(), 3 + std::sin(2), 0.1);
    }

    void splittingAndJoiningAcrossTransforms()
    {
        Desk desk(
            threePoints
            + R"(, {"type": "Node3D", "name": "G", "properties": {"position": [3, 4, 5], "rotation": [0, 1, 0]}})");
        const double length = desk.path().baked().length();
        desk.selectPoints({1});
        ONE_STEP(desk, "Split Path", commands::split(desk.document));
        ONE_STEP(desk, "Change Parent",
                 commands::reparent(desk.document, {*desk.find("P2")}, *desk.find("G"), -1));
        COMPARE_NEAR(desk.path().worldPoint(1), Vec3(10, 0, 0), 1e-12);
        desk.document.select({{*desk.find("P"), *desk.find("P2")}});
        ONE_STEP(desk, "Join Paths", commands::join(desk.document));
        QCOMPARE(desk.pointCount(), 3);
        COMPARE_NEAR(desk.path().baked().length(), length, 1e-9);
    }

    void waypointsFollowTheTreeAndConvert()
    {
        Desk desk(square());
        ONE_STEP(desk, "Reorder",
                 commands::reparent(desk.document, {*desk.find("A")}, *desk.find("P"), 4));
        QCOMPARE(desk.point(2).position, Vec3(0, 0, 0));
        ONE_STEP(desk, "Reverse Path", commands::reverse(desk.document));
        QCOMPARE(desk.point(0).position, Vec3(0, 9, 2));
        const Curve3D before = desk.path().curve();
        ONE_STEP(desk, "Convert to Path", commands::convertWaypoints(desk.document));
        QCOMPARE(desk.node("P").type, NodeType::Path3D);
        QVERIFY(desk.path().curve() == before);
        QVERIFY(desk.find("F") && desk.find("C") && !desk.find("A"));
    }

    void joiningLeavesFollowersWhereTheyWere()
    {
        // The nearest ends are the two starts, so the first path is turned round.
        Desk desk(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}],
             "children": [{"type": "PathFollow3D", "name": "F", "properties": {"progress": 3}}]},
            {"type": "Path3D", "name": "Q", "properties": {"position": [0, 0, 2]},
             "points": [{}, {"position": [0, 0, 30]}],
             "children": [{"type": "PathFollow3D", "name": "G", "properties": {"progress": 7}}]})");
        desk.document.select({{*desk.find("P"), *desk.find("Q")}});
        ONE_STEP(desk, "Join Paths", commands::join(desk.document));
        const SceneCache& cache = desk.document.cache();
        COMPARE_NEAR(Vec3(cache.toWorld(*desk.find("F")).translation()), Vec3(3, 0, 0), 1e-9);
        COMPARE_NEAR(Vec3(cache.toWorld(*desk.find("G")).translation()), Vec3(0, 0, 9), 1e-9);
    }

    void convertingKeepsWaypointsThatMatter()
    {
        Desk desk(R"({"type": "WaypointPath3D", "name": "P", "children": [
            {"type": "Node3D", "name": "Bare"},
            {"type": "Node3D", "name": "Scripted", "properties": {"position": [4, 0, 0], "script": "a.lua"}},
            {"type": "Node3D", "name": "Watched", "properties": {"position": [4, 4, 0]}},
            {"type": "PathFollow3D", "name": "F", "properties": {"lookAt": "../Watched"}}]})");
        ONE_STEP(desk, "Convert to Path", commands::convertWaypoints(desk.document));
        QVERIFY(!desk.find("Bare") && desk.find("Scripted") && desk.find("Watched"));
    }

    void subdividingWaypointsCarriesTheirMarkers()
    {
        Desk desk(R"({"type": "WaypointPath3D", "name": "P", "properties": {"smooth": false},
            "markers": [{"name": "side", "at": 1.25}, {"name": "seam", "at": 2.75}], "children": [
            {"type": "Node3D", "name": "A"}, {"type": "PathFollow3D", "name": "F"},
            {"type": "Node3D", "name": "B", "properties": {"position": [8, 0, 0]}},
            {"type": "Node3D", "name": "C", "properties": {"position": [8, 6, 0]}}]})");
        const BakedCurve3D before = desk.path().baked();
        ONE_STEP(desk, "Subdivide", commands::subdivide(desk.document));
        const std::vector<Vec3> expected{{0, 0, 0}, {4, 0, 0}, {8, 0, 0},
                                         {8, 3, 0}, {8, 6, 0}, {4, 3, 0}};
        QCOMPARE(desk.pointCount(), 6);
        for (int i = 0; i < 6; ++i)
            COMPARE_NEAR(desk.point(i).position, expected[i], 1e-12);
        for (const int marker : {0, 1})
            COMPARE_NEAR(desk.path().baked().markerOffset(marker), before.markerOffset(marker),
                         1e-6);
    }

    void cutWaypointsArePastedIntoAPath()
    {
        Desk desk(R"({"type": "Node3D", "properties": {"position": [1, 2, 3]}, "children": [)"
                  + square() + "]}");
        desk.selectPoints({1});
        const std::string text = commands::copy(desk.document);
        commands::deleteSelection(desk.document);
        desk.selectPoints({1});
        ONE_STEP(desk, "Paste", QVERIFY(commands::paste(desk.document, text)));
        QCOMPARE(desk.pointCount(), 4);
        COMPARE_NEAR(desk.point(2).position, Vec3(9, 0, 0), 1e-12);
    }

    void pastedNodesKeepTheirTargets()
    {
        Desk desk(R"({"type": "Node3D", "name": "G", "children": [
            {"type": "Node3D", "name": "Far"}, {"type": "Node3D", "name": "Near"},
            {"type": "Path3D", "name": "P", "children": [
             {"type": "PathFollow3D", "name": "F1", "properties": {"lookAt": "../../Far"}},
             {"type": "PathFollow3D", "name": "F2", "properties": {"lookAt": "G/Near"}}]}]})");
        desk.document.select({{*desk.find("Near"), *desk.find("P")}});
        const std::string text = commands::copy(desk.document);
        commands::deleteSelection(desk.document);
        QVERIFY(commands::paste(desk.document, text));
        for (const auto& [follower, target] : {std::pair("F1", "Far"), std::pair("F2", "Near")}) {
            QCOMPARE(desk.document.scene().find(desk.node(follower).as<Follower>()->lookAt,
                                                *desk.find(follower)),
                     desk.find(target));
        }
    }

    void hidingAndLockingTheSelection()
    {
        Desk desk(threePoints
                  + R"(, {"type": "Node3D", "name": "N", "properties": {"visible": false}})");
        desk.document.select({{*desk.find("P"), *desk.find("N")}});
        ONE_STEP(desk, "Show", commands::toggleVisible(desk.document));
        ONE_STEP(desk, "Lock", commands::toggleLocked(desk.document));
        for (const char* name : {"P", "N"})
            QVERIFY(desk.node(name).shownInEditor() && desk.node(name).locked);
    }

    void anEditPastTheLimitOfChannelsIsRefused()
    {
        Desk desk(threePoints);
        Edit edit(desk.document, "Join");
        for (int i = 0; i <= 1000; ++i)
            edit.path(*desk.find("P")).curve.setPointChannel(0, std::to_string(i), 1);
        QVERIFY(!edit.commit());
    }

    void copyingBetweenDocuments()
    {
        Desk source(R"({"type": "Node3D", "properties": {"position": [0, 7, 0]}, "children": [)"
                    + threePoints + "]}");
        Desk desk(threePoints);
        source.selectPoints({1, 2});
        desk.selectPoints({0});
        ONE_STEP(desk, "Paste",
                 QVERIFY(commands::paste(desk.document, commands::copy(source.document))));
        QCOMPARE(desk.document.selection().points, (std::vector{1, 2}));
        QCOMPARE(desk.point(1).position, Vec3(5, 7, 0));
        source.selectPoints({});
        ONE_STEP(desk, "Paste",
                 QVERIFY(commands::paste(desk.document, commands::copy(source.document))));
        QCOMPARE(desk.path().node().name, "P2");
        QCOMPARE(desk.path().worldPoint(2), Vec3(10, 7, 0));
        ONE_STEP(desk, "Duplicate", commands::duplicate(desk.document));
        ONE_STEP(desk, "Rename", commands::rename(desk.document, desk.path().id(), "a/b"));
        QCOMPARE(desk.path().node().name, "a_b");
        QVERIFY(!commands::paste(desk.document, "not a scene"));
    }

    void rigsWorkAsTheyAre()
    {
        Desk desk(terrainNode, groundOf(slopeHeight));
        desk.look({0, 60, 60}, {0, 0, 0});
        ONE_STEP(
            desk, "Create Circle",
            commands::createShape(desk.document, commands::ReadyShape::Circle, desk.view.focus()));
        ONE_STEP(desk, "Create River", commands::createRiver(desk.document, desk.view.focus()));
        for (int i = 1; i < desk.pointCount(); ++i)
            QCOMPARE_LE(desk.point(i).position.y(), desk.point(i - 1).position.y());
        const Vec3 middle = desk.point(3).position;
        QCOMPARE_LT(*desk.document.cache().carvedGround().heightAt(middle.x(), middle.z()),
                    middle.y() - 0.1);
        ONE_STEP(desk, "Stop Carving", commands::toggleCarve(desk.document));
        ONE_STEP(desk, "Create Camera Rail",
                 commands::createCameraRail(desk.document, desk.view.focus()));
        // The level circle and the uncarved river both run into the slope. Nothing else is wrong.
        for (const Problem& problem :
             findProblems(desk.document.scene(), desk.document.cache(), desk.document.assets()))
            QVERIFY(problem.rule == "underground"
                    && !desk.document.scene().isWithin(problem.node, desk.path().id()));

        Playback& playback = desk.view.playback();
        const std::string before = desk.text();
        playback.start();
        playback.ride(playback.cameraToRide());
        const Vec3 start = desk.view.camera().pose.position;
        playback.advance(3);
        QCOMPARE_GT((desk.view.camera().pose.position - start).norm(), 5.0);
        QCOMPARE(desk.text(), before);
    }
};

CAMBER_TEST(TestCommands)

} // namespace camber

#include "test_commands.moc"
