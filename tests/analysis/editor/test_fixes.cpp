#include "core/ground/hills.h"
#include "tests/analysis/rule_cases.h"
#include "tests/tools/desk.h"
#include "viewport/tools/commands/check_commands.h"

#include <random>
#include <set>

namespace camber {

class TestFixes : public QObject {
    Q_OBJECT

    static std::vector<Problem> problemsOf(const test::Desk& desk)
    {
        return findProblems(desk.document.scene(), desk.document.cache(), desk.document.assets());
    }

private slots:
    void eachMendsItsProblemInOneStep()
    {
        std::set<Fix> tried;
        for (const test::RuleCase& each : test::ruleCases()) {
            test::Desk desk(each.nodes.toStdString(), test::sampleAssets());
            const std::vector<Problem> before = problemsOf(desk);
            if (before.empty() || before.front().fix == Fix::None)
                continue;
            tried.insert(before.front().fix);
            ONE_STEP(desk, commands::fixName(before.front().fix),
                     commands::applyFix(desk.document, before.front()));
            for (const Problem& left : problemsOf(desk))
                QFAIL(qPrintable(QString(each.name) + ": "
                                 + QString::fromStdString(left.message.english())));
        }
        QCOMPARE(tried.size(), static_cast<std::size_t>(Fix::FlowDownhill));
    }

    void liftsOverRoughGround()
    {
        std::mt19937 bits(2);
        const Assets hills{{AssetKey{.seed = 1}, {.heights = generateHills(1)}}};
        for (const double clearance : {0.0, 0.5, 4.0}) {
            test::Desk desk((R"({"type": "Terrain3D"}, )" + test::pathNode("")).toStdString(),
                            hills);
            std::vector<Vec3> positions;
            for (int x = -200; x <= 200; x += 100)
                positions.emplace_back(x, 15, static_cast<double>(bits() % 300) - 150);
            Edit edit(desk.document, "Set Up");
            edit.path(desk.node("P").id).curve.setSmoothPoints(positions, false);
            edit.path(desk.node("P").id).minClearance = clearance;
            edit.commit();
            const Curve3D before = desk.path().curve();
            const std::size_t count = problemsOf(desk).size();
            QVERIFY(count > 0);
            for (std::size_t i = 0; i < count && !problemsOf(desk).empty(); ++i)
                commands::applyFix(desk.document, problemsOf(desk).front());
            for (const Problem& left : problemsOf(desk))
                QFAIL(left.message.english().c_str());
            QCOMPARE_LT(desk.pointCount(), 60);
            // Seen from above, the path has not moved.
            const auto flattened = [](Curve3D curve) {
                for (int i = 0; i < curve.pointCount(); ++i) {
                    const CurvePoint3D point = curve.point(i);
                    const Vec3 mask(1, 0, 1);
                    curve.setPoint(i, {point.position.cwiseProduct(mask),
                                       point.in.cwiseProduct(mask), point.out.cwiseProduct(mask)});
                }
                return BakedCurve3D(curve);
            };
            COMPARE_NEAR(flattened(desk.path().curve()).length(), flattened(before).length(), 1e-3);
        }
    }

    void newRiversAreSound()
    {
        const Assets hills{{AssetKey{.seed = 1}, {.heights = generateHills(1)}}};
        for (const double x : {-120, -40, 40, 120}) {
            test::Desk desk(R"({"type": "Terrain3D"})", hills);
            commands::createRiver(desk.document, {.centre = {x, 20, x / 2}, .radius = 90});
            for (const Problem& problem : problemsOf(desk))
                QFAIL(problem.message.english().c_str());
        }
    }

    void applyingScaleMovesNothing()
    {
        test::Desk desk(
            test::pathNode(
                test::rampPoints, R"("scale": [3, 1, 0.5])",
                test::followerNode(R"("progress": 6)")
                    + R"(, {"type": "Node3D", "name": "Sign", "properties": {"position": [1, 2, 3]}})")
                .toStdString());
        const auto placeOf = [&](const char* name) {
            return Vec3(desk.document.cache().toWorld(desk.node(name).id).translation());
        };
        const Vec3 follower = placeOf("F");
        commands::applyFix(desk.document, problemsOf(desk).front());
        COMPARE_NEAR(placeOf("F"), follower, 1e-4);
        COMPARE_NEAR(placeOf("Sign"), Vec3(3, 2, 1.5), 1e-12);
        COMPARE_NEAR(desk.path().worldPoint(1), Vec3(30, -3, -5), 1e-12);
    }

    void silencesOneRuleForOneNode()
    {
        const QString scaled =
            test::pathNode(test::corners("0,0,0 4,0,0 4,0,0"), R"("scale": [2, 2, 2])");
        test::Desk desk((scaled + ", " + QString(scaled).replace("\"P\"", "\"Q\"")).toStdString());
        QCOMPARE(problemsOf(desk).size(), 4U);
        ONE_STEP(desk, "Silence scaled-path",
                 commands::setSilenced(desk.document, desk.node("P").id, "scaled-path", true));
        QCOMPARE(problemsOf(desk).size(), 3U);
        ONE_STEP(desk, "Unsilence scaled-path",
                 commands::setSilenced(desk.document, desk.node("P").id, "scaled-path", false));
        QCOMPARE(problemsOf(desk).size(), 4U);
    }
};

CAMBER_TEST(TestFixes)

} // namespace camber

#include "test_fixes.moc"
