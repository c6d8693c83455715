#include "tests/curve/curve_checks.h"

namespace camber::test {
namespace {

double plainDot(const Vec3& a, const Vec3& b)
{
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
}

/// The definition of the closest offset: every piece in turn, keeping the first of equals.
class Scan {
public:
    explicit Scan(const BakedCurve3D& baked)
    {
        for (int i = 0; i < baked.sampleCount(); ++i)
            m_samples.push_back(baked.sampleAt(i));
    }

    struct Found {
        double offset = 0;
        double squaredDistance = endless;
    };

    [[nodiscard]] Found between(const Vec3& point, double least = 0, double most = endless) const
    {
        Found best;
        for (std::size_t i = 1; i < m_samples.size(); ++i) {
            const BakedSample3D& from = m_samples[i - 1];
            const BakedSample3D& to = m_samples[i];
            if (to.offset < least || from.offset > most)
                continue;
            const double step = to.offset - from.offset;
            const Vec3 along = to.position - from.position;
            const Vec3 toPoint = point - from.position;
            const double fraction =
                std::clamp(plainDot(toPoint, along) / std::max(plainDot(along, along), 1e-300),
                           std::max(0.0, (least - from.offset) / step),
                           std::min(1.0, (most - from.offset) / step));
            const Vec3 gap =
                fraction < 1 ? Vec3(toPoint - along * fraction) : Vec3(point - to.position);
            if (plainDot(gap, gap) < best.squaredDistance)
                best = {fraction < 1 ? from.offset + step * fraction : to.offset,
                        plainDot(gap, gap)};
        }
        return best;
    }

private:
    std::vector<BakedSample3D> m_samples;
};

/// Wanders on a small grid, so that it runs over itself and many distances are exactly equal.
Curve3D gridCurve(Dice& dice)
{
    std::vector<Vec3> positions(2 + dice.below(70), Vec3::Zero());
    for (std::size_t i = 1; i < positions.size(); ++i) {
        positions[i] = positions[i - 1];
        positions[i][dice.below(3)] = dice.below(4);
    }
    Curve3D curve = polyline(positions, dice.oneIn(2));
    curve.setBakeInterval(0.25);
    return curve;
}

} // namespace

class TestClosest : public QObject {
    Q_OBJECT

private slots:
    void theIndexEqualsTheScan()
    {
        for (int seed = 0; seed < 1200; ++seed) {
            Dice dice(seed);
            const Curve3D curve = seed % 4 < 2
                                      ? mixedCurve(dice)
                                      : (seed % 4 == 2 ? gridCurve(dice) : degenerateCurve(dice));
            const BakedCurve3D baked(curve);
            const Scan scan(baked);
            for (const double reach : {0.0, 0.3, 2.0, 4.0, 10.0, 1e3, 1e9, 1e18}) {
                const Vec3 near =
                    baked.sample(dice.between(0, baked.length())) + dice.vector(reach);
                for (const Vec3& point : {near, Vec3((near * 2).array().round() / 2)}) {
                    const double offset = baked.closestOffset(point);
                    QVERIFY2(offset == scan.between(point).offset,
                             qPrintable(QString::number(seed)));
                    COMPARE_NEAR(baked.closestPoint(point),
                                 baked.sample(offset, Interpolation::Linear),
                                 1e-12 * (baked.length() + baked.sample(0).norm()));
                }
            }
        }
    }

    void theHintedQueryEqualsAScanOfItsWindow()
    {
        for (int seed = 0; seed < 1000; ++seed) {
            Dice dice(seed);
            const BakedCurve3D baked(seed % 4 == 0 ? gridCurve(dice) : mixedCurve(dice));
            const double length = baked.length();
            if (length == 0)
                continue;
            const Scan scan(baked);
            for (const double window : {0.0, 0.05, 2.0, 0.3 * length, length}) {
                const Vec3 point = dice.vector(8);
                const double hint = dice.between(0, length);
                double least = endless;
                for (const double lap : {0.0, -length, length}) {
                    if (lap == 0 || baked.closed())
                        least = std::min(
                            least, scan.between(point, hint + lap - window, hint + lap + window)
                                       .squaredDistance);
                }
                const double offset = baked.closestOffset(point, hint, window);
                QVERIFY(
                    std::abs(baked.closed() ? std::remainder(offset - hint, length) : offset - hint)
                    <= window + 1e-9);
                COMPARE_NEAR((baked.sample(offset, Interpolation::Linear) - point).squaredNorm(),
                             least, 1e-9);
            }
            QVERIFY(baked.closestOffset({1, 2, 3}, 0, endless) == baked.closestOffset({1, 2, 3}));
        }
    }

    void duplicatePoints()
    {
        const BakedCurve2D baked(flattened(polyline({{0, 0, 0}, {4, 0, 0}, {4, 0, 0}, {4, 3, 0}})));
        QCOMPARE(baked.length(), 7.0);
        QCOMPARE(baked.closestOffset({6, 1}), 5.0);
        COMPARE_NEAR(baked.closestPoint({6, 1}), Vec2(4, 1), 1e-14);
    }

    void theLastShortInterval()
    {
        Curve2D curve = flattened(polyline({{0, 0, 0}, {10.3, 0, 0}}));
        curve.setBakeInterval(1);
        QCOMPARE(BakedCurve2D(curve).closestOffset({10.2, 2}), 10.2);
    }

    void aPathThatTouchesItself()
    {
        const BakedCurve2D baked(flattened(
            polyline({{0, 0, 0}, {0, 10, 0}, {6, 10, 0}, {6, 5, 0}, {0, 5, 0}, {6, 0, 0}})));
        const double offset = baked.closestOffset({3, 10});
        QVERIFY(offset > baked.pointOffset(1) && offset < baked.pointOffset(2));
        QCOMPARE(baked.closestOffset({0, 5}), 5.0);
        QCOMPARE(baked.closestOffset({0, 5}, 26, 3), 27.0);
    }

    void aHintKeepsToItsBranchOfAFigureOfEight()
    {
        // The crossing is at the seam, and again halfway.
        Curve3D curve;
        curve.setSmoothPoints(
            {{0, 0, 0}, {9, 0, 6}, {9, 0, -6}, {0, 0, 0}, {-9, 0, 6}, {-9, 0, -6}}, true);
        const BakedCurve3D baked(curve);
        double offset = 0;
        for (int step = 1; step < 25 * baked.length(); ++step) {
            const Pose3D guard = followerPose(baked, 0.1 * step, {.hOffset = 0.3});
            offset = baked.closestOffset(guard.position, offset, 2);
            COMPARE_NEAR(std::remainder(offset - 0.1 * step, baked.length()), 0.0, 0.05);
        }
    }

    void numbersThatAreNotFiniteAreHarmless()
    {
        const BakedCurve3D baked(polyline({{0, 0, 0}, {10, 0, 0}}));
        QCOMPARE(baked.closestOffset({3, notANumber, 0}), 3.0);
        QCOMPARE(baked.closestOffset({3, 0, 0}, notANumber, 1), 1.0);
        QCOMPARE(baked.closestOffset({3, 0, 0}, 7, notANumber), 7.0);
        QCOMPARE(baked.closestOffset({3, 0, 0}, 7, -2), 7.0);
        QVERIFY(baked.closestPoint({endless, -endless, 1e300}).allFinite());
    }
};

CAMBER_TEST(TestClosest)

} // namespace camber::test

#include "test_closest.moc"
