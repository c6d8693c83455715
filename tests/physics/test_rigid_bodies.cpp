#include "tests/physics/level.h"
#include "tests/support/suite.h"

namespace camber {

using namespace test;

class TestRigidBodies : public QObject {
    Q_OBJECT

    using enum BodyKind;
    using enum ShapeKind;

    static NodeId crate(Level& level, const Vec3& at, NodeId parent = NodeId::Root)
    {
        return level.box(Rigid, at, {1, 1, 1}, parent);
    }

private slots:
    void initTestCase_data() { Level::addRows(); }

    void everyFormFallsAndComesToRest()
    {
        for (const ShapeKind form : {Cuboid, Sphere, Capsule, Cylinder}) {
            for (const double squash : {1.0, 0.5}) {
                Level level;
                level.floor();
                const NodeId body = level.body(Rigid, {0, 8, 0});
                level.scene.node(body).scale.y() = squash;
                level.shape(body, form, {1, 1, 1}, {2, 1, 0});
                level.run(1);
                COMPARE_NEAR(level.velocity(body), Vec3(0, -9.81, 0), 1e-4);
                level.run(2);
                const Vec3 centre = level.toMetres(level.toWorld(body) * level.toScene({2, 1, 0}));
                COMPARE_NEAR(centre.y(), squash / 2, 0.01);
                COMPARE_NEAR(level.simulation->scene().node(body).scale, Vec3(1, squash, 1), 1e-9);
            }
        }
    }

    void anAnimatableOrKinematicBodyPushes()
    {
        for (const BodyKind kind : {Animatable, Rigid}) {
            Level level;
            level.floor();
            const NodeId pusher =
                level.box(kind, {0, 0, 0}, {1, 1, 4}, level.shuttle({-2, 0.6, 0}, {10, 0.6, 0}, 2));
            level.settings(pusher).kinematic = kind == Rigid;
            const NodeId box = crate(level, {0, 0.5, 0});
            level.run(2);
            COMPARE_NEAR(level.velocity(pusher), Vec3(2, 0, 0), 1e-9);
            COMPARE_NEAR(level.velocity(box), Vec3(2, 0, 0), 0.02);
            COMPARE_NEAR(level.position(box), Vec3(3, 0.5, 0), 0.03);
            level.run(5);
            COMPARE_NEAR(level.velocity(pusher), Vec3(-2, 0, 0), 1e-9);
        }
    }

    void aMovedStaticBodyGivesNoVelocity()
    {
        Level level;
        level.floor();
        level.box(Static, {0, 0, 0}, {1, 1, 4}, level.shuttle({-2, 0.6, 0}, {10, 0.6, 0}, 2));
        const NodeId beside = crate(level, {0, 0.5, 0});
        level.box(Static, {0, 0, 0}, {20, 1, 4}, level.shuttle({0, 5, 0}, {10, 5, 0}, 2));
        const NodeId above = crate(level, {0, 6, 0});
        level.run(1.0 / 3);
        double fastest = 0;
        level.run(2, [&] {
            fastest =
                std::max({fastest, level.velocity(beside).norm(), level.velocity(above).norm()});
        });
        COMPARE_NEAR(fastest, 0, 0.01);
        COMPARE_NEAR(level.position(beside), Vec3(0, 0.5, 0), 0.01);
        COMPARE_NEAR(level.position(above), Vec3(0, 6, 0), 0.01);
    }

    void aCrateRidesALiftWithACharacterOnIt()
    {
        Level level;
        const NodeId cart = level.shuttle({0, 0, 0}, {3, 12, 0}, 1);
        level.box(Animatable, {0, -0.5, 0}, {4, 1, 4}, cart);
        const NodeId box = crate(level, {0, 0.5, 0}, cart);
        const NodeId hero = level.character({0, 1, 0});
        level.run(4);
        COMPARE_NEAR(level.position(box), Vec3(level.position(cart) + Vec3(0, 0.5, 0)), 0.02);
        COMPARE_NEAR(level.position(hero), Vec3(level.position(box) + Vec3(0, 0.5, 0)), 0.005);
    }

    void aCharacterPushesOnlyWhatIsLight()
    {
        for (const double mass : {1.0, 500.0}) {
            Level level;
            level.floor();
            const NodeId hero = level.player({0, 0, 0});
            const NodeId box = level.box(Rigid, {3, 0.5, 0}, {2, 1, 2});
            level.settings(box).mass = mass;
            level.hold({"d"});
            level.run(2);
            if (mass == 1)
                QVERIFY2(level.position(hero).x() > 7, qPrintable(describe(level.position(hero))));
            else
                COMPARE_NEAR(level.position(box).x(), 3, 0.01);
            COMPARE_NEAR(level.position(box).x() - level.position(hero).x(), 1.5, 0.02);
        }
    }

    void frictionAndBounceMeanTheSameInBothDimensions()
    {
        Level level;
        level.settings(level.floor()).friction = 0.8;
        const NodeId puck = level.box(Rigid, {0, 0.1, 0}, {1, 0.2, 1});
        level.settings(puck).friction = 0.2;
        level.settings(puck).velocity = level.toScene({5, 0, 0});
        const NodeId ball = level.body(Rigid, {-5, 5.5, 0});
        level.shape(ball, Sphere, {1, 1, 1});
        level.settings(ball).bounce = 0.6;
        level.run(1.2);
        double top = 0;
        level.run(1, [&] { top = std::max(top, level.position(ball).y()); });
        COMPARE_NEAR(level.position(puck).x(), 25 / (2 * 0.4 * 9.81), 0.05);
        COMPARE_NEAR(top, 0.5 + 5 * 0.36, 0.1);
    }

    void takesUpWhatAScriptSets()
    {
        Level level;
        level.floor();
        const NodeId box = crate(level, {0, 0.5, 0});
        level.runScript(3, [] {});
        level.put(box, {5, 20, 0});
        level.stage->body(box).velocity = level.toScene({2, 9.81, 0});
        level.runScript(1, [] {});
        COMPARE_NEAR(level.velocity(box), Vec3(2, 0, 0), 1e-3);
        COMPARE_NEAR(level.position(box), Vec3(7, 20 + 9.81 / 2, 0), 0.05);
    }

    void aFastBodyDoesNotTunnel()
    {
        Level level;
        level.box(Static, {0, 0, 0}, {10, 0.05, 10});
        const NodeId box = crate(level, {0, 3, 0});
        level.settings(box).velocity = level.toScene({0, -150, 0});
        level.run(2);
        COMPARE_NEAR(level.position(box).y(), 0.525, 0.01);
    }

    void anEditKeepsVelocitiesAndFloors()
    {
        const auto play = [](bool editing) {
            Level level;
            const NodeId other = level.group({0, 0, 0});
            level.box(Animatable, {0, -0.5, 0}, {4, 1, 4}, level.shuttle({0, 0, 0}, {6, -9, 0}, 5));
            const NodeId rider = level.character({0, 0, 0});
            const NodeId box = crate(level, {20, 0, 0});
            level.settings(box).velocity = level.toScene({1, 2, 0});
            level.run(1, [&] {
                level.scene.node(other).position.x() += 1;
                if (editing)
                    level.simulation->follow(level.scene, {});
            });
            return std::array{level.position(rider), level.position(box), level.velocity(box)};
        };
        QVERIFY(play(true) == play(false));
    }

    void editsAreTakenUp()
    {
        Level level;
        level.floor();
        const NodeId shelf = level.box(Static, {0, 2.5, 0}, {10, 1, 10});
        const NodeId pile = level.group({0, 0, 0});
        const NodeId box = crate(level, {0, 3.5, 0}, pile);
        const NodeId hero = level.character({3, 3, 0});
        level.run(3);
        level.scene.node(pile).position = level.toScene({-2, 0, 0});
        level.simulation->follow(level.scene, {});
        level.run(3);
        COMPARE_NEAR(level.position(box), Vec3(-2, 3.5, 0), 0.01);

        level.scene.put(level.scene.node(shelf).children[0], std::nullopt);
        level.scene.put(shelf, std::nullopt);
        std::erase(level.scene.node(NodeId::Root).children, shelf);
        level.simulation->follow(level.scene, {});
        level.run(2);
        COMPARE_NEAR(level.position(box).y(), 0.5, 0.01);
        COMPARE_NEAR(level.position(hero), Vec3(3, restingGap, 0), 1e-6);
    }

    void aThinAreaNoticesAFastBody()
    {
        Level level;
        const NodeId line = level.box(Area, {20.2, 0, 0}, {0.01, 4, 4});
        level.box(Area, {20.2, 2.2, 0}, {0.01, 4, 4});
        level.box(Animatable, {0, 0, 0}, {0.1, 0.1, 0.1}, level.shuttle({0, 0, 0}, {90, 0, 0}, 72));
        level.run(1);
        QCOMPARE(level.areaEvents.size(), 2u);
        QVERIFY(level.areaEvents[0].node == line);
        QCOMPARE(level.areaEvents[0].type, EventType::BodyEntered);
        COMPARE_NEAR(level.areaEvents[0].time, 20.2 / 72, 1 / level.rate);
        QCOMPARE(level.areaEvents[1].type, EventType::BodyExited);
    }

    void areasReportEachPassingOnce()
    {
        Level level;
        level.floor();
        const NodeId gate = level.box(Area, {4, 1, 0}, {2, 4, 2});
        level.settings(gate).collisionMask = 3;
        const NodeId hero = level.player({0, 0, 0});
        level.box(Area, {0, 1, 0}, {0.5, 1, 0.5}, hero);
        const NodeId ignored = crate(level, {4, 9, 0});
        level.settings(ignored).collisionLayer = 4;
        const NodeId lift =
            level.box(Animatable, {0, 0, 0}, {1, 1, 1}, level.shuttle({20, 9, 0}, {20, 0, 0}, 4));
        const NodeId shaft = level.body(Area, {20, 5, 0});
        level.shape(shaft, Sphere, {1, 1, 1}, {0, 0.4, 0});
        level.shape(shaft, Sphere, {1, 1, 1}, {0, -0.4, 0});
        level.hold({"d"});
        level.run(2);

        using enum EventType;
        const std::array<SimulationEvent, 4> expected{{{2.5 / 4, gate, BodyEntered, hero},
                                                       {2.6 / 4, shaft, BodyEntered, lift},
                                                       {5.4 / 4, shaft, BodyExited, lift},
                                                       {5.5 / 4, gate, BodyExited, hero}}};
        QCOMPARE(level.areaEvents.size(), expected.size());
        for (const SimulationEvent& wanted : expected) {
            QVERIFY(std::ranges::any_of(level.areaEvents, [&](const SimulationEvent& event) {
                return event.node == wanted.node && event.type == wanted.type
                       && event.body == wanted.body && event.time > wanted.time - 1e-9
                       && event.time < wanted.time + 1 / level.rate + 1e-3;
            }));
        }
    }

    void aBodyWithNoShapeStaysPut()
    {
        Level level;
        std::vector<NodeId> bodies;
        for (const BodyKind kind : {Static, Animatable, Rigid, Character, Area})
            bodies.push_back(level.body(kind, {0, 2, 0}));
        const NodeId box = crate(level, {0, 3, 0});
        level.run(1);
        for (const NodeId body : bodies)
            COMPARE_NEAR(level.position(body), Vec3(0, 2, 0), 0);
        QVERIFY(level.position(box).y() < -1.5);
        QVERIFY(level.areaEvents.empty());
    }
};

CAMBER_TEST(TestRigidBodies)

} // namespace camber

#include "test_rigid_bodies.moc"
