#include "core/formats/assets/models/mesh_reader.h"
#include "tests/formats/gltf_files.h"
#include "tests/formats/heightmap_files.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

using namespace camber;
using namespace camber::test;

namespace {

/// Accessor 0 is a triangle that faces up.
GltfText gltfTriangle()
{
    return GltfText().accessor("VEC3", {0, 0, 0, 0, 0, 1, 1, 0, 0});
}

QByteArray gltfMeshOf(const QByteArray& primitive = {}, const QByteArray& mesh = {})
{
    return R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0})" + primitive + "}]" + mesh
           + "}], ";
}

const QByteArray oneGltfNode = R"("nodes": [{"mesh": 0}])";

Vec3 cornerOf(const Mesh& mesh, int triangle, int corner)
{
    const Mesh::Point& point = mesh.vertices()[mesh.triangles()[triangle][corner]].position;
    return {point[0], point[1], point[2]};
}

/// Twice its area, in the direction that its front faces.
Vec3 facingOf(const Mesh& mesh, int triangle)
{
    const Vec3 first = cornerOf(mesh, triangle, 0);
    return (cornerOf(mesh, triangle, 1) - first).cross(cornerOf(mesh, triangle, 2) - first);
}

} // namespace

class TestGltfMesh : public QObject {
    Q_OBJECT

    ScratchFiles m_files;

    auto read(const QByteArray& json) { return readMesh(m_files.write("a.gltf", json)); }

    void compare(const QByteArray& json, std::size_t triangles, const Vec3& low, const Vec3& high)
    {
        const auto mesh = read(json);
        VERIFY_READ(mesh);
        QCOMPARE((*mesh)->triangleCount(), triangles);
        COMPARE_NEAR((*mesh)->bounds().min(), low, 1e-4);
        COMPARE_NEAR((*mesh)->bounds().max(), high, 1e-4);
    }

private slots:
    void namesMayBeEscaped()
    {
        m_files.write("my level+é.bin", gltfTriangle().data());
        m_files.write("100%41.bin", gltfTriangle().data());
        m_files.write("wall #1.png", pngFile({3, 2, 8, 2}, [](int, int, int) { return 9; }));
        const QByteArray members = gltfMeshOf(R"(, "material": 0)") + oneGltfNode + R"(,
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}], "images": [{"uri": "wall%20%231.png"}])";
        for (const char* uri :
             {"my%20level+%C3%A9.bin", "./my level+é.bin", "100%2541.bin", "100%41.bin"}) {
            const auto mesh = read(gltfTriangle().with(members, uri));
            VERIFY_READ(mesh);
            QVERIFY((*mesh)->parts()[0].texture);
        }
    }

    void namesMayRepeatOrBeInAnotherEncoding()
    {
        compare(gltfTriangle().with(gltfMeshOf()
                                    + R"("nodes": [{"mesh": 0, "name": "A"},
            {"name": "A", "camera": 0}, {"name": "A", "camera": 0}, {"name": ")"
                                      "\xE9"
                                      R"("}],
            "cameras": [{"name": "A", "type": "perspective", "perspective": {"yfov": 1, "znear": 1}}])"),
                1, {0, 0, 0}, {1, 0, 1});
    }

    void positionsMayBeQuantised()
    {
        const QByteArray members =
            gltfMeshOf() + R"("nodes": [{"mesh": 0, "scale": [2, 2, 2], "translation": [0, 5, 0]}],
                              "extensionsRequired": ["KHR_mesh_quantization"])";
        compare(GltfText().accessor<quint16>("VEC3", {0, 0, 0, 0, 0, 40000, 3, 0, 0}).with(members),
                1, {0, 5, 0}, {6, 5, 80000});
        // Padded to four bytes each. Both -127 and -128 stand for -1.
        GltfText bytes;
        bytes.bareAccessor(R"("type": "VEC3", "componentType": 5120, "normalized": true,
                              "count": 3, "bufferView": 0)");
        bytes.view(QByteArray::fromHex("80000055 00007f55 00810055"), R"(, "byteStride": 4)");
        compare(bytes.with(members), 1, {-2, 3, 0}, {0, 5, 2});
    }

    void instancesArePlacedWithinTheirNode()
    {
        GltfText file = gltfTriangle();
        file.accessor("VEC3", {10, 0, 0, 20, 0, 0}).accessor("VEC3", {1, 1, 1, 3, 3, 3});
        // The second is a half turn about Y.
        file.accessor<qint16>("VEC4", {0, 0, 0, 32767, 0, 32767, 0, 0}, R"(, "normalized": true)");
        compare(file.with(gltfMeshOf() + R"("nodes": [{"mesh": 0, "scale": [2, 2, 2], "extensions":
            {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "SCALE": 2, "ROTATION": 3}}}}])"),
                2, {20, 0, -6}, {40, 0, 2});
    }

    void morphsTakeTheirDefaultWeights()
    {
        GltfText file = gltfTriangle();
        file.accessor("VEC3", {0, 10, 0, 0, 10, 0, 0, 10, 0});
        // As Blender writes a shape key: zeros, but for the vertices that move.
        file.accessor<quint8>("SCALAR", {2}).accessor("VEC3", {8, 0, 0});
        file.bareAccessor(
            R"("type": "VEC3", "componentType": 5126, "count": 3, "sparse": {"count": 1,
            "indices": {"bufferView": 2, "componentType": 5121}, "values": {"bufferView": 3}})");
        const QByteArray mesh = gltfMeshOf(R"(, "targets": [{"POSITION": 1}, {"POSITION": 4}])",
                                           R"(, "weights": [0.5, 0.25])");
        compare(file.with(mesh + oneGltfNode), 1, {0, 5, 0}, {3, 5, 1});
        compare(file.with(mesh + R"("nodes": [{"mesh": 0}, {"mesh": 0, "weights": [-1, 0]},
                                              {"mesh": 0, "translation": [0, 2, 0]}])"),
                3, {0, -10, 0}, {3, 7, 1});
    }

    void stripsFansAndMirrorsKeepTheirFronts()
    {
        GltfText file;
        file.accessor("VEC3", {0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1});
        file.accessor<quint8>("SCALAR", {0, 1, 3, 2});
        for (const char* mode : {R"(, "mode": 5)", R"(, "mode": 6, "indices": 1)"}) {
            const auto mesh = read(file.with(
                gltfMeshOf(mode) + R"("nodes": [{"mesh": 0}, {"mesh": 0, "scale": [-1, 1, 1]}])"));
            VERIFY_READ(mesh);
            QCOMPARE((*mesh)->triangleCount(), 4U);
            for (int i = 0; i < 4; ++i)
                QCOMPARE(facingOf(**mesh, i), Vec3(0, 1, 0));
        }
    }

    void onlyTheDefaultSceneIsShown()
    {
        const QByteArray members = gltfMeshOf() + R"("scenes": [{"nodes": [0]}, {"nodes": [1, 2]}],
            "nodes": [{"mesh": 0}, {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,2,0, 7,8,9,1]},
                      {"mesh": 0, "extensions": {"KHR_node_visibility": {"visible": false}}}])";
        compare(gltfTriangle().with(members), 1, {0, 0, 0}, {1, 0, 1});
        compare(gltfTriangle().with(members + R"(, "scene": 1)"), 1, {7, 8, 9}, {8, 8, 11});
    }

    void aSkinIsPosedByItsJointsAlone()
    {
        GltfText file = gltfTriangle();
        file.accessor<quint8>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0});
        file.accessor("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0});
        file.accessor("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                               1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
        const auto mesh = read(file.with(R"(
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
            "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
            "nodes": [{"mesh": 0, "skin": 0, "translation": [100, 0, 0]},
                      {"translation": [5, 0, 0], "children": [2]}, {"translation": [0, 5, 0]}])"));
        VERIFY_READ(mesh);
        QCOMPARE(cornerOf(**mesh, 0, 0), Vec3(5, 0, 0));
        QCOMPARE(cornerOf(**mesh, 0, 1), Vec3(5, 4, 1));
        QCOMPARE(cornerOf(**mesh, 0, 2), Vec3(6, 2, 0));
    }

    void dracoIsDecoded()
    {
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        const int id =
            builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        const std::array<float, 9> corners{1, 2, 3, 1, 2, 5, 4, 2, 3};
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), corners.data(), &corners[3],
                                          &corners[6]);
        draco::EncoderBuffer encoded;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());
        const auto fileOf = [&](qsizetype size) {
            return GltfText()
                .bareAccessor(R"("type": "VEC3", "componentType": 5126, "count": 3)")
                .view(QByteArray(encoded.data(), size))
                .with(gltfMeshOf(R"(, "extensions": {"KHR_draco_mesh_compression":
                                     {"bufferView": 0, "attributes": {"POSITION": 0}}})")
                      + oneGltfNode + R"(, "extensionsRequired": ["KHR_draco_mesh_compression"])");
        };
        compare(fileOf(qsizetype(encoded.size())), 1, {1, 2, 3}, {4, 2, 5});
        VERIFY_REFUSED(read(fileOf(12)), m_files.path("a.gltf"), "KHR_draco_mesh_compression");
    }

    void refusalsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("words");
        const QByteArray plain = gltfMeshOf() + oneGltfNode;
        QTest::newRow("meshopt") << gltfTriangle().with(
            plain + R"(, "extensionsRequired": ["EXT_meshopt_compression"])")
                                 << "EXT_meshopt_compression";
        QTest::newRow("no buffer") << gltfTriangle().with(plain, "gone.bin") << "\"gone.bin\"";
        QTest::newRow("glTF 1") << gltfTriangle().with(plain).replace("2.0", "1.0") << "glTF 1.0";
        QTest::newRow("no such mesh")
            << gltfTriangle().with(gltfMeshOf() + R"("nodes": [{"mesh": 1}])") << "(mesh)";
        QTest::newRow("short vector")
            << gltfTriangle().with(gltfMeshOf() + R"("nodes": [{"mesh": 0, "scale": [1, 1]}])")
            << "(scale)";
        QTest::newRow("no such vertex") << gltfTriangle()
                                               .accessor<quint8>("SCALAR", {0, 1, 3})
                                               .with(gltfMeshOf(R"(, "indices": 1)") + oneGltfNode)
                                        << "(indices)";
        QTest::newRow("too many instances")
            << gltfTriangle()
                   .bareAccessor(R"("type": "VEC3", "componentType": 5126, "count": 4000000000)")
                   .with(gltfMeshOf() + R"("nodes": [{"mesh": 0, "extensions":
                       {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 1}}}}])")
            << "20000000 triangles";
    }

    void refusalsNameTheirCause()
    {
        QFETCH(QByteArray, json);
        QFETCH(QString, words);
        VERIFY_REFUSED(read(json), m_files.path("a.gltf"), words);
    }
};

CAMBER_TEST(TestGltfMesh)
#include "test_gltf_mesh.moc"
