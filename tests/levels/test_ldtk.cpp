#include "tests/levels/level_folder.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace camber;
using namespace camber::test;

class TestLdtk : public QObject {
    Q_OBJECT

private slots:
    void pointsAreAtTheCentresOfTheirCells()
    {
        OpenedScene opened = LevelFolder().open("keep.ldtk");
        const Node& patrol = nodeOf(opened, "Keep/Guard patrol");
        QCOMPARE(patrol.as<Path>()->cellSize, 16.0);
        QCOMPARE(Vec3(patrol.transform() * patrol.as<Path>()->curve.point(0).position),
                 Vec3(40 + 19.5 * 16, -24 + 10.5 * 16, 0));
        QCOMPARE(nodeOf(opened, "World/Keep/Entities/Guard").position,
                 Vec3(40 + 296, -24 + 168, 0));
        QCOMPARE(opened.cache.tileGrid(2)->nearest({41, -23, 0}), Vec3(48, -16, 0));
        QCOMPARE(sceneryOf(opened).totals.sprites, 1);
    }

    void aSaveRewritesOnlyThePoints()
    {
        const LevelFolder folder;
        const QByteArray before = folder.read("keep.ldtk");
        OpenedScene opened = folder.open("keep.ldtk");
        QCOMPARE(folder.save(opened, "keep.ldtk"), "");
        QCOMPARE(folder.read("keep.ldtk"), before);
        Curve3D& curve = curveOf(opened, "Keep/Guard patrol");
        curve.setPointPosition(0, {8, 24, 0});
        curve.addPoint({.position = {40, 56, 0}});
        QCOMPARE(folder.save(opened, "keep.ldtk"), "");
        const QByteArray line = ",\n\t\t\t\t\t\t\t\t\t";
        QCOMPARE(
            folder.read("keep.ldtk"),
            QByteArray(before)
                .replace(R"("cx": 19, "cy": 10)", R"("cx": 0, "cy": 1)")
                .replace(R"("19,10")", R"("0,1")")
                .replace(R"("cy": 12 })", R"("cy": 12 })" + line + R"({ "cx": 2, "cy": 3 })")
                .replace(R"(["25,12"] })",
                         R"(["25,12"] })" + line + R"({ "id": "V_String", "params": ["2,3"] })"));
        QVERIFY(!QFile::exists(folder.path("keep.ldtk.camber")));
    }

    void whatLdtkCannotHoldIsRefusedOrSetAside()
    {
        const LevelFolder folder;
        const QByteArray before = folder.read("keep.ldtk");
        OpenedScene opened = folder.open("keep.ldtk");
        curveOf(opened, "Keep/Guard patrol").setPointPosition(0, {-8, 8, 0});
        QVERIFY(folder.save(opened, "keep.ldtk").contains("outside its level"));
        opened = folder.open("keep.ldtk");
        Node loose = nodeOf(opened, "Keep/Guard patrol");
        loose.name = "Loose";
        opened.scene.add(NodeId::Root, loose);
        QVERIFY(folder.save(opened, "keep.ldtk").contains("only in its side file"));
        QCOMPARE(folder.read("keep.ldtk"), before);
        QVERIFY(folder.open("keep.ldtk").scene.find("Loose"));
    }

    void separateLevelsAreSavedToTheirOwnFiles()
    {
        const LevelFolder folder;
        QJsonObject project = QJsonDocument::fromJson(folder.read("keep.ldtk")).object();
        QJsonObject level = project.take("levels")[0].toObject();
        folder.write("a.ldtkl", QJsonDocument(level).toJson(QJsonDocument::Compact));
        level["layerInstances"] = QJsonValue();
        level["externalRelPath"] = "a.ldtkl";
        project["worlds"] =
            QJsonArray{QJsonObject{{"identifier", "Over"},
                                   {"worldLayout", "LinearHorizontal"},
                                   {"levels", QJsonArray{QJsonObject{{"pxWid", 100}}, level}}}};
        const QByteArray before =
            contentsOf(folder.write("split.ldtk", QJsonDocument(project).toJson()));
        OpenedScene opened = folder.open("split.ldtk");
        QCOMPARE(nodeOf(opened, "Keep/Guard patrol").position, Vec3(132, 0, 0));
        curveOf(opened, "Keep/Guard patrol").removePoint(0);
        QCOMPARE(folder.save(opened, "split.ldtk"), "");
        QCOMPARE(folder.read("split.ldtk"), before);
        QVERIFY(
            folder.read("a.ldtkl").contains(R"("__value":[{"cx":25,"cy":10},{"cx":25,"cy":12}])"));
        VERIFY_REFUSED(openSceneFile(folder.path("a.ldtkl")), folder.path("a.ldtkl"),
                       "open the .ldtk file");
        QFile::remove(folder.path("a.ldtkl"));
        QCOMPARE(folder.open("split.ldtk").warnings.size(), 1U);
    }

    void publicLevelsSaveToTheSameBytes()
    {
        if (publicFile("levels").isEmpty())
            QSKIP("The public samples are absent.");
        const LevelFolder folder(publicFile("levels"));
        for (const char* name :
             {"ldtk/Entities.ldtk", "ldtk/SeparateLevelFiles.ldtk",
              "ldtk/Typical_2D_platformer_example.ldtk", "tiled/orthogonal-outside.tmx",
              "tiled/sticker-knight/map/sandbox.tmx", "godot/platformer_2d/level/level.tscn",
              "godot/platformer_3d/stage/stage.tscn", "godot/truck_town/town/town_scene.tscn",
              "godot/csg/csg.tscn"}) {
            const QByteArray before = folder.read(name);
            OpenedScene opened = folder.open(name);
            QVERIFY2(sceneryOf(opened).warnings.empty(), name);
            QCOMPARE(folder.save(opened, name), "");
            QVERIFY2(folder.read(name) == before && !QFile::exists(folder.path(name) + ".camber"),
                     name);
        }
    }
};

CAMBER_TEST(TestLdtk)
#include "test_ldtk.moc"
