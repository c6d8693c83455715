#include "core/base/text_file.h"
#include "core/scene/cache/scene_cache.h"
#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "tests/support/suite.h"

#include <camber/load.h>

#include <QTemporaryDir>

namespace camber::test {
namespace {

std::string sceneHolding(const std::string& nodes)
{
    return R"({"format": "camber", "version": 1, "nodes": [)" + nodes + "]}";
}

constexpr const char* everyKindOfPath = R"(
{"type": "Node3D", "name": "Mine",
 "properties": {"position": [1, 2, 3], "rotation": [0, 1.5707963267948966, 0], "scale": [2, 1, 1]},
 "children": [
  {"type": "Path3D", "name": "Rail",
   "properties": {"closed": true, "upVectorEnabled": true, "seamTwist": "None", "bakeInterval": 0.5},
   "points": [{"position": [0, 0, 0], "tilt": 0.2}, {"position": [4, 0, 0], "mode": "Aligned"}],
   "children": [
    {"type": "PathFollow3D", "name": "Cart",
     "properties": {"progressRatio": 0.25, "progress": 1, "speed": 7, "endMode": "PingPong",
                    "rotationMode": "Oriented", "tiltEnabled": false, "cubicInterp": false,
                    "hOffset": 0.5, "vOffset": 1, "processCallback": "Physics"},
     "children": [{"type": "River3D", "name": "Spill", "points": [{"width": 9, "depth": 2}]}]},
    {"type": "PathFollow3D", "name": "Lamp",
     "properties": {"progress": -1, "rotationMode": "None", "rotation": [0.1, 0.2, 0.3]},
     "children": [{"type": "Path3D", "name": "Chain"}]},
    {"type": "PathFollow2D", "name": "Stray"}]},
  {"type": "Path2D", "name": "Track", "properties": {"position": [10, 20], "rotation": 1, "scale": [2, 3]},
   "points": [{"position": [0, 0], "out": [0, 8]}, {"position": [12, 0], "in": [0, 8]}],
   "children": [
    {"type": "PathFollow2D", "name": "Car",
     "properties": {"progress": 99, "endMode": "Stop", "rotates": false, "rotation": 0.5, "sideOffset": 4},
     "children": [{"type": "Path2D", "name": "Aerial"}]}]}]},
{"type": "WaypointPath3D", "name": "Patrol", "children": [
  {"type": "Node3D", "properties": {"position": [0, 0, 0]}},
  {"type": "PathFollow3D", "name": "Guard"},
  {"type": "Shape3D", "properties": {"position": [6, 0, 0]}},
  {"type": "Beacon", "properties": {"position": [6, 0, 6], "scale": "large"}}]})";

} // namespace

class TestLoadPaths : public QObject {
    Q_OBJECT

private slots:
    void aPathComesWithItsCurveAndTransform()
    {
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(everyKindOfPath));
        QVERIFY2(loaded, loaded ? "" : loaded.error->text().c_str());
        QCOMPARE(loaded.paths3D.size(), 4U);
        QVERIFY(!loaded.find3D("Rail") && !loaded.find2D("Mine/Rail"));

        Curve3D expected;
        expected.addPoint({.tilt = 0.2});
        expected.addPoint({.position = {4, 0, 0}, .mode = HandleMode::Aligned});
        expected.setClosed(true);
        expected.setUpVectorEnabled(true);
        expected.setSeamTwist(SeamTwist::None);
        expected.setBakeInterval(0.5);
        const LoadedPath3D& rail = *loaded.find3D("Mine/Rail");
        QVERIFY(rail.curve == expected);
        COMPARE_NEAR(Vec3(rail.toWorld * Vec3(4, 0, 0)), Vec3(1, 2, -5), 1e-14);

        const LoadedPath3D& river = *loaded.find3D("Mine/Rail/Cart/Spill");
        QCOMPARE(river.type, "River3D");
        QCOMPARE(river.curve.point(0).width, 9.0);
        COMPARE_NEAR(Vec3(river.toWorld.translation()), Vec3(1.5, 3, -1), 1e-14);
    }

    void followersComeWithTheirSettingsAndStart()
    {
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(everyKindOfPath));
        const std::vector<LoadedFollower3D>& followers = loaded.find3D("Mine/Rail")->followers;
        QCOMPARE(followers.size(), 2U);
        const LoadedFollower3D& cart = followers[0];
        QCOMPARE(cart.node, "Mine/Rail/Cart");
        QCOMPARE(cart.start.progress, 2.0);
        QVERIFY(cart.travel.speed == 7 && cart.travel.endMode == EndMode::PingPong
                && cart.fixedStep);
        QCOMPARE(cart.settings.rotationMode, RotationMode::Oriented);
        QVERIFY(!cart.settings.tiltEnabled && !cart.settings.cubicInterp);
        QCOMPARE(followers[1].start.progress, 7.0);
        QVERIFY(followers[1].settings.tiltEnabled && !followers[1].fixedStep);
    }

    void aFlatPathTakesNoTransformFromASolidParent()
    {
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(everyKindOfPath));
        const LoadedPath2D& track = *loaded.find2D("Mine/Track");
        QCOMPARE(track.curve.bakeInterval(), 5.0);
        COMPARE_NEAR(Vec2(track.toWorld * Vec2(1, 0)),
                     Vec2(10 + 2 * std::cos(1), 20 + 2 * std::sin(1)), 1e-14);
        const LoadedFollower2D& car = track.followers.at(0);
        COMPARE_NEAR(car.start.progress, 19.0299, 5e-5);
        QVERIFY(!car.settings.rotates && car.settings.restRotation == 0.5
                && car.settings.sideOffset == 4);
    }

    void waypointsAreTheChildrenThatAreNotFollowers()
    {
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(everyKindOfPath));
        Curve3D expected;
        expected.setSmoothPoints({{0, 0, 0}, {6, 0, 0}, {6, 0, 6}}, true);
        QVERIFY(loaded.find3D("Patrol")->curve == expected);
        QCOMPARE(loaded.find3D("Patrol")->followers.at(0).node, "Patrol/Guard");

        const LoadedPaths straight = loadPathsFromText(sceneHolding(R"(
            {"type": "WaypointPath3D", "properties": {"smooth": false, "closed": false}, "children": [
             {"type": "Node3D"}, {"type": "Node3D", "properties": {"position": [3, 0, 0]}},
             {"type": "Node3D", "properties": {"position": [3, 4, 0]}}]})"));
        QCOMPARE(BakedCurve3D(straight.paths3D.at(0).curve).length(), 7.0);
    }

    void aGameGetsWhatTheEditorDraws()
    {
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(everyKindOfPath));
        const Result<LoadedScene> edited = sceneFromText(sceneHolding(everyKindOfPath), "");
        QVERIFY(edited);
        SceneCache cache;
        cache.update(edited->scene, {});
        std::vector<NodeId> solid;
        std::vector<NodeId> flat;
        edited->scene.forEach([&](const Node& node) {
            if (node.as<Path>())
                (node.dimension() == 3 ? solid : flat).push_back(node.id);
        });
        QCOMPARE(loaded.paths3D.size(), solid.size());
        QCOMPARE(loaded.paths2D.size(), flat.size());
        for (std::size_t i = 0; i < solid.size(); ++i) {
            QVERIFY(loaded.paths3D[i].curve == cache.curve(solid[i]));
            COMPARE_NEAR(loaded.paths3D[i].toWorld.matrix(), cache.toWorld(solid[i]).matrix(),
                         1e-12);
        }
        for (std::size_t i = 0; i < flat.size(); ++i) {
            QVERIFY(BakedCurve2D(loaded.paths2D[i].curve).length()
                    == cache.baked(flat[i]).length());
            const Vec3 expected = cache.toWorld(flat[i]) * Vec3(3, 4, 0);
            COMPARE_NEAR(Vec2(loaded.paths2D[i].toWorld * Vec2(3, 4)), Vec2(expected.head<2>()),
                         1e-12);
        }
    }

    void badInputSaysWhereAndWhy_data()
    {
        QTest::addColumn<QString>("node");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("interval") << R"({"type": "Path3D", "properties": {"bakeInterval": 0}})"
                                  << 51 << "bakeInterval";
        QTest::newRow("mode") << R"({"type": "PathFollow3D", "properties": {"endMode": "Bounce"}})"
                              << 52 << "PingPong";
        QTest::newRow("ancestor") << R"({"type": "Node2D", "properties": {"scale": [1, 2, 3]}})"
                                  << 44 << "2 numbers";
        QTest::newRow("point") << R"({"type": "Path2D", "points": [{"position": [0, 1e10]}]})" << 48
                               << "position";
    }

    void badInputSaysWhereAndWhy()
    {
        QFETCH(QString, node);
        QFETCH(int, column);
        QFETCH(QString, cause);
        const LoadedPaths loaded = loadPathsFromText(
            sceneHolding("{\"type\": \"Path3D\"},\n" + node.toStdString()), "a.json");
        QVERIFY(!loaded && loaded.paths3D.empty());
        const QString text = QString::fromStdString(loaded.error->text());
        QVERIFY2(text.startsWith(QString("a.json:2:%1: ").arg(column)) && text.contains(cause),
                 qPrintable(text));
    }

    void theGameAndTheEditorRefuseTheSameValues()
    {
        for (const NodeTypeInfo& type : nodeTypes()) {
            for (const Property& property : type.properties) {
                const std::string text = R"({"format": "camber", "nodes": [{"type": ")"
                                         + std::string(type.name) + R"(", "properties": {")"
                                         + std::string(property.key) + R"(": [[]]}}]})";
                const LoadedPaths game = loadPathsFromText(text);
                const Result<LoadedScene> editor = sceneFromText(text);
                QVERIFY2(!game && !editor, text.c_str());
                QCOMPARE(game.error->cause, editor.error().message.english());
            }
        }
    }

    void textCutShortAnywhereIsRefused()
    {
        const std::string whole = sceneHolding(everyKindOfPath);
        for (std::size_t size = 0; size < whole.size(); ++size) {
            const LoadedPaths loaded = loadPathsFromText(std::string_view(whole).substr(0, size));
            QVERIFY(!loaded && !loaded.error->cause.empty());
        }
    }

    void tooManySamplesAreRefusedBeforeBaking()
    {
        std::string nodes = R"({"type": "Node3D"})";
        for (int i = 0; i < 6; ++i)
            nodes += R"(, {"type": "Path3D", "points": [{}, {"position": [1e9, 0, 0]}]})";
        const LoadedPaths loaded = loadPathsFromText(sceneHolding(nodes));
        QVERIFY(!loaded && loaded.error->cause.find("samples") != std::string::npos);
    }

    void filesAreReadOrNamedInTheError()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("level.camber.json"));
        const std::filesystem::path path = pathFromUtf8(file.fileName().toStdString());
        const LoadedPaths missing = loadPaths(path);
        QVERIFY(!missing && missing.error->line == 0);
        QCOMPARE(missing.error->file, file.fileName().toStdString());

        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(sceneHolding(everyKindOfPath).c_str());
        file.close();
        QCOMPARE(loadPaths(path).paths2D.size(), 2U);
    }
};

CAMBER_TEST(TestLoadPaths)

} // namespace camber::test

#include "test_load_paths.moc"
