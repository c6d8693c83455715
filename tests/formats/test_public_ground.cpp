#include "core/formats/assets/heightmaps/heightmap_reader.h"
#include "core/formats/assets/models/mesh_reader.h"
#include "core/ground/ground.h"
#include "tests/formats/scratch_files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace camber;
using namespace camber::test;

namespace {

/// Expected heights have seven decimals.
void checkHeightmap(const QString& file, const QJsonObject& expected)
{
    const auto read = readHeightmap(file);
    VERIFY_READ(read);
    const HeightField& field = **read;
    QCOMPARE(field.columns(), expected["width"].toInt());
    QCOMPARE(field.rows(), expected["height"].toInt());
    COMPARE_NEAR(field.storedMin(), expected["min"].toDouble(), 1e-7);
    COMPARE_NEAR(field.storedMax(), expected["max"].toDouble(), 1e-7);
    for (const QJsonValue sample : expected["samples"].toArray()) {
        COMPARE_NEAR(field.stored(sample["column"].toInt(), sample["row"].toInt()),
                     sample["value"].toDouble(), 1e-7);
    }
    std::set<float> distinct;
    for (int i = 0; i < field.columns() * field.rows(); ++i)
        distinct.insert(field.stored(i % field.columns(), i / field.columns()));
    QCOMPARE(std::ssize(distinct), expected["distinct_values"].toInt());
}

/// Expected positions have four decimals.
void checkMesh(const QString& file, const QJsonObject& expected)
{
    const auto mesh = readMesh(file);
    VERIFY_READ(mesh);
    QCOMPARE((*mesh)->triangleCount(), expected["triangles"].toInteger());
    for (int axis = 0; axis < 3; ++axis) {
        COMPARE_NEAR((*mesh)->bounds().min()[axis], expected["bounds_min"][axis].toDouble(), 1e-4);
        COMPARE_NEAR((*mesh)->bounds().max()[axis], expected["bounds_max"][axis].toDouble(), 1e-4);
    }
    Ground ground;
    ground.addMesh(*mesh, Transform::Identity(), INFINITY, 1);
    for (const QJsonValue ray : expected["vertical_rays"].toArray()) {
        Vec3 from(ray["x"].toDouble(), 1000, ray["z"].toDouble());
        for (const QJsonValue height : ray["y_hits_top_first"].toArray()) {
            COMPARE_NEAR(ground.floorAt(from).value_or(NAN), height.toDouble(), 1e-4);
            from.y() = height.toDouble() - 1e-3;
        }
        QVERIFY(!ground.raycast({from, -Vec3::UnitY()}));
    }
}

} // namespace

/// Real files by other people, against values that were worked out without Camber.
class TestPublicGround : public QObject {
    Q_OBJECT

private slots:
    void filesGiveTheExpectedValues_data()
    {
        const QString list = publicFile("expected_terrain.json");
        if (list.isEmpty())
            QSKIP("Set CAMBER_PUBLIC_DATA to the folder of public samples.");
        QTest::addColumn<QJsonObject>("expected");
        for (const QJsonValue entry : QJsonDocument::fromJson(contentsOf(list)).array())
            QTest::newRow(qPrintable(entry["file"].toString())) << entry.toObject();
    }

    void filesGiveTheExpectedValues()
    {
        QFETCH(QJsonObject, expected);
        (expected.contains("triangles") ? checkMesh : checkHeightmap)(
            publicFile(expected["file"].toString()), expected);
    }
};

CAMBER_TEST(TestPublicGround)
#include "test_public_ground.moc"
