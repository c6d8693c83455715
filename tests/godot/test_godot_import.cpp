#include "tests/godot/levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <QRegularExpression>

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

/// From the origin to (2, 0, 0).
const std::string lineCurve = R"([sub_resource type="Curve3D" id="c"]
_data = {
"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0),
"tilts": PackedFloat32Array(0, 0)
}
)";

std::string withLine(const std::string& nodes, const std::string& external = "")
{
    return "[gd_scene format=3]\n" + external + lineCurve + nodes;
}

const std::string railScene = withLine(R"([node name="Root" type="Node3D"]
[node name="Rail" type="Path3D" parent="."]
curve = SubResource("c")
)");

Vec3 vectorInJson(const QJsonValue& list)
{
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

/// By chords of the exact curve, so that it owes nothing to the bake.
double worldLengthOf(const Curve3D& curve, const Transform& toWorld)
{
    constexpr int chords = 2000;
    double length = 0;
    for (int i = 0; i < curve.segmentCount() * chords; ++i) {
        const auto at = [&](int step) { return curve.sample(i / chords, double(step) / chords); };
        length += (toWorld.linear() * (at(i % chords + 1) - at(i % chords))).norm();
    }
    return length;
}

} // namespace

class TestGodotImport : public QObject {
    Q_OBJECT

private slots:
    void readsWhatGodot4Saves()
    {
        LoadedScene loaded = imported(savedByGodot("godot4_scene.tscn"));
        Scene& scene = loaded.scene;
        QCOMPARE(said(loaded), "");
        const Curve3D& rail = curveAt(scene, "Rail");
        QVERIFY(rail.closed() && !rail.upVectorEnabled());
        QCOMPARE(rail.bakeInterval(), 0.5);
        QCOMPARE(rail.pointCount(), 3);
        QCOMPARE(rail.point(0),
                 (CurvePoint3D{{1, 2, 3}, {-0.1, -0.2, -0.3}, {0.4, 0.5, 0.6}, 0.25}));
        QCOMPARE(rail.point(1).mode, HandleMode::Mirrored);
        COMPARE_NEAR(worldPoint(scene, "Rail", 0), Vec3(16, 12, 8), 1e-9);
        QCOMPARE(nodeAt(scene, "Rail").as<Path>()->color, Color::rgb(0xff8000));
        QVERIFY(curveAt(scene, "Defaults").upVectorEnabled());
        QCOMPARE(curveAt(scene, "Empty").pointCount(), 0);
        QCOMPARE(nodeAt(scene, "Track").rotation.z(), 0.5);
        const Follower& cart = *nodeAt(scene, "Rail/Cart").as<Follower>();
        QCOMPARE(cart.rotationMode, RotationMode::XYZ);
        QCOMPARE(cart.endMode, EndMode::Stop);
        QVERIFY(!cart.tiltEnabled && !cart.cubicInterp);
    }

    void followersAreWhereGodotSavedThem_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("node");
        QTest::addColumn<Vec3>("saved");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("model front") << "godot4_scene.tscn" << "Rail/Cart"
                                     << Vec3(3.5261402, 3.2137692, -0.03461808) << 0.005;
        QTest::newRow("2D, not rotating")
            << "godot4_scene.tscn" << "Track/Car" << Vec3(39.25396, 35.432735, 0) << 0.1;
        QTest::newRow("Godot 3") << "godot3_scene.tscn" << "Rail/Cart"
                                 << Vec3(3.52768, 3.21379, -0.0362732) << 0.005;
        QTest::newRow("Godot 3, 2D")
            << "godot3_scene.tscn" << "Track/Car" << Vec3(37.2419, 32.4278, 0) << 0.1;
    }
    void followersAreWhereGodotSavedThem()
    {
        QFETCH(QString, file);
        QFETCH(QString, node);
        QFETCH(Vec3, saved);
        QFETCH(double, tolerance);
        const Scene scene = imported(savedByGodot(file.toStdString())).scene;
        const NodeId id = idOf(scene, node.toStdString());
        const SceneCache cache = cacheOf(scene);
        const Transform local = cache.parentToWorld(scene, id).inverse() * cache.toWorld(id);
        // Godot measures along chords, which on these coarse bakes puts it a little further on.
        const double progress = scene.node(id).as<Follower>()->progress;
        const Vec3 ahead = cache.baked(scene.node(id).parent).sampleTangent(progress);
        const double lead = ahead.dot(saved - local.translation());
        QVERIFY(std::abs(lead) < 0.015 * progress);
        COMPARE_NEAR(Vec3(local.translation() + lead * ahead), saved, tolerance);
    }

    void readsOtherPeoplesFiles()
    {
        const QString list = publicFile("expected.json");
        if (list.isEmpty())
            QSKIP("The public sample files are absent.");
        int paths = 0;
        for (const QJsonValue entry :
             QJsonDocument::fromJson(bytesOf(list.toStdString()).c_str()).array()) {
            if (!entry["file"].toString().startsWith("godot/"))
                continue;
            const Scene scene = opened(publicFile(entry["file"].toString()).toStdString()).scene;
            const SceneCache cache = cacheOf(scene);
            int found = 0;
            scene.forEach([&](const Node& node) { found += node.as<Path>() ? 1 : 0; });
            QCOMPARE(found, entry["paths"].toArray().size());
            for (const QJsonValue path : entry["paths"].toArray()) {
                const QString node = path["node"].toString(".");
                const NodeId id =
                    idOf(scene, (node == "." ? path["name"].toString() : node).toStdString());
                const Curve3D& curve = cache.curve(id);
                QCOMPARE(scene.node(id).dimension(), path["dimension"].toInt());
                QCOMPARE(curve.pointCount(), path["points"].toInt());
                QCOMPARE(curve.closed(), path["closed"].toBool());
                const double length = path["length"].toDouble();
                COMPARE_NEAR(worldLengthOf(curve, cache.toWorld(id)), length, 1e-5 * length + 1e-5);
                if (curve.pointCount() > 0) {
                    COMPARE_NEAR(Vec3(cache.toWorld(id) * curve.point(0).position),
                                 vectorInJson(path["first_point"]), 1e-3);
                }
                ++paths;
            }
        }
        QVERIFY(paths > 40);
    }

    void agreesWithGodotsOwnTests()
    {
        const QString list = publicFile("conformance/godot_curve_facts.json");
        if (list.isEmpty())
            QSKIP("The public sample files are absent.");
        for (const QJsonValue fact :
             QJsonDocument::fromJson(bytesOf(list.toStdString()).c_str()).array()) {
            const bool flat = fact["name"].toString().contains("2D");
            QStringList numbers;
            for (const QJsonValue point : fact["points"].toArray()) {
                numbers << (flat ? "0, 0, 0, 0" : "0, 0, 0, 0, 0, 0");
                for (const QJsonValue number : point.toArray())
                    numbers << QString::number(number.toDouble());
            }
            const auto sceneWith = [&](const QString& follower) {
                return imported(QString(R"([gd_scene format=3]
[sub_resource type="Curve%1D" id="c"]
_data = {"points": PackedVector%1Array(%2)}
[node name="P" type="Path%1D"]
curve = SubResource("c")
[node name="F" type="PathFollow%1D" parent="."]
%3)")
                                    .arg(flat ? "2" : "3", numbers.join(", "), follower)
                                    .toStdString())
                    .scene;
            };
            const auto poseWith = [&](double progress, const QString& more) {
                // Godot's tests set it in a running scene, where a follower that loops wraps.
                Scene scene = sceneWith(more);
                nodeAt(scene, "P/F").as<Follower>()->progress = progress;
                return cacheOf(scene).toWorld(idOf(scene, "P/F"));
            };
            const Scene scene = sceneWith("");
            const BakedCurve3D baked(scene.curveOf(idOf(scene, "P")));
            COMPARE_NEAR(baked.length(), fact["length"].toDouble(baked.length()), 1e-6);
            for (const QJsonValue near : fact["closest"].toArray())
                COMPARE_NEAR(baked.closestPoint(vectorInJson(near["to"])),
                             vectorInJson(near["point"]), 1e-6);
            if (fact["up_vector"].isArray()) {
                COMPARE_NEAR(
                    baked.sampleUpVector(baked.closestOffset(vectorInJson(fact["at_closest_to"]))),
                    vectorInJson(fact["up_vector"]), 1e-5);
            }
            if (flat) {
                const Transform pose = poseWith(fact["at_progress"].toDouble(), "");
                COMPARE_NEAR(Vec3(pose.translation()), vectorInJson(fact["position"]), 1e-6);
                COMPARE_NEAR(std::atan2(pose(1, 0), pose(0, 0)),
                             fact["rotation_radians"].toDouble(), 1e-6);
            }
            for (const QJsonValue sample : fact["samples"].toArray()) {
                const Transform pose =
                    poseWith(sample["progress"].toDouble(), "loop = false\nrotation_mode = 4");
                const bool placed = sample["position"].isArray();
                COMPARE_NEAR(Vec3(pose.matrix().col(placed ? 3 : 2)),
                             vectorInJson(sample[placed ? "position" : "basis_z"]), 1e-3);
            }
            for (const QJsonValue each : fact["cases"].toArray()) {
                const double scale = each["property"] == "ratio" ? baked.length() : 1;
                const Transform pose = poseWith(each["set"].toDouble() * scale,
                                                each["loop"].toBool() ? "" : "loop = false");
                COMPARE_NEAR(pose(0, 3), each["result"].toDouble() * scale, 1e-6);
            }
        }
    }

    void placesPathsAsGodotDoes_data()
    {
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("path");
        QTest::addColumn<Vec3>("end");
        const QString moved = "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 5, 0)";
        const QString stretched = "transform = Transform3D(3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1)";
        const QString turned =
            "transform = Transform3D(0.6, -0.8, 0, 0.8, 0.6, 0, 0, 0, 1, 0, 0, 0)";
        QTest::newRow("the root") << stretched << "Node3D" << turned << "" << Vec3(3.6, 1.6, 1);
        QTest::newRow("top level")
            << moved << "Node3D" << stretched << "top_level = true\n" + turned << Vec3(1.2, 1.6, 0);
        QTest::newRow("a plain Node") << moved << "Node" << "" << "" << Vec3(2, 0, 0);
        QTest::newRow("a 2D parent")
            << moved << "Node2D" << "position = Vector2(9, 9)" << "" << Vec3(2, 0, 0);
        QTest::newRow("an add-on's type") << moved << "Road" << "" << "" << Vec3(2, 5, 0);
        QTest::newRow("shear") << "" << "Node3D"
                               << "transform = Transform3D(1, 2, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)"
                               << turned << Vec3(4.4, 1.6, 0);
        QTest::newRow("mirrored") << "" << "Node3D"
                                  << "transform = Transform3D(-1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)"
                                  << turned << Vec3(-1.2, 1.6, 0);
        QTest::newRow("flattened") << "" << "Node3D"
                                   << "transform = Transform3D(0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)"
                                   << "" << Vec3(0, 2, 0);
        QTest::newRow("by hand")
            << "" << "Node3D"
            << "position = Vector3(1, 0, 0)\nrotation_degrees = Vector3(0, 90, 0)"
            << "scale = Vector3(2, 2, 2)" << Vec3(1, 0, -4);
    }
    void placesPathsAsGodotDoes()
    {
        QFETCH(QString, root);
        QFETCH(QString, type);
        QFETCH(QString, group);
        QFETCH(QString, path);
        QFETCH(Vec3, end);
        const std::string level = withLine(QString(R"([node name="Root" type="Node3D"]
%1
[node name="G" type="%2" parent="."]
%3
[node name="P" type="Path3D" parent="G"]
curve = SubResource("c")
%4
)")
                                               .arg(root, type, group, path)
                                               .toStdString());
        Scene scene = imported(level).scene;
        COMPARE_NEAR(worldPoint(scene, "G/P", 1), end, 1e-9);
        QCOMPARE(shown(updated(scene, level).bytes), shown(level));

        // Whatever is moved is then in the same place in Godot.
        if (nodeAt(scene, "G").transform().linear().isIdentity() && end.x() == 0)
            return;
        nodeAt(scene, "G").position.x() += 3;
        nodeAt(scene, "G/P").rotation.y() += 1;
        curveAt(scene, "G/P").setPointPosition(1, {1, 2, 3});
        COMPARE_NEAR(worldPoint(imported(updated(scene, level).bytes).scene, "G/P", 1),
                     worldPoint(scene, "G/P", 1), 1e-9);
    }

    void skewsIn2D()
    {
        const Scene scene = imported(R"([gd_scene format=3]
[sub_resource type="Curve2D" id="c"]
_data = {"points": PackedVector2Array(0, 0, 0, 0, 0, 10)}
[node name="P" type="Path2D"]
skew = 0.5
curve = SubResource("c"))")
                                .scene;
        COMPARE_NEAR(worldPoint(scene, "P", 0), Vec3(-10 * std::sin(0.5), 10 * std::cos(0.5), 0),
                     1e-9);
    }

    void aScriptsVariablesAreNotGodotsOwn()
    {
        Scene scene = imported(R"([gd_scene format=3]
[sub_resource type="Curve3D" id="c"]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0)}
[node name="Level" type="Node"]
position = Vector3(100, 0, 0)
[node name="Rules" type="Node" parent="."]
scale = 2.0
[node name="P" type="Path3D" parent="Rules"]
curve = SubResource("c")
[node name="F" type="PathFollow3D" parent="Rules/P"]
progress = 2.0
offset = Vector3(0, 1, 0))")
                          .scene;
        COMPARE_NEAR(worldPoint(scene, "Rules/P", 1), Vec3(10, 0, 0), 1e-9);
        QCOMPARE(nodeAt(scene, "Rules/P/F").as<Follower>()->progress, 2.0);

        scene = imported(R"([gd_scene format=2]
[sub_resource type="Curve3D" id=1]
_data = {"points": PoolVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 10, 0, 0)}
[node name="P" type="Path"]
curve = SubResource( 1 )
[node name="F" type="PathFollow" parent="."]
offset = 7.0
progress = 0.25)")
                    .scene;
        QCOMPARE(nodeAt(scene, "P/F").as<Follower>()->progress, 7.0);
    }

    void passesOverEveryKindOfValue()
    {
        Scene scene = imported(withLine(R"(; A comment with a " and a [
[sub_resource type="GDScript" id="s"]
script/source = "extends Node
[node name=\"Not\" type=\"Path3D\" parent=\".\"]
; \\"
[node name="Root" type="Node3D" groups=["a]", "b"] node_paths=PackedStringArray("x")]
tiles = PackedByteArray("AAA=")
"odd = key" = &"name"
typed = Array[ExtResource("1")]([1, -inf, nan, 1e-05])
map = Dictionary[String, int]({
"}": 1 ; )
})
event = Object(InputEventKey,"device":-1,"script":null)
0:0/0/terrain = #ff00aa
[node name="R\u00e4il \U01F600\\" type="Path3D" parent="."] ; Here.
curve = SubResource( "c" )
[connection signal="a" from="." to="." method="b" binds= [1]]
)"))
                          .scene;
        QCOMPARE(scene.nodeCount(), 1);
        QCOMPARE(curveAt(scene, "Räil 😀\\").pointCount(), 2);
    }

    void expandsInstancesAndInheritedScenes()
    {
        const GodotFolder folder;
        folder.write("project.godot", "");
        folder.write("parts/rail.tscn",
                     replaced(railScene, "format=3", R"(format=3 uid="uid://r")"));
        folder.write("curves/arc.tres", savedByGodot("godot4_curve3d.tres"));
        folder.write("parts/bent.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" path="rail.tscn" id="1"]
[ext_resource type="Curve3D" path="res://curves/arc.tres" id="2"]
[node name="Bent" instance=ExtResource("1")]
[node name="Rail" parent="." index="0"]
curve = ExtResource("2")
)");
        LoadedScene loaded = opened(folder.write("levels/öne.tscn", R"([gd_scene format=3]
[ext_resource type="PackedScene" uid="uid://r" path="res://moved/since.tscn" id="1"]
[ext_resource type="PackedScene" path="res://parts/bent.tscn" id="2"]
[ext_resource type="PackedScene" path="res://gone.tscn" id="3"]
[ext_resource type="PackedScene" path="res://levels/öne.tscn" id="4"]
[node name="Root" type="Node3D"]
[node name="A" parent="." instance=ExtResource("1")]
transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 7, 0)
[node name="B" parent="." instance=ExtResource("2")]
[node name="Rail" parent="B"]
transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 10, 0, 0)
[node name="C" parent="." instance=ExtResource("3")]
[node name="D" parent="." instance=ExtResource("4")]
)"));
        COMPARE_NEAR(worldPoint(loaded.scene, "A/Rail", 1), Vec3(2, 7, 0), 0);
        COMPARE_NEAR(worldPoint(loaded.scene, "B/Rail", 0), Vec3(11, 2, 3), 0);
        VERIFY_HOLDS(said(loaded), "\"res://gone.tscn\" was not found");
        VERIFY_HOLDS(said(loaded), "holds an instance of itself");
    }

    void showsBoxesAndModelsLocked()
    {
        const GodotFolder folder;
        folder.write("art/Hall.GLB", "");
        LoadedScene loaded = opened(folder.write("a/level.tscn", withLine(R"(
[sub_resource type="BoxShape3D" id="b"]
size = Vector3(1, 2, 3)
[node name="Root" type="Node3D"]
[node name="Hall" parent="." instance=ExtResource("1")]
[node name="Rail" type="Path3D" parent="Hall"]
[node name="Wall" type="StaticBody3D" parent="."]
[node name="Shape" type="CollisionShape3D" parent="Wall"]
shape = SubResource("b")
[node name="Hole" type="CSGBox3D" parent="."]
operation = 2
[node name="Sun" type="DirectionalLight3D" parent="."]
)",
                                                                          R"(
[ext_resource type="PackedScene" path="res://art/Hall.GLB" id="1"]
)")));
        Scene& scene = loaded.scene;
        QCOMPARE(nodeAt(scene, "Hall/Hall").as<Backdrop>()->part, "Hall");
        QCOMPARE(nodeAt(scene, "Wall/Shape").as<Backdrop>()->file, folder.path("a/level.tscn"));
        QVERIFY(nodeAt(scene, "Hall/Hall").locked && nodeAt(scene, "Wall/Shape").locked);
        QVERIFY(!cacheOf(scene).placement(idOf(scene, "Hall/Rail")).locked);
        QCOMPARE(said(loaded), "");
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("not Godot's") << "[gd_scene" << "<svg" << "1: A Godot file starts";
        QTest::newRow("binary") << "[gd_scene" << "RSRC" << "binary";
        QTest::newRow("newer") << "format=3" << "format=5" << "1: The file has format 5";
        QTest::newRow("open bracket") << "}" << "" << "3: This bracket is not closed";
        QTest::newRow("open quote") << "(\"c\")" << "(\"c)" << "9: This text has no closing";
        QTest::newRow("decimal comma") << "2, 0, 0)" << "2,5, 0, 0)" << "3: A point takes 9";
        QTest::newRow("nan") << "2, 0, 0)" << "nan, 0, 0)" << "4: A curve's \"points\" must be";
        QTest::newRow("tilts") << "Array(0, 0)" << "Array(0)" << "2 points but 1 tilts";
        QTest::newRow("conflict") << "curve =" << "<<<<<<< HEAD\nx =" << "9: The file has a merge";
        QTest::newRow("short transform")
            << "curve =" << "transform = Transform3D(1, 0)\nx =" << "9: \"transform\" must hold 12";
        QTest::newRow("no parent") << " parent=\".\"" << "" << "8: Every node but the first";
        QTest::newRow("deep value")
            << "curve =" << "x = " + QString(100'000, '[') << "Values nest at most 256";
        QTest::newRow("deep node") << "parent=\"." << "parent=\"" + QString("a/").repeated(100'000)
                                   << "Nodes nest at most";
    }
    void refusesBadFiles()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, refusal);
        VERIFY_HOLDS(refusalOf(replaced(railScene, from.toStdString(), to.toStdString())), refusal);
    }

    void refusesInstancesThatMultiplyWithoutEnd()
    {
        const GodotFolder folder;
        std::string file = folder.write("0.tscn", railScene);
        for (int level = 1; level <= 12; ++level) {
            std::string text = "[gd_scene format=3]\n[ext_resource path=\""
                               + std::to_string(level - 1)
                               + ".tscn\" id=1]\n[node name=\"R\" type=\"Node3D\"]\n";
            for (int i = 0; i < 10; ++i)
                text += "[node name=\"" + std::to_string(i)
                        + "\" parent=\".\" instance=ExtResource(1)]\n";
            file = folder.write(std::to_string(level) + ".tscn", text);
        }
        const Result<LoadedScene> loaded = importGodot({bytesOf(file), file});
        QVERIFY(!loaded);
        VERIFY_HOLDS(shown(loaded.error().message.english()), "the scene is too large");
    }

    void damageNeverCrashesOrChangesAFile()
    {
        const std::array<std::string, 3> samples{
            savedByGodot("godot4_scene.tscn"), savedByGodot("godot3_scene.tscn"),
            exported(sceneOf(R"({"type": "Path2D", "name": "P", "properties": {"closed": true},
                "points": [{"position": [0, 0], "mode": "Auto"}, {"position": [9, 0]}, {"position": [9, 9]}],
                "markers": [{"name": "m", "at": 2.5}], "children": [{"type": "PathFollow2D",
                "name": "F", "properties": {"speed": 3}}]})"))
                .bytes};
        std::mt19937 random(7);
        int read = 0;
        for (int round = 0; round < 6000; ++round) {
            std::string text = samples[round % samples.size()];
            const std::size_t at = random() % text.size();
            const std::string_view pieces = "\"\\()[]{},=;\n 0-./";
            text.replace(at, random() % 3 == 0 ? random() % 40 : 0, 1,
                         pieces[random() % pieces.size()]);
            if (const Result<LoadedScene> loaded = importGodot({text, nowhere})) {
                // Only Camber's own keys, which the damage may have left stale, can change.
                const QRegularExpression keys(
                    R"(\[sub_resource type="(Animation|GDScript)[^\0]*?(?=\[node)|\[node name="CamberTiming[^\0]*)");
                const std::string saved = updated(loaded->scene, text).bytes;
                if (saved != text) {
                    QCOMPARE(shown(saved).remove(keys).trimmed(),
                             shown(text).remove(keys).trimmed());
                    QCOMPARE(shown(updated(imported(saved).scene, saved).bytes), shown(saved));
                }
                ++read;
            }
        }
        QVERIFY(read > 500);
    }
};

CAMBER_TEST(TestGodotImport)
#include "test_godot_import.moc"
