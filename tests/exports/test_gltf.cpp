#include "core/formats/files/asset_nodes.h"
#include "core/sim/simulation.h"
#include "tests/exports/export_desk.h"

#include <QProcess>
#include <QStandardPaths>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

using namespace camber;
using namespace camber::test;

namespace {

/// Names, metadata and a tree that a careless writer would garble.
const std::string awkwardNodes = R"(
    {"type": "Node2D", "name": "\"extras\":\"?\" <b>=é\n", "properties": {"rotation": 0.5},
     "metadata": {"z": null, "a": [], "big": 12345678901234567890, "none": {}},
     "children": [
        {"type": "Path2D", "name": "Walk", "properties": {"color": "#ff000080"},
         "points": [{"position": [0, 0]}, {"position": [300, 400]}],
         "children": [{"type": "PathFollow2D", "name": "Walker", "properties": {"speed": 250},
                       "children": [{"type": "Camera2D", "name": "View"}]}]},
        {"type": "Node3D", "name": "Solid", "properties": {"position": [1, 2, 3], "scale": [0, 1, -2]}},
        {"type": "Spawner", "name": "Theirs", "rate": 3}]},
    {"type": "Path3D", "name": "Empty"},
    {"type": "WaypointPath3D", "name": "Beat", "children": [
        {"type": "Node3D", "name": "A"}, {"type": "Node3D", "name": "B", "properties": {"position": [4, 0, 1]}},
        {"type": "PathFollow3D", "name": "Guard", "properties": {"script": "guard.lua"}}]},
    {"type": "Animation", "name": "Cut", "tracks": [{"node": "Beat/Guard", "property": "progressRatio",
        "keys": [{"time": 0, "value": 0}, {"time": 1.5, "value": 0.7}]}]})";

template <class Key>
auto keyValueAt(std::span<const Key> keys, double ticks)
{
    const auto after =
        std::ranges::find_if(keys, [&](const Key& key) { return key.mTime > ticks; });
    if (after == keys.begin() || after == keys.end())
        return (after == keys.begin() ? keys.front() : keys.back()).mValue;
    const Key& before = *std::prev(after);
    auto value = before.mValue;
    Assimp::Interpolator<Key>()(value, before, *after,
                                ai_real((ticks - before.mTime) / (after->mTime - before.mTime)));
    return value;
}

/// Plays a file as Assimp reads it.
class Player {
public:
    explicit Player(const QString& file) : m_scene(m_importer.ReadFile(file.toStdString(), 0)) {}

    [[nodiscard]] const aiScene* scene() const { return m_scene; }
    [[nodiscard]] double seconds() const { return clip().mDuration / clip().mTicksPerSecond; }

    [[nodiscard]] Transform toWorld(const char* name, double time) const
    {
        aiMatrix4x4 matrix;
        for (const aiNode* node = m_scene->mRootNode->FindNode(name); node; node = node->mParent)
            matrix = local(*node, time * clip().mTicksPerSecond) * matrix;
        Transform transform;
        for (unsigned i = 0; i < 12; ++i)
            transform(i / 4, i % 4) = matrix[i / 4][i % 4];
        return transform;
    }

private:
    [[nodiscard]] const aiAnimation& clip() const { return *m_scene->mAnimations[0]; }

    [[nodiscard]] aiMatrix4x4 local(const aiNode& node, double ticks) const
    {
        for (const aiNodeAnim* keys : std::span(clip().mChannels, clip().mNumChannels)) {
            if (keys->mNodeName != node.mName)
                continue;
            return {keyValueAt<aiVectorKey>({keys->mScalingKeys, keys->mNumScalingKeys}, ticks),
                    keyValueAt<aiQuatKey>({keys->mRotationKeys, keys->mNumRotationKeys}, ticks),
                    keyValueAt<aiVectorKey>({keys->mPositionKeys, keys->mNumPositionKeys}, ticks)};
        }
        return node.mTransformation;
    }

    Assimp::Importer m_importer;
    const aiScene* m_scene;
};

} // namespace

class TestGltf : public QObject {
    Q_OBJECT

    ExportDesk m_desk;

private slots:
    void khronosFindsNoFault_data()
    {
        QTest::addColumn<QString>("source");
        m_desk.put("all.camber.json",
                   sceneText(bankedLoop + ',' + tiltedRiver + ',' + awkwardNodes).c_str());
        m_desk.put("bare.camber.json", sceneText(R"({"type": "Node3D", "name": "Only"})").c_str());
        QTest::newRow("every kind of node") << m_desk.path("all.camber.json");
        QTest::newRow("no geometry") << m_desk.path("bare.camber.json");
        for (const char* example : {"valley", "race", "river", "circuit-2d"})
            QTest::newRow(example) << sourceFile(QString("examples/%1.camber.json").arg(example));
    }
    void khronosFindsNoFault()
    {
        const QString package = qEnvironmentVariable("CAMBER_GLTF_VALIDATOR");
        const QString node = QStandardPaths::findExecutable("node");
        if (node.isEmpty() || !QFile::exists(package + "/package.json"))
            QSKIP("Khronos's gltf-validator is not at $CAMBER_GLTF_VALIDATOR. scripts/test "
                  "installs it.");
        QFETCH(QString, source);
        const Result<OpenedScene> opened = openSceneFile(source);
        VERIFY_OK(opened);
        for (const char* name : {"valid.gltf", "valid.glb"}) {
            m_desk.write(*opened, name);
            QProcess process;
            process.start(
                node, {sourceFile("tests/exports/validate_gltf.js"), package, m_desk.path(name)});
            QVERIFY(process.waitForFinished(240'000));
            const QByteArray report = process.readAllStandardOutput();
            const QJsonObject issues = QJsonDocument::fromJson(report).object();
            QVERIFY2(issues["numErrors"] == 0 && issues["numWarnings"] == 0,
                     report.left(2000) + process.readAllStandardError());
        }
    }

    void assimpSeesTheSimulation_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("text") << "ride.gltf";
        QTest::newRow("binary") << "ride.glb";
    }
    void assimpSeesTheSimulation()
    {
        QFETCH(QString, name);
        const OpenedScene opened = openedOf(
            under(R"("position": [5, 6, 7], "rotation": [0.3, 1, 0], "scale": [1, 0.5, 0.8])",
                  bankedLoop)
            + ',' + tiltedRiver + ',' + awkwardNodes);
        const QString losses = m_desk.write(opened, name);
        QVERIFY2(losses.contains("runs no scripts") && losses.contains("field of view")
                     && losses.contains("no 2D"),
                 qPrintable(losses));
        const Player player(m_desk.path(name));
        QVERIFY(player.scene() && player.scene()->mNumAnimations == 1);
        QCOMPARE(player.scene()->mNumCameras, 2u);
        // One lap, with its wait.
        COMPARE_NEAR(player.seconds(),
                     opened.cache.baked(idOf(opened.scene, "Group/Loop")).length() / 20 + 0.5,
                     1e-4);

        Simulation simulation(opened.scene, {});
        for (int step = 0; step < player.seconds() * 60; step += 7) {
            const double time = step / 60.0;
            simulation.runTo(time);
            for (const char* node : {"Cart", "Eye", "Boat", "Guard"}) {
                COMPARE_NEAR(player.toWorld(node, time).matrix(),
                             simulation.cache().toWorld(*findNode(opened.scene, node)).matrix(),
                             1e-3);
            }
            const Transform walker = simulation.cache().toWorld(*findNode(opened.scene, "Walker"));
            const Eigen::DiagonalMatrix<double, 3> upright(1, -1, 1);
            const Transform played = player.toWorld("Walker", time);
            COMPARE_NEAR(Vec3(played.translation()), Vec3(upright * walker.translation() / 100),
                         1e-4);
            COMPARE_NEAR(Vec3(played.linear().col(0)), Vec3(upright * walker.linear().col(0)),
                         1e-5);
        }
        COMPARE_NEAR(Vec3(player.toWorld("Boat", 1).linear().col(1)), tiltedUp, 1e-6);
        // Where an open path wraps, at 2 s, it jumps and does not fly back.
        COMPARE_NEAR(player.toWorld("Boat", 2.008).translation().z(), 0.0, 0.1);
    }

    void aCutStaysACut()
    {
        // The cuts fall on a step and between two; the second is small, and comes at speed.
        const OpenedScene opened = openedOf(R"(
            {"type": "Node3D", "name": "Star", "properties": {"position": [0, 0, -9]}},
            {"type": "Path3D", "name": "Rail", "points": [{}, {"position": [100, 0, 0]}], "children": [
                {"type": "PathFollow3D", "name": "Cart"},
                {"type": "PathFollow3D", "name": "Fan", "properties": {"lookAt": "Star"}}]},
            {"type": "Animation", "properties": {"loop": true}, "tracks": [
                {"node": "Rail/Cart", "property": "progress", "keys": [
                    {"time": 0, "value": 0, "easing": "hold"}, {"time": 1, "value": 50},
                    {"time": 1.51, "value": 80}, {"time": 1.51, "value": 82}, {"time": 1.8, "value": 99}]},
                {"node": "Star", "property": "position", "keys": [
                    {"time": 0, "value": [0, 0, -9], "easing": "hold"}, {"time": 0.31, "value": [9, 0, 0]}]},
                {"node": "Star", "property": "rotation", "keys": [
                    {"time": 0, "value": [0, 0, 0], "easing": "hold"}, {"time": 0.61, "value": [0, 2, 0]}]}]})");
        m_desk.write(opened, "cuts.glb", {{"seconds", "2.5"}});
        const Player player(m_desk.path("cuts.glb"));
        const auto compareAt = [&](const char* node, double time, double tolerance) {
            Simulation simulation(opened.scene, {});
            simulation.runTo(time);
            COMPARE_NEAR(player.toWorld(node, time).matrix(),
                         simulation.cache().toWorld(*findNode(opened.scene, node)).matrix(),
                         tolerance);
        };
        for (const double side : {-0.0005, 0.0005}) {
            for (const double cut : {0.31, 0.61, 1.8, 2.11}) {
                compareAt("Star", cut + side, 1e-4);
                compareAt("Fan", cut + side, 1e-4);
            }
            compareAt("Cart", 1 + side, 1);
            compareAt("Cart", 1.8 + side, 1);
        }
        const auto placeAt = [&](double time) { return player.toWorld("Cart", time)(0, 3); };
        QCOMPARE_GT(placeAt(1.5105) - placeAt(1.5095), 2);
    }

    void lengthSuitsTheMotion_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("seconds");
        QTest::newRow("loop") << R"("speed": 4)" << 2.5;
        QTest::newRow("loop from the middle") << R"("speed": -4, "progress": 3)" << 2.5;
        QTest::newRow("there and back") << R"("speed": 4, "endMode": "PingPong")" << 5.0;
        QTest::newRow("to a stop") << R"("speed": 4, "endMode": "Stop", "progress": 6)" << 1.0;
        QTest::newRow("by duration") << R"("duration": 3.21, "endMode": "Stop")" << 3.21;
        QTest::newRow("very slow") << R"("speed": 0.001)" << 600.0;
    }
    void lengthSuitsTheMotion()
    {
        QFETCH(QString, settings);
        QFETCH(double, seconds);
        const OpenedScene opened = openedOf(
            R"({"type": "Path3D", "name": "Line", "points": [{"position": [0, 0, 0]}, {"position": [10, 0, 0]}],
                "children": [{"type": "PathFollow3D", "name": "Mover", "properties": {)"
            + settings.toStdString() + "}}]}");
        QCOMPARE(m_desk.write(opened, "lap.glb").contains("ends after 600"), seconds == 600);
        COMPARE_NEAR(Player(m_desk.path("lap.glb")).seconds(), seconds, 1e-4);
        m_desk.write(opened, "lap.glb", {{"seconds", "0.75"}});
        COMPARE_NEAR(Player(m_desk.path("lap.glb")).seconds(), 0.75, 1e-4);
    }

    void linesAndRibbonsAreThere()
    {
        const OpenedScene opened = openedOf(bankedLoop + ',' + tiltedRiver);
        m_desk.write(opened, "lines.glb");
        const Player player(m_desk.path("lines.glb"));
        QVERIFY(player.scene() && player.scene()->mNumMeshes == 3);
        const auto vector = [](const aiVector3D& v) { return Vec3(v.x, v.y, v.z); };
        const aiMesh& line = *player.scene()->mMeshes[0];
        double length = 0;
        for (const aiFace& face : std::span(line.mFaces, line.mNumFaces))
            length +=
                vector(line.mVertices[face.mIndices[1]] - line.mVertices[face.mIndices[0]]).norm();
        COMPARE_NEAR(length, opened.cache.baked(idOf(opened.scene, "Loop")).length(), 0.01);
        const aiMesh& water = *player.scene()->mMeshes[1];
        const auto corner = [&](int i) {
            return vector(water.mVertices[water.mFaces[0].mIndices[i]]);
        };
        COMPARE_NEAR((corner(1) - corner(0)).cross(corner(2) - corner(0)).normalized(), tiltedUp,
                     1e-5);
    }

    void theSceneComesBackExactly()
    {
        m_desk.put("exact.camber.json", sceneText(bankedLoop + ',' + awkwardNodes).c_str());
        const Result<OpenedScene> opened = openSceneFile(m_desk.path("exact.camber.json"));
        VERIFY_OK(opened);
        for (const char* name : {"exact.gltf", "EXACT.GLB"}) {
            m_desk.write(*opened, name);
            QVERIFY(!nodeTypeForFile(m_desk.path(name), 3));
            const Result<OpenedScene> back = openSceneFile(m_desk.path(name));
            VERIFY_OK(back);
            QCOMPARE(sceneToText(back->scene), sceneToText(opened->scene));
        }
        m_desk.write(*opened, "part.glb", {{"node", "Guard"}});
        const Result<OpenedScene> part = openSceneFile(m_desk.path("part.glb"));
        VERIFY_OK(part);
        QCOMPARE(part->scene.nodeCount(), 4);
        QCOMPARE(part->cache.curve(idOf(part->scene, "Beat")),
                 opened->cache.curve(idOf(opened->scene, "Beat")));
    }

    void damageIsReported()
    {
        m_desk.write(openedOf(bankedLoop), "whole.glb");
        m_desk.write(openedOf(bankedLoop), "whole.gltf");
        m_desk.put("cut.glb", m_desk.bytes("whole.glb").left(400));
        QVERIFY(errorOf(openSceneFile(m_desk.path("cut.glb"))).contains("cut short"));
        m_desk.put(
            "cycle.gltf",
            m_desk.bytes("whole.gltf").replace(R"("camberParent": 0)", R"("camberParent": 2)"));
        QVERIFY(errorOf(openSceneFile(m_desk.path("cycle.gltf"))).contains("camberParent"));
    }

    void anotherProgramsGltfIsABackdrop()
    {
        m_desk.write(openedOf(tiltedRiver), "ours.gltf");
        m_desk.put("theirs.gltf", m_desk.bytes("ours.gltf").replace("camber-gltf", "other"));
        const Result<OpenedScene> opened = openSceneFile(m_desk.path("theirs.gltf"));
        VERIFY_OK(opened);
        QCOMPARE(opened->scene.node(idOf(opened->scene, "theirs")).type, NodeType::Backdrop3D);
    }
};

CAMBER_TEST(TestGltf)
#include "test_gltf.moc"
