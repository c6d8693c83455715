// Paths open where Godot 4 itself puts them, and after an edit it puts them where Camber shows
// them.
#include "core/scene/nodes/scenery.h"
#include "tests/godot/godot4.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

const QString placingCurves = R"(
[sub_resource type="Curve3D" id="3"]
_data = {
"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 8),
"tilts": PackedFloat32Array(0, 0)
}
[sub_resource type="Curve2D" id="2"]
_data = {
"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 60, 80)
}
)";

QString heading(const QString& name, const QString& type, const QString& parent,
                const QString& more = {})
{
    return "[node name=\"" + name + '"' + (type.isEmpty() ? "" : " type=\"" + type + '"')
           + (parent.isEmpty() ? "" : " parent=\"" + parent + '"') + (more.isEmpty() ? "" : " ")
           + more + "]\n";
}

QString railUnder(const QString& parent, int dimension = 3, const QString& more = {})
{
    return heading("Rail", QString("Path%1D").arg(dimension), parent, more)
           + QString("curve = SubResource(\"%1\")\n").arg(dimension);
}

QString movedBy(int x)
{
    return QString("transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, %1, 0, 0)\n").arg(x);
}

/// `linked` is the attributes of the one scene that it can instance.
std::string levelOf(const QString& nodes, const QString& linked = {})
{
    return ("[gd_scene format=3]\n"
            + (linked.isEmpty() ? ""
                                : "[ext_resource type=\"PackedScene\" " + linked + " id=\"1\"]")
            + placingCurves + nodes)
        .toStdString();
}

const QString placingRoot = heading("Level", "Node3D", "");
const QString instanceOfOne = R"(instance=ExtResource("1"))";

/// Its one mesh is a triangle.
std::string modelOf(const QString& nodes, const QString& roots, const QString& more = {})
{
    return QString(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [%2]}], %3
        "nodes": [%1], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3",
                       "min": [0, 0, 0], "max": [1, 0, 1]}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"byteLength": 36, "uri":
        "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"}]})")
        .arg(nodes, roots, more)
        .toStdString();
}

const std::string shipModel = modelOf(R"(
    {"name": "Deck", "translation": [100, 0, 0], "rotation": [0, 0.6, 0, 0.8], "children": [1, 2, 3]},
    {"name": "Mast.001", "translation": [0, 7, 1], "scale": [2, 2, 2], "mesh": 0},
    {"name": "Deck", "matrix": [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 3, 4, 5, 1]},
    {"translation": [0, 0, 9], "mesh": 0},
    {"name": "Hull-col", "translation": [0, -2, 0], "mesh": 0},
    {"name": "Cart-vehicle2", "translation": [5, 0, 0]},
    {"name": "Crew", "translation": [1, 1, 1], "children": [7]},
    {"name": "Hip", "translation": [0, 1, 0], "rotation": [0.6, 0, 0, 0.8], "children": [8]},
    {"name": "Hand", "translation": [0, 2, 0], "children": [9]},
    {"name": "Flag", "translation": [3, 0, 0]})",
                                      "0, 4, 5, 6", R"("skins": [{"joints": [7, 8]}],)");
const QStringList shipParents{"Deck",
                              "Deck/Mast_001",
                              "Deck/Deck2",
                              "Deck/Mesh",
                              "Hull/StaticBody3D",
                              "Cart2",
                              "Crew/Skeleton3D/Hand/Flag"};

std::string importSettings(const QString& uid, double scale, bool applied)
{
    return QString("[remap]\n\nimporter=\"scene\"\nimporter_version=1\ntype=\"PackedScene\"\n"
                   "uid=\"%1\"\n\n[params]\n\nnodes/apply_root_scale=%2\nnodes/root_scale=%3\n"
                   "gltf/naming_version=2\n")
        .arg(uid, applied ? "true" : "false", QString::number(scale, 'f', 2))
        .toStdString();
}

/// Makes trees of controls, containers, parallax and canvas layers, with a path under each node.
class CanvasMaker {
public:
    QString scene()
    {
        QString text = heading("Level", "Control", "") + "layout_mode = 3\nanchors_preset = 15\n";
        for (int i = 0; i < 3; ++i)
            text += branch(".", "N" + QString::number(i), false, 3);
        return text;
    }

private:
    int pick(int count) { return static_cast<int>(m_bits() % unsigned(count)); }
    /// Now and then, a property with a number or two from `low` to `high`.
    QString maybe(const QString& key, const QString& form, int low, int high, double unit = 1)
    {
        QString value = form;
        while (value.contains('%'))
            value = value.arg((low + pick(high - low + 1)) * unit);
        return pick(2) == 0 ? "" : key + " = " + value + '\n';
    }

    QString controlProperties(bool arranged)
    {
        QString text = maybe("custom_minimum_size", m_pair, 0, 200);
        text += arranged ? "layout_mode = 2\n" : "layout_mode = 1\n";
        if (!arranged) {
            text += maybe("anchors_preset", "%1", -1, 15);
            for (const QString side : {"left", "top", "right", "bottom"})
                text += maybe("anchor_" + side, "%1", 0, 4, 0.25);
            for (const QString side : {"left", "top", "right", "bottom"})
                text += maybe("offset_" + side, "%1", -100, 300);
        }
        text += maybe("grow_horizontal", "%1", 0, 2);
        text += maybe("grow_vertical", "%1", 0, 2);
        text += maybe("rotation", "%1", -9, 9, 0.1);
        text += maybe("scale", m_pair, 2, 6, 0.25);
        text += maybe("pivot_offset", m_pair, -50, 50);
        text += maybe("pivot_offset_ratio", m_pair, 0, 2, 0.5);
        text += maybe("size_flags_horizontal", "%1", 0, 10);
        text += maybe("size_flags_vertical", "%1", 0, 10);
        return text + maybe("size_flags_stretch_ratio", "%1", 1, 4);
    }

    QString branch(const QString& parent, const QString& name, bool arranged, int depth)
    {
        const QStringList types{"Control",        "ColorRect",     "MarginContainer",
                                "HBoxContainer",  "VBoxContainer", "CenterContainer",
                                "PanelContainer", "Node2D",        "Parallax2D",
                                "CanvasLayer"};
        const QString& type = types[pick(int(types.size()))];
        QString text = heading(name, type, parent);
        if (type == "Parallax2D") {
            for (const char* key : {"scroll_offset", "repeat_size", "limit_begin", "screen_offset"})
                text += maybe(key, m_pair, 1, 400);
            text += maybe("scroll_scale", m_pair, 0, 4, 0.37);
            text += maybe("follow_viewport", "false", 0, 0);
        } else if (type == "Node2D" || type == "CanvasLayer") {
            text += maybe(type == "Node2D" ? "position" : "offset", m_pair, -99, 99);
            text += maybe("rotation", "%1", -9, 9, 0.1);
            text += maybe("scale", m_pair, 2, 6, 0.25);
        } else {
            text += controlProperties(arranged);
        }
        if (type == "MarginContainer") {
            for (const QString side : {"left", "top", "right", "bottom"})
                text += maybe("theme_override_constants/margin_" + side, "%1", 0, 30);
        } else if (type.endsWith("BoxContainer")) {
            text += maybe("theme_override_constants/separation", "%1", 0, 30);
            text += maybe("alignment", "%1", 0, 2);
        }
        const QString path = parent == "." ? name : parent + '/' + name;
        text += railUnder(path, 2);
        for (int i = depth > 0 ? pick(4) : 0; i > 0; --i)
            text += branch(path, "N" + QString::number(i), type.endsWith("Container"), depth - 1);
        return text;
    }

    const QString m_pair = "Vector2(%1, %2)";
    std::mt19937 m_bits{3};
};

} // namespace

class TestGodotPlacing : public QObject {
    Q_OBJECT

    static QByteArray runGodot(const GodotFolder& folder, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* home : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            environment.insert(home, shown(folder.path(".home")));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(godot4Program(),
                      QStringList{"--headless", "--path", shown(folder.path("."))} + arguments);
        process.waitForFinished(180'000);
        return process.readAllStandardOutput();
    }

    /// Compares every level as it is opened, and again after its paths and groups are moved.
    static void compareWithGodot(const GodotFolder& folder, double tolerance, int leastPlaces)
    {
        std::map<QString, Scene> scenes;
        for (const QString& name : QDir(shown(folder.path("levels"))).entryList(QDir::Files)) {
            const std::string file = folder.path("levels/" + name.toStdString());
            Scene scene = scenes[name] = opened(file).scene;
            QCOMPARE(shown(updated(scene, bytesOf(file), file).bytes), shown(bytesOf(file)));
            scenes[name].forEach([&](const Node& each) {
                Node& node = scene.node(each.id);
                if (node.locked || node.as<Follower>())
                    return;
                node.position += Vec3(3, -2, 0);
                node.rotation.z() += 0.25;
                if (node.as<Path>() && node.children.empty())
                    node.as<Path>()->curve.setPointPosition(1, {5, 7, 0});
            });
            folder.write("levels/edited_" + name.toStdString(),
                         updated(scene, bytesOf(file), file).bytes);
            scenes["edited_" + name] = scene;
        }
        std::map<QString, SceneCache> caches;
        int places = 0;
        folder.write("places.gd", savedByGodot("places.gd"));
        for (const QByteArray& line : runGodot(folder, {"-s", "places.gd"}).split('\n')) {
            const QJsonDocument report = QJsonDocument::fromJson(line);
            if (!report.isObject())
                continue;
            const QString file = report["file"].toString();
            const Scene& scene = scenes.at(file);
            if (!caches.contains(file))
                caches[file] = cacheOf(scene);
            const QString what = file + ": " + report["node"].toString();
            const std::optional<NodeId> id = scene.find(report["node"].toString().toStdString());
            QVERIFY2(id, qPrintable(what));
            const Path* path = scene.node(*id).as<Path>();
            const Vec3 place =
                caches[file].toWorld(*id)
                * (path ? path->curve.point(report["point"].toInt()).position : Vec3(0, 0, 0));
            const QJsonValue at = report["at"];
            const Vec3 error = place - Vec3(at[0].toDouble(), at[1].toDouble(), at[2].toDouble());
            QVERIFY2(error.norm() < tolerance,
                     qPrintable(what + QString(" is %1 off").arg(error.norm())));
            ++places;
        }
        QCOMPARE_GE(places, leastPlaces);
    }

private slots:
    void aUidComesBeforeAPath()
    {
        const GodotFolder folder;
        folder.write("project.godot", "");
        const auto part = [&](const std::string& name, const std::string& uid, int x) {
            folder.write(name, replaced(levelOf(placingRoot + railUnder(".") + movedBy(x)),
                                        "format=3", "format=3 uid=\"" + uid + '"'));
        };
        const auto linking = [&](const QString& attributes) {
            return opened(
                       folder.write("level.tscn",
                                    levelOf(placingRoot + heading("Part", "", ".", instanceOfOne),
                                            attributes)))
                .scene;
        };
        const auto startWith = [&](const QString& uid) {
            return worldPoint(linking("uid=\"" + uid + R"(" path="res://old.tscn")"), "Part/Rail",
                              0)
                .x();
        };
        part("old.tscn", "uid://other", 1);
        part("parts/moved.tscn", "uid://part", 2);
        part("backup/moved.tscn", "uid://part", 3);
        folder.write("backup/.gdignore", "");
        part("a_copy.tscn", "uid://other", 4);
        QCOMPARE(startWith("uid://part"), 2.0);
        QCOMPARE(startWith("uid://other"), 1.0);
        QCOMPARE(startWith("uid://stale"), 1.0);

        folder.write("ship.gltf", shipModel);
        for (const std::string added : {".import", ".uid"}) {
            const std::string uid = "uid://" + added.substr(1);
            const std::string model = folder.write("art/" + added.substr(1) + ".gltf", shipModel);
            folder.write("art/" + added.substr(1) + ".gltf" + added,
                         added == ".uid" ? uid + '\n' : importSettings(shown(uid), 1, true));
            Scene scene = linking("uid=\"" + shown(uid) + R"(" path="res://ship.gltf")");
            const std::string& level = nodeAt(scene, "Part").as<Backdrop>()->file;
            QCOMPARE(std::ranges::count((*readGodotScenery({bytesOf(level), level}, {}))->sources,
                                        model),
                     1);
        }
    }

    void aModelIsDrawnAtItsImportedSize()
    {
        const GodotFolder folder;
        folder.write("tree.gltf", modelOf(R"({"name": "Trunk", "mesh": 0})", "0"));
        const auto cornerWith = [&](bool applied, const QString& more) {
            folder.write("tree.gltf.import", importSettings("uid://t", 0.25, applied));
            const std::string level =
                levelOf(placingRoot + heading("Tree", "", ".", instanceOfOne) + more,
                        R"(path="tree.gltf")");
            return (*readGodotScenery({level, folder.path("level.tscn")}, {}))
                ->totals.bounds.max()
                .x();
        };
        QCOMPARE(cornerWith(true, ""), 0.25);
        QCOMPARE(cornerWith(true, movedBy(10)), 10.25);
        QCOMPARE(cornerWith(true, heading("Trunk", "", "Tree") + movedBy(10)), 10.25);
        QCOMPARE(cornerWith(false, ""), 0.25);
        QCOMPARE(cornerWith(false, movedBy(10)), 11.0); // The level's transform replaces the scale.
    }

    void saysWhatItCannotPlace()
    {
        const GodotFolder folder;
        folder.write("ship.gltf", shipModel);
        const auto saidOf = [&](const QString& nodes) {
            return said(opened(folder.write(
                "level.tscn", levelOf(placingRoot + heading("Ship", "", ".", instanceOfOne) + nodes,
                                      R"(path="ship.gltf")"))));
        };
        QCOMPARE(saidOf(railUnder("Ship/Deck/Mast_001")), "");
        VERIFY_HOLDS(saidOf(railUnder("Ship/Deck/Sail")), R"(cannot find "Sail" within "Deck")");
        QCOMPARE(saidOf(heading("Hull", "", "Ship") + movedBy(4)), "");
        VERIFY_HOLDS(saidOf(railUnder("Gone")), R"("Gone" is not there)");
        const QString menu = heading("Menu", "VBoxContainer", ".")
                             + heading("Title", "Label", "Menu") + "layout_mode = 2\n";
        QCOMPARE(saidOf(menu + railUnder("Menu/Title", 2)),
                 "Not shown, and left as they are: 1 Label.\n");
        VERIFY_HOLDS(saidOf(menu + heading("Map", "Control", "Menu") + railUnder("Menu/Map", 2)),
                     R"(layout of "Map")");
        VERIFY_HOLDS(saidOf(heading("Sky", "ParallaxBackground", ".")
                            + heading("Far", "ParallaxLayer", "Sky")
                            + "motion_offset = Vector2(9, 0)\n" + railUnder("Sky/Far", 2)),
                     R"(parallax layer "Far")");
    }

    void canvasesAgreeWithGodot()
    {
        if (!QFile::exists(godot4Program()))
            QSKIP("Godot 4 is not installed.");
        const GodotFolder folder;
        folder.write("project.godot",
                     "config_version=5\n[display]\nwindow/size/viewport_width=900\n");
        CanvasMaker maker;
        for (int i = 0; i < 20; ++i)
            folder.write("levels/" + std::to_string(i) + ".tscn", levelOf(maker.scene()));
        folder.write("levels/sky.tscn",
                     levelOf(heading("Level", "Node2D", "") + "position = Vector2(7, 7)\n"
                             + heading("Sky", "ParallaxBackground", ".")
                             + "offset = Vector2(30, 4)\n" + heading("Far", "ParallaxLayer", "Sky")
                             + "position = Vector2(5, 60)\n" + railUnder("Sky/Far", 2)));
        compareWithGodot(folder, 0.05, 1000);
    }

    void parentsAgreeWithGodot()
    {
        if (!QFile::exists(godot4Program()))
            QSKIP("Godot 4 is not installed.");
        const GodotFolder folder;
        folder.write("project.godot", "config_version=5\n");
        for (const QString name : {"plain", "applied", "scaled"}) {
            const QString uid = "uid://c" + name.left(2) + "1";
            folder.write(name.toStdString() + ".gltf", shipModel);
            if (name != "plain")
                folder.write(name.toStdString() + ".gltf.import",
                             importSettings(uid, 0.5, name == "applied"));
            QString nodes = placingRoot + heading("Ship", "", ".", instanceOfOne)
                            + heading("Deck2", "", "Ship/Deck") + movedBy(20);
            for (const QString& parent : shipParents)
                nodes += railUnder("Ship/" + parent);
            folder.write("levels/" + name.toStdString() + ".tscn",
                         levelOf(nodes, "path=\"res://" + name + ".gltf\""));
        }
        // Since the level was saved, the crane's Arm has become Boom, and its Hook has become Claw.
        folder.write("crane.tscn",
                     levelOf(heading("Crane", "Node3D", "", "unique_id=11")
                             + heading("Boom", "Node3D", ".", "unique_id=12") + movedBy(100)
                             + heading("Claw", "Node3D", "Boom", "unique_id=13") + movedBy(5)
                             + railUnder("Boom/Claw", 3, "unique_id=14")));
        const QString inArm = "parent_id_path=PackedInt32Array(2, 12) ";
        folder.write(
            "levels/renamed.tscn",
            levelOf(heading("Level", "Node3D", "", "unique_id=1")
                        + heading("Crane", "", ".", "unique_id=2 " + instanceOfOne) + movedBy(1000)
                        + heading("Hook", "", "Crane/Arm", inArm + "unique_id=13") + movedBy(30)
                        + railUnder("Crane/Arm", 3, inArm + "unique_id=3")
                        + railUnder("Crane/Cab", 3, "parent_id_path=PackedInt32Array(2, 99)"),
                    R"(path="res://crane.tscn")"));
        QString riders = placingRoot + railUnder(".");
        for (const QString progress : {"-3.0", "4.0", "13.0"})
            riders += heading("At" + progress.chopped(2), "PathFollow3D", "Rail")
                      + "progress = " + progress + '\n';
        folder.write("levels/riders.tscn", levelOf(riders));
        runGodot(folder, {"--import"});
        compareWithGodot(folder, 0.001, 2 * (3 * 14 + 6 + 5));
    }

    void aCameraKeepsItsProjection()
    {
        const std::string level =
            levelOf(placingRoot + railUnder(".") + heading("Cart", "PathFollow3D", "Rail")
                    + heading("Plan", "Camera3D", "Rail/Cart") + "projection = 1\nsize = 12.0\n"
                    + heading("Wide", "Camera3D", "Rail/Cart") + "keep_aspect = 0\nfov = 90.0\n");
        Scene scene = imported(level).scene;
        Camera& plan = *nodeAt(scene, "Rail/Cart/Plan").as<Camera>();
        Camera& wide = *nodeAt(scene, "Rail/Cart/Wide").as<Camera>();
        QVERIFY(plan.projection == CameraProjection::Orthogonal && plan.size == 12);
        COMPARE_NEAR(wide.fov, 2 * std::atan(9.0 / 16), 1e-12);
        VERIFY_HOLDS(shown(exported(scene).bytes), "projection = 1\nsize = 12.0\n");
        plan.projection = CameraProjection::Perspective;
        wide.projection = CameraProjection::Orthogonal;
        wide.size = 9;
        const QString saved = shown(updated(scene, level).bytes);
        VERIFY_HOLDS(saved, "Cart\"]\nsize = 12.0\n");
        VERIFY_HOLDS(saved, "fov = 90.0\nprojection = 1\nsize = 16.0\n");
    }
};

CAMBER_TEST(TestGodotPlacing)
#include "test_godot_placing.moc"
