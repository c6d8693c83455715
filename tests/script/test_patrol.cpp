#include "core/base/text_file.h"
#include "core/scene/nodes/property.h"
#include "tests/script/scripted.h"

namespace camber {

using namespace test;

/// The patrol recipe and the calls that need bodies. Places are given as metres over the ground,
/// which in 2D is the screen at 100 px each.
class TestPatrol : public QObject {
    Q_OBJECT

    static std::string placeAt(int dimension, double x, double y)
    {
        return toJson(dimension == 3 ? Value(Vec3(x, 0.5, y)) : Value(Vec2(100 * x, 100 * y)));
    }

    static Vec2 guardOf(const Scripted& run)
    {
        const Node& guard = run.node("Guard");
        return guard.dimension() == 3 ? Vec2(guard.position.x(), guard.position.z())
                                      : Vec2(guard.position.head<2>() / 100);
    }

    /// A guard at the origin that walks at 3 m/s, and an area "Bait" at (5, -8).
    static std::string levelOf(int dimension, const std::vector<Vec2>& corners, bool closed)
    {
        QStringList points;
        for (const Vec2& corner : corners)
            points
                << ("{\"position\": " + placeAt(dimension, corner.x(), corner.y()) + '}').c_str();
        const QString level = R"(
            {"type": "Path%1D", "name": "Route", "properties": {"closed": %2}, "points": [%3],
             "children": [{"type": "PathFollow%1D", "name": "Lead"}]},
            {"type": "CharacterBody%1D", "name": "Guard", "properties": {"position": %4, %5},
             "children": [{"type": "Shape%1D", "name": "S", "properties": {%6}}]},
            {"type": "Area%1D", "name": "Bait", "properties": {"position": %7},
             "children": [{"type": "Shape%1D", "name": "S", "properties": {%6}}]})";
        const std::string floor = R"(, {"type": "StaticBody3D", "name": "Floor",
            "properties": {"position": [0, -0.5, 0]},
            "children": [{"type": "Shape3D", "name": "S", "properties": {"size": [60, 1, 60]}}]})";
        return level
                   .arg(QString::number(dimension), closed ? "true" : "false", points.join(','),
                        placeAt(dimension, 0, 0).c_str(),
                        dimension == 3 ? R"("walkSpeed": 3)" : R"("walkSpeed": 300, "gravity": 0)",
                        dimension == 3 ? R"("shape": "Sphere", "radius": 0.5)"
                                       : R"("shape": "Circle", "radius": 50)",
                        placeAt(dimension, 5, -8).c_str())
                   .toStdString()
               + (dimension == 3 ? floor : "");
    }

    static std::string recipe()
    {
        return *readFileBytes(sourceFile("examples/scripts/patrol.lua").toStdString());
    }

    /// Runs until the guard has come within 0.6 m of each place in turn, or `until`.
    static bool visits(Scripted& run, const std::vector<Vec2>& places, double until)
    {
        for (const Vec2& place : places) {
            while ((guardOf(run) - place).norm() > 0.6) {
                if (run.simulation->time() > until)
                    return false;
                run.simulation->step();
            }
        }
        return true;
    }

    static void dimensions()
    {
        QTest::addColumn<int>("dimension");
        QTest::newRow("3D") << 3;
        QTest::newRow("2D") << 2;
    }

private slots:
    void theGuardCompletesALap_data() { dimensions(); }
    void theGuardCompletesALap()
    {
        QFETCH(int, dimension);
        // A figure of eight of 48.3 m, which takes 16.1 s.
        const std::vector<Vec2> corners{{0, 0}, {10, 10}, {10, 0}, {0, 10}};
        Scripted run(levelOf(dimension, corners, true), {{"Guard", recipe()}});
        QVERIFY2(visits(run, {{10, 10}, {10, 0}, {0, 10}, {0, 0}}, 16.1), qPrintable(run.output()));
        QVERIFY(run.simulation->time() > 14);
        QVERIFY(visits(run, {{10, 10}}, 21));
        QCOMPARE(run.simulation->isOnFloor(run.node("Guard").id), dimension == 3);
    }

    void theGuardTurnsOnAnOpenRoute_data() { dimensions(); }
    void theGuardTurnsOnAnOpenRoute()
    {
        QFETCH(int, dimension);
        Scripted run(levelOf(dimension, {{0, 0}, {6, 0}}, false), {{"Guard", recipe()}});
        QVERIFY2(visits(run, {{6, 0}, {0, 0}, {6, 0}}, 6), qPrintable(run.output()));
    }

    void theGuardRejoinsItsRoute_data() { dimensions(); }
    void theGuardRejoinsItsRoute()
    {
        QFETCH(int, dimension);
        const std::string bait = scriptOf(R"(
            node:get_node('Guard'):chase(node)
            node:connect('body_entered', function(body) print('in', body) body:chase(nil) end)
            node:connect('body_exited', function(body) print('out', body) end))");
        Scripted run(levelOf(dimension, {{0, 0}, {10, 0}, {10, 10}, {0, 10}}, true),
                     {{"Guard", recipe()}, {"Bait", bait}});
        run.simulation->runTo(2.8);
        QVERIFY2(guardOf(run).y() < -6, qPrintable(run.output()));
        QVERIFY(visits(run, {{10, 0}, {10, 5}}, 10));
        COMPARE_NEAR(guardOf(run).x(), 10.0, 0.02);
        QVERIFY(visits(run, {{10, 10}, {0, 10}, {0, 0}}, 19));
        QCOMPARE(run.output(), "in\tGuard\nout\tGuard");
    }

    void aCharacterKnowsItsFloor()
    {
        Scripted run(levelOf(3, {}, false),
                     {{"Floor", scriptOf("Tween.to(node, 'position', Vec3(4, -0.5, 0), 2)")},
                      {"Guard", scriptOf(R"(
            node.velocity.y = node.velocity.y - node.gravity * dt
            node:move_and_slide()
            print(node:is_on_floor(), ('%.3f'):format(node:get_platform_velocity().x)))",
                                         "physics_update")}});
        run.simulation->runTo(1);
        QCOMPARE(run.failures, QStringList());
        QCOMPARE(run.printed.back(), "true\t2.000");
    }
};

CAMBER_TEST(TestPatrol)

} // namespace camber

#include "test_patrol.moc"
