#include "tests/godot/levels.h"

#include <QRegularExpression>

using namespace camber;
using namespace camber::test;

namespace {

/// Asymmetric, banked and closed, with all that Godot lacks.
const std::string loopWithBank = R"({"type": "Path3D", "name": "Rail",
  "properties": {"closed": true, "upVectorEnabled": true, "tiltInterpolation": "Smooth",
                 "position": [1, 2, 3], "rotation": [0.1, 4, 0.3], "scale": [-1, 2, 1],
                 "color": "#123456", "minTurnRadius": 3},
  "points": [
    {"position": [0, 0, 0], "in": [0, 0, 4], "out": [0, 0, -4], "mode": "Auto", "tilt": 0.1},
    {"position": [12, 3, -9], "in": [-3, 0, -1], "out": [6, 0, 2], "width": 7, "tilt": -0.7,
     "channels": {"fov": 1.2}},
    {"position": [17, 1, 6], "in": [1, 0, -2], "out": [-1, 0, 2], "metadata": {"lap": 1}}],
  "markers": [{"name": "gate", "at": 1.5, "wait": 2}, {"name": "line", "at": 3}],
  "metadata": {"note": "a \"b\"\n\\c"},
  "children": [{"type": "PathFollow3D", "name": "Cart",
    "properties": {"speed": 7, "endMode": "PingPong", "rotationMode": "Oriented", "hOffset": 1},
    "children": [{"type": "Camera3D", "name": "Eye", "properties": {"fov": 1.3, "position": [1, 2, 3]}}]}]})";

const std::string everythingElse = R"(
  {"type": "WaypointPath3D", "name": "Patrol", "markers": [{"name": "m", "at": 2.5}], "children": [
    {"type": "Node3D", "name": "A"},
    {"type": "PathFollow3D", "name": "Guard", "properties": {"rotationMode": "Y", "progress": 2}},
    {"type": "Node3D", "name": "B", "properties": {"position": [4, 0, 0]}},
    {"type": "Node3D", "name": "C", "properties": {"position": [4, 0, 5]}}]},
  {"type": "River3D", "name": "=a.b:\"c\"\n<i>%1", "points": [{"position": [0, 0, 0], "depth": 3}]},
  {"type": "Node3D", "name": "=a_b__c__<i>_1"},
  {"type": "Terrain3D", "name": "Ground", "properties": {"heightmap": "/nowhere/art/h.png"}},
  {"type": "AnimatableBody3D", "name": "Lift", "children": [
    {"type": "Shape3D", "name": "Deck", "properties": {"size": [2, 0.5, 3]}}]},
  {"type": "Shape3D", "name": "Ball", "properties": {"shape": "Sphere", "visible": false}},
  {"type": "Path2D", "name": "Square", "properties": {"closed": true, "rotation": 7},
   "points": [{"position": [0, 0]}, {"position": [5, 0]}, {"position": [5, 5]}, {"position": [0, 5]}],
   "children": [
     {"type": "PathFollow2D", "name": "Car", "properties": {"sideOffset": 2, "vOffset": 1}},
     {"type": "PathFollow2D", "name": "Sign",
      "properties": {"rotates": false, "rotation": 0.5, "hOffset": 2, "locked": true}},
     {"type": "Spawner", "name": "Foreign", "properties": {"rate": 2}}]})";

const QString oneFollower = R"({"type": "Path3D", "name": "P",
  "points": [{"position": [0, 0, 0], "out": [5, 0, 0]}, %1],
  "children": [{"type": "PathFollow3D", "name": "F", "properties": {%2}}]})";

/// Without what differs from one save to the next.
QString essenceOf(const std::string& text)
{
    return shown(text)
        .remove("; Written by Camber.\n")
        .remove(QRegularExpression(R"( unique_id=\d+|(?<=Curve[23]D)_\w{5})"));
}

} // namespace

class TestGodotExport : public QObject {
    Q_OBJECT

private slots:
    void everythingComesBack_data()
    {
        QTest::addColumn<int>("version");
        QTest::newRow("Godot 4") << 4;
        QTest::newRow("Godot 3") << 3;
    }
    void everythingComesBack()
    {
        QFETCH(int, version);
        const Scene scene = sceneOf(loopWithBank + ',' + everythingElse);
        const Exported result = exported(scene, version);
        const LoadedScene back = imported(result.bytes);
        QCOMPARE(said(back), "");
        QCOMPARE(shown(sceneToText(back.scene)).split('\n'), shown(sceneToText(scene)).split('\n'));
        QCOMPARE(shown(updated(back.scene, result.bytes).bytes), shown(result.bytes));
        QCOMPARE(shown(updated(scene, result.bytes).bytes), shown(result.bytes));
        QVERIFY(writtenByCamber(result.bytes));
        for (const char* loss :
             {"no smooth tilt", "rivers", "empty nodes", "does not allow these names"})
            VERIFY_HOLDS(said(result), loss);
        QCOMPARE(said(result).contains("Markers and channels"), version == 3);
    }

    void godotAloneHasTheSamePlaces_data() { everythingComesBack_data(); }
    void godotAloneHasTheSamePlaces()
    {
        QFETCH(int, version);
        const Scene scene = sceneOf(loopWithBank + ',' + everythingElse);
        const Scene bare =
            imported(shown(exported(scene, version).bytes).replace("camber", "other").toStdString())
                .scene;
        const SceneCache cache = cacheOf(scene);
        const SceneCache bareCache = cacheOf(bare);
        for (const char* path : {"Rail", "Patrol", "Square"})
            COMPARE_NEAR(bareCache.baked(idOf(bare, path)).length(),
                         cache.baked(idOf(scene, path)).length(), 1e-9);
        for (const char* path : {"Rail/Cart/Eye", "Patrol/Guard", "Square/Car", "Square/Sign"}) {
            COMPARE_NEAR(bareCache.toWorld(idOf(bare, path)).matrix(),
                         cache.toWorld(idOf(scene, path)).matrix(), 1e-6);
        }
        QCOMPARE(bare.curveOf(idOf(bare, "Square")).pointCount(), 5);
    }

    void writesAsGodotDoes_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"godot4_curve3d.tres", "godot4_curve2d.tres",
                                 "godot3_curve3d.tres", "godot3_curve2d.tres"})
            QTest::newRow(name) << name;
    }
    void writesAsGodotDoes()
    {
        QFETCH(QString, name);
        const std::string saved = savedByGodot(name.toStdString());
        const std::string file = "/nowhere/" + name.toStdString();
        QVERIFY(!writtenByCamber(saved));
        QCOMPARE(essenceOf(exported(imported(saved, file).scene, name[5].digitValue(), file).bytes),
                 shown(saved));
    }

    void writesScenesAsGodot4Does()
    {
        const std::string saved = savedByGodot("godot4_scene.tscn");
        // Camber works out followers' poses a little differently, and does not face them backwards.
        const QRegularExpression poses(
            R"((transform = Transform3D\(-?0\.|position = Vector2\(39|rotation = 0\.38|use_model|[hv]_offset).*\n)");
        // So one of them gets a player that puts it in its place.
        const QRegularExpression player(
            R"((\[sub_resource type="Animation|\[node name="CamberTiming")(.+\n)+\n)");
        QCOMPARE(essenceOf(exported(imported(saved).scene).bytes)
                     .remove(poses)
                     .remove(player)
                     .split('\n'),
                 essenceOf(replaced(saved, "1, 0.5, 0, 1", "1, 0.501961, 0, 1"))
                     .remove(poses)
                     .split('\n'));
    }

    void swapsTheRotationModes_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("lines");
        QTest::newRow("None") << "None" << "rotation_mode = 0\n";
        QTest::newRow("Y") << "Y" << "rotation_mode = 1\ntilt_enabled = false\n";
        QTest::newRow("XY") << "XY" << "rotation_mode = 2\ntilt_enabled = false\n";
        QTest::newRow("XYZ") << "XYZ" << "rotation_mode = 4\n";
        QTest::newRow("Oriented") << "Oriented" << "";
    }
    void swapsTheRotationModes()
    {
        QFETCH(QString, mode);
        QFETCH(QString, lines);
        const Scene scene =
            sceneOf(R"({"type": "PathFollow3D", "name": "F", "properties": {"rotationMode": ")"
                    + mode.toStdString() + "\"}}");
        const std::string bytes = exported(scene).bytes;
        QCOMPARE(shown(bytes).section("parent=\".\"]\n", 1).section("metadata", 0, 0), lines);
        QCOMPARE(sceneToText(imported(bytes).scene), sceneToText(scene));
    }

    void aSteadyFollowerTakesTwoKeys()
    {
        const QString text = shown(exported(sceneOf(R"({"type": "Path3D", "name": "P",
            "points": [{"position": [0, 0, 0]}, {"position": [10, 0, 0]}], "children": [
            {"type": "PathFollow3D", "name": "F", "properties": {"speed": 4}}]})"))
                                       .bytes);
        VERIFY_HOLDS(text, "length = 2.5\nloop_mode = 1\n");
        VERIFY_HOLDS(text, "NodePath(\".:progress\")");
        VERIFY_HOLDS(text, "\"times\": PackedFloat32Array(0, 2.5)");
        VERIFY_HOLDS(text, "\"values\": [0.0, 10.0]");
        VERIFY_HOLDS(text,
                     "type=\"AnimationPlayer\" parent=\"P/F\"]\nlibraries = {\n\"\": SubResource(");
        VERIFY_HOLDS(text, "autoplay = \"travel\"");
        QVERIFY(text.indexOf("type=\"Animation\"") < text.indexOf("type=\"AnimationLibrary\""));
    }

    void onlyWhatGodotWouldPoseOtherwiseGetsKeys_data()
    {
        QTest::addColumn<QString>("last");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("tracks");
        const QString banked = R"({"position": [20, 3, 9], "in": [0, 0, -5], "tilt": 0.5})";
        const QString corner = R"({"position": [9, 0, 0]}, {"position": [9, 0, 9]})";
        QTest::newRow("a bend") << banked << R"("speed": 4, "hOffset": 1)" << "progress";
        QTest::newRow("standing") << corner << R"("progress": 4)" << "";
        QTest::newRow("a corner") << corner << R"("speed": 4)" << "progress quaternion";
        QTest::newRow("beside a corner")
            << corner << R"("speed": 4, "hOffset": 1)" << "progress position quaternion";
        QTest::newRow("mirrored") << banked << R"("speed": 4, "scale": [1, -1, 1])"
                                  << "progress scale quaternion";
    }
    void onlyWhatGodotWouldPoseOtherwiseGetsKeys()
    {
        QFETCH(QString, last);
        QFETCH(QString, settings);
        QFETCH(QString, tracks);
        const Exported result = exported(sceneOf(oneFollower.arg(last, settings).toStdString()));
        QStringList found;
        const QRegularExpression path(R"re(path = NodePath\("\.:(\w+)"\))re");
        for (const QRegularExpressionMatch& match : path.globalMatch(shown(result.bytes)))
            found << match.captured(1);
        QCOMPARE(found.join(' '), tracks);
        QCOMPARE(said(result), "");
    }

    void keysAreRewrittenOnlyWhenTheirSourceChanges()
    {
        const std::string text =
            exported(sceneOf(oneFollower.arg(R"({"position": [10.1, 0, 0]})", R"("speed": 4)")
                                 .toStdString()))
                .bytes;
        // Godot saves in single precision, and someone adds a track and slows the whole down.
        std::string tuned = replaced(text, "10.1, 0, 0)", "10.100000381, 0, 0)");
        tuned = replaced(tuned, "length = 2.525", "length = 3.0");
        tuned = replaced(tuned, "metadata/camber = \"",
                         "tracks/1/type = \"method\"\ntracks/1/path = NodePath(\"Horn\")\n"
                         "metadata/camber = \"");
        tuned = replaced(tuned, "autoplay = \"travel\"\n", "");
        QCOMPARE(shown(updated(imported(tuned).scene, tuned).bytes), shown(tuned));

        const std::string bent = replaced(tuned, "10.100000381, 0, 0)", "-3, 0, 0)");
        const QString saved = shown(updated(imported(bent).scene, bent).bytes);
        QVERIFY(!saved.contains("length = 3.0") && !saved.contains("autoplay"));
        VERIFY_HOLDS(saved, "tracks/2/type = \"method\"");
        VERIFY_HOLDS(saved, "tracks/2/path = NodePath(\"Horn\")");

        Scene straight = imported(text).scene;
        const QString again = shown(updated(straight, saved.toStdString()).bytes);
        VERIFY_HOLDS(again, "tracks/1/path = NodePath(\"Horn\")");
        QVERIFY(!again.contains("tracks/2") && !again.contains("quaternion"));

        const std::string without = text.substr(0, text.find("\n[node name=\"CamberTiming\""));
        QCOMPARE(shown(updated(straight, without).bytes), shown(without));
    }

    void aLapMayPassMoreMarkersThanAStepReports()
    {
        Scene scene =
            sceneOf(oneFollower.arg(R"({"position": [40, 0, 0]})", R"("speed": 4)").toStdString());
        for (int i = 0; i < 25'000; ++i)
            curveAt(scene, "P")
                .addMarker({.name = "m", .at = i / 25'000.0, .wait = i == 20'000 ? 3.0 : 0});
        VERIFY_HOLDS(shown(exported(scene).bytes).left(3000), "length = 13.0\nloop_mode = 1\n");
    }

    void motionThatNeverRepeatsIsReported()
    {
        const std::string ride =
            oneFollower.arg(R"({"position": [40, 0, 0]})", R"("speed": 0.4)").toStdString();
        const auto blinking = [&](const std::string& seconds) {
            return exported(sceneOf(ride + R"(, {"type": "Animation", "name": "A", "properties":
                {"loop": true, "length": )"
                                    + seconds + R"(}, "tracks": [{"node": "P/F", "property":
                "visible", "keys": [{"time": 0, "value": true}, {"time": 1, "value": false}]}]})"));
        };
        VERIFY_HOLDS(shown(blinking("40").bytes), "length = 200.0\n");
        QCOMPARE(said(blinking("40")), "");
        VERIFY_HOLDS(said(blinking("41.37")), "too long to repeat");
    }

    void aSegmentThatGodotCannotBakeIsSplit_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("points");
        QTest::newRow("a teardrop") << R"("type": "Path3D", "points": [{"position": [-9, 0, 0]},
            {"position": [0, 0, 0], "out": [30, 0, -30], "tilt": 1},
            {"position": [0, 0, 0], "in": [-30, 0, -30]}, {"position": [9, 0, 0]}])"
                                    << 5;
        QTest::newRow("long and closed") << R"("type": "Path3D", "properties": {"closed": true},
            "points": [{"position": [0, 0, 0]}, {"position": [9, 0, 0]}, {"position": [9, 0, 2000]}])"
                                         << 17;
        QTest::newRow("2D") << R"("type": "Path2D", "properties": {"closed": true}, "points": [
            {"position": [0, 0]}, {"position": [9, 0]}, {"position": [9, 30000]}])"
                            << 18;
    }
    void aSegmentThatGodotCannotBakeIsSplit()
    {
        QFETCH(QString, path);
        QFETCH(int, points);
        Scene scene = sceneOf(R"({"name": "P", )" + path.toStdString() + '}');
        const double length = cacheOf(scene).baked(idOf(scene, "P")).length();
        for (const std::string file : {"/nowhere/P.tscn", "/nowhere/P.tres"}) {
            const std::string text = exported(scene, 4, file).bytes;
            QCOMPARE(shown(sceneToText(imported(text, file).scene)), shown(sceneToText(scene)));
            Scene bare = imported(shown(text).replace("camber", "other").toStdString(), file).scene;
            QCOMPARE(curveAt(bare, "P").pointCount(), points);
            COMPARE_NEAR(cacheOf(bare).baked(idOf(bare, "P")).length(), length, 1e-6 * length);
        }
    }

    void piecesAreJoinedBesideAnEditInGodot()
    {
        const std::string text = exported(sceneOf(R"({"type": "Path3D", "name": "P", "points": [
            {"position": [-9, 0, 0]}, {"position": [0, 0, 0], "out": [30, 0, -30]},
            {"position": [0, 0, 0], "in": [-30, 0, -30]}]})"))
                                     .bytes;
        Scene beside = imported(replaced(text, "0, -9, 0, 0,", "0, -7, 1, 0,")).scene;
        QCOMPARE(curveAt(beside, "P").pointCount(), 3);
        QCOMPARE(curveAt(beside, "P").point(1).out, Vec3(30, 0, -30));
        Scene within = imported(replaced(text, "0, 0, -22.5", "0, 4, -22.5")).scene;
        QCOMPARE(curveAt(within, "P").pointCount(), 4);
        QCOMPARE(curveAt(within, "P").point(2).position, Vec3(0, 4, -22.5));
    }

    void whatWasEditedInGodotWins()
    {
        Scene scene = sceneOf(loopWithBank + ',' + everythingElse);
        std::string text = exported(scene).bytes;
        // A point goes in at the start, a follower stops swaying, and a waypoint's curve is bent.
        text = replaced(text, "PackedVector3Array(0, 0, 4,",
                        "PackedVector3Array(0, 0, 0, 0, 0, 0, -5, 0, 9, 0, 0, 4,");
        text = replaced(text, "PackedFloat32Array(0.1,", "PackedFloat32Array(0, 0.1,");
        text = replaced(text, "point_count = 3", "point_count = 4");
        text = replaced(text, "h_offset = 1.0\nloop = false", "h_offset = 0.25");
        text = replaced(text, ", 4, 0, 5),\n\"tilts\"", ", 4, 1, 5),\n\"tilts\"");
        text = replaced(text, "[node name=\"Ball\"", "[node name=\"Globe\"");
        LoadedScene back = imported(text);

        const Curve3D& rail = curveAt(back.scene, "Rail");
        QCOMPARE(rail.pointCount(), 4);
        QCOMPARE(rail.point(0).position, Vec3(-5, 0, 9));
        QCOMPARE(rail.point(2).width, 7);
        QCOMPARE(rail.pointChannel(2, "fov"), 1.2);
        QCOMPARE(rail.markers().front().at, 2.5);
        QVERIFY(rail.point(1).mode != HandleMode::Auto);
        const Follower& cart = *nodeAt(back.scene, "Rail/Cart").as<Follower>();
        QVERIFY(cart.hOffset == 0.25 && cart.endMode == EndMode::Loop && cart.speed == 7);
        QCOMPARE(nodeAt(back.scene, "Patrol").type, NodeType::Path3D);
        QCOMPARE(curveAt(back.scene, "Patrol").point(2).position, Vec3(4, 1, 5));
        QVERIFY(back.scene.find("Globe"));
        VERIFY_HOLDS(said(back), "\"Rail\" has been reshaped in Godot");
    }

    void aLoopThatWasOpenedInGodotStaysOpen()
    {
        const std::string text = exported(sceneOf(everythingElse)).bytes;
        Scene back =
            imported(replaced(text, "0, 5, 0, 0, 0, 0, 0, 0)", "0, 5, 0, 0, 0, 0, 0, 1)")).scene;
        QVERIFY(!curveAt(back, "Square").closed());
        QCOMPARE(curveAt(back, "Square").pointCount(), 5);
    }

    void olderGodot4GetsNoClosedFlag()
    {
        const GodotFolder folder;
        folder.write("project.godot", "config/features=PackedStringArray(\"4.2\", \"Mobile\")\n");
        const std::string text = exported(sceneOf(loopWithBank), 4, folder.path("a.tscn")).bytes;
        QVERIFY(!shown(text).contains("closed = "));
        VERIFY_HOLDS(shown(text), "point_count = 4");
        QCOMPARE(sceneToText(imported(text).scene), sceneToText(sceneOf(loopWithBank)));
    }

    void oneNodeOrOneCurve()
    {
        Scene scene = sceneOf(loopWithBank + ',' + everythingElse);
        QCOMPARE(imported(exported(scene, 4, nowhere, idOf(scene, "Lift")).bytes).scene.nodeCount(),
                 2);
        const Exported curve = exported(scene, 3, "/nowhere/Rail.TRES");
        VERIFY_HOLDS(said(curve), "holds one path");
        VERIFY_HOLDS(said(curve), "has no transform");
        Scene back = imported(curve.bytes, "/nowhere/Rail.TRES").scene;
        QVERIFY(nodeAt(back, "Rail").data == nodeAt(scene, "Rail").data);
        QVERIFY(!exportGodot4({Scene(), {}, {}, "/nowhere/a.tres"}));
    }
};

CAMBER_TEST(TestGodotExport)
#include "test_godot_export.moc"
