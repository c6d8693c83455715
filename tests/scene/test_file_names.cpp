#include "core/base/file_names.h"
#include "tests/support/suite.h"

namespace camber {

class TestFileNames : public QObject {
    Q_OBJECT

private slots:
    void namesMeanTheSameOnEverySystem_data()
    {
        for (const char* column : {"folder", "given", "resolved", "saved"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* folder, const char* given, const char* resolved,
                            const char* saved) {
            QTest::addRow("%s in %s", given, folder) << folder << given << resolved << saved;
        };
        row("/game/maps", "../art/hill.png", "/game/art/hill.png", "../art/hill.png");
        row("/", "hill.png", "/hill.png", "hill.png");
        row("/game", "D:/art/hill.png", "D:/art/hill.png", "D:/art/hill.png");
        row("/game", "res://hill.png", "res://hill.png", "res://hill.png");
        row("C:/My Game/maps", "..\\Höhe\\丘.png", "C:/My Game/Höhe/丘.png", "../Höhe/丘.png");
        row("C:/", "hill.png", "C:/hill.png", "hill.png");
        row("C:/game", "../../hill.png", "C:/hill.png", "../hill.png");
        row("C:/game", "c:\\game\\hill.png", "c:/game/hill.png", "hill.png");
        row("C:/game", "D:\\art\\hill.png", "D:/art/hill.png", "D:/art/hill.png");
        row("C:/game", "\\art\\hill.png", "C:/art/hill.png", "../art/hill.png");
        row("//nas/game", "hill.png", "//nas/game/hill.png", "hill.png");
        row("//nas/game/maps", "\\\\NAS\\game\\hill.png", "//NAS/game/hill.png", "../hill.png");

        // A file cannot lead to another share, but its name for one is kept.
        row("//nas/game/maps", "../../../far/x/a", "//nas/game/far/x/a", "../far/x/a");
        for (const char* folder : {"", "/game", "C:/game", "//nas/game"}) {
            row(folder, "\\\\far\\x\\a", "share://far/x/a", "//far/x/a");
            row(folder, "//far/x/a://b", "share://far/x/a://b", "//far/x/a://b");
            row(folder, "\\?\?\\UNC\\far\\x", "share:/?\?/UNC/far/x", "/?\?/UNC/far/x");
        }
    }

    void namesMeanTheSameOnEverySystem()
    {
        QFETCH(QString, folder);
        QFETCH(QString, given);
        QFETCH(QString, resolved);
        QFETCH(QString, saved);
        const std::string name = resolveFileName(given.toStdString(), folder.toStdString());
        QCOMPARE(QString::fromStdString(name), resolved);
        QCOMPARE(QString::fromStdString(relativeFileName(name, folder.toStdString())), saved);
    }
};

CAMBER_TEST(TestFileNames)

} // namespace camber

#include "test_file_names.moc"
