#include "core/sim/simulation.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/scenes.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <camber/player.h>

using namespace camber;
using namespace camber::test;

namespace {

/// A cart that goes along X at 2 m/s for 10 m, and faces Target.
ScenePlayer cartScene()
{
    return ScenePlayer::fromText(
        sceneText(R"({"type": "Path3D", "name": "P", "properties": {"position": [0, 5, 0]},
        "points": [{"channels": {"heat": 0}}, {"position": [10, 0, 0], "channels": {"heat": 8}}],
        "markers": [{"name": "gate", "at": 0.5, "wait": 1, "data": [1]}], "children": [
        {"type": "PathFollow3D", "name": "Cart", "metadata": {"hp": 3}, "properties": {"speed": 2, "lookAt": "Target"},
         "children": [{"type": "Camera3D", "name": "Eye", "properties": {"fov": 0.5}}]}]},
        {"type": "Node3D", "name": "Target", "properties": {"position": [2, 5, -9]}})"));
}

} // namespace

class TestPlayer : public QObject {
    Q_OBJECT

private slots:
    void itHasTheBitsOfASimulation_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("every kind of motion") << "tests/data/motion.camber.json";
        for (const char* name : {"circuit-2d", "cutscene", "forest", "patrol", "race", "river",
                                 "shot", "town", "valley", "wave-2d"})
            QTest::newRow(name) << QString("examples/%1.camber.json").arg(name);
    }
    void itHasTheBitsOfASimulation()
    {
        QFETCH(QString, file);
        const std::string text = contentsOf(sourceFile(file)).toStdString();
        Simulation simulation(sceneFromText(text)->scene, {});
        ScenePlayer player = ScenePlayer::fromText(text);
        ScenePlayer seeking = ScenePlayer::fromText(text);
        const auto matches = [&](const ScenePlayer& each) {
            return std::ranges::all_of(
                simulation.cache().placements().subspan(1), [&](const auto& placed) {
                    const Node& node = simulation.scene().node(placed.id);
                    const int id = node.copy > 0
                                       ? each.copy(static_cast<int>(node.original), node.copy)
                                       : static_cast<int>(node.id);
                    return each.transform(id).matrix() == placed.toWorld.matrix()
                           && each.visible(id) == placed.visibleInGame;
                });
        };
        for (int frame = 1; frame <= 2400; ++frame) {
            simulation.step();
            player.advance(1.0 / 60);
            QVERIFY2(matches(player), qPrintable(describe(frame)));
            std::size_t count = 0;
            for (const SimulationEvent& event : simulation.events()) {
                if (event.type == EventType::CurveChanged)
                    continue;
                QVERIFY(count < player.events().size());
                QVERIFY(player.events()[count].time == event.time);
                ++count;
            }
            QCOMPARE(player.events().size(), count);
            if (frame % 800 == 0) {
                seeking.seek(frame / 60.0);
                QVERIFY(matches(seeking) && seeking.events().empty());
            }
        }
    }

    void itWaitsReportsAndAnswers()
    {
        ScenePlayer scene = cartScene();
        const int cart = scene.find("P/Cart");
        scene.advance(3.25);
        COMPARE_NEAR(scene.transform(cart).translation(), Vec3(5, 5, 0), 1e-6);
        QCOMPARE(scene.events().size(), 1U);
        const SceneEvent gate = scene.events().front();
        QVERIFY(gate.type == SceneEvent::Type::Marker && gate.node == cart);
        COMPARE_NEAR(gate.time, 2.5, 1e-6);
        QCOMPARE(QString(gate.name) + gate.data, "gate[1]");
        QCOMPARE(scene.metadata(cart), R"({"hp": 3})");
        COMPARE_NEAR(scene.channel(scene.find("P/Cart/Eye"), "heat").value(), 4.0, 1e-6);
        QCOMPARE(scene.fieldOfView(scene.find("P/Cart/Eye")), 0.5);
        COMPARE_NEAR(scene.get(cart, "progressRatio").value(), 0.5, 1e-6);
        const ClosestPlace place = scene.closest(scene.parent(cart), {7, 0, 3}).value();
        COMPARE_NEAR(place.offset, 7.0, 1e-6);
        COMPARE_NEAR(place.position, Vec3(7, 5, 0), 1e-6);
        // A lap takes 6 s.
        scene.seek(6e6 + 1);
        COMPARE_NEAR(scene.get(cart, "progress").value(), 2.0, 1e-3);
    }

    void aLookTargetIsMoved()
    {
        ScenePlayer scene = cartScene();
        const int cart = scene.find("P/Cart");
        scene.advance(1);
        COMPARE_NEAR(scene.transform(cart).linear().col(2), Vec3(0, 0, 1), 1e-6);
        QVERIFY(scene.setPosition(scene.find("Target"), {11, 5, -9}));
        scene.seek(1);
        COMPARE_NEAR(scene.transform(cart).linear().col(2), Vec3(-1, 0, 1).normalized(), 1e-6);
        QVERIFY(!scene.setPosition(cart, {0, 0, 0})
                && !scene.setPosition(scene.find("Target"), {NAN, 0, 0}));
    }

    void followersAreSpawnedAndRemoved()
    {
        ScenePlayer scene = cartScene();
        const int cart = scene.find("P/Cart");
        scene.advance(1);
        const int twin = scene.spawn(cart);
        const int own = scene.spawn(scene.find("P"));
        QVERIFY(scene.set(own, "progress", 6) && scene.set(own, "speed", 3)
                && scene.set(own, "endMode", 0));
        COMPARE_NEAR(scene.transform(own).translation(), Vec3(6, 5, 0), 1e-6);
        scene.advance(1.5);
        COMPARE_NEAR(scene.transform(twin).translation(), Vec3(3, 5, 0), 1e-6);
        QVERIFY(scene.events().front().type == SceneEvent::Type::Finished
                && scene.events().front().node == own);
        QVERIFY(scene.remove(twin) && !scene.remove(twin) && !scene.remove(cart));
        scene.advance(2);
        COMPARE_NEAR(scene.get(cart, "progress").value(), 7.0, 1e-6);
        QVERIFY(!scene.get(twin, "progress") && scene.spawn(cart) > own);
        QVERIFY(!scene.set(own, "speed", NAN) && !scene.set(own, "endMode", 3)
                && !scene.set(own, "lookAt", 1));
    }

    void aFrameAllocatesNothing()
    {
        ScenePlayer scene = cartScene();
        scene.advance(7);
        const auto before = heapUse().allocations;
        for (int frame = 0; frame < 1000; ++frame)
            scene.advance(0.013);
        QCOMPARE(heapUse().allocations, before);
    }
};

CAMBER_TEST(TestPlayer)
#include "test_player.moc"
