#include "tests/imports/played.h"

using namespace camber;
using namespace camber::test;

namespace {

Played animatedDrawing(const QString& body)
{
    return {"a.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 200 100'>"
                         + body.toUtf8() + "</svg>"};
}

/// "time:x,y" for each place that it is to be at.
void comparePlaces(Played& played, const char* node, const QString& places)
{
    VERIFY_PLAYED(played);
    for (const QString& place : places.split(' ')) {
        const QStringList numbers = QString(place).replace(':', ',').split(',');
        COMPARE_NEAR(played.at(numbers[0].toDouble(), node).translation(),
                     Vec3(numbers[1].toDouble(), numbers[2].toDouble(), 0), 0.03);
    }
}

} // namespace

class TestSvgMotion : public QObject {
    Q_OBJECT

private slots:
    void timing_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<bool>("needsKeys");
        QTest::addColumn<QString>("places");
        const auto row = [](const QString& attributes, bool needsKeys, const char* places) {
            QTest::newRow(qPrintable(attributes)) << attributes << needsKeys << places;
        };
        const QString corner = "path='M10 10h20v60' ";
        row(corner + "dur='4s'", false, "0:10,10 0.5:20,10 2:30,30 5:30,70");
        row(corner + "dur='00:04' repeatCount='indefinite'", false, "2:30,30 4.5:20,10");
        row(corner + "dur='4s' begin='-1s' repeatDur='indefinite'", false, "0:30,10 3.5:20,10");
        row(corner + "dur='2000ms' begin='1s' repeatCount='1.5'", true,
            "0.5:10,10 2:30,30 3.25:20,10 5:30,30");
        row(corner + "dur='4' end='1' repeatCount='indefinite'", true, "0.5:20,10 3:30,10");
        row(corner + "dur='2' calcMode='linear'", true, "0.5:20,10 1.5:30,40");
        row(corner
                + "dur='4' calcMode='linear' keyPoints='1;0.25;0.25;1' keyTimes='0;.25;.5;1' "
                  "repeatCount='indefinite'",
            true, "0:30,70 0.5:30,40 1.5:30,10 3:30,40 4.5:30,40");
        // With its handles at thirds of the time, the spline is 3t² - 2t³.
        row(corner + "dur='4' calcMode='spline' keyTimes='0;1' keySplines='.333333 0 .666667 1'",
            true, "1:22.5,10 2:30,30 3:30,57.5");
        row(corner, false, "0:10,10 2:10,10");
        row("path='M0 0h10M50 50v30' dur='4'", true, "0.5:5,0 0.95:9.5,0 1.05:50,50.5 3:50,70");
        row("path='M10 0A10 10 0 0 1-10 0A10 10 0 0 1 10 0z' dur='4' repeatCount='indefinite'",
            false, "1:0,10 3:0,-10 6:-10,0");
        row("values='0,0; 30 0; 30px, 10px;' dur='4'", false, "1:10,0 3.5:30,5");
        row("values='0,0;30,0;30,10' dur='3' calcMode='discrete'", true,
            "0.95:0,0 1:30,0 1.95:30,0 2:30,10 4:30,10");
        row("from='5,5' by='10,0' dur='2'", false, "1:10,5");
        row("to='10,20' dur='2'", false, "1:5,10");
    }

    void timing()
    {
        QFETCH(QString, attributes);
        QFETCH(bool, needsKeys);
        QFETCH(QString, places);
        Played played =
            animatedDrawing("<circle r='2'><animateMotion " + attributes + "/></circle>");
        QCOMPARE(played.warnings, QString());
        QCOMPARE(played.names.contains("Animation"), needsKeys);
        comparePlaces(played, "MotionPath/Follower", places);
    }

    void aStretchedPathKeepsItsTiming()
    {
        Played played =
            animatedDrawing("<g transform='translate(1 2) scale(3 1)'><text id='A'>A"
                            "<animateMotion path='M0 0h10v10h-10z' dur='4'/></text></g>");
        comparePlaces(played, "APath/A", "0.5:16,2 1.5:31,7 2.5:16,12 3.5:1,7");
    }

    void whatMovesIsCarried_data()
    {
        QTest::addColumn<QString>("rotate");
        QTest::addColumn<double>("degrees"); // On the way down.
        QTest::newRow("auto") << "auto" << 90.0;
        QTest::newRow("auto-reverse") << "auto-reverse" << 270.0;
        QTest::newRow("fixed") << "30" << 30.0;
    }

    void whatMovesIsCarried()
    {
        QFETCH(QString, rotate);
        QFETCH(double, degrees);
        Played played =
            animatedDrawing("<g transform='rotate(20) scale(2 -2)'><path id='Car' d='M0 0h4' "
                            "transform='translate(0 1)'/></g>"
                            "<animateMotion href='#Car' dur='2' path='M0 0h10v10' rotate='"
                            + rotate + "'/>");
        VERIFY_PLAYED(played);
        const char* car = "CarPath/Car/Car";
        const Vec2 expected = Eigen::Rotation2Dd(radians(20))
                              * (Vec2(10, 5) + Eigen::Rotation2Dd(radians(degrees)) * Vec2(4, 1))
                                    .cwiseProduct(Vec2(2, -2));
        const Vec3 nose =
            played.at(1.5, car) * played.node(car).as<Path>()->curve.point(1).position;
        COMPARE_NEAR(nose.head<2>(), expected, 1e-6);
    }

    void aDrawnRouteIsOnePath()
    {
        const QString track = "<path id='Track' d='M0 0h40' stroke='red'/>";
        const QString cars =
            "<g id='A'><animateMotion dur='4'><mpath href='#Track'/></animateMotion></g>"
            "<g id='B'><animateMotion dur='2'><mpath xlink:href='#Track'/></animateMotion></g>";
        for (const QString& body :
             QStringList{track + cars, cars + track, "<defs>" + track + "</defs>" + cars}) {
            Played played = animatedDrawing(body);
            QCOMPARE(played.names, QStringList({"Track", "Track/A", "Track/B"}));
            QCOMPARE(played.warnings, QString());
            comparePlaces(played, "Track/B", "1:20,0");
        }
    }

    void motionsNest()
    {
        Played played = animatedDrawing(
            "<g id='Earth'><animateMotion dur='2' path='M0 0h20'/>"
            "<circle id='Moon' r='1'><animateMotion dur='1' path='M0 0v8'/></circle></g>");
        comparePlaces(played, "EarthPath/Earth/Earth/MoonPath/Moon", "0.5:5,4");
    }

    void cssOffsetPaths_data()
    {
        QTest::addColumn<QString>("style");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* style, const char* places) {
            QTest::newRow(style) << style << places;
        };
        row("offset-distance: 25%", "0:30,10 1:30,10");
        row("animation: fade 9s, go 4s linear infinite alternate", "0.5:20,10 6:30,30 7.5:20,10");
        row("animation: 2s cubic-bezier(.333333, 0, .666667, 1) 1s reverse go",
            "0.5:30,70 1.5:30,57.5 4:10,10");
        // "ease" is at 0.8024 half way.
        row("animation-name: go; animation-duration: 2s", "1:30,54.19");
        row("animation: there 2s linear 2", "0.5:30,10 1:30,30 1.5:30,10 3:30,30 5:10,10");
    }

    void cssOffsetPaths()
    {
        QFETCH(QString, style);
        QFETCH(QString, places);
        Played played = animatedDrawing(
            "<style>@keyframes go { to { offset-distance: 100% } } @keyframes fade { to { opacity: "
            "0 } }"
            "@keyframes there { from, to { offset-distance: 0 } 50% { offset-distance: 40px } }"
            "circle { offset-path: path('M10 10h20v60'); "
            + style + " }</style><circle r='2'/>");
        QCOMPARE(played.warnings, QString());
        comparePlaces(played, "MotionPath/Follower", places);
    }

    void faultsAreNamed()
    {
        const auto warningsFor = [](const QString& motion) {
            return animatedDrawing("<circle r='2'><animateMotion " + motion + "</circle>").warnings;
        };
        QVERIFY(warningsFor("path='M0 0h9' dur='soon'/>").contains("\"dur\" is \"soon\""));
        QVERIFY(warningsFor("><mpath href='#gone'/></animateMotion>").contains("#gone"));
        QVERIFY(warningsFor("path='M0 0h9' keyPoints='0;1' keyTimes='0'/>").contains("keyTimes"));
        QVERIFY(warningsFor("path='M0 0h9' dur='1' begin='click'/>").contains("\"click\""));
    }
};

CAMBER_TEST(TestSvgMotion)
#include "test_svg_motion.moc"
