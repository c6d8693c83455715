#include "tests/tools/desk.h"
#include "viewport/tools/commands/node_commands.h"
#include "viewport/tools/commands/path_commands.h"
#include "viewport/tools/commands/timing_commands.h"
#include "viewport/tools/timing/trip.h"

namespace camber::test {
namespace {

const std::string markedLine =
    R"({"type": "Path3D", "name": "P", "markers": [{"name": "m", "at": 0.5}],
    "points": [{}, {"position": [6, 0, 0]}, {"position": [10, 0, 0]}], "children": [
    {"type": "PathFollow3D", "name": "Slow", "properties": {"speed": 2, "maxAcceleration": 1, "endMode": "Stop"}},
    {"type": "PathFollow3D", "name": "Back", "properties": {"speed": -3, "progress": 4},
     "children": [{"type": "Camera3D", "name": "Eye", "properties": {"fov": 0.5}}]}]})";

const std::string markedWaypoints = R"({"type": "WaypointPath3D", "name": "P",
    "properties": {"smooth": false, "closed": false}, "markers": [{"name": "m", "at": 1.5}], "children": [
    {"type": "Node3D", "name": "A"}, {"type": "Node3D", "name": "B", "properties": {"position": [6, 0, 0]}},
    {"type": "Node3D", "name": "C", "properties": {"position": [10, 0, 0]}}]})";

QList<double> tickOffsets(const Document& document)
{
    TripTicks ticks;
    QList<double> offsets;
    for (const TripTicks::Tick& tick : ticks.update(document))
        offsets << std::round(tick.offset * 1e6) / 1e6;
    return offsets;
}

} // namespace

class TestMarkerTool : public QObject {
    Q_OBJECT

private slots:
    void placesSlidesAndDeletes()
    {
        Desk desk(markedLine);
        const auto offset = [&](int index) { return desk.path().baked().markerOffset(index); };
        desk.settings.mode = ToolMode::Mark;
        ONE_STEP(desk, "Add Marker", desk.click(desk.at({8, 0, 0}) + Vec2(0, 10)));
        COMPARE_NEAR(offset(1), 8, 0.02);
        QCOMPARE(desk.document.selection().marker, 1);
        QCOMPARE(desk.path().curve().markers()[1].name, "Marker1");

        desk.settings.mode = ToolMode::Select;
        const Vec2 pin = desk.at(Handle::Kind::Pin, 0);
        const Vec2 metre = desk.at({1, 0, 0}) - desk.at({0, 0, 0});
        ONE_STEP(desk, "Move Marker", desk.drag(pin, pin + 1.5 * metre + Vec2(0, 90)));
        COMPARE_NEAR(offset(0), 4.5, 0.02);
        ONE_STEP(desk, "Move Marker", desk.drag(pin + 1.5 * metre, pin + 3 * metre + Vec2(3, 0)));
        QCOMPARE(desk.path().curve().markers()[0].at, 1.0);
        ONE_STEP(desk, "Move Marker", desk.press(pin + 3 * metre); desk.moveTo(pin);
                 desk.type("-4"); desk.release());
        COMPARE_NEAR(offset(0), 2, 1e-9);

        const std::string before = desk.text();
        desk.press(desk.at(Handle::Kind::Pin, 0));
        desk.moveTo(pin + 5 * metre);
        desk.view.key(Qt::Key_Escape, true, {}, {});
        desk.release();
        QCOMPARE(desk.text(), before);

        ONE_STEP(desk, "Delete Marker", commands::deleteSelection(desk.document));
        QCOMPARE(desk.path().curve().markers()[0].name, "Marker1");
        desk.settings.mode = ToolMode::Delete;
        ONE_STEP(desk, "Delete Marker", desk.click(desk.at(Handle::Kind::Pin, 0)));
        QCOMPARE(desk.pointCount(), 3);
    }

    void aDeletedPointComesBackWithItsMarker()
    {
        Desk desk(markedLine);
        desk.selectPoints({1});
        ONE_STEP(desk, "Delete Point", commands::deleteSelection(desk.document));
        COMPARE_NEAR(desk.path().baked().markerOffset(0), 3, 1e-9);
    }

    void waypointEditsLeaveMarkersInPlace()
    {
        Desk desk(markedWaypoints);
        const auto x = [&] {
            return desk.path().baked().sample(desk.path().baked().markerOffset(0)).x();
        };
        ONE_STEP(desk, "Subdivide", commands::subdivide(desk.document));
        COMPARE_NEAR(x(), 8, 1e-9);
        ONE_STEP(desk, "Reverse Path", commands::reverse(desk.document));
        COMPARE_NEAR(x(), 8, 1e-9);
        desk.selectPoints({1, 2});
        ONE_STEP(desk, "Delete Points", commands::deleteSelection(desk.document));
        COMPARE_NEAR(x(), 8, 1e-9);

        const NodeId id = desk.path().id();
        ONE_STEP(desk, "Add Channel", commands::addChannel(desk.document, id, "a"));
        ONE_STEP(desk, "Rename Channel", commands::renameChannel(desk.document, id, "a", "b"));
        const Curve3D before = desk.path().curve();
        QCOMPARE(before.pointChannel(2, "b"), 0.0);
        ONE_STEP(desk, "Convert to Path", commands::convertWaypoints(desk.document));
        QVERIFY(desk.path().curve() == before && desk.path().node().children.empty());
    }

    void channelsStartFromWhatIsThere()
    {
        Desk desk(markedLine);
        const NodeId id = desk.path().id();
        desk.selectPoints({1});
        ONE_STEP(desk, "Add Channel", commands::addChannel(desk.document, id, "fov"));
        QVERIFY((desk.path().curve().channels() == std::vector<Channel>{{"fov", {{1, 0.5}}}}));
        QVERIFY(!commands::channelNameRefusal(desk.path(), "fov").isEmpty());
        ONE_STEP(desk, "Remove Channel", commands::removeChannel(desk.document, id, "fov"));
        QVERIFY(desk.path().curve().channels().empty());
    }

    void typedDataBecomesJson()
    {
        const Desk desk(markedLine);
        const auto data = [&](const QString& typed) {
            return commands::typedJson(desk.document.scene(), desk.path().id(), typed);
        };
        QCOMPARE(*data(R"( {"a":[1,2]} )"), R"({"a": [1, 2]})");
        QCOMPARE(*data("say \"hi\""), R"("say \"hi\"")");
        QVERIFY(!data("{a: 1}") && !data(QString(254, '[') + QString(254, ']')));
    }

    void ticksShowEachSecondOfOneTrip()
    {
        Desk desk(markedLine);
        QCOMPARE(tickOffsets(desk.document), QList<double>({0.5, 2, 4, 6, 8}));
        desk.document.select({{desk.node("Eye").id}});
        QCOMPARE(tickOffsets(desk.document), QList<double>({1, 8, 5}));
        desk.document.select({});
        QVERIFY(tickOffsets(desk.document).empty());
    }
};

CAMBER_TEST(TestMarkerTool)

} // namespace camber::test

#include "test_marker_tool.moc"
