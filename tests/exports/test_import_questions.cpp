#include "tests/app/window_fixture.h"
#include "tests/formats/heightmap_files.h"

using namespace camber;
using namespace camber::test;

/// What the window asks of a file that leaves something open, and what the commands say instead.
class TestImportQuestions : public QObject, WindowFixture {
    Q_OBJECT

    static QByteArray bigEndianSlope(int columns, int rows)
    {
        ByteWriter out(QDataStream::BigEndian);
        for (int i = 0; i < columns * rows; ++i)
            out.put(quint16(1000 + 100 * (i % columns) + 50 * (i / columns)));
        return out.bytes();
    }

private slots:
    void init() { openWindow(); }
    void cleanup() { m_session.reset(); }

    void whatIsClearIsNotAsked()
    {
        m_box->write("pairs.csv", "0,0\n30,40\n");
        m_box->write("slope.r16", bigEndianSlope(33, 33));
        m_box->write("trail.geojson",
                     R"({"type": "LineString", "coordinates": [[0, 0], [0, 0.01]]})");
        QCOMPARE(steps("open pairs.csv\nexpect pairs length 50\n"
                       "open slope.r16\nexpect slope byteOrder BigEndian\n"
                       "expect-editor notice contains big-endian\n"
                       "drop trail.geojson\nexpect-editor notice contains Degrees\n"
                       "expect-editor dialog \"\"\nexpect-editor steps 2"),
                 "");
    }

    void aListWithNoHeaderHasItsColumnsChosen()
    {
        m_box->write("log.csv", "1,0,0,0\n2,300,400,0\n3,300,400,1200\n");
        QCOMPARE(steps("action file.new-3d\ndrop log.csv\nkey Esc\nexpect-editor steps 0\n"
                       "drop log.csv\nexpect-editor dialog contains \"each column\"\n"
                       "click widget column2\nclick widget X\n"
                       "expect-editor dialog contains \"Points: 3\"\n"
                       "click widget column4\nclick widget Y\n"
                       "click widget unit\nclick widget Centimetres\n"
                       "expect-editor dialog contains \"Length: 17.0 m\"\nclick widget import\n"
                       "expect log point.2.position 3,12,4\nexpect-editor steps 1"),
                 "");
    }

    void aRawOfUnknownWidthComesWithItsLikeliestReading()
    {
        m_box->write("wide.raw", bigEndianSlope(24, 10));
        QCOMPARE(
            steps("open wide.raw\nexpect wide rawColumns 24\naction file.new-3d\ndrop wide.raw\n"
                  "expect-editor dialog contains \"24 × 10 samples, from 1000 to 3750\"\n"
                  "type 7\nkey Tab\nexpect-editor dialog contains \"do not fill rows of 7\"\n"
                  "click widget rawColumns\nkey Ctrl+A\ntype 24\nkey Tab\n"
                  "click widget axes\nclick widget Unity\nclick widget import\n"
                  "expect wide rawColumns 24\nexpect wide byteOrder BigEndian\n"
                  "expect wide axes Unity"),
            "");
    }

    void coloursThatReadTwoWaysAreAsked()
    {
        m_box->write("tint.png", pngFile({9, 9, 8, 2}, [](int x, int, int channel) {
                         return std::array{130 + x, 100 + x, 60}[channel];
                     }));
        QCOMPARE(steps("action file.new-3d\ndrop tint.png\nexpect-editor dialog contains \"more "
                       "than one way\"\n"
                       "click widget encoding\nclick widget \"Grey levels\"\n"
                       "expect-editor dialog contains \"from 130 to 138\"\nclick widget import\n"
                       "expect tint encoding Gray"),
                 "");
        QVERIFY(m_box->run("info tint.png").err.contains("more than one way"));
    }

    void anotherHeightmapBringsItsOwnLayout()
    {
        m_box->write("flat.r16", QByteArray(8, 1));
        m_box->write("slope.r16", bigEndianSlope(33, 33));
        QCOMPARE(steps("open flat.r16\nclick widget heightmap\nkey Ctrl+A\ntype slope.r16\n"
                       "key Return\nexpect flat byteOrder BigEndian\nkey Ctrl+Z\n"
                       "expect flat byteOrder LittleEndian\nexpect-editor steps 1"),
                 "");
    }

    void commandsTakeColumnsAndAxes()
    {
        m_box->write("log.csv", "7,1,2,3\n8,4,6,3\n");
        const auto start = [&](const QString& arguments) {
            return m_box->run("info --json " + arguments)
                .json()["paths"][0]["firstPoint"]
                .toArray();
        };
        QVERIFY(m_box->run("info log.csv").err.contains("use --columns"));
        QCOMPARE(start("log.csv --columns 2,3,4"), QJsonArray({1, 2, 3}));
        // In convert, --axes is for the output if that has axes to choose, and else for the input.
        QCOMPARE(m_box->run("convert log.csv a.camber.json --columns -,x,y,z --axes unity")
                     .err.count("--axes"),
                 0);
        QCOMPARE(start("a.camber.json"), QJsonArray({-1, 2, 3}));
        QCOMPARE(m_box->run("convert log.csv b.csv --columns 2,3,4 --axes unreal").code, 0);
        QCOMPARE(start("b.csv"), QJsonArray({100, 300, 200}));
        QCOMPARE(start("b.csv --axes unreal"), QJsonArray({1, 2, 3}));
        QVERIFY(m_box->run("info a.camber.json --axes unity").err.contains("no effect"));
    }
};

CAMBER_TEST(TestImportQuestions)
#include "test_import_questions.moc"
