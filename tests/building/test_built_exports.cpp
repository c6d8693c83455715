#include "core/scene/nodes/node_types.h"
#include "tests/building/built.h"
#include "tests/exports/export_desk.h"
#include "tests/levels/level_folder.h"

#include <QProcess>

using namespace camber;
using namespace camber::test;

namespace {

const std::string roadWithPosts =
    pathWith(hillyLoop, R"("closed": true, "position": [5, 2, -3], "rotation": [0, 0.4, 0])",
             sweepText(R"("grade": true)") + ',' + repeatText(R"("count": 7, "hOffset": 6)"));

} // namespace

class TestBuiltExports : public QObject {
    Q_OBJECT

    ExportDesk m_desk;

private slots:
    void gltfCopiesShareTheirMesh()
    {
        const OpenedScene opened =
            openedOf(terrainNode + ',' + roadWithPosts, groundOf([](double, double) { return 0; }));
        for (const bool terrain : {false, true}) {
            m_desk.write(opened, "a.gltf", {{"terrain", terrain ? "true" : "false"}});
            const QJsonValue file = m_desk.json("a.gltf");
            std::map<int, int> uses;
            for (const QJsonValue node : file["nodes"].toArray()) {
                if (!node["mesh"].isUndefined())
                    ++uses[node["mesh"].toInt()];
            }
            QCOMPARE(uses.size(), terrain ? 4U : 3U);
            QCOMPARE(uses.rbegin()->second, 7);
            QCOMPARE(file["images"].toArray().size(), 1);
        }
        const Result<OpenedScene> back = openSceneFile(m_desk.path("a.gltf"));
        VERIFY_OK(back);
        QCOMPARE(sceneToText(back->scene), sceneToText(opened.scene));
    }

    void objHasItsMaterialsBesideIt()
    {
        const OpenedScene opened = openedOf(roadWithPosts);
        QCOMPARE(m_desk.write(opened, "my road.obj"), "");
        const QByteArray obj = m_desk.bytes("my road.obj");
        const auto triangles = [&](const char* path) {
            return std::ssize(facesOf(exportMesh(
                opened.cache.geometry(idOf(opened.scene, path)).meshes, Transform::Identity())));
        };
        QCOMPARE(obj.count("\nf "), triangles("P/S") + 7 * triangles("P/R/Box"));
        QVERIFY(obj.contains("\nmtllib my_road.mtl\n"));
        QVERIFY(m_desk.bytes("my_road.mtl").contains("map_Kd my_road.mtl.1.png\n"));
        QVERIFY(m_desk.bytes("my_road.mtl.1.png").startsWith("\x89PNG"));
        m_desk.put("theirs.mtl", "newmtl Gold\n");
        QVERIFY(errorOf(m_desk.prepare(opened, "theirs.obj")).contains("did not write"));
    }

    void jsonAndCsvListEachCopy()
    {
        const OpenedScene opened =
            openedOf(pathWith(cornersAt({{0, 0, 0}, {10, 0, 0}}), R"("position": [0, 3, 0])",
                              repeatText(R"("count": 3, "hOffset": 2)")));
        m_desk.write(opened, "a.json", {}, "json");
        const QJsonValue repeat = m_desk.json("a.json")["repeats"][0];
        QCOMPARE(repeat["node"].toString(), "P/R");
        QCOMPARE(repeat["copies"].toArray().size(), 3);
        COMPARE_NEAR(vectorOf(repeat["copies"][1]["transform"][3]), Vec3(5, 3, 2), 1e-6);
        COMPARE_NEAR(vectorOf(repeat["copies"][1]["transform"][2]), Vec3(-1, 0, 0), 1e-6);

        m_desk.write(opened, "a.csv");
        QVERIFY2(
            m_desk.bytes("a.csv").endsWith("\nP/R,10,,10,3,2,1,0,0,0,1,0,,2,,0,0,1,0,1,0,-1,0,0\n"),
            m_desk.bytes("a.csv").right(200));
        const Result<OpenedScene> back = openSceneFile(m_desk.path("a.csv"));
        VERIFY_OK(back);
        QCOMPARE(pathsIn(back->scene).size(), 1U);
    }

    void godot4HasTheRoadAndTheCopies()
    {
        const QString godot = qEnvironmentVariable("CAMBER_GODOT4");
        if (godot.isEmpty())
            QSKIP("Godot 4 is not at $CAMBER_GODOT4. scripts/test installs it.");
        m_desk.put("project.godot", "config_version=5\n");
        m_desk.put("lamp.tscn",
                   "[gd_scene format=3]\n\n[node name=\"Lamp\" type=\"OmniLight3D\"]\n");
        m_desk.put("drop_rays.gd", contentsOf(sourceFile("tests/building/drop_rays.gd")));
        OpenedScene opened = openedOf(roadWithPosts);
        Node lamps = opened.scene.node(idOf(opened.scene, "P/R"));
        lamps.name = "Lamps";
        lamps.children.clear();
        const NodeId lampsId = opened.scene.add(idOf(opened.scene, "P"), lamps);
        opened.scene.add(lampsId,
                         {.type = NodeType::Backdrop3D,
                          .name = "Lamp",
                          .data = Backdrop{.file = m_desk.path("lamp.tscn").toStdString()}});
        completeScene(opened);
        m_desk.write(opened, "level.tscn");

        const NodeId path = idOf(opened.scene, "P");
        const auto centre = [&](int i) {
            return Vec3(
                opened.cache.toWorld(path)
                * opened.cache.baked(path).sample(opened.cache.baked(path).length() * i / 997));
        };
        QJsonArray rays;
        for (int i = 0; i < 997; ++i)
            rays.append(QJsonArray{centre(i).x(), centre(i).y() + 3, centre(i).z()});
        m_desk.put("rays.json", QJsonDocument(rays).toJson());
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_desk.path("."));
        process.setProcessEnvironment(environment);
        process.start(godot,
                      {"--headless", "--path", m_desk.path("."), "--script", "drop_rays.gd"});
        QVERIFY(process.waitForFinished(120'000));
        const QByteArray output = process.readAll();
        QVERIFY2(!output.contains("ERROR"), output);

        const QJsonValue found = m_desk.json("found.json");
        for (int i = 0; i < 997; ++i)
            COMPARE_NEAR(found["heights"][i].toDouble(), centre(i).y(), 0.02);
        QCOMPARE(found["meshes"].toInt(), 1);
        QCOMPARE(found["copies"].toInt(), 7);
        QCOMPARE(found["lamps"].toArray().size(), 7);
        for (int i = 0; const PlacedCopy& copy : *opened.cache.geometry(lampsId).copies)
            COMPARE_NEAR(vectorOf(found["lamps"][i++]),
                         opened.cache.toWorld(path) * copy.toNode.translation(), 1e-4);
    }

    void aGodotLevelKeepsItsMeshesInOtherFiles()
    {
        const LevelFolder folder;
        const QByteArray bare = "[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node3D\"]\n";
        folder.write("level.tscn", bare);
        OpenedScene opened = folder.open("level.tscn");
        const Scene made = sceneOf(roadWithPosts);
        made.forEach([&](Node node) {
            const NodeId parent = node.parent == NodeId::Root
                                      ? NodeId::Root
                                      : idOf(opened.scene, made.pathOf(node.parent));
            node.children.clear();
            opened.scene.add(parent, std::move(node));
        });
        QCOMPARE(folder.save(opened, "level.tscn"), "");
        const QByteArray level = folder.read("level.tscn");
        const QByteArray road = folder.read("level.built/P.S.tscn");
        QVERIFY(level.size() < 4000 && road.contains("ConcavePolygonShape3D"));
        const std::string saved = sceneToText(opened.scene);

        OpenedScene again = folder.open("level.tscn");
        QCOMPARE(sceneToText(again.scene), saved);
        QCOMPARE(folder.save(again, "level.tscn"), "");
        QCOMPARE(folder.read("level.tscn"), level);
        QCOMPARE(folder.read("level.built/P.S.tscn"), road);

        nodeOf(again, "P/S").as<Sweep>()->width = 5;
        QCOMPARE(folder.save(again, "level.tscn"), "");
        QVERIFY(changedLines(level, folder.read("level.tscn")).size() <= 2
                && folder.read("level.built/P.S.tscn") != road);

        opened = folder.open("level.tscn");
        for (const char* name : {"P/R/Box", "P/R", "P/S", "P"}) {
            const Node node = nodeOf(opened, name);
            std::erase(opened.scene.node(node.parent).children, node.id);
            opened.scene.put(node.id, std::nullopt);
        }
        QCOMPARE(folder.save(opened, "level.tscn"), "");
        QCOMPARE(folder.read("level.tscn"), bare);
    }

    void aTiledMapKeepsItsStrips()
    {
        const LevelFolder folder;
        const QByteArray before = folder.read("keep.tmx");
        OpenedScene opened = folder.open("keep.tmx");
        Node strip = typeInfo(NodeType::Sweep2D).defaults;
        strip.name = "Trail";
        opened.scene.add(nodeOf(opened, "Routes/Day").id, strip);
        folder.save(opened, "keep.tmx");
        OpenedScene again = folder.open("keep.tmx");
        QVERIFY(nodeOf(again, "Routes/Day/Trail").data == strip.data);
    }
};

CAMBER_TEST(TestBuiltExports)
#include "test_built_exports.moc"
