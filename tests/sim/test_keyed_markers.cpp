#include "core/sim/simulation.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace camber {

using namespace test;

/// Markers are reported whatever moves a follower.
class TestKeyedMarkers : public QObject {
    Q_OBJECT

    /// A 20 m line "P", with the markers "a", "b" and "c" at its start, middle and end.
    static std::string line(const std::string& follower, int dimension = 3)
    {
        const std::string d = dimension == 3 ? "3D" : "2D";
        const std::string z = dimension == 3 ? ", 0]" : "]";
        return R"({"type": "Path)" + d + R"(", "name": "P", "points": [{}, {"position": [10, 0)" + z
               + R"(}, {"position": [20, 0)" + z + R"(}], "markers": [{"name": "a", "at": 0},
               {"name": "b", "at": 1, "wait": 9}, {"name": "c", "at": 2}], "children": [
               {"type": "PathFollow)"
               + d + R"(", "name": "F", "properties": {)" + follower + "}}]}";
    }

    /// Keys are written "TIME:VALUE" or "TIME:VALUE:EASING".
    static std::string animation(const QString& keys, bool loop = false)
    {
        QStringList list;
        for (const QString& key : keys.split(' ')) {
            const QStringList parts = key.split(':');
            list << QString(R"({"time": %1, "value": %2, "easing": "%3"})")
                        .arg(parts[0], parts[1], parts.value(2, "linear"));
        }
        return QString(R"(, {"type": "Animation", "properties": {"loop": %1}, "tracks": [
                       {"node": "P/F", "property": "progress", "keys": [%2]}]})")
            .arg(loop ? "true" : "false", list.join(','))
            .toStdString();
    }

    static QString markersBy(Simulation& simulation, double time)
    {
        simulation.runTo(time);
        QStringList list;
        for (const SimulationEvent& event : simulation.events()) {
            if (event.type == EventType::Marker)
                list << QChar('a' + event.marker) + QString::number(event.time, 'f', 2);
        }
        return list.join(' ');
    }

    static ScriptHost hostOf(const std::string& body)
    {
        return {[body](const std::string&) -> Result<std::string> {
                    return "local M = {} function M:ready() local node = self.node " + body
                           + " end return M";
                },
                [](std::string_view) {},
                [](const Error& error) { QFAIL(error.message.english().c_str()); }};
    }

private slots:
    void keysReportThem_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("follower");
        QTest::addColumn<bool>("loop");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* keys, const char* expected,
                            const char* follower = "", bool loop = false) {
            QTest::newRow(name) << keys << follower << loop << expected;
        };
        row("past", "0:1 2:19", "b1.00");
        row("end to end", "0:0 2:20", "a0.00 b1.00 c2.00");
        row("backwards", "1:20 3:0", "c1.00 b2.00 a3.00");
        row("eased", "0:6:in_quad 4:15", "b2.67");
        row("a pause on one", "0:5 1:10 2:10 3:15", "b1.00");
        row("a turn within a step", "0:9 1.001:9 1.002:11 1.003:9", "b1.00 b1.00");
        row("a cut over one", "0:5:hold 1:15", "");
        row("a cut onto one", "0:5:hold 1:10 2:10 3:15", "b1.00");
        row("laps", "0:5 4:45", "b0.50 a1.50 c1.50 b2.50 a3.50 c3.50");
        row("a wrap on a step", "0:15 1:20 2:25", "a1.00 c1.00");
        row("held at the end", "0:15 1:25 2:15", "c0.50", R"("endMode": "Stop")");
        row("a loop", "0:5 2:15", "b1.00 b3.00", "", true);
        row("a loop from one", "0:0 2:5", "a0.00 a2.00 a4.00", "", true);
        row("then its own speed", "0:5 1:10", "b1.00 c3.00", R"("speed": 5, "endMode": "Stop")");
    }
    void keysReportThem()
    {
        QFETCH(QString, keys);
        QFETCH(QString, follower);
        QFETCH(bool, loop);
        QFETCH(QString, expected);
        const auto sorted = [](const QString& text) {
            QStringList list = text.split(' ');
            list.sort();
            return list.join(' ');
        };
        for (const int dimension : {2, 3}) {
            for (const double rate : {30.0, 60.0, 144.0}) {
                Simulation simulation(
                    sceneOf(line(follower.toStdString(), dimension) + animation(keys, loop)), {},
                    rate);
                QCOMPARE(sorted(markersBy(simulation, 4.5)), sorted(expected));
            }
        }
    }

    void anOverruledTrackReportsNone()
    {
        Simulation simulation(sceneOf(line("") + animation("0:1 2:19") + animation("0:1 2:2")), {});
        QCOMPARE(markersBy(simulation, 3), "");
    }

    void aTweenReportsThemAndAnAssignmentDoesNot()
    {
        const Scene scene = sceneOf(line(R"("progress": 2, "script": "f.lua")"));
        Simulation tweened(scene, {}, 60, hostOf("Tween.to(node, 'progressRatio', 1, 3.6)"));
        QCOMPARE(markersBy(tweened, 5), "b1.60 c3.60");
        Simulation assigned(scene, {}, 60, hostOf("node.progress = 15"));
        QCOMPARE(markersBy(assigned, 5), "");
    }
};

CAMBER_TEST(TestKeyedMarkers)

} // namespace camber

#include "test_keyed_markers.moc"
