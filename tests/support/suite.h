#pragma once

#include <QObject>
#include <QString>
#include <QTest>

#include <cmath>
#include <memory>

namespace camber::test {

using TestFactory = std::unique_ptr<QObject> (*)();

/// Adds a class to this executable's suite. Use CAMBER_TEST.
bool registerTest(TestFactory factory);

/// Runs every class, or only the one named by the first argument; the rest go to Qt Test.
int runSuite(int argc, char** argv);

/// A file in the source tree, which is the working directory of every test.
QString sourceFile(const QString& relativePath);

/// One of the third-party samples that are not shipped with Camber, or "" if they are absent.
/// They are looked for in $CAMBER_PUBLIC_DATA.
QString publicFile(const QString& relativePath);

inline double distanceBetween(double a, double b)
{
    return std::abs(a - b);
}

template <class A, class B>
    requires requires(const A& a, const B& b) { (a - b).norm(); }
double distanceBetween(const A& a, const B& b)
{
    return (a - b).norm();
}

inline QString describe(double value)
{
    return QString::number(value, 'g', 12);
}

template <class Matrix>
    requires requires(const Matrix& matrix) { matrix.eval().data(); }
QString describe(const Matrix& matrix)
{
    const auto& values = matrix.eval();
    QStringList parts;
    for (int i = 0; i < values.size(); ++i)
        parts << describe(values.data()[i]);
    return "(" + parts.join(", ") + ")";
}

template <class A, class B>
bool compareNear(const A& actual, const B& expected, double tolerance, const char* text,
                 const char* file, int line)
{
    const double distance = distanceBetween(actual, expected);
    if (distance <= tolerance)
        return true;
    const QString why = QString("%1 is %2, expected %3: off by %4, allowed %5")
                            .arg(text, describe(actual), describe(expected), describe(distance),
                                 describe(tolerance));
    QTest::qFail(qPrintable(why), file, line);
    return false;
}

} // namespace camber::test

#define CAMBER_TEST(Class)                                                                         \
    [[maybe_unused]] static const bool registered##Class = camber::test::registerTest(             \
        []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Like QCOMPARE, for numbers, vectors and matrices within a distance. NaN always fails.
#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        if (!camber::test::compareNear((actual), (expected), (tolerance), #actual, __FILE__,       \
                                       __LINE__))                                                  \
            return;                                                                                \
    } while (false)
