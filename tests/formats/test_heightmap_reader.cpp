#include "core/formats/assets/heightmaps/heightmap_reader.h"
#include "tests/formats/heightmap_files.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

#include <random>

using namespace camber;
using namespace camber::test;

namespace {

/// Different for each channel and each place, and below `limit`.
SampleSource pattern(int limit, double shift = 0)
{
    return [=](int x, int y, int channel) {
        return (x * 4099 + y * 271 + channel * 53) % limit + shift;
    };
}

void compareStored(const Result<std::shared_ptr<const HeightField>>& read, const QSize& size,
                   double fullScale, const SampleSource& expected)
{
    VERIFY_READ(read);
    const HeightField& field = **read;
    QCOMPARE(QSize(field.columns(), field.rows()), size);
    QCOMPARE(field.fullScale(), fullScale);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x)
            QCOMPARE(double{field.stored(x, y)}, expected(x, y, 0));
    }
}

QByteArray rawFile(int columns, int rows)
{
    ByteWriter out;
    for (int i = 0; i < columns * rows; ++i)
        out.put(static_cast<quint16>(pattern(65536)(i % columns, i / columns, 0)));
    return out.bytes();
}

} // namespace

class TestHeightmapReader : public QObject {
    Q_OBJECT

    ScratchFiles m_files;

    auto read(const QString& name, const QByteArray& bytes, const HeightmapLayout& layout = {})
    {
        return readHeightmap(m_files.write(name, bytes), layout);
    }

private slots:
    void pngGivesItsFirstChannelAsStored()
    {
        for (const bool interlaced : {false, true}) {
            for (const int bits : {8, 16}) {
                for (const int type : {0, 2, 4, 6}) {
                    const SampleSource source = pattern(1 << bits);
                    compareStored(read("a.PNG", pngFile({13, 11, bits, type, interlaced}, source)),
                                  {13, 11}, (1 << bits) - 1, source);
                }
            }
            compareStored(read("tiny.png", pngFile({2, 2, 8, 0, interlaced}, pattern(256))), {2, 2},
                          255, pattern(256));
        }
    }

    void pngPalettesAndShallowGreysCountTo255()
    {
        compareStored(read("a.png", pngFile({.colourType = 3}, pattern(256))), {13, 11}, 255,
                      [](int x, int y, int) { return 255 - pattern(256)(x, y, 0); });
        compareStored(read("a.png", pngFile({.bits = 4}, pattern(16))), {13, 11}, 255,
                      [](int x, int y, int) { return 17 * pattern(16)(x, y, 0); });
    }

    void terrainRgbIsInMetresAndTransparentIsNoData()
    {
        // 0x01 0x86 0xa0 is 100,000: sea level.
        const SampleSource colours = [](int x, int y, int channel) {
            return std::array{1, 0x86, 0xa0 + 5 * x - 5 * y, x == 2 ? 0 : 255}[channel];
        };
        const SampleSource metres = [](int x, int y, int) { return x == 2 ? NAN : 0.5 * (x - y); };
        compareStored(read("a.png", pngFile({.colourType = 6}, colours),
                           {.encoding = HeightEncoding::TerrainRgb}),
                      {13, 11}, 1, metres);
        compareStored(read("a.tif", tiffFile({13, 12, 8, 1, 4}, colours),
                           {.encoding = HeightEncoding::TerrainRgb}),
                      {13, 12}, 1, metres);
        VERIFY_REFUSED(
            read("a.png", pngFile({}, pattern(9)), {.encoding = HeightEncoding::TerrainRgb}),
            m_files.path("a.png"), "Terrarium need");
    }

    void rawIsSquareUnlessItsWidthIsGiven()
    {
        compareStored(read("a.R16", rawFile(9, 9)), {9, 9}, 65535, pattern(65536));
        compareStored(read("a.r32", ByteWriter().put(-1.5F, -0.5F, 0.5F, 1.5F).bytes()), {2, 2}, 1,
                      [](int x, int y, int) { return x + 2 * y - 1.5; });

        const QString oblong = m_files.write("b.raw", rawFile(10, 7));
        VERIFY_REFUSED(readHeightmap(oblong), oblong, "70 samples of 16 bits do not make a square");
        VERIFY_REFUSED(readHeightmap(oblong, {.rawColumns = 9}), oblong, "do not fill rows of 9");
        compareStored(readHeightmap(oblong, {.rawColumns = 10}), {10, 7}, 65535, pattern(65536));
    }

    void tiffGivesItsFirstChannelAsStored()
    {
        for (const bool tiled : {false, true}) {
            for (const auto order : {QDataStream::LittleEndian, QDataStream::BigEndian}) {
                const auto check = [&](int bits, int format, int channels, double fullScale,
                                       const SampleSource& source) {
                    const TiffLayout layout{21, 18, bits, format, channels, tiled, order};
                    compareStored(read("a.tiff", tiffFile(layout, source)), {21, 18}, fullScale,
                                  source);
                };
                check(8, 1, 3, 255, pattern(256));
                check(16, 1, 1, 65535, pattern(65536));
                check(16, 2, 1, 1, pattern(9000, -400));
                check(32, 3, 1, 1, pattern(9000, -0.25));
            }
        }
    }

    void tiffNoDataLeavesHoles()
    {
        const auto with = [](double mark) -> SampleSource {
            return [mark](int x, int y, int) { return x == y ? mark : x + 100; };
        };
        compareStored(read("a.tif", tiffFile({.format = 2, .noData = "-32768"}, with(-32768))),
                      {21, 18}, 1, with(NAN));
        compareStored(read("a.tif", tiffFile({.noData = "65535"}, with(65535))), {21, 18}, 65535,
                      with(NAN));
        compareStored(read("a.tif", tiffFile({.bits = 32, .format = 3}, with(-3.4e38))), {21, 18},
                      1, with(NAN));
    }

    void sparseTiffHasHolesOrZeros()
    {
        for (const bool tiled : {false, true}) {
            for (const QByteArray noData : {"", "-9999"}) {
                const TiffLayout layout{
                    .format = 2, .tiled = tiled, .noData = noData, .leftOut = 0};
                compareStored(
                    read("a.tif", tiffFile(layout, pattern(900, 1))), {21, 18}, 1,
                    [&](int x, int y, int) {
                        const bool gone = tiled ? x < 16 && y < 16 : y < 9;
                        return !gone ? pattern(900, 1)(x, y, 0) : noData.isEmpty() ? 0 : NAN;
                    });
            }
        }
    }

    void exrPrefersLuminanceThenRed()
    {
        for (const auto& [names, wanted] : {std::pair<QList<QByteArray>, int>{{"A", "R", "Y"}, 2},
                                            {{"B", "G", "R", "Z"}, 2},
                                            {{"A", "height"}, 1}}) {
            const int channel = wanted;
            compareStored(read("a.exr", exrFile(7, 300, names, pattern(999, -0.5))), {7, 300}, 1,
                          [=](int x, int y, int) { return pattern(999, -0.5)(x, y, channel); });
        }
    }

    void contentOverrulesTheName()
    {
        for (const char* name : {"a.tif", "a.raw", "a.height"})
            compareStored(read(name, pngFile({}, pattern(256))), {13, 11}, 255, pattern(256));
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& bytes, const char* words) {
            QTest::newRow(name) << bytes << QString(words);
        };
        const QByteArray png = pngFile({}, pattern(256));
        row("empty.png", {}, "is empty");
        row("text.png", "hello there", "not in PNG format");
        row("notes.txt", "hello there", ".png, .r16");
        row("lfs.r16", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
        row("cut.png", png.chopped(30), "cut short");
        row("cut.tif", tiffFile({}, pattern(9)).chopped(30), "cut short");
        row("cut.exr", exrFile(9, 9, {"Y"}, pattern(9)).chopped(30), "cut short");
        row("cut.r16", rawFile(9, 9).chopped(1), "cut short");
        row("hollow.png", pngFile({16385, 16385, 16}, {}), "cut short");
        row("hollow.tif", tiffFile({16385, 16385}, {}), "cut short");
        row("hollow.exr", exrFile(16385, 16385, {"Y"}, {}), "cut short");
        row("huge.png", pngFile({16386, 2}, {}), "16386 by 2 pixels; the limit is 16385");
        row("huge.tif", tiffFile({2, 16386}, {}), "the limit is 16385");
        row("huge.exr", exrFile(900'000'000, 2, {"Y"}, {}), "the limit is 16385");
        row("line.png", pngFile({9, 1}, pattern(9)), "needs 2 each way");
        row("void.exr", exrFile(2, 2, {"Y"}, pattern(1, NAN)), "no data");
    }

    void refusals()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const QString file = m_files.write(QTest::currentDataTag(), bytes);
        VERIFY_REFUSED(readHeightmap(file), file, words);
    }

    void missingFilesAndFoldersAreRefused()
    {
        VERIFY_REFUSED(readHeightmap(m_files.path("no.png")), m_files.path("no.png"), "not exist");
        VERIFY_REFUSED(readHeightmap(m_files.path(".")), m_files.path("."), "folder");
    }

    void damagedFilesGiveAnErrorOrAFiniteField()
    {
        std::mt19937 random(3);
        for (const QByteArray& sound :
             {pngFile({}, pattern(256)), tiffFile({.tiled = true, .noData = "-9999"}, pattern(9)),
              tiffFile({}, pattern(9)), exrFile(5, 5, {"Y"}, pattern(9))}) {
            for (int i = 0; i < 200; ++i) {
                QByteArray bytes = sound;
                bytes[random() % std::min<std::size_t>(bytes.size(), 300)] =
                    static_cast<char>(random());
                const auto field = read("fuzz.png", bytes);
                QVERIFY(field ? std::isfinite((*field)->storedMax() - (*field)->storedMin())
                              : !field.error().file.empty());
            }
        }
    }
};

CAMBER_TEST(TestHeightmapReader)
#include "test_heightmap_reader.moc"
