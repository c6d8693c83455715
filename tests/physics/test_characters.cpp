#include "core/scene/nodes/node_types.h"
#include "core/scene/values/conventions.h"
#include "tests/physics/level.h"
#include "tests/support/suite.h"

#include <random>

namespace camber {

using namespace test;

class TestCharacters : public QObject {
    Q_OBJECT

    using enum BodyKind;
    using enum ShapeKind;

    static constexpr std::array forms{Cuboid, Sphere, Capsule, Cylinder};

    /// A moving 4 m slab, with its top at its parent's origin.
    static NodeId slabOn(Level& level, NodeId parent, BodyKind kind = Animatable)
    {
        return level.box(kind, {0, -0.25, 0}, {4, 0.5, 4}, parent);
    }

    /// Its top goes through the origin, and rises towards +X.
    static void addSlope(Level& level, double angle)
    {
        const NodeId slope = level.body(Static, {0, 0, 0});
        level.shape(slope, Cuboid, {100, 1, 100}, {0, -0.5, 0});
        level.tilt(slope, angle);
    }

private slots:
    void initTestCase_data() { Level::addRows(); }

    void climbsStepsUpToItsStepHeight()
    {
        for (const ShapeKind form : {Cuboid, Capsule}) {
            Level level;
            level.floor();
            level.box(Static, {7, 0.15, 0}, {10, 0.3, 9});
            level.box(Static, {7, 0.3, 0}, {8, 0.6, 9});
            level.box(Static, {9, 0.6, 0}, {4, 1.2, 9});
            const NodeId hero = level.player({0, 0.01, 0}, form);
            level.settings(hero).stepHeight = level.toScene({0.35, 0, 0}).x();
            level.hold({"D"});
            level.run(3);
            COMPARE_NEAR(level.position(hero), Vec3(6.5, 0.6, 0), 0.015);
        }
    }

    void fallsAndStands()
    {
        for (const ShapeKind form : forms) {
            Level level;
            level.scene.node(level.floor()).visible = false;
            const NodeId hero = level.character({1, 8, 0}, form);
            level.run(1);
            COMPARE_NEAR(level.position(hero), Vec3(1, 8 - 9.81 / 2, 0), 1e-9);
            COMPARE_NEAR(level.velocity(hero), Vec3(0, -9.81, 0), 1e-9);
            QVERIFY(!level.isOnFloor(hero));
            level.run(1);
            COMPARE_NEAR(level.position(hero), Vec3(1, restingGap, 0), 1e-7);
            QCOMPARE(level.velocity(hero).norm(), 0.0);
            QVERIFY(level.isOnFloor(hero));
        }
    }

    void ridesPlatforms()
    {
        // A lift, a lift that starts down faster than a fall, a ping-pong and a slanting one.
        for (const Vec3& to : {Vec3(0, 6, 0), Vec3(0, -30, 0), Vec3(6, 0, 0), Vec3(6, -3, 0)}) {
            for (const ShapeKind form : {Cuboid, Capsule}) {
                Level level;
                const NodeId cart = level.shuttle({0, 0, 0}, to, to.norm() / 2);
                slabOn(level, cart, form == Cuboid ? Static : Animatable);
                const NodeId rider = level.character({1.25, 0, 0}, form);
                double drift = 0;
                bool stood = true;
                level.run(10, [&] {
                    const Vec3 spot = level.position(cart) + Vec3(1.25, restingGap, 0);
                    drift = std::max(drift, (level.position(rider) - spot).norm());
                    stood = stood && level.isOnFloor(rider);
                });
                COMPARE_NEAR(drift, 0, 1e-9);
                QVERIFY(stood);
            }
        }
    }

    void platformLag()
    {
        Level level;
        slabOn(level, level.shuttle({0, 0, 0}, {6, 0, 0}, 3));
        const NodeId rider = level.character({-1.5, 0, 0});
        int turns = 0;
        level.run(9.5, [&] { turns += static_cast<int>(level.simulation->events().size()); });
        QCOMPARE(turns, 4);
        level.run(0.5);
        // Half of the allowance at each rate, so that any two are within it, in pixels too.
        COMPARE_NEAR(level.toWorld(rider).translation(), level.toScene({4.5, restingGap, 0}),
                     0.5e-9);
    }

    void ridesATurntable()
    {
        // In 2D it is a wheel, which turns for as long as its rim can be stood on.
        for (const ShapeKind form : {Capsule, Cuboid}) {
            Level level;
            const bool wheel = level.dimension == 2;
            if (wheel && form == Cuboid)
                continue;
            const NodeId table = level.body(Animatable, {0, wheel ? -5 : -0.25, 0});
            level.shape(table, wheel ? Sphere : Cylinder, {10, 0.5, 10});
            const NodeId rider = level.character({wheel ? 0.0 : 3.0, 0, 0}, form);
            const Vec3 turn = wheel ? Vec3(0, 0, 0.07) : Vec3(0, 1.5, 0);
            const NodeId spinner = level.group({0, 0, 0});
            Node animation = findType("Animation")->defaults;
            animation.name = "Turning";
            const Value end = wheel ? Value(10 * turn.z()) : Value(Vec3(10 * turn));
            const Value start = wheel ? Value(0.0) : Value(Vec3(0, 0, 0));
            animation.as<Animation>()->tracks = {
                {level.scene.pathOf(table), "rotation", {{0, start}, {10, end}}}};
            level.scene.add(spinner, animation);
            double drift = 0;
            level.run(10, [&] {
                const double angle = level.time * turn.norm();
                const Vec3 spot =
                    wheel ? Vec3(5.501 * std::sin(angle), 5.501 * std::cos(angle) - 5.5, 0)
                          : Vec3(3 * std::cos(angle), restingGap, -3 * std::sin(angle));
                drift = std::max(drift, (level.position(rider) - spot).norm());
            });
            COMPARE_NEAR(drift, 0, 1e-4);
            COMPARE_NEAR(Mat3(level.toWorld(rider).linear()),
                         basisFromRotation({0, 10 * turn.y(), 0}), 1e-9);
        }
    }

    void isCarriedByAScriptsPlatformInEitherOrder()
    {
        for (const int order : {-1, 0, 1}) {
            Level level;
            const NodeId slab = slabOn(level, NodeId::Root);
            const NodeId rider = level.character({1, 0, 0});
            const auto place = [&] { return Vec3(2 * level.time, -0.25 - 3 * level.time, 0); };
            for (int step = 0; step < 20; ++step) {
                level.runScript(1 / level.rate, [&] {
                    if (order < 0)
                        level.moveAndSlide(rider, {0, -0.2, 0});
                    level.put(slab, place());
                    if (order > 0)
                        level.moveAndSlide(rider, {0, -0.2, 0});
                });
                COMPARE_NEAR(level.position(rider), Vec3(place() + Vec3(1, 0.251, 0)), 1e-9);
            }
            level.runScript(1 / level.rate, [&] {
                COMPARE_NEAR(level.toMetres(level.physics->platformVelocity(rider)), Vec3(2, -3, 0),
                             1e-9);
            });
        }
    }

    void ridersSideBySideOrUnderThePlatformKeepTheirPlaces()
    {
        Level level;
        const NodeId cart = level.shuttle({0, 0, 0}, {6, 2, 0}, 4);
        slabOn(level, cart);
        const std::array riders{level.character({-1.01, 0, 0}), level.character({0, 0, 0}),
                                level.character({1.01, 0, 0}, Capsule, cart)};
        level.run(2.5);
        for (int i = 0; i < 3; ++i) {
            COMPARE_NEAR(level.position(riders.at(i)),
                         Vec3(level.position(cart) + Vec3(1.01 * (i - 1), restingGap, 0)), 1e-9);
        }
    }

    void leaveModes()
    {
        using enum PlatformOnLeave;
        for (const auto& [mode, expected] :
             {std::pair(AddVelocity, Vec3(2, 4, 0)), std::pair(AddUpwardVelocity, Vec3(2, 5, 0)),
              std::pair(DoNothing, Vec3(0, 5, 0))}) {
            Level scripted;
            const NodeId slab = slabOn(scripted, NodeId::Root);
            const NodeId jumper = scripted.character({0, 0, 0});
            scripted.settings(jumper).platformOnLeave = mode;
            for (const double jump : {0, 0, 5}) {
                scripted.runScript(1 / scripted.rate, [&] {
                    scripted.put(slab, {2 * scripted.time, -0.25 - scripted.time, 0});
                    scripted.moveAndSlide(jumper, {0, jump, 0});
                });
            }
            COMPARE_NEAR(scripted.velocity(jumper), expected, 1e-9);

            // A player also has gravity, and keeps the level part until it lands.
            Level played;
            slabOn(played, played.shuttle({0, 0, 0}, {20, -10, 0}, std::sqrt(5.0)));
            const NodeId player = played.player({0, 0, 0});
            played.settings(player).platformOnLeave = mode;
            played.run(0.5);
            played.hold({"space"});
            played.run(0.5);
            COMPARE_NEAR(played.velocity(player), Vec3(expected - Vec3(0, 9.81 / 2, 0)), 1e-9);
        }
    }

    void aPlatformThatWrapsTakesItsRiderButFlingsNobody()
    {
        Level level;
        const NodeId slab = slabOn(level, NodeId::Root);
        const NodeId hero = level.player({0, 0, 0});
        level.box(Static, {-10, 1, 0}, {1, 4, 4});
        level.hold({"space"});
        level.runScript(1 / level.rate, [&] { level.put(slab, {-20, -0.25, 0}); });
        COMPARE_NEAR(level.position(hero).x(), -20, 1e-9);
        COMPARE_NEAR(level.velocity(hero), Vec3(0, 5 - 9.81 / level.rate, 0), 1e-9);
    }

    void onlyFloorLayersCarry()
    {
        Level level;
        const NodeId slab = slabOn(level, level.shuttle({0, 0, 0}, {3, 3, 0}, std::sqrt(2.0)));
        level.settings(slab).collisionLayer = 2;
        const NodeId hero = level.character({0, 0, 0});
        level.settings(hero).platformFloorLayers = 5;
        level.run(1);
        COMPARE_NEAR(level.position(hero), Vec3(0, 1 + restingGap, 0), 1e-6);
        QVERIFY(level.isOnFloor(hero));
    }

    void wallsPushButDoNotCarry()
    {
        Level level;
        level.floor();
        // Thin, fast, and rising as it comes.
        const NodeId cart = level.shuttle({-3, 0, 0}, {9, 5, 0}, 26);
        level.box(Animatable, {0, 0, 0}, {0.02, 20, 4}, cart);
        const NodeId hero = level.character({0, 0, 0});
        level.run(1);
        COMPARE_NEAR(level.position(hero), Vec3(9.511, restingGap, 0), 1e-6);
        QCOMPARE(level.velocity(hero).norm(), 0.0);
    }

    void aWallScrapesItOffAPlatform()
    {
        Level level;
        slabOn(level, level.shuttle({0, 0, 0}, {6, 0, 0}, 3));
        level.box(Static, {2, 1.5, 0}, {1, 2, 4});
        const NodeId hero = level.character({0, 0, 0});
        level.run(0.5);
        COMPARE_NEAR(level.position(hero), Vec3(1 - restingGap, restingGap, 0), 1e-6);
    }

    void aRisingLiftPicksItUpAndADescendingOneSetsItDown()
    {
        Level level;
        level.floor();
        slabOn(level, level.shuttle({0, -1, 0}, {0, 3, 0}, 4));
        const NodeId hero = level.character({0, 0, 0});
        level.run(1);
        COMPARE_NEAR(level.position(hero), Vec3(0, 3 + restingGap, 0), 1e-6);
        level.run(1);
        COMPARE_NEAR(level.position(hero), Vec3(0, restingGap, 0), 1e-6);
    }

    void standsAndWalksOnASlope()
    {
        for (const ShapeKind form : forms) {
            Level level;
            addSlope(level, radians(40));
            const NodeId hero = level.player({0, 1, 0}, form);
            level.scene.node(hero).rotation.y() = level.dimension == 3 ? radians(90) : 0;
            level.run(2);
            COMPARE_NEAR(level.position(hero).x(), 0, 1e-9);
            const Vec3 start = level.position(hero);
            bool stood = true;
            level.hold({"a"});
            level.run(1, [&] { stood = stood && level.isOnFloor(hero); });
            COMPARE_NEAR(level.position(hero), Vec3(start - 4 * Vec3(1, std::tan(radians(40)), 0)),
                         1e-4);
            level.hold({"d"});
            level.run(1, [&] { stood = stood && level.isOnFloor(hero); });
            COMPARE_NEAR(level.position(hero), start, 1e-3);
            QVERIFY(stood);
        }
    }

    void slidesDownWhatIsTooSteepAndCannotClimbIt()
    {
        Level level;
        level.floor();
        addSlope(level, radians(60));
        const NodeId hero = level.player({1, 4, 0});
        level.hold({"d"});
        level.run(2);
        const double foot = -0.501 * std::tan(radians(30));
        COMPARE_NEAR(level.position(hero), Vec3(foot, restingGap, 0), 1e-3);
        QVERIFY(level.isOnFloor(hero));
    }

    void canJumpOutOfANotch()
    {
        for (const auto& [other, bottom] :
             {std::pair(-60, Vec3(0, 0.502, 0)), std::pair(-90, Vec3(0.501, 1.37, 0))}) {
            Level level;
            addSlope(level, radians(60));
            addSlope(level, radians(other));
            const NodeId hero = level.player({0.7, 3, 0});
            level.run(2);
            COMPARE_NEAR(level.position(hero), bottom, 2e-3);
            level.hold({"space"});
            level.run(0.5);
            QVERIFY(level.position(hero).y() > bottom.y() + 1.2);
        }
    }

    void wanderingAmongRocksItNeverSinksInOrTrembles()
    {
        const int scenes = qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 200 : 4;
        for (int seed = 0; seed < scenes; ++seed) {
            Level level;
            std::mt19937 random(static_cast<unsigned>(seed + 1000 * level.rate));
            const auto any = [&](double size) {
                return size * (double(random() % 2001) / 1000 - 1);
            };
            const double depth = level.dimension == 3 ? 1 : 0;
            std::vector<NodeId> rocks{level.floor()};
            for (int i = 0; i < 12; ++i) {
                rocks.push_back(level.box(Static, {any(6), any(1), any(3)}, {2, 1.5, 3}));
                level.scene.node(rocks.back()).rotation = {depth * any(3), depth * any(3), any(3)};
            }
            const ShapeKind form = forms.at(seed % 4);
            const NodeId hero = level.player({0, 4, 0}, form);

            // The largest ball in each form, against the rocks' own boxes.
            const bool round = form == Sphere || form == Capsule;
            double deepest = -1;
            const auto measure = [&] {
                for (const NodeId rock : rocks) {
                    const Shape& shape =
                        *level.scene.node(level.scene.node(rock).children[0]).as<Shape>();
                    const Vec3 centre =
                        level.toWorld(rock).inverse(Eigen::Isometry)
                        * level.toScene(level.position(hero) + Vec3(0, round ? 0.5 : 1, 0));
                    const Vec3 outside = (centre.cwiseAbs() - shape.size / 2).cwiseMax(0);
                    deepest = std::max(deepest, 0.5 - level.toMetres(outside).norm());
                }
            };
            level.run(0);
            for (int leg = 0; leg < 6; ++leg) {
                const double angle = any(3.2);
                level.hold(
                    {level.position(hero).x() > any(3) ? "a" : "d", leg % 3 == 2 ? "space" : "q"},
                    {std::sin(angle / 3), 0, -std::cos(angle / 3)});
                level.run(0.5, measure);
            }
            level.hold({});
            level.run(3, measure);
            const Vec3 rest = level.position(hero);
            level.run(1 / level.rate);
            const double moved = (level.position(hero) - rest).norm();
            const QString what = QString("Seed %1: %2 deep, moved %3 at %4")
                                     .arg(seed)
                                     .arg(deepest)
                                     .arg(moved)
                                     .arg(describe(rest));
            QVERIFY2(deepest < 0 && level.isOnFloor(hero) && moved < 1e-5, qPrintable(what));
        }
    }

    void glidesOverSeams()
    {
        for (const ShapeKind form : forms) {
            Level level;
            for (int i = -2; i < 14; ++i) {
                level.box(Static, {0.7 * i, -0.5, 0}, {0.7, 1, 4});
                if (level.dimension == 3)
                    level.box(Static, {0.7 * i, 1, -1}, {0.7, 2, 1});
            }
            const NodeId hero = level.character({0, 0, 0}, form);
            level.runScript(2, [&] { level.moveAndSlide(hero, {4, -0.3, -1}); });
            COMPARE_NEAR(level.position(hero),
                         Vec3(8, restingGap, level.dimension == 3 ? restingGap : 0), 1e-5);
            COMPARE_NEAR(level.velocity(hero), Vec3(4, 0, 0), 1e-5);
        }
    }

    void jumpsAsHighAsItsFiguresSay()
    {
        Level level;
        level.floor();
        level.box(Static, {10, 3, 0}, {4, 1, 4});
        const NodeId free = level.player({0, 0, 0});
        const NodeId roofed = level.player({10, 0, 0});
        Vec2 tops(0, 0);
        level.hold({"space"});
        level.run(0.9, [&] {
            tops = tops.cwiseMax(Vec2(level.position(free).y(), level.position(roofed).y()));
        });
        COMPARE_NEAR(tops[0], 25 / (2 * 9.81), 2e-3);
        COMPARE_NEAR(tops[1], 0.5, 2e-3);
    }

    void keysSteer()
    {
        Level level;
        level.floor();
        const NodeId hero = level.player({0, 5, 0});
        level.settings(hero).gravity = 0;
        const double diagonal = 4 / std::sqrt(2.0);
        // Looking along +X, right is +Z.
        level.hold({"up", "d"}, Vec3::UnitX());
        level.run(1);
        if (level.dimension == 2) {
            COMPARE_NEAR(level.position(hero), Vec3(diagonal, 5 + diagonal, 0), 1e-9);
            level.hold({"s", "left"});
            level.run(4);
            COMPARE_NEAR(level.position(hero), Vec3(-3 * diagonal, restingGap, 0), 1e-6);
            return;
        }
        COMPARE_NEAR(level.position(hero), Vec3(diagonal, 5, diagonal), 1e-9);
        level.hold({"q"});
        level.run(0.5);
        COMPARE_NEAR(Mat3(level.toWorld(hero).linear()), basisFromRotation({0, radians(60), 0}),
                     1e-9);
    }

    void charactersBlockEachOther()
    {
        Level level;
        level.floor();
        const NodeId hero = level.player({0, 0, 0});
        const NodeId guard = level.character({3, 0, 0});
        level.hold({"d"});
        level.run(1);
        COMPARE_NEAR(level.position(hero), Vec3(2 - restingGap, restingGap, 0), 1e-6);
        COMPARE_NEAR(level.position(guard), Vec3(3, restingGap, 0), 1e-6);
    }

    void aScriptGetsTheVelocityThatItSets()
    {
        Level level;
        level.floor();
        const NodeId hero = level.player({0, 3, 0});
        level.hold({"a"});
        level.runScript(1, [&] { level.moveAndSlide(hero, {2, 0, 0}); });
        COMPARE_NEAR(level.position(hero), Vec3(2, 3, 0), 1e-9);

        const Vec3 end(4, restingGap, 0);
        Level left;
        left.floor();
        const NodeId guard = left.character({0, 0, 0});
        left.runScript(2, [&] { left.moveAndSlide(guard, {2, 0, 0}); });
        left.runScript(1, [] {});
        COMPARE_NEAR(left.position(guard), end, 1e-9);
        QCOMPARE(left.velocity(guard).norm(), 0.0);

        left.put(guard, {9, 0, 0});
        left.stage->body(guard).velocity = left.toScene({1, 9.81, 0});
        left.runScript(1, [] {});
        COMPARE_NEAR(left.position(guard), Vec3(10, 9.81 / 2 + restingGap, 0), 1e-6);
    }

    void standsOnShapesUnderAnyTransform()
    {
        for (const ShapeKind form : forms) {
            Level level;
            const NodeId parent = level.group({5, 1, 0});
            level.scene.node(parent).scale = {-3, 0.5, level.dimension == 3 ? 2.0 : 1.0};
            const NodeId rock = level.body(Static, {1, 0, 0}, parent);
            level.tilt(level.shape(rock, form, {2, 4, 2}, {0, 2, 0}), radians(90));
            const NodeId hero = level.character({2, 4, 0});
            level.run(1.5);
            COMPARE_NEAR(level.position(hero), Vec3(2, 2.5 + restingGap, 0), 1e-4);
        }
    }
};

CAMBER_TEST(TestCharacters)

} // namespace camber

#include "test_characters.moc"
