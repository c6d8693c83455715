#include "core/scene/network/route_keeper.h"
#include "core/sim/simulation.h"
#include "tests/network/networks.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/network_commands.h"

#include <camber/player.h>

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

/// Curved paths between random places, some of them one-way, closed or scaled.
Scene randomNetwork(std::mt19937& random)
{
    const auto number = [&](double low, double high) {
        return low + (high - low) * double(random() % 10'001) / 10'000;
    };
    std::vector<Vec3> places(9);
    for (Vec3& place : places) {
        for (const int axis : {0, 1, 2})
            place[axis] = number(0, axis == 1 ? 10 : 100);
    }
    Scene scene;
    for (int i = 0; i < 7; ++i) {
        Node node{.type = NodeType::Path3D,
                  .name = numbered("P", i),
                  .data = Path{.oneWay = random() % 3 == 0}};
        node.rotation.y() = number(0, 3);
        node.scale.x() = i % 3 == 0 ? number(0.5, 2) : 1;
        Curve3D& curve = node.as<Path>()->curve;
        for (int k = 0, count = 2 + int(random() % 3), at = int(random() % 9); k < count;
             ++k, at = (at + 1 + int(random() % 8)) % 9) {
            const Vec3 handle(number(-9, 9), 0, 3);
            curve.addPoint({.position = node.transform().inverse() * places[at],
                            .in = -handle,
                            .out = handle,
                            .junction = random() % 6 == 0 ? 0 : at + 1});
        }
        curve.setClosed(i == 0);
        scene.add(NodeId::Root, node);
    }
    return scene;
}

double lengthInWorld(const Scene& scene, const PlacedScene& placed, NodeId path, double from,
                     double to)
{
    double length = 0;
    const Transform toWorld = scene.node(path).transform();
    const auto at = [&](int i) {
        const double place = std::lerp(placed.baked(path).parameterAtOffset(from),
                                       placed.baked(path).parameterAtOffset(to), i / 2000.0);
        return Vec3(toWorld * placed.curve(path).sample(int(place), place - std::floor(place)));
    };
    for (int i = 0; i < 2000; ++i)
        length += (at(i + 1) - at(i)).norm();
    return length;
}

/// Floyd and Warshall's method, over every point and the two places, with lengths measured in
/// chords.
double bruteForceLength(const Scene& scene, const PlacedScene& placed, const NetworkPlace& from,
                        const NetworkPlace& to)
{
    std::vector<std::vector<double>> far(60, std::vector(60, HUGE_VAL));
    int next = 12;
    for (const NodeId id : scene.root().children) {
        const Curve3D& curve = placed.curve(id);
        std::multimap<double, int> stops;
        for (int i = 0; i < curve.pointCount(); ++i)
            stops.emplace(placed.baked(id).pointOffset(i),
                          curve.point(i).junction > 0 ? curve.point(i).junction : next++);
        if (curve.closed())
            stops.emplace(placed.baked(id).length(), stops.begin()->second);
        for (const auto& [place, vertex] : {std::pair{&from, 10}, {&to, 11}}) {
            if (place->path == id)
                stops.emplace(place->offset, vertex);
        }
        for (auto a = stops.begin(), b = std::next(a); b != stops.end(); a = b++) {
            const double length = lengthInWorld(scene, placed, id, a->first, b->first);
            far[a->second][b->second] = std::min(far[a->second][b->second], length);
            if (!scene.node(id).as<Path>()->oneWay || a->first == b->first)
                far[b->second][a->second] = std::min(far[b->second][a->second], length);
        }
    }
    for (int via = 0; via < next; ++via) {
        for (int a = 0; a < next; ++a) {
            for (int b = 0; b < next; ++b)
                far[a][b] = std::min(far[a][b], far[a][via] + far[via][b]);
        }
    }
    return far[10][11];
}

void pickRoute(Desk& desk, std::initializer_list<Vec3> places)
{
    desk.look({50, 120, 20.01}, {50, 0, 20});
    desk.document.select({});
    desk.settings.mode = ToolMode::Stops;
    for (const Vec3& place : places)
        desk.click(desk.at(place));
}

const BakedCurve3D& routeOf(const Desk& desk)
{
    return desk.document.cache().baked(*desk.find("Route"));
}

} // namespace

class TestRoutes : public QObject {
    Q_OBJECT

private slots:
    void routesMatchABruteForceSearch()
    {
        int found = 0;
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            const Scene scene = randomNetwork(random);
            PlacedScene placed;
            placed.updatePaths(scene);
            const Network network(scene, placed);
            for (int query = 0; query < 5; ++query) {
                std::array<NetworkPlace, 2> ends;
                for (NetworkPlace& end : ends) {
                    Vec3 asked(0, 5, 0);
                    for (const int axis : {0, 2})
                        asked[axis] = double(random() % 100);
                    end = *network.nearest(asked, 3);
                    for (const NodeId id : scene.root().children) {
                        for (int i = 0; i <= 200; ++i)
                            QVERIFY(
                                (placed.toWorld(id)
                                     * placed.baked(id).sample(placed.baked(id).length() * i / 200)
                                 - asked)
                                    .norm()
                                > (end.world - asked).norm() - 2e-3);
                    }
                }
                const std::optional<Way> way = network.shortest(ends[0], ends[1]);
                const double expected = bruteForceLength(scene, placed, ends[0], ends[1]);
                QCOMPARE(way.has_value(), expected < HUGE_VAL);
                if (!way)
                    continue;
                ++found;
                COMPARE_NEAR(way->length, expected, 1e-4 * expected + 1e-6);
                Vec3 at = ends[0].world;
                double length = 0;
                for (const Leg& leg : way->legs) {
                    QVERIFY(leg.to > leg.from || !scene.node(leg.path).as<Path>()->oneWay);
                    COMPARE_NEAR(
                        Vec3(placed.toWorld(leg.path) * placed.baked(leg.path).sample(leg.from)),
                        at, 1e-6);
                    at = placed.toWorld(leg.path) * placed.baked(leg.path).sample(leg.to);
                    length += lengthInWorld(scene, placed, leg.path, leg.from, leg.to);
                }
                COMPARE_NEAR(at, ends[1].world, 1e-6);
                COMPARE_NEAR(length, expected, 2e-4 * expected + 1e-6);
            }
        }
        QVERIFY(found > 100 && found < 200);
    }

    void aRouteIsPickedAndKeptAsItsPathsChange()
    {
        Desk desk(forkOf({}));
        pickRoute(desk, {{90, 0, 0}});
        ONE_STEP(desk, "Add Stop", desk.click(desk.at({50, 0, 40})));
        COMPARE_NEAR(routeOf(desk).length(), 80.0, 0.1);
        QCOMPARE(desk.node("Route").as<Path>()->curve.markers().at(0).name, "Gate");
        COMPARE_NEAR(routeOf(desk).markerOffset(0), 65.0, 0.1);
        desk.settings.mode = ToolMode::Select;
        ONE_STEP(desk, "Move Node",
                 desk.drag(desk.at({90, 0, 0}), desk.at({20, 0, 0}) + Vec2(0, 4)));
        COMPARE_NEAR(routeOf(desk).length(), 70.0, 0.1);

        desk.document.select({{*desk.find("Branch")}});
        ONE_STEP(desk, "Reverse Path", commands::reverse(desk.document));
        ONE_STEP(desk, "Move Point", desk.drag(desk.atPoint(0), desk.at({80, 0, 40})));
        COMPARE_NEAR(routeOf(desk).sample(routeOf(desk).length()), Vec3(74, 0, 32), 0.1);
        const double length = routeOf(desk).length();

        Edit edit(desk.document, "Short Cut");
        const NodeId cut =
            edit.add(NodeId::Root,
                     sceneOf(street("Cut", cornersAt({{30, 0, 0}, {68, 0, 24}}))).node(NodeId{1}));
        edit.commit();
        desk.document.select({{cut, *desk.find("Main"), *desk.find("Branch")}});
        commands::linkCrossings(desk.document);
        COMPARE_NEAR(routeOf(desk).length(), length - 50 + std::hypot(38, 24), 0.1);
    }

    void aRouteHasTheBankAndTheLimitsOfItsPathsEitherWay()
    {
        for (const bool back : {false, true}) {
            const std::string path = street(
                "P", hillyLoop,
                R"("upVectorEnabled": true, "position": [3, 0, 1], "rotation": [0, 1, 0])", {},
                R"(, "markers": [{"at": 0.2, "speed": 3}, {"at": 1.5, "speed": 6}, {"at": 2.5, "speed": 0}])");
            Document document(sceneOf(path));
            const NodeId id = idOf(document.scene(), "P");
            const BakedCurve3D own = document.cache().baked(id);
            const Transform toWorld = document.cache().toWorld(id);
            for (const double offset : {back ? 140.0 : 10.0, back ? 10.0 : 140.0})
                commands::addStop(document, id, toWorld * own.sample(offset));
            const BakedCurve3D& route = document.cache().baked(idOf(document.scene(), "Route"));
            COMPARE_NEAR(route.length(), 130.0, 1e-3);
            const SpeedPlan expected(own, {.speed = 9});
            const SpeedPlan plan(route, {.speed = 9});
            for (int i = 1; i < 130; i += 3) {
                const double offset = back ? 140 - i : 10 + i;
                COMPARE_NEAR(route.sample(i), Vec3(toWorld * own.sample(offset)), 1e-3);
                COMPARE_NEAR(route.sampleUpVector(i),
                             Vec3(toWorld.linear() * own.sampleUpVector(offset)), 2e-3);
                COMPARE_NEAR(plan.speedAt(i), expected.speedAt(offset), 1e-9);
            }
        }
    }

    void aCornerIsRoundedByTheTurnRadiusAndPlannedFor()
    {
        Desk desk(forkOf({}, {}, R"("junctionRadius": 8)"));
        pickRoute(desk, {{0, 0, 0}, {50, 0, 50}});
        COMPARE_NEAR(routeOf(desk).length(), 100 - 16 + radians(90) * 8, 0.01);
        const SpeedPlan plan(routeOf(desk),
                             {.speed = 20, .maxBraking = 4, .maxLateralAcceleration = 2});
        COMPARE_NEAR(plan.speedAt(48), std::sqrt(2 * 8.0), 0.1);
        COMPARE_NEAR(plan.speedAt(32), std::sqrt(16 + 2 * 4 * 10.0), 0.2);
    }

    void gamesAndScriptsAskTheSame()
    {
        ScenePlayer player = ScenePlayer::fromText(sceneText(forkOf({}, R"("oneWay": true)")));
        const std::optional<NetworkRoute> route = player.route({90, 3, -2}, {52, 0, 30});
        COMPARE_NEAR(route.value().length, 70.0, 1e-4);
        QCOMPARE(route->legs.size(), 2U);
        QVERIFY(route->legs[0].node == player.find("Main")
                && route->legs[0].to < route->legs[0].from);
        QVERIFY(!player.route({52, 0, 30}, {90, 0, 0})
                && player.set(player.find("Branch"), "oneWay", 0)
                && player.route({52, 0, 30}, {90, 0, 0}));
        QVERIFY(!player.route({NAN, 0, 0}, {0, 0, 0}));

        std::string printed;
        const std::string stops = nodeText("Node3D", "A", {}) + ", "
                                  + nodeText("Node3D", "B", R"("position": [50, 0, 50])");
        const Simulation simulation(
            sceneOf(listOf({forkOf({}, {}, R"("script": "a.lua")"),
                            street("R", {}, R"("route": true)", stops)})),
            {}, 60,
            {[](const std::string&) -> Result<std::string> {
                 return std::string(R"(
            local script = {}
            function script:ready()
                local way = find_route(Vec3(90, 3, -2), Vec3(52, 0, 30))
                print(string.format("%.1f %s %.1f %.1f", way.length, way.legs[2].node.name, way.legs[2].from, way.legs[2].to))
                self.node:path_set_point(2, Vec3(40, 0, 0))
            end
            return script)");
             },
             [&](std::string_view text) { printed += text; },
             [](const Error& error) { QFAIL(error.message.english().c_str()); }});
        QCOMPARE(printed, "70.0 Branch 0.0 30.0");
        COMPARE_NEAR(findJunctions(simulation.scene()).at(0).place, Vec3(40, 0, 0), 0);
        COMPARE_NEAR(simulation.cache().baked(idOf(simulation.scene(), "R")).length(),
                     40 + std::hypot(10, 50), 1e-3);
    }
};

CAMBER_TEST(TestRoutes)
#include "test_routes.moc"
