#include "core/formats/lists/point_lists.h"
#include "tests/imports/imported.h"

#include <QStringEncoder>

using namespace camber;
using namespace camber::test;

namespace {

/// `count` of the places at equal steps round a circle of 24, as rows of x and y.
QByteArray roundRows(int count)
{
    QByteArray rows;
    for (int i = 0; i < count; ++i) {
        rows += QByteArray::number(10 * std::cos(radians(15 * i)), 'f', 9) + ','
                + QByteArray::number(10 * std::sin(radians(15 * i)), 'f', 9) + '\n';
    }
    return rows;
}

/// As a baked export has it, with the first sample again at the end.
QByteArray bakedRows(const BakedCurve3D& baked, int steps)
{
    QByteArray rows =
        "node,distance,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,speed\n";
    for (int i = 0; i <= steps; ++i) {
        const double offset = baked.length() * (i % steps) / steps;
        rows += "Level/Rail,0,0";
        for (const Vec3& v :
             {baked.sample(offset), baked.sampleTangent(offset), baked.sampleUpVector(offset)}) {
            for (const double number : v)
                rows += ',' + QByteArray::number(number, 'f', 9);
        }
        rows += ",1\n";
    }
    return rows;
}

} // namespace

class TestPointLists : public QObject {
    Q_OBJECT

private slots:
    void anotherEncodingIsRefusedAtItsFirstByte()
    {
        VERIFY_SAYS(Imported(importCsv, "x,y,H\xF6he\n1,2,7\n").error, "1:6: This is not UTF-8");
    }

    void tablesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* name, const QByteArray& text, const char* says = "") {
            QTest::newRow(name) << text << says;
        };
        row("no header", "1.5,-2\n1200.25,4");
        row("mark and CRLF", "\xEF\xBB\xBFx,y\r\n1.5,-2\r\n1200.25,4\r\n");
        row("CR", "x,y\r1.5,-2\r1200.25,4\r");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
                          QString("x\ty\n1,5\t-2\n1200,25\t4\n")));
        row("semicolons", "X;Y\n1,5;-2\n1.200,25;4\n;\n");
        row("semicolons, no header", "1,5;-2,0\n1200,25;4,0\n");
        row("quoted commas", "\"x\",\"y\"\n\"1,5\",-2\n\"1200,25\", \"4\"\n");
        row("thousands", "x,y\n1.5,-2\n\"1,200.25\",+4e0\n");
        row("typeset", "x;y\n1,5;−2\n1\u00a0200,25;４\n");
        row("spaces", "# the x and y of it\n# x [m]  y [m]\n  1,5  -2,0\n1200,25 \t4,0\n");
        row("bars", "x|y|\n1.5|-2|\n1200.25|4|\n");
        row("sep line", "sep=:\nx:y\n1.5:-2\n1200.25:4\n");
        row("comments", "# x_m,y_m\n1.5,-2\n\n# 7,7\n,\n1200.25,4\n");
        row("other order", "Pos Y (m),id,position.x\n-2,1,1.5\n4,2,1200.25\n", "\"id\"");
        row("titles", "Lap,2024,5\n\nx,y\nm,m\n1.5,-2\n1200.25,4\n", "above the points: 1");
        row("title, no header", "My track\n1.5,-2\n1200.25,4\n", "above the points: 1");
        row("other names", "Nr,Ost,Nord\n1,1.5,-2\n2,1200.25,4\n", "columns \"Ost\", \"Nord\"");
        row("labels", "name,x,y\nA,1.5,-2\nB,1200.25,4\n", "Not used: \"name\"");
        row("totals", "id,x,y\n1,1.5,-2\n2,1200.25,4\nTotal,1201.75,2\n", "4:1: Skipped a row");
        row("joined files", "x,y\n1.5,-2\nx,y\n1200.25,4\n");
    }

    void tablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, says);
        const Imported table(importCsv, text);
        VERIFY_IMPORTED(table);
        QCOMPARE(table.names(), QStringList{"track"});
        QCOMPARE(table.node().dimension(), 2);
        QCOMPARE(table.curve().pointCount(), 2);
        QCOMPARE(table.point(0), Vec3(1.5, -2, 0));
        QCOMPARE(table.point(1), Vec3(1200.25, 4, 0));
        QVERIFY2(says.isEmpty() ? table.warnings.isEmpty() : table.warnings.contains(says),
                 qPrintable(table.warnings));
    }

    void doubtIsSaid_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("says");
        const auto row = [](const char* text, const char* says) {
            QTest::newRow(says) << text << says;
        };
        row("", "empty");
        row("x,y\n", "no points below");
        row("a\nb\n", "No points were found");
        row("x,y\n1,2\n3,n/a\n", "3:3: \"n/a\" in the column \"y\" is not a number");
        row("x,y\n1,2\n#N/A,3\n", "3:1: \"#N/A\"");
        row("x,y\n1,2\nNaN,3\n", "3:1: \"NaN\"");
        row("1,oops\n1,2\n3,4\n", "1:3: \"oops\"");
        row("x,y\n1,2\n3,1e12\n", "3:3: Coordinates");
        row("x,y\n1,2\n,4\n", "3:1: This point has no value for x");
        row("x,y,z\n1,2,3\n4,5\n", "no value for z");
        row("x,y\n1,5,2,5\n", "Decimal commas need quotes");
        row("x;y\n1,5;2,5\n3.5;4\n", "another decimal mark");
        row("x,w,h\n1,2,3\n", "no column for y");
        row("x,X,y\n1,2,3\n", "mean the same");
        row("PK\x03\x04", "workbook");
    }

    void doubtIsSaid()
    {
        QFETCH(QString, text);
        QFETCH(QString, says);
        VERIFY_SAYS(Imported(importCsv, text.toUtf8()).error, says);
    }

    void ambiguousNumbersAreSaid()
    {
        VERIFY_SAYS(Imported(importCsv, "1,234\t5\n2\t3\n").warnings, "taken as 1.234.");
        VERIFY_SAYS(Imported(importCsv, "\"1,234\",5\n2,3\n").warnings, "taken as 1234.");
        VERIFY_SAYS(Imported(importCsv, "1.234;5,5\n2;3\n").warnings, "taken as 1234.");
    }

    void planes()
    {
        const Imported flat(importCsv, "1,2\n3,4\n", {.plane = ImportPlane::XZ});
        QCOMPARE(flat.node().dimension(), 3);
        QCOMPARE(flat.point(1), Vec3(3, 0, 4));
        QCOMPARE(Imported(importCsv, "z,x\n1,2\n3,4\n").point(1), Vec3(4, 0, 3));
        const Imported wide(importCsv, "1,2,3,9\n4,5,6,9\n");
        QCOMPARE(wide.point(1), Vec3(4, 5, 6));
        VERIFY_SAYS(wide.warnings, "Not used: \"4\"");
        QCOMPARE(Imported(importCsv, "x,y,z,tilt (deg)\n0,0,0,90\n").curve().point(0).tilt,
                 radians(90));
    }

    void loops()
    {
        for (const int rows : {24, 25}) {
            const Imported loop(importCsv, roundRows(rows));
            QVERIFY(loop.curve().closed());
            QCOMPARE(loop.curve().pointCount(), 24);
            VERIFY_SAYS(loop.warnings, "closed loop");
            const Imported open(importCsv, roundRows(rows), {.closed = false});
            QVERIFY(!open.curve().closed() && open.warnings.isEmpty());
            QCOMPARE(open.curve().pointCount(), rows);
        }
        QVERIFY(!Imported(importCsv, roundRows(23)).curve().closed());
        QVERIFY(Imported(importCsv, roundRows(5), {.closed = true}).curve().closed());
        const QByteArray outAndBack = "0,0\n1,0\n2,0\n3,0\n4,0\n4,1\n3,1\n2,1\n1,1\n0,1\n";
        QVERIFY(!Imported(importCsv, outAndBack).curve().closed());
    }

    void aBakedSquareKeepsItsSeam()
    {
        Curve3D square;
        for (const Vec3& corner : {Vec3(0, 0, 0), Vec3(5, 0, 0), Vec3(5, 0, 5), Vec3(0, 0, 5)})
            square.addPoint({.position = corner});
        square.setClosed(true);
        const QByteArray rows = bakedRows(BakedCurve3D(square), 80);
        const Imported table(importCsv, rows);
        QCOMPARE(table.names(), QStringList{"Level/Rail"});
        QVERIFY(table.curve().closed());
        COMPARE_NEAR(table.length(), 20.0, 1e-9);
        // Samples reach the very end, so a gap of one step is a real one.
        QVERIFY(!Imported(importCsv, rows.left(rows.lastIndexOf("Level"))).curve().closed());
    }

    void bankComesBackFromUpVectors()
    {
        for (const int kind : {0, 1, 2}) {
            Curve3D curve;
            curve.setSmoothPoints({{0, 0, 0}, {30, 6, -5}, {42, 1, 20}, {12, 9, 33}, {-9, 2, 14}},
                                  true);
            curve.setUpVectorEnabled(kind > 0);
            for (int i = 0; i < 5; ++i)
                curve.setPointTilt(i, kind == 2 ? 1.5 * i : 0.3 * std::sin(i));
            if (kind == 2) {
                CurvePoint3D rolled = curve.point(0);
                rolled.tilt = 2 * std::numbers::pi;
                curve.addPoint(rolled);
                curve.setPointOut(5, Vec3::Zero());
                curve.setPointIn(0, Vec3::Zero());
            }
            const BakedCurve3D before(curve);
            const Imported table(importCsv, bakedRows(before, 600));
            VERIFY_IMPORTED(table);
            QVERIFY(table.curve().closed());
            const BakedCurve3D after(table.curve());
            COMPARE_NEAR(after.length(), before.length(), 1e-4 * before.length());
            for (int i = 0; i < 600; ++i) {
                const double part = (i + 0.5) / 600;
                COMPARE_NEAR(after.sampleUpVector(part * after.length()),
                             before.sampleUpVector(part * before.length()), radians(0.5));
            }
        }
    }

    void namesAndChannelsOfABakedTable()
    {
        const Imported table(importCsv,
                             "node,distance,time,x,y,forward_x,forward_y,speed,'=fov,in_x\n"
                             "\"'=A \"\"b\"\",\nc\",0,0,0,0,1,0,2,0.5,\n"
                             "\"'=A \"\"b\"\",\nc\",1,1,1,0,1,0,2,0.75,\n"
                             "#2,0,0,5,5,1,0,2,,7\n");
        QCOMPARE(table.names(), QStringList({"=A \"b\",\nc", "#2"}));
        QCOMPARE(table.curve(0).pointChannel(1, "=fov"), 0.75);
        QCOMPARE(table.curve(0).channels().size(), 1U);
        QCOMPARE(table.curve(1).pointChannel(0, "in_x"), 7.0);
    }

    void aColumnTellsPathsApart()
    {
        const auto pathsIn = [](const char* text) { return Imported(importCsv, text).names(); };
        QCOMPARE(pathsIn("path,x,y\nA,0,0\nA,1,0\nB,2,2\n"), QStringList({"A", "B"}));
        QCOMPARE(pathsIn("name,x,y\nA,0,0\nB,1,0\nA,2,2\nB,3,3\n"), QStringList({"A", "B"}));
        QCOMPARE(pathsIn("name,path,x,y\na,A,0,0\nb,A,1,0\nc,B,2,2\nd,B,3,3\n"),
                 QStringList({"A", "B"}));
        QCOMPARE(pathsIn("node,x,y\n1,0,0\n2,1,0\n3,2,2\n1,0,0\n"), QStringList{"track"});
        QCOMPARE(pathsIn("name,x,y\nstart,0,0\n,1,0\n,2,2\n,3,3\n"), QStringList{"track"});
    }

    void columnsMayBeNamedByNumbers()
    {
        const Imported table(importCsv, "x,y,2024,2025\n0,0,1,2\n3,4,5,6\n");
        VERIFY_IMPORTED(table);
        COMPARE_NEAR(table.length(), 5.0, 1e-9);
        QCOMPARE(table.curve().pointChannel(1, "2025"), 6.0);
    }

    void aNoteBesideTheTableIsPassedOver()
    {
        for (const char* text : {"x,y,\n0,0,start\n3,4,\n", "0,0,\n3,4,end\n"}) {
            const Imported table(importCsv, text);
            VERIFY_IMPORTED(table);
            COMPARE_NEAR(table.length(), 5.0, 1e-9);
        }
    }

    void whatSamplePrints()
    {
        const Imported csv(importCsv,
                           "offset,x,y,z,tangent_x,tangent_y,tangent_z,up_x,up_y,up_z,tilt,"
                           "width,depth\n0,0,0,0,0,0,-1,0.6,0.8,0,0.64,3,2\n"
                           "4,0,0,-4,0,0,-1,0.6,0.8,0,0.64,3,2\n");
        const Imported json(importPointJson, R"({"samples": [
            {"offset": 0, "position": [0, 0, 0], "tangent": [0, 0, -1], "up": [0.6, 0.8, 0], "width": 3},
            {"offset": 4, "position": [0, 0, -4], "tangent": [0, 0, -1], "up": [0.6, 0.8, 0], "width": 3}]})");
        for (const Imported& list : {csv, json}) {
            VERIFY_IMPORTED(list);
            QCOMPARE(list.warnings, "");
            COMPARE_NEAR(BakedCurve3D(list.curve()).sampleUpVector(2), Vec3(0.6, 0.8, 0), 1e-9);
            QCOMPARE(list.curve().point(1).width, 3.0);
        }
    }

    void hugeUnitsStayCheapToBake()
    {
        const Imported table(importCsv, "0,0,0\n9e7,0,0\n9e7,9e7,0\n");
        QVERIFY(BakedCurve3D(table.curve()).sampleCount() < 500'000);
        COMPARE_NEAR(table.length(), 1.8e8, 1e-6);
    }

    void jsonLists()
    {
        for (
            const char* text :
            {"[[1, 2], [4, 6]]", R"([{"x": 1, "y": 2}, {"Y": 6, "X": 4, "label": "end"}])",
             R"({"colors": [[1, 0, 0]], "Points": [{"pos": {"x": 1, "y": 2}}, {"pos": [4, 6]}]})"}) {
            const Imported list(importPointJson, text);
            QCOMPARE(list.names(), QStringList{"track"});
            QCOMPARE(list.point(1), Vec3(4, 6, 0));
        }
        const Imported several(importPointJson, R"({"paths": [
            {"name": "A", "closed": true, "points": [[0, 0], [1, 0]]},
            {"name": "B", "points": [{"position": [0, 0, 0], "out": [0, 1, 0], "fov": 1}]}]})");
        QCOMPARE(several.names(), QStringList({"A", "B"}));
        QVERIFY(several.curve(0).closed());
        QCOMPARE(several.curve(1).point(0).out, Vec3(0, 1, 0));
        QCOMPARE(several.curve(1).pointChannel(0, "fov"), 1.0);
        QCOMPARE(Imported(importPointJson, R"({"lift": [[0, 0]], "bat": [[1, 1]]})").names(),
                 QStringList({"lift", "bat"}));

        VERIFY_SAYS(Imported(importPointJson, "[[0, 0],\n[1, null]]").error, "2:5:");
        VERIFY_SAYS(Imported(importPointJson, "[[0, 0, 0, 0]]").error, "two or three numbers");
        VERIFY_SAYS(Imported(importPointJson, "[[0, 0], [1, 1, 1]]").error, "the first has none");
        VERIFY_SAYS(Imported(importPointJson, "[1, 2, 3, 4]").error, "No points were found");
    }
};

CAMBER_TEST(TestPointLists)
#include "test_point_lists.moc"
