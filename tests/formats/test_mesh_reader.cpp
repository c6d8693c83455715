#include "core/formats/assets/models/mesh_reader.h"
#include "core/formats/assets/picture_reader.h"
#include "tests/formats/heightmap_files.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

using namespace camber;
using namespace camber::test;

namespace {

const QByteArray objSquare = "v 0 1 0\nv 2 1 0\nv 2 1 3\nv 0 1 3\nvt 0 1\nvt 1 1\nvt 1 0\nvt 0 0\n"
                             "usemtl stone\nf 1/1 2/2 3/3 4/4\n";

/// Each pixel is (column, row, 7, 200).
QByteArray smallPicture()
{
    return pngFile({3, 2, 8, 6}, [](int x, int y, int at) { return std::array{x, y, 7, 200}[at]; });
}

/// One triangle, (0 0 0) (1 0 0) (0 0 1), used by `nodes`, of which the first is the root.
QByteArray gltfFile(const QByteArray& nodes, const QByteArray& image = smallPicture())
{
    ByteWriter data;
    data.put(0.F, 0.F, 0.F, 1.F, 0.F, 0.F, 0.F, 0.F, 1.F).put(0.F, 0.F, 1.F, 0.F, 0.F, 1.F);
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [)"
           + nodes + R"(],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [0.214, 1, 0, 1],
                                                "baseColorTexture": {"index": 0}}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 1, "componentType": 5126, "count": 3, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36},
                        {"buffer": 0, "byteOffset": 36, "byteLength": 24}],
        "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,)"
           + data.bytes().toBase64() + R"("}], "textures": [{"source": 0}],
        "images": [{"uri": "data:image/png;base64,)"
           + image.toBase64() + R"("}]})";
}

/// Moves the buffer of a gltfFile() into a binary chunk.
QByteArray glbFile(QByteArray json)
{
    const qsizetype from = json.indexOf(R"(, "uri": "data:application)");
    const qsizetype start = json.indexOf("base64,", from) + 7;
    const qsizetype end = json.indexOf('"', start);
    const QByteArray buffer = QByteArray::fromBase64(json.mid(start, end - start));
    json.remove(from, end + 1 - from);
    json = json.leftJustified((json.size() + 3) / 4 * 4);
    const int size = static_cast<int>(json.size());
    ByteWriter out;
    out.raw("glTF").put(2, size + 88, size).raw("JSON" + json);
    return out.put(60).raw(QByteArray("BIN") + '\0' + buffer).bytes();
}

/// One triangle, (0 0 0) (100 0 0) (0 200 300).
QByteArray fbxFile(const QList<std::pair<QByteArray, int>>& settings)
{
    QByteArray properties;
    for (const auto& [name, value] : settings) {
        const QByteArray type = name.startsWith("Unit") ? "double" : "int";
        properties +=
            "P: \"" + name + "\", \"" + type + "\", \"\", \"\"," + QByteArray::number(value) + "\n";
    }
    return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
           "GlobalSettings: {\nProperties70: {\n"
           + properties + R"(}
        }
        Objects: {
            Geometry: 1, "Geometry::g", "Mesh" {
                Vertices: *9 {
                    a: 0,0,0,100,0,0,0,200,300
                }
                PolygonVertexIndex: *3 {
                    a: 0,1,-3
                }
            }
            Model: 2, "Model::m", "Mesh" {
                Version: 232
            }
        }
        Connections: {
            C: "OO",2,0
            C: "OO",1,2
        }
    )";
}

void compareShape(const Result<std::shared_ptr<const Mesh>>& mesh, std::size_t triangles,
                  const Vec3& low, const Vec3& high)
{
    VERIFY_READ(mesh);
    QCOMPARE((*mesh)->triangleCount(), triangles);
    COMPARE_NEAR((*mesh)->bounds().min(), low, 1e-5);
    COMPARE_NEAR((*mesh)->bounds().max(), high, 1e-5);
}

} // namespace

class TestMeshReader : public QObject {
    Q_OBJECT

    ScratchFiles m_files;

    auto read(const QString& name, const QByteArray& bytes)
    {
        return readMesh(m_files.write(name, bytes));
    }

private slots:
    void objNeedsNoMaterials()
    {
        const auto mesh = read("a.OBJ", "mtllib gone.mtl\n" + objSquare + "v 9 9 9\nl 1 5\n");
        compareShape(mesh, 2, {0, 1, 0}, {2, 1, 3});
        QCOMPARE((*mesh)->parts()[0].color, Mesh::Part().color);
    }

    void objIsReadHoweverItsTextIsSaved()
    {
        const QString text = QChar(QChar::ByteOrderMark) + QString::fromUtf8(objSquare);
        for (const QByteArray& bytes :
             {QByteArray(objSquare).replace("\n", "\r\n"), objSquare.chopped(1), text.toUtf8(),
              QByteArray(objSquare).replace("\n", "\r"), QByteArray(objSquare).replace(' ', '\t'),
              " " + QByteArray(objSquare).replace("\n", "\n  "),
              QByteArray(reinterpret_cast<const char*>(text.utf16()), 2 * text.size())})
            compareShape(read("a.obj", bytes), 2, {0, 1, 0}, {2, 1, 3});
    }

    void objFindsItsColoursAndTextures()
    {
        m_files.write("plain.mtl", "newmtl stone\nKd 1 0.2 0\n");
        const auto plain = read("a.obj", "mtllib plain.mtl\n" + objSquare);
        VERIFY_READ(plain);
        QCOMPARE((*plain)->parts()[0].color, (Rgba{255, 51, 0, 255}));

        m_files.write("wall é.png", smallPicture());
        for (const QByteArray name : {"wall é.png", "C:\\art\\wall é.png", "gone.png"}) {
            m_files.write("b.mtl", "newmtl stone\nKd 0 0 0\nmap_Kd " + name + "\n");
            const auto mesh = read("a.obj", "mtllib b.mtl\n" + objSquare);
            VERIFY_READ(mesh);
            const Mesh::Part& part = (*mesh)->parts()[0];
            QCOMPARE(part.texture != nullptr, name != "gone.png");
            QVERIFY(part.color[0] > 128);
            QCOMPARE((*mesh)->vertices()[0].uv, (std::array<float, 2>{0, 0}));
        }
    }

    void gltfAppliesItsNodesAndMaterial()
    {
        const QByteArray json = gltfFile(R"({"translation": [10, 0, 0], "children": [1, 2]},
            {"mesh": 0, "scale": [2, 2, 2]}, {"mesh": 0, "translation": [0, 5, -4]})");
        for (const auto& mesh : {read("a.gltf", json), read("a.glb", glbFile(json))}) {
            compareShape(mesh, 2, {10, 0, -4}, {12, 5, 2});
            QVERIFY(mesh && (*mesh)->parts().size() == 1);
            const Mesh::Part& part = (*mesh)->parts()[0];
            QCOMPARE(part.color, (Rgba{127, 255, 0, 255}));
            QVERIFY(part.texture);
            QCOMPARE(part.texture->at(2, 1), (Rgba{2, 1, 7, 200}));
            QCOMPARE((*mesh)->vertices()[2].uv, (std::array<float, 2>{0, 1}));
        }
        compareShape(read("a.gltf", gltfFile(R"({"mesh": 0})", "no picture")), 1, {0, 0, 0},
                     {1, 0, 1});
    }

    void gltfPlacesItsTexture()
    {
        QByteArray json = gltfFile(R"({"mesh": 0})");
        json.replace(R"("scene": 0)", R"("extensionsUsed": ["KHR_texture_transform"], "scene": 0)");
        json.replace(R"({"index": 0})", R"({"index": 0, "extensions": {"KHR_texture_transform":
            {"offset": [0.1, 0.2], "rotation": 0.5, "scale": [2, 3]}}})");
        const auto mesh = read("a.gltf", json);
        VERIFY_READ(mesh);
        const auto uv = [&](int i) {
            return Vec2((*mesh)->vertices()[i].uv[0], (*mesh)->vertices()[i].uv[1]);
        };
        COMPARE_NEAR(uv(0), Vec2(0.1, 0.2), 1e-6);
        COMPARE_NEAR(uv(1) - uv(0), 2 * Vec2(std::cos(0.5), -std::sin(0.5)), 1e-6);
        COMPARE_NEAR(uv(2) - uv(0), 3 * Vec2(std::sin(0.5), std::cos(0.5)), 1e-6);
    }

    void fbxIsInMetresWithYUp()
    {
        compareShape(read("cm.fbx", fbxFile({{"UnitScaleFactor", 1}})), 1, {0, 0, 0}, {1, 2, 3});
        const QByteArray zUp = fbxFile({{"UpAxis", 2},
                                        {"UpAxisSign", 1},
                                        {"FrontAxis", 1},
                                        {"FrontAxisSign", -1},
                                        {"UnitScaleFactor", 100}});
        compareShape(read("m.fbx", zUp), 1, {0, 0, -200}, {100, 300, 0});
    }

    void fbxLinksThatAreNotParentsMayLoop()
    {
        QByteArray file = fbxFile({});
        file.replace(R"(C: "OO",1,2)", R"(C: "OO",1,2
            C: "OP",2,2, "LookAtProperty"
            C: "OO",2,1
            Note: "*20240115 is not the size of an array"
            ; C: "OO",2,2
        )");
        compareShape(read("linked.fbx", file), 1, {0, 0, 0}, {1, 2, 3});
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const QByteArray json = gltfFile(R"({"mesh": 0})");
        const QString damaged = "damaged, cut short or not";
        QTest::newRow("cut.gltf") << json.chopped(40) << "cut short";
        QTest::newRow("cut.glb") << glbFile(json).chopped(40) << damaged;
        QTest::newRow("cut.fbx") << fbxFile({}).left(260) << damaged;
        QTest::newRow("index.obj") << objSquare + "f 1 2 99\n" << damaged;
        QTest::newRow("loop.gltf")
            << gltfFile(R"({"mesh": 0, "children": [0]})") << "inside itself";
        const auto linked = [](const char* link) {
            return fbxFile({}).replace(R"(C: "OO",1,2)", R"(C: "OO",1,2 )" + QByteArray(link));
        };
        QTest::newRow("loop.fbx") << linked(R"(C: "OO",2,2)") << "damaged";
        QTest::newRow("spaced.fbx") << linked("C\n: \"OO\", 2 ; }\n , 2") << "damaged";
        QTest::newRow("unnamed.fbx") << linked(R"(C: "OP",2,2,"")") << "damaged";
        QTest::newRow("offset.gltf") << QByteArray(json).replace(
            R"("bufferView": 1,)", R"("bufferView": 1, "byteOffset": 8,)")
                                     << "(accessors)";
        QTest::newRow("claim.fbx") << fbxFile({}).replace("*3", "*2147483647") << "no triangles";
        QTest::newRow("chunk.glb") << glbFile(json).replace(14, 2, "\xff\xff") << damaged;
        QTest::newRow("lines.obj") << QByteArray("v 0 0 0\nv 1 1 1\nl 1 2\n") << "no triangles";
        QTest::newRow("far.obj") << "v 1e20 0 0\n" + objSquare << "further than";
        QTest::newRow("a.blend") << objSquare << ".gltf, .glb, .obj, .fbx";
    }

    void refusals()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const QString file = m_files.write(QTest::currentDataTag(), bytes);
        VERIFY_REFUSED(readMesh(file), file, words);
    }

    void aStoppedReadingGivesNoMesh()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!readMesh(m_files.write("a.obj", objSquare), stop.get_token()));
        QVERIFY(readMesh(m_files.path("a.obj")));
    }

    void instancesCountTowardsTheLimit()
    {
        QByteArray nodes = R"({"children": [1)";
        for (int i = 2; i <= 2001; ++i)
            nodes += "," + QByteArray::number(i);
        QByteArray json = gltfFile(nodes + "]}" + QByteArray(R"(, {"mesh": 0})").repeated(2001));
        json.replace(R"("bufferView": 0, "componentType": 5126, "count": 3)",
                     R"("bufferView": 2, "componentType": 5126, "count": 30000)");
        json.replace(R"(, "TEXCOORD_0": 1)", "");
        json.replace(R"("byteLength": 24}])",
                     R"("byteLength": 24}, {"buffer": 1, "byteLength": 360000}])");
        json.replace(R"(}], "textures")",
                     R"(}, {"byteLength": 360000, "uri": "zeros.bin"}], "textures")");
        m_files.write("zeros.bin", QByteArray(360'000, '\0'));
        VERIFY_REFUSED(read("many.gltf", json), m_files.path("many.gltf"), "20000000 triangles");
    }

    void picturesAreStraightRgbaFromTheTop()
    {
        const auto picture = readPicture(m_files.write("misnamed.JPG", smallPicture()));
        VERIFY_READ(picture);
        QCOMPARE(QSize((*picture)->width(), (*picture)->height()), QSize(3, 2));
        QCOMPARE((*picture)->at(2, 1), (Rgba{2, 1, 7, 200}));
        QVERIFY(pictureSuffixes().contains("png"));

        const QString file = m_files.path("bad.png");
        VERIFY_REFUSED(readPicture(m_files.write("bad.png", "hello there")), file, "not a kind");
        VERIFY_REFUSED(readPicture(m_files.write("bad.png", smallPicture().chopped(25))), file,
                       "cut short");
        VERIFY_REFUSED(readPicture(m_files.write("bad.png", pngFile({2, 16386}, {}))), file,
                       "the limit is 16385");
    }
};

CAMBER_TEST(TestMeshReader)
#include "test_mesh_reader.moc"
