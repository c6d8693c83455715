#include "tests/proofs/fixtures.h"
#include "tests/support/suite.h"

#include <QFile>

#include <numbers>

namespace camber::test {
namespace {

using enum FollowerEventType;

Curve3D lineOf(double length)
{
    return polyline({{0, 0, 0}, {length, 0, 0}});
}

Curve3D eightArcs(double radius)
{
    Curve3D curve;
    for (int i = 0; i < 8; ++i) {
        const double angle = i * std::numbers::pi / 4;
        const Vec3 out = Vec3(-std::sin(angle), 0, std::cos(angle)) * radius * 4 / 3
                         * std::tan(std::numbers::pi / 16);
        curve.addPoint({Vec3(std::cos(angle), 0, std::sin(angle)) * radius, -out, out});
    }
    curve.setClosed(true);
    return curve;
}

void markAt(Curve3D& curve, double offset, Marker marker = {})
{
    marker.at = BakedCurve3D(curve).parameterAtOffset(offset);
    curve.addMarker(marker);
}

/// A follower that keeps its events, with their times from the start.
struct Rider {
    Rider(const Curve3D& curve, const TravelSettings& settings) : baked(curve), travel(settings) {}

    void run(double seconds, int steps = 1)
    {
        plan.update(baked, travel);
        for (int i = 0; i < steps; ++i) {
            advance(state, plan, seconds / steps, [&](FollowerEvent event) {
                event.time += now + seconds * i / steps;
                events.push_back(event);
            });
        }
        now += seconds;
    }

    [[nodiscard]] QString story() const
    {
        QStringList words;
        for (const FollowerEvent& event : events) {
            words << QString("%1@%2").arg(event.type == MarkerPassed
                                              ? QString::number(event.marker)
                                              : QString(QChar("FLT"[static_cast<int>(event.type)])),
                                          QString::number(std::round(event.time * 1e4) / 1e4));
        }
        return words.join(' ');
    }

    BakedCurve3D baked;
    TravelSettings travel;
    SpeedPlan plan;
    FollowerState state;
    std::vector<FollowerEvent> events;
    double now = 0;
};

/// From the textbook formula for a Bézier's derivatives.
double trueCurvature(const Curve3D& curve, double at)
{
    const int segment = std::min(static_cast<int>(at), curve.segmentCount() - 1);
    const double t = at - segment;
    const CurvePoint3D& from = curve.point(segment);
    const CurvePoint3D& to = curve.point((segment + 1) % curve.pointCount());
    const Vec3 a = from.out;
    const Vec3 b = to.position + to.in - from.position - from.out;
    const Vec3 c = -to.in;
    const Vec3 velocity = 3 * ((1 - t) * (1 - t) * a + 2 * t * (1 - t) * b + t * t * c);
    const Vec3 change = 6 * ((1 - t) * (b - a) + t * (c - b));
    return velocity.cross(change).norm() / std::pow(velocity.norm(), 3);
}

/// The largest share of each limit that a follower uses, measured from its motion alone.
struct Usage {
    double speed = 0;
    double acceleration = 0;
    double braking = 0;
    double lateral = 0;
    int laps = 0;
};

Usage measure(const Curve3D& curve, const TravelSettings& travel, double seconds, double step)
{
    const BakedCurve3D baked(curve);
    const SpeedPlan plan(baked, travel);
    FollowerState state;
    Usage used;
    double lastSpeed = 0;
    for (int i = 0; i < seconds / step; ++i) {
        double moved = -state.progress;
        advance(state, plan, step, [&](const FollowerEvent& event) {
            used.laps += event.type == Looped ? 1 : 0;
            moved += event.type == Looped ? std::copysign(baked.length(), travel.speed) : 0;
        });
        const double speed = std::abs(moved + state.progress) / step;
        const double curvature = trueCurvature(curve, baked.parameterAtOffset(state.progress));
        used.speed = std::max(used.speed, speed / std::abs(travel.speed));
        used.acceleration =
            std::max(used.acceleration, (speed - lastSpeed) / step / travel.maxAcceleration);
        used.braking = std::max(used.braking, (lastSpeed - speed) / step / travel.maxBraking);
        used.lateral = std::max(used.lateral, state.velocity * state.velocity * curvature
                                                  / travel.maxLateralAcceleration);
        lastSpeed = speed;
    }
    return used;
}

TravelSettings travelAtRandom(Dice& dice)
{
    const auto limit = [&] { return dice.oneIn(3) ? 0 : dice.between(1, 20); };
    return {dice.between(2, 30) * (dice.oneIn(3) ? -1 : 1),
            endModes[dice.below(3)],
            limit(),
            limit(),
            limit(),
            dice.oneIn(4) ? dice.between(3, 12) : 0};
}

/// Of all that a plan answers, and of a follower's steps both ways.
std::uint64_t hashOfPlan(const SpeedPlan& plan, double length)
{
    BitHash hash;
    hash.add(plan.duration());
    for (int i = 0; i <= 60; ++i) {
        const double offset = length * i / 60;
        FollowerState state = {.progress = offset, .returning = i % 2 == 0, .velocity = 50};
        advance(state, plan, 3);
        for (const double value :
             {plan.speedAt(offset), plan.timeAt(offset), plan.offsetAt(plan.duration() * i / 60),
              state.progress, state.velocity})
            hash.add(value);
    }
    return hash.value();
}

/// A trip from rest to rest, by the usual two passes over a fine grid.
double secondsOnAGrid(const Curve3D& curve, const TravelSettings& travel)
{
    const BakedCurve3D baked(curve);
    const int cells = static_cast<int>(baked.length() / 0.01);
    const double step = baked.length() / cells;
    std::vector<double> squares(cells + 1);
    for (int i = 1; i < cells; ++i) {
        squares[i] = std::min({travel.speed * travel.speed,
                               travel.maxLateralAcceleration
                                   / trueCurvature(curve, baked.parameterAtOffset(i * step)),
                               squares[i - 1] + 2 * travel.maxAcceleration * step});
    }
    double seconds = 0;
    for (int i = cells - 1; i >= 0; --i) {
        squares[i] = std::min(squares[i], squares[i + 1] + 2 * travel.maxBraking * step);
        seconds += 2 * step / (std::sqrt(squares[i]) + std::sqrt(squares[i + 1]));
    }
    return seconds;
}

} // namespace

class TestSpeedPlan : public QObject {
    Q_OBJECT

private slots:
    void settlesOnACircle()
    {
        Rider car(eightArcs(50), {40, EndMode::Loop, 4, 6, 8});
        car.run(1);
        COMPARE_NEAR(car.state.velocity, 4, 1e-9);
        COMPARE_NEAR(car.state.progress, 2, 1e-9);
        car.run(5);
        double worst = 0;
        for (int i = 0; i < 2000; ++i) {
            car.run(0.01);
            worst = std::max(worst, std::abs(car.state.velocity - 20));
        }
        qInfo("furthest from 20 m/s: %.4f; lap %.4f s", worst, car.plan.duration());
        QVERIFY(worst < 0.2);
        COMPARE_NEAR(car.plan.duration(), 5 * std::numbers::pi, 0.15);
    }

    void restToRest_data()
    {
        QTest::addColumn<int>("steps");
        for (const int steps : {1, 7, 16 * 30, 16 * 60, 16 * 144})
            QTest::addRow("%d steps", steps) << steps;
    }
    void restToRest()
    {
        QFETCH(int, steps);
        Rider cart(lineOf(100), {10, EndMode::Stop, 2, 2});
        cart.run(16, steps);
        QCOMPARE(cart.story(), "F@15");
        COMPARE_NEAR(cart.events[0].time, 15, 1e-6);
        QCOMPARE(cart.state.progress, 100.0);
        COMPARE_NEAR(cart.plan.duration(), 15, 1e-12);
        COMPARE_NEAR(cart.plan.speedAt(4), 4, 1e-12);
        COMPARE_NEAR(cart.plan.timeAt(50), 7.5, 1e-12);
        COMPARE_NEAR(cart.plan.offsetAt(14), 99, 1e-12);
    }

    void monza_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<double>("speed");
        QTest::newRow("as given") << 0 << 90.0;
        QTest::newRow("the seam in a braking zone") << 175 << 90.0;
        QTest::newRow("backwards") << 200 << -90.0;
    }
    void monza()
    {
        QFETCH(int, first);
        QFETCH(double, speed);
        QFile file(publicFile("csv/Monza_raceline.csv"));
        if (file.fileName().isEmpty())
            QSKIP("The public sample files are absent.");
        QVERIFY(file.open(QIODevice::ReadOnly));
        std::vector<Vec3> points;
        for (const QByteArray& row : file.readAll().split('\n')) {
            if (const QList<QByteArray> cells = row.split(','); cells.size() == 2 && row[0] != '#')
                points.emplace_back(cells[0].toDouble(), 0, cells[1].toDouble());
        }
        std::ranges::rotate(points, points.begin() + first);
        Curve3D curve;
        curve.setSmoothPoints(points, true);
        const TravelSettings travel = {speed, EndMode::Loop, 10, 30, 25};
        const Usage used = measure(curve, travel, 200, 0.002);
        qInfo("lap %.2f s; shares of the limits: %.6f %.6f %.6f %.6f",
              SpeedPlan(BakedCurve3D(curve), travel).duration(), used.speed, used.acceleration,
              used.braking, used.lateral);
        QVERIFY(used.laps >= 2);
        for (const double share : {used.speed, used.acceleration, used.braking, used.lateral})
            QVERIFY2(share > 0.98 && share < 1 + 1e-6, qPrintable(describe(share)));
    }

    void keepsItsLimitsOnAnyCurve()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Curve3D curve = seed % 2 == 0 ? flowingCurve(dice, true) : mixedCurve(dice);
            curve.setClosed(true);
            const Usage used =
                measure(curve, {seed % 3 == 0 ? -15.0 : 15.0, EndMode::Loop, 5, 8, 6}, 60, 0.01);
            for (const double share : {used.speed, used.acceleration, used.braking, used.lateral})
                QVERIFY2(share < 1 + 1e-4, qPrintable(QString("%1: %2").arg(seed).arg(share)));
        }
    }

    void stopsAtCornersAndTheSeam()
    {
        Rider guard(polyline({{0, 0, 0}, {8, 0, 0}, {8, 0, 8}, {0, 0, 8}}, true),
                    {10, EndMode::Loop, 2, 2, 3});
        guard.run(33, 100);
        QCOMPARE(guard.story(), "L@16 L@32");
        QCOMPARE(guard.plan.speedAt(8), 0.0);
        COMPARE_NEAR(guard.plan.speedAt(4), 4, 1e-12);
    }

    void takesAStraightWithUnevenHandlesAtFullSpeed()
    {
        Curve3D curve = polyline({{0, 0, 0}, {30, 10, 20}});
        curve.setPointOut(0, {3, 1, 2});
        curve.splitSegment(0, 0.3);
        const BakedCurve3D baked(curve);
        COMPARE_NEAR(SpeedPlan(baked, {5, EndMode::Stop, 0, 0, 1}).duration(), baked.length() / 5,
                     1e-9);
    }

    void tellsItsStory_data() // 10 m at 2 m/s, with markers at 0, 4 (wait 1) and 10 m.
    {
        QTest::addColumn<EndMode>("mode");
        QTest::addColumn<double>("speed");
        QTest::addColumn<QString>("story");
        QTest::newRow("stop") << EndMode::Stop << 2.0 << "0@0 1@2 2@6 F@6";
        QTest::newRow("loop") << EndMode::Loop << 2.0 << "0@0 1@2 2@6 L@6 0@6 1@8 2@12 L@12 0@12";
        QTest::newRow("loop backwards")
            << EndMode::Loop << -2.0 << "0@0 L@0 2@0 1@3 0@6 L@6 2@6 1@9 0@12 L@12 2@12";
        QTest::newRow("ping-pong") << EndMode::PingPong << 2.0 << "0@0 1@2 2@6 T@6 1@9 0@12 T@12";
        QTest::newRow("no speed") << EndMode::Loop << 0.0 << "";
    }
    void tellsItsStory()
    {
        QFETCH(EndMode, mode);
        QFETCH(double, speed);
        QFETCH(QString, story);
        Curve3D curve = lineOf(10);
        markAt(curve, 0);
        markAt(curve, 4, {.wait = 1});
        markAt(curve, 10);
        for (const int steps : {1, 13, 26, 13 * 60}) {
            Rider cart(curve, {speed, mode});
            cart.run(13, steps);
            QCOMPARE(cart.story(), story);
        }
    }

    void brakesForAWaitAndATurn()
    {
        Curve3D curve = lineOf(16);
        markAt(curve, 8, {.wait = 3});
        markAt(curve, 16, {.wait = 1});
        Rider lift(curve, {100, EndMode::PingPong, 2, 2});
        lift.run(24, 500);
        QCOMPARE(lift.story(), "0@4 1@11 T@11 0@16 T@23");
        COMPARE_NEAR(lift.plan.duration(), 11, 1e-9);
        COMPARE_NEAR(lift.plan.timeAt(lift.baked.markerOffset(0)), 4, 1e-9);
        COMPARE_NEAR(lift.plan.offsetAt(6), 8, 1e-9);
    }

    void holdsALimitUntilTheNext()
    {
        Curve3D curve = eightArcs(50);
        markAt(curve, 300, {.speed = 2});
        markAt(curve, 10);
        markAt(curve, 20, {.speed = 0});
        const BakedCurve3D baked(curve);
        for (const double speed : {10, -10}) {
            const SpeedPlan plan(baked, {speed, EndMode::Loop, 2, 2});
            for (const double offset : {301, 0, 15})
                COMPARE_NEAR(plan.speedAt(offset), 2, 1e-9);
            COMPARE_NEAR(plan.speedAt(23), 4, 1e-5);
            COMPARE_NEAR(plan.speedAt(297), 4, 1e-5);
            COMPARE_NEAR(plan.speedAt(150), 10, 1e-9);
        }
    }

    void takesItsDuration_data()
    {
        QTest::addColumn<double>("speed");
        QTest::addColumn<double>("wait");
        QTest::addColumn<double>("stands");
        QTest::newRow("keeps the wait") << 10.0 << 2.0 << 2.0;
        QTest::newRow("needs no speed") << 0.0 << 2.0 << 2.0;
        QTest::newRow("a wait that is too long shrinks") << 10.0 << 1e7 << 8.0;
    }
    void takesItsDuration()
    {
        QFETCH(double, speed);
        QFETCH(double, wait);
        QFETCH(double, stands);
        Curve3D curve = lineOf(100);
        markAt(curve, 30, {.wait = wait});
        Rider camera(curve, {speed, EndMode::PingPong, 1, 5, 0, 8});
        camera.run(17, 100);
        QVERIFY(camera.story().contains("T@8 0@") && camera.story().contains("T@16"));
        COMPARE_NEAR(camera.events[1].time, 8, 1e-6);
        COMPARE_NEAR(camera.events[3].time, 16, 1e-6);
        COMPARE_NEAR(camera.plan.duration(), 8, 1e-9);
        const double offset = camera.baked.markerOffset(0);
        COMPARE_NEAR(camera.plan.timeAt(offset + 1e-12) - camera.plan.timeAt(offset), stands, 1e-4);
    }

    void obeysAScript()
    {
        Rider cart(lineOf(1000), {10, EndMode::Stop, 2, 5});
        setProgress(cart.state, cart.baked, cart.travel, 500);
        cart.run(6, 6);
        COMPARE_NEAR(cart.state.progress, 535, 1e-9);
        cart.travel.speed = 5;
        cart.run(2, 3);
        COMPARE_NEAR(cart.state.progress, 535 + 7.5 + 5, 1e-9);
        cart.travel.speed = 0;
        cart.run(9, 70);
        COMPARE_NEAR(cart.state.progress, 550, 1e-9);
        QCOMPARE(cart.state.velocity, 0.0);
        cart.travel.speed = 10;
        cart.run(5);
        cart.travel.speed = -10;
        cart.run(3, 11);
        COMPARE_NEAR(cart.state.progress, 550 + 25 + 10 - 1, 1e-9);
        COMPARE_NEAR(cart.state.velocity, -2, 1e-9);
    }

    void carriesOnWhenTheCurveIsEdited()
    {
        Curve3D curve = lineOf(100);
        curve.addMarker({.at = 0.5, .wait = 4});
        Rider cart(curve, {10, EndMode::Stop});
        cart.run(6);
        curve.setPointPosition(1, {102, 0, 0});
        cart.baked.update(curve);
        cart.run(4);
        COMPARE_NEAR(cart.state.progress, 61, 1e-9);
        cart.travel.maxBraking = 1; // Too weak to stop in what is left.
        cart.run(60, 7);
        QCOMPARE(cart.events.size(), 2U);
        COMPARE_NEAR(cart.events[1].time, 20 - std::sqrt(18.0), 1e-9);
    }

    void doesNotDependOnTheStepRate()
    {
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            Curve3D curve = seed % 2 == 0 ? flowingCurve(dice, seed % 4 == 0) : mixedCurve(dice);
            for (int i = dice.below(4); i > 0; --i) {
                curve.addMarker({.at = dice.oneIn(3) ? dice.below(3) : dice.between(0, 5),
                                 .wait = dice.oneIn(2) ? 0.7 : 0,
                                 .speed = dice.oneIn(2) ? std::optional(3.0) : std::nullopt});
            }
            Rider once(curve, travelAtRandom(dice));
            const Rider fresh = once;
            once.run(40);
            for (const int rate : {30, 144}) {
                Rider often = fresh;
                often.run(40, 40 * rate);
                COMPARE_NEAR(often.state.progress, once.state.progress, 1e-5);
                QCOMPARE(often.events.size(), once.events.size());
                for (std::size_t i = 0; i < once.events.size(); ++i) {
                    QCOMPARE(often.events[i].marker, once.events[i].marker);
                    COMPARE_NEAR(often.events[i].time, once.events[i].time, 1e-6);
                }
            }
            if (once.travel.endMode == EndMode::Stop && once.travel.speed > 0) {
                Rider part = fresh;
                part.run(once.plan.duration() * 0.6);
                COMPARE_NEAR(part.state.progress, once.plan.offsetAt(part.now), 1e-7);
            }
        }
    }

    void isNearlyTheBestOnALongRoad()
    {
        std::vector<Vec3> points;
        points.reserve(600);
        for (int i = 0; i < 600; ++i)
            points.emplace_back(5 * i, 0, 12 * std::sin(0.3 * i) * std::sin(0.02 * i));
        Curve3D curve;
        curve.setSmoothPoints(points, false);
        const TravelSettings travel = {25, EndMode::Stop, 3, 7, 6};
        const double best = secondsOnAGrid(curve, travel);
        const double ours = SpeedPlan(BakedCurve3D(curve), travel).duration();
        QVERIFY2(ours >= best && ours < 1.005 * best, qPrintable(describe(ours / best)));
    }

    void anUpdatedPlanHasTheBitsOfAFreshOne()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Curve3D curve = seed % 6 == 0 ? longCurve(dice) : mixedCurve(dice);
            const auto anyMarker = [&] {
                return Marker{.at = dice.oneIn(3) ? dice.below(curve.pointCount() + 1)
                                                  : dice.between(0, curve.pointCount()),
                              .wait = 0.5 * dice.below(2),
                              .speed = dice.oneIn(2) ? std::optional(2.0 * dice.below(3))
                                                     : std::nullopt};
            };
            for (int i = 0; i < 6; ++i)
                curve.addMarker(anyMarker());
            TravelSettings travel = travelAtRandom(dice);
            BakedCurve3D baked(curve);
            SpeedPlan plan(baked, travel);
            for (int round = 0; round < 16; ++round) {
                // It shares memory with the one that is updated.
                const SpeedPlan earlier = dice.oneIn(2) ? SpeedPlan(baked, travel) : SpeedPlan();
                const std::uint64_t before = hashOfPlan(earlier, 50);
                if (dice.oneIn(3))
                    curve.setMarker(dice.below(6), anyMarker());
                if (dice.oneIn(12))
                    travel = travelAtRandom(dice);
                if (const int index = dice.oneIn(3) ? 0 : dice.below(curve.pointCount() + 1);
                    dice.oneIn(2))
                    curve.setPointPosition(index, curve.point(index).position + dice.vector(3));
                else if (dice.oneIn(2))
                    editAtRandom(curve, dice);
                baked.update(curve);
                plan.update(baked, travel);
                QCOMPARE(hashOfPlan(plan, baked.length()),
                         hashOfPlan(SpeedPlan(BakedCurve3D(curve), travel), baked.length()));
                QCOMPARE(hashOfPlan(earlier, 50), before);
            }
        }
    }

    void withNothingToPlanGivesTheSameBits()
    {
        Rider cart(eightArcs(3), {-7.3, EndMode::PingPong});
        FollowerState plain;
        for (int i = 0; i < 500; ++i) {
            cart.run(0.03);
            advance(plain, cart.baked, cart.travel, 0.03);
            QVERIFY(cart.state.progress == plain.progress);
        }
        QCOMPARE(cart.events.size(), 6U);
    }

    void countsWhatAVastStepPasses()
    {
        Curve3D curve = lineOf(1);
        curve.addMarker({.at = 0.5});
        Rider cart(curve, {1, EndMode::Loop});
        cart.run(1e9 + 0.25);
        QCOMPARE(cart.events.size(), 10'000U);
        QCOMPARE(cart.events.back().passings, 2e9 - 9999);
        COMPARE_NEAR(cart.state.progress, 0.25, 1e-6);
    }

    void staysFiniteOnDegenerateInput()
    {
        const double odd[] = {0, 1e-300, 1e-20, 3, 1e20, HUGE_VAL, std::nan(""), -1};
        for (int seed = 0; seed < 400; ++seed) {
            Dice dice(seed);
            Curve3D curve = degenerateCurve(dice);
            curve.addMarker({.at = dice.between(0, 4), .wait = dice.oneIn(2) ? 1e-9 : 0});
            const auto any = [&] { return odd[dice.below(8)]; };
            Rider cart(curve, {any(), endModes[seed % 3], any(), any(), any(), any()});
            cart.run(1, 2);
            cart.travel.speed = any();
            cart.run(any());
            QVERIFY(cart.state.progress >= 0 && cart.state.progress <= cart.baked.length());
            const double middle = cart.baked.length() / 2;
            QVERIFY2(std::isfinite(cart.state.velocity + cart.plan.duration()
                                   + cart.plan.speedAt(middle) + cart.plan.timeAt(middle)
                                   + cart.plan.offsetAt(cart.plan.duration() / 2)),
                     qPrintable(QString::number(seed)));
        }
    }
};

CAMBER_TEST(TestSpeedPlan)

} // namespace camber::test

#include "test_speed_plan.moc"
