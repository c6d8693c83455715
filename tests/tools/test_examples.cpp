#include "core/formats/files/scene_files.h"
#include "core/sim/simulation.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

namespace camber {

using namespace test;

class TestExamples : public QObject {
    Q_OBJECT

    /// An example, running with its scripts.
    struct Run {
        explicit Run(const QString& name, double rate = 60)
            : opened(*openSceneFile(sourceFile("examples/" + name + ".camber.json"))),
              simulation(opened.scene, opened.assets, rate,
                         {readScriptFile,
                          [this](std::string_view text) { printed.emplace_back(text); },
                          [](const Error& error) { QFAIL(error.message.english().c_str()); }})
        {
        }

        [[nodiscard]] const Transform& toWorld(std::string_view path) const
        {
            return simulation.cache().toWorld(idOf(opened.scene, path));
        }
        [[nodiscard]] Vec3 place(std::string_view path) const
        {
            return toWorld(path).translation();
        }
        void hold(std::initializer_list<std::string_view> keys, double until)
        {
            Input input;
            for (const std::string_view key : keys)
                input.set(key, true);
            simulation.setInput(input);
            simulation.runTo(until);
        }

        OpenedScene opened;
        std::vector<std::string> printed;
        Simulation simulation;
    };

private slots:
    void thePlayerJumpsOntoTheLiftAndReachesTheTower()
    {
        Run run("paths-3d");
        run.hold({"w"}, 1);
        run.hold({"w", "space"}, 1.1);
        run.hold({"w"}, 1.7);
        run.hold({}, 5);
        COMPARE_NEAR(run.place("Player"), Vec3(0, 5, 2.5), 0.01);
        run.hold({"w"}, 5.8);
        run.hold({}, 9);
        COMPARE_NEAR(run.place("Player"), Vec3(0, 5, -1.5), 0.01);
    }

    void theGuardLapsAndTheCrateRidesTheTurntable()
    {
        Run run("paths-3d");
        const Vec3 centre(12, 0, 11);
        double angle = 0;
        for (int i = 1; i <= 150; ++i) {
            const Vec3 before = run.place("Patrol/Guard") - centre;
            run.simulation.runTo(i / 10.0);
            const Vec3 after = run.place("Patrol/Guard") - centre;
            angle += std::atan2(before.cross(after).y(), before.dot(after));
        }
        QVERIFY(angle > 2 * std::numbers::pi);
        // One and a half turns, from 2 m left of the middle.
        COMPARE_NEAR(run.place("Crate"), Vec3(-9, 0.9, 4), 0.3);
    }

    void theRiderStaysOnThePlatform()
    {
        Run run("platform-2d");
        int turns = 0;
        for (int i = 1; i <= 20; ++i) {
            run.simulation.runTo(i / 2.0);
            turns += static_cast<int>(run.simulation.events().size());
            COMPARE_NEAR(run.place("Rider") - run.place("Rope/Car"), Vec3(40, 0, 0), 0.5);
        }
        QCOMPARE(turns, 3);
    }

    void theGuardWaitsForThePlayerToLeave()
    {
        Run run("guard-2d");
        run.hold({}, 4);
        const Vec3 halted = run.place("Route/Walker");
        run.hold({}, 6);
        QCOMPARE(run.place("Route/Walker"), halted);
        QCOMPARE(run.printed, std::vector<std::string>{"Halt, Player!"});
        run.hold({"a"}, 8);
        QVERIFY((run.place("Route/Walker") - halted).norm() > 50);
    }

    void theElevatorComesWhenCalledAndTakesThePlayerUp()
    {
        Run run("elevator");
        const double called = 1 / 60.0;
        run.hold({}, called + 4.0 / 3);
        COMPARE_NEAR(run.place("Shaft/Car").y(), 8 * 0.75, 1e-6);
        run.hold({}, 5);
        run.hold({"w"}, 5.9);
        run.hold({}, 11);
        COMPARE_NEAR(run.place("Player").y(), 8.0, 0.01);
        QCOMPARE(run.printed, (std::vector<std::string>{"Coming down", "Going up"}));
    }

    void theCutsceneHitsItsKeys()
    {
        Run run("cutscene");
        const BakedCurve3D& dolly = run.opened.cache.baked(idOf(run.opened.scene, "Dolly"));
        for (const auto& [time, ratio] :
             {std::pair{2.0, 0.15}, {4.5, 0.3}, {8.5, 0.65}, {20.0, 1.0}}) {
            run.simulation.runTo(time);
            COMPARE_NEAR(run.place("Dolly/Head"), dolly.sample(ratio * dolly.length()), 1e-6);
            COMPARE_NEAR(Vec3(-run.toWorld("Dolly/Head/Camera").linear().col(2)),
                         (run.place("Temple/Orb") - run.place("Dolly/Head")).normalized(), 1e-6);
        }
    }

    void aFrameOfTheFlyOverIsAlwaysTheSamePose()
    {
        Run stepped("forest");
        const BakedCurve3D& flight =
            stepped.opened.cache.baked(idOf(stepped.opened.scene, "Flight"));
        for (const int frame : {1, 500, 2500}) {
            while (stepped.simulation.steps() < frame)
                stepped.simulation.step();
            Run direct("forest");
            direct.simulation.runTo(frame / 60.0);
            QVERIFY(direct.toWorld("Flight/Drone/Camera").matrix()
                    == stepped.toWorld("Flight/Drone/Camera").matrix());
            COMPARE_NEAR(direct.place("Flight/Drone"), flight.sample(12 * frame / 60.0), 1e-6);
        }
    }

    void aBusySceneAllocatesNothing_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("3D") << "3D";
        QTest::newRow("2D") << "2D";
    }
    /// 64 followers, of which 16 carry a ridden platform and 16 are tweened and follow a plan.
    void aBusySceneAllocatesNothing()
    {
        QFETCH(QString, kind);
        const auto vector = [&](double x, double y) {
            return kind == "3D" ? QString("[%1, %2, 0]").arg(x).arg(y)
                                : QString("[%1, %2]").arg(40 * x).arg(-40 * y);
        };
        QStringList nodes;
        for (int i = 0; i < 16; ++i) {
            nodes << QString(R"({"type": "Path@", "name": "P%1", "properties": {"position": %2},
                "points": [{}, {"position": %3}], "markers": [{"name": "m", "at": 0.5}], "children": [
                {"type": "PathFollow@", "name": "Car", "properties": {"speed": %4, "endMode": "PingPong",
                    "processCallback": "Physics", "rotationMode": "None", "rotates": false}, "children": [
                    {"type": "AnimatableBody@", "children": [{"type": "Shape@"}]}]},
                {"type": "PathFollow@", "name": "A", "properties": {"speed": %4}},
                {"type": "PathFollow@", "name": "B", "properties": {"speed": -%4}},
                {"type": "PathFollow@", "name": "C", "properties": {"speed": 1, "maxAcceleration": 2, "script": "t.lua"}}]},
                {"type": "CharacterBody@", "name": "R%1", "properties": {"position": %5}, "children": [{"type": "Shape@"}]})")
                         .arg(QString::number(i), vector(20 * i, 0), vector(4, 2),
                              kind == "3D" ? "3" : "120", vector(20 * i, 1))
                         .replace('@', kind);
        }
        const auto script = [](const std::string&) {
            return Result<std::string>(R"(return {ready = function(self)
                Tween.to(self.node, "hOffset", 600, 10) Tween.to(self.node, "speed", 4, 10, "in_out_sine") end})");
        };
        Simulation simulation(
            sceneOf(nodes.join(',').toStdString()), {}, 60,
            {script, {}, [](const Error& error) { QFAIL(error.message.english().c_str()); }});
        for (int i = 0; i < 30; ++i)
            simulation.step();
        const std::size_t before = heapUse().allocations;
        for (int i = 0; i < 300; ++i)
            simulation.step();
        QCOMPARE(heapUse().allocations - before, 0U);
        const Scene& scene = simulation.scene();
        COMPARE_NEAR(scene.node(idOf(scene, "P3/C")).as<Follower>()->hOffset, 330.0, 1e-6);
        for (int i = 0; i < 16; ++i)
            QVERIFY(simulation.isOnFloor(idOf(scene, std::string("R").append(std::to_string(i)))));
    }
};

CAMBER_TEST(TestExamples)

} // namespace camber

#include "test_examples.moc"
