// Godot 3 itself loads what Camber writes, and plays it for 30 seconds.
#include "core/sim/simulation.h"
#include "tests/godot/levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace camber;
using namespace camber::test;

namespace {

const QString circuit = R"({"type": "Path3D", "name": "Rail",
  "properties": {"closed": true, "upVectorEnabled": true, "position": [3, 0, 1], "rotation": [0, 0.6, 0]},
  "points": [
    {"position": [0, 0, 0], "in": [0, 0, 20], "out": [0, 0, -20]},
    {"position": [60, 5, 0], "in": [0, 0, -20], "out": [0, 0, 9], "tilt": 0.2},
    {"position": [35, 2, 18], "in": [12, 0, 0], "out": [-8, 0, 0]}],
  "markers": [%2], "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {%1}}]})";

const QString ramp = R"({"type": "Path3D", "name": "Ramp",
  "points": [{"position": [0, 0, 0], "out": [0, 0, -6]}, {"position": [10, -3, -10], "in": [-6, 0, 0]}],
  "markers": [%2], "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {%1}}]})";

const QString bend = R"({"type": "Path3D", "name": "Bend", "properties": {"bakeInterval": 0.1},
  "points": [{"position": [0, 0, 0], "out": [0, 0, -12]}, {"position": [20, 0, -20], "in": [-12, 0, 0]}],
  "markers": [%2], "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {%1},
    "children": [{"type": "Camera3D", "name": "Eye", "properties": {"position": [0.5, 2, 1]}}]}]})";

const QString oval = R"({"type": "Path2D", "name": "Oval", "properties": {"closed": true},
  "points": [{"position": [0, 0], "in": [0, 150], "out": [0, -150]},
             {"position": [600, 40], "in": [0, -200], "out": [0, 200]}],
  "markers": [%2], "children": [{"type": "PathFollow2D", "name": "Car", "properties": {%1}}]})";

/// Returns all that Godot printed.
QByteArray runInGodot3(const QString& godot, const std::string& level)
{
    const GodotFolder folder;
    folder.write("project.godot", "config_version=4\n");
    folder.write("level.tscn", level);
    folder.write("report.gd", savedByGodot("report.gd"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(home, shown(folder.path(".")));
    environment.insert("LANG", "en"); // It reports the C locale as an error.
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(godot,
                  {"--path", shown(folder.path(".")), "--fixed-fps", "60", "-s", "report.gd"});
    process.waitForFinished(30'000);
    return process.readAll();
}

} // namespace

class TestGodotEngine : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_godot = QStandardPaths::findExecutable("godot3-server");
        if (m_godot.isEmpty())
            QSKIP("godot3-server is not installed.");
    }

    void followersKeepTheirTiming_data()
    {
        QTest::addColumn<QString>("nodes");
        const QString limits =
            R"("maxAcceleration": 3, "maxBraking": 4, "maxLateralAcceleration": 5)";
        const QString stops =
            R"({"name": "a", "at": 0.4, "wait": 1.5}, {"name": "b", "at": 0.7, "speed": 2})";
        QTest::newRow("steady laps") << circuit.arg(R"("speed": 14, "progress": 20)", "");
        QTest::newRow("laps from rest") << circuit.arg(R"("speed": 18, )" + limits, "");
        QTest::newRow("backwards, with a wait")
            << circuit.arg(R"("speed": -25)", R"({"name": "a", "at": 1, "wait": 2})");
        QTest::newRow("one trip") << ramp.arg(R"("speed": 5, "endMode": "Stop", )" + limits, stops);
        QTest::newRow("a duration") << ramp.arg(R"("duration": 7, "endMode": "Stop")", stops);
        QTest::newRow("ping-pong")
            << ramp.arg(R"("speed": 6, "endMode": "PingPong", "progress": 3)", "");
        QTest::newRow("a lift") << ramp.arg(
            R"("speed": 6, "endMode": "PingPong", "processCallback": "Physics", )" + limits,
            R"({"name": "a", "at": 0, "wait": 1}, {"name": "b", "at": 1, "wait": 2})");
        QTest::newRow("an open loop") << ramp.arg(R"("speed": 3.3, "progress": 5)",
                                                  R"({"name": "b", "at": 1, "wait": 0.71})");
        QTest::newRow("offsets and a camera")
            << bend.arg(R"("speed": 1, "endMode": "Stop", "hOffset": 0.8, "vOffset": 1)", "");
        QTest::newRow("2D") << oval.arg(R"("speed": 250, "sideOffset": 10)",
                                        R"({"name": "a", "at": 0.4, "wait": 1.5})");
        QTest::newRow("a track") << ramp.arg(R"("endMode": "Stop")", "")
                                        + R"(, {"type": "Animation",
            "name": "Shot", "tracks": [{"node": "Ramp/Cart", "property": "progressRatio", "keys": [
            {"time": 1, "value": 0, "easing": "in_out_sine"}, {"time": 6, "value": 1}]}]})";
    }
    void followersKeepTheirTiming()
    {
        QFETCH(QString, nodes);
        const Scene scene = sceneOf(nodes.toStdString());
        const std::string level = exported(scene, 3).bytes;
        QCOMPARE(shown(sceneToText(imported(level).scene)), shown(sceneToText(scene)));
        QCOMPARE(shown(updated(scene, level).bytes), shown(level));
        const QByteArray output = runInGodot3(m_godot, level);
        QVERIFY2(!output.contains("ERROR"), output.left(2000).constData());

        const double metre = scene.mainDimension() == 2 ? 100 : 1;
        Simulation simulation(scene, {});
        int lengths = 0;
        double furthest = 0;
        for (const QByteArray& line : output.split('\n')) {
            const QJsonDocument report = QJsonDocument::fromJson(line);
            if (!report.isObject())
                continue;
            const NodeId id = idOf(scene, report["node"].toString().toStdString());
            if (report["length"].isDouble()) {
                const double length = simulation.cache().baked(id).length();
                COMPARE_NEAR(report["length"].toDouble(), length, 1e-3 * length);
                ++lengths;
                continue;
            }
            while (simulation.steps() < report["frame"].toInt())
                simulation.step();
            const QJsonValue at = report["at"];
            const Vec3 place(at[0].toDouble(), at[1].toDouble(), at[2].toDouble());
            const double apart =
                (place - simulation.cache().toWorld(id).translation()).norm() / metre;
            QVERIFY2(apart <= 0.02, (line + " is off by " + QByteArray::number(apart)).constData());
            furthest = std::max(furthest, apart);
        }
        QCOMPARE(lengths, 1);
        QCOMPARE(simulation.steps(), 1800);
        qInfo("At most %.1f mm apart.", 1000 * furthest);
    }

    void loadsEveryKindOfNodeAndAnUpdatedLevel()
    {
        const std::string level = savedByGodot("godot3_scene.tscn");
        Scene scene =
            sceneOf(R"({"type": "Path3D", "name": "Rail", "properties": {"upVectorEnabled": true},
              "points": [{"position": [0, 0, 0]}, {"position": [3, 4, 0]}]},
            {"type": "River3D", "name": "a.b \"ü\"\n\\", "points": [{"position": [0, 0, 0]}, {"position": [7, 0, 0]}]},
            {"type": "Shape3D", "name": "Ball", "properties": {"shape": "Sphere"}},
            {"type": "Shape3D", "name": "Crate"},
            {"type": "CharacterBody3D", "name": "Hero", "children": [
              {"type": "Shape3D", "name": "Body", "properties": {"shape": "Capsule"}}]},
            {"type": "Area2D", "name": "Goal", "children": [{"type": "Shape2D", "name": "Net"}]})");
        // Without a renderer, Godot complains of any mesh at all.
        const QRegularExpression noRenderer(R"(ERROR.*\n.*(rasterizer_dummy|core/rid)\.h.*\n)");
        const QByteArray output =
            QString(runInGodot3(m_godot, updated(scene, level).bytes)).remove(noRenderer).toUtf8();
        QVERIFY2(!output.contains("ERROR") && !output.contains("WARNING"),
                 output.left(2000).constData());
        QMap<QString, double> lengths;
        for (const QByteArray& line : output.left(5000).split('\n')) {
            if (const QJsonDocument report = QJsonDocument::fromJson(line);
                report["length"].isDouble())
                lengths[report["node"].toString()] = report["length"].toDouble();
        }
        QCOMPARE(lengths.size(), 3);
        COMPARE_NEAR(lengths["Rail"], 5.0, 0.005);
        COMPARE_NEAR(lengths["a_b _ü__\\"], 7.0, 0.007);
    }

private:
    QString m_godot;
};

CAMBER_TEST(TestGodotEngine)
#include "test_godot_engine.moc"
