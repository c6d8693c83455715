#include "core/scene/nodes/node_types.h"
#include "core/scene/references.h"
#include "core/sim/simulation.h"
#include "core/sim/stage/tweens.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

namespace camber {

using namespace test;

class TestAnimation : public QObject {
    Q_OBJECT

    /// A 10 m line "P" along X with a follower "P/F", a shape "S", and an animation "A".
    static Scene animated(const std::string& tracks, const std::string& properties = {})
    {
        return sceneOf(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}],
            "children": [{"type": "PathFollow3D", "name": "F"}]}, {"type": "Shape3D", "name": "S"},
            {"type": "Animation", "name": "A", "properties": {)"
                       + properties + R"(}, "tracks": [)" + tracks + "]}");
    }

    static inline const std::string ratioTrack = R"({"node": "../P/F", "property": "progressRatio",
        "keys": [{"time": 1, "value": 0, "easing": "in_out_sine"}, {"time": 3, "value": 1}]})";

    static Vec3 placeIn(const Simulation& simulation, std::string_view path)
    {
        return simulation.cache().toWorld(idOf(simulation.scene(), path)).translation();
    }

private slots:
    void easingsHaveTheirUsualValues_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("time");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* name, double time, double expected) {
            QTest::newRow(name) << name << time << expected;
        };
        row("linear", 0.3, 0.3);
        row("hold", 0.99, 0);
        row("in_out_sine", 1.0 / 3, 0.25);
        row("out_sine", 1.0 / 3, 0.5);
        row("in_quad", 0.5, 0.25);
        row("out_cubic", 0.5, 0.875);
        row("in_out_quart", 0.25, 1.0 / 32);
        row("in_out_quint", 0.75, 63.0 / 64);
        row("in_expo", 0.5, 1.0 / 32);
        row("in_circ", 0.6, 0.2);
        row("in_back", 0.5, -0.0876975);
        row("out_elastic", 0.15, 1 + std::exp2(-1.5));
        row("out_bounce", 0.5, 0.765625);
    }
    void easingsHaveTheirUsualValues()
    {
        QFETCH(QString, name);
        QFETCH(double, time);
        QFETCH(double, expected);
        COMPARE_NEAR(ease(easingFromName(name.toStdString()).value(), time), expected, 1e-9);
    }

    void everyEasingRunsFromZeroToOneWithoutAJump()
    {
        for (const std::string_view name : easingNames) {
            const Easing easing = easingFromName(name).value();
            QVERIFY(ease(easing, 0) == 0 && ease(easing, 1) == 1);
            for (int i = 0; i < 10'000 && easing != Easing::Hold; ++i)
                COMPARE_NEAR(ease(easing, i / 1e4), ease(easing, (i + 1) / 1e4), 0.015);
        }
    }

    void aTrackGivesItsClosedFormAtAnyRate()
    {
        for (const double rate : {30.0, 60.0, 144.0}) {
            Simulation simulation(animated(ratioTrack), {}, rate);
            for (const double time : {0.5, 1.5, 2.123, 3.0, 9.0}) {
                simulation.runTo(time);
                const double part = std::clamp((time - 1) / 2, 0.0, 1.0);
                COMPARE_NEAR(placeIn(simulation, "P/F").x(),
                             5 - 5 * std::cos(std::numbers::pi * part), 1e-6);
            }
        }
    }

    void aTrackOverrulesTheSpeedUntilItEnds()
    {
        Scene scene = animated(ratioTrack);
        scene.node(idOf(scene, "P/F")).as<Follower>()->speed = -2;
        Simulation simulation(scene, {});
        simulation.runTo(2);
        COMPARE_NEAR(placeIn(simulation, "P/F").x(), 5.0, 1e-6);
        simulation.runTo(4);
        COMPARE_NEAR(placeIn(simulation, "P/F").x(), 8.0, 1e-6);
    }

    void itLoopsOrWaits()
    {
        Simulation looping(animated(ratioTrack, R"("loop": true, "length": 4)"), {});
        looping.runTo(10);
        COMPARE_NEAR(placeIn(looping, "P/F").x(), 5.0, 1e-6);
        Simulation waiting(animated(ratioTrack, R"("playing": false)"), {});
        waiting.runTo(2);
        QCOMPARE(placeIn(waiting, "P/F").x(), 0.0);
    }

    void otherValuesBlendOrChangeAtTheKey()
    {
        Simulation simulation(animated(R"(
            {"node": "S", "property": "visible", "keys": [{"time": 0, "value": true}, {"time": 1, "value": false}]},
            {"node": "S", "property": "color", "keys": [{"time": 0, "value": "#000000"}, {"time": 2, "value": "#c80000"}]},
            {"node": "S", "property": "radius", "keys": [{"time": 0, "value": 0, "easing": "in_back"}, {"time": 2, "value": 1}]},
            {"node": "Gone", "property": "visible", "keys": [{"time": 0, "value": true}]},
            {"node": "S", "property": "position", "keys": [{"time": 0, "value": "up"}]})"),
                              {});
        const Node& shape = simulation.scene().node(idOf(simulation.scene(), "S"));
        simulation.runTo(0.99);
        QVERIFY(shape.visible);
        simulation.runTo(1);
        QVERIFY(!shape.visible);
        COMPARE_NEAR(double(shape.as<Shape>()->color.red), 100.0, 1);
        QCOMPARE(shape.as<Shape>()->radius, 0.0); // The overshoot below zero is cut off.
    }

    void aMovedWaypointReshapesItsPath()
    {
        Simulation simulation(
            sceneOf(R"({"type": "WaypointPath3D", "name": "P", "properties": {"closed": false},
            "children": [{"type": "Node3D", "name": "1"}, {"type": "Node3D", "name": "2"},
                {"type": "Animation", "name": "A", "tracks": [{"node": "../2", "property": "position",
                 "keys": [{"time": 0, "value": [4, 0, 0]}, {"time": 1, "value": [0, 0, 8]}]}]}]})"),
            {});
        simulation.runTo(1);
        COMPARE_NEAR(simulation.cache().baked(idOf(simulation.scene(), "P")).length(), 8.0, 1e-6);
    }

    void aTweenRefusesWhatCannotBlend()
    {
        Stage stage(animated({}), {});
        Tweens tweens(stage);
        const NodeId shape = idOf(stage.scene(), "S");
        const auto starts = [&](std::string_view key, const Value& to, double seconds) {
            return static_cast<bool>(tweens.start(
                shape, *findProperty(stage.scene().node(shape), key), to, seconds, Easing::Linear));
        };
        QVERIFY(!starts("visible", false, 1));
        QVERIFY(!starts("radius", -1.0, 1));
        QVERIFY(!starts("radius", 1.0, -1));
        QVERIFY(starts("radius", 3.0, 0));
        QCOMPARE(stage.scene().node(shape).as<Shape>()->radius, 3.0);
    }

    void tracksAreSavedAsTheyWereRead()
    {
        const Scene scene = animated(R"({"note": 1, "node": "S", "property": "radius", "keys": [
            {"time": 2, "value": 1, "tag": "x"}, {"time": 0, "value": 2, "easing": "OUT_BACK"}]})");
        const std::string text = sceneToText(scene);
        QVERIFY2(text.find(R"({"node": "S", "property": "radius", "note": 1, "keys": [
          {"time": 0, "value": 2, "easing": "out_back"},
          {"time": 2, "value": 1, "tag": "x"}
        ]})") != std::string::npos,
                 text.c_str());
        QCOMPARE(sceneToText(sceneFromText(text)->scene), text);
    }

    void aWrongKeyIsRefusedWithItsPlace()
    {
        for (const std::string key :
             {R"({"value": 1})", R"({"time": -1, "value": 1})", R"({"time": 0, "value": {}})",
              R"({"time": 0, "value": 1, "easing": "wobble"})", "7"}) {
            const Result<LoadedScene> loaded = sceneFromText(sceneText(
                R"({"type": "Animation", "tracks": [{"node": "S", "property": "radius", "keys": [)"
                "\n"
                + key + "]}]}"));
            QVERIFY2(!loaded && loaded.error().place.line == 2, key.c_str());
        }
    }

    void aReferenceLeadsToItsNode()
    {
        const Scene scene = animated({});
        scene.forEach([&](const Node& from) {
            scene.forEach([&](const Node& to) {
                QVERIFY(scene.find(referenceTo(scene, from.id, to.id), from.id) == to.id);
            });
        });
    }
};

CAMBER_TEST(TestAnimation)

} // namespace camber

#include "test_animation.moc"
