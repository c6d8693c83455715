#include "core/curve/api/curve_tools.h"
#include "core/curve/math/trig.h"
#include "tests/curve/curve_checks.h"

namespace camber::test {

class TestBaking : public QObject {
    Q_OBJECT

private slots:
    void trigonometryMatchesTheStandardLibrary()
    {
        Dice dice(1);
        for (int i = 0; i < 20'000; ++i) {
            const double angle = dice.between(-1, 1) * (i % 2 == 0 ? 7 : 1e6);
            // MinGW's own functions lose digits on large angles, so whole turns are taken off
            // first. A turn is in two parts, the first short enough for its multiples to be exact.
            const double turns = std::round(angle / 6.283185307179586);
            const long double rest =
                angle - turns * 0x1.921fb544p+2L - turns * 2.4308402026024769e-10L;
            COMPARE_NEAR(detail::sineCosine(angle).sine, double(std::sin(rest)), 1e-15);
            COMPARE_NEAR(detail::sineCosine(angle).cosine, double(std::cos(rest)), 1e-15);
            const Vec3 v = dice.vector(5);
            COMPARE_NEAR(detail::arcTangent(v.y(), v.x()), std::atan2(v.y(), v.x()), 1e-15);
        }
    }

    void followsTheTrueCurveByDistance()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const Curve3D curve = seed % 3 == 0 ? flowingCurve(dice, true) : mixedCurve(dice);
            const BakedCurve3D baked(curve);
            const std::vector<TruePlace> places = walkByChords(curve, 2000);
            COMPARE_NEAR(baked.length(), places.back().offset, 1e-9 * baked.length());
            for (std::size_t i = 1; i < places.size(); i += 10) {
                const TruePlace& place = places[i];
                COMPARE_NEAR(baked.sample(place.offset), place.position, 5e-6 * baked.interval());
                COMPARE_NEAR(baked.sampleTangent(place.offset), place.tangent, 0.01 * oneDegree);
                COMPARE_NEAR(baked.sampleTilt(place.offset), place.tilt, 0.01 * oneDegree);
            }
        }
    }

    void measuresCuspsAndHooks()
    {
        // x = 3t(1 - t)²h + 3t² - 2t³ runs back to its least at t = h / (3h - 2), then on to 1.
        for (const double handle : {-1e-4, -0.003, -0.02, -0.5, -7.0}) {
            Curve3D curve = polyline({{0, 0, 0}, {1, 0, 0}});
            curve.setPointOut(0, {handle, 0, 0});
            const double least = curve.sample(0, handle / (3 * handle - 2)).x();
            const BakedCurve3D baked(curve);
            COMPARE_NEAR(baked.length(), 1 - 2 * least, 1e-8);
            for (int i = 0; i <= 100; ++i) {
                const double offset = baked.length() * i / 100;
                COMPARE_NEAR(baked.sample(offset).x(), least + std::abs(offset + least), 1e-6);
            }
        }
    }

    void samplesAreEvenAndIncludeEveryPoint()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            const Curve3D curve = mixedCurve(dice);
            const BakedCurve3D baked(curve);
            int point = 0;
            for (int i = 0; i + 1 < baked.sampleCount(); ++i) {
                const BakedSample3D from = baked.sampleAt(i);
                const BakedSample3D to = baked.sampleAt(i + 1);
                QVERIFY(to.offset > from.offset
                        && to.offset - from.offset <= baked.interval() + 1e-12);
                COMPARE_NEAR(baked.sample(from.offset), from.position, 5e-6 * baked.interval());
                COMPARE_NEAR(
                    baked.sample(0.75 * from.offset + 0.25 * to.offset, Interpolation::Linear),
                    Vec3(0.75 * from.position + 0.25 * to.position), 1e-11);
                if (from.offset == baked.pointOffset(point))
                    QVERIFY(from.position == curve.point(point++).position);
                else
                    COMPARE_NEAR(to.offset - from.offset,
                                 from.offset - baked.sampleAt(i - 1).offset, 1e-12);
            }
            QCOMPARE(point, curve.segmentCount());
            QCOMPARE(baked.sampleAt(baked.sampleCount() - 1).offset, baked.length());
            COMPARE_NEAR(static_cast<double>(estimateSampleCount(curve)), baked.sampleCount(),
                         1 + 0.03 * baked.sampleCount());
        }
    }

    void aLengthThatIsAMultipleOfTheInterval()
    {
        Curve3D curve = polyline({{0, 0, 0}, {3, 0, 0}});
        curve.setBakeInterval(0.75);
        const BakedCurve3D baked(curve);
        QCOMPARE(baked.sampleCount(), 5);
        for (int i = 0; i < 5; ++i)
            QVERIFY(baked.sampleAt(i).offset == 0.75 * i
                    && baked.sampleAt(i).position.x() == 0.75 * i);
    }

    void offsetsWrapOrClamp()
    {
        Curve3D square = polyline({{0, 0, 0}, {2, 0, 0}, {2, 2, 0}, {0, 2, 0}}, true);
        const BakedCurve3D closed(square);
        square.setClosed(false);
        const BakedCurve3D open(square);
        const double cases[][3] = {{3, 3, 3},       {8, 0, 6},       {19, 3, 6},
                                   {-1, 7, 0},      {-1e-300, 0, 0}, {notANumber, 0, 0},
                                   {endless, 0, 6}, {-endless, 0, 0}};
        for (const auto& [offset, wrapped, clamped] : cases) {
            QCOMPARE(closed.wrapOffset(offset), wrapped);
            QCOMPARE(open.wrapOffset(offset), clamped);
            QVERIFY(closed.sample(offset) == closed.sample(wrapped));
            QVERIFY(open.sample(offset) == open.sample(clamped));
        }
    }

    void widthAndDepthEaseByDistanceAcrossTheSeamToo()
    {
        Curve3D curve = polyline({{0, 0, 0}, {8, 0, 0}}, true);
        curve.setPointWidth(1, 36);
        curve.setPointDepth(1, 3);
        const BakedCurve3D baked(curve);
        COMPARE_NEAR(baked.sampleWidth(2), 9.0, 1e-12);
        COMPARE_NEAR(baked.sampleWidth(8), 36.0, 1e-12);
        COMPARE_NEAR(baked.sampleWidth(14), 9.0, 1e-12);
        COMPARE_NEAR(baked.sampleDepth(12), 2.0, 1e-12);
    }

    void flatCurvesHaveTheSameBitsInBothDimensions()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Curve3D curve = mixedCurve(dice);
            for (int i = 0; i < curve.pointCount(); ++i) {
                CurvePoint3D point = curve.point(i);
                point.position.z() = point.in.z() = point.out.z() = 0;
                curve.setPoint(i, point);
            }
            const auto hashOf = [&](const auto& baked, auto query) {
                BitHash hash;
                hash.add(baked.length());
                for (int i = 0; i <= 100; ++i) {
                    const double offset = baked.length() * i / 100;
                    hash.add(baked.sampleAt(3 * i).offset);
                    for (const auto& vector : {baked.sample(offset), baked.sampleTangent(offset),
                                               baked.sampleAt(3 * i).position})
                        hash.add(Vec2(vector.x(), vector.y()));
                    query.x() = 0.1 * i;
                    hash.add(baked.closestOffset(query));
                }
                return hash.value();
            };
            QCOMPARE(hashOf(BakedCurve3D(curve), Vec3(0, 1, 0)),
                     hashOf(BakedCurve2D(flattened(curve)), Vec2(0, 1)));
        }
    }

    void anUpdatedBakeHasTheBitsOfAFreshOne()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Curve3D curve = mixedCurve(dice);
            BakedCurve3D baked;
            BakedCurve2D flat;
            for (int round = 0; round < 40; ++round) {
                for (int edits = dice.oneIn(4) ? 4 : 1; edits > 0; --edits)
                    editAtRandom(curve, dice);
                baked.update(curve);
                flat.update(flattened(curve));
                QCOMPARE(hashOfAnswers(baked), hashOfAnswers(BakedCurve3D(curve)));
                if (round % 8 == 7)
                    QCOMPARE(hashOfAnswers(flat), hashOfAnswers(BakedCurve2D(flattened(curve))));
            }
        }
    }

    void soDoesThatOfALongCurve()
    {
        for (int seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            Curve3D curve = longCurve(dice);
            Curve3D earlier = curve;
            BakedCurve3D baked(curve);
            int dragged = 0;
            for (int round = 0; round < 40; ++round) {
                if (dice.oneIn(4))
                    dragged = dice.oneIn(2) ? 255 + dice.below(3) : dice.below(curve.pointCount());
                // More than a curve keeps a log of, at times.
                for (int moves = dice.oneIn(5) ? 7 + dice.below(4) : 1; moves > 0; --moves) {
                    const int index = dragged + moves - 1;
                    curve.setPointPosition(index, curve.point(index).position + dice.vector(40));
                }
                if (dice.oneIn(4))
                    editAtRandom(curve, dice);
                if (dice.oneIn(6))
                    std::swap(curve, earlier);
                baked.update(curve);
                const BakedCurve3D fresh(curve);
                QCOMPARE(hashOfAnswers(baked), hashOfAnswers(fresh));
                for (int i = 0; i < curve.pointCount(); ++i) {
                    const double offset = fresh.pointOffset(i) + 0.1;
                    QVERIFY(baked.sampleWithRotation(offset).basis
                            == fresh.sampleWithRotation(offset).basis);
                }
            }
            const std::vector<TruePlace> places = walkByChords(curve, 2000);
            COMPARE_NEAR(baked.length(), places.back().offset, 1e-6 * baked.length());
        }
    }

    void copiesAreIndependentAndMovedFromIsEmpty()
    {
        BakedCurve3D first(rampCurve());
        const std::uint64_t ramp = hashOfAnswers(first);
        const BakedCurve3D copy = first;
        first.update(Curve3D());
        QCOMPARE(hashOfAnswers(copy), ramp);
        QCOMPARE(hashOfAnswers(first), hashOfAnswers(BakedCurve3D()));
        first = copy;
        const BakedCurve3D moved = std::move(first);
        QCOMPARE(hashOfAnswers(moved), ramp);
        QCOMPARE(first.sampleCount(), 0); // NOLINT(bugprone-use-after-move)
    }

    void curvesOfNoLengthAnswerWithTheirPoint()
    {
        for (int count = 0; count <= 3; ++count) {
            const BakedCurve3D baked(polyline(std::vector<Vec3>(count, {1, 2, 3}), true));
            const Vec3 point = count > 0 ? Vec3(1, 2, 3) : Vec3::Zero();
            QCOMPARE(baked.length(), 0.0);
            QCOMPARE(baked.sampleCount(), std::min(count, 1));
            QVERIFY(baked.sample(5) == point && baked.closestPoint({9, 9, 9}) == point);
            QVERIFY(baked.sampleWithRotation(5).basis == Mat3::Identity());
        }
        QCOMPARE(followerPose(BakedCurve2D(), 1).rotation, 0.0);
    }

    void degenerateCurvesGiveFiniteAnswersAndTrueFrames()
    {
        for (int seed = 0; seed < 1500; ++seed) {
            Dice dice(seed);
            const Curve3D curve = degenerateCurve(dice);
            const BakedCurve3D baked(curve);
            Answers answers;
            answers.add(baked);
            QVERIFY2(answers.together().allFinite(), qPrintable(QString::number(seed)));
            for (int i = 0; i <= 16; ++i) {
                for (const RotationMode mode : rotationModes)
                    COMPARE_NEAR(skewOf(followerPose(baked, baked.length() * i / 16, {mode}).basis),
                                 0.0, 1e-9);
            }
        }
    }

    void tooManySamplesWidenTheInterval()
    {
        Curve3D curve = polyline({{0, 0, 0}, {1e9, 0, 0}, {1e9, 0, 3}});
        curve.setUpVectorEnabled(false);
        curve.setBakeInterval(1e-300);
        BakedCurve3D baked(curve);
        QVERIFY(baked.sampleCount() <= 4'000'000 && baked.sampleCount() > 3'999'000);
        QCOMPARE(estimateSampleCount(curve), 4'000'000);
        QCOMPARE(baked.interval(), 250.03125); // The least of 13 bits that is enough.
        COMPARE_NEAR(baked.sample(1e9 + 1), Vec3(1e9, 0, 1), 1e-6);

        curve.setBakeInterval(0.2);
        baked.update(curve);
        curve.setPointPosition(0, {1e9 - 4, 0, 0});
        baked.update(curve);
        QCOMPARE(baked.interval(), 0.2);
        QCOMPARE(hashOfAnswers(baked), hashOfAnswers(BakedCurve3D(curve)));
    }
};

CAMBER_TEST(TestBaking)

} // namespace camber::test

#include "test_baking.moc"
