#include "core/formats/files/export_files.h"
#include "core/ground/ground.h"
#include "core/ground/height_field.h"
#include "tests/formats/heightmap_files.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

#include <random>

using namespace camber;
using namespace camber::test;

/// Where the ground is in the world once a heightmap has been opened, with nothing set by hand.
class TestHeightmapImport : public QObject {
    Q_OBJECT

    ScratchFiles m_files;

    OpenedScene open(const QString& name, const QByteArray& bytes,
                     const ImportOptions& options = {})
    {
        Result<OpenedScene> opened = openSceneFile(m_files.write(name, bytes), options);
        if (!opened)
            qFatal("%s", qPrintable(complaintOf(opened)));
        return std::move(*opened);
    }

    static const Terrain& terrainIn(const OpenedScene& opened)
    {
        return *opened.scene.node(opened.scene.root().children.front()).as<Terrain>();
    }

    static const HeightField& fieldIn(const OpenedScene& opened)
    {
        return *opened.assets.begin()->second.heights;
    }

    static double groundAt(const OpenedScene& opened, const Vec2& place)
    {
        return opened.cache.ground().heightAt(place.x(), place.y()).value_or(NAN);
    }

    static QString warningsIn(const OpenedScene& opened)
    {
        QString text;
        for (const Error& warning : opened.warnings)
            text += QString::fromStdString(warning.message.english());
        return text;
    }

    /// 21 by 18 signed samples, with these GeoKeys: a key, its value, and so on.
    static TiffLayout mapTiff(const Vec2& pixel, const Vec2& corner, const QList<int>& keys)
    {
        TiffLayout layout{.format = 2};
        layout.doubles = {{33550, {pixel.x(), pixel.y(), 0}},
                          {33922, {0, 0, 0, corner.x(), corner.y(), 0}}};
        layout.shorts[34735] = {1, 1, 0, static_cast<int>(keys.size() / 2)};
        for (qsizetype i = 0; i < keys.size(); i += 2)
            layout.shorts[34735] << keys[i] << 0 << 1 << keys[i + 1];
        return layout;
    }

    static TiffLayout utmTiff() { return mapTiff({30, 20}, {5e5, 52e5}, {1024, 1, 3072, 32632}); }
    static double ramp(int column, int row, int /*channel*/) { return 100 + column + 50 * row; }

    static double hills(int column, int row)
    {
        return std::round(30000 + 9000 * std::sin(column / 7.0 + row / 11.0)
                          + 4000 * std::cos(row / 5.0));
    }

    template <class Sample = quint16>
    static QByteArray rawHills(int columns, int rows, QDataStream::ByteOrder order)
    {
        ByteWriter out(order);
        for (int i = 0; i < columns * rows; ++i)
            out.put(static_cast<Sample>(hills(i % columns, i / columns)));
        return out.bytes();
    }

private slots:
    void aGeoTiffHasItsOwnSize()
    {
        const auto sizeOf = [&](const TiffLayout& layout) {
            return terrainIn(open("a.tif", tiffFile(layout, ramp))).size;
        };
        const Vec2 cells(20, 17);
        COMPARE_NEAR(sizeOf(utmTiff()), Vec2(600, 340), 1e-9);
        COMPARE_NEAR(sizeOf(mapTiff({10, 10}, {6e6, 2e6}, {1024, 1, 3076, 9002})),
                     Vec2(cells * 3.048), 1e-9);
        // At 60° north a degree of longitude is 55,800 m, and one of latitude 111,412 m.
        for (const QList<int>& keys : {QList<int>{1024, 2}, {}}) {
            COMPARE_NEAR(sizeOf(mapTiff({0.001, 0.001}, {8, 60.009}, keys)),
                         Vec2(20 * 55.800, 17 * 111.412), 0.02);
        }
        COMPARE_NEAR(sizeOf(mapTiff({10, 10}, {0, 8399828}, {1024, 1, 3072, 3857})),
                     Vec2(20 * 5.0126, 17 * 5.0042), 0.01);
    }

    void aGeoTiffHasItsOwnHeights()
    {
        // The sample in the middle of the fifth row, which is 310.
        const auto heightIn = [&](const TiffLayout& layout) {
            const OpenedScene opened = open("a.tif", tiffFile(layout, ramp));
            return groundAt(opened, {0, terrainIn(opened).size.y() * (4.0 / 17 - 0.5)});
        };
        TiffLayout layout = utmTiff();
        for (const auto& [bits, format] : {std::pair(16, 1), {16, 2}, {32, 3}}) {
            layout.bits = bits;
            layout.format = format;
            COMPARE_NEAR(heightIn(layout), 310.0, 1e-6);
        }
        layout.texts[42112] = R"(<GDALMetadata><Item sample="1" role="scale">9</Item>
            <Item sample="0" role="offset">20</Item><Item sample="0" role="scale">0.1</Item>
            <Item sample="0" role="unittype">ft</Item></GDALMetadata>)";
        COMPARE_NEAR(heightIn(layout), 51 * 0.3048, 1e-6);
        COMPARE_NEAR(heightIn(mapTiff({9, 9}, {0, 0}, {1024, 1, 4099, 9002})), 310 * 0.3048, 1e-6);

        // GDAL's way with a vertical system: units by name only, and the scale as that of Z.
        layout = mapTiff({10, 10}, {0, 0}, {1024, 1, 4096, 5703});
        layout.texts[34737] = "Zone 3 (ft) + NAVD88 height|";
        layout.shorts[34735] << 1026 << 34737 << 28 << 0;
        ++layout.shorts[34735][3];
        layout.doubles[33550][2] = 0.5;
        layout.doubles[33922][5] = 20;
        COMPARE_NEAR(heightIn(layout), 175.0, 1e-6);
        COMPARE_NEAR(terrainIn(open("a.tif", tiffFile(layout, ramp))).size.x(), 60.96, 1e-9);
    }

    void aMapThatWasStretchedToGreyIsNotTakenForMetres()
    {
        TiffLayout layout = utmTiff();
        layout.format = 1;
        const OpenedScene opened =
            open("a.tif", tiffFile(layout, [](int x, int, int) { return x * 3276; }));
        QCOMPARE(terrainIn(opened).heightScale, 100.0);
        QVERIFY(warningsIn(opened).contains("grey levels"));
    }

    void samplesLieWhereTheTransformationPutsThem()
    {
        for (int angle = 0; angle < 360; angle += 30) {
            for (const double mirror : {1, -1}) {
                const Eigen::Matrix2d steps = Eigen::Rotation2Dd(radians(angle)).matrix()
                                              * Vec2(30, -20 * mirror).asDiagonal();
                TiffLayout layout = utmTiff();
                layout.doubles = {{34264,
                                   {steps(0, 0), steps(0, 1), 0, 5e5, steps(1, 0), steps(1, 1), 0,
                                    52e5, 0, 0, 0, 0, 0, 0, 0, 1}}};
                const OpenedScene opened = open("a.tif", tiffFile(layout, ramp));
                for (const auto& [column, row] : {std::pair(1, 2), {19, 3}, {4, 16}}) {
                    const Vec2 onMap = steps * Vec2(column - 10, row - 8.5);
                    COMPARE_NEAR(groundAt(opened, {onMap.x(), -onMap.y()}), ramp(column, row, 0),
                                 1e-6);
                }
            }
        }
    }

    void theOrientationTagPlacesTheFirstRow()
    {
        // By TIFF 6.0: where the first row starts and ends, with the top at -Z.
        const Vec2 topLeft(-1, -1), topRight(1, -1), bottomLeft(-1, 1), bottomRight(1, 1);
        const std::pair<Vec2, Vec2> ends[] = {{topLeft, topRight},       {topRight, topLeft},
                                              {bottomRight, bottomLeft}, {bottomLeft, bottomRight},
                                              {topLeft, bottomLeft},     {topRight, bottomRight},
                                              {bottomRight, topRight},   {bottomLeft, topLeft}};
        for (int i = 0; i < 8; ++i) {
            const OpenedScene opened =
                open("a.tif", tiffFile({.format = 2, .shorts = {{274, {i + 1}}}}, ramp));
            const Vec2 half = terrainIn(opened).size * (0.5 - 1e-9);
            COMPARE_NEAR(groundAt(opened, ends[i].first.cwiseProduct(half)), 100.0, 1e-4);
            COMPARE_NEAR(groundAt(opened, ends[i].second.cwiseProduct(half)), 120.0, 1e-4);
        }
    }

    void whiteIsHighWhicheverSampleItIs()
    {
        const OpenedScene opened = open("a.tif", tiffFile({.shorts = {{262, {0}}}}, ramp));
        QCOMPARE(fieldIn(opened).stored(0, 0), 65535 - 100);
    }

    void coloursAreToldApart()
    {
        const auto metres = [](int x, int y) { return std::round(hills(x, y) / 30) - 600; };
        for (const auto& [encoding, perMetre, zero] :
             {std::tuple(HeightEncoding::TerrainRgb, 10, 10000),
              {HeightEncoding::Terrarium, 256, 32768}}) {
            const SampleSource colours = [&, step = perMetre, sea = zero](int x, int y,
                                                                          int channel) {
                return static_cast<int>((metres(x, y) + sea) * step) >> (16 - 8 * channel) & 255;
            };
            for (const QByteArray& bytes :
                 {pngFile({41, 41, 8, 2}, colours), tiffFile({41, 41, 8, 1, 3, true}, colours)}) {
                const OpenedScene opened = open("a.png", bytes);
                QCOMPARE(terrainIn(opened).layout.encoding, encoding);
                COMPARE_NEAR(groundAt(opened, {0, 0}), metres(20, 20), 1e-3);
                QVERIFY(!warningsIn(opened).contains("Check"));
            }
        }
        // Grey, red alone, and a tint.
        for (const Vec3& tint : {Vec3(1, 1, 1), Vec3(1, 0, 0), Vec3(1, 0.8, 0.5)}) {
            const OpenedScene opened =
                open("a.png", pngFile({41, 41, 8, 2}, [&](int x, int y, int channel) {
                         return std::floor(hills(x, y) / 256 * tint[channel]);
                     }));
            QCOMPARE(terrainIn(opened).layout.encoding, HeightEncoding::Gray);
        }
    }

    void rawIsReadInEitherByteOrder()
    {
        for (const auto order : {QDataStream::LittleEndian, QDataStream::BigEndian}) {
            for (const auto& [columns, rows] :
                 {std::pair(33, 33), {257, 257}, {60, 40}, {40, 90}}) {
                for (const OpenedScene& opened :
                     {open("a.raw", rawHills(columns, rows, order)),
                      open("a.r32", rawHills<float>(columns, rows, order))}) {
                    QCOMPARE(fieldIn(opened).columns(), columns);
                    QCOMPARE(double{fieldIn(opened).stored(7, 9)}, hills(7, 9));
                }
            }
            // So nearly level that its high byte never changes.
            ByteWriter level(order);
            for (int i = 0; i < 81; ++i)
                level.put(quint16(30000 + i % 9 + i / 9));
            QCOMPARE(fieldIn(open("a.raw", level.bytes())).storedMin(), 30000);
        }
        std::mt19937 random(1);
        ByteWriter noise;
        for (int i = 0; i < 33 * 33; ++i)
            noise.put(static_cast<quint16>(random()));
        QVERIFY(warningsIn(open("a.raw", noise.bytes())).contains("noise in either byte order"));
        QCOMPARE(fieldIn(open("a.raw", noise.bytes(), {.columns = "99"})).rows(), 11);
    }

    void unitysAxesUndoTheExport()
    {
        const auto forUnity = [&](const OpenedScene& opened) {
            const ExportTarget target{
                m_files.path("out.raw").toStdString(), "r16", {{"axes", "unity"}}};
            return QByteArray::fromStdString(prepareExport(opened, target, {})->bytes);
        };
        const OpenedScene original = open("a.raw", rawHills(33, 33, QDataStream::LittleEndian));
        const QByteArray exported = forUnity(original);
        const OpenedScene back = open("b.raw", exported, {.axes = ExportAxes::Unity});
        for (int i = 0; i < 33 * 33; ++i)
            QCOMPARE(fieldIn(back).stored(i % 33, i / 33),
                     fieldIn(original).stored(i % 33, i / 33));
        QCOMPARE(forUnity(back), exported);
    }

    void aSavedSceneIsReadOnlyAsItSays()
    {
        TiffLayout layout{.shorts = {{262, {0}}, {274, {3}}}};
        m_files.write("old.tif", tiffFile(layout, ramp));
        m_files.write("old.raw", rawHills(33, 33, QDataStream::BigEndian));
        const auto firstSample = [&](const QByteArray& heightmap) {
            return fieldIn(open("old.camber.json", R"({"format": "camber", "version": 1, "nodes": [
                {"type": "Terrain3D", "name": "T", "properties": {"heightmap": ")"
                                                       + heightmap + "\"}}]}"))
                .stored(0, 0);
        };
        QCOMPARE(firstSample("old.tif"), 100);
        QCOMPARE(firstSample("old.raw"), 34000 % 256 * 256 + 34000 / 256);

        const OpenedScene fresh = open("new.tif", tiffFile(layout, ramp));
        QVERIFY(saveSceneFile(fresh.scene, m_files.path("new.camber.json")));
        QCOMPARE(groundAt(*openSceneFile(m_files.path("new.camber.json")), {40, 70}),
                 groundAt(fresh, {40, 70}));
    }
};

CAMBER_TEST(TestHeightmapImport)
#include "test_heightmap_import.moc"
