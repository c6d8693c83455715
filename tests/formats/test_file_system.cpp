#include "core/formats/files/asset_nodes.h"
#include "core/formats/files/atomic_file.h"
#include "core/formats/files/export_files.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QThread>

#include <thread>

namespace camber {

using namespace test;

/// What Windows does differently. scripts/try-windows gives it a second drive and a network share.
class TestFileSystem : public QObject {
    Q_OBJECT

    static constexpr bool windows = std::filesystem::path::preferred_separator != '/';
    static constexpr const char* triangle = "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\n";

    static Scene sceneWith(const QString& model)
    {
        Scene scene;
        scene.add(NodeId::Root, nodeForFile(NodeType::Backdrop3D, model));
        return scene;
    }

    static std::size_t modelsLoadedBy(const QString& file)
    {
        const Result<OpenedScene> opened = openSceneFile(file);
        if (!opened)
            return 0;
        return std::ranges::count_if(opened->assets,
                                     [](const auto& entry) { return bool(entry.second.mesh); });
    }

private slots:
    void aFileThatIsHeldOpenIsReplacedOrKeptWhole()
    {
        const ScratchFiles files;
        QFile held(files.write("rail.csv", "old"));
        QVERIFY(held.open(QIODevice::ReadOnly));
        const Result<> written = writeAtomically(held.fileName(), "new");
        QCOMPARE(bool(written), !windows);
        QCOMPARE(files.read("rail.csv"), windows ? "old" : "new");
        QCOMPARE(QDir(files.folder()).entryList(QDir::Files), QStringList{"rail.csv"});
        if (!written)
            QVERIFY(written.error().message.english().find("Another program") != std::string::npos);
    }

    void aFileThatIsHeldForAMomentIsReplaced()
    {
        const ScratchFiles files;
        const QString name = files.write("rail.csv", "old");
        QFile held(name);
        QVERIFY(held.open(QIODevice::ReadOnly));
        const std::jthread scanner([&held] {
            QThread::msleep(100);
            held.close();
        });
        QVERIFY(writeAtomically(name, "new"));
        QCOMPARE(files.read("rail.csv"), "new");
    }

    void savingKeepsTheLetterCaseOnDisk()
    {
        const ScratchFiles files;
        const QString name = files.write("Harbour.camber.json", "old");
        const QString typed = files.path("HARBOUR.camber.json");
        const bool ignoresCase = QFile::exists(typed);
        QCOMPARE(isSameFile(name, typed), ignoresCase);
        QVERIFY(saveSceneFile({}, typed));
        const QStringList names = QDir(files.folder()).entryList(QDir::Files);
        QVERIFY(names.contains("Harbour.camber.json"));
        QCOMPARE(names.size(), ignoresCase ? 1 : 2);
    }

    void aSceneNamesItsAssetsWithForwardSlashes()
    {
        const ScratchFiles files;
        QVERIFY(QDir(files.folder()).mkdir("My Art"));
        const QString model = QDir::toNativeSeparators(files.write("My Art/丘.obj", triangle));
        const QString file = QDir::toNativeSeparators(files.path("level.camber.json"));
        QVERIFY(saveSceneFile(sceneWith(model), file));
        QVERIFY(contentsOf(file).contains("\"My Art/丘.obj\""));
        QVERIFY(!contentsOf(file).contains('\r'));
        QCOMPARE(modelsLoadedBy(file), 1U);
    }

    void anAssetOnAnotherDriveKeepsItsWholeName()
    {
        const QString drive = qEnvironmentVariable("CAMBER_OTHER_DRIVE");
        if (drive.isEmpty())
            QSKIP("CAMBER_OTHER_DRIVE names no folder on a second Windows drive");
        const QTemporaryDir far(QDir(drive).filePath("art-XXXXXX"));
        const QString model = far.filePath("hill.obj");
        QVERIFY(writeAtomically(model, triangle));
        const ScratchFiles files;
        QVERIFY(saveSceneFile(sceneWith(model), files.path("level.camber.json")));
        QVERIFY(files.read("level.camber.json").contains('"' + model.toUtf8() + '"'));
        QCOMPARE(modelsLoadedBy(files.path("level.camber.json")), 1U);
    }

    void aShareIsReadOnlyByASceneThatIsOnIt()
    {
        const QString share = qEnvironmentVariable("CAMBER_SHARE");
        if (share.isEmpty())
            QSKIP("CAMBER_SHARE names no folder on a network share");
        const QTemporaryDir far(share + "/art-XXXXXX");
        const Scene scene = sceneWith(far.filePath("hill.obj"));
        QVERIFY(writeAtomically(far.filePath("hill.obj"), triangle));
        QVERIFY(saveSceneFile(scene, far.filePath("level.camber.json")));
        QVERIFY(contentsOf(far.filePath("level.camber.json")).contains("\"hill.obj\""));
        QCOMPARE(modelsLoadedBy(far.filePath("level.camber.json")), 1U);

        const ScratchFiles files;
        QVERIFY(saveSceneFile(scene, files.path("level.camber.json")));
        const Result<OpenedScene> opened = openSceneFile(files.path("level.camber.json"));
        QVERIFY(opened);
        const std::optional<Error>& refusal = opened->assets.begin()->second.error;
        QVERIFY(refusal && refusal->message.english().find("network share") != std::string::npos);
    }
};

CAMBER_TEST(TestFileSystem)

} // namespace camber

#include "test_file_system.moc"
