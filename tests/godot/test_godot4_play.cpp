// Godot 4 itself plays what Camber writes, and each scene's Seat keeps with a simulation's.
#include "core/scene/nodes/node_types.h"
#include "tests/godot/godot4.h"
#include "tests/godot/played_scenes.h"

#include <QRegularExpression>

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

/// A path of any kind, with a follower of any settings.
class RandomRide {
public:
    explicit RandomRide(unsigned seed) : m_random(seed), m_flat(chance(0.3)) {}

    Scene scene()
    {
        const bool waypoints = !m_flat && chance(0.2);
        Node path = named("Rail", m_flat      ? NodeType::Path2D
                                  : waypoints ? NodeType::WaypointPath3D
                                              : NodeType::Path3D);
        place(path);
        path.position = vector(20);
        const std::vector<CurvePoint3D> points = randomPoints();
        setUp(*path.as<Path>(), waypoints ? std::vector<CurvePoint3D>() : points);

        Scene scene;
        const NodeId rail = scene.add(NodeId::Root, path);
        for (std::size_t i = 0; waypoints && i < points.size(); ++i) {
            Node waypoint = named("At" + std::to_string(i), NodeType::Node3D);
            waypoint.position = points[i].position;
            scene.add(rail, waypoint);
        }
        Node cart = named("Cart", m_flat ? NodeType::PathFollow2D : NodeType::PathFollow3D);
        place(cart);
        setUp(*cart.as<Follower>());
        Node seat = named("Seat", m_flat ? NodeType::Node2D : NodeType::Node3D);
        seat.position = vector(0.5);
        scene.add(scene.add(rail, cart), seat);
        Node target = named("Statue", seat.type);
        target.position = vector(20);
        scene.add(NodeId::Root, target);
        return scene;
    }

private:
    /// Not the library's distributions, which differ from one library to the next.
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(m_random() % 10'007) / 10'007;
    }
    bool chance(double share) { return between(0, 1) < share; }
    double length(double low, double high) { return between(low, high) * (m_flat ? 30 : 1); }
    double sometimes(double low, double high) { return chance(0.3) ? length(low, high) : 0; }
    Vec3 vector(double size)
    {
        return {length(-size, size), length(-size, size), m_flat ? 0 : length(-size, size)};
    }

    static Node named(const std::string& name, NodeType type)
    {
        Node node = typeInfo(type).defaults;
        node.name = name;
        return node;
    }

    void place(Node& node)
    {
        for (int axis = 0; axis < 3; ++axis) {
            if ((!m_flat || axis == 2) && chance(0.3))
                node.rotation[axis] = std::round(between(-1500, 1500)) / 1000;
            if ((!m_flat || axis < 2) && chance(0.15))
                node.scale[axis] = chance(0.5) ? -1 : std::round(between(6, 18)) / 10;
        }
    }

    std::vector<CurvePoint3D> randomPoints()
    {
        std::vector<CurvePoint3D> points(2 + m_random() % 4);
        const bool cornered = chance(0.5);
        for (CurvePoint3D& point : points) {
            point.position = vector(10);
            point.out = cornered && chance(0.4) ? Vec3(Vec3::Zero()) : vector(5);
            point.in = cornered && chance(0.4) ? vector(5) : Vec3(Vec3::Zero() - point.out);
            point.tilt = !m_flat && chance(0.4) ? between(-1.5, 1.5) : 0;
        }
        return points;
    }

    void setUp(Path& path, const std::vector<CurvePoint3D>& points)
    {
        Curve3D& curve = path.curve;
        for (const CurvePoint3D& point : points)
            curve.addPoint(point);
        curve.setClosed(chance(0.5));
        if (chance(0.2))
            curve.setBakeInterval(length(0.1, 2));
        if (chance(0.3)) {
            curve.addMarker({.name = "stop", .at = between(0, 1), .wait = between(0.1, 1)});
            curve.addMarker({.name = "\"twin\" 門",
                             .at = curve.markers().back().at,
                             .data = R"({"hp": [1, "a\\b"]})"});
            curve.addMarker({.name = "start"});
        }
        if (m_flat)
            return;
        path.smooth = !points.empty() || chance(0.6);
        curve.setUpVectorEnabled(chance(0.5));
        curve.setSeamTwist(chance(0.3) ? SeamTwist::None : SeamTwist::Spread);
        if (chance(0.3))
            curve.setTiltInterpolation(TiltInterpolation::Smooth);
    }

    void setUp(Follower& follower)
    {
        follower.progress = sometimes(0, 15);
        follower.speed = chance(0.1) ? 0 : length(4, 16) * (chance(0.2) ? -1 : 1);
        follower.duration = chance(0.1) ? between(3, 7) : 0;
        follower.endMode = static_cast<EndMode>(m_random() % 3);
        follower.processCallback = chance(0.2) ? ProcessCallback::Physics : ProcessCallback::Idle;
        follower.maxAcceleration = sometimes(4, 12);
        follower.maxBraking = sometimes(4, 12);
        follower.maxLateralAcceleration = sometimes(10, 40);
        follower.hOffset = sometimes(-1.5, 1.5);
        follower.vOffset = sometimes(-1.5, 1.5);
        follower.cubicInterp = chance(0.8);
        if (m_flat) {
            follower.rotates = chance(0.7);
            follower.sideOffset = sometimes(-1.5, 1.5);
            return;
        }
        follower.rotationMode = static_cast<RotationMode>(m_random() % 5);
        follower.tiltEnabled = chance(0.8);
        follower.lookAhead = chance(0.15) ? between(-3, 6) : 0;
        follower.lookAt = chance(0.15) ? "Statue" : "";
    }

    std::mt19937 m_random;
    bool m_flat;
};

} // namespace

class TestGodot4Play : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (godot4Program().isEmpty())
            QSKIP("Godot 4 is not installed. Set CAMBER_GODOT4 to what scripts/install-godot4 "
                  "prints.");
    }

    void whatGodotWouldPlayOtherwise()
    {
        for (const auto& [name, nodes] : scenesThatGodotWouldPlayOtherwise())
            addExport(name, sceneOf(nodes.toStdString()));
        const GodotFolder older;
        older.write("project.godot", "config/features=PackedStringArray(\"4.2\")\n");
        addExport("for Godot 4.2",
                  sceneOf(rail(hills, R"("speed": 19)", R"("closed": true)").toStdString()),
                  older.path("level.tscn"));
        playAll(8);
    }

    void shotsWavesAndGuards()
    {
        for (const auto& [name, nodes] : directedScenes())
            addExport(name, sceneOf(nodes.toStdString()));
        playAll(14);
    }

    void followersThatChoose()
    {
        for (const auto& [name, nodes] : scenesWithJunctions())
            addExport(name, sceneOf(nodes.toStdString()));
        playAll(20);
    }

    void theExamples()
    {
        for (const char* name : {"circuit-2d", "cutscene", "forest", "patrol", "race", "river",
                                 "shot", "town", "valley", "wave-2d"}) {
            Scene scene =
                sceneFromText(
                    bytesOf(sourceFile(QString("examples/%1.camber.json").arg(name)).toStdString()))
                    ->scene;
            std::vector<NodeId> followers;
            std::vector<std::string> built;
            scene.forEach([&](const Node& node) {
                if (scene.followsPath(node.id)
                    || (node.as<Camera>() && !node.as<Camera>()->shows.empty()))
                    followers.push_back(node.id);
                if (node.along() || (node.type == NodeType::Tree3D && node.parent == NodeId::Root))
                    built.push_back(scene.pathOf(node.id));
            });
            // These would need files of their own.
            for (const std::string& path : built)
                removeNode(scene, path);
            for (const NodeId id : followers) {
                Scene seated = scene;
                seated.add(id, {.type = scene.node(id).dimension() == 2 ? NodeType::Node2D
                                                                        : NodeType::Node3D,
                                .name = "Seat"});
                addExport(name + shown(": " + scene.pathOf(id)), seated);
            }
        }
        playAll(40);
    }

    void aWaveCarriesASceneOfTheProject()
    {
        const GodotFolder folder;
        folder.write("project.godot", "config_version=5\n");
        const std::string enemy = folder.write(
            "enemy.tscn", "[gd_scene format=3]\n[node name=\"Enemy\" type=\"Area3D\"]\n");
        Scene scene = sceneOf(
            rail(line, R"("speed": 5, "count": 3)", "", R"("type": "Backdrop3D")").toStdString());
        nodeAt(scene, "Rail/Cart/Seat").as<Backdrop>()->file = enemy;
        const std::string level = "[gd_scene format=3]\n[node name=\"Level\" type=\"Node3D\"]\n";
        const Exported written = updated(scene, level, folder.path("level.tscn"));
        QCOMPARE(said(written), "");
        QCOMPARE(written.companions.size(), 1U);
        VERIFY_HOLDS(shown(written.companions.front().bytes), R"(path="res://enemy.tscn")");
        folder.write("level.tscn", written);
        QCOMPARE(sceneToText(opened(folder.path("level.tscn")).scene), sceneToText(scene));

        folder.write("count.gd", R"(extends SceneTree
func _initialize():
	root.add_child(load("res://level.tscn").instantiate())
	await create_timer(1.5).timeout
	print("Enemies: ", root.find_children("*", "Area3D", true, false).map(func(each): return each.can_process()))
	quit()
)");
        QProcess godot;
        godot.setProcessChannelMode(QProcess::MergedChannels);
        godot.start(godot4Program(), {"--headless", "--path", shown(folder.path(".")),
                                      "--fixed-fps", "60", "--script", "count.gd"});
        QVERIFY(godot.waitForFinished(60'000));
        const QString output = QString::fromUtf8(godot.readAll());
        VERIFY_HOLDS(output, "Enemies: [true, true, false]");
        QVERIFY2(!output.contains("ERROR"), qPrintable(output));
    }

    void randomRides()
    {
        const unsigned count = qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 600 : 60;
        for (unsigned seed = 1; seed <= count; ++seed)
            addExport("seed " + QString::number(seed), RandomRide(seed).scene());
        playAll(10);
    }

    void levelsThatAreSavedInPlace()
    {
        const std::string exportedLine =
            exported(sceneOf(rail(line, R"("speed": 5.1, "endMode": "Stop")").toStdString())).bytes;
        const std::string stretched = replaced(exportedLine, "20, 0, 0)", "30, 0, 9)");
        addUpdate("stretched in Godot", imported(stretched).scene, stretched);
        const std::string unmarked = shown(stretched)
                                         .remove(QRegularExpression(R"(metadata/camber = "\d+"\n)"))
                                         .toStdString();
        QVERIFY(unmarked != stretched);
        addUpdate("stretched, with no fingerprint", imported(unmarked).scene, unmarked);

        const std::string looking =
            exported(
                sceneOf((rail(line, R"("speed": 2, "lookAt": "Statue")") + statue).toStdString()))
                .bytes;
        const std::string moved = replaced(looking, "1, 10, 0, 6)", "1, 4, 2, -6)");
        addUpdate("its target moved in Godot", imported(moved).scene, moved);

        // The level's own teardrop, which Godot takes to have no length.
        const std::string own = R"([gd_scene format=3]
[sub_resource type="Curve3D" id="1"]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, -9, 0, 0, 0, 0, 0, 30, 0, -30, 0, 0, 0, -30, 0, -30, 0, 0, 0, 0, 0, 0), "tilts": PackedFloat32Array(0, 1, 0)}
[node name="Level" type="Node3D"]
transform = Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 5, 0, 0)
[node name="Rail" type="Path3D" parent="."]
curve = SubResource("1")
[node name="Cart" type="PathFollow3D" parent="Rail"]
rotation_mode = 2
use_model_front = true
h_offset = 0.5
[node name="Seat" type="Camera3D" parent="Rail/Cart"]
)";
        Scene scene = imported(own).scene;
        nodeAt(scene, "Rail/Cart").as<Follower>()->speed = 9.1;
        addUpdate("its own teardrop", scene, own);
        VERIFY_HOLDS(shown(m_levels.back()), shown(own).section('\n', 2, 2));
        playAll(8);
    }

private:
    void addExport(const QString& name, const Scene& scene, const std::string& file = nowhere)
    {
        m_names << name;
        m_scenes.push_back(scene);
        m_levels.push_back(exported(scene, 4, file).bytes);
        if (sceneToText(imported(m_levels.back()).scene) != sceneToText(scene))
            m_faults << name + " opens as another scene.";
    }

    void addUpdate(const QString& name, const Scene& scene, const std::string& level)
    {
        m_names << name;
        m_scenes.push_back(scene);
        m_levels.push_back(updated(scene, level).bytes);
    }

    void playAll(int seconds)
    {
        const std::vector<std::string> levels = std::exchange(m_levels, {});
        const std::vector<Scene> scenes = std::exchange(m_scenes, {});
        const QStringList names = std::exchange(m_names, {});
        QStringList faults = std::exchange(m_faults, {});
        const GodotRun played = playInGodot4(levels, seconds);
        // As it loads a follower that has no direction or no level, Godot complains a few times.
        QVERIFY2(played.looks.size() == names.size()
                     && played.output.count(QRegularExpression("ERROR|WARNING")) < 20,
                 qPrintable(played.output.left(3000)));
        Apart most;
        for (int i = 0; i < names.size(); ++i) {
            QCOMPARE(played.looks[i].toArray().size(), 20 * seconds + 1);
            const Apart apart = compareWithSimulation(scenes[i], played.looks[i].toArray());
            most = {std::max(most.metres, apart.metres), std::max(most.degrees, apart.degrees)};
            if (!apart.fault.isEmpty())
                faults << names[i] + ". " + apart.fault;
            if (updated(imported(levels[i]).scene, levels[i]).bytes != levels[i])
                faults << names[i] + " changes when it is opened and saved.";
        }
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
        qInfo("At most %.1f mm and %.2f degrees apart.", 1000 * most.metres, most.degrees);
    }

    QStringList m_names;
    std::vector<Scene> m_scenes;
    std::vector<std::string> m_levels;
    QStringList m_faults;
};

CAMBER_TEST(TestGodot4Play)
#include "test_godot4_play.moc"
#include <QProcess>
