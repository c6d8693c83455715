#include "core/formats/drawings/svg.h"
#include "core/formats/levels/tiled/tiled.h"
#include "core/formats/lists/point_lists.h"
#include "tests/formats/scratch_files.h"
#include "tests/imports/imported.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace camber;
using namespace camber::test;

namespace {

QJsonArray publicList(const QString& name)
{
    return QJsonDocument::fromJson(contentsOf(publicFile(name))).array();
}

} // namespace

class TestPublicPaths : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (publicFile("expected.json").isEmpty())
            QSKIP("The sample files are absent. Set CAMBER_PUBLIC_DATA.");
    }

    void files_data()
    {
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonValue entry : publicList("expected.json")) {
            if (!entry["file"].toString().startsWith("godot"))
                QTest::newRow(qPrintable(entry["file"].toString())) << entry.toObject();
        }
    }

    void files()
    {
        QFETCH(const QJsonObject, expected);
        const QString name = expected["file"].toString();
        QByteArray bytes = contentsOf(publicFile(name));
        // The figures for an isometric map are unprojected.
        bytes.replace("\"isometric\"", "\"orthogonal\"");
        const Importer importer = name.endsWith(".svg")   ? importSvg
                                  : name.endsWith(".csv") ? importCsv
                                                          : importTiled;
        const Imported file(importer, bytes, {}, publicFile(name));
        VERIFY_IMPORTED(file);
        const QJsonArray paths = expected["paths"].toArray();
        qsizetype count = paths.size();
        for (const QJsonValue shapes : expected["other_shapes"].toObject())
            count += shapes.toInt();
        QCOMPARE(std::ssize(file.paths), count);

        // Basic shapes, which have no figures, may come between the paths.
        int next = 0;
        double worst = 0;
        for (const QJsonValue path : paths) {
            const Vec3 first(path["first_point"][0].toDouble(), path["first_point"][1].toDouble(),
                             0);
            while (next < count && (file.point(0, next) - first).norm() > 1e-4)
                ++next;
            QVERIFY2(next < count, qPrintable(path["name"].toString()));
            QCOMPARE(file.curve(next).closed(), path["closed"].toBool());
            worst = std::max(worst, std::abs(file.length(next) / path["length"].toDouble() - 1));
            if (path["arcs"].toInt() == 0
                && (importer != importSvg || path["closing_gap"].isUndefined()))
                QCOMPARE(file.curve(next).pointCount(), path["points"].toInt());
            ++next;
        }
        qInfo("Lengths are within %.2g %%", 100 * worst);
        QVERIFY(worst < 0.001);
    }

    void publishedSvgLengths()
    {
        const QJsonArray cases = publicList("conformance/svg_path_lengths.json");
        QVERIFY(!cases.isEmpty());
        for (const QJsonValue each : cases) {
            const Imported svg(importSvg,
                               "<svg><path d='" + each["d"].toString().toUtf8() + "'/></svg>");
            VERIFY_IMPORTED(svg);
            COMPARE_NEAR(svg.totalLength(), each["published_length"].toDouble(),
                         each["tolerance"].toDouble());
        }
    }
};

CAMBER_TEST(TestPublicPaths)
#include "test_public_paths.moc"
