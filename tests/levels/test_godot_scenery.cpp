#include "core/formats/files/level_files.h"
#include "core/scene/cache/bounds.h"
#include "tests/levels/level_folder.h"
#include <QJsonDocument>
#include <QJsonObject>

using namespace camber;
using namespace camber::test;

namespace {

/// Has Godot 4 measure some scenes, or those of make.gd, and holds Camber's totals against that.
void compareWithGodot(const LevelFolder& folder, const QStringList& scenes, int count,
                      double tolerance)
{
    const QString godot = qEnvironmentVariable("CAMBER_GODOT4");
    if (godot.isEmpty())
        QSKIP("$CAMBER_GODOT4 is not set.");
    folder.write("measure.gd", contentsOf(sourceFile("tests/data/levels/measure.gd")));
    folder.run(godot, {"--headless", "--path", ".", "--import"});
    const QString output =
        folder.run(godot, QStringList{"--headless", "--path", ".", "--quit-after", "5000",
                                      "--script", "measure.gd", "--"}
                              + scenes);
    const QJsonObject measured = QJsonDocument::fromJson(folder.read("measured.json")).object();
    QVERIFY2(measured.size() == count, qPrintable(QString::number(measured.size()) + output));
    for (const QString& file : measured.keys()) {
        const auto scenery = readLevelScenery(folder.path(file));
        VERIFY_READ(scenery);
        const Scenery::Totals& totals = (*scenery)->totals;
        const QJsonValue godots = measured[file];
        const auto corner = [&](const char* key) {
            return Vec3(godots[key][0].toDouble(), godots[key][1].toDouble(),
                        godots[key][2].toDouble());
        };
        QVERIFY2(totals.tiles == godots["tiles"].toInt(), qPrintable(file));
        // CSG gives the same solid, cut into other triangles.
        QVERIFY2(file.contains("csg") || totals.triangles == godots["triangles"].toInt(),
                 qPrintable(file));
        QVERIFY2((totals.bounds.min() - corner("min")).norm()
                         + (totals.bounds.max() - corner("max")).norm()
                     < tolerance,
                 qPrintable(file + describe(totals.bounds.min()) + describe(totals.bounds.max())));
    }
}

} // namespace

class TestGodotScenery : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfNodeMeasuresAsInGodot()
    {
        const LevelFolder folder;
        folder.write("project.godot", "config_version=5\n");
        compareWithGodot(folder, {}, 3 * 84, 0.002);
    }

    void publicLevelsMeasureAsInGodot_data()
    {
        QTest::addColumn<QString>("scene");
        QTest::newRow("platformer_2d") << "level/level.tscn";
        QTest::newRow("hexagonal_map") << "map.tscn";
        QTest::newRow("navigation_astar") << "game.tscn";
        QTest::newRow("platformer_3d") << "stage/stage.tscn";
        QTest::newRow("truck_town") << "town/town_scene.tscn";
        QTest::newRow("csg") << "csg.tscn";
    }

    void publicLevelsMeasureAsInGodot()
    {
        QFETCH(const QString, scene);
        const QString project = publicFile(QString("levels/godot/") + QTest::currentDataTag());
        if (project.isEmpty())
            QSKIP("The public samples are absent.");
        const LevelFolder folder(project);
        // Godot will not open this one without its sky.
        if (scene.startsWith("stage"))
            folder.write("stage/skybox.gdshader", "shader_type sky;");
        // Godot rounds a model's vertices to 16 bits when it imports them.
        compareWithGodot(folder, {scene}, 1, 0.005);
    }

    void aDamagedResourceLeavesTheRest()
    {
        const LevelFolder folder;
        folder.write("keep.png", "not a picture");
        folder.write("rock.res", "RSRC\1\2\3");
        folder.replace(
            "keep.tscn", "id=\"1\"]\n",
            "id=\"1\"]\n[ext_resource type=\"PackedScene\" path=\"res://rock.res\" id=\"2\"]\n");
        folder.write("keep.tscn",
                     folder.read("keep.tscn")
                         + "\n[node name=\"Rock\" parent=\".\" instance=ExtResource(\"2\")]\n"
                           "\n[node name=\"Sign\" type=\"Label\" parent=\".\"]\n\n[node "
                           "name=\"Bell\" type=\"AudioStreamPlayer2D\" parent=\".\"]\n");
        const OpenedScene opened = folder.open("keep.tscn");
        const Scenery& scenery = sceneryOf(opened);
        QCOMPARE(scenery.totals.tiles, sceneryOf(LevelFolder().open("keep.tmx")).totals.tiles);
        QVERIFY(scenery.totals.skipped == (std::map<std::string, int>{{"Label", 1}}));
        QVERIFY(std::ranges::any_of(
            scenery.warnings, [](const Error& each) { return each.file.ends_with("keep.png"); }));
        QVERIFY(std::ranges::any_of(opened.warnings, [](const Error& each) {
            return (each.file + each.message.english()).find("rock.res") != std::string::npos;
        }));
    }

    void aBinaryFileIsRefusedIfItWouldUnpackTooFar()
    {
        const LevelFolder folder;
        QByteArray bytes = contentsOf(sourceFile("tests/data/fuzz/godot-binary/seed-compressed"));
        // Its size when unpacked comes after the signature, the method and the size of a block.
        const QString file = folder.write("vast.scn", bytes.replace(12, 4, "\xff\xff\xff\x7f"));
        VERIFY_REFUSED(openSceneFile(file), file, "larger than the limit");
    }

    void anExtrusionFollowsItsPath()
    {
        const LevelFolder folder;
        folder.write("road.tscn", R"x([gd_scene format=3]
[sub_resource type="Curve3D" id="c"]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -10), "tilts": PackedFloat32Array(0, 0)}
[node name="Level" type="Node3D"]
[node name="Line" type="Path3D" parent="."]
curve = SubResource("c")
[node name="Road" type="CSGPolygon3D" parent="."]
polygon = PackedVector2Array(-1, 0, -1, 1, 1, 1, 1, 0)
mode = 2
path_node = NodePath("../Line")
)x");
        OpenedScene opened = folder.open("road.tscn");
        const Ray down{{0, 9, -15}, {0, -1, 0}};
        QVERIFY(!opened.cache.ground().raycast(down));
        curveOf(opened, "Line").setPointPosition(1, {0, 0, -20});
        SceneCache cache;
        cache.update(opened.scene, opened.assets);
        COMPARE_NEAR(cache.ground().raycast(down).value().position, Vec3(0, 1, -15), 1e-5);
    }

    void aSkyIsNeitherFramedNorGround()
    {
        const LevelFolder folder;
        folder.write("sky.tscn", R"x([gd_scene format=3]
[sub_resource type="SphereMesh" id="s"]
radius = 500.0
height = 1000.0
[node name="Level" type="Node3D"]
[node name="Sky" type="MeshInstance3D" parent="."]
mesh = SubResource("s")
[node name="Floor" type="CSGBox3D" parent="."]
size = Vector3(20, 2, 20)
)x");
        const OpenedScene opened = folder.open("sky.tscn");
        COMPARE_NEAR(boundsBelow(opened.scene, opened.cache, NodeId::Root, 3).max(),
                     Vec3(10, 1, 10), 1e-6);
        COMPARE_NEAR(opened.cache.ground().raycast({{3, 900, 3}, {0, -1, 0}}).value().position,
                     Vec3(3, 1, 3), 1e-6);
    }

    void aProjectListsItsLevels()
    {
        const LevelFolder folder;
        folder.write("bad.tmx", "<map");
        folder.write("other.json", "{}");
        QStringList rows;
        for (const auto& [file, paths] : listLevels(folder.folder()))
            rows << file + ' ' + QString::number(paths ? *paths : -1);
        QCOMPARE(rows, QStringList({"bad.tmx -1", "keep.ldtk 1", "keep.tmx 2", "keep.tscn 0"}));
    }
};

CAMBER_TEST(TestGodotScenery)
#include "test_godot_scenery.moc"
