#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>

#include <clocale>
#include <vector>

namespace camber::test {
namespace {

std::vector<TestFactory>& factories()
{
    static std::vector<TestFactory> list;
    return list;
}

} // namespace

bool registerTest(TestFactory factory)
{
    factories().push_back(factory);
    return true;
}

int runSuite(int argc, char** argv)
{
    std::setlocale(LC_NUMERIC, "C");
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    const QString only = arguments.value(1).startsWith("Test") ? arguments.takeAt(1) : QString();

    int ran = 0;
    int failed = 0;
    for (const TestFactory factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        const QString name = QString(test->metaObject()->className()).section("::", -1);
        if (!only.isEmpty() && name != only)
            continue;
        ++ran;
        // Skip in init(), never in initTestCase(): Qt 6.4 would then skip the later classes too.
        failed += QTest::qExec(test.get(), arguments) != 0 ? 1 : 0;
    }
    if (ran == 0)
        qWarning("No test class matches");
    return ran > 0 && failed == 0 ? 0 : 1;
}

QString sourceFile(const QString& relativePath)
{
    return QDir::current().absoluteFilePath(relativePath);
}

QString publicFile(const QString& relativePath)
{
    const QString folder = qEnvironmentVariable("CAMBER_PUBLIC_DATA");
    const QFileInfo file(QDir(folder), relativePath);
    return !folder.isEmpty() && file.exists() ? file.absoluteFilePath() : QString();
}

} // namespace camber::test
