// The curves of tests/data/curves, at the tolerances in its FORMAT.md.
#include "tests/curve/curve_checks.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace camber::test {
namespace {

struct Tolerances {
    double length; ///< Relative.
    double origin;
    double rotation;
};

template <class Matrix>
Matrix numbersAt(const QJsonValue& array, int first = 0)
{
    Matrix matrix;
    for (int i = 0; i < matrix.size(); ++i)
        matrix.data()[i] = array[first + i].toDouble(notANumber);
    return matrix;
}

template <class Curve>
Curve curveFrom(const QJsonValue& file)
{
    using Vec = typename Curve::Vec;
    Curve curve;
    for (const QJsonValue point : file["points"].toArray()) {
        curve.addPoint({numbersAt<Vec>(point["position"]), numbersAt<Vec>(point["in"]),
                        numbersAt<Vec>(point["out"])});
        if constexpr (std::is_same_v<Curve, Curve3D>) {
            curve.setPointTilt(curve.pointCount() - 1, point["tilt"].toDouble());
            curve.setUpVectorEnabled(true);
        }
    }
    curve.setClosed(file["closed"].toBool());
    curve.setBakeInterval(file["bake_interval"].toDouble());
    return curve;
}

/// One block of a file, "exact" or "godot", to compare with.
struct Reference {
    QJsonValue file;
    QJsonValue block;
    bool godot;

    [[nodiscard]] bool is(const char* name) const { return file["name"] == name; }
    [[nodiscard]] bool flagged(const char* flag, int i) const
    {
        return file["exact"][flag][i].toBool();
    }
    [[nodiscard]] double ratio(int i) const { return file["ratios"][i].toDouble(); }
    [[nodiscard]] Tolerances tolerances() const
    {
        const bool flat = file["dim"] == 2;
        if (!godot)
            return {1e-6, flat ? 0.02 : 0.0005, 0.1 * oneDegree};
        const bool cornered = file["name"].toString().endsWith("corners");
        return {2e-4, flat ? 0.5 : 0.02, (flat ? 1 : (cornered ? 2.5 : 0.5)) * oneDegree};
    }
};

template <class Baked>
void compareLengthAndClosest(const Baked& baked, const Reference& reference)
{
    using Vec = typename Baked::Vec;
    const double length = reference.block["length"].toDouble();
    COMPARE_NEAR(baked.length(), length, reference.tolerances().length * length + 5e-7);
    for (int i = 0; i < 10; ++i) {
        const auto query = numbersAt<Vec>(reference.file["queries"][i]);
        if (const QJsonValue offset = reference.block["closest_offset"][i]; !offset.isNull()) {
            const double apart = baked.closestOffset(query) - offset.toDouble();
            COMPARE_NEAR(baked.closed() ? std::remainder(apart, length) : apart, 0.0,
                         baked.interval());
            COMPARE_NEAR(baked.closestPoint(query),
                         numbersAt<Vec>(reference.block["closest_point"][i]), baked.interval());
        }
    }
}

void compareGeometry(const BakedCurve3D& baked, const Reference& exact)
{
    for (int i = 0; i < 16; ++i) {
        const double offset = exact.ratio(i) * baked.length();
        COMPARE_NEAR(baked.sample(offset), numbersAt<Vec3>(exact.block["position"][i]), 2e-6);
        if (exact.flagged("near_corner", i))
            continue;
        COMPARE_NEAR(baked.sampleTangent(offset), numbersAt<Vec3>(exact.block["tangent"][i]), 1e-5);
        COMPARE_NEAR(baked.sampleTilt(offset), exact.block["tilt"][i].toDouble(), 1e-5);
        COMPARE_NEAR(baked.sampleUpVector(offset, false), numbersAt<Vec3>(exact.block["up"][i]),
                     0.1 * oneDegree);
    }
}

void compareFollower(const BakedCurve3D& baked, const Reference& reference, RotationMode mode,
                     const QString& variant, int& compared)
{
    const QStringList names = reference.godot ? QStringList{"none", "y", "xy", "oriented", "xyz"}
                                              : QStringList{"none", "y", "xy", "xyz", "oriented"};
    const QJsonValue given = reference.file["variants"][variant];
    const FollowerSettings3D settings = {.rotationMode = mode,
                                         .tiltEnabled = given["tilt_enabled"].toBool(),
                                         .hOffset = given["h_offset"].toDouble(),
                                         .vOffset = given["v_offset"].toDouble()};
    const bool level = mode != RotationMode::None && mode != RotationMode::Oriented;
    if (reference.godot && variant != "plain"
        && (mode == RotationMode::Y || mode == RotationMode::XY))
        return;

    for (int i = 0; i < 16; ++i) {
        const QJsonValue expected =
            reference.block["follow"][names[static_cast<int>(mode)]][variant][i];
        const bool nearCorner = reference.flagged("near_corner", i);
        if (expected.isNull() || (level && reference.flagged("near_vertical", i))
            || (nearCorner && settings.hOffset != 0))
            continue;
        const Pose3D pose = followerPose(baked, reference.ratio(i) * baked.length(), settings);
        COMPARE_NEAR(pose.position, numbersAt<Vec3>(expected), reference.tolerances().origin);
        if (!nearCorner)
            COMPARE_NEAR(turnBetween(pose.basis, numbersAt<Mat3>(expected, 3)), 0.0,
                         reference.tolerances().rotation);
        ++compared;
    }
}

void compareFollower(const BakedCurve2D& baked, const Reference& reference, bool rotates,
                     const QString& variant, int& compared)
{
    const QJsonValue given = reference.file["variants"][variant];
    const FollowerSettings2D settings = {.rotates = rotates,
                                         .hOffset = given["h_offset"].toDouble(),
                                         .vOffset = given["v_offset"].toDouble()};
    for (int i = 0; i < 16; ++i) {
        const QJsonValue expected =
            reference.block["follow"][rotates ? "rotates" : "fixed"][variant][i];
        const bool nearCorner = reference.flagged("near_corner", i);
        if (expected.isNull() || (nearCorner && settings.hOffset != 0))
            continue;
        const Pose2D pose = followerPose(baked, reference.ratio(i) * baked.length(), settings);
        COMPARE_NEAR(pose.position, numbersAt<Vec2>(expected), reference.tolerances().origin);
        const double turn = std::remainder(pose.rotation - expected[2].toDouble(), 360 * oneDegree);
        if (!nearCorner)
            COMPARE_NEAR(turn, 0.0, reference.tolerances().rotation);
        ++compared;
    }
}

} // namespace

class TestReferenceCurves : public QObject {
    Q_OBJECT

private slots:
    void everyMode_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<bool>("godot");
        const QFileInfoList files = QDir(sourceFile("tests/data/curves")).entryInfoList({"*.json"});
        QCOMPARE(files.size(), 18);
        for (const QFileInfo& file : files) {
            QTest::addRow("%s, exact", qPrintable(file.baseName())) << file.filePath() << false;
            QTest::addRow("%s, Godot", qPrintable(file.baseName())) << file.filePath() << true;
        }
    }

    void everyMode()
    {
        QFETCH(QString, path);
        QFETCH(bool, godot);
        QFile text(path);
        QVERIFY(text.open(QIODevice::ReadOnly));
        const QJsonValue file = QJsonDocument::fromJson(text.readAll()).object();
        const Reference reference = {file, file[godot ? "godot" : "exact"], godot};
        const QStringList variants = file["variants"].toObject().keys();

        int compared = 0;
        if (file["dim"] == 2) {
            const BakedCurve2D baked(curveFrom<Curve2D>(file));
            compareLengthAndClosest(baked, reference);
            for (const QString& variant : variants) {
                compareFollower(baked, reference, false, variant, compared);
                compareFollower(baked, reference, true, variant, compared);
            }
            QVERIFY(compared >= 60);
            return;
        }

        const BakedCurve3D baked(curveFrom<Curve3D>(file));
        compareLengthAndClosest(baked, reference);
        if (!godot)
            compareGeometry(baked, reference);
        for (const QString& variant : variants) {
            for (const RotationMode mode : rotationModes)
                compareFollower(baked, reference, mode, variant, compared);
        }
        QVERIFY(compared >= 130);
    }
};

CAMBER_TEST(TestReferenceCurves)

} // namespace camber::test

#include "test_reference_curves.moc"
