#include "core/formats/files/export_files.h"
#include "core/formats/outlines/plan_view.h"
#include "core/scene/nodes/node_types.h"
#include "tests/levels/level_folder.h"
#include <QStandardPaths>

using namespace camber;
using namespace camber::test;

namespace {

/// A curve with a follower, neither of which Tiled can hold.
void addRidePath(OpenedScene& opened, NodeId parent)
{
    const Scene made = sceneOf(
        R"({"type": "Path2D", "name": "Ride & <go>", "points": [{"position": [10.123456789, 20], "out": [40, 0]}, {"position": [90, 70], "in": [0, -30]}], "markers": [{"name": "half", "at": 0.5}], "metadata": {"pace": 2.5, "deep": {"a": null}}})");
    Node follower = typeInfo(NodeType::PathFollow2D).defaults;
    follower.name = "Cart";
    opened.scene.add(opened.scene.add(parent, made.node(made.root().children.front())), follower);
}

} // namespace

class TestTiledInPlace : public QObject {
    Q_OBJECT

private slots:
    void aSaveRewritesOnlyWhatChanged()
    {
        for (const bool windows : {false, true}) {
            const LevelFolder folder;
            if (windows)
                folder.write("keep.tmx", "\xEF\xBB\xBF"
                                             + folder.read("keep.tmx")
                                                   .replace("\n", "\r\n")
                                                   .replace("dusk", "日暮れ 🌒"));
            QByteArray before = folder.read("keep.tmx");
            OpenedScene opened = folder.open("keep.tmx");
            const auto saved = [&] {
                const QString said = folder.save(opened, "keep.tmx");
                return changedLines(std::exchange(before, folder.read("keep.tmx")),
                                    folder.read("keep.tmx"))
                           .join('\n')
                       + said;
            };
            QCOMPARE(saved(), "");
            curveOf(opened, "Routes/Night").setPointPosition(0, {300, 56.5, 0});
            QCOMPARE(saved(), "-<polyline points=\"0,0 96,0 96,48.25\"/>\n+<polyline "
                              "points=\"-12,0.5 96,0 96,48.25\"/>");
            for (int i = 0; i < 4; ++i)
                curveOf(opened, "Routes/Day")
                    .setPointPosition(i, curveOf(opened, "Routes/Day").point(i).position
                                             + Vec3(4, 0, 0));
            nodeOf(opened, "Routes/Day").name = "\"Dawn\"";
            QCOMPARE(saved(), R"(-<object id="17" name="Day" x="136" y="48">)"
                              "\n"
                              R"(+<object id="17" name="&quot;Dawn&quot;" x="140" y="48">)");
            const NodeId night = nodeOf(opened, "Routes/Night").id;
            std::erase(nodeOf(opened, "Routes").children, night);
            opened.scene.put(night, std::nullopt);
            QCOMPARE(saved().count("\n-"), 2);
            QVERIFY(!before.contains("Night") && !QFile::exists(folder.path("keep.tmx.camber")));
            addRidePath(opened, NodeId::Root);
            saved();
            QCOMPARE(before.count("\r\n"), windows ? before.count('\n') : 0);
            QVERIFY(before.contains(R"(nextlayerid="6" nextobjectid="44")")
                    && before.contains(R"(<object id="43")"));
        }
    }

    void curvesSurviveAndTiledWins_data()
    {
        QTest::addColumn<QString>("map");
        for (const char* map : {"keep.tmx", "keep.tmj", "keep.json"})
            QTest::newRow(map) << map;
    }

    void curvesSurviveAndTiledWins()
    {
        QFETCH(const QString, map);
        if (QStandardPaths::findExecutable("tiled").isEmpty())
            QSKIP("Tiled is not installed.");
        const LevelFolder folder;
        const QString format = map.endsWith("tmx") ? "tmx" : "json";
        folder.replace("keep.tmx", "orthogonal", "isometric");
        folder.run("tiled", {"--export-map", format, "keep.tmx", map});
        OpenedScene opened = folder.open(map);
        addRidePath(opened, nodeOf(opened, "Routes").id);
        curveOf(opened, "Routes/Night").setClosed(true);
        curveOf(opened, "Routes/Day").setPointOut(0, {20, -20, 0});
        nodeOf(opened, "Map/Things").as<Backdrop>()->dimmed = true;
        QCOMPARE(folder.save(opened, map), "");
        nodeOf(opened, "Routes/Ride & <go>").as<Path>()->tiledId = 43;
        const std::string expected = sceneToText(opened.scene);
        QCOMPARE(sceneToText(folder.open(map).scene), expected);

        // Tiled spells it all anew, and rounds the numbers.
        const QByteArray ours = folder.read(map);
        folder.run("tiled", {"--export-map", format, map, map});
        QVERIFY(format == "tmx" || folder.read(map) != ours);
        opened = folder.open(map);
        QCOMPARE(sceneToText(opened.scene), expected);
        const QByteArray before = folder.read(map) + folder.read(map + ".camber");
        folder.save(opened, map);
        QCOMPARE(folder.read(map) + folder.read(map + ".camber"), before);

        // Without the side file, the map itself is within a tenth of a pixel of the curve.
        const BakedCurve3D exact(curveOf(opened, "Routes/Ride & <go>"));
        folder.write("bare." + map, folder.read(map));
        OpenedScene bare = folder.open("bare." + map);
        const Curve3D& polyline = curveOf(bare, "Routes/Ride & <go>");
        QVERIFY(polyline.pointCount() > 8 && curveOf(bare, "Routes/Night").closed());
        COMPARE_NEAR(BakedCurve3D(polyline).length(), exact.length(), 0.1);

        curveOf(bare, "Routes/Ride & <go>").setPointPosition(1, {-50, 0, 0});
        nodeOf(bare, "Routes/Ride & <go>").name = "Renamed";
        folder.save(bare, "bare." + map);
        folder.write(map, folder.read("bare." + map));
        opened = folder.open(map);
        COMPARE_NEAR(curveOf(opened, "Routes/Renamed").point(1).position, Vec3(-50, 0, 0), 1e-3);
        QVERIFY(opened.scene.find("Routes/Renamed/Cart")
                && curveOf(opened, "Routes/Renamed").markers().size() == 1);
    }

    void anObjectDeletedInTiledStaysDeleted()
    {
        const LevelFolder folder;
        const QByteArray original = folder.read("keep.tmx");
        OpenedScene opened = folder.open("keep.tmx");
        addRidePath(opened, NodeId::Root);
        folder.save(opened, "keep.tmx");
        folder.write("keep.tmx", original);
        QVERIFY(!folder.open("keep.tmx").scene.find("Ride & <go>"));
    }

    void aMissingTemplateLosesNothing()
    {
        const LevelFolder folder;
        const QByteArray shape =
            R"(<template><object name="Loop"><polygon points="0,0 9,0 9,9"/></object></template>)";
        folder.write("loop.tx", shape);
        folder.replace("keep.tmx", "<!--", R"(<object id="9" template="loop.tx" x="5"/><!--)");
        const QByteArray before = folder.read("keep.tmx");
        OpenedScene opened = folder.open("keep.tmx");
        nodeOf(opened, "Routes/Loop").as<Path>()->minClearance = 3;
        folder.save(opened, "keep.tmx");
        QFile::remove(folder.path("loop.tx"));
        opened = folder.open("keep.tmx");
        folder.save(opened, "keep.tmx");
        folder.write("loop.tx", shape);
        opened = folder.open("keep.tmx");
        QCOMPARE(nodeOf(opened, "Routes/Loop").as<Path>()->minClearance, 3.0);
        QCOMPARE(folder.read("keep.tmx"), before);
    }

    void idsAndTypesGoThroughAScene()
    {
        const LevelFolder folder;
        QVERIFY(saveSceneFile(folder.open("keep.tmx").scene, folder.path("a.camber.json")));
        OpenedScene scene = folder.open("a.camber.json");
        const Result<Exported> copy =
            prepareExport(scene, {.file = folder.path("new.tmx").toStdString()}, {});
        VERIFY_READ(copy);
        for (const char* part : {R"(<object id="17" name="Day")", R"(<object id="42" name="Night")",
                                 R"(name="next" type="object" value="42")", R"(type="color")"})
            QVERIFY2(copy->bytes.find(part) != std::string::npos, part);

        nodeOf(scene, "Routes/Night").name = "Late";
        curveOf(scene, "Routes/Late").setPointPosition(1, {400, 56, 0});
        const Result<Exported> update = prepareExport(
            scene, {.file = folder.path("keep.tmx").toStdString(), .options = {{"update", "true"}}},
            {});
        VERIFY_READ(update);
        QCOMPARE(
            changedLines(folder.read("keep.tmx"), QByteArray::fromStdString(update->bytes)).mid(2),
            QStringList({R"(+<object id="42" name="Late" x="312" y="56">)",
                         R"(+<polyline points="0,0 88,0 96,48.25"/>)"}));
        QVERIFY(update->companions.empty());
    }

    void aCopyShowsItselfAndStaysBesideItsTiles()
    {
        const LevelFolder folder;
        OpenedScene opened = folder.open("keep.tmx");
        QDir(folder.folder()).mkdir("far");
        QVERIFY(folder.save(opened, "far/copy.tmx").contains("in that folder"));
        addRidePath(opened, NodeId::Root);
        QCOMPARE(folder.save(opened, "copy.tmx"), "");
        QVERIFY(nodeOf(opened, "Map").as<Backdrop>()->file.ends_with("/copy.tmx"));
        QVERIFY(folder.open("copy.tmx").scene.find("Ride & <go>/Cart")
                && !folder.open("keep.tmx").scene.find("Ride & <go>"));
    }
};

CAMBER_TEST(TestTiledInPlace)
#include "test_tiled_in_place.moc"
