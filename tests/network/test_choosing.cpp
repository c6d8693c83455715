#include "tests/network/networks.h"

#include <camber/player.h>

using namespace camber;
using namespace camber::test;

namespace {

std::string chooser(const std::string& rule, const std::string& more)
{
    return nodeText("PathFollow3D", "F", R"("atJunctions": ")" + rule + R"(", )" + more);
}

ScenePlayer playerOf(const std::string& nodes)
{
    return ScenePlayer::fromText(sceneToText(linkedScene(nodes)));
}

Vec3 placeOfCopy(const ScenePlayer& player, int copy = 0, std::string_view path = "Main/F")
{
    return player.transform(player.copy(player.find(path), copy)).translation();
}

/// Four blocks, with a wait in one street.
std::string blocks(const std::string& followers)
{
    return listOf({street("Main", cornersAt({{0, 0, 0}, {100, 0, 0}, {100, 0, 100}, {0, 0, 100}}),
                          R"("closed": true, "junctionRadius": 6)", followers),
                   street("Across", cornersAt({{0, 0, 50}, {100, 0, 50}}), {}, {},
                          R"(, "markers": [{"name": "Stop", "at": 0.3, "wait": 1}])"),
                   street("Down", cornersAt({{50, 0, 0}, {50, 0, 100}}), R"("oneWay": true)")});
}

} // namespace

class TestChoosing : public QObject {
    Q_OBJECT

private slots:
    void aWaveSplitsInTurn()
    {
        ScenePlayer player = playerOf(forkOf(
            chooser("InTurn", R"("speed": 10, "count": 6, "interval": 0.5, "endMode": "Stop")")));
        player.advance(8.2);
        for (int copy = 0; copy < 6; ++copy)
            COMPARE_NEAR(placeOfCopy(player, copy),
                         copy % 2 == 0 ? Vec3(82 - 5 * copy, 0, 0) : Vec3(50, 0, 32 - 5 * copy),
                         1e-4);
        QCOMPARE(player.events().size(), 1U);
        QVERIFY(player.events()[0].copy == 1 && player.events()[0].name == std::string("Gate"));
        COMPARE_NEAR(player.events()[0].time, 8.0, 1e-5);
    }

    void oneThatLoopsTakesEachInTurn()
    {
        ScenePlayer player = playerOf(forkOf(chooser("InTurn", R"("speed": 10, "progress": 20)")));
        for (int trip = 0; trip < 4; ++trip) {
            player.seek(10 * trip + 5);
            COMPARE_NEAR(placeOfCopy(player), trip % 2 == 0 ? Vec3(70, 0, 0) : Vec3(50, 0, 20),
                         1e-4);
        }
    }

    void oneThatGoesBackwardsChoosesToo()
    {
        ScenePlayer player = playerOf(
            forkOf(chooser("BySwitch", R"("speed": -10, "progress": 90, "endMode": "Stop")"),
                   R"("switchedTo": true)"));
        COMPARE_NEAR(placeOfCopy(player), Vec3(90, 0, 0), 1e-4);
        player.advance(6);
        COMPARE_NEAR(placeOfCopy(player), Vec3(50, 0, 20), 1e-4);
    }

    void weightsGiveTheShares()
    {
        const auto shareWith = [](const std::string& seed, const std::string& weight) {
            ScenePlayer player = playerOf(forkOf(
                chooser("ByWeight", R"("speed": 10, "count": 360, "interval": 0, "seed": )" + seed),
                R"("weight": )" + weight));
            player.advance(7);
            int turned = 0;
            for (int copy = 0; copy < 360; ++copy)
                turned += placeOfCopy(player, copy).z() > 1 ? 1 : 0;
            return turned / 360.0;
        };
        // Three standard deviations.
        COMPARE_NEAR(shareWith("1", "3"), 0.75, 0.07);
        COMPARE_NEAR(shareWith("2", "3"), 0.75, 0.07);
        QVERIFY(shareWith("1", "3") != shareWith("2", "3"));
        QCOMPARE(shareWith("1", "0"), 0.0);
    }

    void aSwitchCountsUntilItIsPassed()
    {
        ScenePlayer player = playerOf(forkOf(
            chooser("BySwitch", R"("speed": 10, "count": 3, "interval": 2, "endMode": "Stop")")));
        player.advance(6);
        QVERIFY(player.set(player.find("Branch"), "switchedTo", 1));
        player.advance(2);
        QVERIFY(player.set(player.find("Branch"), "switchedTo", 0));
        player.advance(1.5);
        COMPARE_NEAR(placeOfCopy(player, 0), Vec3(95, 0, 0), 1e-4);
        COMPARE_NEAR(placeOfCopy(player, 1), Vec3(50, 0, 25), 1e-4);
        COMPARE_NEAR(placeOfCopy(player, 2), Vec3(55, 0, 0), 1e-4);
    }

    void aKeySetsASwitchOnACircuit()
    {
        ScenePlayer player = playerOf(
            blocks(chooser("BySwitch", R"("speed": 20)"))
            + R"(, {"type": "Animation", "tracks": [{"node": "Down", "property": "switchedTo",
            "keys": [{"time": 0, "value": false}, {"time": 10, "value": true}, {"time": 30, "value": false}]}]})");
        bool turned = false;
        for (int frame = 0; frame < 3600; ++frame) {
            const Vec3 before = placeOfCopy(player);
            player.advance(1.0 / 60);
            const Vec3 now = placeOfCopy(player);
            QVERIFY2((now - before).norm() < 20.001 / 60, qPrintable(describe(player.time())));
            const bool isInside = now.x() > 10 && now.x() < 90 && now.z() > 10 && now.z() < 90;
            QVERIFY(!isInside || (player.time() > 20 && player.time() < 30));
            turned = turned || isInside;
        }
        QVERIFY(turned);
    }

    void trafficKeepsToTheStreetsAtAnyFrameRate()
    {
        const std::string town = blocks(chooser(
            "ByWeight",
            R"("speed": 14, "progress": 10, "count": 4, "maxAcceleration": 4, "maxBraking": 6, "maxLateralAcceleration": 4)"));
        std::vector<Vec3> expected;
        for (const int rate : {30, 60, 144, 0}) {
            ScenePlayer player = playerOf(town);
            int stops = 0;
            for (int frame = 0; frame < 400 * rate; ++frame) {
                const Vec3 before = placeOfCopy(player);
                player.advance(1.0 / rate);
                const Vec3 now = placeOfCopy(player);
                QVERIFY((now - before).norm() < 14.001 / rate);
                QVERIFY(std::min(std::abs(std::remainder(now.x(), 50)),
                                 std::abs(std::remainder(now.z(), 50)))
                        < 6 * 0.3);
                QVERIFY(std::abs(now.x() - 50) > 1e-3 || now.z() >= before.z() - 1e-9);
                stops += static_cast<int>(std::ranges::count(
                    player.events(), SceneEvent::Type::Marker, &SceneEvent::type));
            }
            QVERIFY(rate == 0 || stops > 4);
            if (rate == 0)
                player.seek(400);
            for (int copy = 0; copy < 4; ++copy) {
                if (rate == 30)
                    expected.push_back(placeOfCopy(player, copy));
                // Each full stop magnifies rounding, on any path.
                COMPARE_NEAR(placeOfCopy(player, copy), expected[copy], 1e-4);
            }
        }
    }

    void spawnedFollowersTakeTheirTurnsAndLeaveTheOthersAlone()
    {
        ScenePlayer player =
            playerOf(forkOf(chooser("InTurn", R"("speed": 10, "endMode": "Stop")")));
        player.advance(1);
        const int second = player.spawn(player.find("Main/F"));
        player.advance(6);
        const int third = player.spawn(player.find("Main/F"));
        player.advance(1);
        COMPARE_NEAR(placeOfCopy(player), Vec3(80, 0, 0), 1e-4);
        COMPARE_NEAR(Vec3(player.transform(second).translation()), Vec3(50, 0, 20), 1e-4);
        QVERIFY(player.remove(second));
        player.advance(6);
        COMPARE_NEAR(Vec3(player.transform(third).translation()), Vec3(70, 0, 0), 1e-4);
    }
};

CAMBER_TEST(TestChoosing)
#include "test_choosing.moc"
