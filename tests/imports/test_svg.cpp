#include "core/formats/drawings/svg.h"
#include "tests/imports/imported.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace camber;
using namespace camber::test;

namespace {

Imported drawing(const QByteArray& body, const QByteArray& prologue = {})
{
    return {importSvg, prologue
                           + "<svg xmlns='http://www.w3.org/2000/svg' width='10cm' "
                             "viewBox='0 0 200 100'>\n"
                           + body + "</svg>"};
}

} // namespace

class TestSvg : public QObject {
    Q_OBJECT

private slots:
    void shapes_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<double>("length");
        QTest::addColumn<double>("x"); // Of the place a quarter of the way along.
        QTest::addColumn<double>("y");
        const auto row = [](const char* name, const char* body, double length, double x, double y) {
            QTest::newRow(name) << body << length << x << y;
        };
        const double pi = std::numbers::pi;
        const double r = 10 / std::numbers::sqrt2;
        row("packed numbers", "<path d='M.5.5l3-4+3e0-.4E1'/>", 10, 2, -1.5);
        row("lines after a move", "<path d='m1,1 8,0 0,8'/>", 16, 5, 1);
        row("packed flags", "<path d='M0 0a10 10 0 0120 0'/>", 10 * pi, 10 - r, -r);
        row("anticlockwise arc", "<path d='M0 0A10 10 0 0 0 20 0'/>", 10 * pi, 10 - r, r);
        row("radii too small", "<path d='M0 0A1 -1 0 0 1 20 0'/>", 10 * pi, 10 - r, -r);
        row("small arc", "<path d='M10 0A10 10 0 0 1 0 10'/>", 5 * pi, 9.2388, 3.8268);
        row("large arc", "<path d='M10 0A10 10 0 1 0 0 10'/>", 15 * pi, 3.8268, -9.2388);
        row("turned ellipse", "<path d='M0-20A20 10 90 0 1 0 20A20 10 90 0 1 0-20z'/>", 96.8845, 10,
            0);
        row("arc of no radius", "<path d='M0 0A0 5 0 0 1 8 0'/>", 8, 2, 0);
        row("one closed cubic", "<path d='M0 0C8 0 8 0 0 0z'/>", 12, 3, 0);
        row("rectangle", "<rect x='1' y='2' width='10' height='10'/>", 40, 11, 2);
        row("rounded", "<rect width='10' height='10' ry='2'/>", 24 + 4 * pi, 10, 2);
        row("over-rounded", "<rect width='10' height='10' rx='90'/>", 10 * pi, 10, 5);
        row("circle", "<circle cx='5' r='10'/>", 20 * pi, 5, 10);
        row("ellipse", "<ellipse rx='20' ry='10'/>", 96.8845, 0, 10);
        row("polygon", "<polygon points='0,0 3 0,3 4'/>", 12, 3, 0);
        row("polyline", "<polyline points='0,0 4,0 4,4'/>", 8, 2, 0);
        row("units", "<line x1='25.4mm' x2='2in' y1='12pt' y2='1em'/>", 96, 120, 16);
        row("percentages", "<line x2='50%' y1='10%' y2='10%'/>", 100, 25, 10);
        row("nested transforms",
            "<g transform='translate(5) scale(2,3)'><path d='M0 0h4' "
            "transform='rotate(90,1,0)'/></g>",
            12, 7, 0);
        row("skew", "<path d='M0 0v4' transform='skewX(45)'/>", 4 * std::numbers::sqrt2, 1, 1);
        row("CSS",
            "<style>/* a { */ .b, .a { transform: rotate(.25turn) }</style><path class='z a' "
            "style='transform-origin: center' d='M100 50h8'/>",
            8, 100, 52);
        row("CSS geometry", "<circle cx='9' r='1' style='R: 10px; cx: calc(2px + 6px / 2)'/>",
            20 * pi, 5, 10);
        row("CSS geometry from a sheet",
            "<style>rect { x: 1px; y: 2%; width: 5%; height: 10px }</style><rect width='99'/>", 40,
            11, 2);
        row("CSS path data", "<style>path { d: path('M0 0 \\\nh8') }</style><path d='M0 0v1'/>", 8,
            2, 0);
        row("CSS does not move a line", "<line x2='8' style='x2: 99px' rotate='30'/>", 8, 2, 0);
        row("variables",
            "<style>:root { --a: 5px } g { --r: calc(2 * var(--a)) }</style>"
            "<g><circle style='r: var(--r); cx: var(--none, 5px)'/></g>",
            20 * pi, 5, 10);
        row("fill box",
            "<path d='M20 50H60' style='transform-box: fill-box; transform-origin: center; "
            "transform: rotate(90deg)'/>",
            40, 40, 40);
        row("fill box's own corner and size",
            "<path d='M20 50h40' style='transform-box: fill-box; transform: translate(50%) "
            "scale(2)'/>",
            80, 60, 50);
        // The half circle's box is 20 by 10, although its handles reach further.
        row("fill box of a group",
            "<g style='transform-box: fill-box; transform-origin: right bottom; rotate: 180deg'>"
            "<path d='M0 0A10 10 0 0 0 20 0' transform='translate(5)'/></g>",
            10 * pi, 35 + r, 20 - r);
        row("stroke box",
            "<path d='M10 10h8' stroke='red' stroke-width='4' "
            "style='transform-box: stroke-box; scale: 2'/>",
            16, 16, 12);
        row("separate transforms",
            "<path d='M0 0h4' style='transform: translateX(1px); scale: 2; rotate: 90deg; "
            "translate: 10px 20px'/>",
            8, 10, 24);
        row("transforms in depth",
            "<path d='M0 0h8' style='transform: translate3d(1px, 2px, 3px) rotateZ(90deg) "
            "rotateY(60deg)'/>",
            4, 1, 3);
        row("inner viewport",
            "<svg x='10' width='40' height='20' viewBox='1 1 2 2'>"
            "<path d='M1 1h2'/></svg>",
            20, 25, 0);
        row("stretched",
            "<svg width='40' height='20' viewBox='0 0 2 2' preserveAspectRatio='none'>"
            "<path d='M0 1h2'/></svg>",
            40, 10, 10);
        row("symbol",
            "<use xlink:href='#s' x='3' width='8' height='8' transform='scale(2)'/>"
            "<symbol id='s' viewBox='0 0 1 1'><path d='M0 0h1'/></symbol>",
            16, 10, 0);
        row("switch",
            "<switch><foreignObject requiredExtensions='x'/><path d='M0 0h4'/>"
            "<path d='M0 0h9'/></switch>",
            4, 1, 0);
    }

    void shapes()
    {
        QFETCH(QString, body);
        QFETCH(double, length);
        QFETCH(double, x);
        QFETCH(double, y);
        const Imported svg = drawing(body.toUtf8());
        VERIFY_IMPORTED(svg);
        QCOMPARE(svg.paths.size(), 1U);
        COMPARE_NEAR(svg.length(), length, 2e-4 * length);
        COMPARE_NEAR(BakedCurve3D(svg.curve()).sample(svg.length() / 4), Vec3(x, y, 0), 0.005);
    }

    void subpathsGroupsAndNames()
    {
        const Imported svg = drawing(
            "<style>.off{display:none} #lit{display:inline}</style>"
            "<g id='g1' inkscape:label='Cave/2' class='off'><path id='p' d='M0 0h4v3zl0 9M7 "
            "7'/></g>"
            "<g visibility='hidden'><circle r='1' stroke='red'/>"
            "<path id='lit' class='off' visibility='visible' stroke='#000' d='M0 0h1'/></g>"
            "<g id='empty'><text>Hi</text></g><clipPath><rect width='1' height='1'/></clipPath>");
        QCOMPARE(svg.names(), QStringList({"Cave_2/p#1", "Cave_2/p#2", "Circle", "lit"}));
        QVERIFY(svg.curve(0).closed() && !svg.curve(1).closed());
        QCOMPARE(svg.point(1, 1), Vec3(0, 9, 0));
        QVERIFY(!svg.scene.node(svg.node(0).parent).visible);
        QVERIFY(!svg.node(2).visible && svg.node(3).visible);
        QCOMPARE(svg.curve(2).pointCount(), 4);
        QVERIFY(svg.node(2).as<Path>()->color == Color::rgb(0xff0000));
        QVERIFY(svg.node(3).as<Path>()->color == Path().color);
        QVERIFY(svg.curve(2).bakeInterval() < 0.2);
        VERIFY_SAYS(svg.warnings, "Renamed");
        VERIFY_SAYS(svg.warnings, "\"text\"");
        VERIFY_SAYS(svg.warnings, "clips and markers: 1.");
    }

    void theCascadeChoosesAsABrowserDoes_data()
    {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<QString>("radii");
        const auto row = [](const char* sheet, const char* radii) {
            QTest::newRow(sheet) << sheet << radii;
        };
        row("* { r: 2px }", "2 2 2 5");
        row("g circle { r: 2px } svg > circle { r: 3px }", "3 2 2 5");
        row(".a.b { r: 2px } .a { r: 3px } circle { r: 4px }", "3 2 4 5");
        row("#c { r: 2px } g circle.b { r: 3px }", "1 3 2 5");
        row("circle { r: 2px !important } #c { r: 3px }", "2 2 2 2");
        row(".b + circle, [class='a'] { r: 2px }", "2 1 2 5");
        row("g :nth-child(2n+1) { r: 2px } circle:last-of-type { r: 3px }", "3 2 1 5");
        row("circle:not(.a) { r: 2px } circle:hover { r: 3px }", "1 1 2 5");
        row("@media print { * { r: 2px } } @media screen { #c { r: 3px } }", "1 1 3 5");
        row("g { r: 7px } #c { r: inherit }", "1 1 7 5");
    }

    void theCascadeChoosesAsABrowserDoes()
    {
        QFETCH(QString, sheet);
        QFETCH(QString, radii);
        const Imported svg =
            drawing("<circle class='a' r='1'/><g><circle class='b a' r='1'/><circle id='c' r='1'/>"
                    "<circle r='1' style='/* ; */ r: 5px'/></g><style>"
                    + sheet.toUtf8() + "</style>");
        QCOMPARE(svg.warnings, QString());
        QStringList found;
        for (int i = 0; i < 4; ++i)
            found << QString::number(svg.point(0, i).x());
        QCOMPARE(found.join(' '), radii);
    }

    void rulesThatAreNotFollowedAreNamed()
    {
        const QByteArray circle = "</style><circle r='1'/>";
        VERIFY_SAYS(drawing("<style>g:has(a) { r: 2px }" + circle).warnings, "g:has(a)");
        VERIFY_SAYS(drawing("<style>@media (min-width: 9px) { * { r: 2px } }" + circle).warnings,
                    "min-width");
        VERIFY_SAYS(drawing("<circle r='1'><animate attributeName='r'/></circle>").warnings,
                    "\"animate\"");
    }

    void strokesMayBeWrittenAsRgb()
    {
        const Imported svg = drawing("<path style='stroke:rgb(255, 100%,0)' d='M0 0h1'/>");
        QVERIFY(svg.node().as<Path>()->color == Color::rgb(0xffff00));
    }

    void faultsAreNamed_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("words");
        QTest::newRow("path data") << "<path d='M0 0 L5 NaN'/>" << "\"L5 NaN\"";
        QTest::newRow("no move") << "<path d='L5 5'/>" << "\"L5 5\"";
        QTest::newRow("after a close") << "<path d='M0 0h5z 4 4'/>" << "\"4 4\"";
        QTest::newRow("odd points") << "<polyline points='0,0 1,1 2'/>" << "\"2\"";
        QTest::newRow("decimal comma") << "<circle r='1,5'/>" << "\"r\" is \"1,5\"";
        QTest::newRow("transform") << "<path d='M0 0h1' transform='spin(3)'/>" << "spin(3)";
        QTest::newRow("other file") << "<use href='other.svg#a'/>" << "not in the file";
        QTest::newRow("cycle") << "<use id='a' href='#a'/>" << "refers to itself";
    }

    void faultsAreNamed()
    {
        QFETCH(QString, body);
        QFETCH(QString, words);
        const Imported alone = drawing(body.toUtf8());
        QVERIFY2(alone.error.startsWith("2:1: "), qPrintable(alone.error));
        VERIFY_SAYS(alone.error, words);
        const Imported among = drawing(body.toUtf8() + "<path d='M0 0h1'/>");
        VERIFY_IMPORTED(among);
        VERIFY_SAYS(among.warnings, words);
    }

    void refusals()
    {
        VERIFY_SAYS(drawing("<g>").error, "well-formed");
        VERIFY_SAYS(drawing("<path d='M0 0h1e12'/>").error, "Coordinates");
        VERIFY_SAYS(drawing("<path d='M0 0A1e-320 1e300 0 1 1 1e300 1'/>").error, "Coordinates");
        VERIFY_SAYS(drawing(QByteArray("<g>").repeated(300)).error, "nested");
        VERIFY_SAYS(Imported(importSvg, "<html/>").error, "<html>");
        VERIFY_SAYS(Imported(importSvg, "").error, "empty");
        VERIFY_SAYS(drawing("").warnings, "no paths");
        const QByteArray deep = QByteArray("<g id='a'>").repeated(250) + "<circle r='1'/>";
        QCOMPARE(drawing(deep + QByteArray("</g>").repeated(250)).paths.size(), 1U);
    }

    void expansionIsBounded()
    {
        QByteArray uses = "<defs><g id='u0'/>";
        QByteArray tower = "<!DOCTYPE svg [<!ENTITY e0 ''>";
        for (int i = 1; i < 12; ++i) {
            const QByteArray below = QByteArray::number(i - 1);
            const QByteArray own = QByteArray::number(i);
            uses += "<g id='u" + own + "'>"
                    + QByteArray("<use href='#u" + below + "'/>").repeated(9) + "</g>";
            tower += "<!ENTITY e" + own + " '" + QByteArray("&e" + below + ";").repeated(9) + "'>";
        }
        VERIFY_SAYS(drawing(uses + "</defs><use href='#u11'/>").error, "expand too far");
        VERIFY_SAYS(drawing("<desc>&e11;</desc>", tower + "]>").error, "without bound");
        VERIFY_SAYS(drawing("<g id='" + QByteArray("&a;").repeated(20000) + "'/>",
                            "<!DOCTYPE svg [<!ENTITY a '" + QByteArray(4000, 'a') + "'>]>")
                        .error,
                    "without bound");
    }

    void entitiesAreInternalOnly()
    {
        QTemporaryFile outside;
        QVERIFY(outside.open() && outside.write("<path d='M0 0h9'/>") > 0 && outside.flush());
        const Imported svg = drawing("&outside;<path d='&data;'/>",
                                     "<!DOCTYPE svg PUBLIC '-//W3C//DTD SVG 1.1//EN' 'svg11.dtd' ["
                                     "<!ENTITY data \"M0 0h2h2\"><!ENTITY outside SYSTEM '"
                                         + outside.fileName().toUtf8() + "'>]>");
        VERIFY_IMPORTED(svg);
        QCOMPARE(svg.totalLength(), 4.0);
    }

    void encodings()
    {
        const QString text =
            QString::fromUtf8("\r\n<?xml version='1.0' encoding='ISO-8859-1'?>\r\n"
                              "<s:svg xmlns:s='x'><s:path id='Höhe' d='M0 0\r\nh3'/></s:svg>");
        const auto declaring = [&](const char* encoding) {
            return text.trimmed().replace("ISO-8859-1", encoding);
        };
        const QByteArray utf16 = QStringEncoder(
            QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(declaring("UTF-16"));
        for (const QByteArray& bytes :
             {text.toLatin1(), QByteArray("\xEF\xBB\xBF" + declaring("UTF-8").toUtf8()), utf16})
            QCOMPARE(Imported(importSvg, bytes).names(), QStringList{"Höhe"});

        const QByteArray zipped =
            QByteArray::fromHex("1f8b0800000000000203b3292e4bb7b329482cc95048b155f7355030c83057d7b7"
                                "b3d10789030071348d5c1d000000");
        QCOMPARE(Imported(importSvg, zipped).totalLength(), 7.0);
        VERIFY_SAYS(Imported(importSvg, zipped.chopped(12)).error, "cut short");
    }
};

CAMBER_TEST(TestSvg)
#include "test_svg.moc"
