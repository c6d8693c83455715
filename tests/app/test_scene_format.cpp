#include "core/scene/nodes/node_types.h"
#include "core/scene/text/scene_text.h"
#include "tests/app/program.h"

#include <QDir>

#include <set>

namespace camber {

using namespace test;

/// The promises that the scene format makes to other programs and to later releases.
class TestSceneFormat : public QObject {
    Q_OBJECT

    static QByteArray contents(const QString& name)
    {
        QFile file(name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QStringList scenesIn(const QString& folder)
    {
        QStringList files;
        for (const QFileInfo& file : QDir(sourceFile(folder)).entryInfoList({"*.camber.json"}))
            files << file.absoluteFilePath();
        return files;
    }

    /// By Python's jsonschema, which first checks the schema itself.
    [[nodiscard]] Outcome validate(const QStringList& files) const
    {
        QStringList arguments{"-m", "jsonschema", m_box.path("schema.json")};
        for (const QString& file : files)
            arguments << "--instance" << file;
        QProcess process;
        process.start(m_python, arguments);
        process.waitForFinished(120'000);
        return {process.exitCode(), {}, QString::fromUtf8(process.readAllStandardError())};
    }

    Sandbox m_box;
    QString m_python;

private slots:
    void initTestCase()
    {
        m_box.write("schema.json", m_box.run("schema").out.toUtf8());
        for (const char* python : {"python3", "/usr/bin/python3"}) {
            if (m_python.isEmpty() && QProcess::execute(python, {"-c", "import jsonschema"}) == 0)
                m_python = python;
        }
    }

    void theSchemaTakesEveryExampleAndFixture()
    {
        if (m_python.isEmpty())
            QSKIP("Python's jsonschema is not installed.");
        const QStringList files = scenesIn("examples") + scenesIn("tests/data/version-1");
        QCOMPARE_GE(files.size(), 11);
        const Outcome outcome = validate(files);
        QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
    }

    void theSchemaAndCamberRefuseTheSameFaults()
    {
        if (m_python.isEmpty())
            QSKIP("Python's jsonschema is not installed.");
        for (
            const QByteArray node :
            {R"({"type": "PathFollow3D", "properties": {"endMode": "Bounce"}})",
             R"({"type": "Path2D", "points": [{"position": [1, "2"]}]})",
             R"({"type": "Node3D", "children": [{"type": "Shape3D", "properties": {"radius": -1}}]})",
             R"({"type": "Path3D", "markers": [{"at": 0, "wait": -1}]})",
             R"({"type": "Animation", "tracks": [{"node": "A"}]})", R"({"name": "Untyped"})"}) {
            m_box.write("wrong.json", R"({"format": "camber", "nodes": [)" + node + "]}");
            QVERIFY2(validate({m_box.path("wrong.json")}).code == 1, node);
            QVERIFY2(m_box.run("info wrong.json").code == 2, node);
        }
    }

    void theReferencePageIsCurrent()
    {
        QVERIFY2(m_box.run("schema --markdown").out.toUtf8()
                     == contents(sourceFile("docs/nodes.md")),
                 "Run: camber schema --markdown > docs/nodes.md");
    }

    /// These files are never changed. A new type of node gets a new one.
    void whatVersion1SavedOpensWhole()
    {
        std::set<NodeType> types;
        for (const QString& file : scenesIn("tests/data/version-1")) {
            const std::string text = contents(file).toStdString();
            const Result<LoadedScene> loaded = sceneFromText(text);
            QVERIFY2(loaded && loaded->warnings.empty(), qPrintable(file));
            loaded->scene.forEach([&](const Node& node) {
                types.insert(node.type);
                QVERIFY2(node.otherProperties.empty() || node.type == NodeType::Foreign,
                         node.name.c_str());
            });
            QCOMPARE(sceneToText(loaded->scene), text);
        }
        QCOMPARE(types.size(), nodeTypes().size() + 1);
    }
};

CAMBER_TEST(TestSceneFormat)

} // namespace camber

#include "test_scene_format.moc"
