#include "core/scene/nodes/node_types.h"
#include "tests/godot/levels.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace camber;
using namespace camber::test;

namespace {

const std::string town = R"([gd_scene load_steps=2 format=3]

[sub_resource type="Curve3D" id="lane"]
resource_name = "Lane"
_data = {
"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0),
"tilts": PackedFloat32Array(0, 0)
}
point_count = 2

[node name="Town" type="Node3D"]

[node name="Roads" type="Node3D" parent="."] ; Both ways.
transform = Transform3D(0.866025, 0, 0.5, 0, 1, 0, -0.5, 0, 0.866025, 1, 2, 3)

[node name="East" type="Path3D" parent="Roads"]
curve = SubResource("lane")

[node name="Car" type="PathFollow3D" parent="Roads/East"]
rotation_mode = 2

[node name="West" type="Path3D" parent="Roads"]
curve = SubResource("lane")

[node name="Wall" type="CSGBox3D" parent="."]

[node name="Clock" type="Timer" parent="."]

[connection signal="timeout" from="Clock" to="." method="tick"]
)";

/// The lines that are only in `a`, with "-", and then those only in `b`, with "+".
QStringList changedLines(const std::string& a, const std::string& b)
{
    QStringList gone;
    QStringList added = shown(b).split('\n');
    for (const QString& line : shown(a).split('\n')) {
        if (!added.removeOne(line))
            gone << '-' + line;
    }
    for (const QString& line : added)
        gone << '+' + line;
    return gone;
}

Node newPath(const std::string& name)
{
    Node node = typeInfo(NodeType::Path3D).defaults;
    node.name = name;
    node.as<Path>()->curve.setSmoothPoints({{0, 0, 0}, {1, 0, 4}, {5, 0, 5}}, true);
    return node;
}

std::string inUtf16(const std::string& text)
{
    const QString wide = QChar(0xFEFF) + shown(text);
    return {reinterpret_cast<const char*>(wide.utf16()), static_cast<std::size_t>(2 * wide.size())};
}

} // namespace

class TestGodotUpdate : public QObject {
    Q_OBJECT

private slots:
    void otherPeoplesLevelsChangeByOneLine()
    {
        const QString folder = publicFile("godot");
        if (folder.isEmpty())
            QSKIP("The public sample files are absent.");
        int edits = 0;
        for (QDirIterator each(folder, QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const std::string file = each.next().toStdString();
            const std::string bytes = bytesOf(file);
            const Scene scene = opened(file).scene;
            for (const Scene& same : {scene, reopened(scene)}) {
                const Exported result = updated(same, bytes, file);
                QVERIFY2(result.bytes == bytes && result.companions.empty(), file.c_str());
                QCOMPARE(said(result), "");
            }
            scene.forEach([&](const Node& node) {
                if (!node.as<Path>() || node.as<Path>()->curve.pointCount() == 0)
                    return;
                Scene edited = scene;
                edited.node(node.id).as<Path>()->curve.setPointPosition(0, {1.25, 2.5, 0});
                const std::string now = updated(edited, bytes, file).bytes;
                QCOMPARE(sceneToText(imported(now, file).scene), sceneToText(edited));
                const QStringList lines = changedLines(bytes, now);
                if (!lines.first().startsWith("-curve = "))
                    QVERIFY2(lines.size() == 2, qPrintable(lines.join('\n')));
                ++edits;
            });
        }
        QVERIFY(edits > 40);
    }

    void keepsTheFilesOwnSpelling_data()
    {
        QTest::addColumn<int>("form");
        QTest::newRow("CRLF and a mark") << 0;
        QTest::newRow("no last line break") << 1;
    }
    void keepsTheFilesOwnSpelling()
    {
        QFETCH(int, form);
        const auto spelled = [&](const std::string& text) {
            return form == 0 ? "\xEF\xBB\xBF" + shown(text).replace("\n", "\r\n").toStdString()
                             : text.substr(0, text.size() - 1);
        };
        Scene scene = imported(spelled(town)).scene;
        QVERIFY(updated(scene, spelled(town)).bytes == spelled(town));
        curveAt(scene, "Roads/East").setClosed(true);
        nodeAt(scene, "Roads/East/Car").as<Follower>()->speed = 2;
        scene.add(NodeId::Root, newPath("Straße 😀"));
        const std::string once = updated(scene, spelled(town)).bytes;
        QVERIFY(once == spelled(updated(scene, town).bytes));
        QVERIFY(updated(scene, once).bytes == once);
    }

    void utf16IsSavedAsTheUtf8ThatGodotReads()
    {
        QVERIFY(updated(imported(inUtf16(town)).scene, inUtf16(town)).bytes == town);
    }

    void aSharedCurveIsCopied()
    {
        Scene scene = imported(town).scene;
        curveAt(scene, "Roads/West").setPointPosition(1, {9, 0, 0});
        const std::string text = updated(scene, town).bytes;
        QCOMPARE(changedLines(town, text).filter(QRegularExpression("^-")),
                 QStringList{"-curve = SubResource(\"lane\")"});
        QCOMPARE(shown(text).count("resource_name = \"Lane\""), 2);
        QCOMPARE(sceneToText(imported(text).scene), sceneToText(scene));

        curveAt(scene, "Roads/East").setPointPosition(1, {7, 0, 0});
        const std::string both = updated(scene, town).bytes;
        QCOMPARE(shown(both).count("[sub_resource"), 2);
        QCOMPARE(sceneToText(imported(both).scene), sceneToText(scene));
    }

    void onlyWhatChangedIsRewritten()
    {
        Scene scene = imported(town).scene;
        nodeAt(scene, "Roads").position.x() = 4;
        nodeAt(scene, "Roads/East/Car").as<Follower>()->progress = 3;
        QCOMPARE(
            changedLines(town, updated(scene, town).bytes),
            (QStringList{
                "-transform = Transform3D(0.866025, 0, 0.5, 0, 1, 0, -0.5, 0, 0.866025, 1, 2, 3)",
                "+transform = Transform3D(0.866025, 0, 0.5, 0, 1, 0, -0.5, 0, 0.866025, 4, 2, 3)",
                "+progress = 3.0"}));
    }

    void aSceneWithSomePathsLeavesTheRest()
    {
        const Scene scene = sceneOf(R"({"type": "Node3D", "name": "Roads", "children": [
            {"type": "Path3D", "name": "North", "points": [{"position": [0, 0, 0]}]}]})");
        const Exported result = updated(scene, town);
        QVERIFY(changedLines(town, result.bytes).filter(QRegularExpression("^-")).isEmpty());
        QVERIFY(imported(result.bytes).scene.find("Roads/North"));
        VERIFY_HOLDS(said(result), "left as they are: \"Roads/East\", \"Roads/West\"");

        Scene fewer = reopened(imported(town).scene);
        removeNode(fewer, "Roads/West");
        QCOMPARE(shown(updated(fewer, town).bytes), shown(town));
    }

    void deletesOnlyWhatItShowed()
    {
        const Scene before = imported(town).scene;
        Scene scene = before;
        removeNode(scene, "Roads/West");
        const std::string without = replaced(town,
                                             "[node name=\"West\" type=\"Path3D\" "
                                             "parent=\"Roads\"]\ncurve = SubResource(\"lane\")\n\n",
                                             "");
        QCOMPARE(shown(saved(before, scene, town).bytes), shown(without));
        removeNode(scene, "Roads/East");
        QVERIFY(!shown(saved(before, scene, town).bytes).contains("lane"));

        for (const std::string& precious :
             {replaced(town, "rotation_mode = 2", "script = ExtResource(\"1\")"),
              replaced(town, "parent=\".\"]\n\n[connection",
                       "parent=\"Roads/East\"]\n\n[connection"),
              replaced(town, "\n\n[connection",
                       "\nroute = NodePath(\"../Roads/East\")\n\n[connection")}) {
            Scene level = imported(precious).scene;
            removeNode(level, "Roads/East");
            const Exported result = saved(imported(precious).scene, level, precious);
            QCOMPARE(shown(result.bytes), shown(precious));
            VERIFY_HOLDS(said(result), "Delete them in Godot: \"Roads/East\"");
        }
    }

    void aPathAddedInGodotMeanwhileStays()
    {
        const std::string newer = replaced(
            town, "[connection", "[node name=\"New\" type=\"Path3D\" parent=\".\"]\n\n[connection");
        const Scene scene = imported(town).scene;
        QCOMPARE(shown(saved(scene, scene, newer).bytes), shown(newer));
    }

    void renamesAgainAndAgain()
    {
        std::string text = replaced(town, "rotation_mode = 2", "script = ExtResource(\"1\")");
        Scene scene = imported(text).scene;
        const NodeId east = idOf(scene, "Roads/East");
        for (const char* name : {"Main", "High St.", "East"}) {
            const Scene before = scene;
            scene.node(east).name = name;
            const Exported result = saved(before, scene, text);
            text = result.bytes;
            QCOMPARE(said(result), "");
            QCOMPARE(sceneToText(imported(text).scene), sceneToText(scene));
            QCOMPARE(shown(text).count("[node"), 7);
        }
        const std::string used = replaced(town, "to=\".\"", "to=\"Roads/East\"");
        scene = imported(used).scene;
        nodeAt(scene, "Roads/East").name = "Main";
        const Exported result = saved(imported(used).scene, scene, used);
        VERIFY_HOLDS(shown(result.bytes), "[node name=\"East\"");
        VERIFY_HOLDS(said(result), "new names only in Camber");
    }

    void namesCanBeSwapped()
    {
        const std::string level =
            replaced(town, "rotation_mode = 2", "script = ExtResource(\"1\")");
        const Scene before = imported(level).scene;
        Scene scene = before;
        std::swap(nodeAt(scene, "Roads/East").name, nodeAt(scene, "Roads/West").name);
        const Exported result = saved(before, scene, level);
        QCOMPARE(said(result), "");
        VERIFY_HOLDS(shown(result.bytes), "parent=\"Roads/West\"]\nscript = ");
        QCOMPARE(sceneToText(imported(result.bytes).scene), sceneToText(scene));
    }

    void aMovedNodeTakesAlongWhatCamberDoesNotShow()
    {
        const std::string level = replaced(town, "rotation_mode = 2\n",
                                           "script = ExtResource(\"1\")\n\n[node name=\"Horn\" "
                                           "type=\"Timer\" parent=\"Roads/East/Car\"]\n");
        const Scene before = imported(level).scene;
        Scene scene = before;
        Node& car = nodeAt(scene, "Roads/East/Car");
        nodeAt(scene, "Roads/East").children.clear();
        nodeAt(scene, "Roads/West").children = {car.id};
        car.parent = idOf(scene, "Roads/West");
        const Exported result = saved(before, scene, level);
        QCOMPARE(said(result), "");
        VERIFY_HOLDS(shown(result.bytes), "parent=\"Roads/West\"]\nscript = ");
        VERIFY_HOLDS(shown(result.bytes), "type=\"Timer\" parent=\"Roads/West/Car\"]");
        QCOMPARE(shown(result.bytes).count("[node"), 8);
        QCOMPARE(sceneToText(imported(result.bytes).scene), sceneToText(scene));
    }

    void aNameThatAnotherFileUsesIsKept_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("an animation library")
            << "AnimationLibrary" << "moves.tres"
            << "[gd_resource type=\"AnimationLibrary\" format=3]\n\n[sub_resource "
               "type=\"Animation\" id=\"a\"]\n"
               "tracks/0/path = NodePath(\"Roads/East/Car:progress\")\n\n[resource]\n";
        QTest::newRow("a script") << "Script" << "town.gd"
                                  << "extends Node3D\n@onready var car = $Roads/East/Car\n";
        QTest::newRow("a scene that instances the level")
            << "" << "game.tscn"
            << "[gd_scene format=3]\n\n[ext_resource type=\"PackedScene\" path=\"res://town.tscn\" "
               "id=\"1\"]\n\n"
               "[node name=\"Game\" type=\"Node\"]\nstar = NodePath(\"Town/Roads/East/Car\")\n\n"
               "[node name=\"Town\" parent=\".\" instance=ExtResource(\"1\")]\n";
    }
    void aNameThatAnotherFileUsesIsKept()
    {
        QFETCH(QString, type);
        QFETCH(QString, name);
        QFETCH(QString, text);
        const GodotFolder folder;
        folder.write("project.godot", "config_version=5\n");
        folder.write(name.toStdString(), text.toStdString());
        const QString link =
            type.isEmpty() ? ""
                           : QString("[ext_resource type=\"%1\" path=\"res://%2\" id=\"1\"]\n\n")
                                 .arg(type, name);
        const std::string file = folder.write(
            "town.tscn", replaced(town, "[sub_resource", link.toStdString() + "[sub_resource"));
        const Scene before = opened(file).scene;
        Scene scene = before;
        nodeAt(scene, "Roads/East/Car").name = "Van";
        nodeAt(scene, "Roads/West").name = "Back";
        const Exported result = saved(before, scene, bytesOf(file), file);
        VERIFY_HOLDS(shown(result.bytes), "[node name=\"Car\"");
        VERIFY_HOLDS(shown(result.bytes), "[node name=\"Back\"");
        VERIFY_HOLDS(said(result), "new names only in Camber");
    }

    void aNameThatTheLevelUsesIsRefused()
    {
        Scene scene = imported(town).scene;
        scene.add(NodeId::Root, newPath("Clock"));
        const Result<Exported> result = tryUpdate(scene, town, nowhere);
        QVERIFY(!result);
        VERIFY_HOLDS(shown(result.error().message.english()), "but a Timer in the level");
    }

    void otherFilesAreOverriddenAndNotChanged()
    {
        const GodotFolder folder;
        folder.write("town.tscn", town);
        folder.write("arc.tres", savedByGodot("godot4_curve3d.tres"));
        const std::string file = folder.write("world.tscn", R"([gd_scene format=3]

[ext_resource type="PackedScene" path="res://town.tscn" id="1"]
[ext_resource type="Curve3D" path="res://arc.tres" id="2"]

[node name="World" type="Node3D"]

[node name="Town" parent="." instance=ExtResource("1")]

[node name="Arc" type="Path3D" parent="."]
curve = ExtResource("2")
)");
        Scene scene = opened(file).scene;
        curveAt(scene, "Town/Roads/East").setPointPosition(1, {5, 5, 5});
        curveAt(scene, "Arc").setPointPosition(0, {5, 5, 5});
        nodeAt(scene, "Town/Roads/East/Car").as<Follower>()->rotationMode = RotationMode::Oriented;
        const Exported result = updated(scene, bytesOf(file), file);
        QVERIFY(result.companions.empty());
        VERIFY_HOLDS(shown(result.bytes),
                     "[node name=\"East\" parent=\"Town/Roads\"]\ncurve = Sub");
        VERIFY_HOLDS(shown(result.bytes), "rotation_mode = 3\n\n[editable path=\"Town\"]\n");
        VERIFY_HOLDS(said(result), "\"res://arc.tres\", which others may use, is unchanged");
        QCOMPARE(sceneToText(imported(result.bytes, file).scene), sceneToText(scene));
        QCOMPARE(shown(updated(scene, result.bytes, file).bytes), shown(result.bytes));
    }

    void aPathThatIsTheRootCanHaveNeighbours()
    {
        const std::string level = "[gd_scene format=2]\n\n[node name=\"Track\" type=\"Path\"]\n"
                                  "transform = Transform( 2, 0, 0, 0, 2, 0, 0, 0, 2, 1, 0, 0 )\n"
                                  "curve = null\n__meta__ = {\n\"_edit_lock_\": true\n}\n";
        Scene scene = imported(level).scene;
        curveAt(scene, "Track") = newPath("").as<Path>()->curve;
        scene.add(NodeId::Root, newPath("Pit"));
        const std::string text = updated(scene, level).bytes;
        VERIFY_HOLDS(shown(text), "\"_edit_lock_\": true,\n\"camber\": ");
        Scene back = imported(text).scene;
        QVERIFY(curveAt(back, "Track").closed());
        COMPARE_NEAR(worldPoint(back, "Track/Pit", 2), Vec3(5, 0, 5), 1e-12);
        QCOMPARE(shown(updated(scene, text).bytes), shown(text));
    }

    void timingFollowsTheEdits()
    {
        Scene scene = imported(town).scene;
        Follower& car = *nodeAt(scene, "Roads/East/Car").as<Follower>();
        car.speed = 4;
        std::string text = updated(scene, town).bytes;
        VERIFY_HOLDS(shown(text), "length = 2.0\n");
        car.maxAcceleration = 2;
        text = updated(scene, text).bytes;
        VERIFY_HOLDS(shown(text), "next/travel = \"repeat\"");
        QVERIFY(text.rfind("type=\"Animation\"") < text.find("type=\"AnimationLibrary\""));

        Scene pathOnly = reopened(scene);
        removeNode(pathOnly, "Roads/East/Car");
        curveAt(pathOnly, "Roads/East").setPointPosition(1, {20, 0, 0});
        VERIFY_HOLDS(shown(updated(pathOnly, text).bytes), "length = 5.0\n");

        car.speed = 0;
        QVERIFY(!shown(updated(scene, text).bytes).contains("Animation"));
    }

    void animationsAddedInGodotStay()
    {
        Scene scene = imported(town).scene;
        Follower& car = *nodeAt(scene, "Roads/East/Car").as<Follower>();
        car.speed = 4;
        std::string text = updated(scene, town).bytes;
        text = replaced(text, R"([sub_resource type="AnimationLibrary")",
                        "[sub_resource type=\"Animation\" id=\"mine\"]\n\n"
                        R"([sub_resource type="AnimationLibrary")");
        text = replaced(text, "\"travel\": Sub",
                        "\"wobble\": SubResource(\"mine\"),\n\"travel\": Sub");
        car.speed = 0;
        const QString stopped = shown(updated(scene, text).bytes);
        VERIFY_HOLDS(stopped, "id=\"mine\"");
        QVERIFY(stopped.contains("\"wobble\"") && !stopped.contains("autoplay"));

        // A library that another player shares is copied whole.
        const std::size_t start = text.find("libraries = {");
        const std::string libraries = text.substr(start, text.find('}', start) + 1 - start);
        text = replaced(text, "libraries = {\n", "libraries = {\n\"extra\": null,\n")
               + "\n[node name=\"Other\" type=\"AnimationPlayer\" parent=\".\"]\n" + libraries
               + '\n';
        car.speed = 2;
        const QString slower = shown(updated(scene, text).bytes);
        QCOMPARE(slower.count("\"wobble\""), 2);
        VERIFY_HOLDS(slower, "\"extra\"");
        VERIFY_HOLDS(slower, "length = 4.0\n");
    }

    void waypointsCanBeReorderedAndDeleted()
    {
        Scene scene = sceneOf(R"({"type": "WaypointPath3D", "name": "W", "children": [
            {"type": "Node3D", "name": "A"},
            {"type": "Node3D", "name": "B", "properties": {"position": [4, 0, 0]}},
            {"type": "Node3D", "name": "C", "properties": {"position": [4, 0, 5]}},
            {"type": "Node3D", "name": "D", "properties": {"position": [0, 0, 6]}}]})");
        const std::string text = updated(scene, town).bytes;
        const Scene before = scene;
        removeNode(scene, "W/B");
        std::ranges::reverse(nodeAt(scene, "W").children);
        Scene back = imported(saved(before, scene, text).bytes).scene;
        QCOMPARE(nodeAt(back, "W").type, NodeType::WaypointPath3D);
        QVERIFY(back.curveOf(idOf(back, "W")) == scene.curveOf(idOf(scene, "W")));
    }

    void editingAidsGoInTheSideFile()
    {
        const GodotFolder folder;
        const std::string file = folder.write("town.tscn", town);
        const Scene plain = opened(file).scene;
        Scene scene = plain;
        Node terrain = typeInfo(NodeType::Terrain3D).defaults;
        terrain.as<Terrain>()->heightmap = folder.path("art/hills.png");
        scene.add(idOf(scene, "Roads"), terrain);
        nodeAt(scene, "Wall").editorVisibility = EditorVisibility::Hidden;
        scene.node(NodeId::Root)
            .as<SceneSettings>()
            ->exports.push_back({folder.path("a.csv"), "csv"});
        QCOMPARE(shown(folder.write("town.tscn", saved(plain, scene, town, file))), shown(town));
        VERIFY_HOLDS(shown(bytesOf(file + ".camber")), "\"art/hills.png\"");
        QCOMPARE(sceneToText(opened(file).scene), sceneToText(scene));
        for (const Scene& same : {scene, reopened(scene), Scene()})
            QVERIFY(updated(same, town, file).companions.empty());

        const Scene before = scene;
        nodeAt(scene, "Wall").position.x() = 1;
        removeNode(scene, "Roads/Terrain3D");
        const Exported result = saved(before, scene, town, file);
        VERIFY_HOLDS(said(result), "Change these in Godot: \"Wall\"");
        QCOMPARE(shown(folder.write("town.tscn", result)), shown(town));
        QVERIFY(!opened(file).scene.find("Roads/Terrain3D"));

        folder.write("town.tscn.camber", "{");
        QCOMPARE(opened(file).warnings.back().file, file + ".camber");
        QVERIFY(updated(scene, town, file).companions.empty());
        QVERIFY(!tryUpdate(before, town, file));
    }

    void aCurveResourceIsEditedInPlace()
    {
        const std::string arc = savedByGodot("godot4_curve3d.tres");
        Scene scene = imported(arc, "/nowhere/arc.tres").scene;
        curveAt(scene, "arc").setClosed(false);
        QCOMPARE(shown(updated(scene, arc, "/nowhere/arc.tres").bytes),
                 shown(replaced(arc, "closed = true\n", "")));
    }
};

CAMBER_TEST(TestGodotUpdate)
#include "test_godot_update.moc"
