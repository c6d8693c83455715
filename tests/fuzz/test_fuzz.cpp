#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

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
