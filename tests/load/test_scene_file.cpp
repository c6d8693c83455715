#include "core/base/text_file.h"
#include "core/scene/text/scene_file.h"
#include "core/scene/values/conventions.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <bit>
#include <random>

namespace camber {

class TestSceneFile : public QObject {
    Q_OBJECT

    static std::string withNodes(const std::string& nodes)
    {
        return R"({"format": "camber", "version": 1, "nodes": [)" + nodes + "]}";
    }

    static std::string repeated(const std::string& item, int count, const char* separator)
    {
        std::string text = item;
        for (int i = 1; i < count; ++i)
            text.append(separator).append(item);
        return text;
    }

private slots:
    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        const QByteArray head = "{\"format\": \"camber\",\n";
        QTest::newRow("empty") << QByteArray() << 1 << 1 << "empty";
        QTest::newRow("cut short") << head + "\"nodes\": [" << 2 << 11 << "ends too early";
        QTest::newRow("comment") << head + "  // note\n}" << 2 << 3 << "comments";
        QTest::newRow("trailing comma") << head + "}" << 2 << 1 << "comma before";
        QTest::newRow("conflict") << head + "<<<<<<< HEAD\n}" << 2 << 1 << "merge conflict";
        QTest::newRow("NaN") << head + "\"x\": NaN}" << 2 << 6 << "not valid JSON";
        QTest::newRow("overflow") << head + "\"x\": 1e999}" << 2 << 6 << "overflow";
        QTest::newRow("other JSON") << QByteArray("[1, 2]") << 1 << 1 << "not a Camber scene";
        QTest::newRow("newer, whatever else it has")
            << head + "\"nodes\": 7, \"version\": 2}" << 2 << 24 << "version 2";
        QTest::newRow("no type") << head + "\"nodes\": [{}]}" << 2 << 11 << "no \"type\"";
        QTest::newRow("key twice") << head + "\"a\": 1, \"a\": 2}" << 2 << 9 << "twice";
        QTest::newRow("columns count characters")
            << head + "\"äöü\": 1, \"nodes\": 5}" << 2 << 20 << "must be a list";
        QTest::newRow("Latin-1") << head + "\"\xE4\": 1}" << 2 << 2 << "UTF-8";
        QTest::newRow("overlong") << head + "\"\xE0\x80\xAF\": 1}" << 2 << 2 << "UTF-8";
        QTest::newRow("surrogate") << head + "\"\xED\xA0\x80\": 1}" << 2 << 2 << "UTF-8";
        QTest::newRow("CRLF") << QByteArray("{\"format\": \"camber\",\r\n\r\n\"nodes\": 5}") << 3
                              << 10 << "list";
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Result<SceneFile> file = parseSceneFile(text.toStdString());
        QVERIFY(!file);
        const QString message = QString::fromStdString(file.error().message.english());
        QVERIFY2(message.contains(cause), qPrintable(message));
        QTEST(file.error().place.line, "line");
        QTEST(file.error().place.column, "column");
    }

    void readsUtf8AndNamesAnyOtherEncoding()
    {
        const QString name = QStringLiteral("Fähre 橋 🚠");
        const QString text =
            QString::fromStdString(withNodes(R"({"type": "Node3D", "name": "%1"})")).arg(name);
        for (const auto flags :
             {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom}) {
            const auto parsed = [&](QStringConverter::Encoding encoding) {
                return parseSceneFile(
                    QByteArray(QStringEncoder(encoding, flags)(text)).toStdString());
            };
            const Result<SceneFile> file = parsed(QStringConverter::Utf8);
            QVERIFY(file);
            QCOMPARE(QString::fromStdString(file->nodes.front().name), name);
            for (const auto wide : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
                const Result<SceneFile> refused = parsed(wide);
                QVERIFY(!refused
                        && refused.error().message.english().starts_with("This is not UTF-8"));
            }
        }
    }

    void settlesNamesAndSaysSo()
    {
        const Result<SceneFile> file = parseSceneFile(withNodes(
            R"({"type": "Node3D", "name": "A"}, {"type": "Node3D", "name": "A"},
               {"type": "Node3D", "name": "A2"}, {"type": "Node3D", "name": "x/y"}, {"type": "Path3D"})"));
        QVERIFY(file);
        std::vector<std::string> names;
        for (const FileNode& node : file->nodes)
            names.push_back(node.name);
        QCOMPARE(names, (std::vector<std::string>{"A", "A3", "A2", "x_y", "Path3D"}));
        QCOMPARE(file->warnings.size(), 2U);
    }

    void holdsItsLimits()
    {
        const auto nested = [](int depth) {
            return withNodes(repeated(R"({"type": "Node3D", "children": [)", depth - 1, "")
                             + R"({"type": "Path3D", "points": [{"position": [0, 0, 0]}]})"
                             + repeated("]}", depth - 1, ""));
        };
        QVERIFY(parseSceneFile(nested(limits::nodeDepth)));
        QVERIFY(!parseSceneFile(nested(limits::nodeDepth + 1)));
        QVERIFY(JsonDocument::parse(std::string(256, '[') + std::string(256, ']')));
        QVERIFY(!JsonDocument::parse(std::string(257, '[') + std::string(257, ']')));
        QVERIFY(parseSceneFile(withNodes(repeated(R"({"type":"Node3D"})", limits::nodes, ","))));
        QVERIFY(
            !parseSceneFile(withNodes(repeated(R"({"type":"Node3D"})", limits::nodes + 1, ","))));
        QVERIFY(!parseSceneFile(withNodes(R"({"type":"Path3D","points":[)"
                                          + repeated("{}", limits::points + 1, ",") + "]}")));
    }

    void refusesAHugeFileFromItsSize()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(limits::textBytes + 1));
        const Result<std::string> bytes =
            readFileBytes(pathFromUtf8(file.fileName().toStdString()));
        QVERIFY(!bytes);
        QVERIFY(bytes.error().message.english().find("256 MiB") != std::string::npos);
    }

    void numbersReadBackExactly()
    {
        std::mt19937_64 random(5);
        for (int i = 0; i < 5000; ++i) {
            const double value = std::ldexp(double(random() >> 11), int(random() % 140) - 120);
            QCOMPARE_EQ(std::bit_cast<quint64>(
                            (*JsonDocument::parse(formatNumber(value)))->root().number()),
                        std::bit_cast<quint64>(value));
        }
        QCOMPARE(formatNumber(100000), "100000");
        QCOMPARE(formatNumber(0.1), "0.1");
    }

    void argumentsAreNotPatterns()
    {
        QCOMPARE(Message(Text{"", "%1 and %2"}, "100%2", 3).english(), "100%2 and 3");
    }

    void rotationIsYxz()
    {
        std::mt19937 random(3);
        std::uniform_real_distribution<double> angle(-3.1, 3.1);
        for (int i = 0; i < 200; ++i) {
            const Vec3 turn(i < 10 ? radians(90) : angle(random), angle(random), angle(random));
            const Mat3 expected = (Eigen::AngleAxisd(turn.y(), Vec3::UnitY())
                                   * Eigen::AngleAxisd(turn.x(), Vec3::UnitX())
                                   * Eigen::AngleAxisd(turn.z(), Vec3::UnitZ()))
                                      .toRotationMatrix();
            COMPARE_NEAR(basisFromRotation(turn), expected, 1e-12);
            COMPARE_NEAR(basisFromRotation(rotationFromBasis(expected)), expected, 1e-9);
        }
    }
};

CAMBER_TEST(TestSceneFile)

} // namespace camber

#include "test_scene_file.moc"
