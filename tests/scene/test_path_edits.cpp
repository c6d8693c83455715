#include "core/curve/editing/fitting.h"
#include "core/curve/editing/handles.h"
#include "core/curve/editing/shapes.h"
#include "core/scene/edits/path_edits.h"
#include "tests/support/suite.h"

#include <camber/baked_curve.h>

#include <random>
#include <ranges>

namespace camber {

class TestPathEdits : public QObject {
    Q_OBJECT

    static Path autoPath(std::initializer_list<Vec3> positions)
    {
        Path path;
        for (const Vec3& position : positions)
            insertPoint(path, path.curve.pointCount(),
                        {.position = position, .mode = HandleMode::Auto});
        return path;
    }

    static Path winding()
    {
        return autoPath({{0, 0, 0}, {10, 2, -4}, {18, 0, 6}, {30, 5, 3}, {34, 1, -9}});
    }

    /// The furthest that either curve gets from the other.
    static double separation(Curve3D a, Curve3D b)
    {
        double furthest = 0;
        a.setBakeInterval(0.01);
        b.setBakeInterval(0.01);
        for (int pass = 0; pass < 2; ++pass, std::swap(a, b)) {
            const BakedCurve3D other(b);
            for (int i = 0; i < a.segmentCount() * 40; ++i) {
                const Vec3 place = a.sample(i / 40, i % 40 / 40.0);
                furthest = std::max(furthest, (other.closestPoint(place) - place).norm());
            }
        }
        return furthest;
    }

private slots:
    void autoPointsNeverDoubleBack()
    {
        const Curve3D curve = autoPath({{0, 0, 0}, {20, 0, 0}, {20.5, 0, 0}, {40, 0, 0}}).curve;
        for (int i = 1; i < 3000; ++i)
            QVERIFY(curve.sample(i / 1000, i % 1000 / 1000.0).x()
                    >= curve.sample((i - 1) / 1000, (i - 1) % 1000 / 1000.0).x());
    }

    void pulledHandlesDoNotKnot()
    {
        for (const double sign : {1.0, -1.0}) {
            Curve3D curve;
            for (const double x : {0.0, 5.0, 10.0})
                curve.addPoint({.position = {x, 0, 0}});
            pullHandles(curve, 1, Vec3(2, 1, 0) * sign);
            QCOMPARE(curve.point(1).out, Vec3(2, 1, 0));
            QCOMPARE(curve.point(1).in, Vec3(-2, -1, 0));
        }
    }

    void raisingAPointNeverFlipsUp()
    {
        Path path = autoPath({{0, 0, 0}, {0, 0, -5}, {0, 0, -10}});
        path.curve.setUpVectorEnabled(true);
        BakedCurve3D baked;
        for (int step = 0; step <= 300; ++step) {
            path.curve.setPointPosition(1, {0, step * 0.01, -5});
            refreshAutoAround(path.curve, 1);
            baked.update(path.curve);
            for (int i = 0; i <= 20; ++i) {
                const Vec3 up = baked.sampleUpVector(baked.length() * i / 20);
                QVERIFY(up.y() > 0 && std::abs(up.x()) < 1e-12);
            }
        }
    }

    void bendingPassesThroughTheTarget()
    {
        Path path = winding();
        const Vec3 target = path.curve.sample(1, 0.3) + Vec3(1, 2, -3);
        bendSegment(path.curve, 1, 0.3, {1, 2, -3});
        COMPARE_NEAR(path.curve.sample(1, 0.3), target, 1e-12);
        COMPARE_NEAR(path.curve.point(1).in.normalized(), -path.curve.point(1).out.normalized(),
                     1e-12);
    }

    void dissolvingAnInsertedPointRestoresTheShape()
    {
        for (const bool closed : {false, true}) {
            Path path = winding();
            setClosed(path, closed);
            const Curve3D before = path.curve;
            const int index = splitSegment(path, before.segmentCount() - 1, 0.4);
            dissolvePoints(path, std::array{index});
            QCOMPARE(path.curve.pointCount(), before.pointCount());
            QCOMPARE_LT(separation(path.curve, before), 0.01);
        }
    }

    void simplifyingHoldsItsTolerance()
    {
        Path path;
        for (int i = 0; i < 600; ++i)
            path.curve.addPoint(
                {.position = {i * 0.1, std::sin(i * 0.02) * 3, i > 400 ? (i - 400) * 0.2 : 0}});
        const Curve3D before = path.curve;
        simplifyPath(path, 0.02);
        QCOMPARE_LT(path.curve.pointCount(), 16);
        QCOMPARE_LE(separation(path.curve, before), 0.02);
        int corners = 0;
        for (int i = 0; i < path.curve.pointCount(); ++i)
            corners += path.curve.point(i).position == before.point(400).position ? 1 : 0;
        QCOMPARE(corners, 1);
    }

    void simplifyingKeepsABank()
    {
        Path path = autoPath({{0, 0, 0}, {10, 0, 0}, {20, 0, 0}, {30, 0, 0}, {40, 0, 0}});
        Path flat = path;
        simplifyPath(flat, 0.1);
        QCOMPARE(flat.curve.pointCount(), 2);
        path.curve.setPointTilt(2, 0.5);
        simplifyPath(path, 0.1);
        COMPARE_NEAR(BakedCurve3D(path.curve).sampleTilt(20), 0.5, 1e-9);
    }

    void aShakyStrokeGetsFewPoints()
    {
        std::mt19937 random(2);
        std::uniform_real_distribution<double> shake(-1, 1);
        std::vector<Vec3> stroke;
        for (int i = 0; i <= 300; ++i)
            stroke.emplace_back(200 * std::cos(i / 100.0) + shake(random),
                                200 * std::sin(i / 100.0) + shake(random), 0);
        Curve3D curve;
        for (const CurvePoint3D& point : fitStroke(stroke, 3.5))
            curve.addPoint(point);
        QCOMPARE_LE(curve.pointCount(), 6);
        for (int i = 0; i < curve.segmentCount() * 20; ++i)
            COMPARE_NEAR(curve.sample(i / 20, i % 20 / 20.0).norm(), 200.0, 4.5);
    }

    void splittingAndJoiningKeepTheShape()
    {
        Path path = winding();
        const Curve3D before = path.curve;
        const Path rest = splitPath(path, 2);
        COMPARE_NEAR(BakedCurve3D(path.curve).length() + BakedCurve3D(rest.curve).length(),
                     BakedCurve3D(before).length(), 1e-9);
        QVERIFY(endsMeet(path.curve, rest.curve));
        const Curve3D joined = joinedPath(path, path, rest, true).curve;
        QCOMPARE(joined.pointCount(), 5);
        for (int i = 0; i < 4; ++i)
            COMPARE_NEAR(joined.sample(i, 0.3), before.sample(i, 0.3), 1e-12);
    }

    void splittingManySegmentsIsSplittingEach()
    {
        for (int trial = 0; trial < 64; ++trial) {
            Path path = winding();
            setClosed(path, trial >= 32);
            for (int i = 0; i < 5; ++i) {
                path.curve.setPointTilt(i, 0.1 * i * i);
                path.curve.setPointChannel(i, "fov", i + 1);
                path.pointKeys.push_back({{"metadata", std::to_string(i)}});
                path.curve.addMarker({.at = i + std::array{0.0, 0.125, 0.75, 0.625}[i % 4]});
            }
            std::vector<SegmentCut> cuts;
            for (int i = 0; i < path.curve.segmentCount(); ++i) {
                if ((trial >> i & 1) != 0)
                    cuts.push_back({i, i % 2 == 0 ? 0.5 : 0.25});
            }
            Path expected = path;
            for (const SegmentCut& cut : cuts | std::views::reverse)
                splitSegment(expected, cut.segment, cut.t);
            splitSegments(path, cuts);
            QVERIFY2(path == expected, qPrintable(QString::number(trial)));
        }
    }

    void splittingAClosedPathOpensIt()
    {
        Path path{.curve = circleCurve(10)};
        const double length = BakedCurve3D(path.curve).length();
        QCOMPARE(splitPath(path, 1).curve.pointCount(), 0);
        QVERIFY(!path.curve.closed());
        COMPARE_NEAR(BakedCurve3D(path.curve).length(), length, 1e-9);
    }

    void shapesHaveTheirClosedFormLengths()
    {
        // Four cubics make a circle 0.014 % too long.
        const auto check = [](const Curve3D& curve, double length) {
            COMPARE_NEAR(BakedCurve3D(curve).length(), length, 2e-4 * length);
        };
        check(circleCurve(10), radians(360) * 10);
        check(arcCurve(10, radians(135)), radians(135) * 10);
        check(arcCurve(10, radians(720), 30), std::hypot(radians(720) * 10, 30));
        check(roundedRectangleCurve({20, 10}, 2), 2 * (16 + 6) + radians(360) * 2);
        check(roundedRectangleCurve({20, 10}, 5), 20 + radians(360) * 5);
        check(roundedRectangleCurve({20, 10}, 0), 60);
        QCOMPARE(roundedRectangleCurve({20, 10}, 5).pointCount(), 6);
    }
};

CAMBER_TEST(TestPathEdits)

} // namespace camber

#include "test_path_edits.moc"
