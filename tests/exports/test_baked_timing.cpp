#include "core/sim/simulation.h"
#include "tests/exports/export_desk.h"

using namespace camber;
using namespace camber::test;

/// Baked samples, joined by time, give the simulation's motion; baked points give its bank.
class TestBakedTiming : public QObject {
    Q_OBJECT

    ExportDesk m_desk;

    /// 53 m along X, and then 47 m along Z.
    static std::string rail(const QString& follower, const QString& markers,
                            const QString& property, const QString& keys)
    {
        QStringList list;
        for (const QString& key : keys.split(' ', Qt::SkipEmptyParts)) {
            const QStringList parts = key.split(':');
            list << QString(R"({"time": %1, "value": %2, "easing": "%3"})")
                        .arg(parts[0], parts[1], parts.value(2, "linear"));
        }
        return QString(R"({"type": "Path3D", "name": "Rail", "markers": [%1],
            "points": [{}, {"position": [53, 0, 0]}, {"position": [53, 0, 47]}],
            "children": [{"type": "PathFollow3D", "name": "Cart", "properties": {%2}}]},
            {"type": "Animation", "tracks": [{"node": "Rail/Cart", "property": "%3", "keys": [%4]}]})")
            .arg(markers, follower, property, list.join(','))
            .toStdString();
    }

    static Vec3 placeAt(const QJsonArray& samples, double time)
    {
        for (int i = 1; i < samples.size(); ++i) {
            const double from = samples[i - 1]["time"].toDouble();
            const double to = samples[i]["time"].toDouble();
            if ((time - from) * (time - to) < 0) {
                const Vec3 start = vectorOf(samples[i - 1]["position"]);
                return start
                       + (vectorOf(samples[i]["position"]) - start) * (time - from) / (to - from);
            }
        }
        return Vec3::Constant(HUGE_VAL);
    }

private slots:
    void jsonListsEveryFollower()
    {
        const ExportDesk desk;
        const QString losses = desk.write(
            openedOf(R"({"type": "Path3D", "name": "P", "points": [{}, {"position": [10, 0, 0]}],
            "markers": [{"at": 0.5, "wait": 2}], "children": [
            {"type": "PathFollow3D", "name": "Slow", "properties": {"speed": 1}},
            {"type": "PathFollow3D", "name": "Fast", "properties": {"speed": 5, "progress": 3, "endMode": "PingPong", "vOffset": 0.5}},
            {"type": "PathFollow3D", "name": "Still", "properties": {"speed": 0}}]})"),
            "all.json", {{"axes", "unreal"}}, "json");
        QCOMPARE(losses, "");
        const QJsonValue followers = desk.json("all.json")["paths"][0]["followers"];
        QCOMPARE(followers[0]["duration"].toDouble(), 12);
        QCOMPARE(followers[1].toObject(),
                 QJsonDocument::fromJson(R"({"node": "P/Fast", "start": 300, "endMode": "PingPong",
            "hOffset": 0, "vOffset": 50, "duration": 4, "times": [[0, 0], [1, 500], [3, 500], [4, 1000]]})")
                     .object());
        QCOMPARE(followers[2]["times"], QJsonArray());
    }

    void samplesPlayAsTheSimulation_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<double>("duration");
        QTest::addColumn<bool>("rising");
        const auto row = [](const char* name, const std::string& nodes, double duration,
                            bool rising = true) {
            QTest::newRow(name) << QString::fromStdString(nodes) << duration << rising;
        };
        const QString waits =
            R"({"at": 0, "wait": 1}, {"at": 0.5, "wait": 2}, {"at": 2, "wait": 4})";
        const QString stops = R"("endMode": "Stop")";
        row("waits", rail(R"("speed": 10, )" + stops, waits, "progress", ""), 13);
        row("waits in a lap", rail(R"("speed": 10)", waits, "progress", ""), 17);
        row("waits backwards",
            rail(R"("speed": -10, "progress": 100, )" + stops, waits, "progress", ""), 16);
        row("a limit", rail(R"("speed": 10)", R"({"at": 0.5, "speed": 5})", "progress", ""), 17.35);
        row("keys", rail("", waits, "progress", "0:0 4:100"), 4);
        row("keys over a speed", rail(R"("speed": 3)", "", "progressRatio", "1:0 4:1"), 4);
        row("a pause and a cut", rail("", "", "progress", "0:0 1:25 2:25:hold 3:77 5:100"), 5);
        row("keys backwards", rail("", "", "progress", "0:95 4:12"), 4);
        row("keys to and fro", rail("", "", "progress", "0:0 2:100 5:33"), 5, false);
        row("keyed laps", rail("", "", "progress", "0:0 5:250"), 5, false);
        row("keys past the end", rail(stops, "", "progress", "0:-20 7:120"), 7);
        row("keys and then speed", rail(R"("speed": 10, )" + stops, "", "progress", "0:0 1:45"),
            6.5);
    }
    void samplesPlayAsTheSimulation()
    {
        QFETCH(QString, nodes);
        QFETCH(double, duration);
        QFETCH(bool, rising);
        const OpenedScene opened = openedOf(nodes.toStdString());
        m_desk.write(opened, "trip.json", {{"step", "10"}});
        const QJsonValue path = m_desk.json("trip.json")["paths"][0];
        const QJsonArray samples = path["samples"].toArray();
        COMPARE_NEAR(path["duration"].toDouble(), duration, 1e-6);
        Simulation simulation(opened.scene, {});
        for (int i = 0; 0.0123 + i / 10.0 < duration; ++i) {
            simulation.runTo(0.0123 + i / 10.0);
            COMPARE_NEAR(
                placeAt(samples, simulation.time()),
                Vec3(simulation.cache().toWorld(idOf(opened.scene, "Rail/Cart")).translation()),
                1e-6);
        }
        for (int i = 1; rising && i < samples.size(); ++i)
            QVERIFY(samples[i]["distance"].toDouble() >= samples[i - 1]["distance"].toDouble());
        QVERIFY(!rising || (samples.first()["distance"] == 0 && samples.last()["distance"] == 100));
    }

    void easedKeysAndKeyedSpeedsGiveTheirClosedForms()
    {
        // Both are x = 4 t².
        const QString gate = R"({"at": 1})";
        for (const auto& [nodes, tolerance] :
             {std::pair(rail("", gate, "progress", "0:0:in_quad 5:100"), 1e-5),
              std::pair(rail(R"("endMode": "Stop")", gate, "speed", "0:0 6:48"), 1.0 / 60)}) {
            m_desk.write(openedOf(nodes), "eased.json", {{"step", "5"}});
            const QJsonValue path = m_desk.json("eased.json")["paths"][0];
            const QJsonArray places = path["samples"].toArray() + path["markers"][0];
            QCOMPARE(places.size(), 23);
            for (const QJsonValue place : places) {
                COMPARE_NEAR(place["time"].toDouble(), std::sqrt(place["distance"].toDouble()) / 2,
                             tolerance);
            }
        }
    }

    void pointsLeanAsTheSamplesDo()
    {
        for (const std::string placement :
             {R"("scale": [-1, 1, 1])", R"("scale": [1, -2, 1])", R"("rotation": [0.4, 1, 2.5])",
              R"("rotation": [0.3, 0, 0.2], "scale": [2, 1, -3])"}) {
            const OpenedScene opened = openedOf(under(placement, bankedLoop));
            m_desk.write(opened, "lean.json");
            const NodeId id = idOf(opened.scene, "Group/Loop");
            Curve3D rebuilt = opened.cache.curve(id);
            const QJsonArray points = m_desk.json("lean.json")["paths"][0]["points"].toArray();
            for (int i = 0; i < points.size(); ++i) {
                rebuilt.setPoint(i, {vectorOf(points[i]["position"]), vectorOf(points[i]["in"]),
                                     vectorOf(points[i]["out"]), points[i]["tilt"].toDouble()});
            }
            const BakedCurve3D world(rebuilt);
            const BakedCurve3D& own = opened.cache.baked(id);
            for (int i = 0; i < points.size(); ++i) {
                const Vec3 along = world.sampleTangent(world.pointOffset(i));
                const Vec3 up =
                    opened.cache.toWorld(id).linear() * own.sampleUpVector(own.pointOffset(i));
                COMPARE_NEAR(world.sampleUpVector(world.pointOffset(i)),
                             (up - along * along.dot(up)).normalized(), 2e-3);
            }
        }
    }
};

CAMBER_TEST(TestBakedTiming)
#include "test_baked_timing.moc"
