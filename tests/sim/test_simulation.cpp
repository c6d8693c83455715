#include "core/load/json.h"
#include "core/sim/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber {

using namespace test;

class TestSimulation : public QObject {
    Q_OBJECT

    /// A 6 m line along X, with one follower "P/F".
    static Scene lineWith(const std::string& properties)
    {
        return sceneOf(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [6, 0, 0]}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {)"
                       + properties + "}}]}");
    }

    static Vec3 placeOf(const Simulation& simulation)
    {
        return simulation.cache().toWorld(idOf(simulation.scene(), "P/F")).translation();
    }

private slots:
    void theRateDoesNotMatter()
    {
        for (const std::string callback : {"Idle", "Physics"}) {
            for (const double rate : {30.0, 60.0, 144.0}) {
                Simulation simulation(
                    lineWith(R"("speed": 3, "endMode": "PingPong", "processCallback": )"
                             + quoteJson(callback)),
                    {}, rate);
                simulation.runTo(9.5);
                QCOMPARE(simulation.events().size(), 4U);
                for (int i = 0; i < 4; ++i) {
                    COMPARE_NEAR(simulation.events()[i].time, 2.0 * (i + 1), 1e-9);
                    QCOMPARE(simulation.events()[i].type, EventType::Turned);
                }
                COMPARE_NEAR(placeOf(simulation), Vec3(4.5, 0, 0), 1e-9);
            }
        }
    }

    void physicsFollowersWaitForTheStep()
    {
        Simulation idle(lineWith(R"("speed": 1)"), {}, 10);
        Simulation physics(lineWith(R"("speed": 1, "processCallback": "Physics")"), {}, 10);
        for (Simulation* simulation : {&idle, &physics})
            simulation->runTo(0.27);
        COMPARE_NEAR(placeOf(idle).x(), 0.27, 1e-9);
        COMPARE_NEAR(placeOf(physics).x(), 0.2, 1e-9);
    }

    void stopFinishesOnce()
    {
        Simulation simulation(lineWith(R"("speed": 4, "endMode": "Stop")"), {});
        simulation.runTo(5);
        QCOMPARE(simulation.events().size(), 1U);
        COMPARE_NEAR(simulation.events()[0].time, 1.5, 1e-9);
        COMPARE_NEAR(placeOf(simulation), Vec3(6, 0, 0), 1e-12);
    }

    void aCollapsedCurveHoldsItsFollower()
    {
        Simulation simulation(sceneOf(R"({"type": "Path3D", "name": "P",
            "points": [{"position": [1, 2, 3]}, {"position": [1, 2, 3]}, {"position": [1, 2, 3]}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {"speed": 5}}]})"),
                              {});
        simulation.runTo(1);
        QVERIFY(simulation.events().empty());
        QCOMPARE(placeOf(simulation), Vec3(1, 2, 3));
        QVERIFY(simulation.cache().toWorld(idOf(simulation.scene(), "P/F")).linear().isUnitary());
    }

    void aStrayFollowerDoesNothing()
    {
        Simulation simulation(sceneOf(R"({"type": "Node3D", "name": "P", "children": [
            {"type": "PathFollow3D", "name": "F", "properties": {"speed": 5, "position": [1, 1, 1]}}]})"),
                              {});
        simulation.runTo(1);
        QCOMPARE(placeOf(simulation), Vec3(1, 1, 1));
    }

    void anEditTakesEffectAtOnce()
    {
        Scene scene = lineWith(R"("speed": 1)");
        Simulation simulation(scene, {});
        simulation.runTo(2);
        scene.node(idOf(scene, "P")).as<Path>()->curve.setPointPosition(1, {0, 0, 6});
        simulation.follow(scene, {});
        COMPARE_NEAR(placeOf(simulation), Vec3(0, 0, 2), 1e-9);
        scene.node(idOf(scene, "P/F")).as<Follower>()->progress = 5;
        simulation.follow(scene, {});
        COMPARE_NEAR(placeOf(simulation), Vec3(0, 0, 5), 1e-9);
    }
};

CAMBER_TEST(TestSimulation)

} // namespace camber

#include "test_simulation.moc"
