#include "tests/levels/level_folder.h"
#include "viewport/gl/widget/gl_support.h"
#include "viewport/tools/view/navigator.h"
#include <QImage>
#include <QPainter>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QtEndian>

using namespace camber;
using namespace camber::test;

namespace {

/// What the viewport draws of a map from its origin, at one pixel each.
QImage drawnByCamber(const OpenedScene& opened, const QSize& size)
{
    ViewCamera camera = Navigator(2).camera({size.width(), size.height()});
    camera.pose.position.head<2>() = camera.size / 2;
    camera.orthoHeight = size.height();
    ViewContents frame;
    frame.paint({opened.scene, opened.cache, opened.assets}, camera,
                {.dimension = 2, .marks = false, .thinPaths = false});
    Result<QImage> image = renderFrame(frame, RenderStyle::dark());
    return image ? *image : QImage();
}

void compareWithTiled(const LevelFolder& folder, const QString& map)
{
    if (QStandardPaths::findExecutable("tmxrasterizer").isEmpty())
        QSKIP("Tiled is not installed.");
    // The rasterizer does not read templates, so Tiled first copies them into their objects.
    folder.run("tiled", {"--export-map", "tmx", "--detach-templates", map, "detached.tmx"});
    const QString output =
        folder.run("tmxrasterizer", {"--no-smoothing", "detached.tmx", "tiled.png"});
    const QImage theirs(folder.path("tiled.png"));
    QVERIFY2(!theirs.isNull(), qPrintable(output));
    const QImage ours = drawnByCamber(folder.open(map), theirs.size());
    QCOMPARE(ours.size(), theirs.size());
    QImage expected(theirs.size(), QImage::Format_RGB32);
    const Color canvas = RenderStyle::dark().canvas;
    expected.fill(qRgb(canvas.red, canvas.green, canvas.blue));
    QPainter(&expected).drawImage(0, 0, theirs);
    int same = 0;
    for (int i = 0; i < ours.width() * ours.height(); ++i) {
        const QRgb a = ours.pixel(i % ours.width(), i / ours.width());
        const QRgb b = expected.pixel(i % ours.width(), i / ours.width());
        same += std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                          std::abs(qBlue(a) - qBlue(b))})
                        <= 4
                    ? 1
                    : 0;
    }
    const double percent = 100.0 * same / ours.width() / ours.height();
    qInfo("%.2f %% of the pixels match.", percent);
    QVERIFY(percent >= 99);
}

/// Tiles with every flip, and gaps.
QByteArray seededCells(int count, bool flipped = true)
{
    QRandomGenerator random(7);
    QByteArrayList cells;
    for (int i = 0; i < count; ++i) {
        const quint32 tile = random.bounded(9U);
        cells << QByteArray::number(tile | (tile > 0 && flipped ? random.bounded(8U) << 29 : 0));
    }
    return cells.join(',');
}

QByteArray mapOfKeepTiles(const QByteArray& attributes, const QByteArray& layers,
                          const QByteArray& image = {})
{
    return "<map " + attributes
           + R"( width="12" height="10"><tileset firstgid="1" name="a" tilewidth="16" tileheight="16" columns="4"><image source="keep.png" width="64" height="32" )"
           + image + "/></tileset>" + layers + "</map>";
}

QByteArray layerOfCells(const QByteArray& attributes = {}, bool flipped = true)
{
    return R"(<layer width="12" height="10" )" + attributes + R"(><data encoding="csv">)"
           + seededCells(120, flipped) + "</data></layer>";
}

} // namespace

class TestTiledLook : public QObject {
    Q_OBJECT

private slots:
    void ownMapsLookAsInTiled_data()
    {
        QTest::addColumn<QByteArray>("map");
        const QByteArray square = R"(orientation="orthogonal" tilewidth="16" tileheight="16")";
        for (const QByteArray order : {"right-down", "right-up", "left-down", "left-up"})
            QTest::newRow(order) << mapOfKeepTiles(
                R"(orientation="orthogonal" tilewidth="12" tileheight="10" renderorder=")" + order
                    + '"',
                layerOfCells());
        QTest::newRow("isometric") << mapOfKeepTiles(
            R"(orientation="isometric" tilewidth="16" tileheight="8")", layerOfCells());
        for (const QByteArray stagger :
             {R"(staggeraxis="x" staggerindex="odd")", R"(staggeraxis="x" staggerindex="even")",
              R"(staggeraxis="y" staggerindex="odd")", R"(staggeraxis="y" staggerindex="even")"}) {
            QTest::newRow("staggered " + stagger) << mapOfKeepTiles(
                R"(orientation="staggered" tilewidth="16" tileheight="12" )" + stagger,
                layerOfCells());
            QTest::newRow("hexagonal " + stagger) << mapOfKeepTiles(
                R"(orientation="hexagonal" tilewidth="16" tileheight="14" hexsidelength="6" )"
                    + stagger,
                layerOfCells({}, false));
        }
        QTest::newRow("groups, offsets, opacity and tint") << mapOfKeepTiles(
            square, layerOfCells() + R"(<group offsetx="5" opacity="0.8" tintcolor="#ff80c0">)"
                        + layerOfCells(R"(offsety="7" opacity="0.5")") + "</group>"
                        + layerOfCells(R"(visible="0")", false));
        QTest::newRow("a transparent colour")
            << mapOfKeepTiles(square, layerOfCells(), R"(trans="3e74aa")");
        QTest::newRow("an image layer") << mapOfKeepTiles(
            square,
            R"(<imagelayer offsetx="20" offsety="30"><image source="keep.png"/></imagelayer>)");
        QTest::newRow("tile objects") << mapOfKeepTiles(
            square,
            R"(<objectgroup><object gid="8" x="20" y="90" width="64" height="48"/><object gid="2147483654" x="40" y="40" width="32" height="64" rotation="90"/></objectgroup>)");
        QTest::newRow("infinite") << mapOfKeepTiles(
            square + R"( infinite="1")",
            R"(<layer><data encoding="csv"><chunk x="0" y="0" width="16" height="16">)"
                + seededCells(256) + R"(</chunk><chunk x="16" y="16" width="16" height="16">)"
                + seededCells(256) + "</chunk></data></layer>");
    }

    void ownMapsLookAsInTiled()
    {
        QFETCH(const QByteArray, map);
        const LevelFolder folder;
        folder.write("a.tmx", map);
        compareWithTiled(folder, "a.tmx");
        if (QTest::currentTestFailed() || !QFile::exists(folder.path("tiled.png")))
            return;
        folder.run("tiled", {"--export-map", "json", "a.tmx", "a.tmj"});
        QCOMPARE(drawnByCamber(folder.open("a.tmj"), {256, 256}),
                 drawnByCamber(folder.open("a.tmx"), {256, 256}));
    }

    void publicMapsLookAsInTiled_data()
    {
        QTest::addColumn<QString>("map");
        for (const char* map :
             {"hexagonal-mini", "isometric_grass_and_water", "orthogonal-outside",
              "perspective_walls", "sticker-knight/map/sandbox", "sticker-knight/map/sandbox2"})
            QTest::newRow(map) << QString(map) + ".tmx";
    }

    void publicMapsLookAsInTiled()
    {
        QFETCH(const QString, map);
        if (publicFile("levels/tiled").isEmpty())
            QSKIP("The public samples are absent.");
        const LevelFolder folder(publicFile("levels/tiled"));
        // Tiled's picture has no background, and the two mark shapes in their own ways.
        QString text = QString::fromUtf8(folder.read(map));
        text.remove(QRegularExpression(R"(backgroundcolor="[^"]*")"));
        text.replace(QRegularExpression(R"(<object (?![^>]*(gid|template|visible)=))"),
                     R"(<object visible="0" )");
        folder.write(map, text.toUtf8());
        compareWithTiled(folder, map);
    }

    void everyEncodingGivesTheSameCells()
    {
        QByteArray raw;
        QByteArray elements;
        for (const quint32 gid : {1U, 0U, 0U, 0U, 0U, 3U}) {
            const quint32 stored = qToLittleEndian(gid);
            raw.append(reinterpret_cast<const char*>(&stored), 4);
            elements += "<tile gid=\"" + QByteArray::number(gid) + "\"/>";
        }
        // The last two are what the gzip and zstd programs make of `raw`.
        const QByteArrayList forms{
            ">" + elements,
            "encoding=\"csv\">1,0,0,\r\n0,0,3",
            "encoding=\"base64\">\n " + raw.toBase64(),
            R"(encoding="base64" compression="zlib">)" + qCompress(raw).mid(4).toBase64(),
            R"(encoding="base64" compression="gzip">H4sIAAAAAAAAA2NkwATMQDEA6QBRMBgAAAA=)",
            R"(encoding="base64" compression="zstd">KLUv/QRYZQAAMAEAAwAAAAEAHsACi/IM5Q==)"};
        const LevelFolder folder;
        for (const QByteArray& form : forms) {
            const QByteArray layer = R"(<layer name="L" width="3" height="2"><data )" + form;
            folder.write("a.tmx", mapOfKeepTiles(R"(tilewidth="16" tileheight="16")",
                                                 layer + "</data></layer>"));
            const Scenery::Totals totals = sceneryOf(folder.open("a.tmx")).totals;
            QVERIFY2(totals.tiles == 2 && totals.bounds.max() == Vec3(48, 32, 0), form);
            folder.replace("a.tmx", "width=\"3\"", "width=\"4\"");
            QCOMPARE(sceneryOf(folder.open("a.tmx")).warnings.size(), 1U);
        }
    }
};

CAMBER_TEST(TestTiledLook)
#include "test_tiled_look.moc"
