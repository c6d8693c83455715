#include "core/scene/edits/scene_merge.h"
#include "core/scene/nodes/node_types.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <random>

namespace camber {

using namespace test;

class TestSceneMerge : public QObject {
    Q_OBJECT

    static constexpr int pathCount = 8;

    static Scene town()
    {
        std::string nodes = R"({"type": "Node3D", "name": "Yard"})";
        for (int i = 0; i < pathCount; ++i) {
            nodes +=
                QString(
                    R"(, {"type": "Path3D", "name": "P%1", "points": [{"position": [%1, 0, 0]}, {"position": [%1, 0, 5]}],
                "children": [{"type": "PathFollow3D", "name": "Cart"}]})")
                    .arg(i)
                    .toStdString();
        }
        return sceneOf(nodes);
    }

    static void detach(Scene& scene, NodeId id)
    {
        std::erase(scene.node(scene.node(id).parent).children, id);
    }

    enum class Change { FirstPoint, LastPoint, Speed, Position, AddChild, Rename, Move, Delete };

    static void apply(Scene& scene, NodeId id, Change change)
    {
        Node& path = scene.node(id);
        switch (change) {
        case Change::FirstPoint:
        case Change::LastPoint:
            path.as<Path>()->curve.setPointPosition(change == Change::LastPoint ? 1 : 0,
                                                    {-1, 2, 3});
            return;
        case Change::Speed:
            scene.node(path.children.front()).as<Follower>()->speed = 9;
            return;
        case Change::Position:
            path.position.y() = 4;
            return;
        case Change::AddChild:
            scene.add(id, typeInfo(NodeType::Node3D).defaults);
            return;
        case Change::Rename:
            path.name += " renamed";
            return;
        case Change::Move:
            detach(scene, id);
            scene.node(path.parent = idOf(scene, "Yard")).children.push_back(id);
            return;
        case Change::Delete:
            detach(scene, id);
            scene.put(path.children.front(), std::nullopt);
            return scene.put(id, std::nullopt);
        }
    }

    /// Their scene comes by way of a file, and so without its ids.
    static MergedScene merged(const Scene& before, Scene mine, const Scene& theirs)
    {
        const Scene read = sceneFromText(sceneToText(theirs))->scene;
        IdMap ids = matchNodes(read, {&before});
        const Scene matched = withIds(read, ids, mine);
        return mergeScenes({before, mine}, {before, matched});
    }

    static std::string sortedText(Scene scene)
    {
        std::ranges::sort(scene.node(idOf(scene, "Yard")).children);
        return sceneToText(scene);
    }

private slots:
    void separateChangesAreAsIfMadeInTurn()
    {
        std::mt19937 random(3);
        const Scene before = town();
        for (int round = 0; round < 100; ++round) {
            Scene mine = before;
            Scene theirs = before;
            Scene both = before;
            for (int i = 0; i < pathCount; ++i) {
                const NodeId id = idOf(before, std::string("P").append(std::to_string(i)));
                const auto my = static_cast<Change>(random() % 8);
                const auto their = static_cast<Change>(random() % 8);
                if (my != their && my != Change::Delete && their != Change::Delete) {
                    apply(mine, id, my);
                    apply(both, id, my);
                }
                apply(theirs, id, their);
                apply(both, id, their);
            }
            const MergedScene result = merged(before, mine, theirs);
            QCOMPARE(result.conflicts, std::vector<std::string>());
            QCOMPARE(sortedText(result.scene), sortedText(both));
        }
    }

    void mineWinsAConflictAndItIsNamed()
    {
        const Scene before = town();
        Scene mine = before;
        Scene theirs = before;
        mine.node(idOf(before, "P0")).position.y() = 1;
        apply(theirs, idOf(before, "P0"), Change::Position);
        apply(mine, idOf(before, "P1"), Change::Delete);
        apply(theirs, idOf(before, "P1"), Change::LastPoint);
        apply(mine, idOf(before, "P2"), Change::FirstPoint);
        apply(theirs, idOf(before, "P2"), Change::Delete);
        const MergedScene result = merged(before, mine, theirs);
        QCOMPARE(result.conflicts, (std::vector<std::string>{"P0", "P1", "P2"}));
        QCOMPARE(result.scene.node(idOf(before, "P0")).position.y(), 1.0);
        QVERIFY(!result.scene.find("P1") && result.scene.find("P2"));
    }
};

CAMBER_TEST(TestSceneMerge)

} // namespace camber

#include "test_scene_merge.moc"
