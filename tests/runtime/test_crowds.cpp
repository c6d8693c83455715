#include "core/runtime/frame_loop.h"
#include "core/scene/nodes/node_types.h"
#include "tests/proofs/fixtures.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/suite.h"

namespace camber::test {
namespace {

/// Followers of many kinds on one path under a group. Some carry a node.
Scene crowdedScene(Dice& dice, Curve3D curve, bool flat = false)
{
    for (int i = 0; flat && i < curve.pointCount(); ++i) {
        CurvePoint3D point = curve.point(i);
        point.position.z() = point.in.z() = point.out.z() = point.tilt = 0;
        curve.setPoint(i, point);
    }
    Scene scene;
    Node group = typeInfo(NodeType::Node3D).defaults;
    group.position = dice.vector(9);
    group.rotation = dice.oneIn(2) ? dice.vector(2) : Vec3::Zero();
    Node path = typeInfo(flat ? NodeType::Path2D : NodeType::Path3D).defaults;
    path.as<Path>()->curve = curve;
    path.rotation.z() = flat && dice.oneIn(2) ? 1 : 0;
    const NodeId rail = scene.add(scene.add(NodeId::Root, group), path);
    const double length = BakedCurve3D(curve).length();
    const bool varied = dice.oneIn(2);
    const RotationMode usual = rotationModes[2 + dice.below(3)];
    for (int i = dice.below(150); i >= 0; --i) {
        Node node = typeInfo(flat ? NodeType::PathFollow2D : NodeType::PathFollow3D).defaults;
        node.name = std::to_string(i);
        node.scale = varied && dice.oneIn(3) ? dice.vector(2) : Vec3::Ones();
        *node.as<Follower>() = {.progress = dice.oneIn(9) ? 0 : dice.between(0, length),
                                .speed = dice.oneIn(9) ? 0 : dice.between(-1, 1) * length,
                                .endMode = endModes[dice.below(3)],
                                .processCallback = static_cast<ProcessCallback>(dice.below(2)),
                                .hOffset = varied ? 0.5 * dice.below(3) : 0,
                                .rotationMode =
                                    dice.oneIn(5) ? rotationModes[dice.below(5)] : usual,
                                .tiltEnabled = !dice.oneIn(5),
                                .rotates = !dice.oneIn(4),
                                .sideOffset = varied ? 0.3 * dice.below(3) : 0,
                                .faceTravel = dice.oneIn(2)};
        const NodeId follower = scene.add(rail, node);
        if (dice.oneIn(5))
            scene.add(follower, group);
    }
    return scene;
}

void changeAtRandom(RunningScene& running, Dice& dice)
{
    const NodeId id{static_cast<std::uint32_t>(
        1 + dice.below(dice.oneIn(3) ? 2 : running.scene().nodeCount()))};
    const std::pair<const char*, Value> changes[] = {{"position", dice.vector(3)},
                                                     {"scale", dice.vector(2)},
                                                     {"visible", dice.oneIn(2)},
                                                     {"vOffset", 2.0},
                                                     {"rotationMode", std::string("XY")},
                                                     {"lookAhead", 1.0},
                                                     {"progress", 0.5},
                                                     {"speed", -2.0},
                                                     {"endMode", std::string("Stop")},
                                                     {"processCallback", std::string("Physics")}};
    const auto& [key, value] = changes[dice.below(std::size(changes))];
    const Node& node = running.scene().node(id);
    if (node.type == NodeType::Path3D && dice.oneIn(2))
        editAtRandom(running.editPath(id).curve, dice);
    else if (const Property* property = findProperty(node, key))
        std::ignore = running.set(id, *property, value);
}

} // namespace

class TestCrowds : public QObject {
    Q_OBJECT

private slots:
    void aCrowdIsWhereEachOfItWouldBeAlone()
    {
        for (int seed = 0; seed < 120; ++seed) {
            Dice dice(seed);
            Curve3D curve = seed % 3 == 0   ? flowingCurve(dice, seed % 2 == 0)
                            : seed % 3 == 1 ? mixedCurve(dice)
                                            : degenerateCurve(dice);
            curve.setTiltInterpolation(static_cast<TiltInterpolation>(dice.below(2)));
            RunningScene running(crowdedScene(dice, curve, seed % 5 < 2),
                                 std::make_shared<PlacedScene>());
            running.index();
            FrameListener nothing;
            FrameLoop loop(running, 60, nothing);
            PlacedScene alone;
            for (int frame = 1; frame <= 60; ++frame) {
                if (dice.oneIn(3))
                    changeAtRandom(running, dice);
                loop.runTo(frame / 60.0);
                running.place();
                alone.updatePaths(running.scene());
                for (const PlacedScene::Placement& placed : running.placed().placements()) {
                    const PlacedScene::Placement& expected = alone.placement(placed.id);
                    QVERIFY2(placed.toWorld.matrix() == expected.toWorld.matrix()
                                 && placed.visibleInGame == expected.visibleInGame,
                             qPrintable(QString("seed %1, frame %2").arg(seed).arg(frame)));
                }
            }
        }
    }

    void eachAdvancesAsItWouldAlone()
    {
        for (int seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            RunningScene running(crowdedScene(dice, mixedCurve(dice)),
                                 std::make_shared<PlacedScene>());
            running.index();
            const std::vector<NodeId> followers = running.scene().node(NodeId{2}).children;
            const auto followerAt = [&](std::size_t i) {
                return *running.scene().node(followers[i]).as<Follower>();
            };
            std::vector<FollowerState> states(followers.size());
            for (int frame = 0; frame < 100; ++frame) {
                if (dice.oneIn(3))
                    changeAtRandom(running, dice);
                const BakedCurve3D& baked = running.placed().baked(NodeId{2});
                for (std::size_t i = 0; i < states.size(); ++i) {
                    if (followerAt(i).progress != states[i].progress)
                        setProgress(states[i], baked, followerAt(i).travel(),
                                    followerAt(i).progress);
                    if (followerAt(i).processCallback == ProcessCallback::Idle)
                        advance(states[i], baked, followerAt(i).travel(), 0.02);
                }
                std::vector<SimulationEvent> events;
                running.travellers().advance(ProcessCallback::Idle, 0.02 * frame, 0.02, events);
                for (std::size_t i = 0; i < states.size(); ++i)
                    QVERIFY(followerAt(i).progress == states[i].progress);
            }
        }
    }

    void aCrowdsFrameAllocatesNothing()
    {
        Dice dice(3);
        RunningScene running(crowdedScene(dice, flowingCurve(dice, true)),
                             std::make_shared<PlacedScene>());
        running.index();
        running.place();
        FrameListener nothing;
        FrameLoop loop(running, 60, nothing);
        const Property& visible = *findProperty(running.scene().node(NodeId{1}), "visible");
        const auto before = heapUse().allocations;
        for (int frame = 1; frame <= 200; ++frame) {
            std::ignore = running.set(NodeId{1}, visible, frame % 20 < 10);
            loop.forgetEvents();
            loop.runTo(frame / 60.0);
            running.place();
        }
        QCOMPARE(heapUse().allocations, before);
    }
};

CAMBER_TEST(TestCrowds)

} // namespace camber::test

#include "test_crowds.moc"
