#include "core/scene/edits/path_edits.h"
#include "core/scene/nodes/node_types.h"
#include "tests/proofs/memory/heap_counter.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "undo/edit.h"

#include <random>

namespace camber {

using namespace test;

class TestEdit : public QObject {
    Q_OBJECT

    static Scene rail()
    {
        return sceneOf(R"({"type": "Path3D", "name": "P", "markers": [{"name": "m", "at": 1.1}],
            "points": [{}, {"position": [5, 0, 0], "tilt": 0.3, "width": 7, "metadata": 1}, {"position": [9, 0, 2]}],
            "children": [{"type": "PathFollow3D", "name": "F"}]})");
    }

    /// A legal value that is not `old`.
    static Value another(const Property& property, const Value& old)
    {
        switch (property.type()) {
        case PropertyType::Bool:
            return !std::get<bool>(old);
        case PropertyType::Integer:
            return std::get<double>(old) + (std::get<double>(old) > 3 ? -3 : 3);
        case PropertyType::Number:
            return 0.7310585786300049;
        case PropertyType::Choice:
            return std::string(
                property.choices[std::get<std::string>(old) == property.choices[0] ? 1 : 0]);
        case PropertyType::Text:
        case PropertyType::NodePath:
            return std::string("../Other");
        case PropertyType::File:
            return std::string("/levels/höhe 1.png");
        case PropertyType::Vector2:
            return Vec2(0.1, 1e-3);
        case PropertyType::Vector3:
            return Vec3(0.1, 1e-3, 1.0 / 3);
        case PropertyType::Color:
            break;
        }
        return Color{1, 2, 254, 128};
    }

private slots:
    void everyStepOfRandomPointEditsComesBack()
    {
        Scene scene;
        const NodeId id = scene.add(NodeId::Root, typeInfo(NodeType::Path3D).defaults);
        Document document(scene);
        std::mt19937 random(5);
        const auto below = [&](int count) { return static_cast<int>(random() % count); };
        std::vector<Node> states{document.scene().node(id)};
        for (int step = 0; step < 300; ++step) {
            Edit edit(document, "Edit");
            Path& path = edit.path(id);
            for (int change = below(3); change >= 0; --change) {
                const int count = path.curve.pointCount();
                const int kind = count < 3 ? 0 : below(8);
                const int at = below(std::max(count, 1));
                if (kind < 2)
                    insertPoint(path, at, {.position = Vec3(below(50), below(50), below(50))});
                else if (kind == 2)
                    removePoints(path, std::array{at});
                else if (kind == 3)
                    path.curve.setPointChannel(at, below(2) == 0 ? "a" : "b", below(3));
                else if (kind == 4)
                    path.curve.addMarker({.name = "m", .at = at / 2.0});
                else if (kind == 5)
                    reversePath(path);
                else if (path.pointKeys.resize(count); kind == 6)
                    path.pointKeys[at] = {{"note", std::to_string(step)}};
            }
            if (edit.commit())
                states.push_back(document.scene().node(id));
        }
        QVERIFY(states.size() > 200);
        for (int visit = 0; visit < 40; ++visit) {
            const int step = below(static_cast<int>(states.size()));
            document.goToStep(step);
            QVERIFY(document.scene().node(id) == states[step]);
        }
    }

    void aStepCostsAboutWhatItChanged()
    {
        Node node = typeInfo(NodeType::Path3D).defaults;
        for (int i = 0; i < 10'000; ++i)
            node.as<Path>()->curve.addPoint({.position = Vec3(i, 0, 0)});
        Scene scene;
        const NodeId id = scene.add(NodeId::Root, node);
        Document document(scene);
        const auto lift = [&](int height) {
            Edit edit(document, "Move");
            edit.path(id).curve.setPointPosition(5000, Vec3(5000, 0.01 * height, 0));
            QVERIFY(edit.commit());
        };
        lift(1);
        const std::size_t before = test::heapUse().bytes;
        for (int height = 2; height < 22; ++height)
            lift(height);
        // One copy of the points would be a megabyte.
        QVERIFY(test::heapUse().bytes - before < 20 * std::size_t{4096});
    }

    void everyPropertySetsSavesLoadsAndUndoes()
    {
        for (const NodeTypeInfo& type : nodeTypes()) {
            for (const Property& property : type.properties) {
                const std::string where = std::string(type.name) + '.' + std::string(property.key);
                QVERIFY2(*property.label.source && *property.tooltip.source, where.c_str());
                QCOMPARE(property.choices.size(), property.choiceLabels.size());
                Scene scene;
                const NodeId id = scene.add(NodeId::Root, type.defaults);
                Document document(scene);
                const std::string before = sceneToText(scene, "/levels");
                const Value value = another(property, property.get(type.defaults, 1));

                Edit edit(document, "Set");
                QVERIFY2(property.set(edit.node(id), value, 1), where.c_str());
                QVERIFY2(edit.commit(), where.c_str());
                const Result<LoadedScene> loaded =
                    sceneFromText(sceneToText(document.scene(), "/levels"), "/levels");
                QVERIFY2(loaded && property.get(loaded->scene.node(id), 1) == value, where.c_str());
                QVERIFY2(loaded->scene.node(id) == document.scene().node(id), where.c_str());
                document.undo();
                QCOMPARE(sceneToText(document.scene(), "/levels"), before);
            }
        }
    }

    void withoutACommitItRollsBack()
    {
        Document document(rail());
        const std::string before = sceneToText(document.scene());
        const NodeId path = idOf(document.scene(), "P");
        document.select({{path}, {1}});
        {
            Edit edit(document, "Several");
            const NodeId group = edit.add(NodeId::Root, {.name = "P"}, 0);
            QCOMPARE(document.scene().node(group).name, "P2");
            edit.move(idOf(document.scene(), "P/F"), group);
            edit.remove(path);
            edit.select({{group}});
            edit.show();
        }
        QCOMPARE(sceneToText(document.scene()), before);
        QVERIFY(document.selection() == (Selection{{path}, {1}}));
        QCOMPARE(document.history().count(), 0);
    }

    void noChangeIsNoStep()
    {
        Document document(rail());
        Edit edit(document, "Nothing");
        edit.node(idOf(document.scene(), "P")).position.x() = 4;
        edit.show();
        edit.node(idOf(document.scene(), "P")).position.x() = 0;
        QVERIFY(!edit.commit());
        QVERIFY(!document.modified());
    }

    void undoingADeleteRestoresTheBytesAndTheSelection()
    {
        Document document(rail());
        const std::string before = sceneToText(document.scene());
        const NodeId path = idOf(document.scene(), "P");
        document.select({{path}, {1}});
        Edit edit(document, "Delete");
        removePoints(edit.path(path), std::array{1});
        edit.select({{path}});
        QVERIFY(edit.commit());
        document.undo();
        QCOMPARE(sceneToText(document.scene()), before);
        QCOMPARE(document.selection().points, std::vector{1});
        QVERIFY(!document.modified());
    }

    void aFollowerIsNeverStale()
    {
        Document document(rail());
        const NodeId follower = idOf(document.scene(), "P/F");
        Vec3 seen = Vec3::Zero();
        connect(&document, &Document::changed,
                [&] { seen = document.cache().toWorld(follower).translation(); });
        Edit edit(document, "Move");
        edit.path(idOf(document.scene(), "P")).curve.setPointPosition(0, {1, 2, 3});
        edit.show();
        QCOMPARE(seen, Vec3(1, 2, 3));
        edit.commit();
        document.undo();
        QCOMPARE(seen, Vec3(0, 0, 0));
    }

    void onlyOneIsOpenAtATime()
    {
        Document document(rail());
        const NodeId path = idOf(document.scene(), "P");
        Edit first(document, "First");
        first.node(path).visible = false;
        Edit second(document, "Second");
        QVERIFY(!first.isOpen() && !first.commit());
        QVERIFY(document.scene().node(path).visible);
        second.node(path).locked = true;
        document.undo();
        QVERIFY(!second.isOpen() && !document.scene().node(path).locked);
    }

    void whatCouldNotBeOpenedAgainIsRefused()
    {
        Document document(rail());
        int refusals = 0;
        connect(&document, &Document::refused, [&] { ++refusals; });
        Edit edit(document, "Too far");
        edit.node(idOf(document.scene(), "P")).position.x() = 2e9;
        QVERIFY(!edit.commit());
        QCOMPARE(refusals, 1);
        QCOMPARE(sceneToText(document.scene()), sceneToText(rail()));
    }

    void idsAreNeverReused()
    {
        Document document;
        Edit first(document, "Add");
        const NodeId id = first.add(NodeId::Root, {.name = "A"});
        first.commit();
        document.undo();
        Edit second(document, "Add");
        QVERIFY(second.add(NodeId::Root, {.name = "A"}) != id);
    }
};

CAMBER_TEST(TestEdit)

} // namespace camber

#include "test_edit.moc"
