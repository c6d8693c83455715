#include "core/formats/files/scene_files.h"
#include "tests/app/guarded_editor.h"
#include "tests/app/program.h"

namespace camber {

using namespace test;

/// A save writes what the user changed onto what is on disk, and nothing is replaced unasked.
class TestSaving : public QObject {
    Q_OBJECT

    static QByteArray curveOf(int length)
    {
        return QString("_data = {\n\"points\": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, "
                       "0, 0, 0, 0, "
                       "%1, 0, 0),\n\"tilts\": PackedFloat32Array(0, 0)\n}\npoint_count = 2\n")
            .arg(length)
            .toUtf8();
    }

    /// A Godot scene with straight paths of these names and lengths.
    static QByteArray levelOf(const std::vector<std::pair<QByteArray, int>>& paths,
                              const QByteArray& links = "", const QByteArray& more = "")
    {
        QByteArray curves;
        QByteArray nodes;
        for (const auto& [name, length] : paths) {
            curves += "\n[sub_resource type=\"Curve3D\" id=\"" + name.toLower() + "\"]\n"
                      + curveOf(length);
            nodes += "\n[node name=\"" + name
                     + "\" type=\"Path3D\" parent=\".\"]\ncurve = SubResource(\"" + name.toLower()
                     + "\")\n";
        }
        return "[gd_scene format=3 uid=\"uid://b3level1\"]\n" + links + curves
               + "\n[node name=\"Level\" type=\"Node3D\"]\n" + nodes + more;
    }

    static QByteArray linkTo(const QByteArray& type, const QByteArray& file)
    {
        return "\n[ext_resource type=\"" + type + "\" path=\"res://" + file + "\" id=\"1\"]\n";
    }

    /// "Name length" for each path of a file, in order.
    static QString pathsIn(const QString& file)
    {
        const Result<OpenedScene> opened = openSceneFile(file);
        if (!opened)
            return QString::fromStdString(opened.error().message.english());
        QStringList paths;
        opened->scene.forEach([&](const Node& node) {
            if (const Path* path = node.as<Path>())
                paths << QString("%1 %2")
                             .arg(node.name.c_str())
                             .arg(path->curve.point(1).position.x());
        });
        return paths.join(", ");
    }

    static QByteArray railExportingTo(const QByteArray& file, int length)
    {
        return R"({"format": "camber", "version": 1, "exports": [{"file": ")" + file
               + R"("}], "nodes": [{"type": "Path3D",
            "name": "Rail", "points": [{"position": [0, 0, 0]}, {"position": [)"
               + QByteArray::number(length) + ", 0, 0]}]}]}";
    }

private slots:
    /// A QA session watches no files, so only the save itself can notice these.
    void outsideChangesAreNoticedWhenSaving()
    {
        const Sandbox box;
        const auto resource = [](int length) {
            return "[gd_resource type=\"Curve3D\" format=3]\n\n[resource]\n" + curveOf(length);
        };
        const auto level = [](int length) {
            return levelOf(
                {{"Mine", 5}, {"Theirs", length}},
                linkTo("PackedScene", "lift.tscn")
                    + linkTo("Curve3D", "arc.tres").replace("\"1\"", "\"2\""),
                "\n[node name=\"Lift\" parent=\".\" instance=ExtResource(\"1\")]\n"
                "\n[node name=\"Arc\" type=\"Path3D\" parent=\".\"]\ncurve = ExtResource(\"2\")\n");
        };
        box.write("level.tscn", level(1));
        box.write("lift.tscn", levelOf({{"Shaft", 2}}).replace("b3level1", "b3lift"));
        box.write("arc.tres", resource(3));
        qa::Session session(QDir(box.folder()), QDir(box.folder()));
        QCOMPARE(perform(session, "open level.tscn\nset Mine point.1.position 7,0,0\nselect "
                                  "Mine\naction edit.toggle-visible"),
                 "");

        box.write("level.tscn", level(10));
        box.write("lift.tscn", levelOf({{"Shaft", 20}}).replace("b3level1", "b3lift"));
        box.write("arc.tres", resource(30));
        box.write(
            "level.tscn.camber",
            R"({"format": "camber", "version": 1, "nodes": [], "exports": [{"file": "theirs.json"}]})");
        QCOMPARE(perform(session,
                         "action file.save\nexpect-editor modified false\nexpect Shaft length 20"),
                 "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "Mine 7, Theirs 10, Shaft 20, Arc 30");
        QVERIFY(!box.read("level.tscn").contains("editable")
                && box.read("level.tscn").contains("ExtResource(\"2\")"));
        QVERIFY(box.read("level.tscn.camber").contains("theirs.json"));

        // Undoing the step that brought their changes in does not take those out of the file.
        QCOMPARE(perform(session, "action edit.undo\nexpect Theirs length 1\naction file.save"),
                 "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "Mine 7, Theirs 10, Shaft 20, Arc 30");
    }

    void aConflictIsAskedAbout()
    {
        const Sandbox box;
        box.write("level.tscn", levelOf({{"A", 1}, {"B", 2}}));
        qa::Session session(QDir(box.folder()), QDir(box.folder()));
        QCOMPARE(perform(session, "open level.tscn\nset A point.1.position 7,0,0"), "");
        box.write("level.tscn", levelOf({{"A", 10}, {"B", 20}}));
        QCOMPARE(
            perform(session,
                    "action file.save\nexpect-editor dialog contains \"• A\"\nclick widget Cancel"),
            "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "A 10, B 20");
        QCOMPARE(perform(session, "action file.save\nclick widget Overwrite"), "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "A 7, B 20");
    }

    void nodesKeepTheirIdentityThroughAReload()
    {
        const Sandbox box;
        box.write("level.tscn", levelOf({{"Old", 1}}));
        GuardedEditor editor(box.folder());
        QCOMPARE(editor.steps("open level.tscn\nset Old name Renamed"), "");
        box.write("level.tscn", levelOf({{"Old", 10}, {"Rail", 2}, {"Spare", 3}}));
        QTRY_COMPARE_WITH_TIMEOUT(editor.steps("expect Renamed length 10"), "", 30'000);
        QCOMPARE(editor.steps("expect-editor modified true\nset Rail name Track\nselect "
                              "Spare\naction edit.delete\naction file.save"),
                 "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "Renamed 10, Track 2");
    }

    void nodesKeepTheirIdentityThroughRecovery()
    {
        const Sandbox box;
        box.write("level.tscn", levelOf({{"Rail", 1}, {"Spare", 2}, {"Third", 3}}));
        {
            GuardedEditor editor(box.folder());
            QCOMPARE(editor.steps(
                         "open level.tscn\nset Rail name Track\nselect Spare\naction edit.delete"),
                     "");
            QTRY_COMPARE_WITH_TIMEOUT(copiesUnder(box.folder()), 1, 60'000);
        }
        box.write("level.tscn", levelOf({{"Rail", 10}, {"Spare", 2}, {"Third", 3}, {"New", 4}}));
        GuardedEditor next(box.folder());
        next.recovery.offerLeftovers();
        QCOMPARE(next.steps("click widget Recover\nset Third name Last\naction "
                            "file.save\nexpect-editor modified false"),
                 "");
        QCOMPARE(pathsIn(box.path("level.tscn")), "Track 10, Last 3, New 4");
    }

    void saveAsCopiesALevelButNotItsUid()
    {
        const Sandbox box;
        const QByteArray level = levelOf({{"Rail", 1}, {"Spare", 2}}, "",
                                         "\n[node name=\"Clock\" type=\"Timer\" parent=\".\"]\n");
        box.write("level.tscn", level);
        qa::Session session(QDir(box.folder()), QDir(box.folder()));
        QCOMPARE(perform(session, "open level.tscn\nsave copy.tscn\nset Rail name Track\nselect "
                                  "Spare\naction edit.delete\naction file.save"),
                 "");
        QCOMPARE(pathsIn(box.path("copy.tscn")), "Track 1");
        QVERIFY(box.read("copy.tscn").contains("Clock")
                && !box.read("copy.tscn").contains("uid://"));
        QCOMPARE(box.read("level.tscn"), level);
    }

    void howALevelIsShownIsSavedBesideIt()
    {
        const Sandbox box;
        box.write("rock.obj", "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n");
        const QByteArray level = levelOf({{"Rail", 1}}, linkTo("ArrayMesh", "rock.obj"),
                                         "\n[node name=\"Rock\" type=\"MeshInstance3D\" "
                                         "parent=\".\"]\nmesh = ExtResource(\"1\")\n");
        box.write("level.tscn", level);
        qa::Session session(QDir(box.folder()), QDir(box.folder()));
        QCOMPARE(perform(session, "open level.tscn\nselect Rail\naction edit.toggle-visible\nset "
                                  "Rock locked false\nset Rock unitScale 3"),
                 "");
        QVERIFY(perform(session, "set Rock position 1,0,0").contains("belongs to the level"));
        QCOMPARE(
            perform(
                session,
                "action file.save\nreopen\nexpect Rock unitScale 3\nexpect Rock position 0,0,0\n"
                "expect Rail editorVisibility Hidden\nexpect Rail visible true"),
            "");
        QCOMPARE(box.read("level.tscn"), level);
    }

    void aDeletedFileIsShownAndItsFolderWatchedAgain()
    {
        const Sandbox box;
        QVERIFY(QDir(box.folder()).mkdir("levels"));
        box.write("levels/a.tscn", levelOf({{"Rail", 1}}));
        GuardedEditor editor(box.folder());
        QCOMPARE(editor.steps("open levels/a.tscn"), "");
        QVERIFY(QDir(box.path("levels")).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(editor.session.tab().caption().contains("deleted"), 30'000);
        QCOMPARE(
            editor.steps(
                "action file.close\nexpect-editor dialog contains deleted\nclick widget Cancel"),
            "");

        QVERIFY(QDir(box.folder()).mkdir("levels"));
        for (const int length : {20, 300}) {
            box.write("levels/a.tscn", levelOf({{"Rail", length}}));
            QTRY_COMPARE_WITH_TIMEOUT(editor.steps("expect Rail length " + std::to_string(length)),
                                      "", 30'000);
        }
        QVERIFY(!editor.session.tab().caption().contains("deleted"));
        QCOMPARE(editor.steps("expect-editor modified false"), "");
    }

    void aFailedWriteGivesItsCause()
    {
#ifndef Q_OS_LINUX
        QSKIP("This needs prlimit.");
#endif
        const Sandbox box;
        box.write("a.camber.json", railExportingTo("a.csv", 500));
        box.write("a.csv", "node,distance,time,x,y,z\n");
        QProcess limited;
        limited.setWorkingDirectory(box.folder());
        limited.start("prlimit",
                      {"--fsize=1000", CAMBER_PROGRAM, "convert", "a.camber.json", "a.csv"});
        QVERIFY(limited.waitForFinished() && limited.exitStatus() == QProcess::NormalExit);
        QCOMPARE(limited.exitCode(), 2);
        QVERIFY(limited.readAllStandardError().contains(qt_error_string(EFBIG).toUtf8()));
        QCOMPARE(box.read("a.csv"), "node,distance,time,x,y,z\n");
    }

    void aTargetReplacesOnlyItsOwnFile_data()
    {
        QTest::addColumn<QByteArray>("file");
        for (const char* file : {"a.json", "a.csv", "a.svg", "a.tmx", "a.tmj", "a.glb", "a.gltf",
                                 "a.tscn", "a.tres", "b.camber.json"})
            QTest::newRow(file) << QByteArray(file);
    }
    void aTargetReplacesOnlyItsOwnFile()
    {
        QFETCH(QByteArray, file);
        const Sandbox box;
        const QStringList home{"XDG_DATA_HOME=" + box.path("data")};
        QByteArray last;
        for (const int length : {5, 8}) {
            box.write("a.camber.json", railExportingTo(file, length));
            const Outcome outcome = box.run("export a.camber.json", home);
            QVERIFY2(outcome.code == 0, qPrintable(outcome.err));
            QVERIFY(std::exchange(last, box.read(file)) != box.read(file));
        }
        const QByteArray theirs = R"({"name": "my-game"})";
        box.write(file, theirs);
        const Outcome refused = box.run("export a.camber.json", home);
        QVERIFY2(refused.code == 2 && refused.err.contains(file), qPrintable(refused.err));
        QCOMPARE(box.read(file), theirs);
    }

    void agreeingIsForOneFile()
    {
        const Sandbox box;
        box.write("a.camber.json", railExportingTo("package.json", 5));
        box.write("package.json", "{}");
        QCOMPARE(box.run("export a.camber.json --replace other.json").code, 2);
        QCOMPARE(box.read("package.json"), "{}");
        QCOMPARE(box.run("export a.camber.json --replace package.json").code, 0);
        QCOMPARE(pathsIn(box.path("package.json")), "Rail 5");
    }

    void noExportReplacesAMapWithItsPaths()
    {
        const Sandbox box;
        const QByteArray map = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32">
<layer id="1" name="Floor" width="2" height="1"><data encoding="csv">1,2</data></layer></map>)";
        box.write("a.camber.json", railExportingTo("map.tmx", 5));
        box.write("map.tmx", map);
        for (const char* command :
             {"convert a.camber.json map.tmx", "convert a.camber.json map.tmx --format csv",
              "export a.camber.json --replace map.tmx"}) {
            QCOMPARE(box.run(command).code, 2);
            QCOMPARE(box.read("map.tmx"), map);
        }
        QCOMPARE(box.run("convert a.camber.json map.tmx --force").code, 0);
        QVERIFY(box.read("map.tmx").contains("polyline"));
    }
};

CAMBER_TEST(TestSaving)

} // namespace camber

#include "test_saving.moc"
