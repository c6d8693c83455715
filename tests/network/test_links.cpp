#include "core/analysis/problems.h"
#include "core/scene/edits/link_keeper.h"
#include "tests/levels/level_folder.h"
#include "tests/network/networks.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/build_commands.h"
#include "viewport/tools/commands/check_commands.h"
#include "viewport/tools/commands/network_commands.h"
#include "viewport/tools/commands/node_commands.h"

using namespace camber;
using namespace camber::test;

namespace {

const std::string bentTrack = street(
    "Track",
    R"({"position": [-20, 0, 0], "out": [10, 0, 0], "tilt": 0.2}, {"position": [20, 4, 10], "in": [-10, 0, -5], "tilt": 0.4})");
const std::string pit = street(
    "P", R"({"position": [0, 0, 12], "mode": "Auto"}, {"position": [20, 2, 20], "mode": "Auto"})");

Desk& fromAbove(Desk& desk)
{
    desk.look({0, 80, 8.01}, {0, 0, 8});
    return desk;
}

void dropPitOnTrack(Desk& desk)
{
    fromAbove(desk).drag(desk.atPoint(0),
                         desk.at(desk.node("Track").as<Path>()->curve.sample(0, 0.4)) + Vec2(0, 5));
}

const std::vector<Junction>& junctionsOf(const Desk& desk)
{
    return *desk.document.cache().junctions();
}

void selectEverything(Desk& desk)
{
    desk.document.select({desk.document.scene().root().children});
}

QString rulesBrokenBy(const Scene& scene)
{
    SceneCache cache;
    cache.update(scene, {});
    QStringList found;
    for (const Problem& problem : findProblems(scene, cache, {}))
        found << QString::fromStdString(scene.pathOf(problem.node) + ' '
                                        + std::string(problem.rule));
    return found.join(", ");
}

} // namespace

class TestLinks : public QObject {
    Q_OBJECT

private slots:
    void aDroppedEndBranchesAlongItsParent()
    {
        Desk desk(listOf({bentTrack, pit}));
        const BakedCurve3D before(desk.node("Track").as<Path>()->curve);
        ONE_STEP(desk, "Link Point", dropPitOnTrack(desk));
        QCOMPARE(junctionsOf(desk).size(), 1U);
        const BakedCurve3D& track = desk.document.cache().baked(*desk.find("Track"));
        for (int i = 0; i <= 20; ++i)
            COMPARE_NEAR(track.sample(2.0 * i), before.sample(2.0 * i), 1e-4);
        const auto isInLine = [&] {
            const Pose3D own = desk.document.cache().baked(*desk.find("P")).sampleWithRotation(0);
            const Pose3D parent = track.sampleWithRotation(track.pointOffset(1));
            return (own.basis - parent.basis).norm() < 1e-6
                   && (own.position - parent.position).norm() < 1e-9;
        };
        QVERIFY(isInLine());

        desk.document.select({{*desk.find("Track")}, {1}});
        const Vec3 was = junctionsOf(desk).front().place;
        ONE_STEP(desk, "Move Point", desk.drag(desk.atPoint(1), desk.atPoint(1) + Vec2(10, -40)));
        QVERIFY((junctionsOf(desk).at(0).place - was).norm() > 2);
        ONE_STEP(
            desk, "Move Handle",
            desk.drag(desk.at(Handle::Kind::Out, 1), desk.at(Handle::Kind::Out, 1) + Vec2(0, 25)));
        ONE_STEP(desk, "Reset Tilt", commands::resetTilt(desk.document));
        QVERIFY(isInLine());

        desk.document.select({{*desk.find("P")}, {0}});
        commands::setPointKind(desk.document, commands::PointKind::Corner);
        QVERIFY(isCorner(desk.point(0)) && junctionsOf(desk).size() == 1);
        ONE_STEP(desk, "Unlink", commands::unlink(desk.document));
        QVERIFY(junctionsOf(desk).empty());
    }

    void aPointLinksThoughItIsDeselectedInMidDrag()
    {
        Desk desk(listOf({bentTrack, pit}));
        const Vec2 track = fromAbove(desk).at(desk.node("Track").as<Path>()->curve.sample(0, 0.4));
        desk.view.press(Qt::LeftButton, desk.atPoint(0), {});
        desk.view.move(track + Vec2(0, 40), {});
        desk.document.select({});
        desk.view.move(track, {});
        desk.view.release(Qt::LeftButton, track, {});
        QCOMPARE(junctionsOf(desk).size(), 1U);
    }

    void anAddedPointLinksUnlessShiftIsDown()
    {
        Desk desk(
            R"({"type": "Path2D", "name": "Lane", "points": [{}, {"position": [400, 0]}]}, {"type": "Path2D", "name": "P", "points": [{"position": [200, 200]}]})");
        desk.settings.mode = ToolMode::Add;
        ONE_STEP(desk, "Add Point",
                 desk.click(desk.at({200, 0, 0}) + Vec2(0, 4), Qt::ShiftModifier));
        desk.document.undo();
        ONE_STEP(desk, "Add Linked Point", desk.click(desk.at({200, 0, 0}) + Vec2(0, 4)));
        COMPARE_NEAR(junctionsOf(desk).at(0).place, Vec3(200, 0, 0), 0.5);
        // At a right angle it is a side road, and goes straight.
        COMPARE_NEAR(desk.path().baked().length(), 200.0, 0.01);
    }

    void aSideRoadStaysStraightWhenItGetsAPoint()
    {
        Desk desk(listOf(
            {street("Main", cornersAt({{0, 0, -50}, {0, 0, 50}})),
             street("Cross", cornersAt({{20, 0, -50}, {20, 0, 50}})),
             street(
                 "P",
                 R"({"position": [60, 0, 0], "mode": "Auto"}, {"position": [3, 0, 0], "mode": "Auto"})")}));
        desk.look({20, 120, 0.01}, {20, 0, 0});
        desk.drag(desk.atPoint(1), desk.at({0, 0, 0}));
        QCOMPARE(desk.point(1).mode, HandleMode::Auto);
        const double length = desk.path().baked().length();
        selectEverything(desk);
        ONE_STEP(desk, "Build Road",
                 commands::buildAlongPath(desk.document, commands::Buildable::Road));
        QCOMPARE(desk.document.selection().nodes.size(), 3U);
        ONE_STEP(desk, "Link Where They Meet", commands::linkCrossings(desk.document));
        QCOMPARE(junctionsOf(desk).size(), 2U);
        COMPARE_NEAR(desk.document.cache().baked(*desk.find("P")).length(), length, 1e-4);

        desk.document.select({{*desk.find("P")}, {2}});
        commands::setPointKind(desk.document, commands::PointKind::Aligned);
        COMPARE_NEAR(desk.point(2).in.x(), 0.0, 1e-9);
    }

    void pathsLinkWhereTheyMeetButNotOverABridge()
    {
        Desk desk(listOf(
            {street("A", cornersAt({{-50, 0, 0}, {50, 0, 0}})),
             street("Cross", cornersAt({{-20, 0, -30}, {-20, 0, 30}})),
             street("Third", cornersAt({{-30, 0, -10}, {-10, 0, 10}})),
             street("Side", cornersAt({{10, 0, 30}, {10, 0, 0.1}})),
             street("Bridge", cornersAt({{30, 4, -30}, {30, 4, 30}})),
             street("On", cornersAt({{50, 0, 0}, {70, 0, 20}})),
             street("Touching", circlePoints(5),
                    R"("closed": true, "position": [0, 0, -5.002], "rotation": [0, 0.1, 0])"),
             street("Eight", cornersAt({{0, 0, 50}, {10, 0, 60}, {10, 0, 50}, {0, 0, 60}}),
                    R"("closed": true)")}));
        selectEverything(desk);
        ONE_STEP(desk, "Link Where They Meet", commands::linkCrossings(desk.document));
        const std::vector<std::pair<Vec3, std::size_t>> expected{
            {{-20, 0, 0}, 3}, {{10, 0, 0}, 2}, {{50, 0, 0}, 2}, {{0, 0, 0}, 2}, {{5, 0, 55}, 2}};
        QCOMPARE(junctionsOf(desk).size(), expected.size());
        for (const auto& each : expected) {
            const auto found =
                std::ranges::find_if(junctionsOf(desk), [&](const Junction& junction) {
                    return (junction.place - each.first).norm() < 0.02;
                });
            QVERIFY2(found != junctionsOf(desk).end() && found->points.size() == each.second,
                     qPrintable(describe(each.first)));
        }
        COMPARE_NEAR(desk.document.cache().baked(*desk.find("On")).length(), std::sqrt(800.0),
                     1e-4);
        QVERIFY(!commands::linkCrossings(desk.document));
    }

    void linksSurviveEveryEdit()
    {
        Desk desk(listOf({bentTrack, pit}));
        dropPitOnTrack(desk);
        Document& document = desk.document;
        const NodeId track = *desk.find("Track");
        const std::vector<std::function<void()>> edits{[&] { commands::reverse(document); },
                                                       [&] { commands::subdivide(document); },
                                                       [&] {
                                                           const auto job =
                                                               commands::simplifying(document, 0.5);
                                                           job.apply(document, job.work());
                                                       },
                                                       [&] { commands::toggleClosed(document); },
                                                       [&] {
                                                           document.select({{track}, {1}});
                                                           commands::makeFirstPoint(document);
                                                           commands::toggleClosed(document);
                                                       },
                                                       [&] {
                                                           Edit edit(document, "Place");
                                                           edit.node(track).position = {3, 1, -2};
                                                           edit.node(track).rotation.y() = 0.3;
                                                           edit.node(track).scale *= 1.5;
                                                           edit.commit();
                                                       },
                                                       [&] { commands::applyScales(document); }};
        for (const auto& edit : edits) {
            document.select({{track}});
            edit();
            QCOMPARE(junctionsOf(desk).size(), 1U);
            QCOMPARE(findJunctions(sceneFromText(desk.text())->scene).size(), 1U);
        }
    }

    void aSplitPathStaysInItsNetworkAndJoinsAgain()
    {
        Desk desk(forkOf({}));
        desk.document.select({{*desk.find("Main")}});
        commands::subdivide(desk.document);
        desk.selectPoints({1});
        commands::split(desk.document);
        QCOMPARE(junctionsOf(desk).size(), 2U);
        desk.document.select({{*desk.document.selection().current(), *desk.find("Main")}});
        commands::join(desk.document);
        QCOMPARE(junctionsOf(desk).size(), 1U);
    }

    void aLockedPathHoldsItsJunction()
    {
        Desk desk(forkOf({}, {}, R"("locked": true)"));
        Edit edit(desk.document, "Move");
        edit.node(*desk.find("Branch")).position.x() = 5;
        edit.commit();
        COMPARE_NEAR(junctionsOf(desk).at(0).place, Vec3(50, 0, 0), 1e-12);
    }

    void copiesAreLinkedWithEachOtherAndNotWithTheOriginals()
    {
        Desk desk(forkOf({}));
        selectEverything(desk);
        const std::string copied = commands::copy(desk.document);
        QVERIFY(commands::paste(desk.document, copied));
        commands::duplicate(desk.document);
        QCOMPARE(junctionsOf(desk).size(), 3U);
        QVERIFY(std::ranges::all_of(junctionsOf(desk),
                                    [](const Junction& each) { return each.points.size() == 2; }));

        desk.document.goToStep(0);
        desk.document.select({{*desk.find("Branch")}});
        const std::string cut = commands::copy(desk.document);
        commands::deleteSelection(desk.document);
        QVERIFY(junctionsOf(desk).empty() && commands::paste(desk.document, cut));
        QCOMPARE(junctionsOf(desk).size(), 1U);
    }

    void pointsOfSeveralPathsAreSelectedAndMovedTogether()
    {
        Desk desk(listOf({street("Q", cornersAt({{0, 4, 0}, {5, 4, 0}, {10, 4, 0}})),
                          street("P", cornersAt({{0, 0, 0}, {5, 0, 0}, {10, 0, 0}}))}));
        desk.click(desk.atPoint(2));
        desk.click(desk.at({2.5, 4, 0}), Qt::ShiftModifier);
        desk.click(desk.at({10, 4, 0}), Qt::ShiftModifier);
        ONE_STEP(desk, "Move Points", desk.drag(desk.at({10, 0, 0}), desk.at({12, 0, 0})));
        for (const char* name : {"P", "Q"})
            COMPARE_NEAR(desk.node(name).as<Path>()->curve.point(2).position.x(), 12.0, 1e-9);
        desk.drag(desk.at({4, 6, 0}), desk.at({6, -2, 0}));
        ONE_STEP(desk, "Delete Points", commands::deleteSelection(desk.document));
        for (const char* name : {"P", "Q"})
            QCOMPARE(desk.node(name).as<Path>()->curve.pointCount(), 2);
    }

    void linksSurviveALevel_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("Godot")
            << "net.tscn"
            << QByteArray("[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node2D\"]\n");
        QTest::newRow("Tiled") << "net.tmx" << QByteArray(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16" nextlayerid="2" nextobjectid="2">
 <objectgroup id="1" name="Paths"><object id="1" name="Old" x="900" y="0"><polyline points="0,0 9,9"/></object></objectgroup>
</map>)");
    }

    void linksSurviveALevel()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, bytes);
        const LevelFolder folder;
        std::ignore = folder.write(file, bytes);
        OpenedScene opened = folder.open(file);
        const Scene lanes = linkedScene(
            R"({"type": "Path2D", "name": "A", "properties": {"oneWay": true, "position": [0.1, 0.7], "rotation": 0.1}, "points": [{}, {"position": [300, 0]}]},
            {"type": "Path2D", "name": "B", "points": [{"position": [100, -50]}, {"position": [130, 90]}]})");
        lanes.forEach([&](const Node& node) { opened.scene.add(NodeId::Root, node); });
        opened.cache.update(opened.scene, opened.assets);
        folder.save(opened, file);
        const OpenedScene again = folder.open(file);
        QCOMPARE(again.cache.junctions()->size(), 1U);
        QVERIFY(again.scene.node(again.cache.junctions()->front().points.front().path)
                    .as<Path>()
                    ->oneWay);
    }

    void aGamesOwnJunctionKeyIsKept()
    {
        const std::string text = sceneToText(
            sceneOf(street("P", R"({"junction": "north"}, {"junction": 0.5}, {"junction": 7})")));
        QVERIFY(QString::fromStdString(text).contains(
            QRegularExpression(R"("junction": "north"[^$]*"junction": 0.5[^$]*"junction": 7)")));
    }

    void checks_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const std::string& nodes, const char* expected) {
            QTest::newRow(name) << QString::fromStdString(nodes) << expected;
        };
        const std::string oneWay = R"("oneWay": true)";
        const std::string main = street(
            "Main", R"({}, {"position": [50, 0, 0], "junction": 1}, {"position": [100, 0, 0]})");
        const std::string ring = street(
            "Ring", R"({"junction": 1}, {"position": [50, 0, 0]}, {"position": [50, 0, -50]})",
            R"("closed": true)");
        const std::string stray = street("Pit", cornersAt({{20, 0, 1.9}, {30, 0, 30}}));
        row("sound", forkOf({}), "");
        row("a near miss", listOf({forkOf({}), stray}), "Pit near-miss");
        row("paths that are no network",
            listOf({street("A", cornersAt({{0, 0, 0}, {50, 0, 0}})), stray}), "");
        row("a kink",
            listOf(
                {main,
                 street(
                     "B",
                     R"({"position": [50, 0, 0], "out": [10, 0, 1], "junction": 1}, {"position": [90, 0, 20]})")}),
            "B branch-kink");
        row("a one-way fork", forkOf({}, oneWay, oneWay), "");
        row("no way back to a loop",
            listOf({ring, street("B", R"({"junction": 1}, {"position": [0, 0, 40]})", oneWay)}),
            "B no-exit");
        row("no way from a loop",
            listOf({ring, street("B", R"({"position": [0, 0, 40]}, {"junction": 1})", oneWay)}),
            "B unreachable");
        row("head on",
            listOf({street("A", R"({"position": [-9, 0, 0]}, {"junction": 1})", oneWay),
                    street("B", R"({"position": [9, 0, 0]}, {"junction": 1})", oneWay)}),
            "A no-exit, B no-exit");
        row("a road apart",
            listOf({forkOf(sweepText({})),
                    street("Far", cornersAt({{0, 0, 90}, {40, 0, 90}}), {}, sweepText({}))}),
            "Far unreachable");
        const std::string stops = nodeText("Node3D", "A", R"("position": [90, 0, 0])") + ", "
                                  + nodeText("Node3D", "B", R"("position": [50, 0, 40])");
        row("a route with no way",
            listOf({forkOf({}, {}, oneWay), street("R", {}, R"("route": true)", stops)}),
            "R broken-route");
        row("a route that was only typed",
            listOf({forkOf({}), street("R", {}, R"("route": true)", stops)}), "R broken-route");
    }

    void checks()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, expected);
        Document document(sceneOf(nodes.toStdString()));
        QCOMPARE(rulesBrokenBy(document.scene()), expected);
        const std::vector<Problem> problems = findProblems(document.scene(), document.cache(), {});
        if (!problems.empty() && problems.front().fix != Fix::None) {
            commands::applyFix(document, problems.front());
            QCOMPARE(rulesBrokenBy(document.scene()), "");
        }
    }
};

CAMBER_TEST(TestLinks)
#include "test_links.moc"
