#include "tests/proofs/fixtures.h"
#include "tests/support/suite.h"

#include <camber/load.h>

namespace camber::test {
namespace {

Vec3 placeOfMarker(const Curve3D& curve, int index)
{
    const BakedCurve3D baked(curve);
    return baked.sample(baked.markerOffset(index));
}

LoadedPaths loadNode(const std::string& node)
{
    return loadPathsFromText("{\"format\": \"camber\", \"nodes\": [\n" + node + "]}");
}

} // namespace

class TestMarks : public QObject {
    Q_OBJECT

private slots:
    void aMarkerDoesNotSlide()
    {
        Curve2D curve;
        curve.addPoint({});
        curve.addPoint({.position = {10, 0}});
        curve.addMarker({.at = 0.636743});
        Curve2D split = curve;
        split.splitSegment(0, BakedCurve2D(curve).parameterAtOffset(2));
        COMPARE_NEAR(split.point(1).position, Vec2(2, 0), 1e-9);
        COMPARE_NEAR(BakedCurve2D(split).markerOffset(0), 7, 1e-5);
        curve.insertPoint(1, {.position = {2, 0}});
        COMPARE_NEAR(BakedCurve2D(curve).markerOffset(0), 7, 1e-5);
        curve.removePoint(1);
        COMPARE_NEAR(curve.markers()[0].at, 0.636743, 1e-9);
    }

    void markersStayThroughSplitsAndReversal()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Curve3D curve = mixedCurve(dice);
            for (int i = 0; i < 6; ++i) {
                curve.addMarker({.at = i < 2 ? dice.below(curve.segmentCount() + 1)
                                             : dice.between(0, curve.segmentCount())});
            }
            Curve3D edited = curve;
            edited.splitSegment(dice.below(curve.segmentCount()), dice.between(0, 1));
            edited.reverse();
            edited.splitSegment(curve.segmentCount(), 0.4);
            const BakedCurve3D baked(curve);
            for (int i = 0; i < 6; ++i) {
                COMPARE_NEAR(placeOfMarker(edited, i), placeOfMarker(curve, i), 1e-4);
                const double offset = baked.markerOffset(i);
                COMPARE_NEAR(baked.offsetAtParameter(baked.parameterAtOffset(offset)), offset,
                             1e-4);
            }
        }
    }

    void markersKeepTheirSegments_data()
    {
        QTest::addColumn<bool>("closed");
        QTest::newRow("open") << false;
        QTest::newRow("closed") << true;
    }
    void markersKeepTheirSegments()
    {
        QFETCH(bool, closed);
        Curve3D curve = polyline({{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}}, closed);
        for (const double at : {0.0, 0.3, 1.0, 2.5, 3.0, 3.7, 4.0})
            curve.addMarker({.at = std::min<double>(at, curve.segmentCount())});
        for (int index = closed ? 0 : 1; index < (closed ? 5 : 4); ++index) {
            Curve3D edited = curve;
            edited.insertPoint(index, {.position = curve.sample((index + 3) % 4, 0.6)});
            for (int round = 0; round < 2; ++round) {
                for (int i = 0; i < 7; ++i)
                    COMPARE_NEAR(placeOfMarker(edited, i), placeOfMarker(curve, i), 1e-6);
                edited.removePoint(index);
            }
        }
        curve.setClosed(false);
        curve.removePoint(0);
        COMPARE_NEAR(placeOfMarker(curve, 1), Vec3(4, 0, 0), 1e-9);
        COMPARE_NEAR(placeOfMarker(curve, 3), Vec3(2, 0, 4), 1e-9);
    }

    void refusesUnusableMarks()
    {
        Curve3D curve = polyline({{0, 0, 0}, {4, 0, 0}});
        const Curve3D before = curve;
        QVERIFY(!curve.addMarker({.at = -1}) && !curve.addMarker({.wait = std::nan("")}));
        QVERIFY(!curve.addMarker({.speed = -2}) && !curve.setMarker(0, {})
                && !curve.removeMarker(0));
        QVERIFY(!curve.setPointChannel(2, "a", 1) && !curve.setPointChannel(0, "a", HUGE_VAL));
        QVERIFY(curve.setPointChannel(0, "a", 1) && curve.setPointChannel(0, "a", std::nullopt));
        QVERIFY(curve == before);
    }

    void channelsEaseBetweenThePointsThatHaveThem()
    {
        Curve3D curve = polyline({{0, 0, 0}, {4, 0, 0}, {4, 0, 4}, {0, 0, 4}});
        curve.setPointChannel(1, "fov", 1);
        curve.setPointChannel(3, "fov", 3);
        BakedCurve3D baked(curve);
        QVERIFY(!baked.sampleChannel("other", 1));
        for (const auto& [offset, value] : {std::pair{0, 1.0}, {6, 1.3125}, {8, 2.0}, {12, 3.0}})
            COMPARE_NEAR(*baked.sampleChannel("fov", offset), value, 1e-12);
        curve.setClosed(true);
        baked.update(curve);
        COMPARE_NEAR(*baked.sampleChannel("fov", 0), 2, 1e-12);
        COMPARE_NEAR(*baked.sampleChannel("fov", 14), 2.6875, 1e-12);

        curve.setPointChannel(0, "fov", 5);
        curve.splitSegment(3, 0.5);
        curve.splitSegment(1, 0.5);
        curve.reverse();
        curve.removePoint(2);
        QVERIFY((curve.channels()[0].values
                 == std::vector<ChannelValue>{
                     {0, *curve.pointChannel(0, "fov")}, {1, 3}, {3, 1}, {4, 5}}));
        COMPARE_NEAR(*curve.pointChannel(0, "fov"), 4, 1e-12);
    }

    void aGameLoadsTheTiming()
    {
        const LoadedPaths loaded = loadNode(R"(
            {"type": "WaypointPath3D", "name": "W", "properties": {"tiltInterpolation": "Smooth"},
             "markers": [{"name": "pit", "at": 9, "wait": 2, "speed": 3, "data": [1.50], "x": 1}],
             "children": [{"type": "Node3D", "channels": {"fov": 1.2, "odd": "left alone"}},
                {"type": "PathFollow3D", "properties": {"maxAcceleration": 1, "maxBraking": 2,
                    "maxLateralAcceleration": 3, "duration": 4, "lookAhead": 5, "lookAt": "W"}},
                {"type": "Node3D", "properties": {"position": [9, 0, 0]}}]},
            {"type": "Path2D", "name": "P", "markers": [{"at": 0.5, "speed": null}], "points":
             [{"position": [0, 0]}, {"position": [8, 0], "channels": {"a": 2, "b": null}}]})");
        QVERIFY2(loaded, loaded ? "" : loaded.error->text().c_str());
        const LoadedPath3D& path = loaded.paths3D[0];
        QVERIFY((path.curve.markers()[0] == Marker{"pit", 2, 2, 3, "[1.50]", R"({"x": 1})"}));
        QVERIFY((path.curve.channels() == std::vector<Channel>{{"fov", {{0, 1.2}}}}));
        QVERIFY(path.curve.tiltInterpolation() == TiltInterpolation::Smooth);
        QVERIFY((path.followers[0].travel == TravelSettings{0, EndMode::Loop, 1, 2, 3, 4}));
        QCOMPARE(path.followers[0].settings.lookAhead, 5.0);
        QCOMPARE(path.followers[0].lookAt, "W");
        QCOMPARE(BakedCurve2D(loaded.paths2D[0].curve).markerOffset(0), 4.0);
        QVERIFY((loaded.paths2D[0].curve.channels() == std::vector<Channel>{{"a", {{1, 2}}}}));
    }

    void badMarksAreRefusedWithTheirPlace_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("error");
        QTest::newRow("list") << R"("markers": 3)" << R"(2:31: "markers" must be a list)";
        QTest::newRow("object") << R"("markers": [3])" << R"(2:32: "marker" must be an object)";
        QTest::newRow("wait") << R"("markers": [{"wait": -1}])"
                              << R"(2:41: "wait" must be between)";
        QTest::newRow("at") << R"("markers": [{"at": "end"}])" << R"(2:39: "at" must be a number)";
        QTest::newRow("channel") << R"("points": [{"channels": {"fov": "wide"}}])"
                                 << R"(2:52: "fov" must be a number)";
    }
    void badMarksAreRefusedWithTheirPlace()
    {
        QFETCH(QString, members);
        QFETCH(QString, error);
        const LoadedPaths loaded = loadNode(R"({"type": "Path3D", )" + members.toStdString() + "}");
        QVERIFY(loaded.error);
        QCOMPARE(QString::fromStdString(loaded.error->text()).left(error.size()), error);
    }
};

CAMBER_TEST(TestMarks)

} // namespace camber::test

#include "test_marks.moc"
