#include "core/formats/files/import_plan.h"
#include "core/scene/edits/path_edits.h"
#include "tests/exports/export_desk.h"
#include "tests/exports/samples.h"

#include <QDir>

using namespace camber;
using namespace camber::test;

namespace {

/// The path, in world space.
Curve3D worldCurve(const OpenedScene& opened, NodeId id)
{
    Path path{.curve = opened.cache.curve(id)};
    transformPath(path, opened.cache.toWorld(id));
    return path.curve;
}

void addRoundTripRows()
{
    QTest::addColumn<QString>("format");
    for (const Format& format : formats()) {
        // Godot 3 is read by the row of Godot 4. An LDtk project can only be updated.
        if (format.write && (format.read || format.level) && format.name != "ldtk")
            QTest::newRow(std::string(format.name).c_str())
                << QString(std::string(format.name).c_str());
    }
}

} // namespace

class TestFormatTable : public QObject {
    Q_OBJECT

    ExportDesk m_desk;

    Result<OpenedScene> outAndBack(const OpenedScene& opened, const QString& format,
                                   QString* losses = nullptr)
    {
        const Format& row = *findFormat(format.toStdString());
        const QString name =
            QString("Ünï %1 %2.%3")
                .arg(QTest::currentTestFunction(), format, row.suffixes.front().toUpper());
        ExportDesk::Options options;
        if (row.options & Format::Step)
            options["step"] = "0.25";
        if (row.options & Format::Tolerance)
            options["tolerance"] = "0.005";
        const QString said = m_desk.write(opened, name, options, format.toStdString());
        if (losses)
            *losses = said;
        return openSceneFile(m_desk.path(name));
    }

private slots:
    void namesAndSuffixesChooseTheFormat()
    {
        QCOMPARE(QString::fromStdString(writtenFormatNames()),
                 "camber, godot, godot3, glb, gltf, json, csv, svg, tmx, tmj, ldtk, pathnode, obj, "
                 "png, r16");
        QCOMPARE(findFormat("Godot4"), findFormat("godot"));
        QCOMPARE(findFormat("baked-json"), findFormat("json"));
        QCOMPARE(formatToWrite("a.JSON"), findFormat("json"));
        QCOMPARE(formatToWrite("a.Camber.json"), &sceneFormat());
        QCOMPARE(formatToWrite("a.tres"), findFormat("godot"));
        QVERIFY(!formatToWrite("a.xyz") && !findFormat("points") && !findFormat(""));
    }

    void contentTellsFormatsApart_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("format");
        for (const char* format : {"camber", "json", "tmj", "pathnode"}) {
            for (const char* name : {"a.json", "a.camber.json", "a.tmj", "a.bytes"})
                QTest::addRow("%s in %s", format, name) << name << format;
        }
        for (const char* format : {"svg", "tmx", "godot"})
            QTest::addRow("%s in a.txt", format) << "a.txt" << format;
    }
    void contentTellsFormatsApart()
    {
        QFETCH(QString, name);
        QFETCH(QString, format);
        const Result<Exported> exported =
            m_desk.prepare(openedOf(bankedLoop), "unwritten", {}, format.toStdString());
        VERIFY_OK(exported);
        const QString text = QString::fromStdString(exported->bytes).replace('\n', "\r\n");
        const QByteArray wide =
            "\xff\xfe" + QByteArray(reinterpret_cast<const char*>(text.utf16()), text.size() * 2);
        for (const QByteArray& bytes : {text.toUtf8(), "\xef\xbb\xbf" + text.toUtf8(), wide}) {
            const Result<const Format*> found = formatToRead(name, bytes.toStdString());
            VERIFY_OK(found);
            QCOMPARE(*found, findFormat(format.toStdString()));
        }
    }

    void whatIsNotReadSaysWhy()
    {
        const auto why = [&](const QString& name, const QByteArray& bytes) {
            m_desk.put(name, bytes);
            return errorOf(openSceneFile(m_desk.path(name)));
        };
        QVERIFY(why("a.blend", "BLENDER").contains(".tscn"));
        QVERIFY(why("a.json", R"({"nodes": []})").contains("format"));
        QVERIFY(why("a.json", R"({"format": "camber-baked", "version": 2})").contains("version 2"));
        QVERIFY(why("a.json", R"({"format": "camber-baked", "paths": [{}]})").contains("points"));
    }

    void theSeamIsNotLost_data() { addRoundTripRows(); }
    void theSeamIsNotLost()
    {
        QFETCH(QString, format);
        const Result<OpenedScene> back = outAndBack(
            openedOf(
                R"({"type": "Path2D", "name": "Square", "properties": {"closed": true}, "points": [
                {"position": [0, 0]}, {"position": [5, 0]}, {"position": [5, 5]}, {"position": [0, 5]}]})"),
            format);
        VERIFY_OK(back);
        const std::vector<NodeId> paths = pathsIn(back->scene);
        QCOMPARE(paths.size(), 1u);
        QVERIFY(back->cache.curve(paths[0]).closed());
        COMPARE_NEAR(back->cache.baked(paths[0]).length(), 20.0, 1e-6);
    }

    void aBankedLoopSurvives_data() { addRoundTripRows(); }
    void aBankedLoopSurvives()
    {
        QFETCH(QString, format);
        const OpenedScene opened = openedOf(bankedLoop);
        QString losses;
        const Result<OpenedScene> back = outAndBack(opened, format, &losses);
        VERIFY_OK(back);
        const std::vector<NodeId> paths = pathsIn(back->scene);
        QCOMPARE(paths.size(), 1u);
        const BakedCurve3D& before = opened.cache.baked(idOf(opened.scene, "Loop"));
        Curve3D curve = worldCurve(*back, paths[0]);
        curve.setBakeInterval(0.02);
        const BakedCurve3D after(curve);
        QVERIFY(after.closed());
        const bool flat = back->scene.node(paths[0]).dimension() == 2;
        const bool exact = !flat && format != "csv";
        QVERIFY(exact || !losses.isEmpty());
        double last = -1;
        for (int offset = 1; offset < before.length(); ++offset) {
            const Pose3D pose = before.sampleWithRotation(offset);
            const Vec3 wanted =
                flat ? Vec3(pose.position.x(), pose.position.z(), 0) : pose.position;
            const double found = exact ? offset : after.closestOffset(wanted);
            COMPARE_NEAR(after.sample(found), wanted, exact ? 1e-3 : 0.01);
            QVERIFY(found > std::exchange(last, found));
            if (exact)
                COMPARE_NEAR(after.sampleUpVector(found), Vec3(pose.basis.col(1)), 1e-3);
        }
    }

    void importedNodesKeepTheirReferences()
    {
        std::string nodes = tiltedRiver + R"(, {"type": "Node3D", "name": "Stream2"},
            {"type": "PathFollow3D", "name": "Watcher", "properties": {"lookAt": "Stream/Boat"}})";
        const auto lookAtOf = [&](const std::string& watcher, std::size_t warningCount) {
            std::vector<Error> warnings;
            const Scene fitted =
                fitForImport(sceneOf(nodes), sceneOf(tiltedRiver), "file", warnings);
            return warnings.size() == warningCount
                       ? fitted.node(idOf(fitted, watcher)).as<Follower>()->lookAt
                       : std::string();
        };
        QCOMPARE(lookAtOf("Watcher", 1), "Stream3/Boat");
        for (int i = 0; i < 50; ++i)
            nodes += R"(, {"type": "Node3D", "name": "N)" + std::to_string(i) + "\"}";
        QCOMPARE(lookAtOf("file/Watcher", 0), "file/Stream/Boat");
    }

    void optionsAreChecked()
    {
        const OpenedScene opened = openedOf(bankedLoop);
        const auto why = [&](const char* name, const char* value) {
            return errorOf(m_desk.prepare(opened, "a.csv", {{name, value}}));
        };
        QVERIFY(why("step", "0,5").contains("not \"0,5\""));
        QVERIFY(why("step", "-1").contains("takes a number"));
        QVERIFY(why("axes", "maya").contains("unreal"));
        QVERIFY(why("node", "Nobody").contains("no node"));
        QVERIFY(why("update", "true").contains("Only a Godot, Tiled or LDtk file"));
        QVERIFY(
            m_desk.write(opened, "a.glb", {{"axes", "unity"}}).contains("\"axes\" has no effect"));
    }

    void theSceneAndItsFilesAreNeverReplaced()
    {
        m_desk.write(openedOf(terrainNode, groundOf([](double, double) { return 0.5; })),
                     "own.png");
        m_desk.put("own.json", sceneText(R"({"type": "Terrain3D", "name": "Ground", "properties":
                                              {"heightmap": "own.png"}},)"
                                         + bankedLoop)
                                   .c_str());
        const Result<OpenedScene> opened = openSceneFile(m_desk.path("own.json"));
        VERIFY_OK(opened);
        const auto why = [&](const QString& name, const std::string& format = {}) {
            return errorOf(m_desk.prepare(
                *opened, name, {}, format,
                {.sceneFile = m_desk.path("own.json"), .force = true, .remembered = true}));
        };
        QVERIFY(QDir().mkpath(m_desk.path("folder.csv")));
        QVERIFY(why("own.json").contains("scene itself"));
        QVERIFY(why("folder.csv/../own.png").contains("used by \"Ground\""));
        QVERIFY(why("folder.csv").contains("folder"));
        QVERIFY(why("notes.md", "csv").contains("must end in .csv"));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(m_desk.path("own.png"), m_desk.path("link.png")));
        QVERIFY(why("link.png").contains("used by"));
#endif
    }

    void anUnchangedFileIsLeftAlone()
    {
        m_desk.write(openedOf(bankedLoop), "same.glb");
        QFile file(m_desk.path("same.glb"));
        const QDateTime past = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(file.open(QIODevice::Append)
                && file.setFileTime(past, QFile::FileModificationTime));
        file.close();
        m_desk.write(openedOf(bankedLoop), "same.glb");
        QCOMPARE(QFileInfo(file.fileName()).lastModified(), past);
    }

    void aLevelIsOnlyUpdated()
    {
        m_desk.put("level.tscn", foreignLevel);
        Result<OpenedScene> opened = openSceneFile(m_desk.path("level.tscn"));
        VERIFY_OK(opened);
        QVERIFY(errorOf(m_desk.prepare(*opened, "level.tscn", {}, "csv")).contains("--force"));
        for (const char* format : {"godot", "godot3"})
            QVERIFY(
                errorOf(m_desk.prepare(*opened, "level.tscn", {}, format)).contains("--update"));
        QVERIFY(errorOf(m_desk.prepare(*opened, "level.tscn", {{"force", "true"}}))
                    .contains("--update"));
        VERIFY_OK(m_desk.prepare(*opened, "level.tscn", {}, {}, {.force = true}));
        m_desk.write(*opened, "level.tscn", {{"update", "true"}});
        QCOMPARE(m_desk.bytes("level.tscn"), foreignLevel);

        m_desk.write(*opened, "ours.tscn");
        VERIFY_OK(m_desk.prepare(*opened, "ours.tscn"));
    }

    void everyPublicFileGivesItsPaths_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        QFile list(publicFile("expected.json"));
        if (list.fileName().isEmpty() || !list.open(QIODevice::ReadOnly))
            QSKIP("The public sample files are not at $CAMBER_PUBLIC_DATA.");
        for (const QJsonValue entry : QJsonDocument::fromJson(list.readAll()).array())
            QTest::newRow(qPrintable(entry["file"].toString())) << entry.toObject();
    }
    void everyPublicFileGivesItsPaths()
    {
        QFETCH(const QJsonObject, entry);
        const Result<OpenedScene> opened = openSceneFile(publicFile(entry["file"].toString()));
        VERIFY_OK(opened);
        // The figures of an isometric map are unprojected. Its tiles are as wide as they are high.
        Transform unproject = Transform::Identity();
        const bool isometric = entry["orientation"] == "isometric";
        if (isometric)
            unproject.linear() << 1, 1, 0, -1, 1, 0, 0, 0, 1;
        std::vector<Curve3D> curves;
        for (const NodeId id : pathsIn(opened->scene)) {
            Path path{.curve = worldCurve(*opened, id)};
            transformPath(path, unproject);
            curves.push_back(path.curve);
        }
        for (const QJsonValue wanted : entry["paths"].toArray()) {
            const double length = wanted["length"].toDouble();
            const auto found = std::ranges::find_if(curves, [&](const Curve3D& curve) {
                const bool placed =
                    isometric || curve.pointCount() == 0
                    || (curve.point(0).position - vectorOf(wanted["first_point"])).norm() < 0.01;
                return placed && curve.closed() == wanted["closed"].toBool()
                       && std::abs(BakedCurve3D(curve).length() - length) <= 1e-3 * length;
            });
            QVERIFY2(found != curves.end(), qPrintable(wanted["name"].toString()));
            curves.erase(found);
        }
        // Basic shapes of a drawing are paths too, which the list only counts.
        QVERIFY(curves.empty() || !entry["other_shapes"].toObject().isEmpty());
    }
};

CAMBER_TEST(TestFormatTable)
#include "test_format_table.moc"
