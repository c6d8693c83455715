#include "core/scene/nodes/node_types.h"
#include "tests/physics/level.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <random>

namespace camber {

using namespace test;

class TestRobustness : public QObject {
    Q_OBJECT

    using enum BodyKind;
    using enum ShapeKind;

    /// A pile of rigid bodies that a player and a platform plough through, inside an area.
    static std::vector<NodeId> addYard(Level& level)
    {
        if (level.dimension == 3) {
            level.scene = sceneOf(terrainNode);
            level.assets = groundOf([](double x, double) { return std::sin(x) / 9; });
        } else {
            level.floor();
        }
        std::vector<NodeId> bodies{level.player({-4, 0.2, 0})};
        for (int i = 0; i < 12; ++i) {
            bodies.push_back(level.body(Rigid, {i % 3 * 0.9, 1 + 0.6 * i, i % 2 * 0.3}));
            level.shape(bodies.back(), ShapeKind(i % 4), {0.6, 0.9, 0.6});
        }
        level.box(Animatable, {0, 0, 0}, {1, 1, 4}, level.shuttle({6, 0.8, 0}, {1, 0.8, 0}, 3));
        level.box(Area, {0, 1, 0}, {3, 2, 3});
        level.hold({"d"});
        return bodies;
    }

private slots:
    void initTestCase_data() { Level::addRows(); }

    void runsRepeatExactly()
    {
        // The first is still alive, so the second has other addresses.
        Level first;
        Level second;
        const std::vector<NodeId> bodies = addYard(first);
        addYard(second);
        first.run(2);
        second.run(2);
        for (const NodeId body : bodies)
            QVERIFY(first.toWorld(body).matrix() == second.toWorld(body).matrix());
        QVERIFY(first.areaEvents.size() > 8);
        QVERIFY(std::ranges::equal(first.areaEvents, second.areaEvents, {}, &SimulationEvent::body,
                                   &SimulationEvent::body));
    }

    void aStepAllocatesNothing()
    {
        Level level;
        addYard(level);
        level.run(0.1);
        const std::size_t before = heapUse().allocations;
        for (int step = 0; step < 2 * level.rate; ++step)
            level.simulation->step();
        QCOMPARE(heapUse().allocations, before);
    }

    void aGrowingShapeLiftsWhatIsOnItWithoutAllocating()
    {
        Level level;
        const NodeId plinth = level.box(Animatable, {0, -1, 0}, {10, 2, 10});
        const NodeId hero = level.character({0, 0, 0});
        const NodeId box = level.box(Rigid, {3, 0.5, 0}, {1, 1, 1});
        const Property& scale = *findProperty(level.scene.node(plinth), "scale");
        const std::function<void()> grow = [&] {
            const double by = 1 + level.time / 2;
            std::ignore = level.stage->set(
                plinth, scale, level.dimension == 3 ? Value(Vec3(1, by, 1)) : Value(Vec2(1, by)));
        };
        level.runScript(0.5, grow);
        const std::size_t before = heapUse().allocations;
        level.runScript(1.5, grow);
        QCOMPARE(heapUse().allocations, before);
        COMPARE_NEAR(level.position(hero).y(), 1 + restingGap, 1e-6);
        COMPARE_NEAR(level.position(box).y(), 1.5, 0.05);
    }

    void thingsFallForEver()
    {
        Level level;
        const NodeId box = level.box(Rigid, {0, -999'900, 0}, {1, 1, 1});
        const NodeId hero = level.character({5, 0, 0});
        level.settings(box).velocity = level.toScene({0, -1e7, 0});
        level.settings(hero).gravity = 1e9;
        level.run(2);
        COMPARE_NEAR(level.position(box).y(), -1e6, 10);
        QVERIFY(level.position(hero).y() < -1e4 && level.position(hero).allFinite());
    }

    void aVastFloorHolds()
    {
        Level level;
        level.box(Static, {0, -0.5, 0}, {1e6, 1, 1e6});
        const NodeId hero = level.player({3, 1, 0});
        const NodeId box = level.box(Rigid, {0, 1, 0}, {1, 1, 1});
        level.hold({"d"});
        level.run(2);
        COMPARE_NEAR(level.position(hero), Vec3(11, restingGap, 0), 1e-4);
        COMPARE_NEAR(level.position(box), Vec3(0, 0.5, 0), 0.02);
    }

    void wildNumbersStayFinite()
    {
        // At one rate or another, each of these has a body under a parent that is all but flat.
        std::vector<int> seeds{139, 216, 390, 492, 625, 1375};
        for (int seed = qEnvironmentVariableIsSet("CAMBER_LONG_TESTS") ? 400 : 4; seed > 0; --seed)
            seeds.push_back(seed);
        for (const int seed : seeds) {
            Level level;
            std::mt19937 random(static_cast<unsigned>(seed + 10'000 * level.rate));
            const auto pick = [&] {
                constexpr std::array numbers{0.0, 1e-300, 1e-9, 1e-3, 0.3, 40.0, 3e3, 1e7};
                return random() % 2 ? 1.0 : numbers.at(random() % numbers.size());
            };
            const auto signedPick = [&] { return (random() % 3 ? 1 : -1) * pick(); };
            const auto vector = [&] { return Vec3{signedPick(), signedPick(), signedPick()}; };
            std::vector<NodeId> bodies{NodeId::Root, level.shuttle({0, 0, 0}, vector(), pick())};
            const auto disturb = [&](NodeId id) {
                Node& node = level.scene.node(id);
                node.scale = random() % 2 ? vector() : node.scale;
                node.rotation = random() % 2 ? vector() : node.rotation;
                if (level.dimension == 2) {
                    node.scale.z() = 1;
                    node.rotation.head<2>().setZero();
                }
            };
            for (int i = 0; i < 10; ++i) {
                const NodeId parent = bodies[random() % 2 ? random() % bodies.size() : 0];
                const NodeId id =
                    bodies.emplace_back(level.body(BodyKind(i % 5), vector(), parent));
                disturb(id);
                for (auto shapes = random() % 3; shapes > 0; --shapes) {
                    const auto form = ShapeKind(random() % 4);
                    const Vec3 size = vector();
                    disturb(level.shape(id, form, size, vector()));
                }
                Body& body = level.settings(id);
                body.mass = std::max(1e-6, pick());
                body.velocity = level.toScene(vector());
                body.gravity = 10 * pick();
                body.walkSpeed = pick();
                body.playerControlled = random() % 2;
                body.maxFloorAngle = std::min(pick(), radians(90));
                body.bounce = std::min(pick(), 1.0);
            }
            level.hold({"d", "w", "space"});
            level.run(30 / level.rate);
            for (const NodeId id : std::span(bodies).subspan(2)) {
                QVERIFY2(level.toWorld(id).matrix().allFinite() && level.velocity(id).allFinite(),
                         qPrintable(QString("Seed %1: %2, moving at %3")
                                        .arg(seed)
                                        .arg(describe(level.toWorld(id).matrix()),
                                             describe(level.velocity(id)))));
            }
        }
    }
};

CAMBER_TEST(TestRobustness)

} // namespace camber

#include "test_robustness.moc"
