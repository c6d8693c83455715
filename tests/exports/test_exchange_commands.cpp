#include "tests/app/program.h"
#include "tests/exports/samples.h"

#include <QDir>

using namespace camber::test;

class TestExchangeCommands : public QObject {
    Q_OBJECT

    Sandbox m_box;

    [[nodiscard]] QJsonValue firstPath(const QString& arguments) const
    {
        return m_box.run("info --json " + arguments).json()["paths"][0];
    }

private slots:
    void initTestCase() { m_box.write("rail.camber.json", railWithTargets("")); }

    void convertsAndSaysWhatIsLost()
    {
        const Outcome outcome =
            m_box.run("convert rail.camber.json Größe.CSV --step 2.5 --axes Unreal",
                      {"LC_ALL=de_DE.UTF-8", "LANGUAGE=en"});
        QVERIFY2(outcome.code == 0 && outcome.out.isEmpty(), qPrintable(outcome.err));
        QVERIFY(outcome.err.contains("camber: warning: Größe.CSV: CSV holds only samples"));
        QCOMPARE(m_box.read("Größe.CSV").split('\n')[2], "Rail,250,1,100,550,200,0,1,0,0,0,1,250");
    }

    void everyCommandReadsEveryFormat_data()
    {
        QTest::addColumn<QString>("output");
        for (const char* output : {"a.camber.json", "a.json", "a.glb", "a.gltf", "a.csv", "a.tscn",
                                   "a.svg", "a.tmx", "a.tmj", "b.json --format pathnode"})
            QTest::newRow(output) << output;
    }
    void everyCommandReadsEveryFormat()
    {
        QFETCH(QString, output);
        const QString file = output.section(' ', 0, 0);
        QCOMPARE(m_box.run("convert rail.camber.json " + output).code, 0);
        COMPARE_NEAR(firstPath(file)["worldLength"].toDouble(), 10.0, 1e-6);
        QCOMPARE(m_box.run("sample --at 1 " + file).code, 0);
        QCOMPARE(m_box.run("simulate --seconds 1 " + file).code, 0);
    }

    void listsOfPointsTakeTheirOptions()
    {
        m_box.write("corner.csv", "x,y\n0,0\n3,0\n3,4\n");
        QCOMPARE(firstPath("corner.csv --open")["length"], 7);
        const QJsonValue ground = firstPath("corner.csv --closed --plane xz");
        QCOMPARE(ground["length"], 12);
        QCOMPARE(ground["dimension"], 3);
        QCOMPARE(m_box.run("convert corner.csv corner.camber.json --closed").code, 0);
        QCOMPARE(firstPath("corner.camber.json")["closed"], true);
        QVERIFY(m_box.run("info rail.camber.json --closed").err.contains("no effect"));
    }

    void mistakesAreRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << arguments << cause;
        };
        row("convert rail.camber.json", "one to write");
        row("convert rail.camber.json no.xyz", "--format");
        row("convert rail.camber.json no.csv --format maya", "\"maya\" is not a format");
        row("convert missing.svg no.csv", "missing.svg: The file does not exist");
        row("convert rail.camber.json nowhere/no.csv", "folder does not exist");
        row("convert rail.camber.json ./rail.camber.json --force", "scene itself");
        row("convert rail.camber.json no.png", "no terrain");
        row("convert rail.camber.json no.csv --node Nope", "rail.camber.json: The scene has no");
        row("convert rail.camber.json no.csv --step 0", "--step takes");
        row("convert rail.camber.json no.csv --open --closed", "only one of");
        row("info rail.camber.json --plane yz", "xy or xz");
        row("export", "at least one FILE");
    }
    void mistakesAreRefused()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Outcome outcome = m_box.run(arguments);
        QVERIFY2(outcome.code == 2 && outcome.err.contains(cause), qPrintable(outcome.err));
        QCOMPARE(QDir(m_box.path("")).entryList({"no*"}), QStringList());
        QCOMPARE(m_box.read("rail.camber.json"), railWithTargets(""));
    }

    void aLevelNeedsUpdateOrForce()
    {
        m_box.write("level.tscn", foreignLevel);
        QCOMPARE(m_box.run("convert rail.camber.json level.tscn").code, 2);
        QCOMPARE(m_box.run("convert level.tscn level.tscn --update").code, 0);
        QCOMPARE(m_box.read("level.tscn"), foreignLevel);
        QCOMPARE(m_box.run("convert rail.camber.json level.tscn --update").code, 0);
        QVERIFY(m_box.read("level.tscn").contains("Rail")
                && m_box.read("level.tscn").contains("Music"));
        QCOMPARE(m_box.run("convert rail.camber.json level.tscn --force").code, 0);
        QVERIFY(!m_box.read("level.tscn").contains("Music"));
        QCOMPARE(m_box.run("convert rail.camber.json level.tscn").code, 0);
    }

    void exportWritesEveryTargetThatItCan()
    {
        m_box.write("theirs.tscn", foreignLevel);
        m_box.write("notes.md", "mine");
        m_box.write("game.camber.json", railWithTargets(R"(
            {"file": "theirs.tscn", "options": {"force": true}},
            {"file": "notes.md", "format": "csv"},
            {"file": "game.camber.json"},
            {"file": "built\\rail.json", "options": {"step": 5, "axes": "unity"}})"));
        const Outcome listed = m_box.run("export --list game.camber.json");
        QCOMPARE(listed.out.count('\n'), 4);
        QVERIFY(!QFile::exists(m_box.path("built")));

        const Outcome outcome = m_box.run("export game.camber.json rail.camber.json");
        QCOMPARE(outcome.code, 2);
        QCOMPARE(outcome.err.count("camber: error:"), 3);
        QVERIFY(outcome.err.contains("rail.camber.json: The scene has no export targets"));
        QVERIFY(outcome.out.count('\n') == 1 && outcome.out.endsWith("rail.json\n"));
        QVERIFY(m_box.read("built/rail.json")
                    .contains(R"("distance": 5, "time": 2, "position": [-1, 2, 8])"));
        QCOMPARE(m_box.read("theirs.tscn"), foreignLevel);
        QCOMPARE(m_box.read("notes.md"), "mine");
    }

    void anExportRunsNoScript()
    {
        m_box.write("loud.lua",
                    "return {ready = function(self) self.node.speed = 0 print('ran') end}");
        m_box.write("loud.camber.json",
                    railWithTargets("").replace(R"("speed")", R"("script": "loud.lua", "speed")"));
        const Outcome outcome = m_box.run("convert loud.camber.json loud.gltf");
        QVERIFY2(outcome.code == 0 && outcome.err.contains("runs no scripts"),
                 qPrintable(outcome.err));
        QVERIFY(m_box.read("loud.gltf").contains(R"("path":"translation")"));
    }
};

CAMBER_TEST(TestExchangeCommands)
#include "test_exchange_commands.moc"
