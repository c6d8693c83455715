#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/levels/godot/godot.h"
#include "core/scene/nodes/node_types.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace camber;

class TestFuzz : public QObject {
    Q_OBJECT

private slots:
    void samplesKeepEveryPromise_data()
    {
        QTest::addColumn<int>("target");
        QTest::addColumn<QByteArray>("bytes");
        for (int i = 0; i < std::ssize(fuzz::targets()); ++i) {
            for (const fuzz::Sample& sample : fuzz::samplesOf(fuzz::targets()[i])) {
                QTest::addRow("%s/%s", fuzz::targets()[i].name, qPrintable(sample.name))
                    << i << QByteArray::fromStdString(sample.bytes);
            }
        }
    }

    void samplesKeepEveryPromise()
    {
        QFETCH(int, target);
        QFETCH(QByteArray, bytes);
        try {
            fuzz::targets()[target].run(bytes.toStdString());
        } catch (const fuzz::Broken& broken) {
            QFAIL(broken.what());
        }
    }

    void aModelThatCrashesAssimpCrashesNothingElse()
    {
        int tried = 0;
        for (const QString& name : QDir("tests/data/fuzz/mesh").entryList({"*fbx*", "texture-*"})) {
            fuzz::Bundle bundle(fuzz::sourceBytes("tests/data/fuzz/mesh/" + name));
            const auto mesh =
                readMesh(bundle.write(name.contains("fbx") ? "a.fbx" : "a.obj", bundle.main()));
            if (name.contains("fbx"))
                QVERIFY2(bool(mesh) == name.startsWith("seed"), qPrintable(name));
            QVERIFY(mesh || !mesh.error().message.english().empty());
            ++tried;
        }
        QCOMPARE(tried, 11);
    }

    void aTextureBeforeAnyMaterialIsPassedOver()
    {
        const QString files = "mtllib %1\nv 0 0 0\nv 1 0 0\nv 0 0 1\nusemtl red\nf 1 2 3\n@@@ %1\n"
                              "map_Kd t.png\nnewmtl red\nKd 1 0 0\n";
        for (const char* library : {"a.mtl", "a.txt"}) {
            fuzz::Bundle bundle(files.arg(library).toStdString());
            const auto mesh = readMesh(bundle.write("a.obj", bundle.main()));
            QVERIFY(mesh);
            QCOMPARE((*mesh)->triangleCount(), std::size_t{1});
            QVERIFY((*mesh)->parts().front().color == (Rgba{255, 0, 0, 255}));
        }
    }

    void anImageTypeWithNoSlashIsRefused()
    {
        for (const std::string image :
             {R"("uri": "data:png;base64,AAAA")", R"("mimeType": "png")"}) {
            fuzz::Bundle bundle(R"({"asset": {"version": "2.0"}, "images": [{)" + image + "}]}");
            const auto mesh = readMesh(bundle.write("a.gltf", bundle.main()));
            QVERIFY(!mesh);
            QVERIFY(mesh.error().message.english().find("(images.") != std::string::npos);
        }
    }

    void anUpdateThatWouldNotOpenIsRefused()
    {
        // The quote in the last key is closed by the first one in the node that is added.
        const fuzz::Bundle bundle({});
        const ImportSource source{
            "[gd_scene format=3]\n[node name=\"L\" type=\"Node3D\"]\n\"a = 1\n",
            fuzz::Bundle::file("level.tscn")};
        Result<LoadedScene> loaded = importGodot(source);
        QVERIFY(loaded);
        Node added = typeInfo(NodeType::Path3D).defaults;
        added.name = "Rail";
        loaded->scene.add(NodeId::Root, std::move(added));
        SceneCache cache;
        cache.update(loaded->scene, {});
        const Result<Exported> updated =
            updateGodot({loaded->scene, cache, {}, source.file}, source.bytes);
        QVERIFY(!updated);
        QVERIFY(updated.error().message.english().starts_with("The level is left as it was"));
    }

    void linksStayInTheirFolder()
    {
        const QTemporaryDir top;
        const std::filesystem::path root = top.path().toStdString();
        QVERIFY(QDir(top.path()).mkpath("inner/deep"));
        for (const char* name : {"secret", "inner/near", "inner-too"})
            QVERIFY(QFile(top.filePath(name)).open(QIODevice::WriteOnly));
        {
            const LinkBoundary boundary(root / "inner");
            QVERIFY(isLinkedFile(root / "inner/near"));
            QVERIFY(isLinkedFile(root / "inner/deep/../near"));
            for (const char* name : {"secret", "inner-too", "inner/./../secret", "inner/deep"})
                QVERIFY2(!isLinkedFile(root / name), name);
        }
        QVERIFY(isLinkedFile(root / "secret"));
        QVERIFY(!isLinkedFile(root / std::string("secret\0.tx", 10)));
    }
};

CAMBER_TEST(TestFuzz)
#include "test_fuzz.moc"
