#include "tests/app/program.h"
#include "tests/support/scenes.h"

#include <QDir>
#include <QImage>

namespace camber {

using namespace test;

class TestCommandLine : public QObject {
    Q_OBJECT

    static Vec3 vectorIn(const QJsonValue& list)
    {
        return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
    }

    Sandbox m_box;

private slots:
    void initTestCase()
    {
        m_box.write(
            "a.json",
            sceneText(
                R"({"type": "Node3D", "name": "G", "properties": {"position": [0, 5, 0], "scale": [3, 1, 0.5]},
            "children": [{"type": "Path3D", "name": "Rail", "points": [{}, {"position": [2, 0, 0]}, {"position": [2, 0, -4]}],
              "children": [{"type": "PathFollow3D", "name": "=Cart,1", "properties": {"speed": 4}}]}]},
            {"type": "Path2D", "name": "Flat", "points": [{}, {"position": [0, 30]}], "children": [
              {"type": "PathFollow2D", "name": "F", "properties": {"speed": 20, "endMode": "Stop"}}]},
            {"type": "PathFollow3D", "name": "Stray"})")
                .c_str());
        m_box.write("bad.json", "{\"format\": \"camber\",\n\"nodes\": [{\"type\": \"Path3D\", "
                                "\"properties\": {\"closed\": 1}}]}");
    }

    void everyCommandHasHelp()
    {
        for (const char* command : {"", "info", "sample", "simulate", "screenshot", "qa"}) {
            const Outcome outcome = m_box.run(command + QString(" --help"));
            QCOMPARE(outcome.code, 0);
            QVERIFY2(outcome.out.startsWith(QString("Usage: camber %1").arg(command)),
                     qPrintable(outcome.out));
        }
    }

    void luaDefinitions()
    {
        const Outcome outcome = m_box.run("lua-definitions");
        QCOMPARE(outcome.code, 0);
        QVERIFY(outcome.out.startsWith("---@meta\n"));
        QVERIFY(outcome.out.contains("function Path2D:path_length() end"));
        QCOMPARE(m_box.run("lua-definitions a.json").code, 2);
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no such command") << "smaple a.json" << "neither a command nor a file";
        QTest::newRow("no such option") << "info a.json --jsno" << "jsno";
        QTest::newRow("no display") << "a.json" << "no display";
        QTest::newRow("missing") << "info gone.json" << "gone.json: The file does not exist";
        QTest::newRow("wrong value")
            << "info bad.json" << "bad.json:2:55: \"closed\" must be true or false";
        QTest::newRow("which path") << "sample a.json --step 1" << "\"G/Rail\", \"Flat\"";
        QTest::newRow("zero step") << "sample a.json --node Rail --step 0" << "--step";
        QTest::newRow("NaN") << "sample a.json --node Rail --at nan" << "--at";
        QTest::newRow("two ways") << "sample a.json --step 1 --at 2" << "exactly one";
        QTest::newRow("2D place") << "sample a.json --node Rail --near 1,2" << "3 numbers";
        QTest::newRow("backwards") << "simulate a.json --seconds -1" << "--seconds";
        QTest::newRow("trace") << "simulate a.json --seconds 1 --trace no/t.csv"
                               << "folder does not exist";
        QTest::newRow("over the input")
            << "simulate a.json --seconds 0 --trace ./a.json" << "overwrite";
        QTest::newRow("not a PNG") << "screenshot a.json --out x.jpg" << ".png";
        QTest::newRow("size") << "screenshot a.json --out x.png --size big" << "1280x720";
        QTest::newRow("camera") << "screenshot a.json --out x.png --camera Rail" << "not a camera";
    }

    void refusals()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = m_box.run(arguments);
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause), qPrintable(outcome.err));
    }

    void info()
    {
        const Outcome outcome = m_box.run("info a.json --json", {"LC_ALL=de_DE.UTF-8"});
        const QJsonValue rail = outcome.json()["paths"][0];
        QCOMPARE(rail["node"].toString(), "G/Rail");
        QCOMPARE(rail["points"].toInt(), 3);
        COMPARE_NEAR(rail["length"].toDouble(), 6.0, 1e-9);
        COMPARE_NEAR(rail["worldLength"].toDouble(), 8.0, 1e-9);
        QCOMPARE(vectorIn(rail["firstPoint"]), Vec3(0, 5, 0));
        QCOMPARE(outcome.json()["paths"][1]["dimension"].toInt(), 2);

        m_box.write("h.R16", QByteArray("\x01\x00\x00\x01\xff\xff\x07\x00", 8));
        const QJsonValue terrain = m_box.run("info h.R16 --json").json()["terrains"][0];
        QCOMPARE(terrain["columns"].toInt(), 2);
        QCOMPARE(terrain["min"].toInt(), 1);
        QCOMPARE(terrain["max"].toInt(), 65535);
        QCOMPARE(m_box.run("info --json \"" + sourceFile("tests/data/two-floors.obj") + '"')
                     .json()["meshes"][0]["triangles"]
                     .toInt(),
                 6);
    }

    void sample()
    {
        const QStringList rows =
            m_box.run("sample a.json --node Flat --step 20").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows.back(), "30,0,30,0,1,1,0");
        const QJsonValue at =
            m_box.run("sample a.json --node G/Rail --at 1,4 --json").json()["samples"];
        COMPARE_NEAR(vectorIn(at[1]["position"]), Vec3(6, 5, -1), 1e-9);
        COMPARE_NEAR(vectorIn(at[1]["tangent"]), Vec3(0, 0, -1), 1e-9);
        // In the path's own space the second leg would be the nearer.
        const QJsonValue near =
            m_box.run("sample a.json --node Rail --near 4,5,-1 --near=-9,0,0 --json")
                .json()["samples"];
        COMPARE_NEAR(vectorIn(near[0]["position"]), Vec3(4, 5, 0), 1e-9);
        QCOMPARE(near[1]["offset"].toDouble(-1), 0.0);
    }

    void simulate()
    {
        const Outcome outcome =
            m_box.run("simulate a.json --seconds 1.75 --rate 4 --json --trace t.csv");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.err.count("Stray"), 1);
        const QJsonValue result = outcome.json();
        COMPARE_NEAR(vectorIn(result["nodes"]["G/Rail/=Cart,1"]["position"]), Vec3(3, 5, 0), 1e-9);
        COMPARE_NEAR(result["nodes"]["Flat/F"]["rotation"].toDouble(), radians(90), 1e-9);
        QCOMPARE(result["nodes"].toObject().size(), 6);
        QStringList events;
        for (const QJsonValue event : result["events"].toArray())
            events << QString("%1 %2")
                          .arg(event["event"].toString())
                          .arg(event["time"].toDouble(), 0, 'f', 6);
        events.sort();
        QCOMPARE(events, (QStringList{"finished 1.500000", "looped 1.500000"}));
        QCOMPARE(m_box.read("t.csv").count('\n'), 1 + 8 * 6);
        QVERIFY(m_box.read("t.csv").contains("\n1.75,\"G/Rail/=Cart,1\","));
    }

    void screenshot()
    {
        m_box.write(
            "box.json",
            sceneText(
                R"({"type": "Path3D", "points": [{"position": [-50, 0, 0]}, {"position": [50, 0, 0]}],
            "children": [{"type": "PathFollow3D", "properties": {"speed": 10}, "children": [
              {"type": "Shape3D", "properties": {"color": "#ff0000", "size": [2, 2, 2]}}]}]},
            {"type": "Camera3D", "name": "Eye", "properties": {"position": [0, 0.5, 6]}})")
                .c_str());
        for (const int time : {0, 5}) {
            const Outcome outcome = m_box.run(
                QString("screenshot box.json --out x.png --camera Eye --size 200x100 --time %1")
                    .arg(time));
            QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
            const QImage image(m_box.path("x.png"));
            QCOMPARE(image.size(), QSize(200, 100));
            QCOMPARE(qRed(image.pixel(100, 48)) > 3 * qBlue(image.pixel(100, 48)), time == 5);
        }
    }

    void aSpriteIsDrawnOverTheRoadThatItRides()
    {
        QImage sprite(16, 16, QImage::Format_RGB32);
        sprite.fill(Qt::red);
        QVERIFY(sprite.save(m_box.path("car.png")));
        m_box.write(
            "road.json",
            sceneText(R"({"type": "Path2D", "properties": {"lineWidth": 100, "color": "#0000ff"},
            "points": [{}, {"position": [400, 0]}], "children": [
              {"type": "PathFollow2D", "properties": {"progress": 200}, "children": [
                {"type": "Image2D", "properties": {"file": "car.png"}},
                {"type": "Camera2D", "name": "Eye", "properties": {"zoom": 7.2}}]}]})")
                .c_str());
        QCOMPARE(m_box.run("screenshot road.json --out x.png --camera Eye --size 100x100").code, 0);
        const QImage image(m_box.path("x.png"));
        QCOMPARE(image.pixelColor(55, 45), QColor(Qt::red));
        QCOMPARE(image.pixelColor(62, 45), QColor(Qt::blue));
    }

    void saysWhatIsMissing()
    {
#ifndef Q_OS_LINUX
        QSKIP("Xvfb and Mesa are Linux's");
#endif
        const Outcome noXvfb =
            m_box.run("screenshot a.json --out x.png", {"PATH=" + m_box.path("")});
        QVERIFY2(noXvfb.code == 2 && noXvfb.err.contains("install xvfb"), qPrintable(noXvfb.err));
        const QStringList oldGl{"MESA_GL_VERSION_OVERRIDE=2.1"};
        const Outcome shot = m_box.run("screenshot a.json --out x.png", oldGl);
        QVERIFY2(shot.code == 2 && shot.err.contains("needs OpenGL 3.3"), qPrintable(shot.err));
        m_box.write("gl.qa",
                    "camber-qa 1\nopen a.json\nhover widget noOpenGl\nexpect Rail points 3");
        const Outcome window = m_box.run("qa gl.qa --out gl", oldGl);
        QVERIFY2(window.code == 0, qPrintable(window.err));
    }

    void examplesAreSoundAndAsSaved()
    {
        const QFileInfoList examples =
            QDir(sourceFile("examples")).entryInfoList({"*.camber.json"});
        QCOMPARE_GE(examples.size(), 3);
        for (const QFileInfo& example : examples) {
            const Outcome outcome =
                m_box.run("simulate --seconds 60 \"" + example.filePath() + '"');
            QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
            QVERIFY(outcome.out
                    != m_box.run("simulate --seconds 0 \"" + example.filePath() + '"').out);
            const Outcome checked = m_box.run("check --json \"" + example.filePath() + '"');
            QVERIFY2(checked.code == 0 && !checked.out.contains("rule"), qPrintable(checked.out));
            QFile file(example.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const std::string text = file.readAll().toStdString();
            QCOMPARE(sceneToText(sceneFromText(text)->scene), text);
        }
    }

    void messagesFollowTheSystemsFirstKnownLanguage()
    {
        const auto complaint = [&](const QString& languages) {
            return m_box.run("info gone.json", {"LANG=C.UTF-8", "LANGUAGE=" + languages}).err;
        };
        QVERIFY(complaint("de").contains("Datei"));
        QVERIFY(complaint("fr:ja").contains("ファイル"));
        QVERIFY(complaint("en:de").contains("file"));
    }

    void simulateRunsScriptsAndReportsAFailure()
    {
        m_box.write(
            "s.json",
            R"({"format": "camber", "nodes": [{"type": "Node3D", "name": "N", "properties": {"script": "s.lua"}}]})");
        m_box.write("s.lua", "print('hello')\nreturn {update = function(self)\n self.node.position "
                             "= Vec3(1, 2, 3)\n error('oops') end}");
        const Outcome outcome = m_box.run("simulate s.json --seconds 1");
        QCOMPARE(outcome.code, 1);
        QVERIFY2(outcome.err.startsWith("hello\n") && outcome.err.contains("s.lua:4: "),
                 qPrintable(outcome.err));
        QVERIFY(outcome.out.contains("[1, 2, 3]") && !outcome.out.contains("hello"));
        for (const char* command :
             {"info s.json", "check s.json", "screenshot s.json --out s.png --size 64x64"}) {
            const Outcome looked = m_box.run(command);
            QVERIFY2(looked.code == 0 && !looked.err.contains("hello"), command);
        }
    }

    void simulateNamesAMarkerAsItWasWhenPassed()
    {
        m_box.write(
            "m.json",
            R"({"format": "camber", "nodes": [{"type": "Path3D", "properties": {"script": "m.lua"},
            "points": [{}, {"position": [10, 0, 0]}], "markers": [{"name": "gate", "at": 0.5}],
            "children": [{"type": "PathFollow3D", "properties": {"speed": 10, "endMode": "Stop"}}]}]})");
        m_box.write("m.lua",
                    "local time = 0\nreturn {update = function(self, dt)\n time = time + dt\n"
                    " if time > 1 then self.node:path_clear() end end}");
        const Outcome outcome = m_box.run("simulate m.json --seconds 2");
        QVERIFY2(outcome.out.contains("marker  gate"), qPrintable(outcome.out + outcome.err));
    }

    void aFailedLineGivesItsNumberAndAScreenshot()
    {
        m_box.write("f.qa", "\xEF\xBB\xBF"
                            "camber-qa 1\r\n# A note\r\nopen a.json # another\r\n\r\nexpect Rail "
                            "length 7\r\nsave never.json\r\n");
        const Outcome outcome = m_box.run("qa f.qa --out out");
        QCOMPARE(outcome.code, 1);
        QVERIFY2(outcome.err.contains("f.qa:5: Rail length is \"6"), qPrintable(outcome.err));
        QCOMPARE(QImage(m_box.path("out/f-failed-line-5.png")).size(), QSize(1280, 800));
        QVERIFY(m_box.read("out/never.json").isEmpty());
    }

    void aWrongScriptIsRefused()
    {
        m_box.write("w.qa", "camber-qa 1\nclik pixel 1,2\ndrag point 1\nkey Hyper+Banana\n");
        const Outcome wrong = m_box.run("qa w.qa --out out");
        QCOMPARE(wrong.code, 2);
        QVERIFY2(wrong.err.contains("w.qa:2:") && wrong.err.contains("w.qa:3:")
                     && wrong.err.contains("w.qa:4:"),
                 qPrintable(wrong.err));
        m_box.write("e.qa", "camber-qa 1\nopen a.json\nsave ../escaped.json\n");
        QCOMPARE(m_box.run("qa e.qa --out out").code, 2);
        QVERIFY(m_box.read("escaped.json").isEmpty());
    }

    void theWalkthroughTwiceGivesTheSamePixels()
    {
        for (const char* folder : {"one", "two"}) {
            const Outcome outcome =
                m_box.run(QString("qa \"%1\" --out %2")
                              .arg(sourceFile("tests/qa/editor-walkthrough.qa"), folder));
            QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
        }
        const QStringList pictures = QDir(m_box.path("one/walkthrough")).entryList({"*.png"});
        QCOMPARE(pictures.size(), 5);
        for (const QString& name : pictures) {
            const QImage first(m_box.path("one/walkthrough/" + name));
            QVERIFY2(!first.isNull() && first == QImage(m_box.path("two/walkthrough/" + name)),
                     qPrintable(name));
        }
    }
};

CAMBER_TEST(TestCommandLine)

} // namespace camber

#include "test_command_line.moc"
