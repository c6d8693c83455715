#include "tests/analysis/samples.h"
#include "tests/app/program.h"

#include <QDir>
#include <QXmlStreamReader>

namespace camber {

class TestCheckCommand : public QObject {
    Q_OBJECT

    test::Sandbox m_box;
    const QString m_name = "<b>&\"%1 ]]>\x01\n";

    void write(const QString& file, const QString& nodes) const
    {
        m_box.write(file, QByteArray::fromStdString(test::sceneText(nodes.toStdString())));
    }

private slots:
    void initTestCase()
    {
        write("sound.camber.json", test::pathNode(test::rampPoints));
        write("warns.camber.json", test::followerNode());
        write("steep.camber.json",
              test::pathNode(test::corners("0,0,0 9,0,0 19,10,0"), R"("maxSlope": 0.5)")
                  .replace("\"P\"", R"("<b>&\"%1 ]]>\u0001\n")"));
        m_box.write("broken.camber.json", "{\"format\": ");
    }

    void exitCode_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        QTest::newRow("sound") << "sound.camber.json" << 0;
        QTest::newRow("a warning") << "warns.camber.json" << 0;
        QTest::newRow("strict") << "warns.camber.json --strict" << 1;
        QTest::newRow("an error") << "steep.camber.json sound.camber.json" << 1;
        QTest::newRow("unreadable") << "broken.camber.json steep.camber.json" << 2;
        QTest::newRow("absent") << "gone.camber.json" << 2;
        QTest::newRow("no file") << "" << 2;
        QTest::newRow("no name for the report")
            << "--junit sound.camber.json warns.camber.json" << 2;
        QTest::newRow("nowhere for the report") << "sound.camber.json --junit gone/report.xml" << 2;
    }

    void exitCode()
    {
        QFETCH(QString, arguments);
        const QByteArray before = m_box.read("sound.camber.json");
        QTEST(m_box.run("check " + arguments).code, "code");
        QCOMPARE(m_box.read("sound.camber.json"), before);
    }

    void text()
    {
        const QStringList lines =
            m_box.run("check steep.camber.json warns.camber.json").out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY2(lines[0].endsWith(
                     ": error: At 9 m (9, 0, 0): It climbs at 45°. Its limit is 28.6°. [slope]"),
                 qPrintable(lines[0]));
        QCOMPARE(lines[2], "Files checked: 2. Errors: 1. Warnings: 1.");
    }

    void json()
    {
        const QJsonValue json =
            m_box.run("check --json steep.camber.json broken.camber.json warns.camber.json").json();
        const QJsonValue first = json["problems"][0];
        QCOMPARE(first["file"].toString(), "steep.camber.json");
        QCOMPARE(first["node"].toString(), m_name);
        QCOMPARE(first["rule"].toString(), "slope");
        QCOMPARE(first["severity"].toString(), "error");
        COMPARE_NEAR(first["offset"].toDouble(), 9.0, 1e-9);
        COMPARE_NEAR(first["to"].toDouble(), 9 + std::sqrt(200.0), 1e-9);
        QVERIFY(json["problems"][1]["offset"].isNull());
        QCOMPARE(json["unreadable"][0]["file"].toString(), "broken.camber.json");
    }

    void junit()
    {
        QCOMPARE(m_box
                     .run("check sound.camber.json warns.camber.json steep.camber.json "
                          "broken.camber.json --junit out.xml")
                     .code,
                 2);
        QXmlStreamReader xml(m_box.read("out.xml"));
        QStringList elements;
        QStringList cases;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements << xml.name().toString();
                if (elements.back() == "testcase")
                    cases << xml.attributes().value("name").toString();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(elements.join(' '), "testsuites testsuite testcase testsuite testcase system-out "
                                     "testsuite testcase failure testsuite testcase error");
        QCOMPARE(cases[2], m_name.chopped(2) + "\uFFFD\uFFFD: slope at 9 m");
    }

    void otherCommandsWarnOnlyOfSetUp()
    {
        QCOMPARE(m_box.run("info steep.camber.json").err, "");
        QVERIFY(m_box.run("info warns.camber.json").err.contains("warning"));
    }

    void examplesAreSound()
    {
        const QDir folder(test::sourceFile("examples"));
        QString arguments = "check --strict";
        for (const QFileInfo& file : folder.entryInfoList({"*.camber.json"}))
            arguments += " \"" + file.absoluteFilePath() + '"';
        const test::Outcome outcome = m_box.run(arguments);
        QVERIFY2(outcome.code == 0, qPrintable(outcome.out + outcome.err));
    }
};

CAMBER_TEST(TestCheckCommand)

} // namespace camber

#include "test_check_command.moc"
