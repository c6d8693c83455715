#include "tests/exports/export_desk.h"

using namespace camber;
using namespace camber::test;

namespace {

/// 10 m along X in 2 s, while its lens widens.
std::string dollyScene(const std::string& more = "")
{
    return R"({"type": "Path3D", "name": "P", "points": [{"channels": {"fov": 0.5}}, {"position": [10, 0, 0], "channels": {"fov": 1}}],
    "children": [{"type": "PathFollow3D", "name": "F", "properties": {"speed": 5, "endMode": "Stop")"
           + more + R"(},
    "children": [{"type": "Camera3D", "name": "C"}, {"type": "Shape3D", "name": "S"}]}]})";
}

const std::string waveOfThree =
    R"(, "count": 3, "interval": 0.5, "delay": 1, "hideFinished": true)";

} // namespace

class TestDirectedExports : public QObject {
    Q_OBJECT

private slots:
    void jsonHasACamerasFrames()
    {
        const ExportDesk desk;
        const QString losses =
            desk.write(openedOf(dollyScene()), "f.json",
                       {{"camera", "P/F/C"}, {"fps", "24"}, {"axes", "unreal"}}, "json");
        QVERIFY(losses.endsWith(R"(Left out: "P/F/S".)"));
        const QJsonArray frames = desk.json("f.json")["frames"].toArray();
        QCOMPARE(frames.size(), 49);
        COMPARE_NEAR(frames[24]["time"].toDouble(), 1.0, 1e-9);
        COMPARE_NEAR(vectorOf(frames[24]["position"]), Vec3(500 * vectorOf(frames[24]["forward"])),
                     1e-4);
        COMPARE_NEAR(vectorOf(frames[24]["up"]), Vec3(0, 0, 1), 1e-6);
        COMPARE_NEAR(frames[24]["fov"].toDouble(), 0.75, 1e-6);
    }

    void csvHasARowAFrame()
    {
        const ExportDesk desk;
        const Result<Exported> table =
            desk.prepare(openedOf(dollyScene()), "f.csv", {{"camera", "P/F/C"}, {"seconds", "1"}});
        QVERIFY(table && table->losses.empty());
        const QStringList rows = QString::fromStdString(table->bytes).trimmed().split('\n');
        QCOMPARE(rows.size(), 32);
        QCOMPARE(rows.back(), "30,1,5,0,0,1,0,0,0,1,0,0.75,0");
        QVERIFY(errorOf(desk.prepare(openedOf(dollyScene()), "f.csv", {{"camera", "P/F/S"}}))
                    .contains("not a camera"));
    }

    void jsonListsAWavesCopies()
    {
        const ExportDesk desk;
        desk.write(openedOf(dollyScene(waveOfThree)), "w.json", {}, "json");
        const QJsonValue wave = desk.json("w.json")["paths"][0]["followers"][0];
        QCOMPARE(wave["copies"].toArray().size(), 3);
        QCOMPARE(wave["copies"][2]["delay"].toDouble(), 2);
        QVERIFY(wave["hideFinished"].toBool());
    }

    void gltfPlaysEveryCopyAndOpensAsOneWave()
    {
        const ExportDesk desk;
        const OpenedScene opened = openedOf(dollyScene(waveOfThree));
        desk.write(opened, "w.gltf");
        const auto file = desk.json("w.gltf");
        QCOMPARE(file["nodes"].toArray().size(), 10);
        QCOMPARE(file["nodes"][0]["children"].toArray().size(), 3);
        QCOMPARE(file["nodes"][9]["mesh"], file["nodes"][3]["mesh"]);
        QCOMPARE(vectorOf(file["nodes"][7]["scale"]), Vec3(0, 0, 0));
        double end = 0;
        for (const auto& sampler : file["animations"][0]["samplers"].toArray())
            end = std::max(
                end, file["accessors"][sampler.toObject()["input"].toInt()]["max"][0].toDouble());
        COMPARE_NEAR(end, 4.0, 1e-5);
        const Result<OpenedScene> again = openSceneFile(desk.path("w.gltf"));
        QVERIFY(again && again->warnings.empty());
        QCOMPARE(sceneToText(again->scene), sceneToText(opened.scene));
    }
};

CAMBER_TEST(TestDirectedExports)
#include "test_directed_exports.moc"
