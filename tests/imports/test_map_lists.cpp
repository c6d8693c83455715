#include "core/formats/lists/point_lists.h"
#include "tests/imports/imported.h"

using namespace camber;
using namespace camber::test;

/// Units, survey columns, degrees, and columns that the user chooses.
class TestMapLists : public QObject {
    Q_OBJECT

    static QByteArray feature(const char* name, const QByteArray& geometry)
    {
        return R"({"type": "Feature", "properties": {"name": ")" + QByteArray(name)
               + R"(", "lanes": 2}, "geometry": )" + geometry + '}';
    }

    static QByteArray geometry(const char* type, const QByteArray& coordinates)
    {
        return R"({"type": ")" + QByteArray(type) + R"(", "coordinates": )" + coordinates + '}';
    }

    static QByteArray collection(const QByteArrayList& features, const QByteArray& more = {})
    {
        return R"({"type": "FeatureCollection", )" + more + R"("features": [)" + features.join(',')
               + "]}";
    }

    // On WGS 84, a degree is this many metres at the equator.
    static constexpr double degreeEast = 111'319.491;
    static constexpr double degreeNorth = 110'574.276;

private slots:
    void columnsGiveThePosition_data()
    {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<Vec3>("position");
        const auto row = [](const char* header, const char* chosen, const Vec3& position) {
            QTest::addRow("%s %s", header, chosen) << header << chosen << position;
        };
        const Vec3 given(100, 200, 300);
        const Vec3 surveyed(100, 300, -200);
        row("x (cm),y (cm),z (cm)", "", given / 100);
        row("x_ft,y_ft,z_ft", "", given * 0.3048);
        row("x [km],y [km],z [m]", "", {1e5, 2e5, 300});
        row("X in mm,Y in mm,Z in mm", "", given / 1000);
        row("posXMillimeters,posYMillimeters,posZMillimeters", "", given / 1000);
        row("x_in,y_in,z_in", "", given * 0.0254);
        row("x (cm),y,z", "", given / 100);
        row("x,y,z\n[cm],[cm],[ft]", "", {1, 2, 91.44});
        row("x (px),y (px),z (px)", "", given);
        row("easting,northing,elevation", "", surveyed);
        row("Northing,Easting,Z", "", {200, 300, -100});
        row("E,N,H", "", surveyed);
        row("X (Easting),Y (Northing),Height", "", surveyed);
        row("x,y,altitude", "", surveyed);
        row("x,z,elevation", "", {100, 300, 200});
        row("north,east,down", "", {200, -300, -100});
        row("Easting (US survey feet),Northing (ftUS),Elev_usft", "", surveyed * 1200 / 3937);
        row("easting,northing,weight", "", {100, -200, 0});
        row("x,y,height", "", {100, 200, 0});
        row("", "x,z,y", {100, 300, 200});
        row("", "3,1,2", {300, 100, 200});
        row("", "-,x_cm,y_cm", {2, 3, 0});
        row("", "t,x,z", {200, 0, 300});
        row("", "y=1,x=3", {300, 100, 0});
        row("", "easting,northing,elevation", surveyed);
        row("a,b (cm),c (cm)", "C (cm),B (cm)", {3, 2, 0});
        row("x,x,y", "2,3", {200, 300, 0});
    }

    void columnsGiveThePosition()
    {
        QFETCH(QString, header);
        QFETCH(QString, chosen);
        QFETCH(Vec3, position);
        const Imported table(importCsv, header.toUtf8() + "\n0,0,0\n100,200,300\n",
                             {.columns = chosen.toStdString()});
        VERIFY_IMPORTED(table);
        COMPARE_NEAR(table.point(1), position, 1e-9);
        QVERIFY2(!table.warnings.contains("--columns"), qPrintable(table.warnings));
    }

    void handlesAndWidthsTakeTheUnit()
    {
        const Imported table(importCsv, "x_cm,y_cm,z_cm,out_x,width_ft,grip_cm\n0,0,0,50,10,7\n");
        COMPARE_NEAR(table.curve().point(0).out, Vec3(0.5, 0, 0), 1e-12);
        COMPARE_NEAR(table.curve().point(0).width, 3.048, 1e-12);
        QCOMPARE(table.curve().pointChannel(0, "grip_cm"), 7.0);
        VERIFY_SAYS(table.warnings, "taken to be in cm: \"out_x\"");
        VERIFY_SAYS(Imported(importCsv, "x (furlongs),y\n1,2\n").warnings,
                    "not converted: \"furlongs");
    }

    void wrongChoicesAreRefused()
    {
        const auto errorWith = [](const char* columns) {
            return Imported(importCsv, "1,2,3\n4,5,6\n", {.columns = columns}).error;
        };
        VERIFY_SAYS(errorWith("1,7"), "the column \"7\"");
        VERIFY_SAYS(errorWith("id,x,y,z"), "the column \"4\"");
        VERIFY_SAYS(errorWith("1,1"), "twice");
        VERIFY_SAYS(errorWith("x,x,y"), "mean the same");
        VERIFY_SAYS(errorWith("a,b"), "give no position");
    }

    void otherProgramsAxesAreUndone()
    {
        // The point (1, 2, 3) with a tilt of 0.5, by the manual's table of axes.
        for (const auto& [axes, row] : {std::pair(ExportAxes::Unity, "-1,2,3,-0.5,4"),
                                        {ExportAxes::Unreal, "100,300,200,-0.5,400"},
                                        {ExportAxes::Blender, "1,-3,2,0.5,4"}}) {
            const Imported table(importCsv, "x,y,z,tilt,width\n" + QByteArray(row), {.axes = axes});
            QCOMPARE(table.point(0), Vec3(1, 2, 3));
            QCOMPARE(table.curve().point(0).tilt, 0.5);
            QCOMPARE(table.curve().point(0).width, 4.0);
        }
        QCOMPARE(Imported(importCsv, "x_m,y_m,z_m\n1,3,2", {.axes = ExportAxes::Unreal}).point(0),
                 Vec3(1, 2, 3));
    }

    void jsonKeysMeanTheSame()
    {
        const auto second = [](const char* text, const char* columns = "") {
            return Imported(importPointJson, text, {.columns = columns}).point(1);
        };
        QCOMPARE(second(R"([{"x_cm": 0, "y_cm": 0}, {"y_cm": 200, "x_cm": 100}])"), Vec3(1, 2, 0));
        QCOMPARE(second(R"([{"easting": 0, "northing": 0, "z": 0},
                            {"easting": 1, "northing": 2, "z": 3}])"),
                 Vec3(1, 3, -2));
        COMPARE_NEAR(second(R"([{"lat": 0, "lng": 0}, {"lat": 0, "lng": 0.01}])"),
                     Vec3(degreeEast / 100, 0, 0), 1e-3);
        QCOMPARE(second(R"([{"position": [0, 0], "lat": 5, "lon": 6},
                            {"position": [1, 2], "lat": 5, "lon": 6}])"),
                 Vec3(1, 2, 0));
        QCOMPARE(second("[[0, 0, 0, 0], [9, 1, 2, 3]]", "t,x,z,y"), Vec3(1, 3, 2));
    }

    void aSecondMapSharesTheOriginOfTheFirst()
    {
        const Imported first(importCsv, "lat,lon\n0,10\n0.001,10\n");
        const std::optional<Vec2> origin = first.scene.root().as<SceneSettings>()->mapOrigin;
        QVERIFY(origin);
        COMPARE_NEAR(*origin, Vec2(10, 0), 1e-12);
        // A degree of the equator is 111,319.49 m.
        const Imported second(importCsv, "lat,lon\n0,10.002\n0.001,10.002\n",
                              {.mapOrigin = origin});
        COMPARE_NEAR(second.point(0), Vec3(222.639, 0, 0), 0.001);
    }

    void degreesBecomeMetres()
    {
        for (const char* header : {"lat,lon,alt", "Latitude (°),Longitude (°),Height (m)",
                                   "GPS_Lat,GPS_Long,z", "y (deg),x (deg),z"}) {
            const Imported table(importCsv, header + QByteArray("\n0,20,5\n0.01,20.02,7\n"));
            VERIFY_IMPORTED(table);
            QCOMPARE(table.point(0), Vec3(0, 5, 0));
            COMPARE_NEAR(table.point(1), Vec3(degreeEast / 50, 7, -degreeNorth / 100), 1e-3);
        }
        // Flinders Peak to Buninyong, the usual check of geodesic formulas: 54,972.271 m.
        const Imported line(importCsv, "lat,lon\n-37.951033417,144.424867889\n"
                                       "-37.652821139,143.926495528\n");
        COMPARE_NEAR(line.length(), 54'972.271, 0.005);
        VERIFY_SAYS(Imported(importCsv, "lat,lon\n144,-37\n").error, "not swapped");
        VERIFY_SAYS(Imported(importCsv, "47.1,8.5\n47.101,8.502\n").warnings, "look like degrees");
    }

    void everyKindOfGeoJsonGeometry()
    {
        const QByteArray ring = "[[0, 0], [0.01, 0], [0.01, 0.01], [0, 0]]";
        const QByteArray line = "[[0, 0, 10, 1700000000], [0, 0.01], [0, 0.02, 30]]";
        const Imported map(
            importGeoJson,
            collection({feature("Road", geometry("LineString", line)),
                        feature("Lake", geometry("Polygon", '[' + ring + ',' + ring + ']')),
                        feature("Isle", geometry("MultiPolygon", "[[" + ring + "]]")),
                        feature("Nothing", "null"),
                        feature("Yard", R"({"type": "GeometryCollection", "geometries": [)"
                                            + geometry("MultiLineString", '[' + line + ']') + "]}"),
                        feature("Mast", geometry("Point", "[0.01, 0, 4]"))}));
        VERIFY_IMPORTED(map);
        QCOMPARE(map.names(), QStringList({"Road", "Lake#1", "Lake#2", "Isle", "Yard"}));
        COMPARE_NEAR(map.point(1), Vec3(0, 20, -degreeNorth / 100), 1e-3);
        QVERIFY(!map.curve(0).closed() && map.curve(1).closed() && map.curve(3).closed());
        QCOMPARE(map.curve(1).pointCount(), 3);
        QCOMPARE(map.node().otherKeys.at(0).json, R"({"lanes": 2})");
        COMPARE_NEAR(map.scene.node(*map.scene.find("Mast")).position, Vec3(degreeEast / 100, 4, 0),
                     1e-3);

        const Imported stops(importGeoJson, geometry("MultiPoint", "[[0, 0], [0.01, 0]]"));
        COMPARE_NEAR(stops.length(), degreeEast / 100, 1e-3);
        VERIFY_SAYS(Imported(importGeoJson, geometry("LineString", "[[0, 0],\n[1]]")).error,
                    "2:1: A position is");
        VERIFY_SAYS(Imported(importGeoJson, collection({})).error, "no lines");
    }

    void theAntimeridianIsNoSeam()
    {
        for (const QByteArray& text :
             {geometry("LineString", "[[179.99, 0], [-179.99, 0]]"),
              geometry("MultiLineString",
                       "[[[179.99, 0], [180, 0]], [[-180, 0], [-179.99, 0]]]")}) {
            const Imported map(importGeoJson, text);
            QCOMPARE(map.paths.size(), 1U);
            COMPARE_NEAR(map.point(map.curve().pointCount() - 1), Vec3(degreeEast / 50, 0, 0),
                         1e-3);
        }
    }

    void projectedGeoJsonIsInMetresAlready()
    {
        const auto inSystem = [](const QByteArray& code, const QByteArray& line) {
            return Imported(importGeoJson,
                            collection({feature("A", geometry("LineString", line))},
                                       R"("crs": {"properties": {"name": "urn:ogc:def:crs:EPSG::)"
                                           + code + "\"}}, "));
        };
        QCOMPARE(inSystem("32632", "[[500000, 5200000], [500030, 5200040]]").point(1),
                 Vec3(500030, 0, -5200040));
        // At 60° north, a web map's metre is half a metre of a sphere, and 0.25 % more of the
        // Earth.
        COMPARE_NEAR(inSystem("3857", "[[0, 8399737.89], [1000, 8399737.89]]").length(), 501.26,
                     0.01);
    }
};

CAMBER_TEST(TestMapLists)
#include "test_map_lists.moc"
