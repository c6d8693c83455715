#include "core/base/json.h"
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

    void aFollowerKeepsToItsPlan()
    {
        // From rest at 2 m/s², it is at t² until it has to brake for the end.
        Simulation simulation(
            lineWith(R"("speed": 10, "endMode": "Stop", "maxAcceleration": 2, "maxBraking": 2)"),
            {});
        simulation.runTo(1.5);
        COMPARE_NEAR(placeOf(simulation).x(), 2.25, 0.001);
        simulation.runTo(9);
        QCOMPARE(simulation.events().size(), 1U);
        COMPARE_NEAR(simulation.events()[0].time, 2 * std::sqrt(3.0), 0.002);
    }

    void aCameraFacesItsTargetAndZoomsByTheChannel()
    {
        Simulation simulation(
            sceneOf(R"({"type": "Node3D", "name": "T", "properties": {"position": [3, 4, 7]}},
            {"type": "Path3D", "name": "P", "properties": {"position": [0, 0, 4]},
             "points": [{"channels": {"fov": 1}}, {"position": [6, 0, 0], "channels": {"fov": 2}}],
             "children": [{"type": "PathFollow3D", "name": "F", "properties": {"speed": 3, "lookAt": "T"},
                           "children": [{"type": "Camera3D", "name": "C"}]}]})"),
            {});
        simulation.runTo(1);
        const NodeId camera = idOf(simulation.scene(), "P/F/C");
        COMPARE_NEAR(Vec3(-simulation.cache().toWorld(camera).linear().col(2)), Vec3(0, 0.8, 0.6),
                     1e-6);
        COMPARE_NEAR(simulation.cache().fieldOfView(simulation.scene(), camera), 1.5, 1e-6);
    }

    void followersCanFaceEachOther()
    {
        Simulation simulation(
            sceneOf(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [6, 0, 0]}],
            "children": [{"type": "PathFollow3D", "name": "F", "properties": {"progress": 5, "lookAt": "../G"}},
                         {"type": "PathFollow3D", "name": "G", "properties": {"lookAt": "../F"}}]})"),
            {});
        COMPARE_NEAR(
            Vec3(simulation.cache().toWorld(idOf(simulation.scene(), "P/F")).linear().col(2)),
            Vec3(1, 0, 0), 1e-9);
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
