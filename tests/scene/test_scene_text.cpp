#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>

namespace camber {

using namespace test;

class TestSceneText : public QObject {
    Q_OBJECT

    static QString saved(const Scene& scene) { return QString::fromStdString(sceneToText(scene)); }

private slots:
    void writesOnePointALineAndNoDefaults()
    {
        const Scene scene = sceneOf(R"({"children": [{"name": "Cart", "type": "PathFollow3D",
            "properties": {"speed": 7.0, "progress": 0, "rotationMode": "oriented"}}],
            "points": [{"position": [0, 70, -0.0], "out": [0, 0, -2e1]},
                       {"tilt": 0.2, "position": [60, 75, 0], "mode": "Auto"}],
            "name": "Rail", "type": "Path3D", "properties": {"closed": true}})");
        QCOMPARE(saved(scene), R"({
  "format": "camber",
  "version": 1,
  "nodes": [
    {
      "type": "Path3D", "name": "Rail",
      "properties": {"closed": true},
      "points": [
        {"position": [0, 70, 0], "out": [0, 0, -20]},
        {"position": [60, 75, 0], "mode": "Auto", "tilt": 0.2}
      ],
      "children": [
        {
          "type": "PathFollow3D", "name": "Cart",
          "properties": {"speed": 7, "rotationMode": "Oriented"}
        }
      ]
    }
  ]
}
)");
    }

    void keepsWhatItDoesNotKnow()
    {
        const Result<LoadedScene> loaded =
            sceneFromText(R"({"format": "camber", "studio": {"b": 1, "a": [null]}, "nodes": [
            {"type": "Spawner", "name": "S", "points": "many", "properties": {"scale": 3, "position": [1, 2, 3]},
             "children": [{"type": "Path2D", "name": "P", "metadata": {"id": 12345678901234567890},
                           "properties": {"mood": "calm"}, "markers": [{"name": "gate", "at": 0.50, "hue": 0.50}],
                           "points": [{"position": [0, 0]}, {"position": [1, 0], "channels": {"fov": 1.2}}]}]}]})");
        QVERIFY(loaded);
        const QString text = saved(loaded->scene);
        for (const char* kept :
             {R"("studio": {"b": 1, "a": [null]})", R"("type": "Spawner")", R"("points": "many")",
              R"({"position": [1, 2, 3], "scale": 3})", R"({"id": 12345678901234567890})",
              R"("mood": "calm")", R"({"name": "gate", "at": 0.5, "hue": 0.50})",
              R"({"position": [1, 0], "channels": {"fov": 1.2}})"})
            QVERIFY2(text.contains(kept), kept);
        QCOMPARE(saved(sceneFromText(text.toStdString())->scene), text);
    }

    void aPointsOtherKeysGoWithIt()
    {
        Scene scene = sceneOf(R"({"type": "Path3D", "name": "P", "points": [{"position": [0, 0, 0]},
            {"position": [1, 0, 0], "metadata": "mine"}, {"position": [2, 0, 0]}, {"position": [3, 0, 0]}]})");
        Path& path = *scene.node(idOf(scene, "P")).as<Path>();
        splitSegment(path, 0, 0.5);
        reversePath(path);
        removePoints(path, std::array{0});
        insertPoint(path, 0, {.position = {9, 9, 9}});
        makeFirstPoint(path, 1);
        const QStringList lines = saved(scene).split('\n').filter("mine");
        QCOMPARE(lines.size(), 1);
        QVERIFY(lines.front().contains(R"("position": [1, 0, 0])"));
    }

    void namesStayText()
    {
        Scene scene;
        const std::string name = "\"<b>&\\\n\t=é";
        scene.add(NodeId::Root, {.name = name});
        const Scene again = sceneFromText(sceneToText(scene))->scene;
        QCOMPARE(again.node(again.root().children.front()).name, name);
    }

    void aRatioIsReadAndNeverSaved()
    {
        const Scene scene =
            sceneOf(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [8, 0, 0]}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {"progressRatio": 0.25}}]})");
        COMPARE_NEAR(scene.node(idOf(scene, "P/F")).as<Follower>()->progress, 2.0, 1e-12);
        QVERIFY(!saved(scene).contains("Ratio"));
    }

    void filesAreNamedRelativeToTheScene()
    {
        const std::string text = sceneText(
            R"({"type": "Terrain3D", "name": "T", "properties": {"heightmap": "..\\maps\\a.png"}},
            {"type": "Backdrop3D", "name": "B", "properties": {"file": "C:\\level.glb"}})");
        const Scene scene = sceneFromText(text, "/game/levels")->scene;
        QCOMPARE(scene.node(idOf(scene, "T")).as<Terrain>()->heightmap, "/game/maps/a.png");
        QVERIFY(sceneToText(scene, "/game/levels").find(R"("../maps/a.png")") != std::string::npos);
        QVERIFY(sceneToText(scene, "/game").find(R"("maps/a.png")") != std::string::npos);
        QVERIFY(sceneToText(scene, "/game").find(R"("C:/level.glb")") != std::string::npos);
    }

    void aNameWithASchemeIsSavedAsItCame()
    {
        const std::string text =
            sceneText(R"({"type": "Enemy", "properties": {"script": "res://ai/guard.gd"}})");
        QVERIFY(sceneToText(sceneFromText(text, "/game/levels")->scene, "/game")
                    .find(R"("res://ai/guard.gd")")
                != std::string::npos);
    }

    void nullIsTheDefaultInListsToo()
    {
        const Result<LoadedScene> loaded = sceneFromText(R"({"format": "camber", "version": null,
            "exports": [{"file": "a.csv", "format": null, "options": null}],
            "nodes": [{"type": "Animation", "name": "A", "tracks": [{"node": "A", "property": "loop",
                       "keys": [{"time": 0, "value": true, "easing": null}]}]}]})");
        QVERIFY(loaded);
        const Scene& scene = loaded->scene;
        QCOMPARE(scene.node(idOf(scene, "A")).as<Animation>()->tracks[0].keys[0].easing,
                 TrackKey().easing);
    }

    void aFaultFarIntoAFileHasItsPlace()
    {
        std::string points;
        for (int i = 0; i < 3000; ++i)
            points += "{\"tilt\": null, \"é\": 1},\r\n";
        const Result<LoadedScene> loaded =
            sceneFromText(R"({"format": "camber", "nodes": [{"type": "Path3D", "points": [)"
                          + points + R"({"tilt": "x"}]}]})");
        QVERIFY(!loaded);
        QCOMPARE(loaded.error().place.line, 3001);
        QCOMPARE(loaded.error().place.column, 10);
    }

    void refusesWrongValues_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<QString>("cause");
        const auto property = [](const char* type, const char* json) {
            return QString(R"({"type": "%1", "properties": {%2}})").arg(type, json);
        };
        QTest::newRow("text for a number")
            << property("PathFollow3D", R"("speed": "7")") << "\"speed\" must be a number";
        QTest::newRow("unknown choice")
            << property("PathFollow3D", R"("endMode": "Bounce")") << "\"PingPong\"";
        QTest::newRow("zero interval") << property("Path3D", R"("bakeInterval": 0)") << "between";
        QTest::newRow("fov in degrees") << property("Camera3D", R"("fov": 60)") << "between";
        QTest::newRow("fractional seed")
            << property("Terrain3D", R"("seed": 1.5)") << "whole number";
        QTest::newRow("colour") << property("Path3D", R"("color": "blue")") << "#61a6fa";
        QTest::newRow("2D vector in 3D")
            << R"({"type": "Path3D", "points": [{"position": [1, 2]}]})" << "list of 3";
        QTest::newRow("too far out")
            << R"({"type": "Path3D", "points": [{"position": [2e9, 0, 0]}]})" << "1000000000";
        const QString longPath = R"({"type": "Path3D", "points": [{}, {"position": [7e5, 0, 0]}]})";
        QTest::newRow("too many samples") << QStringList(6, longPath).join(',') << "20000000";
    }

    void refusesWrongValues()
    {
        QFETCH(QString, node);
        QFETCH(QString, cause);
        const Result<LoadedScene> loaded = sceneFromText(sceneText(node.toStdString()));
        QVERIFY(!loaded);
        const QString message = QString::fromStdString(loaded.error().message.english());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    /// Saved scenes leave defaults out, so changing one would change those scenes.
    void defaultsNeverChange()
    {
        QString listing;
        for (const NodeTypeInfo& type : nodeTypes()) {
            listing += QString::fromStdString(std::string(type.name));
            for (const Property& property : type.properties)
                listing += QString::fromStdString(' ' + std::string(property.key) + '='
                                                  + toJson(property.get(type.defaults)));
            listing += '\n';
        }
        QFile file(sourceFile("tests/data/defaults.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = listing.split('\n');
        for (const QString& line :
             QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts)) {
            const QString type = line.section(' ', 0, 0);
            const QString now = lines.filter(QRegularExpression('^' + type + ' ')).value(0) + ' ';
            QVERIFY2(now.contains(' ' + line.section(' ', 1) + ' '),
                     qPrintable(line + " is not in: " + now));
        }
    }

    void findsNodesByPath()
    {
        const Scene scene = sceneOf(R"({"type": "Node3D", "name": "A", "children": [
            {"type": "Node3D", "name": "B"}, {"type": "Node3D", "name": "C"}]})");
        const NodeId b = idOf(scene, "A/B");
        QCOMPARE(scene.pathOf(b), "A/B");
        QVERIFY(scene.find("../C", b) == idOf(scene, "A/C"));
        QVERIFY(scene.find("./B", idOf(scene, "A")) == b);
        QVERIFY(!scene.find("B") && !scene.find("../../..", b) && !scene.find(""));
    }
};

CAMBER_TEST(TestSceneText)

} // namespace camber

#include "test_scene_text.moc"
