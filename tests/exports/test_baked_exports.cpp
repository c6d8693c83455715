#include "core/formats/assets/heightmaps/heightmap_reader.h"
#include "core/sim/simulation.h"
#include "tests/exports/export_desk.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

using namespace camber;
using namespace camber::test;

namespace {

/// As the manual states them.
Vec3 inAxes(const QString& axes, const Vec3& v)
{
    return axes == "unity"     ? Vec3(-v.x(), v.y(), v.z())
           : axes == "unreal"  ? Vec3(100 * v.x(), 100 * v.z(), 100 * v.y())
           : axes == "blender" ? Vec3(v.x(), -v.z(), v.y())
                               : v;
}

void addAxesRows()
{
    QTest::addColumn<QString>("axes");
    for (const char* axes : {"camber", "unity", "unreal", "blender"})
        QTest::newRow(axes) << QString(axes);
}

const std::string carvingRiver =
    R"({"type": "River3D", "name": "Cut", "properties": {"carve": true},
    "points": [{"position": [20, 0.5, -40], "depth": 2}, {"position": [20, 0.5, 40], "depth": 2}]})";

} // namespace

class TestBakedExports : public QObject {
    Q_OBJECT

    ExportDesk m_desk;

private slots:
    void csvHasTheAgreedColumns()
    {
        m_desk.write(openedOf(bankedLoop), "loop.csv", {{"step", "0.5"}});
        const QList<QByteArray> rows = m_desk.bytes("loop.csv").trimmed().split('\n');
        QCOMPARE(rows[0], "node,distance,time,x,y,z,forward_x,forward_y,forward_z,up_x,up_y,up_z,"
                          "speed,fov");
        QVERIFY2(rows[1].startsWith("Loop,0,0,1,2,3,") && rows[1].endsWith(",20,0.6"), rows[1]);
        QVERIFY(rows[2].startsWith("Loop,0.5,0.025,"));
        QCOMPARE(rows.back().split(',').mid(3), rows[1].split(',').mid(3));

        m_desk.write(openedOf(R"({"type": "Path2D", "name": "=A1, \"b\"\nc", "points": [
                          {"position": [0, 0], "channels": {"x": 2}}, {"position": [0, 10]}]})"),
                     "flat.csv", {{"step", "10"}});
        QCOMPARE(m_desk.bytes("flat.csv"),
                 "node,distance,time,x,y,forward_x,forward_y,speed,channel_x\n"
                 "\"'=A1, \"\"b\"\"\nc\",0,0,0,0,0,1,1,2\n"
                 "\"'=A1, \"\"b\"\"\nc\",10,10,0,10,0,1,1,2\n");
    }

    void tiltSignHoldsInEveryAxes_data() { addAxesRows(); }
    void tiltSignHoldsInEveryAxes()
    {
        QFETCH(QString, axes);
        const double unit = axes == "unreal" ? 100 : 1;
        const OpenedScene opened = openedOf(tiltedRiver);
        const ExportDesk::Options options{{"axes", axes.toStdString()}, {"step", "2"}};
        m_desk.write(opened, "tilt.json", options);
        const QJsonValue path = m_desk.json("tilt.json")["paths"][0];
        const QJsonValue sample = path["samples"][2];
        const Vec3 forward = inAxes(axes, {0, 0, -1}) / unit;
        const Vec3 up = inAxes(axes, tiltedUp) / unit;
        COMPARE_NEAR(vectorOf(sample["position"]), inAxes(axes, {3, 1, -4}), 1e-6);
        COMPARE_NEAR(vectorOf(sample["forward"]), forward, 1e-8);
        COMPARE_NEAR(vectorOf(sample["up"]), up, 1e-8);
        COMPARE_NEAR(sample["distance"].toDouble(), 4 * unit, 1e-6);
        COMPARE_NEAR(sample["speed"].toDouble(), 5 * unit, 1e-6);
        COMPARE_NEAR(sample["time"].toDouble(), 0.8, 1e-8);
        COMPARE_NEAR(sample["width"].toDouble(), 4 * unit, 1e-6);
        // An engine that turns its own up about forward by the tilt gets the same lean.
        const Eigen::AngleAxisd turn(path["points"][0]["tilt"].toDouble(), forward);
        COMPARE_NEAR(Vec3(turn * (inAxes(axes, {0, 1, 0}) / unit)), up, 1e-8);

        m_desk.write(opened, "tilt.csv", options);
        const QList<QByteArray> cells = m_desk.bytes("tilt.csv").split('\n')[3].split(',');
        const auto from = [&](int i) {
            return Vec3(cells[i].toDouble(), cells[i + 1].toDouble(), cells[i + 2].toDouble());
        };
        COMPARE_NEAR(from(3), inAxes(axes, {3, 1, -4}), 1e-6);
        COMPARE_NEAR(from(6), forward, 1e-8);
        COMPARE_NEAR(from(9), up, 1e-8);
    }

    void ribbonsFaceUp_data() { addAxesRows(); }
    void ribbonsFaceUp()
    {
        QFETCH(QString, axes);
        for (const double side : {1.0, -1.0}) {
            const std::string scale = R"("scale": [)" + formatNumber(side) + ", 1, 1]";
            m_desk.write(openedOf(under(scale, tiltedRiver)), "water.obj",
                         {{"axes", axes.toStdString()}});
            Assimp::Importer importer;
            const aiScene* read = importer.ReadFile(m_desk.path("water.obj").toStdString(), 0);
            QVERIFY2(read && read->mNumMeshes == 1, importer.GetErrorString());
            const aiMesh& mesh = *read->mMeshes[0];
            const auto vector = [](const aiVector3D& v) { return Vec3(v.x, v.y, v.z); };
            const Vec3 up = inAxes(axes, {side * tiltedUp.x(), tiltedUp.y(), 0});
            double area = 0;
            for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
                const auto corner = [&](int i) { return vector(mesh.mVertices[face.mIndices[i]]); };
                const Vec3 cross = (corner(1) - corner(0)).cross(corner(2) - corner(0));
                COMPARE_NEAR(cross.normalized(), up.normalized(), 1e-4);
                COMPARE_NEAR(vector(mesh.mNormals[face.mIndices[0]]), up.normalized(), 1e-6);
                area += cross.norm() / 2;
            }
            COMPARE_NEAR(area / up.squaredNorm(), 40.0, 1e-3);
        }
    }

    void timesAreThoseOfTheSimulation()
    {
        const OpenedScene opened = openedOf(R"({"type": "Path3D", "name": "Rail", "points": [
            {"position": [0, 0, 0], "out": [0, 0, -6]}, {"position": [10, -3, -10], "in": [-6, 0, 0]}],
            "markers": [{"name": "halt", "at": 0.5, "wait": 1, "data": {"door": null}}],
            "children": [{"type": "PathFollow3D", "name": "Slow", "properties": {"speed": 1}},
                         {"type": "PathFollow3D", "name": "Tram", "properties":
                          {"speed": 6, "endMode": "Stop", "maxAcceleration": 3, "maxBraking": 4}}]})");
        QVERIFY(m_desk.write(opened, "both.csv").contains("not of \"Rail/Tram\""));
        QCOMPARE(m_desk.write(opened, "tram.json", {{"node", "Tram"}, {"step", "1"}}), "");
        const QJsonValue path = m_desk.json("tram.json")["paths"][0];
        QCOMPARE(path["follower"], "Rail/Tram");
        QVERIFY(path["markers"][0]["data"]["door"].isNull());
        const QJsonArray places = path["samples"].toArray() + path["markers"][0];
        QCOMPARE_GT(places.size(), 15);
        for (const QJsonValue place : places) {
            Simulation simulation(opened.scene, {});
            simulation.runTo(place["time"].toDouble());
            COMPARE_NEAR(
                vectorOf(place["position"]),
                Vec3(simulation.cache().toWorld(idOf(opened.scene, "Rail/Tram")).translation()),
                1e-5);
        }
    }

    void stepsAreEvenInTheWorldUnderUnevenScale()
    {
        m_desk.write(
            openedOf(under(R"("scale": [3, 1, 0.5], "rotation": [0.2, 1, 0])", bankedLoop)),
            "scaled.json", {{"step", "0.05"}});
        const QJsonValue path = m_desk.json("scaled.json")["paths"][0];
        QJsonArray samples;
        for (const QJsonValue sample : path["samples"].toArray()) {
            if (sample["distance"] != path["markers"][0]["distance"]) // Not the two of its wait.
                samples.append(sample);
        }
        double sum = 0;
        for (int i = 1; i < samples.size(); ++i) {
            const Vec3 chord =
                vectorOf(samples.at(i)["position"]) - vectorOf(samples.at(i - 1)["position"]);
            sum += chord.norm();
            if (i + 1 < samples.size())
                COMPARE_NEAR(chord.norm(), 0.05, 5e-4);
            COMPARE_NEAR(vectorOf(samples.at(i)["up"]).dot(vectorOf(samples.at(i)["forward"])), 0.0,
                         1e-8);
        }
        COMPARE_NEAR(sum, path["length"].toDouble(), 0.01);
    }

    void bakedJsonComesBack_data() { addAxesRows(); }
    void bakedJsonComesBack()
    {
        QFETCH(QString, axes);
        const OpenedScene opened = openedOf(
            under(R"("position": [5, 6, 7], "rotation": [0.7, 1, 0.4], "scale": [2, 1, -3])",
                  bankedLoop));
        m_desk.write(opened, "back.json", {{"axes", axes.toStdString()}});
        const Result<OpenedScene> back = openSceneFile(m_desk.path("back.json"));
        VERIFY_OK(back);
        const NodeId before = idOf(opened.scene, "Group/Loop");
        const NodeId after = idOf(back->scene, "Loop");
        QCOMPARE(back->cache.curve(after).markers(), opened.cache.curve(before).markers());
        QCOMPARE(back->cache.curve(after).channels(), opened.cache.curve(before).channels());
        for (int offset = 0; offset < 70; offset += 3) {
            const auto poseOf = [&](const OpenedScene& each, NodeId id) {
                const Pose3D pose = each.cache.baked(id).sampleWithRotation(offset);
                const Transform& toWorld = each.cache.toWorld(id);
                return std::pair<Vec3, Vec3>(toWorld * pose.position,
                                             toWorld.linear() * pose.basis.col(1));
            };
            COMPARE_NEAR(poseOf(*back, after).first, poseOf(opened, before).first, 1e-7);
            COMPARE_NEAR(poseOf(*back, after).second, poseOf(opened, before).second, 1e-7);
        }
    }

    void bakedJsonKeepsAPathHiddenAndLocked()
    {
        const OpenedScene opened = openedOf(R"({"type": "Path3D", "name": "P",
            "properties": {"visible": false, "locked": true}, "points": [{}, {"position": [1, 0, 0]}]})");
        m_desk.write(opened, "hidden.json", {});
        const Result<OpenedScene> back = openSceneFile(m_desk.path("hidden.json"));
        VERIFY_OK(back);
        const Node& path = back->scene.node(idOf(back->scene, "P"));
        QVERIFY(!path.visible && path.locked);
    }

    void degeneratePathsGiveFiniteNumbers()
    {
        const OpenedScene opened = openedOf(
            R"({"type": "Path3D", "name": "None"},
               {"type": "River3D", "name": "Dot", "points": [{"position": [1, 2, 3]}]},)"
            + under(R"("scale": [0, 0, 0])", bankedLoop));
        m_desk.write(opened, "odd.json");
        const QJsonValue paths = m_desk.json("odd.json")["paths"];
        QCOMPARE(paths[0]["samples"].toArray().size(), 0);
        QCOMPARE(paths[1]["samples"].toArray().size(), 1);
        QCOMPARE(paths[2]["length"], 0);
        VERIFY_OK(openSceneFile(m_desk.path("odd.json")));
        QVERIFY(errorOf(m_desk.prepare(opened, "odd.obj")).contains("there are none"));
        QVERIFY(errorOf(m_desk.prepare(openedOf(bankedLoop), "x.csv", {{"step", "0.000001"}}))
                    .contains("limit of 4000000 samples"));
    }

    void terrainIsCarved_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("png") << "land.png";
        QTest::newRow("r16") << "land.r16";
    }
    void terrainIsCarved()
    {
        QFETCH(QString, name);
        const Assets slope = groundOf([](double x, double z) { return 0.5 + x / 200 + z / 400; });
        m_desk.write(openedOf(terrainNode, slope), name);
        const auto plain = readHeightmap(m_desk.path(name));
        VERIFY_OK(plain);
        COMPARE_NEAR((*plain)->sample(100, 0), 0.625, 1e-5);

        // The bed is 2 m below water at 0.5 m, and so below sample 0.
        OpenedScene opened = openedOf(terrainNode + ',' + carvingRiver, slope);
        QVERIFY(m_desk.write(opened, name).contains("offset of -1.5 and a height scale of 2.375"));
        const QByteArray shown = m_desk.bytes(name);
        const auto carved = readHeightmap(m_desk.path(name));
        VERIFY_OK(carved);
        for (int column = 0; column <= 100; ++column) {
            COMPARE_NEAR(-1.5 + 2.375 * (*carved)->sample(column, 40),
                         *opened.cache.carvedGround().heightAt(column - 50, -10), 1e-4);
        }
        QCOMPARE((*carved)->stored(70, 40), 0);

        m_desk.write(opened, name, {{"axes", "unity"}});
        QCOMPARE((*readHeightmap(m_desk.path(name)))->stored(30, 40), 0);

        opened.scene.node(idOf(opened.scene, "Ground")).visible = false;
        completeScene(opened);
        m_desk.write(opened, name);
        QCOMPARE(m_desk.bytes(name), shown);
    }
};

CAMBER_TEST(TestBakedExports)
#include "test_baked_exports.moc"
